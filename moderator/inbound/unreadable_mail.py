"""Mail and folders that the server will not hand over, and how far they hold the deadlines back."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from moderator.matches import clock_check
from moderator.schedule import DAY, spell_moment
from moderator.store import Store
from moderator.transaction import Transaction

TELL_AFTER = timedelta(hours=1)
LONGEST_WAIT = 2 * DAY
FORGET_AFTER = 30 * DAY  # A mail, not a folder: until then it is tried again in every cycle.
ALL_FOLDERS = "*"


@dataclass(kw_only=True)
class Unread:
    folder: str  # ALL_FOLDERS if they cannot be listed.
    uid: int | None = None  # None for the whole folder.
    why: str
    since: datetime  # The earliest that it can have arrived.
    noticed_at: datetime
    may_be_order: bool = True
    waiting_since: datetime | None = None
    given_up: bool = False

    @property
    def holds(self) -> bool:
        return self.may_be_order and not self.given_up


_LIST = TypeAdapter(list[Unread])


def load(store: Store) -> list[Unread]:
    return _LIST.validate_json(store.fact("unread") or "[]")


def save(store: Store, unread: list[Unread], now: datetime) -> None:
    kept = [one for one in unread if one.uid is None or not one.given_up or now - one.noticed_at < FORGET_AFTER]
    store.set_fact("unread", _LIST.dump_json(kept).decode() if kept else None)


def start_again(store: Store, now: datetime) -> None:
    save(store, [replace(one, noticed_at=now, waiting_since=None) for one in load(store)], now)


def count_waiting_time(store: Store, unread: Unread, now: datetime) -> None:
    """A folder's time runs from its first refusal. A mail that may be an order has until a deadline waits for it."""
    is_order = unread.uid is not None and unread.may_be_order
    if unread.waiting_since:
        unread.waiting_since = min(unread.waiting_since, now)  # The clock may have been put back.
    elif not is_order or _due(store, now) > _due(store, unread.since):
        unread.waiting_since = now
    unread.given_up |= clock_check.sure_of(store, now) - (unread.waiting_since or now) >= LONGEST_WAIT


def _due(store: Store, moment: datetime) -> int:
    return len(store.due_matches(moment)) + len(store.due_leagues(moment)) + len(store.expired_requests(moment))


def read_until(store: Store) -> datetime | None:
    """All mail that arrived before this, and may be an order, has been read or given up on."""
    swept_at = store.moment("swept_at")
    return swept_at and held_back(swept_at, load(store))


def held_back(moment: datetime, unread: list[Unread]) -> datetime:
    return min([moment, *(one.since - timedelta.resolution for one in unread if one.holds)])


def problems(tx: Transaction) -> list[str]:
    """For `status`. What has been given up on is in the alerts."""
    return [
        f"{_name(tx, one)} cannot be read ({one.why})" + ("; deadlines wait for it" if one.holds else "")
        for one in load(tx.store)
        if not one.given_up
    ]


def tell_gm(tx: Transaction) -> None:
    for one in load(tx.store):
        topic, trouble = f"{one.folder} {one.uid} {one.noticed_at}", f"{_name(tx, one)} cannot be read ({one.why})"
        look = "Look in the mailbox, and enter any orders that you find with `gm orders`."
        if one.may_be_order and one.given_up:
            tx.alert(f"given up {topic}", f"Play goes on, although {trouble}. {look}")
        elif one.holds and tx.now - one.noticed_at >= TELL_AFTER:
            wait = f"Deadlines wait for it, for up to {LONGEST_WAIT.days} days."
            tx.alert(f"unread {topic}", f"The other mail is being read, but {trouble}. {wait} {look}")
        elif tx.now - one.noticed_at >= TELL_AFTER:
            tx.alert(f"unread {topic}", f"The other mail is being read, but {trouble}. It is not from a player.")


def _name(tx: Transaction, unread: Unread) -> str:
    if unread.uid is not None:
        return f"a mail of about {spell_moment(unread.since, tx.config.timezone)} in {unread.folder}"
    return "the list of folders" if unread.folder == ALL_FOLDERS else f"the folder {unread.folder}"
