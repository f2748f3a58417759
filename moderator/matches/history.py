"""A match's play so far, for any game. All of it is public."""

import logging
import zlib
from collections.abc import Sequence
from functools import cache

from moderator.rules.game import Standing, Stroke
from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.transaction import OpenMatch, Transaction

log = logging.getLogger("moderator")


def lineups(store: Store, match: OpenMatch) -> list[dict[int, int]]:
    """For each stroke, the players' numbers by seat, as they were before any later standby took over."""
    lineup = {seat.seat: seat.player_id for seat in match.seats}
    found = [lineup] * len(match.court.strokes)
    for stint in reversed(store.stints.where(match_id=match.id)):
        lineup = lineup | {stint.seat: stint.player_id}
        found[: stint.strokes] = [lineup] * len(found[: stint.strokes])
    return found


def names_by_stroke(store: Store, match: OpenMatch) -> list[list[str]]:
    """The same, as a list of names in the order of the seats."""
    name = cache(lambda player_id: store.players[player_id].name)
    return [[*map(name, lineup.values())] for lineup in lineups(store, match)]


def strikers(tx: Transaction, match: OpenMatch) -> list[str]:
    """Who made each stroke. A game may also have seats that no player takes."""
    seats = (stroke.move.seat for stroke in match.court.strokes)
    return [
        names[seat - 1] if seat <= len(names) else tx.say(Phrase(f"{match.row.game}.no_player"))
        for seat, names in zip(seats, names_by_stroke(tx.store, match), strict=True)
    ]


def digest(strokes: Sequence[Stroke]) -> int:
    return zlib.crc32(repr([tuple(stroke.cards) for stroke in strokes]).encode())


def rallies(strokes: Sequence[Stroke]) -> list[list[int]]:
    """The strokes' indexes, rally by rally. A stroke with no strength ends the rally in its set."""
    found: list[list[int]] = []
    live: dict[int | None, list[int]] = {}
    for index, stroke in enumerate(strokes):
        where = stroke.move.set
        if where not in live:
            found.append(live.setdefault(where, []))
        live[where].append(index)
        if stroke.strength is None:
            del live[where]
    return found


def standings(match: OpenMatch) -> list[Standing]:
    """Before the first stroke, and after each; or none, if its game cannot replay it."""
    court = match.game.new(match.row.options, len(match.seats), match.dealer, frozenset())
    found = [court.standing()]
    try:
        for stroke in match.court.strokes:
            court.play(stroke.move)
            found.append(court.standing())
    except Exception:
        log.exception("match %d does not replay", match.id)
        return []
    return found


def by_side(score: str, sets: Sequence[int]) -> list[list[int]]:
    """A score such as `6-4 2-1` as a row for each side. One that is spelt some other way gives the sets won."""
    parts = [part.split("-") for part in score.split()]
    if parts and all(len(part) == len(sets) and all(map(str.isdecimal, part)) for part in parts):
        return [[int(part[side]) for part in parts] for side in range(len(sets))]
    return [[won] for won in sets]
