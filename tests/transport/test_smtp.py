"""Handing mail to a real server, and what is done when it does not say whether it took one."""

from contextlib import closing

import pytest

from moderator.transport import smtp as smtp_module
from moderator.transport.ports import Refused, SmtpStep
from moderator.transport.servers import Servers
from tests.support.club import GM, MONDAY, PETE, TIM
from tests.support.servers import FaultySmtp

DOTS = b"Subject: Dots\r\n\r\n.\r\n..\r\n.one\r\ntwo.\r\n"


@pytest.fixture(params=["starttls", "tls"])
def line(request, club, certificates):
    """A server, what it has taken, and a sender."""
    taken = []
    with closing(
        FaultySmtp(certificates, lambda *mail: taken.append(mail), implicit_tls=request.param == "tls")
    ) as smtp:
        club.configure(smtp={"port": smtp.port, "security": request.param})
        with closing(Servers(club.moderator.config, club.clock).sender()) as sender:
            yield smtp, taken, sender


def test_a_refusal_is_laid_to_its_own_mail_and_step(line):
    smtp, taken, sender = line
    faults = [
        ("at_mail", "550 No", SmtpStep.SENDER),
        ("at_mail", "552 Too large", SmtpStep.CONTENT),
        ("refuse", {"*": "550 No"}, SmtpStep.RECIPIENT),
        ("refuse", {"*": "421 Goodbye"}, SmtpStep.RECIPIENT),
        ("at_data", "554 No", SmtpStep.CONTENT),
    ]
    for switch, reply, step in faults:
        setattr(smtp, switch, reply)
        with pytest.raises(Refused) as refusal:
            sender.send("bad@example.org", DOTS)
        setattr(smtp, switch, {})
        sender.send("good@example.org", DOTS)
        assert refusal.value.step == step
    assert taken == [("good@example.org", DOTS)] * len(faults)


@pytest.mark.parametrize("answer", ["421 4.7.0 Too many mails", "452 4.5.3 Too many mails"])
def test_a_server_that_takes_one_mail_on_a_connection_gets_a_new_one(line, answer):
    smtp, taken, sender = line
    used = []
    smtp.at_mail = lambda session: answer if session in used else used.append(session)
    for number in range(3):
        sender.send(f"p{number}@example.org", DOTS)
    assert [recipient for recipient, _ in taken] == ["p0@example.org", "p1@example.org", "p2@example.org"]


@pytest.mark.real_servers
def test_the_answer_to_a_mails_end_is_awaited_for_longer_than_the_timeout(club):
    club.configure(smtp={"timeout": "1s"})
    club.register(PETE)
    club.smtp.after_data = "slow"
    club.gm("announce: Patience")
    club.later("1h")
    assert (len(club.letters), club.attempt("status")[0]) == (1, 0)


@pytest.mark.real_servers
def test_when_even_that_wait_runs_out_the_copy_is_counted(club, monkeypatch):
    monkeypatch.setattr(smtp_module, "END_OF_MAIL_WAIT", 0.1)
    club.configure(smtp={"timeout": "1s"})
    club.register(PETE)
    club.cli("gm", "announce: Patience")
    club.smtp.after_data = "slow"
    assert "did not say whether it took a mail" in club.cycle.run()[0]
    assert len(club.store.sending_times(MONDAY, club.clock.now())) == len(club.letters) == 1


@pytest.mark.real_servers
def test_copies_of_a_mail_that_is_never_acknowledged_are_paced_capped_and_counted(club):
    club.register(PETE)
    club.cli("gm", "announce: Hello")
    club.smtp.at_data = lambda recipient, _: recipient == GM and "250 OK"
    club.smtp.after_data, copies = "drop", []
    for pause in ("1s", "1m", "1m", "20m", "10m", "2h", "1h", "23h", "1h"):
        club.clock.skip(pause)
        club.configure()
        club.cycle.run()
        copies.append(len(club.to(PETE)))
    assert copies == [1, 2, 2, 2, 3, 3, 4, 4, 5]
    club.smtp.at_data = club.smtp.after_data = None
    club.later("3d")
    assert [letter.id for letter in club.to(PETE)] == [club.last(PETE).id] * 5
    assert "never said that it took it" in club.last(GM).words
    assert len(club.store.sending_times(MONDAY, club.clock.now())) == 5 + club.store.outbox.count(recipient=GM)


def test_unacknowledged_copies_use_up_the_days_quota(club):
    club.configure(smtp={"per_day": 3})
    club.published(tick=False)
    club.smtp.after_data = "drop"
    for _ in range(10):
        club.clock.skip("2h")
        club.cycle.run()
    assert len(club.letters) == 3


def test_a_report_that_is_given_up_on_still_holds_its_deadline_and_is_written_afresh(club):
    club.published(tick=False)
    club.smtp.at_data = lambda recipient, _: recipient == "pete@example.org" and "drop"
    for _ in range(20):
        club.clock.skip("5h")
        club.cycle.run()
    assert (club.moves(), club.to(PETE), bool(club.to(TIM))) == ([], [], True)
    club.smtp.at_data = None
    club.later("25h")
    club.reply(PETE, "4")
    assert club.moves() == ["4"]
