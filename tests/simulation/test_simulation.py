"""A few seasons. `make soak` plays a thousand."""

import pytest

from tests.simulation.faults import Saboteur
from tests.simulation.promises import Violation
from tests.simulation.season import Season

SMALL = {"game": "one set", "format": "one match"}


@pytest.mark.parametrize("seed, game", [(1, "three sets"), (3, "doubles")])
def test_a_season_keeps_every_promise(seed, game):
    counts = Season(seed, game=game, format="one match").play().world.counts
    assert counts["hands checked"] and counts["strokes checked"] and counts["sentences traced"]


def test_a_club_outlives_its_machine():
    counts = Season(1, [Saboteur.machine_lost], **SMALL).play().world.counts
    assert counts["machines lost"]


def test_a_seed_decides_everything():
    assert Season(4, **SMALL).play().world.log == Season(4, **SMALL).play().world.log


# What is patched, with what, the fault that then bites, and the promise that it breaks.
PUT_BACK = {
    "a refusal of our account is taken for a dead address": (
        ("moderator.outbound.delivery._judge", lambda *_: True),
        Saboteur.every_recipient_refused,
        "no NMR is our fault|status fails",
    ),
    "a mail that FETCH leaves out holds no deadline": (
        ("moderator.inbound.unread.held_back", lambda moment, _: moment),
        Saboteur.mail_withheld,
        "no NMR is our fault",
    ),
    "the clock is always believed": (
        ("moderator.matches.clock_check.compare_with_counter", lambda *_: None),
        Saboteur.one_tick_a_year_ahead,
        "no NMR is our fault",
    ),
    "status overlooks the outbox": (
        ("moderator.gm.health._sending", lambda _: []),
        Saboteur.small_quota,
        "status fails whenever something is stuck",
    ),
}


@pytest.mark.parametrize("old_fault", PUT_BACK)
def test_it_catches_an_old_fault_that_is_put_back(monkeypatch, old_fault):
    patch, fault, promise = PUT_BACK[old_fault]
    monkeypatch.setattr(*patch)
    with pytest.raises(Violation, match=promise):
        for seed in range(1, 30):
            Season(seed, [fault], scrutiny=0, **SMALL).play()
