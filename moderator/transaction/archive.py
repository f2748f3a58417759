"""Keeping the record of every mail. Only this module writes it; `gm.archive_view` decides what may be shown."""

from collections.abc import Callable
from datetime import datetime

from moderator.store import Store
from moderator.store.archive import Archived, Event, LateOrders

MAX_EVENTS = 20


def add(store: Store, mail: Archived) -> int:
    return store.archive.add(mail).id


def note_delivery(store: Store, archive_id: int | None, outcome: str, detail: str, at: datetime, *, left: bool) -> None:
    """The same answer again is not noted again."""
    what, earlier = f"{outcome}: {detail}" if detail else outcome, store.archive.cell(archive_id, "events")
    if not earlier or earlier[-1].what != what:
        events = [*(earlier or [])[-MAX_EVENTS:], Event(at=at, what=what)]
        store.archive.change({"outcome": outcome, "events": events, **({"at": at} if left else {})}, id=archive_id)


def note_accepted(store: Store, mail: Archived, late: LateOrders) -> None:
    mail.late.remove(late)
    store.archive.change({"late": mail.late}, id=mail.id)


def delete(store: Store, archive_id: int | None) -> None:
    store.archive.delete(id=archive_id)


def erase(store: Store, player_id: int, addresses: list[str], redacted: Callable[[str], str]) -> None:
    """Their own mail goes, and their name and words go from everyone else's."""
    store.archive.delete(player_id=player_id)
    for address in addresses:
        store.archive.delete(address=address)
    store.archive.rewrite(("subject", "summary", "lines", "text", "events"), redacted)


def delete_old(store: Store, before: datetime) -> None:
    store.delete_old_archive(before)
