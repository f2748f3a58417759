"""The pundit's work in a cycle, once the mail has gone."""

import threading

from moderator.pundit import reviews
from moderator.runtime.moderator import Moderator
from moderator.zine import issues

PER_CYCLE = 6  # A deadline may end hundreds of matches, and mail must be read meanwhile.


def catch_up(moderator: Moderator, stop: threading.Event, most: int = PER_CYCLE) -> None:
    """Review the latest matches that lack it, and bring out any last issue that has waited for that."""
    store = moderator.store
    for match_id in store.unreviewed()[:most]:
        if stop.is_set():
            return
        with moderator.read_only() as tx:  # No writer has to wait for it.
            found = reviews.work_out(store, tx.match(match_id))
        with store.transaction():
            reviews.keep(store, match_id, found)
    if store.leagues.count(awaits_pundit=True):
        with moderator.transaction() as tx:
            issues.publish_last_issues(tx)
