"""What can befall a club's data folder, and the way back."""

import re
import shlex
import shutil
import sqlite3
from contextlib import closing

from moderator.transport.ports import COPY_FOLDER


def lose_database(club):
    club.shut_down()
    for file in (club.folder / "data").glob("moderator.db*"):
        file.unlink()


def lose_machine(club):
    """Only the config and the mailbox are left."""
    club.shut_down()
    shutil.rmtree(club.folder / "data")


def lose_everything(club):
    """The copy in the mailbox too."""
    lose_machine(club)
    if club.in_memory:
        club.mailbox.boxes.pop(COPY_FOLDER, None)
    elif club.mailbox.client.folder_exists(COPY_FOLDER):
        club.mailbox.client.delete_folder(COPY_FOLDER)


def move_to_a_new_machine(club):
    """Lose the whole machine, and restore from the mailbox. Returns what the restore says."""
    lose_machine(club)
    said = club.cli("restore", "--from-mailbox")
    club.configure()
    return said


def damage(club, table):
    """Overwrite the first page of a table."""
    club.shut_down()
    path = club.folder / "data" / "moderator.db"
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xa5" * size)


def contents(path):
    """Every row, but for the records of saves and of the last cycle."""
    left_out = tuple(f'INSERT INTO "{table}"' for table in ("saves", "changed", "meta", "folders"))
    with closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if not line.startswith(left_out))


def back_up(club):
    club.cli("backup", club.folder / "backup.db")


def restore(club, backup="backup.db", *flags):
    """Returns the letters of the first cycle afterwards."""
    club.shut_down()
    club.clock.skip("1m")
    club.cli("restore", club.folder / backup, *flags)
    club.configure()
    return club.tick()


def printed_commands(club):
    """The commands that the GM's alerts end with."""
    found = (re.search(r": `moderator (.+)`$", alert.text) for alert in club.store.alerts.where())
    return [shlex.split(one[1]) for one in found if one]
