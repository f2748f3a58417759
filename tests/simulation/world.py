"""What surrounds the moderator: true time, the machine that it runs on, and the post."""

import heapq
import json
import random
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count

from moderator.config import load_config
from moderator.preview import address_of
from moderator.runtime.cycle import Cycle
from moderator.runtime.moderator import Moderator
from moderator.store import StoreError
from tests.support.club import GM, UMPIRE, Club
from tests.support.memory import MemoryMailbox, MemorySmtp, MemoryTransport

SECOND, MINUTE, HOUR, DAY = (timedelta(**{unit: 1}) for unit in ("seconds", "minutes", "hours", "days"))
NO_TIME = timedelta()


class World:
    """True time, what is to happen in it, and a log of what has."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.now = datetime(2027, 1, 4, tzinfo=UTC) + self.span(NO_TIME, 300 * DAY)
        self.log, self.counts = [], Counter()
        self._events, self._serial = [], count()

    def span(self, least, most):
        return least + SECOND * int(self.luck.random() * (most - least).total_seconds())

    def chance(self, share):
        return self.luck.random() < share

    def at(self, moment, event, *arguments):
        heapq.heappush(self._events, (moment, next(self._serial), event, arguments))

    def after(self, delay, event, *arguments):
        self.at(self.now + delay, event, *arguments)

    def run_until(self, moment):
        """Or only as far as the next event."""
        self.now = max(self.now, min([moment, *(event[0] for event in self._events[:1])]))
        while self._events and self._events[0][0] <= self.now:
            _, _, event, arguments = heapq.heappop(self._events)
            event(*arguments)

    def note(self, text):
        self.log.append(f"{self.now:%a %d %b %H:%M:%S}  {text}")


class Crash(BaseException):
    """The process dies. Nothing in the moderator catches it."""


class Machine:
    """It is the moderator's clock too."""

    attempt, cli = Club.attempt, Club.cli  # The command line, on this machine's clock and servers.

    def __init__(self, world, folder, settings, post):
        self._world, self.folder, self.settings, self._post = world, folder, settings, post
        self.config_file = folder / "config.yaml"
        self.wrong_by = NO_TIME
        self.counter_began = world.now
        self.awake = True
        self.disk_full = False
        self.steps_to_crash = None  # A step is the moment before a commit, or the moment after.
        self.moderator = self.cycle = None
        self.clock, self._depth = self, 0
        self.start()

    def now(self):
        self._world.now += timedelta(milliseconds=1)
        return self._world.now + self.wrong_by

    def elapsed(self):
        return (self._world.now - self.counter_began).total_seconds()

    @property
    def store(self):
        return self.moderator.store

    def start(self):
        self.config_file.write_text(json.dumps(self.settings))
        self.config = load_config(self.config_file)
        self.moderator = Moderator(self.config, self, self._transport(self.config, self))
        self.cycle = Cycle(self.moderator)
        transaction = self.store.transaction
        self.store.transaction = lambda **options: self._fallible(transaction(**options))

    def _transport(self, config, clock):
        return MemoryTransport(config, clock, self._post.mailbox, self._post)

    def stop(self):
        if self.moderator:
            self.cycle.close()
            self.store.close()
        self.moderator = None

    def survive(self, work):
        """Returns whether the work ran to its end. After a crash the program is started again."""
        try:
            work()
        except StoreError:
            if not self.disk_full:
                raise
            return False
        except Crash:
            self._world.note("the process dies")
            self._world.counts["crashes"] += 1
            self.steps_to_crash = None
            self.stop()
            self.start()
            return False
        return True

    @contextmanager
    def reliable(self):
        """For the simulation's own changes."""
        before, self.disk_full, self.steps_to_crash = (self.disk_full, self.steps_to_crash), False, None
        try:
            yield
        finally:
            self.disk_full, self.steps_to_crash = before

    @contextmanager
    def _fallible(self, transaction):
        outermost = not self._depth
        self._depth += 1
        try:
            with transaction:
                yield
                if outermost:
                    self._step()
                    if self.disk_full:
                        raise StoreError("the disk is full")
        finally:
            self._depth -= 1
        if outermost:
            self._step()

    def _step(self):
        if self.steps_to_crash is not None:
            self.steps_to_crash -= 1
            if self.steps_to_crash < 0:  # It stays dead, so no `finally` can write.
                raise Crash


class Post(MemorySmtp):
    """Both mail servers, which keep true time. They note what no moderator can know: whose fault each loss was."""

    def __init__(self, world):
        super().__init__(self._arrive)
        self._world, self.mailbox = world, MemoryMailbox()
        self.reader = None  # Called with each mail that reaches a person.
        self.new_mail = False
        self.mails_to_players = 0
        self.own_fault = {}  # By address: how long it must go on failing before a deadline may run without it.
        self.blamed_at = {}  # By address: when it last failed in that way.
        self.kept_back = {}  # By a mail's bytes or a folder: since when the server has kept it from the moderator.
        self.lost = []  # Each mail whose bounce was held up: address, bytes and when it left.
        self._failing_since = {}
        self._unreported = {}  # By a bounce that is on its way: the address that failed.

    def sendmail(self, sender, recipients, data):
        (address,) = recipients
        now = self._world.now
        if not self.down and not self.at_mail and address != UMPIRE:
            since = self._failing_since.setdefault(address, now)
            if address in self.own_fault and now - since >= self.own_fault[address]:
                self.blamed_at[address] = now
        waiting = len(self.reports)
        try:
            super().sendmail(sender, recipients, data)
        except OSError as refusal:
            self._world.note(f"mail to {address} fails: {refusal}")
            raise
        finally:
            if self.reports[waiting:] and address in self._failing_since:
                self._world.note(f"mail to {address} vanishes")
                self.lost.append((address, data, now))
                self._unreported.update({report: address for _, report in self.reports[waiting:]})

    def gave_cause(self, address, since):
        """Whether the address has failed by its own fault since then."""
        return address in self.blamed_at and self.blamed_at[address] >= since - MINUTE

    def has_failed(self, name, since):
        return self.gave_cause(address_of(name), since)

    def bounce_is_on_its_way(self, name):
        return address_of(name) in self._unreported.values()

    def kept_back_since(self, data):
        boxes = self.mailbox.boxes.items()
        folders = [name for name, folder in boxes if any(data == mail for _, mail in folder.mails.values())]
        return min((self.kept_back[place] for place in (data, *folders) if place in self.kept_back), default=None)

    def hand_in(self, data, folder="INBOX"):
        self.mailbox.deliver(data, self._world.now, folder)
        self.new_mail = True

    def _arrive(self, address, data):
        if address == UMPIRE:
            self.hand_in(data)
            self._unreported.pop(data, None)
        else:
            self._failing_since.pop(address, None)
            self.mails_to_players += address != GM
            self.reader(address, data)
