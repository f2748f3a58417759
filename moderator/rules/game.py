"""The protocol between the moderator and a game. Seats and sides count from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from moderator.rules.cards import Cards
from moderator.rules.dealing import Dealer, Lot
from moderator.rules.phrases import Phrase

Options = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Move:
    """One line of a match record."""

    seat: int
    play: str
    set: int | None = None
    partner: str | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """A seat that the game waits for, and in which set if several are in play at once."""

    seat: int
    set: int | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    winner: int | None
    score: str
    sets: tuple[int, ...]
    sets_to_win: int
    sides: tuple[int, ...]  # Each seat's side.


@dataclass(frozen=True, slots=True)
class Order:
    """A typed line in canonical spelling, which must read back as itself."""

    text: str
    numbered: bool = False  # It names its set, so it cannot be chat.
    bare: bool = False  # A play with no set number, which a numbered order overrules.


@dataclass(frozen=True, slots=True)
class NearMiss:
    why: Phrase
    faint: bool = False  # Probably chat: worth a word only if the mail holds no order.


class Stroke(Protocol):
    @property
    def move(self) -> Move: ...
    @property
    def cards(self) -> Cards: ...
    @property
    def strength(self) -> int | None: ...


class Court(Protocol):
    """One match: its position and the orders on file.

    `seen` and `since` count strokes: how many had been played when a mail was written to the player.
    """

    @property
    def strokes(self) -> Sequence[Stroke]: ...
    @property
    def packs(self) -> Sequence[Cards]: ...

    def piles(self) -> Sequence[Cards]:
        """For each pack in use, all its cards, gathered from wherever they now lie."""

    def standing(self) -> Standing: ...

    def play(self, move: Move) -> None:
        """Make one recorded move, or raise Refusal."""

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that share this seat's orders, itself included."""

    def take(self, seat: int, order: str, seen: int, *, may_change: bool) -> list[Phrase]:
        """File an order and return its receipt, or raise Refusal."""

    def clear(self, seat: int) -> None:
        """Withdraw the orders on file, but not standing ones."""

    def vacate(self, seat: int) -> None:
        """Someone else takes the seat: forget all its orders."""

    def release(self, seat: int, seen: int) -> None:
        """The player says `go`: stop holding the turn on their account."""

    def owed(self) -> list[Prompt]: ...

    def ready(self) -> bool:
        """Whether the turn may run before its deadline."""

    def run(self, *, deadline: bool) -> set[int]:
        """Run the turn, and return the seats that missed all of it."""

    def play_out(self) -> None:
        """Finish the match: orders on file first, then the NMR policy."""

    def concerns(self, seat: int) -> bool:
        """Whether this seat wants a report of a turn that someone else's mail has just run."""

    def view(self, seat: int | None, since: int = 0, *, reveal: bool = False) -> object:
        """All that a seat, or with None the public, may know. `reveal` is for a match that is over."""

    def save(self) -> str: ...


class Game(Protocol):
    """A game that is not just for two also declares `players`, a tuple of the counts that can play.

    One that has gained an option may declare `unless_recorded`: its value in the records that lack it.
    """

    name: str
    title: str
    templates: Path | None  # Its template folder, unless that comes with the moderator.
    first_words: frozenset[str]  # Every word that an order can begin with; it may also begin with a number.

    def options(self, given: Mapping[str, object], players: int) -> Options:
        """Every option with its value, or raise InputError."""

    def toss(self, options: Options, players: int, lot: Lot) -> Sequence[int]:
        """For each seat, the index of the player who takes it."""

    def new(self, options: Options, players: int, dealer: Dealer, house: frozenset[int]) -> Court: ...

    def load(self, snapshot: str, dealer: Dealer, house: frozenset[int]) -> Court: ...

    def read_order(self, line: str) -> Order | NearMiss | None:
        """Read a tidied line; None means chat."""

    def typical_turns(self, options: Options) -> tuple[int, int]:
        """The usual turns in a match, at the briskest and at the slowest way of ordering."""

    def sample_orders(self, view: Any) -> list[str]:
        """Good orders for all that this view's seat owes, as the demo's players would type them."""
