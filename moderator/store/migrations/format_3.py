"""The third format."""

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

STEPS = (_SAVES, _INDEXES, format_3_sending.STEPS)
