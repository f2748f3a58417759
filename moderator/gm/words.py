"""Reading a desk command from the GM's own words, as they follow `gm` in a mail or at the command line.

The words are on the first line. Below them may come more of the last argument, or the text of a file.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from moderator.errors import InputError
from moderator.gm import desk
from moderator.gm.answers import Answer
from moderator.gm.arguments import File, WrongKind
from moderator.gm.desk import ArgumentError, Call, DeskCommand
from moderator.gm.table import COMMANDS
from moderator.transaction import Transaction
from moderator.wording import did_you_mean, suggest, unquoted

LONGEST_NAME = 200
MOST_READINGS = 50  # Of one command: names may hold `in`, `to` or a colon themselves.
TYPED = "what you typed"

_DASHES = r" (?:--|[–—])"  # Phones turn two hyphens into a dash.
_DRY_RUN = re.compile(rf"(?i){_DASHES}dry[- ]run\b")
_FILE_NAME = re.compile(r" \(from (.+)\)$")
_NEEDS_THE_MACHINE = re.compile(
    r"(?i)(doctor|login|init|demo|tick|backup|restore|publish|preview|replay|verify|analyse|explain|web|service"
    r"|match export)\b|run$"
)


def perform(tx: Transaction, text: str, by: str) -> Answer:
    return desk.perform(tx, read(tx, text), by)


def named(text: str) -> list[tuple[DeskCommand, str]]:
    """The commands that the first line begins with, by the longest name, each with the rest of that line."""
    head = " ".join(text.strip().partition("\n")[0].split()) or "help"
    found = [
        (command, head[len(name) :].strip())
        for command in COMMANDS
        for name in (command.name, *command.also)
        if head.lower().startswith(name) and not head[len(name) :][:1].isalnum()
    ]
    shortest = min((len(rest) for _, rest in found), default=0)
    return [(command, rest) for command, rest in found if len(rest) == shortest]


def only_asks(text: str) -> bool:
    """Whether it is a question or a dry run."""
    return any(command.question or _DRY_RUN.search(f" {rest}") for command, rest in named(text))


def runs_on(command: DeskCommand) -> bool:
    return any(argument.runs_on for argument in command.arguments.values())


def with_file(head: str, name: str, content: str) -> str:
    return f"{head} (from {' '.join(name.split())})\n{content}"


def read(tx: Transaction, text: str) -> Call:
    """The first reading in which every argument names something. If none does, the nearest one's error is raised."""
    errors: list[tuple[int, ArgumentError]] = []
    candidates = _candidates(text.strip())
    for command, rest in candidates:
        for call in islice(_readings(tx, command, rest, text.strip().partition("\n")[2]), MOST_READINGS):
            try:
                call.arguments(tx)
            except ArgumentError as error:
                if not isinstance(error.cause, WrongKind):
                    errors.append((list(command.parameters).index(error.name), error))
            else:
                return call
    if errors:
        raise max(reversed(errors), key=lambda error: error[0])[1]
    raise InputError(f"write it as: {' or '.join(f'gm {command.help}' for command, _ in candidates)}")


def _candidates(text: str) -> list[tuple[DeskCommand, str]]:
    if console := _NEEDS_THE_MACHINE.match(text):
        raise InputError(f"{suggest(console[0].lower())} works only at the command line of the moderator's machine")
    if re.match(rf"(?i)mail .*{_DASHES}reveal", text):
        raise InputError("hands are revealed only at the command line, so that no mail holds another player's")
    if found := named(text):
        return found
    verb = " ".join(text.lower().split()[: 2 if text.lower().startswith("player ") else 1])[:40]
    hint = did_you_mean(verb, [name for command in COMMANDS for name in (command.name, *command.also)])
    guess = f" ({hint})" if hint.endswith("?") else ""
    raise InputError(f"{verb!r} is not a desk command{guess}; {suggest('gm help')} lists them")


def _readings(tx: Transaction, command: DeskCommand, rest: str, below: str) -> Iterator[Call]:
    rest, dry_runs = _DRY_RUN.subn("", f" {rest}")
    beside: dict[str, Any] = {}
    if "file" in command.parameters:
        source = _FILE_NAME.search(rest)
        rest = rest[: source.start()] if source else rest
        beside["file"] = File(source[1] if source else TYPED, below.encode()) if source or below.strip() else None
    if runs_on(command):
        rest = f"{rest}\n{below}"
    elif not command.from_words:
        rest, flags = _without_flags(command, rest)
        beside = flags | beside
        if "file" in flags and not beside["file"]:
            raise InputError("the file is missing; attach it, or type it on the lines below the command")
    rest = unquoted(rest.strip())
    if command.from_words:
        yield Call(command, command.from_words(tx, rest) | beside, bool(dry_runs))
        return
    for form in command.forms:
        for texts in _splits(re.findall(r"{\w+}|\w+|:", form), rest):
            given = {name: text if command.arguments[name].runs_on else unquoted(text) for name, text in texts.items()}
            yield Call(command, given | beside, bool(dry_runs))


def _without_flags(command: DeskCommand, rest: str) -> tuple[str, dict[str, str]]:
    """As at the command line, `--season 2` gives the argument of that name."""
    names = "|".join(name.replace("_", "-") for name in command.arguments) or "(?!)"
    rest, *flags = re.split(rf"{_DASHES}({names})\b[ =]?", rest)
    pairs = zip(flags[::2], flags[1::2], strict=True)
    return rest, {name.replace("-", "_"): unquoted(value.strip()) for name, value in pairs}


def _splits(pieces: list[str], text: str) -> Iterator[dict[str, str]]:
    """Each way of sharing the text out among a form's `{parameters}`, with the longest first."""
    if not pieces:
        yield from [] if text else [{}]
        return
    piece, *later = pieces
    if not piece.startswith("{"):
        if text.lower().startswith(piece) and (piece == ":" or not text[len(piece) :][:1].strip()):
            yield from _splits(later, text[len(piece) :].lstrip())
    elif not later:
        yield from [{piece[1:-1]: text}] if text else []
    else:
        for gap in reversed([*re.finditer(r"(?<=\S)(?:,? +|(?=:))", text[:LONGEST_NAME].partition("\n")[0])]):
            for others in _splits(later, text[gap.end() :]):
                yield {piece[1:-1]: text[: gap.start()]} | others
