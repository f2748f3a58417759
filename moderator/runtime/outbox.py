"""Sending what is queued, within the provider's quota. A mail that is tried again keeps its Message-ID."""

import logging
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial

from moderator.outbound import assembling, backoff, delivery, stuck_mail, whose_fault
from moderator.people import players
from moderator.runtime import housekeeping
from moderator.runtime.isolation import guarded
from moderator.runtime.moderator import Moderator
from moderator.schedule import DAY, spell_moment
from moderator.store.letters import Delivery, Outgoing, Priority, Queued
from moderator.transaction import Transaction, delivery_failures, letter_queue
from moderator.transport import statuses
from moderator.transport.ports import LoginRefused, Refused, Sender, ServerError, SmtpStep, Unanswered

BATCH = 200
LONGEST_PAUSE = timedelta(minutes=30)
BLIND_ATTEMPTS = 3  # After so many, a mail whose fate could not be recorded pauses even for `tick`.
UNANSWERED_MINUTES = (0, 30, 3 * 60, 24 * 60)  # The pause after each copy that the server did not acknowledge.
BROKE = "the connection broke before it was sent"
UNANSWERED = "the server did not say whether it took it"

log = logging.getLogger("moderator")


class _Quota:
    """A sliding window over the outbox's own sending times, so it holds across restarts."""

    def __init__(self, limit: int, span: timedelta, sent: list[datetime]) -> None:
        self._limit = limit
        self.span = span
        self.sent = deque(sent, maxlen=limit)

    def room(self, now: datetime) -> int:
        while self.sent and self.sent[0] + self.span <= now:
            self.sent.popleft()
        return self._limit - len(self.sent)


class Outbox:
    def __init__(self, moderator: Moderator, stop: threading.Event, may_leave: Callable[[Outgoing], bool]) -> None:
        self._may_leave = may_leave
        self._moderator = moderator
        self._store = moderator.store
        self._stop = stop
        self.resume_at: datetime | None = None  # When a quota or a back-off next lets mail go, or a letter is due.
        self.newest_seen = 0

    def send(self, *, patient: bool) -> None:
        """`patient` lets a mail that was refused wait its turn."""
        moderator, store = self._moderator, self._store
        self.resume_at, self.newest_seen = store.next_letter_at(moderator.clock.now()), store.last_letter()
        if store.fact("restored_at") or not (self._pending() or store.delivery_failures.count()):
            return
        if (pause := backoff.load(store)) and pause.holds_at(moderator.clock.now()) and self._pending():
            self._review()
            self.resume_at = pause.until
            until = spell_moment(pause.until, moderator.config.timezone)
            raise ServerError(f"{pause.problem}; the next try is at {until}, or once `moderator doctor` has passed")
        with closing(moderator.transport.sender()) as sender:
            post = _Round(moderator, sender, self._stop, patient=patient)
            try:
                self._check_quota()
                post.go(self._may_leave)
            finally:
                self._review()
            post.go(self._may_leave)  # Sending may have queued more: a moved deadline, or news for the GM.
        self.resume_at = post.resume_at or self.resume_at

    def _pending(self) -> list[int]:
        """The priority of each mail that should go now."""
        readers = self._store.readers_due(self._moderator.clock.now())
        return [mail.priority for mail in self._store.queue()] + [priority for priority, _, _ in readers]

    def _check_quota(self) -> None:
        quota, now = self._moderator.config.smtp.per_day, self._moderator.clock.now()
        urgent = self._pending().count(Priority.URGENT)
        if quota and 0 < quota - len(self._store.sending_times(now - DAY, now)) < urgent:
            with self._moderator.transaction() as tx:
                stuck_mail.warn_of_quota(tx, urgent)

    def _review(self) -> None:
        if self._pending() or self._store.delivery_failures.count():
            with self._store.transaction(durable=False), self._moderator.transaction() as tx:
                delivery_failures.delete_settled(self._store, tx.now)
                stuck_mail.tell_gm(tx)


class _Round:
    """One cycle's sending. No mail is tried twice in it."""

    def __init__(self, moderator: Moderator, sender: Sender, stop: threading.Event, *, patient: bool) -> None:
        self._moderator = moderator
        self._store = moderator.store
        self._sender = sender
        self._stop = stop
        self._patient = patient
        smtp, now = moderator.config.smtp, moderator.clock.now()
        self._quotas = [
            _Quota(limit, span, self._store.sending_times(now - span, now))
            for limit, span in ((smtp.per_minute, timedelta(minutes=1)), (smtp.per_day, DAY))
            if limit
        ]
        self._tried: set[int] = set()
        self._just_recorded = False
        self._held_up: set[str] = set()  # One reader's mails keep their order.
        self._backoff = backoff.load(self._store)
        # The recipient and the answer, until a mail is taken.
        self._last_refusal = ("", self._backoff.answer) if self._backoff else None
        self.resume_at: datetime | None = None

    def go(self, may_leave: Callable[[Outgoing], bool]) -> None:
        housekeeping.report_alerts(self._moderator)
        try:
            for mail in self._in_order():
                if mail.id not in self._tried and mail.recipient.lower() not in self._held_up and may_leave(mail):
                    self._tried.add(mail.id)
                    self._attempt(mail)
        except LoginRefused as error:
            self._back_off(str(error), None)
            raise

    def _in_order(self) -> Iterator[Outgoing]:
        """Waiting letters are assembled only when their mail can go at once, so that it shows the present position."""
        store, queue = self._store, self._store.queue()
        pausing = [mail for mail in queue if mail.id not in self._tried and self._pausing(mail)]
        self._tried |= {mail.id for mail in pausing}
        self._held_up |= {mail.recipient for mail in pausing if mail.error != UNANSWERED}
        # A failure may end the round, so readers whose mail has failed go last, and take turns.
        failed_at: defaultdict[str, float] = defaultdict(float)
        for queued in queue:
            if queued.tried_at:
                failed_at[queued.recipient] = max(failed_at[queued.recipient], queued.tried_at.timestamp())
        jobs: list[tuple[tuple[float, int], Callable[[], list[int]]]] = []
        for priority, player_id, address in store.readers_due(self._moderator.clock.now()):
            reader = (address or players.first_address(store, player_id or 0)).lower()
            if reader not in self._held_up:
                jobs.append(((failed_at[reader], priority), partial(self._assemble, player_id, address)))
        for queued in queue:
            priority = Priority.URGENT - 1 if queued.digest else queued.priority
            jobs.append(((failed_at[queued.recipient], priority), partial(list, [queued.id])))
        left = deque(job for _, job in sorted(jobs, key=lambda job: job[0]))
        while left and (room := self._room()):
            # Several are assembled together, since the club's copy must be uploaded before any new mail leaves.
            for mail_id in [one for _ in range(min(room, len(left))) for one in left.popleft()()]:
                if self._room() and (mail := store.outbox.get(mail_id)) and mail.state == Delivery.QUEUED:
                    yield mail

    def _pausing(self, mail: Queued) -> bool:
        config = self._moderator.config
        blind = mail.error == letter_queue.UNRECORDED and mail.attempts >= BLIND_ATTEMPTS
        if mail.error == UNANSWERED:
            pause = backoff.minutes(config, UNANSWERED_MINUTES[mail.unanswered - 1])
        elif blind or (self._patient and mail.error not in (BROKE, letter_queue.UNRECORDED)):
            pause = min(config.poll / 2 * 2 ** min(mail.attempts - 1, 12), LONGEST_PAUSE)
        else:
            return False
        return mail.tried_at is not None and mail.tried_at <= self._moderator.clock.now() < mail.tried_at + pause

    def _room(self) -> int:
        """How many mails may go now, up to a batch."""
        now = self._moderator.clock.now()
        if full := [quota for quota in self._quotas if not quota.room(now)]:
            self.resume_at = max(quota.sent[0] + quota.span for quota in full)
        return 0 if self._stop.is_set() else min([BATCH, *(quota.room(now) for quota in self._quotas)])

    def _assemble(self, player_id: int | None, address: str | None) -> list[int]:
        self._sender.connect()
        mails: list[Outgoing] = []

        def assemble(tx: Transaction) -> None:
            mails.extend(assembling.assemble_waiting(tx, self._moderator.renderer, player_id, address))

        guarded(
            self._moderator, f"the mail for {self._store.players[player_id].name if player_id else address}", assemble
        )
        return [mail.id for mail in mails]

    def _attempt(self, mail: Outgoing) -> None:
        moderator, store = self._moderator, self._store
        self._sender.connect()
        # None of these commits is durable: if a power cut undoes one, the mail only goes twice.
        letter_queue.begin_attempt(store, mail, moderator.clock.now(), proved=self._just_recorded)
        self._just_recorded = False
        try:
            self._sender.send(mail.recipient, mail.data)
        except Refused as refusal:
            self._refused(mail, refusal)
            return
        except Unanswered:
            with store.transaction(durable=False), moderator.transaction() as tx:
                delivery.note_unanswered(tx, mail, UNANSWERED)
            raise
        except ServerError:
            self._record(mail, Delivery.QUEUED, BROKE)
            raise
        with store.transaction(durable=False):
            self._record(mail, Delivery.SENT, None)
            guarded(moderator, f"the mail to {mail.recipient}", partial(delivery.note_sent, mail=mail))
            if self._backoff:
                backoff.end(store)
        self._backoff, self._last_refusal, self._just_recorded = None, None, True
        for quota in self._quotas:
            quota.sent.append(moderator.clock.now())

    def _refused(self, mail: Outgoing, refusal: Refused) -> None:
        """Raises ServerError if it is our account that is refused."""
        answer, recipient = refusal.answer, mail.recipient.lower()
        before, self._last_refusal = self._last_refusal, (recipient, answer)
        if ours := refusal.step == SmtpStep.SENDER or statuses.blames_sender(answer):
            self._record(mail, Delivery.QUEUED, answer)
        else:
            log.info("mail to %s: %s", mail.recipient, answer)
            with self._store.transaction(durable=False), self._moderator.transaction() as tx:
                delivery.note_refusal(tx, mail, refusal)
                # Once the recipient has been accepted, two refusals alike are enough to show that it is not theirs.
                again = before is not None and before[0] != recipient and statuses.alike(before[1], answer)
                if ours := again and (refusal.step == SmtpStep.CONTENT or whose_fault.is_ours(tx, answer)):
                    delivery.blame_account(tx, answer)
        if ours:
            smtp = self._moderator.config.smtp
            problem = f"smtp server {smtp.host}:{smtp.port}: it will not send for us ({answer})"
            self._back_off(problem, answer)
            raise ServerError(problem)
        if mail.state == Delivery.QUEUED and not (refusal.step == SmtpStep.CONTENT and answer.startswith("5")):
            self._held_up.add(recipient)

    def _back_off(self, problem: str, answer: str | None) -> None:
        with self._store.transaction():
            backoff.lengthen(self._store, self._moderator.config, self._moderator.clock.now(), problem, answer)

    def _record(self, mail: Outgoing, state: Delivery, answer: str | None) -> None:
        log.info("mail to %s: %s", mail.recipient, answer or "sent")
        with self._store.transaction(durable=False):
            letter_queue.record(self._store, mail, state, answer, self._moderator.clock.now())
