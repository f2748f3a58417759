"""The house player: one stroke of look-ahead against the cards it has not seen."""

from collections import Counter
from itertools import combinations
from math import comb

from moderator.rules.cards import FULL_PACK, Cards, missing_from, without
from moderator_games.fart_tennis import rules
from moderator_games.fart_tennis.rules import ACE, BEANS, VOLLEY, FartBall
from moderator_games.fart_tennis.views import StrokeToMake

# In points of power, tuned by simulated matches against the NMR policy.
KING_IN_HAND, ACE_IN_HAND, FRESH_CARD = 20, 2, 4
BALL_BURDEN = 0.63  # A stronger ball comes back stronger still.
EVEN_RESERVE, RESERVE_TO_DOUBLE_THE_ODDS = 8.4, 4.8

Holdings = dict[tuple[int, bool], float]


def choose(spot: StrokeToMake) -> Cards:
    return next(iter(ranked(spot)), ())


def ranked(spot: StrokeToMake) -> list[Cards]:
    """The good plays, the house's favourite first."""
    plays = _sensible_plays(spot.hand, spot.rules.aces_stack)
    balls = {play: ball for play in plays if (ball := rules.judge(play, spot.ball, spot.rules)[1])}
    if len(balls) < 2:
        return list(balls)
    held = holdings(missing_from(spot.hand + spot.played, FULL_PACK), spot.opponent_holds)

    def worth(play: Cards) -> float:
        return prospects(outright(held, balls[play]), reserve(without(spot.hand, play), play), balls[play].strength)

    return sorted(balls, key=worth, reverse=True)


def _sensible_plays(hand: Cards, aces_stack: bool) -> list[Cards]:
    """Whatever the ball. Beans cost nothing, so all of them always go in."""
    cards = sorted(rules.power_cards(hand))
    bases = [play for size in range(1, len(cards) + 1) for play in combinations(cards, size)]
    if VOLLEY in hand:
        bases.append((VOLLEY,))
    beans = (BEANS,) * hand.count(BEANS)
    aces = hand.count(ACE) if aces_stack else min(hand.count(ACE), 1)
    return [base + beans + (ACE,) * count for base in dict.fromkeys(bases) for count in range(aces + 1)]


def holdings(unseen: Cards, held: int) -> Holdings:
    """The chance that the opponent holds each total of power, with and without a King."""
    ways: Counter[tuple[int, int, bool]] = Counter({(0, 0, False): 1})
    for card, copies in Counter(unseen).items():
        value, grown = rules.power((card,)), Counter[tuple[int, int, bool]]()
        for (size, total, king), count in ways.items():
            for taken in range(min(copies, held - size) + 1):
                has_king = king or (card == VOLLEY and taken > 0)
                grown[size + taken, total + taken * value, has_king] += count * comb(copies, taken)
        ways = grown
    hands = comb(len(unseen), held)
    return {(total, king): count / hands for (size, total, king), count in ways.items() if size == held}


def outright(held: Holdings, ball: FartBall) -> float:
    """The chance that this ball cannot be returned."""
    return sum(chance for (total, king), chance in held.items() if total < ball.needed and (ball.penalty or not king))


def reserve(kept: Cards, play: Cards) -> int:
    """What the hand is worth after a play and its draw."""
    return (
        rules.power(kept)
        + FRESH_CARD * rules.draw_for(play)
        + KING_IN_HAND * kept.count(VOLLEY)
        + ACE_IN_HAND * kept.count(ACE)
    )


def prospects(at_once: float, in_reserve: int, strength: int) -> float:
    """The chance of winning outright, and failing that an estimate from what is left in hand."""
    later: float = 1 / (1 + 2 ** ((EVEN_RESERVE - (in_reserve - BALL_BURDEN * strength)) / RESERVE_TO_DOUBLE_THE_ODDS))
    return at_once + (1 - at_once) * later
