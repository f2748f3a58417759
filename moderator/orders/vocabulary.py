r"""The declared words, and the cutting of a text into them.

A vocabulary file gives each class of word some templates, parted by line ends or semicolons:

    VERB: |
      play | use | go (with | for)
    CARD: |
      Q = [a] queen; K = [a] king

`(a | b)` is a choice, `[a]` is optional, and `\` makes a sign stand for itself. What stands before ` = ` is the value.
`<name>` is the entry of that name: one in lower case is only a piece of others. A phrase may be in several classes.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

NAME = "NAME"  # The class of the words that a caller passes in, such as the writer's name.

_WORD = re.compile(r"[-=]+>|\.\.+|-+|[^\W_]+(?:'[^\W_]+)*|\S")
_LETTERS_OR_DIGITS = re.compile(r"\d+|\D+")
_RUN_OF_CARDS = re.compile(r"(?:10|[2-9]){2,5}|[JQKA]{2,5}")
_TEMPLATE_PIECE = re.compile(r"\\.|<\w+>|[][()|]|[^][()|\\<]+")
_NUMBER, _RUN = frozenset({"NUMBER"}), frozenset({"RUN"})


@dataclass(frozen=True, slots=True)
class Token:
    """A declared phrase, or one unknown word, which has no class."""

    text: str
    start: int
    end: int
    classes: frozenset[str]
    value: str

    def __contains__(self, word_class: str) -> bool:
        return word_class in self.classes


class Vocabulary:
    def __init__(self, files: Sequence[Path], only: Collection[str] | None = None) -> None:
        entries: dict[str, list[str]] = {}
        for file in files:
            for name, templates in yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader).items():
                entries.setdefault(name, []).extend(re.split(r"\n|(?<!\\);", templates.strip()))
        self.phrases: dict[str, tuple[frozenset[str], str]] = {}
        for name in filter(str.isupper, entries if only is None else entries.keys() & only):
            for template in entries[name]:
                value, _, wordings = template.strip().rpartition(" = ")
                for phrase in _expand(_pieces(wordings), entries):
                    self._add(" ".join(phrase.split()), name, value)
        self._beginnings = {phrase[: gap.start()] for phrase in self.phrases for gap in re.finditer(" ", phrase)}
        self._words = {word for phrase in self.phrases for word in phrase.split()}

    def _add(self, phrase: str, word_class: str, value: str) -> None:
        classes, known = self.phrases.get(phrase, (frozenset(), ""))
        if not phrase or (known and value and known != value):
            raise ValueError(f"{phrase!r} in {word_class} is empty, or has the two values {known!r} and {value!r}")
        self.phrases[phrase] = (classes | {word_class} | (_NUMBER if phrase.isdigit() else set()), known or value)

    def tokens(self, text: str, names: Collection[str] = ()) -> list[Token]:
        """The longest phrase is taken at each place. `names` are single words, as `words_of` gives them."""
        words, found, place = list(self._split(text)), [], 0
        while place < len(words):
            phrase, length = self._longest(words, place)
            start, end = words[place][1], words[place + length - 1][2]
            classes, value = self.phrases.get(phrase) or _undeclared(text[start:end])
            found.append(Token(text[start:end], start, end, classes | {NAME} if phrase in names else classes, value))
            place += length
        return found

    def _split(self, text: str) -> Iterator[tuple[str, int, int]]:
        for found in _WORD.finditer(text):
            word = _spelling(found[0])
            if word in "-/" and text[found.start() - 1 : found.end() + 1] == f" {word} ":
                word *= 2  # Between spaces these part things, as in `2 - 8`. Without, they may join them, as in `8-4`.
            if word in self._words or word.isalpha() or not word.isalnum():
                yield word, found.start(), found.end()
            else:  # set1, 8Q
                for piece in _LETTERS_OR_DIGITS.finditer(text, found.start(), found.end()):
                    yield _spelling(piece[0]), piece.start(), piece.end()

    def _longest(self, words: list[tuple[str, int, int]], place: int) -> tuple[str, int]:
        phrase, length = words[place][0], 1
        longest = phrase, length
        while phrase in self._beginnings and place + length < len(words):
            phrase, length = f"{phrase} {words[place + length][0]}", length + 1
            longest = (phrase, length) if phrase in self.phrases else longest
        return longest


def count_words(text: str) -> int:
    """Signs count too."""
    return len(_WORD.findall(text))


def words_of(*texts: str) -> frozenset[str]:
    return frozenset(_spelling(word) for text in texts for word in _WORD.findall(text) if word[0].isalnum())


def _spelling(word: str) -> str:
    return word.lower().replace("'", "") or word


def _undeclared(word: str) -> tuple[frozenset[str], str]:
    """Any number is known, and so are cards run together, as in `84` and `KQ`."""
    is_number = word.isascii() and word.isdigit() and len(word) < 10
    return frozenset().union(_NUMBER if is_number else (), _RUN if _RUN_OF_CARDS.fullmatch(word) else ()), word


def expand(template: str) -> list[str]:
    return _expand(_pieces(template), {})


def _pieces(template: str) -> Iterator[str]:
    return iter(_TEMPLATE_PIECE.findall(re.sub(r" *(?<!\\)\| *", "|", template)))


def _expand(pieces: Iterator[str], entries: Mapping[str, list[str]]) -> list[str]:
    """All the phrases of a template, read up to its closing bracket."""
    finished, phrases = list[str](), [""]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            finished, phrases = finished + phrases, [""]
            continue
        if piece in ("(", "["):
            endings = _expand(pieces, entries) + ([""] if piece == "[" else [])
        elif piece[0] == "<":
            endings = _expand(_pieces("|".join(entries[piece[1:-1]])), entries)
        else:
            endings = [piece.removeprefix("\\")]
        phrases = [phrase + ending for phrase in phrases for ending in endings]
    return finished + phrases
