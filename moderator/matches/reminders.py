"""Reminding players of a deadline, and of orders that still wait for their `confirm` or `yes`."""

from moderator.matches import deadline_checks, offers
from moderator.people import requests
from moderator.people.requests import CONFIRMABLE, Confirmation
from moderator.rules.phrases import Phrase
from moderator.store.letters import Letter, LetterKind
from moderator.store.matches import Status
from moderator.store.people import Request, RequestKind, RequestState
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.drafts import Draft


def remind(tx: Transaction, player_id: int) -> None:
    """One reminder covers every match of the player's that is anywhere near needing one."""
    owing = []
    for match in tx.live_matches(player_id):
        row, seat = match.row, match.seat_of(player_id)
        if seat and seat.owes and row.status == Status.PLAYING and not deadline_checks.unsent_reports(tx.store, row):
            near = row.remind_at and row.remind_at - tx.now <= row.deadline - row.remind_at
            if near and not seat.reminded:
                seat.reminded = True
                match.save_seat(seat)
                owing.append(match)
    asked: set[int] = set()
    for match in list(owing):
        if request := unconfirmed(tx, match, player_id):
            owing.remove(match)
            if request.id not in asked:
                asked.add(request.id)
                _ask_again(tx, player_id, match, request)
        elif found := offers.open_to(tx.store, player_id, match):
            owing.remove(match)
            draft = tx.drafts.to(player_id, match)
            draft.reminder = True
            offers.show(draft, found)
    if len(owing) == 1:
        tx.drafts.to(player_id, owing[0]).reminder = True
    elif owing:
        first = min(match.row.deadline for match in owing)
        notice = Phrase("reminder_of_all", count=len(owing), deadline=first)
        tx.drafts.add(Draft(LetterKind.REMINDER, player_id, notices=[notice], sections={"common/matches": {}}))


def _ask_again(tx: Transaction, player_id: int, match: OpenMatch, request: Request) -> None:
    """This reminder is a mail of its own, so that a reply can confirm. It lists all that would then be filed."""
    others = [one for one in tx.live_matches(player_id) if one is not match]
    orders = _orders(request, match) + [f"match {one.id} {order}" for one in others for order in _orders(request, one)]
    draft = tx.drafts.to(player_id, match)
    draft.reminder, draft.request = True, request
    draft.alarms.append(Phrase("still_unconfirmed", orders=orders))


def unconfirmed(tx: Transaction, match: OpenMatch, player_id: int) -> Request | None:
    """The player's latest open request to confirm orders for the position that stands."""
    asked = tx.store.requests.where(player_id=player_id, kind=RequestKind.CONFIRM, state=RequestState.OPEN)
    return next((request for request in reversed(asked) if _orders(request, match)), None)


def keep_open(tx: Transaction, request: Request) -> bool:
    """A request to confirm lasts until it has been sent, and until its orders' turn runs. Returns whether it does."""
    live = tx.live_matches(request.player_id) if request.player_id else []
    waiting = [match.row for match in live if _orders(request, match)]
    unsent = request.kind in CONFIRMABLE and tx.store.is_unsent(request.id)
    if waiting or unsent:
        # A paused match's deadline may be long past.
        later = [row.due_at for row in waiting if row.due_at > tx.now] or [tx.now + requests.LIFETIME]
        requests.extend(tx, request, max(later))
    return bool(waiting or unsent)


def allow_for_delay(tx: Transaction, letter: Letter) -> None:
    """A request to confirm that we held up gets its full time from when it leaves."""
    request = (
        tx.store.requests.get(letter.request_id) if tx.now - letter.queued_at > deadline_checks.FAIR_DELAY else None
    )
    if request and request.kind in CONFIRMABLE and request.state == RequestState.OPEN:
        requests.extend(tx, request, max(request.expires_at, tx.now + requests.LIFETIME))


def _orders(request: Request, match: OpenMatch) -> list[str]:
    asked = requests.details(request, Confirmation)
    return [
        line.argument
        for line in (asked.lines if asked else [])
        if (line.command, line.match) == ("order", match.id) and line.seen == len(match.court.strokes)
    ]
