"""`all sets: min` and `all matches: min`: the least return wherever one is owed and nothing else is ordered."""

import re
from collections.abc import Iterator
from dataclasses import replace

from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ORDER
from moderator.inbound.items import Asked, NotCounted
from moderator.rules.game import Order
from moderator.rules.phrases import Refusal
from moderator.store.archive import Ruling, Verdict
from moderator.transaction import OpenMatch


def orders(author: Author, item: Asked, so_far: list[tuple[Asked | NotCounted, Ruling]]) -> Iterator[Asked]:
    """An order that did not count was still meant, so its stroke is left for the player to put right."""
    untaken = {
        (finding.match, _set_named(finding.read_as or one.typed))
        for one, finding in so_far
        if finding.verdict != Verdict.ACCEPTED and (isinstance(one, NotCounted) or one.order)
    }
    everywhere = item.command is ALL_MATCHES or (item.match is None and len(author.unheaded) > 1)
    if any(match is None for match, _ in untaken):
        raise Refusal("min_unsafe")
    matches = author.tx.live_matches(author.player.id) if everywhere else [author.seated()[0]]
    # It is meant for the positions that they were looking at, and is no plan for later ones.
    moved_on = [one for one in matches if one.id in author.shown and author.shown[one.id].turn != one.row.turn]
    if moved_on and (not everywhere or {one.id for one in moved_on} >= set(author.unheaded)):
        raise Refusal("stale")
    for match in matches:
        is_missing_from_sheet = author.key and author.key.sheet and match.id not in author.shown
        if match not in moved_on and not is_missing_from_sheet and (match.id, None) not in untaken:
            for order in _least_returns(
                match, author.player.id, {number for id_, number in untaken if id_ == match.id}
            ):
                yield replace(item, command=ORDER, argument=order.text, order=order, match=match.id)


def _least_returns(match: OpenMatch, player_id: int, sets_left_alone: set[int | None]) -> list[Order]:
    if not ((seat := match.seat_of(player_id)) and seat.owes):
        return []
    sets = [one.set for one in match.court.owed() if one.seat == seat.seat and one.set not in sets_left_alone]
    read = (match.game.read_order(f"set {number}: min" if number else "min") for number in sets)
    return [order for order in read if isinstance(order, Order)]


def _set_named(text: str) -> int | None:
    numbers = re.findall(r"(?i)\bset ?(\d{1,2})\b", text)
    return int(numbers[0]) if len(numbers) == 1 else None
