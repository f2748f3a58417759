"""The house player against the NMR policy, on deals that it was not tuned on."""

from importlib import import_module
from math import sqrt
from statistics import fmean
from time import perf_counter
from unittest.mock import patch

from moderator.rules.dealing import SeededDealer
from moderator.rules.registry import games

MATCHES = 2000


def measure(game):
    house, times = import_module(f"{type(game).__module__}.house"), []
    choose = house.choose

    def timed(spot):
        began = perf_counter()
        play = choose(spot)
        times.append(1000 * (perf_counter() - began))
        return play

    wins = 0
    with patch.object(house, "choose", timed):
        for number in range(MATCHES):
            seat = number % 2 + 1
            court = game.new(game.options({}, 2), 2, SeededDealer(f"benchmark {number}"), frozenset({seat}))
            court.play_out()
            wins += court.standing().winner == seat
    rate = wins / MATCHES
    margin = 1.96 * sqrt(rate * (1 - rate) / MATCHES)
    print(
        f"{game.title}: wins {rate:.1%} ± {margin:.1%} (95%, {MATCHES} matches); "
        f"a move takes {fmean(times):.2f} ms, and at most {max(times):.1f} ms"
    )


if __name__ == "__main__":
    for one in games().values():
        measure(one)
