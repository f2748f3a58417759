"""A save is the club's rows in a compressed file: all of them, or those that changed since the save before."""

import bz2
import gzip
import io
import json
import re
import sqlite3
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any, NamedTuple, cast

from moderator.store.table import Row, Table, Tables, expanded

WHOLE = "whole"
_ROWS_A_LINE, _MAILS_A_LINE = 5000, 100  # A line is held in memory several times over.
# The text of the mails that we have sent would be most of it. What players typed compresses better all together.
_IN_A_WHOLE_SAVE = {("archive", "text"): "''", ("archive", "lines"): "expanded(lines)"}


class Label(NamedTuple):
    """A save's name, in the journal and in the mailbox."""

    club: str
    number: int
    tag: str  # Random, so that two machines never make the same label.
    parent: str  # The tag of the save that it adds to, or WHOLE.

    def __str__(self) -> str:
        return f"{self.club}-{self.number:08}-{self.tag}-{self.parent}"

    @classmethod
    def read(cls, text: str) -> "Label | None":
        found = re.fullmatch(r"(\w+)-(\d{8,18})-(\w+)-(\w+)", text, re.A)
        return cls(found[1], int(found[2]), found[3], found[4]) if found else None


def newest_chain(labels: Iterable[Label]) -> list[Label]:
    """The last whole save and those that add to it, as far as none is missing. Of two rivals the first stands."""
    chain: list[Label] = []
    for label in sorted(labels, key=lambda label: label.number):
        if label.parent == WHOLE and not (chain and chain[-1].number == label.number):
            chain = [label]
        elif chain and label.parent == chain[-1].tag:
            chain.append(label)
    return chain


@dataclass(kw_only=True)
class Save(Row):
    """One that this database made, or took over in a restore. Any other shows that the database is behind."""

    label: str
    place: str | None = None  # Where it was last seen in the mailbox.


class SaveTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.saves = Table(connection, "saves", Save)

    def watch_changes(self) -> None:
        """From now on this connection notes each row that it changes."""
        for table in (name for name, columns in _tables(self._connection).items() if columns[0] == "id"):
            for event, row in (("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old")):
                self._rows(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table}"
                    f" BEGIN INSERT INTO changed VALUES ('{table}', {row}.id); END"
                )

    def has_unsaved_changes(self) -> bool:
        """Storing a save in the mailbox changes these two tables, which must not call for another save."""
        return bool(self._rows("SELECT 1 FROM changed WHERE table_name NOT IN ('saves', 'folders') LIMIT 1"))

    def last_mail(self) -> int:
        return int(self._column("SELECT coalesce(max(id), 0) FROM outbox")[0])

    def take_changes(self) -> bytes:
        """Inside a transaction."""
        with gzip.GzipFile(fileobj=(packed := io.BytesIO()), mode="wb", compresslevel=1, mtime=0) as file:
            file.writelines(_as_json(_lines(self._connection, whole=False)))
        self._rows("DELETE FROM changed")
        return packed.getvalue()


def pack_whole(connection: sqlite3.Connection) -> bytes:
    connection.create_function("expanded", 1, expanded)
    with bz2.open(packed := io.BytesIO(), "wb") as file:
        file.writelines(_as_json(_lines(connection, whole=True)))
    return packed.getvalue()


def _tables(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """The columns of each. A table without an `id` is small, and goes whole into every save."""
    tables: dict[str, list[str]] = {}
    for table, column in connection.execute(
        "SELECT one.name, part.name FROM sqlite_master one, pragma_table_info(one.name) part WHERE one.type = 'table'"
        " AND one.name != 'changed' AND one.name NOT LIKE 'sqlite_stat%' ORDER BY one.name = 'sqlite_sequence', 1, cid"
    ):
        tables.setdefault(table, []).append(column)
    return tables


def _lines(connection: sqlite3.Connection, *, whole: bool) -> Iterator[dict[str, Any]]:
    """For each table, the rows to delete and then those to add. Rows go column by column, which compresses better."""
    yield {"format": connection.execute("PRAGMA user_version").fetchone()[0]}
    changed: dict[str, list[int]] = {}
    for table, row_id in connection.execute("SELECT DISTINCT table_name, row_id FROM changed"):
        changed.setdefault(table, []).append(row_id)
    for table, columns in _tables(connection).items():
        cells = ", ".join((whole and _IN_A_WHOLE_SAVE.get((table, one))) or f'"{one}"' for one in columns)
        query = f"SELECT {cells} FROM {table}"
        if whole or columns[0] != "id":
            yield {"table": table, "delete": "all"}
        elif table in changed:
            yield {"table": table, "delete": changed[table]}
            query += f" WHERE id IN (SELECT row_id FROM changed WHERE table_name = '{table}')"
        else:
            continue
        found = connection.execute(query)
        while rows := found.fetchmany(_MAILS_A_LINE if table == "outbox" else _ROWS_A_LINE):
            yield {"table": table, "add": list(zip(*rows, strict=True))}


def _as_json(lines: Iterable[dict[str, Any]]) -> Iterator[bytes]:
    encoder = json.JSONEncoder(separators=(",", ":"), default=_from_bytes)
    return (f"{encoder.encode(line)}\n".encode() for line in lines)


def _from_bytes(data: bytes) -> dict[str, str]:
    """Mail that waits to leave is ASCII, and would compress far worse in base64."""
    return {"ascii": data.decode()} if data.isascii() else {"base64": b64encode(data).decode()}


def _to_bytes(one: dict[str, Any]) -> object:
    return one["ascii"].encode() if "ascii" in one else b64decode(one["base64"]) if "base64" in one else one


def _opened(data: bytes) -> IO[bytes]:
    """A whole save is in bzip2, which is small. The others are made in every cycle, and are in gzip, which is quick."""
    return cast(IO[bytes], (bz2.open if data.startswith(b"BZ") else gzip.open)(io.BytesIO(data)))


def is_sound(data: bytes) -> bool:
    try:
        with _opened(data) as file:
            while file.read(1_000_000):
                pass
    except (OSError, EOFError, zlib.error):
        return False
    return bool(data)


def format_of_save(data: bytes) -> int:
    return int(next(_read(data))["format"])


def apply(connection: sqlite3.Connection, data: bytes) -> None:
    """To a database of the save's own format, with foreign keys off."""
    tables = _tables(connection)
    for line in (line for line in _read(data) if "table" in line):
        table, gaps = line["table"], ", ".join("?" * len(tables[line["table"]]))
        if "add" in line:
            connection.executemany(f"INSERT INTO {table} VALUES ({gaps})", zip(*line["add"], strict=True))
        elif line["delete"] == "all":
            connection.execute(f"DELETE FROM {table}")
        else:
            connection.executemany(f"DELETE FROM {table} WHERE id = ?", zip(line["delete"]))


def _read(data: bytes) -> Iterator[dict[str, Any]]:
    with _opened(data) as file:
        for line in file:
            yield json.loads(line, object_hook=_to_bytes)
