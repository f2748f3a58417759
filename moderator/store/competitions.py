"""Seasons, with their entries and fixtures."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from moderator.schedule import Break, read_break
from moderator.store.matches import Status
from moderator.store.settings import Settings
from moderator.store.table import Row, Table, to_moment
from moderator.store.zines import ZineTables


@dataclass(kw_only=True)
class League(Row):
    name: str
    folded: str
    season: int
    spec: Settings
    sets_to_win: int
    secret: str
    status: Status
    created_at: datetime
    closes_at: datetime | None = None
    ends_at: datetime | None = None
    zine_at: datetime | None = None
    rounds_reported: int = 0
    awaits_pundit: bool = False  # Its last issue is due once this cycle's reviews are done.
    editorial: str | None = None
    champion_id: int | None = None  # An entry.


@dataclass(frozen=True)
class Adjustment:
    """Points that the GM has added or deducted."""

    points: int
    reason: str


@dataclass(kw_only=True)
class Entry(Row):
    """One player or pair in a league, in seeding order."""

    league_id: int
    division: int
    players: list[int]
    withdrawn: bool = False
    on_offer: bool = False  # It is withdrawn, but forfeits nothing while a standby is asked.
    listed: bool = False  # It came from the league file.
    former: list[int] = field(default_factory=list)  # Players whose place someone else has taken.
    adjustments: list[Adjustment] = field(default_factory=list)

    @property
    def is_in(self) -> bool:
        """Whether someone may yet play its fixtures."""
        return self.on_offer or not self.withdrawn


@dataclass(frozen=True)
class Recorded:
    """The result of a fixture that was played elsewhere. Home comes first."""

    sets: tuple[int, int]
    sides: tuple[list[int], list[int]]  # Who played it, whoever has their places now.
    at: datetime


@dataclass(kw_only=True)
class Fixture(Row):
    """`home` and `away` are entries, and home serves first."""

    league_id: int
    division: int
    round: int
    slot: int
    home: int | None = None
    away: int | None = None
    match_id: int | None = None
    starts: int = 0  # Matches begun for it; a redrawn tie has had more than one.
    unplayed: bool = False  # Settled without a match: a bye or a walkover.
    walkover: int | None = None  # The entry that went through, if any did.
    recorded: Recorded | None = None
    reason: str | None = None  # The GM's, for a result that they gave.

    @property
    def sides(self) -> tuple[int | None, int | None]:
        return self.home, self.away

    @property
    def begun(self) -> bool:
        return bool(self.match_id or self.recorded or self.unplayed)


class MatchResult(NamedTuple):
    status: str = "waiting"
    winner: int | None = None
    sets: Sequence[int] = ()
    score: str | None = None
    ending: str | None = None
    finished: float = 0


class CompetitionTables(ZineTables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.leagues = Table(connection, "leagues", League)
        self.entries = Table(connection, "entries", Entry)
        self.fixtures = Table(connection, "fixtures", Fixture)

    def league_name(self, league_id: int | None) -> tuple[str, int] | None:
        """With its season, and without reading its settings."""
        return next(iter(self._rows("SELECT name, season FROM leagues WHERE id = ?", league_id)), None)

    def zine_titles(self) -> list[tuple[int, str, int, datetime]]:
        """Each zine's id, league, number and date, the latest first."""
        query = "SELECT zines.id, name, number, at FROM zines JOIN leagues ON league_id = leagues.id ORDER BY 1 DESC"
        return [(zine, league, number, to_moment(at)) for zine, league, number, at in self._rows(query)]

    def due_leagues(self, moment: datetime) -> list[int]:
        return self._column(
            "SELECT id FROM leagues WHERE (status = 'entering' AND closes_at <= ?1)"
            " OR (status = 'playing' AND (ends_at <= ?1 OR zine_at <= ?1)) ORDER BY id",
            moment,
        )

    def breaks(self, league_id: int | None) -> list[Break]:
        """Every turn asks, so the league's other settings are not read."""
        query = "SELECT value FROM leagues, json_each(spec, '$.breaks') WHERE leagues.id = ?"
        return [read_break(dates) for dates in self._column(query, league_id)] if league_id else []

    def results(self, league_id: int) -> dict[int, MatchResult]:
        """By match, without loading the snapshots."""
        query = "SELECT id, status, winner, sets, score, ending, finished_at FROM matches WHERE league_id = ?"
        return {
            match: MatchResult(status, winner, json.loads(sets), score, ending, finished or 0)
            for match, status, winner, sets, score, ending, finished in self._rows(query, league_id)
        }

    def league_nmrs(self, league_id: int) -> dict[int, set[tuple[int, int]]]:
        """By player, the match and turn of each."""
        query = "SELECT player_id, match_id, attendance.turn FROM matches JOIN attendance ON match_id = matches.id"
        missed: dict[int, set[tuple[int, int]]] = {}
        for player, match, turn in self._rows(f"{query} WHERE league_id = ? AND missed", league_id):
            missed.setdefault(player, set()).add((match, turn))
        return missed

    def rated_results(self, game: str) -> list[tuple[int, datetime, int, int, bool]]:
        """Match, finishing time, player, side and whether they won, in finishing order.

        A result that was only recorded has its fixture's number, negated, in place of a match's.
        """
        found = self._rows(
            "SELECT match_id, finished_at, player_id, side, side = winner FROM matches"
            " JOIN seats ON match_id = matches.id WHERE game = ? AND rated AND winner IS NOT NULL"
            " AND ending != 'forfeited' ORDER BY finished_at, match_id, seat",
            game,
        )
        played = [(match, to_moment(at), player, side, bool(won)) for match, at, player, side, won in found]
        house = set(self._column("SELECT id FROM players WHERE house"))
        recorded = [
            (-fixture.id, result.at, player, side, sets == max(result.sets))
            for fixture in self.fixtures.select(
                "recorded IS NOT NULL AND league_id IN (SELECT id FROM leagues WHERE json_extract(spec, '$.game') = ?)"
                " ORDER BY round, id",
                [game],
            )
            if (result := fixture.recorded) and house.isdisjoint(chain(*result.sides))
            for side, (players, sets) in enumerate(zip(result.sides, result.sets, strict=True), 1)
            for player in players
        ]
        return sorted(played + recorded, key=lambda row: row[1])

    def finished_matches(self, player_id: int, most: int) -> list[int]:
        """The latest first."""
        return self._column(
            "SELECT match_id FROM matches JOIN seats ON match_id = matches.id WHERE player_id = ?"
            " AND status = 'finished' AND NOT cancelled ORDER BY finished_at DESC, match_id DESC LIMIT ?",
            player_id,
            most,
        )
