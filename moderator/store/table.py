"""A table of dataclass rows."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from moderator.store.rows import Row

R = TypeVar("R", bound=Row)


def to_moment(stamp: float) -> datetime:
    return datetime.fromtimestamp(stamp, UTC)


_to_json = json.JSONEncoder(ensure_ascii=False).encode
_WRITERS: dict[type, Callable[[Any], object]] = {datetime: datetime.timestamp, dict: _to_json, list: _to_json}


def stored(value: object) -> object:
    return write(value) if (write := _WRITERS.get(type(value))) else value


def _reader(hint: Any) -> Callable[[Any], object] | None:
    if get_origin(hint) in (list, dict):
        return json.loads
    if hint is datetime or datetime in get_args(hint):
        return to_moment
    return bool if hint is bool else None


class Table(Generic[R]):
    def __init__(self, connection: sqlite3.Connection, name: str, shape: type[R]) -> None:
        self._connection = connection
        self._name = name
        self._shape = shape
        hints = get_type_hints(shape)
        self._columns = list(hints)
        self._fields = attrgetter(*self._columns[1:])
        self._readers = [(column, read) for column, hint in hints.items() if (read := _reader(hint))]
        quoted = [f'"{column}"' for column in self._columns]
        self._select = f"SELECT {', '.join(quoted)} FROM {name}"
        self._insert = f"INSERT INTO {name} ({', '.join(quoted[1:])}) VALUES ({', '.join('?' * len(quoted[1:]))})"
        self._update = f"UPDATE {name} SET {' = ?, '.join(quoted[1:])} = ? WHERE id = ?"

    def __getitem__(self, row_id: int) -> R:
        return self.select("id = ?", [row_id])[0]

    def get(self, row_id: int | None) -> R | None:
        return self.first(id=row_id) if row_id and abs(row_id) < 2**63 else None

    def where(self, **equal: object) -> list[R]:
        """The rows with these values, oldest first."""
        return self.select(f"{self._test(equal)} ORDER BY id", list(equal.values()))

    def first(self, **equal: object) -> R | None:
        return next(iter(self.select(f"{self._test(equal)} ORDER BY id LIMIT 1", list(equal.values()))), None)

    def count(self, **equal: object) -> int:
        query = f"SELECT count(*) FROM {self._name} WHERE {self._test(equal)}"
        return int(self._connection.execute(query, [*map(stored, equal.values())]).fetchone()[0])

    def add(self, row: R) -> R:
        row.id = self._connection.execute(self._insert, self._values(row)).lastrowid or 0
        return row

    def save(self, row: R) -> None:
        self._connection.execute(self._update, [*self._values(row), row.id])

    def change(self, changes: dict[str, object], **equal: object) -> None:
        query = f"UPDATE {self._name} SET {' = ?, '.join(changes)} = ? WHERE {self._test(equal)}"
        self._connection.execute(query, [*map(stored, [*changes.values(), *equal.values()])])

    def delete(self, **equal: object) -> None:
        query = f"DELETE FROM {self._name} WHERE {self._test(equal)}"
        self._connection.execute(query, [*map(stored, equal.values())])

    def select(self, condition: str, values: Sequence[object]) -> list[R]:
        """For the store's own queries."""
        rows = []
        for found in self._connection.execute(f"{self._select} WHERE {condition}", [*map(stored, values)]):
            fields = dict(zip(self._columns, found, strict=True))
            for column, read in self._readers:
                if fields[column] is not None:
                    fields[column] = read(fields[column])
            rows.append(self._shape(**fields))
        return rows

    def _values(self, row: R) -> list[object]:
        return [*map(stored, self._fields(row))]

    @staticmethod
    def _test(equal: dict[str, object]) -> str:
        return " AND ".join(f'"{column}" IS ?' for column in equal) or "1"
