"""The moderator as the command line, the cycle and the tests all use it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from moderator.clock import Clock
from moderator.competitions.dropouts import follow_up
from moderator.config import Config
from moderator.mail.connection import Account
from moderator.play.office import Office
from moderator.reports.post import post
from moderator.reports.printer import Printer
from moderator.store import Store


class Moderator:
    def __init__(self, config: Config, clock: Clock, store: Store | None = None) -> None:
        self.config = config
        self.clock = clock
        self.store = store or Store(config.data)
        self.printer = Printer(config.templates)
        self.imap = Account("imap", config.imap, config.data, clock)
        self.smtp = Account("smtp", config.smtp, config.data, clock)

    def _office(self, now: datetime | None, nonce: str | None) -> Office:
        return Office(
            self.config,
            self.store,
            now or self.clock.now(),
            lambda phrase: self.printer.say(phrase, self.config.timezone),
            nonce or secrets.token_hex(32),
        )

    @contextmanager
    def office(
        self, *, now: datetime | None = None, nonce: str | None = None, replaying: bool = False
    ) -> Iterator[Office]:
        """One transaction: the work, all that follows from it, and the mails that tell of it."""
        with self.store.transaction():
            office = self._office(now, nonce)
            yield office
            follow_up(office)
            post(office, self.printer, replaying=replaying)

    @contextmanager
    def reading_room(self) -> Iterator[Office]:
        """For looking only. It waits for no writer."""
        with self.store.reading():
            yield self._office(None, None)
