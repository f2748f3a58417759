"""A sheet's order form, which may be filled in where it stands in the quote."""

import re

from moderator.mail.lines import Line
from moderator.marks import FORM, OPENING

# How each line of the form begins. Only its colon is ever followed by the player's own words.
_LABEL = re.compile(r"(?i)(?<![^\s>;,])(?=match #?\d+(?: set \d+| orders)? ?:)")
_FILLED = re.compile(r"match \d+ (?:set \d+|orders):(.*)")
_QUOTE_MARKS = re.compile(r"(?:&gt;|[A-Za-z]{1,12}>|[^\w~])*")
_LONGEST = 400  # Lines. A longer stretch is not a form of ours.

Placed = list[tuple[int, Line]]  # Lines, each with its place in the mail.


def split_labels(text: str) -> list[str]:
    """Some mail apps turn the line ends of a ready reply into spaces."""
    pieces = [piece.strip() for piece in _LABEL.split(text)]
    return [piece for piece in pieces if piece] if len(pieces) > 2 and not pieces[0].strip("> ") else [text]


def take_form(lines: list[Line]) -> tuple[Placed, Placed]:
    """The quoted form as if it had been typed, and the rest of the mail."""
    everything = list(enumerate(lines))
    marked = [
        place for place, line in everything if FORM in line.text and (line.role != "typed" or line.maybe_wrapped)
    ][:2]
    if not marked:
        return [], everything
    start = marked[0]
    end = start if lines[start].text.count(FORM) > 1 else marked[1] if marked[1:] else _last_label(lines, start)
    # Under a second opening or a second mark lies an older mail, whose orders are out of date.
    older = sum(line.text.count(OPENING) for line in lines[: start + 1]) > 1 or _marks(lines[start]).count(">") > 1
    if older or end - start > _LONGEST or not any(_LABEL.search(line.text) for line in lines[start : end + 1]):
        return [], everything
    form: Placed = []
    quoted: list[str] = []
    for place, line in everything[start : end + 1]:
        if line.role != "typed" or line.maybe_wrapped:
            quoted.append(line.text[len(_marks(line)) :])
        elif line.text.strip():
            form += [*_labelled(quoted, place - 1, first=not form), (place, line)]
            quoted = []
    form += _labelled(quoted, end, first=not form)
    return form, everything[:start] + everything[end + 1 :]


def _last_label(lines: list[Line], start: int) -> int:
    """Where a form ends if its closing mark has been cut off."""
    end = start
    while end + 1 < len(lines) and _FILLED.match(lines[end + 1].text, len(_marks(lines[end + 1]))):
        end += 1
    return end


def stray_lines(lines: list[Line]) -> list[tuple[int, str]]:
    """Filled lines in a quote that has been trimmed of our marks. They may as well be from an older mail."""
    if any(OPENING in line.text for line in lines):
        return []
    quoted = (
        (place, line.text[len(_marks(line)) :]) for place, line in enumerate(lines[:_LONGEST]) if line.role == "quoted"
    )
    return [(place, text) for place, text in quoted if (found := _FILLED.match(text)) and found[1].strip()]


def _marks(line: Line) -> str:
    found = _QUOTE_MARKS.match(line.text)
    return found[0] if found else ""


def _labelled(quoted: list[str], place: int, *, first: bool) -> Placed:
    """The stretch is read as one text, since a client may have rewrapped it."""
    text = " ".join(" ".join(quoted).split())
    text = (text.partition(FORM)[2] if first else text).partition(FORM)[0]
    return [(place, Line(piece.strip())) for piece in _LABEL.split(text)[1:]]
