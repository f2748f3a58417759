"""Fart Tennis v2.0, by Richard Smith (1998)."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import field_validator

from moderator.errors import InputError
from moderator.orders import reader
from moderator.rules.dealing import Dealer, Lot
from moderator.rules.game import Court, Game, NearMiss, Options, Order
from moderator.rules.readings import Finding, Names
from moderator.validation import Model, validated
from moderator_games.fart_tennis import notation, rules, saved
from moderator_games.fart_tennis.court import FartTennisCourt
from moderator_games.fart_tennis.reading import FartTennisInPosition
from moderator_games.fart_tennis.views import FartTennisView


class _FartTennisOptions(Model):
    sets: int = 5
    aces_stack: bool = False
    play_all_sets: bool = False

    @field_validator("sets")
    @classmethod
    def _odd(cls, sets: int) -> int:
        if sets not in (1, 3, 5):
            raise ValueError("a match is 1, 3 or 5 sets")
        return sets


class FartTennis:
    name = "fart-tennis"
    title = "Fart Tennis"
    templates: Path | None = None
    players = (2,)
    first_words = notation.FIRST_WORDS
    words = notation.WORDS

    def options(self, given: Mapping[str, object], players: int) -> Options:
        if players != 2:
            raise InputError(f"Fart Tennis is for two players, not {players}")
        return validated(_FartTennisOptions, given, "rules").model_dump()

    def toss(self, options: Options, players: int, lot: Lot) -> Sequence[int]:
        return (0, 1)  # The first player named serves the odd sets.

    def new(self, options: Options, players: int, dealer: Dealer, house: frozenset[int]) -> Court:
        return FartTennisCourt(saved.SavedFartTennis(rules.deal(rules.FartTennisRules(**options), dealer)), house)

    def load(self, snapshot: str, dealer: Dealer, house: frozenset[int]) -> Court:
        return FartTennisCourt(saved.load(snapshot), house)

    def read_order(self, line: str) -> Order | NearMiss | None:
        return notation.read(line)

    def read_lines(self, lines: Sequence[str], view: FartTennisView | None, names: Names) -> list[Finding]:
        return reader.read_lines(lines, FartTennisInPosition(view) if view else notation.FartTennisDialect(), names)

    def typical_turns(self, options: Options) -> tuple[int, int]:
        turns = {1: 8, 3: 8, 5: 9}[options["sets"]]  # Medians of simulated matches.
        return turns, turns

    def sample_orders(self, view: FartTennisView) -> list[str]:
        return [
            f"set {rally.number}: {' '.join(rally.own.choices[:2][-1].cards)}"
            for rally in view.sets
            if rally.own and rally.own.owed
        ]


GAME: Game = FartTennis()
