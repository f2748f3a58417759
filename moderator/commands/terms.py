"""The terms of a match in everyday words, like `tiebreak, 3 sets, every friday 18:00`. No game is named here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import TypeVar

from moderator.errors import InputError
from moderator.rules.game import Game, Options
from moderator.rules.registry import find_game, player_counts
from moderator.schedule import read_period, read_when

T = TypeVar("T")

MAX_WORDS = 60
_LONGEST_WHEN = 12  # Words.
_PUNCTUATION = re.compile(r"(?<!\S)(?:--|[–—])(?=\w)|[,;=\"“”()]|:(?!\d)|(?<=\d)-(?=[a-z])")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_SPELT_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})(?= (?:set|hour|day|week)|$)")
_FILLERS = frozenset({"and", "with", "a", "the", "rule", "rules", "deadline", "deadlines", "singles"})


@dataclass
class Terms:
    rules: dict[str, str] = field(default_factory=dict)
    deadline: str | None = None
    grace: str | None = None
    early: bool | None = None
    doubles: bool = False


def split_game(text: str) -> tuple[Game | None, str]:
    """The game that the text begins with, if it does, and the rest."""
    words = text.split()
    for end in range(min(len(words), 4), 0, -1):
        if game := find_game(" ".join(words[:end]).strip(',:;"“”')):
            return game, " ".join(words[end:])
    return None, text


def read(game: Game, text: str) -> Terms:
    """A rule's value is left for the game to judge."""
    text = _SPELT_NUMBER.sub(lambda word: _NUMBERS[word[0]], " ".join(_PUNCTUATION.sub(" ", text.lower()).split()))
    words = re.sub(r"\bbest of (\d)(?: sets)?", r"\1 sets", text).split()
    if len(words) > MAX_WORDS:
        raise InputError(f"terms are at most {MAX_WORDS} words")
    terms, defaults = Terms(), game.options({}, player_counts(game)[0])
    while words:
        taken = _take_rule(terms, words, defaults) or _take_timing(terms, words) or _take_word(terms, words[0], game)
        if not taken:
            names = ", ".join(defaults) or "none"
            raise InputError(f"{words[0]!r} is neither a deadline, like 2d, nor an option; {game.title} has {names}")
        words = words[taken:]
    return terms


def _option_at(words: Sequence[str], defaults: Options) -> tuple[str, int] | None:
    """The option that these words begin with, and how many of them spell it."""
    for length in range(min(len(words), 4), 0, -1):
        spelt = "_".join(words[:length]).replace("-", "_")
        if name := next((name for name in (spelt, f"{spelt}s") if name in defaults), None):
            return name, length
    return None


def _take_rule(terms: Terms, words: list[str], defaults: Options) -> int:
    """`sets 3`, `3 sets`, `multiply`, `multiply off` or `no multiply`."""
    if found := _option_at(words, defaults):
        name, length = found
        value = words[length] if length < len(words) else ""
        if isinstance(defaults[name], bool) and value not in ("true", "false", "on", "off", "yes"):
            terms.rules[name] = "true"
            return length
        if not value:
            raise InputError(f"{name} needs a value; write it as {name}=VALUE")
        terms.rules[name] = value
        return length + 1
    if found := _option_at(words[1:], defaults):
        name, length = found
        switch = isinstance(defaults[name], bool)
        if words[0] in ("no", "without") if switch else words[0].isdigit():
            terms.rules[name] = "false" if switch else words[0]
            return length + 1
    return 0


def _take_timing(terms: Terms, words: list[str]) -> int:
    if words[0] in ("early", "no-early"):
        terms.early = words[0] == "early"
        return 1
    grace = words[0] == "grace"
    for end in range(min(len(words), _LONGEST_WHEN), grace, -1):
        text = " ".join(words[grace:end])
        try:
            (read_period if grace else read_when)(text)
        except ValueError:
            continue
        terms.grace, terms.deadline = (text, terms.deadline) if grace else (terms.grace, text)
        return end
    return 0


def _take_word(terms: Terms, word: str, game: Game) -> int:
    """A value that only one option takes needs no name."""
    if word == "doubles" or word in _FILLERS:
        terms.doubles |= word == "doubles"
        return 1
    defaults = game.options({}, player_counts(game)[0])
    takers = [name for name in defaults if not word.isdigit() and word in _values(game, name, word)]
    if len(takers) == 1:
        terms.rules[takers[0]] = word
    return len(takers) == 1


def _values(game: Game, name: str, word: str) -> Iterator[object]:
    for count in player_counts(game):
        try:
            yield game.options({name: word}, count)[name]
        except InputError:
            continue


def table_for(game: Game, terms: Terms, fewest: int) -> tuple[int, Options]:
    """The smallest number of seats, from `fewest` up, that suits the terms."""
    fewest, errors = max(fewest, 4 * terms.doubles), {}
    for count in [count for count in player_counts(game) if count >= fewest] or [fewest]:
        try:
            return count, game.options(terms.rules, count)
        except InputError as error:
            errors[count] = str(error)
    # The most telling is one that is not about the number of seats.
    raise InputError(errors[min(errors, key=lambda count: str(count) in errors[count])])


def seated(first: Sequence[T], second: Sequence[T]) -> list[T]:
    """Partners sit opposite each other, so the sides take turns, and the larger begins."""
    sides = sorted((first, second), key=len, reverse=True)
    return [one for one in chain(*zip_longest(*sides)) if one is not None]


def spell(game: Game, options: Options) -> list[str]:
    """The options that differ from the game's defaults, in words."""
    defaults = game.options({}, player_counts(game)[0])
    unusual = {name.replace("_", " "): value for name, value in options.items() if value != defaults.get(name)}
    return [name if value is True else f"{name} {value or 'off'}" for name, value in unusual.items()]
