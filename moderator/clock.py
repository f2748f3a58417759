"""The time, which everything else is given."""

import sys
import time
from datetime import UTC, datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """The time of day, in UTC."""

    def elapsed(self) -> float:
        """Seconds on a counter that nobody can set. It runs during sleep, and starts again at each boot."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def elapsed(self) -> float:
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME)
        if sys.platform == "win32":
            return time.monotonic()
        return time.clock_gettime(time.CLOCK_MONOTONIC)  # Unlike time.monotonic(), it counts a Mac's sleep.


class SkippingClock:
    """Runs like the real clock, and can skip ahead: the demo's players do not wait three days."""

    def __init__(self, start: datetime) -> None:
        self._offset = start.timestamp() - time.time()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.elapsed(), UTC)

    def elapsed(self) -> float:
        return time.time() + self._offset

    def skip_to(self, moment: datetime) -> None:
        self._offset += max(0.0, (moment - self.now()).total_seconds())
