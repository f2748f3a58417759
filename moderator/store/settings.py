"""A season's settings: the part of its league file that is kept as it was given."""

from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from moderator.config import PeriodText, When
from moderator.schedule import Break, read_break
from moderator.validation import Model

STANDBY_AFTER = 2


class Format(StrEnum):
    LEAGUE = auto()
    KNOCKOUT = auto()
    SWISS = auto()


class Rounds(StrEnum):
    TOGETHER = auto()
    IN_TURN = "in turn"


class Draw(StrEnum):
    SEEDED = auto()
    DRAWN = auto()


_Word = BeforeValidator(lambda word: " ".join(str(word).lower().replace("_", " ").replace("-", " ").split()))
_Dates = Annotated[Break, BeforeValidator(lambda dates: read_break(str(dates))), PlainSerializer(str)]


class Division(Model):
    name: str


class SharedKeys(Model):
    """The keys that a league file and its stored settings have in common."""

    name: str
    game: str
    format: Annotated[Format, _Word] = Format.LEAGUE
    rules: dict[str, Any] = Field(default_factory=dict)
    doubles: bool = False
    deadline: When | None = None
    grace: PeriodText | None = None
    early: bool | None = None
    breaks: list[_Dates] = Field(default_factory=list, max_length=100)
    legs: int = Field(default=1, ge=1, le=2)
    swiss_rounds: int | None = Field(default=None, ge=1, le=20)
    rounds: Annotated[Rounds, _Word] = Rounds.TOGETHER
    matches_at_once: int | None = Field(default=None, ge=1)
    points_for_win: int = Field(default=2, ge=1)
    draw: Annotated[Draw, _Word] = Draw.SEEDED
    promote: int = Field(default=1, ge=0)
    standby_after: int = Field(default=STANDBY_AFTER, ge=1)
    house_standby: bool = False
    forfeit_after: int | None = Field(default=None, ge=1)
    holiday_days: int | None = Field(default=None, ge=0)


class Settings(SharedKeys):
    divisions: list[Division] = Field(default_factory=list)

    @property
    def tiers(self) -> list[Division]:
        return self.divisions or [Division(name="")]
