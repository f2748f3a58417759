"""Our own bracketed notation counts where a player has typed or pasted it, and never where our mail has come back."""

import re
from dataclasses import replace

from moderator.mail.lines import IsOrder, Line, Role

_LOOKED_AT = 300
_OURS_BELOW = {Role.QUOTED, Role.UNMARKED_QUOTE, Role.ATTRIBUTION, Role.HEADER_BLOCK, Role.OUR_OWN_TEXT}
# Our mail may list several plays in a row. A player's list has a set for each.
_LIST_OF_PLAYS = re.compile(r"\].*\[(?!set \d|s\d|\d:)", re.I)


def unbracketed(lines: list[Line], is_order: IsOrder, *, keyed: bool) -> list[Line]:
    """Brackets come off lines above the quote, provided that every such line is then an order that stands by itself."""
    quote = next((place for place, line in enumerate(lines) if line.role in _OURS_BELOW), None)
    if quote is None and not keyed:
        return lines
    above = [line.text.strip() if line.role is Role.TYPED else "" for line in lines[:quote][:_LOOKED_AT]]
    bare = {
        place: re.sub(r"[][]", "", re.sub(r"\] ?\[", "; ", text))
        for place, text in enumerate(above)
        if "[" in text or "]" in text
    }
    if not all(_stands_alone(above, place) and is_order(text) for place, text in bare.items()):
        return lines
    return (
        [replace(line, text=bare[place]) if place in bare else line for place, line in enumerate(lines)]
        if bare
        else lines
    )


def _stands_alone(typed: list[str], place: int) -> bool:
    text, before, after = typed[place], typed[place - 1] if place else "", "".join(typed[place + 1 : place + 2])
    runs_in = len(before.split()) > 3 and before[-1].isalpha()
    runs_out = after[:1].islower() and len(after.split()) > 2 and not any(map(str.isdigit, after))
    ends_there = re.fullmatch(r"(?i)[ =\d.!,]*(?:aced[ \d]*)?(?:please|thanks)?[.!]*", text.rpartition("]")[2])
    whole = text.count("[") == text.count("]") and text.find("[") < text.find("]") and not _LIST_OF_PLAYS.search(text)
    return bool(whole and ends_there) and not runs_in and not runs_out
