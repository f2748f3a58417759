"""Whether a turn was fair: each NMR deserved, each order applied, and no card played that was not ordered."""

from moderator.preview import address_of
from tests.simulation.books import HOUSE
from tests.simulation.promises import require
from tests.simulation.world import DAY, HOUR, MINUTE
from tests.support.club import GM

SLACK = 6 * MINUTE  # A mail gives a deadline to the minute, and a clock may drift by five.
PROMPT_ANSWER = 15 * MINUTE
UNREAD_LIMIT = 2 * DAY
STUCK_AFTER = HOUR + 20 * MINUTE
STRUCK = "struck"  # The word by which a mail tells of it.


class TurnChecks:
    def __init__(self, world, post, terms, ledger):
        self._world, self._post, self._terms, self._ledger = world, post, terms, ledger
        self.holidays = []  # Name, when it was asked for, start and end.
        self._to_strike = []  # NMRs that will prove to be our fault: book, turn, name and when.

    def start_again(self):
        """After a restore from an old backup."""
        self.holidays, self._to_strike = [], []

    def check(self, book, turn, missed):
        """`missed` is the seats that were given an NMR on their record."""
        for side in book.sides:
            if not (names := [book.seats[seat] for seat in side if book.seats[seat] != HOUSE]):
                continue
            strokes = [stroke for stroke in turn.strokes if stroke.seat in side]
            self._check_nothing_is_invented(book, turn, side, strokes)
            sent = [order for order in turn.orders if order.name in names and order.arrived_at]
            sets = {stroke.move.set for stroke in strokes} | {order.set for order in sent}
            for number in [] if turn.forced else sorted(sets or {None}):
                first = next((stroke for stroke in strokes if stroke.move.set == number), None)
                own = [order for order in sent if order.set == number]
                self._check_stroke(book, turn, names, first, own, missed=bool(missed & set(side)))

    def _check_nothing_is_invented(self, book, turn, side, strokes):
        # A Wimbledon plan lasts for its point, and tactics for longer. A former partner's tactics go with them.
        turns = [turn] if book.game.name == "fart-tennis" else book.turns
        names = [book.seats[seat] for seat in side] + [name for name, (seat, _) in book.former.items() if seat in side]
        sent = [order for one in turns for order in one.orders if order.name in names and order.arrived_at]
        for stroke in strokes:
            ordered = stroke.nmr or not stroke.cards or any(order.allows(stroke) for order in sent)
            require(ordered, "only what was ordered is played", f"{stroke.move} in {_place(book, turn, names[0])}")
            self._world.counts["strokes checked"] += 1

    def _check_stroke(self, book, turn, names, stroke, sent, *, missed):
        """A side's first stroke of the turn in one set, and the orders that it sent for that."""
        now, where = self._world.now, _place(book, turn, " and ".join(names))
        last_day = self._terms.ends and now + SLACK >= self._terms.ends
        cards, nmr = (sorted(stroke.cards), stroke.nmr) if stroke else (None, False)
        latest_due = self._terms.ends if last_day and not missed else now
        in_time = [
            order
            for order in sent
            if order.binding and order.arrived_at < min([*_deadlines(turn, order.name)[-1:], latest_due])
        ]
        played = [order for order in in_time if not (missed or nmr) and order.stroke in (None, cards)]
        given_up = [order for order in in_time if order not in played and self._given_up(order)]
        in_time = [one for one in in_time if one in played or not (one in given_up or self._refused(book, one))]
        played_for = nmr and book.game.name == "fart-tennis"  # In Wimbledon it may be from an earlier deadline.
        if missed or (played_for and not last_day):
            self._world.counts["NMRs"] += 1
            require(not in_time, "no NMR is our fault", f"{where} had sent {[order.text for order in in_time]}")
            for name in names:
                fault = None if self._post.has_failed(name, turn.opened_at) else self._our_fault(book, turn, name)
                unknowable = self._post.bounce_is_on_its_way(name)
                require(not fault or unknowable, "no NMR is our fault", f"{_place(book, turn, name)} {fault}")
                require(not (missed and self._wrote(book, turn, name)), "no NMR is our fault", f"{where} had written")
                if missed and (fault or (given_up and not book.shaken)):
                    self._to_strike.append((book, turn, name, now))
        elif played_for:
            self._check_last_day(book, turn, names[0])
        if in_time and all(order.stroke for order in sent):
            # Where a turn runs at once, it may be over before a correction is read.
            changes = [one for one in in_time if not self._came_in_the_grace(turn, one)]
            standing = [one for one in sent if book.early or not any(_replaces(other, one) for other in changes)]
            applied = not nmr and any(order.stroke == cards for order in standing)
            require(applied, "an order in time is applied", f"{where} ordered {in_time[-1].text}, and played {cards}")
            self._world.counts["orders checked"] += 1

    def _came_in_the_grace(self, turn, order):
        """A grace takes missing orders, but no changes. A mail that goes during it gives the end of it."""
        grace, deadlines = self._terms.grace, _deadlines(turn, order.name)
        return any(grace and one + grace in deadlines and one <= order.arrived_at for one in deadlines)

    def _our_fault(self, book, turn, name):
        """What kept the player from ordering, if anything did."""
        now, fair_time = self._world.now + SLACK, self._terms.fair_time
        if not (came := [mail.at for mail, shown in turn.told[name] if shown.hands]):
            return "was never sent the position"
        if now - came[0] < fair_time:
            return f"had the position only since {came[0]}"
        # A mail that goes during the grace gives the end of that.
        grace, deadlines = self._terms.grace, _deadlines(turn, name)
        deadline = deadlines[-1] - grace if deadlines[-1] - grace in deadlines else deadlines[-1]
        if now < (due := max(deadlines[-1], min(deadlines) + grace)):
            return f"had been given until {due}"
        for who, asked_at, start, end in [] if book.shaken else self.holidays:
            if who == name and asked_at < deadline and start <= deadline < end and turn.opened_at < end:
                return "was on holiday"
        for query in [] if book.shaken else turn.queries:
            if query.name == name and query.arrived_at and not self._answered_fairly(query, deadlines[0]):
                return f"had too little time after our answer to {query.mail_id}"
        return None

    def _wrote(self, book, turn, name):
        """A slip or loose words in time get the minimum played, with nothing on the record."""
        due = min([*_deadlines(turn, name)[-1:], self._world.now])
        queries = [one for one in turn.queries if one.name == name and one.binding and one.arrived_at]
        return not book.shaken and any(one.arrived_at < due and not self._given_up(one) for one in queries)

    def _answered_fairly(self, query, deadline):
        """At once, or else with half of the time that the writer had left."""
        now, asked_at, answered_at = self._world.now, query.arrived_at, self._ledger.answered_at(query)
        if asked_at >= deadline or (answered_at or now) - asked_at <= PROMPT_ANSWER or self._given_up(query):
            return True
        return answered_at and now + SLACK - answered_at >= min((deadline - asked_at) / 2, self._terms.fair_time)

    def check_strikes(self, store):
        """At the end of the season, when every bounce has come and every mail has been read."""
        promise = "an NMR that was our fault is struck"
        for book, turn, name, at in self._to_strike:
            if any(turn is one for one in book.turns) and not (book.cancelled or self._post.has_failed(name, at)):
                standing = store.attendance.where(match_id=book.id, turn=turn.number, missed=True)
                names = [store.players[one.player_id].name for one in standing]
                require(name not in names, promise, f"{_place(book, turn, name)} still has it")
                for address in (address_of(name), GM):
                    self._ledger.expect_words(address, STRUCK, at)
                self._world.counts["NMRs struck"] += 1

    def _check_last_day(self, book, turn, name):
        """The season is played out, with nothing on anyone's record. A turn that has just opened gets no time."""
        if self._world.now - turn.opened_at > STUCK_AFTER and not self._post.has_failed(name, turn.opened_at):
            told = turn.told[name] or self._post.bounce_is_on_its_way(name)
            require(told, "the last day waits for the post", f"{_place(book, turn, name)} was never sent the position")

    def _given_up(self, order):
        """A mail that the server keeps back holds a deadline only so long, and then the GM must hear."""
        since = self._post.kept_back_since(order.mail)
        if given_up := bool(since) and self._world.now - since + SLACK >= UNREAD_LIMIT:
            self._ledger.expect_words(GM, "cannot be read", since)
        return given_up

    def _refused(self, book, order):
        """Only where there was cause, and they have been told."""
        told = self._ledger.answered_at(order) or self._post.has_failed(order.name, order.written_at)
        return book.shaken and told


def _place(book, turn, name):
    return f"{name} in match {book.id} turn {turn.number}"


def _deadlines(turn, name):
    return [shown.deadline for _, shown in turn.told[name] if shown.deadline]


def _replaces(order, earlier):
    """A player's later order stands even if it arrives first. Between partners it must also arrive later."""
    return order.written_at > earlier.written_at and (
        order.name == earlier.name or order.arrived_at > earlier.arrived_at
    )
