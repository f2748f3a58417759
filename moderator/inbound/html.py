"""An HTML part as lines, with clients' quote containers marked.

The tags are found with one linear pattern: html.parser takes quadratic time on unclosed ones, and
parsers that build a tree (lexbor) on nested ones.
"""

import re
from collections import defaultdict
from enum import StrEnum
from functools import lru_cache
from html import unescape

from moderator.inbound.limits import MAX_HTML_LINES, MAX_LINE_LENGTH, OverLimit
from moderator.inbound.lines import Role, rows_of

_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)|<[!?][^<>]*+>|<(/?)([a-z][^\s/<>]*+)((?:[^<>"]++|"[^"<]*+"|")*+)>""", re.I | re.S
)
_BLOCKS = {
    *("p", "div", "blockquote", "pre", "hr", "table", "ul", "ol", "li", "dl", "dd", "dt"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "address", "center", "footer"),
}
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "wbr", "col", "base", "area"}
_UNSEEN = {"style", "script", "title", "s", "del", "strike"}
_LONGEST_TAG = 1000

_UNSEEN_STYLE = re.compile(r"""(?:font-family:|face=)[ "']*wingdings|line-through|display: ?none""")
# It begins at the sign, which is much quicker to look for.
_NAMES = re.compile(r"""=(?:(?<=\bclass=)|(?<=\bid=)|(?<=\bname=)|(?<=\bdata-marker=))(?:"([^"]*)|'([^']*)|(\S*))""")
_HEADS_A_QUOTE = re.compile(r"gmail_attr|divrplyfwdmsg|outlookmessageheader|__headers__")
_OPENS_A_QUOTE = re.compile(r"gmail_quote|stopspelling|zwchr|divrplyfwdmsg")
_ROLES = (Role.QUOTED, Role.ATTRIBUTION, Role.SIGNATURE)  # The first that is open decides.
_QUOTE = re.compile(r"quot|moz-forward-container|zmail_extra|original.?(?:message|content)|src_body|reference-message")


class _Style(StrEnum):
    UNSEEN = "unseen"
    PREFORMATTED = "preformatted"


_Effect = Role | _Style | None


def may_differ_from_plain(html: str) -> bool:
    """The plain twin shows a Wingdings smiley as a J, and a struck-out card as a card."""
    lowered = html.lower()
    return "wingdings" in lowered or "line-through" in lowered or bool(re.search(r"<(?:s|del|strike)[\s>]", lowered))


def html_lines(html: str, most: int) -> tuple[list[str], list[Role]]:
    walker, place = _Walker(most), 0
    for token in _TOKEN.finditer(html):
        walker.text(html[place : token.start()])
        place = token.end()
        if token[2] and token[1]:
            walker.close(token[2].lower())
        elif token[2]:
            walker.open(token[2].lower(), token[3][:_LONGEST_TAG].lower())
    walker.text(html[place:])
    walker.end_line()
    return walker.lines, walker.roles


@lru_cache(maxsize=256)
def _effect(tag: str, attributes: str, names: str) -> _Effect:
    """What an element makes of the text inside it."""
    may_hide = "wingdings" in attributes or "line-through" in attributes or "display" in attributes
    if tag in _UNSEEN or (may_hide and _UNSEEN_STYLE.search(attributes)):
        return _Style.UNSEEN
    squeezed = attributes.replace(" ", "")
    if tag == "blockquote":
        indent_button = "border:none" in squeezed and not names and not re.search("border-left|cite", squeezed)
        return None if indent_button else Role.QUOTED
    if _HEADS_A_QUOTE.search(names):
        return Role.ATTRIBUTION
    if _QUOTE.search(names) and not _OPENS_A_QUOTE.search(names):
        return Role.QUOTED
    if "signature" in names:
        return Role.SIGNATURE
    if tag == "includetail":
        return Role.QUOTED
    if tag == "div" and re.search(r"border-left:(?!none|0)|type=.?cite", squeezed):
        return Role.QUOTED
    return _Style.PREFORMATTED if tag in ("pre", "textarea") or "white-space:pre" in squeezed else None


class _Walker:
    def __init__(self, most: int) -> None:
        self._most = most
        self.lines: list[str] = []
        self.roles: list[Role] = []
        self._words: list[str] = []
        self._role: Role = Role.TYPED
        self._stack: list[tuple[str, _Effect]] = []
        self._open = defaultdict[str, list[int]](list)  # Places on the stack, by tag.
        self._effects = defaultdict[_Effect, int](int)
        self._item_numbers: list[int | None] = []
        self._prefix = ""
        self._break_due = False
        self._new_cell = False
        self._preformatted = False
        self._after_paragraph = False

    def open(self, tag: str, attributes: str) -> None:
        names = " ".join("".join(found) for found in _NAMES.findall(attributes)) if attributes else ""
        if names and _OPENS_A_QUOTE.search(names) and tag != "blockquote" and not self._effects[Role.QUOTED]:
            # Gmail's inline replies sit inside this container, so it only announces a quote.
            self.end_line()
            self.lines.append("")
            self.roles.append(Role.ATTRIBUTION)
        if tag == "p" and not attributes and self._after_paragraph and not self._open["tr"]:
            # Editors that make a paragraph of each line give it a class or a style. A bare one is set off by a gap.
            self.end_line()
            self.end_line(even_if_empty=True)
        if tag == "br":
            if self._break_due and self._words:
                self.end_line()
            self.end_line(even_if_empty=True)
        elif tag in ("td", "th") and self._words and self._open["tr"]:
            self._next_cell()
        elif tag == "tr":
            self.end_line()
        elif tag in _BLOCKS:
            self._break_due = not self._new_cell
        if tag in ("ol", "ul", "li"):
            self._number_items(tag, attributes)
        if tag not in _EMPTY and not attributes.endswith(("'/", '"/', " /")):
            effect = _effect(tag, attributes, names)
            if tag == "blockquote":
                self._narrow_to_blockquote()
            self._open[tag].append(len(self._stack))
            self._stack.append((tag, effect))
            self._effects[effect] += 1

    def _next_cell(self) -> None:
        """A row is one line, even if its cells hold paragraphs; a first cell of one digit is a label."""
        self._words.append(": " if len(self._words) == 1 and re.fullmatch(r"\s*\d\s*", self._words[0]) else " ")
        self._break_due, self._new_cell = False, True

    def _narrow_to_blockquote(self) -> None:
        """In a quote container that holds a blockquote, what lies outside the blockquote is a reply."""
        if self._stack and self._stack[-1] == ("div", Role.QUOTED) and self._effects[Role.QUOTED] == 1:
            self._stack[-1] = ("div", None)
            self._effects[Role.QUOTED] -= 1

    def _number_items(self, tag: str, attributes: str) -> None:
        # An editor that turns a typed "1." into a list must not lose the number.
        given = re.search(r"\b(?:start|value)=\W?(\d{1,4})", attributes) if attributes else None
        if tag in ("ol", "ul"):
            numbered = tag == "ol" and not re.search(r"\btype=\W?[ai]", attributes)
            self._item_numbers.append((int(given[1]) if given else 1) if numbered else None)
        elif self._item_numbers and (number := self._item_numbers[-1]) is not None:
            number = int(given[1]) if given else number
            self._item_numbers[-1], self._prefix = number + 1, f"{number}. "

    def close(self, tag: str) -> None:
        self._after_paragraph = tag == "p" and bool(self._words)
        # A stray end tag inside a blockquote does not end the quote.
        if self._open[tag] and self._open[tag][-1:] >= self._open["blockquote"][-1:]:
            place = self._open[tag][-1]
            while len(self._stack) > place:
                closed, effect = self._stack.pop()
                self._open[closed].pop()
                self._effects[effect] -= 1
                if closed in ("ol", "ul"):
                    del self._item_numbers[-1:]
        if tag == "tr":
            self.end_line()
        elif tag in _BLOCKS:
            self._break_due = not self._new_cell

    def text(self, raw: str) -> None:
        if not raw or self._effects[_Style.UNSEEN]:
            return
        text = unescape(re.sub(r"&#\w{9,}", "", raw)) if "&" in raw else raw
        first, *rest = rows_of(text, self._most) if self._effects[_Style.PREFORMATTED] else [text]
        self._add(first)
        for row in rest:
            self.end_line(even_if_empty=True)
            self._add(row)

    def _add(self, text: str) -> None:
        if not (text if self._effects[_Style.PREFORMATTED] else text.strip(" \t\r\n")):
            if self._words and not self._break_due and not self._new_cell:
                self._words.append(" ")
            return
        role = next(filter(self._effects.__getitem__, _ROLES), Role.TYPED)
        if self._break_due or role is not self._role:
            self.end_line()
        if not self._words:
            self._preformatted = bool(self._effects[_Style.PREFORMATTED])
        self._words.append(self._prefix + text)
        self._role, self._prefix, self._new_cell, self._after_paragraph = role, "", False, False

    def end_line(self, *, even_if_empty: bool = False) -> None:
        if self._words or even_if_empty:
            text = "".join(self._words)
            text = text if len(text) <= MAX_LINE_LENGTH else text.strip()[:MAX_LINE_LENGTH]
            # Editors keep typed indentation as no-break spaces, alone or alternating with spaces.
            kept = text if self._preformatted else text.lstrip(" \t\r\n")
            words = " ".join(text.split())
            indent = " " * (len(kept) - len(kept.lstrip())) if words else ""
            self.lines.append(indent + words)
            self.roles.append(self._role if self._words else Role.TYPED)
        if len(self.lines) > self._most:
            raise OverLimit("lines of HTML", MAX_HTML_LINES)
        self._words, self._break_due, self._new_cell = [], False, False
