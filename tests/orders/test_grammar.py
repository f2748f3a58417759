"""Sentences drawn at random from the declared forms."""

from random import Random

import pytest

from moderator.inbound import command_reader, heading_reader
from moderator.orders import dates
from moderator.orders.vocabulary import Vocabulary
from moderator.rules.game import Order
from moderator_games.fart_tennis.notation import FartTennisDialect
from moderator_games.wimbledon.notation import WimbledonDialect
from tests.support import positions

# The parts of a sentence that plainly names one play. Totals, counts and changes have tests of their own.
PARTS = {"sentence", "order", "set_first_order", "set_last_order", "play", "card", "set", "nth", "listed_set"}
TABLES = {
    "fart-tennis": (FartTennisDialect.grammar, positions.sets({2: "9 8 4 Q J"}), [["9"], ["8", "4"], ["9", "4", "Q"]]),
    "wimbledon": (WimbledonDialect.grammar, positions.point("K 9 8 4 3", ball="7"), [["9"], ["K", "3"], ["8", "4"]]),
}


class Unwanted(Exception):
    pass


class Drawing:
    def __init__(self, grammar, seed):
        self.grammar, self.luck, self.phrases = grammar, Random(seed), {}
        for phrase, (classes, value) in grammar.vocabulary.phrases.items():
            for name in classes:
                self.phrases.setdefault(name, []).append((phrase, value))
        productions = [
            (production.symbol.name, [symbol.name for symbol in production.rhs if symbol.name != "EMPTY"])
            for production in grammar.parser.grammar.productions
            if production.symbol.name in PARTS or production.symbol.name not in grammar.part_names
        ]
        # Drawn between spaces, a hyphen would be a dash. Only rules that can be drawn to their end are kept.
        usable = self.phrases.keys() - {"HYPHEN"}
        while more := {name for name, symbols in productions if usable.issuperset(symbols)} - usable:
            usable |= more
        self.rules = {}
        for name, symbols in productions:
            if usable.issuperset(symbols):
                self.rules.setdefault(name, []).append(symbols)

    def sentence(self, cards):
        """Its phrases, and the places of its cards. It names just these cards, in one play."""
        while True:
            self.left, self.plays, self.words, self.places = list(cards), 0, [], []
            try:
                self._draw("sentence")
            except Unwanted:
                continue
            # Neighbours may run together into some other phrase, and the sentence then says something else.
            tokens = self.grammar.vocabulary.tokens(" ".join(self.words))
            if not self.left and "." not in "".join(self.words) and [token.text for token in tokens] == self.words:
                return self.words, self.places

    def _draw(self, name):
        self.plays += name == "play"
        if self.plays > 1 or len(self.words) > 16 or (name == "CARD" and not self.left):
            raise Unwanted
        if name in self.phrases:
            wanted = (
                self.left.pop(0) if name == "CARD" else "2" if name in ("NUMBER", "ORDINAL", "SET_NUMBER") else None
            )
            self.places += [len(self.words)] * (name == "CARD")
            fitting = [phrase for phrase, value in self.phrases[name] if wanted in (None, value)]
            self.words.append(self.luck.choice(fitting))
        else:
            ways = self.rules[name]
            if name.startswith("_items_"):  # A list that goes on for just as long as there are cards.
                ways = [way for way in ways if bool(way) == bool(self.left)] or ways
            for symbol in self.luck.choices(ways, [1 / (1 + len(way)) for way in ways])[0]:
                self._draw(symbol)


def heard(table, words):
    game, court = table
    found = [one.what for one in game.read_lines([" ".join(words)], court.view(1), positions.NAMES)]
    filed = [what for what in found if isinstance(what, Order)]
    standing = [what.readings[0] for what in found if getattr(what, "stands", False)]
    return [
        [sorted(one.text.rpartition(": ")[2].removeprefix("play ").split()) for one in some]
        for some in (filed, standing)
    ]


@pytest.mark.parametrize("game", TABLES)
def test_a_sentence_reads_as_what_it_says_until_an_unknown_word_is_put_among_its_cards(game):
    grammar, table, plays = TABLES[game]
    drawing, at_once = Drawing(grammar, seed=1), 0
    for cards in plays * 70:
        words, places = drawing.sentence(cards)
        filed, _ = heard(table, words)
        assert filed in ([], [sorted(cards)]), " ".join(words)
        at_once += bool(filed)
        spoilt = list(words)
        spoilt.insert(drawing.luck.randint(places[0], places[-1] + 1), drawing.luck.choice(["raffle", "bus", "zork"]))
        assert heard(table, spoilt) == [[], []], spoilt
    assert at_once > 0.85 * 210  # The rest have two readings, or could be chat, and are asked about.


@pytest.mark.parametrize(
    "grammar",
    [
        FartTennisDialect.grammar,
        WimbledonDialect.grammar,
        command_reader.GRAMMAR,
        heading_reader.GRAMMAR,
        dates.GRAMMAR,
    ],
)
def test_every_class_that_a_form_uses_has_words(grammar):
    declared = {name for classes, _ in grammar.vocabulary.phrases.values() for name in classes}
    assert grammar.terminals - declared <= {"ANY", "NAME", "RUN"}


def test_every_wording_of_a_command_reads_as_that_command():
    phrases = command_reader.GRAMMAR.vocabulary.phrases.items()
    wanted = {phrase: value for phrase, (classes, value) in phrases if classes & {"DEED", "ENQUIRY", "SUBJECT"}}
    some = dict(Random(1).sample(sorted(wanted.items()), 300))
    # The vocabulary spells a dash between spaces twice.
    read = {phrase: command_reader.SPLITTER.sentence(phrase.replace(" - ", "-").replace("--", "-")) for phrase in some}
    assert {phrase: str(command_reader.read_command(sentence)) for phrase, sentence in read.items()} == some


def test_a_phrase_cannot_have_two_values(tmp_path):
    (tmp_path / "words.yaml").write_text("CARD: K = king\nACTION: Q = king")
    with pytest.raises(ValueError, match="'king' in ACTION"):
        Vocabulary([tmp_path / "words.yaml"])
