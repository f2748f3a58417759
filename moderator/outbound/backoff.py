"""While the server refuses our account, nothing is sent for a time that grows and that survives restarts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from moderator.config import Config
from moderator.store import Store

FIRST_MINUTES, MOST_MINUTES = 5, 30  # RFC 5321 asks for half an hour between retries.
_FACT = "smtp_backoff"


@dataclass(frozen=True)
class Backoff:
    problem: str
    answer: str
    began: datetime
    until: datetime
    refusals: int  # In a row.

    def holds_at(self, now: datetime) -> bool:
        """A clock that has gone back must not make it longer."""
        return self.began <= now < self.until


_BACKOFF = TypeAdapter(Backoff)


def minutes(config: Config, count: int) -> timedelta:
    """A club that polls more often than once a minute retries that much sooner."""
    return count * min(config.poll, timedelta(minutes=1))


def load(store: Store) -> Backoff | None:
    return _BACKOFF.validate_json(stored) if (stored := store.fact(_FACT)) else None


def lengthen(store: Store, config: Config, now: datetime, problem: str, answer: str | None) -> None:
    """With no `answer` it was the login that was refused. The first time, a renewed token may mend that at once."""
    earlier = before.refusals if (before := load(store)) else 0
    pause = minutes(config, min(FIRST_MINUTES * 2 ** min(earlier, 8), MOST_MINUTES) if answer or earlier else 0)
    store.set_fact(_FACT, _BACKOFF.dump_json(Backoff(problem, answer or "", now, now + pause, earlier + 1)).decode())


def end(store: Store) -> None:
    store.set_fact(_FACT, None)
