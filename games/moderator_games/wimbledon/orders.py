"""Plans and tactics on file, and the stroke they come to."""

from dataclasses import dataclass, field

from moderator.rules.cards import falling
from moderator.rules.phrases import Refusal
from moderator_games.wimbledon import plays, scoring
from moderator_games.wimbledon.notation import PlanStep, Style, When
from moderator_games.wimbledon.plays import Held, Play, Spot
from moderator_games.wimbledon.rules import WimbledonState

AVERAGE_CARD = 7
LOSING_LIMIT = 18  # Measured by benchmarks/tactics.py.
TIEBREAK_NMR_POINTS = 4  # As many as the shortest game.


@dataclass(frozen=True, slots=True)
class FiledPlan:
    point: int
    sender: int
    steps: tuple[PlanStep, ...]


@dataclass(frozen=True, slots=True)
class Tactics:
    style: Style | None = None
    limit: int | None = None
    wake: When = "each game"
    serial: int = 0  # Between partners the later order stands.


@dataclass(frozen=True, slots=True)
class NmrSpell:
    """How far the NMR policy plays after a missed deadline: to the end of this game, and no further than this point."""

    game: int
    last_point: int | None

    @classmethod
    def beginning(cls, state: WimbledonState) -> "NmrSpell":
        tiebreak = scoring.in_tiebreak(state.score, state.rules)
        return cls(state.score.game, state.point + TIEBREAK_NMR_POINTS - 1 if tiebreak else None)

    def covers(self, state: WimbledonState) -> bool:
        return state.score.game == self.game and (self.last_point is None or state.point <= self.last_point)


@dataclass
class OnFile:
    """Everything on file, by seat: with three players the teams change every game."""

    plans: dict[int, FiledPlan] = field(default_factory=dict)
    tactics: dict[int, Tactics] = field(default_factory=dict)
    released: dict[int, int] = field(default_factory=dict)  # The point on which tactics may play on.
    absent: dict[int, NmrSpell] = field(default_factory=dict)
    stalled_at: int | None = None  # The point at which endless tactics were stopped.

    def plan(self, team: tuple[int, ...], point: int) -> FiledPlan | None:
        plan = self.plans.get(team[0])
        return plan if plan and plan.point == point else None

    def tactics_of(self, team: tuple[int, ...]) -> Tactics:
        return max((self.tactics.get(seat, Tactics()) for seat in team), key=lambda tactics: tactics.serial)

    def is_absent(self, team: tuple[int, ...], state: WimbledonState) -> bool:
        return team[0] in self.absent and self.absent[team[0]].covers(state)

    def tactics_play(self, team: tuple[int, ...], state: WimbledonState) -> bool:
        tactics = self.tactics_of(team)
        released = self.released.get(team[0]) == state.point
        return tactics.style is not None and (released or not _wakes(tactics.wake, state))


def _wakes(when: When, state: WimbledonState) -> bool:
    if when.endswith(" points"):
        return when.removesuffix(" points") in scoring.stakes(state.score, state.rules)
    return when == "every point" or (when == "each game" and state.score.point == 0)


def find_cards(step: PlanStep, sender: int, held: tuple[Held, ...]) -> tuple[Held, ...]:
    """A card named plainly is the sender's if they hold it, and otherwise the partner's."""
    left = sorted(held, key=lambda one: one[0] != sender)
    found: list[Held] = []
    for card, partners in [(card, True) for card in step.partner] + [(card, False) for card in step.cards]:
        pool = [one for one in held if not (partners and one[0] == sender)]
        match = next((one for one in left if one[1] == card and one in pool), None)
        if match is None:
            hand = falling(card for _, card in pool)
            if partners:
                raise Refusal("wimbledon.partner_lacks", card=card, hand=hand)
            raise Refusal("not_held", card=card, held=hand.count(card), hand=hand)
        left.remove(match)
        found.append(match)
    return tuple(found[len(step.partner) :] + found[: len(step.partner)])


def play_of(step: PlanStep, sender: int, spot: Spot) -> Play:
    """The play that a step names here and now, or Refusal."""
    if step.kind == "min":
        return plays.nmr_play(spot)
    if step.serve and spot.ball:
        raise Refusal("wimbledon.not_serving")
    play = Play(step.kind, find_cards(step, sender, spot.held))
    plays.check(play, spot)
    return play


def first_fit(plan: FiledPlan, spot: Spot) -> tuple[PlanStep, Play] | None:
    serves = [step for step in plan.steps if step.serve or step.kind == "flip"] if spot.ball is None else []
    for step in (*serves, *plan.steps):
        try:
            return step, play_of(step, plan.sender, spot)
        except Refusal:
            continue
    return None


def shed(spot: Spot) -> Play:
    """Spend the cards that a fresh draw would improve on, and keep the rest."""

    def cost(play: Play) -> int:
        return sum(plays.value(card, spot.rules) - AVERAGE_CARD for card in play.cards)

    good = [play for play, _ in plays.good_plays(spot)]
    if spot.ball is None:
        return min([plays.FLIP, *good], key=cost)
    return min(good, key=cost) if good else plays.last_resort(spot)


def hardly_ever_wins(tactics: Tactics) -> bool:
    low_limit = tactics.limit is not None and tactics.limit <= LOSING_LIMIT
    return tactics.style == "lowest" or low_limit


def tactical_play(tactics: Tactics, spot: Spot) -> Play:
    if spot.ball and tactics.limit is not None and spot.ball.total > tactics.limit:
        return plays.PASS
    return shed(spot) if tactics.style == "shed" else plays.nmr_play(spot)
