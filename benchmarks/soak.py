"""A season on real servers and the real clock, played in peace, under faults, and on machines that are lost.

Some turns go unanswered, so deadlines pass. Those turns must be the only NMRs, and the seasons must agree.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import yaml

from benchmarks.bench import clubs
from moderator.clock import SystemClock
from moderator.preview import address_of
from tests.support.club import wait_until
from tests.support.disasters import lose_machine
from tests.support.servers import Relay

KINDS = ("faults", "losses")
DIVISION = 8
DEADLINE = 30  # Seconds. Half of it must outlast the longest fault, for players write only between faults.
SILENT_SHARE = 0.08
STRIKES_IN_A_ROW = 5
STRIKES_A_PLAYER = 4  # Fewer would prove too little.
PATIENCE = 3 * 3600


def league(players):
    divisions = [players[first : first + DIVISION] for first in range(0, len(players), DIVISION)]
    return {
        "name": "Soak",
        "game": "fart-tennis",
        "rules": {"sets": 3},
        "deadline": f"{DEADLINE}s",
        "divisions": [{"name": f"Division {n}", "players": names} for n, names in enumerate(divisions, 1)],
        "matches_at_once": 3,
    }


class Saboteur:
    name = "under faults"

    def __init__(self, club, imap, smtp):
        self.club, self.relays, self.luck = club, {"imap": imap, "smtp": smtp}, random.Random(7)
        self.done = Counter()

    def strike(self):
        """One run of the real program, with work in hand and one thing going wrong."""
        club, luck = self.club, self.luck
        fault = luck.choice(["kill"] * 6 + ["down", "hang", "cut", "cut", "4xx", "5xx", "unacknowledged"])
        relay = self.relays[luck.choice(list(self.relays))]
        if fault in ("down", "hang"):
            relay.mode = fault
        relay.budget = luck.randrange(60_000) if fault == "cut" else None
        club.smtp.at_data = {"4xx": "451 4.3.0 Try later", "5xx": "550 5.4.5 Over quota"}.get(fault)
        club.smtp.after_data = "drop" if fault == "unacknowledged" else None
        if fault == "kill":
            with club.daemon():
                time.sleep(luck.uniform(0, 0.35))
            self.done["kills"] += 1
        else:
            tick = club.spawn("tick", stderr=subprocess.PIPE)
            complaints = tick.communicate()[1].decode()
            assert "Traceback" not in complaints, complaints
            felt = tick.returncode or club.store.queued()
            self.done["server faults that struck" if felt else "server faults that missed"] += 1
        relay.mode, relay.budget, club.smtp.at_data, club.smtp.after_data = "pass", None, None, None


class Thief:
    name = "with its machine lost"

    def __init__(self, club):
        self.club, self.luck, self.done = club, random.Random(7), Counter()

    def strike(self):
        """The daemon is killed with work in hand and its data folder deleted. Some restores are killed too."""
        club = self.club
        with club.daemon():
            time.sleep(self.luck.uniform(0, 0.6))
        lose_machine(club)
        self.done["machines lost"] += 1
        if self.luck.random() < 0.25:
            with club.spawn("restore", "--from-mailbox", stdout=subprocess.DEVNULL) as restore:
                wait_until(lambda: (club.folder / "data").exists())
                time.sleep(self.luck.uniform(0, 0.4))
                self.done["restores killed"] += restore.poll() is None
                restore.kill()
        assert "Play goes on" in club.cli("restore", "--from-mailbox")
        club.configure()


class Players:
    """Each answers a report as soon as it has come, but for the turns that the match's seed picks."""

    def __init__(self, club):
        self.club, self.answered, self.ignored = club, set(), set()
        self._reports, self._read = {}, 0

    def write(self):
        club = self.club
        for letter in club.letters[self._read :]:
            self._read += 1
            if turn := re.search(r"\(match (\d+), turn (\d+)\)", letter.subject):
                self._reports[letter.to, int(turn[1]), int(turn[2])] = letter
        for match, name, orders in club.owed():
            row = club.store.matches[match]
            turn, report = (match, row.turn, name), self._reports.get((address_of(name), match, row.turn))
            if random.Random(f"{row.seed} {row.turn} {name}").random() < SILENT_SHARE:
                self.ignored.add(turn)
            elif report and turn not in self.answered:
                self.answered.add(turn)
                club.post(name, "\n".join(orders), report)


def play(club, saboteur=None):
    players, in_a_row, give_up = Players(club), 0, time.monotonic() + PATIENCE
    while not (store := club.store).leagues.count(status="finished") or store.queued():
        assert time.monotonic() < give_up, "the season never ends"
        players.write()
        unread = store.inbox.count(outcome="applied") < len(players.answered)
        if not (unread or store.queued() or store.due_matches(club.clock.now())):
            time.sleep(0.2)
        elif saboteur and in_a_row < STRIKES_IN_A_ROW:
            saboteur.strike()
            in_a_row += 1
        else:
            club.cycle.run()  # It may still be backing off from a refusal.
            in_a_row = 0
    nmrs = {(one.match_id, one.turn, store.players[one.player_id].name) for one in store.attendance.where(missed=True)}
    assert nmrs == players.ignored, f"NMRs and silences differ: {nmrs ^ players.ignored}"
    assert store.inbox.count(outcome="applied") == len(players.answered)
    sent = {mail.message_id for mail in store.outbox.where() if mail.recipient != club.moderator.config.address}
    assert sent <= {letter.id for letter in club.letters}
    moved = sum("has until" in action.text for action in store.actions.where())
    print(
        f"{saboteur.name if saboteur else 'in peace'}: {len(players.answered)} orders, {len(nmrs)} NMRs, "
        f"{moved} deadlines moved, {len(sent)} mails, {len(club.letters)} deliveries",
        flush=True,
    )
    # The faults may change the order in which matches start and end, and so their numbers and a player's form.
    records = sorted(club.cli("match", "export", match) for match in store.match_ids())
    return [row | {"form": None} for row in club.cli("league", "show", "Soak", "--json")["table"]], records


def play_sabotaged(club, start, kind):
    """From the same database, so with the same seeds. Returns the outcome, and how many strikes told."""
    lose_machine(club)
    (club.folder / "data").mkdir()
    shutil.copy(start, club.folder / "data" / "moderator.db")
    with closing(Relay(club.mailbox.port)) as imap, closing(Relay(club.smtp.port)) as smtp:
        relayed = {"imap": {"port": imap.port, "timeout": "2s"}, "smtp": {"port": smtp.port, "timeout": "2s"}}
        club.configure(poll="2s", **relayed)
        if kind == "losses":
            club.tick()  # Until then there is no copy.
        saboteur = Saboteur(club, imap, smtp) if kind == "faults" else Thief(club)
        outcome = play(club, saboteur)
    print(", ".join(f"{count} {what}" for what, count in sorted(saboteur.done.items())))
    return outcome, saboteur.done.total() - saboteur.done["server faults that missed"]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--players", type=int, default=16, choices=[2, 4, 8, 16, 32])
    parser.add_argument("--only", choices=KINDS, help="play only this season beside the one in peace")
    options, failed = parser.parse_args(), False
    names = [f"Player{number} Parp" for number in range(1, options.players + 1)]
    with clubs() as found, found(SystemClock()) as calm:
        calm.configure(poll="2s")
        calm.register(*names)
        (calm.folder / "league.yaml").write_text(yaml.safe_dump(league(names)))
        calm.cli("league", "new", calm.folder / "league.yaml")
        calm.cli("backup", calm.folder / "start.db")
        expected = play(calm)
        for kind in [options.only] if options.only else KINDS:
            with found(SystemClock()) as club:
                got, struck = play_sabotaged(club, calm.folder / "start.db", kind)
            for ours, theirs in zip([*expected[0], *expected[1]], [*got[0], *got[1]], strict=True):
                if ours != theirs:
                    print(f"in peace:\n{ours}\nwith {kind}:\n{theirs}")
            print(f"{len(got[1])} matches: the tables and records {'agree' if got == expected else 'DIFFER'}")
            failed |= got != expected or struck < STRIKES_A_PLAYER * len(names)
    sys.exit(failed)


if __name__ == "__main__":
    main()
