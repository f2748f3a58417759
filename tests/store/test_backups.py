"""Damage is noticed, costs no backup, and is never taken for a fresh start."""

import shutil
import sqlite3

import pytest

from tests.support.club import GM, PETE
from tests.support.disasters import back_up, damage, lose_database, lose_machine, restore


def dailies(club):
    return {path.name: path.read_bytes() for path in sorted((club.folder / "data" / "backups").glob("daily-*"))}


def test_daily_backups_rotate_and_all_is_private(club):
    club.configure(backups=2)
    for _ in range(4):
        club.later("1d")
    back_up(club)
    assert list(dailies(club)) == ["daily-2021-01-07.db", "daily-2021-01-08.db"]
    data = club.folder / "data"
    private = [data, club.store.path, club.folder / "backup.db", *data.glob("backups/*"), *data.glob("journal/*")]
    assert not any(path.stat().st_mode & 0o077 for path in private)


@pytest.mark.parametrize("kept", [0, 2])
def test_a_damaged_page_costs_no_backup_and_the_gm_is_told(club, kept):
    club.configure(backups=kept)
    club.published("--deadline", "30d")
    club.later("1d")
    back_up(club)
    before, own = dailies(club), (club.folder / "backup.db").read_bytes()
    damage(club, "zines")
    club.configure()
    for _ in range(3):
        club.later("1d")
    club.reply(PETE, "4")
    assert "damaged; use [moderator restore FILE]" in club.last(GM).words
    assert club.attempt("status")[0] == club.attempt("backup", club.folder / "backup.db")[0] == 1
    assert (dailies(club), (club.folder / "backup.db").read_bytes()) == (before, own)
    restore(club)
    assert (club.moves(), club.show()["status"], club.attempt("status")[0]) == (["4"], "playing", 0)


@pytest.mark.parametrize("harm", ["cut to nothing", "cut short", "missing", "copied over", "folders", "meta"])
def test_a_database_that_is_damaged_or_missing_is_an_error_that_names_restore(club, harm):
    club.configure(backups=2)
    club.published()
    club.later("1d")
    club.reply(PETE, "4")
    before, path = dailies(club), club.store.path
    club.shut_down()
    if harm.startswith("cut"):
        path.write_bytes(path.read_bytes()[: 5000 * (harm == "cut short")])
    elif harm == "missing":
        lose_database(club)
    elif harm == "copied over":
        shutil.copy(path.parent / "backups" / "daily-2021-01-05.db", path)
    else:
        damage(club, harm)
    for _ in range(2):
        status, _, err = club.attempt("tick")
        assert (status, "`moderator restore" in err, "Traceback" in err) == (1, True, False)
    assert dailies(club) == before
    restore(club, "data/backups/daily-2021-01-05.db")
    assert (club.moves(), club.show()["status"]) == (["4"], "playing")


def test_damage_that_shows_as_some_other_error_is_named_too(club, monkeypatch):
    monkeypatch.setattr("moderator.store.table.Table.select", lambda *_: {}["garbled"])
    with pytest.raises(KeyError):
        club.attempt("player", "list")
    damage(club, "zines")
    assert "damaged; use `moderator restore FILE`" in club.attempt("player", "list")[2]


def test_a_new_data_folder_is_announced_once(club):
    club.config_file.write_text(club.config_file.read_text() + "data: dtaa\n")
    said = [club.attempt("player", "list")[2] for _ in range(2)]
    assert said == [f"moderator: there was no database in {club.folder / 'dtaa'}, so a new one has been made\n", ""]


@pytest.mark.parametrize("content", [b"", b"not a database" * 100, None])
def test_a_bad_backup_changes_nothing(club, content):
    club.published()
    back_up(club)
    good = (club.folder / "backup.db").read_bytes()
    (club.folder / "backup.db").write_bytes(good[:8192] + b"\xa5" * 4096 + good[12288:] if content is None else content)
    assert club.attempt("restore", club.folder / "backup.db")[0] == 2
    assert club.show()["turn"] == 1


def test_an_sqlite_that_is_too_old_is_named_and_not_taken_for_damage(club, monkeypatch):
    def lacking(*_):
        raise NotImplementedError

    def connect(*arguments, **options):
        connection = real(*arguments, **options)
        connection.create_function("iif", 3, lacking)
        return connection

    real = sqlite3.connect
    lose_machine(club)
    with monkeypatch.context() as patched:
        patched.setattr(sqlite3, "connect", connect)
        status, _, err = club.attempt("player", "list")
    assert (status, "3.32 or later" in err, club.attempt("player", "list")[0]) == (1, True, 0)
