"""A Fart Tennis match with its orders on file."""

from collections.abc import Sequence
from dataclasses import replace

from moderator.rules.analysis import Judgement
from moderator.rules.cards import Cards, falling, missing_from, require_held
from moderator.rules.game import Move, Prompt, Standing
from moderator.rules.notation import read_cards, tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator_games.fart_tennis import house, notation, pundit, rules, views
from moderator_games.fart_tennis.notation import MIN, PASS, SetPlan
from moderator_games.fart_tennis.orders import Filed
from moderator_games.fart_tennis.saved import SNAPSHOTS, SavedFartTennis


class FartTennisCourt:
    def __init__(self, saved: SavedFartTennis, house_seats: frozenset[int]) -> None:
        self.state = saved.state
        self._orders = {(filed.seat, filed.plan.set): filed for filed in saved.orders}
        self._house = house_seats

    def save(self) -> str:
        return SNAPSHOTS.save(SavedFartTennis(self.state, tuple(self._orders.values())))

    @property
    def strokes(self) -> Sequence[rules.FartStroke]:
        return self.state.strokes

    @property
    def packs(self) -> Sequence[Cards]:
        return self.state.packs

    def piles(self) -> list[Cards]:
        return [
            self.packs[number - 1][rally.dealt :]
            + rally.hand(1)
            + rally.hand(2)
            + tuple(card for stroke in self.strokes if stroke.set == number for card in stroke.cards)
            for number, rally in enumerate(self.state.rallies, 1)
        ]

    def standing(self) -> Standing:
        won = self.state.sets_won
        return Standing(self.state.winner, f"{won[0]}-{won[1]}", won, self.state.rules.sets_to_win, (1, 2))

    def team(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def concerns(self, seat: int) -> bool:
        return True

    def view(self, seat: int | None, since: int = 0, *, reveal: bool = False) -> views.FartTennisView:
        own = {number: filed for (owner, number), filed in self._orders.items() if owner == seat}
        return views.view(self.state, seat, own, since, reveal)

    def play(self, move: Move) -> None:
        if not self.state.due:
            raise Refusal("match_over")
        number = self.state.due[0]
        rally = self.state.rally(number)
        if (move.seat, move.set, move.partner) != (rally.striker, number, None):
            raise Refusal("fart-tennis.out_of_turn", seat=rally.striker, set=number)
        play = tidy(move.play)
        if play == "nmr":
            cards: Cards | None = rules.nmr_play(rally.hand(move.seat), rally.ball)
        else:
            cards = () if play == "pass" else read_cards(play)
        if cards is None:
            raise Refusal("not_a_play")
        self.state = rules.strike(self.state, cards, nmr=play == "nmr")

    def take(self, seat: int, order: str, seen: int, *, may_change: bool) -> list[Phrase]:
        if not (plan := notation.read_plan(order)):
            raise Refusal("fart-tennis.other_game")
        number = self._only_set(seat, plan, seen) if plan.set is None else plan.set
        if not 1 <= number <= self.state.rules.sets:
            raise Refusal("fart-tennis.no_such_set", sets=self.state.rules.sets)
        rally = self.state.rally(number)
        unseen = [stroke for stroke in self.strokes[seen:] if stroke.set == number]
        if any(stroke.seat == seat for stroke in unseen):
            raise Refusal("stale")
        if rally.winner:
            raise Refusal("fart-tennis.set_over", set=number)
        striking = rally.striker == seat
        if striking and not may_change and self._ordered(number) is not None:
            raise Refusal("too_late_to_change")

        filed = Filed(seat, replace(plan, set=number), blind=bool(unseen) or not striking)
        warnings = self._check(filed, rally)
        receipt = self._receipt(filed, rally) if striking else Phrase("fart-tennis.planned", order=filed.plan)
        if striking and filed.rash(rally, self.state.rules) and (own := self.view(seat).sets[number - 1].own):
            better = [replace(filed.plan, plays=(choice.cards,)) for choice in own.choices]
            warnings.append(Phrase("fart-tennis.better_plays", orders=better))
        self._orders[seat, number] = filed
        return [receipt, *warnings]

    def _only_set(self, seat: int, plan: SetPlan, seen: int) -> int:
        """The one set that a play with no set number can mean."""
        lost = {stroke.set for stroke in self.strokes[:seen] if not stroke.ball}
        live = [number for number in range(1, self.state.rules.sets + 1) if number not in lost]
        if len(live) == 1:
            return live[0]
        if seen < len(self.strokes):
            raise Refusal("stale")
        due = [number for number in live if self.state.rally(number).striker == seat]
        owed = [prompt.set for prompt in self.owed() if prompt.seat == seat and prompt.set]
        returnable = [number for number in due if not self._hopeless(number)]
        choices = owed or returnable or due or live
        if len(choices) > 1:
            raise Refusal("fart-tennis.which_set", fix=replace(plan, set=choices[0]))
        return choices[0]

    def _check(self, filed: Filed, rally: rules.SetRally) -> list[Phrase]:
        """Refuse an order that can do nothing; warn of each play in a plan that can never be chosen."""
        hand, plays = rally.hand(filed.seat), filed.plan.plays
        named = [play for play in plays if play not in (PASS, MIN)]
        if len(plays) == 1 and not filed.blind:
            rules.check(named[0] if named else (), hand, rally.ball)
            return []
        dead = [play for play in named if missing_from(hand, play) or rules.FOLLOW_THROUGH in play]
        # With every named play dead, a closing `pass` would give the set up over a typing slip.
        if named and dead == named and MIN not in plays:
            require_held(hand, named[0])
            raise Refusal("fart-tennis.planned_jack")
        return [Phrase("dead_play", play=" ".join(play), hand=falling(hand)) for play in dead]

    def _receipt(self, filed: Filed, rally: rules.SetRally) -> Phrase:
        cards = filed.cards(rally, self.state.rules)
        if cards is None:
            raise Refusal("fart-tennis.none_fits", ball=rally.ball, hand=falling(rally.hand(filed.seat)))
        kind, ball = rules.judge(cards, rally.ball, self.state.rules)
        if ball:
            return Phrase("fart-tennis.filed", order=filed.plan, cards=cards, kind=kind, ball=ball)
        return Phrase(
            "fart-tennis.filed_loser",
            order=filed.plan,
            kind=kind,
            power=rules.power(cards),
            ball=rally.ball,
            rash=filed.rash(rally, self.state.rules),
            good=rules.nmr_play(rally.hand(filed.seat), rally.ball),
        )

    def clear(self, seat: int) -> None:
        self._orders = {place: filed for place, filed in self._orders.items() if filed.seat != seat}

    def vacate(self, seat: int) -> None:
        self.clear(seat)

    def release(self, seat: int, seen: int) -> None:
        for place, filed in self._orders.items():
            if filed.seat == seat and seen == len(self.strokes):
                self._orders[place] = replace(filed, plan=replace(filed.plan, sure=True))

    def _filed(self, number: int) -> Filed | None:
        return self._orders.get((self.state.rally(number).striker, number))

    def _ordered(self, number: int) -> Cards | None:
        filed = self._filed(number)
        return filed.cards(self.state.rally(number), self.state.rules) if filed else None

    def _hopeless(self, number: int) -> bool:
        rally = self.state.rally(number)
        return not rules.can_return(rally.hand(rally.striker), rally.ball)

    def owed(self) -> list[Prompt]:
        return [
            Prompt(seat, number)
            for number in self.state.due
            if (seat := self.state.rally(number).striker) not in self._house
            and self._ordered(number) is None
            and not self._hopeless(number)
        ]

    def awaited_seats(self) -> set[int]:
        return {self.state.rally(number).striker for number in self.state.due if not self._filed(number)} - self._house

    def rash_seats(self) -> set[int]:
        return {
            filed.seat
            for number in self.state.due
            if (filed := self._filed(number)) and filed.rash(self.state.rally(number), self.state.rules)
        }

    def ready(self) -> bool:
        return bool(self.state.due) and not self.rash_seats() and not self.owed()

    def run(self, *, deadline: bool) -> set[int]:
        silent: set[int] = set()
        heard: set[int] = set()
        for number in self.state.due:
            rally = self.state.rally(number)
            seat, cards, nmr = rally.striker, self._ordered(number), False
            if seat in self._house:
                cards = house.choose(views.spot(self.state, number))
            elif cards is None:
                cards = rules.nmr_play(rally.hand(seat), rally.ball)
                nmr = bool(cards)  # A hopeless ball is passed, and that is no NMR.
            else:
                heard.add(seat)
            if nmr:
                silent.add(seat)
            self._orders.pop((seat, number), None)
            self.state = rules.strike(self.state, cards, nmr=nmr)
        return silent - heard

    def play_out(self) -> None:
        while self.state.due:
            self.run(deadline=True)

    def chances(self) -> list[float]:
        return pundit.chances(self.state)

    def judgements(self) -> list[Judgement]:
        return pundit.judgements(self.state)
