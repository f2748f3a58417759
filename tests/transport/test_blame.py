"""Trouble with our own account is never put down to a player, and a bad address holds nobody up for long."""

import pytest

from moderator.preview import address_of
from moderator.transport import statuses
from tests.support.club import GM, PETE, TIM
from tests.support.refusals import EVERYONE

PETES = "pete@example.org"
NAMES = [f"{letter}ob Player" for letter in "BCDFGHJKLMNPRSTVWXYZ"]
OVER_QUOTA = "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException; Failed to process message"


def dead(club):
    return [row.address for row in club.store.addresses.where() if row.bounce]


def nmrs(club):
    return club.store.attendance.count(missed=True)


def pair_off(club, players):
    club.configure(mass_nmr_brake=False)
    for first in range(0, players, 2):
        club.new_match(*NAMES[first : first + 2], sets=1, tick=False)


def run(club, cycles, pause):
    for _ in range(cycles):
        club.clock.skip(pause)
        club.cycle.run()


def refuse_all(club, step, reply):
    setattr(club.smtp, step, {EVERYONE: reply} if step in ("refuse", "bounce") else reply)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (f"{OVER_QUOTA} [Hostname=AM0PR1]", "554 5.2.0 Other words", True),
        ("550 <a@x.org> blocked, id 4f2a", "550 <b@y.org> blocked, id 77c1", True),
        ("5.0.0 550 Message blocked", "550 Message blocked", True),
        ("550 No such user", "550 Message blocked", False),
        ("550 5.7.1 No", "550 5.1.1 No", False),
    ],
)
def test_answers_are_alike_by_status_or_else_by_their_first_words(one, other, alike):
    assert statuses.alike(one, other) == alike


@pytest.mark.real_servers
@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("at_data", OVER_QUOTA),
        ("at_data", "554 5.2.2 mailbox full; STOREDRV.Submission.Exception"),
        ("at_data", "550 5.4.5 Daily user sending limit exceeded"),
        ("refuse", "451 Konto vorerst gesperrt"),
        ("at_mail", "550 5.7.1 Suspended"),
    ],
)
def test_a_refused_account_stops_the_round_and_backs_off_across_restarts(club, step, reply):
    club.register(*NAMES)
    for _ in range(2):
        club.cli("gm", "announce: News")
    refuse_all(club, step, reply)
    tried = []
    for pause in ("1s", "1s", "4m", "1m", "9m", "1m", "19m", "1m", "29m", "1m", "30m"):
        club.clock.skip(pause)
        before = club.smtp.submissions
        status, _, err = club.attempt("tick")
        assert (status, "it will not send for us" in err) == (1, True)
        tried.append(club.smtp.submissions - before)
    assert tried[0] <= 3
    assert tried[1:] == [0, 0, 1, 0, 1, 0, 1, 0, 1, 1]
    setattr(club.smtp, step, {})
    club.later("30m")
    assert ({len(club.to(name)) for name in NAMES}, dead(club), club.attempt("status")[0]) == ({2}, [], 0)


@pytest.mark.real_servers
def test_a_refused_login_is_not_repeated_at_every_tick_and_doctor_ends_the_wait(club, relay):
    line, password = relay(club, "smtp"), club.settings["smtp"]["password"]
    club.published(tick=False)
    club.configure(smtp={"password": "wrong"})
    assert [club.attempt("tick")[0] for _ in range(5)] == [1] * 5
    assert line.connections == 2
    club.configure(smtp={"password": password})
    club.cli("doctor")
    assert len(club.tick()) == 2


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("at_data", OVER_QUOTA),
        ("refuse", "550 Suspended"),
        ("refuse", "550 5.1.1 No such user"),
        ("refuse", "550 5.2.1 Disabled"),
        ("bounce", "550 5.7.708 Traffic not accepted"),
        ("bounce", "550 5.1.1 No such user"),
        ("bounce", "550 5.5.0 Mailbox unavailable"),
    ],
)
def test_an_answer_that_many_got_alike_marks_nobody_when_a_few_mails_go_again(club, step, reply, players):
    pair_off(club, players)
    refuse_all(club, step, reply)
    run(club, 6, "10m")
    run(club, 12, "12h")
    lucky = [address_of(NAMES[0]), GM]
    everyone = [*map(address_of, NAMES[:players]), GM]
    if step == "at_data":
        club.smtp.at_data = lambda *_: len(club.letters) >= 2 and reply
    else:
        setattr(club.smtp, step, {address: reply for address in everyone if address not in lucky})
    run(club, 6, "5h")
    assert (bool(club.letters), dead(club), nmrs(club)) == (True, [], 0)
    setattr(club.smtp, step, {})
    run(club, 3, "9h")
    assert all(club.to(name) for name in NAMES[:players])
    assert (dead(club), nmrs(club), club.attempt("status")[0]) == ([], 0, 0)


@pytest.mark.parametrize("step", ["refuse", "bounce"])
def test_a_provider_that_blocks_us_is_not_its_users_fault_and_others_get_their_mail(club, step):
    pair_off(club, 10)
    setattr(club.smtp, step, dict.fromkeys(map(address_of, NAMES[:6:2]), "550 5.7.1 Your network is blocked"))
    run(club, 2, "5m")
    assert all(club.to(name) for name in NAMES[6:10])
    run(club, 16, "12h")
    assert (dead(club), club.moves(1), club.moves(4)[:1]) == ([], [], ["nmr"])
    assert any("our own account seems to be blocked" in letter.words for letter in club.to(GM))


@pytest.mark.parametrize("reply", ["550 5.1.1 No such user", "550 5.5.0 Mailbox unavailable"])
def test_a_few_bad_addresses_in_a_large_club_are_dead_although_their_answers_are_alike(club, reply):
    pair_off(club, 10)
    club.smtp.bounce = dict.fromkeys(map(address_of, NAMES[:3]), reply)
    run(club, 8, "30m")
    assert dead(club) == [*club.smtp.bounce]


def test_an_address_that_was_taken_for_dead_is_cleared_when_most_others_get_its_answer(club):
    club.smtp.bounce[PETES] = "550 5.1.1 Rejected"
    club.published()
    club.tick()
    club.smtp.bounce = {EVERYONE: "550 5.1.1 Rejected"}
    club.deadline()
    assert (dead(club), nmrs(club)) == ([PETES], 1)
    club.tick()
    club.tick()
    assert (dead(club), nmrs(club)) == ([], 0)


@pytest.mark.real_servers
@pytest.mark.parametrize("hours", [0, 5])
def test_a_mailbox_that_is_receiving_too_fast_is_tried_again(club, hours):
    club.smtp.bounce[PETES] = "550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents"
    club.published()
    run(club, hours, "1h")
    club.smtp.bounce.clear()
    run(club, 4, "1h")
    club.reply(PETE, "4")
    assert (dead(club), club.moves()) == ([], ["4"])


def test_a_disabled_mailbox_is_dead_after_a_day_of_the_same_answer(club):
    club.smtp.bounce[PETES] = "550 5.2.1 The email account that you tried to reach is disabled"
    club.published()
    run(club, 20, "2h")
    assert dead(club) == [PETES]


@pytest.mark.real_servers
@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("bounce", "550 5.5.0 Requested action not taken: mailbox unavailable"),
        ("bounce", "550 5.1.351 Remote server returned unknown recipient or mailbox unavailable"),
        ("bounce", "554 delivery error: dd This user doesn't have a yahoo.com account"),
        ("refuse", "550 5.4.1 Recipient address rejected: Access denied"),
    ],
)
def test_a_mistyped_address_is_put_to_the_gm_at_once_and_is_dead_when_it_fails_again(club, step, reply):
    getattr(club.smtp, step)[PETES] = reply
    club.published()
    club.tick()
    assert (dead(club), "Is the address right?" in club.last(GM).words) == ([], True)
    assert f"gm address {PETE} is NEW-ADDRESS" in club.last(GM).words
    run(club, 3, "35m")
    assert (dead(club), club.attempt("status")[0]) == ([PETES], 0)
    assert club.smtp.submissions - len(club.letters) <= 4
    club.deadline()
    assert (club.moves(), "held up" in club.last(TIM).words) == (["nmr"], False)


def test_two_bounces_with_a_mail_that_arrived_between_them_are_no_dead_address(club):
    club.register(PETE, TIM)
    for _ in range(2):
        club.smtp.bounce[PETES] = "550 Not now"
        club.gm("announce: News")
        club.smtp.bounce.clear()
        run(club, 4, "2h")
    assert (dead(club), len(club.to(PETE))) == ([], 2)


def test_an_address_whose_every_mail_comes_back_after_five_days_is_dead_in_the_end(club):
    club.smtp.bounce[PETES], club.smtp.reports_wait = "451 4.4.1 Connection timed out", True
    club.new_match(flags=["--deadline", "2d"])
    on_the_way = [[]] * 5
    for _ in range(14):
        on_the_way.append(club.smtp.reports)
        club.smtp.reports = on_the_way.pop(0)[:]
        club.smtp.return_reports()
        club.later("1d")
    assert dead(club) == [PETES]
