"""What falls due with time: deadlines, leagues' dates, questions that expire, reminders."""

import logging
import threading
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial

from moderator.competitions import dropouts, league_dates
from moderator.matches import clock_check, deadline_checks, lifecycle, reminders, turns
from moderator.people import requests
from moderator.runtime.isolation import guarded
from moderator.runtime.moderator import Moderator
from moderator.store.matches import Status
from moderator.store.people import Request
from moderator.transaction import Transaction

RETRY_AFTER = timedelta(hours=1)
BATCH = 100  # Steps to a commit, so that a GM's command never waits long.

log = logging.getLogger("moderator")


def batches(items: Sequence[int]) -> Iterator[Sequence[int]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def run_due(moderator: Moderator, read_until: datetime, stop: threading.Event) -> None:
    """All mail that arrived before `read_until` has been read."""
    store = moderator.store
    if (first := store.next_timer()) is None or first > read_until:
        return
    if clock_check.may_have_skipped(store):
        read_until = min(read_until, clock_check.sure_of(store, moderator.clock.now()))

    silent = deadline_checks.post_is_silent(store, moderator.config, moderator.clock.now())
    # A second pass finds the matches whose grace has also run out.
    while (due := store.due_matches(read_until)) and not stop.is_set():
        for batch in batches(due):
            with store.transaction():
                for match_id in batch:
                    work = partial(_enforce, match_id, read_until, silent)
                    guarded(moderator, f"match {match_id}", work, partial(_pause, match_id))
            if stop.is_set():
                return
    for league_id in store.due_leagues(read_until):
        keep, put_off = (
            partial(job, league_id=league_id, read_until=read_until)
            for job in (league_dates.run_due, league_dates.put_off)
        )
        guarded(moderator, f"the calendar of {store.leagues[league_id].name}", keep, put_off)
    for request in store.expired_requests(read_until):
        guarded(moderator, f"request {request.id}", partial(_expire, request), partial(_try_again_later, request))


def _pause(match_id: int, tx: Transaction) -> None:
    lifecycle.halt(tx, tx.match(match_id), None)


def _enforce(match_id: int, read_until: datetime, silent: bool, tx: Transaction) -> None:
    match = tx.match(match_id)
    # The GM, or an earlier result, may have changed it since the list was made.
    if match.row.status == Status.PLAYING and match.row.due_at <= read_until:
        turn = match.row.turn
        turns.enforce(tx, match, post_is_silent=silent)
        log.info("match %d: the deadline of turn %d has passed", match_id, turn)


def _expire(request: Request, tx: Transaction) -> None:
    if not reminders.keep_open(tx, request):
        dropouts.lapse(tx, request)


def _try_again_later(request: Request, tx: Transaction) -> None:
    """Closing it would leave a place on offer with nobody asked."""
    requests.extend(tx, tx.store.requests[request.id], tx.now + RETRY_AFTER)


def remind(moderator: Moderator) -> None:
    store, now = moderator.store, moderator.clock.now()
    if (first := store.next_timer()) is None or first > now or clock_check.far_out(store):
        return
    for batch in batches(store.players_to_remind(now)):
        with store.transaction():
            for player_id in batch:
                guarded(
                    moderator, f"the reminder for player {player_id}", partial(reminders.remind, player_id=player_id)
                )
    with store.transaction():
        store.clear_reminders(now)
