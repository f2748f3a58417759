"""Opening and migrating the database."""

import os
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from moderator.errors import Failure
from moderator.files import replacing
from moderator.rules.dealing import derive
from moderator.store import migrations as formats
from moderator.store.archive import ArchiveTables
from moderator.store.bookkeeping import BookkeepingTables
from moderator.store.competitions import CompetitionTables
from moderator.store.connection import Connection
from moderator.store.database_files import check, copy_database, private, private_folder, read_only
from moderator.store.errors import RESTORE, Damaged, StoreError, Superseded, explained
from moderator.store.letters import LetterTables
from moderator.store.mailbox import MailboxTables
from moderator.store.matches import MatchTables
from moderator.store.migrations import APPLICATION_ID, MIGRATIONS, Migration
from moderator.store.orders import OrderTables
from moderator.store.people import PeopleTables
from moderator.store.reviews import ReviewTables
from moderator.store.saves import Label, SaveTables
from moderator.store.table import to_moment

FILE_NAME = "moderator.db"
JOURNAL = "journal"
BASE = "base.db"  # In the journal: the database as it was at the last whole save.
SCRATCH = "restoring"
LAST_SAVE = "last_save"  # The fact that names the save to add to. Without it the next is whole.
FIRST_WITH_SAVES = 3

_SETTINGS = (
    "journal_mode = WAL",
    "temp_store = MEMORY",
    "cache_size = -20000",  # Kilobytes: enough for a batch of mails, so that none spills before its commit.
    "secure_delete = FAST",  # An erasure does its own scrubbing.
    "recursive_triggers = ON",  # Or a row that REPLACE deletes would not be noted as changed.
    "wal_autocheckpoint = 4000",
)


def format_of(connection: sqlite3.Connection, path: Path, known: int) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if version > known:
        raise StoreError(
            f"{path}: the data is in format {version}, from a newer version; this one reads up to "
            f"format {known}. Upgrade the moderator. Nothing was changed."
        )
    if application != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path}: this is not a moderator database")
    return int(version)


def labels_in(journal: Path) -> list[Label]:
    return sorted(label for file in journal.glob("*") if (label := Label.read(file.name)))


def create(path: Path) -> None:
    """With its first page, so that an empty file can only be a damaged one."""
    with replacing(path) as draft:
        os.close(private(draft, os.O_CREAT | os.O_WRONLY))
        with explained(path), closing(sqlite3.connect(draft)) as blank:
            blank.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _check_sqlite() -> None:
    try:
        with closing(sqlite3.connect(":memory:")) as probe:
            probe.execute("SELECT iif(1, json('1'), 0)")
    except sqlite3.OperationalError:
        needed = "3.32 or later, with its JSON functions"
        raise Failure(f"this Python has SQLite {sqlite3.sqlite_version}; install one with {needed}") from None


def _create_if_new(path: Path) -> bool:
    """Carrying on with an empty database would lose orders, and in time the backups."""
    if not path.exists():
        with FileLock(path.with_name("journal.lock")):
            if path.exists():  # Another process got here first.
                return False
            if any(path.with_name(JOURNAL).glob("*")) or any(path.with_name("backups").glob("*")):
                raise StoreError(f"{path}: the database is missing; {RESTORE}, or move the folder away to start anew")
            create(path)
            return True
    if not path.stat().st_size:
        raise Damaged(path, "it is empty")
    return False


class Store(
    ArchiveTables,
    CompetitionTables,
    BookkeepingTables,
    LetterTables,
    MailboxTables,
    MatchTables,
    OrderTables,
    PeopleTables,
    ReviewTables,
    SaveTables,
):
    _connection: Connection

    def __init__(self, folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.path = folder / FILE_NAME
        self.backups = folder / "backups"
        self.journal = folder / JOURNAL
        _check_sqlite()
        private_folder(folder)
        self.is_new = _create_if_new(self.path)
        with explained(self.path), ExitStack() as on_failure:
            connection = Connection(self.path)
            on_failure.callback(connection.close)
            super().__init__(connection)
            self._file = self.path.stat()
            version = format_of(connection, self.path, len(migrations))
            self._check_not_behind(version)
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
            if version < len(migrations):
                self._migrate(version, migrations)
            connection.execute("PRAGMA foreign_keys = ON")
            self.watch_changes()
            self.secret = self.fact("secret") or ""
            self.club = derive(self.secret, "club")[:12]  # It names the club, and gives nothing away.
            on_failure.pop_all()

    def _check_not_behind(self, version: int) -> None:
        """The database is behind the journal if its write-ahead log was lost, or a backup was copied over it."""
        for label in labels_in(self.journal)[-1:]:
            if version < FIRST_WITH_SAVES or not self.saves.count(label=str(label)):
                raise StoreError(f"{self.path}: the database lacks changes that are in its journal; {RESTORE}")

    def check_in_place(self) -> None:
        if not (self.path.exists() and os.path.samestat(self._file, self.path.stat())):
            raise Superseded(
                f"{self.path}: stopped, since the database was deleted or replaced; if it is lost, {RESTORE}"
            )

    def _migrate(self, version: int, migrations: Sequence[Migration]) -> None:
        if version:
            self.backups.mkdir(exist_ok=True)
            self.backup(self.backups / f"before-format-{len(migrations)}.db")
        with self._connection.transaction():
            # Another process may have got here first.
            formats.run(self._connection, migrations[format_of(self._connection, self.path, len(migrations)) :])
            formats.check_references(self._connection)
            self._connection.execute(f"PRAGMA user_version = {len(migrations)}")
            self._connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self.set_fact("secret", self.fact("secret") or secrets.token_hex(32))
            self.set_fact(LAST_SAVE, None)

    def close(self) -> None:
        self._connection.close()

    def transaction(self, *, durable: bool = True) -> AbstractContextManager[None]:
        """All or nothing; may be nested. A power cut can undo one that is not `durable`."""
        return self._connection.transaction(durable=durable)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One consistent view, which holds up no writer."""
        with explained(self.path):
            self._connection.execute("BEGIN")
            try:
                yield
            finally:
                self._connection.rollback()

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

    def check(self) -> None:
        with read_only(self.path) as connection:
            check(connection, self.path)

    def backup(self, target: Path) -> None:
        copy_database(self.path, target)

    def scrub(self) -> None:
        """Leave nothing of deleted rows in the file's free pages or its log."""
        self._connection.execute("VACUUM")
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
