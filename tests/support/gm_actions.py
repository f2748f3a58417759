"""Plausible desk commands for a club as it stands, from a seeded `random.Random`. The desk may still refuse one."""

from datetime import timedelta

from moderator.competitions.season import Season
from moderator.gm import words as desk_words
from moderator.rules.registry import games
from tests.support.club import GM

DEADLINES = ("2d", "3d", "every friday 18:00", "every other friday 18:00", "weekdays 21:00", "first friday 18:00")
SHORT = {"fart-tennis": "sets: 1", "wimbledon": "length: tiebreak"}


class Nothing(Exception):
    """The club has nothing that this command could be about."""


class GmActions:
    """Each public method in `METHODS` returns the words of one command, with any file below them."""

    def __init__(self, club, lot):
        self.club, self.lot, self._serial = club, lot, 0

    def choose(self, but=()):
        """`but` names methods to leave out."""
        while True:
            try:
                return getattr(self, self.lot.choice([name for name in METHODS if name not in but]))()
            except Nothing:
                continue

    def at_the_console(self, words):
        """Whether the desk took it. It must not fail in any other way than by refusing."""
        status, out, err = self.club.attempt("gm", words)
        assert status in (0, 2), out + err
        return status == 0

    def by_mail(self, words):
        """Two cycles run. The request may be held up, and is then never confirmed."""
        answers = self.club.write(GM, f"gm {words}")
        for request in (one for one in answers if one.to == GM and "Please confirm" in one.subject):
            self.club.write(GM, "confirm", request)

    def _pick(self, choices):
        if not (choices := list(choices)):
            raise Nothing
        return self.lot.choice(choices)

    def _fresh(self, stem):
        self._serial += 1
        return f"{stem}{self._serial}"

    def _names(self, status="active"):
        return [player.name for player in self.club.store.players.where(status=status, house=False)]

    def _player(self):
        return self._pick(self._names())

    def _several(self, count):
        if len(names := self._names()) < count:
            raise Nothing
        return self.lot.sample(names, count)

    def _match(self, *statuses):
        rows = self.club.store.matches.where(cancelled=False)
        return self._pick(row for row in rows if row.status in (statuses or ("playing", "paused")))

    def _seated(self, row):
        return self._pick(name for name in self.club.store.names_in(row.id) if name in self._names())

    def _season(self, *statuses):
        store = self.club.store
        latest = {league.folded: league for league in store.leagues.where()}.values()
        return Season(store, self._pick(one for one in latest if not statuses or one.status in statuses))

    def _running(self):
        return self._season("entering", "playing", "paused")

    def _entrant(self, season):
        return self.club.store.players[self._pick(self._pick(season.entries.values()).players)].name

    def _outsider(self, season):
        return self._pick(
            one.name
            for one in self.club.store.players.where(status="active", house=False)
            if not season.entry_of(one.id)
        )

    def _target(self, status):
        return self._match(status).id if self.lot.random() < 0.7 else self._season(status).league.name

    def _date(self, soonest, latest):
        return (self.club.clock.now() + timedelta(days=self.lot.randint(soonest, latest))).date()

    def _owed(self):
        match, name, orders = self._pick(self.club.owed())
        return match, name, "; ".join(orders)

    def status(self):
        return "status"

    def league_show(self):
        return f"league show {self._season().league.name}"

    def league_list(self):
        return "league list"

    def match_show(self):
        return f"match show {self._match('playing', 'finished').id}"

    def match_list(self):
        return "match list"

    def player_list(self):
        return "player list"

    def player_ratings(self):
        return "player ratings"

    def mail(self):
        return f"mail {self._player()}"

    def mail_show(self):
        return f"mail show {self._pick(self.club.store.archived(None, None)[-20:]).id}"

    def log(self):
        return "log"

    def help(self):
        return "help"

    def player_add(self):
        name = self._fresh("Added")
        return f"player add {name} Parp {name.lower()}@example.org"

    def player_import(self):
        name = self._fresh("Imported")
        return f"player import\nname,address\n{name} Parp,{name.lower()}@example.org"

    def approve(self):
        return f"approve {self._pick(self._names('applied'))}"

    def address(self):
        """To the address that they have, so that a simulated player still gets their mail."""
        store = self.club.store
        player = self._pick(store.players.where(status="active", house=False))
        return f"address {player.name} is {store.addresses.first(player_id=player.id).address}"

    def rename(self):
        """A player keeps their first name, which `address_of` goes by."""
        if self.lot.random() < 0.4:
            return f"rename {self._season().league.name} to {self._fresh('Renamed ')} League"
        name = self._player()
        return f"rename {name} to {name.split()[0]} {self._fresh('Renamed')}"

    def for_a_player(self):
        if self.lot.random() < 0.6:
            match, name, orders = self._owed()
            return f"for {name}: match {match}\n{orders}"
        away = self._date(1, 9)
        words = self._pick(["status", "standby", f"holiday {away} to {away + timedelta(days=2)}", "practice", "accept"])
        return f"for {self._player()}: {words}"

    def announce(self):
        return "announce: The bar is open.\n\nSo are the windows."

    def erase(self):
        return f"erase {self._several(6)[0]}"

    def league_new(self):
        game, doubles = self._pick(name for name in SHORT if name in games()), self.lot.random() < 0.2
        names = self._several(4 if doubles else self.lot.randint(2, 4))
        entrants = [" & ".join(names[:2]), " & ".join(names[2:])] if doubles else names
        extras = [
            "format: knockout",
            "format: swiss",
            "rounds: in turn",
            "legs: 2",
            f"entries_close: {self._date(2, 5)}",
        ]
        game = "wimbledon" if doubles else game
        return "\n".join(
            [
                f"league new\nname: {self._fresh('League No')}\ngame: {game}\nrules: {{{SHORT[game]}}}",
                f"deadline: {self._pick(DEADLINES)}\nplayers: [{', '.join(entrants)}]",
                self._pick([*extras, f"results: [{entrants[0]} 1-0 {entrants[1]}]"]),
            ]
        )

    def league_edit(self):
        changes = [f"deadline: {self._pick(DEADLINES)}", "points_for_win: 3", "grace: 6h", "early: true", "legs: 2"]
        changes += ["forfeit_after: 3", "house_standby: true", "breaks: []"]
        return f"league edit\nname: {self._running().league.name}\n{self._pick(changes)}"

    def start(self):
        return f"start {self._season('entering').league.name}"

    def next(self):
        settings = self._pick(["", f"\ndeadline: {self._pick(DEADLINES)}"])
        return f"next {self._season('finished').league.name}{settings}"

    def ends(self):
        return f"ends {self._running().league.name} on {self._pick([self._date(10, 60), 'never'])}"

    def book_a_break(self):
        first = self._date(0, 14)
        return f"pause {self._running().league.name} from {first} to {first + timedelta(self.lot.randint(0, 10))}"

    def enter(self):
        season = self._running()
        names = {self._outsider(season) for _ in range(1 + season.spec.doubles)}
        return f"enter {' & '.join(sorted(names))} in {season.league.name}"

    def withdraw(self):
        season = self._running()
        return f"withdraw {self._entrant(season)} from {season.league.name}"

    def result(self):
        season = self._season("playing", "paused", "finished")
        fixture, needed = self._pick(one for one in season.fixtures if all(one.sides)), season.league.sets_to_win
        home, away = map(season.name, fixture.sides)
        sets = self.lot.sample([needed, self.lot.randrange(needed)], 2)
        return f"result {season.league.name}: {home} {sets[0]}-{sets[1]} {away}"

    def points(self):
        season = self._season()
        return f"points {self._entrant(season)} {self._pick([-2, -1, 1])} in {season.league.name}: foul air"

    def editorial(self):
        return f"editorial {self._running().league.name}: Open the windows."

    def match_new(self):
        game, (first, second) = self._pick(name for name in SHORT if name in games()), self._several(2)
        return f"match new {game} {first} v {second}, {SHORT[game].replace(':', '')}, {self._pick(DEADLINES)}"

    def extend(self):
        return f"extend {self._pick([self._target('playing'), self._player()])} by {self.lot.randint(1, 4)}d"

    def pause(self):
        return f"pause {self._target('playing')}"

    def resume(self):
        return f"resume {self._target('paused')}"

    def run(self):
        row = self._match("playing")
        return f"run {row.id} turn {row.turn}"

    def orders(self):
        return "orders {} for {}: {}".format(*self._owed())

    def replace(self):
        row = self._match()
        return f"replace {self._seated(row)} with {self._player()} in {row.id}"

    def award(self):
        row = self._match("playing", "finished")
        return f"award {row.id} to {self._pick([self._seated(row), 'nobody'])}"

    def rollback(self):
        row = self._match()
        return f"rollback {row.id} to turn {self._pick(range(1, row.turn))}"

    def excuse(self):
        nmr = self._pick(self.club.store.attendance.where(missed=True))
        return f"excuse {self.club.store.players[nmr.player_id].name} in {nmr.match_id} turn {nmr.turn}"

    def excuse_last(self):
        return self.excuse().partition(" in ")[0]

    def accept(self):
        return f"accept {self._pick(mail for mail in self.club.store.archive.where() if mail.late).id}"

    def rollback_without_orders(self):
        return f"{self.rollback()} without orders"

    def whole_log(self):
        return "log all"

    def unplayed(self):
        season = self._season("playing", "paused", "finished")
        home, away = map(season.name, self._pick(one for one in season.fixtures if one.recorded).sides)
        return f"result {season.league.name}: {home} v {away} unplayed"

    def resend(self):
        return f"resend {self._match().id}"

    def cancel(self):
        return (
            f"cancel {self._match('playing', 'finished').id if self.lot.random() < 0.7 else self._season().league.name}"
        )


METHODS = tuple(
    name for name in vars(GmActions) if not name.startswith("_") and name not in ("choose", "at_the_console", "by_mail")
)


def command_of(club, words):
    """The row of the desk's table that these words are."""
    with club.moderator.transaction() as tx:
        return desk_words.read(tx, words).command
