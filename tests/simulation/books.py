"""The referee's own record of a match: who holds each seat, and what was dealt, told, ordered and played."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from moderator.rules.cards import RANKS

HOUSE = "The House"


@dataclass(eq=False)
class Order:
    name: str
    text: str  # In exact notation, however it was typed.
    written_at: datetime
    set: int | None = None  # In Fart Tennis.
    point: int | None = None  # In Wimbledon. Tactics have none.
    stroke: list[str] | None = None  # The cards that the side's next stroke must be, if the order settles that.
    mail: bytes = b""
    mail_id: str = ""
    arrived_at: datetime | None = None
    binding: bool = True  # Or else it may be played, but need not be.

    def allows(self, stroke):
        """Whether the order could lead to this stroke, of the turn in Fart Tennis or of the match in Wimbledon."""
        if self.set:
            return (self.set, self.stroke) == (stroke.move.set, sorted(stroke.cards))
        if self.point:
            return self.point == stroke.point and (self.text.endswith("min") or self.stroke == sorted(stroke.cards))
        return True


@dataclass
class Turn:
    number: int
    opened_at: datetime
    views: dict  # By seat.
    told: dict = field(default_factory=lambda: defaultdict(list))  # By name: each mail, with what it showed.
    orders: list[Order] = field(default_factory=list)
    queries: list[Order] = field(default_factory=list)  # Mails that cannot count until they are answered.
    strokes: list = field(default_factory=list)
    forced: bool = False  # The GM ran it.

    @property
    def moves(self):
        return [stroke.move for stroke in self.strokes]


def cards_in(text):
    words = [word for word in text.split() if word not in ("serve", "play", "partner")]
    return sorted(words) if words and all(word in RANKS for word in words) else None


def hands_of(court, seat):
    """From the rules' own state, and not from a view. Fart Tennis has a hand for each set."""
    return [holder.hand(seat) for holder in getattr(court.state, "rallies", [court.state])]


class Book:
    def __init__(self, match, now):
        self.id, self.seed, self.game, self.early = match.id, match.row.seed, match.game, match.row.early
        self.league_id = match.row.league_id
        self.seats = dict(enumerate(match.names(), 1))
        self.former = {}  # By name: the seat that they lost, and the last turn that they had it.
        self.dealt = defaultdict(list)  # By seat and turn. After a rollback there may be several deals.
        self.undone = defaultdict(list)  # By turn: orders that a rollback undid, and an old backup may bring back.
        self.shaken = False  # Keys were changed or the match was broken, so a good order may be refused.
        self.paused_by_gm = self.over = self.cancelled = False
        self.result_is_owed = True
        self.turns = []
        self._new_court = lambda: match.game.new(match.row.options, len(match.seats), match.dealer, frozenset())
        self._court = self._new_court()
        self.sides = sorted({self._court.team(seat) for seat in self.seats})
        self._open(now)

    @property
    def current(self):
        return self.turns[-1]

    @property
    def history(self):
        return [turn.moves for turn in self.turns[:-1]]

    def seat_of(self, name):
        return next((seat for seat, holder in self.seats.items() if holder == name), None)

    def play(self, moves, now):
        """Returns the turn that these moves were."""
        turn, before = self.current, len(self._court.strokes)
        for move in moves:
            self._court.play(move)
        turn.strokes = list(self._court.strokes[before:])
        self._open(now)
        return turn

    def rewind(self, turn, now):
        for later in self.turns[turn - 1 :]:
            self.undone[later.number] += later.orders
            for order in later.orders:
                order.binding = False
        standing = self.turns[turn - 1].orders  # If someone missed the turn, these are on file again.
        self.turns, self._court, self.shaken = self.turns[: turn - 1], self._new_court(), True
        for move in (move for played in self.turns for move in played.moves):
            self._court.play(move)
        self._open(now)
        self.current.orders = standing

    def hand_over(self, seat, new, now):
        old = self.seats[seat]
        self.seats[seat], self.former[old], self.shaken = new, (seat, len(self.turns)), True
        self.current.opened_at = now
        side = [old, *map(self.seats.get, self._court.team(seat))]  # Partners share the orders that are cleared.
        for order in self.current.orders:
            order.binding = order.binding and order.name not in side

    def _open(self, now):
        self.turns.append(Turn(len(self.turns) + 1, now, {seat: self._court.view(seat) for seat in self.seats}))
        for seat in self.seats:
            self.dealt[seat, len(self.turns)] += map(sorted, hands_of(self._court, seat))
