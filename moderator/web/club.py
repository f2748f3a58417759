"""The club that the desk is open on: its config, and the daemon that runs while no other does."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import current_app

from moderator.clock import Clock
from moderator.config import Config, load_config
from moderator.errors import Failure, InputError
from moderator.runtime.daemon import Daemon
from moderator.runtime.locks import is_held
from moderator.runtime.moderator import Moderator
from moderator.store.errors import Superseded
from moderator.transaction import Transaction
from moderator.web.jobs import Jobs

RETRY_AFTER = 5.0

log = logging.getLogger("moderator")


class OpenClub:
    def __init__(self, config_file: Path, clock: Clock, *, is_demo: bool = False) -> None:
        self.config_file = config_file
        self.clock = clock
        self.is_demo = is_demo
        self.jobs = Jobs()
        self.site = TemporaryDirectory()  # The site is built here, to be looked at.
        self.building_site = threading.Lock()
        self.why_stopped = ""
        self.moderating_since: datetime | None = None
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def config(self) -> Config:
        return load_config(self.config_file)

    @contextmanager
    def opened(self) -> Iterator[Moderator]:
        """Each thread needs a connection of its own."""
        moderator = Moderator(self.config, self.clock)
        with closing(moderator.store):
            yield moderator

    @contextmanager
    def looking(self) -> Iterator[Transaction]:
        with self.opened() as moderator, moderator.read_only() as tx:
            yield tx

    def start_moderating(self) -> None:
        if self.config_file.exists() and not self._thread:
            self._stop, self.moderating_since = threading.Event(), self.clock.now()
            self._thread = threading.Thread(target=self._moderate, args=[self._stop], name="daemon", daemon=True)
            self._thread.start()

    def stop_moderating(self) -> None:
        self._stop.set()
        if thread := self._thread:
            thread.join()
        self._thread, self.why_stopped = None, ""

    def close(self) -> None:
        self.stop_moderating()
        self.site.cleanup()

    def _moderate(self, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                config, self.why_stopped = self.config, ""
                if not (config.data.is_dir() and is_held(config.data, "daemon")):
                    Daemon(config, self.clock, stop).run()
            except (Failure, InputError, OSError) as error:
                self.why_stopped = str(error)
                if isinstance(error, Superseded):
                    return
            except Exception as error:
                self.why_stopped = f"an error stopped the moderator ({error!r})"
                log.exception(self.why_stopped)
            stop.wait(RETRY_AFTER)


def club() -> OpenClub:
    """That of the request in hand."""
    found: OpenClub = current_app.extensions["club"]
    return found
