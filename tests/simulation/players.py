"""Players, who know only what their mail tells them."""

from collections import Counter
from datetime import UTC, datetime, time
from enum import Enum, auto
from functools import partial

from moderator.preview import address_of
from tests.simulation import wordings
from tests.simulation.books import Order
from tests.simulation.mails import compose
from tests.simulation.world import DAY, HOUR, MINUTE, NO_TIME, SECOND

MOST_TRIES = 3


class Habit(Enum):
    PUNCTUAL = auto()
    LAST_MINUTE = auto()
    LATE = auto()
    SILENT = auto()


class Player:
    def __init__(self, season, name):
        self._season, self._world, self.name, self.address = season, season.world, name, address_of(name)
        self._habit = self._world.luck.choices(list(Habit), [6, 2, 1, 1])[0]
        self._to_answer = {}  # By match: the latest mail that asks for orders.
        self._tries = Counter()
        self._unconfirmed = None
        self._mused_in = []  # The turns in which an offer may be open.
        self._awaited = None  # The loose mail whose offer they mean to take, with the match and the order.
        self._has_had_holiday = False
        self._written = 0

    def receive(self, mail):
        if "standby is wanted" in mail.subject:
            self._world.after(self._world.span(MINUTE, 4 * DAY), self._accept, mail)
        if self._unconfirmed and "[confirm]" in mail.words and self._world.chance(0.6):
            self._world.after(self._world.span(MINUTE, self._season.terms.fair_time), self._confirm, mail)
        if self._awaited and mail.answers(self._awaited[0].mail_id) and "[yes]" in mail.words:
            delay = self._world.span(MINUTE, self._season.terms.fair_time)
            self._world.after(delay, self._say_yes, mail, self._written, *self._awaited[1:])
            self._awaited = None
            return
        for number, shown in mail.matches.items():
            idle = number not in self._to_answer
            if shown.owed and "[confirm]" not in mail.words:
                if not idle or (delay := self._delay(shown)) is not None:
                    self._to_answer[number] = mail
                if idle and number in self._to_answer:
                    self._world.after(delay, self._answer, number)

    def _delay(self, shown):
        world = self._world
        habit = self._habit if world.chance(0.8) else world.luck.choice(list(Habit))
        left = min(max((shown.deadline or world.now) - world.now, NO_TIME), 10 * DAY)
        return {
            Habit.PUNCTUAL: world.span(MINUTE, left / 3 + HOUR),
            Habit.LAST_MINUTE: max(left - world.span(SECOND, 20 * MINUTE), MINUTE),
            Habit.LATE: left + world.span(2 * MINUTE, 12 * HOUR),
            Habit.SILENT: None,
        }[habit]

    def _answer(self, number):
        if not (mail := self._to_answer.get(number)):
            return
        # One reply does for a whole sheet.
        numbers = [other for other, latest in self._to_answer.items() if latest is mail]
        for other in numbers:
            del self._to_answer[other]
            self._tries[other, mail.matches[other].turn] += 1
        numbers = [other for other in numbers if self._tries[other, mail.matches[other].turn] <= MOST_TRIES]
        if orders := self._choose(mail, numbers):
            (manner,) = self._world.luck.choices(list(MANNERS), list(MANNERS.values()))
            self._world.counts[f"replies: {manner.__name__.replace('_', ' ')}"] += 1
            self._world.counts["replies for several matches"] += len(orders) > 1
            manner(self, mail, orders)

    def _turn(self, mail, number):
        """The turn that the mail showed, unless the player or the turn has gone from the match."""
        book, shown = self._season.referee.books.get(number), mail.matches[number].turn
        return book.turns[shown - 1] if book and book.seat_of(self.name) and shown <= len(book.turns) else None

    def _view(self, mail, number):
        return self._turn(mail, number).views[self._season.referee.books[number].seat_of(self.name)]

    def _choose(self, mail, numbers):
        """By match."""
        views = {number: self._view(mail, number) for number in numbers if self._turn(mail, number)}
        return {number: own for number, view in views.items() if (own := wordings.choose(self._world, self.name, view))}

    def _in_the_book(self, mail, orders):
        for number, own in orders.items():
            self._turn(mail, number).orders += own
        return [order for own in orders.values() for order in own]

    def _lines(self, mail, orders, spell=lambda order: order.text):
        lines = {number: [spell(order) for order in own] for number, own in orders.items()}
        return wordings.under_headings(self._world, lines) if mail.is_sheet else next(iter(lines.values()))

    # The manners of a reply. Each gets good orders, by match.

    def exact(self, mail, orders, delay=NO_TIME):
        self._post(mail, self._lines(mail, orders), self._in_the_book(mail, orders), delay=delay)

    def respelt(self, mail, orders):
        lines = self._lines(mail, orders, lambda order: wordings.respelt(self._world, order))
        self._post(mail, wordings.with_manners(self._world, lines), self._in_the_book(mail, orders))

    def on_the_form(self, mail, orders):
        lines = [wordings.on_the_form(number, order) for number, own in orders.items() for order in own]
        if all(f"\n{line.partition(':')[0]}:\n" in mail.text and "\n" not in line for line in lines):
            self._post(mail, [], self._in_the_book(mail, orders), filled_in=lines)
        else:
            self.exact(mail, orders)

    def in_part(self, mail, orders):
        number = self._world.luck.choice(list(orders))
        self.exact(mail, {number: orders[number][:1]})

    def with_press(self, mail, orders):
        number = next(iter(orders))
        lines = self._lines(mail, {number: orders[number]})
        self._post(mail, [*lines, "press: What a stinker."], self._in_the_book(mail, {number: orders[number]}))

    def corrected(self, mail, orders):
        """The first thought is held up, and may come after its correction."""

        def correct():
            if second_thoughts := self._choose(mail, orders):
                self.exact(mail, second_thoughts)

        self.exact(mail, orders, self._world.span(MINUTE, 3 * HOUR))
        self._world.after(10 * MINUTE, correct)

    def mistyped(self, mail, orders):
        """One order names a card that is not held. The others must still count."""
        number = self._world.luck.choice(list(orders))
        spoilt = orders[number][0]
        slip = wordings.with_a_slip(self._world, spoilt, self._view(mail, number))
        lines = self._lines(mail, orders, lambda order: slip if order is spoilt else order.text)
        good = self._in_the_book(mail, orders | {number: orders[number][1:]})
        self._post(mail, lines, [*good, *self._query(mail, [number], slip)])

    def from_work(self, mail, orders):
        """Orders from a strange address count only when they are confirmed."""
        if not self._unconfirmed:
            self._unconfirmed, queries = self._in_the_book(mail, orders), self._query(mail, orders, "confirm")
            queries[0].binding = False
            self._post(mail, self._lines(mail, orders), queries, sender=f"{self.address}.work.example.org")

    def loosely(self, mail, orders):
        """It gets an offer, which they may or may not take."""
        number = self._world.luck.choice(list(orders))
        meant, turn = orders[number][0], self._turn(mail, number)
        # With two offers open, `yes` would take both.
        if not meant.stroke or any(not one.strokes for one in self._mused_in):
            self.exact(mail, orders)
            return
        self._mused_in.append(turn)
        (query,), meant.text = self._query(mail, [number], "yes"), meant.text.partition(" / ")[0]
        self._awaited = (query, number, turn, meant) if self._world.chance(0.6) else None
        self._post(mail, self._lines(mail, {number: [meant]}, partial(wordings.loosely, self._world)), [query])

    def _say_yes(self, mail, written, number, turn, order):
        book = self._season.referee.books.get(number)
        if book and written == self._written:
            # A partner's order settles the offer, and so does the end of the turn.
            order.written_at, order.binding = self._world.now, len(book.seats) == 2 and turn is book.current
            turn.orders.append(order)
            self._world.counts["offers taken"] += 1
            self._post(mail, ["yes"], [order])

    def chatty(self, mail, orders):
        """A remark that names a held card, alone or below good orders. It must play nothing and spoil nothing."""
        number = list(orders)[-1]
        remark = wordings.chat(self._world, orders[number][0], self._view(mail, number))
        self._mused_in += [self._turn(mail, one) for one in orders]
        if self._world.chance(0.5):
            self._post(mail, [remark])
        else:
            self._post(mail, [*self._lines(mail, orders), "", remark], self._in_the_book(mail, orders))

    def _query(self, mail, numbers, answer):
        """For a mail that does not count as it stands. `answer` is what our answer will show in brackets."""
        query = Order(self.name, answer, self._world.now)
        for number in numbers:
            self._turn(mail, number).queries.append(query)
        return [query]

    def holiday(self, mail, orders):
        if self._has_had_holiday:
            self.exact(mail, orders)
            return
        self._has_had_holiday = True
        first = self._world.now.date()
        last = first + DAY * self._world.luck.randint(2, 6)
        span = [datetime.combine(day, time(), UTC) for day in (first, last + DAY)]
        self._season.referee.turns.holidays.append((self.name, self._world.now, *span))
        self._post(mail, [f"holiday {first} to {last}"], plain_sailing=True)

    def _confirm(self, mail):
        if orders := self._unconfirmed:
            self._unconfirmed = None
            self._post(mail, ["confirm"], orders)

    def _accept(self, mail):
        self._season.referee.standbys.add(self.name)
        self._post(mail, ["accept"])

    def _post(self, mail, lines, orders=(), *, delay=NO_TIME, sender=None, filled_in=(), plain_sailing=False):
        self._written += 1
        mail_id, sender, text = f"<{self._written}.{self.address}>", sender or self.address, "\n".join(lines)
        data = compose(sender, mail_id, self._world.now, text, mail, filled_in)

        def arrive():
            self._world.note(f"mail from {sender}: {text or filled_in!r}, answering {mail.key}")
            for order in orders:
                order.mail, order.mail_id, order.arrived_at = data, mail_id, self._world.now
            (self._season.post if plain_sailing else self._season.saboteur).hand_in(data)

        self._world.after(delay, arrive)


MANNERS = {
    Player.exact: 40,
    Player.respelt: 12,
    Player.on_the_form: 10,
    Player.in_part: 5,
    Player.with_press: 4,
    Player.corrected: 8,
    Player.mistyped: 5,
    Player.loosely: 10,
    Player.chatty: 6,
    Player.from_work: 5,
    Player.holiday: 3,
}
