"""`moderator run`: the cycle, woken by the poll, by IDLE, and by whatever falls due."""

import logging
import threading
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime

from apscheduler.schedulers.background import BackgroundScheduler

from moderator.clock import Clock
from moderator.config import Config
from moderator.errors import Failure
from moderator.runtime.cycle import Cycle
from moderator.runtime.locks import exclusive
from moderator.runtime.moderator import Moderator
from moderator.runtime.outbox import Outbox
from moderator.store import Store
from moderator.store.database import LAST_SAVE
from moderator.store.errors import Superseded
from moderator.transport.imap import ImapMailbox
from moderator.transport.ports import ServerError
from moderator.transport.servers import Servers

GLANCE = 0.2  # Seconds between looks at the database, for a GM's command or a deadline.
LONGEST_RECONNECT_PAUSE = 300.0

log = logging.getLogger("moderator")


class Daemon:
    def __init__(self, config: Config, clock: Clock, stop: threading.Event | None = None) -> None:
        self._config = config
        self._clock = clock
        self._poll = config.poll.total_seconds()
        self._stop = stop or threading.Event()
        self._ended = threading.Event()
        self._wake = threading.Event()
        self._failures = 0

    def stop(self) -> None:
        """The step in hand is finished first."""
        self._stop.set()

    def run(self, template_faults: Sequence[str] = ()) -> None:
        servers = Servers(self._config, self._clock)
        moderator = Moderator(self._config, self._clock, servers)
        with (
            closing(moderator.store),
            exclusive(self._config.data, "daemon", 1, "a moderator is already running on this data folder"),
            closing(Cycle(moderator, self._stop)) as cycle,
        ):
            moderator.renderer.faults += template_faults
            scheduler = BackgroundScheduler(timezone=UTC)
            scheduler.add_job(self._wake.set, "interval", seconds=self._poll, misfire_grace_time=None, coalesce=True)
            scheduler.start()
            threading.Thread(target=self._listen, args=[servers.mailbox()], name="idle", daemon=True).start()
            log.info("moderating for %s", self._config.address)
            try:
                while not self._stop.is_set():
                    self._turn(moderator.store, cycle)
            finally:
                self._ended.set()
                scheduler.shutdown(wait=False)
        log.info("stopped")

    def _turn(self, store: Store, cycle: Cycle) -> None:
        self._wake.clear()
        began = self._clock.now()
        try:
            self._failures = self._failures + 1 if cycle.run(patient=True) else 0
            if self._failures:
                self._stop.wait(1)  # Whatever wakes us, a failing server is not hammered.
            self._sleep(store, cycle.outbox, began)
        except Superseded:
            raise
        except (Failure, OSError) as error:
            log.error("%s; trying again shortly", error)
            self._stop.wait(min(self._poll, 10))

    def _sleep(self, store: Store, outbox: Outbox, began: datetime) -> None:
        """Something that was due before the last cycle began, and still is, waits for the poll."""
        # The scheduler goes by the time of day, so it stalls if that is put back.
        longest = 2 * self._poll
        # A passing fault need not cost a whole poll.
        latest = self._clock.elapsed() + (min(longest, 4 ** min(self._failures, 8)) if self._failures else longest)
        saved = store.fact(LAST_SAVE)
        while not self._stop.is_set() and self._clock.elapsed() < latest:
            store.check_in_place()
            with store.reading():
                due = min(filter(None, [store.next_timer(began), outbox.resume_at]), default=None)
                commanded = store.last_letter() > outbox.newest_seen or store.fact(LAST_SAVE) != saved
            if commanded or (due and due <= self._clock.now()) or self._wake.wait(GLANCE):
                return

    def _listen(self, mailbox: ImapMailbox) -> None:
        pause = 1.0
        while not self._ended.is_set():
            started = self._clock.elapsed()
            try:
                if not mailbox.idle(self._wake.set, self._ended):
                    log.info("the server has no IDLE, so new mail waits for the poll")
                    break
            except ServerError as error:
                pause = 1.0 if self._clock.elapsed() - started > 60 else pause
                log.debug("IDLE stopped (%s); connecting again in %g s", error, pause)
                self._ended.wait(pause)
                pause = min(2 * pause, LONGEST_RECONNECT_PAUSE)
        mailbox.close()
