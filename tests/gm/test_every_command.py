import random

import pytest

from moderator.competitions.season import Season
from moderator.gm.table import COMMANDS
from tests.support.club import BJORN, PETE, TIM, VENUS
from tests.support.gm_actions import METHODS, GmActions, Nothing, command_of


@pytest.fixture
def busy(club):
    """Something of everything for a command to be about."""
    club.configure(entry="approved", mass_nmr_brake=False)
    club.register(VENUS, BJORN, "Martina Guff", "Boris Backfire")
    club.write("new@example.org", "join Gusty")
    club.reply("new@example.org", "confirm")
    club.league(name="Done", players=[PETE, TIM], results=[f"{PETE} 1-0 {TIM}"])
    club.league(name="Soon", players=[PETE, TIM], entries_close="2021-03-01")
    club.league(players=[PETE, TIM, VENUS], rules={"sets": 5})
    report = club.last(PETE, 2)
    club.deadline()
    club.write(PETE, "all sets: min", report)
    club.gm("pause 1")
    return club


def test_the_simulated_gm_has_every_command_and_the_desk_takes_each(busy):
    gm, taken = GmActions(busy, random.Random(1)), {}
    for method in METHODS * 12:
        try:
            words = getattr(gm, method)()
        except Nothing:
            continue
        if method not in taken and not busy.attempt("gm", words, "--dry-run")[0]:
            taken[method] = command_of(busy, words)
    assert [command.help for command in COMMANDS if command not in taken.values()] == []


def check_seasons(store):
    for season in (Season(store, league) for league in store.leagues.where()):
        unsettled = [one for one in season.fixtures if not season.outcome(one)]
        live = {match for match, result in season.results.items() if result.status != "finished"}
        assert live == {one.match_id for one in unsettled} - {None}
        assert season.league.status in ("entering", "paused") or bool(live) == (season.league.status == "playing")
        for fixture in (one for one in unsettled if one.match_id):
            entered = [player for side in fixture.sides for player in season.entries[side].players]
            assert sorted(seat.player_id for seat in store.seats.where(match_id=fixture.match_id)) == sorted(entered)
        rows = [row for division in season.overview()["divisions"] for row in division["table"]]
        assert sum(row["sets_for"] - row["sets_against"] for row in rows) == 0


def test_any_run_of_commands_leaves_every_season_sound(busy):
    gm = GmActions(busy, random.Random(2))
    for step in range(24):
        gm.at_the_console(gm.choose())
        check_seasons(busy.store)
        if step == 12:
            busy.later("2d")
