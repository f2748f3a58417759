"""All output goes through here, so that nobody's name or mail can steer the terminal."""

import json
import re
import sys
from collections.abc import Sequence

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _safe(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str) -> None:
    print(_safe(text), flush=True)


def complain(text: str) -> None:
    for line in text.split("\n"):
        print(f"moderator: {_safe(line)}", file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data))


def say_table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [["" if cell is None else str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
