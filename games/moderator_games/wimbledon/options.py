"""Wimbledon's options, and who sits where."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, field_validator

from moderator.errors import InputError
from moderator.rules.game import Options
from moderator.validation import Model, validated

Length = Literal["full", "short", "tiebreak"]
Ghost = Literal["partner", "server"]
GHOST_SEAT = 4


class _WimbledonOptions(Model):
    sets: int = 1
    length: Length = "full"
    multiply: bool = False
    two_card_serve: bool = False
    high_card_ties: bool = False
    inverse_aces: bool = False
    tennis_doubles: bool = False
    refill: int | None = Field(default=None, ge=1, le=5)
    ghost: Ghost | None = None
    fresh_hands: bool = True

    @field_validator("sets")
    @classmethod
    def _odd(cls, sets: int) -> int:
        if sets not in (1, 3, 5):
            raise ValueError("a match is 1, 3 or 5 sets")
        return sets

    @field_validator("refill", "ghost", mode="before")
    @classmethod
    def _off(cls, value: object) -> object:
        return None if str(value).lower() in ("null", "none", "off", "false") else value


def resolve(given: Mapping[str, object], players: int) -> Options:
    options = validated(_WimbledonOptions, given, "rules")
    if players not in (2, 3, 4):
        raise InputError(f"Wimbledon is for two, three or four players, not {players}")
    if players == 3 and not options.ghost:
        raise InputError("three players need a ghost: add the rule ghost=partner or ghost=server")
    if players != 3 and options.ghost:
        raise InputError(f"the ghost makes up a four for three players; this match has {players}")
    if players == 2 and options.tennis_doubles:
        raise InputError("tennis_doubles shares out the strokes between partners, and singles has none")
    if options.ghost == "server" and options.length == "tiebreak":
        raise InputError(
            "ghost=server is scored in rounds of three games, so it has no tiebreak length; "
            "for a brief match use length=short"
        )
    return options.model_dump(exclude=set() if options.ghost == "server" else {"fresh_hands"})


@dataclass(frozen=True, slots=True)
class WimbledonRules:
    players: int
    sets: int
    length: Length
    multiply: bool
    two_card_serve: bool
    high_card_ties: bool
    inverse_aces: bool
    tennis_doubles: bool
    refill: int | None
    ghost: Ghost | None
    fresh_hands: bool = False  # As in every match that began before this was an option.

    @property
    def sets_to_win(self) -> int:
        return self.sets // 2 + 1

    @property
    def games_to_win(self) -> int:
        return 4 if self.length == "short" else 6

    @property
    def servers(self) -> int:
        """How many seats take a turn to serve."""
        return GHOST_SEAT if self.ghost == "partner" else self.players

    @property
    def sides(self) -> int:
        return 3 if self.ghost == "server" else 2

    def side(self, seat: int) -> int:
        return (seat - 1) % self.sides + 1

    def team(self, seat: int, server: int) -> tuple[int, ...]:
        """The seats that play with this one while `server` serves, the ghost's included."""
        if self.ghost != "server":
            return tuple(other for other in range(1, self.servers + 1) if self.side(other) == self.side(seat))
        if seat in (server, GHOST_SEAT):
            return (server, GHOST_SEAT)
        return tuple(other for other in (1, 2, 3) if other != server)

    def receivers(self, server: int) -> tuple[int, ...]:
        return self.team(server % self.servers + 1, server)

    def humans(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if seat <= self.players)
