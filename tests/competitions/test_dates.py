"""An error in a league's calendar loses no date, and `status` fails until it is mended."""

from unittest.mock import patch

import pytest

from tests.support.club import GM, PETE, TIM

WEEKLY = {"players": [PETE, TIM], "deadline": "every friday 18:00", "rules": {"sets": 5}}


@pytest.mark.parametrize(
    ("spec", "broken", "column", "done"),
    [
        ({}, "zine.issues.publish", "zine_at", lambda store: store.zines.count()),
        ({"ends": "2021-01-06"}, "competitions.progress.play_out", "ends_at", lambda store: store.matches[1].winner),
        (
            {"entries_close": "2021-01-06"},
            "competitions.league_dates.start",
            "closes_at",
            lambda store: store.matches.count(),
        ),
    ],
)
def test_what_an_error_stopped_is_tried_again(club, spec, broken, column, done):
    club.league(**WEEKLY, **spec)
    club.clock.skip_to(getattr(club.store.leagues[1], column))
    with patch(f"moderator.{broken}", side_effect=KeyError("broken")):
        for _ in range(2):
            club.clock.skip("61m")
            club.cycle.run()
            status, out, _ = club.attempt("status")
            assert (status, "an error stops the calendar of Winter League" in out) == (1, True)
    assert "An error stopped the calendar of Winter League" in club.last(GM).words
    assert not done(club.store)
    club.clock.skip("61m")
    club.cycle.run()
    assert done(club.store)
    assert club.attempt("status")[0] == 0
