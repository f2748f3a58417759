"""Mail can overtake mail. Of two orders for the same thing, the one that was written later stands."""

from datetime import datetime

from moderator.rules.game import Order
from moderator.store import Store
from moderator.store.orders import OrderTime
from moderator.transaction import OpenMatch, Transaction

ANY_PLAY = ""


def topic_of(order: Order) -> str:
    """Two orders on one topic replace each other. It is the order's set, or the play, or else the kind of order."""
    return ANY_PLAY if order.bare else order.text.partition(":" if order.numbered else " ")[0]


def overlap(topic: str, other: str) -> bool:
    return topic == other or (ANY_PLAY in (topic, other) and (topic + other)[-1].isdigit())


def overtaken(
    tx: Transaction, match: OpenMatch, player_id: int, topic: str, written_at: datetime, arrived_at: datetime
) -> bool:
    """An order that is dated in the future was filed before a clock went back, so its date proves nothing."""
    filed, present = tx.store.order_times.where(match_id=match.id, player_id=player_id), max(tx.now, arrived_at)
    return any(overlap(one.topic, topic) and written_at < one.written_at <= present for one in filed)


def note(store: Store, match: OpenMatch, player_id: int, topic: str, written_at: datetime) -> None:
    store.order_times.delete(match_id=match.id, player_id=player_id, topic=topic)
    store.order_times.add(OrderTime(match_id=match.id, player_id=player_id, topic=topic, written_at=written_at))


def delete(store: Store, match: OpenMatch) -> None:
    store.order_times.delete(match_id=match.id)
