"""A court's data as versioned JSON."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter

from moderator.errors import Failure

T = TypeVar("T")


class Snapshots(Generic[T]):
    """Saves a dataclass as `[version, data]`."""

    def __init__(self, shape: type[T], version: int) -> None:
        self._adapter = TypeAdapter(shape)
        self._version = version

    def save(self, data: T) -> str:
        return f"[{self._version},{self._adapter.dump_json(data, exclude_defaults=True).decode()}]"

    def load(self, snapshot: str) -> T:
        version, _, data = snapshot[1:-1].partition(",")
        if int(version) != self._version:
            raise Failure(
                f"this match was saved in format {version} and this version of its game reads "
                f"format {self._version}; upgrade the moderator"
            )
        return self._adapter.validate_json(data)
