"""`moderator gm ...` and `moderator log`, and the way from every other command to the desk."""

from argparse import Namespace
from pathlib import Path

from moderator.cli.session import AT_THE_CONSOLE, changing, looking
from moderator.cli.terminal import say, say_json, working
from moderator.files import read_bytes
from moderator.gm import desk, enclosures
from moderator.gm.acts import help_
from moderator.gm.answers import Answer


def perform(options: Namespace, words: str, file: Path | None = None) -> Answer:
    text = enclosures.enclose(words, str(file), read_bytes(file)) if file else words
    if (act := desk.read(text).act).question:
        with looking(options) as tx:
            return desk.perform(tx, text, AT_THE_CONSOLE)
    with working(act.name.capitalize()), changing(options) as tx:
        trying = getattr(options, "dry_run", False)
        return desk.dry_run(tx, text) if trying else desk.perform(tx, text, AT_THE_CONSOLE)


def show(options: Namespace, words: str, file: Path | None = None) -> None:
    say(str(perform(options, words, file)))


def gm(options: Namespace) -> None:
    if options.words:
        show(options, " ".join(options.words))
    else:
        say(str(help_(None)))


def log(options: Namespace) -> None:
    if not options.json:
        show(options, "log all")
        return
    with looking(options) as tx:
        say_json([{"at": one.at.isoformat(), "by": one.by, "action": one.text} for one in tx.store.actions.where()])
