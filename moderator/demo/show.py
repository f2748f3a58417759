"""The demo's script: who plays, who forgets, and what is printed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from email.message import EmailMessage
from pathlib import Path

from moderator.competitions import leagues
from moderator.competitions.league_file import LeagueFile
from moderator.demo.stage import GM, Stage, stage
from moderator.gm import words
from moderator.marks import FORM, keys_in
from moderator.matches import lifecycle
from moderator.people import keys, players
from moderator.preview import NAMES, address_of, part
from moderator.rules.game import Game
from moderator.rules.registry import player_counts
from moderator.site import pages
from moderator.transaction import Transaction

FORGETFUL = NAMES[1]
FORGETS_AT = 2  # The second time that he is asked.
PRESS = {NAMES[0]: "I have been on the sprouts since Tuesday.", NAMES[2]: "Somebody open a window."}
PROMPT = """Type your reply, then an empty line to send it. An empty reply lets time pass; Ctrl-D quits."""


class Show:
    def __init__(self, here: Stage, out: Path, say: Callable[[str], None], human: str | None) -> None:
        self._stage = here
        self._say = say
        self._human = human and address_of(human)
        self._folder = out / "mails"
        self._folder.mkdir(parents=True, exist_ok=True)
        for old in self._folder.glob("[0-9][0-9][0-9]-to-*"):
            old.unlink()
        self.mails: list[EmailMessage] = []
        self._unanswered: dict[str, tuple[EmailMessage, list[int]]] = {}  # By reader, with its matches.
        self._press = dict(PRESS)
        self._asked = 0
        self._forgotten: int | None = None
        self._told: dict[int, object] = {}

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        while True:
            self._collect()
            if not self._report_progress() or until():
                return
            # Every player gets their chance before time is allowed to pass.
            replies = [self._answer(address) for address in list(self._unanswered)]
            if not any(replies):
                self._stage.let_time_pass()

    def send_one_sheet_late(self) -> None:
        with self._stage.moderator.read_only() as tx:
            seats = (seat for seat in tx.store.seats.where(owes=True) if not seat.house)
            tardy = next((players.first_address(tx.store, seat.player_id) for seat in seats), None)
            turns = tx.store.turns.count()
        if sheet := self._unanswered.pop(tardy or "", None):
            for address in list(self._unanswered):
                self._answer(address)
            self._stage.settle()
            while self._stage.moderator.store.turns.count() == turns:
                self._stage.let_time_pass()
                self._stage.settle()
            self._stage.reply(sheet[0], "all matches: min")
            self._stage.settle()

    def _collect(self) -> None:
        for mail in self._stage.settle():
            self.mails.append(mail)
            name = self._folder / f"{len(self.mails):03}-to-{str(mail['To']).partition('@')[0]}"
            name.with_suffix(".eml").write_bytes(mail.as_bytes())
            name.with_suffix(".html").write_text(part(mail, "html"), encoding="utf-8")
            key = keys.find(self._stage.moderator.store, keys_in(mail["Subject"], ""))
            if key and (matches := list(keys.positions(self._stage.moderator.store, key))):
                self._unanswered[mail["To"]] = mail, matches
            if mail["To"] == self._human:
                self._say(shown(mail))

    def _report_progress(self) -> bool:
        """Whether any match is still in play."""
        with self._stage.moderator.read_only() as tx:
            played = [tx.match(match_id) for match_id in tx.store.match_ids()]
            for match in [] if self._human else played:
                # One match is followed turn by turn, a league result by result.
                state = "finished" if match.over else f"turn {match.row.turn}" if len(played) == 1 else "begins"
                if self._told.get(match.id) != state:
                    self._told[match.id] = state
                    self._say(f"  match {match.id}, {' v '.join(match.side_names())}: {state}, {match.row.score}")
        return not all(match.over for match in played)

    def _answer(self, address: str) -> bool:
        """One reply, for all that the reader's latest mail showed."""
        mail, shown_in_it = self._unanswered.pop(address)
        name = next(name for name in NAMES if address_of(name) == address)
        with self._stage.moderator.read_only() as tx:
            owed = {
                match: match.game.sample_orders(match.court.view(seat.seat))
                for match in map(tx.match, shown_in_it)
                if (seat := match.seats[match.names().index(name)]).owes
            }
        if address == self._human:
            lines = self._ask() if owed or "Please confirm" in mail["Subject"] else []
        else:
            lines = []
            for match, orders in owed.items():
                if name != FORGETFUL or self._human or not self._forgets(match.id):
                    lines += [f"match {match.id}", *orders] if len(shown_in_it) > 1 else orders
            if lines and name in self._press and any(match.row.turn > 1 for match in owed):
                lines.append(f"press: {self._press.pop(name)}")
        if lines:
            self._stage.reply(mail, "\n".join(lines))
        return bool(lines)

    def _forgets(self, match_id: int) -> bool:
        """Once he has forgotten, he stays silent until an NMR wakes him."""
        self._asked += 1
        if self._asked == FORGETS_AT:
            self._forgotten = match_id
            self._say(f"  {FORGETFUL} forgets to reply in match {match_id}. The deadline will bring an NMR.")
        return match_id == self._forgotten and not self._stage.moderator.store.attendance.count(missed=True)

    def _ask(self) -> list[str]:
        self._say(PROMPT)
        lines = []
        try:
            while line := input("> ").strip():
                lines.append(line)
        except EOFError:
            if not lines:
                raise
        return lines


def _found_league(tx: Transaction, game: Game, names: Sequence[str], **more: object) -> None:
    keys = {"name": "Winter League", "game": game.name, "players": names, "deadline": "every friday 18:00"}
    leagues.create(tx, LeagueFile.model_validate(keys | more))
    words.perform(tx, "editorial Winter League: Windows stay open all season, by order.", "demo")


@contextmanager
def in_mid_season(game: Game) -> Iterator[Stage]:
    """A club with some results, and a sheet that has just come too late."""
    with stage() as here:
        with here.moderator.transaction() as tx:
            for name in NAMES:
                players.add(tx, name, address_of(name))
            _found_league(tx, game, NAMES, matches_at_once=2)
        show, store = Show(here, here.config_file.parent, lambda _: None, None), here.moderator.store
        show.run(until=lambda: store.matches.count(status="finished"))
        show.send_one_sheet_late()
        yield here


def shown(mail: EmailMessage) -> str:
    return f"\nTo: {mail['To']}\nSubject: {mail['Subject']}\n\n{part(mail, 'plain')}"


def perform(game: Game, out: Path, say: Callable[[str], None], *, league: bool, play: bool) -> None:
    say("Starting IMAP and SMTP servers on this machine, and the daemon...")
    with stage() as here:
        with here.moderator.transaction() as tx:
            entrants = [players.add(tx, name, address_of(name)) for name in NAMES[: 4 if league else 2]]
            if league:
                _found_league(tx, game, NAMES[:4])
            else:
                entrants += [players.house(tx.store)] * (min(player_counts(game)) - 2)
                lifecycle.start(tx, game, entrants, {}, lifecycle.Timing("3d"))
        show = Show(here, out, say, NAMES[0] if play else None)
        try:
            show.run()
        except EOFError:
            say("\nYou have left the court.")
        if league and not play:
            sheets = [mail for mail in show.mails if FORM in part(mail, "plain")]
            say(shown(sheets[len(sheets) // 4]) if sheets else "")
            say(shown([mail for mail in show.mails if mail["To"] == GM][-1]))
        elif not play:
            say(shown(next((mail for mail in show.mails if "NMR!" in part(mail, "plain")), show.mails[-1])))
        with here.moderator.read_only() as tx:
            pages.publish(tx, here.moderator.renderer, out / "site")
    say(f"The {len(show.mails)} mails are in {out.absolute() / 'mails'}")
    say(f"The site is at {out.absolute() / 'site' / 'index.html'}")
