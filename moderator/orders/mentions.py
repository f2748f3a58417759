"""Finding whatever may be a card in a sentence that matched no form: for the offers, and to keep cards from the GM."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from moderator.orders.grammar import FOLDER
from moderator.orders.sentences import normal
from moderator.orders.vocabulary import Token, Vocabulary
from moderator.rules.cards import RANKS
from moderator.rules.registry import games

MASK = "[?]"

_NAMES_A_PLAY = ("CARD", "ACED", "ACTION", "LEAST", "WHOLE_HAND", "EVERY", "PLURAL")
_SHOWS_AN_ORDER = ("ORDERS", "SET", "PLEASE", "CARD")
_CUES = {
    *(*_NAMES_A_PLAY, *_SHOWS_AN_ORDER, "THE", "BIG", "QUANTITY", "SOUNDS_LIKE", "HINTS_AT", "HINTS_AT_SETTING"),
    *("SETS", "ORDINAL", "NUMBER", "HASH", "COMMA", "DASH", "COLON", "OPEN", "CLOSE", "SEQUEL", "NOT_THIS", "CHANGE"),
    *("TAKES_BACK", "TAKES_ALL_BACK", "WAVERS", "SECOND_THOUGHTS", "HEDGE", "QUALIFIES", "FOR_A_PERSON"),
}
_ENDS_A_CLAUSE = {"COMMA", "DASH", "COLON", "OPEN", "CLOSE"}
_RANK = re.compile(r"10|[2-9JQKA]")


@dataclass(frozen=True, slots=True)
class Mention:
    value: str  # A rank, a total in figures, or a word such as `pass`.
    token: Token
    weak: bool = False  # Only a guess at a misheard or misspelt word.

    @property
    def is_card(self) -> bool:
        return self.value in RANKS


@cache
def cues(*game_words: Path) -> Vocabulary:
    return Vocabulary([FOLDER / "manners.yaml", FOLDER / "cards.yaml", FOLDER / "cues.yaml", *game_words], only=_CUES)


def installed_words() -> tuple[Path, ...]:
    return tuple(game.words for game in games().values() if hasattr(game, "words"))


def set_labels(tokens: Sequence[Token]) -> dict[int, int]:
    """The sets that are named, by the place of each one's number: `set 2`, `sets 1 and 3`, `the third`, `2:`."""
    labels: dict[int, int] = {}
    for place, token in enumerate(tokens):
        before, after = tokens[max(place - 2, 0) : place], tokens[place + 1 : place + 2]
        named = any("SET" in one for one in before[-1:]) or (before and "SET" in before[0] and "HASH" in before[-1])
        listed = place - 2 in labels and any("SETS" in one for one in tokens[:place]) and before[-1].text in "and&,"
        timed = any(one.text.startswith("0") for one in tokens[place + 2 : place + 3])
        leads = any(one.text == ":" or (one.text == ")" and place == 0) for one in after) and not timed
        if token.value in ("1", "2", "3", "4", "5") and ("ORDINAL" in token or named or listed or leads):
            labels[place] = int(token.value)
    return labels


def mentions(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Mention]:
    labels, strange = set_labels(tokens), sum(not token.classes and token.text.isalpha() for token in tokens)
    for place, token in enumerate(tokens):
        near = [*_nearest(tokens[max(place - 3, 0) : place][::-1]), *_nearest(tokens[place + 1 : place + 4])]
        if place in labels or _is_an_article(tokens, place):
            continue
        if any(name in token for name in (*_NAMES_A_PLAY, "HINTS_AT")):
            yield from (Mention(value, token) for value in token.value.split() * (2 if "PLURAL" in token else 1))
        elif "SOUNDS_LIKE" in token:
            beside_a_card = any("CARD" in one for one in near) and not _is_a_preposition(tokens, place)
            if " " in token.text or "NUMBER" in token or beside_a_card:
                yield Mention(token.value, token, weak=True)
        elif "RUN" in token or "BIG" in token:
            yield from _in_figures(token)
        elif not token.classes and strange <= 2 and any(name in one for one in near for name in _SHOWS_AN_ORDER):
            yield from (Mention(value, token, weak=True) for value in _misspelt(token.text.lower(), vocabulary))


def _is_a_preposition(tokens: Sequence[Token], place: int) -> bool:
    """In "for 9" and "to the king", "for" and "to" are no misheard 4 and 2."""
    following = (one.classes & {"CARD", "THE", "SET", "BIG"} for one in tokens[place + 1 : place + 2])
    return tokens[place].text.lower() in ("to", "for") and any(following)


def _in_figures(token: Token) -> list[Mention]:
    """`84` may be an 8 and a 4, or a total."""
    ranks = [Mention(rank, token, weak="BIG" in token) for rank in _RANK.findall(token.text) if "RUN" in token]
    return ranks + ([Mention(token.value, token)] if token.value.isdigit() and int(token.value) < 130 else [])


def is_ruled_out(tokens: Sequence[Token], place: int) -> bool:
    """Whether "not" or "keep" stands just before the card at this place, in its own clause."""
    for token in reversed(tokens[max(place - 4, 0) : place]):
        if token.classes & _ENDS_A_CLAUSE or token.text.lower() in ("so", "but"):
            return False
        if "NOT_THIS" in token:
            return True
    return False


def _nearest(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if "THE" not in token and token.text.lower() not in ("and", "+", "&")][:1]


def _is_an_article(tokens: Sequence[Token], place: int) -> bool:
    following = tokens[place + 1].text if place + 1 < len(tokens) else ""
    capital = tokens[place].text == "A" and not (following.isalpha() and (place == 0 or following.isupper()))
    return tokens[place].text in ("a", "A") and not capital and following[:1].isalnum()


@lru_cache(maxsize=1024)
def _misspelt(word: str, vocabulary: Vocabulary) -> list[str]:
    spellings = _spellings(vocabulary)
    jumbled = [known for known in spellings if sorted(known) == sorted(word)]
    close = jumbled or get_close_matches(word, [one for one in spellings if one[0] == word[0]], n=1, cutoff=0.75)
    return [spellings[known] for known in close[:1] if len(word) > 2]


@cache
def _spellings(vocabulary: Vocabulary) -> dict[str, str]:
    return {
        phrase: value
        for phrase, (classes, value) in vocabulary.phrases.items()
        if phrase.isalpha() and len(phrase) > 2 and not classes.isdisjoint(("CARD", "ACTION", "LEAST"))
    }


def tokens_of(text: str) -> list[Token]:
    """With the words of every installed game."""
    return cues(*installed_words()).tokens(text)


def plays_named(text: str) -> list[Mention]:
    """All that could tell an opponent something of a hand or an order. It never depends on the hand."""
    return list(mentions(tokens_of(text), cues(*installed_words())))


def names_cards(text: str) -> bool:
    return any(mention.is_card or mention.value.isdigit() for mention in plays_named(normal(text)))


def takes_all_back(text: str) -> bool:
    return any("TAKES_ALL_BACK" in token for token in cues().tokens(normal(text)))


def masked(text: str) -> str:
    text = normal(text)
    hidden = {mention.token for mention in plays_named(text) if mention.is_card or mention.value.isdigit()}
    for token in sorted(hidden, key=lambda token: -token.start):
        text = text[: token.start] + MASK + text[token.end :]
    return text
