"""What a player's position says about their words: which plays and plans make sense there."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from moderator.orders.dialect import Fit, Plays
from moderator.rules.cards import Cards
from moderator.rules.phrases import Refusal
from moderator_games.wimbledon import notation, orders, plays
from moderator_games.wimbledon.notation import PlanStep, WimbledonDialect
from moderator_games.wimbledon.plays import Ball, Spot
from moderator_games.wimbledon.views import OwnSide, WimbledonView


class WimbledonInPosition(WimbledonDialect):
    knows_position = True

    def __init__(self, view: WimbledonView, own: OwnSide, seat: int) -> None:
        self._own, self._seat = own, seat
        held = [(seat, card) for card in own.hand] + [(own.partner or 0, card) for card in own.partner_hand]
        # A ball that they have not seen is taken for the weakest.
        unseen = not own.striking or any(point.new for point in view.points[-1:])
        self._later = Spot(view.rules, (seat,), tuple(held), Ball(0), own.ghost)
        mine = tuple(one for one in held if own.alone in (None, one[0]))
        self._now = self._later if unseen and not own.serving else replace(self._later, held=mine, ball=view.ball)

    def hand(self, number: int | None) -> Cards:
        return self._own.hand + self._own.partner_hand

    def totals(self, number: int | None, cards: Cards) -> Collection[int] | None:
        return [plays.ball_of(cards, self._now.rules, serve=self._own.serving).total] if len(cards) <= 2 else ()

    def spends(self, number: int | None, named: Plays) -> Cards:
        """`min` goes on to the end of the point, with whatever that takes."""
        return self.hand(number) if any(play.word == "min" for play in named) else super().spends(number, named)

    def fit(self, number: int | None, named: Plays) -> Fit:
        steps = list(filter(None, map(notation.step_of, named)))
        now = [self._ball(step, self._now) for step in steps]
        if not any(now):
            return Fit.ILLEGAL
        balls = [
            ball or self._ball(replace(step, serve=False), self._later) for step, ball in zip(steps, now, strict=True)
        ]
        rising = [ball for ball, step in zip(balls, steps, strict=True) if ball and step.kind == "cards"]
        misplaced = any(step.kind in ("pass", "min") for step in steps[:-1])
        misplaced = misplaced or any(step.kind == "flip" for step in steps[1:])
        opens = bool(now[0]) or not self._own.serving
        return (
            Fit.GOOD if all(balls) and opens and not misplaced and all(a < b for a, b in pairwise(rising)) else Fit.POOR
        )

    def _ball(self, step: PlanStep, spot: Spot) -> Ball | None:
        """What it sends, as far as the hand decides that; None if it cannot be played."""
        try:
            cards = orders.play_of(step, self._seat, spot).cards
        except Refusal:
            return None
        return plays.ball_of(cards, spot.rules, serve=spot.ball is None) if cards else Ball(0)
