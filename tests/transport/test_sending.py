"""Whose fault a refusal is goes by evidence, and in doubt it is ours."""

import pytest

from moderator.mail.bounces import read_bounce
from moderator.outbound import stuck_mail
from moderator.store import StoreError
from moderator.transaction import letter_queue
from moderator.transport.statuses import blames_recipient
from tests.support.club import GM, PETE, TIM, UMPIRE
from tests.support.refusals import EVERYONE, delivery_report

PETES = "pete@example.org"


def problems(club):
    with club.moderator.read_only() as tx:
        return " ".join(stuck_mail.problems(tx))


def dead(club):
    return [row.address for row in club.store.addresses.where() if row.bounce]


def pass_days(club, days, patient=False):
    for _ in range(2 * days):
        club.clock.skip("725m")
        club.cycle.run(patient=patient)


@pytest.mark.parametrize(
    ("answer", "blamed"),
    [
        ("550 5.1.1 <pete@example.org>: Recipient address rejected", True),
        ("550-5.2.1 The account is disabled.", False),
        ("5.0.0 550 5.1.10 RESOLVER.ADR.RecipientNotFound", True),
        ("550 5.1.1 <umpire@example.org>: Sender address rejected", False),
        ("450 5.1.1 Try later", False),
        ("554 5.2.2 mailbox full; STOREDRV.Submission.Exception", False),
        ("550 Host 5.1.1.9 is blocked", False),
        ("550 No such user", False),
    ],
)
def test_only_a_code_is_unmistakable(answer, blamed):
    assert blames_recipient(answer, UMPIRE, PETES) == blamed


@pytest.mark.parametrize(
    ("step", "reply", "bundle"),
    [
        ("refuse", "550 5.1.0 Sender address rejected", False),
        ("refuse", "550 Outgoing mail has been suspended", True),
        ("at_mail", "550 Domain has exceeded the max emails per hour", False),
        ("at_data", "554 Konto gesperrt", True),
        ("bounce", "550 5.4.5 Daily user sending limit exceeded", False),
        ("bounce", "550 Message blocked", True),
    ],
)
def test_while_all_mail_is_refused_it_waits_and_so_do_the_deadlines(club, step, reply, bundle):
    club.configure(bundle=bundle)
    setattr(club.smtp, step, {EVERYONE: reply} if step in ("refuse", "bounce") else reply)
    club.published(tick=False)
    pass_days(club, 8)
    assert (club.moves(), dead(club), reply in problems(club)) == ([], [], True)
    assert len(club.store.sending_times(club.store.matches[1].started_at, club.clock.now())) < 100
    setattr(club.smtp, step, {} if step in ("refuse", "bounce") else None)
    club.later("25h")
    club.later("20m")
    assert any(reply in letter.words for letter in club.to(GM))
    assert (problems(club), club.attempt("status")[0]) == ("", 0)
    club.reply(PETE, "4")
    assert club.moves() == ["4"]


@pytest.mark.real_servers
def test_on_a_real_server_one_refusal_at_any_step_holds_up_nobody_else(club):
    for count, reply in enumerate(
        ["450 4.7.1 Rate limit for this recipient", "550 5.7.0 On the suppression list", "421 4.7.0 Bye"], 1
    ):
        club.smtp.refuse[PETES] = reply
        club.published()
        assert (len(club.to(TIM)), reply in problems(club)) == (count, True)
    club.smtp.refuse.clear()
    club.smtp.at_data = lambda _, data: b"(match 1" in data and "552 5.7.0 Blocked content"
    club.tick()
    assert [letter.match for letter in club.to(PETE)] == [2, 3]
    club.smtp.at_data, club.smtp.at_mail = None, "550 5.7.1 Suspended"
    assert "it will not send for us (550 5.7.1 Suspended)" in club.cycle.run()[0]
    club.smtp.at_mail = None
    assert [letter.match for letter in club.later("5m")] == [1]


@pytest.mark.parametrize("fault", ["drop", "hang"])
def test_a_mail_that_breaks_the_connection_goes_last(club, fault):
    club.published(tick=False)
    club.smtp.at_data = lambda recipient, _: recipient == PETES and fault
    assert club.cycle.run() and club.cycle.run()
    assert [letter.to for letter in club.letters] == ["tim@example.org"]


def test_a_code_that_blames_our_account_fails_the_tick(club):
    club.published(tick=False)
    club.smtp.at_data = "550 5.4.5 Daily user sending limit exceeded"
    assert "it will not send for us" in club.attempt("tick")[2]


@pytest.mark.parametrize(
    ("step", "reply", "bundle"),
    [
        ("refuse", "452 4.2.2 Mailbox full", False),
        ("refuse", "554 5.7.1 Go away", True),
        ("bounce", "550 5.2.2 Mailbox full", False),
    ],
)
def test_an_address_that_alone_takes_no_mail_has_five_days(club, step, reply, bundle):
    club.configure(bundle=bundle)
    getattr(club.smtp, step)[PETES] = reply
    club.published()
    pass_days(club, 4, patient=True)
    assert (club.moves(), dead(club)) == ([], [])
    assert f"Mail is stuck: mail to {PETES}" in club.last(GM).words
    pass_days(club, 2, patient=True)
    assert dead(club) == [PETES]
    assert any("Their deadlines still run" in letter.words for letter in club.to(GM))
    pass_days(club, 3, patient=True)
    assert (club.moves()[:1], problems(club)) == (["nmr"], "")
    club.reply(TIM, "min")
    turn = club.show()["turn"]
    club.tick()
    club.deadline()
    assert club.show()["turn"] > turn


def test_a_gm_whose_mail_alone_gets_through_proves_nothing(club):
    club.smtp.refuse = dict.fromkeys([PETES, "tim@example.org"], "554 5.7.1 Relay access denied")
    club.published()
    pass_days(club, 8)
    assert (club.moves(), dead(club)) == ([], [])
    assert 7 <= sum("Mail is stuck" in letter.words for letter in club.to(GM)) <= 9


def test_a_refusal_after_a_long_outage_starts_the_five_days(club):
    club.smtp.down = True
    club.published(tick=False)
    pass_days(club, 6)
    club.smtp.down, club.smtp.refuse[PETES] = False, "450 4.2.0 Greylisted"
    for _ in range(5):
        club.later("1m")
    assert (club.moves(), dead(club)) == ([], [])


@pytest.mark.parametrize("step", ["refuse", "bounce"])
def test_an_unmistakable_code_marks_the_address_at_once(club, step):
    getattr(club.smtp, step)[PETES] = "550 5.1.1 No such user"
    club.published()
    club.tick()
    assert (dead(club), problems(club), len(club.to(GM))) == ([PETES], "", 1)
    club.deadline()
    assert club.moves() == ["nmr"]


def test_a_dead_address_for_the_gm_is_a_problem_until_it_works(club):
    club.smtp.refuse = dict.fromkeys([PETES, GM], "550 5.1.1 No such user")
    club.published()
    assert "the GM's address gm@example.org takes no mail" in problems(club)
    club.tick()
    del club.smtp.refuse[GM]
    club.later("1d")
    assert ("has been lost" in club.last(GM).words, problems(club)) == (True, "")


def test_one_mail_that_is_never_taken_is_given_up_on_and_its_reader_is_not_blamed(club):
    club.register(PETE)
    club.smtp.at_data = lambda recipient, data: recipient == PETES and b"Dubious" in data and "552 5.7.0 Spam"
    club.gm("announce: Dubious")
    club.later("2d")
    club.gm("announce: Fine")
    pass_days(club, 4)
    assert (len(club.to(PETE)), dead(club), problems(club)) == (1, [], "")
    assert "is given up on, since later ones have arrived" in club.last(GM).words


@pytest.mark.parametrize(("status", "bundle"), [("5.4.5", False), ("5.7.236", True)])
def test_a_report_that_comes_back_for_our_fault_goes_again_and_the_deadline_waits(club, status, bundle):
    club.configure(bundle=bundle)
    club.smtp.bounce[PETES], club.smtp.reports_wait = f"550 {status} Over the limit", True
    club.published()
    club.smtp.bounce.clear()
    club.clock.skip("71h")
    club.smtp.reports *= 2
    club.smtp.return_reports()
    club.later("2h")
    assert (club.moves(), dead(club), problems(club)) == ([], [], "")
    assert len([letter for letter in club.to(PETE) if "New deadline" not in letter.subject]) <= 1
    club.reply(PETE, "4")
    assert club.moves() == ["4"]


def test_a_report_from_before_letters_were_stored_is_replaced_when_it_comes_back(club):
    club.smtp.bounce[PETES] = "550 5.4.5 Over the limit"
    club.published()
    club.smtp.bounce.clear()
    with club.store.transaction():
        club.store.letters.change({"content": None})
    (report,) = club.tick()
    club.write(PETE, "4", report)
    assert club.moves() == ["4"]


@pytest.mark.parametrize(
    ("text", "failures"),
    [
        (f"Hi. This is the qmail-send program.\n\n<{PETES}>:\nNo mailbox here. (#5.1.1)\n\n--- Below", [True]),
        (f"Hi. This is the qmail-send program.\n\n<{PETES}>:\n554 Blocked\n\n--- Below\n~pbm~\n5.1.1", [False]),
        ("Thank you for your mail.", []),
    ],
)
def test_a_bounce_in_prose(club, text, failures):
    bounce = read_bounce(club.compose("mailer-daemon@example.org", text))
    assert [blames_recipient(answer, UMPIRE, address) for address, answer in bounce.failures.items()] == failures


def test_a_bounce_is_found_in_the_spam_folder_and_need_not_quote_the_mail(club):
    club.published()
    headers = {"X_Failed_Recipients": PETES}
    club.write("mailer-daemon@example.org", "550 Over the hourly limit", folder="Junk", **headers)
    first, again = club.to(PETE)
    assert (again.subject, dead(club)) == (first.subject, [])


def test_a_strangers_answer_is_not_sent_again(club):
    club.smtp.bounce[EVERYONE] = "550 5.7.1 Blocked"
    club.write("stranger@example.org", "help")
    club.smtp.bounce.clear()
    assert (club.tick(), problems(club)) == ([], "")


@pytest.mark.parametrize("action", ["delivered", "relayed", "delayed"])
def test_a_report_that_is_no_failure_is_ignored(club, action):
    club.smtp.report = action
    club.published()
    assert (club.tick(), dead(club)) == ([], [])


def test_a_bounce_that_names_its_recipient_late_is_read(club):
    club.published()
    letter = club.last(PETE)
    bounce = read_bounce(
        delivery_report(PETES, letter.data, "550 5.1.10 Not found", explanation="<p>Sorry</p>\n" * 3000)
    )
    assert (bounce.failures, bounce.message_ids[0]) == ({PETES: "550 5.1.10 Not found"}, letter.id)


def test_nothing_is_sent_while_the_database_cannot_be_written(club):
    club.published(tick=False)
    club.store._connection.execute("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        club.cycle.outbox.send(patient=False)
    assert club.letters == []


def test_a_mail_whose_sending_is_never_recorded_does_not_go_again_and_again(club, monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    club.published(tick=False)
    monkeypatch.setattr(letter_queue, "record", full)
    for _ in range(20):
        club.clock.skip("1s")
        club.attempt("tick")
    assert len(club.to(PETE)) == len(club.to(TIM)) == 3


def test_quotas_hold_across_restarts_and_reports_go_before_zines(club):
    club.configure(smtp={"per_minute": 2, "per_day": 5})
    club.register(PETE, TIM)
    club.cli("gm", "announce: Old news")
    club.published(tick=False)
    club.published(tick=False)
    sent = []
    for pause in ("1s", "30s", "31s", "61s", "61s", "1d"):
        club.configure()
        sent.append(len(club.later(pause)))
    assert sent == [2, 0, 2, 1, 0, 1]
    assert [letter.match for letter in club.letters] == [1, 1, 2, 2, None, None]


def test_the_gm_is_told_before_the_quota_holds_reports_back(club):
    club.configure(smtp={"per_day": 3})
    for _ in range(3):
        club.published("--deadline", "2h", tick=False)
    assert len(club.tick()) == 3
    assert "no room for all 6" in club.last(GM).words
    club.later("3h")
    assert club.moves(2) == club.moves(3) == []
    assert "the quota of 3 a day is used up" in problems(club)
    assert club.attempt("status")[0] == 1
    pass_days(club, 4)
    assert {letter.match for letter in club.to(PETE)} == {1, 2, 3}
