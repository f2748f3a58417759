"""A few seasons. `make soak` plays a thousand."""

import pytest

from tests.simulation.faults import Saboteur
from tests.simulation.season import Season
from tests.simulation.terms import WEEKLY
from tests.simulation.world import DAY, MINUTE

SMALL = {"game": "one set", "format": "one match", "deadline": "1d", "stormy": DAY}


def play_until(wanted, *faults, **terms):
    """A season may be cancelled on its first day, so this plays on until one has had what is wanted."""
    seasons = (Season(seed, *faults, **SMALL | terms).play() for seed in range(1, 20))
    return next(season for season in seasons if all(season.world.counts[one] for one in wanted))


@pytest.mark.parametrize("game", ["three sets", "doubles"])
def test_a_season_keeps_every_promise(game):
    assert play_until(["hands checked", "strokes checked", "results traced"], game=game)


def test_a_club_outlives_its_machine():
    assert play_until(["machines lost"], [Saboteur.machine_lost])


def test_a_seed_decides_everything_and_twins_change_nothing():
    watched = play_until(["twins compared"], scrutiny=0.3)
    assert watched.world.log == Season(watched.seed, scrutiny=0, **SMALL).play().world.log


@pytest.mark.parametrize("seed", [1, 2])
def test_a_laptop_that_is_open_for_ten_minutes_a_day_runs_a_weekly_league(seed):
    season = Season(seed, (), 0, game="one set", format="league of three", deadline=WEEKLY, sheets=True, ends=None)
    world = season.world

    def open_the_lid():
        season.machine.awake = True
        world.after(10 * MINUTE, shut_the_lid)

    def shut_the_lid():
        season.machine.awake = False
        world.counts["days"] += 1
        world.after(DAY - 10 * MINUTE, open_the_lid)

    world.after(10 * MINUTE, shut_the_lid)
    season.play()
    assert world.counts["days"] > 21
    assert world.counts["results traced"]
