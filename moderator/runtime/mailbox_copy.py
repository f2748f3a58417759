"""Keeping the journal's saves in a folder of our own mailbox, so that the club outlives its machine."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import NamedTuple

from moderator.runtime.moderator import Moderator
from moderator.schedule import DAY
from moderator.store import journal
from moderator.store.errors import Superseded
from moderator.store.letters import LetterKind, Outgoing
from moderator.store.saves import Label, Save
from moderator.transaction import alerts
from moderator.transport import copy_mail
from moderator.transport.ports import Denied, Mailbox, ServerError

# A refused save of more than so many bytes is offered again only this often, and not in every cycle.
LARGE, LARGE_RETRY = 500_000, timedelta(hours=2)

_TAKEN_OVER = (
    "stopped, since the mailbox holds a later state of this club: another machine has taken over, or this database "
    "is old. To moderate from here, stop any other and run `moderator restore --from-mailbox`"
)
_ANOTHER_CLUB = (
    "stopped, since the mailbox holds a club that is not in this database. To bring that club back, run "
    "`moderator restore --from-mailbox`. To give it up for good, empty the mailbox's folder {!r}"
)

log = logging.getLogger("moderator")


class Stored(NamedTuple):
    """The saves in the mailbox."""

    folder: str
    labels: dict[int, Label]  # By UID, oldest first.
    places: dict[str, Label]
    flagged: list[int]  # Those that are marked as out of date.


def find(mailbox: Mailbox, known: Sequence[Save] = ()) -> Stored:
    """The heads of those that are `known` are not fetched again. May raise Denied."""
    listed, seen = mailbox.list_copies(), {row.place: row.label for row in known}
    places = {uid: f"{listed.uid_validity}/{uid}" for uid in listed.uids}
    new = [uid for uid, place in places.items() if place not in seen]
    if len(heads := mailbox.download(listed.folder, new, headers_only=True)) < len(new):
        raise Denied(f"a mail in {listed.folder} is listed, but is not handed over")
    read = {uid: Label.read(seen.get(place) or copy_mail.label_in(heads[uid])) for uid, place in places.items()}
    labels = {uid: label for uid, label in read.items() if label}
    by_place = {places[uid]: label for uid, label in labels.items()}
    return Stored(listed.folder, labels, by_place, [uid for uid in listed.flagged if uid in labels])


class MailboxCopy:
    """Each cycle calls `check` before it reads mail, `allows` before it sends one, and `update` at its end."""

    def __init__(self, moderator: Moderator, mailbox: Mailbox) -> None:
        self._moderator = moderator
        self._store = moderator.store
        self._mailbox = mailbox
        # These hold for one cycle.
        self._stored: Stored | None = None
        self._last_mail_saved = 0
        self._refused = False
        self.outage: ServerError | None = None

    def check(self) -> None:
        """Raises Superseded if the mailbox holds a save that is not this database's, and ServerError if it is down."""
        self._stored, self._last_mail_saved, self._refused, self.outage = None, 0, False, None
        if self._moderator.config.mailbox_copy:
            with self._noting_trouble():
                self._look()
        if self.outage:
            raise self.outage

    def allows(self, mail: Outgoing) -> bool:
        """A mail may leave once the copy holds what it reports, or the server has refused to store the copy."""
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
        if not (self.outage or self._refused):
            with self._noting_trouble():
                if self._stored:
                    self._upload(self._stored)
                else:
                    self._withdraw()
                self._note_problem(None)

    def _look(self) -> Stored:
        known = self._store.saves.where()
        self._stored = stored = find(self._mailbox, known)
        own = {row.label for row in known}
        if foreign := [label for label in stored.labels.values() if str(label) not in own]:
            problem = _TAKEN_OVER if foreign[-1].club == self._store.club else _ANOTHER_CLUB.format(stored.folder)
            self._note_problem(problem)
            raise Superseded(problem)
        if stored.places.keys() != {row.place for row in known if row.place}:
            journal.note_places(self._store, stored.places)
        return stored

    def _upload(self, stored: Stored) -> None:
        chain = journal.current(self._store)
        wanted, there = set(chain), set(stored.labels.values())
        for label in (label for label in chain if label not in there):
            if (data := journal.read(self._store, label)) is None:
                journal.save(self._store, whole=True)
                self._upload(self._look())
                return
            stored = self._append(label, data)
        if old := [uid for uid, label in stored.labels.items() if label not in wanted]:
            self._mailbox.delete_copies(old)
            stored = self._look()
        if stored.flagged:
            self._mailbox.flag_copies(stored.flagged, flagged=False)
            self._look()

    def _append(self, label: Label, data: bytes) -> Stored:
        now, paused = self._moderator.clock.now(), json.loads(self._store.fact("copy_paused") or "{}")
        if paused.get("label") == str(label) and now.timestamp() < paused["until"]:
            raise Denied(paused["why"])
        pause = LARGE_RETRY if len(data) > LARGE else timedelta()
        try:
            self._mailbox.store_copy(copy_mail.wrap(str(label), data, self._moderator.config.address, now))
            # Looking afterwards keeps two machines from both reporting: at least one sees the other's save.
            if label in (stored := self._look()).labels.values():
                return stored
            pause = DAY  # Or we would fill the mailbox with mails that we cannot tell for our own.
            raise Denied("it took the copy, but does not show it as it was stored")
        except Denied as denial:
            paused = {"label": str(label), "until": (now + pause).timestamp(), "why": str(denial)}
            self._store.set_fact("copy_paused", json.dumps(paused) if pause else None)
            raise

    def _withdraw(self) -> None:
        """With `mailbox_copy: false`, a copy that was left would go stale, and no erasure would reach it."""
        known = self._store.saves.where()
        if uploaded := {row.label for row in known if row.place}:
            with suppress(Denied):
                labels = find(self._mailbox, known).labels
                self._mailbox.delete_copies([uid for uid, label in labels.items() if str(label) in uploaded])
        if uploaded or len(known) > len(journal.current(self._store)):
            journal.note_places(self._store, {})

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            try:
                yield
            except Denied as denial:
                self._go_on_without_it(denial)
        except ServerError as error:
            self.outage = error

    def _go_on_without_it(self, denial: Denied) -> None:
        """The copy is flagged as out of date, which needs no room in the mailbox."""
        if not (self._stored or self._store.fact("read_at")):
            raise ServerError(f"imap: a new club must first see that the mailbox holds no other ({denial})")
        if self._stored and not self._stored.flagged:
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
