"""Guessing at the play in words that match no form. A guess is only ever offered, so it may be crude."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from moderator.orders.dialect import Dialect, Fit, NamedPlay, Plays, SetNumber
from moderator.orders.mentions import cues, is_ruled_out, mentions, set_labels
from moderator.orders.plays import effect, subsets
from moderator.orders.sentences import Sentence
from moderator.orders.vocabulary import Token
from moderator.rules.cards import RANKS, Cards, missing_from
from moderator.rules.game import Order

MAX_READINGS = 3

_MOST_CLUES = 12
_BEAM = 12
# What a clue adds to a reading that uses it.
_NAMED, _GUESSED, _REPLACED, _RULED_OUT, _TOTAL, _TOTAL_OR_CARD = 1.0, 0.4, -0.2, -0.6, 1.3, 0.9
_EITHER = 1.1  # What a reading loses by using both sides of an "or".


@dataclass(frozen=True, slots=True)
class Clue:
    value: str
    weight: float
    sets: tuple[int, ...]  # Those that are named with it.
    link: str  # What stands between it and the clue before: "and", "or", "then" or nothing.
    lines: tuple[int, ...]


def clues_in(sentences: Sequence[Sentence], dialect: Dialect) -> list[Clue]:
    vocabulary, clues, sets = cues(dialect.words), list[Clue](), tuple[int, ...]()
    for sentence in sentences:
        tokens = vocabulary.tokens(sentence.text)
        labels = _likely_labels(tokens, dialect)
        found = list(mentions(tokens, vocabulary))[: 5 * _MOST_CLUES]
        places = {token: place for place, token in enumerate(tokens)}
        last = -1
        for mention in found:
            place = places[mention.token]
            sets = _sets_for(place, tokens, labels, places[found[0].token]) or sets
            between = tokens[last + 1 : place]
            weight = _RULED_OUT if is_ruled_out(tokens, place) else _GUESSED if mention.weak else _NAMED
            if weight > 0 and any("CHANGE" in one or (last < 0 and "SECOND_THOUGHTS" in one) for one in between):
                clues = [replace(clue, weight=_REPLACED) if clue.sets == sets else clue for clue in clues]
            link = "then" if last < 0 else _link(between)
            clues.append(Clue(mention.value, weight, sets, link, sentence.lines))
            last = place
        sets = tuple(labels.values())[-1:] or sets
    return clues


def _likely_labels(tokens: Sequence[Token], dialect: Dialect) -> dict[int, int]:
    labels = {} if dialect.plays_in_turn else set_labels(tokens)
    if not dialect.knows_position or any("SET" in token for token in tokens):
        return labels
    live = (*dialect.open_sets(), *dialect.hopeless_sets())  # "On the 4th" may be a date.
    return {place: number for place, number in labels.items() if number in live}


def _sets_for(place: int, tokens: Sequence[Token], labels: dict[int, int], first: int) -> tuple[int, ...]:
    """People put all their labels before their cards, or all after. Labels with no card between go together."""
    before = [label for label in labels if label < place]
    after = [label for label in labels if label > place]
    side = after if after and first < min(labels) else before[::-1]
    together = side[:1] + [
        label for label in side[1:] if abs(label - side[0]) <= 4 and _only_labels(tokens, labels, label, side[0])
    ]
    return tuple(sorted(labels[label] for label in together))


def _only_labels(tokens: Sequence[Token], labels: dict[int, int], one: int, other: int) -> bool:
    between = range(min(one, other), max(one, other))
    return all(place in labels or tokens[place].text.lower() in ("and", "&", ",", "set") for place in between)


def _link(between: Sequence[Token]) -> str:
    words = {token.text.lower() for token in between[-3:]}
    if "or" in words:
        return "or"
    if any("SEQUEL" in token for token in between):
        return "then"
    return "and" if not between or words & {"and", "with", "plus", "+", "&", "n"} else ""


def readings(clues: Sequence[Clue], number: SetNumber, dialect: Dialect) -> list[Plays]:
    """The good plays that make the most of these clues, the likeliest first."""
    hand = dialect.hand(number) if dialect.knows_position else tuple(c.value for c in clues if c.value in RANKS)
    clues = [clue for clue in clues if clue.value in hand or clue.value.isdigit() or clue.value not in RANKS]
    clues = clues[-_MOST_CLUES:]
    scored = [
        *_single_plays(clues, hand, number, dialect),
        *(_plans(clues, hand, dialect) if dialect.plays_in_turn else ()),
    ]
    found: dict[object, Plays] = {}
    for score, plays in sorted(scored, key=lambda pair: -pair[0]):
        if score > 0 and len(found) < MAX_READINGS and _is_good(plays, number, dialect):
            found.setdefault(effect(plays), plays)
    return list(found.values())


def settings(sentence: Sentence, dialect: Dialect) -> tuple[Order, ...]:
    hints = [token.value for token in cues(dialect.words).tokens(sentence.text) if "HINTS_AT_SETTING" in token]
    values = (value for hint in sorted(hints, key=len) for value in hint.split(", "))
    return tuple(dict.fromkeys(filter(None, map(dialect.setting, values))))[:MAX_READINGS]


def _is_good(plays: Plays, number: SetNumber, dialect: Dialect) -> bool:
    return dialect.order(number, plays) is not None and dialect.fit(number, plays) is Fit.GOOD


def _single_plays(
    clues: Sequence[Clue], hand: Cards, number: SetNumber, dialect: Dialect
) -> Iterator[tuple[float, Plays]]:
    values = [clue.value for clue in clues]
    totals = {int(clue.value) for clue in clues if clue.value.isdigit() and clue.weight > 0}
    by_total = dialect.knows_position and any(total > 10 or str(total) not in hand for total in totals)
    for cards in subsets(hand, [*values, *(dialect.adding_up if by_total else ())]):
        made = totals.intersection(dialect.totals(number, cards) or ()) if len(cards) > 1 else ()
        adds_up = max((_as_a_total(str(total), values, cards, hand) for total in made), default=0.0)
        if not adds_up and missing_from(values, cards):
            continue
        ordered = sorted(cards, key=lambda card: values.index(card) if card in values else len(values))
        either = len(cards) > 1 and any(clue.link == "or" and clue.value in cards for clue in clues)
        yield _score(cards, clues) + adds_up - _EITHER * either, (NamedPlay(tuple(ordered)),)
    for clue in clues:
        if clue.value == "all":
            for cards in subsets(hand, RANKS)[-40:]:
                yield clue.weight * len(cards) / len(hand) + min(_score(cards, clues), 0) / 10, (NamedPlay(cards),)
        elif clue.value not in RANKS and not clue.value.isdigit():
            yield clue.weight - 0.05, (NamedPlay(word=clue.value),)


def _as_a_total(figure: str, named: Sequence[str], cards: Cards, hand: Cards) -> float:
    """A figure is not both a card and the total, and one that is still in hand is likelier to be the card."""
    if named.count(figure) <= cards.count(figure):
        return 0.0
    return _TOTAL_OR_CARD if hand.count(figure) > cards.count(figure) else _TOTAL


def _score(cards: Cards, clues: Sequence[Clue]) -> float:
    score = 0.0
    for rank in set(cards):
        weights = sorted((clue.weight for clue in clues if clue.value == rank), reverse=True)
        score += sum([*weights, *[-0.1] * len(cards)][: cards.count(rank)])
    return score


def _plans(clues: Sequence[Clue], hand: Cards, dialect: Dialect) -> list[tuple[float, Plays]]:
    """Each clue in turn is left out, added to the last play, or begins the next. Only the best few are carried on."""
    plans: list[tuple[float, Plays]] = [(0.0, ())]
    for clue in clues:
        if clue.value == "all" or (clue.value.isdigit() and clue.value not in hand):
            continue
        named = NamedPlay((clue.value,)) if clue.value in RANKS else NamedPlay(word=clue.value)
        longer = [
            (
                score + clue.weight - 0.3 * (clue.link == "and") - _EITHER * (clue.link == "or" and bool(plays)),
                (*plays, named),
            )
            for score, plays in plans
        ]
        for score, plays in plans:
            if plays and plays[-1].cards and len(plays[-1].cards) + bool(plays[-1].word) < 2:
                merged = NamedPlay(plays[-1].cards + named.cards, named.word)
                longer.append(
                    (
                        score + clue.weight - 0.3 * (clue.link == "then") - _EITHER * (clue.link == "or"),
                        (*plays[:-1], merged),
                    )
                )
        possible = [
            (score, plays)
            for score, plays in longer
            if not missing_from(hand, (card for play in plays for card in play.cards))
            and (len(plays) == 1 or _is_good(plays[:-1], None, dialect))
        ]
        plans = sorted(plans + possible, key=lambda pair: -pair[0])[:_BEAM]
    return [(score, plays) for score, plays in plans if plays]
