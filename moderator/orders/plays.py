"""From the parts of a matched sentence to the plays that it may mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from moderator.orders.dialect import Dialect, NamedPlay, Plays, SetNumber
from moderator.orders.grammar import MAX_MEANINGS, Part
from moderator.orders.sentences import Sentence
from moderator.rules.cards import RANKS, Cards, missing_from


@dataclass(frozen=True, slots=True)
class Candidate:
    """One way of taking an order."""

    plays: Plays
    wrong_total: int | None = None  # The total that was given, if the cards do not come to it.


class PlayMaker:
    def __init__(self, sentence: Sentence, dialect: Dialect) -> None:
        self.sentence, self.dialect = sentence, dialect

    def value(self, part: Part) -> str:
        return self.sentence.tokens[part.start].value

    def cards(self, parts: Sequence[Part]) -> Cards:
        """The cards named in these parts of a sentence."""
        return tuple(self.value(card) for part in parts for card in part.all("card"))

    def candidates(self, order: Part, number: SetNumber) -> list[Candidate]:
        steps, serve = [], False
        for part in order.parts:
            if part.name.endswith("play"):
                steps.append([(replace(play, serve=serve), wrong) for play, wrong in self._plays(part, number)])
            elif part.name.endswith("_word"):
                steps.append([(NamedPlay(word=self.value(part)), None)])
            elif part.name == "to_serve":
                steps[-1] = [(replace(play, serve=True), wrong) for play, wrong in steps[-1]]
            serve = part.name == "serve"
        return [
            Candidate(tuple(play for play, _ in way), next((wrong for _, wrong in way if wrong), None))
            for way in islice(product(*steps), MAX_MEANINGS)
        ]

    def _plays(self, part: Part, number: SetNumber) -> Iterator[tuple[NamedPlay, int | None]]:
        if not (play := self.named(part, number)):
            return
        stated = [int(self.value(total)) for total in part.all("total") + part.all("big_number")]
        if wanted := [self.value(total) for total in part.all("big_total")]:
            for cards in subsets(self.dialect.hand(number), self.dialect.adding_up):
                if wanted[0] in map(str, self.dialect.totals(number, cards) or ()):
                    yield replace(play, cards=play.cards + cards), None
        else:
            totals = self.dialect.totals(number, play.cards + play.partner)
            if any(
                len(play.cards) < 2 or int(self.value(one)) not in (totals or ()) for one in part.all("right_total")
            ):
                return
            yield play, next((total for total in stated if totals is not None and total not in totals), None)

    def named(self, part: Part, number: SetNumber) -> NamedPlay | None:
        """None if its words cannot make one play."""
        hand, values, count = self.dialect.hand(number), list[str](), 0
        partners_from = None
        for item in part.parts:
            value = self.value(item) if not item.parts else ""
            if item.name in ("card", "action", "least", "aced", "one_of"):
                values += [value] * (count or 1)
            elif item.name == "run":
                values += re.findall(r"10|.", value)
            elif item.name == "plural":
                values += [value] * (count or max(hand.count(value), 2))
            elif item.name == "times":
                values += values[-1:]
            elif item.name in ("whole_hand", "every"):
                wanted = RANKS if item.name == "whole_hand" else value.split()
                left_out = self.cards(part.all("kept"))
                values += [card for card in hand if card in wanted and card not in left_out]
            elif item.name == "partner" and partners_from is None:
                partners_from = len(values)
            count = int(value) if item.name in ("count", "multiple") else 0
        if self._repeats_itself(part):
            return None
        words = {value for value in values if value not in RANKS}
        if partners_from is not None and not self.sentence.is_notation:  # "Partner's 4 and my 8"
            values.append(values.pop(partners_from))
            partners_from = len(values) - 1
        own, partners = (tuple(v for v in some if v in RANKS) for some in _parted(values, partners_from))
        if len(words) > 1 or not (values or part.all("big_total")):
            return None
        return NamedPlay(own, next(iter(words), ""), partners)

    def _repeats_itself(self, part: Part) -> bool:
        """ "The king, a volley" names one card in two ways, and is no order for two."""
        tokens = [self.sentence.tokens[item.start] for item in part.parts if item.name in ("card", "action", "aced")]
        spellings = {(token.value, token.text.lower().split()[-1].rstrip("hscd")) for token in tokens}
        return self.sentence.has("COMMA") and len(spellings) > len(dict(spellings))


def sets_in(order: Part) -> list[Part]:
    return [part for part in order.parts if part.name in ("set", "nth", "listed_set", "opener")]


def is_labelled(part: Part) -> bool:
    """Whether it says which sets it is for."""
    return part.name.startswith("set_") or bool(sets_in(part)) or any(map(is_labelled, part.parts))


def _parted(values: list[str], place: int | None) -> tuple[list[str], list[str]]:
    return (values, []) if place is None else (values[:place], values[place:])


def subsets(hand: Cards, ranks: Sequence[str]) -> list[Cards]:
    """Each different choice of the cards in hand that are of these ranks."""
    cards = sorted((card for card in hand if card in ranks), key=RANKS.index, reverse=True)[:9]
    return list(dict.fromkeys(some for size in range(1, len(cards) + 1) for some in combinations(cards, size)))


def same(first: Plays, second: Plays) -> bool:
    return effect(first) == effect(second)


def effect(plays: Plays) -> tuple[object, ...]:
    """What tells these plays from others, whatever the order of their cards."""
    return tuple((tuple(sorted(play.cards)), play.word, tuple(sorted(play.partner))) for play in plays)


def leaves(dialect: Dialect, number: SetNumber, plays: Plays, kept: Cards) -> bool:
    """Whether the cards that are to be kept would still be in hand."""
    spent, hand = dialect.spends(number, plays), dialect.hand(number)
    return all(
        card not in spent or not missing_from(hand, (*(one for one in spent if one == card), card)) for card in kept
    )
