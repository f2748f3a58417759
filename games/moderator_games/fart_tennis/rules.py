"""The rules of Fart Tennis v2.0 (Richard Smith, 1998): every transition, and the NMR play."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Literal

from moderator.rules.cards import FULL_PACK, Cards, falling, require_held, without
from moderator.rules.dealing import Dealer
from moderator.rules.game import Move
from moderator.rules.phrases import Refusal

FOLLOW_THROUGH, BEANS, VOLLEY, ACE = "J", "Q", "K", "A"
HAND_SIZE = 5
ACE_PENALTY = 3

Kind = Literal["serve", "return", "volley", "weak", "follow_through", "pass"]


@dataclass(frozen=True, slots=True)
class FartTennisRules:
    sets: int
    aces_stack: bool
    play_all_sets: bool

    @property
    def sets_to_win(self) -> int:
        return self.sets // 2 + 1


@dataclass(frozen=True, slots=True)
class FartBall:
    strength: int
    penalty: int = 0  # What its Aces take off the return.

    @property
    def needed(self) -> int:
        return self.strength + self.penalty + 1


@dataclass(frozen=True, slots=True)
class FartStroke:
    turn: int
    set: int
    seat: int
    cards: Cards
    kind: Kind
    ball: FartBall | None  # None when the stroke lost the set.
    drew: Cards = ()
    nmr: bool = False

    @property
    def strength(self) -> int | None:
        return self.ball.strength if self.ball else None

    @property
    def move(self) -> Move:
        return Move(self.seat, "nmr" if self.nmr else " ".join(self.cards) or "pass", self.set)


@dataclass(frozen=True, slots=True)
class SetRally:
    """One set."""

    hands: tuple[Cards, Cards]
    striker: int
    dealt: int = 2 * HAND_SIZE
    ball: FartBall | None = None
    winner: int | None = None

    def hand(self, seat: int) -> Cards:
        return self.hands[seat - 1]


@dataclass(frozen=True, slots=True)
class FartTennisState:
    rules: FartTennisRules
    packs: tuple[Cards, ...]
    rallies: tuple[SetRally, ...]
    due: tuple[int, ...]  # The sets that have yet to move in this turn.
    turn: int = 1
    strokes: tuple[FartStroke, ...] = ()

    def rally(self, number: int) -> SetRally:
        return self.rallies[number - 1]

    @property
    def sets_won(self) -> tuple[int, int]:
        winners = [rally.winner for rally in self.rallies]
        return winners.count(1), winners.count(2)

    @property
    def winner(self) -> int | None:
        first, second = self.sets_won
        return None if self.due else 1 if first > second else 2


def opponent(seat: int) -> int:
    return 3 - seat


def power_cards(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.isdigit())


@lru_cache(maxsize=4096)
def power(cards: Cards) -> int:
    return sum(map(int, power_cards(cards)))


def deal(rules: FartTennisRules, dealer: Dealer) -> FartTennisState:
    numbers = tuple(range(1, rules.sets + 1))
    # A server with no power card is a let: the dealer shuffles again.
    packs = tuple(dealer.pack(n, FULL_PACK, lambda pack: power(pack[:HAND_SIZE]) > 0) for n in numbers)
    rallies = []
    for number, pack in enumerate(packs, 1):
        serving, receiving = pack[:HAND_SIZE], pack[HAND_SIZE : 2 * HAND_SIZE]
        rallies.append(SetRally((serving, receiving), 1) if number % 2 else SetRally((receiving, serving), 2))
    return FartTennisState(rules, packs, tuple(rallies), due=numbers)


@lru_cache(maxsize=4096)
def judge(cards: Cards, ball: FartBall | None, rules: FartTennisRules) -> tuple[Kind, FartBall | None]:
    """What these cards do to the ball, and the ball they send back unless they lose the set."""
    aces = cards.count(ACE)
    penalty = ACE_PENALTY * (aces if rules.aces_stack else min(aces, 1))
    if not cards:
        return "pass", None
    if FOLLOW_THROUGH in cards:
        return "follow_through", None
    if ball and VOLLEY in cards and not ball.penalty:
        return "volley", FartBall(ball.strength, penalty)
    if power(cards) < (ball.needed if ball else 1):
        return "weak", None
    if ball is None:
        return "serve", FartBall(power(cards), penalty)
    return "return", FartBall(power(cards) - ball.penalty, penalty)


def check(cards: Cards, hand: Cards, ball: FartBall | None) -> None:
    require_held(hand, cards)
    if cards and ball is None and not power(cards):
        raise Refusal("fart-tennis.serve_needs_power", hand=falling(hand))


def power_returns(hand: Cards, ball: FartBall | None) -> list[Cards]:
    """Each set of power cards that returns the ball with no card to spare, in the NMR's order."""
    return list(_reaching(tuple(sorted(map(int, power_cards(hand)), reverse=True)), ball.needed if ball else 1))


@lru_cache(maxsize=16384)
def _reaching(values: tuple[int, ...], needed: int) -> tuple[Cards, ...]:
    plays = {
        play
        for size in range(1, len(values) + 1)
        for play in combinations(values, size)
        if sum(play) >= needed > sum(play) - play[-1]
    }
    return tuple(tuple(map(str, play)) for play in sorted(plays, key=lambda play: (sum(play), len(play), play)))


def can_volley(hand: Cards, ball: FartBall | None) -> bool:
    return VOLLEY in hand and ball is not None and not ball.penalty


def can_return(hand: Cards, ball: FartBall | None) -> bool:
    return power(hand) >= (ball.needed if ball else 1) or can_volley(hand, ball)


@lru_cache(maxsize=4096)
def nmr_play(hand: Cards, ball: FartBall | None) -> Cards:
    if plays := power_returns(hand, ball):
        return plays[0]
    return (VOLLEY,) if can_volley(hand, ball) else ()


def draw_for(cards: Cards) -> int:
    return 1 + 2 * cards.count(BEANS)


def strike(state: FartTennisState, cards: Cards, *, nmr: bool = False) -> FartTennisState:
    """Play the next stroke of the turn; no cards is a pass."""
    number, *due = state.due
    rally = state.rally(number)
    seat = rally.striker
    check(cards, rally.hand(seat), rally.ball)
    kind, ball = judge(cards, rally.ball, state.rules)

    draw = draw_for(cards) if ball else 0
    drew = state.packs[number - 1][rally.dealt : rally.dealt + draw]
    hand = without(rally.hand(seat), cards) + drew
    rally = SetRally(
        hands=(hand, rally.hand(2)) if seat == 1 else (rally.hand(1), hand),
        striker=opponent(seat),
        dealt=rally.dealt + draw,
        ball=ball,
        winner=None if ball else opponent(seat),
    )
    state = replace(
        state,
        rallies=(*state.rallies[: number - 1], rally, *state.rallies[number:]),
        due=tuple(due),
        strokes=(*state.strokes, FartStroke(state.turn, number, seat, cards, kind, ball, drew, nmr)),
    )
    return state if due else _next_turn(state)


def _next_turn(state: FartTennisState) -> FartTennisState:
    if max(state.sets_won) >= state.rules.sets_to_win and not state.rules.play_all_sets:
        return state
    live = tuple(number for number, rally in enumerate(state.rallies, 1) if not rally.winner)
    return replace(state, due=live, turn=state.turn + 1)
