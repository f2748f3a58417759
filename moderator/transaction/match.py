"""A match as a transaction holds it. Only this module writes the tables of matches and seats."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from moderator.errors import Failure
from moderator.rules.dealing import SeededDealer
from moderator.rules.game import Court, Game
from moderator.rules.readings import awaited_seats, rash_seats
from moderator.rules.registry import find_game, game_named
from moderator.store import Store
from moderator.store.matches import Match, Seat, Status
from moderator.store.people import Player


class BrokenMatch(Failure):
    """Its snapshot cannot be read, or its game is not installed."""

    def __init__(self, match_id: int, cause: Exception) -> None:
        # A validation error goes on to quote the snapshot, and so the hands.
        why = str(cause).partition("\n")[0][:200] or type(cause).__name__
        super().__init__(f"match {match_id} cannot be loaded: {why}")
        self.match_id = match_id


def title_of(game: str) -> str:
    return found.title if (found := find_game(game)) else game


class OpenMatch:
    """A match with its seats and its court."""

    def __init__(self, store: Store, row: Match) -> None:
        self._store = store
        self.id = row.id
        self.row = row
        self._load_seats()

    def _load_seats(self) -> None:
        self._saved_row = vars(self.row).copy()
        self.seats = self._store.seats.where(match_id=self.id)
        self._saved = {seat.id: vars(seat).copy() for seat in self.seats}

    @classmethod
    def create(cls, store: Store, row: Match, seats: Iterable[tuple[Player, int]]) -> "OpenMatch":
        """Each seat is a player and their side."""
        store.matches.add(row)
        for number, (player, side) in enumerate(seats, 1):
            store.seats.add(Seat(match_id=row.id, seat=number, side=side, player_id=player.id, house=player.house))
        return cls(store, row)

    @property
    def game(self) -> Game:
        return game_named(self.row.game)

    @property
    def title(self) -> str:
        """The game's, even if it is no longer installed."""
        return title_of(self.row.game)

    @cached_property
    def court(self) -> Court:
        try:
            return self.game.load(self.row.snapshot, self.dealer, self.house_seats)
        except Exception as error:
            raise BrokenMatch(self.id, error) from error

    def before_turn(self, turn: int) -> Court | None:
        """The court just before that turn ran, with the orders then on file, if any were missing."""
        played = self._store.turns.first(match_id=self.id, turn=turn)
        return self.game.load(played.before, self.dealer, self.house_seats) if played and played.before else None

    @property
    def dealer(self) -> SeededDealer:
        return SeededDealer(self.row.seed, [tuple(pack) for pack in self.row.stacked])

    @property
    def house_seats(self) -> frozenset[int]:
        return frozenset(seat.seat for seat in self.seats if seat.house)

    @property
    def over(self) -> bool:
        return self.row.status == Status.FINISHED

    @property
    def in_grace(self) -> bool:
        return self.row.due_at > self.row.deadline

    def names(self) -> list[str]:
        return self._store.names_in(self.id)

    def side_names(self, names: list[str] | None = None) -> list[str]:
        sides: dict[int, list[str]] = {}
        for seat, name in zip(self.seats, names or self.names(), strict=True):
            sides.setdefault(seat.side, []).append(name)
        return [" & ".join(side) for side in sides.values()]

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def team(self, seat: Seat) -> list[Seat]:
        return [self.seats[number - 1] for number in self.court.team(seat.seat)]

    def reload(self) -> bool:
        """Back to what is stored; False if nothing is."""
        if row := self._store.matches.get(self.id):
            self.row = row
            self._load_seats()
            vars(self).pop("court", None)
        return row is not None

    def save(self) -> None:
        """Even a broken match can be paused: its snapshot is left as it is."""
        owing, awaited = ({seat.seat for seat in self.seats if getattr(seat, flag)} for flag in ("owes", "awaited"))
        with suppress(BrokenMatch):
            self.row.snapshot, awaited = self.court.save(), awaited_seats(self.court)
            owing = {prompt.seat for prompt in self.court.owed()} | rash_seats(self.court)
        for seat in self.seats:
            seat.owes, seat.awaited = (seat.seat in seats and not self.over for seats in (owing, awaited))
        if vars(self.row) != self._saved_row:
            self._store.matches.save(self.row)
            self._saved_row = vars(self.row).copy()
        for seat in self.seats:
            self.save_seat(seat)

    def save_seat(self, seat: Seat) -> None:
        saved = self._saved[seat.id]
        if changes := {name: value for name, value in vars(seat).items() if value != saved[name]}:
            self._store.seats.change(changes, id=seat.id)
            saved.update(changes)
