"""RFC 3676: a line that ends in a space runs on into the next. But people type such spaces too, and phones add them."""

import re

from moderator.mail.limits import MAX_LINE_LENGTH
from moderator.mail.lines import IsOrder, Line

_NARROWEST_WRAP = 60
_SHORT = 30
_CAREFUL_LINES = 2000
_CARDS_ONLY = re.compile(r"(?:[\w/+]{1,3}+(?: +|$))+")
_NEW_ITEM = re.compile(r"\s|[-*•] |\d{1,2}[.):] |[\w ]{1,20}:(?: |$)")


def unflowed(lines: list[str], is_order: IsOrder, *, delete_space: bool) -> list[Line]:
    joined: list[Line] = []
    open_depth, above = None, ""
    for place, line in enumerate(lines):
        row = line.lstrip(">")
        depth, words = len(line) - len(row), row.removeprefix(" ")
        flows = words.endswith(" ") and words != "-- "
        text = words[:-1] if flows and delete_space else words
        room = depth == open_depth and len(joined[-1].text) < MAX_LINE_LENGTH
        if room and words.strip() and words != "-- " and (place > _CAREFUL_LINES or _runs_on(above, words, is_order)):
            joined[-1].text += text
        else:
            joined.append(Line(f"{'>' * depth} {text}" if depth else text))
        open_depth, above = depth if flows else None, text
    return joined


def _runs_on(above: str, words: str, is_order: IsOrder) -> bool:
    if len(above) + len(words.partition(" ")[0]) >= _NARROWEST_WRAP:
        return not (above.rstrip().endswith((".", "!", "?", ":")) and ":" in words and is_order(words))
    # The next word would have fitted, so the space may well have been typed.
    if len(words) < _SHORT and _CARDS_ONLY.fullmatch(words) and is_order(above + words):
        return True
    if not is_order(above) and not is_order(words) and is_order(above + words):
        return True
    if _NEW_ITEM.match(words) or above.endswith(": ") or (len(above) < _SHORT and words[:3].istitle()):
        return False
    return not is_order(words) and (not is_order(above) or is_order(above + words))
