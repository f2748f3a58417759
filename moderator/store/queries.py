"""The tables, and the questions that a plain `where` cannot ask."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from moderator.store import rows
from moderator.store.table import Table, stored, to_moment


class Result(NamedTuple):
    status: str = "waiting"
    winner: int | None = None
    sets: Sequence[int] = ()
    score: str | None = None
    ending: str | None = None
    finished: float = 0


class Queries:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.players = Table(connection, "players", rows.Player)
        self.addresses = Table(connection, "addresses", rows.Address)
        self.matches = Table(connection, "matches", rows.Match)
        self.seats = Table(connection, "seats", rows.Seat)
        self.turns = Table(connection, "turns", rows.Turn)
        self.attendance = Table(connection, "attendance", rows.Attendance)
        self.keys = Table(connection, "keys", rows.Key)
        self.requests = Table(connection, "requests", rows.Request)
        self.notes = Table(connection, "notes", rows.Note)
        self.holidays = Table(connection, "holidays", rows.Holiday)
        self.watches = Table(connection, "watches", rows.Watch)
        self.leagues = Table(connection, "leagues", rows.League)
        self.entries = Table(connection, "entries", rows.Entry)
        self.fixtures = Table(connection, "fixtures", rows.Fixture)
        self.zines = Table(connection, "zines", rows.Zine)
        self.folders = Table(connection, "folders", rows.Folder)
        self.inbox = Table(connection, "inbox", rows.Received)
        self.outbox = Table(connection, "outbox", rows.Outgoing)
        self.alerts = Table(connection, "alerts", rows.Alert)
        self.actions = Table(connection, "actions", rows.Action)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, [*map(stored, values)]).fetchall()

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._rows(query, *values)]

    def fact(self, name: str) -> str | None:
        return next(iter(self._column("SELECT value FROM meta WHERE name = ?", name)), None)

    def moment(self, name: str) -> datetime | None:
        return to_moment(float(stamp)) if (stamp := self.fact(name)) else None

    def set_fact(self, name: str, value: str | datetime | None) -> None:
        if value is None:
            self._rows("DELETE FROM meta WHERE name = ?", name)
        else:
            self._rows("REPLACE INTO meta VALUES (?, ?)", name, str(stored(value)))

    def tally(self, name: str, now: datetime, span: timedelta = timedelta(days=1)) -> int:
        """Count one more. A count runs for `span` from its first."""
        self._rows("DELETE FROM tallies WHERE name = ? AND expires_at <= ?", name, now)
        self._rows(
            "INSERT INTO tallies VALUES (?, 1, ?) ON CONFLICT (name) DO UPDATE SET count = count + 1", name, now + span
        )
        return int(self._column("SELECT count FROM tallies WHERE name = ?", name)[0])

    def reset_tally(self, name: str) -> None:
        self._rows("DELETE FROM tallies WHERE name = ?", name)

    def prune(self, now: datetime) -> None:
        self._rows("DELETE FROM tallies WHERE expires_at <= ?", now)
        self._rows("DELETE FROM outbox WHERE state != 'queued' AND tried_at < ?", now - timedelta(days=30))

    def match_ids(self) -> list[int]:
        return self._column("SELECT id FROM matches ORDER BY id")

    def names_in(self, match_id: int) -> list[str]:
        query = "SELECT name FROM seats JOIN players ON player_id = players.id WHERE match_id = ? ORDER BY seat"
        return self._column(query, match_id)

    def due_matches(self, moment: datetime) -> list[int]:
        query = "SELECT id FROM matches WHERE status = 'playing' AND due_at <= ? ORDER BY due_at, id"
        return self._column(query, moment)

    def due_leagues(self, moment: datetime) -> list[int]:
        return self._column(
            "SELECT id FROM leagues WHERE (status = 'entering' AND closes_at <= ?1)"
            " OR (status = 'playing' AND (ends_at <= ?1 OR zine_at <= ?1)) ORDER BY id",
            moment,
        )

    def players_to_remind(self, now: datetime) -> list[int]:
        return self._column(
            "SELECT DISTINCT player_id FROM matches JOIN seats ON match_id = matches.id"
            " WHERE status = 'playing' AND remind_at <= ?1 AND deadline > ?1 AND owes AND NOT reminded"
            " ORDER BY 1",
            now,
        )

    def clear_reminders(self, now: datetime) -> None:
        self._rows("UPDATE matches SET remind_at = NULL WHERE status = 'playing' AND remind_at <= ?", now)

    def next_timer(self, after: datetime | None = None) -> datetime | None:
        """The first moment, or the first after this one, at which something falls due."""
        (stamp,) = self._column(
            """SELECT min(at) FROM (
                SELECT min(due_at) AS at FROM matches WHERE status = 'playing' AND due_at > ?1
                UNION ALL SELECT min(remind_at) FROM matches WHERE status = 'playing' AND remind_at > ?1
                UNION ALL SELECT min(expires_at) FROM requests WHERE state = 'open' AND expires_at > ?1
                UNION ALL SELECT closes_at FROM leagues WHERE status = 'entering' AND closes_at > ?1
                UNION ALL SELECT ends_at FROM leagues WHERE status = 'playing' AND ends_at > ?1
                UNION ALL SELECT zine_at FROM leagues WHERE status = 'playing' AND zine_at > ?1)""",
            after or 0,
        )
        return to_moment(stamp) if stamp else None

    def silent_players(self, since: datetime | None, now: datetime) -> int:
        """How many owe orders for a turn that opened after `since` and is at least half over."""
        (count,) = self._column(
            "SELECT count(DISTINCT player_id) FROM matches JOIN seats ON match_id = matches.id"
            " WHERE status = 'playing' AND owes AND opened_at >= ? AND opened_at + deadline <= 2 * ?",
            since or 0,
            now,
        )
        return int(count)

    def live_matches(self, player_id: int) -> list[rows.Match]:
        return self.matches.select(
            "id IN (SELECT match_id FROM seats WHERE player_id = ?) AND status != 'finished' ORDER BY id", [player_id]
        )

    def results(self, league_id: int) -> dict[int, Result]:
        """By match, without loading the snapshots."""
        query = "SELECT id, status, winner, sets, score, ending, finished_at FROM matches WHERE league_id = ?"
        return {
            match: Result(status, winner, json.loads(sets), score, ending, finished or 0)
            for match, status, winner, sets, score, ending, finished in self._rows(query, league_id)
        }

    def league_nmrs(self, league_id: int) -> dict[tuple[int, int], int]:
        """NMRs by match and side."""
        found = self._rows(
            "SELECT match_id, side, count(DISTINCT attendance.turn) FROM matches"
            " JOIN attendance ON match_id = matches.id JOIN seats USING (match_id, seat)"
            " WHERE league_id = ? AND missed GROUP BY 1, 2",
            league_id,
        )
        return {(match, side): count for match, side, count in found}

    def reliability(self) -> dict[int, tuple[int, int]]:
        """Turns asked and turns missed by player, practice apart."""
        found = self._rows(
            "SELECT player_id, count(*), sum(missed) FROM attendance JOIN matches ON match_id = matches.id"
            " WHERE NOT practice GROUP BY 1"
        )
        return {player: (turns, missed) for player, turns, missed in found}

    def rated_results(self, game: str) -> list[tuple[int, datetime, int, int, bool]]:
        """Match, finishing time, player, side and whether they won, in finishing order."""
        found = self._rows(
            "SELECT match_id, finished_at, player_id, side, side = winner FROM matches"
            " JOIN seats ON match_id = matches.id WHERE game = ? AND rated AND winner IS NOT NULL"
            " AND ending != 'forfeited' ORDER BY finished_at, match_id, seat",
            game,
        )
        return [(match, to_moment(at), player, side, bool(won)) for match, at, player, side, won in found]

    def notes_after(self, match_id: int, note_id: int) -> list[rows.Note]:
        return self.notes.select("match_id = ? AND id > ? ORDER BY id", [match_id, note_id])

    def expired_requests(self, now: datetime) -> list[rows.Request]:
        return self.requests.select("state = 'open' AND expires_at <= ? ORDER BY id", [now])

    def forget_turns(self, match_id: int, first: int) -> None:
        for table in ("turns", "attendance"):
            self._rows(f"DELETE FROM {table} WHERE match_id = ? AND turn >= ?", match_id, first)

    def queued(self) -> list[int]:
        return self._column("SELECT id FROM outbox WHERE state = 'queued' ORDER BY priority, id")

    def last_queued(self) -> int:
        return int(self._column("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'outbox'")[0])

    def holds_deadline(self, match: rows.Match, queries_before: datetime) -> bool:
        """Whether a report has yet to go out, or a query about an order that came before this time."""
        query = (
            "SELECT 1 FROM outbox WHERE match_id = ? AND state = 'queued' AND deadline = ?"
            " AND (kind != 'query' OR queued_at < ?) LIMIT 1"
        )
        return bool(self._rows(query, match.id, match.deadline, queries_before))

    def sending_times(self, start: datetime, end: datetime) -> list[datetime]:
        query = "SELECT tried_at FROM outbox WHERE state = 'sent' AND tried_at > ? AND tried_at <= ? ORDER BY 1"
        return [to_moment(stamp) for stamp in self._column(query, start, end)]

    def sent_lately(self, address: str, since: datetime) -> bool:
        query = "SELECT 1 FROM outbox WHERE state = 'sent' AND tried_at > ? AND recipient = ? LIMIT 1"
        return bool(self._rows(query, since, address))

    def forget_address(self, address: str) -> None:
        self._rows("DELETE FROM tallies WHERE instr(name, ?)", address.lower())
        self._rows("DELETE FROM alerts WHERE instr(lower(topic || text), ?)", address.lower())
        self._rows("DELETE FROM outbox WHERE recipient = ? AND state = 'queued'", address)
        self._rows("UPDATE outbox SET recipient = '', error = NULL WHERE recipient = ?", address)
        self._rows(
            "UPDATE requests SET address = NULL, details = '{}', state = 'lapsed'"
            " WHERE address = ?1 OR instr(lower(details), ?1)",
            address.lower(),
        )
