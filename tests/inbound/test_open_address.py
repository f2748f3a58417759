import pytest

from moderator.inbound import answer_limits, pipeline
from tests.support.club import GM, PETE, TIM, UMPIRE

STRANGER = "stranger@example.org"


@pytest.mark.parametrize(
    "header", [{"Auto_Submitted": "auto-replied"}, {"X_List_Administrivia": "yes"}, {"Return_Path": "<>"}]
)
def test_automatic_mail_is_never_answered_or_obeyed(club, header):
    club.published()
    assert club.write(PETE, "set 1: 4", club.last(PETE), **header) == []
    assert club.moves() == []


def test_our_own_mail_is_never_answered(club):
    club.published()
    club.deliver(club.last(PETE).data)
    assert club.write(UMPIRE, "help") == []


@pytest.mark.parametrize(
    ("sender", "rounds"), [(PETE, answer_limits.ORDERLESS), (STRANGER, answer_limits.PER_STRANGER)]
)
def test_an_unmarked_autoresponder_is_cut_off(club, sender, rounds):
    club.published()
    first = club.write(sender, "I am away.", club.last(PETE) if sender == PETE else None)
    answers, exchanged = [one for one in first if one.to != GM], 0
    while answers:
        exchanged += 1
        assert exchanged <= rounds
        answers = [one for one in club.write(sender, "I am away.", answers[0]) if one.to != GM]
    assert exchanged == rounds
    club.reply(PETE, "4")
    assert club.moves() == ["4"]


def test_an_autoresponder_that_says_help_is_cut_off_too(club):
    club.published()
    for _ in range(answer_limits.ASKING + 3):
        club.reply(PETE, "For assistance, type\n\nhelp")
    assert len(club.to(PETE)) == 1 + answer_limits.ASKING


def test_keyed_orders_outlast_every_limit(club):
    club.published("--deadline", "every friday 18:00")
    report = club.last(PETE)
    for _ in range(answer_limits.PER_TURN + 5):
        club.post(PETE, "set 1: 2", report)
        club.post(PETE, "status")
    club.post(PETE, "set 1: 5", report)
    assert len(club.tick()) == answer_limits.PER_TURN + answer_limits.WITHOUT_KEY
    club.deadline()
    assert club.moves() == ["5"]


def test_a_keyed_order_from_a_spent_address_is_still_put_to_its_player(club):
    club.published()
    for _ in range(answer_limits.PER_STRANGER):
        club.write(STRANGER, "help")
    assert [letter.to for letter in club.write(STRANGER, "4", club.last(PETE))] == ["pete@example.org"]
    club.reply(PETE, "confirm")
    assert club.moves() == ["4"]


def test_strangers_get_little_and_none_of_their_own_text(club):
    club.configure(smtp={"per_day": 100})
    for number in range(15):
        text = ("join Zzyzx", "rules Zzyzx", "set 1: Zzyzx", "gm Zzyzx", "challenge Zzyzx")[number % 5]
        club.post(f"Zzyzx <s{number}@example.org>", text, subject="Zzyzx")
    answers = [letter for letter in club.tick() if letter.to != GM]
    assert len(answers) == 10
    assert not any("zzyzx" in (one.subject + one.text + one.html).lower() for one in answers)
    assert max(len(one.text) for one in answers) < 700
    assert "strangers" in club.last(GM).words


def bounce(letter, action="failed"):
    return (
        "From: MAILER-DAEMON@example.org\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx\n\n"
        f"Final-Recipient: rfc822; {letter.to}\nAction: {action}\nStatus: 5.1.1\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {letter.id}\n\n--b--\n"
    ).encode()


def test_a_bounce_marks_the_address_and_tells_the_gm_once(club):
    club.published()
    club.deliver(bounce(club.last(PETE), "delayed"))
    assert club.tick() == []
    club.reply(PETE, "4")
    for letter in club.to(TIM):
        club.deliver(bounce(letter))
        club.tick()
    assert [one["player"] for one in club.cli("status", "--json")["bounced"]] == [TIM]
    assert len(club.to(GM)) == 1
    club.reply(TIM, "status")
    assert club.cli("status", "--json")["bounced"] == []


def test_a_bounce_of_mail_that_we_never_sent_is_ignored(club):
    club.register(PETE)
    club.write("mailer-daemon@example.org", "No such user", X_Failed_Recipients="pete@example.org")
    assert (club.letters, club.cli("status", "--json")["bounced"]) == ([], [])


@pytest.mark.parametrize("command", ["add address", "move to"])
def test_a_new_address_is_confirmed_by_both(club, command):
    club.published()
    new = "pete@home.example"
    club.reply(PETE, f"{command} {new}")
    assert not club.to(new)
    club.reply(PETE, "confirm")
    club.write(PETE, "confirm", club.last(new))
    assert club.store.addresses.count() == 2
    club.reply(new, "confirm")
    club.write(new, "4", club.to(PETE)[0])
    assert club.moves() == ["4"]
    assert club.last(new).match == 1
    assert bool(club.store.addresses.first(address="pete@example.org")) == (command == "add address")


def test_new_key_makes_a_forwarded_report_useless(club):
    club.published()
    forwarded = club.last(PETE)
    club.reply(PETE, "new key")
    assert "its key has been replaced" in club.write(PETE, "set 1: pass!\nresign", forwarded)[0].words
    assert [letter.to for letter in club.write(STRANGER, "set 1: pass!", forwarded)] == [STRANGER]
    club.reply(PETE, "4")
    assert club.moves() == ["4"]


def test_a_dmarc_pass_stands_in_for_the_key(club):
    club.published()
    vouched = {"Authentication_Results": "mx.test; dmarc=pass header.from=example.org"}
    club.write(PETE, "5", **vouched)
    assert club.moves() == []
    club.configure(authserv_id="mx.test")
    club.write(PETE, "4", **vouched)
    club.clock.skip("73h")
    club.write(TIM, "8", **vouched)
    assert club.moves() == ["4", "nmr"]
    assert "already been played" in club.last(TIM).words


def test_an_oversized_mail_is_refused_without_being_downloaded(club, relay):
    club.configure(max_mail_mb=1)
    line = relay(club, "imap")
    club.published()
    line.budget = 100_000
    assert "over the limit of 1,000,000 bytes" in club.reply(PETE, "4\n" + "padding\n" * 150_000).words
    assert club.moves() == []


def test_unreadable_mail_is_explained(club):
    club.published()
    (answer,) = club.write(PETE, "x", subject=club.last(PETE).subject, Content_Type="application/ms-tnef")
    assert "winmail.dat" in answer.words
    assert "at the very top of your reply" in answer.words


def test_a_mail_that_crashes_its_handler_is_set_aside(club, monkeypatch):
    club.published()
    handle = pipeline.receive

    def fragile(tx, mail, data, *more, **times):
        outcome = handle(tx, mail, data, *more, **times)
        assert b"press: boom" not in data
        return outcome

    monkeypatch.setattr(pipeline, "receive", fragile)
    club.clock.skip("71h")
    club.post(PETE, "5\npress: boom", club.last(PETE))
    club.post(TIM, "status", club.last(TIM))
    for _ in range(2):
        assert club.cycle.run() == []
        club.clock.skip("2h")
    assert club.moves() == []
    assert "Here is how things stand" in club.last(TIM).words
    assert "send your orders again" in club.last(PETE).words
    (kept,) = (club.folder / "data" / "set-aside").iterdir()
    assert b"boom" in kept.read_bytes()
    assert len(club.to(GM)) == 1


def test_names_and_press_stay_text(club):
    evil = '=1+{{7*7}}<b>"é" =?utf-8?q?x?='
    club.cli("player", "add", evil, "evil@example.org")
    club.register(PETE)
    club.cli("match", "new", "fart-tennis", evil, PETE, "--rule", "sets=1")
    club.tick()
    club.reply("evil@example.org", "play min\npress: <script>{{7*7}}</script> ~end~ \x1b[2J me@example.org", match=1)
    report = club.last(PETE)
    assert evil in report.subject
    assert "<script>{{7*7}}</script> -end~ [2J [address]" in report.words
    club.cli("publish", club.folder / "site")
    for html in (report.html, (club.folder / "site" / "match-1.html").read_text()):
        assert "&lt;script&gt;{{7*7}}" in html
        assert '<b>"' not in html
    assert club.cli("player", "list", "--csv").splitlines()[1].startswith("\"'=1+")
    for name in ("Bcc:\nx", "a\x1b[2J", "me@example.org", "x" * 61, "pete  STINKASS", "The House", " "):
        assert club.attempt("player", "add", name, "other@example.org")[0] == 2
