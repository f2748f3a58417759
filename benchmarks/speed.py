"""The figures in docs/performance.md. Name some measures to run only those."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from statistics import median
from time import perf_counter, sleep

from benchmarks.bench import clubs, drop_in
from moderator.clock import SystemClock
from moderator.inbound.parser import read_mail
from moderator.mail.limits import MAX_BYTES
from moderator.matches import lifecycle
from moderator.people import players
from moderator.rules.registry import game_named
from moderator.schedule import DAY
from tests.support.club import PETE, wait_until

ORDERS = 2000


def start_matches(club, number):
    """Five-set Fart Tennis, each between two players of its own."""
    with club.store.transaction():
        for match in range(number):
            with club.moderator.transaction() as tx:
                pair = [players.add(tx, f"P{match}{side} Parp", f"p{match}{side}@example.org") for side in "ab"]
                lifecycle.start(tx, game_named("fart-tennis"), pair, {}, lifecycle.Timing("3d"))
    return {letter.to: letter for letter in club.tick()}


def timed(*arguments):
    """Seconds and peak megabytes of one Python process."""
    # A child's peak starts from its parent's, so a small go-between starts it.
    script = (
        "import os, subprocess, sys, time; began = time.perf_counter();"
        "child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL); _, status, use = os.wait4(child.pid, 0);"
        "print(time.perf_counter() - began, use.ru_maxrss / 1024); sys.exit(bool(status))"
    )
    out = subprocess.check_output([sys.executable, "-c", script, sys.executable, *map(str, arguments)])
    return tuple(map(float, out.split()))


def tick(club):
    return timed("-m", "moderator", "--config", club.config_file, "tick")


def one_backlog(found):
    """Both players of 1,000 matches order: the first gets a receipt, and the second runs the turn."""
    with found(SystemClock()) as club:
        reports = start_matches(club, ORDERS // 2)
        for _, name, lines in club.owed():
            report = reports[f"{name.split()[0].lower()}@example.org"]
            drop_in(club, club.compose(name, "\n".join(lines), report))
        club.mailbox.client.select_folder("INBOX")
        # Neither side pays for indexing.
        club.mailbox.client.fetch(club.mailbox.client.search("ALL"), ["RFC822.SIZE", "INTERNALDATE"])
        club.letters.clear()
        ours, _ = tick(club)
        assert club.store.inbox.count(outcome="applied") == ORDERS == 2 * club.store.matches.count(turn=2)
        sent, answers, order = len(club.letters), defaultdict(list), None
        for letter in club.letters:
            order = letter.message["In-Reply-To"] if "pbm." not in letter.message["In-Reply-To"] else order
            answers[order].append((letter.to, letter.subject, letter.text, letter.html))
        (club.folder / "answers.json").write_text(json.dumps(answers))
        club.letters.clear()
        bare, _ = timed("-m", "benchmarks.bare_loop", club.config_file, club.folder / "answers.json")
        assert len(club.letters) == sent
    print(f"  {ORDERS} orders, {sent} answers: {ours:.1f} s against the bare loop's {bare:.1f} s", flush=True)
    return ours, bare


def orders(found):
    runs = [one_backlog(found) for _ in range(3)]
    ratio, each = median(ours / bare for ours, bare in runs), 1000 * median(ours for ours, _ in runs) / ORDERS
    print(f"waiting orders, median of three: {ratio:.2f} times the bare loop, {each:.1f} ms an order")


def latency(found):
    with found(SystemClock()) as club:
        club.configure(poll="1h")
        club.new_match(flags=["--deadline", "every friday 18:00"])
        waits = []
        with club.daemon():
            for _ in range(20):
                sleep(1)
                before, began = len(club.letters), perf_counter()
                club.post(PETE, "set 1: min", club.last(PETE))
                wait_until(lambda before=before: len(club.letters) > before)
                waits.append(perf_counter() - began)
    print(f"arrival to answer under IDLE: median {median(waits):.2f} s, longest {max(waits):.2f} s")


def idle(found):
    def cycle(live, old):
        with found(SystemClock()) as club:
            for number in range(old):
                drop_in(club, f"From: old@example.org\r\nSubject: {number}\r\n\r\nOld news\r\n".encode())
            club.tick()
            start_matches(club, live)
            sleep(3)  # Dovecot rescans a folder for as long as it is newly changed.
            times = []
            for _ in range(200):
                began = perf_counter()
                club.cycle.run()
                times.append(perf_counter() - began)
            return 1000 * median(times), median(tick(club)[0] for _ in range(5))

    (small, small_tick), (large, large_tick) = cycle(10, 10), cycle(2000, 50_000)
    print(f"idle cycle of the daemon: {large:.2f} ms against {small:.2f} ms, {large / small:.2f} times")
    print(f"idle `tick`: {large_tick:.2f} s against {small_tick:.2f} s, {large_tick / small_tick:.2f} times")


class FourDaysAgo(SystemClock):
    """The counter is put back too, or the next `tick` would take the gap for a jump of the clock."""

    def now(self):
        return super().now() - 4 * DAY

    def elapsed(self):
        return super().elapsed() - 4 * DAY.total_seconds()


def deadline(found):
    def enforce(live):
        with found(FourDaysAgo()) as club:
            club.configure(mass_nmr_brake=False)
            start_matches(club, live)
            figures = tick(club)
            assert club.store.matches.count(turn=2) == live == len(club.letters) / 4
            return figures

    (small, _), (large, memory) = enforce(200), enforce(2000)
    print(f"one deadline: {large:.1f} s for 2,000 against {small:.1f} s, {large / small:.1f} times; {memory:.0f} MB")


def start_up(_):
    print(f"moderator --help: {median(timed('-m', 'moderator', '--help')[0] for _ in range(9)):.2f} s")


def big_mail(_):
    bodies = {
        "1 MB of text": ("plain", "".join(f"Some chat, line {n} of it.\n" for n in range(36_000))),
        "1 MB of quotation": ("plain", "> set 3: 9 9 and so on\n" * 44_000),
        "1 MB of HTML": ("html", "<div><b>Some</b> chat</div>" * 37_000),
        "1 MB of unclosed tags": ("html", "<a href " * 125_000),
        "10,000 nested blockquotes": ("html", "<blockquote>x" * 10_000),
    }
    for name, (kind, body) in bodies.items():
        began = perf_counter()
        reading = read_mail(f"From: a@example.org\nContent-Type: text/{kind}\n\n{body}".encode(), MAX_BYTES)
        assert reading.mail.kind == "personal"
        print(f"reading {name}: {perf_counter() - began:.2f} s")


if __name__ == "__main__":
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
    with clubs() as founder:
        for measure in (orders, latency, idle, deadline, start_up, big_mail):
            if measure.__name__ in sys.argv or len(sys.argv) == 1:
                measure(founder)
