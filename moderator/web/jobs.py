"""Work that a form asks for. It runs in a thread, so that its page can show progress, and runs only once."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from moderator.errors import Failure, InputError
from moderator.meter import Meter, watching

KEPT = 200  # Finished jobs whose pages can still be opened.

log = logging.getLogger("moderator")


@dataclass(frozen=True)
class Screen:
    """What a job ends in: a template with its values, or else the path of another page."""

    template: str
    values: dict[str, Any] = field(default_factory=dict)
    then: Callable[[dict[str, str]], "Screen"] | None = None  # The work that its own form goes on to.


@dataclass
class Job:
    meter: Meter
    done: threading.Event = field(default_factory=threading.Event)
    screen: Screen = field(default_factory=lambda: Screen("/"))


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._started: set[str] = set()
        self._lock = threading.Lock()

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def start(self, name: str, what: str, work: Callable[[], Screen]) -> None:
        """Unless a job of that name has been started before."""
        with self._lock:
            if name in self._started:
                return
            self._started.add(name)
            self._jobs = dict([*self._jobs.items(), (name, job := Job(Meter(what)))][-KEPT:])
        threading.Thread(target=_run, args=[job, work], daemon=True).start()


def _run(job: Job, work: Callable[[], Screen]) -> None:
    try:
        with watching(job.meter.what) as job.meter:
            job.screen = work()
    except (Failure, InputError, OSError) as error:
        job.screen = Screen("trouble.html", {"trouble": str(error)})
    except Exception as error:
        log.exception("%s failed", job.meter.what)
        job.screen = Screen("trouble.html", {"trouble": f"An error stopped that ({type(error).__name__})."})
    job.done.set()
