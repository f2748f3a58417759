import os
import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from moderator.store import Store
from moderator.store.migrations import MIGRATIONS
from tests.support.club import BJORN, PETE, TIM, VENUS
from tests.support.disasters import lose_everything, restore

SAVED = Path(__file__).parents[1] / "saved"


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_saved_season_of_each_format_opens_and_plays_on(club, version):
    """tests/saved/README.md says how each was made."""
    lose_everything(club)
    (club.folder / "data").mkdir()
    with closing(sqlite3.connect(club.folder / "data" / "moderator.db")) as saved:
        saved.executescript((SAVED / f"format-{version}.sql").read_text())
    club.clock.skip("8d")
    club.configure()
    before = club.cli("match", "list", "--json")
    assert {(match["game"], match["status"]) for match in before} == {
        (game, status) for game in ("fart-tennis", "wimbledon") for status in ("playing", "finished")
    }
    for match in before:
        club.gm(f"resend {match['id']}")
    club.play_on()
    assert {league["status"] for league in club.cli("league", "list", "--json")} == {"finished"}
    club.cli("publish", club.folder / "site")
    for match in club.cli("match", "list", "--json"):
        (club.folder / "record.yaml").write_text(club.cli("match", "export", match["id"]))
        club.cli("verify", club.folder / "record.yaml")


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(club):
    club.published()
    club.shut_down()
    data, step = club.folder / "data", "ALTER TABLE players ADD COLUMN motto TEXT;\n"
    with pytest.raises(sqlite3.OperationalError):
        Store(data, [*MIGRATIONS, step + "NONSENSE"])
    assert club.show()["turn"] == 1
    with closing(Store(data, [*MIGRATIONS, step])) as migrated:
        assert migrated.players[1].name == PETE

    newer = (data / "moderator.db").read_bytes()
    status, _, err = club.attempt("tick")
    assert (status, "from a newer version" in err) == (1, True)
    assert club.attempt("restore", data / "moderator.db")[0] == 2
    assert (data / "moderator.db").read_bytes() == newer
    restore(club, f"data/backups/before-format-{len(MIGRATIONS) + 1}.db")
    assert club.show()["turn"] == 1


def test_saving_a_season_uses_every_table_and_the_latest_saved_one_has_todays_schema(club, monkeypatch):
    lot = random.Random("saved")  # Or a test that opens this season would draw its Message-IDs a second time.
    monkeypatch.setattr("secrets.token_hex", lambda size: lot.randbytes(size).hex())
    club.register("Sam")
    club.league(players=[PETE, TIM, VENUS], rules={"sets": 3}, rounds="in turn")
    cup = {"name": "Cup", "game": "wimbledon", "format": "knockout", "rules": {"length": "tiebreak"}}
    club.league(players=[PETE, TIM, VENUS], **cup)
    club.write("Sam", "status")
    club.reply("Sam", f"standby\nwatch 1\nholiday 1 mar to 3 mar\nchallenge {PETE}")
    club.reply(TIM, "press: Saved for posterity", 1)
    club.smtp.refuse["sam@example.org"] = "550 5.1.1 Gone"
    club.play_on(until=lambda: club.store.matches.count() > 3 and club.store.zines.count())
    club.play_round(silent=[TIM, VENUS])
    abandoned = club.new_match(BJORN, "Martina", game="wimbledon", flags=["--deadline", "1h"])
    club.deadline(abandoned)
    club.gm(f"replace Martina with {PETE} in {abandoned}")
    club.play_on(silent=[BJORN, PETE, TIM, VENUS], until=lambda: club.store.absences.count())
    club.reply(PETE, "maybe 4", club.published())
    club.cli("gm", "announce: Still in the outbox")
    club.register("Not Yet Saved")
    with closing(sqlite3.connect(club.store.path)) as live:
        tables = [name for (name,) in live.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert [name for name in tables if not live.execute(f"SELECT 1 FROM {name}").fetchone()] == []
        pragmas = [
            f"PRAGMA {name} = {live.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("user_version", "application_id")
        ]
        dump = "\n".join([*pragmas, *live.iterdump(), ""])
    latest = SAVED / f"format-{len(MIGRATIONS)}.sql"
    if os.environ.get("SAVE_SEASON"):
        latest.write_text(dump)
    assert re.findall(r"(?s)\nCREATE .*?;", dump) == re.findall(r"(?s)\nCREATE .*?;", latest.read_text())
