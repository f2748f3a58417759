"""Hard strokes and long rallies. The stories and the records both take theirs from here, so they agree."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from moderator.zine.match_play import MatchPlay


class Feat(NamedTuple):
    value: int
    holder: str
    rival: str | None = None
    match: int | None = None


def strokes(play: MatchPlay, since: int = 0) -> Iterator[Feat]:
    """Partners may both put cards into a stroke, so it is the pair's."""
    for index, stroke in enumerate(play.strokes[since:], since):
        if stroke.strength and (side := play.side_of(index)):
            sides = play.sides_at(index)
            yield Feat(stroke.strength, sides[side - 1], sides[2 - side], play.match.id)


def rallies(play: MatchPlay, since: int = 0) -> Iterator[Feat]:
    """Those that have ended, in good strokes. The holder is the home side, and the rival shares it."""
    for *good, last in play.rallies:
        if last >= since and play.strokes[last].strength is None:
            home, away = play.sides_at(last)
            yield Feat(len(good), home, away, play.match.id)


def best(feats: Iterable[Feat]) -> list[Feat]:
    """All that are level at the top."""
    every = list(feats)
    top = max((feat.value for feat in every), default=0)
    return [feat for feat in every if feat.value == top]
