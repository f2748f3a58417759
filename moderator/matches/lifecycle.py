"""A match's life outside its turns: starting, conceding, changing hands, and its record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from moderator.errors import InputError
from moderator.matches import attendance, deadlines, former_players, notes, restore_pauses, turns, watchers
from moderator.people import keys, players
from moderator.rules.cards import Cards
from moderator.rules.dealing import Lot, SeededDealer, commitment
from moderator.rules.game import Game
from moderator.rules.phrases import Phrase
from moderator.rules.record import FORMAT, Ending, move_fields
from moderator.schedule import Period, anchored, read_when
from moderator.store.matches import Match, Seat, Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, letter_queue, log
from moderator.wording import suggest


@dataclass(frozen=True)
class Timing:
    deadline: str
    grace: str | None = None
    early: bool | None = None  # Unless told, a period runs early and a calendar does not.

    @property
    def runs_early(self) -> bool:
        return isinstance(read_when(self.deadline), Period) if self.early is None else self.early


def start(
    tx: Transaction,
    game: Game,
    entrants: Sequence[Player],
    rules: Mapping[str, object],
    timing: Timing,
    *,
    stacked: Sequence[Cards] = (),
    league: tuple[int, str] | None = None,
    practice: bool = False,
) -> OpenMatch:
    """`league` is its id and this fixture's seed. A league shares out the serve, so there is no toss."""
    people = [player.id for player in entrants if not player.house]
    if len(set(people)) < len(people) or not people:
        raise InputError("a player can take only one seat in a match, and the house cannot take them all")
    options = game.options(rules, len(entrants))
    seed = league[1] if league else tx.fresh_secret()
    if not stacked and not league:
        entrants = [entrants[index] for index in game.toss(options, len(entrants), Lot(seed, "toss"))]
    court = game.new(options, len(entrants), SeededDealer(seed, stacked), frozenset())
    standing = court.standing()
    row = Match(
        game=game.name,
        options=options,
        seed=seed,
        stacked=[list(pack) for pack in stacked],
        snapshot=court.save(),
        score=standing.score,
        sets=list(standing.sets),
        schedule=anchored(timing.deadline, tx.now, tx.config.timezone),
        grace=timing.grace,
        early=timing.runs_early,
        started_at=tx.now,
        opened_at=tx.now,
        deadline=tx.now,
        due_at=tx.now,
        league_id=league[0] if league else None,
        practice=practice,
        rated=not (practice or stacked or any(player.house for player in entrants)),
    )
    OpenMatch.create(tx.store, row, zip(entrants, standing.sides, strict=True))
    match = tx.match(row.id)
    turns.open_turn(tx, match)
    turns.advance(tx, match)
    return match


def partners_of(match: OpenMatch, seat: Seat) -> list[Seat]:
    """The people who win or lose with this seat."""
    return [other for other in match.seats if other.side == seat.side and other.seat != seat.seat and not other.house]


def concede(tx: Transaction, match: OpenMatch, seat: Seat, ending: Ending) -> None:
    """Give the match up for this seat's side. If two sides would be left, the house plays on for it."""
    others = {other.side for other in match.seats} - {seat.side}
    rivals = {other.side for other in match.seats if not other.house} & others or others
    notes.put_on_record(tx, match, Phrase("conceded", name=tx.store.players[seat.player_id].name, ending=ending))
    if len(rivals) > 1:
        hand_over(tx, match, seat, players.house(tx.store))
    else:
        settle(tx, match, rivals.pop(), ending)


def settle(
    tx: Transaction, match: OpenMatch, winner: int | None, ending: Ending, sets: Sequence[int] | None = None
) -> None:
    """Decide a match off the court. Its score is then the one that the table counts."""
    turns.finish(tx, match, winner, ending)
    row, on_court = match.row, match.court.standing()
    row.sets = list(sets or row.sets)
    stands = winner and (winner, row.sets) == (on_court.winner, list(on_court.sets))
    row.score = on_court.score if stands else "-".join(map(str, row.sets))
    match.save()


def cancel(tx: Transaction, match: OpenMatch) -> None:
    """As if it had never been. Its row stays, hidden, so that its number and its keys mean nothing else."""
    row = match.row
    row.status, row.winner, row.ending, row.cancelled = Status.FINISHED, None, Ending.VOID, True
    row.finished_at, row.league_id, row.rated = row.finished_at or tx.now, None, False
    match.save()
    attendance.delete(tx.store, match.id)
    turns.delete_snapshots(tx, match)
    notes.delete(tx.store, match_id=match.id)
    watchers.stop(tx.store, match_id=match.id)
    letter_queue.delete_unsent(tx.store, tx.store.unsent_letters(match.id))
    for draft in tx.drafts:
        if draft.match_id == match.id and not (draft.receipt or draft.question):
            tx.drafts.discard(draft)


def retime(tx: Transaction, match: OpenMatch, timing: Timing) -> None:
    """From its next turn: the deadline that the players have been given stands."""
    match.row.schedule, match.row.grace, match.row.early = timing.deadline, timing.grace, timing.runs_early
    turns.advance(tx, match)


def hand_over(tx: Transaction, match: OpenMatch, seat: Seat, successor: Player) -> None:
    """The successor takes the position as it stands, with a fresh deadline and new keys."""
    if match.seat_of(successor.id) and not successor.house:
        raise InputError(f"{successor.name} is already playing in match {match.id}; name someone else")
    old = tx.store.players[seat.player_id]
    keys.renew_match(tx.store, match, old.id)
    watchers.stop(tx.store, match_id=match.id, player_id=successor.id)
    former_players.note(tx.store, match, seat)
    match.court.vacate(seat.seat)
    fresh = Seat(id=seat.id, match_id=match.id, seat=seat.seat, side=seat.side, player_id=successor.id)
    fresh.house, fresh.since_turn = successor.house, match.row.turn
    match.seats[seat.seat - 1] = fresh
    match.court = match.game.load(match.court.save(), match.dealer, match.house_seats)
    match.row.rated = False
    notes.put_on_record(tx, match, Phrase("took_over", name=successor.name, old=old.name))
    deadlines.renew(tx, match)
    tx.drafts.to(successor.id, match).report = True
    turns.advance(tx, match)


def pause(tx: Transaction, match: OpenMatch, why: Phrase) -> None:
    match.row.status = Status.PAUSED
    match.save()
    notes.put_on_record(tx, match, why)


def halt(tx: Transaction, match: OpenMatch, error: Exception | None) -> None:
    """Something is wrong with this match, and it must hold up no other. With no `error` the GM has been told."""
    if match.row.status == Status.PLAYING:
        match.row.status, match.row.halted = Status.PAUSED, True
        match.save()
        tx.drafts.tell_all(match, Phrase("match_halted", match=match.id))
        log.add(tx, f"Match {match.id} is paused, after an error.", log.OURSELVES)
    if error and not match.over:
        match.row.halted = True  # Even if it was paused already, so that `status` fails.
        match.save()
        text = f"An error stopped match {match.id} ({error}). It is paused. Once that is mended: "
        tx.alert(f"crash match {match.id} {match.row.deadline}", f"{text}{suggest(f'gm resume {match.id}')}")


def resume(tx: Transaction, match: OpenMatch, why: Phrase) -> None:
    match.row.status, match.row.halted = Status.PLAYING, False
    notes.put_on_record(tx, match, why)
    restore_pauses.settle(tx, match)
    deadlines.renew(tx, match)
    turns.advance(tx, match)


def record(match: OpenMatch, *, hiding: bool = False) -> dict[str, Any]:
    """`hiding` leaves out what gives the cards away: the seed and the packs."""
    row, court = match.row, match.court
    result = {"winner": row.winner, "score": court.standing().score, "ending": row.ending}
    fields = {
        "format": FORMAT,
        "game": row.game,
        "rules": {option: value for option, value in row.options.items() if value is not None},
        "players": match.names(),
        "seed": None if hiding else row.seed,
        "seed_hash": commitment(row.seed),
        "stacked": min(len(row.stacked), len(court.packs)) or None,
        "result": {name: value for name, value in result.items() if value} if match.over else None,
        "packs": None if hiding else [" ".join(pack) for pack in court.packs],
        "moves": [move_fields(stroke.move) for stroke in court.strokes],
    }
    return {name: value for name, value in fields.items() if value is not None}


def summary(match: OpenMatch) -> dict[str, Any]:
    """What anyone may know."""
    row = match.row
    return {
        "id": row.id,
        "game": row.game,
        "players": match.names(),
        "turn": row.turn,
        "status": row.status,
        "score": row.score,
        "winner": row.winner,
        "sides": match.side_names(),
        "ending": row.ending,
        "deadline": row.deadline.isoformat() if row.status == Status.PLAYING else None,
    }
