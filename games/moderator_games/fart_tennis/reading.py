"""What a player's position says about their words: which sets they owe, and which plays make sense there."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from moderator.orders.dialect import Fit, NamedPlay, Plays
from moderator.rules.cards import Cards, missing_from
from moderator_games.fart_tennis import rules
from moderator_games.fart_tennis.notation import FartTennisDialect
from moderator_games.fart_tennis.rules import FartBall
from moderator_games.fart_tennis.views import FartTennisView


class FartTennisInPosition(FartTennisDialect):
    knows_position = True

    def __init__(self, view: FartTennisView) -> None:
        self._view, self.last_set = view, len(view.sets)
        self._own = {rally.number: rally.own for rally in view.sets if rally.own}
        self._moved_on = {shot.set for shot in view.shots if shot.new}

    def open_sets(self) -> Sequence[int | None]:
        """As the writer saw it. The court refuses a play for a stroke that has gone since."""
        seen = [shot for shot in self._view.shots if not shot.new]
        lost = {shot.set for shot in seen if shot.strength is None}
        live = [rally.number for rally in self._view.sets if rally.number not in lost]
        if self._moved_on:
            strikers = {shot.set: shot.seat for shot in reversed(self._view.shots) if shot.new}
            return [number for number in live if strikers.get(number) == self._view.seat] or live
        due = {number: own for number, own in self._own.items() if own.striking}
        returnable = [number for number, own in due.items() if not own.hopeless]
        return [number for number, own in due.items() if own.owed and not own.rash] or returnable or list(due) or live

    def hopeless_sets(self) -> Sequence[int]:
        return [number for number, own in self._own.items() if own.hopeless and not self._moved_on]

    def hand(self, number: int | None) -> Cards:
        return self._own[number].hand if number in self._own else ()

    def only_return(self, number: int | None) -> Cards | None:
        return (rules.VOLLEY,) if not self._blind(number) and self._own[number or 0].nmr == (rules.VOLLEY,) else None

    def _blind(self, number: int | None) -> bool:
        return number not in self._own or not self._own[number].striking or number in self._moved_on

    def _ball(self, number: int | None) -> FartBall | None:
        """One that they have not seen is taken for the weakest."""
        return FartBall(0) if number is None or self._blind(number) else self._view.sets[number - 1].ball

    def totals(self, number: int | None, cards: Cards) -> Collection[int] | None:
        if self._blind(number):
            return None if rules.VOLLEY in cards and not rules.power(cards) else (rules.power(cards),)
        sent = rules.judge(cards, self._ball(number), self._view.rules)[1]
        return (rules.power(cards), sent.strength) if sent else (rules.power(cards),)

    def spends(self, number: int | None, plays: Plays) -> Cards:
        least = self._own[number].nmr if number in self._own and plays[0].word == "min" else ()
        return least + super().spends(number, plays)

    def fit(self, number: int | None, plays: Plays) -> Fit:
        fits = [self._fit(number, play) for play in plays]
        if len(plays) == 1 or max(fits) is Fit.ILLEGAL:
            return fits[0]
        if not self._blind(number) and Fit.GOOD not in fits:
            return Fit.ILLEGAL
        sensible = all(_could_follow(first, second) for first, second in pairwise(plays))
        sensible = sensible and all(
            play.word or rules.power(play.cards) or rules.VOLLEY in play.cards for play in plays
        )
        return Fit.GOOD if sensible and Fit.GOOD in fits and Fit.ILLEGAL not in fits else Fit.POOR

    def _fit(self, number: int | None, play: NamedPlay) -> Fit:
        ball = self._ball(number)
        if number not in self._own or missing_from(self.hand(number), play.cards):
            return Fit.ILLEGAL
        if play.word:
            return Fit.GOOD
        if ball is None and not rules.power(play.cards):
            return Fit.ILLEGAL
        kind, sent = rules.judge(play.cards, ball, self._view.rules)
        wasteful = rules.VOLLEY in play.cards and (kind != "volley" or rules.power(play.cards) > 0)
        return Fit.GOOD if sent and not wasteful else Fit.POOR


def _could_follow(first: NamedPlay, second: NamedPlay) -> bool:
    """Whether a ball that beats the first play might be met by the second."""
    if first.word or second.word:
        return not first.word
    return rules.VOLLEY in first.cards + second.cards or rules.power(second.cards) > rules.power(first.cards)
