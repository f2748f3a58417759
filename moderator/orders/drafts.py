"""A mail's orders as its matched sentences build them up, each checked against the position."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product

from moderator.orders.dialect import Dialect, Fit, NamedPlay, Plays, SetNumber
from moderator.orders.grammar import MAX_MEANINGS, Part
from moderator.orders.plays import Candidate, PlayMaker, effect, is_labelled, leaves, same, sets_in
from moderator.orders.sentences import Sentence
from moderator.orders.vocabulary import Token
from moderator.rules.cards import Cards, without
from moderator.rules.notation import MAX_PLAYS
from moderator.rules.phrases import Phrase, Refusal

AMENDMENTS = ("instead", "add", "swap", "sequel")
_AFTER_AN_ACE = {"CARD", "AND", "THEN", "PLEASE", "IN", "SET", "PARTNER", "ACTION"}

Outcome = dict[SetNumber, Candidate]  # What one way of taking a sentence would order.


@dataclass
class Wanted:
    """What is ordered in one set. With a `doubt`, the player is asked which reading they meant."""

    readings: list[tuple[SetNumber, Plays]]
    sentences: list[Sentence]
    doubt: Phrase | None = None
    stands: bool = True  # Whether a doubt's first reading is played at the deadline.
    sure: bool = False
    labelled: bool = False

    @property
    def plays(self) -> Plays:
        return self.readings[0][1]


@dataclass
class Orders:
    dialect: Dialect
    by_set: dict[SetNumber, Wanted] = field(default_factory=dict)
    illegal: list[Wanted] = field(default_factory=list)  # Since replaced. The court says what was wrong with them.
    kept: Cards = ()
    amid_chat: bool = False

    def take(self, sentence: Sentence) -> None:
        """Raises Refusal, with nothing changed, if no way of taking it will do."""
        maker = PlayMaker(sentence, self.dialect)
        meanings = _by_the_letter_a(sentence, self.dialect)
        kept = self.kept + maker.cards(meanings[0].all("kept"))
        outcomes = [outcome for meaning in meanings for outcome in self._outcomes(meaning, maker)]
        best = self._best(outcomes, sentence, insists=_insists(sentence))
        standing = {number: wanted.plays for number, wanted in self.by_set.items()}
        standing |= {number: candidate.plays for number, candidate in best[0].items()}
        if not all(leaves(self.dialect, number, plays, kept) for number, plays in standing.items()):
            raise Refusal("kept_and_played")
        amends = any(part.name in AMENDMENTS for part in meanings[0].parts)
        labelled = is_labelled(meanings[0])
        found = {number: self._wanted(number, best, sentence, labelled=labelled) for number in best[0]}
        self.kept = kept
        for number, wanted in found.items():
            earlier = self.by_set.pop(number, None)
            if earlier and not amends and self.dialect.fit(number, earlier.plays) is Fit.ILLEGAL:
                self.illegal.append(earlier)
            elif earlier:
                wanted = wanted if amends else self._rivals(number, earlier, wanted)
                wanted.sentences = [*earlier.sentences[-10:], sentence]
            self.by_set[number] = wanted

    def _outcomes(self, meaning: Part, maker: PlayMaker) -> list[Outcome]:
        outcomes: list[Outcome] = [{}]
        for part in meaning.parts:
            if part.name != "kept":
                longer = (new for outcome in outcomes for new in self._after(part, outcome, maker))
                outcomes = list(islice(longer, MAX_MEANINGS))
        return outcomes

    def _after(self, part: Part, outcome: Outcome, maker: PlayMaker) -> Iterator[Outcome]:
        """Each way in which an order or an amendment can go on from what has been ordered so far."""
        so_far = {number: Candidate(one.plays) for number, one in self.by_set.items() if not one.doubt} | outcome
        amending = part.name in AMENDMENTS
        if part.name == "instead" and len(part.parts) > 1:
            return
        order = part.parts[0] if part.name == "instead" else part
        ordered = list(outcome)[-1:] if amending and outcome else [*self.by_set, *outcome]
        for numbers in self._sets(order, maker, ordered, amending=amending):
            if not amending and any(number in outcome for number in numbers):
                continue
            ways = [list(self._changed(part, so_far.get(number), number, maker)) for number in numbers]
            yield from (outcome | dict(zip(numbers, way, strict=True)) for way in product(*ways))

    def _sets(
        self, order: Part, maker: PlayMaker, ordered: list[SetNumber], *, amending: bool
    ) -> list[list[SetNumber]]:
        """Each group of sets that an order could be for."""
        open_sets = list(self.dialect.open_sets())
        if named := sets_in(order):
            return [list(dict.fromkeys(int(maker.value(part)) for part in named))]
        if order.all("last_set"):
            return [[self.dialect.last_set]] if self.dialect.last_set else []
        if order.all("every_set") or order.all("other_sets"):
            wanted = [number for number in open_sets if number and (order.all("every_set") or number not in ordered)]
            return [list[SetNumber](wanted)] if wanted else []
        if any(maker.value(word) == "pass" for play in order.parts for word in play.all("action")):
            open_sets[:0] = self.dialect.hopeless_sets()
        return [[number] for number in dict.fromkeys(reversed(ordered) if amending and ordered else open_sets)]

    def _changed(
        self, part: Part, before: Candidate | None, number: SetNumber, maker: PlayMaker
    ) -> Iterator[Candidate]:
        plays = before.plays if before else ()
        if part.name not in AMENDMENTS:
            yield from maker.candidates(part, number)
        elif part.name == "instead":
            for new in maker.candidates(part.parts[0], number):
                if len(plays) <= len(new.plays):
                    yield new
                yield from self._with_last_card_changed(plays, new.plays)
        elif part.name == "sequel" and plays and self.dialect.plays_in_turn:
            yield from (replace(new, plays=plays + new.plays) for new in maker.candidates(part, number))
        elif part.name != "sequel" and len(plays) == 1 and (more := maker.named(part, number)) and not more.word:
            out = maker.cards(part.all("out"))
            if all(card in plays[0].cards for card in out) and not plays[0].word:
                yield Candidate((replace(plays[0], cards=without(plays[0].cards, out) + more.cards),))

    def _with_last_card_changed(self, old: Plays, new: Plays) -> Iterator[Candidate]:
        """`10 4, sorry, I meant 9` may be about the last card alone."""
        if len(old) == len(new) == len(new[0].cards) == 1 and len(cards := old[0].cards) > 1:
            (card,) = new[0].cards
            if card not in cards and {card, cards[-1]} <= set(self.dialect.adding_up):
                yield Candidate((NamedPlay((*cards[:-1], card)),))

    def _best(self, outcomes: list[Outcome], sentence: Sentence, *, insists: bool) -> list[Outcome]:
        """Those that fit best. A poor play counts only in notation, and an illegal one is for the court to refuse."""
        fits = [(self._fit(outcome), outcome) for outcome in outcomes]
        top = max((fit for fit, _ in fits if fit), default=None)
        if outcomes and not any(outcomes):
            return [{}]
        if top is None:
            raise Refusal("no_such_play") if self.dialect.knows_position else _unreadable(self.dialect)
        best = list({_effects(outcome): outcome for fit, outcome in reversed(fits) if fit == top}.values())[::-1]
        for number, candidate in best[0].items():
            fit = self.dialect.fit(number, candidate.plays)
            if fit is not Fit.GOOD and any(number not in outcome for outcome in best):
                raise Refusal("no_set_fits", sets=self.dialect.open_sets())
            bare = sentence.is_notation and (is_labelled(sentence.meanings[0]) or not self.amid_chat)
            deliberate = bare or insists or number in self.dialect.hopeless_sets()
            refused_by_the_court = fit is Fit.ILLEGAL and len(candidate.plays) == 1
            deliberate = deliberate and len(best) == 1
            if fit is not Fit.GOOD and not (deliberate or refused_by_the_court):
                raise Refusal("poor_play")
        if top[0][0] is Fit.ILLEGAL and all(outcome.keys() == best[0].keys() for outcome in best):
            return best[:1]
        if len(best[0]) > 1 and any(outcome.keys() != best[0].keys() for outcome in best):
            raise _unreadable(self.dialect)
        return best

    def _fit(self, outcome: Outcome) -> tuple[tuple[Fit, bool], ...] | None:
        if any(
            len(one.plays) > MAX_PLAYS or not self.dialect.order(number, one.plays) for number, one in outcome.items()
        ):
            return None
        fits = [(self.dialect.fit(number, one.plays), not one.wrong_total) for number, one in outcome.items()]
        return (min(fits), max(fits)) if fits else None

    def _wanted(self, number: SetNumber, best: list[Outcome], sentence: Sentence, *, labelled: bool) -> Wanted:
        pairs = [(number, one[number]) if number in one else next(iter(one.items())) for one in best]
        readings = list({(place, effect(one.plays)): (place, one.plays) for place, one in pairs}.values())
        wanted = Wanted(readings, [sentence], labelled=labelled)
        if total := best[0][number].wrong_total:
            wanted.doubt = Phrase("doubt_total", total=total)
        elif len(readings) > 1:
            wanted.doubt = Phrase("doubt_two_readings" if readings[1][0] == number else "doubt_which_set")
        # A guess never gives a set away.
        wanted.stands = self.dialect.fit(number, wanted.plays) is Fit.GOOD and wanted.plays[0].word != "pass"
        emphatic = labelled or self.dialect.knows_position or sentence.tokens[0].text.lower() == "play"
        wanted.sure = sentence.text.endswith("!") and sentence.is_notation and emphatic and not wanted.doubt
        return wanted

    def _rivals(self, number: SetNumber, earlier: Wanted, later: Wanted) -> Wanted:
        """Two plays were named for one stroke, with no word on how they go together, so the player is asked."""
        apart = later.sentences[0].lines[0] - earlier.sentences[-1].lines[-1] > 1
        if same(earlier.plays, later.plays) or (apart and later.labelled):
            return later
        first, second = earlier.plays, later.plays
        ways = [first + second] * (self.dialect.plays_in_turn and not second[0].serve) + [second]
        if len(first) == len(second) == 1 and first[0].cards and second[0].cards:
            ways.append((NamedPlay(first[0].cards + second[0].cards),))
        good = [plays for plays in (*ways, first) if self.dialect.fit(number, plays) is Fit.GOOD] or [second]
        follows_a_serve = good[0] == first + second and first[0].serve and not (earlier.doubt or later.doubt)
        if follows_a_serve:
            return replace(later, readings=[(number, good[0])])
        readings = [(number, plays) for plays in good]
        stands = later.stands and good[0] == ways[0]
        return replace(later, readings=readings, doubt=Phrase("doubt_two_plays"), stands=stands, sure=False)


def _unreadable(dialect: Dialect) -> Refusal:
    phrase = dialect.unreadable(None)
    return Refusal(phrase.name, **phrase.values)


def _effects(outcome: Outcome) -> frozenset[object]:
    return frozenset((number, effect(candidate.plays)) for number, candidate in outcome.items())


def _by_the_letter_a(sentence: Sentence, dialect: Dialect) -> list[Part]:
    """Before a card, `A` in notation is an Ace and `a` in English is an article. The other two cases can be either."""
    notation, tokens = sentence.is_notation, sentence.tokens
    holds_one = not dialect.knows_position or any("A" in dialect.hand(number) for number in dialect.open_sets())
    # A phone gives the first word its capital.
    aces = {
        place
        for place, one in enumerate(tokens)
        if one.text == "A" and (notation or _is_listed(tokens, place)) and (place or holds_one)
    }
    articles = {place for place, one in enumerate(tokens) if one.text == "a" and not notation}
    wordy = {
        place
        for place, after in enumerate(tokens[1:])
        if after.text[0].isalpha() and _AFTER_AN_ACE.isdisjoint(after.classes)
    }
    never = {place for place in wordy - aces if tokens[place].text in ("a", "A")}
    meanings = [one for one in sentence.meanings if never.isdisjoint(_cards(one))]
    if not meanings:
        raise _unreadable(dialect)
    ranked = [((len(aces - (cards := set(_cards(one)))), len(articles & cards), len(cards)), one) for one in meanings]
    least = min(rank[:2] for rank, _ in ranked)
    return [one for rank, one in sorted(ranked, key=lambda pair: pair[0]) if rank[:2] == least]


def _insists(sentence: Sentence) -> bool:
    """`anyway`, or `everything but the jack`: the writer has weighed each card."""
    order = sentence.meanings[0].parts[0]
    return bool(order.all("insist") or any(play.all("kept") for play in order.all("play")))


def _is_listed(tokens: list[Token], place: int) -> bool:
    """In the middle of a sentence, a capital is there on purpose, unless every word has them."""
    return place > 0 and any(token.text.islower() or token.text.istitle() for token in tokens if len(token.text) > 2)


def _cards(part: Part) -> Iterator[int]:
    if part.name == "card":
        yield part.start
    for inner in part.parts:
        yield from _cards(inner)
