"""Putting to a player what they may have meant, and taking their `yes`."""

from collections.abc import Iterator
from dataclasses import replace

from moderator.commands.author import Author
from moderator.commands.table import ORDER, Proof
from moderator.inbound import authorising
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.scope import reader_for, scope_of
from moderator.matches import offers, order_times
from moderator.rules.game import Order
from moderator.rules.phrases import Refusal
from moderator.store.orders import Offer
from moderator.transaction import OpenMatch


def raise_doubt(author: Author, fault: NotCounted) -> bool:
    """Offer a fault's readings, if it has any. Raises Refusal if it has, and the game would take none of them."""
    meant = (
        [Asked(ORDER, order.text, order=order) for order in fault.doubt.readings]
        if fault.doubt
        else _fix(author, fault)
    )
    orders = [item.order for item in meant if item.order]
    if not meant or (not fault.doubt and orders and not _acceptable_now(author, orders)):
        return False
    topic, holds, stands, seen = meant[0].command.name, False, False, author.seen
    if orders:
        match, seat, seen = author.seated()
        meant = [item for item in meant if item.order in _acceptable(author, orders)]
        topics = {order_times.topic_of(order) for order in orders}
        topic = topics.pop() if len(topics) == 1 else order_times.ANY_PLAY
        if fault.doubt and authorising.proof(author, ORDER) >= Proof.KEY:
            if order_times.overtaken(author.tx, match, seat.player_id, topic, author.dated, author.written_at):
                raise Refusal("overtaken")
            # Someone who is not asked for anything this turn must not hold it up by chatting.
            holds, stands = seat.owes or seat.wrote, fault.doubt.stands and meant[0].order is orders[0]
            seat.wrote = holds
            author.touched[match.id] = match
    about = _about(author)
    offers.add(
        author.tx.store,
        Offer(
            player_id=author.player.id,
            match_id=about.id if about else None,
            turn=about.row.turn if about else 0,
            seen=seen,
            topic=topic,
            readings=[str(item) for item in meant],
            made_at=min(author.written_at, author.tx.now),
            holds=holds,
            stands=stands,
        ),
    )
    return True


def _about(author: Author) -> OpenMatch | None:
    match = author.match
    return match if match and not match.over and match.seat_of(author.player.id) else None


def _read(author: Author, text: str) -> list[Asked]:
    known = scope_of(author).known(author.match.id if author.match else None)
    return list(reader_for((known,) if known else ()).items_in(text))


def _fix(author: Author, fault: NotCounted) -> list[Asked]:
    """A near miss may name its own correction."""
    items = _read(author, fault.fix)
    return items if len(items) == 1 else []


def _acceptable(author: Author, orders: list[Order]) -> list[Order]:
    """Those that the game would take now. Each is tried on a copy of the match."""
    match, seat, seen = author.seated()
    snapshot, taken, refusals = match.court.save(), [], []
    for order in orders:
        try:
            copy = match.game.load(snapshot, match.dealer, match.house_seats)
            copy.take(seat.seat, order.text, seen, may_change=not match.in_grace)
            taken.append(order)
        except Refusal as refusal:
            refusals.append(refusal)
    if not taken:
        raise refusals[0]
    return taken


def _acceptable_now(author: Author, orders: list[Order]) -> bool:
    try:
        return bool(_acceptable(author, orders))
    except Refusal:
        return False


def show_offers(author: Author) -> None:
    """All that is open in the match in hand, so that `yes` takes just what this answer shows."""
    offers.show(author.answer, offers.open_to(author.tx.store, author.player.id, _about(author)))


def take_offers(author: Author, answer: Asked, *, accepted: bool) -> Iterator[Asked]:
    """What the mail being answered offered: under a heading, only for that match."""
    tx, player_id = author.tx, author.player.id
    about = (
        [answer.match] if answer.match else [*(author.shown or (one.id for one in tx.live_matches(player_id))), None]
    )
    found = [
        offer for match in about for offer in offers.open_to(tx.store, player_id, tx.match(match) if match else None)
    ]
    for offer in found:
        if author.answering is None or offer.made_at <= author.answering:
            author.turn_to(offer.match_id)
            if authorising.proof(author, ORDER) >= Proof.KEY or not offer.holds:
                offers.withdraw(tx.store, offer)
                author.touched |= {offer.match_id: tx.match(offer.match_id)} if offer.match_id else {}
            for item in _read(author, offer.readings[0]) if accepted else [answer]:
                yield replace(item, match=offer.match_id, place=answer.place)
