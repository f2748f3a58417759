"""What a restore can choose from, each rebuilt in a folder of its own, and putting the choice in place."""

import shutil
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from moderator.errors import InputError
from moderator.store import migrations, saves
from moderator.store.bookkeeping import Action
from moderator.store.database import BASE, FILE_NAME, JOURNAL, Store, create, format_of, labels_in
from moderator.store.database_files import copy_database, is_copy, read_only
from moderator.store.errors import Damaged, StoreError, explained
from moderator.store.migrations import MIGRATIONS
from moderator.store.saves import Label


@dataclass
class Staged:
    """A checked database of today's format."""

    folder: Path
    exact: bool  # No player has been told of anything that came after it.
    labels: set[Label] = field(default_factory=set)  # The saves that it includes.
    club: str = field(init=False)
    age: tuple[int, float] = field(init=False)  # The greater, the newer.
    log: list[Action] = field(init=False)
    has_read_mail: bool = field(init=False)

    def __post_init__(self) -> None:
        with closing(Store(self.folder)) as store:
            self.labels |= {label for row in store.saves.where() if (label := Label.read(row.label))}
            self.club, self.log, self.has_read_mail = store.club, store.actions.where(), bool(store.fact("read_at"))
            # Formats 1 and 2 have no saves to count.
            number = max((label.number for label in self.labels), default=0)
            last_seen = max([float(store.fact("read_at") or 0), *(one.at.timestamp() for one in self.log[-1:])])
            self.age = (number, 0 if number else last_seen)


def from_backup(backup: Path, folder: Path) -> Staged:
    if not backup.is_file():
        raise InputError(f"{backup}: there is no such file")
    try:
        _copy_into(folder, backup)
        return Staged(folder, exact=False)
    except Damaged:
        raise InputError(f"{backup}: this backup is damaged, or is no database; try an older one") from None
    except StoreError as error:
        raise InputError(str(error)) from None


def from_data_folder(data: Path, scratch: Path) -> Staged | None:
    """The database, if it is sound and has lost nothing, or else what the journal gives back."""
    labels, database = labels_in(data / JOURNAL), None
    with suppress(StoreError, OSError, sqlite3.Error):
        _copy_into(scratch / "database", data / FILE_NAME)
        database = Staged(scratch / "database", exact=not is_copy(data / FILE_NAME))
        if database.exact and database.labels.issuperset(labels):
            return database
    with suppress(StoreError, OSError, sqlite3.Error):
        return _from_journal(data / JOURNAL, labels, scratch / "journal")
    return database if not labels else None


def _from_journal(journal: Path, labels: list[Label], folder: Path) -> Staged:
    """It starts from the base and not from the whole save, which lacks the archive's text."""
    _copy_into(folder, journal / BASE)
    with read_only(folder / FILE_NAME) as base:
        (in_base,) = base.execute("SELECT max(value + 0) FROM meta WHERE name = 'save_number'").fetchone()
    files = {label: (journal / str(label)).read_bytes() for label in labels}
    chain = saves.newest_chain(label for label in labels if saves.is_sound(files[label]))
    _apply(folder, (files[one] for one in chain[1:] if one.number > (in_base or 0)))
    return Staged(folder, exact=_reaches_the_end(chain, labels), labels=set(chain))


def from_saves(files: Mapping[Label, bytes], labels: list[Label], folder: Path) -> Staged | None:
    """`labels` are those that should be there, oldest first."""
    chain = saves.newest_chain(label for label in labels if saves.is_sound(files.get(label, b"")))
    if not chain:
        return None
    if (version := saves.format_of_save(files[chain[0]])) > len(MIGRATIONS):
        raise StoreError(f"the copy is in format {version}, from a newer version; upgrade the moderator")
    folder.mkdir()
    create(folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        migrations.run(connection, [*MIGRATIONS[:version], f"PRAGMA user_version = {version}"])
    _apply(folder, (files[label] for label in chain))
    return Staged(folder, exact=_reaches_the_end(chain, labels), labels=set(chain))


def _reaches_the_end(chain: list[Label], labels: list[Label]) -> bool:
    return bool(chain) and chain[-1].number == max(label.number for label in labels)


def _apply(folder: Path, files: Iterable[bytes]) -> None:
    with explained(folder / FILE_NAME), closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        for data in files:
            saves.apply(connection, data)


def _copy_into(folder: Path, source: Path) -> None:
    with read_only(source) as connection:
        if not format_of(connection, source, len(MIGRATIONS)):
            raise StoreError(f"{source}: this is not a moderator database")
    folder.mkdir()
    copy_database(source, folder / FILE_NAME)


def swap_in(staged: Staged, data: Path, label: str) -> Path | None:
    """Put a closed database in place. The old one, which may be damaged, is moved aside whole, with its journal."""
    old_files, journal = sorted(data.glob(f"{FILE_NAME}*")), sorted((data / JOURNAL).glob("*"), reverse=True)
    keep = data / "backups" / label
    while keep.exists():
        keep = keep.with_name(f"{keep.name}-again")
    if old_files or journal:
        keep.mkdir(parents=True)
    for file in old_files:
        file.replace(keep / file.name)
    (staged.folder / FILE_NAME).replace(data / FILE_NAME)
    # Last, so that it is still there for a second try if this one is cut short.
    for file in journal:
        shutil.move(file, keep)  # The journal may be on another disk.
    return keep if keep.exists() else None
