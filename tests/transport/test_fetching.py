"""One bad mail or folder holds up only itself, and no deadline passes a mail that may be an order."""

from contextlib import closing
from datetime import timedelta

import pytest

from moderator.inbound import unreadable_mail
from moderator.runtime.fetching import USUAL_FOLDERS
from tests.support.club import GM, PETE, TIM
from tests.support.servers import ScriptedImap

NO = "NO [SERVERBUG] Internal error"


@pytest.fixture
def server(club, needs_dovecot):
    with closing(ScriptedImap(club.mailbox.port)) as scripted:
        club.configure(imap={"port": scripted.port, "security": "none", "ca_file": None})
        yield scripted


def problems(club):
    with club.moderator.read_only() as tx:
        return unreadable_mail.problems(tx)


def fetches(command, uid, field):
    words = command.split()
    return words[:2] == ["UID", "FETCH"] and str(uid) in words[2].split(",") and field in command


def withhold(club, sender, text, reply_to=None, part="body", folder="INBOX"):
    data = club.compose(sender, text, reply_to)
    club.mailbox.withheld[data] = part
    club.deliver(data, folder)
    return data


@pytest.mark.parametrize(
    ("field", "answer"),
    [
        ("BODY", NO),
        ("BODY", "OK Done"),
        ("BODY", '* 1 FETCH (UID 1 BODY[] "")\r\nOK Done'),
        ("BODY", "drop"),
        ("INTERNALDATE", NO),
    ],
)
def test_a_mail_that_fetch_withholds_stops_no_other_and_causes_no_nmr(club, server, field, answer):
    club.published()
    club.post(PETE, "4", club.last(PETE))
    club.post("newcomer@example.org", "help")
    server.script = lambda command: answer if fetches(command, 1, field) else None
    club.tick()
    club.later("4d")
    assert (club.moves(), len(club.to("newcomer@example.org"))) == ([], 1)
    assert "Deadlines wait for it" in club.last(GM).words
    server.script = lambda command: None
    club.tick()
    assert (club.moves(), problems(club)) == (["4"], [])


def test_a_denied_folder_stops_no_other(club, server):
    club.published()
    for folder in ("Junk", "Spam"):
        club.mailbox.client.create_folder(folder)
    server.script = lambda command: "NO [NOPERM] Permission denied" if '"Junk"' in command else None
    club.write(PETE, "4", club.last(PETE), folder="Spam")
    assert (club.moves(), club.to(GM)) == (["4"], [])
    club.later("2h")
    assert "the folder Junk cannot be read" in club.last(GM).words
    assert "FIX  the folder Junk cannot be read" in club.attempt("doctor")[1]


@pytest.mark.parametrize(
    "script",
    [
        lambda command: NO if command.startswith("UID SEARCH UID") else None,
        lambda command: command.replace(" UIDNEXT", "") if command.startswith("STATUS") else None,
        lambda command: NO if command.startswith(("STATUS", "ID")) else None,
    ],
    ids=["no search by UID", "no UIDNEXT", "no STATUS or ID"],
)
def test_a_server_with_quirks_is_read(club, server, script):
    server.script = script
    for folder in ("Junk", "Spam"):
        club.mailbox.client.create_folder(folder)
    club.published()
    club.write(PETE, "4", club.last(PETE), folder="Junk")
    club.reply(TIM, "6")
    assert (club.moves(), problems(club)) == (["4", "6"], [])


def test_we_name_ourselves_before_opening_a_folder(club, server):
    club.tick()
    verbs = [command.split()[0] for command in server.commands]
    assert verbs.index("ID") < verbs.index("EXAMINE")


def test_microsofts_not_connected_gets_advice(club, server):
    server.script = lambda command: "BAD User is authenticated but not connected." if "EXAMINE" in command else None
    (problem,) = club.cycle.run()
    assert "check imap.user and oauth2.scope" in problem


def test_keyed_mail_is_found_in_any_folder_but_sent_mail_and_drafts(club, server):
    club.published()
    own = [f"Mine {number}" for number in range(2 * USUAL_FOLDERS)]
    for folder in (*own, "Archives.2021", "Trash", "Sent", "Drafts", "Junk"):
        club.mailbox.client.create_folder(folder)
    club.later("1h")
    server.commands.clear()
    club.tick()
    assert len(server.commands) <= USUAL_FOLDERS + 5  # Three are for the copy.
    assert any('"Junk"' in command for command in server.commands)
    for name, card, folder in ((PETE, "4", "Archives.2021"), (TIM, "6", "Trash"), (PETE, "min", own[-1])):
        club.clock.skip_to(club.store.matches[1].due_at - timedelta(minutes=1))
        club.tick()
        club.post(name, card, club.last(name), folder=folder)
        club.later("2m")
    for folder in ("Sent", "Drafts"):
        club.write(TIM, "A", club.last(TIM), folder=folder)
    club.deadline()
    assert [move == "nmr" for move in club.moves()] == [False, False, False, True]


@pytest.mark.parametrize(("part", "folder"), [("body", "INBOX"), ("head", "Junk"), ("all", "INBOX")])
def test_a_deadline_waits_two_days_for_a_mail_and_then_the_gm_is_told(club, part, folder):
    club.published()
    withhold(club, PETE, "4", club.last(PETE), part, folder)
    club.tick()
    club.later("73h")
    club.write("newcomer@example.org", "help")
    club.later("47h")
    assert club.moves() == []
    assert "deadlines wait for it" in problems(club)[0]
    assert unreadable_mail.read_until(club.store) < club.store.matches[1].deadline
    club.later("2h")
    assert (club.moves(), problems(club)) == (["nmr"], [])
    assert "Play goes on, although a mail" in club.last(GM).words
    assert len(club.to(GM)) == 2


def test_a_leagues_date_waits_no_longer_than_a_deadline(club):
    club.league(players=[PETE, TIM], entries_close="2021-01-05")
    club.reply(TIM, "Here")
    club.reply(PETE, "Here")
    withhold(club, PETE, "withdraw", club.last(PETE))
    club.later("2d")
    assert not club.store.matches.count()
    club.later("2d")
    assert club.store.matches.count()


def test_a_strangers_mail_or_one_that_came_too_late_holds_no_deadline(club):
    club.published()
    withhold(club, "stranger@example.org", "help")
    club.clock.skip("73h")
    withhold(club, PETE, "4", club.last(PETE))
    club.tick()
    assert (club.moves(), len(problems(club))) == (["nmr"], 2)


def test_a_withheld_mail_that_is_deleted_holds_nothing(club):
    club.published()
    data = withhold(club, PETE, "4", club.last(PETE))
    club.later("73h")
    club.mailbox.move(data, None)
    club.tick()
    assert (club.moves(), problems(club)) == (["nmr"], [])


@pytest.mark.parametrize("folder", ["Junk", "*"])
def test_an_order_in_a_denied_folder_is_waited_for(club, folder):
    club.published()
    club.later("71h")
    club.mailbox.denied.add(folder)
    club.write(PETE, "4", club.last(PETE), folder="Junk")
    club.later("1d")
    assert club.moves() == []
    club.mailbox.denied.clear()
    club.tick()
    assert club.moves() == ["4"]


def test_a_folder_that_stays_denied_is_given_up_on_once(club):
    club.published()
    club.mailbox.denied.add("Shared")
    club.write("newcomer@example.org", "help", folder="Shared")
    club.deadline()
    club.deadline()
    assert (len(club.moves()), problems(club), len(club.to(GM))) == (2, [], 1)
    assert "Play goes on, although the folder Shared" in club.last(GM).words


def test_a_withheld_mail_is_still_read_after_its_folder_is_renumbered(club):
    club.published("--deadline", "14d")
    withhold(club, PETE, "4", club.last(PETE))
    club.write("newcomer@example.org", "help")
    club.later("10d")
    club.mailbox.renumber()
    club.mailbox.withheld.clear()
    club.tick()
    assert (club.moves(), problems(club), len(club.to("newcomer@example.org"))) == (["4"], [], 1)


def test_the_servers_clock_is_noted_beside_ours(club):
    club.mailbox.deliver(club.compose("early@example.org", "help"), club.clock.now() + timedelta(days=99))
    club.tick()
    club.post("newcomer@example.org", "help")
    club.later("3d")
    assert (club.store.moment("newest_arrival_seen_at") - club.store.moment("newest_arrival")).days == 3
