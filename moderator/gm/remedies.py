"""The desk's commands for a missed deadline: more time, a clean record, or the turn played again."""

from datetime import timedelta

from moderator.competitions import dropouts
from moderator.competitions.season import title
from moderator.errors import InputError
from moderator.gm.arguments import AnyMail, AnyMatch, AnyPlayer, Date, Length, MatchLeagueOrPlayer, Number
from moderator.gm.match_commands import live_matches
from moderator.matches import attendance, deadlines, notes, rollbacks
from moderator.rules.phrases import Phrase
from moderator.schedule import Period, read_moment, spell_moment
from moderator.store.competitions import League
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, alerts, archive
from moderator.wording import counted, suggest


def extend(tx: Transaction, target: MatchLeagueOrPlayer, period: Length | None = None, date: Date | None = None) -> str:
    zone = tx.config.timezone
    live = tx.live_matches(target.id) if isinstance(target, Player) else live_matches(tx, target)
    if not live and not isinstance(target, OpenMatch):
        name = title(target) if isinstance(target, League) else target.name
        raise InputError(f"{name} has no match in play; see {suggest('match list')}")
    for match in live:
        base = max(match.row.deadline, tx.now)
        try:
            deadline = Period(period).after(base, zone) if period else read_moment(date or "", zone)
        except ValueError as error:
            raise InputError(str(error)) from None
        # A date may bring a far-off deadline nearer, but never to less than a full turn.
        earliest = min(base + timedelta(seconds=1), deadlines.fresh(tx, match))
        if deadline < earliest or deadline == base:
            standing, way = (
                f"{moment.astimezone(zone):%Y-%m-%d %H:%M}" for moment in (base, earliest + timedelta(seconds=59))
            )
            raise InputError(f"match {match.id} already runs until {standing}; give another date, from {way} on")
        notes.put_on_record(tx, match, Phrase("gm_extended"))
        deadlines.announce(tx, match, None, deadline)
    return "\n".join(f"Match {one.id} runs until {spell_moment(one.row.deadline, zone)}." for one in live)


def excuse(tx: Transaction, player: AnyPlayer, match: AnyMatch | None = None, turn: Number = 0) -> str:
    missed = [(match.id, turn)] if match else attendance.last_missed_deadline(tx.store, player.id)
    if not missed:
        raise InputError(f"{player.name} has no NMR on record")
    for match_id, number in missed:
        attendance.excuse(tx, tx.match(match_id), player, number)
    dropouts.note_heard_from(tx, player.id)
    turns = ", ".join(f"match {match_id} turn {number}" for match_id, number in missed)
    return (
        f"{counted(len(missed), 'NMR comes', 'NMRs come')} off the record of {player.name}: {turns}. The play stands."
    )


def roll_back(tx: Transaction, match: AnyMatch, turn: Number) -> str:
    return _roll_back(tx, match, turn, keep_orders=True)


def roll_back_without_orders(tx: Transaction, match: AnyMatch, turn: Number) -> str:
    return _roll_back(tx, match, turn, keep_orders=False)


def _roll_back(tx: Transaction, match: OpenMatch, turn: int, *, keep_orders: bool) -> str:
    store, last, strokes, score = tx.store, match.row.turn - 1, len(match.court.strokes), match.row.score
    nmrs = [one for one in store.attendance.where(match_id=match.id, missed=True) if one.turn >= turn]
    kept = rollbacks.roll_back(tx, match, turn, keep_orders=keep_orders)
    undone = [counted(strokes - len(match.court.strokes), "stroke")]
    undone += [f"the NMR of {store.players[one.player_id].name} in turn {one.turn}" for one in nmrs]
    names = ", ".join(name for seat, name in zip(match.seats, match.names(), strict=True) if seat.wrote)
    lines = [
        f"Match {match.id} goes back to turn {turn}, with the same packs and new keys.",
        f"That undoes {f'turns {turn} to {last}' if last > turn else f'turn {turn}'}: {', '.join(undone)}.",
        *([f"The score goes back from {score} to {match.row.score}."] if score != match.row.score else []),
        f"The orders that {names} had sent for it stand." if kept and names else "Everyone orders again.",
    ]
    for seat in match.seats:
        dropouts.note_heard_from(tx, seat.player_id)
    notes.put_on_record(tx, match, Phrase("gm_kept_orders" if kept else "gm_rolled_back", turn=turn))
    rollbacks.reopen(tx, match)
    return "\n".join(lines)


def accept(tx: Transaction, mail: AnyMail) -> str:
    if not (mail.late and (player := tx.store.players.get(mail.player_id))):
        way = suggest("gm rollback MATCH to turn N")
        raise InputError(f"mail {mail.id} holds no late orders that have yet to count; for other troubles: {way}")
    again, left_alone = [], []
    for late in list(mail.late):
        match = tx.match(late.match)
        if why := rollbacks.why_not_again(match, player, late):
            left_alone.append(f"Match {match.id} is left alone: {why}.")
        else:
            notes.put_on_record(tx, match, Phrase("gm_accepted", name=player.name, turn=late.turn))
            rollbacks.play_again(tx, match, player, late)
            archive.note_accepted(tx.store, mail, late)
            again.append(f"match {match.id} turn {late.turn}")
    if not again:
        raise InputError("\n".join(left_alone))
    dropouts.note_heard_from(tx, player.id)
    alerts.withdraw(tx.store, f"late {mail.id}")
    done = f"The orders of {player.name} count, and everyone else's stand. Played again: {', '.join(again)}."
    return "\n".join([done, *left_alone])
