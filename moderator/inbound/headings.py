"""Headings say which match the lines below them are for. Under one that is not understood, no order counts."""

import re
from dataclasses import dataclass, field, replace

from moderator.inbound.heading_reader import SET_LABEL, Heading, read_heading
from moderator.inbound.line_reader import MAX_LINE
from moderator.inbound.order_form import Placed, split_labels, stray_lines, take_form
from moderator.inbound.scope import Scope
from moderator.mail.lines import Line
from moderator.marks import OPENING
from moderator.orders.mentions import plays_named
from moderator.rules.phrases import Phrase

_PLAIN = re.compile(r"(?i)\W*match\W*\d+\W*")
_NUMBERED = re.compile(r"(?i)\W*match\W*\d")
_CAREFUL_LINES, _CAREFUL_CHARACTERS = 300, 15_000  # Beyond these, only a numbered heading is looked for.


@dataclass
class Section:
    heading: Heading | None = None
    place: int = 0
    lines: Placed = field(default_factory=list)
    stands_alone: bool = False  # Its heading is worth noting even with no order below it.


def sections(lines: list[Line], scope: Scope) -> list[Section]:
    """A quoted form comes first, so that anything typed outside it has the last word."""
    form, rest = take_form(lines)
    found = [section for placed in (form, rest) if placed for section in _split(placed, scope)]
    if scope.sheet and not form:
        found += [
            Section(Heading(text, trouble=Phrase("form_trimmed"), firm=True), place)
            for place, text in stray_lines(lines)
        ]
    # A blank line of the form does not count, and nor does a scrap of our own rewrapped text.
    quotes_us = len(found) > 1 and any(OPENING in line.text for line in lines)
    for section in found:
        section.stands_alone = bool(section.heading and _PLAIN.fullmatch(section.heading.typed)) and not quotes_us
    return found


def is_heading_with_order(text: str, scope: Scope) -> bool:
    found = _NUMBERED.match(text[:80]) and read_heading(text, scope)
    return bool(found and (scope.reader.is_order(found.rest) or text.strip()[-1].isdigit()))


def _split(placed: Placed, scope: Scope) -> list[Section]:
    found, typed, characters = [Section()], 0, 0
    for place, whole in placed:
        if whole.role != "typed" or not whole.text.strip():
            if whole.role == "quoted" and scope.sheet and found[-1].heading:
                found.append(Section())  # Further down a sheet, another match is being answered.
            found[-1].lines.append((place, whole))
            continue
        typed, characters = typed + 1, characters + min(len(whole.text), MAX_LINE)
        careful = typed <= _CAREFUL_LINES and characters <= _CAREFUL_CHARACTERS
        if len(whole.text) > 10 * MAX_LINE or not (careful or _NUMBERED.match(whole.text[:80])):
            found[-1].lines.append((place, whole))
            continue
        for text in split_labels(whole.text):
            if heading := read_heading(text, scope, found[-1].heading):
                found.append(Section(heading, place))
                text = heading.rest
            found[-1].lines.append((place, whole if text == whole.text else replace(whole, text=text)))
    return [_without_blank_label(section) for section in found]


def _without_blank_label(section: Section) -> Section:
    """An untouched line of the form is no order, and no mistake. Its cards may have been typed on the line below."""
    if section.heading and SET_LABEL.fullmatch(section.heading.rest):
        below = next((line.text for _, line in section.lines[1:3] if line.role == "typed" and line.text.strip()), "")
        if SET_LABEL.match(below) or not plays_named(below):
            section.lines = section.lines[1:]
    return section
