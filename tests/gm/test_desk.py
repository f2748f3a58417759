import pytest

from tests.support.club import GM, PETE, TIM, VENUS


def test_extend(club):
    club.published()
    assert "Sat 9 Jan 12:00" in club.gm("extend 1 by 2d")
    assert all("GM has moved the deadline" in club.last(name).words for name in (PETE, TIM))
    club.gm("extend 1 to 2021-02-01 18:00")
    assert club.attempt("gm", "extend 1 to 2021-01-05")[0] == 2
    club.later("20d")
    assert club.moves() == []


def test_pause_and_resume(club):
    club.published()
    club.gm("pause 1")
    club.reply(PETE, "4")
    club.later("9d")
    assert (club.show()["status"], club.moves()) == ("paused", [])
    club.gm("resume 1")
    assert club.moves() == ["4"]


def test_run_names_its_turn_and_blames_nobody(club):
    club.published()
    club.gm("run 1 turn 1")
    assert "waiting for turn 2" in club.attempt("gm", "run 1 turn 1")[2]
    assert (club.moves(), club.store.attendance.count(missed=True)) == (["nmr"], 0)


def test_orders_for_a_player_who_phoned_show_no_hand(club):
    club.published("--deadline", "every friday 18:00")
    status, _, err = club.attempt("gm", f"orders 1 for {PETE}: set 1: 9")
    assert status == 2
    shown = err + club.gm(f"orders 1 for {PETE}: set 1: 5 4") + club.cli("log") + club.cli("status")
    shown += club.cli("match", "show", 1) + club.last(TIM).text
    assert "K Q" not in shown
    assert "5 4" not in shown
    assert f"entered orders for {PETE}" in club.last(TIM).words
    club.deadline()
    assert club.moves() == ["5 4"]


def test_replace(club):
    club.published()
    club.register(VENUS)
    old = club.last(PETE)
    club.reply(PETE, "wait\nset 1: 5")
    club.later("2d")
    club.gm(f"replace {PETE} with {VENUS} in 1")
    assert "Reply by Sat 9 Jan" in club.last(VENUS).words
    assert "NUTSHELL" in club.last(VENUS).text
    assert "K Q" not in club.write(PETE, "set 1: 2\nstatus", old)[0].text
    club.reply(VENUS, "4")
    assert (club.moves(), club.show()["players"]) == (["4"], [VENUS, TIM])


def test_a_rollback_keeps_the_pack_and_changes_the_keys(club):
    club.published()
    first = club.last(PETE)
    club.reply(PETE, "2 Q")
    club.deadline()
    club.gm("rollback 1 to turn 1")
    assert (club.moves(), club.show()["turn"], club.store.attendance.count()) == ([], 1, 0)
    assert "its key has been replaced" in club.write(PETE, "4", first)[0].words
    assert "with [10 3 3] new" in club.reply(PETE, "5 Q").words
    club.gm(f"award 1 to {TIM}")
    assert "cards are known" in club.attempt("gm", "rollback 1 to turn 1")[2]


def test_resend_announce_and_address(club):
    club.published()
    club.gm(f"resend 1 to {PETE}")
    assert club.last(PETE).subject == club.to(PETE)[0].subject
    club.gm("announce: The bar is open")
    assert "The bar is open" in club.last(TIM).words
    club.cli("gm", "resend 1")
    club.gm(f"address {PETE} is right@example.org")
    assert "The bar is open" in club.last(PETE).words
    club.reply("right@example.org", "4", 1)
    assert club.moves() == ["4"]


def test_erasing_leaves_no_trace_in_the_database_or_on_the_site(club):
    club.league(players=[PETE, TIM, VENUS], rounds="in turn")
    club.reply(TIM, "press: My secret recipe")
    club.write(VENUS, f"challenge {TIM}")
    club.gm(f"orders 1 for {TIM}: set 1: min")
    club.play_on(until=lambda: club.store.zines.count())
    club.cli("publish", club.folder / "site")
    club.gm(f"erase {TIM}")
    club.cli("publish", club.folder / "site")
    club.store.scrub()
    for path in [*(club.folder / "data").glob("moderator.db*"), *(club.folder / "site").iterdir()]:
        assert not any(trace in path.read_bytes().lower() for trace in (b"clenchedbum", b"tim@", b"recipe")), path
    club.play_on()
    assert club.cli("league", "show", "Winter League", "--json")["table"][-1]["player"] == "Former player 2"


def test_the_desk_by_mail_runs_only_after_the_gms_confirm(club):
    club.published()
    assert "Only the GM" in club.write(TIM, f"gm award 1 to {TIM}")[0].words
    assert "write it as: gm extend" in club.write(GM, "gm extend")[0].words
    (request,) = club.write(GM, "gm pause 1\ngm pause 99\ngm status")
    assert all(text in request.words for text in ("All is well", "Play is paused in match 1", "there is no match 99"))
    club.write(TIM, "confirm", request)
    assert club.show()["status"] == "playing"
    club.reply(GM, "confirm")
    assert club.show()["status"] == "paused"
    assert club.cli("log", "--json")[-1] | {"at": ""} == {"at": "", "by": GM, "action": "pause 1"}


def test_status_shows_who_is_late_and_the_gm_is_otherwise_left_in_peace(club):
    club.published()
    club.deadline()
    out = club.cli("status")
    assert f"waiting for {TIM}" in out
    assert f"{PETE}, match 1: NMRs in a row: 1" in out
    assert not club.to(GM)
    club.clock.skip("2h")
    assert club.attempt("status")[0] == 1


@pytest.mark.parametrize(
    "words", ["dance", "pause 7", "pause Nowhere", "resume 1", "extend 1 by soon", f"award 1 to {VENUS}", "next X"]
)
def test_a_bad_command_changes_nothing(club, words):
    club.published()
    assert club.attempt("gm", words)[0] == 2
    assert (club.tick(), len(club.cli("log", "--json"))) == ([], 1)
