"""The referee follows the season. From the database it takes what was played, who sits where and who has an NMR.

Whether that was right it judges by true time, by the mail that really arrived at either end, and by its own replay.
"""

from collections import Counter

from moderator.gm import health
from moderator.people import keys
from moderator.store.matches import Status
from tests.simulation.books import HOUSE, Book
from tests.simulation.letters import Ledger
from tests.simulation.mails import Mail
from tests.simulation.promises import require
from tests.simulation.turn_checks import STUCK_AFTER, TurnChecks
from tests.simulation.world import DAY, HOUR


class Referee:
    def __init__(self, world, machine, post, terms):
        self._world, self._machine, self._post, self._terms = world, machine, post, terms
        self.ledger = Ledger(world, post)
        self.turns = TurnChecks(world, post, terms, self.ledger)
        self.books = {}
        self.names = {}  # By address.
        self.standbys = set()  # Those who have agreed to take over.
        self.withdrawn = set()  # Those whom the GM has taken out of the league.
        self.restoring = False
        self._unjudged = []
        self.last_cycle = world.now  # Of those that could write to the disk, even if they then crashed.
        self._nmrs = Counter()

    def note_delivery(self, address, data):
        mail, store = Mail(address, data, self._world.now), self._machine.store
        key = keys.find(store, [mail.key])
        mail.read({match: shown.turn for match, shown in keys.positions(store, key).items()} if key else {})
        self._world.note(f"mail to {address}: {mail.subject}")
        self._world.counts["mails"] += 1
        self.ledger.note_arrival(mail)
        self._unjudged.append(mail)

    def look(self):
        """After anything that may have changed the database. Returns the mails delivered since the last look."""
        if self.restoring and self._machine.store.fact("restored_at"):
            require(not any(mail.hand_count for mail in self._unjudged), "no hand goes astray", "sent in mid-restore")
            return []
        mails, self._unjudged = self._unjudged, []
        with self._machine.moderator.read_only() as tx:
            if self.restoring:
                self._after_restore(tx, mails)
            self.ledger.note_letters(tx.store)
            for row in (rows := tx.store.matches.where()):
                self._follow(tx, row)
        require(len(rows) == len(self.books), "what was played stands", "a match has vanished")
        for mail in mails:
            self._check_hands(mail)
            for number, shown in mail.matches.items():
                for turn in self.books[number].turns[shown.turn - 1 : shown.turn]:
                    turn.told[self.names[mail.to]].append((mail, shown))
        return mails

    def _follow(self, tx, row, *, judging=True):
        if row.id not in self.books:
            self.books[row.id] = Book(tx.match(row.id), self._world.now)
        book, over = self.books[row.id], row.status == Status.FINISHED
        require(over or not book.over, "what was played stands", f"match {row.id} has reopened")
        if not book.over:
            require(over or row.turn >= book.current.number, "what was played stands", f"match {row.id} has gone back")
            if row.turn > len(book.turns) or over:
                self._follow_turns(tx, row, book, judging)
            self._follow_seats(tx, book)
        book.over, book.cancelled = over, row.cancelled

    def _follow_seats(self, tx, book):
        """The GM's replacements are in the book already."""
        for seat, name in enumerate(tx.store.names_in(book.id), 1):
            if name != (old := book.seats[seat]):
                vacant = old == HOUSE or old in self.withdrawn or self._nmrs[old] >= 2
                due = vacant and (name in self.standbys or name == HOUSE)
                require(due, "no hand goes astray", f"{name} has {old}'s seat in match {book.id}")
                self._world.counts["standbys seated"] += 1
                book.hand_over(seat, name, self._world.now)

    def _follow_turns(self, tx, row, book, judging):
        played = [turn.moves for turn in tx.store.turns.where(match_id=row.id)]
        require(played[: len(book.history)] == book.history, "what was played stands", f"match {row.id} has changed")
        for moves in played[len(book.history) :]:
            turn = book.play(moves, self._world.now)
            missed = {one.seat for one in tx.store.attendance.where(match_id=row.id, turn=turn.number, missed=True)}
            plays = [(one.seat, one.play) for one in moves]
            self._world.note(f"match {row.id} turn {turn.number}: {plays} {missed or ''}")
            if judging:
                self.turns.check(book, turn, missed)
            self._nmrs.update(book.seats[seat] for seat in missed)

    def _check_hands(self, mail):
        """Of every mail. `twins` looks at fewer mails, for any trace of a card."""
        name, promise = self.names.get(mail.to), "no hand goes astray"
        placed = sum(len(shown.hands) for shown in mail.matches.values())
        require(placed == mail.hand_count, promise, f"{mail.subject!r} to {mail.to} shows a hand of no match of theirs")
        for number, shown in mail.matches.items():
            book = self.books[number]
            seat, last_turn = (book.seat_of(name), shown.turn) if book.seat_of(name) else book.former.get(name, (0, 0))
            for hand in shown.hands:
                theirs = shown.turn <= last_turn and sorted(hand) in book.dealt[seat, shown.turn]
                require(theirs, promise, f"{mail.to} was shown {hand} in match {number} turn {shown.turn}")
                self._world.counts["hands checked"] += 1
        for book in self.books.values():
            kept = book.over or not any(book.seed in part for part in mail.parts)
            require(kept, promise, f"{mail.to} was sent the seed of match {book.id}, which gives every card")

    def _after_restore(self, tx, mails):
        """Each match is as it was, or else it is paused and unseen. What the GM then resumes is the GM's affair."""
        before, self.books, self.restoring = {book.seed: book for book in self.books.values()}, {}, False
        shown = {number for mail in mails for number, one in mail.matches.items() if one.hands}
        for row in tx.store.matches.where():
            self._follow(tx, row, judging=False)
            book, old = self.books[row.id], before.get(row.seed)
            book.shaken, book.result_is_owed = True, not book.over
            same = old and (book.history[: len(old.history)], book.seats) == (old.history, old.seats)
            held = row.status != Status.PLAYING and row.id not in shown
            require(same or held, "a restore never guesses", f"match {row.id} differs, and is in play")
            if old:
                book.former = old.former
                for place, hands in old.dealt.items():
                    book.dealt[place] += hands
                book.undone = old.undone
                for turn, was in zip(book.turns, old.turns, strict=False):
                    turn.orders = was.orders
                for turn in book.turns:
                    turn.orders += old.undone[turn.number]
                    for order in turn.orders:
                        order.binding = False
        self.ledger.start_again(tx.store)
        self.turns.start_again()

    def check_status(self, *, cycled):
        """Just after a cycle that ran to its end, or just before one."""
        now = self._world.now
        stuck = self._stuck() if cycled else now - self.last_cycle > DAY + HOUR and "no cycle has run for a day"
        if stuck and not self.restoring and (cycled or not self._machine.wrong_by):
            self._world.counts["times stuck"] += 1
            require(not self.status()["ok"], "status fails whenever something is stuck", stuck)

    def status(self):
        with self._machine.moderator.read_only() as tx:
            return health.examine(tx)

    def _stuck(self):
        now, post = self._world.now, self._post
        if post.mailbox.down:
            return "the mailbox is down"
        for book in self.books.values():
            turn = book.current
            if book.over or book.paused_by_gm or now - turn.opened_at < STUCK_AFTER or post.reports:
                continue
            store = self._machine.store
            if store.matches.count(id=book.id, status="paused") and store.requests.count(kind="standby", state="open"):
                continue
            told = [shown for mails in turn.told.values() for _, shown in mails]
            excused = any(post.has_failed(name, turn.opened_at) for name in book.seats.values())
            if not told and not excused:
                return f"nobody has been sent turn {turn.number} of match {book.id}"
            due = max((shown.deadline for shown in told if shown.deadline), default=now) + self._terms.grace
            if now - due > STUCK_AFTER and not excused:
                return f"turn {turn.number} of match {book.id} was due at {due}"
        return None

    def check_the_end(self):
        self.turns.check_strikes(self._machine.store)
        self.ledger.settle(self._machine.store, self.books.values())
        status = self.status()
        require(status["ok"], "all is well once the faults stop", status["problems"])
