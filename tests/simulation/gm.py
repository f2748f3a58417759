"""A GM who meddles now and then, at the command line or by mail, and does what the digest and `status` say."""

import json
import re

from moderator.competitions.season import Season
from moderator.errors import Failure, InputError
from moderator.gm import words as desk_words
from moderator.preview import address_of
from moderator.store import journal
from moderator.store.matches import Status
from tests.simulation import wordings
from tests.simulation.books import HOUSE
from tests.simulation.mails import compose
from tests.simulation.promises import require
from tests.simulation.terms import LEAGUE
from tests.simulation.world import DAY, HOUR, MINUTE
from tests.support.club import GM
from tests.support.gm_actions import METHODS, GmActions

CONSOLE = "the command line"
# The desk's commands whose effects the referee sees for itself.
NOTHING_TO_NOTE = {"extend", "book_a_break", "award", "result", "points", "excuse", "excuse_last", "resend"}
NOTHING_TO_NOTE |= {"announce", "editorial", "status", "log", "help", "player_list"}
NOTHING_TO_NOTE |= {"player_ratings", "match_list", "match_show", "league_list", "league_show"}
# Whether the desk takes an order for a player depends on that player's hand, which is why it is logged.
LOGGED_PEEKS = ("orders ", "for ")


class GameMaster:
    def __init__(self, season):
        self._season, self._world = season, season.world
        self._actions = GmActions(season.machine, self._world.luck)
        self._asked = {}  # By Message-ID: what to tell the referee, once the command in that mail is done.
        self._unsaved = None  # The same for a command that the machine may not outlive.
        self._written = self._confirmed = 0
        self._world.after(2 * DAY, self._look_in)

    def command(self, words, then=None):
        """`then` tells the referee what was done, before any look at what has changed."""
        if self._unsaved is not None:
            self._unsaved += [then] if self._perform(words) else []
        elif self._world.chance(0.5):
            self._asked[self._write(f"gm {words}", self._season.post)] = then
        else:
            self.at_the_console(words, then)

    def at_the_console(self, words, then=None, and_then=None):
        """Returns whether it was done. `and_then` is a second command, done with the first or not at all."""
        season = self._season
        if not season.machine.awake or season.referee.restoring:
            return False
        if not (and_then or words.startswith(LOGGED_PEEKS)) and season.twins.chance(3 * season.scrutiny):
            season.twins.compare_a_cycle(words)
        if not self._perform(words, and_then):
            return False
        if then:
            then()
        season.look()
        return True

    def give_a_last_command(self):
        """Returns what to call after the restore, which says whether the command has survived."""
        self._unsaved = []
        self.meddle([GameMaster.replace, GameMaster.roll_back, GameMaster.pause, GameMaster.run, GameMaster.cancel])
        thens, self._unsaved, logged = self._unsaved, None, self._logged(CONSOLE)

        def has_survived():
            if survived := self._logged(CONSOLE) == logged:
                for then in filter(None, thens):
                    then()
            return survived

        return has_survived

    def _perform(self, words, and_then=None):
        machine = self._season.machine
        try:
            with machine.reliable():
                with machine.moderator.transaction() as tx:
                    answers = [desk_words.perform(tx, one, CONSOLE) for one in filter(None, [words, and_then])]
                journal.save(machine.store)  # As the command line does before it answers.
        except (Failure, InputError) as refusal:
            self._world.note(f"gm {words!r} is refused: {refusal}")
            return False
        self._world.note(f"gm {words!r}" + (f", then {and_then!r}" if and_then else ""))
        self._world.counts["GM's commands at the command line"] += 1
        self._season.all_is_copied = False
        return not answers[0].refused

    def _write(self, text, carrier, reply_to=None):
        self._written += 1
        mail_id = f"<{self._written}.{GM}>"
        self._world.note(f"mail from {GM}: {text!r}")
        self._season.referee.ledger.expect_answer(GM, mail_id)
        carrier.hand_in(compose(GM, mail_id, self._world.now, text, reply_to))
        self._season.wake_in(MINUTE)
        return mail_id

    def receive(self, mail):
        if (asked := mail.headers.get("In-Reply-To")) not in self._asked:
            self._follow(mail.words, self._world.span(HOUR, DAY))
            return
        then = self._asked.pop(asked)
        # Some are never confirmed, and must then change nothing.
        if "[confirm]" in mail.words and self._world.chance(0.85):
            self._world.after(self._world.span(MINUTE, 8 * HOUR), self._confirm, mail, then)

    def _confirm(self, request, then):
        """If the referee must be told, the mail gets a cycle to itself: no turn may run unseen before it."""
        season = self._season
        if not then:
            self._confirmed += 1
            self._write("confirm", season.saboteur, request)
        elif season.can_read_at_once():
            season.run_a_cycle()
            done, self._confirmed = self._logged(GM), self._confirmed + 1
            self._write("confirm", season.post, request)
            season.run_a_cycle(lambda: self._logged(GM) > done and not self._was_refused() and then())
        else:
            self._world.after(6 * HOUR, self._confirm, request, then)

    def _was_refused(self):
        return self._season.machine.store.actions.where(by=GM)[-1].text.endswith(": refused")

    def _logged(self, by):
        return self._season.machine.store.actions.count(by=by)

    def check_the_log(self):
        done = self._world.counts["GM's commands by mail"] = self._logged(GM)
        require(
            done <= self._confirmed, "a mailed command waits for confirm", f"{done} done, {self._confirmed} confirmed"
        )

    def _follow(self, advice, delay):
        for what in re.findall(rf"gm resume (\d+|{LEAGUE})", advice):
            self._world.after(delay, self._resume, what)
        for number in re.findall(r"gm accept (\d+)", advice):
            self._world.after(delay / 8, self._accept, int(number))

    def _accept(self, number):
        def late():
            mail = self._season.machine.store.archive.get(number)
            return {(one.match, one.turn) for one in mail.late} if mail else set()

        def played_again():
            for match, turn in before - late():
                self._book(match).rewind(turn, self._world.now)
                self._book(match).current.forced = True
                self._world.counts["late turns played again"] += 1

        if self._season.machine.awake and (before := late()):
            self.at_the_console(f"accept {number}", played_again)

    def _look_in(self):
        """As a GM would whose monitor had raised the alarm."""
        season = self._season
        if season.machine.awake and not (status := season.referee.status())["ok"]:
            season.saboteur.mend_snapshots()
            self._follow(" ".join(status["problems"]), HOUR)
            for number in status["paused"]:
                if (book := season.referee.books.get(number)) and not book.paused_by_gm:
                    self._resume(number)
        self._world.after(2 * DAY, self._look_in)

    def _resume(self, what):
        season = self._season
        paused = [row.id for row in season.machine.store.matches.where(status=Status.PAUSED)]

        def resumed():
            for book in map(season.referee.books.get, paused):
                if str(what) in (LEAGUE, str(book.id)):
                    book.paused_by_gm, book.current.opened_at = False, self._world.now

        # A pause of their own they do not forget, whatever the machine says.
        if not self.at_the_console(f"resume {what}", resumed) and what in paused:
            self._world.after(12 * HOUR, self._resume, what)

    def meddle(self, meddlings=None):
        if live := [book for book in self._season.referee.books.values() if not book.over]:
            book = self._world.luck.choice(live)
            if names := [name for name in book.seats.values() if name != HOUSE]:
                self._world.luck.choice(meddlings or MEDDLINGS)(self, book.id, self._world.luck.choice(names))

    def _book(self, number):
        """A restore may replace the book while a mailed command waits."""
        return self._season.referee.books[number]

    def pause(self, number, _):
        def paused():
            self._book(number).paused_by_gm = True
            self._world.after(self._world.span(HOUR, 5 * DAY), self._resume, number)

        self.command(f"pause {number}", paused)

    def run(self, number, _):
        turn = self._book(number).current.number
        self.command(f"run {number} turn {turn}", lambda: setattr(self._book(number).current, "forced", True))

    def order(self, number, name):
        book = self._book(number)
        for order in wordings.choose(self._world, name, book.current.views[book.seat_of(name)])[:1]:

            def entered(order=order):
                turn = self._book(number).current
                order.written_at = order.arrived_at = self._world.now
                turn.orders.append(order)
                for one in turn.orders:
                    one.binding = one.binding and one.set != order.set

            line = order.text.partition("\n")[0]
            ways = [f"orders {number} for {name}: {line}", f"for {name}: match {number} {line}"]
            self.command(self._world.luck.choice(ways), entered)

    def replace(self, number, name):
        """In all their matches of the league."""
        spare = self._season.terms.spare

        def replaced():
            named = self._book(number)
            for book in self._season.referee.books.values():
                alike = book is named or (named.league_id and book.league_id == named.league_id)
                if alike and not book.over and book.seat_of(name):
                    book.hand_over(book.seat_of(name), spare, self._world.now)

        self.command(f"replace {name} with {spare} in {number}", replaced)

    def withdraw(self, _, name):
        self.command(f"withdraw {name} from {LEAGUE}", lambda: self._season.referee.withdrawn.add(name))

    def roll_back(self, number, _):
        turn = self._world.luck.randint(1, self._book(number).current.number)
        words = f"rollback {number} to turn {turn}{self._world.luck.choice(['', '', ' without orders'])}"
        self.command(words, lambda: self._book(number).rewind(turn, self._world.now))

    def readdress(self, _, name):
        """To the address that they have. Their keys still change."""

        def rekeyed():
            for book in self._season.referee.books.values():
                book.shaken = book.shaken or bool(book.seat_of(name))
            self._season.referee.ledger.forget(address_of(name))

        self.command(f"address {name} is {address_of(name)}", rekeyed)

    def move_the_end(self, *_):
        ends = (self._world.now + self._world.span(DAY, 20 * DAY)).replace(second=0, microsecond=0)
        self.command(f"ends {LEAGUE} on {ends:%Y-%m-%d %H:%M}", lambda: self._season.terms.end_at(ends))

    def add_player(self, *_):
        """One who never plays."""
        self.command(self._world.luck.choice([self._actions.player_add, self._actions.player_import])())

    def enter_late(self, *_):
        self.command(f"enter {self._season.terms.spare} in {LEAGUE}")

    def edit(self, *_):
        """Nothing that changes the time which a player is owed."""
        change = self._world.luck.choice(["points_for_win: 3", "legs: 2", "matches_at_once: 1", "breaks: []"])
        self.command(f"league edit\nname: {LEAGUE}\n{change}")

    def rename(self, _, name):
        """And back at once, since the referee goes by names."""
        old = self._world.luck.choice([name, LEAGUE])
        self.at_the_console(f"rename {old} to Typo", and_then=f"rename Typo to {old}")

    def cancel(self, number, _):
        self.command(f"cancel {number}")

    def start_friendly(self, number, name):
        row, rival = self._season.machine.store.matches.get(number), self._season.terms.spare
        if row:
            rules = " ".join(f"--rule {key}={value}" for key, value in row.options.items() if value)
            grace = f" --grace {row.grace}" if row.grace else ""
            self.command(f'match new {row.game} {name} v {rival} {rules} --deadline "{row.schedule}"{grace}')

    def found_again(self, *_):
        """As after a mistake in the league file."""
        league = self._season.machine.store.leagues.where()[-1]
        keys = league.spec.model_dump(mode="json", exclude_none=True) | {"players": self._season.terms.entrants[:2]}
        self.at_the_console(f"cancel {LEAGUE}", and_then=f"league new\n{json.dumps(keys)}")

    def end_early(self, *_):
        """The rest is played on paper, and a second season follows."""
        store = self._season.machine.store
        season = Season(store, store.leagues.where()[-1])
        for tie in season.fixtures:
            if all(tie.sides) and not season.outcome(tie):
                score = f"{season.name(tie.home)} {season.league.sets_to_win}-0 {season.name(tie.away)}"
                self.at_the_console(f"result {LEAGUE}: {score}")
        self.at_the_console(f"next {LEAGUE}\npoints_for_win: 1")

    def anything_else(self, *_):
        self.command(self._actions.choose(but=set(METHODS) - NOTHING_TO_NOTE))


MEDDLINGS = [getattr(GameMaster, name) for name in ("pause", "run", "order", "replace", "roll_back", "readdress")]
MEDDLINGS += [getattr(GameMaster, name) for name in ("add_player", "enter_late", "edit", "rename", "cancel")]
MEDDLINGS += [GameMaster.withdraw, GameMaster.start_friendly, GameMaster.found_again, GameMaster.end_early]
MEDDLINGS += [GameMaster.move_the_end, *[GameMaster.anything_else] * 4]
