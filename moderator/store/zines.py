"""Zines, each as it was printed. An issue holds nothing but what is public."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from moderator.rules.cards import Cards
from moderator.store.table import Row, Table, Tables, to_moment


@dataclass(kw_only=True)
class TableRow:
    player: str
    played: int
    won: int
    lost: int
    points: int
    sets_for: int
    sets_against: int
    form: str
    nmrs: int
    division: str | None
    moves: str | None
    withdrawn: bool
    byes: int = 0
    opponents_points: int | None = None
    entry: int | None = None
    player_ids: tuple[int, ...] = ()


@dataclass(kw_only=True)
class PrintedDivision:
    name: str
    table: list[TableRow]


@dataclass(kw_only=True)
class Tie:
    """A fixture as it stood."""

    id: int
    division: str | None
    round: int
    home: str | None
    away: str | None
    match: int | None
    status: str
    score: str | None
    winner: int | None
    ending: str | None
    reason: str | None = None
    recorded: bool = False  # It was played elsewhere.


@dataclass(kw_only=True)
class PrintedAdjustment:
    player: str
    points: int
    reason: str | None
    division: str | None


@dataclass(kw_only=True)
class PrintedBreak:
    first: date
    last: date


@dataclass(kw_only=True)
class Press:
    name: str
    text: str


@dataclass(kw_only=True)
class PrintedStroke:
    by: int  # An index into its report's names.
    cards: Cards
    strength: int | None
    nmr: bool
    partner: int | None = None  # Likewise, if the stroke may be a pair's.


@dataclass(kw_only=True)
class PrintedRally:
    set: int | None
    strokes: list[PrintedStroke]
    call: str  # What it did to the score, if it is over.


@dataclass(kw_only=True)
class Report:
    """What happened in one fixture since the last issue."""

    tie: Tie
    names: list[str] = field(default_factory=list)
    rallies: list[PrintedRally] = field(default_factory=list)
    earlier: int = 0  # Rallies that there was no room for.
    missed: list[str] = field(default_factory=list)
    commentary: str = ""


@dataclass(kw_only=True)
class Bookmark:
    """How far an issue took a match."""

    match: int
    turn: int  # The first that was not printed.
    strokes: int
    digest: int  # Of those strokes, so that a rollback is noticed.


class StoryKind(StrEnum):
    CHAMPION = auto()
    UPSET = auto()
    COMEBACK = auto()
    LEADER = auto()
    RALLY = auto()
    RESULT = auto()
    OPENING = auto()
    AHEAD = auto()
    MISSED = auto()
    STROKE = auto()
    SHOT = auto()
    HOWLER = auto()
    LUCK = auto()


# Most weeks have these, so a reader is told each only once.
LESSER_STORIES = frozenset({StoryKind.RALLY, StoryKind.AHEAD, StoryKind.MISSED, StoryKind.STROKE})


@dataclass(kw_only=True)
class Story:
    kind: StoryKind
    headline: str
    text: str
    division: str | None
    match: int | None


class RecordKind(StrEnum):
    RALLY = auto()
    STROKE = auto()
    RUN = auto()
    NMRS = auto()


@dataclass(kw_only=True)
class SeasonRecord:
    kind: RecordKind
    value: int
    text: str
    match: int | None
    new: bool


@dataclass(kw_only=True)
class Issue:
    """A field with a default may be missing from an old issue. Times are ISO text, as templates know them."""

    id: int  # The league's.
    name: str
    season: int
    game: str
    game_title: str
    format: str
    status: str
    champion: str | None
    number: int
    date: str
    editorial: str | None
    divisions: list[PrintedDivision]
    results: list[Tie]
    in_play: list[Tie]
    bracket: list[Tie]
    press: list[Press]
    waiting_list: list[str]
    next_deadline: str | None
    adjustments: list[PrintedAdjustment] = field(default_factory=list)
    breaks: list[PrintedBreak] = field(default_factory=list)  # Those that begin before long.
    stories: list[Story] = field(default_factory=list)  # The best first.
    reports: list[Report] = field(default_factory=list)
    records: list[SeasonRecord] = field(default_factory=list)
    coming: list[Tie] = field(default_factory=list)  # Next to begin.
    bookmarks: list[Bookmark] = field(default_factory=list)
    pundit: list[Story] = field(default_factory=list)
    reviewed: list[int] = field(default_factory=list)  # The matches that `pundit` was chosen from.

    def __hash__(self) -> int:
        return hash((self.id, self.number))


@dataclass(kw_only=True)
class Zine(Row):
    league_id: int
    number: int
    at: datetime
    content: Issue


def issue_from(plain: dict[str, Any]) -> Issue:
    return TypeAdapter(Issue).validate_python(plain)


def ties_from(plain: list[dict[str, Any]]) -> list[Tie]:
    return TypeAdapter(list[Tie]).validate_python(plain)


@lru_cache(maxsize=4)
def _parsed(content: str) -> Issue:
    return TypeAdapter(Issue).validate_json(content)


class ZineTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.zines = Table(connection, "zines", Zine)

    def issue(self, zine_id: int) -> Issue:
        """Parsed once for all its readers, so it must not be changed."""
        return _parsed(self._column("SELECT content FROM zines WHERE id = ?", zine_id)[0])

    def graces(self, league_id: int, deadline: datetime | None) -> list[datetime]:
        """When the grace ends, for each of a league's matches that has been given one after this deadline."""
        query = (
            "SELECT due_at FROM matches WHERE league_id = ? AND status = 'playing' AND deadline = ?2 AND due_at > ?2"
        )
        return [*map(to_moment, self._column(query, league_id, deadline))]
