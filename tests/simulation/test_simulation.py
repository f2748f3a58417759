"""A few seasons. `make soak` plays a thousand."""

import pytest

from tests.simulation.faults import Saboteur
from tests.simulation.season import Season

SMALL = {"game": "one set", "format": "one match", "deadline": "1d"}


@pytest.mark.parametrize("game", ["three sets", "doubles"])
def test_a_season_keeps_every_promise(game):
    counts = Season(1, game=game, format="one match").play().world.counts
    assert counts["hands checked"] and counts["strokes checked"] and counts["results traced"]


def test_a_club_outlives_its_machine():
    counts = Season(1, [Saboteur.machine_lost], **SMALL).play().world.counts
    assert counts["machines lost"]


def test_a_seed_decides_everything_and_twins_change_nothing():
    watched, unwatched = (Season(4, scrutiny=scrutiny, **SMALL).play().world for scrutiny in (0.5, 0))
    assert watched.counts["twins compared"]
    assert watched.log == unwatched.log
