"""What the site shows of a league beside its tables."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from moderator.competitions.season import Season
from moderator.zine import tiebreaks

MAX_CHARTED = 32  # Entrants; a bigger grid or chart cannot be read.
STAGES: dict[int | None, str] = {0: "the final", 1: "the semi-finals", 2: "the quarter-finals"}


@dataclass
class DivisionView:
    name: str
    table: list[dict[str, Any]]
    fixtures: list[dict[str, Any]]
    meetings: list[list[list[dict[str, Any]]]]  # By place and the rival's place: their fixtures.
    places: list[list[int]]  # By place now: the place after each round that is complete.


def overview(season: Season) -> dict[str, Any]:
    """The season's own, with any tie-break that decided its title, and each round's name."""
    league: dict[str, Any] = season.overview() | {"decider": tiebreaks.decider(season)}
    for tie in league["fixtures"]:
        to_go = league["fixtures"][-1]["round"] - tie["round"] if season.knockout else None
        tie["stage"] = STAGES.get(to_go, f"round {tie['round']}")
    return league


def divisions(season: Season, overview: dict[str, Any]) -> list[DivisionView]:
    return [] if season.knockout else [_division(season, overview, index) for index in range(len(season.spec.tiers))]


def _division(season: Season, overview: dict[str, Any], index: int) -> DivisionView:
    pairs = [pair for pair in zip(season.fixtures, overview["fixtures"], strict=True) if pair[0].division == index]
    division = overview["divisions"][index]
    view = DivisionView(division["name"], division["table"], [tie for _, tie in pairs], [], [])
    if pairs and len(view.table) <= MAX_CHARTED:
        order = {place.entry: number for number, place in enumerate(season.table(index))}
        view.meetings = [[[] for _ in order] for _ in order]
        for fixture, tie in pairs:
            if fixture.home and fixture.away:
                home, away = order[fixture.home], order[fixture.away]
                view.meetings[home][away].append(tie | {"side": 1})
                view.meetings[away][home].append(tie | {"side": 2})
        unfinished = (fixture.round for fixture, _ in pairs if not season.outcome(fixture))
        complete = range(1, min(unfinished, default=pairs[-1][0].round + 1))
        tables = [_after_round(season, index, number) for number in complete]
        view.places = [[table.index(entry) + 1 for table in tables] for entry in order] if tables else []
    return view


def _after_round(season: Season, division: int, last: int) -> list[int]:
    """The entries in order, counting only the rounds up to this one."""
    so_far = copy(season)
    so_far.fixtures = [fixture for fixture in season.fixtures if fixture.division == division and fixture.round <= last]
    return [place.entry for place in so_far.table(division)]
