"""What one seat, or the public, may know of a match. Built field by field."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from moderator.rules.cards import Cards, falling
from moderator_games.fart_tennis import rules
from moderator_games.fart_tennis.orders import Filed
from moderator_games.fart_tennis.rules import FartBall, FartTennisRules, FartTennisState


@dataclass(frozen=True, slots=True)
class StrokeToMake:
    """What the striker knows of one set."""

    rules: FartTennisRules
    hand: Cards
    ball: FartBall | None
    opponent_holds: int
    played: Cards


@dataclass(frozen=True, slots=True)
class FartShot:
    turn: int
    set: int
    seat: int
    cards: Cards
    kind: rules.Kind
    strength: int | None
    aced: bool
    nmr: bool
    new: bool
    index: int  # Strokes before it in the match.


@dataclass(frozen=True, slots=True)
class FartChoice:
    cards: Cards
    strength: int


@dataclass(frozen=True, slots=True)
class OwnSet:
    """The private part of a live set."""

    hand: Cards
    drew: Cards
    order: str | None
    striking: bool
    owed: bool
    hopeless: bool
    rash: bool
    nmr: Cards
    choices: tuple[FartChoice, ...]


@dataclass(frozen=True, slots=True)
class SetView:
    number: int
    shots: tuple[FartShot, ...]
    ball: FartBall | None
    striker: int
    winner: int | None
    held: tuple[int, int]
    own: OwnSet | None
    revealed: tuple[Cards, Cards] | None


@dataclass(frozen=True, slots=True)
class FartTennisView:
    seat: int | None
    rules: FartTennisRules
    sets_won: tuple[int, int]
    sets: tuple[SetView, ...]
    shots: tuple[FartShot, ...]


def spot(state: FartTennisState, number: int) -> StrokeToMake:
    rally = state.rally(number)
    return StrokeToMake(
        state.rules,
        rally.hand(rally.striker),
        rally.ball,
        len(rally.hand(rules.opponent(rally.striker))),
        tuple(card for stroke in state.strokes if stroke.set == number for card in stroke.cards),
    )


def view(
    state: FartTennisState, seat: int | None, orders: Mapping[int | None, Filed], since: int, reveal: bool
) -> FartTennisView:
    shots = tuple(
        FartShot(
            turn=stroke.turn,
            set=stroke.set,
            seat=stroke.seat,
            cards=stroke.cards,
            kind=stroke.kind,
            strength=stroke.strength,
            aced=bool(stroke.ball and stroke.ball.penalty),
            nmr=stroke.nmr,
            new=index >= since,
            index=index,
        )
        for index, stroke in enumerate(state.strokes)
    )
    sets = tuple(
        SetView(
            number=number,
            shots=tuple(shot for shot in shots if shot.set == number),
            ball=rally.ball,
            striker=rally.striker,
            winner=rally.winner,
            held=(len(rally.hand(1)), len(rally.hand(2))),
            own=_own(state, number, seat, orders.get(number)) if seat and number in state.due and not reveal else None,
            revealed=(falling(rally.hand(1)), falling(rally.hand(2))) if reveal else None,
        )
        for number, rally in enumerate(state.rallies, 1)
    )
    return FartTennisView(seat, state.rules, state.sets_won, sets, shots)


def _own(state: FartTennisState, number: int, seat: int, filed: Filed | None) -> OwnSet:
    rally = state.rally(number)
    hand, striking = falling(rally.hand(seat)), rally.striker == seat
    hopeless = striking and not rules.can_return(hand, rally.ball)
    covered = striking and filed is not None and filed.cards(rally, state.rules) is not None
    rash = striking and filed is not None and filed.rash(rally, state.rules)
    draws = [stroke.drew for stroke in state.strokes if (stroke.set, stroke.seat) == (number, seat)]
    return OwnSet(
        hand=hand,
        drew=draws[-1] if draws else (),
        order=str(filed.plan) if filed else None,
        striking=striking,
        owed=rash or (striking and not hopeless and not covered),
        hopeless=hopeless,
        rash=rash,
        nmr=rules.nmr_play(hand, rally.ball) if striking else (),
        choices=_choices(hand, rally.ball, state.rules) if striking else (),
    )


@lru_cache(maxsize=4096)
def _choices(hand: Cards, ball: FartBall | None, options: FartTennisRules) -> tuple[FartChoice, ...]:
    """The cheapest return, a variation on it, the Volley and the biggest. A player shown only cheap ones would lose."""
    volley = [(rules.VOLLEY,)] if rules.can_volley(hand, ball) else []
    if not (cheap := rules.power_returns(hand, ball) + volley):
        return ()
    beans, ace = (rules.BEANS,) * hand.count(rules.BEANS), (rules.ACE,) * (rules.ACE in hand)
    variation = cheap[0] + (beans or ace) if beans or ace else cheap[:2][-1]
    plays = [cheap[0], variation, *(play + beans for play in volley), rules.power_cards(hand) + beans + ace]
    return tuple(
        FartChoice(play, sent.strength)
        for play in dict.fromkeys(plays)
        if (sent := rules.judge(play, ball, options)[1])
    )
