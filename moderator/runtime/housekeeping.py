"""Housekeeping: the GM's digest, and what is done once a day."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from moderator.gm import erasure
from moderator.inbound import unreadable_mail
from moderator.matches import clock_check
from moderator.runtime import daily_backups
from moderator.runtime.isolation import chore
from moderator.runtime.moderator import Moderator
from moderator.store import journal
from moderator.store.letters import LetterKind
from moderator.transaction import Transaction, alerts, archive, letter_queue
from moderator.transaction.drafts import Draft

OUTAGE_ALERT = timedelta(hours=1)

log = logging.getLogger("moderator")


def before_sending(moderator: Moderator) -> None:
    chore(moderator, "the search for trouble", _raise_alerts)
    report_alerts(moderator)


def _raise_alerts(moderator: Moderator) -> None:
    store = moderator.store
    problem, read_at = store.fact("imap_error"), store.moment("read_at")
    if problem and read_at and moderator.clock.now() - read_at > OUTAGE_ALERT:
        with moderator.transaction() as tx:
            tx.alert(f"imap {read_at}", f"The mailbox cannot be read, so no deadline is enforced. {problem}")
    if unreadable_mail.load(store):
        with moderator.transaction() as tx:
            unreadable_mail.tell_gm(tx)
    for fault in moderator.renderer.faults:
        with moderator.transaction() as tx:
            tx.alert(f"template {fault}", f"One of your templates is broken, so the stock one is used. {fault}")


def report_alerts(moderator: Moderator) -> None:
    chore(moderator, "the GM's digest", _log_and_mail_alerts)


def _log_and_mail_alerts(moderator: Moderator) -> None:
    for text in send_digest(moderator):
        log.warning(text)


def send_digest(moderator: Moderator) -> list[str]:
    """One mail for all that newly needs the GM, and none if nothing does."""
    store = moderator.store
    if not store.alerts.count(mailed=False):
        return []
    with moderator.transaction() as tx:
        texts = alerts.take_unmailed(store)
        for address in moderator.config.gm:
            tx.drafts.add(Draft(LetterKind.DIGEST, address=address, sections={"common/digest": {"alerts": texts}}))
    return texts


def after_sending(moderator: Moderator) -> None:
    store, today = moderator.store, str(moderator.clock.now().date())
    chore(moderator, "an erasure", scrub)
    if store.fact("tidied_on") != today and not clock_check.far_out(store):
        chore(moderator, "the clearing of old mail", _prune)
        chore(moderator, "the daily backup", daily_backups.make_daily)
        with store.transaction():
            store.set_fact("tidied_on", today)


def _prune(moderator: Moderator) -> None:
    store, now = moderator.store, moderator.clock.now()
    with store.transaction():
        store.delete_old_tallies(now)
        letter_queue.delete_old(store, now)
        archive.delete_old(store, now - moderator.config.keep_mail)


@contextmanager
def saved_change(moderator: Moderator) -> Iterator[Transaction]:
    """For the GM's commands outside mail: the change is in the journal before the GM is told that it is done."""
    with moderator.transaction() as tx:
        yield tx
    scrub(moderator)
    journal.save(moderator.store)


def scrub(moderator: Moderator) -> None:
    """Finish an erasure; it cannot be done inside the transaction."""
    if moderator.store.fact("farewells"):
        with moderator.store.transaction():
            erasure.erase_farewell_addresses(moderator.store)
    if moderator.store.fact("scrub"):
        moderator.store.scrub()
        journal.save(moderator.store, whole=True)
        journal.remove_drafts(moderator.store)
        with moderator.store.transaction():
            moderator.store.set_fact("scrub", None)
