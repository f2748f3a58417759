"""The one rule for deadlines: an NMR needs evidence. Without it the deadline waits, and the GM is told.

1. The time has really come: `clock_check.sure_of`.
2. All mail that came in time has been read: `inbound.unreadable_mail`.
3. Each player was sent the position and our answers to their mail, or their own address is at fault: `lacking`.
4. Those left in fair time: `went_late`.
5. Mail is reaching us at all: `lacking`.

The first two hold for every match at once, so they limit the moment up to which timers run.
A season's last day plays for everyone who owes, so it needs the same: `last_day_waits_until`.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import Enum, auto

from moderator.config import Config
from moderator.schedule import DAY, read_when
from moderator.store import Store
from moderator.store.letters import Hold, Letter
from moderator.store.matches import Match
from moderator.transaction import OpenMatch, Transaction

FAIR_DELAY = timedelta(minutes=15)  # An answer that takes longer than this to leave is late through our fault.
MASS_NMR = 4


class Lacking(Enum):
    """What a deadline still lacks before it may be enforced."""

    LETTER = auto()  # One that a player needs has not left.
    POST = auto()  # So many are silent that mail may not be reaching us.


def lacking(tx: Transaction, match: OpenMatch, *, post_is_silent: bool) -> Lacking | None:
    if unsent_reports(tx.store, match.row) or _overdue_answers(tx.store, match.row, tx.now):
        return Lacking.LETTER
    last_mail = tx.store.moment("last_mail_at")
    mail_came = last_mail is not None and last_mail > match.row.opened_at
    if post_is_silent and not mail_came and any(seat.owes for seat in match.seats):
        return Lacking.POST
    return None


def unsent_reports(store: Store, match: Match) -> list[Letter]:
    """The letters that this match's deadline waits for. One to a dead address has failed, and is not among them."""
    return [letter for letter in store.unsent_letters(match.id) if _announces(letter, match)]


def _overdue_answers(store: Store, match: Match, now: datetime) -> list[Letter]:
    answers = (letter for letter in store.unsent_answers(match.id) if _answers(letter, match))
    return [letter for letter in answers if letter.asked_at and now - letter.asked_at > FAIR_DELAY]


def held_matches(letter: Letter) -> set[int]:
    """The matches whose deadlines waited for this letter when it was written."""
    return {*letter.held_turns, *([letter.match_id] if letter.match_id and letter.holds else [])}


def is_needed(letter: Letter, match: Match) -> bool:
    return _announces(letter, match) or _answers(letter, match)


def _announces(letter: Letter, match: Match) -> bool:
    """A turn's report is needed however often its deadline moves, and other news only while that deadline stands."""
    if letter.match_id != match.id or letter.holds is None or letter.send_at is None:
        return False
    return letter.deadline == match.deadline or (letter.holds == Hold.REPORT and letter.queued_at >= match.opened_at)


def _answers(letter: Letter, match: Match) -> bool:
    return letter.held_turns.get(match.id) == match.turn and letter.send_at is not None


def was_delayed(letter: Letter, sent_at: datetime) -> bool:
    """Whether it may have left too late. Most letters need no closer look."""
    if letter.asked_at and sent_at - letter.asked_at >= FAIR_DELAY:
        return True
    return letter.deadline is not None and letter.deadline - sent_at < (letter.deadline - letter.queued_at) / 2


def went_late(letter: Letter, sent_at: datetime, match: Match) -> bool:
    """Whether the match needs it, and less than half of its reader's time is left before the deadline that stands."""
    if letter.asked_at and _answers(letter, match):
        promised = match.deadline - letter.asked_at
    elif letter.deadline and _announces(letter, match):
        promised = letter.deadline - letter.queued_at
    else:
        return False
    return not is_fair(match, promised, match.deadline - sent_at)


def is_fair(match: Match, promised: timedelta, given: timedelta) -> bool:
    return given >= min(promised, read_when(match.schedule).length) / 2


def post_is_silent(store: Store, config: Config, now: datetime) -> bool:
    return config.mass_nmr_brake and store.silent_players(store.moment("last_mail_at"), now) >= MASS_NMR


def last_day_waits_until(tx: Transaction, live: Iterable[OpenMatch]) -> datetime | None:
    """Players who lost time through us get that turn first. None if the season may end now."""
    silent, waits = post_is_silent(tx.store, tx.config, tx.now), []
    for match in live:
        row = match.row
        just_opened = tx.now - row.opened_at <= FAIR_DELAY  # Its reports have had no chance to leave.
        if row.halted:
            waits.append(tx.now + DAY)
        elif row.delayed or (not just_opened and lacking(tx, match, post_is_silent=silent)):
            waits.append(row.due_at if row.due_at > tx.now else tx.now + DAY)
    return max(waits) + timedelta(seconds=1) if waits else None
