"""One broken thing holds up only itself."""

import logging
from collections.abc import Callable

from moderator.gm import health
from moderator.matches import lifecycle
from moderator.runtime.moderator import Moderator
from moderator.store import StoreError
from moderator.store.matches import Status
from moderator.transaction import Transaction
from moderator.transaction.match import BrokenMatch

log = logging.getLogger("moderator")


def guarded(
    moderator: Moderator,
    what: str,
    work: Callable[[Transaction], object],
    halt: Callable[[Transaction], object] | None = None,
) -> None:
    """Do a timer's or a chore's work in a transaction. If it fails, `halt` keeps it from falling due again."""
    try:
        with moderator.transaction() as tx:
            work(tx)
    except StoreError:
        raise
    except Exception as error:
        log.exception("%s failed", what)
        with moderator.transaction() as tx:
            broken = tx.match(error.match_id) if isinstance(error, BrokenMatch) else None
            again = broken is not None and broken.row.status == Status.PLAYING
            if broken:
                lifecycle.halt(tx, broken, error)
            if not again:
                tx.alert(f"crash {what} {tx.now.date()}", f"An error stopped {what} ({error!r}). It is on hold.")
                if halt:
                    halt(tx)
        if again:
            guarded(moderator, what, work, halt)  # It may get on without that match.


def chore(moderator: Moderator, what: str, work: Callable[[Moderator], object]) -> None:
    """For work that is tried in every cycle, and makes its own transactions. `status` fails for as long as it does."""
    store, failure = moderator.store, None
    try:
        work(moderator)
    except StoreError:
        raise
    except Exception as error:
        failure = f"an error stopped {what} ({error!r})"
        if failure != health.failing_chores(store).get(what):
            log.exception("%s failed", what)
    if failure != health.failing_chores(store).get(what):
        with moderator.transaction() as tx:
            health.note_chore(tx, what, failure)
