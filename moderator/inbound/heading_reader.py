"""Reading one line as a heading: a match named by its number, its rival or its game, with any orders after it."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise, takewhile
from pathlib import Path

from moderator.inbound.line_reader import MAX_LINE
from moderator.inbound.scope import KnownMatch, Scope
from moderator.orders.grammar import FOLDER, Grammar, Part
from moderator.orders.mentions import names_cards
from moderator.orders.sentences import is_pleasantry
from moderator.orders.vocabulary import Token, words_of
from moderator.rules.notation import plain
from moderator.rules.phrases import Phrase

GRAMMAR = Grammar(
    FOLDER / "manners.yaml", Path(__file__).with_name("headings.yaml"), start="heading", also=["ELSEWHERE", "EXCEPT"]
)
SET_LABEL = re.compile(r"(?i)set ?\d+ ?:?")

_LONGEST = 24  # Tokens.
# What our own headings, and lists, have round them.
_DECORATION = re.compile(r"^\d{1,2}[.)] (?=[^\W\d])|(?: ·| --+) (?:\d+-\d+[, ]*)+-*$|^#+ (?=\D)")


@dataclass(frozen=True)
class Heading:
    typed: str
    match: int | None = None
    spelt: str = ""  # What follows `match` in its canonical spelling.
    rest: str = ""  # Orders on the same line.
    trouble: Phrase | None = None  # Why it was not understood.
    firm: bool = False  # The player is told of its trouble even if no order is below it.


def read_heading(typed: str, scope: Scope, in_force: Heading | None = None) -> Heading | None:
    """A line that is no heading, but may be meant to turn to another match, is a heading with a `trouble`."""
    text = _DECORATION.sub("", plain(typed[:MAX_LINE]))
    # With no matches known there is nothing to check a name against.
    names = scope.words if scope.matches else words_of(*re.findall(r"\b(?!Set\b)[A-Z]\w+", text[1:]))
    tokens = GRAMMAR.vocabulary.tokens(text, names)
    if not tokens or "EXCEPT" in tokens[0]:
        return None
    heading = _declared(typed, text, tokens, scope)
    current = _current(scope, heading or in_force)
    rest = GRAMMAR.vocabulary.tokens(heading.rest, names) if heading else tokens
    if (heading and heading.trouble) or not scope.matches:
        return heading
    if _names_another(rest, scope, current) and not _is_a_command(heading.rest if heading else text, scope):
        astray = current and names_cards(heading.rest if heading else text) and (heading or not _leads(tokens))
        why = Phrase("heading_astray", match=current.id) if astray and current else _unknown(scope)
        return Heading(typed, trouble=why, firm=bool(astray))
    return heading or (Heading(typed, trouble=_unknown(scope)) if _looks_like_one(tokens, scope) else None)


def _current(scope: Scope, heading: Heading | None) -> KnownMatch | None:
    return scope.known(heading.match) if heading else scope.unheaded[0] if len(scope.unheaded) == 1 else None


def _declared(typed: str, text: str, tokens: list[Token], scope: Scope) -> Heading | None:
    """The longest beginning of the line that is a heading, and is true of a match."""
    if not any(token.classes & {"MATCH", "VERSUS", "NAME"} for token in tokens[:6]) or SET_LABEL.match(text):
        return None
    wordy = "OPEN" in {name for token in tokens[:_LONGEST] for name in token.classes}
    known = tokens[:_LONGEST] if wordy else list(takewhile(lambda token: token.classes, tokens[:_LONGEST]))
    failed = None
    for length in range(len(known), 1, -1):
        head, rest = known[:length], text[known[length - 1].end :].lstrip(" ,:;.-=)")
        for meaning in GRAMMAR.meanings(head):
            if not ("COLON" in head[-1] or _is_orders(rest, scope)) or _hides_cards(head):
                continue
            heading = _checked(typed, rest, head, meaning, scope)
            if heading and not heading.trouble:
                return heading
            failed = failed or heading
        if failed and not any("NUMBER" in token for token in known[length - 1 : length]):
            break  # A shorter reading would ignore a name that does not fit the match.
    return failed


def _hides_cards(head: list[Token]) -> bool:
    opened = next((place for place, token in enumerate(head) if "OPEN" in token), len(head))
    return names_cards(" ".join(token.text for token in head[opened:] if "NAME" not in token))


def _is_orders(rest: str, scope: Scope) -> bool:
    """Whether the rest of the line is orders, an attempt at orders, or empty."""
    first = rest.partition(" ")[0]
    return (
        not any(map(str.isalnum, rest))
        or bool(SET_LABEL.match(rest))
        or scope.reader.is_order(rest)
        or (names_cards(first) and not re.match(r"\d+ ?(?:and|&|or) ", rest))
    )


def _checked(typed: str, rest: str, head: list[Token], meaning: Part, scope: Scope) -> Heading | None:
    numbers = [int(head[part.start].value) for part in meaning.all("number")]
    rivals = [head[part.start].text for part in meaning.all("rival")]
    if not scope.matches:
        spelt = str(numbers[0]) if numbers else f"v {' '.join(rivals)}"
        return Heading(typed, next(iter(numbers), None), spelt, rest) if numbers or rivals else None
    skipped = {part.start for part in meaning.all("number")}
    named = words_of(
        *(one.text for place, one in enumerate(head) if "NAME" in one and "BILLING" not in one and place not in skipped)
    )
    fitting = [
        match
        for match in scope.matches
        if named <= match.words
        and (not rivals or words_of(*rivals) <= words_of(*match.rivals, match.title, match.league, "and"))
    ]
    if numbers:
        if not (match := scope.known(numbers[0])):
            return Heading(typed, trouble=Phrase("not_your_match", match=numbers[0]))
        if match not in fitting:
            return Heading(typed, trouble=Phrase("heading_unclear", match=match.id, rivals=match.rivals))
        return Heading(typed, match.id, str(match.id), rest)
    if not rivals and len(scope.matches) < 2:
        return None  # "Erin: play the king"
    picked = [match for match in fitting if named & words_of(*match.rivals) or words_of(match.title) <= named]
    meant = [match for match in picked if match in scope.unheaded] or picked
    if len(meant) > 1:
        return Heading(typed, trouble=Phrase("heading_twice", matches=tuple(match.id for match in meant)))
    if meant:
        return Heading(typed, meant[0].id, str(meant[0].id), rest)
    return Heading(typed, trouble=_unknown(scope)) if rivals else None


def _unknown(scope: Scope) -> Phrase:
    return Phrase("heading_unknown", match=scope.matches[0].id)


def _is_a_command(text: str, scope: Scope) -> bool:
    """Such as `watch match 2` or `challenge Venus`."""
    return any(not item.order and item.argument for item in scope.reader.items_in(text[:200]))


def _leads(tokens: list[Token]) -> bool:
    return bool(tokens[0].classes & {"MATCH", "VERSUS", "NAME"})


def _names_another(tokens: list[Token], scope: Scope, current: KnownMatch | None) -> bool:
    """Whether these words point to some other match than the one that their cards would be played in."""
    words = [token for token in tokens if token.text[0].isalnum()]
    numbers = {
        int(after.value) for word, after in pairwise(words) if word.text.lower() == "match" and "NUMBER" in after
    }
    if numbers - {current.id if current else None} and (len(scope.matches) > 1 or _leads(tokens)):
        return True
    elsewhere = scope.rival_words - (current.words if current else set())
    # A rival may be called Min, Jack or Windy.
    pointed = len(words) <= 3 or any("VERSUS" in word for word in words)
    plain_words = (word for word in words if word.classes <= {"NAME"} and (pointed or word.text[0].isupper()))
    named = (word for word in plain_words if not scope.reader.begins_like_an_order(word.text))
    spellings = words_of(*(word.text.removesuffix("'s") for word in named))
    misspelt = len(words) <= 2 and any(
        get_close_matches(word, elsewhere, cutoff=0.8) for word in spellings if len(word) > 3
    )
    return len(scope.matches) > 1 and (misspelt or not elsewhere.isdisjoint(spellings))


def _looks_like_one(tokens: list[Token], scope: Scope) -> bool:
    """`v Alice`, `match 1 v Alice`, `mtach 2`, `the other one`. But not `v good game` or `against all odds`."""
    words = [token for token in tokens if token.text[0].isalnum() or "HASH" in token]
    for word, after in pairwise(words[:6]):
        if "VERSUS" in word and (word is words[0] or "MATCH" in words[0]):
            return after.text[0].isupper() or "COLON" in tokens[-1] or (scope.sheet and len(words) <= 3)
    if len(scope.matches) < 2 or not words or is_pleasantry(tokens) or words[0].text.lower() == "set":
        return False
    if len(words) > 4:
        return any("MATCH" in word for word in words) and any(word.text.lower() == "other" for word in words)
    if len(words) == 1 and words[0].text.isdigit():
        return words[0].text in [str(match.id) for match in scope.matches if match.id > 10]  # Up to 10 it is a card.
    misspelt = get_close_matches(words[0].text.lower(), ["match"], cutoff=0.75)
    titles = any(words_of(match.title) <= words_of(*(word.text for word in words)) for match in scope.matches)
    points = misspelt or titles or any("ELSEWHERE" in word for word in words)
    return bool(points) and not scope.reader.items_in(" ".join(token.text for token in tokens))
