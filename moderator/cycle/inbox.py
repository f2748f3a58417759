"""Reading new mail, in the order it arrived, each mail exactly once."""

import hashlib
import logging
import threading
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby

from moderator.commands import dispatch, rationing
from moderator.commands.parser import read_mail
from moderator.cycle import restoring, timers
from moderator.files import write_atomically
from moderator.mail.connection import ServerError
from moderator.mail.imap import INBOX, Listed, Mailbox
from moderator.mail.reading import Mail, read_head
from moderator.play import deadlines, keys, players
from moderator.rules.dealing import derive
from moderator.rules.phrases import Phrase
from moderator.schedule import DAY
from moderator.service import Moderator
from moderator.store import StoreError
from moderator.store.rows import Folder, Received

BATCH_BYTES = 5_000_000
SECOND = timedelta(seconds=1)  # Arrival times are whole seconds.

log = logging.getLogger("moderator")


class Inbox:
    def __init__(self, moderator: Moderator, stop: threading.Event) -> None:
        self._moderator = moderator
        self._store = moderator.store
        self._stop = stop
        self._mailbox = Mailbox(moderator.imap)
        self._max_bytes = moderator.config.max_mail_mb * 1_000_000

    def close(self) -> None:
        self._mailbox.close()

    def read(self, began: datetime) -> bool:
        """Whether everything that had arrived by `began` has now been read."""
        reused = self._mailbox.connected
        try:
            listed, cursors = self._look(began)
        except ServerError:
            if not reused:
                raise
            listed, cursors = self._look(began)  # The server had hung up between cycles.
        for batch in self._batches(listed):
            downloaded = self._download(batch)
            with self._store.transaction():
                for mail, data in downloaded:
                    self._take(mail, data, began)
            if self._stop.is_set():
                return False
        # Until the cursors are saved a restart lists these mails again, and their digests skip them.
        with self._store.transaction(durable=False):
            for cursor in cursors:
                (self._store.folders.save if cursor.id else self._store.folders.add)(cursor)
            self._store.set_fact("started_at", self._store.moment("started_at") or began)
            self._store.set_fact("read_at", began)
        restoring.finish(self._moderator)
        return True

    def _look(self, began: datetime) -> tuple[list[Listed], list[Folder]]:
        listed: list[Listed] = []
        cursors = []
        # The inbox comes first, so a mail that is being filed away is met in one place or both.
        for name in (INBOX, *self._mailbox.side_folders()):
            cursor = self._store.folders.first(name=name)
            if name != INBOX and cursor and not self._mailbox.has_changed(name, cursor.uid_validity, cursor.last_uid):
                continue
            validity = self._mailbox.uid_validity(name)
            if cursor and cursor.uid_validity == validity:
                new = self._mailbox.after(name, cursor.last_uid)
                cursor.last_uid = max((mail.uid for mail in new), default=cursor.last_uid)
                listed += new if name == INBOX else self._keyed(name, new)
            else:
                last_uid = self._mailbox.last_uid(name)
                listed += self._without_cursor(name, began)
                cursor = Folder(id=cursor.id if cursor else 0, name=name, uid_validity=validity, last_uid=last_uid)
            cursors.append(cursor)
        return sorted(listed, key=lambda mail: (mail.arrived_at, mail.folder != INBOX, mail.uid)), cursors

    def _without_cursor(self, folder: str, began: datetime) -> list[Listed]:
        """A first look, or a renumbered folder. Old mail is left alone, but no reply to us is."""
        read_at, started_at = self._store.moment("read_at"), self._store.moment("started_at")
        first_mail = self._store.outbox.first(state="sent")
        since = read_at or self._store.moment("backup_at") or (first_mail.queued_at if first_mail else None)
        if since is None:
            return []
        recent = self._mailbox.since(folder, (min(since, began) - 7 * DAY).date())
        if folder != INBOX or not started_at:
            return self._keyed(folder, recent)
        floor = max(started_at, since - DAY)
        older = self._keyed(folder, [mail for mail in recent if mail.arrived_at < floor])
        return older + [mail for mail in recent if mail.arrived_at >= floor]

    def _keyed(self, folder: str, listed: list[Listed]) -> list[Listed]:
        heads = self._mailbox.download(folder, [mail.uid for mail in listed], headers_only=True)
        mails = {uid: read_head(head) for uid, head in heads.items()}
        replies = {uid for uid, mail in mails.items() if mail.kind == "personal" and self._ours(mail)}
        return [mail for mail in listed if mail.uid in replies]

    def _ours(self, mail: Mail) -> bool:
        # After a restore, a key may be one that has yet to be issued again.
        return bool(mail.keys and (self._store.fact("restored_at") or keys.find(self._store, mail.keys)))

    def _batches(self, listed: list[Listed]) -> Iterator[list[Listed]]:
        for _, same_folder in groupby(listed, key=lambda mail: mail.folder):
            batch: list[Listed] = []
            for mail in same_folder:
                if len(batch) == timers.BATCH or sum(one.size for one in batch) > BATCH_BYTES:
                    yield batch
                    batch = []
                batch.append(mail)
            yield batch

    def _download(self, batch: list[Listed]) -> list[tuple[Listed, bytes]]:
        folder = batch[0].folder
        data = self._mailbox.download(folder, [mail.uid for mail in batch if mail.size <= self._max_bytes])
        data |= self._mailbox.download(folder, [m.uid for m in batch if m.size > self._max_bytes], headers_only=True)
        return [(mail, data[mail.uid]) for mail in batch if mail.uid in data]

    def _take(self, listed: Listed, data: bytes, began: datetime) -> None:
        try:
            with self._store.transaction():
                self._apply(listed, data, began)
        except StoreError:
            raise
        except Exception as error:  # Whatever it was, the next mail must still be read.
            log.exception("a mail that arrived at %s could not be handled", listed.arrived_at)
            self._set_aside(listed, data, error)

    def _apply(self, listed: Listed, data: bytes, began: datetime) -> None:
        moderator, store = self._moderator, self._store
        reading = read_mail(data, self._max_bytes, listed.size)
        mail, arrived_at = reading.mail, min(listed.arrived_at, began)
        # Without a Message-ID, only the time tells a second `status` from a second delivery.
        digest = mail.digest if mail.message_id else derive(mail.digest, str(listed.arrived_at))
        if store.inbox.count(digest=digest) or store.inbox.count(digest=_crash_digest(data)):
            return
        restored_at = store.moment("restored_at")
        replay_at = arrived_at if restored_at and arrived_at < restored_at else None
        if restored_at:
            restoring.catch_up(moderator, mail, arrived_at, self._stop)
        # It came after the last read began, whatever the server's clock says.
        store.set_fact("last_mail_at", max(arrived_at, store.moment("read_at") or arrived_at))
        if not restored_at:
            # All that arrived before this mail has been read, so a deadline that it missed comes first.
            timers.run_due(moderator, arrived_at - timedelta.resolution, threading.Event())
        with moderator.office(now=replay_at, nonce=derive(store.secret, digest), replaying=bool(replay_at)) as office:
            outcome = dispatch.handle(office, reading, min(arrived_at + SECOND, began))
            store.inbox.add(Received(digest=digest, arrived_at=arrived_at, outcome=outcome))
        log.info("mail from %s: %s", mail.sender or "nobody", outcome)

    def _set_aside(self, listed: Listed, data: bytes, error: Exception) -> None:
        digest = _crash_digest(data)
        if self._store.inbox.count(digest=digest):
            return
        path = self._moderator.config.data / "set-aside" / f"{digest[:16]}.eml"
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, data, 0o600)
        with self._moderator.office() as office:
            self._store.inbox.add(Received(digest=digest, arrived_at=listed.arrived_at, outcome="set aside"))
            office.alert(f"set aside {digest}", f"A mail could not be handled ({error!r}) and is set aside: {path}")
        try:
            self._apologise(read_head(data))
        except StoreError:
            raise
        except Exception:
            log.exception("its sender could not be told")

    def _apologise(self, mail: Mail) -> None:
        """The fault is ours, so it must not cost the turn."""
        with self._moderator.office() as office:
            key, player = keys.find(self._store, mail.keys), players.at_address(self._store, mail.sender)
            if mail.kind != "personal" or not key or not player or key.player_id != player.id:
                return
            match = office.match(key.match_id) if key.match_id else None
            if self._store.tally(f"apology {player.id}", office.now) <= rationing.ORDERLESS:
                office.letter(player.id, match).notices.append(Phrase("set_aside"))
                if match and match.row.status == "playing" and match.row.turn == key.turn:
                    deadlines.move(office, match, Phrase("moved_our_fault"))


def _crash_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
