"""Reasons to offer an order, and not file it, although it matched a form. None of this can make a card be played."""

import re
from collections.abc import Collection, Sequence

from moderator.orders.dialect import Dialect
from moderator.orders.mentions import cues, is_ruled_out, mentions, set_labels
from moderator.orders.plays import is_labelled
from moderator.orders.sentences import Sentence, is_pleasantry
from moderator.orders.vocabulary import Token

_SCORE_OR_TIME = re.compile(r"(?:6-[2-7]|[2-7]-6|7-5|5-7|3-2|2-3|\d:\d\d|\d/10|[QKA]\d)[.!]*")
_RUN_TOGETHER = re.compile(r"[^\s+,&]+")
_A_SET_OR_POINT = re.compile(r"(?i)set|point|this")
_ALSO_A_WORD = ("k", "j", "q", "a", "t", "ace", "jack")
_ALSO_A_TITLE = ("king", "queen", "jack", "ace", "k")
_ORDERING = ("VERB", "VERBS", "SERVE", "SERVES", "TO_SERVE", "MY_PLAY_IS", "THEN")
_SHORT, _LONG = 8, 16  # Words.


def _could_be_a_word(sentence: Sentence, words: Sequence[Token]) -> bool:
    """`K`, `Ace!`, `Jack King`, `Morning, queen`, `a lovely 9`."""
    cards = [token for token in words if "CARD" in token and "THE" not in token] or words
    name = cards[0].text.lower()
    if len(cards) > 1:
        return name == "jack" and len(words) == 2 and words[1].text.istitle()
    exclaimed = len(words) == 1 and (name in _ALSO_A_WORD or name.startswith("a "))
    has_manners = any(token.text[0].isalnum() and token not in words for token in sentence.tokens)
    hailed = has_manners and name.split()[-1] in _ALSO_A_TITLE
    return not sentence.has("PLEASE") and (exclaimed or hailed or sentence.has("MANNER"))


def _is_part_of(chat: Sequence[Sentence], sentence: Sentence, words: Sequence[Token]) -> bool:
    """Amid chat, a play with no verb must say please, be several cards, or be one that has a line to itself."""
    if not chat or sentence.has("PLEASE"):
        return False
    if sum("CARD" in token and "THE" not in token for token in words) > 1:
        return _RUN_TOGETHER.fullmatch(sentence.text) is not None  # 5-3, 9/4, Q4
    if any("ACTION" in token and (token.value != "pass" or _A_SET_OR_POINT.search(token.text)) for token in words):
        return False
    line = sentence.lines[0]
    beside = (one.lines[-1] == line or (one.lines[-1] == line - 1 and one.text[-1].isalnum()) for one in chat)
    return not sentence.is_notation or any(beside)


def _answers(before: Sentence | None, sentence: Sentence) -> bool:
    """Whether it may be a remark: it follows a question or a sign-off, and is not worded as the writer's move."""
    if not before or before.meanings or any(map(sentence.has, ("SPEAKER", "WILL", "PLEASE", "MY_PLAY_IS"))):
        return False
    gap = sentence.lines[0] - before.lines[-1]
    if before.text.endswith("?"):
        return gap == 0 or (gap == 1 and len(sentence.tokens) == 1)
    signs_off = is_pleasantry(before.tokens) and (before.has("SIGN_OFF") or before.has("THANKS"))
    return signs_off and gap == 1 and len(sentence.tokens) <= 2 and not sentence.text[0].isdigit()


class Cautions:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect, self._cues = dialect, cues(dialect.words)

    def may_be_chat(self, sentence: Sentence, before: Sentence | None, chat: Sequence[Sentence]) -> bool:
        """Whether it is as likely to be a word, a name, a score, or part of the `chat` in the same mail."""
        words = [token for token in sentence.tokens if "CARD" in token or not is_pleasantry([token])]
        if _SCORE_OR_TIME.fullmatch(sentence.text) or all("NAME" in token for token in words):
            return True
        if is_labelled(meaning := sentence.meanings[0]) or meaning.parts[0].name in ("setting", "kept"):
            return False
        if [tuple(token.value for token in words)] == [*map(self._dialect.only_return, self._dialect.open_sets())]:
            return False
        if _answers(before, sentence):
            return True
        amends = meaning.parts[0].name != "order" and before and before.meanings
        if amends or any(map(sentence.has, _ORDERING)):
            return False
        return _could_be_a_word(sentence, words) or _is_part_of(chat, sentence, words)

    def takes_back(self, sentence: Sentence, ordered: Collection[str], *, straight_after: bool) -> bool:
        """Whether this unread sentence withdraws the cards that were ordered before it, or puts a condition on them."""
        tokens = self._cues.tokens(sentence.text)
        words = [token for token in tokens if token.text[0].isalnum()]
        classes = {name for token in words for name in token.classes}
        found = [one for one in mentions(tokens, self._cues) if not one.weak]
        if "TAKES_BACK" in classes or any(
            one.value in ordered and is_ruled_out(tokens, tokens.index(one.token)) for one in found
        ):
            return True
        names_a_play = straight_after and any(one.value.isalpha() and not one.is_card for one in found)
        about_the_order = (
            names_a_play or self.names_held_cards(sentence) or (straight_after and self.sets_named(sentence))
        )
        if about_the_order and len(words) <= _LONG and classes & {"SECOND_THOUGHTS", "CHANGE", "WAVERS"}:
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
