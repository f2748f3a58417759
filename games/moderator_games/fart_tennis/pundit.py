"""A match's chances and its players' choices, by seeded rollouts. docs/site.md gives the method."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean

from moderator.rules.analysis import Judgement
from moderator.rules.cards import FULL_PACK, Cards, falling, missing_from, without
from moderator.rules.dealing import RecordedDealer
from moderator_games.fart_tennis import house, rules, views
from moderator_games.fart_tennis.rollouts import striker_wins
from moderator_games.fart_tennis.rules import FartTennisState
from moderator_games.fart_tennis.views import StrokeToMake

ROLLOUTS = 150  # For a set's chance, and to compare two plays.
FULL_EFFORT_STROKES = 28  # A longer match has fewer rollouts to a stroke, so that it takes no longer.
CANDIDATES = 5
NOISE = 2.5  # Standard errors.


def chances(final: FartTennisState) -> list[float]:
    """With both hands face up, and the draws yet to come unknown."""
    (dealt, *later), rollouts = positions(final), effort(final)
    sets = [set_chance(dealt, number, rollouts) for number in dealt.due]
    found = [majority(sets)]
    for stroke, state in zip(final.strokes, later, strict=True):
        sets[stroke.set - 1] = set_chance(state, stroke.set, rollouts)
        found.append(majority(sets))
    return found


def judgements(final: FartTennisState) -> list[Judgement]:
    found: list[Judgement] = []
    openings: dict[int, FartTennisState] = {}
    for stroke, state in zip(final.strokes, positions(final), strict=False):
        # A turn's orders are written together, so nobody knew how its earlier strokes would go.
        stake = _stake(openings.setdefault(state.turn, state), stroke.set)
        found.append(_judge(views.spot(state, stroke.set), falling(stroke.cards), stake, effort(final)))
    return found


def positions(final: FartTennisState) -> Iterator[FartTennisState]:
    yield (state := rules.deal(final.rules, RecordedDealer(final.packs)))
    for stroke in final.strokes:
        yield (state := rules.strike(state, stroke.cards))


def effort(final: FartTennisState) -> int:
    return ROLLOUTS * FULL_EFFORT_STROKES // max(len(final.strokes), FULL_EFFORT_STROKES)


def _shuffles(cards: Cards, count: int, purpose: str) -> list[Cards]:
    """They depend on which cards there are, and not on the order that they really lay in."""
    pool = sorted(cards)
    draw = Random(f"{purpose} {pool}").random
    return [tuple(sorted(pool, key=lambda _: draw())) for _ in range(count)]


def set_chance(state: FartTennisState, number: int, rollouts: int) -> float:
    """Side 1's."""
    rally = state.rally(number)
    if rally.winner:
        return float(rally.winner == 1)
    hand, other = rally.hand(rally.striker), rally.hand(rules.opponent(rally.striker))
    stocks = _shuffles(state.packs[number - 1][rally.dealt :], rollouts, "chance")
    wins = fmean(striker_wins(hand, other, rally.ball, stock, state.rules.aces_stack) for stock in stocks)
    return wins if rally.striker == 1 else 1 - wins


def majority(sets: Sequence[float]) -> float:
    """The chance of winning most of these sets."""
    by_wins = [1.0]
    for chance in sets:
        by_wins = [lose * (1 - chance) + win * chance for lose, win in zip([*by_wins, 0], [0, *by_wins], strict=True)]
    return min(1.0, sum(by_wins[len(sets) // 2 + 1 :]))


def _stake(state: FartTennisState, number: int) -> float:
    """The chance that this set decides the match, if the other live sets are even."""
    others = [{1: 1.0, 2: 0.0, None: 0.5}[rally.winner] for rally in state.rallies]
    del others[number - 1]
    return majority([*others, 1.0]) - majority([*others, 0.0])


def _judge(spot: StrokeToMake, played: Cards, stake: float, rollouts: int) -> Judgement:
    good = [falling(play) for play in house.ranked(spot)]
    if not stake or good in ([], [played]):
        return Judgement(_spelt(played), forced=True)
    unseen = missing_from(spot.hand + spot.played, FULL_PACK)
    heats = _shuffles(unseen, rollouts // 3, "heat")
    best = max(dict.fromkeys([*good[:CANDIDATES], played]), key=lambda play: sum(_results(spot, play, heats)))
    # The best of many is flattered by the deals that chose it, so it is measured on others.
    deals, least = _shuffles(unseen, rollouts, "final"), rules.nmr_play(spot.hand, spot.ball)
    results = {play: _results(spot, play, deals) for play in {best, played, least}}
    if cost := _clear_lead(results[best], results[played]):
        return Judgement(_spelt(best), cost=stake * cost)
    return Judgement(_spelt(played), gain=stake * _clear_lead(results[played], results[least]))


def _results(spot: StrokeToMake, play: Cards, deals: Sequence[Cards]) -> list[bool]:
    """Whether the play wins the set, for each order of the unseen cards: the opponent's hand, then the draws."""
    if not (ball := rules.judge(play, spot.ball, spot.rules)[1]):
        return [False] * len(deals)
    kept, held, aces_stack = without(spot.hand, play), spot.opponent_holds, spot.rules.aces_stack
    drawn = held + rules.draw_for(play)
    return [not striker_wins(deal[:held], kept + deal[held:drawn], ball, deal[drawn:], aces_stack) for deal in deals]


def _clear_lead(first: Sequence[bool], second: Sequence[bool]) -> float:
    """How much more often the first wins on the same deals, or 0 if that may be noise (McNemar's test)."""
    differences = [one - other for one, other in zip(first, second, strict=True) if one != other]
    return sum(differences) / len(first) if sum(differences) > NOISE * sqrt(len(differences)) else 0.0


def _spelt(play: Cards) -> str:
    return " ".join(play) or "pass"
