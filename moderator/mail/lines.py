"""A mail's lines, and what each may turn out to be."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from moderator.mail.limits import MAX_LINE_LENGTH

IsOrder = Callable[[str], bool]

_LINE_END = re.compile("\r\n?|[\n\v\f\x1c-\x1e\x85\u2028\u2029]")


class Role(StrEnum):
    TYPED = "typed"
    QUOTED = "quoted"
    UNMARKED_QUOTE = "unmarked quote"
    ATTRIBUTION = "attribution"
    HEADER_BLOCK = "header block"
    BANNER = "banner"
    SIGNATURE = "signature"
    OUR_OWN_TEXT = "our own text"
    BREAK = "break"  # Between two parts of a mail.


@dataclass(slots=True)
class Line:
    text: str
    role: Role = Role.TYPED
    maybe_wrapped: bool = False  # It could be the tail of the quoted line above it.
    attached: bool = False


@dataclass(frozen=True)
class Passage:
    """One text part, with only those roles that its markup gives."""

    lines: list[str]
    roles: list[Role]
    attached: bool = False
    flowed: bool = False
    delete_space: bool = False


def rows_of(text: str, most: int) -> list[str]:
    """Stops once it is plain that there are more than `most`."""
    return _LINE_END.split(text, maxsplit=most + 1)


def plain_lines(text: str, most: int) -> list[str]:
    rows = [row[:MAX_LINE_LENGTH].replace("\u00a0", " ") for row in rows_of(text, most)]
    if "-----BEGIN PGP SIGNED MESSAGE-----" in text:
        rows = [row.removeprefix("-----BEGIN PGP SIGNED MESSAGE-----").removeprefix("- ") for row in rows]
    return rows if rows[-1] else rows[:-1]
