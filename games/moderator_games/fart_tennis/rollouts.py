"""Playing a set out quickly. Both sides choose as the house does, except that they do not count the cards played."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from moderator.rules.cards import FULL_PACK, Cards, without
from moderator_games.fart_tennis import house, rules
from moderator_games.fart_tennis.rules import ACE, ACE_PENALTY, BEANS, VOLLEY, FartBall

# A review makes some 100,000 strokes, so a ball here is two numbers and nothing is built for a stroke.
_Reply = tuple[Cards, int, int, int]  # The cards kept, the number to draw, and the ball's strength and penalty.


def striker_wins(hand: Cards, other: Cards, ball: FartBall | None, stock: Sequence[str], aces_stack: bool) -> bool:
    strength, penalty = (ball.strength, ball.penalty) if ball else (0, 0)
    dealt, own_stroke = 0, True
    while made := reply(tuple(sorted(hand)), strength, penalty, len(other), aces_stack):
        kept, draw, strength, penalty = made
        hand, other = other, (*kept, *stock[dealt : dealt + draw])
        dealt, own_stroke = dealt + draw, not own_stroke
    return not own_stroke


@lru_cache(maxsize=32768)
def reply(hand: Cards, strength: int, penalty: int, opponent_holds: int, aces_stack: bool) -> _Reply | None:
    """None if the ball cannot be returned. To serve is to answer a ball of 0."""
    # Each way to return it: the ball sent, what it takes from the reserve, and its cards.
    ways = [
        (total - penalty, total, cards)
        for total, cards in _totals(rules.power_cards(hand))
        if total > strength + penalty
    ]
    if strength and not penalty and VOLLEY in hand:
        ways.append((strength, house.KING_IN_HAND, (VOLLEY,)))
    if not ways:
        return None
    beans = (BEANS,) * hand.count(BEANS)
    reserve, most_aces = house.reserve(hand, beans), hand.count(ACE) if aces_stack else int(ACE in hand)
    _, sent, aces, cards = max(
        (_worth(opponent_holds, sent, aces, reserve - spent), sent, aces, cards)
        for sent, spent, cards in ways
        for aces in range(most_aces + 1)
    )
    return without(hand, cards + beans + (ACE,) * aces), rules.draw_for(beans), sent, ACE_PENALTY * aces


@lru_cache(maxsize=8192)
def _totals(cards: Cards) -> list[tuple[int, Cards]]:
    """Each total that these power cards can make, with the fewest cards."""
    found: dict[int, Cards] = {}
    for size in range(1, len(cards) + 1):
        for play, values in zip(combinations(cards, size), combinations(map(int, cards), size), strict=True):
            found.setdefault(sum(values), play)
    return list(found.items())


@lru_cache(maxsize=32768)
def _worth(opponent_holds: int, strength: int, aces: int, reserve: int) -> float:
    outright = _outright(opponent_holds, strength, ACE_PENALTY * aces)
    return house.prospects(outright, reserve - house.ACE_IN_HAND * aces, strength)


@cache
def _outright(opponent_holds: int, strength: int, penalty: int) -> float:
    return house.outright(_holdings(opponent_holds), FartBall(strength, penalty))


@cache
def _holdings(held: int) -> house.Holdings:
    return house.holdings(FULL_PACK, held)
