"""An order on file, and the stroke it comes to once the ball is known."""

from dataclasses import dataclass

from moderator.rules.cards import Cards, missing_from
from moderator_games.fart_tennis.notation import MIN, PASS, SetPlan
from moderator_games.fart_tennis.rules import FartTennisRules, SetRally, can_return, judge, nmr_play


@dataclass(frozen=True, slots=True)
class Filed:
    seat: int
    plan: SetPlan
    blind: bool  # Written before the ball was known.

    def cards(self, rally: SetRally, rules: FartTennisRules) -> Cards | None:
        """What it plays, with no cards for a pass; None if nothing in it fits."""
        hand = rally.hand(self.seat)
        outright = not self.blind and len(self.plan.plays) == 1
        for play in self.plan.plays:
            if play == PASS:
                return ()
            if play == MIN:
                return nmr_play(hand, rally.ball)
            if outright or (not missing_from(hand, play) and judge(play, rally.ball, rules)[1]):
                return play
        return None

    def rash(self, rally: SetRally, rules: FartTennisRules) -> bool:
        """Whether it throws the set away, with a good return in hand and no `!`."""
        cards = self.cards(rally, rules)
        if self.blind or self.plan.sure or cards is None or judge(cards, rally.ball, rules)[1]:
            return False
        return can_return(rally.hand(self.seat), rally.ball)
