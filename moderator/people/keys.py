"""The secret keys that let a player just hit Reply."""

import hashlib
import hmac
from collections.abc import Sequence
from datetime import datetime

from moderator.marks import KEY_ALPHABET, KEY_LENGTH
from moderator.people import players
from moderator.rules.dealing import derive
from moderator.store import Store
from moderator.store.people import Key, Player, Position, Request
from moderator.transaction import OpenMatch, Transaction


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def issue(
    tx: Transaction,
    player: Player | None,
    matches: Sequence[OpenMatch] = (),
    request: Request | None = None,
    *,
    sheet: bool = False,
) -> str:
    """Derived, not drawn, so that a restored database issues the same keys again. Only a sheet has several matches."""
    store = tx.store
    positions = [_position(match) for match in matches]
    label = [
        (player.id, player.key_generation) if player else None,
        positions if sheet else next(iter(positions), None),
        request.token if request else None,
    ]
    number, base = int(derive(store.secret, f"key {label}"), 16), len(KEY_ALPHABET)
    key = "".join(KEY_ALPHABET[number // base**place % base] for place in range(KEY_LENGTH))
    if not store.keys.count(digest=_digest(key)):
        row = Key(digest=_digest(key), issued_at=tx.now, player_id=player.id if player else None, sheet=sheet)
        row.request_id = request.id if request else None
        store.keys.add(row)
        for match in matches:
            owed = any(seat.owes or seat.wrote for seat in match.seats if seat.player_id == row.player_id)
            seen = len(match.court.strokes)
            store.positions.add(Position(key_id=row.id, match_id=match.id, turn=match.row.turn, seen=seen, owed=owed))
    return key


def _position(match: OpenMatch) -> tuple[object, ...]:
    """With the seats and moves, so that a key never fits a position that a restore has made differently."""
    turn = (match.row.seed, match.row.key_generation, match.row.turn)
    moves = [(one.move.seat, one.move.play, one.move.set, one.move.partner) for one in match.court.strokes]
    return (*turn, [seat.player_id for seat in match.seats], moves)


def positions(store: Store, key: Key) -> dict[int, Position]:
    """By match."""
    return {position.match_id: position for position in store.positions.where(key_id=key.id)}


def find(store: Store, candidates: list[str]) -> Key | None:
    """The look-up is by hash, so its timing says nothing about how near a guess was."""
    for digest in map(_digest, candidates):
        if (key := store.keys.first(digest=digest)) and hmac.compare_digest(key.digest, digest):
            return key
    return None


def last_seen(store: Store, player_id: int, match_id: int, written_at: datetime) -> int:
    """For a mail without a key: the strokes played in the latest position that it could be answering."""
    unsent = [letter for letter in store.unsent_letters(match_id) if letter.player_id == player_id]
    return store.strokes_shown(player_id, match_id, min([written_at, *(letter.queued_at for letter in unsent)]))


def renew_player(store: Store, player_id: int) -> None:
    store.keys.change({"revoked": True}, player_id=player_id)
    players.update(store, player_id, key_generation=store.players[player_id].key_generation + 1)


def renew_match(store: Store, match: OpenMatch, player_id: int | None = None) -> None:
    """Revoke one player's keys to this match, or everyone's. A sheet's key lives on for its other matches."""
    for position in store.positions.where(match_id=match.id, revoked=False):
        key = store.keys[position.key_id]
        if player_id in (None, key.player_id):
            store.positions.change({"revoked": True}, id=position.id)
            store.keys.change({"revoked": key.revoked or not key.sheet}, id=key.id)
    match.row.key_generation += 1
