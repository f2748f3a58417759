"""A game's analysis, cut down to what is kept, and what follows from that."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from moderator.rules import analysis
from moderator.rules.game import Court, Stroke
from moderator.store.reviews import Accuracy, Findings, GoodShot, Misplay


def findings(court: Court, strikers: Sequence[int]) -> Findings:
    """`strikers` has the player's number for each stroke."""
    found = Findings([round(100 * chance) for chance in analysis.chances(court) or []])
    if (judged := analysis.judgements(court)) is None:
        return found
    found.errors = [Misplay(index, one.best, _percent(one.cost)) for index, one in enumerate(judged) if one.cost]
    shots = [GoodShot(index, _percent(one.gain)) for index, one in enumerate(judged) if one.gain]
    found.shot = max(shots, key=lambda shot: shot.gain, default=None)
    chosen = [index for index, one in enumerate(judged) if not one.forced and not is_nmr(court.strokes[index])]
    sound = Counter(strikers[index] for index in chosen if not judged[index].cost)
    choices = Counter(strikers[index] for index in chosen)
    found.accuracy = [Accuracy(player, count, sound[player]) for player, count in choices.items()]
    return found


def _percent(chance: float) -> int:
    return max(1, round(100 * chance))


def is_nmr(stroke: Stroke) -> bool:
    return stroke.move.play == "nmr"


def turning_point(chances: Sequence[int]) -> int | None:
    """The stroke that most moved the chance towards where it ended."""
    towards = 1 if chances[-1] >= chances[0] else -1
    swings = [towards * (after - before) for before, after in pairwise(chances)]
    return swings.index(max(swings)) if max(swings, default=0) > 0 else None


def given_up(errors: Sequence[Misplay], court: Court, winner: int) -> tuple[int, int]:
    """What the winner's errors cost in all, and what the loser's did."""
    sides = court.standing().sides
    own = sum(error.cost for error in errors if sides[court.strokes[error.stroke].move.seat - 1] == winner)
    return own, sum(error.cost for error in errors) - own
