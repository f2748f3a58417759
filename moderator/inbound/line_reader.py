"""What some lines say: first the commands in them, and then the rest as their game reads it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from moderator.commands.table import ALL_MATCHES, ALL_SETS, COMMANDS, NO, ORDER, YES, Proof
from moderator.inbound.command_reader import SPLITTER, guess_command, read_command
from moderator.inbound.items import Asked, ChatLine, NotCounted
from moderator.orders.mentions import names_cards, tokens_of
from moderator.orders.sentences import Sentence, normal
from moderator.rules.game import Game, NearMiss, Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase
from moderator.rules.readings import Chat, Doubt, Finding, Names, read_lines
from moderator.rules.registry import games

MAX_LINE = 1000

_OTHER_FIRST_WORDS = "i o every each everything min receipt please practise holidays vacation stand time unsubscribe"
_NUMBER_IN_A_LIST = re.compile(r"\(?(?:[a-h]\)|\d{1,2}[.)](?= \W*(?:set|press|status|wait)\b)) ", re.I)
_FIRST_WORD = re.compile(r"[\W_]*([^\W\d_]+|\d+)")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|Dr|Mr|Mrs|Ms|St|Prof|Rev|Capt)\.$")
_NOBODY = Names()

Found = Asked | NotCounted | ChatLine


class LineReader:
    """The commands, and the orders of these games."""

    def __init__(self, own: list[Game], others: list[Game]) -> None:
        self.games = own
        self._others = others  # Their orders are only ever warned of.
        words = {command.name.split()[0] for command in COMMANDS} - {"to"} | set(_OTHER_FIRST_WORDS.split())
        self._first_words = frozenset(words.union(*(game.first_words for game in own)))
        self.items_in = lru_cache(maxsize=4096)(self._items_in)

    def is_order(self, text: str) -> bool:
        return self.begins_like_an_order(text) and bool(self.items_in(text))

    def begins_like_an_order(self, text: str) -> bool:
        start = text[:40] if text.isascii() else unicodedata.normalize("NFKC", text[:40])
        if not (first := _FIRST_WORD.match(start)):
            return False
        word = first[1].lower()
        return len(word) <= 2 if word.isdigit() else word in self._first_words or (len(word) == 2 and word[1] in "hscd")

    def _items_in(self, text: str) -> tuple[Asked, ...]:
        """What one line plainly asks for, taken by itself and with no position."""
        commands, (rest,) = _take_commands([_without_list_number(text)], self._is_for_a_game)
        found = (_as_found(finding, [rest]) for finding in self._read_orders([rest], None, _NOBODY))
        orders = [one for one in found if isinstance(one, Asked)]
        # A command among other sentences may be our own words come back, as in the Subject "Please confirm. Your turn".
        alone = orders or not rest or rest == text
        return (*orders, *(one for one in commands if alone and isinstance(one, Asked)))

    def read(self, lines: Sequence[str], view: object = None, names: Names = _NOBODY) -> list[Found]:
        """Each thing found has as its `place` that of its first line among these."""
        lines = [_without_list_number(line) for line in lines]
        commands, rests = _take_commands(lines, self._is_for_a_game)
        guessed = [one for place in range(len(rests)) for one in _take_absence(rests, place)]
        findings = self._read_orders(rests, view, names)
        found = [_as_found(finding, rests) for finding in findings]
        if any(not isinstance(one, ChatLine) for one in found):  # Beside a play, "no" is about that play.
            commands = [one for one in commands if not (isinstance(one, Asked) and one.command is NO)]
        read = {line for finding in findings for line in finding.lines}
        read |= {one.place for one in commands if isinstance(one, Asked) and one.command is NO}
        chat = [
            one for place, rest in enumerate(rests) if rest and place not in read for one in self._chat(rest, place)
        ]
        # On one line, things are done in the order in which they were typed.
        return sorted(
            [*found, *commands, *guessed, *chat], key=lambda one: (one.place, normal(lines[one.place]).find(one.typed))
        )

    def _read_orders(self, lines: list[str], view: object, names: Names) -> list[Finding]:
        """Where it could be any of several games, each line goes to the one that makes the most of it."""
        if not any(lines):
            return []
        readings = [read_lines(game, lines, view, names) for game in self.games]
        if len(readings) == 1:
            return readings[0]
        best: dict[int, tuple[tuple[int, int], int]] = {}
        for game, findings in enumerate(readings):
            for finding in findings:
                for line in finding.lines:
                    best[line] = max(best.get(line, ((0, 0), 0)), (_merit(finding.what), -game))
        return [one for game, found in enumerate(readings) for one in found if best[one.lines[0]][1] == -game]

    def _is_for_a_game(self, sentence: str) -> bool:
        return bool(re.match(r"(?i)set ?\d ?:", sentence)) or _is_an_order_of(self.games, sentence)

    def _chat(self, text: str, place: int) -> Iterator[NotCounted | ChatLine]:
        """A line that its game makes nothing of may be another game's order, or nearly a command."""
        if len(text) < 60 and _is_an_order_of(self._others, text) and not _is_an_order_of(self.games, text):
            why = Phrase("other_game", games=tuple(game.title for game in self.games))
            yield NotCounted(text, NearMiss(why), place=place)
            return
        bracketed = re.fullmatch(r"\[([^][]*)\]\W*", text)
        if bracketed and (meant := self.items_in(bracketed[1])):
            yield NotCounted(text, NearMiss(Phrase("near_miss", fix=str(meant[0]))), place=place)
            return
        miss = guess_command(normal(text))
        if miss:
            yield NotCounted(text, miss, place=place)
        if not miss or miss.faint:
            yield ChatLine(text, place=place)


@cache
def reader_of(names: tuple[str, ...], installed: tuple[str, ...]) -> LineReader:
    return LineReader([games()[name] for name in names], [games()[name] for name in installed if name not in names])


def _is_an_order_of(some: list[Game], text: str) -> bool:
    return any(isinstance(game.read_order(tidy(text)), Order) for game in some)


def _without_list_number(line: str) -> str:
    """In single spaces, and without its number in a list, unless that may be the number of its set."""
    text = re.sub(r"^\s*(\d)\t", r"\1: ", line[: 2 * MAX_LINE])
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if text.endswith("›") or len(text) > MAX_LINE:  # The first is the label of one of our buttons.
        return ""
    return text[listed.end() :] if (listed := _NUMBER_IN_A_LIST.match(text)) else text


def _take_commands(lines: list[str], is_order: Callable[[str], bool]) -> tuple[list[Asked | NotCounted], list[str]]:
    """The commands, and what is left of each line. A `no` is left in too, since it may take a play back."""
    found: list[Asked | NotCounted] = []
    rests, sentences = list(lines), SPLITTER.split(lines)
    while sentences:
        sentence = sentences.pop(0)
        while sentences and sentences[0].lines == sentence.lines and _is_cut_short(sentence):
            sentence = SPLITTER.joined(sentence, sentences.pop(0))
        if len(sentence.lines) > 1 or not (item := read_command(sentence)):
            continue
        (place,) = sentence.lines
        changes = item.command.proof >= Proof.KEY or item.command in (ALL_SETS, ALL_MATCHES, YES)
        if changes and sentences and sentences[0].lines[0] <= place + 1 and _qualifies(sentences[0], is_order):
            fix = "" if item.command.takes_argument or item.command is YES else str(item)
            found.append(NotCounted(item.typed, NearMiss(Phrase("command_qualified", fix=fix)), place=place))
        else:
            found.append(replace(item, place=place))
        if item.command is not NO:
            rests[place] = normal(rests[place]).replace(sentence.text, "", 1).strip(" ;")
    return found, rests


def _take_absence(rests: list[str], place: int) -> Iterator[NotCounted | ChatLine]:
    """Guess at a holiday or a resignation before the game can take its dates for cards, or its words for a pass."""
    text = rests[place]
    miss = guess_command(normal(text)) if len(text) > 8 and not text.startswith("set ") else None
    if miss and miss.why.name == "holiday_dates" and not miss.faint:
        rests[place] = ""
        yield NotCounted(text, miss, place=place)
    command, _, days = str(miss.why.values.get("fix", "") if miss else "").partition(" ")
    if miss and command in ("holiday", "resign") and not names_cards(normal(text).replace(days, "")):
        rests[place] = ""
        yield from (NotCounted(text, replace(miss, faint=False), place=place), ChatLine(text, place=place))


def _is_cut_short(sentence: Sentence) -> bool:
    """As `join Dr. Windbottom` is."""
    return bool(sentence.meanings and _ABBREVIATION.search(sentence.text))


def _qualifies(following: Sentence, is_order: Callable[[str], bool]) -> bool:
    """Whether this sentence takes back the command before it, or may be the rest of it: "Yes. The second one." """
    tokens = tokens_of(following.text)
    details = len(tokens) <= 7 and any(
        token.classes & {"NUMBER", "BIG", "ORDINAL", "CARD"} and "THE" not in token for token in tokens
    )
    changes = details or "QUALIFIES" in tokens[0] or any("TAKES_BACK" in token for token in tokens)
    return changes and not following.meanings and not is_order(following.text)


def _merit(what: Order | Doubt | NearMiss | Chat) -> tuple[int, int]:
    """Of two orders, the longer has kept more of the words: `serve 3`, and not just `3`."""
    if isinstance(what, Order):
        return 4, len(what.text)
    if isinstance(what, Doubt):
        return 1 if what.faint else 3, len(what.readings[0].text)
    return (1, 0) if isinstance(what, Chat) or what.faint else (2, 0)


def _as_found(finding: Finding, lines: list[str]) -> Found:
    what, place = finding.what, finding.lines[0]
    typed = " ... ".join(lines[line] for line in finding.lines[:10])
    if isinstance(what, Order):
        return Asked(ORDER, what.text, typed, what, place=place)
    if isinstance(what, Doubt):
        return NotCounted(typed, NearMiss(what.why, what.faint), place=place, doubt=what)
    return ChatLine(what.text, place=place) if isinstance(what, Chat) else NotCounted(typed, what, place=place)
