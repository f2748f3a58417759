"""The daily backups."""

from moderator.runtime.moderator import Moderator
from moderator.store import StoreError, journal


def make_daily(moderator: Moderator) -> None:
    """Each copy is checked, so this is also when damage to the database is noticed."""
    store, today, problem = moderator.store, moderator.clock.now().date(), None
    try:
        journal.save(store, whole=True)
        journal.remove_drafts(store)
        _rotate_backups(moderator, f"daily-{today}.db")
    except (StoreError, OSError) as error:
        problem = f"the backup of {today} failed, so the older ones are kept: {error}"
    if problem or store.fact("backup_error"):
        with moderator.transaction() as tx:
            store.set_fact("backup_error", problem)
            if problem:
                tx.alert(f"backup {today}", f"T{problem[1:]}")


def _rotate_backups(moderator: Moderator, name: str) -> None:
    store, keep = moderator.store, moderator.config.backups
    # After a restore the day's work is done again, but its backup may be the better one.
    if keep and not (store.backups / name).exists():
        journal.daily_backup(store, name)
        others = sorted(set(store.backups.glob("daily-*.db")) - {store.backups / name}, reverse=True)
        for old in others[keep - 1 :]:
            old.unlink()
