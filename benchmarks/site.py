"""What the site costs a `tick`, and how big a zine gets. The figures are in docs/performance.md."""

import resource
import subprocess
from statistics import median
from threading import Event
from time import process_time

from benchmarks.bench import clubs
from moderator.clock import SystemClock
from moderator.matches import lifecycle, turns
from moderator.people import players
from moderator.rules.registry import games
from moderator.runtime import reviewing
from tests.support import pundit
from tests.support.club import GM, PETE
from tests.support.seasons import club_in_memory, play_week, register

MATCHES, PLAYERS, TICKS = 1000, 40, 9


def finish_matches(club):
    """Of every game in turn, played by NMRs. Their mail is not wanted."""
    register(club, [PETE, *(f"P{number} Parp" for number in range(1, PLAYERS))])
    kinds = list(games().values())
    with club.moderator.transaction() as tx:
        for number in range(MATCHES):
            pair = [tx.store.players[(number + step) % PLAYERS + 1] for step in (0, 1 + number % 7)]
            turns.play_out(tx, lifecycle.start(tx, kinds[number % len(kinds)], pair, {}, lifecycle.Timing("3d")))
            tx.drafts.take()
    with pundit.with_rollouts(pundit.HASTY):  # Or the ticks would not be idle.
        reviewing.catch_up(club.moderator, Event(), most=MATCHES)


def tick(club):
    """The CPU seconds of one fresh process."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    assert club.spawn("tick", stdout=subprocess.DEVNULL).wait() == 0
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def idle_tick():
    with clubs() as found, found(SystemClock()) as club:
        finish_matches(club)
        club.configure(site="www")
        first, times = tick(club), {"www": [], None: []}
        for _ in range(TICKS):
            for site, taken in times.items():
                club.configure(site=site)
                taken.append(tick(club))
        with_site, without = map(median, times.values())
        club.configure(site="www")
        with club.moderator.transaction() as tx:
            players.add(tx, "Late Comer", "late@example.org")
        files = len(list((club.folder / "www").iterdir()))
        print(
            f"an idle tick: {with_site:.2f} s with the site, {without:.2f} s without: {with_site / without:.2f} times"
        )
        print(f"the first tick, which writes {files} files: {first:.1f} s; one after a change: {tick(club):.1f} s")


def zine_sizes(divisions, entrants, weeks=6):
    names = [[f"P{division}x{number} Parpington" for number in range(entrants)] for division in range(divisions)]
    with club_in_memory() as club:
        club.configure(site_url="https://example.org/gazette/", bundle=True)
        register(club, [name for tier in names for name in tier])
        tiers = [{"name": f"Division {number}", "players": tier} for number, tier in enumerate(names, 1)]
        club.league(divisions=tiers, deadline="every friday 18:00", rules={"sets": 5})
        began = process_time()
        for _ in range(weeks):
            play_week(club)
        seconds = (process_time() - began) / weeks
        zine, sheet = (max(len(letter.html.encode()) for letter in club.to(to)) for to in (GM, names[0][0]))
        print(f"{divisions} x {entrants}: zine {zine / 1000:.0f} kB, sheet {sheet / 1000:.0f} kB, {seconds:.1f} s")


if __name__ == "__main__":
    idle_tick()
    zine_sizes(14, 10)
    zine_sizes(1, 16)
