"""The desk's texts name commands for a terminal. In the browser each becomes a button."""

import re
from typing import NamedTuple

from moderator.gm import words
from moderator.wording import SuggestedCommand, prose_and_commands

_PAGES = {
    "status": ("/", "the home page"),
    "init": ("/set-up", "Set-up"),
    "doctor": ("/set-up/checks", "the checks"),
    "login": ("/set-up/checks", "the checks"),
    "restore": ("/set-up/restore", "Restore from the mailbox"),
    "player add": ("/do/add", "Add a player"),
    "league new": ("/do/league", "Found a league"),
}


class Piece(NamedTuple):
    text: str
    link: str = ""
    command: str = ""  # The desk's words for it.
    has_blanks: bool = False  # The GM must fill something in first.


def pieces(text: str) -> list[Piece]:
    return [Piece(one) if isinstance(one, str) else _remedy(one) for one in prose_and_commands(text)]


def _remedy(suggested: SuggestedCommand) -> Piece:
    typed = suggested.words.removeprefix("gm ")
    if page := next((page for name, page in _PAGES.items() if typed.startswith(name)), None):
        return Piece(page[1], link=page[0])
    if suggested.at_the_desk and words.named(typed):
        return Piece(label(typed), command=typed, has_blanks=suggested.has_blanks)
    return Piece(f"moderator {suggested.words}")


def label(command: str) -> str:
    return re.sub(r"^Accept (?=\d)", "Accept mail ", command[:1].upper() + command[1:])
