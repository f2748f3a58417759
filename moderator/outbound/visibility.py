"""Whether a reader may be shown a match. It is asked again when a letter is assembled, since seats change hands."""

from moderator.matches import lifecycle, restore_pauses
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.match import BrokenMatch


def visible(tx: Transaction, match_id: int | None, player_id: int | None) -> OpenMatch | None:
    """A match that cannot be loaded is halted, and its letters go without the position."""
    if not match_id or not player_id:
        return None
    match = tx.match(match_id)
    if not (match.seat_of(player_id) or tx.store.watches.count(match_id=match_id, player_id=player_id)):
        return None
    if restore_pauses.withheld(tx.store, match):
        return None
    try:
        _ = match.court
    except BrokenMatch as error:
        lifecycle.halt(tx, match, error)
        return None
    return match
