"""Opening the moderator for one command."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from moderator.clock import SystemClock
from moderator.config import load_config
from moderator.play.office import Office
from moderator.service import Moderator

AT_THE_CONSOLE = "the command line"


@contextmanager
def opened(options: Namespace) -> Iterator[Moderator]:
    moderator = Moderator(load_config(options.config), SystemClock())
    with closing(moderator.store):
        yield moderator


@contextmanager
def changing(options: Namespace) -> Iterator[Office]:
    with opened(options) as moderator, moderator.office() as office:
        yield office


@contextmanager
def looking(options: Namespace) -> Iterator[Office]:
    with opened(options) as moderator, moderator.reading_room() as office:
        yield office
