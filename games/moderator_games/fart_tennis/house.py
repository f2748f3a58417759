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


def choose(spot: StrokeToMake) -> Cards:
    plays = _plays(spot)
    if not plays:
        return ()
    holdings = _holdings(missing_from(spot.hand + spot.played, FULL_PACK), spot.opponent_holds)
    return max(plays, key=lambda play: _prospects(spot, play, plays[play], holdings))


def _plays(spot: StrokeToMake) -> dict[Cards, FartBall]:
    """Good plays and the balls they send. Beans cost nothing, so all of them always go in."""
    cards = rules.power_cards(spot.hand)
    bases = [play for size in range(1, len(cards) + 1) for play in combinations(sorted(cards), size)]
    if rules.can_volley(spot.hand, spot.ball):
        bases.append((VOLLEY,))
    beans = (BEANS,) * spot.hand.count(BEANS)
    aces = spot.hand.count(ACE) if spot.rules.aces_stack else min(spot.hand.count(ACE), 1)
    plays = (base + beans + (ACE,) * count for base in dict.fromkeys(bases) for count in range(aces + 1))
    return {play: ball for play in plays if (ball := rules.judge(play, spot.ball, spot.rules)[1])}


def _holdings(unseen: Cards, held: int) -> dict[tuple[int, bool], float]:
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


def _prospects(spot: StrokeToMake, play: Cards, ball: FartBall, holdings: dict[tuple[int, bool], float]) -> float:
    """The chance of winning outright, and failing that an estimate from what is left in hand."""
    outright = sum(
        chance for (total, king), chance in holdings.items() if total < ball.needed and (ball.penalty or not king)
    )
    kept = without(spot.hand, play)
    reserve = (
        rules.power(kept)
        + FRESH_CARD * (1 + 2 * play.count(BEANS))
        + KING_IN_HAND * kept.count(VOLLEY)
        + ACE_IN_HAND * kept.count(ACE)
        - BALL_BURDEN * ball.strength
    )
    later: float = 1 / (1 + 2 ** ((EVEN_RESERVE - reserve) / RESERVE_TO_DOUBLE_THE_ODDS))
    return outright + (1 - outright) * later
