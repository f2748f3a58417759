"""Accounting for every letter: whatever the moderator has to say to someone must be in a mail that reaches them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from html import unescape

from moderator.preview import address_of
from moderator.store.letters import Hold, LetterKind
from moderator.wording import for_mail
from tests.simulation.books import HOUSE
from tests.simulation.mails import Mail
from tests.simulation.promises import require
from tests.simulation.world import DAY, MINUTE
from tests.support.club import GM

PROMISE = "every letter arrives"
GIVEN_UP_AFTER = 5 * DAY  # A letter that bounces from a try as late as this is not sent again.


@dataclass
class Owed:
    address: str
    words: str
    since: datetime
    match_id: int | None = None
    zine: object = None


class Ledger:
    def __init__(self, world, post):
        self._world, self._post = world, post
        self._arrived = defaultdict(list)  # By address.
        self._owed, self._questions = [], []
        self._dropped_at = {}  # By address.
        self._last_letter, self._looked_at = 0, world.now

    def note_arrival(self, mail):
        self._arrived[mail.to].append(mail)

    def note_letters(self, store):
        """Each sentence of each new letter. From here on only the mail that arrives is believed."""
        for letter in store.letters.select("id > ? ORDER BY id", [self._last_letter]):
            self._last_letter = letter.id
            address = letter.address or store.addresses_of(letter.player_id)[0]
            # An answer to a stranger is sent only once, so a fault may cost it.
            if letter.content and (letter.player_id or address == GM):
                owed = partial(Owed, address, since=self._looked_at, match_id=letter.match_id)
                self._owed += map(owed, _sentences(store, letter))
                if zine := store.zines.get(letter.content.sections.get("league/zine", {}).get("zine_id")):
                    self._owed.append(owed(f"Issue #{zine.number}", zine=(zine.id, zine.at)))
        self._looked_at = self._world.now

    def expect_words(self, address, words, since):
        self._owed.append(Owed(address, words, since))

    def expect_answer(self, address, mail_id):
        self._questions.append((address, mail_id, self._world.now))

    def forget(self, address):
        """The GM has said that the address was wrong, so what waited for it is dropped."""
        self._dropped_at[address] = self._world.now

    def start_again(self, store):
        """A restore from an old backup cannot know what was waiting to be said."""
        self._owed, self._questions, self._last_letter = [], [], store.last_letter()

    def answered_at(self, order):
        return next((mail.at for mail in self._arrived[address_of(order.name)] if _answers(mail, order)), None)

    def _was_told(self, address, since, tells):
        """Whether a mail for which `tells` holds has reached the address since then, or is excused."""
        if any(mail.at >= since and tells(mail) for mail in self._arrived[address]):
            return True
        if address in self._dropped_at and since <= self._dropped_at[address]:
            return True
        last_tries = [one for one in self._post.lost if one[0] == address and one[2] - since >= GIVEN_UP_AFTER]
        if dropped := any(tells(Mail(*one)) for one in last_tries):
            self._world.counts["letters given up after five days"] += 1
        return dropped or self._post.gave_cause(address, since)

    def settle(self, store, books):
        """At the end of the season, when the last mails have had time to leave."""
        cancelled = {book.id for book in books if book.cancelled}
        zines = {None, *((zine.id, zine.at) for zine in store.zines.where())}  # A cancelled league's are deleted.
        unseated = {(address_of(name), f"match {book.id}") for book in books for name in book.former}
        for owed in self._owed:
            if owed.match_id not in cancelled and owed.zine in zines and (owed.address, owed.words) not in unseated:
                self._trace("sentences", owed.address, owed.since, owed.words, partial(_says, words=_bare(owed.words)))
        for address, mail_id, at in self._questions:
            self._trace("answers", address, at, f"the answer to {mail_id}", partial(Mail.answers, mail_id=mail_id))
        for book in books:
            if not book.cancelled:
                self._trace_receipts(book)
                self._trace_result(book)

    def _trace(self, kind, address, since, what, tells):
        require(self._was_told(address, since, tells), PROMISE, f"{address} never got {what!r}, owed since {since}")
        self._world.counts[f"{kind} traced"] += 1

    def _trace_receipts(self, book):
        for order in (order for turn in book.turns for order in turn.orders if order.binding and order.arrived_at):
            what = f"a receipt for {order.text}"
            self._trace("receipts", address_of(order.name), order.arrived_at, what, partial(_answers, order=order))

    def _trace_result(self, book):
        """A match's last report is the one that reveals its seed."""
        for name in book.seats.values() if book.over and book.result_is_owed else []:
            if name != HOUSE:
                since, what = book.current.opened_at - MINUTE, f"the result of match {book.id}"
                self._trace("results", address_of(name), since, what, partial(_says, words=book.seed))


def _answers(mail, order):
    """Where letters are bundled, one mail may answer several, and names only the last."""
    first_line = order.text.partition("\n")[0]
    given_back = any(typed.encode() in order.mail for typed in re.findall(r"You wrote \[(.+?)\]", mail.words))
    return mail.answers(order.mail_id) or (
        mail.at >= order.arrived_at and (given_back or f"[{first_line}]" in mail.words)
    )


def _says(mail, words):
    return all(words in part for part in _bare_parts(mail))


@lru_cache(maxsize=256)
def _bare_parts(mail):
    return _bare(mail.text), _bare(unescape(re.sub(r"<[^>]*>", "", mail.html)))


def _sentences(store, letter):
    content = letter.content
    # Routine news of a deadline gives way to later news of it, and a test mail has no reader.
    if letter.holds == Hold.NEWS or letter.kind == LetterKind.PROBE:
        return []
    # A reminder opens with a count of what is owed, which a sheet gives afresh.
    notices = content.notices[1:] if letter.kind == LetterKind.REMINDER else content.notices
    press = filter(None, map(store.notes.get, content.press))
    sentences = [one.text for one in (*notices, *content.receipt, *content.question, *press)]
    for section in content.sections.values():
        sentences += [*map(for_mail, section.get("alerts", [])), *filter(None, map(section.get, ("text", "message")))]
    return sentences + ([f"match {letter.match_id}"] if content.report and letter.match_id else [])


def _bare(text):
    """Only its letters and digits, since the text and the HTML wrap lines and mark cards differently."""
    return re.sub(r"[\W_]+", "", text).lower()
