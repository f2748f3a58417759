"""Undoing what mail apps do to a line: to the text of our buttons, and to what was typed."""

import re
from dataclasses import replace
from functools import cache
from urllib.parse import unquote

from moderator.mail.boilerplate import APP_SIGNATURE, GATEWAY_WARNING
from moderator.mail.lines import IsOrder, Line, Role
from moderator.rules.registry import games

_CAREFUL_CHARACTERS = 100_000
_LONGEST = 2000

# A phone takes a row of cards for a number to ring, and the plain text spells out the link. Pictures leave marks too.
_LITTER = re.compile(
    r"(?i) ?<(?:(?:tel|callto|sms|x-apple-data-detectors):[^<>]{0,80}|[\d()+-]+(?:%20[\d()+-]+)+)>"
    r"|\[(?:cid|image):[^\[\]]{0,100}\]|\ufffc"
)
# An editor numbers a list whose items were typed with numbers.
_NUMBERED_TWICE = re.compile(r"\s*(\d{1,2})[.)]\s+(?=\1[.)]|\d{1,2}[.)]\s+[^\W\d]{3})")

_FREE_TEXT = re.compile(r"(?i)\W*(?:press|gm|to gm|partner)\b")
_PERCENT_ENCODED = re.compile(r"(?i)(?!\w+://)[\w:/.+-]*%(?:25)?(?:20|0a|0d|3a|2f)|.*%0d%0a")
_PLUS_FOR_SPACE = re.compile(r"(?i)(?:[a-z]{3,}:?\+|[\w+]+\+/\+)[^\s@]*(?!\S)")
_SPELT_LINE_END = re.compile(r"(?i)<br ?/?>|&lt;br ?/?&gt;|(?:\\r)?\\n|\r\n?|\n")
_LOST_LINE_END = re.compile(r"(?<=[\w:])(?=match \d+(?: set \d+| orders)?:)")
_LABEL = re.compile(r"(?i)(?:match|set) \d")

_GLUED_BANNER = re.compile(r"(?<!-)(-{5,}+ ?[^\W\d][^-]{3,40}-{5,}+)")
_GLUED_ATTRIBUTION = re.compile(r"(?=On (?:[A-Z][a-z]{2,8},? |\d).{10,150}wrote:)")
_GLUED_SET = re.compile(r"(?i)(?<=\S)(?=set \d+:)")
_END_OF_SENTENCE = re.compile(r"[.!\]*]\s*")


def repaired(lines: list[Line], is_order: IsOrder) -> list[Line]:
    mended: list[Line] = []
    left, in_link = _CAREFUL_CHARACTERS, False
    for place, line in enumerate(lines):
        if (left := left - min(len(line.text), _LONGEST) - 20) < 0:
            return mended + lines[place:]
        text = line.text
        if len(text) <= _LONGEST and ("<" in text or "[" in text or "\ufffc" in text):
            text = _LITTER.sub("", text)
        # A quote may spell out a button's link and wrap it. Decoded, that would be an order.
        in_link = "subject=" in text or "body=" in text or (in_link and "%" in text)
        if in_link or line.role is not Role.TYPED or text.startswith(">") or not text:
            mended.append(line if text == line.text else replace(line, text=text))
        else:
            mended += [replace(line, text=row) for piece in _unglued(text, is_order) for row in _rows(piece, is_order)]
    return mended


def _unglued(text: str, is_order: IsOrder) -> list[str]:
    """Some apps lose the line ends between what was typed and what they or a gateway add to it."""
    if GATEWAY_WARNING.match(text) and len(text) <= _LONGEST:
        for stop in list(_END_OF_SENTENCE.finditer(text))[:8]:
            if is_order(text[stop.end() :]):
                return [text[: stop.end()], text[stop.end() :]]
    quote: list[str] = []
    if (banner := _GLUED_BANNER.search(text, 0, _LONGEST)) and text[: banner.start()].strip():
        text, quote = text[: banner.start()], [banner[0], text[banner.end() :]]
    elif (attribution := _GLUED_ATTRIBUTION.search(text, 1, _LONGEST)) and is_order(text[: attribution.start()]):
        text, quote = text[: attribution.start()], [text[attribution.start() :]]
    signature = APP_SIGNATURE.search(text[:_LONGEST])
    if signature and (typed := text[: signature.start()]).strip() and (typed[-1] != " " or not _FREE_TEXT.match(typed)):
        rows = [typed] if typed[-1] == " " else _GLUED_SET.split(typed, 10)
        return [*rows, signature[0], *quote]
    return [text, *quote]


def _rows(text: str, is_order: IsOrder) -> list[str]:
    """A line is mended only if that brings out an order: anything else stays as it was typed."""
    if _FREE_TEXT.match(text) or len(text) > _LONGEST:
        return [text]
    twice = _NUMBERED_TWICE.match(text)
    rows = [one for row in _decoded(text[twice.end() :] if twice else text) for one in _run_together(row, is_order)]
    return rows if rows == [text] or any(_LABEL.match(row) or is_order(row) for row in rows) else [text]


def _decoded(text: str) -> list[str]:
    """Mail apps read a `mailto:` link in many wrong ways."""
    for _ in range(2):
        text = unquote(text) if _PERCENT_ENCODED.match(text) else text
    text = _LOST_LINE_END.sub("\n", text) if text.startswith("match ") else text
    return [row.replace("+", " ") if _PLUS_FOR_SPACE.match(row) else row for row in _SPELT_LINE_END.split(text, 100)]


def _run_together(text: str, is_order: IsOrder) -> list[str]:
    """The lines of a button, which have lost their ends."""
    first, *later = _line_starts().split(text.strip(), 10)
    if first and _LABEL.match("".join(later[:1])):
        return [text]  # As in `9 in set 1: ...`, or a heading.
    pieces = [first, *later] if first else later
    return pieces if pieces[1:] and all(piece.rstrip().endswith(":") or is_order(piece) for piece in pieces) else [text]


@cache
def _line_starts() -> re.Pattern[str]:
    words = sorted(word for game in games().values() for word in game.first_words if len(word) > 3)
    return re.compile(rf"(?i:(?=set \d+:))|(?<=[a-z]{{2}})(?=(?:{'|'.join(map(re.escape, words))}) )")
