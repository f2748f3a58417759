"""What the desk says back, in pieces that a terminal, a mail and a page each lay out in their own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from moderator.wording import tabulated


@dataclass(frozen=True)
class Lines:
    lines: Sequence[str]
    title: str = ""

    def __str__(self) -> str:
        return "\n".join([self.title, *self.lines] if self.title else self.lines)

    def for_mail(self) -> dict[str, Any]:
        return {"title": self.title, "lines": [line for line in self.lines if line.strip()]}


@dataclass(frozen=True)
class Grid:
    head: Sequence[str]
    rows: Sequence[Sequence[object]]
    as_line: str = ""  # A format for each row, if the table is too wide for a phone.

    def __str__(self) -> str:
        return tabulated(self.head, self.rows)

    def for_mail(self) -> dict[str, Any]:
        cells = [["" if cell is None else str(cell) for cell in row] for row in self.rows]
        if self.as_line or not cells:
            return {"lines": [self.as_line.format(*row) for row in cells] or ["There are none."]}
        return {"head": list(self.head), "rows": cells, "align": "l" + "r" * (len(self.head) - 1)}


@dataclass(frozen=True)
class Usages:
    title: str
    pairs: Sequence[tuple[str, str]]

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  moderator gm {usage}\n      {does}" for usage, does in self.pairs)])

    def for_mail(self) -> dict[str, Any]:
        return {"title": self.title, "terms": [[f"[gm {usage}]", does] for usage, does in self.pairs]}


Block = Lines | Grid | Usages


@dataclass(frozen=True)
class Answer:
    blocks: Sequence[Block]
    logged: str | None = ""  # For the log, in place of the command's own words. None if there is nothing to log.
    data: Any = None  # For `--json`.
    refused: bool = False  # Nothing was done, but the attempt must stay in the log.
    to_confirm: str = ""  # The words for a request to hold, in place of those typed.

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.blocks))

    def for_mail(self) -> list[dict[str, Any]]:
        blank = dict.fromkeys(("title", "lines", "head", "terms"))
        return [blank | block.for_mail() for block in self.blocks]


def said(*lines: str, logged: str | None = "", data: object = None) -> Answer:
    return Answer([Lines(lines)], logged, data)
