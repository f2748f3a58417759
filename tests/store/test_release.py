"""What was made with the first release, or written against it, keeps working. See tests/saved/README.md."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from moderator.config import load_config
from moderator.preview import template_faults
from tests.support.club import PETE, TIM
from tests.support.disasters import lose_database, lose_everything, restore
from tests.support.memory import MemoryFolder
from tests.support.plugins import installed

RELEASE = Path(__file__).parents[1] / "saved" / "release-1"
SAVED = json.loads((RELEASE / "folder" / "saved.json").read_text())


def load(name, target):
    with closing(sqlite3.connect(target)) as database:
        database.executescript((RELEASE / "folder" / name).read_text())
    return target


def put_database(club):
    (club.folder / "data").mkdir()
    with closing(sqlite3.connect(load("data.sql", club.folder / "data" / "moderator.db"))) as database:
        database.execute("PRAGMA journal_mode = WAL")
        return database.execute("SELECT recipient, data FROM outbox WHERE state = 'queued' ORDER BY id").fetchall()


def upgrade(club, **settings):
    """Stand where the release stopped, with its data folder and its mailbox. Returns the mail that it had queued."""
    lose_everything(club)
    queued = put_database(club)
    mails = {mail["uid"]: (datetime.fromisoformat(mail["at"]), mail["text"].encode()) for mail in SAVED["mails"]}
    club.mailbox.boxes["INBOX"] = MemoryFolder(SAVED["uid_validity"], max(mails), mails)
    club.clock.skip_to(datetime.fromisoformat(SAVED["now"]))
    club.configure(**settings)
    return queued


def as_released(value, released):
    """Without the fields that have been added since."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {name: as_released(value[name], released[name]) for name in released if name in value}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return [as_released(*pair) for pair in zip(value, released, strict=True)]
    return value


def output(when, *command):
    return next(one["output"] for one in SAVED[when] if one["command"] == [*map(str, command)])


def moves(when, match):
    return [str(move["play"]) for move in yaml.safe_load(output(when, "match", "export", match))["moves"]]


def test_tables_ratings_records_and_the_log_are_the_same(club):
    upgrade(club)
    for one in SAVED["before"]:
        found, released = club.cli(*one["command"]), one["output"]
        if "export" in one["command"]:
            found, released = yaml.safe_load(club.record(one["command"][-1])), yaml.safe_load(released)
        assert as_released(found, released) == released, one["command"]


@pytest.mark.parametrize("bundle", [False, True])
def test_queued_mail_goes_and_unread_replies_count_as_they_would_have(club, bundle):
    queued = upgrade(club, bundle=bundle)
    sent = [(letter.to, letter.data) for letter in club.later("1m")]
    assert len(queued) == 5
    assert [sent.count(mail) for mail in queued] == [1] * 5

    def standing(matches):
        return [(match["turn"], match["status"], sorted(match["players"])) for match in matches]

    assert standing(club.cli("match", "list", "--json")) == standing(output("after", "match", "list", "--json"))
    for match in (2, 3):
        assert club.moves(match) == moves("after", match) != moves("before", match)
    assert club.cli("player", "list", "--json")[-1]["name"] == "Gusty Newcomer"
    assert len(club.cli("league", "show", "Mixed Doubles", "--json")["table"]) == 1
    club.reply("tim@home.example", "confirm")
    assert club.store.addresses.first(address="tim@home.example")


@pytest.mark.parametrize("left", ["its database", "the journal", "nothing"])
def test_its_backup_restores(club, left):
    upgrade(club)
    if left == "its database":
        lose_everything(club)
        put_database(club)
    elif left == "the journal":
        club.tick()
        lose_database(club)
    else:
        lose_everything(club)
    restore(club, load("backup.sql", club.folder / "backup.db"))
    assert bool(club.store.matches.count(status="paused")) == (left == "nothing")
    for match in (1, 2, 3, 4):
        got, played = club.moves(match), moves("after", match)
        assert got == (played[: len(got)] if left == "nothing" else played)


def test_its_example_config_loads(monkeypatch):
    monkeypatch.setenv("MAIL_PASSWORD", "secret")
    config = load_config(RELEASE / "config.example.yaml")
    assert (config.name, config.gm, config.backups, config.bundle) == (
        "The Windy Gazette",
        ["gm@example.org"],
        7,
        True,
    )


def test_its_roster_and_league_files_start_their_seasons(club):
    club.cli("player", "import", RELEASE / "examples" / "roster.csv")
    for name in ("divisions", "doubles", "knockout", "league"):
        club.cli("league", "new", RELEASE / "examples" / f"{name}.yaml")
    assert [league["status"] for league in club.cli("league", "list", "--json")] == ["playing"] * 4
    assert club.store.matches.count(status="playing") == 15


@pytest.mark.parametrize("bundle", [False, True])
def test_its_example_game_is_played_to_the_end(club, bundle):
    with installed(RELEASE / "examples" / "high-card"):
        club.configure(bundle=bundle)
        club.new_match(PETE, TIM, game="high-card")
        for _ in range(10):
            for _, name, orders in club.owed():
                club.reply(name, "\n".join(orders))
        assert club.show()["ending"] == "played"
        club.cli("publish", club.folder / "site")


def test_its_templates_serve_as_overrides_for_every_mail_and_page(club):
    club.configure(templates=str(RELEASE / "templates"))
    assert template_faults(club.moderator.config) == []


def test_its_templates_serve_as_overrides_with_sheets(club):
    upgrade(club, templates=str(RELEASE / "templates"), bundle=True)
    club.later("1m")
    club.reply(PETE, "status\ntable\nhelp\nset 9: 8 8 8 8 8")
    for _ in range(3):
        club.next_timer()
    assert club.moderator.renderer.faults == []
