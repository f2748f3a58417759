"""Reasons to offer an order, and not file it, although it matched a form. None of this can make a card be played."""

import re
from collections.abc import Collection, Sequence

from moderator.orders.dialect import Dialect
from moderator.orders.mentions import cues, mentions, set_labels
from moderator.orders.sentences import Sentence
from moderator.orders.vocabulary import Token

_SCORE_OR_TIME = re.compile(r"(?:6-[2-7]|[2-7]-6|7-5|5-7|3-2|2-3|\d:\d\d|\d/10)[.!]*")
_MANNERS = {"GREETING", "THANKS", "SIGN_OFF", "FILLER", "PRAISE", "ADDRESSEE", "PLEASE", "NAME"}
_ALSO_A_WORD = ("k", "j", "q", "a", "t", "ace", "jack")
_SHORT, _LONG = 8, 25  # Words.
_ALSO_A_TITLE = ("king", "queen")


def is_pleasantry(tokens: Sequence[Token]) -> bool:
    return all(not token.text[0].isalnum() or not _MANNERS.isdisjoint(token.classes) for token in tokens)


class Cautions:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect, self._cues = dialect, cues(dialect.words)

    def may_be_chat(self, sentence: Sentence, neighbours: Sequence[Sentence]) -> bool:
        """Whether it is as likely to be a word, a name, a score, or a number in some other talk."""
        words = [token for token in sentence.tokens if "CARD" in token or not is_pleasantry([token])]
        if _SCORE_OR_TIME.fullmatch(sentence.text) or all("NAME" in token for token in words):
            return True
        first, alone = words[0].text.lower(), len(sentence.tokens) == 1
        if len(words) > 1:
            return first == "jack" and len(words) == 2 and words[1].text.istitle()
        if sentence.has("PLEASE") or (words[0].value,) in map(self._dialect.only_return, self._dialect.open_sets()):
            return False
        if first in _ALSO_A_WORD or (first in _ALSO_A_TITLE and not alone):
            return True
        chat = [other for other in neighbours if not (other.meanings or other.aside or is_pleasantry(other.tokens))]
        return alone and "NUMBER" in words[0] and any(other.lines[-1] == sentence.lines[0] for other in chat)

    def takes_back(self, sentence: Sentence, ordered: Collection[str], *, straight_after: bool) -> bool:
        """Whether this unread sentence withdraws the cards that were ordered before it, or puts a condition on them."""
        tokens = self._cues.tokens(sentence.text)
        words = [token for token in tokens if token.text[0].isalnum()]
        classes = {name for token in words for name in token.classes}
        named = {one.value for one in mentions(tokens, self._cues) if not one.weak and (one.is_card or straight_after)}
        if "TAKES_BACK" in classes or ("NOT_THIS" in classes and not named.isdisjoint(ordered)):
            return True
        if named and len(words) <= _LONG and not classes.isdisjoint(("SECOND_THOUGHTS", "CHANGE", "WAVERS")):
            return True
        only_doubts = all(token.classes & {"SECOND_THOUGHTS", "HEDGE"} for token in words)
        wavers = "WAVERS" in classes and len(words) <= _SHORT
        apology = sentence.text.lower().strip(".! ") == "sorry"
        return straight_after and not apology and ("QUALIFIES" in words[0] or wavers or only_doubts)

    def sets_named(self, sentence: Sentence) -> set[int]:
        tokens = [] if self._dialect.plays_in_turn else self._cues.tokens(sentence.text)
        return set(set_labels(tokens).values()) if any("SET" in token for token in tokens) else set()

    def names_held_cards(self, sentence: Sentence) -> bool:
        held = {card for number in self._dialect.open_sets() for card in self._dialect.hand(number)}
        return any(mention.value in held for mention in mentions(self._cues.tokens(sentence.text), self._cues))
