"""Accounting for every letter: whatever the moderator has to say to someone must be in a mail that reaches them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from html import unescape

from moderator.preview import address_of
from moderator.store.letters import Hold, LetterKind
from tests.simulation.promises import require
from tests.support.club import GM

PROMISE = "every letter arrives"


@dataclass
class Owed:
    address: str
    words: str
    since: datetime
    match_id: int | None = None


class Ledger:
    def __init__(self, world, post):
        self._world, self._post = world, post
        self._arrived = defaultdict(list)  # By address.
        self._owed, self._alerts, self._questions = [], [], []
        self._last_letter, self._looked_at = 0, world.now

    def note_arrival(self, mail):
        self._arrived[mail.to].append(mail)

    def note_letters(self, store):
        """Each sentence of each new letter. From here on only the mail that arrives is believed."""
        for letter in store.letters.select("id > ? ORDER BY id", [self._last_letter]):
            self._last_letter = letter.id
            address = letter.address or store.addresses_of(letter.player_id)[0]
            # An answer to a stranger is sent only once, so a fault may cost it.
            for words in _sentences(store, letter) if letter.player_id or address == GM else []:
                self._owed.append(Owed(address, words, self._looked_at, letter.match_id))
        self._looked_at = self._world.now

    def expect_alert(self, words):
        self._alerts.append(words)

    def expect_answer(self, address, mail_id):
        self._questions.append((address, mail_id, self._world.now))

    def forget(self, address):
        """The GM has said that the address was wrong, so what waited for it is dropped."""
        self._owed = [owed for owed in self._owed if owed.address != address]

    def start_again(self, store):
        """A restore from an old backup cannot know what was waiting to be said."""
        self._owed, self._alerts, self._questions, self._last_letter = [], [], [], store.last_letter()

    def answered_at(self, order):
        """Where letters are bundled, one mail may answer several, and names only the last."""
        first_line = order.text.partition("\n")[0]
        for mail in self._arrived[address_of(order.name)]:
            if mail.answers(order.mail_id) or (mail.at >= order.arrived_at and f"[{first_line}]" in mail.words):
                return mail.at
        return None

    def was_told(self, address, words, since):
        told = any(mail.at >= since and words in mail.words for mail in self._arrived[address])
        return told or self._post.gave_cause(address, since)

    def settle(self, books):
        """At the end of the season, when the last mails have had time to leave."""
        self._check_letters({book.id for book in books if book.cancelled})
        for book in books:
            if not book.cancelled:
                self._check_receipts(book)
                self._check_result(book)
        for words in self._alerts:
            require(any(words in mail.words for mail in self._arrived[GM]), "the GM is told", words)
        for address, mail_id, at in self._questions:
            answered = any(mail.answers(mail_id) for mail in self._arrived[address])
            require(answered or self._post.gave_cause(address, at), PROMISE, f"{mail_id} was never answered")

    def _check_letters(self, cancelled):
        forms = {
            address: [(mail.at, _bare(mail.text), _bare(_shown(mail.html))) for mail in mails]
            for address, mails in self._arrived.items()
        }
        for owed in self._owed:
            if owed.match_id not in cancelled and not self._post.gave_cause(owed.address, owed.since):
                words, mails = _bare(owed.words), forms.get(owed.address, [])
                came = any(at >= owed.since and words in text and words in html for at, text, html in mails)
                require(came, PROMISE, f"{owed.address} was never told {owed.words!r}, after {owed.since}")
                self._world.counts["sentences of letters traced"] += 1

    def _check_receipts(self, book):
        for order in (order for turn in book.turns for order in turn.orders if order.binding and order.arrived_at):
            told = self.answered_at(order) or self._post.gave_cause(address_of(order.name), order.arrived_at)
            require(told, PROMISE, f"{order.name} heard nothing of {order.text!r}, sent at {order.arrived_at}")
            self._world.counts["receipts traced"] += 1

    def _check_result(self, book):
        """A match's last report is the one that reveals its seed."""
        for address in map(address_of, book.seats.values() if book.over and book.result_is_owed else []):
            told = any(book.seed in mail.words for mail in self._arrived[address])
            excused = not self._arrived[address] or self._post.gave_cause(address, book.current.opened_at)
            require(told or excused, PROMISE, f"{address} was never sent the result of match {book.id}")


def _sentences(store, letter):
    content = letter.content
    # Routine news of a deadline gives way to later news of it, and a test mail has no reader.
    if not content or letter.holds == Hold.NEWS or letter.kind == LetterKind.PROBE:
        return []
    # A reminder opens with a count of what is owed, which a sheet gives afresh.
    notices = content.notices[1:] if letter.kind == LetterKind.REMINDER else content.notices
    press = filter(None, map(store.notes.get, content.press))
    return [one.text for one in (*notices, *content.receipt, *content.question, *press)]


def _shown(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def _bare(text):
    """Only its letters and digits, since the text and the HTML wrap lines and mark cards differently."""
    return re.sub(r"[\W_]+", "", text)
