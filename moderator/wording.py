"""Small helpers for what the GM reads."""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

# A command may hold a name in shell quotes, and that name may hold a backtick.
_IN_BACKTICKS = re.compile(r"""`moderator ((?:'[^']*'|"[^"]*"|[^`'"])+)`|`([^`]+)`""")
_AT_THE_DESK = re.compile(r"(?:gm|league|match(?! export)|player|mail|log|status)\b(?!.* --reveal)")
_BLANK = re.compile(r"\b(?:PLAYER|MATCH|LEAGUE|NAME|OLD|NEW|ADDRESS|DATE|FILE|SCORE|ORDERS|WORDS|TEXT|N)\b")


@dataclass(frozen=True)
class SuggestedCommand:
    words: str  # What follows `moderator`, without shell quoting.

    @property
    def at_the_desk(self) -> str | None:
        """As the GM would mail it. None if it works only at the command line."""
        return f"gm {self.words.removeprefix('gm ')}" if _AT_THE_DESK.match(self.words) else None

    @property
    def has_blanks(self) -> bool:
        """Whether the GM must put words of their own for some in capitals."""
        return bool(_BLANK.search(self.words))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def tabulated(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [["" if cell is None else str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "\n".join(line.rstrip() for line in lines)


def did_you_mean(word: str, known: list[str]) -> str:
    close = get_close_matches(word, known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"


def suggest(*words: str) -> str:
    """A command that can be pasted into a shell or a mail. Words that a shell would trip on are quoted."""
    plain = (word if re.fullmatch(r"[\w ,.:=@+/-]*", word) else quoted(word) for word in words)
    return f"`moderator {' '.join(plain)}`"


def prose_and_commands(text: str) -> list[str | SuggestedCommand]:
    """Split a text for the GM at the commands that it suggests. Other words in backticks get quotation marks."""
    pieces: list[str | SuggestedCommand] = []
    end = 0
    for found in _IN_BACKTICKS.finditer(text):
        pieces.append(text[end : found.start()])
        pieces.append(SuggestedCommand(_without_shell_quotes(found[1])) if found[1] else f'"{found[2]}"')
        end = found.end()
    return [piece for piece in (*pieces, text[end:]) if piece]


def _without_shell_quotes(command: str) -> str:
    try:
        return " ".join(shlex.split(command))
    except ValueError:
        return command


def for_mail(text: str) -> str:
    """With each command in square brackets, which keep a quote of the mail from being obeyed."""
    return "".join(
        piece if isinstance(piece, str) else f"[{piece.at_the_desk or 'moderator ' + piece.words}]"
        for piece in prose_and_commands(text)
    )


def ready_commands(text: str) -> list[str]:
    """Those that it suggests which can be mailed just as they are."""
    commands = (piece for piece in prose_and_commands(text) if isinstance(piece, SuggestedCommand))
    return list(dict.fromkeys(one.at_the_desk for one in commands if one.at_the_desk and not one.has_blanks))


def quoted(text: str) -> str:
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


def unquoted(text: str) -> str:
    """Without the quotes that a shell would have taken off, or that a phone has curled."""
    if len(text) > 1 and text[0] + text[-1] == "“”":
        return text[1:-1]
    with suppress(ValueError):
        if text[:1] in "\"'" and text[-1:] == text[:1] and len(words := shlex.split(text)) == 1:
            return words[0]
    return text
