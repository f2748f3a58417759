"""Keeping the site current."""

import logging
from pathlib import Path

from moderator.runtime.moderator import Moderator
from moderator.site import freshness, pages
from moderator.store import StoreError

log = logging.getLogger("moderator")


class SiteKeeper:
    def __init__(self, moderator: Moderator) -> None:
        self._moderator = moderator
        self._look: str | None = None
        self._published_at: float | None = None

    def refresh(self, *, patient: bool) -> None:
        """With `patient`, as for the daemon, the site is published once a poll at most."""
        config, store, now = self._moderator.config, self._moderator.store, self._moderator.clock.elapsed()
        too_soon = self._published_at is not None and now - self._published_at < config.poll.total_seconds()
        if not config.site or (patient and too_soon):
            return
        stamp = problem = None
        try:
            stamp = self._publish(config.site)
        except OSError as error:
            problem = f"site: {config.site} cannot be written: {error.strerror}"
            log.warning(problem)
        except StoreError:
            raise
        except Exception as error:  # Play does not depend on the site.
            problem = f"site: it cannot be built: {error!r}"
            log.exception(problem)
        if (stamp, problem) != (store.fact("site_stamp"), store.fact("site_error")):
            with store.transaction():
                store.set_fact("site_stamp", stamp)
                store.set_fact("site_error", problem)

    def _publish(self, folder: Path) -> str:
        moderator = self._moderator
        # Taken once, as the templates are: a running daemon does not see them change.
        self._look = look = self._look or freshness.look(moderator.config)
        with moderator.read_only() as tx:
            if (stamp := freshness.stamp(tx.store, folder, look)) == tx.store.fact("site_stamp"):
                return stamp
            pages.refresh(tx, moderator.renderer, folder, look)
            self._published_at = moderator.clock.elapsed()
            return freshness.stamp(tx.store, folder, look)
