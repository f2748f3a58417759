"""Who answered each turn, and who has an NMR on their record."""

from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Literal

from moderator.errors import InputError
from moderator.matches import notes
from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.letters import LetterKind
from moderator.store.matches import Attendance, Seat
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, log

SAME_DEADLINE = timedelta(hours=1)

Cause = Literal["lost", "unread", "clock"]  # Our mail was lost, theirs went unread, or our clock was ahead.


def note(store: Store, match: OpenMatch, seat: Seat, *, missed: bool) -> None:
    row = match.row
    entry = Attendance(match_id=row.id, turn=row.turn, seat=seat.seat, player_id=seat.player_id, missed=missed)
    entry.opened_at, entry.due_at = row.opened_at, row.due_at
    store.attendance.add(entry)


def nmrs_in_a_row(store: Store, seat: Seat) -> int:
    asked = store.attendance.where(match_id=seat.match_id, seat=seat.seat, player_id=seat.player_id)
    return len(list(takewhile(lambda turn: turn.missed and turn.turn >= seat.since_turn, reversed(asked))))


def last_missed_deadline(store: Store, player_id: int) -> list[tuple[int, int]]:
    """The match and turn of each NMR that it brought. Format 2 kept no times, so there it is the last NMR alone."""
    if not (nmrs := store.attendance.where(player_id=player_id, missed=True)):
        return []
    *earlier, last = nmrs
    since = max(last.opened_at, last.due_at - SAME_DEADLINE) if last.opened_at and last.due_at else None
    same = [one for one in earlier if since and one.due_at and one.due_at > since]
    return sorted({one.match_id: one.turn for one in (*same, last)}.items())


def delete(store: Store, match_id: int) -> None:
    store.attendance.delete(match_id=match_id)


def excuse(tx: Transaction, match: OpenMatch, player: Player, turn: int) -> None:
    """On the GM's word. The play stands."""
    own = {one.turn: one for one in tx.store.attendance.where(match_id=match.id, player_id=player.id, missed=True)}
    if turn not in own:
        others = f"; they have one in turn {' and turn '.join(map(str, own))}" if own else ""
        raise InputError(f"{player.name} has no NMR on record in match {match.id} turn {turn}{others}")
    _take_off_record(tx.store, match, own[turn])
    notes.put_on_record(tx, match, Phrase("gm_excused", name=player.name, turn=turn))


def strike(tx: Transaction, nmr: Attendance, cause: Cause) -> None:
    """It has proved to be our fault. The play stands, and `dropouts.follow_up` undoes what the NMR led to."""
    match = tx.match(nmr.match_id)
    for struck in _take_off_record(tx.store, match, nmr):
        name = tx.store.players[struck.player_id].name
        news = Phrase("nmr_struck", name=name, match=match.id, turn=nmr.turn, cause=cause)
        notes.put_on_record(tx, match, news)
        if not match.seat_of(struck.player_id):
            tx.drafts.tell(struck.player_id, LetterKind.NEWS, news)
        log.decided(tx, tx.say(news))
        tx.struck.append((match, struck))


def strike_for_unread_mail(tx: Transaction, player_id: int, shown: Collection[int], written_at: datetime) -> None:
    """Their mail came in time for a deadline that has run without it. `shown` is the matches of its key, if any."""
    for nmr in tx.store.nmrs_due_between(written_at, tx.now):
        was_open = nmr.opened_at is not None and nmr.opened_at <= written_at
        if nmr.player_id == player_id and was_open and (nmr.match_id in shown or not shown):
            strike(tx, nmr, "unread")


def _take_off_record(store: Store, match: OpenMatch, nmr: Attendance) -> list[Attendance]:
    """Partners miss a turn together, so they are cleared together."""
    side = match.seats[nmr.seat - 1].side
    missed = store.attendance.where(match_id=match.id, turn=nmr.turn, missed=True)
    cleared = [one for one in missed if match.seats[one.seat - 1].side == side]
    for one in cleared:
        store.attendance.change({"missed": False}, id=one.id)
    return cleared
