"""From a mail's typed lines to what it asks for. Nothing is guessed."""

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import islice

from moderator.commands.table import COMMANDS, GM, ORDER, PRESS, Command
from moderator.mail import reading
from moderator.mail.limits import MAX_ORDERS, OverLimit
from moderator.mail.lines import Line
from moderator.mail.reading import Mail
from moderator.rules.game import NearMiss, Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase
from moderator.rules.registry import games

MAX_LINE = 1000
MAX_FAULTS = 10
MAX_FINDINGS = 1000  # Orders and near misses together.
CAREFUL_LINES = 300  # Beyond these, only a line that begins like an order is looked at closely.
NARROWEST_WRAP, WIDEST_WRAP = 60, 80  # The margins at which mail clients wrap.

_PATTERNS = [(command, command.pattern()) for command in COMMANDS]
_NAMES = [command.name for command in COMMANDS]
_LEAD = re.compile(r"^(?:[-+*_•◦‣∙·–—\"'“‘\s]+|please )+", re.I)
_TAIL = re.compile(r"(?:,? please)?[\s.,!?*_\"'”’]{0,20}$", re.I)
_ENUMERATOR = re.compile(r"^\s*\(?(?:\d{1,2}[.)]|[a-h]\))\s+")
_BEFORE_SET = re.compile(r"(?i)(?<=[\w!])(?:[,.]? (?:and )?|,)(?=set ?(?:\d|one|two|three|four|five))")
_RUNS_TO_END = re.compile(r"(?i)(?:^|;)\W*(?=press\W*[:–—-]|gm[ :])")
_FIRST_WORD = re.compile(r"[\W_]*([^\W\d_]+|\d+)")


@dataclass(frozen=True, slots=True)
class Item:
    """One thing asked for."""

    command: Command
    argument: str
    typed: str = ""
    order: Order | None = None

    def __str__(self) -> str:
        return self.argument if self.order else self.command.spell(self.argument)


@dataclass(frozen=True, slots=True)
class Fault:
    typed: str
    miss: NearMiss


Found = tuple[Item | Fault, ...]


@dataclass
class Reading:
    mail: Mail
    items: list[Item] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    by_line: dict[int, Found] = field(default_factory=dict)  # By place in `mail.lines`.
    buried: list[str] = field(default_factory=list)  # Orders that lie where nothing counts, and might be meant.


def read_mail(data: bytes, max_bytes: int, size: int | None = None) -> Reading:
    """`size` is the whole mail's, when `data` is only its head."""
    mail = reading.read_head(data)
    if (size or len(data)) > max_bytes:
        mail.refuse(OverLimit("bytes", max_bytes))
    reading.read_body(mail, data, is_order)
    try:
        return read_lines(mail)
    except OverLimit as limit:
        mail.refuse(limit)
        return Reading(mail)


def read_lines(mail: Mail) -> Reading:
    by_line: dict[int, Found] = {}
    count = taken = findings = 0
    for place, line in enumerate(mail.lines):
        if line.role != "typed" or place < taken or not line.text.strip():
            continue
        count += 1
        if count > CAREFUL_LINES and not _begins_like_an_order(line.text):
            continue
        text, taken = _with_continuation(mail.lines, place)
        if found := _in_context(read_line(text), mail.lines, place):
            by_line[place] = found
        if (findings := findings + len(found)) > MAX_FINDINGS:
            raise OverLimit("orders and near misses", MAX_FINDINGS)
    _settle_bare_plays(by_line)

    everything = [one for found in by_line.values() for one in found]
    items = [one for one in everything if isinstance(one, Item)]
    if len(items) > MAX_ORDERS:
        raise OverLimit("orders", MAX_ORDERS)
    faults = [one for one in everything if isinstance(one, Fault) and not (one.miss.faint and items)]
    return Reading(mail, items, faults[:MAX_FAULTS], by_line, _buried(mail.lines, items))


def is_order(text: str) -> bool:
    return _begins_like_an_order(text) and any(isinstance(one, Item) for one in read_line(text))


@cache
def _first_words() -> frozenset[str]:
    words = {name.split()[0] for name in _NAMES} | {
        "i",
        "o",
        "please",
        "practise",
        "holidays",
        "vacation",
        "stand",
        "time",
    }
    return frozenset(words.union(*(game.first_words for game in games().values())))


def _begins_like_an_order(text: str) -> bool:
    start = text[:40] if text.isascii() else unicodedata.normalize("NFKC", text[:40])
    if not (first := _FIRST_WORD.match(start)):
        return False
    word = first[1].lower()
    return len(word) <= 2 if word.isdigit() else word in _first_words() or (len(word) == 2 and word[1] in "hscd")


def _with_continuation(lines: list[Line], place: int) -> tuple[str, int]:
    """A line with whatever belongs to it from the lines below, and the place after them."""
    text, end = lines[place].text.strip(), place + 1
    if len(text) < 12 and place < 10 * CAREFUL_LINES:
        end += end < len(lines) and not lines[end].text.strip()
        if end < len(lines) and lines[end].role == "typed" and _heads(text, lines[end].text):
            return f"{text} {lines[end].text}", end + 1
        end = place + 1
    prose = bool(_RUNS_TO_END.search(text[:MAX_LINE]))
    while end < len(lines) and lines[end].role == "typed" and len(text) < 4 * MAX_LINE:
        following = lines[end].text.strip()
        if prose:
            joins = _is_full(lines[end - 1].text, following) and not is_order(following)
        else:
            joins = (text.endswith("/") or following.startswith("/")) and _begins_like_an_order(text)
        if not following or not joins:
            break
        text, end = f"{text} {following}", end + 1
    return text, end


def _is_full(line: str, following: str) -> bool:
    """Whether a client may have wrapped this line because the next word did not fit."""
    return len(line) <= WIDEST_WRAP and len(line) + len(following.partition(" ")[0]) >= NARROWEST_WRAP


def _heads(heading: str, rest: str) -> bool:
    """Whether this is `Set 3:` with its cards put apart from it."""
    if not _begins_like_an_order(heading) or is_order(heading) or not any(map(str.isalpha, heading)):
        return False
    joined = _read_part(f"{heading} {rest[:MAX_LINE]}")
    return isinstance(joined, Item) and joined.order is not None and joined.order.numbered


@lru_cache(maxsize=4096)
def read_line(text: str) -> Found:
    """What one line holds, taken by itself. Nothing means chat."""
    text = re.sub(r"^\s*(\d)\t", r"\1: ", text[: 5 * MAX_LINE])
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if (rest := _ENUMERATOR.sub("", text)) != text:
        listed = _read_parts(rest)
        if listed and all(isinstance(one, Item) and not (one.order and one.order.bare) for one in listed):
            return listed
    return _read_parts(text)


def _read_parts(text: str) -> Found:
    to_end = _RUNS_TO_END.search(text)
    head, last = (text[: to_end.start()], [text[to_end.end() :]]) if to_end else (text, [])
    if len(head) > MAX_LINE:
        return ()
    parts = [part.strip() for part in head.split(";") if part.strip()]
    if len(parts) > 1 and _heads(parts[0], parts[1]):
        parts[:2] = [f"{parts[0]} {parts[1]}"]
    if len(parts) > 10 and not all(map(_begins_like_an_order, parts)):
        return ()
    pieces = [piece for part in parts for piece in _split_at_sets(part)] + last
    found = [_read_part(piece) for piece in pieces]
    if len(found) < 2:
        return tuple(filter(None, found))
    numbered = [one for one in found if isinstance(one, Item) and one.order and one.order.numbered]
    bare = [one for one in found if isinstance(one, Item) and one.order and one.order.bare]
    chat = [one for one in found if one is None or (isinstance(one, Fault) and one.miss.faint)]
    if numbered and (bare or chat):
        # "set 1: 8; 4" may mean 8 4, so not even its first half can be trusted.
        return (Fault(text, NearMiss(Phrase("near_miss", fix="; ".join(map(str, numbered))))),)
    if chat and (meant := [one for one in found if isinstance(one, Item)]):
        return (Fault(text, NearMiss(Phrase("near_miss", fix="; ".join(map(str, meant))), faint=True)),)
    return tuple(filter(None, found))


def _split_at_sets(part: str) -> list[str]:
    """`set 1: 8 4, set 2: K` is two orders."""
    pieces = _BEFORE_SET.split(part)
    if len(pieces) > 1 and isinstance(first := _read_part(pieces[0]), Item) and first.order and first.order.numbered:
        return pieces
    return [part]


def _read_part(typed: str) -> Item | Fault | None:
    line = tidy(typed)
    if not line:
        return None
    # The tail of one of our own bracketed examples is no command.
    if typed.count("]") <= typed.count("[") and (item := _command(typed, line)):
        return item
    misses = []
    for game in games().values():
        order = game.read_order(line)
        if isinstance(order, Order):
            return Item(ORDER, order.text, typed, order)
        misses += [order] if order else []
    misses += filter(None, [_nearly_command(line)])
    return Fault(typed, min(misses, key=lambda miss: miss.faint)) if misses else None


def _command(typed: str, line: str) -> Item | None:
    kept = _LEAD.sub("", "".join(c for c in typed if c == "\u200d" or unicodedata.category(c) != "Cf"))
    kept = re.sub(r"^(\w+)[*_]*(:?)[*_]*", r"\1\2", kept)
    for command, pattern in _PATTERNS:
        spellings = [kept] if command in (PRESS, GM) else [_TAIL.sub("", kept[:MAX_LINE]), line.rstrip("!?")]
        if found := pattern.fullmatch(spellings[0]) or (not command.argument and pattern.fullmatch(spellings[-1])):
            return Item(command, (found[1] or "").strip() if pattern.groups else "", typed)
    return None


def _nearly_command(line: str) -> NearMiss | None:
    words = line.rstrip("!?").split()
    if not words or len(words) > 6:
        return None
    first = words[0].rstrip(":")
    if first in _NAMES:
        return NearMiss(Phrase("usage", command=first), faint=first != PRESS.name or len(words) < 3)
    if len(first) > 3 and (close := get_close_matches(first, _NAMES, n=1, cutoff=0.8)):
        return NearMiss(Phrase("usage", command=close[0]), faint=True)
    return None


def _in_context(found: Found, lines: list[Line], place: int) -> Found:
    """A word or two left over from a wrapped sentence can look like an order."""
    if not found:
        return ()
    line, only = lines[place], found[0]
    if isinstance(only, Fault):
        return () if line.maybe_wrapped else found
    if only.order and only.order.numbered:
        return found
    if line.maybe_wrapped:
        return (Fault(only.typed, NearMiss(Phrase("against_quote"))),)
    above, below = (
        lines[near].text.strip() if 0 <= near < len(lines) and lines[near].role == "typed" else ""
        for near in (place - 1, place + 1)
    )
    text = line.text.strip()
    sentence = _is_full(above, text) and above[-1:].isalpha() and (not is_order(above) or _RUNS_TO_END.match(above))
    runs_in = sentence and not text[0].isupper() and len(found) == 1 and only.command not in (PRESS, GM)
    runs_out = text.endswith((".", ",")) or (below[:1].islower() and not is_order(below))
    if runs_in and (runs_out or only.argument == "pass"):
        return (Fault(only.typed, NearMiss(Phrase("mid_sentence"), faint=only.order is None)),)
    return found


def _settle_bare_plays(by_line: dict[int, Found]) -> None:
    """A play with no set number counts only if the mail has no numbered order and no other such play."""
    everything = [one for found in by_line.values() for one in found]
    orders = [one.order for one in everything if isinstance(one, Item) and one.order]
    if any(order.numbered for order in orders):
        miss = NearMiss(Phrase("needs_set_number"))
    elif len({order.text for order in orders if order.bare}) > 1:
        miss = NearMiss(Phrase("several_plays"))
    else:
        return
    for place, found in by_line.items():
        by_line[place] = tuple(
            Fault(one.typed, miss) if isinstance(one, Item) and one.order and one.order.bare else one for one in found
        )


def _buried(lines: list[Line], items: list[Item]) -> list[str]:
    """With other orders typed, only those for another set, and not behind a quote mark."""
    roles = ("typed", "quoted") if items else ("typed",)
    texts = (line.text.lstrip("> \t") for line in lines[:2000] if line.role not in roles)
    found = (one for text in texts if _begins_like_an_order(text) for one in read_line(text))
    ordered = {item.argument.partition(":")[0] for item in items}
    numbered = (str(one) for one in found if isinstance(one, Item) and one.order and one.order.numbered)
    return list(islice((order for order in numbered if order.partition(":")[0] not in ordered), 3))
