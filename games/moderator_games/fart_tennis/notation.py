"""Fart Tennis orders as players type them."""

import re
from dataclasses import dataclass

from moderator.rules import notation
from moderator.rules.cards import Cards
from moderator.rules.game import NearMiss
from moderator.rules.phrases import Phrase

NAMES = {**notation.CARD_NAMES, "beans": "Q", "bean": "Q", "volley": "K"}
PASS: Cards = ("pass",)
MIN: Cards = ("min",)

_NUMBERS = {
    word: number
    for words in ("one two three four five", "first second third fourth fifth", "1st 2nd 3rd 4th 5th")
    for number, word in enumerate(words.split(), 1)
}
FIRST_WORDS = frozenset([*NAMES, *notation.PLAN_WORDS, *_NUMBERS, "set", "s", "play", "follow"])
_NUMBER = r"(\d{1,2}(?!\d)|(?:one|two|three|four|five)\b)"
_SET = rf"(?:(?:set|s)[ .:-]*(?:no\.? ?|number |# ?)?{_NUMBER}|({'|'.join(list(_NUMBERS)[5:])}) set\b)"
_NAMED_SET = re.compile(rf"{_SET}[ :=.,)>-]*(.*)")
_NUMBER_ONLY = re.compile(r"[#(]?(\d) ?(?::|=|\)|\.(?= )|->)[ -]*(.*)")
_NUMBER_AND_DASH = re.compile(r"([1-5]) -+ ?([^-]+)")
_SET_ANYWHERE = re.compile(rf"\b(?:set+s?|ste|st|se|est|srt|sey|swt|sat|game|rally) ?#?{_NUMBER}")
_SEVERAL_SETS = re.compile(r"sets \d|(?:all|every|each|both) sets?\b|set \d(?:, ?\d)* ?(?:and|&|,) ?\d:")
_VERB = re.compile(r"^(?:play|serve|return)\b[ :-]*")


@dataclass(frozen=True, slots=True)
class Plan:
    """One order. Each play is cards, PASS or MIN."""

    set: int | None
    plays: tuple[Cards, ...]
    sure: bool = False

    def __str__(self) -> str:
        plays = " / ".join(" ".join(play) for play in self.plays)
        if self.set is None:
            return notation.spell_bare(plays, self.sure)
        return f"set {self.set}: {plays}{'!' if self.sure else ''}"


def read(line: str) -> Plan | NearMiss | None:
    text, bang = notation.split_bang(line)
    if len(text.split()) <= 12 and _SEVERAL_SETS.match(text):
        return NearMiss(Phrase("fart-tennis.one_line_a_set"), faint=":" not in text)
    if named := _NAMED_SET.fullmatch(text):
        number, rest = _number(named[1] or named[2]), _VERB.sub("", named[3])
        # Our reports print plays in brackets, and a player may copy one after the set's number.
        if plays := _plays(re.sub(r"\[([^][]*)\]", r" \1 ", rest)):
            return Plan(number, plays, bang)
        chatty = len(rest.split()) > 3 and ":" not in text and not re.search(r"\d", rest)
        return _suggest(number, rest, faint=chatty)
    if numbered := _NUMBER_ONLY.fullmatch(text):
        number, rest = int(numbered[1]), _VERB.sub("", numbered[2])
        if (plays := _plays(rest)) and text != f"{number}:10":  # That one is a time of day.
            return Plan(number, plays, bang)
        return _suggest(number, rest) if notation.nearly_cards(rest, NAMES) else None
    if (dashed := _NUMBER_AND_DASH.fullmatch(text)) and (plays := _plays(dashed[2])):
        if dashed[1] == "1" or plays[0] in (PASS, MIN):
            return Plan(int(dashed[1]), plays, bang)
        return _suggest(int(dashed[1]), dashed[2])  # "2 - 8" may be a set and a card, or two cards.
    return _read_bare(text, bang)


def _read_bare(text: str, bang: bool) -> Plan | NearMiss | None:
    rest = re.sub(r"^play\b[ :-]*", "", text)
    if rest == text != "volley" and (lone := notation.probably_chat(text, NAMES)):
        return lone
    if plays := _plays(rest):
        return Plan(None, plays, bang and rest != text)
    if len(text.split()) <= 12 and (found := _SET_ANYWHERE.search(text) or re.match("(1) ", text)):
        rest = f"{text[: found.start()]} {text[found.end() :]}"
        if re.search(r"\b(?:[2-9jqk]|10|pass|min|volley)\b", rest):
            return _suggest(_number(found[1]), rest, faint=len(text.split()) > 8)
    return notation.nearly_cards(text, NAMES)


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _plays(text: str) -> tuple[Cards, ...]:
    plays = []
    for play in notation.split_plan(text.replace("follow through", "j")):
        word = notation.PLAN_WORDS.get(play)
        if not (cards := (word,) if word else notation.read_cards(play, NAMES)):
            return ()
        plays.append(cards)
    return tuple(plays) if len(plays) <= notation.MAX_PLAYS else ()


def _suggest(number: int, rest: str, *, faint: bool = False) -> NearMiss:
    if guess := notation.guess_plan(rest, NAMES):
        return NearMiss(Phrase("near_miss", fix=f"set {number}: {guess}"), faint)
    return NearMiss(Phrase("fart-tennis.no_cards", set=number), faint)
