"""What a long history costs a club of 140 players, and how large its copy in the mailbox is.

One season is really played, on the transport in memory. Longer histories repeat its rows at earlier dates.
"""

import argparse
import resource
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from time import process_time
from uuid import uuid4

from moderator.demo.servers import Certificates
from moderator.runtime import reviewing
from moderator.store import journal
from moderator.transport.ports import COPY_FOLDER
from tests.support import pundit
from tests.support.club import Club, TestClock
from tests.support.disasters import lose_everything
from tests.support.memory import MemoryMailbox

DIVISIONS, SIZE, SEASON = 14, 10, timedelta(weeks=13)
NAMES = [[f"P{tier}x{place} Parp" for place in range(SIZE)] for tier in range(DIVISIONS)]
SEASONS = {"one season": 1, "one year": 4, "ten years": 40}
# What a season leaves behind for good. The archive is repeated too, as far back as it is kept.
LASTING = "leagues entries fixtures zines matches seats turns attendance notes keys positions inbox actions alerts"
LASTING += " reviews"
UNIQUE = {"digest", "seed", "secret", "folded", "topic"}
REPEATS = 5


@contextmanager
def club_of(database, start):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with closing(Club(folder, Certificates(folder), MemoryMailbox(), "umpire", TestClock(start))) as club:
            club._serial = (uuid4().hex for _ in count())
            if database:
                lose_everything(club)
                (folder / "data").mkdir()
                (folder / "data" / "moderator.db").write_bytes(database.read_bytes())
            club.configure(bundle=True)
            yield club


def found_league(club, name):
    divisions = [{"name": f"Division {number}", "players": tier} for number, tier in enumerate(NAMES, 1)]
    club.league(name=name, divisions=divisions, rules={}, deadline="every friday 18:00")


def replies(club):
    lines = {}
    for match, name, orders in club.owed():
        lines.setdefault(name, []).extend([f"match {match}", *orders])
    return [club.compose(name, "\n".join(own), club.last(name)) for name, own in lines.items()]


@pundit.with_rollouts(pundit.HASTY)
def play_a_season(target):
    """Each week everyone is reminded, and then orders."""
    with club_of(None, datetime.now(UTC) - SEASON) as club:
        club.tick()
        found_league(club, "First League")
        while club.store.matches.count(status="playing"):
            club.next_timer()
            for reply in replies(club):
                club.deliver(reply)
            club.later("1h")
            club.next_timer() if club.store.next_timer() else club.tick()
            del club.letters[: -10 * DIVISIONS * SIZE]
        reviewing.catch_up(club.moderator, Event(), most=club.store.matches.count())
        club.tick()
        club.store.backup(target)


def repeat(database, times):
    """Adds copies of the season, each one season earlier than the last, with digests and seeds of their own."""
    with closing(sqlite3.connect(database)) as rows, rows:
        tables = [*LASTING.split(), "archive"]
        last = {table: rows.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()[0] for table in tables}
        for copy in range(1, times + 1):
            for table in tables if copy * SEASON < timedelta(days=400) else tables[:-1]:
                targets = {key[3]: key[2] for key in rows.execute(f"PRAGMA foreign_key_list({table})")} | {"id": table}
                targets.setdefault("match_id", "matches")
                cells = []
                for _, column, kind, *_ in rows.execute(f"PRAGMA table_info({table})").fetchall():
                    earlier = copy * SEASON.total_seconds() if kind == "REAL" else 0
                    shift = copy * last.get(targets.get(column), 0) - earlier
                    fresh = "lower(hex(randomblob(32)))" if column in UNIQUE else None
                    cells.append(fresh or (f'"{column}" + {shift}' if shift else f'"{column}"'))
                rows.execute(f"INSERT INTO {table} SELECT {', '.join(cells)} FROM {table} WHERE id <= {last[table]}")
        rows.execute("DELETE FROM folders")


def cpu(work):
    def used():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return process_time() + children.ru_utime + children.ru_stime

    before = used()
    work()
    return used() - before


def costs(club):
    """Processor seconds. A command is a whole process, and a cycle is one of the daemon's."""
    waiting = replies(club)

    def command(*words):
        def run():
            assert club.spawn(*words, stdout=subprocess.DEVNULL).wait() in (0, words == ("status",))

        return run

    works = {
        "an idle cycle": club.cycle.run,
        "a cycle that answers one sheet": lambda: (club.deliver(waiting.pop()), club.cycle.run()),
        "status": command("status"),
        "mail list --player": command("mail", "list", "--player", NAMES[0][0]),
        "gm extend": command("gm", f"extend {club.store.match_ids()[-1]} by 1h"),
    }
    found = {name: median(cpu(work) for _ in range(REPEATS)) for name, work in works.items()}
    return found | {"the daily whole save": cpu(lambda: journal.save(club.store, whole=True))}


def busiest_day(club):
    """Bytes uploaded in the day before a deadline: the reminders, each reply in a cycle of its own, and the turn."""
    deadline = club.store.matches[club.store.match_ids()[-2]].deadline
    club.clock.skip_to(deadline - timedelta(days=1, seconds=1))
    club.tick()
    before = club.mailbox.uploaded
    club.later("1m")
    for reply in replies(club):
        club.deliver(reply)
        club.later("5m")
    club.clock.skip_to(deadline)
    club.tick()
    return club.mailbox.uploaded - before


def bytes_a_mail(database):
    """The archive with its indexes, and the digests by which mail is known."""
    with closing(sqlite3.connect(database)) as rows:
        (size,) = rows.execute(
            "SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name IN ('archive', 'inbox')"
        ).fetchone()
        return size / rows.execute("SELECT count(*) FROM archive").fetchone()[0]


def measure(season, span, scratch):
    database = scratch / "history.db"
    database.write_bytes(season.read_bytes())
    repeat(database, SEASONS[span] - 1)
    with club_of(database, datetime.now(UTC)) as club:
        club.tick()
        club.tick()  # The first finds that the clock has moved on.
        copy = max(len(mail) for _, mail in club.mailbox.boxes[COPY_FOLDER].mails.values())
        size = f"{club.store.matches.count():,} matches, {club.store.archive.count():,} mails kept"
        print(f"{span}: {size}, a database of {database.stat().st_size / 1e6:.0f} MB, a copy of {copy / 1e6:.2f} MB")
        found_league(club, "Present League")
        found = costs(club)
        if span == "one year":
            uploads = busiest_day(club)
            held = sum(len(mail) for _, mail in club.mailbox.boxes[COPY_FOLDER].mails.values())
            print(f"  the busiest day uploads {uploads / 1e6:.1f} MB, and leaves {held / 1e6:.1f} MB in the folder")
    return found


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.history", description=__doc__)
    parser.add_argument("--season", type=Path, metavar="FILE", help="keep the played season here, for the next run")
    with TemporaryDirectory() as scratch:
        season = parser.parse_args().season or Path(scratch) / "season.db"
        if not season.exists():
            play_a_season(season)
        print(f"a kept mail costs {bytes_a_mail(season):,.0f} bytes")
        short, _, long = (measure(season, span, Path(scratch)) for span in SEASONS)
    for name in short:
        ratio = long[name] / short[name]
        print(f"{name}: {short[name]:.3f} s after a season, {long[name]:.3f} s after ten years, {ratio:.2f} times")


if __name__ == "__main__":
    main()
