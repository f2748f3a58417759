"""Keeping a league's dates: the close of its entries, its last day and its next zine."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from moderator.competitions import progress, storing
from moderator.competitions.leagues import start
from moderator.competitions.season import title
from moderator.errors import InputError
from moderator.matches import deadline_checks
from moderator.store import Store
from moderator.store.competitions import League
from moderator.store.matches import Status
from moderator.transaction import Transaction, log
from moderator.wording import counted, suggest

RETRY_AFTER = timedelta(hours=1)


def _dates(league: League) -> dict[str, datetime]:
    """By column, in the order in which they are seen to."""
    columns = {Status.ENTERING: ["closes_at"], Status.PLAYING: ["ends_at", "zine_at"]}.get(league.status, [])
    return {column: at for column in columns if (at := getattr(league, column))}


def _first_due(league: League, until: datetime) -> str | None:
    return next((column for column, at in _dates(league).items() if at <= until), None)


def run_due(tx: Transaction, league_id: int, read_until: datetime) -> None:
    """Do what has fallen due, now that all mail up to `read_until` has been read."""
    league = tx.store.leagues[league_id]
    match _first_due(league, read_until):
        case "closes_at":
            _close_entries(tx, league)
        case "ends_at":
            _end(tx, league)
        case "zine_at":
            tx.zines_due.append(league.id)


def put_off(tx: Transaction, league_id: int, read_until: datetime) -> None:
    """An error stopped what fell due, so it is tried again later."""
    league = tx.store.leagues[league_id]
    if column := _first_due(league, read_until):
        setattr(league, column, tx.now + RETRY_AFTER)
        storing.save(tx.store, league)
        tx.store.set_fact(_retry(league, column), tx.now + RETRY_AFTER)


def problems(store: Store) -> Iterator[str]:
    """A retry that has worked, or a date that the GM has changed, is no longer at the time noted."""
    for status in (Status.ENTERING, Status.PLAYING):
        for league in store.leagues.where(status=status):
            if any(store.moment(_retry(league, column)) == at for column, at in _dates(league).items()):
                yield f"an error stops the calendar of {title(league)}, which is tried again every hour; see the alerts"


def _retry(league: League, column: str) -> str:
    return f"retry {league.id} {column}"


def _close_entries(tx: Transaction, league: League) -> None:
    try:
        start(tx, league)
    except InputError as error:
        league.closes_at = None
        storing.save(tx.store, league)
        log.decided(tx, f"{error}. Entries stay open until {suggest('league start', league.name)}.")
    else:
        entrants = counted(tx.store.entries.count(league_id=league.id), "entrant")
        log.decided(tx, f"Entries closed, and {title(league)} has started with {entrants}.")


def _end(tx: Transaction, league: League) -> None:
    if until := deadline_checks.last_day_waits_until(tx, progress.live_matches(tx, league)):
        league.ends_at = until
        storing.save(tx.store, league)
        log.decided(tx, f"The last day of {title(league)} waits for a turn that the post has held up.")
    else:
        log.decided(tx, f"{title(league)} reached its last day, so its unfinished matches were played out.")
        progress.play_out(tx, league)
