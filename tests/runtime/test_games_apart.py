"""A broken match, or an odd or missing game, holds up nothing else."""

from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.plugins import HIGH_CARD, installed

FIVE = (PETE, TIM, VENUS, BJORN, "Martina Guffilova")


def test_an_unreadable_snapshot_stops_no_reminder(club):
    club.published()
    club.published()
    with club.store.transaction():
        club.store.matches.change({"snapshot": '[1,{"state": {"hands": ["K Q"]}}]'}, id=1)
    club.clock.skip("60h")
    assert club.cycle.run() == []
    assert [club.show(match)["status"] for match in (1, 2)] == ["paused", "playing"]
    assert any("Reminder" in one.subject for one in club.to(PETE))
    assert "[gm resume 1]" in club.last(GM).words
    assert "K Q" not in club.last(GM).words
    assert club.attempt("gm", "resume 1")[0] == 1


def test_the_results_of_an_uninstalled_game_are_still_listed(club):
    with installed(HIGH_CARD):
        club.league(game="high-card", rules={}, players=[PETE, TIM])
        club.play_on()
    club.configure()
    assert club.cli("match", "list", "--json")[0]["status"] == "finished"
    assert "won by" in club.cli("match", "show", 1) + club.cli("league", "show", "Winter League")
    club.cli("publish", club.folder / "site")
    assert PETE in (club.folder / "site" / "match-1.html").read_text()


def test_a_game_for_five(club, auction):
    club.cli("preview", "--out", club.folder / "preview")
    club.new_match(*FIVE, game="auction")
    for name in FIVE[:2]:
        club.reply(name, "resign")
        club.reply(name, "confirm")
    assert club.show()["players"].count("The House") == 2
    club.play_on()
    club.reply(PETE, "practice")
    club.reply(PETE, "practice auction")
    assert [
        match["players"].count("The House")
        for match in club.cli("match", "list", "--json")
        if match["game"] == "auction"
    ] == [2, 4]


def test_a_new_match_that_waits_for_its_hour_knows_who_owes(club):
    club.published("--deadline", "every friday 18:00")
    assert [name for _, name, _ in club.owed()] == ["Pete Stinkass"]
