"""A 32-player season, played once in peace and once under kills and server faults. The two must agree."""

import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import yaml

from benchmarks.bench import clubs
from moderator.clock import SystemClock
from tests.support.servers import Relay

PLAYERS = [f"Player{number} Parp" for number in range(1, 33)]
LEAGUE = {
    "name": "Soak",
    "game": "fart-tennis",
    "rules": {"sets": 3},
    "deadline": "30d",
    "rounds": "in turn",
    "divisions": [{"name": f"Division {n + 1}", "players": PLAYERS[8 * n : 8 * n + 8]} for n in range(4)],
}
FAULTS_A_TURN = 5
MOST_TURNS = 500


class Saboteur:
    def __init__(self, club, imap, smtp):
        self.club, self.relays, self.luck = club, {"imap": imap, "smtp": smtp}, random.Random(7)
        self.done = Counter()

    def strike(self):
        """One run of the real program, with one thing going wrong."""
        club, luck = self.club, self.luck
        fault = luck.choice(["kill"] * 6 + ["down", "hang", "cut", "cut", "4xx", "5xx", "unacknowledged"])
        protocol = luck.choice(list(self.relays))
        relay = self.relays[protocol]
        if fault in ("down", "hang"):
            relay.mode = fault
        relay.budget = luck.randrange(60_000) if fault == "cut" else None
        club.smtp.at_data = {"4xx": "451 4.3.0 Try later", "5xx": "550 5.4.5 Over quota"}.get(fault)
        club.smtp.after_data = "drop" if fault == "unacknowledged" else None
        busy = bool(club.store.queued() or club.store.inbox.count() < self.posted)
        if fault == "kill":
            with club.daemon():
                time.sleep(luck.uniform(0, 0.35))
            self.done["kills with work in hand" if busy else "kills at rest"] += 1
        else:
            tick = club.spawn("tick", stderr=subprocess.PIPE)
            assert b"Traceback" not in tick.communicate()[1]
            felt = tick.returncode or club.store.queued()
            self.done["server faults that struck" if felt else "server faults that missed"] += 1
        relay.mode, relay.budget, club.smtp.at_data, club.smtp.after_data = "pass", None, None, None


def play(club, saboteur=None):
    posted = 0
    for _ in range(MOST_TURNS):
        for _ in range(FAULTS_A_TURN if saboteur else 0):
            saboteur.posted = posted
            if club.store.queued() or club.store.inbox.count() < posted:
                saboteur.strike()
        club.tick()
        if not (owed := club.owed()):
            break
        latest = {(letter.to, letter.match): letter for letter in club.letters[-600:]}
        for match, name, orders in owed:
            club.post(name, "\n".join(orders), latest[f"{name.split()[0].lower()}@example.org", match])
        posted += len(owed)
    assert club.store.inbox.count(outcome="applied") == posted
    assert {letter.id for letter in club.letters} == {mail.message_id for mail in club.store.outbox.where()}
    assert len({letter.data for letter in club.letters}) == club.store.outbox.count()
    print(f"{posted} orders, {club.store.outbox.count()} mails, {len(club.letters)} deliveries", flush=True)
    records = [club.cli("match", "export", match) for match in club.store.match_ids()]
    return club.cli("league", "show", "Soak", "--json"), records


def main():
    with clubs() as found, found(SystemClock()) as calm, found(SystemClock()) as stormy:
        calm.register(*PLAYERS)
        (calm.folder / "league.yaml").write_text(yaml.safe_dump(LEAGUE))
        calm.cli("league", "new", calm.folder / "league.yaml")
        # The same database, so the same seeds.
        calm.cli("backup", calm.folder / "start.db")
        stormy.shut_down()
        shutil.copy(calm.folder / "start.db", stormy.folder / "data" / "moderator.db")
        with closing(Relay(stormy.mailbox.port)) as imap, closing(Relay(stormy.smtp.port)) as smtp:
            stormy.configure(imap={"port": imap.port, "timeout": "2s"}, smtp={"port": smtp.port, "timeout": "2s"})
            saboteur = Saboteur(stormy, imap, smtp)
            expected, got = play(calm), play(stormy, saboteur)
    print(", ".join(f"{count} {what}" for what, count in sorted(saboteur.done.items())))
    struck = saboteur.done["kills with work in hand"] + saboteur.done["server faults that struck"]
    agree = got == expected and got[0]["status"] == "finished"
    print(f"{len(got[1])} matches: the tables and records {'agree' if agree else 'DIFFER'}")
    sys.exit(not agree or struck < 200)


if __name__ == "__main__":
    main()
