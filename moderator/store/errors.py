"""SQLite's errors, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from moderator.errors import Failure

RESTORE = "use `moderator restore FILE` with a backup, or `moderator restore --from-mailbox`"

_ADVICE = {
    "SQLITE_FULL": "the disk is full; free some space",
    "SQLITE_IOERR": "the disk would not take a write and may be full; free some space",
    "SQLITE_BUSY": "the database is locked by another program; close it",
    "SQLITE_READONLY": "the database cannot be written; check who owns the data folder",
    "SQLITE_CANTOPEN": "the database cannot be opened; check the folder, its owner and the free space",
}


class StoreError(Failure):
    """The database cannot be used just now. What was being done has been undone."""


class Superseded(StoreError):
    """This database is no longer the club's, so trying again cannot help."""


class Damaged(StoreError):
    def __init__(self, path: Path, sign: object) -> None:
        super().__init__(f"{path}: the database is damaged; {RESTORE} ({sign})")


def explain(error: sqlite3.Error, path: Path) -> Exception:
    """An error that is the program's own fault stays as it is."""
    code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    if code in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return Damaged(path, error)
    return StoreError(f"{path}: {_ADVICE[code]} ({error})") if code in _ADVICE else error


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise explain(error, path) from None
