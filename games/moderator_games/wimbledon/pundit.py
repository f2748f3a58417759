"""Side 1's chance of the match, from the score alone."""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from moderator_games.wimbledon import scoring
from moderator_games.wimbledon.options import GHOST_SEAT, WimbledonRules
from moderator_games.wimbledon.scoring import Score
from moderator_games.wimbledon.views import WimbledonView

# How often a point is won when the house plays itself: by the server, and by a side that has the ghost.
SINGLES_SERVE, DOUBLES_SERVE, WITH_THE_GHOST = 0.56, 0.51, 0.26


def chances(view: WimbledonView) -> list[float]:
    """It moves only with the stroke that ends a point."""
    found = [_chance(scoring.love_all(view.rules), view.rules)]
    for point in view.points:
        found += [found[-1]] * (len(point.shots) - 1) + [_chance(point.score, view.rules)]
    return found


def _chance(score: Score, rules: WimbledonRules) -> float:
    if winner := scoring.winner(score, rules):
        return float(winner == 1)
    server = scoring.server(score, rules)
    teams = [scoring.sides_of(team, rules) for team in (rules.team(server, server), rules.receivers(server))]
    own, other = (score.points[sides[0] - 1] for sides in teams)
    hold = _race(own, other, 7 if scoring.in_tiebreak(score, rules) else 4, _servers_point(score, rules))
    return hold * _after_game(score, rules, teams[0]) + (1 - hold) * _after_game(score, rules, teams[1])


def _after_game(score: Score, rules: WimbledonRules, winners: tuple[int, ...]) -> float:
    # Among three, a set that ends level goes by points, which are taken to favour each player alike.
    countbacks = [(0, 1, 2), (1, 2, 0), (2, 0, 1)] if rules.sides == 3 else [(0, 0)]
    scores = (scoring.after_game(replace(score, set_points=points), rules, winners) for points in countbacks)
    return fmean(_between_games(_forgetful(after, rules), rules) for after in scores)


_between_games = lru_cache(maxsize=16384)(_chance)


def _servers_point(score: Score, rules: WimbledonRules) -> float:
    server = scoring.server(score, rules)
    if rules.ghost:
        return WITH_THE_GHOST if GHOST_SEAT in rules.team(server, server) else 1 - WITH_THE_GHOST
    if scoring.in_tiebreak(score, rules):
        return 0.5  # The serve changes hands, so it favours neither side.
    return SINGLES_SERVE if rules.players == 2 else DOUBLES_SERVE


def _forgetful(score: Score, rules: WimbledonRules) -> Score:
    """Without how it was reached, so that like scores are worked out once."""
    return replace(score, sets=(), set_points=(0,) * rules.sides, game=score.game % rules.servers)


@lru_cache(maxsize=1024)
def _race(own: int, other: int, target: int, point: float) -> float:
    """The chance of reaching the target two points clear."""
    if max(own, other) >= target and abs(own - other) >= 2:
        return float(own > other)
    if own == other >= target - 1:
        return point**2 / (point**2 + (1 - point) ** 2)
    return point * _race(own + 1, other, target, point) + (1 - point) * _race(own, other + 1, target, point)
