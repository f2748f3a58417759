"""Which deadlines wait for our answer to a mail, if we delay it: all that the mail could have been for."""

from collections.abc import Collection, Iterable
from datetime import datetime

from moderator.store.letters import LetterKind, Tone
from moderator.store.matches import Match, Status
from moderator.transaction import Transaction
from moderator.transaction.drafts import Draft


def hold_for_player(tx: Transaction, player_id: int, shown: Collection[int], written_at: datetime) -> None:
    """`shown` is the matches of the mail's key. It may be for any other too, unless it is clear which it means."""
    for draft in tx.drafts:
        if draft.player_id == player_id and _is_worth_waiting_for(draft):
            is_clear = draft.match_id and (shown or Tone.FAULT not in draft.tones)
            waiting = (
                match.row
                for match in tx.live_matches(player_id)
                if (not is_clear or match.id in (*shown, draft.match_id))
                and (seat := match.seat_of(player_id))
                and (seat.owes or (seat.wrote and _stops_something(draft)))  # It may have been a change of order.
            )
            _hold(draft, waiting, written_at)


def hold_for_gm(tx: Transaction, address: str, written_at: datetime) -> None:
    """A change that awaits `confirm` is for the matches that its trial opened. One that was refused may be for any."""
    for draft in tx.drafts:
        if draft.address == address and Tone.FAULT in draft.tones:
            _hold(draft, tx.store.matches.where(status=Status.PLAYING), written_at)
        elif draft.address == address and draft.question:
            _hold(draft, (match.row for match in tx.opened_matches if not match.over), written_at)


def _stops_something(draft: Draft) -> bool:
    return bool(draft.question) or Tone.FAULT in draft.tones


def _is_worth_waiting_for(draft: Draft) -> bool:
    """A deadline waits for any answer, unless it only says that all was done as the player asked."""
    if draft.question or draft.receipt:
        return bool(draft.question or draft.tones - {Tone.FILED, Tone.NOTED})
    return draft.kind in (LetterKind.ANSWER, LetterKind.MATCH) and not draft.new_deadline


def _hold(draft: Draft, matches: Iterable[Match], written_at: datetime) -> None:
    """A turn that opened after the mail came has a report of its own."""
    draft.held_turns |= {match.id: match.turn for match in matches if match.opened_at <= written_at}
    draft.asked_at = written_at if draft.held_turns else None
