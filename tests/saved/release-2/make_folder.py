"""Writes `folder/`. It runs only inside the release's own tests: see ../README.md."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.club import BJORN, PETE, TIM, VENUS

SAM = "Sam Sprout"


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        names = ("user_version", "application_id")
        pragmas = [f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};" for name in names]
        return "\n".join([*pragmas, *connection.iterdump(), ""])


def outputs(club, *more):
    lists = [["match", "list"], ["league", "show", "Winter League"], ["player", "list"], ["player", "ratings"], ["log"]]
    commands = [*([*words, "--json"] for words in lists), *more]
    moves = [club.moves(match) for match in club.store.match_ids()]
    return {"moves": moves, "commands": [{"command": command, "output": club.cli(*command)} for command in commands]}


def test_make(club, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: os.urandom(size).hex())
    out = Path(os.environ["OUT"])
    club.configure(bundle=True)
    club.new_match(BJORN, SAM, sets=1)
    club.play_on()
    club.league(players=[PETE, TIM, VENUS])
    single = club.new_match(BJORN, SAM, game="wimbledon", length="tiebreak")
    club.cli("backup", club.folder / "backup.db")
    club.answer_sheets()
    club.write("newcomer@example.org", "join Gusty Newcomer")

    # A mail that is refused stays queued, and a letter for a sheet has not been put in a mail yet.
    club.smtp.refuse["sam@example.org"] = "451 4.3.0 Later"
    club.gm(f"resend {single}")
    club.cli("gm", "announce: Still in the outbox")
    replies = {}
    for match, name, orders in club.owed():
        replies.setdefault(name, []).extend([f"match {match}", *orders])
    for name, lines in replies.items():
        club.post(name, "\n".join(lines), club.last(name))
    club.post("newcomer@example.org", "confirm", club.last("newcomer@example.org"))
    assert club.store.queued() and club.store.letters.count(state="waiting")

    (out / "data.sql").write_text(dump(club.store.path))
    (out / "backup.sql").write_text(dump(club.folder / "backup.db"))
    with closing(sqlite3.connect(club.folder / "backup.db")) as backup:
        (backed_up,) = backup.execute("SELECT last_uid FROM folders WHERE name = 'INBOX'").fetchone()
    saved = {
        "now": club.clock.now().isoformat(),
        "uid_validity": 1,
        "mails": [
            {"uid": uid, "at": at.isoformat(), "text": data.decode()}
            for uid, (at, data) in club.mailbox.boxes["INBOX"].mails.items()
            if uid > backed_up
        ],
        "before": outputs(club, ["mail", "list", "--json"], ["mail", "show", "1"]),
    }
    club.smtp.refuse.clear()
    club.later("1m")
    (out / "saved.json").write_text(json.dumps(saved | {"after": outputs(club)}, indent=1) + "\n")
