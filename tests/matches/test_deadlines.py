from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from moderator.schedule import read_when
from tests.support.club import BJORN, GM, PETE, PUBLISHED, TIM, VENUS

LONDON = ZoneInfo("Europe/London")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("when", "start", "deadline"),
    [
        ("90s", "2021-01-04 12:00", "2021-01-04 12:01:30"),
        ("1 day 12 hours", "2021-01-04 12:00", "2021-01-06 00:00"),
        ("3d", "2021-03-26 18:00", "2021-03-29 17:00"),
        ("36 hours", "2021-03-27 12:00", "2021-03-29 00:00"),
        ("every friday 18:00", "2021-03-26 18:00", "2021-04-02 17:00"),
        ("Fridays at 6pm", "2021-10-29 17:00", "2021-11-05 18:00"),
        ("weekdays 21:00", "2021-01-08 21:00", "2021-01-11 21:00"),
        ("every mon and thurs 7.30", "2021-01-04 08:00", "2021-01-07 07:30"),
        ("every day 01:30", "2021-03-27 12:00", "2021-03-28 01:30"),
        ("every day 01:30", "2021-10-30 12:00", "2021-10-31 00:30"),
        ("every day 01:30", "2021-10-31 00:30", "2021-11-01 01:30"),
    ],
)
def test_when(when, start, deadline):
    assert read_when(when).after(utc(start), LONDON) == utc(deadline)


@pytest.mark.parametrize(
    "when", ["", "3", "0d", "-3d", "3 months", "friday", "18:00", "every fryday 18:00", "daily 25:00"]
)
def test_a_bad_when_is_refused(when):
    with pytest.raises(ValueError, match=r"is n|is out|names no"):
        read_when(when)


def test_a_calendar_gives_fair_notice():
    friday = read_when("every friday 18:00")
    assert friday.fair_after(utc("2021-01-07 17:00"), LONDON) == utc("2021-01-08 18:00")
    assert friday.fair_after(utc("2021-01-08 17:00"), LONDON) == utc("2021-01-15 18:00")


def test_a_calendar_waits_for_its_hour_unless_told_otherwise(club):
    club.published("--deadline", "every friday 18:00")
    club.published("--deadline", "every friday 18:00", "--early")
    for match in (1, 2):
        club.reply(PETE, "4", match)
    club.clock.skip_to(utc("2021-01-08 17:59"))
    club.tick()
    assert (club.moves(1), club.moves(2)) == ([], ["4"])
    club.later("2m")
    assert club.moves(1) == ["4"]
    assert club.show(1)["deadline"] == "2021-01-15T18:00:00+00:00"


def test_one_reminder_goes_to_whoever_still_owes(club):
    club.published()
    assert club.later("47h") == []
    (reminder,) = club.later("2h")
    assert (reminder.to, reminder.subject[:22]) == ("pete@example.org", "Reminder: your turn by")
    assert club.later("20h") == []
    club.write(PETE, "4", reminder)
    assert club.moves() == ["4"]


def test_one_reminder_covers_all_of_a_players_matches(club):
    club.published()
    club.later("3h")
    club.new_match(PETE, VENUS, packs=[PUBLISHED], sets=1)
    (reminder,) = club.later("46h")
    assert "your turn in 2 matches" in reminder.subject
    assert club.later("10h") == []
    subject, body = reminder.links[1]
    assert club.write(PETE, body, subject=subject)[0].match == 2


def test_an_nmr_is_marked_and_counted_once_a_turn(club):
    club.new_match(packs=[PUBLISHED] * 5)
    club.reply(TIM, "set 2: 5")
    club.deadline()
    assert club.moves()[:5] == ["nmr", "5", "nmr", "nmr", "nmr"]
    assert club.last(TIM).text.count("NMR!") == 4
    assert [(p["name"], p["nmrs"]) for p in club.cli("player", "ratings", "--json")["players"]] == [(PETE, 1), (TIM, 0)]


def test_grace_takes_missing_orders_but_not_changes(club):
    club.new_match(packs=[PUBLISHED] * 3, sets=3, flags=["--grace", "6h"])
    club.reply(PETE, "set 1: 2\nset 3: 2")
    assert club.deadline() == []
    club.later("1h")
    assert "only missing orders" in club.reply(PETE, "set 1: 5").words
    assert "only missing orders" in club.reply(PETE, "clear").words
    club.reply(TIM, "set 2: 4")
    assert club.moves() == ["2", "4", "2"]
    club.deadline()
    club.later("5h")
    assert club.show()["turn"] == 2
    club.later("61m")
    assert club.moves()[3:] == ["nmr"] * 3


def test_lateness_is_by_arrival_not_by_the_date_header_or_by_when_we_look(club):
    club.published()
    club.published()
    club.clock.skip("71h")
    club.post(PETE, "5", club.last(PETE, 1), Date="Fri, 1 Jan 2038 00:00:00 +0000")
    club.clock.skip("2h")
    club.post(PETE, "5", club.last(PETE, 2), Date="Mon, 4 Jan 2021 12:30:00 +0000")
    club.later("10h")
    assert (club.moves(1), club.moves(2)) == (["5"], ["nmr"])
    assert "already been played" in club.last(PETE, 2).words


def test_a_deadline_waits_for_a_successful_read(club, relay):
    line = relay(club, "imap")
    club.published()
    line.mode = "down"
    line.cut()
    club.post(PETE, "5", club.last(PETE))
    club.clock.skip("4d")
    status, _, err = club.attempt("tick")
    assert (status, club.moves()) == (1, [])
    assert "imap server 127.0.0.1" in err
    assert "no deadline is enforced" in club.last(GM).words
    line.mode = "pass"
    club.tick()
    assert club.moves() == ["5"]


def test_a_read_that_began_before_the_deadline_does_not_count(club, monkeypatch):
    club.published()
    club.clock.skip("71h")
    read = club.cycle.inbox.read

    def slow_read(began):
        finished = read(began)
        club.post(PETE, "5", club.last(PETE))
        club.clock.skip("2h")
        return finished

    with monkeypatch.context() as patched:
        patched.setattr(club.cycle.inbox, "read", slow_read)
        club.tick()
    assert club.moves() == []
    club.tick()
    assert club.moves() == ["5"]


def test_a_report_that_has_not_gone_out_moves_the_deadline(club):
    club.smtp.refuse["pete@example.org"] = "451 4.3.0 Try later"
    club.published()
    club.later("73h")
    assert club.moves() == []
    assert "held up at our end" in club.last(TIM).words
    club.smtp.refuse.clear()
    club.later("1h")
    assert club.last(PETE).subject.startswith("New deadline: your turn by Sun 10 Jan 13:00")
    club.later("70h")
    assert club.moves() == []
    club.later("2h")
    assert club.moves() == ["nmr"]


@pytest.mark.parametrize(("delay", "moved"), [("35h", False), ("37h", True)])
def test_a_report_that_left_late_moves_the_deadline(club, delay, moved):
    club.published(tick=False)
    before = club.store.matches[1].deadline
    club.later(delay)
    gained = club.store.matches[1].deadline - before
    assert round(gained / timedelta(hours=1)) == (37 if moved else 0)
    assert all(("left here late" in club.last(name).words) == moved for name in (PETE, TIM))


def test_a_late_report_on_a_calendar_moves_to_the_next_hour(club):
    club.published("--deadline", "every friday 18:00", tick=False)
    club.later("3d")
    assert club.show()["deadline"] == "2021-01-15T18:00:00+00:00"


@pytest.mark.parametrize("when", ["1d", "every day 18:00"])
def test_after_a_weeks_downtime_one_deadline_is_enforced(club, when):
    club.published("--deadline", when)
    club.later("7d")
    club.tick()
    assert club.moves() == ["nmr"]
    assert club.store.matches[1].deadline - club.clock.now() > timedelta(hours=12)


@pytest.mark.parametrize("folder", ["Junk", "Archive"])
@pytest.mark.real_servers
def test_a_filter_causes_no_nmr(club, folder):
    club.published()
    club.mailbox.client.create_folder(folder)
    club.post("spammer@example.org", "help", folder=folder)
    club.post(PETE, "5", club.last(PETE), folder=folder)
    club.deadline()
    club.post(TIM, "7", club.last(TIM), folder=folder)
    club.deadline()
    assert club.moves() == ["5", "7"]
    assert not club.to("spammer@example.org")


def two_silent_matches(club):
    club.new_match(PETE, TIM, tick=False)
    club.new_match(VENUS, BJORN)


def test_the_brake_holds_a_silent_turn_until_a_test_mail_returns(club):
    two_silent_matches(club)
    club.smtp.refuse["umpire@example.org"] = "550 5.1.1 No such user"
    club.later("73h")
    assert "no mail at all has come in" in club.last(GM).words
    club.smtp.refuse.clear()
    club.later("73h")
    assert club.moves(1) == club.moves(2) == []
    assert len(club.to(GM)) == 1
    club.later("73h")
    assert club.show(1)["turn"] == club.show(2)["turn"] == 2


@pytest.mark.parametrize("why_not", ["switched off", "some mail came"])
def test_the_brake_stays_off(club, why_not):
    club.configure(mass_nmr_brake=why_not != "switched off")
    two_silent_matches(club)
    if why_not == "some mail came":
        club.later("1h")
        club.write("spammer@example.org", "Buy beans")
    club.later("73h")
    assert club.show(1)["turn"] == club.show(2)["turn"] == 2


def test_a_holiday_moves_deadlines_within_its_cap(club):
    club.published()
    assert "have 13 days left" in club.reply(PETE, "holiday 5 jan to 12 jan").words
    assert f"{PETE} is on holiday until 12 January 2021" in club.last(TIM).words
    assert club.show()["deadline"] == "2021-01-16T00:00:00+00:00"
    assert "A season allows 21 days" in club.reply(PETE, "holiday 1-20 feb").words
    assert "overlaps" in club.reply(PETE, "holiday until 6 jan").words
    assert "with the month's name" in club.reply(PETE, "holiday 3/2 to 5/2").words
    assert "no holiday to cancel" in club.reply(PETE, "holiday off").words
    club.reply(PETE, "holiday Feb 3rd - Feb 4th")
    assert "cancelled" in club.reply(PETE, "holiday off").words
    club.reply(PETE, "4")
    assert "allows for Pete Stinkass being on holiday" in club.last(TIM).words


def test_a_player_gets_deadlines_in_their_own_zone(club):
    club.published()
    assert "Thu 7 Jan 07:00 EST" in club.reply(PETE, "timezone new york").subject
    assert "do not know that time zone" in club.reply(PETE, "timezone ../../etc/passwd").words


@pytest.mark.parametrize("confirms", [True, False])
def test_a_request_to_confirm_orders_lasts_until_the_deadline(club, confirms):
    club.published("--deadline", "every friday 18:00")
    club.write("pete@work.example.org", "5", club.last(PETE))
    (reminder,) = club.later("4d")
    assert "still wait for your word" in reminder.words
    if confirms:
        club.write(PETE, "confirm", reminder)
    club.deadline()
    assert club.moves() == (["5"] if confirms else ["nmr"])
    assert ("Your orders for turn 1 were not confirmed" in club.last(PETE).words) != confirms
    assert not club.store.requests.count(state="open")


def test_a_report_is_needed_in_fair_time_however_the_deadline_has_moved(club):
    club.smtp.refuse["pete@example.org"] = "451 4.3.0 Try later"
    club.published()
    club.clock.skip("30h")
    club.gm("extend 1 by 1h")
    club.smtp.refuse.clear()
    club.later("15h")
    assert club.store.matches[1].deadline - club.clock.now() > timedelta(hours=71)


def test_a_holiday_is_read_as_of_its_arrival(club):
    club.published()
    club.post(PETE, "holiday 5 jan to 8 jan", club.last(PETE))
    club.later("12d")
    assert "from 5 January 2021 to 8 January 2021" in club.last(PETE).words
    assert (club.moves(), club.show()["deadline"][:10]) == ([], "2021-01-19")


def test_a_report_says_so_if_the_season_ends_before_its_deadline(club):
    club.league(players=[PETE, TIM], ends="2021-01-08 10:00")
    assert "The season ends" not in club.last(PETE).words
    club.deadline()
    assert "The season ends at Fri 8 Jan 10:00 GMT, before this deadline" in club.last(PETE, 1).words


@pytest.mark.parametrize("mended_after", ["60h", "80h"])
def test_a_seasons_last_day_waits_for_a_turn_that_we_held_up(club, mended_after):
    club.smtp.refuse["*"] = "451 4.3.0 Try later"
    club.league(players=[PETE, TIM], ends="2021-01-07 10:00")
    club.clock.skip(mended_after)
    assert club.cycle.run()
    club.smtp.refuse.clear()
    club.later("5m")
    club.later("2d")
    assert (club.show()["status"], club.moves()) == ("playing", [])
    club.later("2d")
    club.later("1h")
    assert club.show()["status"] == "finished"
