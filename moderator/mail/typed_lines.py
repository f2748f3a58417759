"""From a decoded body to lines with their roles: the cheap half of reading, which asks the grammar."""

import re
from functools import cache

from moderator.mail.body import Body
from moderator.mail.boilerplate import mark_boilerplate, mark_signatures
from moderator.mail.flowed import unflowed
from moderator.mail.lines import IsOrder, Line, Passage, Role
from moderator.mail.quoting import mark_quotes
from moderator.mail.repairs import repaired

_PATIENCE = 60_000  # Characters that the grammar is asked about. A person's mail needs a few thousand.
_COST_OF_ASKING = 100
_COST_OF_A_DIGIT = 30  # Cards cost far more to parse than chat does.
_LOOKS = 2000  # Lines that are examined for introducing a quote. People type a handful that might.
_LONGEST = 1000
_COMPARED_LINES = 1000
_NO_WORDS = re.compile(r"<[a-z]+:[^<>]*>|[\W_]+")


def rationed(is_order: IsOrder) -> IsOrder:
    left = _PATIENCE

    @cache
    def ask(text: str) -> bool:
        nonlocal left
        left -= len(text) + _COST_OF_ASKING + _COST_OF_A_DIGIT * sum(map(str.isdigit, text))
        return left > 0 and is_order(text)

    return lambda text: ask(text[:_LONGEST])


def lines_of(body: Body, is_order: IsOrder) -> list[Line]:
    """Of two twins the HTML is what the sender saw: the plain one may be glued, bulleted or without its quote marks."""
    if not body.twin:
        return _marked(body.passages, is_order)
    plain, rich = _marked(body.passages, is_order), _marked(body.twin, is_order)
    return plain if _holds_more(plain, rich, is_order) else rich


def _holds_more(plain: list[Line], rich: list[Line], is_order: IsOrder) -> bool:
    """The HTML may be a stub, or may not show which lines inside its quote are answers."""
    if not any(line.text.strip() for line in rich):
        return True
    anywhere = _squeezed(rich)
    has_marks = any(line.role is Role.QUOTED for line in plain)
    unquoted = (
        _squeezed([line for line in rich if line.role in (Role.TYPED, Role.SIGNATURE)]) if has_marks else anywhere
    )
    for line in plain[:_COMPARED_LINES]:
        typed = line.role is Role.TYPED and not line.maybe_wrapped
        # An order form may be filled in where it stands in the quote.
        missing = (typed or ":" in line.text) and _squeezed([line]) not in (unquoted if typed else anywhere)
        if missing and is_order(line.text.lstrip("> ")):
            return True
    return False


def _squeezed(lines: list[Line]) -> str:
    return "".join(_NO_WORDS.sub("", line.text[:_LONGEST]) for line in lines[:_COMPARED_LINES])


def _marked(passages: list[Passage], is_order: IsOrder) -> list[Line]:
    """The body's parts are one text, cut by its pictures. Attachments come first: the body has the last word."""
    sections: list[list[Line]] = [[]]
    for passage in passages:
        if passage.flowed:
            lines = unflowed(passage.lines, is_order, delete_space=passage.delete_space)
        else:
            lines = list(map(Line, passage.lines, passage.roles))
        lines.append(Line("", Role.BREAK))
        if passage.attached:
            for line in lines:
                line.attached = True
            sections.insert(-1, lines)
        else:
            sections[-1] += lines
    sections[-1] = repaired(sections[-1], is_order)
    contained = [line for line in sections[-1] if line.role is Role.SIGNATURE]
    for line in contained:
        line.role = Role.TYPED  # For now: a quote may begin inside the container.
    mark_boilerplate(sections[-1], is_order)
    for section in sections:
        mark_quotes(section, is_order, _LOOKS // len(sections))
    mark_signatures(sections[-1], contained, is_order)
    return [line for section in sections for line in section]
