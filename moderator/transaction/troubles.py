"""Addresses that our mail is not reaching. Only this module writes their table."""

from datetime import datetime, timedelta

from moderator.store import Store
from moderator.store.letters import Trouble
from moderator.transport import statuses

QUIET_AFTER = timedelta(days=1)  # A mail that has not come back by then is taken to have arrived.


def note_refusal(store: Store, address: str, answer: str, at: datetime, *, came_back: bool) -> Trouble:
    trouble = store.troubles.first(address=address) or store.troubles.add(Trouble(address=address, since=at))
    if trouble.shared_at and not statuses.alike(answer, trouble.answer):
        trouble.since, trouble.refusals, trouble.shared_at = at, 0, None  # What went before was not its fault.
    trouble.since, trouble.refusals = min(trouble.since, at), trouble.refusals + 1
    trouble.answer = trouble.answer if trouble.dead else answer
    trouble.comes_back, trouble.accepted_at = trouble.comes_back or came_back, None
    store.troubles.save(trouble)
    return trouble


def note_acceptance(store: Store, trouble: Trouble, now: datetime) -> None:
    """That proves nothing yet where mail is accepted and then comes back."""
    if trouble.comes_back:
        store.troubles.change({"accepted_at": trouble.accepted_at or now}, id=trouble.id)
    else:
        forget(store, trouble.address)


def give_up(store: Store, trouble: Trouble) -> None:
    store.troubles.change({"dead": True, "shared_at": None}, id=trouble.id)


def acquit(store: Store, trouble: Trouble, now: datetime) -> None:
    store.troubles.change({"dead": False, "shared_at": now}, id=trouble.id)


def forget(store: Store, address: str) -> None:
    store.troubles.delete(address=address)


def forget_settled(store: Store, now: datetime) -> None:
    """Those whose last mail has stayed away, and those for which no mail waits any more."""
    awaited = {address.lower() for address in store.addresses_awaited()}
    for trouble in store.troubles.where():
        if trouble.accepted_at:
            settled = now - trouble.accepted_at > QUIET_AFTER
        else:
            settled = not trouble.dead and trouble.address.lower() not in awaited
        if settled:
            forget(store, trouble.address)


def start_again(store: Store, now: datetime) -> None:
    store.troubles.change({"since": now}, dead=False)
