"""Reading new mail, in the order it arrived, each mail exactly once."""

import hashlib
import logging
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from moderator.commands.author import Author
from moderator.files import write_atomically
from moderator.gm import by_mail, partial_restore
from moderator.inbound import answer_limits, archiving, pipeline
from moderator.inbound.parser import Reading, open_mail
from moderator.inbound.pipeline import MailOutcome
from moderator.mail.incoming import Mail, decode_body, read_head
from moderator.mail.screening import Kind
from moderator.matches import clock_check, deadlines
from moderator.people import keys, players
from moderator.rules.dealing import derive
from moderator.rules.phrases import Phrase
from moderator.runtime import timers
from moderator.runtime.fetching import Batch, Fetcher
from moderator.runtime.moderator import Moderator
from moderator.store import StoreError
from moderator.store.mailbox import Received
from moderator.store.matches import Status
from moderator.transport import copy_mail
from moderator.transport.ports import Listed, Mailbox

SECOND = timedelta(seconds=1)  # Arrival times are whole seconds.
LONGEST_HOLD = 0.5  # Seconds of the write lock, after which no further mail joins a commit.
DECODED_LINES = 20_000  # No further mail is decoded ahead once so many lines wait.

log = logging.getLogger("moderator")


@dataclass
class _Arrival:
    """A mail that is decoded and waits its turn."""

    data: bytes
    at: datetime
    written_at: datetime
    digest: str
    mail: Mail | Exception

    @property
    def kind(self) -> Kind | None:
        return self.mail.kind if isinstance(self.mail, Mail) else None

    @property
    def lines(self) -> int:
        body = self.mail.body if isinstance(self.mail, Mail) else None
        return sum(len(passage.lines) for passage in body.passages) if body else 0


class Inbox:
    def __init__(self, moderator: Moderator, mailbox: Mailbox, stop: threading.Event) -> None:
        self._moderator = moderator
        self._store = moderator.store
        self._stop = stop
        self._max_bytes = moderator.config.max_mail_mb * 1_000_000
        self._fetcher = Fetcher(self._store, mailbox, self._max_bytes)
        self._restored_at: datetime | None = None  # Set until the mail from before an inexact restore has been read.
        self._timers_ran_until: datetime | None = None

    @property
    def read_until(self) -> datetime:
        return self._fetcher.read_until

    def read(self, began: datetime) -> bool:
        """Whether everything that had arrived by `began` has now been read."""
        self._restored_at, self._timers_ran_until = self._store.moment("restored_at"), None
        for batch in self._fetcher.new_mail(began):
            for arrivals in self._decoded(batch, began):
                while arrivals:
                    self._take_some(arrivals)
            if self._stop.is_set():
                return False
        self._fetcher.mark_read(began)
        self._finish_restore()
        return True

    def _decoded(self, batch: Batch, began: datetime) -> Iterator[deque[_Arrival]]:
        """The costly part, which needs no lock."""
        arrivals, lines = deque[_Arrival](), 0
        for listed, data in batch:
            if copy_mail.label_in(data):
                continue  # Someone has moved a copy of ours.
            arrivals.append(self._decode(listed, data, began))
            if (lines := lines + arrivals[-1].lines) > DECODED_LINES:
                yield arrivals
                arrivals, lines = deque(), 0
        yield arrivals

    def _decode(self, listed: Listed, data: bytes, began: datetime) -> _Arrival:
        at, latest = min(listed.arrived_at, began), clock_check.latest_possible(self._store, began)
        arrival = partial(_Arrival, data, at, min(listed.arrived_at + SECOND, latest))
        try:
            mail = open_mail(data, self._max_bytes, listed.size)
            decode_body(mail, data)
        except Exception as error:
            return arrival(_crash_digest(data), error)
        # Without a Message-ID, only the time tells a second `status` from a second delivery.
        return arrival(mail.digest if mail.message_id else derive(mail.digest, str(listed.arrived_at)), mail)

    def _take_some(self, arrivals: deque[_Arrival]) -> None:
        """As many as can share one commit."""
        clock = self._moderator.clock
        if self._something_comes_before(arrivals[0]):
            self._do_what_comes_before(arrivals)
        with self._store.transaction():
            until = clock.elapsed() + LONGEST_HOLD
            self._take(arrivals.popleft())
            while arrivals and clock.elapsed() < until and not self._something_comes_before(arrivals[0]):
                self._take(arrivals.popleft())

    def _something_comes_before(self, arrival: _Arrival) -> bool:
        if self._restored_at:
            return arrival.at >= self._restored_at
        timer = self._store.next_timer(self._timers_ran_until) if arrival.kind is Kind.PERSONAL else None
        return timer is not None and timer <= self._just_before(arrival) and not self._is_known(arrival)

    def _do_what_comes_before(self, arrivals: deque[_Arrival]) -> None:
        """All that arrived before the next mail has been read, so a deadline that it missed comes first."""
        self._finish_restore()
        with self._store.transaction():
            self._note_arrival(arrivals[0])
            # However late it came, a bounce shows that a report never arrived.
            for bounce in (one for one in arrivals if one.kind is Kind.BOUNCE):
                self._take(bounce)
        self._timers_ran_until = self._just_before(arrivals[0])
        timers.run_due(self._moderator, self._timers_ran_until, threading.Event())

    def _just_before(self, arrival: _Arrival) -> datetime:
        return min(arrival.at - timedelta.resolution, self.read_until)

    def _finish_restore(self) -> None:
        if self._restored_at:
            with self._moderator.transaction() as tx:
                partial_restore.finish(tx)
        self._restored_at = None

    def _is_known(self, arrival: _Arrival) -> bool:
        return any(self._store.inbox.count(digest=one) for one in (arrival.digest, _crash_digest(arrival.data)))

    def _note_arrival(self, arrival: _Arrival) -> None:
        # It came after the last read began, whatever the server's clock says.
        self._store.set_fact("last_mail_at", max(arrival.at, self._store.moment("read_at") or arrival.at))

    def _take(self, arrival: _Arrival) -> None:
        if self._is_known(arrival):
            return
        self._note_arrival(arrival)
        try:
            if isinstance(mail := arrival.mail, Exception):
                raise mail
            with self._store.transaction():
                outcome = self._receive(mail, arrival)
                self._store.inbox.add(Received(digest=arrival.digest, arrived_at=arrival.at, outcome=outcome))
            log.info("mail from %s: %s", mail.sender or "nobody", outcome)
        except StoreError:
            raise
        except Exception as error:  # Whatever it was, the next mail must still be read.
            log.exception("a mail that arrived at %s could not be handled", arrival.at)
            self._set_aside(arrival, error)

    def _receive(self, mail: Mail, arrival: _Arrival) -> str:
        # Read again after a restore, a mail deals the same cards and sets the same deadlines.
        now, nonce = arrival.at if self._restored_at else None, derive(self._store.secret, arrival.digest)
        with self._moderator.transaction(now=now, nonce=nonce) as tx:
            if self._restored_at and not partial_restore.admit(tx, mail, arrival.data):
                return partial_restore.UNPLACED
            return pipeline.receive(
                tx, mail, arrival.data, by_mail, arrived_at=arrival.at, written_at=arrival.written_at
            )

    def _set_aside(self, arrival: _Arrival, error: Exception) -> None:
        data, digest = arrival.data, _crash_digest(arrival.data)
        path = self._moderator.config.data / "set-aside" / f"{digest[:16]}.eml"
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, data, private=True)
        with self._moderator.transaction() as tx:
            self._store.inbox.add(Received(digest=digest, arrived_at=arrival.at, outcome=MailOutcome.SET_ASIDE))
            tx.alert(f"set aside {digest}", f"A mail could not be handled ({error!r}) and is set aside: {path}")
        try:
            self._apologise(read_head(data), arrival.at)
        except StoreError:
            raise
        except Exception:
            log.exception("its sender could not be told")

    def _apologise(self, mail: Mail, arrived_at: datetime) -> None:
        """The fault is ours, so it must not cost the turn."""
        with self._moderator.transaction() as tx:
            key, player = keys.find(self._store, mail.keys), players.at_address(self._store, mail.sender)
            author = Author(tx, mail.sender, arrived_at, by_mail, player.id if player else None)
            author.shown = keys.positions(self._store, key) if key and key.player_id == author.player_id else {}
            archiving.archive_mail(author, Reading(mail), [], arrived_at, MailOutcome.SET_ASIDE)
            if mail.kind != "personal" or not key or not player or key.player_id != player.id:
                return
            if self._store.tally(f"apology {player.id}", tx.now) <= answer_limits.ORDERLESS:
                author.turn_to(None)
                tx.drafts.to(player.id, author.match).alarms.append(Phrase("set_aside"))
                for match in map(tx.match, author.unheaded):
                    if match.row.status == Status.PLAYING and match.row.turn == author.shown[match.id].turn:
                        deadlines.put_off(tx, match, Phrase("moved_our_fault"))


def _crash_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
