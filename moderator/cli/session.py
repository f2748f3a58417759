"""Opening the moderator for one command."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from moderator.cli.terminal import complain
from moderator.clock import SystemClock
from moderator.config import load_config
from moderator.errors import Failure, InputError
from moderator.runtime import housekeeping
from moderator.runtime.moderator import Moderator
from moderator.transaction import Transaction
from moderator.transport.servers import Servers

AT_THE_CONSOLE = "the command line"


@contextmanager
def opened(options: Namespace) -> Iterator[Moderator]:
    config, clock = load_config(options.config), SystemClock()
    moderator = Moderator(config, clock, Servers(config, clock))
    with closing(moderator.store) as store:
        if store.is_new:
            complain(f"there was no database in {config.data}, so a new one has been made")
        try:
            yield moderator
        except (Failure, InputError, OSError):
            raise
        except Exception:
            store.check()  # A damaged page can pass for any kind of error.
            raise


@contextmanager
def changing(options: Namespace) -> Iterator[Transaction]:
    with opened(options) as moderator, housekeeping.saved_change(moderator) as tx:
        yield tx


@contextmanager
def looking(options: Namespace) -> Iterator[Transaction]:
    with opened(options) as moderator, moderator.read_only() as tx:
        yield tx
