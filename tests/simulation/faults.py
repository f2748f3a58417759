"""Everything that goes wrong. A fault that lasts is a generator: it yields how long, and then mends itself."""

import shutil

from moderator.preview import address_of
from moderator.runtime import restoring
from moderator.transport.ports import COPY_FOLDER
from tests.simulation.world import DAY, HOUR, MINUTE, NO_TIME, SECOND
from tests.support.club import UMPIRE
from tests.support.refusals import EVERYONE

OUR_ACCOUNT = [
    "550 5.1.0 Sender address rejected",
    "550 Outgoing mail has been suspended",
    "550 Domain has exceeded the max emails per hour",
    "451 4.3.0 Try again later",
]
OUR_LIMITS = ["550 5.4.5 Daily sending quota exceeded", "550 5.7.236 Your tenant has exceeded its daily limit"]
ONE_RECIPIENT = [
    "450 4.7.1 Rate limit for this recipient",
    "550 5.7.0 The address is on a suppression list",
    "452 4.2.2 Mailbox full",
    "554 5.7.1 Refused",
]
OVER_QUOTA = "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"
# Each with how long the address must go on failing before it may be taken for dead.
NO_SUCH_USER = {
    "550 5.1.1 No such user": NO_TIME,
    "550 5.5.0 Requested action not taken: mailbox unavailable": HOUR,
    "550 5.1.351 Remote server returned unknown recipient": HOUR,
    "550 5.2.1 The account that you tried to reach is disabled": DAY,
}
BROKEN = "{"

FAULTS = {}


def fault(*parts):
    """Two faults of the same part never overlap."""

    def register(function):
        FAULTS[function] = set(parts)
        return function

    return register


class Saboteur:
    def __init__(self, season):
        self._season, self._world, self._post, self._machine = season, season.world, season.post, season.machine
        self._hidden = season.post.kept_back
        self.busy = set()
        self._mishandle = None
        self._snapshots = {}

    def strike(self, function):
        if FAULTS[function] & self.busy:
            return
        self._world.note(f"FAULT {function.__name__}")
        self._world.counts[f"fault: {function.__name__.replace('_', ' ')}"] += 1
        self.busy |= FAULTS[function]
        self._go_on(function, function(self) or iter(()))

    def _go_on(self, function, steps):
        if (lasting := next(steps, None)) is not None:
            self._world.after(lasting, self._go_on, function, steps)
        else:
            self._world.note(f"OVER {function.__name__}")
            self.busy -= FAULTS[function]
            self._season.wake_in(31 * MINUTE)  # A refused mail pauses for up to half an hour.

    def _a_while(self, longest=5 * DAY):
        return self._world.span(MINUTE, self._world.luck.choice([2 * HOUR, DAY, longest, longest]))

    def _any(self, choices):
        chosen = self._world.luck.choice(choices)
        self._world.note(f"      {chosen}")
        return chosen

    def _someone(self):
        return self._any([address_of(name) for name in self._season.terms.names])

    def _switch(self, owner, name, value, longest=5 * DAY):
        before = getattr(owner, name)
        setattr(owner, name, value)
        yield self._a_while(longest)
        setattr(owner, name, before)

    # Sending

    @fault("smtp")
    def smtp_down(self):
        yield from self._switch(self._post, "down", True)

    @fault("smtp")
    def sender_refused(self):
        yield from self._switch(self._post, "at_mail", self._any(OUR_ACCOUNT))

    @fault("smtp")
    def every_recipient_refused(self):
        yield from self._switch(self._post, "refuse", {EVERYONE: self._any(OUR_ACCOUNT)}, 9 * DAY)

    @fault("smtp")
    def over_quota(self):
        yield from self._switch(self._post, "at_data", OVER_QUOTA, 9 * DAY)

    @fault("smtp")
    def bounces_days_late(self):
        """As Postfix's come, when it has tried for days."""
        post, lost = self._post, self._any([EVERYONE, self._someone()])
        post.reports_wait = True
        yield from self._switch(post, "bounce", {lost: "451 4.4.7 Delivery time expired"}, 2 * DAY)
        yield self._world.span(2 * DAY, 6 * DAY)
        post.reports_wait = False
        post.return_reports()

    @fault("smtp")
    def receiving_too_fast(self):
        answer = "550 5.2.1 The user is receiving mail at a rate that prevents more from being delivered"
        self._post.bounce = {self._someone(): answer}
        yield self._world.span(HOUR, 20 * HOUR)
        self._post.bounce = {}

    @fault("smtp")
    def limits_bounce(self):
        post = self._post
        post.bounce, post.reports_wait = {EVERYONE: self._any(OUR_LIMITS)}, True
        for _ in range(self._world.luck.randint(1, 12)):
            yield self._world.span(MINUTE, 6 * HOUR)
            post.return_reports()
        post.bounce, post.reports_wait = {}, False

    @fault("smtp")
    def one_recipient_refused(self):
        address = self._someone()
        self._post.own_fault = {address: 5 * DAY}
        yield from self._switch(self._post, "refuse", {address: self._any(ONE_RECIPIENT)}, 12 * DAY)
        self._post.own_fault = {}

    @fault("smtp")
    def dead_address(self):
        address, answer = self._someone(), self._any(list(NO_SUCH_USER))
        self._post.own_fault = {address: NO_SUCH_USER[answer]}
        yield from self._switch(self._post, self._any(["refuse", "bounce"]), {address: answer})
        self._post.own_fault = {}

    @fault("smtp")
    def one_mail_refused(self):
        refused = []

        def judge(address, data):
            if not refused and address != UMPIRE:
                refused.append(data)
            return "552 5.7.0 This message was blocked" if data in refused else None

        yield from self._switch(self._post, "at_data", judge, 4 * DAY)

    @fault("smtp")
    def unacknowledged(self):
        yield from self._switch(self._post, "after_data", self._any(["drop", "hang"]), DAY)

    @fault("smtp")
    def reports_of_success(self):
        yield from self._switch(self._post, "report", self._any(["delivered", "relayed", "delayed"]), DAY)

    @fault("quota")
    def small_quota(self):
        settings = self._machine.settings
        self._restart(settings | {"smtp": settings["smtp"] | {"per_day": 2}})
        yield self._a_while()
        self._restart(settings)

    def _restart(self, settings):
        self._machine.settings = settings
        self._machine.stop()
        self._machine.start()

    # Fetching

    def hand_in(self, data):
        (self._mishandle or self._post.hand_in)(data)

    @fault("imap")
    def imap_down(self):
        yield from self._switch(self._post.mailbox, "down", True)

    @fault("imap")
    def mail_withheld(self):
        part, withheld = self._any(["body", "head", "all"]), self._post.mailbox.withheld

        def withhold(data):
            withheld[data], self._hidden[data] = part, self._world.now
            self._post.hand_in(data)

        yield from self._switch(self, "_mishandle", withhold, 2 * DAY)
        yield self._a_while(7 * DAY)
        withheld.clear()
        self._hidden.clear()

    @fault("imap")
    def mail_filed_away(self):
        folder = self._any(["Junk", "Archives/2026", "Trash", "The GM's"])
        yield from self._switch(self, "_mishandle", lambda data: self._post.hand_in(data, folder))

    @fault("imap")
    def folder_denied(self):
        mailbox = self._post.mailbox
        self._post.hand_in(b"From: seller@example.org\r\nSubject: Beans\r\n\r\nBuy\r\n", "Locked")
        mailbox.denied, self._hidden["Locked"] = {"Locked"}, self._world.now
        folder = self._any(["Locked", "INBOX"])
        yield from self._switch(self, "_mishandle", lambda data: self._post.hand_in(data, folder))
        mailbox.denied = set()
        self._hidden.clear()

    @fault("imap")
    def mailbox_full(self):
        yield from self._switch(self._post.mailbox, "full", True)

    @fault("imap")
    def renumbered(self):
        self._post.mailbox.renumber()

    # The machine

    @fault("disk")
    def disk_full(self):
        yield from self._switch(self._machine, "disk_full", True)

    @fault("process")
    def crashes(self):
        for _ in range(self._world.luck.randint(1, 12)):
            self._machine.steps_to_crash = self._world.luck.randrange(30)
            yield self._world.span(MINUTE, 12 * HOUR)
        self._machine.steps_to_crash = None

    @fault("power")
    def sleep(self):
        counted = self._any(["counted", "uncounted"]) == "counted"
        for _ in range(self._world.luck.randint(1, 5)):
            self._machine.awake, night = False, self._world.span(4 * HOUR, 14 * HOUR)
            yield night
            self._machine.counter_began += NO_TIME if counted else night
            self._machine.awake = True
            yield DAY - night

    @fault("power")
    def switched_off(self):
        yield from self._switch(self._machine, "awake", False, 9 * DAY)
        self._machine.counter_began = self._world.now
        self._restart(self._machine.settings)

    @fault("clock")
    def clock_wrong(self):
        short_of_a_timer = (self._machine.store.next_timer() or self._world.now) - self._world.now - 26 * SECOND
        error = self._any([365 * DAY, 9 * DAY, 3 * HOUR, short_of_a_timer, -3 * HOUR, -30 * DAY])
        yield from self._switch(self._machine, "wrong_by", error, 3 * DAY)

    @fault("clock")
    def one_tick_a_year_ahead(self):
        self._machine.wrong_by = 365 * DAY
        yield SECOND
        self._machine.wrong_by = NO_TIME

    # The data

    @fault("data")
    def broken_snapshot(self):
        store = self._machine.store
        live = [book for book in self._season.referee.books.values() if not book.over]
        if live and not self._snapshots and not self._season.referee.restoring:
            book = self._world.luck.choice(live)
            book.shaken, self._snapshots[book.seed] = True, store.matches[book.id].snapshot
            with self._machine.reliable(), store.transaction():
                store.matches.change({"snapshot": BROKEN}, id=book.id)
            yield self._a_while()
            self.mend_snapshots()

    def mend_snapshots(self):
        store = self._machine.store
        for seed, snapshot in self._snapshots.items():
            with self._machine.reliable(), store.transaction():
                store.matches.change({"snapshot": snapshot}, seed=seed, snapshot=BROKEN)

    @fault("data", "power")
    def machine_lost(self):
        """Up to three times, each in a cycle that has work to do. Sometimes days pass before the restore."""
        machine, loss = self._machine, self._season.loss
        for _ in range(self._world.luck.randint(1, 3)):
            loss.is_coming = True
            yield self._world.span(DAY, 3 * DAY)
            loss.is_coming = False
        if self._season.all_is_copied:
            yield from self._switch(machine, "awake", False)
            if not self._post.mailbox.down:
                loss.move_to_a_new_machine()

    @fault("data")
    def database_lost(self):
        yield from self._restore(lambda data: [path.unlink() for path in data.glob("moderator.db*")])

    @fault("data")
    def data_and_copy_lost(self):
        def lose(data):
            shutil.rmtree(data)
            self._post.mailbox.boxes.pop(COPY_FOLDER, None)
            self._season.referee.restoring = True

        yield from self._restore(lose)

    def _restore(self, lose):
        machine = self._machine
        backup = machine.config.data.parent / "backup.db"
        machine.store.backup(backup)
        yield self._a_while()
        while not machine.awake or machine.wrong_by or self._season.referee.restoring:
            yield HOUR
        transport = machine.moderator.transport
        machine.stop()
        lose(machine.config.data)
        self._world.note("the backup is restored")
        restoring.restore(machine.config, machine, transport, backup)
        machine.start()
