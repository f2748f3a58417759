"""Who held a seat before its present player, so that each is credited with their own strokes."""

from dataclasses import dataclass

from moderator.store import Store
from moderator.store.matches import Seat
from moderator.store.people import Stint
from moderator.transaction import OpenMatch


@dataclass(frozen=True)
class Former:
    seat: int
    name: str
    turn: int  # The first that was not theirs.
    strokes: int  # Played in the match by then.


def note(store: Store, match: OpenMatch, seat: Seat) -> None:
    """The seat is about to change hands."""
    turn, strokes = match.row.turn, len(match.court.strokes)
    store.stints.add(Stint(match_id=match.id, seat=seat.seat, player_id=seat.player_id, turn=turn, strokes=strokes))


def former(store: Store, match_id: int) -> tuple[Former, ...]:
    """The earliest first."""
    stints = store.stints.where(match_id=match_id)
    return tuple(Former(one.seat, store.players[one.player_id].name, one.turn, one.strokes) for one in stints)


def roll_back(store: Store, match: OpenMatch) -> None:
    """The strokes that are played again are the present players'."""
    for stint in store.stints.where(match_id=match.id):
        if stint.turn > match.row.turn:
            store.stints.change({"turn": match.row.turn, "strokes": len(match.court.strokes)}, id=stint.id)
