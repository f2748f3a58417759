"""A season's fixtures: the draw at its start, and those that a latecomer or a second leg adds."""

from itertools import count

from moderator.competitions import pairings
from moderator.competitions.season import Season
from moderator.rules.dealing import Lot
from moderator.store.competitions import Entry, Fixture
from moderator.store.settings import Draw


def opening(season: Season) -> list[Fixture]:
    tiers = [[entry.id for entry in season.division(division)] for division in range(len(season.spec.tiers))]
    if season.knockout:
        return _bracket(season, tiers[0])
    return [
        Fixture(
            league_id=season.league.id,
            division=division,
            round=number,
            slot=slot,
            home=entries[home],
            away=entries[away],
        )
        for division, entries in enumerate(tiers)
        for number, ties in enumerate(pairings.round_robin(len(entries), season.spec.legs), 1)
        for slot, (home, away) in enumerate(ties)
    ]


def _bracket(season: Season, entries: list[int]) -> list[Fixture]:
    seeds = Lot(season.league.secret, "draw").shuffled(entries) if season.spec.draw == Draw.DRAWN else entries
    first = pairings.first_round(len(entries))
    ties = [
        Fixture(league_id=season.league.id, division=0, round=number, slot=slot)
        for number in range(1, len(first).bit_length() + 1)
        for slot in range(len(first) >> (number - 1))
    ]
    for tie, (home, away) in zip(ties, first, strict=False):
        tie.home, tie.away = seeds[home], None if away is None else seeds[away]
    return ties


def for_latecomer(season: Season, entry: Entry) -> list[Fixture]:
    """Each goes in the first round, from the present one on, in which both sides are free."""
    standing = [fixture for fixture in season.fixtures if fixture.division == entry.division]
    last = max((fixture.round for fixture in standing), default=0)
    present = min((fixture.round for fixture in standing if not season.outcome(fixture)), default=last + 1)
    busy = {(fixture.round, side) for fixture in standing for side in (fixture.home, fixture.away)}
    rivals = [other.id for other in season.division(entry.division) if other.id != entry.id]
    added: list[Fixture] = []
    for leg in range(season.spec.legs):
        for place, rival in enumerate(rivals):
            number = next(free for free in count(present) if busy.isdisjoint({(free, rival), (free, entry.id)}))
            busy |= {(number, rival), (number, entry.id)}
            home, away = (rival, entry.id) if (place + leg) % 2 else (entry.id, rival)
            slot = sum(fixture.round == number for fixture in standing)
            added.append(
                Fixture(
                    league_id=entry.league_id, division=entry.division, round=number, slot=slot, home=home, away=away
                )
            )
    return added


def second_leg(season: Season) -> list[Fixture]:
    last = {fixture.division: fixture.round for fixture in season.fixtures}
    return [
        Fixture(
            league_id=first.league_id,
            division=first.division,
            round=first.round + last[first.division],
            slot=first.slot,
            home=first.away,
            away=first.home,
        )
        for first in season.fixtures
    ]
