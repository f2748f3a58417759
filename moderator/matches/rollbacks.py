"""Taking a match back to an earlier turn, and playing a turn again with orders that came late."""

from moderator.errors import InputError
from moderator.matches import former_players, history, offers, turns, watchers
from moderator.people import keys
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.archive import LateOrders
from moderator.store.letters import Tone
from moderator.store.matches import Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest


def roll_back(tx: Transaction, match: OpenMatch, turn: int, *, keep_orders: bool) -> bool:
    """To the start of a turn, with the same packs and new keys. The caller then reopens it, or runs it.

    Returns whether the orders for it are on file again. They can be only if someone had missed it: where all had
    ordered, the same orders would at once play the same turn.
    """
    store, row = tx.store, match.row
    if match.over:
        award = suggest(f"gm award {match.id} to PLAYER")
        raise InputError(f"match {match.id} is over and its cards are known; to change its result: {award}")
    if not 1 <= turn < row.turn:
        raise InputError(f"match {match.id} is waiting for turn {row.turn}; name an earlier turn")
    earlier = match.before_turn(turn) if keep_orders else None
    punctual = {one.player_id for one in store.attendance.where(match_id=match.id, turn=turn, missed=False)}
    store.delete_turns(match.id, turn)
    match.court = earlier or match.game.new(row.options, len(match.seats), match.dealer, match.house_seats)
    for played in [] if earlier else store.turns.where(match_id=match.id):
        for move in played.moves:
            match.court.play(move)
    standing, seen = match.court.standing(), len(match.court.strokes)
    row.turn, row.score, row.sets = turn, standing.score, list(standing.sets)
    for seat in match.seats:
        if seat.since_turn > turn:
            match.court.vacate(seat.seat)
        seat.reported, seat.seen, seat.since_turn = seen, seen, min(seat.since_turn, turn)
        seat.wrote = earlier is not None and seat.player_id in punctual
    offers.delete_all(store, match)
    former_players.roll_back(store, match)
    watchers.shown(store, seen, match_id=match.id)
    keys.renew_match(store, match)
    return earlier is not None


def reopen(tx: Transaction, match: OpenMatch) -> None:
    punctual = [seat for seat in match.seats if seat.wrote]
    turns.open_turn(tx, match)
    for seat in punctual:
        seat.wrote = True
    turns.advance(tx, match)


def why_not_again(match: OpenMatch, player: Player, late: LateOrders) -> str | None:
    seat, before = match.seat_of(player.id), match.before_turn(late.turn)
    if match.over:
        return "it has ended"
    if not seat or seat.since_turn > late.turn:
        return f"{player.name} has lost their seat in it"
    if match.row.turn > late.turn + 1:
        return f"it has moved on to turn {match.row.turn}"
    if not before or history.digest(before.strokes) != late.position:
        return "it has been rolled back since"
    return "it is paused" if match.row.status != Status.PLAYING else None


def play_again(tx: Transaction, match: OpenMatch, player: Player, late: LateOrders) -> None:
    """Only the player learns whether each order was good. Whoever else missed the turn keeps their NMR."""
    row, answered = match.row, tx.store.attendance.where(match_id=match.id, turn=late.turn)
    roll_back(tx, match, late.turn, keep_orders=True)
    seat, draft = next(seat for seat in match.seats if seat.player_id == player.id), tx.drafts.to(player.id, match)

    def file(order: str) -> None:
        try:
            receipt = match.court.take(seat.seat, order, len(match.court.strokes), may_change=True)
            draft.receipt += [(phrase, Tone.FILED) for phrase in receipt]
        except Refusal as refusal:
            draft.say(Phrase("bad_line", typed=order, why=refusal.phrase), Tone.FAULT)

    for order in late.orders:
        file(order)
    for prompt in match.court.owed() if late.minimum_elsewhere else []:
        if prompt.seat == seat.seat:
            file(f"set {prompt.set}: min" if prompt.set else "min")
    seat.wrote = True
    for one in answered[:1]:
        row.opened_at, row.due_at = one.opened_at or row.opened_at, one.due_at or tx.now
    turns.run_now(tx, match, on_record=any(one.missed for one in answered))
