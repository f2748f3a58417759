"""The pundit's column: the best shot, the worst error and the luckiest win of the matches newly reviewed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from moderator.pundit.findings import given_up, is_nmr
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store.reviews import Findings
from moderator.store.zines import Issue, Story, StoryKind
from moderator.transaction import Transaction
from moderator.zine.match_play import MatchPlay

LEAST = {StoryKind.SHOT: 3, StoryKind.HOWLER: 8, StoryKind.LUCK: 5}  # Percent; anything smaller is no story.


class _Pick(NamedTuple):
    kind: StoryKind
    size: int
    play: MatchPlay
    values: dict[str, object]


def column(tx: Transaction, issue: Issue, reviewed: Sequence[tuple[MatchPlay, Findings]]) -> list[Story]:
    picks = [pick for play, found in reviewed for pick in _candidates(play, found) if pick.size >= LEAST[pick.kind]]
    told = []
    for kind in LEAST:
        if pick := max((one for one in picks if one.kind == kind), key=lambda one: one.size, default=None):
            values = pick.values | {"size": pick.size, "pick": (issue.number, pick.play.match.id)}
            quip = tx.say(Phrase(f"{issue.game}.zine_{kind}", **values))
            headline, text = (tx.say(Phrase(f"league.{part}_{kind}", **values)) for part in ("headline", "story"))
            text = f"{text} {quip}".strip()
            told.append(Story(kind=kind, headline=headline, text=text, division=None, match=pick.play.match.id))
    return told


def _candidates(play: MatchPlay, found: Findings) -> Iterator[_Pick]:
    def stroke(index: int) -> dict[str, object]:
        rival = play.sides_at(index)[2 - (play.side_of(index) or 1)]
        return {"name": play.strikers[index], "rival": rival, "cards": play.strokes[index].cards}

    if found.shot:
        yield _Pick(StoryKind.SHOT, found.shot.gain, play, stroke(found.shot.stroke))
    for error in found.errors or []:
        if not is_nmr(play.strokes[error.stroke]):
            yield _Pick(StoryKind.HOWLER, error.cost, play, stroke(error.stroke) | {"best": error.best})
    tie = play.tie
    if found.errors and tie.winner and tie.ending == Ending.PLAYED:
        own, other = given_up(found.errors, play.match.court, tie.winner)
        name, rival = (tie.home, tie.away) if tie.winner == 1 else (tie.away, tie.home)
        yield _Pick(StoryKind.LUCK, own - other, play, {"name": name, "rival": rival, "own": own, "other": other})
