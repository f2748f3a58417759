"""What we have to say, and the mails that carry it."""

import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum, auto
from typing import Any, NamedTuple

from moderator.store.table import Row, Table, Tables, to_moment


class LetterKind(StrEnum):
    """Each but MATCH has a phrase `subject_<kind>`."""

    MATCH = auto()
    ANSWER = auto()
    NEWS = auto()
    ADDRESS = auto()
    ANNOUNCEMENT = auto()
    CHALLENGE = auto()
    DECLINED = auto()
    DIGEST = auto()
    ENTERED = auto()
    FAREWELL = auto()
    PARTNER = auto()
    PRESS = auto()
    PROBE = auto()
    REMINDER = auto()
    REPLACED = auto()
    ROLL_CALL = auto()
    STANDBY = auto()
    WELCOME = auto()
    ZINE = auto()


class Tone(StrEnum):
    """What a line of a letter is to its reader."""

    FILED = auto()  # The game has taken an order, and all is well with it.
    NOTED = auto()  # Something else is done as they asked.
    PLAIN = auto()
    PRIVATE = auto()  # It may give a hand away.
    WARNING = auto()  # It stands, but they should look at it.
    FAULT = auto()  # It did not count.


class Hold(StrEnum):
    """Why a deadline waits for a letter."""

    REPORT = auto()
    NEWS = auto()  # Routine news of the deadline, which is dropped if the deadline moves again.


class Priority(IntEnum):
    """Under a quota, lower numbers go first."""

    URGENT = 0
    ORDINARY = 1
    BULK = 2
    STRANGERS = 3


class Delivery(StrEnum):
    WAITING = auto()  # Only of a letter: it is in no mail yet.
    QUEUED = auto()
    SENT = auto()
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Said:
    """A phrase in its reader's words. A game may put any object in a phrase, so it is worded before it is stored."""

    name: str
    text: str
    tone: Tone = Tone.PLAIN
    values: dict[str, int | str] = field(default_factory=dict)  # Those that a Subject may use.


@dataclass(kw_only=True)
class Content:
    report: bool = False
    reminder: bool = False
    new_deadline: bool = False
    notices: list[Said] = field(default_factory=list)
    receipt: list[Said] = field(default_factory=list)
    question: list[Said] = field(default_factory=list)
    sections: dict[str, dict[str, Any]] = field(default_factory=dict)  # Templates, with their values.
    subject: str | None = None
    in_reply_to: str | None = None
    reply_to: str | None = None
    # What is new to the reader in its match.
    first: bool = False
    since: int = 0
    press: list[int] = field(default_factory=list)
    brief: bool = False  # Nothing is, so the position need not be shown.


@dataclass(kw_only=True)
class Letter(Row):
    kind: LetterKind
    priority: Priority
    queued_at: datetime
    send_at: datetime | None  # None: it goes only with some other letter.
    content: Content | None  # None: only its mail is known, so it cannot be rendered again.
    player_id: int | None = None
    address: str | None = None  # Where it goes, if not to the player's first address.
    match_id: int | None = None
    request_id: int | None = None
    holds: Hold | None = None
    deadline: datetime | None = None  # The one of its match that waits for it.
    held_turns: dict[int, int] = field(default_factory=dict)  # By match, the turn that waits for it as an answer.
    asked_at: datetime | None = None  # With `held_turns`: when the mail that it answers arrived.
    state: Delivery = Delivery.WAITING
    mail_id: int | None = None


@dataclass(kw_only=True)
class Outgoing(Row):
    message_id: str
    recipient: str
    priority: Priority
    data: bytes  # Emptied once it has gone.
    queued_at: datetime
    archive_id: int | None = None
    bundled: bool = False  # While it is queued, later letters may join it.
    state: Delivery = Delivery.QUEUED
    attempts: int = 0
    unanswered: int = 0  # Attempts in which the server got the whole mail, and did not say whether it took it.
    tried_at: datetime | None = None
    error: str | None = None


@dataclass(kw_only=True)
class DeliveryFailure(Row):
    """An address that no mail has been seen to reach since one was refused."""

    address: str
    since: datetime
    answer: str = ""  # The latest, or the one that showed it to be dead.
    refusals: int = 0
    comes_back: bool = False  # Its mail is accepted, and bounces later.
    accepted_at: datetime | None = None  # Of the first mail since the latest bounce.
    dead: bool = False  # The fault is the address's own.
    shared_at: datetime | None = None  # When this answer was last found to be our account's fault.


class Queued(NamedTuple):
    id: int
    priority: int
    recipient: str  # In lower case.
    attempts: int
    unanswered: int
    tried_at: datetime | None
    error: str | None
    digest: bool


_UNSENT = "state IN ('waiting', 'queued')"


class LetterTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.letters = Table(connection, "letters", Letter)
        self.outbox = Table(connection, "outbox", Outgoing)
        self.delivery_failures = Table(connection, "troubles", DeliveryFailure)

    def queued(self) -> list[int]:
        return self._column("SELECT id FROM outbox WHERE state = 'queued' ORDER BY priority, id")

    def queue(self) -> list[Queued]:
        """Without the mails' bytes."""
        found = self._rows(
            "SELECT id, priority, lower(recipient), attempts, unanswered, tried_at, error,"
            " EXISTS (SELECT 1 FROM letters WHERE mail_id = outbox.id AND kind = 'digest')"
            " FROM outbox WHERE state = 'queued' ORDER BY priority, id"
        )
        return [
            Queued(mail, priority, to, attempts, unanswered, to_moment(tried) if tried else None, error, bool(digest))
            for mail, priority, to, attempts, unanswered, tried, error, digest in found
        ]

    def readers_due(self, now: datetime) -> list[tuple[int, int | None, str | None]]:
        """The priority, player and address of each reader with a waiting letter that should now go."""
        return self._rows(
            "SELECT min(priority), player_id, CASE WHEN player_id IS NULL THEN address END FROM letters"
            " WHERE state = 'waiting' AND send_at <= ? GROUP BY 2, 3 ORDER BY 1, min(id)",
            now,
        )

    def unsent_since(self, moment: datetime, least: Priority) -> int:
        """How many mails of at least this priority should have gone by then, and have not been refused."""
        (queued,) = self._column(
            "SELECT count(*) FROM outbox WHERE state = 'queued' AND queued_at <= ? AND priority <= ?"
            " AND recipient NOT IN (SELECT address FROM troubles WHERE NOT dead AND accepted_at IS NULL)",
            moment,
            least,
        )
        return int(queued) + sum(priority <= least for priority, _, _ in self.readers_due(moment))

    def addresses_awaited(self) -> list[str]:
        """Those for which a mail is queued or a letter waits."""
        return self._column(
            "SELECT recipient FROM outbox WHERE state = 'queued'"
            " UNION SELECT coalesce(letters.address, addresses.address)"
            " FROM letters LEFT JOIN addresses USING (player_id) WHERE state = 'waiting' AND send_at IS NOT NULL"
        )

    def addresses_in_use(self, since: datetime) -> set[str]:
        tried = self._column("SELECT recipient FROM outbox WHERE state IN ('sent', 'failed') AND tried_at > ?", since)
        return {address.lower() for address in (*tried, *self.addresses_awaited()) if address}

    def addresses_holding_deadlines(self) -> list[str]:
        """Those for which a letter waits that a deadline waits for."""
        return self._column(
            "SELECT coalesce(letters.address, addresses.address) FROM letters JOIN addresses USING (player_id)"
            " WHERE state = 'waiting' AND send_at IS NOT NULL AND coalesce(holds, asked_at) IS NOT NULL"
        )

    def letters_after(self, moment: datetime) -> list[Letter]:
        return self.letters.select("queued_at > ? ORDER BY id", [moment])

    def unsent_after(self, moment: datetime) -> bool:
        return bool(self._rows(f"SELECT 1 FROM letters WHERE {_UNSENT} AND queued_at > ? LIMIT 1", moment))

    def next_letter_at(self, after: datetime) -> datetime | None:
        (stamp,) = self._column("SELECT min(send_at) FROM letters WHERE state = 'waiting' AND send_at > ?", after)
        return to_moment(stamp) if stamp else None

    def last_letter(self) -> int:
        return int(self._column("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'letters'")[0])

    def unsent_letters(self, match_id: int) -> list[Letter]:
        return self.letters.select(f"match_id = ? AND {_UNSENT} ORDER BY id", [match_id])

    def unsent_answers(self, match_id: int) -> list[Letter]:
        """Those that hold a turn of this match, whichever match they are about."""
        held = "asked_at IS NOT NULL AND json_extract(held_turns, ?) IS NOT NULL"
        return self.letters.select(f"{_UNSENT} AND {held}", [f'$."{match_id}"'])

    def is_unsent(self, request_id: int) -> bool:
        return bool(self._rows(f"SELECT 1 FROM letters WHERE {_UNSENT} AND request_id = ? LIMIT 1", request_id))

    def sending_times(self, start: datetime, end: datetime) -> list[datetime]:
        """For the quota. A copy that the server did not acknowledge counts too, at its mail's latest attempt."""
        found = self._rows(
            "SELECT tried_at, unanswered + (state = 'sent') FROM outbox"
            " WHERE state IN ('queued', 'sent', 'failed') AND tried_at > ? AND tried_at <= ? ORDER BY 1",
            start,
            end,
        )
        return [to_moment(stamp) for stamp, copies in found for _ in range(copies)]

    def last_sent_to(self, address: str, since: datetime) -> Outgoing | None:
        """The latest mail that has not come back."""
        condition = (
            "state = 'sent' AND tried_at > ? AND recipient = ?"
            " AND EXISTS (SELECT 1 FROM letters WHERE mail_id = outbox.id AND letters.state = 'sent')"
        )
        return next(iter(self.outbox.select(f"{condition} ORDER BY tried_at DESC LIMIT 1", [since, address])), None)

    def mails_to(self, address: str, start: datetime, end: datetime) -> list[Outgoing]:
        """Those that have gone or been given up on, the latest first."""
        condition = "state IN ('sent', 'failed') AND tried_at BETWEEN ? AND ? AND recipient = ?"
        return self.outbox.select(f"{condition} ORDER BY tried_at DESC", [start, end, address])

    def addresses_reached(self, since: datetime, besides: str) -> int:
        """How many have been sent a mail since then, and have no trouble."""
        (reached,) = self._column(
            "SELECT count(DISTINCT recipient) FROM outbox WHERE state = 'sent' AND tried_at > ? AND recipient != ?"
            " AND error IS NULL AND recipient NOT IN (SELECT address FROM troubles)",
            since,
            besides,
        )
        return int(reached)

    def delete_old_letters(self, before: datetime) -> None:
        # A mail that follows a newer one only looks old: the clock had gone back.
        newer = "SELECT id FROM outbox WHERE tried_at >= ?1 ORDER BY id LIMIT 1"
        old = f"SELECT id FROM outbox WHERE state != 'queued' AND tried_at < ?1 AND id < coalesce(({newer}), id + 1)"
        self._rows(f"DELETE FROM letters WHERE mail_id IN ({old})", before)
        self._rows(f"DELETE FROM outbox WHERE id IN ({old})", before)
