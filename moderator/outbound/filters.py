"""The filters that templates may use. docs/templates.md lists them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from moderator.marks import WIDTH
from moderator.schedule import spell_moment
from moderator.wording import for_mail, ready_commands

if TYPE_CHECKING:
    from moderator.outbound.context import MatchFacts

_NOT_NAMES = {"the", "a", "mr", "mrs", "ms", "miss", "dr", "sir", "lord", "lady"}
_GLUE = "\ue000"
_COMMAND_STARTS = (f"[gm{_GLUE}", f"[moderator{_GLUE}")
_BRACKETED = re.compile(r"\[[^\]\n]{1,62}\]|\[(?:gm|moderator) [^\]]{1,200}\]")
_SCORE = re.compile(r"[0-9](?<!\w.)\d{0,2}(?:-\d{1,3}){1,5}\b(?![^<>]*>)")  # Not inside a tag.
_HYPHENATED = re.compile(r"-(?<=\d-)\d")  # Much quicker to look for.
_CELL_PADDING = 6
_LONGEST_PATH = 300


def cards(ranks: Iterable[str]) -> str:
    """In square brackets, so that a quote of our mail is never read as an order."""
    return f"[{' '.join(ranks)}]"


@pass_context
def sendable(context: Context, order: object) -> str:
    """An order that we suggest, in brackets. For a reader of sheets it names its match, or it could be refused."""
    if not (heading := context.get("match_heading")):
        return f"[{order}]"
    return f"[{heading}{' ' if str(order).startswith('set ') else ': '}{order}]"


@lru_cache(maxsize=1024)
def fill(text: object, first: str = "", rest: str | None = None) -> str:
    """Wrap to the mail's width, keeping a path, a link, a command or anything in brackets on one line."""
    words = " ".join(str(text).split())
    if len(first) + len(words) <= WIDTH:
        return first + words
    glued = _BRACKETED.sub(lambda found: found[0].replace(" ", _GLUE), words)
    rest = " " * len(first) if rest is None else rest
    return "\n".join(_wrapped(glued.split(), first, rest)).replace(_GLUE, " ")


def _wrapped(words: list[str], first: str, rest: str) -> Iterator[str]:
    """Unlike `textwrap`, it decides for each long word whether to cut it."""
    line, gap = first, ""
    for word in words:
        # A path, link or command that is cut in two cannot be copied or tapped.
        whole = ("/" in word or word.startswith(_COMMAND_STARTS, word.find("["))) and len(word) <= _LONGEST_PATH
        too_long = len(rest) + len(word) > WIDTH and not whole
        if gap and len(line) + 1 + (1 if too_long else len(word)) > WIDTH:
            yield line
            line, gap = rest, ""
        start = 0
        while not whole and len(word) - start > (room := max(WIDTH - len(line + gap), 1)):
            yield line + gap + word[start : start + room]
            line, gap, start = rest, "", start + room
        line, gap = line + gap + word[start:], " "
    yield line


def ruled(left: str, right: str = "", rule: str = "-") -> str:
    """One full-width line: `left ------- right`."""
    right = f" {right}" if right else ""
    left = f"{shorten(left, WIDTH - len(right) - 3)} "
    return left + rule * (WIDTH - len(left) - len(right)) + right


def shorten(text: str, length: int) -> str:
    if isinstance(text, Markup):
        return escape(shorten(text.unescape(), length))
    return text if len(text) <= length else text[: max(length - 2, 0)] + ".."


def columns(rows: Sequence[Sequence[object]], align: str) -> str:
    """A text table. `align` has l or r for each column; the widest is shortened if space is short."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(len(row[column]) for row in cells) for column in range(len(align))]
    while sum(widths) + 2 * len(widths) + 4 > WIDTH:
        widths[widths.index(max(widths))] -= 1
    lines = [
        "  ".join(
            f"{shorten(cell, width):{'<' if side == 'l' else '>'}{width}}"
            for cell, width, side in zip(row, widths, align, strict=True)
        )
        for row in cells
    ]
    return "\n".join(f"  | {line} |" for line in lines)


def listed(items: Iterable[object], word: str = "and") -> str:
    *most, last = [*items] or [""]
    return formatted(f"{', '.join(['%s'] * len(most))} {word} %s" if most else "%s", *most, last)


def formatted(pattern: str, *values: object, **named: object) -> str:
    """Jinja's `format`, except that what a macro has already escaped is not escaped again."""
    if Markup in map(type, named.values() if named else values):
        pattern = escape(pattern)
    return pattern % (named or values)


def names_at(match: "MatchFacts", stroke: int) -> list[str]:
    """Who held each seat when this many strokes had been played, before any standby took over."""
    names = list(match.names)
    for former in reversed(match.former):
        if stroke < former.strokes:
            names[former.seat - 1] = former.name
    return names


def first_names(names: Sequence[str]) -> list[str]:
    """For a name on every stroke. Those who share a first name keep their whole one."""
    firsts = [name.split()[0] for name in names]
    return [
        first if firsts.count(first) == 1 and first.lower().rstrip(".") not in _NOT_NAMES else name
        for first, name in zip(firsts, names, strict=True)
    ]


def unbroken(html: Markup) -> Markup:
    """Keep each score on one line: browsers break at a hyphen."""
    if not _HYPHENATED.search(html):
        return html
    # As a plain string, or Markup would escape what is put in.
    return Markup(_SCORE.sub(r'<span style="white-space:nowrap">\g<0></span>', str(html)))


def narrowest(rows: Sequence[Sequence[object]], align: str, head: Sequence[object] = ()) -> int:
    """About how few pixels a table of 14 px type can take, if only left-aligned cells wrap, and between words."""

    def width(cell: object, side: str) -> int:
        text = cell.striptags() if isinstance(cell, Markup) else str(cell)
        return max((_run_pixels(run) for run in (text.split() if side == "l" else [text])), default=0)

    return sum(
        max([int(0.9 * width(head[n], "r")) if head else 0, *(width(row[n], side) for row in rows)]) + _CELL_PADDING
        for n, side in enumerate(align)
    )


@lru_cache(maxsize=1024)
def _run_pixels(run: str) -> int:
    return sum(map(_pixels, run))


def _pixels(character: str) -> int:
    """In a wide sans-serif face."""
    if character in "MWmw@" or character > "\u2e7f":
        return 14
    return 5 if character in "ijlftr-.,' " else 11 if character.isupper() else 9


def _moment(value: datetime | str) -> datetime:
    return datetime.fromisoformat(value) if isinstance(value, str) else value


@pass_context
def when(context: Context, moment: datetime | str) -> str:
    return spell_moment(_moment(moment), context["zone"])


@pass_context
def day(context: Context, moment: date | str) -> str:
    if isinstance(moment, datetime | str):
        zone: ZoneInfo = context["zone"]
        moment = _moment(moment).astimezone(zone)
    return f"{moment.day} {moment:%B %Y}"


FILTERS: dict[str, Callable[..., Any]] = {"format": formatted} | {
    function.__name__: function
    for function in (
        cards,
        sendable,
        for_mail,
        ready_commands,
        fill,
        ruled,
        shorten,
        columns,
        listed,
        names_at,
        first_names,
        unbroken,
        narrowest,
        when,
        day,
    )
}
