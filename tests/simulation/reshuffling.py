"""The same match with other hidden cards: all that was played is as it was, and so are the hands of one side."""

from contextlib import suppress

from moderator.rules.phrases import Refusal
from tests.simulation.books import hands_of

TRIES = 4


class _Card(str):
    """A card that remembers its pack and its place there, wherever the rules move it."""

    __slots__ = ("pack", "place")


class _Dealer:
    def __init__(self, packs):
        self._packs = packs

    def pack(self, number, *_):
        cards = tuple(map(_Card, self._packs[number - 1]))
        for place, card in enumerate(cards):
            card.pack, card.place = number - 1, place
        return cards


def reshuffled(match, later, hidden_seats, luck):
    """The match's snapshot, with the stock and these seats' cards changed round.

    `later` is its court a moment on. A card that is played or drawn by then stays where it is.
    """
    longest = max(match.court, later, key=lambda court: len(court.strokes))
    moves, packs = [stroke.move for stroke in longest.strokes], list(longest.packs)

    def replayed(packs, moves):
        court = match.game.new(match.row.options, len(match.seats), _Dealer(packs), match.house_seats)
        for move in moves:
            court.play(move)
        return court

    def with_packs(packs):
        """The orders on file are kept."""
        court = match.game.load(match.row.snapshot, match.dealer, match.house_seats)
        court.state = replayed(packs, moves[: len(match.court.strokes)]).state
        return court

    def known(court):
        own = [hands_of(court, seat.seat) for seat in match.seats if seat.seat not in hidden_seats]
        return [(stroke.move, stroke.cards) for stroke in court.strokes], court.owed(), court.ready(), own

    def fits(packs):
        """The cards in hand decide what an NMR plays and from which partner, and whether a ball can be returned."""
        with suppress(Refusal):
            return known(replayed(packs, moves)) == known(original) and (known(with_packs(packs)) == known(match.court))
        return False

    original = replayed(packs, moves)
    hidden = [*_stock(original), *(card for seat in hidden_seats for hand in hands_of(original, seat) for card in hand)]
    for number, pack in enumerate(match.court.packs):
        places = [card.place for card in hidden if card.pack == number]
        for _ in range(TRIES):
            moved = dict(zip(places, luck.sample(places, len(places)), strict=True))
            other = tuple(pack[moved.get(place, place)] for place in range(len(pack)))
            if fits(tried := [*packs[:number], other, *packs[number + 1 :]]):
                packs = tried
                break
    return with_packs(packs).save()


def _stock(court):
    if hasattr(court.state, "stock"):
        return court.state.stock
    return [card for pack, rally in zip(court.packs, court.state.rallies, strict=True) for card in pack[rally.dealt :]]
