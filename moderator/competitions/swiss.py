"""Pairing a Swiss league, a round at a time: like points meet, and nobody meets twice."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations

from moderator.competitions.season import Season
from moderator.rules.dealing import Lot
from moderator.store.competitions import Fixture

BYE = 0  # In place of an entry.
NEIGHBOURS = 16  # Pairs this near in the table are tried first, which is much quicker than trying all.
TRIES = 30

# What a pairing costs, the worst first.
_SECOND_BYE, _SERVES_THREE_APART, _A_WIN_APART, _SERVES_TWO_APART = 10**9, 10**7, 10**3, 10**2

Pair = frozenset[int]


def next_round(season: Season) -> list[Fixture]:
    """Empty while a round is in play, and once the last is over or no round without a rematch is left."""
    if not season.rounds_to_pair or not all(map(season.outcome, season.fixtures)):
        return []
    points = {place.entry: place.points for place in season.table(0) if season.entries[place.entry].is_in}
    order = [*points, *[BYE] * (len(points) % 2)]
    number = 1 + max((fixture.round for fixture in season.fixtures), default=0)
    lot, places = Lot(season.league.secret, f"swiss {number}"), {entry: place for place, entry in enumerate(order)}
    byes = Counter(fixture.home for fixture in season.fixtures if not fixture.away)
    met = {frozenset((fixture.home or BYE, fixture.away or BYE)) for fixture in season.fixtures}
    serves = Counter[int]()  # First serves had, less those faced.
    for home, away in (fixture.sides for fixture in season.fixtures):
        serves.update({home: 1, away: -1} if home and away else {})

    def cost(high: int, low: int) -> int:
        if low == BYE:
            return (
                byes[high] * _SECOND_BYE
                + (points[high] - min(points.values())) * _A_WIN_APART * 4
                + places[low]
                - places[high]
            )
        alike = min(abs(serves[high]), abs(serves[low])) if serves[high] * serves[low] > 0 else 0
        apart = (points[high] - points[low]) ** 2 * _A_WIN_APART // season.spec.points_for_win**2
        return apart + (_SERVES_THREE_APART * (alike - 1) if alike > 1 else _SERVES_TWO_APART * alike)

    pairs = _pairs(order, met, cost, season.rounds_to_pair - 1, lot) if len(points) > 1 else []
    fixtures = []
    for slot, pair in enumerate(sorted(pairs, key=lambda pair: (BYE in pair, min(map(places.__getitem__, pair))))):
        home, away = sorted(lot.shuffled(sorted(pair)), key=lambda entry: (entry == BYE, serves[entry]))
        fixtures.append(
            Fixture(league_id=season.league.id, division=0, round=number, slot=slot, home=home, away=away or None)
        )
    return fixtures


def _pairs(order: list[int], met: set[Pair], cost: Callable[[int, int], int], later: int, lot: Lot) -> list[Pair]:
    """The cheapest pairing that leaves room for the later rounds, or else the cheapest."""
    costs = {
        (high, low): cost(high, low) for high, low in combinations(order, 2) if low == BYE or {high, low} not in met
    }
    places = {entry: place for place, entry in enumerate(order)}
    near = {pair: one for pair, one in costs.items() if places[pair[1]] - places[pair[0]] <= NEIGHBOURS or BYE in pair}
    best = _matching(near, order)
    if not best or any(costs[pair] >= _SERVES_THREE_APART for pair in best):
        best = _matching(costs, order)
    choice = best
    # While each has met under half of the field, some pairing is always left.
    rounds = 2 * len(met) // len(order) + 1 + later
    for tries in range(TRIES if best and 2 * rounds > len(order) else 0):
        if _leaves_room({pair for pair in costs if frozenset(pair) not in met} - set(choice), order, later, lot):
            return list(map(frozenset, choice))
        choice = _matching(
            {pair: one + lot.below(_A_WIN_APART * 2 ** (tries // 3)) for pair, one in costs.items()}, order
        )
    return list(map(frozenset, best))


def _leaves_room(free: set[tuple[int, int]], order: list[int], rounds: int, lot: Lot) -> bool:
    for _ in range(rounds):
        if not (pairs := _matching({pair: lot.below(100) for pair in sorted(free)}, order)):
            return False
        free = free - set(pairs)
    return True


def _matching(costs: dict[tuple[int, int], int], order: list[int]) -> list[tuple[int, int]]:
    """The cheapest in which everyone is paired, or none."""
    import networkx  # Slow to import, and most clubs never need it.

    graph = networkx.Graph((*pair, {"weight": cost}) for pair, cost in costs.items())
    found = [pair if pair in costs else pair[::-1] for pair in networkx.min_weight_matching(graph)]
    return found if 2 * len(found) == len(order) else []
