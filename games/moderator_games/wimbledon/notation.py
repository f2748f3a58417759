"""Wimbledon orders as players type them."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, get_args

from moderator.rules import notation
from moderator.rules.cards import Cards
from moderator.rules.game import NearMiss
from moderator.rules.phrases import Phrase

Style = Literal["lowest", "shed"]
When = Literal["every point", "each game", "game points", "break points", "set points", "never"]

_VERBS = ("serve", "flip", "ghost", "partner", "play", "plan", "tactics", "tactic", "wake")
FIRST_WORDS = frozenset([*notation.CARD_NAMES, *notation.PLAN_WORDS, *_VERBS])
_WAKES: dict[str, When] = {when: when for when in get_args(When)} | {
    "each point": "every point",
    "every game": "each game",
    "game point": "game points",
    "break point": "break points",
    "set point": "set points",
}
_STYLES: dict[str, Style] = {"lowest": "lowest", "shed": "shed"}
_TACTICS = re.compile(r"(off|lowest|shed)?[ ,]*(?:(?:limit|up to) ?:? ?(\d{1,3}))?")
_STANDING = re.compile(r"(tactics?|wake)\b[ :=-]*(?:(?:me |up |at |on |for )+)?(.*)")


@dataclass(frozen=True, slots=True)
class Step:
    """One play of a plan, as named: whose cards they are is settled when it is played."""

    kind: Literal["cards", "flip", "ghost", "pass", "min"]
    cards: Cards = ()
    partner: Cards = ()
    serve: bool = False

    def __str__(self) -> str:
        words = [*self.cards, *(("partner", *self.partner) if self.partner else ())]
        words += [] if self.kind == "cards" else [self.kind]
        return " ".join(["serve", *words] if self.serve else words)


@dataclass(frozen=True, slots=True)
class Plan:
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return notation.spell_bare(" / ".join(map(str, self.steps)))


@dataclass(frozen=True, slots=True)
class SetTactics:
    style: Style | Literal["off"] | None  # None keeps the style and sets only the limit.
    limit: int | None

    def __str__(self) -> str:
        words = ["tactics", self.style, None if self.limit is None else f"limit {self.limit}"]
        return " ".join(filter(None, words))


@dataclass(frozen=True, slots=True)
class SetWake:
    when: When

    def __str__(self) -> str:
        return f"wake {self.when}"


def read(line: str) -> Plan | SetTactics | SetWake | NearMiss | None:
    text, _ = notation.split_bang(line)
    if standing := _STANDING.fullmatch(text):
        return _wake(standing[2]) if standing[1] == "wake" else _tactics(standing[2])
    rest = re.sub(r"^(?:play|plan)\b[ :-]*", "", text)
    if rest == text and (lone := notation.probably_chat(text)):
        return lone
    plays = notation.split_plan(rest)
    steps = [step for play in plays if (step := read_step(play))]
    if len(steps) == len(plays) <= notation.MAX_PLAYS:
        return Plan(tuple(steps))
    plays = [play for play in notation.split_plan(notation.loosely_split(rest))[: notation.MAX_PLAYS] if play]
    if len(plays) > 1 and 2 * sum(read_step(play) is not None for play in plays) >= len(plays):
        guesses = [str(read_step(play) or notation.guess_plan(play)) for play in plays]
        why = Phrase("near_miss", fix=" / ".join(guesses)) if all(guesses) else Phrase("wimbledon.bad_plan")
        return NearMiss(why, faint="/" not in rest and not all(guesses))
    return _misspelt(text)


def read_step(text: str) -> Step | None:
    rest = re.sub(r"^serve(?![a-z])[ :-]*", "", text)
    if rest in notation.PLAN_WORDS and rest == text:
        return Step("pass" if rest == "pass" else "min")
    if rest == "flip":
        return Step("flip")
    named, ghosts = re.subn(r"\bghost\b", " ", re.sub(r"(?<=[\djqka]) ?[x*] ?(?=[\djqka])", " ", rest))
    plain, has_partner, theirs = named.replace("partner's", "partner").partition("partner")
    cards, partner = notation.read_cards(plain) or (), notation.read_cards(theirs.lstrip(": ")) or ()
    if ghosts > 1 or (plain.strip(" ,+&") and not cards) or (has_partner and not partner):
        return None
    if not (cards or partner or ghosts):
        return None
    return Step("ghost" if ghosts else "cards", cards, partner, serve=rest != text)


def _tactics(text: str) -> SetTactics | NearMiss:
    found = _TACTICS.fullmatch(text)
    if found and found[1] == "off" and not found[2]:
        return SetTactics("off", None)
    if found and text and found[1] != "off":
        return SetTactics(_STYLES.get(found[1]), int(found[2]) if found[2] else None)
    close = get_close_matches(text, ["lowest", "shed", "off"], n=1, cutoff=0.5)
    return NearMiss(Phrase("wimbledon.which_tactics", close=close), faint=len(text.split()) > 4)


def _wake(text: str) -> SetWake | NearMiss:
    if text in _WAKES:
        return SetWake(_WAKES[text])
    close = get_close_matches(text, get_args(When), n=1, cutoff=0.5)
    return NearMiss(Phrase("wimbledon.which_wake", close=close), faint=not close)


def _misspelt(text: str) -> NearMiss | None:
    first, _, rest = text.partition(" ")
    if len(rest.split()) > 3 or not 3 <= len(first) <= 9:
        return None
    for word in get_close_matches(first, ["serve", "flip", "tactics", "wake"], n=1, cutoff=0.75):
        if word != first and isinstance(order := read(f"{word} {rest}".strip()), Plan | SetTactics | SetWake):
            return NearMiss(Phrase("near_miss", fix=str(order)), faint=not rest)
    return None
