"""What a player may have meant. An offer holds the turn until they answer it, or until the deadline."""

from contextlib import suppress
from datetime import datetime

from moderator.matches import order_times
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator.store import Store
from moderator.store.letters import Tone
from moderator.store.orders import Offer
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.drafts import Draft


def add(store: Store, offer: Offer) -> None:
    """An offer replaces an earlier one on its topic. One for a mail with no key replaces only another such."""
    for earlier in store.offers.where(player_id=offer.player_id, match_id=offer.match_id):
        weighty = earlier.holds or earlier.stands
        replaced = not weighty or (offer.holds and order_times.overlap(earlier.topic, offer.topic))
        if replaced and earlier.made_at < offer.made_at:
            withdraw(store, earlier)
    store.offers.add(offer)


def open_to(store: Store, player_id: int, match: OpenMatch | None) -> list[Offer]:
    found = store.offers.where(player_id=player_id, match_id=match.id if match else None)
    return [offer for offer in found if not match or offer.turn == match.row.turn]


def show(draft: Draft, found: list[Offer]) -> None:
    if found:
        draft.sections["common/offers"] = {"offers": [offer.readings for offer in found]}
        draft.say(Phrase("say_yes", orders=[offer.readings[0] for offer in found]), Tone.WARNING)
    if any(offer.holds for offer in found):
        draft.say(Phrase("turn_waits", orders=[offer.readings[0] for offer in found if offer.stands]), Tone.WARNING)


def drop_passed_over(store: Store, player_id: int, written_at: datetime) -> None:
    """The player has written again without taking these offers, so a later `yes` is about something else."""
    for offer in store.offers.where(player_id=player_id):
        if offer.made_at < written_at and not (offer.holds or offer.stands):
            withdraw(store, offer)


def withdraw(store: Store, offer: Offer) -> None:
    store.offers.delete(id=offer.id)


def settle(store: Store, match: OpenMatch, player_ids: list[int], topic: str) -> None:
    """These players have now said what they want on this topic."""
    for offer in store.offers.where(match_id=match.id):
        if offer.player_id in player_ids and order_times.overlap(offer.topic, topic):
            withdraw(store, offer)


def release(store: Store, match: OpenMatch, player_id: int) -> None:
    """`go`: the turn need not wait, but a play that was to stand at the deadline still does."""
    store.offers.change({"holds": False}, match_id=match.id, player_id=player_id)


def _current(store: Store, match: OpenMatch) -> list[Offer]:
    found = store.offers.where(match_id=match.id)
    return [offer for offer in found if offer.turn == match.row.turn and match.seat_of(offer.player_id)]


def hold(store: Store, match: OpenMatch) -> bool:
    return any(offer.holds for offer in _current(store, match))


def play_likeliest(tx: Transaction, match: OpenMatch) -> None:
    """Before the turn runs, file the first reading of each unanswered offer that was to stand at the deadline."""
    for offer in _current(tx.store, match):
        seat, order = match.seat_of(offer.player_id), match.game.read_order(tidy(offer.readings[0]))
        if offer.stands and seat and isinstance(order, Order):
            with suppress(Refusal):
                match.court.take(seat.seat, order.text, offer.seen or 0, may_change=True)
                tx.drafts.to(seat.player_id, match).alarms.append(Phrase("played_likeliest", order=order.text))
    owing = {prompt.seat for prompt in match.court.owed()}
    for player_id in {offer.player_id for offer in _current(tx.store, match) if offer.holds and not offer.stands}:
        if (seat := match.seat_of(player_id)) and seat.seat in owing:
            tx.drafts.to(player_id, match).alarms.append(Phrase("offer_unanswered"))


def delete_all(store: Store, match: OpenMatch) -> None:
    store.offers.delete(match_id=match.id)
    order_times.delete(store, match)


def close_turn(tx: Transaction, match: OpenMatch, before: int, missed: set[int]) -> None:
    """`before` counts the strokes before the turn. Those who `missed` all of it are told so elsewhere."""
    delete_all(tx.store, match)
    moves = [stroke.move for stroke in match.court.strokes[before:]]
    for seat in match.seats:
        sets = [move.set for move in moves if (move.seat, move.play) == (seat.seat, "nmr") and move.set]
        if sets and seat.seat not in missed:
            tx.drafts.to(seat.player_id, match).alarms.append(Phrase("played_for_you", sets=sets))
