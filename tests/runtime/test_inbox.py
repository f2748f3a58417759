"""No mail keeps the GM's commands waiting, and none is lost to a crash."""

import sqlite3
import threading
from contextlib import closing

import pytest
from filelock import FileLock, Timeout

from moderator.inbound import pipeline
from moderator.mail import body
from moderator.matches import turns
from moderator.store import Store
from tests.support.club import GM, PETE, TIM, wait_until


def is_locked(club):
    with closing(sqlite3.connect(club.store.path, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


def committed(club, table):
    with closing(sqlite3.connect(club.store.path)) as other:
        return other.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def before_each(monkeypatch, module, name, look):
    """What `look` saw at each call."""
    seen, original = [], getattr(module, name)

    def spy(*arguments, **options):
        seen.append(look())
        return original(*arguments, **options)

    monkeypatch.setattr(module, name, spy)
    return seen


def test_mail_is_decoded_outside_the_write_lock(club, monkeypatch):
    decoding = before_each(monkeypatch, body, "decode", lambda: is_locked(club))
    acting = before_each(monkeypatch, pipeline, "receive", lambda: is_locked(club))
    for number in range(3):
        club.post(f"s{number}@example.org", "help")
    club.tick()
    assert (decoding, acting) == ([False] * 3, [True] * 3)


@pytest.mark.parametrize(("slow", "expected"), [(False, [0, 0, 0]), (True, [0, 1, 2])])
def test_quick_mails_share_a_commit_and_slow_ones_do_not(club, monkeypatch, slow, expected):
    def look():
        if slow:
            club.clock.skip("1s")
        return committed(club, "inbox")

    seen = before_each(monkeypatch, pipeline, "receive", look)
    for number in range(3):
        club.post(f"s{number}@example.org", "help")
    club.tick()
    assert seen == expected


def test_deadlines_between_two_mails_do_not_join_their_commit(club, monkeypatch):
    club.published()
    seen = before_each(monkeypatch, turns, "enforce", lambda: committed(club, "inbox"))
    club.post(TIM, "status", club.last(TIM))
    club.clock.skip("4d")
    club.post(PETE, "4", club.last(PETE))
    club.tick()
    assert (seen, club.moves()) == ([1], ["nmr"])


def test_a_command_that_is_waiting_goes_before_the_next_batch(club):
    def command():
        with closing(Store(club.folder / "data")) as store, store.transaction():
            store.set_fact("command", "done")

    def is_queueing():
        try:
            with FileLock(club.folder / "data" / "queue.lock", timeout=0):
                return False
        except Timeout:
            return True

    with club.store.transaction():
        (thread := threading.Thread(target=command)).start()
        wait_until(is_queueing)
    with club.store.transaction():
        assert club.store.fact("command") == "done"
    thread.join()


@pytest.mark.parametrize(("module", "name"), [(body, "decode"), (turns, "advance")])
def test_a_mail_that_crashes_is_kept_archived_and_apologised_for(club, monkeypatch, module, name):
    club.published()
    deadline = club.show()["deadline"]
    club.clock.skip("2d")
    club.post(PETE, "4", club.last(PETE))
    before_each(monkeypatch, module, name, lambda: 1 / 0)
    club.cycle.run()
    (kept,) = (club.folder / "data" / "set-aside").iterdir()
    assert kept.name in "".join(club.last(GM).text.split())
    assert [one["outcome"] for one in club.cli("mail", "list", "--json") if one["direction"] == "in"] == ["set aside"]
    assert len(club.to(PETE)) == 2
    assert club.show()["deadline"] > deadline
