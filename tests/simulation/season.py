"""One season, which its seed decides from first to last."""

import logging
import random
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from moderator.competitions import leagues
from moderator.competitions.league_file import LeagueFile
from moderator.people import players
from moderator.store.matches import Status
from tests.simulation.faults import FAULTS, Saboteur
from tests.simulation.gm import GameMaster
from tests.simulation.loss import Loss
from tests.simulation.players import Player
from tests.simulation.promises import require
from tests.simulation.referee import Referee
from tests.simulation.terms import Terms
from tests.simulation.twins import Twins
from tests.simulation.world import DAY, HOUR, MINUTE, NO_TIME, SECOND, Machine, Post, World
from tests.support.club import GM

IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
LONGEST = 300 * DAY  # After the last fault.
UNDER_WAY = (Status.PLAYING, Status.PAUSED)
SCRUTINY = 0.1  # The share of busy cycles that twins run too.


class Season:
    def __init__(self, seed, faults=tuple(FAULTS), scrutiny=SCRUTINY, **terms):
        """`terms` takes the place of some of those that the seed draws."""
        self.seed, self.world, self._faults, self.scrutiny = seed, World(seed), faults, scrutiny
        self.terms = replace(Terms.drawn(self.world), **terms)
        self.all_is_copied = False  # Whether the copy in the mailbox must hold all that the referee has seen.
        self._wake_at = self.world.now

    def play(self):
        """Raises Violation."""
        secrets, errors = random.Random(f"secrets {self.seed}"), _Errors(self.world)
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=IN_MEMORY)))
            stack.enter_context(patch("secrets.token_hex", lambda size: secrets.randbytes(size).hex()))
            logger = logging.getLogger("moderator")
            stack.enter_context(patch.multiple(logger, handlers=[errors], propagate=False))
            self._set_up(folder)
            stack.callback(self.machine.stop)
            self._run(self._plan())
            require(not errors.unexpected, "nothing crashes", errors.unexpected)
        return self

    def _set_up(self, folder):
        world, terms = self.world, self.terms
        world.note(terms)
        world.counts.update([f"seasons: {terms.game}", f"seasons: {terms.format}"])
        self.post = Post(world)
        self.machine = Machine(world, folder, terms.config_file(), self.post)
        self.referee = Referee(world, self.machine, self.post, self.terms)
        self.post.reader = self.referee.note_delivery
        self.players = {one.address: one for one in (Player(self, name) for name in [*terms.names, terms.spare])}
        self.referee.names = {address: player.name for address, player in self.players.items()}
        self.gm, self.saboteur, self.twins = GameMaster(self), Saboteur(self), Twins(self)
        self.loss = Loss(self)
        self.run_a_cycle()
        with self.machine.moderator.transaction() as tx:
            for player in self.players.values():
                players.add(tx, player.name, player.address)
            if terms.standby:
                players.update(tx.store, players.named(tx.store, terms.spare).id, standby_since=tx.now)
            leagues.create(tx, LeagueFile.model_validate(terms.league_file()))
        self.all_is_copied = False
        self.look()

    def _plan(self):
        """Returns when the last fault begins."""
        world, stormy = self.world, self.terms.stormy
        for _ in range(world.luck.randint(2, 7) if self._faults else 0):
            world.after(world.span(NO_TIME, stormy), self._strike, world.luck.choice(self._faults))
        for _ in range(world.luck.randint(0, 4)):
            world.after(world.span(NO_TIME, stormy), self.gm.meddle)
        return world.now + stormy

    def _run(self, calm_from):
        world, over_at = self.world, None
        self.wake_in(NO_TIME)
        # The last mails get time to leave. One that has bounced may wait a day.
        while not over_at or world.now < over_at + DAY + HOUR:
            world.run_until(self._wake_at)
            self._wake_at = world.now + DAY if self._wake_at <= world.now else self._wake_at
            if self.loss.is_coming and self.all_is_copied and self._has_work() and not self.post.mailbox.down:
                self.loss.strike()
            if self.machine.awake:
                self.run_a_cycle()
            calm_from = max(calm_from, world.now) if self.saboteur.busy else calm_from
            finished = not self.saboteur.busy and self._is_over()
            over_at = (over_at or world.now) if finished else None
            require(world.now < calm_from + LONGEST, "every season ends", "this one has not")
        self.run_a_cycle()
        self.referee.check_the_end()
        self.gm.check_the_log()

    def _is_over(self):
        store = self.machine.store
        return not any(table.count(status=one) for table in (store.leagues, store.matches) for one in UNDER_WAY)

    def _strike(self, fault):
        if not self._is_over():
            self.saboteur.strike(fault)

    def wake_in(self, delay):
        self._wake_at = min(self._wake_at, self.world.now + delay)

    def can_read_at_once(self):
        """Whether a mail that came now would be read by a cycle that ran now."""
        troubles = self.saboteur.busy & {"imap", "disk", "process", "clock"}
        return self.machine.awake and not (troubles or self.referee.restoring)

    def _has_work(self):
        timer = self.machine.store.next_timer()
        return self.post.new_mail or (timer and timer <= self.machine.now())

    def run_a_cycle(self, before_the_look=lambda: None):
        machine, post = self.machine, self.post
        has_work = self._has_work() and not self.referee.restoring
        if has_work and self.twins.chance(self.scrutiny):
            self.twins.compare_a_cycle()
        self.referee.check_status(cycled=False)
        began, post.new_mail = machine.now(), False
        ended = machine.survive(lambda: machine.cycle.run(patient=self.terms.daemon))
        self.world.counts["cycles"] += 1
        if not machine.disk_full:
            self.referee.last_cycle = self.world.now
        self.all_is_copied = ended and not (post.mailbox.down or post.mailbox.full or self.referee.restoring)
        before_the_look()
        self.look()
        if ended:
            self.referee.check_status(cycled=True)
        if has_work and self.can_read_at_once() and not post.new_mail and self.twins.chance(self.scrutiny / 3):
            self.twins.compare_questions()
        # It wakes as the daemon would, but polls less often.
        for moment in filter(None, [machine.store.next_timer(began), machine.cycle.outbox.resume_at]):
            self.wake_in(max(moment - machine.now(), MINUTE if moment < began else NO_TIME) + SECOND)
        if post.new_mail or not (ended or machine.disk_full):
            self.wake_in(5 * SECOND)
        if machine.store.queued() or not ended or post.mailbox.down:
            self.wake_in(5 * HOUR)

    def look(self):
        for mail in self.referee.look():
            if reader := self.gm if mail.to == GM else self.players.get(mail.to):
                reader.receive(mail)


class _Errors(logging.Handler):
    """The moderator survives its own bugs, but they still fail the season."""

    def __init__(self, world):
        super().__init__(logging.WARNING)
        self._world, self.unexpected = world, []

    def emit(self, record):
        self._world.note(f"log: {self.format(record)}")
        if record.exc_info and type(record.exc_info[1]).__name__ != "BrokenMatch":
            self.unexpected.append(repr(record.exc_info[1]))
