"""Checking and copying a database file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from moderator.files import make_private, replacing
from moderator.store.errors import Damaged, explained


def private_folder(folder: Path) -> None:
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    if is_new or (os.name == "posix" and folder.stat().st_mode & 0o077):
        make_private(folder)


def private(path: str | Path, flags: int) -> int:
    """An `opener` for a file that only its owner may read."""
    return os.open(path, flags, 0o600)


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """It sees what has been committed, whoever is writing."""
    with explained(path), closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        yield connection


def check(connection: sqlite3.Connection, path: Path) -> None:
    """Read every page."""
    try:
        with explained(path):
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:  # The schema itself is garbled.
        verdict = repr(error)
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])


def copy_database(source: Path, target: Path) -> None:
    """The target is replaced only by a copy that has been checked."""
    with replacing(target) as draft, read_only(source) as original:
        os.close(private(draft, os.O_CREAT | os.O_WRONLY))
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA synchronous = OFF")  # Once is enough for a draft.
            original.backup(copy)
            check(copy, source)
            copy.execute("PRAGMA journal_mode = DELETE")
        with draft.open("ab") as file:
            os.fsync(file.fileno())


def is_copy(path: Path) -> bool:
    """A database that is in use has a write-ahead log, and a copy has none until it is opened."""
    with read_only(path) as connection:
        return bool(connection.execute("PRAGMA journal_mode").fetchone() != ("wal",))
