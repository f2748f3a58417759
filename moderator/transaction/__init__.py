"""One transaction: its moment, the matches that it has open and the letters that it owes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from moderator.config import Config
from moderator.errors import InputError
from moderator.rules.dealing import derive
from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.matches import Attendance, Seat
from moderator.store.people import Player
from moderator.transaction import alerts
from moderator.transaction.drafts import Drafts
from moderator.transaction.match import OpenMatch

__all__ = ["OpenMatch", "Transaction"]


@dataclass
class Transaction:
    config: Config
    store: Store
    now: datetime
    say: Callable[[Phrase], str]
    nonce: str  # For a mail it follows from the mail, so that reading it again after a restore deals alike.
    drafts: Drafts = field(default_factory=Drafts)
    finished: list[OpenMatch] = field(default_factory=list)
    missed: list[tuple[OpenMatch, Seat]] = field(default_factory=list)
    struck: list[tuple[OpenMatch, Attendance]] = field(default_factory=list)  # NMRs that have proved to be our fault.
    rehearsing: bool = False  # A desk command is being tried, and will be undone.
    zines_due: list[int] = field(default_factory=list)  # Leagues.
    _matches: dict[int, OpenMatch] = field(default_factory=dict)

    def fresh_secret(self) -> str:
        self.nonce = derive(self.nonce, "next")
        return derive(self.nonce, "secret")

    def match(self, match_id: int) -> OpenMatch:
        if match_id not in self._matches:
            if not (row := self.store.matches.get(match_id)):
                raise InputError(f"there is no match {match_id}; `moderator match list` shows them")
            self._matches[match_id] = OpenMatch(self.store, row)
        return self._matches[match_id]

    @property
    def opened_matches(self) -> list[OpenMatch]:
        return list(self._matches.values())

    def live_matches(self, player_id: int) -> list[OpenMatch]:
        return list(map(self.match, self.store.live_match_ids(player_id)))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A step that may fail half done, and must then leave no trace."""
        for match in self._matches.values():
            match.save()
        before = deepcopy(self.drafts), list(self.finished), list(self.missed), list(self.struck), [*self.zines_due]
        try:
            with self.store.transaction():
                yield
        except Exception:
            self.drafts, self.finished, self.missed, self.struck, self.zines_due = before
            self._matches = {number: match for number, match in self._matches.items() if match.reload()}
            raise

    def zone(self, player: Player | None) -> ZoneInfo:
        return ZoneInfo(player.timezone) if player and player.timezone else self.config.timezone

    def alert(self, topic: str, text: str) -> None:
        alerts.add(self.store, topic, text, self.now)
