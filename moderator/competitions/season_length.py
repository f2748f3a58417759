"""How many turns a season will take. It ends with its slowest match, so whole seasons are drawn at random."""

import random
from collections.abc import Callable
from math import sqrt

from moderator.competitions import pairings
from moderator.competitions.season import Season
from moderator.store.settings import Rounds

SPREAD = 0.65  # A match's turns vary by about this times the root of their mean. benchmarks/forecast.py checks it.
STYLES = (0.8, 1.05)  # Some clubs play longer rallies than others.
TAIL = 0.03  # Of the seasons drawn, this share is left out at each end.
MOST_WORK = 300_000  # Fewer seasons are drawn of a very large league.


def likely_turns(season: Season, typical: int) -> tuple[int, int]:
    """The fewest and the most that are likely, where a match typically takes so many."""
    sizes = [len([one for one in season.division(level) if one.is_in]) for level in range(len(season.spec.tiers))]
    lot, lengths = random.Random(0), []  # Seeded, so that the same file gets the same forecast.
    tables = [pairings.round_robin(size, season.spec.legs) for size in sizes]
    matches = sum(sizes) * season.swiss_rounds if season.swiss or season.knockout else sum(size**2 for size in sizes)
    work = matches * (max(sizes) if season.spec.matches_at_once else 1)
    for _ in range(min(max(MOST_WORK // max(work, 1), 1), 300)):
        mean = typical * lot.uniform(*STYLES)

        def match(mean: float = mean) -> int:
            return max(1, round(lot.gauss(mean, SPREAD * sqrt(mean))))

        if season.knockout:
            lengths.append(_knockout(sizes[0], match))
        elif season.swiss:
            lengths.append(sum(_slowest(sizes[0] // 2, match) for _ in range(season.swiss_rounds)))
        elif season.spec.rounds == Rounds.IN_TURN:
            lengths.append(max(sum(_slowest(len(ties), match) for ties in rounds) for rounds in tables))
        else:
            lengths.append(max(_round_robin(rounds, season.spec.matches_at_once, match) for rounds in tables))
    lengths.sort()
    cut = int(TAIL * len(lengths))
    return lengths[cut], lengths[-1 - cut]


def _slowest(matches: int, match: Callable[[], int]) -> int:
    return max((match() for _ in range(matches)), default=0)


def _knockout(entrants: int, match: Callable[[], int]) -> int:
    if entrants < 2:
        return 0
    return match() + max(_knockout(entrants // 2, match), _knockout(entrants - entrants // 2, match))


def _round_robin(rounds: list[list[pairings.Pairing]], at_once: int | None, match: Callable[[], int]) -> int:
    """As the season itself does it: at each turn, every fixture starts whose sides have room for it."""
    waiting = [tie for ties in rounds for tie in ties]
    if not at_once:
        return _slowest(len(waiting), match)
    ends: list[list[int]] = [[] for _ in range(1 + max(map(max, waiting), default=0))]
    now = last = 0
    while waiting:
        ends, later = [[end for end in own if end > now] for own in ends], []
        for home, away in waiting:
            if len(ends[home]) < at_once > len(ends[away]):
                ends[home].append(end := now + match())
                ends[away].append(end)
                last = max(last, end)
            else:
                later.append((home, away))
        waiting, now = later, min(min(own) for own in ends if own)
    return last
