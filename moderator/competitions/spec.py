"""The league file."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from moderator.config import PeriodText, When
from moderator.validation import Model

STANDBY_AFTER = 2
MAX_ENTRANTS = 256

# One name, or the two names of a pair.
Entrant = Annotated[
    list[str],
    BeforeValidator(lambda entrant: [entrant] if isinstance(entrant, str) else entrant),
    Field(min_length=1, max_length=2),
]
_Word = BeforeValidator(lambda word: " ".join(str(word).lower().replace("_", " ").replace("-", " ").split()))


class Division(Model):
    name: str
    players: list[Entrant] = Field(default_factory=list, max_length=MAX_ENTRANTS)


class LeagueSpec(Model):
    name: str
    game: str
    format: Annotated[Literal["league", "knockout"], _Word] = "league"
    rules: dict[str, Any] = Field(default_factory=dict)
    doubles: bool = False
    deadline: When | None = None
    grace: PeriodText | None = None
    early: bool = False
    legs: int = Field(default=1, ge=1, le=2)
    rounds: Annotated[Literal["together", "in turn"], _Word] = "together"
    matches_at_once: int | None = Field(default=None, ge=1)
    points_for_win: int = Field(default=2, ge=1)
    draw: Annotated[Literal["seeded", "drawn"], _Word] = "seeded"
    players: list[Entrant] = Field(default_factory=list, max_length=MAX_ENTRANTS)
    divisions: list[Division] = Field(default_factory=list)
    promote: int = Field(default=1, ge=0)
    entries_close: str | None = None
    ends: str | None = None
    standby_after: int = Field(default=STANDBY_AFTER, ge=1)
    house_standby: bool = False
    forfeit_after: int | None = Field(default=None, ge=1)
    holiday_days: int | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.players and self.divisions:
            raise ValueError("players: list them here or under divisions, not both")
        if self.format == "knockout" and (self.divisions or self.legs > 1 or self.matches_at_once):
            raise ValueError("format: a knockout has no divisions, legs or matches_at_once")
        if self.matches_at_once and self.rounds == "in turn":
            raise ValueError("matches_at_once: `rounds: in turn` already means one match at a time")
        return self

    @property
    def tiers(self) -> list[Division]:
        return self.divisions or [Division(name="", players=self.players)]
