"""What players' pages show: where each stands, whom they play next, and how they have done against each rival."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from moderator.competitions.season import Season
from moderator.outbound.context import MatchFacts
from moderator.store.matches import Status
from moderator.store.reviews import Findings
from moderator.transaction import OpenMatch


@dataclass
class SeasonPlace:
    """A player's place in one season."""

    league: dict[str, Any]
    place: int
    entrants: int
    row: dict[str, Any]
    fixtures: list[dict[str, Any]]  # Their own.


@dataclass
class HeadToHead:
    rival: str
    won: int = 0
    lost: int = 0


@dataclass
class _Career:
    standings: list[SeasonPlace] = field(default_factory=list)  # The latest first.
    matches: list[MatchFacts] = field(default_factory=list)
    rivals: dict[str, HeadToHead] = field(default_factory=dict)
    accuracy: dict[str, tuple[int, int]] = field(default_factory=dict)  # By season: choices, and sound ones.


class Careers:
    def __init__(self, seasons: Sequence[Season], overviews: Sequence[dict[str, Any]]) -> None:
        self._careers: dict[int, _Career] = defaultdict(_Career)
        self.live: list[MatchFacts] = []
        for season, overview in zip(seasons, overviews, strict=True):
            self._add_season(season, overview)

    def _add_season(self, season: Season, overview: dict[str, Any]) -> None:
        own: dict[int | None, list[dict[str, Any]]] = defaultdict(list)
        for fixture, tie in zip(season.fixtures, overview["fixtures"], strict=True):
            for side, (entry, rival) in enumerate([(fixture.home, tie["away"]), (fixture.away, tie["home"])], 1):
                own[entry].append(tie | {"rival": rival, "side": side})
                # A result from elsewhere has no match to be counted by.
                if entry and tie["winner"] and tie["score"] and not tie["match"]:
                    self._count(season.entries[entry].players, rival, won=tie["winner"] == side)
        for index, division in enumerate(overview["divisions"]):
            for number, (place, row) in enumerate(zip(season.table(index), division["table"], strict=True), 1):
                standing = SeasonPlace(overview, number, len(division["table"]), row, own[place.entry])
                for player in season.entries[place.entry].players:
                    self._careers[player].standings.append(standing)

    def add(self, match: OpenMatch, facts: MatchFacts, found: Findings | None) -> None:
        season = facts.league or ("Practice" if match.row.practice else "Friendlies")
        for one in found.accuracy if found else ():
            choices, sound = self._careers[one.player_id].accuracy.get(season, (0, 0))
            self._careers[one.player_id].accuracy[season] = choices + one.choices, sound + one.sound
        if facts.status == Status.PLAYING and not match.row.practice:
            self.live.append(facts)
        for player, side in {seat.player_id: seat.side for seat in match.seats}.items():
            self._careers[player].matches.append(facts)
            for other, rival in enumerate(facts.sides, 1):
                if other != side and facts.winner in (side, other) and not match.row.practice:
                    self._count([player], rival, won=facts.winner == side)

    def _count(self, players: Iterable[int], rival: str, *, won: bool) -> None:
        for player in players:
            tally = self._careers[player].rivals.setdefault(rival, HeadToHead(rival))
            tally.won += won
            tally.lost += not won

    def of(self, player_id: int) -> dict[str, Any]:
        career = self._careers[player_id]
        current = [one for one in career.standings if one.league["status"] != Status.FINISHED]
        live = [match for match in career.matches if match.status != Status.FINISHED]
        return {
            "matches": career.matches,
            "accuracy": career.accuracy,
            "standings": sorted(current, key=lambda one: one.league["status"] == Status.ENTERING)
            or career.standings[:1],
            "live": sorted(live, key=lambda match: (match.status != Status.PLAYING, match.deadline, match.id)),
            "head_to_heads": sorted(career.rivals.values(), key=lambda one: (-one.won - one.lost, one.rival)),
        }
