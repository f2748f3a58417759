"""Tennis scoring. Each tuple has one entry a side."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from moderator_games.wimbledon.options import WimbledonRules

GHOST_ROUNDS = 4


@dataclass(frozen=True, slots=True)
class Score:
    points: tuple[int, ...]  # In this game.
    games: tuple[int, ...]  # In this set.
    set_points: tuple[int, ...]  # Points won in this set.
    sets_won: tuple[int, ...]
    sets: tuple[tuple[int, ...], ...] = ()
    game: int = 0  # Games finished in the match, which is what turns the serve.
    point: int = 0  # Points finished in this game.
    set_games: int = 0  # Games finished in this set.


@dataclass(frozen=True, slots=True)
class Chance:
    stake: Literal["game", "break", "set", "match"]
    sides: tuple[int, ...]
    breaks: bool  # It comes if the receivers win the point.


def love_all(rules: WimbledonRules) -> Score:
    nothing = (0,) * rules.sides
    return Score(nothing, nothing, nothing, nothing)


def winner(score: Score, rules: WimbledonRules) -> int | None:
    return score.sets_won.index(rules.sets_to_win) + 1 if rules.sets_to_win in score.sets_won else None


def in_tiebreak(score: Score, rules: WimbledonRules) -> bool:
    return rules.length == "tiebreak" or score.games == (rules.games_to_win, rules.games_to_win)


def server(score: Score, rules: WimbledonRules) -> int:
    changes = (score.point + 1) // 2 if in_tiebreak(score, rules) else 0
    return (score.game + changes) % rules.servers + 1


def sides_of(seats: tuple[int, ...], rules: WimbledonRules) -> tuple[int, ...]:
    return tuple(sorted({rules.side(seat) for seat in rules.humans(seats)}))


def spelt(score: Score, rules: WimbledonRules) -> str:
    current = score.points if rules.length == "tiebreak" else score.games
    sets = score.sets if winner(score, rules) else (*score.sets, current)
    return " ".join("-".join(map(str, games)) for games in sets)


@lru_cache(maxsize=4096)  # Every view scores the match again from its first point.
def after_point(score: Score, rules: WimbledonRules, winners: tuple[int, ...]) -> Score:
    points = _plus(score.points, winners)
    won = points[winners[0] - 1]
    lost = max(count for side, count in enumerate(points, 1) if side not in winners)
    after = replace(score, points=points, point=score.point + 1, set_points=_plus(score.set_points, winners))
    if won < (7 if in_tiebreak(score, rules) else 4) or won - lost < 2:
        return after
    return after_game(after, rules, winners)


def after_game(score: Score, rules: WimbledonRules, winners: tuple[int, ...]) -> Score:
    if rules.ghost == "server":
        games = _plus(score.games, winners, by=2 if len(winners) == 1 else 1)
        taker = _three_way_taker(games, score, rules)
    else:
        games = _plus(score.games, winners)
        clear = max(games) >= rules.games_to_win and max(games) - min(games) >= 2
        taker = winners[0] if clear or in_tiebreak(score, rules) else None
    fresh = replace(love_all(rules), sets_won=score.sets_won, sets=score.sets, game=score.game + 1)
    if taker is None:
        return replace(fresh, games=games, set_points=score.set_points, set_games=score.set_games + 1)
    result = score.points if rules.length == "tiebreak" else games
    return replace(fresh, sets=(*score.sets, result), sets_won=_plus(score.sets_won, (taker,)))


def _three_way_taker(games: tuple[int, ...], score: Score, rules: WimbledonRules) -> int | None:
    rounds, mid_round = divmod(score.set_games + 1, 3)
    sole_leader = games.count(max(games)) == 1 and max(games) >= rules.games_to_win
    if mid_round or not (sole_leader or rounds == GHOST_ROUNDS):
        return None
    return max((1, 2, 3), key=lambda side: (games[side - 1], score.set_points[side - 1], side))


def _plus(counts: tuple[int, ...], sides: tuple[int, ...], by: int = 1) -> tuple[int, ...]:
    return tuple(count + by * (side in sides) for side, count in enumerate(counts, 1))


def set_winner(before: Score, after: Score) -> int | None:
    return next((side for side, won in enumerate(after.sets_won, 1) if won > before.sets_won[side - 1]), None)


def countback(before: Score, after: Score, winners: tuple[int, ...]) -> tuple[int, ...] | None:
    """If this point ended a set with the leaders level on games: the points that each side won in it."""
    games = after.sets[-1]
    return _plus(before.set_points, winners) if games.count(max(games)) > 1 else None


def chances(score: Score, rules: WimbledonRules) -> tuple[Chance, ...]:
    """The most that each outcome of the next point would decide, and for whom."""
    serving = server(score, rules)
    found = []
    for team in (rules.team(serving, serving), rules.receivers(serving)):
        sides = sides_of(team, rules)
        after = after_point(score, rules, sides)
        breaks = serving not in team
        if taker := set_winner(score, after):
            # Among three, a set can go to someone who has just lost the point.
            found.append(Chance("match" if winner(after, rules) else "set", (taker,), breaks))
        elif after.game > score.game:
            found.append(Chance("break" if breaks else "game", sides, breaks))
    return tuple(found)


def stakes(score: Score, rules: WimbledonRules) -> frozenset[str]:
    """Which of "game", "break", "set" and "match" the next point could decide."""
    found: set[str] = set()
    for chance in chances(score, rules):
        found |= {"game", "set", "match"} if chance.stake == "match" else {"game", chance.stake}
        if chance.breaks:
            found.add("break")
    return frozenset(found)
