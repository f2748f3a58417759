from datetime import timedelta
from email.utils import format_datetime

import pytest

from moderator.schedule import read_period
from tests.support.club import GM, PETE, TIM, UMPIRE

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


class Machine:
    """The ways in which the moderator's clock, its counter and the mail server's clock can part."""

    def __init__(self, club):
        self.club, self.wrong_by, self.uncounted = club, timedelta(), 0.0
        counter = club.clock.elapsed
        club.clock.elapsed = lambda: counter() - self.uncounted
        club.deliver = lambda data, folder="INBOX": club.mailbox.deliver(data, self.true_time(), folder)

    def true_time(self):
        return self.club.clock.now() - self.wrong_by

    def set_wrong(self, by):
        self.club.clock.error = self.wrong_by = by

    def sleep(self, period):
        self.club.clock.skip(period)
        self.uncounted += read_period(period).total_seconds()

    def switch_off(self, period):
        self.club.clock.skip(period)
        self.uncounted += self.club.clock.elapsed()

    def time_left(self):
        return self.club.store.matches[1].deadline - self.true_time()


@pytest.fixture
def machine(club):
    return Machine(club)


def test_sleeping_over_the_deadline_each_night_is_downtime(club, machine):
    club.published("--deadline", "every day 06:00")
    club.later("11h")
    for night in (1, 2, 3):
        machine.sleep("8h")
        club.tick()
        club.later("16h")
        assert len(club.moves()) == night
    assert not [letter for letter in club.letters if "clock" in letter.words]
    assert club.cli("status", "--json")["ok"]


def test_after_downtime_lateness_is_still_by_arrival(club, machine):
    club.published()
    club.later("1h")
    machine.switch_off("4d")
    club.post(PETE, "5", club.last(PETE))
    machine.switch_off("1d")
    club.tick()
    assert club.moves() == ["nmr"]
    assert club.cli("status", "--json")["ok"]


def test_players_keep_their_time_when_the_clock_jumps_to_just_short_of_a_deadline(club, machine):
    club.published()
    machine.set_wrong(3 * DAY - timedelta(seconds=20))
    club.tick()
    assert "Check the date" in club.last(GM).words
    club.later("71h")
    assert club.moves() == []
    status, out, _ = club.attempt("status")
    assert (status, "past the deadline" in out) == (1, False)
    club.later("2h")
    assert club.moves() == ["nmr"]


def test_players_keep_their_time_when_a_clock_that_was_slow_is_put_right(club):
    club.published()
    club.clock.error = 3 * DAY - timedelta(seconds=20)  # The server agrees with it.
    club.tick()
    club.later("71h")
    assert club.moves() == []
    assert "Our clock jumped" in club.to(TIM)[-1].words


@pytest.mark.parametrize("counter_too", [False, True])
@pytest.mark.parametrize("ahead", [40 * DAY, 365 * DAY])
def test_one_tick_far_ahead_costs_nothing(club, machine, ahead, counter_too):
    club.league(players=[PETE, TIM], ends="2021-02-01")
    club.configure(keep_mail="30d")
    mails, slip = len(club.cli("mail", "list", "--json")), ahead.total_seconds() * counter_too
    machine.set_wrong(ahead)
    machine.uncounted -= slip
    club.cli("tick")
    machine.set_wrong(timedelta())
    machine.uncounted += slip
    club.cli("tick")
    assert (club.moves(), round(machine.time_left() / HOUR)) == ([], 72)
    assert len(club.cli("mail", "list", "--json")) >= mails
    assert club.cli("status", "--json")["ok"]


@pytest.mark.parametrize("wrong_by", [365 * DAY, 2 * DAY, -2 * DAY, -30 * DAY])
def test_a_turn_that_opened_under_a_wrong_clock_gets_a_right_deadline(club, machine, wrong_by):
    club.published()
    machine.set_wrong(wrong_by)
    club.tick()
    club.reply(PETE, "4")
    assert club.attempt("status")[0] == 1
    machine.set_wrong(timedelta())
    club.tick()
    assert (club.moves(), round(machine.time_left() / HOUR)) == (["4"], 72)
    assert "Our clock jumped" in club.last(TIM).words
    assert club.cli("status", "--json")["ok"]


def test_without_a_second_opinion_the_deadline_waits_and_the_gm_knows(club, machine):
    club.published()
    club.later("1h")
    club.smtp.at_data = lambda recipient, _: "451 4.3.0 Try later" if recipient == UMPIRE else None
    machine.switch_off("4d")
    club.tick()
    club.later("20m")
    assert club.moves() == []
    assert "until the mail server confirms it" in club.last(GM).words
    club.write("spammer@example.org", "Buy beans")
    assert club.moves() == ["nmr"]


def test_mail_that_comes_once_true_time_has_caught_up_does_not_confirm_a_jump(club, machine):
    club.published()
    machine.set_wrong(13 * HOUR)
    club.tick()
    club.later("60h")
    club.write("spammer@example.org", "Buy beans")
    assert club.moves() == []


def test_a_test_mail_that_is_read_hours_later_still_confirms_the_clock(club, machine):
    club.published()
    club.later("1h")
    machine.switch_off("4d")
    club.smtp.after_data = "drop"
    club.cycle.run()
    club.smtp.after_data = None
    club.later("3h")
    assert club.moves() == ["nmr"]


def test_a_jump_does_not_use_up_the_time_that_a_mail_has_to_be_read(club, machine):
    club.published()
    order = club.compose(PETE, "5", club.last(PETE))
    club.mailbox.withheld[order] = "body"
    club.deliver(order)
    club.later("73h")
    for wrong_by in (9 * DAY, -9 * DAY, timedelta()):
        machine.set_wrong(wrong_by)
        club.tick()
    club.later("1d")
    club.mailbox.withheld.clear()
    club.tick()
    assert club.moves() == ["5"]
    assert not any("Play goes on" in letter.words for letter in club.to(GM))


@pytest.mark.parametrize("paused", [False, True])
def test_a_match_that_the_gm_started_under_a_wrong_clock_is_put_right(club, machine, paused):
    club.configure(bundle=True)
    machine.set_wrong(365 * DAY)
    club.published(tick=False)
    if paused:
        club.cli("gm", "pause 1")
    machine.set_wrong(timedelta())
    club.tick()
    assert round(machine.time_left() / HOUR) == 72
    assert club.to(PETE)


def test_a_clock_that_has_gone_back_is_not_confirmed_by_catching_up_with_the_last_mail(club, machine):
    club.published()
    machine.set_wrong(-3 * HOUR)
    club.tick()
    club.later("4h")
    assert "the clock has gone back" in club.attempt("status")[1]


def test_a_slow_clock_that_is_put_right_after_a_sleep_costs_no_turn(club, machine):
    club.published()
    machine.set_wrong(-30 * DAY)
    club.tick()
    machine.sleep("8h")
    club.reply(PETE, "4")
    club.later("1h")
    machine.set_wrong(timedelta())
    club.tick()
    assert (club.moves(), round(machine.time_left() / HOUR)) == (["4"], 72)


@pytest.mark.parametrize("server_too", [False, True])
@pytest.mark.parametrize("back", [2 * HOUR, 30 * DAY, timedelta(minutes=3)])
def test_a_change_of_order_stands_although_the_clock_has_gone_back(club, machine, back, server_too):
    club.published("--deadline", "every friday 18:00")
    report = club.last(PETE)
    club.write(PETE, "2", report)
    machine.set_wrong(-back)
    machine.wrong_by *= not server_too
    club.clock.skip("1m")
    club.write(PETE, "5", report)
    machine.set_wrong(timedelta())
    club.gm("run 1 turn 1")
    assert club.moves() == ["5"]


def test_an_order_that_was_held_up_in_the_post_is_still_known_while_the_clock_is_behind(club, machine):
    club.published("--deadline", "every friday 18:00")
    report = club.last(PETE)
    club.clock.skip("1m")
    held_up = club.compose(PETE, "2", report, Date=format_datetime(machine.true_time()))
    machine.set_wrong(-2 * HOUR)
    club.later("10m")
    club.write(PETE, "5", report, Date=format_datetime(machine.true_time()))
    club.clock.skip("10m")
    club.deliver(held_up)
    club.tick()
    club.gm("run 1 turn 1")
    assert club.moves() == ["5"]


def test_an_nmr_that_ran_by_a_clock_that_proves_to_have_been_ahead_is_struck(club):
    club.published()
    club.clock.error = 4 * DAY  # The server agrees with it, and it has no other witness.
    with club.store.transaction():
        club.store.set_fact("clock_at", None)
    club.tick()
    assert club.store.attendance.count(missed=True) == 1
    club.clock.error = timedelta()
    club.tick()
    assert club.store.attendance.count(missed=True) == 0
    assert any("our clock was ahead" in letter.words for letter in club.to(PETE))


@pytest.mark.parametrize("bundle", [False, True])
def test_mail_that_is_stuck_does_not_look_new_when_the_clock_is_put_back(club, machine, bundle):
    club.configure(bundle=bundle, smtp={"per_day": 2})
    club.published()
    machine.set_wrong(9 * DAY)
    club.tick()
    club.reply(PETE, "4")
    club.later("5h")
    machine.set_wrong(timedelta())
    club.tick()
    assert club.attempt("status")[0] == 1


@pytest.mark.parametrize("back", [31 * DAY, 400 * DAY])
def test_mail_sent_while_the_clock_was_behind_is_kept_for_its_bounce(club, machine, back):
    club.published()
    machine.set_wrong(-back)
    club.write(PETE, "status")
    answer = club.last(PETE)
    machine.set_wrong(timedelta())
    club.later("2d")
    assert club.store.outbox.count(message_id=answer.id) == 1
    club.later("40d")
    assert club.store.outbox.count(message_id=answer.id) == 0
