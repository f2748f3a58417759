"""The whole machine is lost at some moment of a cycle, and the club comes back from its mailbox.

The referee makes no allowance for it: its books go on as they were, and every check still holds.
"""

import shutil

from moderator.store.matches import Status
from tests.simulation.promises import Violation, require
from tests.simulation.world import Crash

PROMISE = "the club outlives its machine"
MOST_STEPS = 40  # A cycle with work to do has about as many. After its last, the machine is lost between cycles.


class Loss:
    def __init__(self, season):
        self._season, self._world, self._machine = season, season.world, season.machine
        self.is_coming = False

    def strike(self):
        season, world, machine = self._season, self._world, self._machine
        if machine.disk_full or season.post.mailbox.full:
            return
        self.is_coming = False
        has_survived = season.gm.give_a_last_command() if world.chance(0.3) else lambda: True
        mails, machine.steps_to_crash = season.post.mails_to_players, world.luck.randrange(MOST_STEPS)
        try:
            machine.cycle.run(patient=season.terms.daemon)
        except Crash:
            world.counts["machines lost in mid-cycle"] += 1
        machine.steps_to_crash, season.referee.last_cycle = None, world.now
        self.move_to_a_new_machine()
        require(has_survived() or season.post.mails_to_players == mails, PROMISE, "mail went, and a command is undone")
        try:
            season.look()
        except Violation as violation:
            raise Violation(f"{PROMISE}: after the restore, {violation}") from None

    def move_to_a_new_machine(self):
        world, machine = self._world, self._machine
        world.note("the machine is lost")
        world.counts["machines lost"] += 1
        paused = self._paused()
        machine.stop()
        shutil.rmtree(machine.config.data)
        machine.counter_began = world.now
        if world.chance(0.3):
            self._tick_before_the_restore()
        world.note(machine.cli("restore", "--from-mailbox").partition("\n")[0])
        machine.start()
        require(self._paused() <= paused, PROMISE, "the restore has paused a match")

    def _paused(self):
        return {row.id for row in self._machine.store.matches.where(status=Status.PAUSED)}

    def _tick_before_the_restore(self):
        """As cron would, on an empty data folder."""
        sent = self._world.counts["mails"]
        status, _, complaint = self._machine.attempt("tick")
        stopped = status and "restore" in complaint and self._world.counts["mails"] == sent
        require(stopped, PROMISE, f"an empty database went on: {complaint}")
