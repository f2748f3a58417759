"""How plays compare, which ones a side may make, and the NMR play."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from moderator.rules.cards import RANKS, Cards
from moderator.rules.phrases import Refusal
from moderator_games.wimbledon.options import WimbledonRules

FACES = {"J": 1, "Q": 2, "K": 3}

Held = tuple[int, str]  # A seat and one of its cards.


@dataclass(frozen=True, slots=True, order=True)
class Ball:
    """Balls compare field by field."""

    total: int
    top: int = 0  # Zero unless high_card_ties is on.
    faces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Play:
    kind: Literal["cards", "flip", "ghost", "pass"]
    held: tuple[Held, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(card for _, card in self.held)


FLIP, PASS, GHOST = Play("flip"), Play("pass"), Play("ghost")


@dataclass(frozen=True, slots=True)
class Spot:
    """What the side on strike knows. All choosing is done from this."""

    rules: WimbledonRules
    seats: tuple[int, ...]  # Those allowed to make this stroke.
    held: tuple[Held, ...]  # Their cards, the lower seat's first.
    ball: Ball | None
    ghost: bool  # Whether the ghost may be called on.


def value(card: str, rules: WimbledonRules, *, serve: bool = False, flipped: bool = False) -> int:
    if card != "A":
        return 10 if card in FACES else int(card)
    high = serve if rules.inverse_aces else not (serve and flipped)
    return 11 if high else 1


@lru_cache(maxsize=4096)
def ball_of(cards: Cards, rules: WimbledonRules, *, serve: bool = False, flipped: bool = False) -> Ball:
    values = [value(card, rules, serve=serve, flipped=flipped) for card in cards]
    total = values[0] * values[1] if rules.multiply and len(values) == 2 else sum(values)
    faces = sorted((FACES[card] for card in cards if card in FACES), reverse=True)
    return Ball(total, max(values) if rules.high_card_ties else 0, tuple(faces))


def check_shape(cards: Cards, *, ghost: bool) -> None:
    """Refuse what could not be played against any ball."""
    if len(cards) + ghost > 2:
        raise Refusal("wimbledon.too_many_cards")
    if len(cards) == 1 and cards[0] in FACES and not ghost:
        raise Refusal("wimbledon.lone_face", card=cards[0])


def check(play: Play, spot: Spot) -> None:
    serve = spot.ball is None
    if play.kind == "flip" and not serve:
        raise Refusal("wimbledon.flip_is_a_serve")
    if play.kind == "ghost" and not spot.ghost:
        raise Refusal("wimbledon.no_ghost")
    check_shape(play.cards, ghost=play.kind == "ghost")
    if play.kind != "cards":
        return
    if serve and len(play.held) == 2 and not (spot.rules.two_card_serve and _one_hand(play.held)):
        raise Refusal("wimbledon.serve_one_card", pairs=spot.rules.two_card_serve)
    if spot.ball and (sent := ball_of(play.cards, spot.rules)) <= spot.ball:
        raise Refusal("wimbledon.not_higher", total=sent.total, ball=spot.ball.total)


def _one_hand(held: tuple[Held, ...]) -> bool:
    return len({seat for seat, _ in held}) == 1


def _shapes(spot: Spot) -> Iterator[tuple[Held, ...]]:
    yield from ((held,) for held in spot.held if held[1] not in FACES)
    for pair in combinations(spot.held, 2):
        if spot.ball or (spot.rules.two_card_serve and _one_hand(pair)):
            yield tuple(sorted(pair, key=lambda held: -RANKS.index(held[1])))


@lru_cache(maxsize=16)  # One decision asks several times.
def good_plays(spot: Spot) -> tuple[tuple[Play, Ball], ...]:
    """Every play from the hand that serves or returns the ball, in the NMR's order."""
    found = []
    for held in _shapes(spot):
        play = Play("cards", held)
        ball = ball_of(play.cards, spot.rules, serve=spot.ball is None)
        if spot.ball is None or ball > spot.ball:
            top = max(value(card, spot.rules) for card in play.cards)
            seats = sorted(seat for seat, _ in held)
            found.append(((ball.total, ball.faces, len(held), top, seats), play, ball))
    return tuple((play, ball) for _, play, ball in sorted(found, key=lambda entry: entry[0]))


def ghost_might_return(spot: Spot) -> bool:
    """Whether the luckiest cards from the pack would do."""
    best = "K" if spot.rules.inverse_aces else "A"
    return spot.ghost and spot.ball is not None and ball_of((best, best), spot.rules) > spot.ball


def last_resort(spot: Spot) -> Play:
    """With nothing in hand that returns the ball: the highest card and the ghost, or a pass."""
    if not spot.ghost:
        return PASS
    highest = sorted(spot.held, key=lambda held: (value(held[1], spot.rules), FACES.get(held[1], 0)))
    return Play("ghost", tuple(highest[-1:]))


def nmr_play(spot: Spot) -> Play:
    if spot.ball is None:
        return FLIP
    plays = good_plays(spot)
    return plays[0][0] if plays else last_resort(spot)
