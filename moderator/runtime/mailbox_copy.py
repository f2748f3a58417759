"""Keeping the journal's saves in a folder of our own mailbox, so that the club outlives its machine."""

import logging
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from moderator.runtime.service import Moderator
from moderator.store import journal
from moderator.store.errors import Superseded
from moderator.store.letters import LetterKind, Outgoing
from moderator.store.saves import Label
from moderator.transaction import alerts
from moderator.transport import copy_mail
from moderator.transport.ports import Denied, Drafts, Mailbox, ServerError

LARGE = 500_000  # Bytes. A save of this size that was refused is not offered in every cycle,
LARGE_RETRY = timedelta(hours=2)  # but only this often.

log = logging.getLogger("moderator")


class Stored(NamedTuple):
    """The saves in the mailbox."""

    drafts: Drafts
    labels: dict[int, Label]  # By UID, oldest first.

    def place(self, uid: int) -> str:
        return f"{self.drafts.uid_validity}/{uid}"


def find(mailbox: Mailbox, seen: dict[str | None, str]) -> Stored:
    """`seen` has labels by place, which spares reading them again. May raise Denied."""
    stored = Stored(drafts := mailbox.list_copies(), {})
    heads = mailbox.download(drafts.folder, [u for u in drafts.uids if stored.place(u) not in seen], headers_only=True)
    for uid in drafts.uids:
        if uid not in heads and stored.place(uid) not in seen:
            raise Denied(f"a mail in {drafts.folder} is listed, but is not handed over")
        if label := Label.read(seen.get(stored.place(uid)) or copy_mail.label_in(heads[uid])):
            stored.labels[uid] = label
    return stored


class MailboxCopy:
    """Each cycle calls `check` before it reads mail, `allows` before it sends one, and `update` at its end."""

    def __init__(self, moderator: Moderator, mailbox: Mailbox) -> None:
        self._moderator = moderator
        self._store = moderator.store
        self._mailbox = mailbox
        self._stored: Stored | None = None
        self._last_mail_saved = 0
        self._refused = False  # In this cycle.
        self.outage: ServerError | None = None  # In this cycle.

    def check(self) -> None:
        """Raises Superseded if the mailbox holds a save that is not this database's."""
        self._stored, self._last_mail_saved, self._refused, self.outage = None, 0, False, None
        if not self._moderator.config.mailbox_copy:
            return
        try:
            try:
                self._look()
            except Denied as denial:
                if not self._store.fact("read_at"):
                    raise ServerError(f"imap: a new club must first see the folder for its copy ({denial})") from None
                self._note_refusal(denial)
        except ServerError as error:
            self.outage = error
            raise

    def allows(self, mail: Outgoing) -> bool:
        """Whether what the mail says could be recovered, or the server has refused to let it be."""
        if mail.id > self._last_mail_saved:
            self.update()
        # Out of reach, a copy cannot be flagged as out of date. A club that has never read its mail has none.
        if self.outage and self._store.fact("read_at"):
            return bool(self._store.letters.count(mail_id=mail.id, kind=LetterKind.DIGEST))
        return True

    def update(self) -> None:
        last_mail = self._store.last_mail()
        journal.save(self._store)
        self._last_mail_saved = last_mail
        if self.outage or self._refused:
            return
        try:
            try:
                self._upload() if self._stored else self._withdraw()
                self._note_problem(None)
            except Denied as denial:
                self._note_refusal(denial)
        except ServerError as error:
            self.outage = error

    def _look(self) -> Stored:
        known = self._store.saves.where()
        self._stored = stored = find(self._mailbox, {row.place: row.label for row in known})
        own = {row.label for row in known}
        if foreign := [label for label in stored.labels.values() if str(label) not in own]:
            self._note_problem(problem := self._why_stopped(foreign[-1], stored.drafts.folder))
            raise Superseded(problem)
        return stored

    def _why_stopped(self, foreign: Label, folder: str) -> str:
        if foreign.club == self._store.club:
            return (
                "stopped, since the mailbox holds a later state of this club: another machine has taken over, or this "
                "database is old. To moderate from here, stop any other and run `moderator restore --from-mailbox`"
            )
        return (
            "stopped, since the mailbox holds a club that is not in this database. To bring that club back, run "
            f"`moderator restore --from-mailbox`. To give it up for good, empty the mailbox's folder {folder!r}"
        )

    def _upload(self) -> None:
        assert self._stored
        chain, there = journal.current(self._store), set(self._stored.labels.values())
        missing = [label for label in chain if label not in there]
        for label in missing:
            if (data := journal.read(self._store, label)) is None:
                journal.save(self._store, whole=True)
                return self._upload()
            self._append(label, data)
        # Looking afterwards is what keeps two machines from both reporting: at least one sees the other's save.
        stored = self._look() if missing else self._stored
        if not set(chain) <= set(stored.labels.values()):
            raise Denied("it took the copy, but does not show it as it was stored")
        if old := [uid for uid, label in stored.labels.items() if label not in chain]:
            self._mailbox.delete_copies(old)
            stored = self._look()
        if outdated := [uid for uid in stored.drafts.flagged if uid in stored.labels]:
            self._mailbox.flag_copies(outdated, flagged=False)
            stored = self._look()
        if missing or old:
            journal.note_places(self._store, {stored.place(uid): label for uid, label in stored.labels.items()})
        return None

    def _append(self, label: Label, data: bytes) -> None:
        now = self._moderator.clock.now()
        if len(data) > LARGE and (at := self._store.moment("copy_refused_at")) and at <= now < at + LARGE_RETRY:
            raise Denied(self._store.fact("copy_refusal"))
        try:
            self._mailbox.store_copy(copy_mail.wrap(str(label), data, self._moderator.config.address, now))
        except Denied as denial:
            with self._store.transaction():
                self._store.set_fact("copy_refused_at", now)
                self._store.set_fact("copy_refusal", str(denial))
            raise

    def _withdraw(self) -> None:
        """With `mailbox_copy: false`, a copy that was left would go stale, and no erasure would reach it."""
        known = self._store.saves.where()
        if any(row.place for row in known):
            own, stored = {row.label for row in known}, find(self._mailbox, {row.place: row.label for row in known})
            self._mailbox.delete_copies([uid for uid, label in stored.labels.items() if str(label) in own])
        if len(known) > len(journal.current(self._store)) or any(row.place for row in known):
            journal.note_places(self._store, {})

    def _note_refusal(self, denial: Denied) -> None:
        """Play goes on, so the copy is flagged as out of date. That needs no room in the mailbox."""
        if self._stored and self._stored.labels and not set(self._stored.drafts.flagged) & set(self._stored.labels):
            with suppress(Denied):
                self._mailbox.flag_copies(list(self._stored.labels), flagged=True)
        self._refused = True
        problem = f"the mail server will not keep the club's copy ({denial})"
        self._note_problem(f"{problem}; make room in the mailbox, or set `mailbox_copy: false`")
        with self._moderator.transaction() as tx:
            tx.alert("copy refused", f"Play goes on, but {problem}. Until it does, copy your backups to another disk.")

    def _note_problem(self, problem: str | None) -> None:
        if problem != self._store.fact("copy_error"):
            log.info(problem or "the copy in the mailbox is up to date again")
            with self._store.transaction():
                self._store.set_fact("copy_error", problem)
                if not problem:
                    alerts.withdraw(self._store, "copy refused")
                    self._store.set_fact("copy_refused_at", None)
