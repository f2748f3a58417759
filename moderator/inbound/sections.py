"""The lines under one heading, read against their match's position."""

from dataclasses import dataclass, replace

from moderator.inbound.headings import Section
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.limits import MAX_WORDS_READ, WORDS_READ_WITH_CARE
from moderator.inbound.line_reader import MAX_LINE, Found, LineReader
from moderator.inbound.scope import KnownMatch, reader_for
from moderator.mail.limits import OverLimit
from moderator.orders.vocabulary import count_words
from moderator.rules.game import NearMiss
from moderator.rules.phrases import Phrase


@dataclass
class Effort:
    """The words and signs that have been read of one mail."""

    words: int = 0

    def may_read(self, text: str, reader: LineReader) -> bool:
        if self.words >= WORDS_READ_WITH_CARE and not reader.begins_like_an_order(text):
            return False
        self.words += count_words(text[:MAX_LINE])
        if self.words > MAX_WORDS_READ:
            raise OverLimit("words and signs that look like orders", MAX_WORDS_READ)
        return True


def read_section(section: Section, meant: tuple[KnownMatch, ...], effort: Effort) -> list[Found]:
    reader = reader_for(meant)
    places: list[int] = []
    texts: list[str] = []
    found: list[Found] = []
    for place, line in section.lines:
        text = line.text.strip() if line.role == "typed" else ""
        text = text if text and effort.may_read(text, reader) else ""
        if text and line.maybe_wrapped:
            found += [replace(one, place=place) for one in _against_quote(text, reader)]
            text = ""
        if text or (texts and texts[-1]):  # One blank line stands for all that parts two lines.
            places.append(place)
            texts.append(text)
    read = reader.read(texts, meant[0].look(), meant[0].people) if len(meant) == 1 and texts else reader.read(texts)
    return sorted([*(replace(one, place=places[one.place]) for one in read), *found], key=lambda one: one.place)


def _against_quote(text: str, reader: LineReader) -> list[Asked | NotCounted]:
    """A line that may be the tail of a quoted one bears on no other, and counts only if it begins with its set."""
    items = reader.items_in(text) if reader.begins_like_an_order(text) else ()
    labelled = text.lstrip("*_-• ")[:1].lower() in "s12345"
    return [
        one
        if one.order and one.order.numbered and labelled
        else NotCounted(one.typed, NearMiss(Phrase("against_quote")))
        for one in items
    ]
