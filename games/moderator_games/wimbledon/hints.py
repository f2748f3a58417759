"""The plays and the plan that a report offers. Each is spelt so that, sent back, it is the play that it names."""

from dataclasses import dataclass

from moderator.rules.cards import RANKS
from moderator.rules.phrases import Refusal
from moderator_games.wimbledon import orders, plays
from moderator_games.wimbledon.notation import PlanStep, PointPlan
from moderator_games.wimbledon.plays import Ball, Play, Spot
from moderator_games.wimbledon.rules import WimbledonState

MAX_CHOICES = 10
PLAN_LENGTH = 5
HIGHEST_CARD = 11  # Above it every return is a pair, and the lowest is as good as any.


@dataclass(frozen=True, slots=True)
class Choice:
    order: str
    total: int | None
    chance: int | None = None  # In percent, that a call on the ghost returns the ball.

    @property
    def label(self) -> str:
        return self.order.removeprefix("play ")


def choices(spot: Spot, sender: int) -> tuple[tuple[Choice, ...], int]:
    """The plays to offer, and how many good ones are left out: the cheapest and the strongest are kept."""
    distinct = {play.cards: (play, ball) for play, ball in reversed(plays.good_plays(spot))}
    good = sorted(distinct.values(), key=plays.good_plays(spot).index)
    kept = good[: MAX_CHOICES - 1] + good[MAX_CHOICES - 1 :][-1:]
    offered = [Choice(str(PointPlan((_step(play, spot, sender),))), ball.total) for play, ball in kept]
    if spot.ball is None:
        offered.insert(0, Choice("flip", None))
    else:
        offered += [Choice(str(step), None, chance) for chance, step in _ghost_calls(spot)]
        offered.append(Choice("pass", None))
    return tuple(offered), len(good) - len(kept)


def _step(play: Play, spot: Spot, sender: int, *, serve: bool = False) -> PlanStep:
    """An Ace goes last, where it cannot be the word "a"; a partner's cards are marked only where they must be."""
    plain = PlanStep("cards", tuple(sorted(play.cards, key=lambda card: card == "A")), serve=serve)
    try:
        orders.play_of(plain, sender, spot)
    except Refusal:
        return PlanStep("cards", partner=plain.cards, serve=serve)
    return plain


def _ghost_calls(spot: Spot) -> list[tuple[int, PlanStep]]:
    """The ghost alone, and with the card that helps it most. The likelier comes first, and a hopeless one never."""
    if not spot.ghost or spot.ball is None:
        return []
    ball = spot.ball

    def returns(*cards: str) -> bool:
        return plays.ball_of(cards, spot.rules) > ball

    # Odds are those of a full pack: they must not depend on cards that this side cannot see.
    alone = sum(returns(first) or returns(first, second) for first in RANKS for second in RANKS) / len(RANKS)
    helped = [(sum(returns(card, flipped) for flipped in RANKS), card) for _, card in spot.held]
    calls = [(alone, PlanStep("ghost"))]
    if helped:
        ranks, card = max(helped, key=lambda call: (call[0], -RANKS.index(call[1])))
        calls.append((ranks, PlanStep("ghost", (card,))))
    calls.sort(key=lambda call: -call[0])
    return [(max(1, round(100 * ranks / len(RANKS))), step) for ranks, step in calls if ranks]


def suggestion(state: WimbledonState, team: tuple[int, ...], spot: Spot | None, sender: int) -> str:
    """A plan for the whole point: what `tactics shed` would answer to each low ball, then the lowest return."""
    held = [(seat, card) for seat in team for card in state.hand(seat)]
    steps = []
    ball = state.ball or Ball(0)
    if spot and spot.ball is None:
        serve = orders.shed(spot)
        steps.append(_step(serve, spot, sender, serve=True) if serve.cards else PlanStep("flip"))
        for card in serve.held:
            held.remove(card)
        ball = plays.ball_of(serve.cards, state.rules) if serve.cards else ball
    while len(steps) < PLAN_LENGTH and (ball.total <= HIGHEST_CARD or not steps):
        later = Spot(state.rules, team, tuple(held), ball, ghost=False)
        if not (play := orders.shed(later)).cards:
            break
        steps.append(_step(play, later, sender))
        ball = plays.ball_of(play.cards, state.rules)
    if spot and not steps:
        steps = [step for _, step in _ghost_calls(spot)[:1]]
    return str(PointPlan((*steps, PlanStep("min"))))
