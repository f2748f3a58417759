"""The play that a zine prints: each match's strokes since the last issue, in its game's words."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from moderator.matches import history
from moderator.rules import game
from moderator.rules.phrases import Phrase
from moderator.store.zines import Bookmark, PrintedRally, PrintedStroke, Report, Tie
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.match import BrokenMatch

MAX_RALLIES = 12
MAX_STROKES = 24  # In one rally; some games have no end to them.

log = logging.getLogger("moderator")


@dataclass
class MatchPlay:
    """One fixture's match, and how much of it is news."""

    tie: Tie
    match: OpenMatch
    strikers: list[str]
    since: int  # Strokes that an earlier issue has printed.
    since_turn: int

    @property
    def strokes(self) -> Sequence[game.Stroke]:
        return self.match.court.strokes

    @property
    def has_news(self) -> bool:
        return len(self.strokes) > self.since

    @cached_property
    def rallies(self) -> list[list[int]]:
        return history.rallies(self.strokes)

    def longest_rally(self, since: int = 0) -> int:
        """In good strokes, among the rallies that have ended."""
        ended = (rally for rally in self.rallies if rally[-1] >= since and self.strokes[rally[-1]].strength is None)
        return max((len(rally) - 1 for rally in ended), default=0)

    def hardest_stroke(self, since: int = 0) -> tuple[int, str]:
        """Its strength, and who made it."""
        made = zip(self.strokes[since:], self.strikers[since:], strict=True)
        return max(((stroke.strength or 0, name) for stroke, name in made), key=lambda one: one[0], default=(0, ""))

    def rival_of(self, name: str) -> str | None:
        seat = self.strokes[self.strikers.index(name)].move.seat
        at_home = any(one.seat == seat and one.side == 1 for one in self.match.seats)
        return self.tie.away if at_home else self.tie.home

    def bookmark(self) -> Bookmark:
        turn = self.match.row.turn + self.match.over
        return Bookmark(match=self.match.id, turn=turn, strokes=len(self.strokes), digest=history.digest(self.strokes))


def read(tx: Transaction, tie: Tie, mark: Bookmark | None) -> MatchPlay | None:
    """None if there is no match, or it cannot be read: its result is printed all the same."""
    if not tie.match:
        return None
    match = OpenMatch(tx.store, tx.store.matches[tie.match])
    try:
        strikers = history.strikers(tx, match)
    except BrokenMatch:
        return None
    strokes = match.court.strokes
    if not mark:
        return MatchPlay(tie, match, strikers, 0, 1)
    if history.digest(strokes[: mark.strokes]) == mark.digest:
        return MatchPlay(tie, match, strikers, mark.strokes, mark.turn)
    # It was rolled back, so only its latest turn is sure to be news.
    latest = tx.store.turns.where(match_id=match.id)[-1:]
    since = len(strokes) - sum(len(turn.moves) for turn in latest)
    return MatchPlay(tie, match, strikers, since, latest[0].turn if latest else 1)


def report(tx: Transaction, play: MatchPlay) -> Report:
    names = list(dict.fromkeys([*play.match.names(), *play.strikers[play.since :]]))
    fresh = [(number, rally) for number, rally in enumerate(play.rallies, 1) if rally[-1] >= play.since]
    words = _GameWords(tx, play)
    rallies = [
        PrintedRally(
            set=play.strokes[rally[0]].move.set,
            strokes=[_stroke(play, index, names) for index in rally[-MAX_STROKES:] if index >= play.since],
            call=words.call(number, rally[-1]) if play.strokes[rally[-1]].strength is None else "",
        )
        for number, rally in fresh[-MAX_RALLIES:]
    ]
    missed = tx.store.attendance.where(match_id=play.match.id, missed=True)
    absent = dict.fromkeys(one.player_id for one in missed if one.turn >= play.since_turn)
    return Report(
        tie=play.tie,
        names=names,
        rallies=rallies,
        earlier=len(fresh) - len(rallies),
        missed=[tx.store.players[player].name for player in absent],
        commentary=words.commentary() if rallies else "",
    )


def _stroke(play: MatchPlay, index: int, names: list[str]) -> PrintedStroke:
    stroke = play.strokes[index]
    by = names.index(play.strikers[index])
    return PrintedStroke(by=by, cards=tuple(stroke.cards), strength=stroke.strength, nmr=stroke.move.play == "nmr")


class _GameWords:
    """A game's optional phrases, which are given its public view."""

    def __init__(self, tx: Transaction, play: MatchPlay) -> None:
        self._tx = tx
        self._play = play
        self._names = {"strikers": play.strikers, "names": play.match.names(), "sides": play.match.side_names()}

    def call(self, rally: int, stroke: int) -> str:
        return self._say("zine_call", rally=rally, stroke=stroke) or ""

    def commentary(self) -> str:
        play = self._play
        if own := self._say("zine_commentary", since=play.since, match=play.match.id):
            return own
        strength, name = play.hardest_stroke(play.since)
        remark = Phrase("league.best_stroke", name=name, strength=strength, pick=(play.match.id, play.since))
        return self._tx.say(remark) if strength else ""

    @cached_property
    def _view(self) -> object:
        match = self._play.match
        return match.court.view(None, self._play.since, reveal=match.over)

    def _say(self, name: str, **values: object) -> str | None:
        phrase = f"{self._play.match.row.game}.{name}"
        try:
            return self._tx.say(Phrase(phrase, **self._names, view=self._view, **values))
        except Exception:
            log.exception("the zine goes without %s", phrase)
            return None
