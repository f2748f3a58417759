"""Matches, and what belongs to one."""

import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from moderator.rules.game import Move
from moderator.rules.record import Ending
from moderator.store.table import Row, Table, Tables


class Status(StrEnum):
    """Of a match or a season. Only a season is ever entering."""

    ENTERING = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()


@dataclass(kw_only=True)
class Match(Row):
    game: str
    options: dict[str, Any]
    seed: str
    stacked: list[list[str]]
    snapshot: str
    score: str
    sets: list[int]
    schedule: str
    grace: str | None
    early: bool  # Whether a turn runs as soon as all orders are in.
    started_at: datetime
    opened_at: datetime
    deadline: datetime
    due_at: datetime  # The deadline, or the end of the grace once that has begun.
    remind_at: datetime | None = None
    turn: int = 1
    status: Status = Status.PLAYING
    delayed: bool = False  # This turn's deadline has moved through a fault of ours.
    halted: bool = False  # It is paused by a fault, and not by the GM's choice.
    league_id: int | None = None
    practice: bool = False
    rated: bool = True
    key_generation: int = 0
    winner: int | None = None
    ending: Ending | None = None
    finished_at: datetime | None = None
    cancelled: bool = False  # It is finished and void, and is shown nowhere.


@dataclass(kw_only=True)
class Seat(Row):
    match_id: int
    seat: int
    side: int
    player_id: int
    house: bool = False
    since_turn: int = 1  # When this player took the seat.
    owes: bool = False
    awaited: bool = False  # It has a stroke with no order. Unlike `owes`, this tells nothing of its hand.
    waiting: bool = False
    wrote: bool = False  # In this turn.
    reminded: bool = False  # Of this deadline.
    reported: int | None = None  # Strokes played at the last report; None before the first.
    seen: int = 0  # Strokes played at the last mail of any kind.
    noted: int = 0  # The last note reported.
    thread: list[str] = field(default_factory=list)  # The first and the latest Message-ID.


@dataclass(kw_only=True)
class Turn(Row):
    match_id: int
    turn: int
    moves: list[Move]
    before: str | None = None  # If orders were missing: the snapshot with those on file. Kept while the match is live.


@dataclass(kw_only=True)
class Attendance(Row):
    match_id: int
    turn: int
    seat: int
    player_id: int
    missed: bool
    opened_at: datetime | None = None  # When the turn opened and fell due. Format 2 kept neither.
    due_at: datetime | None = None


@dataclass(kw_only=True)
class Note(Row):
    """Press; or, without a player, a word from the GM."""

    text: str
    at: datetime
    player_id: int | None = None
    match_id: int | None = None
    league_id: int | None = None
    turn: int = 0
    zine_id: int | None = None


@dataclass(kw_only=True)
class Watch(Row):
    player_id: int
    match_id: int
    reported: int = 0


class MatchTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.matches = Table(connection, "matches", Match)
        self.seats = Table(connection, "seats", Seat)
        self.turns = Table(connection, "turns", Turn)
        self.attendance = Table(connection, "attendance", Attendance)
        self.notes = Table(connection, "notes", Note)
        self.watches = Table(connection, "watches", Watch)

    def match_ids(self) -> list[int]:
        return self._column("SELECT id FROM matches WHERE NOT cancelled ORDER BY id")

    def latest_finished(self, most: int) -> list[Match]:
        return self.matches.select("status = 'finished' AND NOT cancelled ORDER BY id DESC LIMIT ?", [most])

    def names_in(self, match_id: int) -> list[str]:
        query = "SELECT name FROM seats JOIN players ON player_id = players.id WHERE match_id = ? ORDER BY seat"
        return self._column(query, match_id)

    def due_matches(self, moment: datetime) -> list[int]:
        query = "SELECT id FROM matches WHERE status = 'playing' AND due_at <= ? ORDER BY due_at, id"
        return self._column(query, moment)

    def late_for_letters(self, now: datetime) -> list[int]:
        """The matches in play with a letter that has not left by the deadline that it gave."""
        return self._column(
            "SELECT DISTINCT match_id FROM letters JOIN matches ON match_id = matches.id WHERE status = 'playing'"
            " AND state IN ('waiting', 'queued') AND send_at IS NOT NULL AND letters.deadline < ? ORDER BY 1",
            now,
        )

    def players_to_remind(self, now: datetime) -> list[int]:
        return self._column(
            "SELECT DISTINCT player_id FROM matches JOIN seats ON match_id = matches.id"
            " WHERE status = 'playing' AND remind_at <= ?1 AND deadline > ?1 AND owes AND NOT reminded"
            " ORDER BY 1",
            now,
        )

    def clear_reminders(self, now: datetime) -> None:
        self._rows("UPDATE matches SET remind_at = NULL WHERE status = 'playing' AND remind_at <= ?", now)

    def silent_players(self, since: datetime | None, now: datetime) -> int:
        """How many owe orders for a turn that opened after `since` and is at least half over."""
        (count,) = self._column(
            "SELECT count(DISTINCT player_id) FROM matches JOIN seats ON match_id = matches.id"
            " WHERE status = 'playing' AND owes AND opened_at >= ? AND opened_at + deadline <= 2 * ?",
            since or 0,
            now,
        )
        return int(count)

    def live_match_ids(self, player_id: int) -> list[int]:
        return self._column(
            "SELECT DISTINCT match_id FROM seats JOIN matches ON match_id = matches.id"
            " WHERE player_id = ? AND status != 'finished' ORDER BY 1",
            player_id,
        )

    def reliability(self) -> dict[int, tuple[int, int]]:
        """Turns asked and turns missed by player, practice apart."""
        found = self._rows(
            "SELECT player_id, count(*), sum(missed) FROM attendance JOIN matches ON match_id = matches.id"
            " WHERE NOT practice GROUP BY 1"
        )
        return {player: (turns, missed) for player, turns, missed in found}

    def nmrs_due_between(self, start: datetime, end: datetime) -> list[Attendance]:
        return sorted(self.attendance.select("missed AND due_at BETWEEN ? AND ?", [start, end]), key=lambda one: one.id)

    def notes_after(self, match_id: int, note_id: int) -> list[Note]:
        return self.notes.select("match_id = ? AND id > ? ORDER BY id", [match_id, note_id])

    def delete_turns(self, match_id: int, first: int) -> None:
        for table in ("turns", "attendance"):
            self._rows(f"DELETE FROM {table} WHERE match_id = ? AND turn >= ?", match_id, first)
