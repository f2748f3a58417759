"""A span of days, as a player or the GM types it."""

from dataclasses import dataclass

from moderator.orders.grammar import FOLDER, Grammar, Part
from moderator.orders.vocabulary import Token
from moderator.rules.notation import plain

GRAMMAR = Grammar(FOLDER / "manners.yaml", FOLDER / "dates.yaml", start="span")


@dataclass(frozen=True, slots=True)
class Day:
    day: int
    month: int
    year: int | None


def read_days(text: str) -> tuple[Day | None, Day] | None:
    """The first day, unless it is to be today, and the last. None unless the whole text has just one reading."""
    return _span(GRAMMAR.vocabulary.tokens(plain(text).rstrip(". ")))


def find_days(text: str) -> str | None:
    """The first stretch of a sentence that is a span of more than one day."""
    tokens = GRAMMAR.vocabulary.tokens(text)[:60]
    starts = [place for place, token in enumerate(tokens) if token.classes & {"NUMBER", "ORDINAL", "MONTH"}]
    for start in starts[:1]:
        for end in range(min(len(tokens), start + 16), start, -1):
            if (span := _span(tokens[start:end])) and span[0] != span[1]:
                return text[tokens[start].start : tokens[end - 1].end]
    return None


def _span(tokens: list[Token]) -> tuple[Day | None, Day] | None:
    found = set()
    for meaning in GRAMMAR.meanings(tokens):
        (last,) = (_fields(part, tokens) for part in meaning.all("last"))
        (first,) = [_fields(part, tokens) for part in meaning.all("first")] or [last]
        first_day, last_day = _day(first, last), _day(last, first)
        if first_day and last_day:
            found.add((None if meaning.all("open_start") else first_day, last_day))
    return found.pop() if len(found) == 1 else None


def _fields(date: Part, tokens: list[Token]) -> dict[str, int]:
    return {part.name.removesuffix("_number"): int(tokens[part.start].value) for part in date.parts}


def _day(fields: dict[str, int], other: dict[str, int]) -> Day | None:
    """`3 to 10 jan` names its month once."""
    month, year = fields.get("month") or other.get("month"), fields.get("year")
    return Day(fields["day"], month, year) if month and fields["day"] <= 31 and (year is None or year > 1000) else None
