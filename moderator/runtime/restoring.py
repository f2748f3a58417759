"""Putting the newest state of the club that can be found in the database's place."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from moderator.clock import Clock
from moderator.config import Config
from moderator.errors import Failure, InputError
from moderator.gm import partial_restore
from moderator.matches import deadlines
from moderator.rules.phrases import Phrase
from moderator.runtime import mailbox_copy
from moderator.runtime.locks import exclusive
from moderator.runtime.mailbox_copy import MailboxCopy
from moderator.runtime.moderator import Moderator
from moderator.store import journal, restore_sources
from moderator.store.bookkeeping import Action
from moderator.store.database import JOURNAL, SCRATCH, labels_in
from moderator.store.database_files import private_folder
from moderator.store.restore_sources import Staged
from moderator.store.saves import Label
from moderator.transaction import Transaction
from moderator.transaction.log import OURSELVES
from moderator.transport import copy_mail
from moderator.transport.ports import Denied, Mailbox, ServerError, Transport


@dataclass(frozen=True)
class Restored:
    since: datetime | None  # From when the mail must be read again; None if the restore was exact.
    from_mailbox: bool
    last_command: Action | None
    undone: list[Action]
    kept: Path | None  # Where the replaced database is.
    problem: str | None  # Why no new copy could be stored.


@dataclass
class _InMailbox:
    state: Staged | None = None
    newest: Label | None = None
    labels: list[Label] = field(default_factory=list)


def restore(config: Config, clock: Clock, transport: Transport, file: Path | None, *, undo: bool = False) -> Restored:
    """The backup's club, or else the one in the mailbox. `undo` takes the backup although more is known."""
    private_folder(config.data)
    with (
        exclusive(config.data, "daemon", 0, "the daemon is running; stop it first"),
        exclusive(config.data, "cycle", 0, "a cycle is running; try again"),
        _emptied(config.data / SCRATCH) as scratch,
        closing(transport.mailbox()) as mailbox,
    ):
        backup = restore_sources.from_backup(file, scratch / "backup") if file else None
        local, remote = restore_sources.from_data_folder(config.data, scratch), _InMailbox()
        if not backup:
            remote = _download(mailbox, None, scratch / "mailbox")
            _check_replaceable(config, local, remote)
        elif config.mailbox_copy:
            with suppress(ServerError):  # If the mailbox does hold more, the first cycle stops and says so.
                remote = _download(mailbox, backup.club, scratch / "mailbox")
        latest = _latest(backup, local, remote)
        chosen = backup if backup and undo else latest
        moderator = Moderator(config.model_copy(update={"data": chosen.folder}), clock, transport)
        with closing(moderator.store) as store, moderator.transaction() as tx:
            journal.take_over(store, [*latest.labels, *remote.labels, *labels_in(config.data / JOURNAL)])
            since = partial_restore.begin(tx) if undo or not chosen.exact else store.moment("backup_at")
            if backup and not since:
                _give_back_lost_time(tx)
            for stale in ("backup_error", "copy_error"):
                store.set_fact(stale, None)
        kept = restore_sources.swap_in(chosen, config.data, f"before-restore-{tx.now:%Y%m%d-%H%M%S}")
        problem = _claim_the_mailbox(Moderator(config, clock, transport), mailbox, look=bool(remote.labels))
    commands = [one for one in chosen.log if one.by != OURSELVES]
    undone = latest.log[len(chosen.log) :]
    return Restored(since, chosen is remote.state, next(reversed(commands), None), undone, kept, problem)


@contextmanager
def _emptied(folder: Path) -> Iterator[Path]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def _download(mailbox: Mailbox, club: str | None, folder: Path) -> _InMailbox:
    """The saves of this club, or of the one that stored a save first."""
    try:
        stored = mailbox_copy.find(mailbox)
    except Denied as denial:
        raise ServerError(f"imap: the copy in the mailbox cannot be read ({denial})") from None
    club = club or next((label.club for label in stored.labels.values()), None)
    labels = {uid: label for uid, label in stored.labels.items() if label.club == club}
    mails = mailbox.download(stored.folder, list(labels))
    if len(mails) < len(labels):
        raise ServerError(f"imap: a part of the copy in {stored.folder} was not handed over; try again")
    files = {labels[uid]: copy_mail.unwrap(mail) for uid, mail in mails.items()}
    state = restore_sources.from_saves(files, [*labels.values()], folder)
    if state and set(stored.flagged) & set(labels):
        state.exact = False
    return _InMailbox(state, max(state.labels & set(files)) if state else None, [*labels.values()])


def _check_replaceable(config: Config, local: Staged | None, remote: _InMailbox) -> None:
    if not remote.state:
        found = "only part of a copy" if remote.labels else "no copy"
        raise Failure(f"the mailbox of {config.imap.user} holds {found} of a club; use `moderator restore FILE`")
    if local and local.club != remote.state.club and local.has_read_mail:
        raise InputError(f"{config.data}: it holds another club than the mailbox does; move it away first")


def _latest(backup: Staged | None, local: Staged | None, remote: _InMailbox) -> Staged:
    """The mailbox has the last word, since it holds all that the players have been told."""
    best = backup or remote.state
    assert best
    if local and local.club == best.club and (not backup or local.age >= backup.age):
        best = local
    if remote.state and remote.newest not in best.labels:
        return remote.state
    if remote.state and best is backup:
        best.exact = remote.state.exact
    reached = remote.newest.number if remote.newest else 0
    if any(label.number > reached and label not in best.labels for label in remote.labels):
        best.exact = False  # Later saves were made, and a part that they need is missing.
    return best


def _give_back_lost_time(tx: Transaction) -> None:
    """While there was no database, nobody was reminded or answered."""
    for match in map(tx.match, tx.store.due_matches(tx.now)):
        if any(seat.owes for seat in match.seats):
            deadlines.put_off(tx, match, Phrase("restored"))


def _claim_the_mailbox(moderator: Moderator, mailbox: Mailbox, *, look: bool) -> str | None:
    """A save of our own there stops any other machine at its next cycle."""
    with closing(moderator.store):
        journal.save(moderator.store)
        if not look:
            return None
        copy = MailboxCopy(moderator, mailbox)
        with suppress(ServerError):
            copy.check()
            copy.update()
        return str(copy.outage) if copy.outage else moderator.store.fact("copy_error")
