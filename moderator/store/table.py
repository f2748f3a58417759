"""A table of dataclass rows."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import UTC, datetime
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from pydantic import BaseModel, TypeAdapter


@dataclass(kw_only=True)
class Row:
    """One dataclass a table. Times are UTC."""

    id: int = 0


R = TypeVar("R", bound=Row)
T = TypeVar("T")
Compressed = Annotated[T, "stored compressed, unless it is short"]

_SHORT = 200


def to_moment(stamp: float) -> datetime:
    return datetime.fromtimestamp(stamp, UTC)


def stored(value: object) -> object:
    return value.timestamp() if isinstance(value, datetime) else value


class _Codec(NamedTuple):
    read: Callable[[Any], object]
    write: Callable[[Any], object] | None = None


def compressed(text: str) -> bytes | str:
    return zlib.compress(text.encode(), 9, -zlib.MAX_WBITS) if len(text) > _SHORT else text


def expanded(cell: bytes | str) -> str:
    return zlib.decompress(cell, -zlib.MAX_WBITS).decode() if isinstance(cell, bytes) else cell


def _codec(hint: Any) -> _Codec | None:
    if get_origin(hint) is Annotated:
        read, write = _codec(get_args(hint)[0]) or _Codec(str)
        return _Codec(lambda cell: read(expanded(cell)), lambda value: compressed(str((write or str)(value))))
    if isinstance(hint, UnionType):
        (hint,) = set(get_args(hint)) - {NoneType}
    if get_origin(hint) in (list, dict) or is_dataclass(hint) or issubclass(hint, BaseModel):
        adapter = cache(lambda: TypeAdapter[Any](hint))  # Most commands touch few tables.
        return _Codec(
            lambda text: adapter().validator.validate_json(text),
            lambda data: adapter().serializer.to_json(data).decode(),
        )
    if hint is datetime:
        return _Codec(to_moment, datetime.timestamp)
    if issubclass(hint, Enum):
        return _Codec(cache(hint))
    return _Codec(bool) if hint is bool else None


@cache
def _codecs(shape: Any) -> dict[str, _Codec | None]:
    return {column: _codec(hint) for column, hint in get_type_hints(shape, include_extras=True).items()}


def _with_text(data: Any, rewritten: Callable[[str], str]) -> Any:
    if type(data) is str:
        return rewritten(data)
    if isinstance(data, list):
        return [_with_text(item, rewritten) for item in data]
    if isinstance(data, dict):
        return {name: _with_text(item, rewritten) for name, item in data.items()}
    if is_dataclass(data) and not isinstance(data, type):
        return replace(data, **{one.name: _with_text(getattr(data, one.name), rewritten) for one in fields(data)})
    return data


class Tables:
    """A group of tables, and the questions about them that a plain `where` cannot ask."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, [*map(stored, values)]).fetchall()

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._rows(query, *values)]


class Table(Generic[R]):
    def __init__(self, connection: sqlite3.Connection, name: str, shape: type[R]) -> None:
        self._connection = connection
        self._name = name
        self._shape = shape
        self._codecs = _codecs(cast(Any, shape))
        self._columns = list(self._codecs)
        self._fields = attrgetter(*self._columns[1:])
        self._readers = [(column, codec.read) for column, codec in self._codecs.items() if codec]
        self._writers = {column: codec.write for column, codec in self._codecs.items() if codec and codec.write}
        self._clause = cache(self._spell_clause)
        quoted = [f'"{column}"' for column in self._columns]
        self._select = f"SELECT {', '.join(quoted)} FROM {name}"
        self._insert = f"INSERT INTO {name} ({', '.join(quoted[1:])}) VALUES ({', '.join('?' * len(quoted[1:]))})"
        self._update = f"UPDATE {name} SET {' = ?, '.join(quoted[1:])} = ? WHERE id = ?"

    def __getitem__(self, row_id: int) -> R:
        return self.select("id = ?", [row_id])[0]

    def get(self, row_id: int | None) -> R | None:
        return next(iter(self.select("id = ?", [row_id])), None) if row_id and abs(row_id) < 2**63 else None

    def where(self, **equal: object) -> list[R]:
        """The rows with these values, oldest first."""
        return self.select(f"{self._test(equal)} ORDER BY id", list(equal.values()))

    def first(self, **equal: object) -> R | None:
        return next(iter(self.select(f"{self._test(equal)} ORDER BY id LIMIT 1", list(equal.values()))), None)

    def cell(self, row_id: int | None, column: str) -> Any:
        """One column of one row, or None."""
        query = f"SELECT {self._clause('', '', column)} FROM {self._name} WHERE id = ?"
        (value,), codec = self._connection.execute(query, [row_id]).fetchone() or [None], self._codecs[column]
        return codec.read(value) if codec and value is not None else value

    def count(self, **equal: object) -> int:
        query = f"SELECT count(*) FROM {self._name} WHERE {self._test(equal)}"
        return int(self._connection.execute(query, [*map(stored, equal.values())]).fetchone()[0])

    def add(self, row: R) -> R:
        row.id = self._connection.execute(self._insert, self._values(row)).lastrowid or 0
        return row

    def save(self, row: R) -> None:
        self._connection.execute(self._update, [*self._values(row), row.id])

    def change(self, changes: dict[str, object], **equal: object) -> None:
        query = f"UPDATE {self._name} SET {self._clause('= ?', ', ', *changes)} WHERE {self._test(equal)}"
        self._connection.execute(query, [*self._written(changes.items()), *map(stored, equal.values())])

    def rewrite(self, columns: Sequence[str], rewritten: Callable[[str], str]) -> None:
        """Pass all the text in these columns through a function, however deep in their JSON it lies."""
        for (row_id,) in self._connection.execute(f"SELECT id FROM {self._name}").fetchall():
            row = self[row_id]
            old = {column: getattr(row, column) for column in columns}
            if (new := _with_text(old, rewritten)) != old:
                self.change(new, id=row_id)

    def delete(self, **equal: object) -> None:
        query = f"DELETE FROM {self._name} WHERE {self._test(equal)}"
        self._connection.execute(query, [*map(stored, equal.values())])

    def select(self, condition: str, values: Sequence[object]) -> list[R]:
        """For the store's own queries."""
        rows = []
        for found in self._connection.execute(f"{self._select} WHERE {condition}", [*map(stored, values)]):
            cells = dict(zip(self._columns, found, strict=True))
            for column, read in self._readers:
                if cells[column] is not None:
                    cells[column] = read(cells[column])
            rows.append(self._shape(**cells))
        return rows

    def _values(self, row: R) -> list[object]:
        return self._written(zip(self._columns[1:], self._fields(row), strict=True))

    def _written(self, cells: Iterable[tuple[str, object]]) -> list[object]:
        writers = self._writers
        return [writers[name](value) if name in writers and value is not None else value for name, value in cells]

    def _test(self, equal: dict[str, object]) -> str:
        return self._clause("IS ?", " AND ", *equal) or "1"

    def _spell_clause(self, each: str, between: str, *columns: str) -> str:
        # SQLite takes a quoted name that is no column for a string, and says nothing.
        if unknown := set(columns) - set(self._columns):
            raise KeyError(f"the table {self._name} has no column {min(unknown)!r}")
        return between.join(f'"{column}" {each}' for column in columns)
