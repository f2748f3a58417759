"""The record of every mail in and out."""

import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from moderator.store.table import Compressed, Row, Table, Tables


class Direction(StrEnum):
    IN = auto()
    OUT = auto()


class Verdict(StrEnum):
    """What came of one thing that a mail asked for."""

    ACCEPTED = "accepted"
    ANSWERED = "answered"
    LATE = "late"
    REFUSED = "refused"
    NOT_UNDERSTOOD = "not understood"
    DOUBTFUL = "doubtful"
    AWAITING = "awaiting confirm"
    HEADING = "heading"
    IGNORED = "ignored"


@dataclass(kw_only=True)
class Ruling:
    """How a part of a line was read."""

    read_as: str  # In canonical spelling; empty if it was not understood.
    verdict: Verdict
    why: str = ""
    harmless: bool = False  # It can tell an opponent nothing.
    match: int | None = None
    seen: int | None = None
    request: int | None = None


@dataclass(kw_only=True)
class TypedLine:
    text: str
    findings: list[Ruling] = field(default_factory=list)  # None means chat.


@dataclass(kw_only=True)
class LateOrders:
    """What a mail ordered for a turn that had already run. `gm accept` plays them."""

    match: int
    turn: int
    position: int  # A digest of the strokes before it, which a rollback may change.
    orders: list[str]
    minimum_elsewhere: bool


@dataclass(kw_only=True)
class Event:
    at: datetime
    what: str


@dataclass(kw_only=True)
class Archived(Row):
    """It holds no key, no attachment and no stranger's text."""

    direction: Direction
    at: datetime  # When it arrived, or left; until it leaves, when it was queued.
    player_id: int | None
    address: str
    subject: str
    outcome: str
    matches: list[int] = field(default_factory=list)
    secret_until: list[int] = field(default_factory=list)  # The matches that it could give away while they last.
    summary: list[str] = field(default_factory=list)  # What may be said of it even then.
    lines: Compressed[list[TypedLine]] = field(default_factory=list)  # Of a mail in.
    text: Compressed[str] = ""  # Of a mail out.
    events: list[Event] = field(default_factory=list)
    late: list[LateOrders] = field(default_factory=list)


class ArchiveTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.archive = Table(connection, "archive", Archived)

    def archived(self, player_id: int | None, match_id: int | None) -> list[Archived]:
        """Oldest first. None stands for any."""
        # `?1 IS NULL OR player_id = ?1` would not use the index.
        whose = "player_id = ?1" if player_id else "?1 IS NULL"
        about = "?2 IS NULL OR ?2 IN (SELECT value FROM json_each(matches))"
        return self.archive.select(f"{whose} AND ({about}) ORDER BY at, id", [player_id, match_id])

    def delete_old_archive(self, before: datetime) -> None:
        self._rows("DELETE FROM archive WHERE at < ?", before)
