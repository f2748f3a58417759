"""The connection and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from moderator.store.errors import StoreError, explain, explained

LOCK_PATIENCE = 10.0


class Connection(sqlite3.Connection):
    def __init__(self, path: Path) -> None:
        super().__init__(path, timeout=LOCK_PATIENCE, isolation_level=None)
        self._path = path
        self._queue = FileLock(path.with_name("queue.lock"), timeout=LOCK_PATIENCE)
        self._durable: bool | None = None

    def execute(self, query: str, values: Any = (), /) -> sqlite3.Cursor:
        try:
            return super().execute(query, values)
        except sqlite3.Error as error:
            raise explain(error, self._path) from None

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[None]:
        """All or nothing; may be nested. A power cut can undo one that is not `durable`."""
        run, nested = super().execute, self.in_transaction
        with explained(self._path):
            if nested:
                run("SAVEPOINT step")
            else:
                self._begin(durable=durable)
            try:
                yield
                run("RELEASE step" if nested else "COMMIT")
            except BaseException:
                if self.in_transaction:
                    for statement in ("ROLLBACK TO step", "RELEASE step") if nested else ("ROLLBACK",):
                        run(statement)
                raise

    def _begin(self, *, durable: bool) -> None:
        if durable != self._durable:
            self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._durable = durable
        # SQLite's lock goes to whoever asks next, so a run of batches would starve a command that is waiting for it.
        try:
            with self._queue.acquire(poll_interval=0.005) if durable else nullcontext():
                self.execute("BEGIN IMMEDIATE")
        except Timeout:
            raise StoreError(f"{self._path}: the database is locked by another program; close it") from None
