"""What is known of a turn's orders besides what its game has on file."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from moderator.store.table import Row, Table, Tables


@dataclass(kw_only=True)
class Offer(Row):
    """What a player may have meant. It is put to them, and `yes` takes the first reading."""

    player_id: int
    match_id: int | None
    turn: int
    seen: int | None
    topic: str  # An order on the same topic settles it.
    readings: list[str]
    made_at: datetime
    holds: bool  # The turn waits for it.
    stands: bool  # At the deadline its first reading is played.


@dataclass(kw_only=True)
class OrderTime(Row):
    """When the latest order on a topic was written, so that one held up in the post cannot replace it."""

    player_id: int
    match_id: int
    topic: str
    written_at: datetime


class OrderTables(Tables):
    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self.offers = Table(connection, "offers", Offer)
        self.order_times = Table(connection, "filings", OrderTime)
