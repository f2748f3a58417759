"""The rules of Wimbledon (John Golden, 2016): every transition."""

from dataclasses import dataclass, replace

from moderator.rules.cards import FULL_PACK, Cards, without
from moderator.rules.dealing import Dealer
from moderator.rules.game import Move
from moderator_games.wimbledon import plays, scoring
from moderator_games.wimbledon.options import GHOST_SEAT, WimbledonRules
from moderator_games.wimbledon.plays import Ball, Play, Spot

HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class WimbledonStroke:
    point: int
    seat: int
    play: Play
    flipped: Cards = ()
    strength: int | None = None  # None when the stroke lost the point.
    nmr: bool = False

    @property
    def cards(self) -> Cards:
        return self.play.cards + self.flipped

    @property
    def move(self) -> Move:
        if self.nmr:
            return Move(self.seat, "nmr")
        own = [card for seat, card in self.play.held if seat == self.seat]
        partner = " ".join(card for seat, card in self.play.held if seat != self.seat)
        words = own if self.play.kind == "cards" else [*own, self.play.kind]
        return Move(self.seat, " ".join(words), partner=partner or None)


@dataclass(frozen=True, slots=True)
class WimbledonState:
    rules: WimbledonRules
    score: scoring.Score
    packs: tuple[Cards, ...]
    stock: Cards
    hands: tuple[Cards, ...]
    played: Cards = ()
    point: int = 1
    rally: int = 0  # Strokes so far in this point.
    ball: Ball | None = None
    strokes: tuple[WimbledonStroke, ...] = ()

    @property
    def winner(self) -> int | None:
        return scoring.winner(self.score, self.rules)

    @property
    def server(self) -> int:
        return scoring.server(self.score, self.rules)

    def team_at(self, rally: int) -> tuple[int, ...]:
        """The team that makes this stroke of the point, counting the serve as 0."""
        server = self.server
        return self.rules.receivers(server) if rally % 2 else self.rules.team(server, server)

    def hand(self, seat: int) -> Cards:
        return self.hands[seat - 1]


def deal(rules: WimbledonRules, dealer: Dealer) -> WimbledonState:
    pack = dealer.pack(1, FULL_PACK)
    hands = tuple(pack[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(rules.players))
    return WimbledonState(rules, scoring.love_all(rules), (pack,), pack[rules.players * HAND_SIZE :], hands)


def allowed_seats(state: WimbledonState, rally: int) -> tuple[int, ...]:
    team, rules = state.team_at(rally), state.rules
    if rally == 0 and (rules.tennis_doubles or (rules.ghost and GHOST_SEAT in team)):
        return (state.server,)
    if rally == 1 and rules.tennis_doubles:
        return (team[state.score.point % 2],)
    return team


def spot(state: WimbledonState) -> Spot:
    seats = allowed_seats(state, state.rally)
    held = tuple((seat, card) for seat in state.rules.humans(seats) for card in state.hand(seat))
    ghost = bool(state.rules.ghost) and GHOST_SEAT in seats and state.ball is not None
    return Spot(state.rules, seats, held, state.ball, ghost)


def strike(state: WimbledonState, play: Play, dealer: Dealer, *, nmr: bool = False) -> WimbledonState:
    """Make the next stroke with cards that the side is known to hold."""
    here = spot(state)
    plays.check(play, here)
    hands = tuple(
        without(hand, (card for owner, card in play.held if owner == seat)) for seat, hand in enumerate(state.hands, 1)
    )
    state, flipped = _flips(replace(state, hands=hands), play, dealer)
    cards = play.cards + flipped
    ball = plays.ball_of(cards, state.rules, serve=not here.ball, flipped=bool(flipped)) if cards else None
    if ball and here.ball and ball <= here.ball:
        ball = None  # The ghost's unforced error.

    striker = play.held[0][0] if play.held else state.server if state.rally == 0 else here.seats[0]
    stroke = WimbledonStroke(state.point, striker, play, flipped, ball.total if ball else None, nmr)
    state = replace(
        state, played=state.played + cards, ball=ball, rally=state.rally + 1, strokes=(*state.strokes, stroke)
    )
    return state if ball else _next_point(state, dealer)


def _flips(state: WimbledonState, play: Play, dealer: Dealer) -> tuple[WimbledonState, Cards]:
    if play.kind not in ("flip", "ghost"):
        return state, ()
    state, flipped = _draw(state, 1, dealer)
    if play == plays.GHOST and state.ball and plays.ball_of(flipped, state.rules) <= state.ball:
        state, second = _draw(state, 1, dealer)
        flipped += second
    return state, flipped


def _draw(state: WimbledonState, count: int, dealer: Dealer) -> tuple[WimbledonState, Cards]:
    if count > len(state.stock):
        pack = dealer.pack(len(state.packs) + 1, state.played)
        state = replace(state, packs=(*state.packs, pack), stock=state.stock + pack, played=())
    return replace(state, stock=state.stock[count:]), state.stock[:count]


def _next_point(state: WimbledonState, dealer: Dealer) -> WimbledonState:
    rules = state.rules
    score = scoring.after_point(state.score, rules, scoring.sides_of(state.team_at(state.rally), rules))
    server, state = state.server, replace(state, score=score, point=state.point + 1, rally=0)
    if state.winner:
        return state
    if afresh := rules.fresh_hands and state.server != server:
        state = replace(state, played=sum(state.hands, state.played), hands=((),) * rules.players)
    hands, most = list(state.hands), HAND_SIZE if afresh else rules.refill or HAND_SIZE
    order = tuple((state.server - 1 + step) % rules.servers + 1 for step in range(rules.servers))
    for seat in rules.humans(order):
        state, drawn = _draw(state, min(HAND_SIZE - len(hands[seat - 1]), most), dealer)
        hands[seat - 1] += drawn
    return replace(state, hands=tuple(hands))
