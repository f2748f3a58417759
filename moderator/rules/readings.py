"""Optional parts of the game protocol. The chief is reading a mail's lines together, against the writer's position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

from moderator.rules.game import Court, Game, NearMiss, Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Names:
    """Who is at the table, so that "Fred plays a 6" can be told from "Erin plays a 6"."""

    own: str = ""
    partners: tuple[str, ...] = ()
    opponents: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Doubt:
    """Words that may be an order. Nothing is filed until the player says which reading they meant."""

    why: Phrase
    readings: tuple[Order, ...]  # The likeliest first. With a position, each is a good play in it.
    stands: bool = False  # Whether the first is played at the deadline, in place of an NMR.
    faint: bool = False  # Probably chat: worth asking about only if the mail holds no order.


@dataclass(frozen=True, slots=True)
class Chat:
    """Words beside an order, on its line, that were no part of it."""

    text: str


@dataclass(frozen=True, slots=True)
class Finding:
    """What some of the lines say. A line that is in no finding is chat."""

    lines: tuple[int, ...]  # By their place among those given.
    what: Order | Doubt | NearMiss | Chat


class ReadsLines(Protocol):
    def read_lines(self, lines: Sequence[str], view: Any, names: Names) -> list[Finding]:
        """Read all that was typed for one match, untidied and with its blank lines.

        `view` is the writer's, with the strokes that they had not seen marked new; or None, if no match is known.
        """


class KeepsStandingOrders(Protocol):
    def standing_orders(self, view: Any) -> list[str]:
        """A game's method: what goes on playing for this view's seat after `clear`."""


class KnowsRashOrders(Protocol):
    def rash_seats(self) -> set[int]:
        """A court's method: the seats whose order looks like a slip. They are reminded as if they owed one."""


class KnowsWhoIsAwaited(Protocol):
    def awaited_seats(self) -> set[int]:
        """A court's method, if `owed` depends on hidden cards: the seats with no order yet, whatever they hold."""


def awaited_seats(court: Court) -> set[int]:
    if hasattr(court, "awaited_seats"):
        return cast(KnowsWhoIsAwaited, court).awaited_seats()
    return {prompt.seat for prompt in court.owed()}


def read_lines(game: Game, lines: Sequence[str], view: object, names: Names) -> list[Finding]:
    """A game that has only `read_order` is asked about each order in turn."""
    if hasattr(game, "read_lines"):
        return cast(ReadsLines, game).read_lines(lines, view, names)
    found = []
    for place, line in enumerate(lines):
        read = [game.read_order(part) for part in map(tidy, line.split(";")) if part]
        orders = [order.text for order in read if isinstance(order, Order)]
        if orders and None in read:  # It may be a sentence, with a semicolon in it.
            read = [NearMiss(Phrase("near_miss", fix="; ".join(orders)), faint=True)]
        found += [Finding((place,), what) for what in read if what]
    return found


def standing_orders(game: Game, court: Court, seat: int) -> list[str]:
    return cast(KeepsStandingOrders, game).standing_orders(court.view(seat)) if hasattr(game, "standing_orders") else []


def rash_seats(court: Court) -> set[int]:
    return cast(KnowsRashOrders, court).rash_seats() if hasattr(court, "rash_seats") else set()
