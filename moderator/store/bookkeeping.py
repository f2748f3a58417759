"""What the moderator notes about itself: facts, counts, alerts and the GM's log."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime, timedelta

from moderator.store.table import Row, Table, Tables, stored, to_moment

# The times that something waits on, and how far ahead each can rightly be.
_WAITED_ON = (
    ("letters", "queued_at", timedelta()),
    ("letters", "send_at", timedelta()),
    ("letters", "asked_at", timedelta()),
    ("outbox", "queued_at", timedelta()),
    ("outbox", "tried_at", timedelta()),
    ("troubles", "since", timedelta()),
    ("troubles", "accepted_at", timedelta()),
    ("troubles", "shared_at", timedelta()),
    ("keys", "issued_at", timedelta()),
    ("players", "heard_at", timedelta()),
    ("requests", "expires_at", timedelta(days=3)),
    ("tallies", "expires_at", timedelta(days=1)),
    ("leagues", "zine_at", timedelta(days=7)),
    ("alerts", "at", timedelta()),
)


@dataclass(kw_only=True)
class Alert(Row):
    """Something that needs the GM. A topic is raised once."""

    topic: str
    text: str
    at: datetime
    mailed: bool = False


@dataclass(kw_only=True)
class Action(Row):
    """The log of the GM's desk."""

    at: datetime
    by: str
    text: str


class BookkeepingTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.alerts = Table(connection, "alerts", Alert)
        self.actions = Table(connection, "actions", Action)

    def fact(self, name: str) -> str | None:
        return next(iter(self._column("SELECT value FROM meta WHERE name = ?", name)), None)

    def moment(self, name: str) -> datetime | None:
        return to_moment(float(stamp)) if (stamp := self.fact(name)) else None

    def set_fact(self, name: str, value: str | datetime | None) -> None:
        if value is None:
            self._rows("DELETE FROM meta WHERE name = ?", name)
        else:
            self._rows("REPLACE INTO meta VALUES (?, ?)", name, str(stored(value)))

    def delete_alerts(self, topic: str) -> None:
        self._rows("DELETE FROM alerts WHERE instr(topic || ' ', ? || ' ') = 1", topic)

    def probe_lag(self, own_address: str, start: datetime, end: datetime) -> timedelta | None:
        """How far our clock was ahead of the server's, by the last test mail sent between these times."""
        found = self._column(
            "SELECT sent.tried_at - back.at FROM outbox sent JOIN archive back ON back.id > sent.archive_id"
            " WHERE sent.recipient = ?1 AND sent.tried_at BETWEEN ?2 AND ?3 AND back.direction = 'in'"
            " AND lower(back.address) = lower(?1) ORDER BY sent.id DESC, back.id DESC LIMIT 1",
            own_address,
            start,
            end,
        )
        return timedelta(seconds=found[0]) if found else None

    def pull_back_future_times(self, now: datetime) -> None:
        """Those times that were written by a clock that has since been put back."""
        # How long unsent mail has waited is not known. If it cannot leave now, `status` must say so at once.
        late = now - timedelta(hours=1)
        self._rows("UPDATE outbox SET queued_at = ? WHERE state = 'queued' AND queued_at > ?", late, now)
        self._rows("UPDATE letters SET send_at = ? WHERE state = 'waiting' AND send_at > ?", late, now)
        for table, column, lead in _WAITED_ON:
            self._rows(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", now + lead)
        if (self.moment("last_mail_at") or now) > now:
            self.set_fact("last_mail_at", now)

    def tally(self, name: str, now: datetime, span: timedelta = timedelta(days=1)) -> int:
        """Count one more. A count runs for `span` from its first."""
        self._rows(
            "INSERT INTO tallies VALUES (?1, 1, ?3) ON CONFLICT (name) DO UPDATE"
            " SET count = iif(expires_at > ?2, count + 1, 1), expires_at = iif(expires_at > ?2, expires_at, ?3)",
            name,
            now,
            now + span,
        )
        return int(self._column("SELECT count FROM tallies WHERE name = ?", name)[0])

    def reset_tally(self, name: str) -> None:
        self._rows("DELETE FROM tallies WHERE name = ?", name)

    def tally_names(self) -> list[str]:
        return self._column("SELECT name FROM tallies")

    def delete_old_tallies(self, now: datetime) -> None:
        self._rows("DELETE FROM tallies WHERE expires_at <= ?", now)
