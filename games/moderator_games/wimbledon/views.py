"""What one seat, or the public, may know of a match. Built field by field."""

from dataclasses import dataclass, replace
from itertools import groupby

from moderator.rules.cards import Cards, falling
from moderator_games.wimbledon import hints, plays, rules, scoring
from moderator_games.wimbledon.hints import Choice
from moderator_games.wimbledon.notation import PointPlan
from moderator_games.wimbledon.options import GHOST_SEAT, WimbledonRules
from moderator_games.wimbledon.orders import OnFile, Tactics
from moderator_games.wimbledon.plays import Ball, Play
from moderator_games.wimbledon.rules import WimbledonState


@dataclass(frozen=True, slots=True)
class Shot:
    seat: int
    kind: str
    cards: Cards
    strength: int | None
    nmr: bool
    by: tuple[int, ...]  # The seat that played each card; the ghost's is 4.
    ours: bool  # By the reader's team, or for the public by the server's.
    index: int  # Strokes before it in the match.


@dataclass(frozen=True, slots=True)
class Point:
    """A point with the score it left; one in progress has no winners."""

    number: int
    set: int
    game: int
    server: int
    shots: tuple[Shot, ...]
    winners: tuple[int, ...]
    score: scoring.Score
    tiebreak: bool
    ends_game: bool
    set_winner: int | None
    countback: tuple[int, ...] | None  # Each side's points in a set that it ends level on games.
    new: bool


@dataclass(frozen=True, slots=True)
class OwnSide:
    hand: Cards
    fresh: bool  # The serve has just passed, and every hand was dealt afresh.
    partner: int | None
    partner_hand: Cards
    ghost: bool
    serving: bool
    striking: bool
    alone: int | None  # The one seat allowed the side's next stroke, if it is not either's.
    owed: bool
    absent: bool
    tiebreak: bool  # In one, an NMR plays four points and not the whole game.
    stalled: bool
    plan: str | None
    tactics: Tactics
    nmr: Play | None
    choices: tuple[Choice, ...]
    more_choices: int  # Good plays that `choices` leaves out.
    suggestion: str


@dataclass(frozen=True, slots=True)
class WimbledonView:
    seat: int | None
    rules: WimbledonRules
    score: scoring.Score
    tiebreak: bool
    stakes: tuple[str, ...]
    chances: tuple[scoring.Chance, ...]  # Whose game, set or match point it is.
    server: int
    ball: Ball | None
    held: tuple[int, ...]
    points: tuple[Point, ...]
    own: OwnSide | None
    revealed: tuple[Cards, ...] | None


def view(state: WimbledonState, seat: int | None, private: OwnSide | None, since: int, reveal: bool) -> WimbledonView:
    return WimbledonView(
        seat=seat,
        rules=state.rules,
        score=state.score,
        tiebreak=scoring.in_tiebreak(state.score, state.rules),
        stakes=() if state.winner else tuple(sorted(scoring.stakes(state.score, state.rules))),
        chances=() if state.winner else scoring.chances(state.score, state.rules),
        server=state.server,
        ball=state.ball,
        held=tuple(map(len, state.hands)),
        points=_points(state, seat, since),
        own=private,
        revealed=tuple(map(falling, state.hands)) if reveal else None,
    )


def _points(state: WimbledonState, seat: int | None, since: int) -> tuple[Point, ...]:
    options, score, count = state.rules, scoring.love_all(state.rules), 0
    points = []
    for number, strokes in groupby(state.strokes, key=lambda stroke: stroke.point):
        before, server = score, scoring.server(score, options)
        teams = options.team(server, server), options.receivers(server)
        shots = tuple(
            _shot(stroke, count + place, ours=(seat or server) in teams[place % 2])
            for place, stroke in enumerate(strokes)
        )
        count += len(shots)
        winners: tuple[int, ...] = ()
        if shots[-1].strength is None:
            winners = scoring.sides_of(teams[len(shots) % 2], options)
            score = scoring.after_point(score, options, winners)
        set_winner = scoring.set_winner(before, score)
        points.append(
            Point(
                number=number,
                set=len(before.sets) + 1,
                game=before.game + 1,
                server=server,
                shots=shots,
                winners=winners,
                score=score,
                tiebreak=scoring.in_tiebreak(before, options),
                ends_game=score.game > before.game,
                set_winner=set_winner,
                countback=scoring.countback(before, score, winners) if set_winner else None,
                new=count > since,
            )
        )
    return tuple(points)


def _shot(stroke: rules.WimbledonStroke, index: int, *, ours: bool) -> Shot:
    play = stroke.play
    flipper = GHOST_SEAT if play.kind == "ghost" else stroke.seat
    by = tuple([seat for seat, _ in play.held] + [flipper] * len(stroke.flipped))
    return Shot(stroke.seat, play.kind, stroke.cards, stroke.strength, stroke.nmr, by, ours, index)


def own(state: WimbledonState, on_file: OnFile, seat: int, team: tuple[int, ...], *, owed: bool) -> OwnSide:
    partner = next((member for member in team if member != seat), None)
    whole_team = state.rules.team(seat, state.server)
    striking = seat in state.team_at(state.rally)
    spot = rules.spot(state) if striking else None
    allowed = rules.allowed_seats(state, state.rally + (not striking))
    plan = on_file.plan(team, state.point)
    choices, more = hints.choices(spot, seat) if spot and state.rules.humans(spot.seats) else ((), 0)
    return OwnSide(
        hand=falling(state.hand(seat)),
        fresh=state.rules.fresh_hands and state.score.game > 0 and state.score.point == 0,
        partner=partner,
        partner_hand=falling(state.hand(partner)) if partner else (),
        ghost=bool(state.rules.ghost) and GHOST_SEAT in whole_team,
        serving=striking and state.ball is None,
        striking=striking,
        alone=allowed[0] if allowed != whole_team else None,
        owed=owed,
        absent=on_file.is_absent(team, state),
        tiebreak=scoring.in_tiebreak(state.score, state.rules),
        stalled=on_file.stalled_at == state.point,
        plan=str(PointPlan(plan.steps)) if plan and plan.steps else None,
        tactics=replace(on_file.tactics_of(team), serial=0),  # The serial would count the other side's orders.
        nmr=plays.nmr_play(spot) if spot else None,
        choices=choices,
        more_choices=more,
        suggestion=hints.suggestion(state, team, spot, seat),
    )
