"""No hidden card shows, in any words. The club is copied twice, and one copy gets other hidden cards.

Both copies then do the same work. Whatever is sent to one chosen player, the GM or the public must be the same in
both, byte for byte. The season itself is not touched.
"""

import copy
import difflib
import logging
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from unittest.mock import patch

from moderator.gm import words as desk_words
from moderator.preview import address_of
from moderator.store.matches import Status
from moderator.transaction.match import BrokenMatch
from tests.simulation.mails import compose
from tests.simulation.promises import require
from tests.simulation.reshuffling import reshuffled
from tests.simulation.terms import LEAGUE
from tests.simulation.world import Machine, Post, World
from tests.support.club import GM

QUESTIONS = ["status", "league show", "league list", "match list", "player list", "player ratings", "log all", "mail"]
AS_JSON = ["status", f"league show {LEAGUE}", "match list", "mail list", "log"]
PLAYERS_QUESTIONS = ["status", "table", "fixtures", "history", "help", "rules"]


@dataclass
class Outcome:
    course: list  # What the rules make public. It may depend on hidden cards, as an NMR's play does.
    courts: dict  # By live match.
    seats: dict  # By live match: each seat's side and holder.
    mails: list  # Address and bytes.
    answers: dict  # The desk's answers and the site's pages, by name.


class Twins:
    def __init__(self, season):
        self._season, self._luck = season, random.Random(f"twins {season.seed}")

    def chance(self, share):
        return self._luck.random() < share

    def compare_a_cycle(self, command=None):
        """The cycle that is about to run, after the GM's command if there is one."""

        def work(twin, _):
            answers = {command: twin.machine.attempt("gm", command)} if command else {}
            twin.run_a_cycle()
            return answers

        self._compare(work)

    def compare_questions(self):
        """The rivals file orders, which differ as their hands do. Then the player, the GM and the public all ask."""

        def work(twin, player):
            seen = len(twin.ask("mail list", json=True))
            with twin.machine.moderator.read_only() as tx:
                for book in self._season.referee.books.values():
                    if book.id in (live := _live(tx)):
                        _write_about(twin, book, live[book.id], player)
            twin.write(GM, f"gm {twin.world.luck.choice(QUESTIONS)}")
            twin.run_a_cycle()
            mails = [f"mail show {mail['id']}" for mail in twin.ask("mail list", json=True)[seen:]]
            answers = {words: twin.ask(words) for words in (*QUESTIONS, *mails, *(f"match show {n}" for n in live))}
            answers["--json"] = twin.machine.attempt(*twin.world.luck.choice(AS_JSON).split(), "--json")
            twin.machine.cli("publish", site := twin.machine.folder / "site")
            return answers | {page.name: page.read_text() for page in site.glob("[!.]*")}

        self._compare(work)

    def _compare(self, work):
        season, counts = self._season, self._season.world.counts
        with closing(sqlite3.connect(season.machine.store.path)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # There is then far less to copy.
        with season.machine.moderator.read_only() as tx:
            if not (live := _live(tx)):
                return
            seats = _seats(live)
            player = self._luck.choice([name for table in seats.values() for _, name in table.values()])
            seed = self._luck.random()
            first = self._run(work, player, seed, {})
            snapshots, in_the_know = {}, set()
            for number in sorted(live.keys() & first.courts.keys()):
                tables = seats[number], first.seats[number]
                own = {side for table in tables for side, name in table.values() if name == player}
                hidden = [seat for seat, (side, _) in tables[0].items() if side not in own]
                snapshots[number] = reshuffled(live[number], first.courts[number], hidden, self._luck)
                in_the_know |= {address_of(table[seat][1]) for table in tables for seat in hidden}
        second = self._run(work, player, seed, snapshots)
        # A plan that their new hand cannot play brings their side one more mail, which shifts every later random id.
        theirs = [[to for to, _ in one.mails if to in in_the_know] for one in (first, second)]
        if first.course != second.course or theirs[0] != theirs[1]:
            counts["twins whose play differed"] += 1
            return
        public = [
            {f"mail {place} to {to}": data for place, (to, data) in enumerate(one.mails) if to not in in_the_know}
            | one.answers
            for one in (first, second)
        ]
        for name in public[0] | public[1]:
            same = (one := public[0].get(name)) == (other := public[1].get(name))
            require(same, "no hidden card shows", same or f"{name} differs with them:\n{_difference(one, other)}")
        counts["twins compared"] += 1
        counts["twins' mails compared"] += len(public[0]) - len(first.answers)
        counts["twins' pages and desk answers compared"] += len(first.answers)

    def _run(self, work, player, seed, snapshots):
        secrets = random.Random(seed)
        with (
            patch("secrets.token_hex", lambda size: secrets.randbytes(size).hex()),
            # Only a crash is worth logging, and none where the cards no longer follow from the seed.
            patch.object(logging.getLogger("moderator"), "filters", [lambda record: record.exc_info and not snapshots]),
            closing(_Twin(self._season, seed)) as twin,
        ):
            store = twin.machine.store
            with store.transaction():
                for row in store.matches.where():  # Both twins write them all, so that both have as much to save.
                    store.matches.change({"snapshot": snapshots.get(row.id, row.snapshot)}, id=row.id)
            answers = work(twin, player)
            with twin.machine.moderator.read_only() as tx:
                live = _live(tx)
                courts = {number: match.court for number, match in live.items()}
                return Outcome(_course(tx), courts, _seats(live), twin.mails, answers)


class _Twin:
    """A copy of the club as it stands, with its own mailbox, and a mail server that sends whatever it is given."""

    def __init__(self, season, seed):
        real, folder = season.machine, season.machine.folder / "twin"
        shutil.copytree(real.config.data, folder / "data")
        self.world, self.mails, self._daemon = World(seed), [], season.terms.daemon
        self.world.now, self._post = season.world.now, Post(self.world)
        self._post.mailbox = copy.deepcopy(season.post.mailbox)
        self._post.reader = lambda address, data: self.mails.append((address, data.decode()))
        self.machine = Machine(self.world, folder, real.settings, self._post)
        self.machine.wrong_by, self.machine.counter_began = real.wrong_by, real.counter_began
        self._written = 0

    def write(self, sender, text, reply_to=None):
        self._written += 1
        self._post.hand_in(compose(sender, f"<twin.{self._written}@example.org>", self.world.now, text, reply_to))

    def run_a_cycle(self):
        self.machine.cycle.run(patient=self._daemon)

    def ask(self, words, *, json=False):
        if json:
            return self.machine.cli(*words.split(), "--json")
        with self.machine.moderator.read_only() as tx:
            return str(desk_words.perform(tx, words, "the simulation"))

    def close(self):
        self.machine.stop()
        shutil.rmtree(self.machine.folder)


def _write_about(twin, book, match, player):
    """`wait` keeps the rivals' orders unplayed, and so secret."""
    for seat, name in book.seats.items():
        for mail, _ in book.current.told.get(name, [])[-1:]:
            if name == player:
                twin.write(address_of(name), twin.world.luck.choice(PLAYERS_QUESTIONS), mail)
            elif lines := match.game.sample_orders(match.court.view(seat)):
                twin.write(address_of(name), "\n".join([f"match {book.id}", "wait", *lines]), mail)


def _live(tx):
    """By number. One whose snapshot is broken has no cards to show."""
    found = {}
    for row in tx.store.matches.where():
        try:
            if row.status != Status.FINISHED and tx.match(row.id).court:
                found[row.id] = tx.match(row.id)
        except BrokenMatch:
            continue
    return found


def _seats(live):
    return {
        number: {seat.seat: (seat.side, name) for seat, name in zip(match.seats, match.names(), strict=True)}
        for number, match in live.items()
    }


def _course(tx):
    store = tx.store
    return [
        [(row.status, row.due_at.replace(second=0, microsecond=0)) for row in store.matches.where()],
        [turn.moves for turn in store.turns.where()],
        [(seat.player_id, seat.owes) for seat in store.seats.where()],
        [one.missed for one in store.attendance.where()],
    ]


def _difference(one, other):
    lines = difflib.unified_diff(str(one).splitlines(), str(other).splitlines(), n=0, lineterm="")
    return "\n".join(list(lines)[2:10])
