"""Fart Tennis orders as players type them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from moderator.orders import reader
from moderator.orders.dialect import Dialect, Plays, grammar_of_game
from moderator.rules import notation
from moderator.rules.cards import RANKS, Cards
from moderator.rules.game import Order
from moderator.rules.phrases import Phrase
from moderator_games.fart_tennis import rules

PASS: Cards = ("pass",)
MIN: Cards = ("min",)

WORDS = Path(__file__).with_name("words.yaml")
_OPENINGS = "beans bean volley follow set s play one first second third fourth fifth"
FIRST_WORDS = frozenset([*notation.CARD_NAMES, *notation.PLAN_WORDS, *_OPENINGS.split()])


@dataclass(frozen=True, slots=True)
class SetPlan:
    """One order. Each play is cards, PASS or MIN."""

    set: int | None
    plays: tuple[Cards, ...]
    sure: bool = False

    def __str__(self) -> str:
        plays = " / ".join(" ".join(play) for play in self.plays)
        if self.set is None:
            return notation.spell_bare(plays, self.sure)
        return f"set {self.set}: {plays}{'!' if self.sure else ''}"


@dataclass(frozen=True, kw_only=True)
class _PlanOrder(Order):
    plan: SetPlan


class FartTennisDialect(Dialect):
    words = WORDS
    grammar = grammar_of_game(WORDS)
    plays_in_turn = False
    adding_up = rules.power_cards(RANKS)

    def order(self, number: int | None, plays: Plays, *, sure: bool = False) -> Order | None:
        if any(bool(play.word) == bool(play.cards) or play.partner for play in plays):
            return None
        plan = SetPlan(number, tuple(play.cards or (play.word,) for play in plays), sure)
        return _PlanOrder(str(plan), numbered=number is not None, bare=number is None, plan=plan)

    def totals(self, number: int | None, cards: Cards) -> Collection[int] | None:
        """Its power, or what is left of that against an Ace."""
        power = rules.power(cards)
        return None if rules.VOLLEY in cards else (power, power - rules.ACE_PENALTY) if power else ()

    def unreadable(self, number: int | None) -> Phrase:
        return Phrase("fart-tennis.no_cards", set=number) if number else Phrase("fart-tennis.unreadable")


@lru_cache(maxsize=1024)
def read(line: str) -> Order | None:
    return reader.read_order(line, FartTennisDialect())


def read_plan(order: str) -> SetPlan | None:
    found = read(notation.tidy(order))
    return found.plan if isinstance(found, _PlanOrder) else None
