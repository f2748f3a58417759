"""The third format."""

import sqlite3
import zlib

from moderator.store.migrations import format_3_sending

# The journal of SQL gives way to saves.
_SAVES = """
CREATE TABLE saves (id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, place TEXT);
CREATE TABLE changed (table_name TEXT NOT NULL, row_id INTEGER NOT NULL);
DELETE FROM meta WHERE name IN ('journal', 'abandoned', 'keys_as_released') OR name LIKE 'assumed %';
"""

_INDEXES = """
CREATE INDEX archive_by_player ON archive (player_id, subject);
"""


def _compress_the_archive(connection: sqlite3.Connection) -> None:
    connection.create_function("compressed", 1, lambda text: zlib.compress(text.encode()))
    connection.execute("UPDATE archive SET text = compressed(text) WHERE text != ''")
    connection.execute("REPLACE INTO meta SELECT 'scrub', 'due' FROM archive LIMIT 1")  # It gives the room back.


STEPS = (_SAVES, _INDEXES, _compress_the_archive, format_3_sending.STEPS)
