"""One daemon, and one cycle at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from moderator.errors import Failure


def is_held(data: Path, name: str) -> bool:
    try:
        with exclusive(data, name, 0, ""):
            return False
    except Failure:
        return True


@contextmanager
def exclusive(data: Path, name: str, patience: float, complaint: str) -> Iterator[None]:
    """A lock that the system releases however its holder dies."""
    lock = FileLock(data / f"{name}.lock", timeout=patience)
    try:
        lock.acquire()
    except Timeout:
        raise Failure(f"{data}: {complaint}") from None
    try:
        yield
    finally:
        lock.release()
