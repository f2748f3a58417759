"""The desk's texts name commands for a terminal. In the browser each becomes a button."""

import re
import shlex
from typing import NamedTuple

from moderator.gm import words

_PAGES = {
    "status": ("/", "the home page"),
    "doctor": ("/set-up/checks", "the checks"),
    "login": ("/set-up/checks", "the checks"),
    "restore": ("/set-up/restore", "Restore from the mailbox"),
    "player add": ("/do/add", "Add a player"),
    "league new": ("/do/league", "Found a league"),
}
_COMMAND = re.compile(r"`moderator ([^`]+)`|moderator ((?:gm )?mail [^.]+|status)$")
_BLANKS = re.compile(r"\b(?:PLAYER|MATCH|DATE|ADDRESS|FILE|SCORE|WORDS|ORDERS|TEXT|OLD|N)\b")


class Piece(NamedTuple):
    text: str
    link: str = ""
    command: str = ""  # The desk's words for it.
    has_blanks: bool = False  # The GM must fill something in first.


def pieces(text: str) -> list[Piece]:
    found, start = [], 0
    for command in _COMMAND.finditer(text):
        found += [Piece(text[start : command.start()]), _remedy(command[1] or command[2])]
        start = command.end()
    return [*found, Piece(text[start:])]


def _remedy(printed: str) -> Piece:
    try:
        typed = " ".join(shlex.split(printed)).removeprefix("gm ")
    except ValueError:
        typed = printed.removeprefix("gm ")
    if page := next((page for name, page in _PAGES.items() if typed.startswith(name)), None):
        return Piece(page[1], link=page[0])
    if words.named(typed) and typed != "run":
        return Piece(label(typed), command=typed, has_blanks=bool(_BLANKS.search(typed)))
    return Piece(f"moderator {printed}")


def label(command: str) -> str:
    return re.sub(r"^Accept (?=\d)", "Accept mail ", command[:1].upper() + command[1:])
