"""A moderator, in memory or on real servers, with players who read their mail and reply."""

import email
import email.policy
import io
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from datetime import UTC, datetime, timedelta
from functools import cached_property
from html import unescape
from itertools import count
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import yaml

from moderator.cli import main
from moderator.config import load_config
from moderator.demo.servers import account
from moderator.matches import lifecycle
from moderator.people import players
from moderator.preview import address_of, part
from moderator.rules.record import dump
from moderator.runtime.cycle import Cycle
from moderator.runtime.moderator import Moderator
from moderator.schedule import read_period
from moderator.transport.servers import Servers
from tests.support.memory import MemoryMailbox, MemorySmtp, MemoryTransport
from tests.support.servers import FaultySmtp

UMPIRE, GM = "umpire@example.org", "gm@example.org"
PETE, TIM, VENUS, BJORN = "Pete Stinkass", "Tim Clenchedbum", "Venus Windy", "Bjorn Bottomburp"
MONDAY = datetime(2021, 1, 4, 12, tzinfo=UTC)

# Pete holds K Q 4 5 2 and Tim A J 8 7 6.
PUBLISHED = "K Q 4 5 2 A J 8 7 6 10 3 3 J 6 K 9 4 7"


class TestClock:
    """Moves a millisecond at each look, so that no two moments are equal, and otherwise when told."""

    __test__ = False

    def __init__(self, start=MONDAY):
        self._start, self._seconds, self.error = start, 0.0, timedelta()

    def now(self):
        self._seconds += 0.001
        return self._start + timedelta(seconds=self._seconds) + self.error

    def elapsed(self):
        return self._seconds

    def skip(self, period):
        self._seconds += read_period(period).total_seconds()

    def skip_to(self, moment):
        self._seconds += max(0.0, (moment - self.now()).total_seconds())


class Letter:
    def __init__(self, recipient, data):
        self.to, self.data = recipient, data

    @cached_property
    def message(self):
        return email.message_from_bytes(self.data, policy=email.policy.default)

    @cached_property
    def subject(self):
        return str(self.message["Subject"])

    @cached_property
    def id(self):
        return re.search(rb"(?m)^Message-ID: (\S+)", self.data)[1].decode()

    @cached_property
    def text(self):
        return part(self.message, "plain")

    @cached_property
    def html(self):
        return part(self.message, "html")

    @cached_property
    def words(self):
        """The text without its line ends."""
        return " ".join(self.text.split())

    @property
    def match(self):
        found = re.search(r"\(match (\d+)", self.subject)
        return found and int(found[1])

    @property
    def links(self):
        """The subject and body of each one-tap link."""
        queries = [parse_qs(urlsplit(unescape(url)).query) for url in re.findall(r'href="(mailto:[^"]+)"', self.html)]
        return [(query["subject"][0], query["body"][0]) for query in queries]


def cli(*arguments):
    """Run a command in this process. Returns its status, output and errors."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), err.getvalue()


def wait_until(condition, patience=60):
    give_up = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


class Club:
    def __init__(self, folder, certificates, mailbox, user, clock):
        self.folder, self.certificates, self.mailbox, self.clock = folder, certificates, mailbox, clock
        self.letters, self._serial = [], count(1)
        self.in_memory = isinstance(mailbox, MemoryMailbox)
        self.smtp = MemorySmtp(self._accept) if self.in_memory else FaultySmtp(certificates, self._accept)
        self.config_file = folder / "config.yaml"
        self.settings = {
            "name": "The Windy Gazette",
            "address": UMPIRE,
            "gm": [GM],
            "timezone": "Europe/London",
            "backups": 0,
            "bundle": False,
            "imap": account(mailbox.port, user, certificates),
            "smtp": account(self.smtp.port, user, certificates),
        }
        self.moderator = None
        self.configure()

    def _accept(self, recipient, data):
        if recipient == UMPIRE:
            self.deliver(data)
        else:
            self.letters.append(Letter(recipient, data))

    def configure(self, **changes):
        """Change the config and restart."""
        for key, value in changes.items():
            merged = self.settings[key] | value if key in ("imap", "smtp") else value
            self.settings[key] = {k: v for k, v in merged.items() if v is not None} if type(merged) is dict else merged
        self.config_file.write_text(yaml.safe_dump(self.settings))
        self.shut_down()
        config = load_config(self.config_file)
        self.moderator = Moderator(config, self.clock, self._transport(config, self.clock))
        self.store, self.cycle = self.moderator.store, Cycle(self.moderator)

    def _transport(self, config, clock):
        return MemoryTransport(config, clock, self.mailbox, self.smtp) if self.in_memory else Servers(config, clock)

    def shut_down(self):
        if self.moderator:
            self.cycle.close()
            self.store.close()
        self.moderator = None

    def close(self):
        self.shut_down()
        self.smtp.close()
        self.mailbox.close()

    def attempt(self, *arguments):
        def clock():
            return self.clock

        with (
            patch("moderator.cli.session.SystemClock", clock),
            patch("moderator.cli.running.SystemClock", clock),
            patch("moderator.cli.session.Servers", self._transport),
            patch("moderator.cli.running.Servers", self._transport),
        ):
            return cli("--config", self.config_file, *arguments)

    def cli(self, *arguments):
        status, out, err = self.attempt(*arguments)
        assert status == 0, out + err
        return json.loads(out) if "--json" in arguments else out

    def gm(self, words):
        out = self.cli("gm", words)
        self.tick()
        return out

    def spawn(self, *arguments, **options):
        command = [sys.executable, "-m", "moderator", "--config", str(self.config_file), *arguments]
        return subprocess.Popen(command, **options)

    @contextmanager
    def daemon(self):
        log = self.folder / "daemon.log"
        with log.open("w") as file:
            process = self.spawn("run", stderr=file)
        try:
            wait_until(lambda: "moderating" in log.read_text() or process.poll() is not None)
            yield process
        finally:
            process.kill()
            process.wait()

    def register(self, *names):
        """Without the welcome that `player add` sends."""
        for name in names:
            if name != "house" and not self.store.addresses.first(address=address_of(name)):
                with self.moderator.transaction() as tx:
                    players.add(tx, name, address_of(name))

    def new_match(self, *names, game="fart-tennis", packs=(), flags=(), tick=True, **rules):
        names = names or (PETE, TIM)
        self.register(*names)
        flags = [*flags, *(f"--rule={key}={value}" for key, value in rules.items())]
        if packs:
            (self.folder / "packs.txt").write_text("\n".join(packs))
            flags += ["--packs", self.folder / "packs.txt"]
        match = self.cli("match", "new", game, *names, *flags, "--json")["id"]
        if tick:
            self.tick()
        return match

    def published(self, *flags, **options):
        return self.new_match(packs=[PUBLISHED], sets=1, flags=flags, **options)

    def league(self, **spec):
        spec = {"name": "Winter League", "game": "fart-tennis", "rules": {"sets": 1}, "deadline": "3d"} | spec
        entrants = [*spec.get("players", []), *(p for tier in spec.get("divisions", []) for p in tier["players"])]
        self.register(*(name for entrant in entrants for name in ([entrant] if type(entrant) is str else entrant)))
        (self.folder / "league.yaml").write_text(yaml.safe_dump(spec))
        out = self.cli("league", "new", self.folder / "league.yaml")
        self.tick()
        return out

    def tick(self):
        """One cycle. Returns the letters that it delivered."""
        before = len(self.letters)
        problems = self.cycle.run()
        assert not problems
        assert not self.store.inbox.count(outcome="set aside")
        assert not [alert for alert in self.store.alerts.where() if alert.topic.startswith("crash")]
        return self.letters[before:]

    def later(self, period):
        self.clock.skip(period)
        return self.tick()

    def next_timer(self):
        self.clock.skip_to(self.store.next_timer())
        return self.tick()

    def deadline(self, match=1):
        """Let the match's deadline pass."""
        self.clock.skip_to(self.store.matches[match].due_at)
        return self.tick()

    def to(self, reader, match=None):
        address = reader if "@" in reader else address_of(reader)
        return [letter for letter in self.letters if letter.to == address and match in (None, letter.match)]

    def last(self, reader, match=None):
        return self.to(reader, match)[-1]

    def compose(self, sender, text, reply_to=None, subject=None, **headers):
        """A reply quotes the whole letter, as a mail client would."""
        head = {
            "From": sender if "@" in sender else f"{sender} <{address_of(sender)}>",
            "To": UMPIRE,
            "Subject": subject or (f"Re: {reply_to.subject}" if reply_to else "Hello"),
            "Message-ID": f"<{next(self._serial)}@example.org>",
            "In-Reply-To": reply_to and reply_to.id,
            "Content-Type": "text/plain; charset=utf-8",
        } | {name.replace("_", "-"): value for name, value in headers.items()}
        if reply_to:
            text += "\n\nOn Mon, 4 Jan 2021 at 12:00, The Windy Gazette wrote:\n"
            text += "".join(f"> {line}\n" for line in reply_to.text.splitlines())
        lines = [f"{name}: {value}" for name, value in head.items() if value]
        return "\n".join([*lines, "", text]).replace("\n", "\r\n").encode()

    def deliver(self, data, folder="INBOX"):
        self.mailbox.deliver(data, self.clock.now(), folder)

    def post(self, sender, text, reply_to=None, folder="INBOX", **headers):
        self.deliver(self.compose(sender, text, reply_to, **headers), folder)

    def write(self, sender, text, reply_to=None, **headers):
        self.post(sender, text, reply_to, **headers)
        return self.tick()

    def reply(self, name, text, match=None):
        """Answer the player's latest letter. Returns their latest letter afterwards."""
        self.write(name, text, self.last(name, match))
        return self.last(name)

    def show(self, match=1):
        return self.cli("match", "show", match, "--json")

    def record(self, match=1):
        """With a live match's cards, and unlike `match export --reveal` unknown to its players."""
        with self.moderator.read_only() as tx:
            return dump(lifecycle.record(tx.match(int(match))))

    def moves(self, match=1):
        return [str(move["play"]) for move in yaml.safe_load(self.cli("match", "export", match))["moves"]]

    def owed(self):
        """Match, name and good orders, for each side that owes any."""
        with self.moderator.read_only() as tx:
            found = []
            for row in self.store.matches.where(status="playing"):
                match = tx.match(row.id)
                for seat, name in zip(match.seats, match.names(), strict=True):
                    if seat.owes:
                        found.append((row.id, name, match.game.sample_orders(match.court.view(seat.seat))))
            return found

    def play_round(self, silent=()):
        """Everyone who owes orders sends good ones; if nobody can, time passes."""
        owed = [(match, name, orders) for match, name, orders in self.owed() if name not in silent]
        for match, name, orders in owed:
            self.post(name, "\n".join(orders), self.last(name, match))
        return self.tick() if owed else self.next_timer()

    def answer_sheets(self, *names):
        """Each of these players, or everyone, sends good orders for all that they owe, in one mail."""
        replies = {}
        for match, name, orders in self.owed():
            replies.setdefault(name, []).extend([f"match {match}", *orders])
        for name in names or replies:
            self.post(name, "\n".join(replies[name]), self.last(name))
        return self.tick()

    def play_on(self, silent=(), until=None):
        for _ in range(1000):
            if until() if until else not self.store.matches.count(status="playing"):
                return
            self.play_round(silent)
        raise AssertionError("play never ends")
