"""The third format."""

# The journal of SQL gives way to saves.
_SAVES = """
CREATE TABLE saves (id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, place TEXT);
CREATE TABLE changed (table_name TEXT NOT NULL, row_id INTEGER NOT NULL);
DELETE FROM meta WHERE name IN ('journal', 'abandoned', 'keys_as_released') OR name LIKE 'assumed %';
"""

_INDEXES = """
CREATE INDEX archive_by_player ON archive (player_id, subject);
"""

# An answer may hold the deadlines of several matches.
_ANSWERS = """
ALTER TABLE letters ADD COLUMN asked_at REAL;
ALTER TABLE letters ADD COLUMN held_turns TEXT NOT NULL DEFAULT '{}';
CREATE INDEX letters_that_answer ON letters (state) WHERE asked_at IS NOT NULL;
UPDATE letters SET asked_at = queued_at,
    held_turns = (SELECT json_object(CAST(id AS TEXT), turn) FROM matches WHERE id = match_id)
    WHERE holds = 'query' AND deadline = (SELECT deadline FROM matches WHERE id = match_id);
UPDATE letters SET holds = NULL, deadline = NULL WHERE holds = 'query';
"""

# When a turn was open, so that an NMR can be matched with a mail that is read after it.
_NMRS = """
ALTER TABLE attendance ADD COLUMN opened_at REAL;
ALTER TABLE attendance ADD COLUMN due_at REAL;
CREATE INDEX nmrs_by_deadline ON attendance (due_at) WHERE missed;
"""

# Mail that the server may have taken without saying so, and refusals that many addresses got alike.
_REFUSALS = """
ALTER TABLE outbox ADD COLUMN unanswered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE troubles ADD COLUMN shared_at REAL;
"""

# What `gm accept` needs, whom the desk may say that it waits for, and a place that waits for a standby.
_REMEDIES = """
ALTER TABLE turns ADD COLUMN "before" TEXT;
ALTER TABLE archive ADD COLUMN late TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD COLUMN awaited INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET awaited = owes;
ALTER TABLE entries ADD COLUMN on_offer INTEGER NOT NULL DEFAULT 0;
"""

# The pundit's reviews, and a season's last issue that waits for them.
_REVIEWS = """
CREATE TABLE reviews (id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL UNIQUE, findings TEXT NOT NULL);
CREATE INDEX matches_by_finish ON matches (status, cancelled, finished_at);
ALTER TABLE leagues ADD COLUMN awaits_pundit INTEGER NOT NULL DEFAULT 0;
"""

STEPS = (_SAVES, _INDEXES, _ANSWERS, _NMRS, _REFUSALS, _REMEDIES, _REVIEWS)
