"""What the reader needs from a game: its words and forms, its notation, and what the writer's position allows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from moderator.orders.grammar import FOLDER, Grammar
from moderator.rules.cards import Cards
from moderator.rules.game import Order
from moderator.rules.phrases import Phrase


@dataclass(frozen=True, slots=True)
class NamedPlay:
    cards: Cards = ()
    word: str = ""  # `pass`, `min`, or one of the game's own.
    partner: Cards = ()
    serve: bool = False


Plays = tuple[NamedPlay, ...]
SetNumber = int | None  # None in a game that has one rally at a time, or where no set is known.


class Fit(IntEnum):
    ILLEGAL = 0
    POOR = 1  # It may be played, but nobody would mean it without saying so exactly.
    GOOD = 2


def grammar_of_game(words: Path) -> Grammar:
    return Grammar(
        FOLDER / "manners.yaml", FOLDER / "cards.yaml", FOLDER / "plays.yaml", words, also=["NOTATION", "QUANTITY"]
    )


class Dialect(ABC):
    """As it stands here, a dialect knows no position, and so finds every play good. A game's subclass looks."""

    words: Path  # The game's vocabulary file.
    grammar: Grammar
    plays_in_turn: bool  # Whether a plan's plays are made one after another. If not, they are choices for one stroke.
    adding_up: Cards  # The ranks that a total can be made from.
    knows_position = False
    last_set: int | None = None

    @abstractmethod
    def order(self, number: SetNumber, plays: Plays, *, sure: bool = False) -> Order | None:
        """These plays in this set, or None if the notation cannot say that."""

    @abstractmethod
    def totals(self, number: SetNumber, cards: Cards) -> Collection[int] | None:
        """All that these cards could be said to come to; None if there is no telling."""

    @abstractmethod
    def unreadable(self, number: SetNumber) -> Phrase:
        """How to write an order, for one that could not be read."""

    def setting(self, spelt: str) -> Order | None:
        """An order that is no play, from the values of the words in a `setting` form."""
        return None

    def open_sets(self) -> Sequence[SetNumber]:
        """The sets that a play with no label could be for."""
        return (None,)

    def hand(self, number: SetNumber) -> Cards:
        return ()

    def fit(self, number: SetNumber, plays: Plays) -> Fit:
        return Fit.GOOD

    def spends(self, number: SetNumber, plays: Plays) -> Cards:
        """The cards that these plays may use."""
        return tuple(card for play in plays for card in play.cards + play.partner)

    def only_return(self, number: SetNumber) -> Cards | None:
        """The one card that can return the ball, if there is no other way."""
        return None

    def hopeless_sets(self) -> Sequence[int]:
        """Those whose ball cannot be returned. Any play there is as good as another, and a `pass` may be for one."""
        return ()
