"""Wimbledon orders as players type them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, cast

from moderator.orders import reader
from moderator.orders.dialect import Dialect, NamedPlay, Plays, grammar_of_game
from moderator.rules import notation
from moderator.rules.cards import RANKS, Cards
from moderator.rules.game import Order
from moderator.rules.phrases import Phrase

Style = Literal["lowest", "shed"]
When = Literal["every point", "each game", "game points", "break points", "set points", "never"]

_VERBS = ("serve", "flip", "ghost", "partner", "play", "plan", "tactics", "tactic", "wake")
FIRST_WORDS = frozenset([*notation.CARD_NAMES, *notation.PLAN_WORDS, *_VERBS])
WORDS = Path(__file__).with_name("words.yaml")


@dataclass(frozen=True, slots=True)
class PlanStep:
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
class PointPlan:
    steps: tuple[PlanStep, ...]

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


class WimbledonDialect(Dialect):
    words = WORDS
    grammar = grammar_of_game(WORDS)
    plays_in_turn = True
    adding_up = RANKS

    def order(self, number: int | None, plays: Plays, *, sure: bool = False) -> Order | None:
        steps = tuple(filter(None, map(step_of, plays)))
        return as_order(PointPlan(steps)) if number is None and len(steps) == len(plays) else None

    def totals(self, number: int | None, cards: Cards) -> Collection[int] | None:
        return (sum(map(int, cards)),) if all(map(str.isdigit, cards)) else None

    def unreadable(self, number: int | None) -> Phrase:
        return Phrase("wimbledon.other_game" if number else "wimbledon.bad_plan")

    def setting(self, spelt: str) -> Order | None:
        if spelt.startswith("wake "):
            return as_order(SetWake(cast(When, spelt.removeprefix("wake "))))
        style, _, limit = (words.strip() for words in spelt.removeprefix("tactics").partition("limit"))
        return as_order(SetTactics(cast(Style, style) or None, int(limit) if limit else None))


def step_of(play: NamedPlay) -> PlanStep | None:
    if play.word in ("", "ghost"):
        return PlanStep("ghost" if play.word else "cards", play.cards, play.partner, play.serve)
    # "Serve the lowest" is not `min`, which flips.
    if play.cards or play.partner or (play.serve and play.word != "flip"):
        return None
    return PlanStep(cast(Literal["flip", "pass", "min"], play.word))


@dataclass(frozen=True, kw_only=True)
class _ReadOrder(Order):
    meaning: PointPlan | SetTactics | SetWake


def as_order(meaning: PointPlan | SetTactics | SetWake) -> Order:
    return _ReadOrder(str(meaning), bare=isinstance(meaning, PointPlan), meaning=meaning)


def read(line: str) -> PointPlan | SetTactics | SetWake | None:
    """One tidied line, with no position."""
    order = reader.read_order(line, WimbledonDialect())
    return order.meaning if isinstance(order, _ReadOrder) else None


def read_step(text: str) -> PlanStep | None:
    """A play as a match record has it."""
    rest = re.sub(r"^serve(?![a-z])[ :-]*", "", text)
    if rest in notation.PLAN_WORDS and rest == text:
        return PlanStep("pass" if rest == "pass" else "min")
    if rest == "flip":
        return PlanStep("flip")
    named, ghosts = re.subn(r"\bghost\b", " ", re.sub(r"(?<=[\djqka]) ?[x*] ?(?=[\djqka])", " ", rest))
    plain, has_partner, theirs = named.replace("partner's", "partner").partition("partner")
    cards, partner = notation.read_cards(plain) or (), notation.read_cards(theirs.lstrip(": ")) or ()
    if ghosts > 1 or (plain.strip(" ,+&") and not cards) or (has_partner and not partner):
        return None
    if not (cards or partner or ghosts):
        return None
    return PlanStep("ghost" if ghosts else "cards", cards, partner, serve=rest != text)
