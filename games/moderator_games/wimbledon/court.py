"""A Wimbledon match with its plans and tactics on file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from moderator.rules.cards import Cards
from moderator.rules.dealing import Dealer
from moderator.rules.game import Move, Prompt, Standing
from moderator.rules.notation import read_cards, tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator_games.wimbledon import house, notation, orders, plays, pundit, rules, scoring, views
from moderator_games.wimbledon.notation import PlanStep, PointPlan, SetTactics, SetWake
from moderator_games.wimbledon.orders import FiledPlan, NmrSpell, OnFile
from moderator_games.wimbledon.plays import Play, Spot
from moderator_games.wimbledon.saved import SNAPSHOTS, SavedWimbledon

Team = tuple[int, ...]

# A fair game lasts this long less than once in a million.
ENDLESS_POINTS = 60


@dataclass(frozen=True, slots=True)
class Decision:
    play: Play
    step: PlanStep | None = None
    nmr: bool = False


class WimbledonCourt:
    def __init__(self, saved: SavedWimbledon, dealer: Dealer, house_seats: frozenset[int]) -> None:
        self.state = saved.state
        self._on_file = saved.on_file
        self._dealer = dealer
        self._house = house_seats
        self._writing: set[int] = set()  # In the grace period, a mail's later lines are not changes.

    def save(self) -> str:
        return SNAPSHOTS.save(SavedWimbledon(self.state, self._on_file))

    @property
    def strokes(self) -> Sequence[rules.WimbledonStroke]:
        return self.state.strokes

    @property
    def packs(self) -> Sequence[Cards]:
        return self.state.packs

    def piles(self) -> list[Cards]:
        return [sum(self.state.hands, self.state.stock + self.state.played)]

    def standing(self) -> Standing:
        score, options = self.state.score, self.state.rules
        sides = tuple(options.side(seat) for seat in range(1, options.players + 1))
        return Standing(self.state.winner, scoring.spelt(score, options), score.sets_won, options.sets_to_win, sides)

    def team(self, seat: int) -> Team:
        return self.state.rules.humans(self.state.rules.team(seat, self.state.server))

    def _team_at(self, rally: int) -> Team:
        return self.state.rules.humans(self.state.team_at(rally))

    def concerns(self, seat: int) -> bool:
        return Prompt(seat) in self.owed()

    def view(self, seat: int | None, since: int = 0, *, reveal: bool = False) -> views.WimbledonView:
        own = self.own(seat) if seat and not reveal and not self.state.winner else None
        return views.view(self.state, seat, own, since, reveal)

    def own(self, seat: int) -> views.OwnSide:
        return views.own(self.state, self._on_file, seat, self.team(seat), owed=self.concerns(seat))

    def play(self, move: Move) -> None:
        if self.state.winner:
            raise Refusal("match_over")
        spot, text = rules.spot(self.state), tidy(move.play)
        step = PlanStep("min") if text == "nmr" else notation.read_step(text)
        partner = read_cards(tidy(move.partner)) if move.partner else ()
        if step is None or partner is None or step.partner or move.set or (partner and step.kind != "cards"):
            raise Refusal("not_a_play")
        # Either partner may pass for the side, or speak for a ghost that must play alone.
        speaks_for_side = step.kind in ("pass", "min") or not spot.rules.humans(spot.seats)
        if move.seat not in (self.state.team_at(self.state.rally) if speaks_for_side else spot.seats):
            raise Refusal("wimbledon.wrong_seat", seats=spot.seats)
        # In a record a card named plainly is the seat's own.
        orders.find_cards(step, move.seat, tuple(held for held in spot.held if held[0] == move.seat))
        play = orders.play_of(replace(step, partner=partner), move.seat, spot)
        self.state = rules.strike(self.state, play, self._dealer, nmr=text == "nmr")

    def take(self, seat: int, order: str, seen: int, *, may_change: bool) -> list[Phrase]:
        if not (read := notation.read(tidy(order))):
            raise Refusal("wimbledon.other_game")
        if not may_change and seat not in self._writing and not self.concerns(seat):
            raise Refusal("too_late_to_change")
        receipt = (
            self._file_plan(seat, read, seen) if isinstance(read, PointPlan) else self._file_tactics(seat, read, seen)
        )
        self._writing.add(seat)
        for member in self.team(seat):
            self._on_file.absent.pop(member, None)
        return receipt

    def _file_tactics(self, seat: int, order: SetTactics | SetWake, seen: int) -> list[Phrase]:
        # Among three, this game's partner is the next game's rival, and must not inherit the other's tactics.
        before = tactics = self._on_file.tactics_of((seat,) if self.state.rules.ghost == "server" else self.team(seat))
        if isinstance(order, SetWake):
            tactics = replace(tactics, wake=order.when)
        elif order.style == "off":
            tactics = replace(tactics, style=None, limit=None)
        else:
            tactics = replace(tactics, style=order.style or tactics.style or "lowest", limit=order.limit)
        serial = 1 + max((filed.serial for filed in self._on_file.tactics.values()), default=0)
        self._on_file.tactics[seat] = replace(tactics, serial=serial)
        self.release(seat, seen if before.style else len(self.strokes))
        tiebreak = scoring.in_tiebreak(self.state.score, self.state.rules)
        receipt = [Phrase("wimbledon.tactics_filed", order=order, tactics=tactics, tiebreak=tiebreak)]
        if isinstance(order, SetTactics) and orders.hardly_ever_wins(tactics):
            receipt.append(Phrase("wimbledon.weak_tactics", tactics=tactics))
        return receipt

    def _file_plan(self, seat: int, plan: PointPlan, seen: int) -> list[Phrase]:
        state, team = self.state, self.team(seat)
        # The other side may have moved since; this side may not.
        if any(stroke.point < state.point or stroke.seat in team for stroke in self.strokes[seen:]):
            raise Refusal("stale")
        filed = FiledPlan(state.point, seat, plan.steps)
        warnings = self._check_steps(filed, team)
        receipt = Phrase("wimbledon.planned", order=plan, tactics_play=self._on_file.tactics_play(team, state))
        spot = rules.spot(state)
        if team == self._team_at(state.rally):
            if len(plan.steps) == 1:
                orders.play_of(plan.steps[0], seat, spot)
            fit = orders.first_fit(filed, spot)
            if spot.ball is None and (not fit or (fit[1] == plays.PASS and plan.steps[0].kind != "pass")):
                raise Refusal("wimbledon.no_serve", order=plan)
            if not fit:
                raise Refusal("wimbledon.none_fits", ball=state.ball)
            cards = fit[1].cards if fit[1].kind == "cards" else ()
            total = plays.ball_of(cards, state.rules, serve=not spot.ball).total if cards else None
            receipt = Phrase("wimbledon.filed", order=plan, play=fit[1], total=total)
        self._on_file.plans.update(dict.fromkeys(team, filed))
        return [receipt, *warnings]

    def _check_steps(self, plan: FiledPlan, team: Team) -> list[Phrase]:
        """Refuse a plan that names nothing playable; warn of each play that can never be chosen."""
        held = tuple((seat, card) for seat in team for card in self.state.hand(seat))
        has_ghost = len(self.state.rules.team(plan.sender, self.state.server)) > len(team)
        receiving = team != self._team_at(0)
        named = [step for step in plan.steps if step.kind != "pass"]
        faults = []
        for step in named:
            try:
                if step.kind == "ghost" and not has_ghost:
                    raise Refusal("wimbledon.no_ghost")
                if receiving and (step.serve or step.kind == "flip"):
                    raise Refusal("wimbledon.not_serving")
                plays.check_shape(step.cards + step.partner, ghost=step.kind == "ghost")
                orders.find_cards(step, plan.sender, held)
            except Refusal as refusal:
                faults.append((step, refusal))
        if named and len(faults) == len(named):
            raise faults[0][1]
        return [Phrase("wimbledon.dead_step", play=step, why=refusal.phrase) for step, refusal in faults]

    def clear(self, seat: int) -> None:
        for member in self.team(seat):
            self._on_file.plans.pop(member, None)

    def vacate(self, seat: int) -> None:
        self.clear(seat)
        self._on_file.tactics.pop(seat, None)
        for member in self.team(seat):
            self._on_file.absent.pop(member, None)

    def release(self, seat: int, seen: int) -> None:
        # A `go` meant for an earlier point must not sleep through this one.
        if all(stroke.point == self.state.point for stroke in self.strokes[seen:]):
            self._on_file.released.update(dict.fromkeys(self.team(seat), self.state.point))

    def _decide(self) -> Decision | None:
        """The next stroke, or None if it is a real choice that no order covers."""
        state, spot, team = self.state, rules.spot(self.state), self._team_at(self.state.rally)
        if forced := self._forced(spot):
            return Decision(forced)
        if self._house.issuperset(team):
            return Decision(house.choose(spot))
        plan = self._on_file.plan(team, state.point)
        if plan and (fit := orders.first_fit(plan, spot)):
            return Decision(fit[1], fit[0])
        if self._on_file.is_absent(team, state):
            return Decision(plays.nmr_play(spot), nmr=True)
        if self._on_file.tactics_play(team, state):
            return Decision(orders.tactical_play(self._on_file.tactics_of(team), spot))
        return None

    @staticmethod
    def _forced(spot: Spot) -> Play | None:
        if not spot.rules.humans(spot.seats):
            return plays.GHOST if spot.ball else plays.FLIP
        if spot.ball and not plays.good_plays(spot) and not plays.ghost_might_return(spot):
            return plays.PASS
        return None

    def _owing(self) -> list[Team]:
        state = self.state
        if state.winner:
            return []
        teams = [] if self._decide() else [self._team_at(state.rally)]
        receivers = self._team_at(1)
        if state.rally == 0 and not (
            self._house.issuperset(receivers)
            or self._on_file.plan(receivers, state.point)
            or self._on_file.is_absent(receivers, state)
            or self._on_file.tactics_play(receivers, state)
        ):
            teams.append(receivers)
        return teams

    def owed(self) -> list[Prompt]:
        return [Prompt(seat) for team in self._owing() for seat in team if seat not in self._house]

    def ready(self) -> bool:
        return not self.state.winner and self._decide() is not None

    def run(self, *, deadline: bool) -> set[int]:
        missed: set[int] = set()
        for team in self._owing() if deadline else []:
            if self._on_file.tactics_of(team).style:
                self._on_file.released.update(dict.fromkeys(team, self.state.point))
            else:
                self._on_file.absent.update(dict.fromkeys(team, NmrSpell.beginning(self.state)))
                missed.update(team)
        first_point = self.state.point
        while not self.state.winner and (decision := self._decide()):
            if min(self.state.score.point, self.state.point - first_point) >= ENDLESS_POINTS:
                self._on_file = OnFile(stalled_at=self.state.point)
                break
            self._strike(decision)
        return missed - self._house

    def _strike(self, decision: Decision) -> None:
        team = self._team_at(self.state.rally)
        plan = self._on_file.plan(team, self.state.point)
        if plan and decision.step and decision.step.kind != "min":
            steps = list(plan.steps)
            steps.remove(decision.step)
            self._on_file.plans.update(dict.fromkeys(team, replace(plan, steps=tuple(steps))))
        self.state = rules.strike(self.state, decision.play, self._dealer, nmr=decision.nmr)

    def play_out(self) -> None:
        self.run(deadline=False)
        self._on_file = OnFile()
        while not self.state.winner:
            self._strike(self._decide() or Decision(plays.nmr_play(rules.spot(self.state)), nmr=True))

    def chances(self) -> list[float]:
        return pundit.chances(self.view(None))
