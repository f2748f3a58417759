"""The notation that all games share: tidy lines, cards and plans. Everyday English is read by `moderator.orders`."""

import re
import unicodedata
from collections.abc import Mapping

from moderator.rules.cards import RANKS, Cards

_SPELT = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
CARD_NAMES: Mapping[str, str] = {
    **{rank.lower(): rank for rank in RANKS},
    **dict(zip(_SPELT, RANKS, strict=True)),
    "t": "10",
}
PLAN_WORDS: Mapping[str, str] = {"pass": "pass", "min": "min", "minimum": "min"}
MAX_PLAYS = 30

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−ー", "-")
    | dict.fromkeys("“”„«»「」", '"')
    | dict.fromkeys("‘’‚`", "'")
    | dict.fromkeys("、،", ",")
    | dict.fromkeys("❓❔🤔🤷❌🚫", "?")  # Unlike other emoji, these put an order in doubt.
    | {"。": ".", "؛": ";", "⁄": "/", "∕": "/", "×": "x", "→": "->", "➡": "->", "➕": "+", "❗": "!", "🔟": " 10 "}
)
_BULLET = re.compile(r"^(?:[-=]>\s*|[-+•◦‣⁃∙·§]+\s*|o\s+(?=s))+", re.I)
_PLEASANTRY = re.compile(r"(?: please| thanks| [:;]-?[)d])$")
_EMPHASIS = re.compile(r"(?<![^\W_])[*_]+|[*_]+(?![^\W_])")
_SUIT = re.compile(r"\b(?:of )?(?:hearts?|spades?|clubs?|diamonds?)\b")
_GAP = re.compile(r"[\s,+&.()-]+")
_JOINERS = {"and", "plus", "with", ""}
# "a ten" and "two 8s" are English for other plays than they spell.
_PLURAL = r"\b(?:two|three|four) \w+s\b"
_AMBIGUOUS = re.compile(rf"\ba (?!and\b|plus\b|with\b|ace\b)[a-z]{{3}}|{_PLURAL}")


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category in ("Cf", "Me") or "\ufe00" <= character <= "\ufe0f":
        return ""
    # Suits and emoji go. A picture of a card, or a lost character, must not vanish from a play.
    if category in ("So", "Sk", "Co") and not ("🂠" <= character <= "🃿" or character == "\ufffd"):
        return " "
    return character


def plain(line: str) -> str:
    """Plain punctuation and single spaces, without bullets, emphasis or emoji."""
    if not line.isascii():
        line = unicodedata.normalize("NFKC", line).translate(_PLAIN)
        line = "".join(map(_plain_character, line))
    return _BULLET.sub("", " ".join(_EMPHASIS.sub(" ", line).split()))


def tidy(line: str) -> str:
    """As `plain`, in lower case, and without a closing pleasantry or full stop."""
    line = _PLEASANTRY.sub("", plain(line).lower().rstrip(" .,")).rstrip(" .,")
    if len(line) > 2 and line[0] == line[-1] and line[0] in "\"'`":
        line = line[1:-1].strip(" .,")
    return line


def _card(word: str, names: Mapping[str, str]) -> str | None:
    suited = word[-1] in "hscd" and len(word) <= 3
    return names.get(word) or (names.get(word[:-1]) if suited else None)


def _words(text: str) -> list[str]:
    return [word for word in _GAP.split(_SUIT.sub(" ", text)) if word not in _JOINERS]


def read_cards(text: str, names: Mapping[str, str] = CARD_NAMES) -> Cards | None:
    """The cards in the order typed, or None unless the text is cards and nothing else."""
    if _AMBIGUOUS.search(text):
        return None
    cards = []
    for word in _words(text):
        if not (card := _card(word, names)):
            return None
        cards.append(card)
    return tuple(cards) or None


def spell_bare(plan: str, sure: bool = False) -> str:
    """A plan with no set number, spelt so that it reads back."""
    if sure or plan in ("J", "Q", "K", "A"):
        return f"play {plan}{'!' if sure else ''}"
    return plan
