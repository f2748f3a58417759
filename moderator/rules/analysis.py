"""The optional parts of the game protocol that a review is made from. Both are seeded, so they never vary."""

from dataclasses import dataclass
from typing import Protocol, cast

from moderator.rules.game import Court


@dataclass(frozen=True, slots=True)
class Judgement:
    """One stroke, by what its player could see. A difference that may be noise counts as 0."""

    best: str  # Spelt as in a record. It is the play that was made, unless that cost something.
    cost: float = 0.0  # The chance of the match that was given up against `best`.
    gain: float = 0.0  # The chance that was gained over the NMR play.
    forced: bool = False  # There was nothing to choose, or nothing left to play for.


class KnowsChances(Protocol):
    def chances(self) -> list[float]:
        """Of a court: side 1's chance of the match, after the deal and after each stroke."""


class JudgesStrokes(Protocol):
    def judgements(self) -> list[Judgement]:
        """Of a court that has `chances`: one for each stroke."""


def chances(court: Court) -> list[float] | None:
    return cast(KnowsChances, court).chances() if hasattr(court, "chances") else None


def judges_strokes(court: Court) -> bool:
    return hasattr(court, "judgements")


def judgements(court: Court) -> list[Judgement] | None:
    return cast(JudgesStrokes, court).judgements() if judges_strokes(court) else None
