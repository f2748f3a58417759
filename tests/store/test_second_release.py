"""What was stored with the second release, in format 2, opens whole. See tests/saved/README.md."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from tests.store.test_release import as_released
from tests.support.disasters import lose_everything, move_to_a_new_machine, restore
from tests.support.memory import MemoryFolder

FOLDER = Path(__file__).parents[1] / "saved" / "release-2" / "folder"
SAVED = json.loads((FOLDER / "saved.json").read_text())


def load(name, target):
    with closing(sqlite3.connect(target)) as database:
        database.executescript((FOLDER / name).read_text())
    return target


def upgrade(club):
    """Stand where the release stopped, with its data folder and its mailbox. Returns the mail that it had queued."""
    lose_everything(club)
    (journal := club.folder / "data" / "journal").mkdir(parents=True)
    load("backup.sql", journal / "base.db")
    (journal / "changes.log").write_text("Its own record of SQL")
    with closing(sqlite3.connect(load("data.sql", club.folder / "data" / "moderator.db"))) as database:
        database.execute("PRAGMA journal_mode = WAL")
        queued = database.execute("SELECT recipient FROM outbox WHERE state = 'queued'").fetchall()
    mails = {mail["uid"]: (datetime.fromisoformat(mail["at"]), mail["text"].encode()) for mail in SAVED["mails"]}
    club.mailbox.boxes["INBOX"] = MemoryFolder(SAVED["uid_validity"], max(mails), mails)
    club.clock.skip_to(datetime.fromisoformat(SAVED["now"]))
    club.settings["bundle"] = True
    return queued


def moves(club):
    return [club.moves(match) for match in club.store.match_ids()]


def test_tables_ratings_the_log_and_the_archive_are_the_same(club):
    upgrade(club)
    for one in SAVED["before"]["commands"]:
        assert as_released(club.cli(*one["command"]), one["output"]) == one["output"], one["command"]


def test_unsent_mail_goes_unread_replies_count_and_play_goes_on_from_the_copy(club):
    assert upgrade(club) == [("sam@example.org",)]
    club.configure()
    sent = club.later("1m")
    assert moves(club) == SAVED["after"]["moves"] != SAVED["before"]["moves"]
    assert len({letter.to for letter in sent if "Still in the outbox" in letter.words}) == 5
    assert any(letter.to == "sam@example.org" and "your hand" in letter.words.lower() for letter in sent)
    assert club.cli("player", "list", "--json")[-1]["name"] == "Gusty Newcomer"
    assert not (club.store.journal / "changes.log").exists()
    move_to_a_new_machine(club)
    while club.store.matches.count(status="playing"):
        club.answer_sheets()
    assert club.cli("league", "list", "--json")[0]["status"] == "finished"


def test_its_backup_is_brought_forward_by_its_database(club):
    upgrade(club)
    restore(club, load("backup.sql", club.folder / "backup.db"))
    assert (moves(club), club.store.matches.count(status="paused")) == (SAVED["after"]["moves"], 0)


def test_its_backup_alone_pauses_and_invents_no_move(club):
    upgrade(club)
    lose_everything(club)
    restore(club, load("backup.sql", club.folder / "backup.db"))
    assert club.store.matches.count(status="playing") == 0 < club.store.matches.count(status="paused")
    for got, played in zip(moves(club), SAVED["after"]["moves"], strict=True):
        assert got == played[: len(got)]
