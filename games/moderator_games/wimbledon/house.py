"""The house player: burn low cards, two at a time if it can, and keep the high ones."""

from moderator_games.wimbledon import plays
from moderator_games.wimbledon.plays import Ball, Play, Spot

# Tuned by simulated sets against the NMR policy.
WORTH_KEEPING = 10.5
PRESSURE = 0.3  # What each point of the ball's total is worth, in points of cards spent.


def choose(spot: Spot) -> Play:
    def cost(choice: tuple[Play, Ball]) -> float:
        play, ball = choice
        spent = sum(plays.value(card, spot.rules) - WORTH_KEEPING for card in play.cards)
        return spent - PRESSURE * ball.total

    if good := plays.good_plays(spot):
        return min(good, key=cost)[0]
    return plays.last_resort(spot) if spot.ball else plays.FLIP
