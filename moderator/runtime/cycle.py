"""The one cycle that `run` and `tick` share: read, run what is due, send."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from moderator.inbound import unreadable_mail
from moderator.matches import clock_check
from moderator.runtime import heartbeat, housekeeping, reviewing, timers
from moderator.runtime.inbox import Inbox
from moderator.runtime.isolation import chore
from moderator.runtime.locks import exclusive
from moderator.runtime.mailbox_copy import MailboxCopy
from moderator.runtime.moderator import Moderator
from moderator.runtime.outbox import Outbox
from moderator.runtime.publishing import SiteKeeper
from moderator.transaction import delivery_failures
from moderator.transport.ports import ServerError

LOCK_PATIENCE = 120.0

log = logging.getLogger("moderator")


class Cycle:
    def __init__(self, moderator: Moderator, stop: threading.Event | None = None) -> None:
        self._moderator = moderator
        self._stop = stop or threading.Event()
        self._mailbox = moderator.transport.mailbox()
        self.copy = MailboxCopy(moderator, self._mailbox)
        self.inbox = Inbox(moderator, self._mailbox, self._stop)
        self.outbox = Outbox(moderator, self._stop, self.copy.allows)
        self.site = SiteKeeper(moderator)
        self._probing = False

    def run(self, *, patient: bool = False) -> list[str]:
        """Returns what went wrong with the servers. `patient` lets deferred mail wait its turn."""
        moderator = self._moderator
        moderator.store.check_in_place()
        with exclusive(moderator.config.data, "cycle", LOCK_PATIENCE, "another cycle is still running"):
            chore(moderator, "the check of the clock", _compare_with_counter)
            problems = self._exchange(patient)
            if self._probing and not problems:
                problems = self._exchange(patient)  # The test mail may be back already.
            if self._review() and not problems:
                problems = self._exchange(patient)  # A season's last issue has waited for the reviews.
            housekeeping.after_sending(moderator)
            self.copy.update()
            if self.copy.outage and not moderator.store.fact("imap_error"):
                problems.append(str(self.copy.outage))
                self._note("imap", problems[-1])
            self.site.refresh(patient=patient)
        if not self._stop.is_set():
            chore(moderator, "the heartbeat", heartbeat.beat)
        return problems

    def close(self) -> None:
        self._mailbox.close()

    def _review(self) -> bool:
        """Returns whether that has left more mail to send."""
        moderator, newest = self._moderator, self._moderator.store.last_letter()
        chore(moderator, "the pundit's reviews", partial(reviewing.catch_up, stop=self._stop))
        return moderator.store.last_letter() > newest

    def _exchange(self, patient: bool) -> list[str]:
        self._probing = False
        reading = self._try("imap", self._read_and_run)
        self.copy.update()  # Now, so that a refusal is in this cycle's digest.
        housekeeping.before_sending(self._moderator)
        sending = self._try("smtp", lambda: self.outbox.send(patient=patient))
        return [problem for problem in (reading, sending) if problem]

    def _read_and_run(self) -> None:
        moderator = self._moderator
        self.copy.check()
        # A deadline counts only against a read that began after it and ran to its end.
        began = moderator.clock.now()
        if self.inbox.read(began) and not moderator.store.fact("restored_at"):
            chore(moderator, "the second opinion on the clock", self._compare_with_server)
            until = min(self.inbox.read_until, clock_check.sure_of(moderator.store, began))
            timers.run_due(moderator, until, self._stop)
            timers.remind(moderator)

    def _compare_with_server(self, moderator: Moderator) -> None:
        if clock_check.in_doubt(moderator.store):
            with moderator.transaction() as tx:
                self._probing = clock_check.compare_with_server(tx)

    def _try(self, protocol: str, step: Callable[[], None]) -> str | None:
        problem = None
        try:
            step()
        except ServerError as error:
            problem = str(error)
        self._note(protocol, problem)
        return problem

    def _note(self, protocol: str, problem: str | None) -> None:
        store = self._moderator.store
        if problem != store.fact(f"{protocol}_error"):
            log.info(problem or f"the {protocol} server is working again")
            with store.transaction():
                store.set_fact(f"{protocol}_error", problem)


def _compare_with_counter(moderator: Moderator) -> None:
    if moderator.store.fact("restored_at"):
        return
    # The counter is read after any wait for the database, as the time is.
    with moderator.store.transaction(durable=False), moderator.transaction() as tx:
        if clock_check.compare_with_counter(tx, moderator.clock.elapsed()):
            # Without this, the jump would use up the days allowed for an unread mail or a failing address.
            unreadable_mail.start_again(tx.store, tx.now)
            delivery_failures.start_again(tx.store, tx.now)
