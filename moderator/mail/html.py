"""An HTML part as lines, with clients' quote containers marked and struck-out text left out."""

import re
from collections import Counter, defaultdict
from enum import StrEnum
from html.parser import HTMLParser

from moderator.mail.limits import MAX_HTML_LINES, MAX_LINE_LENGTH, OverLimit
from moderator.mail.lines import Role, rows_of
from moderator.mail.strikeouts import Selector, names_of, striking_selectors

_BLOCKS = {
    *("p", "div", "blockquote", "pre", "hr", "table", "ul", "ol", "li", "dl", "dd", "dt"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "address", "center", "footer"),
}
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "wbr", "col", "base", "area"}
_UNSEEN = {"style", "script", "title", "del"}
_STRIKING = {"s", "strike"}  # As in a browser, these last until their own end tag, whatever else is closed.
_NAMING = ("class", "id", "name", "data-marker")

_UNSEEN_STYLE = re.compile(r"""font-family:["']*wingdings|line-through|display:none""")
_HEADS_A_QUOTE = re.compile(r"gmail_attr|divrplyfwdmsg|outlookmessageheader|__headers__")
_OPENS_A_QUOTE = re.compile(r"gmail_quote|stopspelling|zwchr|divrplyfwdmsg")
_ROLES = (Role.QUOTED, Role.ATTRIBUTION, Role.SIGNATURE)  # The first that is open decides.
_QUOTE = re.compile(r"quot|moz-forward-container|zmail_extra|original.?(?:message|content)|src_body|reference-message")


class _Style(StrEnum):
    UNSEEN = "unseen"
    PREFORMATTED = "preformatted"


_Effect = Role | _Style | None


def may_differ_from_plain(html: bytes) -> bool:
    """The plain twin shows a Wingdings smiley as a J, and a struck-out card as a card."""
    html = html.lower()
    return b"wingdings" in html or b"line-through" in html or bool(re.search(rb"<(?:s|del|strike)[\s/>]", html))


def html_lines(html: str, most: int) -> tuple[list[str], list[Role]]:
    walker = _Walker(most, striking_selectors(html))
    # The parser raises on an unknown `<![section` and on a character number of thousands of digits.
    html = re.sub(r"&#\w{9,}", "", html.replace("<![", "<!"))
    # A last tag flushes the text. `close()` would do so too, but takes quadratic time on tags that never end.
    walker.feed(html + "</html>")
    walker.end_line()
    return walker.lines, walker.roles


def _effect(tag: str, attributes: dict[str, str], names: str) -> _Effect:
    """What an element makes of the text inside it."""
    style = "".join(attributes.get("style", "").split())
    if tag in _UNSEEN or _UNSEEN_STYLE.search(style) or attributes.get("face", "").startswith("wingdings"):
        return _Style.UNSEEN
    cites = "cite" in attributes or attributes.get("type") == "cite"
    if tag == "blockquote":
        indent_button = "border:none" in style and not (names or cites or "border-left" in style)
        return None if indent_button else Role.QUOTED
    if _HEADS_A_QUOTE.search(names):
        return Role.ATTRIBUTION
    if _QUOTE.search(names) and not _OPENS_A_QUOTE.search(names):
        return Role.QUOTED
    if "signature" in names:
        return Role.SIGNATURE
    if tag == "includetail":
        return Role.QUOTED
    if tag == "div" and (cites or re.search(r"border-left:(?!none|0)", style)):
        return Role.QUOTED
    return _Style.PREFORMATTED if tag in ("pre", "textarea") or "white-space:pre" in style else None


class _Walker(HTMLParser):
    def __init__(self, most: int, striking: list[Selector]) -> None:
        super().__init__()
        self._most = most
        self._striking = striking
        self._open_names = Counter[str]()  # As CSS spells them.
        self._open_strikes = 0
        self.lines: list[str] = []
        self.roles: list[Role] = []
        self._words: list[str] = []
        self._role: Role = Role.TYPED
        self._stack: list[tuple[str, _Effect, set[str]]] = []
        self._open = defaultdict[str, list[int]](list)  # Places on the stack, by tag.
        self._effects = defaultdict[_Effect, int](int)
        self._item_numbers: list[int | None] = []
        self._prefix = ""
        self._break_due = False
        self._new_cell = False
        self._preformatted = False
        self._after_paragraph = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: (value or "").lower() for name, value in reversed(attrs)}
        names = " ".join(attributes[name] for name in _NAMING if name in attributes) if attributes else ""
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
        if tag in _STRIKING:
            self._open_strikes += 1
        elif tag not in _EMPTY:
            self._push(tag, _effect(tag, attributes, names), names_of(tag, attributes) if self._striking else set())

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """A browser ignores the slash in `<s/>`, and strikes out what follows."""
        self.handle_starttag(tag, attrs)
        if tag not in (*_STRIKING, "del") and "line-through" not in str(attrs).lower():
            self.handle_endtag(tag)

    def _push(self, tag: str, effect: _Effect, css_names: set[str]) -> None:
        if any(own <= css_names and self._open_names.keys() >= around for own, around in self._striking):
            effect = _Style.UNSEEN
        if tag == "blockquote":
            self._narrow_to_blockquote()
        self._open[tag].append(len(self._stack))
        self._stack.append((tag, effect, css_names))
        self._effects[effect] += 1
        for name in css_names:
            self._open_names[name] += 1

    def _pop(self) -> None:
        tag, effect, css_names = self._stack.pop()
        self._open[tag].pop()
        self._effects[effect] -= 1
        for name in css_names:
            self._open_names[name] -= 1
            if not self._open_names[name]:
                del self._open_names[name]
        if tag in ("ol", "ul"):
            del self._item_numbers[-1:]

    def _next_cell(self) -> None:
        """A row is one line, even if its cells hold paragraphs; a first cell of one digit is a label."""
        self._words.append(": " if len(self._words) == 1 and re.fullmatch(r"\s*\d\s*", self._words[0]) else " ")
        self._break_due, self._new_cell = False, True

    def _narrow_to_blockquote(self) -> None:
        """In a quote container that holds a blockquote, what lies outside the blockquote is a reply."""
        if self._stack and self._stack[-1][:2] == ("div", Role.QUOTED) and self._effects[Role.QUOTED] == 1:
            self._stack[-1] = ("div", None, self._stack[-1][2])
            self._effects[Role.QUOTED] -= 1

    def _number_items(self, tag: str, attributes: dict[str, str]) -> None:
        # An editor that turns a typed "1." into a list must not lose the number.
        given = re.match(r"\d{1,4}", attributes.get("start") or attributes.get("value", ""))
        if tag in ("ol", "ul"):
            numbered = tag == "ol" and attributes.get("type") not in ("a", "i")
            self._item_numbers.append((int(given[0]) if given else 1) if numbered else None)
        elif self._item_numbers and (number := self._item_numbers[-1]) is not None:
            number = int(given[0]) if given else number
            self._item_numbers[-1], self._prefix = number + 1, f"{number}. "

    def handle_endtag(self, tag: str) -> None:
        if tag in _STRIKING and self._open_strikes:
            self._open_strikes -= 1
        self._after_paragraph = tag == "p" and bool(self._words)
        # A stray end tag inside a blockquote does not end the quote.
        if self._open[tag] and self._open[tag][-1:] >= self._open["blockquote"][-1:]:
            place = self._open[tag][-1]
            while len(self._stack) > place:
                self._pop()
        if tag == "tr":
            self.end_line()
        elif tag in _BLOCKS:
            self._break_due = not self._new_cell

    def handle_data(self, data: str) -> None:
        if self._open_strikes or self._effects[_Style.UNSEEN]:
            return
        first, *rest = rows_of(data, self._most) if self._effects[_Style.PREFORMATTED] else [data]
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
