"""The database's formats. A released one is never edited: a change is a new one at the end."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence

from moderator.store.migrations import format_1, format_2, format_3

APPLICATION_ID = 0x50424D31

# SQL, or Python that is given the connection, or several of those in order.
Migration = str | Callable[[sqlite3.Connection], None] | Sequence["Migration"]

# The nth takes a database from format n - 1 to format n.
MIGRATIONS: tuple[Migration, ...] = (format_1.STEPS, format_2.STEPS, format_3.STEPS)


def run(connection: sqlite3.Connection, migration: Migration) -> None:
    """Inside a transaction and with foreign keys off, so that a table which others refer to can be rebuilt."""
    if isinstance(migration, str):
        for statement in _statements(migration):
            connection.execute(statement)
    elif callable(migration):
        migration(connection)
    else:
        for step in migration:
            run(connection, step)


def check_references(connection: sqlite3.Connection) -> None:
    if broken := connection.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.IntegrityError(f"row {broken[1]} of {broken[0]} refers to a row of {broken[2]} that is gone")


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit. A trigger or a string may hold semicolons of its own."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
