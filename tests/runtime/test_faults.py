import random
import signal
import sqlite3
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from moderator.clock import SystemClock
from moderator.config import Server
from moderator.demo.servers import Certificates, EmbeddedImap, account
from moderator.inbound import pipeline
from moderator.runtime import timers
from moderator.store import StoreError, connection
from moderator.store.table import Table
from moderator.transport.account import Account
from moderator.transport.imap import ImapMailbox
from moderator.transport.smtp import SmtpSender
from tests.support.club import GM, PETE, PUBLISHED, TIM, wait_until
from tests.support.disasters import lose_everything
from tests.support.memory import MemoryMailbox


class Killed(BaseException):
    pass


def assert_exactly_once(club, presses):
    """Every mail's press is stored once, and any letter sent twice is the same letter."""
    assert Counter(note.text for note in club.store.notes.where()) == dict.fromkeys(presses, 1)
    assert {letter.id for letter in club.letters} == {mail.message_id for mail in club.store.outbox.where()}
    assert len({letter.data for letter in club.letters}) == len({letter.id for letter in club.letters})


STEPS = [
    (MemoryMailbox, "look", None),
    (MemoryMailbox, "download", None),
    (pipeline, "receive", None),
    (Table, "add", "turns"),
    (Table, "add", "inbox"),
    (Table, "add", "letters"),
    (Table, "add", "outbox"),
    (Table, "add", "archive"),
    (Table, "save", "folders"),
    (timers, "remind", None),
    (SmtpSender, "send", None),
    (Table, "change", "outbox"),
]


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize(("owner", "name", "table"), STEPS)
def test_a_death_at_each_step_loses_and_repeats_nothing(club, monkeypatch, owner, name, table, when):
    club.published()
    club.post(PETE, "4\npress: once", club.last(PETE))
    step = getattr(owner, name)

    def dying(first, *arguments, **options):
        if table and first._name != table:
            return step(first, *arguments, **options)
        if when == "after":
            step(first, *arguments, **options)
        raise Killed

    with monkeypatch.context() as patched, pytest.raises(Killed):
        patched.setattr(owner, name, dying)
        club.tick()
    club.configure()
    club.tick()
    assert club.moves() == ["4"]
    assert_exactly_once(club, ["once"])
    assert len({letter.id for letter in club.letters}) == 4


def test_sigkill_at_random_moments(live_club):
    club, luck, presses = live_club, random.Random(1), []
    for _ in range(12):
        club.new_match(packs=[PUBLISHED], sets=1, tick=False)
    club.tick()
    for name, cards in ((PETE, "2 Q"), (TIM, "6"), (PETE, "4 3")):
        for match in range(1, 13):
            presses.append(f"{cards} in {match}")
            club.post(name, f"{cards}\npress: {presses[-1]}", club.last(name, match))
        for _ in range(2):
            with club.daemon():
                time.sleep(luck.uniform(0, 0.5))
        club.tick()
    assert all(club.moves(match) == ["2 Q", "6", "4 3"] for match in range(1, 13))
    assert_exactly_once(club, presses)


@pytest.mark.parametrize("protocol", ["imap", "smtp"])
@pytest.mark.parametrize("fault", ["down", "hang", 200, 2500, 3600, 4200])
def test_a_server_that_is_down_hangs_or_drops_mid_command(club, relay, protocol, fault):
    line = relay(club, protocol)
    club.published()
    club.post(PETE, "4\npress: once\n" + "chat\n" * 500, club.last(PETE))
    club.configure(**{protocol: {"timeout": "1s"}})
    line.mode, line.budget = ("pass", fault) if isinstance(fault, int) else (fault, None)
    (problem,) = club.cycle.run()
    assert problem.startswith(f"{protocol} server 127.0.0.1")
    assert problem in club.attempt("status")[1]
    line.mode, line.budget = "pass", None
    club.configure(**{protocol: {"timeout": "30s"}})
    club.tick()
    assert club.moves() == ["4"]
    assert_exactly_once(club, ["once"])
    assert club.attempt("status")[0] == 0


def test_a_connection_that_died_between_cycles_is_simply_remade(club, relay):
    line = relay(club, "imap")
    club.published()
    line.cut()
    club.reply(PETE, "4")
    assert club.moves() == ["4"]


@pytest.mark.real_servers
def test_a_mail_accepted_but_not_acknowledged_goes_again_with_its_message_id(club):
    club.published(tick=False)
    club.smtp.after_data = "drop"
    assert club.cycle.run()
    club.smtp.after_data = None
    club.tick()
    assert len(club.letters) == 3
    assert_exactly_once(club, [])


def test_a_query_that_we_delayed_causes_no_nmr_but_a_last_moment_slip_buys_no_time(club):
    club.published()
    club.published()
    club.post(PETE, "match 1\nset 1: 4")
    club.clock.skip("4319m")
    club.post(PETE, "set 1: 9", club.last(PETE, 2))
    club.later("2m")
    assert (club.moves(1), club.moves(2)) == ([], ["nmr"])


@pytest.mark.parametrize("protocol", ["imap", "smtp"])
@pytest.mark.real_servers
def test_a_wrong_password_or_certificate_is_named_and_no_password_is_shown(club, protocol, tmp_path, caplog):
    club.published(tick=False)
    for change, why in (
        ({"password": "hunter2"}, "the login was refused"),
        ({"ca_file": str(Certificates(tmp_path).ca_file)}, "certificate is not trusted"),
        ({"password": None, "password_env": "NO_SUCH_VARIABLE"}, "NO_SUCH_VARIABLE is not set"),
    ):
        club.configure(**{protocol: change})
        status, out, err = club.attempt("tick")
        assert status == 1
        assert why in err
        assert "hunter2" not in out + err + caplog.text
    assert len(club.store.queued()) == 2


def test_replies_that_come_before_the_first_read_are_not_skipped(club, relay):
    line = relay(club, "imap")
    lose_everything(club)
    club.configure()
    line.mode = "down"
    club.published(tick=False)
    club.cycle.run()
    club.post(PETE, "4", club.last(PETE))
    line.mode = "pass"
    club.tick()
    assert club.moves() == ["4"]


def test_a_changed_uidvalidity_and_years_of_other_mail(club, needs_dovecot):
    lose_everything(club)
    for year in range(2010, 2021):
        club.mailbox.deliver(club.compose(f"old{year}@example.org", "help"), club.clock.now().replace(year=year))
    club.post("lately@example.org", "help")
    club.clock.skip("1m")
    club.configure()
    club.published()
    club.reply(PETE, "4\npress: once")
    club.clock.skip("1m")
    club.post(TIM, "6", club.last(TIM))
    club.post("newcomer@example.org", "help")
    after = club.mailbox.renumber()
    club.configure()
    club.tick()
    assert club.store.folders.first(name="INBOX").uid_validity == after
    assert club.moves() == ["4", "6"]
    assert Counter(letter.to.partition("@")[0] for letter in club.letters) == {"pete": 3, "tim": 3, "newcomer": 1}


def test_the_same_mail_twice_counts_once_but_a_shared_message_id_hides_nothing(club):
    club.published()
    data = club.compose(PETE, "press: once", club.last(PETE), Message_ID="<same@example.org>")
    club.deliver(b"Received: by one\r\n" + data)
    club.deliver(b"Received: by two\r\n" + data)
    club.write(PETE, "4", club.last(PETE), Message_ID="<same@example.org>")
    assert club.moves() == ["4"]
    assert_exactly_once(club, ["once"])


def test_a_full_disk_is_a_clear_error_and_a_correct_restart(club):
    club.published()
    club.post(PETE, "4\npress: once", club.last(PETE))
    club.store.scrub()
    club.store._connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        club.tick()
    club.configure()
    assert club.moves() == []
    club.tick()
    assert club.moves() == ["4"]
    assert_exactly_once(club, ["once"])


def test_a_disk_that_refuses_writes_is_a_clear_error(live_club):
    import resource

    live_club.published()
    live_club.post(PETE, "4", live_club.last(PETE))
    tick = live_club.spawn(
        "tick", stderr=subprocess.PIPE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    )
    err = tick.communicate()[1].decode()
    assert (tick.returncode, "Traceback" in err, "free some space" in err) == (1, False, True)
    live_club.tick()
    assert live_club.moves() == ["4"]


def test_a_locked_database_is_a_clear_error_and_can_still_be_read(club, monkeypatch):
    club.published()
    club.post(PETE, "4", club.last(PETE))
    monkeypatch.setattr(connection, "LOCK_PATIENCE", 0.1)
    with closing(sqlite3.connect(club.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        status, _, err = club.attempt("tick")
        assert (status, "locked by another program" in err) == (1, True)
        assert club.show()["turn"] == 1
    club.tick()
    assert club.moves() == ["4"]


def test_a_match_that_crashes_at_its_deadline_stops_no_other(club):
    club.published()
    club.published()
    with club.store.transaction():
        club.store.matches.change({"snapshot": "[99,{}]"}, id=1)
    club.clock.skip("4d")
    club.cycle.run()
    assert (club.show(1)["status"], club.moves(2)) == ("paused", ["nmr"])
    assert "upgrade the moderator" in club.last(GM).words


def test_the_daemon_wakes_for_mail_commands_and_deadlines_and_runs_alone(live_club):
    club = live_club
    club.configure(poll="1h")
    with club.daemon() as daemon:
        club.published(tick=False)
        wait_until(lambda: club.to(PETE) and club.to(TIM))
        second = club.spawn("run", stderr=subprocess.PIPE)
        assert b"already running" in second.communicate()[1]
        assert second.returncode == 1
        club.post(PETE, "4", club.last(PETE))
        wait_until(lambda: club.moves() == ["4"])
        club.cli("backup", club.folder / "copy.db")
        assert "stop it first" in club.attempt("restore", club.folder / "copy.db")[2]
        club.published("--deadline", "2s", tick=False)
        wait_until(lambda: club.moves(2))
        daemon.send_signal(signal.SIGTERM)
        assert daemon.wait(30) == 0
    assert "open-sesame" not in (club.folder / "daemon.log").read_text()


def test_a_dead_idle_connection_neither_spins_nor_deafens(live_club, relay):
    club = live_club
    line = relay(club, "imap")
    club.configure(poll="1h")
    club.published()
    with club.daemon():
        wait_until(lambda: line.connections >= 3)
        line.mode, before = "down", line.connections
        line.cut()
        time.sleep(3)
        assert line.connections - before <= 6
        line.mode = "pass"
        club.post(PETE, "4", club.last(PETE))
        wait_until(lambda: club.moves() == ["4"])


def test_idle_survives_news_that_arrives_in_pieces(certificates):
    """The embedded server writes each response in several pieces."""
    wakes, stop = [], threading.Event()
    with closing(EmbeddedImap(certificates, "umpire")) as server:
        settings = Server.model_validate(account(server.port, "umpire", certificates))
        mailbox = ImapMailbox(Account("imap", settings, Path(), SystemClock()))
        with ThreadPoolExecutor() as pool, closing(mailbox):
            idling = pool.submit(mailbox.idle, lambda: wakes.append(1), stop)
            try:
                for count in range(1, 5):
                    wait_until(lambda count=count: len(wakes) >= count or idling.done())
                    time.sleep(0.2)
                    server.deliver(b"From: a@example.org\r\n\r\nx", SystemClock().now())
            finally:
                stop.set()
            assert idling.result()


def test_ticks_and_a_gms_commands_at_the_same_moment(live_club):
    club = live_club
    for _ in range(10):
        club.published(tick=False)
    club.tick()
    for match in range(1, 11):
        club.post(PETE, f"4\npress: {match}", club.last(PETE, match))
    rivals = [club.spawn(*words, stdout=subprocess.DEVNULL) for words in [["tick"], ["tick"], ["gm", "announce: Hi"]]]
    assert [process.wait() for process in rivals] == [0, 0, 0]
    club.tick()
    assert_exactly_once(club, map(str, range(1, 11)))
    assert len(club.letters) == 42


def test_a_gms_command_in_the_middle_of_a_cycle(club, monkeypatch):
    club.published()
    club.clock.skip("4d")
    due = club.store.due_matches

    def interrupted(moment):
        if matches := due(moment):
            club.cli("gm", "extend 1 by 1d")
        return matches

    monkeypatch.setattr(club.store, "due_matches", interrupted)
    club.tick()
    assert club.moves() == []
