"""Finding the mail that is new in every folder, and downloading it in order of arrival."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby

from moderator.inbound import unreadable_mail
from moderator.inbound.unreadable_mail import ALL_FOLDERS, Unread
from moderator.mail.incoming import Mail, read_head
from moderator.people import keys, players
from moderator.schedule import DAY
from moderator.store import Store
from moderator.store.mailbox import Folder
from moderator.transport.ports import INBOX, Cursor, Denied, Listed, Mailbox

BATCH_MAILS = 100
BATCH_BYTES = 5_000_000
# So many folders are looked at in every cycle. A sweep takes in all, whenever something falls due and in between.
USUAL_FOLDERS = 10
SWEEP_EVERY = timedelta(minutes=15)

_NEVER = datetime.fromtimestamp(0, UTC)
_WITHHELD = "the server lists it, but does not hand it over"

Batch = list[tuple[Listed, bytes]]


class Fetcher:
    def __init__(self, store: Store, mailbox: Mailbox, max_bytes: int) -> None:
        self._store = store
        self._mailbox = mailbox
        self._max_bytes = max_bytes
        self._read: _Read | None = None

    def new_mail(self, began: datetime) -> Iterator[Batch]:
        """In batches. Of a mail that is too large, only the head."""
        self._read = _Read(self._store, self._mailbox, self._max_bytes, began)
        return self._read.batches()

    @property
    def read_until(self) -> datetime:
        """No deadline after this may be enforced: not between two mails of this read, nor at its end."""
        return self._read.until if self._read else _NEVER

    def mark_read(self, began: datetime) -> None:
        """Until this is done a restart lists the same mails again, and their digests skip them."""
        with self._store.transaction(durable=False):
            if self._read:
                self._read.save()
            self._store.set_fact("started_at", self._store.moment("started_at") or began)
            self._store.set_fact("read_at", began)


class _Read:
    """One cycle's pass over the mailbox."""

    def __init__(self, store: Store, mailbox: Mailbox, max_bytes: int, began: datetime) -> None:
        self._store = store
        self._mailbox = mailbox
        self._max_bytes = max_bytes
        self._began = began
        self._folders = {folder.name: folder for folder in store.folders.where()}
        self._moved: dict[str, Cursor] = {}
        self._unread_before = {(one.folder, one.uid): one for one in unreadable_mail.load(store)}
        self._unread: list[Unread] = []
        self._newest_arrival: datetime | None = None
        self._last_sweep = store.moment("swept_at")
        self._swept_at = self._last_sweep or _NEVER

    @property
    def until(self) -> datetime:
        return unreadable_mail.held_back(self._swept_at, self._unread)

    def batches(self) -> Iterator[Batch]:
        # The inbox comes first, so a mail that is being filed away is met in one place or both.
        listed = self._look(INBOX)
        self._newest_arrival = max((mail.arrived_at for mail in listed), default=None)
        for folder in self._side_folders():
            try:
                listed += self._look(folder)
            except Denied as denial:
                self._unread += [one for one in self._unread_in(folder) if one.uid is not None]
                self._note(folder, None, str(denial))
        for one in self._unread:
            unreadable_mail.count_waiting_time(self._store, one, self._began)
        listed.sort(key=lambda mail: (mail.arrived_at, mail.folder != INBOX, mail.uid))
        return map(self._download, _batched(listed))

    def save(self) -> None:
        store = self._store
        for name, cursor in self._moved.items():
            if known := self._folders.get(name):
                store.folders.save(replace(known, uid_validity=cursor.uid_validity, last_uid=cursor.last_uid))
            else:
                store.folders.add(Folder(name=name, uid_validity=cursor.uid_validity, last_uid=cursor.last_uid))
        unreadable_mail.save(store, self._unread, self._began)
        store.set_fact("swept_at", self._swept_at)
        # One mail with a date in the future must not stand for the server's clock for ever.
        noted = store.moment("newest_arrival") or _NEVER
        if self._newest_arrival and (self._newest_arrival > noted or noted > self._began):
            store.set_fact("newest_arrival", self._newest_arrival)
            store.set_fact("newest_arrival_seen_at", self._began)

    def _side_folders(self) -> list[str]:
        try:
            folders = self._mailbox.folders()
        except Denied as denial:
            self._note(ALL_FOLDERS, None, str(denial))
            folders = [name for name in self._folders if name != INBOX]
        due = (timer := self._store.next_timer()) is not None and timer <= self._began
        if due or len(folders) <= USUAL_FOLDERS or not self._swept_at <= self._began < self._swept_at + SWEEP_EVERY:
            self._swept_at = self._began
            return folders
        return folders[:USUAL_FOLDERS] + [name for name in folders[USUAL_FOLDERS:] if self._unread_in(name)]

    def _look(self, folder: str) -> list[Listed]:
        known, left = self._folders.get(folder), self._unread_in(folder)
        cursor = Cursor(known.uid_validity, known.last_uid) if known else None
        since = min(filter(None, [self._read_before(), *(one.since for one in left)]), default=None)
        day = (min(since, self._began) - 7 * DAY).date() if since else None
        listing = self._mailbox.look(folder, cursor, day, {one.uid for one in left if one.uid is not None})
        if listing.cursor != cursor:
            self._moved[folder] = listing.cursor
        if renumbered := not cursor or cursor.uid_validity != listing.cursor.uid_validity:
            for one in left:
                del self._unread_before[folder, one.uid]
        for uid in listing.withheld:
            self._note(folder, uid, _WITHHELD)
        if folder == INBOX and not renumbered:
            return listing.mails
        if folder != INBOX or not (since and (started_at := self._store.moment("started_at"))):
            return self._replies(folder, listing.mails)
        # Old mail is left alone, but no reply to us is.
        floor = max(started_at.replace(microsecond=0), since - DAY)
        older = self._replies(folder, [mail for mail in listing.mails if mail.arrived_at < floor])
        return older + [mail for mail in listing.mails if mail.arrived_at >= floor]

    def _read_before(self) -> datetime | None:
        """When every folder was last looked at. Failing that, the earliest that a reply can have come."""
        store = self._store
        if moment := self._last_sweep or store.moment("read_at") or store.moment("backup_at"):
            return moment
        first_mail = store.outbox.first(state="sent")
        return first_mail.queued_at if first_mail else None

    def _unread_in(self, folder: str) -> list[Unread]:
        return [one for one in self._unread_before.values() if one.folder == folder]

    def _note(self, folder: str, uid: int | None, why: str, arrived_at: datetime | None = None) -> Unread:
        since = min(arrived_at or self._read_before() or self._began, self._began)
        first = Unread(folder=folder, uid=uid, why=why, since=since, noticed_at=self._began)
        self._unread.append(replace(self._unread_before.get((folder, uid), first), why=why))
        return self._unread[-1]

    def _heads(self, folder: str, listed: list[Listed]) -> dict[int, Mail]:
        heads = self._mailbox.download(folder, [mail.uid for mail in listed], headers_only=True)
        return {uid: read_head(head) for uid, head in heads.items()}

    def _replies(self, folder: str, listed: list[Listed]) -> list[Listed]:
        """Keyed mail, and bounces."""
        replies = []
        for batch in _batched(listed):
            heads = self._heads(folder, batch)
            for mail in batch:
                if mail.uid not in heads:
                    self._note(folder, mail.uid, _WITHHELD, mail.arrived_at)
                elif self._is_reply(heads[mail.uid]):
                    replies.append(mail)
        return replies

    def _is_reply(self, mail: Mail) -> bool:
        if mail.kind != "personal" or not mail.keys:
            return mail.kind == "bounce"
        # After a restore, a key may be one that has yet to be issued again, or never will be.
        store = self._store
        return bool(store.fact("restored_at") or keys.find(store, mail.keys) or players.at_address(store, mail.sender))

    def _download(self, batch: list[Listed]) -> Batch:
        folder, download = batch[0].folder, self._mailbox.download
        data = download(folder, [mail.uid for mail in batch if mail.size <= self._max_bytes])
        data |= download(folder, [mail.uid for mail in batch if mail.size > self._max_bytes], headers_only=True)
        missing = [mail for mail in batch if mail.uid not in data and mail.size]
        heads = self._heads(folder, missing)
        for mail in missing:
            one, head = self._note(folder, mail.uid, _WITHHELD, mail.arrived_at), heads.get(mail.uid)
            if head and head.sender:
                one.may_be_order = self._is_reply(head) or players.at_address(self._store, head.sender) is not None
            unreadable_mail.count_waiting_time(self._store, one, self._began)
        return [(mail, data[mail.uid]) for mail in batch if mail.uid in data]


def _batched(listed: list[Listed]) -> Iterator[list[Listed]]:
    for _, same_folder in groupby(listed, key=lambda mail: mail.folder):
        batch: list[Listed] = []
        for mail in same_folder:
            if len(batch) == BATCH_MAILS or sum(one.size for one in batch) > BATCH_BYTES:
                yield batch
                batch = []
            batch.append(mail)
        yield batch
