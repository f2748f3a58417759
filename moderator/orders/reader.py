"""A match's typed lines, read against the writer's position. This is a game's `read_lines`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from moderator.orders import offers
from moderator.orders.cautions import Cautions
from moderator.orders.dialect import Dialect, Fit, Plays, SetNumber
from moderator.orders.drafts import AMENDMENTS, Orders, Wanted
from moderator.orders.offers import MAX_READINGS, Clue
from moderator.orders.plays import is_labelled
from moderator.orders.sentences import Sentence, Splitter, is_pleasantry
from moderator.orders.vocabulary import words_of
from moderator.rules.game import NearMiss, Order
from moderator.rules.phrases import Phrase, Refusal
from moderator.rules.readings import Chat, Doubt, Finding, Names

_GUESSED_AT = 40  # Unread sentences, counting back from the last.
_BEGINS_WITH_A_LABEL = re.compile(r"(?i)(?:set ?|s)(\d) ?(?::|$)")


def read_order(line: str, dialect: Dialect) -> Order | None:
    """One tidied line with no position. It is in lower case, so a lone `a` is taken for an Ace."""
    mail = _Mail([re.sub(r"\ba\b", "A", line)], dialect, Names())
    found = [finding.what for finding in mail.plain_orders()]
    return found[0] if len(found) == 1 and isinstance(found[0], Order) and not mail.unread else None


def read_lines(lines: Sequence[str], dialect: Dialect, names: Names) -> list[Finding]:
    mail = _Mail(lines, dialect, names)
    findings = [*mail.plain_orders(), *mail.offers()]
    findings += mail.faults(explained={line for one in findings if isinstance(one.what, Doubt) for line in one.lines})
    # A line that is in no finding is chat as a whole.
    told = {line for finding in findings for line in finding.lines}
    return findings + [Finding(one.lines, Chat(one.text)) for one in mail.unread if not told.isdisjoint(one.lines)]


class _Mail:
    """Each sentence is taken as an order, or left unread."""

    def __init__(self, lines: Sequence[str], dialect: Dialect, names: Names) -> None:
        self.dialect, self.cautions, self.orders = dialect, Cautions(dialect), Orders(dialect)
        self.settings: list[tuple[Sentence, Order]] = []
        self.unread: list[Sentence] = []
        self.refused: list[tuple[Sentence, Phrase]] = []
        self.withdrawn: dict[SetNumber, list[Sentence]] = {}
        self.sets_talked_of: set[int] = set()
        self.cards_talked_of = False
        self.straight_after = False  # Nothing but pleasantries has come since an order.
        sentences = Splitter(dialect.grammar, words_of(names.own)).split(lines)
        self.chat = [one for one in sentences if not (one.meanings or one.aside or is_pleasantry(one.tokens))]
        self.orders.amid_chat = any(len(sentence.tokens) > 3 for sentence in self.chat)
        for place, sentence in enumerate(sentences):
            self._read(sentence, sentences[place - 1] if place else None)
        # A play that was taken back needs no offer if another has been ordered since.
        dropped = [one for number, said in self.withdrawn.items() if number not in self.orders.by_set for one in said]
        unread = {*self.unread, *dropped}
        self.unread = [sentence for sentence in sentences if sentence in unread]

    def _read(self, sentence: Sentence, before: Sentence | None) -> None:
        if sentence.meanings and self._is_plain(sentence, before):
            try:
                self._take(sentence)
                self.straight_after = True
                return
            except Refusal as refusal:
                self.refused.append((sentence, refusal.phrase))
                self._withdraw(sentence)
        elif self._takes_back(sentence):
            self._withdraw(sentence)
        elif is_pleasantry(sentence.tokens) and not sentence.meanings:
            return
        self.unread.append(sentence)
        self.straight_after = False
        self.sets_talked_of |= self.cautions.sets_named(sentence)
        self.cards_talked_of = self.cards_talked_of or self.cautions.names_held_cards(sentence)

    def _takes_back(self, sentence: Sentence) -> bool:
        ordered = [card for wanted in self.orders.by_set.values() for play in wanted.plays for card in play.cards]
        if not (self.orders.by_set or self.settings):
            return False
        return self.cautions.takes_back(sentence, ordered, straight_after=self.straight_after)

    def _is_plain(self, sentence: Sentence, before: Sentence | None) -> bool:
        meaning = sentence.meanings[0]
        if self.cards_talked_of and meaning.parts[0].name in AMENDMENTS:
            return False  # It may be a change to what was not read.
        # "Set 3 is hopeless. Pass." must not give up set 1.
        if self.sets_talked_of and self.dialect.knows_position and not is_labelled(meaning):
            return len(self.sets_talked_of | {*self.dialect.open_sets()}) == 1
        return not self.cautions.may_be_chat(sentence, before, self.chat)

    def _take(self, sentence: Sentence) -> None:
        if not (settings := sentence.meanings[0].all("setting")):
            self.orders.take(sentence)
        for setting in settings:
            if order := self.dialect.setting(" ".join(sentence.tokens[part.start].value for part in setting.parts)):
                self.settings.append((sentence, order))

    def _withdraw(self, sentence: Sentence) -> None:
        """The orders before this sentence, or those for the sets that it names, are now only offered."""
        named = self.cautions.sets_named(sentence)
        if named and not sentence.meanings and self.straight_after:  # "Sorry, that was for set 2"
            named |= {
                number
                for number in list(self.orders.by_set)[-1:]
                if number and not self.cautions.names_held_cards(sentence)
            }
        parts = sentence.meanings[0].parts if sentence.meanings else ()
        refers_back = not parts or any(part.name in (*AMENDMENTS, "kept") for part in parts)
        for number in [number for number in self.orders.by_set if number in named or (refers_back and not named)]:
            self.withdrawn[number] = self.orders.by_set.pop(number).sentences
        if refers_back:
            self.unread += [said for said, _ in self.settings]
            self.settings = []

    def plain_orders(self) -> Iterator[Finding]:
        yield from (Finding(sentence.lines, order) for sentence, order in self.settings)
        for wanted in sorted(
            [*self.orders.illegal[:10], *self.orders.by_set.values()], key=lambda wanted: wanted.sentences[0].lines
        ):
            orders, lines = self._spelt(wanted.readings, sure=wanted.sure), _lines(wanted.sentences)
            if self._needs_its_label(wanted):
                yield Finding(lines, Doubt(Phrase("doubt_which_set"), orders))
            else:
                yield Finding(lines, Doubt(wanted.doubt, orders, wanted.stands) if wanted.doubt else orders[0])

    def _needs_its_label(self, wanted: Wanted) -> bool:
        """Among labelled orders a bare play may be chat. With several sets, `9 and 10` may be a card for each."""
        if any(is_labelled(sentence.meanings[0]) for sentence in wanted.sentences):
            return False
        listed = any(token.text.lower() == "and" for token in wanted.sentences[0].tokens)
        several = len(self.dialect.open_sets()) > 1
        return any(other.labelled for other in self.orders.by_set.values()) or (
            several and (listed or self.cards_talked_of)
        )

    def _spelt(self, readings: Iterable[tuple[SetNumber, Plays]], *, sure: bool = False) -> tuple[Order, ...]:
        orders = (self.dialect.order(number, plays, sure=sure) for number, plays in readings)
        return tuple(dict.fromkeys(filter(None, orders)))[:MAX_READINGS]

    def offers(self) -> Iterator[Finding]:
        """What the unread sentences may have meant."""
        unread, open_sets = self.unread[-_GUESSED_AT:], self.dialect.open_sets()
        if not self.dialect.knows_position:  # With no hand to go by, only what is nearly all notation.
            unread = [
                one
                for one in unread
                if one.has("SET") or one.has("COLON") or all(token.classes for token in one.tokens)
            ]
        clues = offers.clues_in(unread, self.dialect)
        for number in dict.fromkeys([*(one for clue in clues for one in clue.sets), *open_sets, *self.orders.by_set]):
            wanted = self.orders.by_set.get(number)
            wanted = None if wanted and self.dialect.fit(number, wanted.plays) is Fit.ILLEGAL else wanted
            own = [clue for clue in clues if number in clue.sets or (not clue.sets and (wanted or number in open_sets))]
            if doubt := self._beside(number, wanted, own) if wanted else self._guess(number, own):
                yield Finding(tuple(sorted({line for clue in own for line in clue.lines})), doubt)
        for sentence in self.unread[-_GUESSED_AT:]:
            if orders := offers.settings(sentence, self.dialect):
                yield Finding(sentence.lines, Doubt(Phrase("offer_unread"), orders, faint=len(sentence.tokens) > 4))

    def _guess(self, number: SetNumber, clues: list[Clue]) -> Doubt | None:
        readings = self._spelt((number, plays) for plays in offers.readings(clues, number, self.dialect))
        why = self.refused[0][1] if self.refused else Phrase("offer_taken_back" if self.withdrawn else "offer_unread")
        return Doubt(why, readings, faint=not (self.dialect.knows_position or number)) if readings else None

    def _beside(self, number: SetNumber, wanted: Wanted, clues: list[Clue]) -> Doubt | None:
        """The order stays filed as it is, and the turn waits. It is offered first, so that `yes` changes nothing."""
        if (
            wanted.doubt
            or self._needs_its_label(wanted)
            or all(clue.value not in self.dialect.hand(number) for clue in clues)
        ):
            return None
        ordered = [
            clue for clue in offers.clues_in(wanted.sentences, self.dialect) if number in clue.sets or not clue.sets
        ]
        guesses = [wanted.plays, *offers.readings(ordered + clues, number, self.dialect)]
        readings = self._spelt((number, plays) for plays in guesses)
        return Doubt(Phrase("doubt_beside", order=readings[0].text), readings)

    def faults(self, explained: set[int]) -> list[Finding]:
        """Tries at an order that have earned no offer."""
        found = list(self.refused)
        for sentence in self.unread:
            label = _BEGINS_WITH_A_LABEL.match(sentence.text)
            if label and not sentence.meanings and not self.dialect.plays_in_turn:
                found.append((sentence, self.dialect.unreadable(int(label[1]))))
        return [Finding(one.lines, NearMiss(why)) for one, why in found if explained.isdisjoint(one.lines)]


def _lines(sentences: Sequence[Sentence]) -> tuple[int, ...]:
    return tuple(sorted({line for sentence in sentences for line in sentence.lines}))
