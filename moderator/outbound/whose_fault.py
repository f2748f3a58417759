"""Whose fault it is that mail does not reach an address.

An answer that many addresses got alike is our account's fault. An address is dead only if the server says that it
does not exist, or if it goes on failing while others get through. In doubt, its mail and its deadlines wait.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from moderator.matches import clock_check
from moderator.schedule import DAY
from moderator.store.letters import DeliveryFailure
from moderator.transaction import Transaction
from moderator.transport import statuses

MANY = 3
GIVE_UP_AFTER = 5 * DAY  # As mail servers do.
FEWEST_REFUSALS = 3  # Days alone are not enough: the machine may have been off for most of them.
SECOND_CHANCE = timedelta(hours=1)
_DISABLED_OR_BUSY = "5.2.1"  # Gmail says this of a disabled mailbox, and of one that is receiving too fast.


@dataclass(frozen=True)
class FailureRun:
    """An address's mails that have failed in a row. The times are those of their sending."""

    answer: str  # The latest.
    first_at: datetime
    last_at: datetime
    count: int
    of_the_address: bool  # False if the mail's content was refused, or if a server tried for a day before it gave up.


def sharing(tx: Transaction, answer: str) -> list[DeliveryFailure]:
    """The addresses that have lately got this answer, even if it has been taken to mean that they are dead."""
    lately = tx.now - GIVE_UP_AFTER
    troubles = (one for one in tx.store.delivery_failures.where() if not one.dead or one.since > lately)
    return [one for one in troubles if statuses.alike(one.answer, answer)]


def is_ours(tx: Transaction, answer: str) -> bool:
    """Any large club has a few bad addresses, so an answer about an address must have gone to most of them."""
    if statuses.blames_sender(answer):
        return True
    if (alike := len(sharing(tx, answer))) < MANY:
        return False
    return not statuses.is_about_an_address(answer) or 2 * alike > len(
        tx.store.addresses_in_use(tx.now - GIVE_UP_AFTER)
    )


def patience(trouble: DeliveryFailure, failures: FailureRun) -> timedelta:
    """For how long the address may fail before it is taken to be dead."""
    if trouble.shared_at or not failures.of_the_address:
        return GIVE_UP_AFTER
    if statuses.code(failures.answer) == _DISABLED_OR_BUSY:
        return DAY
    return SECOND_CHANCE if statuses.is_final(failures.answer) else GIVE_UP_AFTER


def is_dead(tx: Transaction, trouble: DeliveryFailure, failures: FailureRun) -> bool:
    """Ask only once `is_ours` has cleared our own account."""
    if not trouble.shared_at and statuses.blames_recipient(failures.answer, tx.config.address, trouble.address):
        return True
    wait, since = patience(trouble, failures), max(failures.first_at, trouble.shared_at or failures.first_at)
    lasted = min(failures.last_at, clock_check.sure_of(tx.store, tx.now)) - since
    lasting = lasted >= wait and (wait < GIVE_UP_AFTER or failures.count >= FEWEST_REFUSALS)
    return (trouble.dead or lasting) and _others_get_through(tx, failures.answer)


def _others_get_through(tx: Transaction, answer: str) -> bool:
    """Since the latest address began to fail, at least as many have taken mail as are failing.

    Our own does not count, since a provider that blocks us may still deliver to itself.
    """
    failing = {one.id: one.since for one in (*tx.store.delivery_failures.where(dead=False), *sharing(tx, answer))}
    since = max([tx.now - GIVE_UP_AFTER, *failing.values()])
    return tx.store.addresses_reached(since, besides=tx.config.address) >= max(len(failing), 1)
