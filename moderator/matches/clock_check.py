"""After the clock jumps, no deadline relies on the new time until the mail server confirms it.

A jump shows as a difference between the clock and the system's counter, which nobody can set. But the counter also
misses the time for which the machine was off. So we mail ourselves, and compare the clock with the arrival time that
the server gives. Sleep and downtime pass that test, and a wrong clock does not.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter

from moderator.matches import attendance, deadline_checks, deadlines
from moderator.rules.phrases import Phrase
from moderator.schedule import DAY, spell_moment
from moderator.store import Store
from moderator.store.matches import Status
from moderator.transaction import Transaction

DRIFT = timedelta(minutes=5)  # Less than this is no jump.
LONG_SILENCE = 20 * DAY  # After so long without a cycle, the counter may be another machine's.
FAR_OUT = timedelta(hours=1)
TELL_AFTER = timedelta(minutes=15)
ASK_EVERY = timedelta(hours=6)
_NONE = timedelta()


@dataclass(kw_only=True)
class ClockJump:
    since: datetime  # The latest jump.
    ahead: timedelta = _NONE  # Of the time that is confirmed. Negative if the clock has gone back.
    skipped: timedelta = _NONE  # How much of the open turns' time the players may never have had.
    asked_at: datetime | None = None
    told: bool = False


_JUMP = TypeAdapter(ClockJump)


def _load(store: Store) -> ClockJump | None:
    return _JUMP.validate_json(stored) if (stored := store.fact("clock_doubt")) else None


def _save(store: Store, jump: ClockJump | None) -> None:
    store.set_fact("clock_doubt", _JUMP.dump_json(jump).decode() if jump else None)


def in_doubt(store: Store) -> bool:
    return _load(store) is not None


def sure_of(store: Store, now: datetime) -> datetime:
    """The latest moment that has certainly come, and for which the players have had their time."""
    return now - max(jump.ahead, jump.skipped, _NONE) if (jump := _load(store)) else now


def latest_possible(store: Store, now: datetime) -> datetime:
    """How late it may really be. That is later than `now` while a clock that has gone back is unconfirmed."""
    return now - min(jump.ahead, _NONE) if (jump := _load(store)) else now


def may_have_skipped(store: Store) -> bool:
    """Whether a jump may have cut open turns short, so that a deadline which has truly passed is still unfair."""
    return bool((jump := _load(store)) and jump.skipped)


def far_out(store: Store) -> bool:
    """Whether the clock is over an hour out. Nothing is then deleted for its age, and nobody is reminded."""
    return bool((jump := _load(store)) and abs(jump.ahead) > FAR_OUT)


def compare_with_counter(tx: Transaction, counter: float) -> bool:
    """At the start of each cycle. Returns whether a clock that was behind has jumped forward."""
    store, jump, catching_up = tx.store, _load(tx.store), False
    if last := store.moment("clock_at"):
        counted = timedelta(seconds=counter - float(store.fact("clock_counter") or 0))
        restarted = not _NONE <= counted < LONG_SILENCE
        change = tx.now - last - (_NONE if restarted else counted)
        if abs(change) > DRIFT:
            jump = jump or ClockJump(since=tx.now)
            catching_up = jump.ahead < _NONE < change
            if catching_up or not restarted:
                jump.skipped = max(jump.skipped + change, _NONE)
            jump.since, jump.ahead, jump.asked_at = tx.now, jump.ahead + change, None
            _settle(tx, jump)
        elif not jump and store.unsent_after(tx.now + DRIFT):
            _pull_back(tx)  # The GM gave a command under a wrong clock that no cycle saw.
    store.set_fact("clock_at", tx.now)
    store.set_fact("clock_counter", repr(counter))
    return catching_up


def compare_with_server(tx: Transaction) -> bool:
    """After each read. Returns whether a test mail has been queued."""
    if not (jump := _load(tx.store)):
        return False
    newest = tx.store.moment("newest_arrival")
    lag = tx.store.probe_lag(tx.config.address, jump.since, tx.now)
    if newest and jump.ahead < _NONE:
        # An arrival is stored as no later than its reading, so the lag alone would miss a test mail from our future.
        from_the_future = newest > (tx.store.moment("newest_arrival_seen_at") or tx.now) + DRIFT
        jump.ahead = _NONE if lag is not None and lag >= -DRIFT and not from_the_future else jump.ahead
    elif newest:
        at_most = max(min(jump.ahead, tx.now - newest, jump.ahead if lag is None else lag), _NONE)
        jump.ahead = at_most if at_most <= DRIFT or not jump.skipped else jump.ahead
    if _settle(tx, jump):
        return False
    if not jump.told and (lag is not None or tx.now - jump.since > TELL_AFTER):
        jump.told = True
        tx.alert(f"clock {jump.since}", f"Check the date on the moderator's machine: {_describe(tx, jump)}.")
    if ask := jump.asked_at is None or tx.now - jump.asked_at > ASK_EVERY:
        jump.asked_at = tx.now
        deadlines.send_probe(tx)
    _save(tx.store, jump)
    return ask


def problems(tx: Transaction) -> list[str]:
    return [_describe(tx, jump)] if (jump := _load(tx.store)) else []


def _describe(tx: Transaction, jump: ClockJump) -> str:
    said = f"{spell_moment(jump.since, tx.config.timezone)} in {jump.since.year}"
    if jump.ahead < _NONE:
        return f"the clock has gone back to {said}, and the mail server has not confirmed that"
    return f"the clock jumped to {said}, and deadlines ignore the jump until the mail server confirms it"


def _settle(tx: Transaction, jump: ClockJump) -> bool:
    """Once the clock is known to be right, mend what it did while it was not."""
    if settled := abs(jump.ahead) <= DRIFT:
        _pull_back(tx)
        _return_skipped_time(tx, jump.skipped)
        for nmr in tx.store.nmrs_due_between(tx.now + DRIFT, datetime.max.replace(tzinfo=UTC)):
            attendance.strike(tx, nmr, "clock")  # Its deadline has not come even now.
    _save(tx.store, None if settled else jump)
    return settled


def _pull_back(tx: Transaction) -> None:
    """A letter from the future shows that its deadline was set by a clock that was that far ahead."""
    if letters := tx.store.letters_after(tx.now + DRIFT):
        tx.store.pull_back_future_times(tx.now)
    for letter in letters:
        match = tx.match(letter.match_id) if letter.match_id else None
        if match and not match.over and letter.deadline == match.row.deadline:
            match.row.opened_at = min(match.row.opened_at, tx.now)
            deadline = max(match.row.deadline - (letter.queued_at - tx.now), deadlines.fresh(tx, match))
            if deadline < match.row.deadline:
                deadlines.announce(tx, match, Phrase("moved_clock"), deadline)


def _return_skipped_time(tx: Transaction, skipped: timedelta) -> None:
    for row in tx.store.matches.where(status=Status.PLAYING) if skipped > DRIFT else []:
        promised = row.deadline - row.opened_at
        match = tx.match(row.id)
        if not deadline_checks.is_fair(row, promised, promised - skipped) and row.deadline < deadlines.fresh(tx, match):
            deadlines.put_off(tx, match, Phrase("moved_clock"))
