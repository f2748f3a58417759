"""The commands that are calls of the desk. A flag or an argument goes to the parameter of the same name."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from moderator.cli.session import AT_THE_CONSOLE, changing, looking
from moderator.cli.terminal import say, say_json, working
from moderator.errors import InputError
from moderator.files import read_bytes
from moderator.gm import desk, questions, table, words
from moderator.gm.answers import Answer
from moderator.gm.arguments import File
from moderator.gm.desk import Call
from moderator.people.roster import as_csv
from moderator.transaction import Transaction


def call(options: Namespace) -> int:
    command = table.BY_NAME[f"{options.desk} --reveal" if getattr(options, "reveal", False) else options.desk]
    given = {name: value for name in command.parameters if (value := getattr(options, name, None)) is not None}
    if isinstance(path := given.get("file"), Path):
        given["file"] = File(str(path), read_bytes(path))
    made = Call(command, given, getattr(options, "dry_run", False))
    answer = _perform(options, lambda _: made, question=command.question)
    if getattr(options, "json", False):
        say_json(answer.data)
    elif getattr(options, "csv", False):
        say(as_csv(_ROWS[command.name](answer.data)))
    else:
        say(str(answer))
    return int(command.name == "status" and not answer.data["ok"])


def gm(options: Namespace) -> None:
    if not (text := " ".join(options.words)):
        say(str(table.help_(None)))
        return

    def read(tx: Transaction) -> Call:
        made = words.read(tx, text)
        return Call(made.command, made.given, made.dry_run or options.dry_run)

    say(str(_perform(options, read, question=all(command.question for command, _ in words.named(text)))))


def _perform(options: Namespace, make: Callable[[Transaction], Call], *, question: bool) -> Answer:
    with working("Working"), (looking if question else changing)(options) as tx:
        answer = desk.perform(tx, make(tx), AT_THE_CONSOLE)
    if answer.refused:
        raise InputError(str(answer))
    return answer


def _player_rows(players: list[dict[str, Any]]) -> list[list[object]]:
    width = 2 + any("other_addresses" in one for one in players)
    rows = [[one["name"], one["address"], " ".join(one.get("other_addresses", []))] for one in players]
    return [[*row[:width]] for row in (["name", "address", "other_addresses"], *rows)]


def _table_rows(season: dict[str, Any]) -> list[list[object]]:
    columns = ("division", *questions.COLUMNS)
    return [[*columns], *([row[field] for field in columns] for row in season["table"])]


_ROWS: dict[str, Callable[[Any], list[list[object]]]] = {"player list": _player_rows, "league show": _table_rows}
