"""The play that a zine prints: each match's strokes since the last issue, in its game's words."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from moderator.matches import history
from moderator.pundit.findings import is_nmr
from moderator.rules import game
from moderator.rules.phrases import Phrase
from moderator.store.zines import Bookmark, PrintedRally, PrintedStroke, Report, Tie
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.match import BrokenMatch

MAX_RALLIES = 8
MAX_STROKES = 24  # In one rally; some games have no end to them.

log = logging.getLogger("moderator")


@dataclass
class MatchPlay:
    """One fixture's match, and how much of it is news."""

    tie: Tie
    match: OpenMatch
    strikers: list[str]
    seated: list[list[str]]  # For each stroke, the names by seat.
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

    def sides_at(self, index: int) -> list[str]:
        """The sides' names when that stroke was made."""
        return self.match.side_names(self.seated[index])

    def side_of(self, index: int) -> int | None:
        """None for a stroke from a seat that no player takes."""
        seat = self.strokes[index].move.seat
        return next((one.side for one in self.match.seats if one.seat == seat), None)

    def makers(self, index: int) -> list[str]:
        """Who made a stroke. Unless it is a single card, a partner may have had a share in it."""
        side, striker = self.side_of(index), self.strikers[index]
        team = [name for seat, name in zip(self.match.seats, self.seated[index], strict=True) if seat.side == side]
        return team if len(team) == 2 and len(self.strokes[index].cards) != 1 else [striker]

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
    strokes, seated = match.court.strokes, history.names_by_stroke(tx.store, match)
    if not mark:
        return MatchPlay(tie, match, strikers, seated, 0, 1)
    if history.digest(strokes[: mark.strokes]) == mark.digest:
        return MatchPlay(tie, match, strikers, seated, mark.strokes, mark.turn)
    # It was rolled back, so only its latest turn is sure to be news.
    latest = tx.store.turns.where(match_id=match.id)[-1:]
    since = len(strokes) - sum(len(turn.moves) for turn in latest)
    return MatchPlay(tie, match, strikers, seated, since, latest[0].turn if latest else 1)


def report(tx: Transaction, play: MatchPlay) -> Report:
    seated = chain(play.match.names(), *play.seated[play.since :], play.strikers[play.since :])
    names = list(dict.fromkeys(seated))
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
    by, *others = map(names.index, play.makers(index))
    partner = others[0] if others else None
    return PrintedStroke(
        by=by, partner=partner, cards=tuple(stroke.cards), strength=stroke.strength, nmr=is_nmr(stroke)
    )


class _GameWords:
    """A game's optional phrases, which are given its public view."""

    def __init__(self, tx: Transaction, play: MatchPlay) -> None:
        self._tx = tx
        self._play = play

    def call(self, rally: int, stroke: int) -> str:
        return self._say("zine_call", stroke, rally=rally, stroke=stroke) or ""

    def commentary(self) -> str:
        play = self._play
        if own := self._say("zine_commentary", None, since=play.since, match=play.match.id):
            return own
        index = max(range(play.since, len(play.strokes)), key=lambda index: play.strokes[index].strength or 0)
        name, strength = " & ".join(play.makers(index)), play.strokes[index].strength
        remark = Phrase("league.best_stroke", name=name, strength=strength, pick=(play.match.id, play.since))
        return self._tx.say(remark) if strength else ""

    @cached_property
    def _view(self) -> object:
        match = self._play.match
        return match.court.view(None, self._play.since, reveal=match.over)

    def _say(self, name: str, at_stroke: int | None, /, **values: object) -> str | None:
        """The players are named as they were at that stroke, or else as they are now."""
        play = self._play
        phrase = f"{play.match.row.game}.{name}"
        names = play.match.names() if at_stroke is None else play.seated[at_stroke]
        cast = {"strikers": play.strikers, "names": names, "sides": play.match.side_names(names)}
        try:
            return self._tx.say(Phrase(phrase, **cast, sides_at=play.sides_at, view=self._view, **values))
        except Exception:
            log.exception("the zine goes without %s", phrase)
            return None
