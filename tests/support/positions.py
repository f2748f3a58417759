"""Courts set out in a chosen position, for reading orders against."""

from dataclasses import replace

from moderator.rules.dealing import SeededDealer
from moderator.rules.readings import Names
from moderator_games import fart_tennis, wimbledon
from moderator_games.fart_tennis.rules import FartBall, SetRally
from moderator_games.wimbledon.plays import ball_of

NAMES = Names("Fred", (), ("Erin",))


def set_out_sets(court, seat, owed):
    """`owed` gives a hand and a ball for each set in which it is this seat's stroke."""
    others = ("9", "9", "5", "2", "J")
    rallies = [SetRally((others, others), 3 - seat)] * 5
    for number, one in owed.items():
        ball = FartBall(one["ball"], 3 * one.get("aced", False)) if one["ball"] else None
        rallies[int(number) - 1] = SetRally((tuple(one["hand"].split()),) * 2, seat, ball=ball)
    court.state = replace(court.state, rallies=tuple(rallies))


def set_out_point(court, seat, hand, ball):
    """The seat is serving; or, with the cards of a ball, is to answer the return."""
    state = replace(court.state, hands=(tuple(hand.split()),) * len(court.state.hands))
    while state.server != seat:
        state = replace(state, score=replace(state.score, game=state.score.game + 1))
    to_beat = ball_of(tuple(str(ball).split()), state.rules) if ball else None
    court.state = replace(state, ball=to_beat, rally=2 if ball else 0)


def _new(game):
    return game.new(game.options({}, 2), 2, SeededDealer("positions"), frozenset())


def sets(hands, ball=6, aced=False):
    court = _new(fart_tennis.GAME)
    set_out_sets(court, 1, {number: {"hand": hand, "ball": ball, "aced": aced} for number, hand in hands.items()})
    return fart_tennis.GAME, court


def two_sets():
    return sets({1: "A K Q 8 4", 3: "A Q 10 7 7"})


def point(hand, ball=None):
    court = _new(wimbledon.GAME)
    set_out_point(court, 1, hand, ball)
    return wimbledon.GAME, court
