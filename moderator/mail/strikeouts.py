"""Which HTML elements a mail's style sheets strike out. Text that the sender struck out is never an order."""

import re

from moderator.mail.limits import MAX_STRIKING_RULES, OverLimit

_SHEET = re.compile(r"(?s)<style[^<>]*+>(.*?)(?:</style|\Z)")
_COMMENT = re.compile(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->")
_CONDITION = re.compile(r"[~|^$*]?=[^\[\]]*+\]|:[\w-]++(?:\([^()]*+\))?")
_NAME = re.compile(r"[.#\[]?[\w-]+")
_LONGEST_SELECTOR = 200

Selector = tuple[set[str], set[str]]  # The names that an element must have, and those that must be open around it.


def names_of(tag: str, attributes: dict[str, str]) -> set[str]:
    """An element's names as a selector begins them: `span`, `#id`, `.class` and `[attribute`."""
    classes = (f".{name}" for name in attributes.get("class", "").split())
    return {tag, f"#{attributes.get('id', '')}", *classes, *(f"[{name}" for name in attributes)}


def striking_selectors(html: str) -> list[Selector]:
    """Conditions such as `:first-child` are taken to hold: it is safer to pass over text than to play a struck card."""
    html, selectors = html.lower(), list[Selector]()
    for sheet in _SHEET.findall(html) if "line-through" in html else []:
        for rule in _COMMENT.sub(" ", sheet).split("}"):
            before, _, declarations = rule.rpartition("{")
            if "line-through" in declarations:
                listed = before.rpartition("{")[2].rpartition(";")[2].split(",", MAX_STRIKING_RULES)
                selectors += map(_selector, listed)
            if len(selectors) > MAX_STRIKING_RULES:
                raise OverLimit("style rules that strike text out", MAX_STRIKING_RULES)
    return [(own, around) for own, around in selectors if own or around]


def _selector(text: str) -> Selector:
    text = _CONDITION.sub("", text.strip()[-_LONGEST_SELECTOR:])
    *around, own = re.split(r"[\s>]+", text)
    if {"+", "~"} & set(text):
        around, own = [], re.split("[+~]", own)[-1]  # What stands before these is a sibling, and is no longer open.
    return set(_NAME.findall(own)), set(_NAME.findall(" ".join(around)))
