"""A match's play so far, for any game. All of it is public."""

import logging
import zlib
from collections.abc import Sequence

from moderator.matches import former_players
from moderator.rules.game import Standing, Stroke
from moderator.rules.phrases import Phrase
from moderator.transaction import OpenMatch, Transaction

log = logging.getLogger("moderator")


def strikers(tx: Transaction, match: OpenMatch) -> list[str]:
    """Who made each stroke: whoever then had its seat. A game may also have seats that no player takes."""
    names = dict(enumerate(match.names(), 1))
    found = [
        names.get(stroke.move.seat) or tx.say(Phrase(f"{match.row.game}.no_player")) for stroke in match.court.strokes
    ]
    for former in reversed(former_players.former(tx.store, match.id)):
        for index, stroke in enumerate(match.court.strokes[: former.strokes]):
            if stroke.move.seat == former.seat:
                found[index] = former.name
    return found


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
