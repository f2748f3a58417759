"""An answer that we delay holds every deadline that its mail could have been for."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from moderator.store import Store
from tests.support.club import BJORN, GM, PETE, PUBLISHED, TIM, VENUS

BOTH = "match 1\n4\nmatch 2\n4"


@pytest.fixture(params=[False, True], ids=["reports", "sheets"])
def club(club, request):
    """Pete owes in matches 1 and 2, and Bjorn in match 3. An hour is left."""
    club.configure(bundle=request.param, mass_nmr_brake=False)
    for server, receiver in ((PETE, TIM), (PETE, VENUS), (BJORN, TIM)):
        club.new_match(server, receiver, packs=[PUBLISHED], sets=1, tick=False)
    club.tick()
    club.later("71h")
    return club


def sleep(club):
    club.later("2h")


def lose_smtp(club):
    club.smtp.down = True
    for pause in ("1m", "2h"):
        club.clock.skip(pause)
        club.cycle.run()
    club.smtp.down = False
    club.tick()


def wake_just_in_time(club):
    club.later("55m")
    club.later("1h")


def missed(club):
    return [one.match_id for one in club.store.attendance.where(missed=True)]


@pytest.mark.parametrize("delay", [sleep, lose_smtp, wake_just_in_time])
@pytest.mark.parametrize(
    ("sender", "text", "keyed"),
    [
        (PETE, BOTH, False),
        (PETE, "4", False),
        ("pete@work.example.org", BOTH, True),
        ("pete@work.example.org", "match 1\n4\nmatch 2\n9", True),
        (PETE, "status", False),
    ],
    ids=["no key", "no headings", "another address", "and a bad order", "a question"],
)
def test_the_writers_deadlines_move_and_no_other(club, delay, sender, text, keyed):
    club.post(sender, text, club.last(PETE) if keyed else None)
    delay(club)
    assert missed(club) == [3]


def test_orders_that_are_confirmed_after_the_old_deadline_are_played(club):
    club.post(PETE, BOTH)
    sleep(club)
    club.write(PETE, "confirm", next(letter for letter in club.to(PETE) if "[confirm]" in letter.words))
    assert club.moves(1) == club.moves(2) == ["4"]


def test_an_answer_that_left_at_once_holds_nothing(club):
    club.write(PETE, BOTH)
    sleep(club)
    assert missed(club) == [1, 2, 3]


@pytest.mark.parametrize("sender", [TIM, "stranger@example.org", GM])
def test_nor_does_one_to_someone_who_owes_nothing(club, sender):
    club.post(sender, "status")
    sleep(club)
    assert missed(club) == [1, 2, 3]


@pytest.mark.parametrize("delay", [sleep, lose_smtp])
@pytest.mark.parametrize(
    ("words", "plays"),
    [(f"gm orders 1 for {PETE}: 4", ["4"]), (f"gm for {PETE}: match 1 4", ["4"]), ("gm extend 1 by 1d", [])],
)
def test_a_gms_command_that_awaits_confirm_holds_its_match(club, delay, words, plays):
    club.post(GM, words)
    delay(club)
    assert (1 in missed(club), 3 in missed(club)) == (False, True)
    club.write(GM, "confirm", next(letter for letter in club.to(GM) if "[confirm]" in letter.words))
    assert club.moves(1) == plays


def test_a_gms_command_that_is_refused_could_have_been_for_any_match(club):
    club.post(GM, f"gm ordres 1 for {PETE}: 4")
    sleep(club)
    assert missed(club) == []


def test_a_request_to_confirm_does_not_lapse_in_the_outbox(club):
    club.smtp.down = True
    club.post(GM, f"gm orders 1 for {PETE}: 4")
    for pause in ("1m", "4d", "71h"):
        club.clock.skip(pause)
        club.cycle.run()
    club.smtp.down = False
    club.tick()
    club.later("1d")
    club.write(GM, "confirm", next(letter for letter in club.to(GM) if "[confirm]" in letter.words))
    assert club.moves(1) == ["4"]


def test_a_delayed_question_about_a_change_of_order_holds_the_turn(new_club):
    club = new_club()
    club.published("--deadline", "every friday 18:00")
    club.reply(PETE, "2")
    club.later("4d")
    club.post(PETE, "5")
    club.later("1d")
    club.write(PETE, "confirm", next(letter for letter in club.to(PETE) if "[confirm]" in letter.words))
    club.deadline()
    assert club.moves() == ["5"]


def test_a_slow_answer_costs_nobody_their_reminder(new_club):
    club = new_club()
    club.published()
    club.post(PETE, "help")
    club.later("49h")
    assert any(letter.subject.startswith("Reminder") for letter in club.to(PETE))


def test_a_question_that_format_2_had_not_sent_still_holds_its_turn(tmp_path):
    with closing(sqlite3.connect(tmp_path / "moderator.db")) as saved:
        saved.executescript((Path(__file__).parents[1] / "saved" / "format-2.sql").read_text())
        letter, match, turn = saved.execute(
            "SELECT letters.id, match_id, turn FROM letters JOIN matches ON match_id = matches.id"
            " WHERE status = 'playing' AND letters.deadline = matches.deadline"
        ).fetchone()
        saved.executescript(f"UPDATE letters SET holds = 'query', state = 'waiting' WHERE id = {letter}")
    with closing(Store(tmp_path)) as store:
        assert [(one.id, one.held_turns) for one in store.unsent_answers(match)] == [(letter, {match: turn})]
