"""After a restore: the mailbox is read again, and what the backup lacks happens a second time."""

import threading
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.clock import Clock
from moderator.config import Config
from moderator.cycle import timers
from moderator.cycle.locks import exclusive
from moderator.mail.reading import Mail
from moderator.play import deadlines, keys
from moderator.rules.phrases import Phrase
from moderator.service import Moderator
from moderator.store.database import private_folder, stage_backup, swap_in


class _NeverIssued(Exception):
    pass


def restore(config: Config, clock: Clock, backup: Path) -> Path | None:
    """Returns where the replaced database is kept."""
    private_folder(config.data)
    with (
        exclusive(config.data, "daemon", 0, "the daemon is running; stop it first"),
        exclusive(config.data, "cycle", 0, "a cycle is running; try again"),
        TemporaryDirectory(dir=config.data) as staging,
    ):
        with closing(stage_backup(backup, Path(staging))) as store, store.transaction():
            now, first_mail = clock.now(), store.outbox.first()
            store.set_fact("restored_at", now)
            store.set_fact("backup_at", store.moment("read_at") or (first_mail.queued_at if first_mail else now))
            # They have been sent since, or will be overtaken by the fresh reports.
            for kind in ("match", "deadline", "reminder", "probe"):
                store.outbox.delete(state="queued", kind=kind)
        return swap_in(store.path, config.data, f"before-restore-{now:%Y%m%d-%H%M%S}")


def catch_up(moderator: Moderator, mail: Mail, arrived_at: datetime, stop: threading.Event) -> datetime | None:
    """The time at which to replay this mail, or None if it came after the restore.

    A key that we do not know yet proves that deadlines passed before the backup was restored, so they are
    run until it is issued again. Without such proof none is run: the daemon may have been down by then.
    """
    store = moderator.store
    restored_at = store.moment("restored_at")
    if not restored_at:
        return None
    if mail.kind == "personal" and mail.keys:
        with suppress(_NeverIssued), store.transaction():
            moment = None
            while not keys.find(store, mail.keys):
                if not (moment := store.next_timer(moment) or arrived_at) < arrived_at:
                    raise _NeverIssued
                timers.run_due(moderator, moment, stop, replay_at=moment)
    return arrived_at if arrived_at < restored_at else None


def finish(moderator: Moderator) -> None:
    """Tell everyone where their matches stand, with a fresh deadline."""
    store = moderator.store
    if not store.fact("restored_at"):
        return
    with store.transaction():
        since = store.moment("backup_at")
        for match_id in store.match_ids():
            with moderator.office() as office:
                match = office.match(match_id)
                if since and match.row.finished_at and match.row.finished_at < since:
                    continue
                if match.row.status == "playing":
                    match.row.opened_at = office.now
                    deadlines.move(office, match, None, deadlines.fresh(office, match))
                office.tell_all(match, Phrase("restored"))
                for seat in match.seats:
                    office.letter(seat.player_id, match).report = True
        store.set_fact("restored_at", None)
        store.set_fact("backup_at", None)
