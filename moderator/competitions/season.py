"""One season of a league or knockout, read from its results. Tables are never stored."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from moderator.config import Config
from moderator.matches.lifecycle import Timing
from moderator.rules.dealing import derive
from moderator.rules.game import Game
from moderator.rules.record import Ending
from moderator.rules.registry import game_named
from moderator.schedule import Calendar, read_when
from moderator.store import Store
from moderator.store.competitions import Entry, Fixture, League, MatchResult
from moderator.store.matches import Status
from moderator.store.people import PlayerStatus
from moderator.store.settings import Format, Settings
from moderator.transaction.match import title_of

FORM_LENGTH = 5


@dataclass(frozen=True)
class FixtureOutcome:
    """A settled fixture. With no winner, both sides have lost it."""

    winner: int | None
    sets: tuple[int, int] = (0, 0)


@dataclass
class Place:
    entry: int
    played: int = 0
    won: int = 0
    points: int = 0
    sets_for: int = 0
    sets_against: int = 0
    nmrs: int = 0
    form: str = ""
    reached: int = 0  # In a knockout, the last round won.
    byes: int = 0
    opponents_points: int = 0  # In a Swiss league.
    met: list[int] = field(default_factory=list)
    beat: list[int] = field(default_factory=list)


class Season:
    def __init__(self, store: Store, league: League) -> None:
        self._store = store
        self.league = league
        self.entries = {entry.id: entry for entry in store.entries.where(league_id=league.id)}
        self.fixtures = sorted(store.fixtures.where(league_id=league.id), key=attrgetter("division", "round", "slot"))
        self.results = store.results(league.id)

    @property
    def spec(self) -> Settings:
        return self.league.spec

    @property
    def game(self) -> Game:
        return game_named(self.spec.game)

    @property
    def knockout(self) -> bool:
        return self.spec.format == Format.KNOCKOUT

    @property
    def swiss(self) -> bool:
        return self.spec.format == Format.SWISS

    @property
    def swiss_rounds(self) -> int:
        """By default enough to leave one unbeaten, and never more than a round robin has."""
        entrants = max(len(self.entries), 2)
        return min(self.spec.swiss_rounds or (entrants - 1).bit_length(), entrants - 1 + entrants % 2)

    @property
    def rounds_to_pair(self) -> int:
        paired = max((fixture.round for fixture in self.fixtures), default=0)
        return max(self.swiss_rounds - paired, 0) if self.swiss else 0

    def awaits_standby(self, fixture: Fixture) -> bool:
        return any(self.entries[side].on_offer for side in fixture.sides if side)

    @property
    def title(self) -> str:
        return title(self.league)

    def timing(self, config: Config) -> Timing:
        return Timing(self.spec.deadline or config.deadline, self.spec.grace, self.spec.early)

    def next_deadline(self, after: datetime, zone: ZoneInfo) -> datetime | None:
        """By the league's calendar, if it has one, and past its breaks."""
        when = read_when(self.spec.deadline) if self.spec.deadline else None
        if not isinstance(when, Calendar):
            return None
        deadline = when.fair_after(after, zone)
        for starts_at, ends_at in (one.span(zone) for one in self.spec.breaks):
            if starts_at <= deadline and after < ends_at:
                deadline = max(deadline, when.after(ends_at, zone))
        return deadline

    def division(self, level: int) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.division == level]

    def stays(self, entry_id: int) -> bool:
        """Whether it can go on to another season, or to a play-off."""
        entry = self.entries[entry_id]
        return not entry.withdrawn and all(
            self._store.players[one].status == PlayerStatus.ACTIVE for one in entry.players
        )

    def everyone(self) -> set[int]:
        """All who have had a place in it."""
        return {player for entry in self.entries.values() for player in (*entry.players, *entry.former)}

    def name(self, entry_id: int | None) -> str | None:
        if entry_id is None:
            return None
        return " & ".join(self._store.players[player].name for player in self.entries[entry_id].players)

    def entry_of(self, player_id: int) -> int | None:
        return next((entry.id for entry in self.entries.values() if player_id in entry.players), None)

    def outcome(self, fixture: Fixture) -> FixtureOutcome | None:
        if fixture.unplayed:
            full = self.league.sets_to_win if fixture.walkover else 0
            return FixtureOutcome(fixture.walkover, (full, 0) if fixture.walkover == fixture.home else (0, full))
        result = self.result(fixture)
        if result.status != Status.FINISHED:
            return None
        return FixtureOutcome((None, *fixture.sides)[result.winner or 0], (result.sets[0], result.sets[1]))

    def result(self, fixture: Fixture) -> MatchResult:
        if recorded := fixture.recorded:
            home, away = recorded.sets
            winner = 1 if home > away else 2
            return MatchResult(
                Status.FINISHED, winner, recorded.sets, f"{home}-{away}", Ending.AWARDED, recorded.at.timestamp()
            )
        return self.results.get(fixture.match_id or 0, MatchResult())

    def rounds_complete(self) -> int:
        unsettled = [fixture.round for fixture in self.fixtures if not self.outcome(fixture)]
        return min(unsettled) - 1 if unsettled else max((fixture.round for fixture in self.fixtures), default=0)

    def table(self, division: int) -> list[Place]:
        """By points, opponents' points (if Swiss), set difference, head to head, fewest NMRs, and lot."""
        places = {entry.id: Place(entry.id) for entry in self.division(division)}
        for fixture in sorted(self.fixtures, key=lambda fixture: self.result(fixture).finished):
            if fixture.division == division:
                self._count(fixture, places)
        nmrs = self._store.league_nmrs(self.league.id)
        for place in places.values():
            entry = self.entries[place.entry]
            # A standby answers only for their own, and a pair misses a turn once.
            place.nmrs = len({turn for player in entry.players for turn in nmrs.get(player, ())})
            wins = place.won + place.byes * self.swiss
            place.points = wins * self.spec.points_for_win + sum(one.points for one in entry.adjustments)
        for place in places.values() if self.swiss else ():
            place.opponents_points = sum(places[rival].points for rival in place.met)

        def standing(place: Place) -> tuple[int, ...]:
            withdrawn = self.entries[place.entry].withdrawn and not self.knockout
            return (
                withdrawn,
                -place.reached,
                -place.points,
                -place.opponents_points,
                place.sets_against - place.sets_for,
            )

        ordered: list[Place] = []
        for _, group in groupby(sorted(places.values(), key=standing), key=standing):
            level = {place.entry: place for place in group}
            ordered += sorted(
                level.values(),
                key=lambda place: (
                    -sum(rival in level for rival in place.beat),
                    place.nmrs,
                    derive(self.league.secret, f"lot {place.entry}"),
                ),
            )
        return ordered

    def _count(self, fixture: Fixture, places: dict[int, Place]) -> None:
        outcome = self.outcome(fixture)
        if outcome and outcome.winner and self.knockout:
            places[outcome.winner].reached = fixture.round
        if outcome and outcome.winner and not fixture.away:
            places[outcome.winner].byes += 1
        if not (outcome and fixture.home and fixture.away):
            return  # A bye is not played.
        for side, (own, other) in enumerate([(fixture.home, fixture.away), (fixture.away, fixture.home)]):
            place = places[own]
            place.played += 1
            place.met.append(other)
            place.sets_for += outcome.sets[side]
            place.sets_against += outcome.sets[1 - side]
            place.form = (place.form + ("W" if outcome.winner == own else "L"))[-FORM_LENGTH:]
            if outcome.winner == own:
                place.won += 1
                place.beat.append(other)

    def champion(self) -> int | None:
        """Nobody is champion of a table in which nobody has won."""
        for table in map(self.table, range(len(self.spec.tiers))):
            if present := [place.entry for place in table if not self.entries[place.entry].withdrawn]:
                final = self.outcome(self.fixtures[-1]) if self.knockout else FixtureOutcome(present[0])
                return final.winner if final and any(place.won for place in table) else None
        return None

    def movers(self, division: int, table: list[Place]) -> dict[int, int]:
        """The entries that go up (-1) or down (+1) if the season ends like this."""
        ranking, count = [place.entry for place in table], self.spec.promote
        down = ranking[max(0, len(ranking) - count) :] if division < len(self.spec.tiers) - 1 else []
        return dict.fromkeys(down, 1) | dict.fromkeys(ranking[:count] if division else [], -1)

    def overview(self) -> dict[str, Any]:
        """All that is public, as plain data: for the zine, the site and the command line."""
        return {
            "id": self.league.id,
            "name": self.title,
            "season": self.league.season,
            "game": self.spec.game,
            "game_title": title_of(self.spec.game),
            "format": self.spec.format,
            "status": self.league.status,
            "champion": self.name(self.league.champion_id),
            "divisions": [
                {"name": tier.name, "table": self._rows(division)} for division, tier in enumerate(self.spec.tiers)
            ],
            "fixtures": [self._describe(fixture) for fixture in self.fixtures],
            "adjustments": [
                {
                    "player": self.name(entry.id),
                    "points": one.points,
                    "reason": one.reason,
                    "division": self.spec.tiers[entry.division].name or None,
                }
                for entry in self.entries.values()
                for one in entry.adjustments
            ],
            "breaks": [{"first": str(one.first), "last": str(one.last)} for one in self.spec.breaks],
        }

    def _rows(self, division: int) -> list[dict[str, Any]]:
        table = self.table(division)
        movers = self.movers(division, table) if any(place.played for place in table) else {}
        return [
            {
                "player": self.name(place.entry),
                "played": place.played,
                "won": place.won,
                "lost": place.played - place.won,
                "points": place.points,
                "sets_for": place.sets_for,
                "sets_against": place.sets_against,
                "form": place.form,
                "nmrs": place.nmrs,
                "division": self.spec.tiers[division].name or None,
                "moves": {-1: "up", 1: "down", 0: None}[movers.get(place.entry, 0)],
                "withdrawn": self.entries[place.entry].withdrawn,
            }
            | ({"byes": place.byes, "opponents_points": place.opponents_points} if self.swiss else {})
            for place in table
        ]

    def _describe(self, fixture: Fixture) -> dict[str, Any]:
        outcome = self.outcome(fixture)
        status, _, _, score, ending, _ = self.result(fixture)
        if fixture.unplayed:
            status, ending = Status.FINISHED, "walkover" if fixture.home and fixture.away else "bye"
        winner = outcome.winner if outcome else None
        return {
            "id": fixture.id,
            "division": self.spec.tiers[fixture.division].name or None,
            "round": fixture.round,
            "home": self.name(fixture.home),
            "away": self.name(fixture.away),
            "match": fixture.match_id,
            "status": status,
            "score": score,
            "winner": winner and (1 if winner == fixture.home else 2),
            "ending": ending,
            "sets": list(outcome.sets) if outcome and all(fixture.sides) else None,
            "recorded": fixture.recorded is not None,
            "reason": fixture.reason,
        }


def title(league: League) -> str:
    return season_title(league.name, league.season)


def season_title(name: str, season: int) -> str:
    return name if season == 1 else f"{name}, season {season}"
