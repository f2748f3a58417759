"""Running the moderator and looking after it."""

import gc
import logging
import shlex
import signal
import sys
from argparse import Namespace
from contextlib import closing

from moderator.cli.session import opened
from moderator.cli.terminal import complain, say, working
from moderator.clock import SystemClock
from moderator.config import load_config
from moderator.errors import InputError
from moderator.runtime import restoring
from moderator.runtime.cycle import Cycle
from moderator.schedule import spell_moment
from moderator.setup import service
from moderator.site import pages
from moderator.transport.servers import Servers


def log_to_stderr(level: int) -> None:
    # Only our own logger: a library's debug output could hold a password.
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logger = logging.getLogger("moderator")
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(level)


def _collect_less_often() -> None:
    """Rendering makes many short-lived cycles, and by default they are hunted every few hundred objects."""
    gc.freeze()
    gc.set_threshold(30_000)


def run(options: Namespace) -> None:
    from moderator.preview import template_faults
    from moderator.runtime.daemon import Daemon

    config = load_config(options.config)
    daemon = Daemon(config, SystemClock())
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, lambda *_: daemon.stop())
    log_to_stderr(logging.INFO)
    _collect_less_often()
    with opened(options):  # For what it says of a database that is new or damaged.
        daemon.run(template_faults(config))


def install(options: Namespace) -> None:
    config, own = load_config(options.config), service.for_this_machine(options.config)
    if options.dry_run:
        say("\n".join([f"It would write {own.file}:", "", own.text, "and run:", *map(shlex.join, own.start)]))
    else:
        service.install(own, config)
        say(f"The moderator now runs by itself whenever you are logged in. Its settings are in {own.file}")


def uninstall(options: Namespace) -> None:
    service.uninstall(service.for_this_machine(options.config))
    say("The moderator no longer runs by itself.")


def service_status(options: Namespace) -> int:
    own = service.for_this_machine(options.config)
    running = service.is_running(own, load_config(options.config))
    say(
        "It is not installed." if not own.file.exists() else f"It is installed, and {'' if running else 'not '}running."
    )
    return 0 if running else 1


def tick(options: Namespace) -> int:
    _collect_less_often()
    log_to_stderr(logging.WARNING)
    with opened(options) as moderator, closing(Cycle(moderator)) as cycle, working("Reading and sending mail"):
        moderator.renderer.check_overrides()
        problems = cycle.run()
    for problem in problems:
        complain(problem)
    return 1 if problems else 0


def publish(options: Namespace) -> None:
    with opened(options) as moderator, moderator.read_only() as tx, working("Publishing"):
        written, total = pages.publish(tx, moderator.renderer, options.folder)
    for fault in moderator.renderer.faults:
        complain(f"the stock template was used for {fault}")
    say(f"Wrote {written} of {total} files. The site is at {options.folder / 'index.html'}")


def backup(options: Namespace) -> None:
    with opened(options) as moderator:
        target = options.file.resolve()
        if target.is_dir() or not target.parent.is_dir() or target == moderator.store.path.resolve():
            raise InputError(f"{options.file}: name a file in a folder that exists, and not the database itself")
        with working("Copying and checking"):
            moderator.store.backup(target)
    say(f"Backed up to {options.file}. It holds every hand, so keep it private.")


def restore(options: Namespace) -> None:
    if options.undo and not options.file:
        raise InputError("--undo goes back to a backup; name its FILE")
    config, clock = load_config(options.config), SystemClock()
    with working("Restoring"):
        done = restoring.restore(config, clock, Servers(config, clock), options.file, undo=options.undo)
    if done.since:
        say(
            f"Restored to {spell_moment(done.since, config.timezone)}. What the clock and you did after that is not "
            "known. Now run `moderator tick`: it reads the mail since then, pauses every match in play, and mails "
            "you a list of what to do, which `moderator status` also shows."
        )
    elif options.file:
        say("Restored, with everything that happened after the backup. Play goes on from where it stopped.")
        say("To go back to the backup itself instead, run this again with --undo.")
    else:
        say("Restored. Play goes on from where it stopped, once you start `moderator run` or `moderator tick`.")
    if done.from_mailbox:
        say("It came from the mailbox, whose copy leaves out the archive's text of older mails that we sent.")
    if last := done.last_command:
        say(f"The last command in it, of {spell_moment(last.at, config.timezone)}: {last.text}")
    if done.undone:
        say("This is undone, unless you did it by mail:")
        say("\n".join(f"  {spell_moment(one.at, config.timezone)}: {one.text}" for one in done.undone))
    if done.kept:
        say(f"What it replaced is in {done.kept}")
    if done.problem:
        complain(f"another machine would not notice this restore, so make sure that none is running: {done.problem}")
