"""The saves in the data folder: the last whole one, and those made since. Only this module writes the table of saves.

A save is noted in the database before its file is written. So a file that the database does not know of shows that
the database has lost something, and a note without its file shows only that the next save must be whole.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from uuid import uuid4

from filelock import FileLock

from moderator.files import replacing
from moderator.store import saves
from moderator.store.database import BASE, LAST_SAVE, SCRATCH, Store, labels_in
from moderator.store.database_files import copy_database, private, private_folder, read_only
from moderator.store.errors import StoreError
from moderator.store.saves import WHOLE, Label, Save


def save(store: Store, *, whole: bool = False) -> None:
    """Afterwards the journal holds all that was committed before."""
    with _writing(store):
        last = Label.read(store.fact(LAST_SAVE) or "")
        if not (last and (store.journal / str(last)).exists() and (store.journal / BASE).exists()):
            _save_whole(store)
            return
        if store.has_unsaved_changes():
            with store.transaction():
                label = _note(store, last.tag)
                data = store.take_changes()
            _write(store, label, data)
        if whole:
            _save_whole(store)


def _save_whole(store: Store) -> None:
    """A damaged database leaves the journal as it was."""
    copy_database(store.path, store.journal / BASE)
    with read_only(store.journal / BASE) as base:
        data = saves.pack_whole(base)
    with store.transaction():
        label = _note(store, WHOLE)
    _write(store, label, data)
    for file in store.journal.iterdir():
        if file.name not in (BASE, str(label)):
            file.unlink()


@contextmanager
def _writing(store: Store) -> Iterator[None]:
    store.check_in_place()
    try:
        private_folder(store.journal)
        with FileLock(store.path.with_name("journal.lock")):
            yield
    except OSError as error:
        advice = "the journal cannot be written; free some space, or check who owns it"
        raise StoreError(f"{store.journal}: {advice} ({error.strerror})") from None


def _note(store: Store, parent: str) -> Label:
    number = int(store.fact("save_number") or 0) + 1
    label = Label(store.club, number, uuid4().hex[:12], parent)
    store.saves.add(Save(label=str(label)))
    store.set_fact("save_number", str(number))
    store.set_fact(LAST_SAVE, str(label))
    return label


def _write(store: Store, label: Label, data: bytes) -> None:
    with replacing(store.journal / str(label)) as draft, open(draft, "wb", opener=private) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def current(store: Store) -> list[Label]:
    return saves.newest_chain(labels_in(store.journal))


def read(store: Store, label: Label) -> bytes | None:
    """None if it is damaged, or has just given way to a whole save."""
    try:
        data = (store.journal / str(label)).read_bytes()
    except FileNotFoundError:
        return None
    return data if saves.is_sound(data) else None


def daily_backup(store: Store, name: str) -> None:
    with _writing(store):
        store.backups.mkdir(exist_ok=True)
        store.backup(store.backups / name)


def remove_drafts(store: Store) -> None:
    """What a process that was killed had half written, in a backup or a restore."""
    with _writing(store):
        shutil.rmtree(store.path.with_name(SCRATCH), ignore_errors=True)
        for draft in store.backups.glob(".*.part*"):
            draft.unlink()


def take_over(store: Store, labels: Iterable[Label]) -> None:
    """After a restore: these saves are the database's own now, and its next save replaces them."""
    store.saves.change({"place": None})
    own = {label for label in labels if label.club == store.club}
    for label in sorted(own):
        if not store.saves.count(label=str(label)):
            store.saves.add(Save(label=str(label)))
    store.set_fact("save_number", str(max([int(store.fact("save_number") or 0), *(label.number for label in own)])))
    store.set_fact(LAST_SAVE, None)


def note_places(store: Store, places: dict[str, Label]) -> None:
    """Where each save is in the mailbox. Those that are neither there nor in the journal are forgotten."""
    by_label, oldest = {str(label): place for place, label in places.items()}, current(store)[:1]
    with store.transaction(durable=False):
        for row in store.saves.where():
            place, label = by_label.get(row.label), Label.read(row.label)
            if not place and label and oldest and label.number < oldest[0].number:
                store.saves.delete(id=row.id)
            elif place != row.place:
                store.saves.change({"place": place}, id=row.id)
