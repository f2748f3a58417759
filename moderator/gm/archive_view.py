"""Looking into the archive. A GM may also play, so what could give a live match away is hidden."""

import re
from datetime import datetime
from typing import Any

from moderator.errors import InputError
from moderator.orders.mentions import plays_named
from moderator.people import players
from moderator.rules.cards import RANKS
from moderator.schedule import spell_moment
from moderator.store.archive import Archived, Direction, Ruling, TypedLine, Verdict
from moderator.store.matches import Status
from moderator.store.people import RequestState
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.match import BrokenMatch

HIDDEN = "(hidden)"

_FOR_A_PLAYER = re.compile(r"(?i)\bgm\W+(?:for|orders)\b")
_ANSWERS = {
    RequestState.OPEN: "awaiting confirm",
    RequestState.DONE: "confirmed",
    RequestState.LAPSED: "never confirmed",
}


def entry_for(tx: Transaction, mail: Archived) -> dict[str, Any]:
    return {
        "id": mail.id,
        "at": mail.at.isoformat(),
        "direction": mail.direction,
        "player": tx.store.players[mail.player_id].name if mail.player_id else None,
        "address": mail.address,
        "matches": mail.matches,
        "subject": _subject(tx, mail),
        "outcome": _outcome(tx, mail),
    }


def lines_of_list(tx: Transaction, entries: list[dict[str, Any]]) -> list[str]:
    read_at = tx.store.moment("read_at")
    until = f"All mail up to {spell_moment(read_at, tx.config.timezone)} has been read" if read_at else ""
    last = f"{until}, so what is not listed had not come by then." if until else "The mailbox has not been read yet."
    return [*(_line(tx, entry) for entry in entries), last]


def _line(tx: Transaction, entry: dict[str, Any]) -> str:
    way = "from" if entry["direction"] == Direction.IN else "to"
    about = f", match {', '.join(map(str, entry['matches']))}" if entry["matches"] else ""
    who = entry["player"] or entry["address"] or "nobody"
    when = spell_moment(datetime.fromisoformat(entry["at"]), tx.config.timezone)
    return f"#{entry['id']} {when}, {way} {who}{about}: {entry['outcome']}. {entry['subject']}".rstrip()


def _outcome(tx: Transaction, mail: Archived) -> str:
    findings = [finding for line in mail.lines for finding in line.findings]
    verdicts = [_verdict(tx, one) for one in findings if one.verdict not in (Verdict.HEADING, Verdict.IGNORED)]
    return ", ".join(dict.fromkeys([one for one in verdicts if one != Verdict.ANSWERED] or verdicts)) or mail.outcome


def _verdict(tx: Transaction, finding: Ruling) -> str:
    request = tx.store.requests.get(finding.request)
    return _ANSWERS[request.state] if request else finding.verdict


def at_risk(tx: Transaction, mail: Archived) -> list[OpenMatch]:
    """The live matches that it could give away."""
    numbers = [number for number in mail.secret_until if tx.store.matches.count(id=number)]
    text = " ".join([mail.text, *(ruling.read_as for line in mail.lines for ruling in line.findings)])
    if tx.config.is_gm(mail.address) and _FOR_A_PLAYER.search(text):
        live = [row.id for status in (Status.PLAYING, Status.PAUSED) for row in tx.store.matches.where(status=status)]
        older = [number for number in live if tx.match(number).row.started_at.replace(microsecond=0) <= mail.at]
        words = set(re.findall(r"\w+", players.fold(text)))
        named = [n for n in older if words & set(players.fold(" ".join(tx.store.names_in(n))).split())]
        numbers += named or older
    return [match for match in map(tx.match, sorted(set(numbers))) if not match.over]


def _subject(tx: Transaction, mail: Archived) -> str:
    """Some people type their orders into the Subject. Ours says whether a stroke is owed, which hints at a hand."""
    if mail.direction == Direction.OUT:
        gms = {player.id for address in tx.config.gm if (player := tx.store.player_at(address))} - {mail.player_id}
        is_a_rivals = gms and any(match.seat_of(gm) for match in at_risk(tx, mail) for gm in gms)
        return HIDDEN if is_a_rivals else mail.subject
    if not _cards_in(own := re.sub(r"(?i)^(?:\w{1,3}: ?)+(?=\D{4})|^match \d+$", "", mail.subject)):
        return mail.subject
    ours = tx.store.archive.count(direction=Direction.OUT, player_id=mail.player_id, subject=own)
    return mail.subject if ours or not at_risk(tx, mail) else HIDDEN


def find(tx: Transaction, number: int) -> Archived:
    if mail := tx.store.archive.get(number):
        return mail
    raise InputError(f"there is no mail {number} in the archive; `moderator mail list` shows what it keeps")


def describe(tx: Transaction, mail: Archived, *, revealed: bool) -> list[str]:
    entry, zone, live = entry_for(tx, mail), tx.config.timezone, [] if revealed else at_risk(tx, mail)
    incoming = mail.direction == Direction.IN
    lines = [
        f"Mail {mail.id}, {'from' if incoming else 'to'} {entry['player'] or 'no player'} <{mail.address}>",
        f"{'Arrived' if incoming else 'Dated'}: {spell_moment(mail.at, zone)}",
        f"Subject: {mail.subject if revealed else entry['subject']}",
        f"Matches: {', '.join(map(str, mail.matches)) or 'none'}",
        f"Outcome: {entry['outcome']}",
        *(f"  {spell_moment(event.at, zone)}: {event.what}" for event in mail.events),
        "",
    ]
    if incoming:
        lines += [*mail.summary, *(row for line in mail.lines for row in _typed(tx, mail, line, secret=bool(live)))]
    else:
        lines += [*mail.summary, f"Its position and receipt: {HIDDEN}"] if live else [mail.text.rstrip()]
    if live and any(HIDDEN in line for line in lines):
        which, numbers = "matches" if live[1:] else "match", ", ".join(str(match.id) for match in live)
        lines += [
            "",
            f"Hands and unplayed orders are hidden until the end of {which} {numbers}.",
            f"`moderator mail show {mail.id} --reveal` shows them. That is logged, and the players are told.",
        ]
    return lines


def _typed(tx: Transaction, mail: Archived, line: TypedLine, *, secret: bool) -> list[str]:
    def open_(finding: Ruling) -> bool:
        return not secret or finding.harmless or _is_known(tx, mail, finding)

    # What is typed may name more cards than were played: "8 4, keeping my King".
    told = _cards_in(" ".join(finding.read_as for finding in line.findings))
    plain = not secret or (all(map(open_, line.findings)) and _cards_in(line.text) <= told)
    rows = [f"  | {line.text if plain else HIDDEN}"]
    for finding in line.findings:
        read_as = "" if not finding.read_as else f"{finding.read_as if open_(finding) else f'an order {HIDDEN}'}: "
        why = (
            f". {finding.why}"
            if finding.why and (not secret or finding.harmless or finding.verdict == Verdict.LATE)
            else ""
        )
        rows.append(
            f"    = {read_as}{_verdict(tx, finding)}{f' (match {finding.match})' if finding.match else ''}{why}"
        )
    return rows if line.findings else [*rows, "    = chat"]


def _is_known(tx: Transaction, mail: Archived, finding: Ruling) -> bool:
    """Whether it was played, card for card. A plan names cards that were not."""
    if finding.verdict != Verdict.ACCEPTED or not finding.match or finding.seen is None:
        return False
    match = tx.match(finding.match)
    if match.over:
        return True
    label, _, play = finding.read_as.rpartition(": ")
    named = sorted(word for word in play.rstrip("!").split() if word in RANKS) or [play.rstrip("!")]
    try:
        moves = [stroke.move for stroke in match.court.strokes[finding.seen :]]
    except BrokenMatch:
        return False
    seat = match.seat_of(mail.player_id or 0)
    own = (move for move in moves if seat and move.seat == seat.seat and label in ("", f"set {move.set}"))
    is_one_play = "/" not in play
    return is_one_play and any(sorted(move.play.split()) == named for move in own)


def _cards_in(text: str) -> set[str]:
    """Generously: every number, and every word that could name a card or a play."""
    return {mention.value for mention in plays_named(text)} | set(re.findall(r"\d+", text))
