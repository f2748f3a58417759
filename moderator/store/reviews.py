"""What the pundit found in each finished match. Chances are whole percentages, and strokes count from 0."""

import sqlite3
from dataclasses import dataclass, field
from typing import NamedTuple

from moderator.store.table import Compressed, Row, Table, Tables

RECENT = 1000  # Finished matches. Every cycle looks through them, however long the club's history is.


class Misplay(NamedTuple):
    stroke: int
    best: str
    cost: int


class GoodShot(NamedTuple):
    stroke: int
    gain: int  # Over the NMR play.


class Accuracy(NamedTuple):
    player_id: int
    choices: int  # NMRs are left out.
    sound: int


@dataclass
class Findings:
    chances: list[int] = field(default_factory=list)  # None at all if the match cannot be reviewed.
    errors: list[Misplay] | None = None  # None if its strokes are not judged.
    shot: GoodShot | None = None  # The best.
    accuracy: list[Accuracy] = field(default_factory=list)


@dataclass(kw_only=True)
class Review(Row):
    match_id: int
    findings: Compressed[Findings]


class ReviewTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.reviews = Table(connection, "reviews", Review)

    def findings(self, match_id: int) -> Findings | None:
        review = self.reviews.first(match_id=match_id)
        return review.findings if review else None

    def unreviewed(self) -> list[int]:
        """Recently finished matches, the latest first."""
        recent = "SELECT id, finished_at FROM matches WHERE status = 'finished' AND cancelled = 0"
        return self._column(
            f"SELECT id FROM ({recent} ORDER BY finished_at DESC, id DESC LIMIT {RECENT})"
            " WHERE id NOT IN (SELECT match_id FROM reviews) ORDER BY finished_at DESC, id DESC"
        )
