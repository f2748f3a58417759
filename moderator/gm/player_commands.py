"""The desk's commands for players."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from moderator import meter
from moderator.commands import membership
from moderator.competitions import dropouts, editing
from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.gm import erasure
from moderator.gm.answers import Answer, Grid, Lines, said
from moderator.gm.arguments import (
    AnyAddress,
    AnyLeague,
    AnyPlayer,
    ExactPlayer,
    Name,
    NewAddress,
    NewName,
    Person,
    PlayerOrLeague,
    Prose,
    RosterFile,
)
from moderator.matches import deadlines, notes
from moderator.people import keys, players
from moderator.people.roster import RosterRow, parse_roster
from moderator.rules.phrases import Phrase
from moderator.schedule import read_zone
from moderator.store.competitions import League
from moderator.store.letters import LetterKind
from moderator.store.people import Player, PlayerStatus
from moderator.transaction import Transaction, letter_queue
from moderator.transaction.drafts import Draft
from moderator.wording import counted, suggest, unquoted

# Clients turn a typed address into "pete@example.org <mailto:pete@example.org>".
_NAME_AND_ADDRESS = re.compile(r"""(.+?),? (?:"([^"]*)"|<?([^\s<>]+)>?(?: ?<mailto:\S+>)?)""")


def _enrol(tx: Transaction, name: str, address: str) -> Player:
    player = players.add(tx, name, address)
    membership.welcome(tx, player).notices.append(Phrase("gm_added_you"))
    return player


def add(tx: Transaction, name: NewName, address: NewAddress, others: Sequence[tuple[str, str]] = ()) -> Answer:
    names = ", ".join(_enrol(tx, *newcomer).name for newcomer in ((name, address), *others))
    news = f"{names} join the club, and each gets" if others else f"{names} joins the club, and gets"
    return said(f"{news} a welcome.", logged=f"player add: {names}")


def newcomers_in(_: Transaction, text: str) -> dict[str, Any]:
    """One a line, down to a blank line or one with no address."""
    first, *more = text.split("\n")
    newcomers = []
    for line in (first, *takewhile(lambda line: "@" in line, more)):
        if not (found := _NAME_AND_ADDRESS.fullmatch(line.strip().rstrip("."))):
            raise InputError("write it as: gm player add NAME ADDRESS")
        newcomers.append((unquoted(found[1]), found[2] or found[3] or ""))
    return {"name": newcomers[0][0], "address": newcomers[0][1], "others": newcomers[1:]}


def import_(tx: Transaction, file: RosterFile = None) -> Answer:
    if not file:
        raise InputError("the roster is missing; attach it as CSV, or type it below the command, with its headings")
    roster, faults, added = parse_roster(file.data, file.name), [], []
    if not roster.rows:
        raise InputError(f"{file.name}: there are no players below the heading row")
    for row in meter.track(roster.rows, "Adding players"):
        try:
            added += [(row.name, row.address)] if _import_row(tx, row) else []
        except (InputError, ValueError) as error:
            faults.append(f"{file.name}: row {row.number}: {error}")
    if faults:
        raise InputError("\n".join([*faults, "nobody was imported; correct those rows and try again"]))
    known = f" Already registered: {len(roster.rows) - len(added)}." if len(added) < len(roster.rows) else ""
    lines = [f"New players: {len(added)}.{' Each is sent a welcome.' if added else ''}{known}"]
    lines += [f"Left out, as unsubscribed: {', '.join(roster.unsubscribed)}"] if roster.unsubscribed else []
    lines += [f"Columns ignored: {'; '.join(roster.ignored)}"] if roster.ignored else []
    listing = [Grid(("Name", "Address"), added, "{}: {}")] if tx.rehearsing and added else []
    return Answer([Lines(lines), *listing], f"player import: {counted(len(added), 'player')}")


def _import_row(tx: Transaction, row: RosterRow) -> bool:
    if not row.name or not row.address:
        raise InputError(f"{row.name or row.address or 'it'} has no {'address' if row.name else 'name'}")
    known = players.at_address(tx.store, row.address)
    if known and players.fold(row.name) in map(players.fold, (known.name, *known.former_names)):
        return False
    player = _enrol(tx, row.name, row.address)
    if row.timezone:
        players.update(tx.store, player.id, timezone=read_zone(row.timezone).key)
    return True


def approve(tx: Transaction, player: AnyPlayer) -> str:
    if player.status != PlayerStatus.APPLIED:
        raise InputError(f"{player.name} is not waiting for approval; {suggest('status')} lists who is")
    membership.welcome(tx, player)
    return f"{player.name} is in."


def readdress(tx: Transaction, player: Person, address: AnyAddress) -> str:
    if (owner := players.at_address(tx.store, address)) is None or owner.id != player.id:
        address = players.free_address(tx, address)
    letter_queue.delete_unsent_to(tx.store, player.id)
    players.move(tx.store, player.id, address)
    dropouts.note_heard_from(tx, player.id)
    keys.renew_player(tx.store, player.id)
    tx.drafts.to(player.id).notices.append(Phrase("gm_moved_you"))
    for match in tx.live_matches(player.id):
        notes.put_on_record(tx, match, Phrase("gm_readdressed", name=player.name))
        tx.drafts.to(player.id, match).report = True
        deadlines.renew(tx, match)
    return f"Mail for {player.name} goes to {address}, with new keys and fresh deadlines."


def rename(tx: Transaction, old: PlayerOrLeague, new: Name) -> str:
    if isinstance(old, League):
        return f"{old.name} takes the name {editing.rename(tx, old, new)}."
    if old.house:
        raise InputError("the house keeps its name; name a player")
    name = membership.rename(tx, old, new)
    if not tx.store.live_match_ids(old.id):
        tx.drafts.tell(old.id, LetterKind.NEWS, Phrase("name_changed", name=name))
    return f"{old.name} takes the name {name}."


def announce(tx: Transaction, league: AnyLeague | None = None, *, text: Prose) -> str:
    readers = [player.id for player in tx.store.players.where(status=PlayerStatus.ACTIVE, house=False)]
    if league:
        readers = list(filter(Season(tx.store, league).entry_of, readers))
    for player in readers:
        tx.drafts.add(Draft(LetterKind.ANNOUNCEMENT, player, sections={"common/announcement": {"text": text}}))
    return f"This goes to {counted(len(readers), 'player')}:\n{text}"


def erase(tx: Transaction, player: ExactPlayer) -> Answer:
    """Neither the log nor the record of the GM's `confirm` may keep the name, so both go by the number."""
    warning = [f"{player.name} is erased for good."] if tx.rehearsing else []
    outcome = erasure.erase(tx, player)
    return Answer([Lines([*warning, outcome])], logged=outcome, to_confirm=f"erase #{player.id}")
