"""The moderator as the command line, the cycle and the tests all use it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from moderator.clock import Clock
from moderator.competitions.dropouts import follow_up
from moderator.config import Config
from moderator.outbound.new_letters import store_letters
from moderator.outbound.renderer import Renderer
from moderator.store import Store
from moderator.transaction import Transaction
from moderator.transport.ports import Transport
from moderator.transport.servers import Servers
from moderator.zine.issues import publish_due


class Moderator:
    def __init__(self, config: Config, clock: Clock, transport: Transport | None = None) -> None:
        self.config = config
        self.clock = clock
        self.store = Store(config.data)
        self.renderer = Renderer(config.templates)
        self.transport = transport or Servers(config, clock)

    def _transaction(self, now: datetime | None, nonce: str | None) -> Transaction:
        return Transaction(
            self.config,
            self.store,
            now or self.clock.now(),
            lambda phrase: self.renderer.say(phrase, self.config.timezone),
            nonce or secrets.token_hex(32),
        )

    @contextmanager
    def transaction(self, *, now: datetime | None = None, nonce: str | None = None) -> Iterator[Transaction]:
        """One transaction: the work, all that follows from it, and the mails that tell of it."""
        with self.store.transaction():
            tx = self._transaction(now, nonce)
            yield tx
            follow_up(tx)
            publish_due(tx)
            store_letters(tx, self.renderer)

    @contextmanager
    def read_only(self) -> Iterator[Transaction]:
        """For looking only. It waits for no writer."""
        with self.store.reading():
            yield self._transaction(None, "nothing is dealt")
