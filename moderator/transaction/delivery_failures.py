"""Addresses that our mail is not reaching. Only this module writes their table."""

from datetime import datetime, timedelta

from moderator.store import Store
from moderator.store.letters import DeliveryFailure
from moderator.transport import statuses

QUIET_AFTER = timedelta(days=1)  # A mail that has not come back by then is taken to have arrived.


def note_refusal(store: Store, address: str, answer: str, at: datetime, *, came_back: bool) -> DeliveryFailure:
    trouble = store.delivery_failures.first(address=address) or store.delivery_failures.add(
        DeliveryFailure(address=address, since=at)
    )
    if trouble.shared_at and not statuses.alike(answer, trouble.answer):
        trouble.since, trouble.refusals, trouble.shared_at = at, 0, None  # What went before was not its fault.
    trouble.since, trouble.refusals = min(trouble.since, at), trouble.refusals + 1
    trouble.answer = trouble.answer if trouble.dead else answer
    trouble.comes_back, trouble.accepted_at = trouble.comes_back or came_back, None
    store.delivery_failures.save(trouble)
    return trouble


def note_acceptance(store: Store, trouble: DeliveryFailure, now: datetime) -> None:
    """The server took a mail. For an address whose mail bounces later, that does not yet end the failure."""
    if trouble.comes_back:
        store.delivery_failures.change({"accepted_at": trouble.accepted_at or now}, id=trouble.id)
    else:
        delete(store, trouble.address)


def mark_dead(store: Store, trouble: DeliveryFailure) -> None:
    store.delivery_failures.change({"dead": True, "shared_at": None}, id=trouble.id)


def mark_as_our_fault(store: Store, trouble: DeliveryFailure, now: datetime) -> None:
    store.delivery_failures.change({"dead": False, "shared_at": now}, id=trouble.id)


def delete(store: Store, address: str) -> None:
    store.delivery_failures.delete(address=address)


def delete_settled(store: Store, now: datetime) -> None:
    """Forget addresses whose last mail has not bounced in time, and those for which no mail waits any more."""
    awaited = {address.lower() for address in store.addresses_awaited()}
    for trouble in store.delivery_failures.where():
        if trouble.accepted_at:
            settled = now - trouble.accepted_at > QUIET_AFTER
        else:
            settled = not trouble.dead and trouble.address.lower() not in awaited
        if settled:
            delete(store, trouble.address)


def start_again(store: Store, now: datetime) -> None:
    store.delivery_failures.change({"since": now}, dead=False)
