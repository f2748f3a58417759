"""A sample of every kind of mail, made by playing a scratch league with no mail servers."""

import email
import email.policy
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from email.message import EmailMessage
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.clock import SkippingClock, SystemClock
from moderator.competitions import leagues
from moderator.competitions.league_file import LeagueFile
from moderator.competitions.season import Season
from moderator.config import Config
from moderator.gm import by_mail, words
from moderator.inbound import pipeline
from moderator.inbound.parser import open_mail
from moderator.mail.limits import MAX_BYTES
from moderator.matches import lifecycle, turns
from moderator.outbound import assembling
from moderator.people import players
from moderator.rules.game import Game
from moderator.rules.record import Ending
from moderator.rules.registry import games, player_counts
from moderator.runtime import housekeeping, reviewing, timers
from moderator.runtime.moderator import Moderator
from moderator.schedule import DAY
from moderator.site import pages
from moderator.store.letters import Delivery
from moderator.transaction import letter_queue
from moderator.zine import issues

NAMES = ("Pete Stinkass", "Tim Clenchedbum", "Venus Windy", "Bjorn Bottomburp", "Martina Guffilova")
PETE = "pete@example.org"


def address_of(name: str) -> str:
    return f"{name.split()[0].lower()}@example.org"


class Rehearsal:
    def __init__(self, config: Config, data: Path) -> None:
        self._clock = SkippingClock(SystemClock().now())
        scratch = {"data": data, "gm": ["gm@example.org"], "entry": "open", "mass_nmr_brake": False, "bundle": False}
        self.moderator = Moderator(config.model_copy(update=scratch), self._clock)
        self.samples: dict[str, EmailMessage] = {}
        self._latest: dict[tuple[str, int | None], str] = {}  # Message-IDs by reader and match.

    def play(self) -> None:
        with self.moderator.transaction() as tx:
            for name in NAMES:
                players.add(tx, name, address_of(name))
        for game in games().values():
            self._match(game)
        self._newcomer()
        self._sheets()
        self._competitions(next(game.name for game in games().values() if 2 in player_counts(game)))

    def publish(self, folder: Path) -> None:
        with self.moderator.read_only() as tx:
            pages.publish(tx, self.moderator.renderer, folder)

    def _keep(self, label: str | None = None, reader: str = PETE) -> None:
        """Empty the outbox, keeping this reader's last mail as a sample."""
        store, kept = self.moderator.store, None
        with self.moderator.transaction() as tx:
            for _, player_id, address in store.readers_due(tx.now):
                assembling.assemble_waiting(tx, self.moderator.renderer, player_id, address)
            for mail in store.outbox.where(state=Delivery.QUEUED):
                for letter in store.letters.where(mail_id=mail.id):
                    self._latest[mail.recipient, None if mail.bundled else letter.match_id] = mail.message_id
                kept = mail.data if mail.recipient == reader else kept
                letter_queue.record(store, mail, Delivery.SENT, None, tx.now)
        if label and kept:
            self.samples[label] = email.message_from_bytes(kept, policy=email.policy.default)

    def _write(self, sender: str, match_id: int | None, *lines: str) -> None:
        head = f"From: {sender}\nIn-Reply-To: {self._latest.get((sender, match_id), '')}\n\n"
        data = (head + "\n".join(lines)).encode()
        with self.moderator.transaction() as tx:
            pipeline.receive(tx, open_mail(data, MAX_BYTES), data, by_mail, arrived_at=tx.now, written_at=tx.now)

    def _order(self, match_id: int, name: str, *more: str) -> None:
        with self.moderator.read_only() as tx:
            match = tx.match(match_id)
            orders = match.game.sample_orders(match.court.view(match.names().index(name) + 1))
        if orders or more:
            self._write(address_of(name), match_id, *orders, *more)

    def _desk(self, text: str) -> None:
        with self.moderator.transaction() as tx:
            words.perform(tx, text, "preview")

    def _start(self, game: Game, *names: str) -> int:
        """The house takes any other seats."""
        seats = min(count for count in player_counts(game) if count >= len(names))
        with self.moderator.transaction() as tx:
            entrants = [players.named(tx.store, name) for name in (*names, *["house"] * (seats - len(names)))]
            return lifecycle.start(tx, game, entrants, {}, lifecycle.Timing("3d")).id

    def _match(self, game: Game) -> None:
        pete, tim = NAMES[:2]
        match_id = self._start(game, pete, tim)
        self._keep(f"{game.name}-first-report")
        self._order(match_id, pete, "wait", "8 8 8 8 8")
        self._keep(f"{game.name}-receipt")
        self._write(PETE, match_id, "go")
        self._write(PETE, match_id, "Maybe the minimum")
        self._keep(f"{game.name}-doubt")
        for press in ([], [], ["press: I have been on the sprouts since Tuesday."]):
            self._order(match_id, pete)
            self._keep(f"{game.name}-report")
            self._order(match_id, tim, *press)
            self._keep(f"{game.name}-report")
        self._clock.skip_to(self._clock.now() + 2.5 * DAY)
        timers.remind(self.moderator)
        self._keep(f"{game.name}-reminder")
        self._write(address_of(NAMES[2]), None, "status")
        self._keep()
        self._write(address_of(NAMES[2]), None, f"watch {match_id}")
        self._keep(f"{game.name}-watching", address_of(NAMES[2]))
        self._write(PETE, match_id, "help all", "rules", "resign")
        self._keep(f"{game.name}-help-rules-confirm")
        with self.moderator.transaction() as tx:
            if not tx.match(match_id).over:
                turns.play_out(tx, tx.match(match_id))
        self._keep(f"{game.name}-last-report")

    def _sheets(self) -> None:
        """Pete turns to sheets for a match of each game and one that he watches, and then back."""
        pete, tim, venus = NAMES[:3]
        self._write(PETE, None, "status")
        self._keep()
        self._write(PETE, None, "bundle on")
        own = [self._start(game, pete, rival) for game in games().values() for rival in (tim, venus)]
        watched = self._start(next(iter(games().values())), tim, venus)
        self._keep("first-sheet")
        self._write(PETE, None, f"watch {watched}", f"match {own[0]}", "8 8 8 8 8", "all matches: min")
        self._keep("sheet-receipt")
        with self.moderator.transaction() as tx:
            turns.play_out(tx, tx.match(own[0]))
            for match_id in (*own[1:], watched):
                turns.run_now(tx, tx.match(match_id))
        self._keep("sheet")
        self._write(PETE, None, "bundle off")
        with self.moderator.transaction() as tx:
            for match in map(tx.match, (*own, watched)):
                if not match.over:
                    turns.finish(tx, match, None, Ending.VOID)
        self._keep()

    def _newcomer(self) -> None:
        stranger = "newcomer@example.org"
        for label, line in (("stranger", "Hello?"), ("join", "join"), ("welcome", "confirm")):
            self._write(stranger, None, line)
            self._keep(label, stranger)
        self._write(stranger, None, "help")
        self._keep("help", stranger)
        self._write(stranger, None, "standby", f"challenge {NAMES[0]}")
        self._keep("challenge")
        self._write(stranger, None, "to gm: Are sprouts allowed on court?")
        self._keep("message-for-the-gm", "gm@example.org")

    def _competitions(self, game: str) -> None:
        spec = {"name": "Winter League", "game": game, "players": NAMES, "deadline": "every friday 18:00"}
        with self.moderator.transaction() as tx:
            ends = (tx.now + 60 * DAY).date().isoformat()
            closes = (tx.now + 7 * DAY).date().isoformat()
            leagues.create(tx, LeagueFile.model_validate(spec | {"entries_close": closes, "ends": ends}))
        self._keep("roll-call")
        self._desk("start Winter League")
        self._keep()
        self._clock.skip_to(self.moderator.store.next_timer(self._clock.now() + DAY / 2) or self._clock.now())
        timers.remind(self.moderator)
        self._keep("reminder-of-several")
        self._write(PETE, None, "press: This is my year. I can smell it.", "table")
        self._keep("table")
        self._write(PETE, None, "players", "ratings", "fixtures", "history")
        self._keep("lists")
        self._write("gm@example.org", None, "gm table", "gm extend Winter League by 2d")
        self._keep("desk", "gm@example.org")
        self._desk("editorial Winter League: Windows will be open for the rest of the season, by order.")
        for label, days in (("zine", 8), ("last-zine", 60)):
            self._clock.skip_to(self._clock.now() + days * DAY)
            timers.run_due(self.moderator, self._clock.now(), threading.Event())
            reviewing.catch_up(self.moderator, threading.Event(), most=1)
            self._keep(label, "gm@example.org")
        with self.moderator.transaction() as tx:
            cup = leagues.create(tx, LeagueFile.model_validate(spec | {"name": "The Bean Cup", "format": "knockout"}))
        with self.moderator.transaction() as tx:
            turns.play_out(tx, tx.match(min(tx.store.results(cup.id))))
        with self.moderator.transaction() as tx:
            issues.publish(tx, Season(tx.store, tx.store.leagues[cup.id]))
        self._keep("knockout-zine")
        self._desk("announce: The clubhouse is closed for fumigation.")
        self._keep("announcement")
        housekeeping.send_digest(self.moderator)
        self._keep("digest", "gm@example.org")


@contextmanager
def rehearsed(config: Config) -> Iterator[Rehearsal]:
    with TemporaryDirectory() as scratch:
        rehearsal = Rehearsal(config, Path(scratch))
        with closing(rehearsal.moderator.store):
            rehearsal.moderator.renderer.check_overrides()
            rehearsal.play()
            yield rehearsal


def template_faults(config: Config) -> list[str]:
    """What is wrong with the GM's overrides, found by using them."""
    if config.templates is None:
        return []
    with rehearsed(config) as rehearsal:
        rehearsal.publish(rehearsal.moderator.config.data / "site")
        return rehearsal.moderator.renderer.faults


def part(mail: EmailMessage, kind: str) -> str:
    """A mail's "plain" or "html" text."""
    body = mail.get_body((kind,))
    return str(body.get_content()).replace("\r\n", "\n") if body else ""
