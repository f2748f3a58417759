"""Cutting typed lines into sentences."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from moderator.orders.grammar import Grammar, Part
from moderator.orders.vocabulary import Token
from moderator.rules.notation import plain

NARROWEST_WRAP, WIDEST_WRAP = 60, 80  # The margins at which mail clients wrap.

_STRUCK_OUT = re.compile(r"~~[^~]*~~|(?:.\u0336)+")
_STARRED = re.compile(r"\*([^*\s][^*]*)|([^*]*[^*\s])\*")
_SMILEY = re.compile(r"(?<!\S)[:;]-?[()DP](?!\S)")
_QUOTED = re.compile(r"""["'{](.*)["'}]""")
_END = re.compile(r"""(?<!\.\.)(?<!\b[Nn]o\.(?= \d))(?<=[.!?]) +|(?<=[.!?]["')]) +| ?; ?""")
_CLOSING_MARKS = re.compile(r"(?<!\.)[\s,!]*\.?[\s!]*$")
_ASIDE = re.compile(r"(.*[^ ]) ?\(([^()]*)\)[.!]*")
_NUMBER_IN_A_LIST = re.compile(r"[1-5]\.")
_UNFINISHED = re.compile(
    r"(?i)(?:\b(?:the|an|(?-i:a)|and|my|to|with|plus|or|not|never|for|of|at|was|\w+n't|play)|[+&/])$"
)
_MANNERS = {"GREETING", "THANKS", "SIGN_OFF", "FILLER", "PRAISE", "ADDRESSEE", "PLEASE", "NAME"}
_NOTATION = {"CARD", "NUMBER", "RUN", "SET", "ORDINAL", "SUIT", "HASH", "NOTATION"}
_SETS_OUT = re.compile(r"(?i)set ?\d|s\d|\d ?[:)]")
_ONLY_SYMBOLS = re.compile(r"(?:serve )?(?:[\dJQKA]+[ +/]+)+(?:[\dJQKA]+|min|pass)")


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    lines: tuple[int, ...]
    tokens: list[Token]  # Without its full stop or `!`.
    grammar: Grammar
    aside: bool = False  # It stood in brackets at the end of another.

    @cached_property
    def meanings(self) -> tuple[Part, ...]:
        """There are none if it matches no form."""
        return self.grammar.meanings(self.tokens)

    def has(self, word_class: str) -> bool:
        return any(word_class in token for token in self.tokens)

    @property
    def is_notation(self) -> bool:
        """Whether it is cards, labels and signs, with no English round them."""
        return all(not token.text[0].isalpha() or not _NOTATION.isdisjoint(token.classes) for token in self.tokens)

    def span(self, part: Part) -> str:
        return self.text[self.tokens[part.start].start : self.tokens[part.end - 1].end]


def normal(line: str) -> str:
    """Plain punctuation, without what is struck out. A lone star, as in `*8 Q`, marks a correction."""
    line = _STRUCK_OUT.sub(" ", line).strip()
    if starred := _STARRED.fullmatch(line):
        line = f"correction {starred[1] or starred[2]}"
    line = plain(_SMILEY.sub("", line))
    return quoted[1] if (quoted := _QUOTED.fullmatch(line)) else line


def is_pleasantry(tokens: Sequence[Token]) -> bool:
    return all(not token.text[0].isalnum() or not _MANNERS.isdisjoint(token.classes) for token in tokens)


def split_line(line: str) -> list[str]:
    return [piece for piece in _END.split(line) if any(map(str.isalnum, piece))]


def is_wrapped(line: str, following: str) -> bool:
    """Whether a client may have ended this line only because the next word did not fit."""
    return len(line) <= WIDEST_WRAP and len(line) + len(following.partition(" ")[0]) >= NARROWEST_WRAP


@dataclass(frozen=True)
class Splitter:
    grammar: Grammar
    names: Collection[str] = ()

    def sentence(self, text: str, lines: tuple[int, ...] = (0,), *, aside: bool = False) -> Sentence:
        tokens = self.grammar.vocabulary.tokens(text[:-20] + _CLOSING_MARKS.sub("", text[-20:], 1), self.names)
        return Sentence(text, lines, tokens, self.grammar, aside)

    def joined(self, first: Sentence, second: Sentence) -> Sentence:
        return self.sentence(f"{first.text} {second.text}", tuple(dict.fromkeys(first.lines + second.lines)))

    def split(self, lines: Sequence[str]) -> list[Sentence]:
        found: list[Sentence] = []
        for sentence in self._pieces(lines):
            if found and self._goes_on(found[-1], sentence, lines):
                sentence = self.joined(found.pop(), sentence)
            found.append(sentence)
        return found

    def _pieces(self, lines: Sequence[str]) -> Iterator[Sentence]:
        for place, line in enumerate(lines):
            for text in split_line(normal(line)):
                yield from self._without_aside(self.sentence(text, (place,)))

    def _without_aside(self, whole: Sentence) -> list[Sentence]:
        """Words in brackets at the end are a sentence of their own if they are a pleasantry, or name a set."""
        if not (parted := _ASIDE.fullmatch(whole.text)) or whole.meanings:
            return [whole]
        first, aside = self.sentence(parted[1], whole.lines), self.sentence(parted[2], whole.lines, aside=True)
        names_cards = any("CARD" in token and "THE" not in token for token in aside.tokens)
        labelled = first.has("SET") or _SETS_OUT.match(first.text)
        return [first, aside] if is_pleasantry(aside.tokens) or (labelled and not names_cards) else [whole]

    def _goes_on(self, first: Sentence, second: Sentence, lines: Sequence[str]) -> bool:
        """A set's label goes with what is under it. And "I would never", then "play the 8", is one sentence."""
        gap = second.lines[0] - first.lines[-1]
        if gap > 2 or second.aside or len(first.lines) > 10 or _SETS_OUT.match(second.text):
            return False
        is_label = (not gap and _NUMBER_IN_A_LIST.fullmatch(first.text)) or (first.has("SET") and not first.meanings)
        if is_label and self.joined(first, second).meanings:
            return True
        if gap != 1:
            return False
        if _UNFINISHED.search(first.text[-20:]) or second.text.startswith("/"):
            return True
        wrapped = is_wrapped(lines[first.lines[-1]], second.text) and first.text[-1] not in ".!?"
        if first.text.endswith(":") or (
            wrapped and not second.text[0].isupper() and not _ONLY_SYMBOLS.fullmatch(second.text)
        ):
            return True
        # Someone who begins sentences with a capital has not begun one here.
        unended = (
            not first.meanings
            and first.text[0].isupper()
            and (first.text[-1].isalpha() or (first.text[-1] == "," and len(first.tokens) > 4))
        )
        return unended and second.text[0].islower() and second.has("CARD") and not second.is_notation
