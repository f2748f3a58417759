"""The pundit, on fresh matches: are its chances true, does it tell good play from bad, and what does it cost?

python -m benchmarks.pundit [MATCHES]
"""

import sys
import zlib
from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from time import process_time

from pydantic import TypeAdapter

from moderator.pundit.findings import findings
from moderator.rules.dealing import SeededDealer
from moderator.rules.registry import game_named
from moderator.store.reviews import Findings
from moderator_games.fart_tennis import pundit, rollouts

REVIEWED = 40
SAMPLES = 3  # Positions in each match of Fart Tennis.
YEAR = 2500  # Matches.


def played(name, number, house):
    game = game_named(name)
    court = game.new(game.options({}, 2), 2, SeededDealer(f"pundit {number}"), frozenset(house))
    court.play_out()
    return court


def sampled_chances(court):
    """Those that a review would give, for a few positions only."""
    positions = list(pundit.positions(court.state))
    effort = pundit.effort(court.state)
    for state in Random(repr(court.packs)).sample(positions, SAMPLES):
        yield pundit.majority([pundit.set_chance(state, number, effort) for number in range(1, len(state.rallies) + 1)])


def calibrate(name, matches, chances_of):
    tenths = defaultdict(list)
    for number in range(matches):
        court = played(name, number, house=(1, 2))
        for chance in chances_of(court):
            tenths[min(int(10 * chance), 9)].append((chance, court.standing().winner == 1))
    print(f"{name}, {matches} matches by the house: positions, chance given, matches won")
    gaps = []
    for tenth, found in sorted(tenths.items()):
        given, won = (fmean(column) for column in zip(*found, strict=True))
        gaps.append(abs(given - won))
        print(f"  {10 * tenth:2}-{10 * tenth + 10:<3} {len(found):6} {given:6.1%} {won:6.1%}")
    print(f"  the worst tenth is {100 * max(gaps):.1f} points out")


def compare_policies():
    """The house against the NMR policy. Each review starts with empty caches, as in a fresh `tick`."""
    shares, times = {"the house": [], "the NMR policy": []}, []
    for number in range(REVIEWED):
        court = played("fart-tennis", number, house=[seat := number % 2 + 1])
        for cached in filter(lambda one: hasattr(one, "cache_clear"), vars(rollouts).values()):
            cached.cache_clear()
        began = process_time()
        _, judged = court.chances(), court.judgements()
        times.append(process_time() - began)
        for name, own in zip(shares, (seat, 3 - seat), strict=True):
            made = [one for one, stroke in zip(judged, court.strokes, strict=True) if stroke.seat == own]
            shares[name].append(fmean(not one.cost for one in made if not one.forced))
    for name, found in shares.items():
        print(f"accuracy of {name}: {fmean(found):.0%} ± {1.96 * stdev(found) / REVIEWED**0.5:.0%} (95%)")
    print(
        f"a review of five sets takes {fmean(times):.2f} s of CPU, and at most {max(times):.2f} s ({REVIEWED} matches)"
    )


def size(name):
    courts = [played(name, number, house=(1, 2)) for number in range(REVIEWED // 2)]
    kept = [findings(court, [100 + stroke.move.seat for stroke in court.strokes]) for court in courts]
    packed = zlib.compress(b"".join(map(TypeAdapter(Findings).dump_json, kept)))
    print(f"{name}: {YEAR} reviews come to about {len(packed) * YEAR // len(kept) // 1000} kB compressed")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    compare_policies()
    calibrate("fart-tennis", count, sampled_chances)
    calibrate("wimbledon", count, lambda court: court.chances())
    for game in ("fart-tennis", "wimbledon"):
        size(game)
