"""The house player: spend low cards, keep high ones, and give up a point that costs too much."""

from moderator_games.wimbledon import plays
from moderator_games.wimbledon.plays import Ball, Play, Spot

W = dict(avg=7.0, face=0.3, push=0.0, reserve=0.0, kill=0.0, passing=20.0, flip=0.0, high=18.0)


def choose(spot: Spot) -> Play:
    good = plays.good_plays(spot)
    if not good:
        return plays.last_resort(spot) if spot.ball else plays.FLIP
    play, ball = min(good, key=lambda entry: _cost(spot, *entry))
    if spot.ball is None:
        return play if _cost(spot, play, ball) < W["flip"] else plays.FLIP
    return play if _cost(spot, play, ball) < W["passing"] else plays.PASS


def _worth(card: str, spot: Spot) -> float:
    return plays.value(card, spot.rules) + W["face"] * plays.FACES.get(card, 0)


def _cost(spot: Spot, play: Play, ball: Ball) -> float:
    kept = list(spot.held)
    for held in play.held:
        kept.remove(held)
    best_left = sum(sorted(_worth(card, spot) for _, card in kept)[-2:])
    return (
        sum(_worth(card, spot) - W["avg"] for card in play.cards)
        - W["push"] * ball.total
        - W["reserve"] * max(0.0, min(best_left - ball.total, 6))
        - W["kill"] * max(0.0, ball.total - W["high"] + 4)
    )
