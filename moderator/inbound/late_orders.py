"""Orders for a turn that ran without them are kept, and the GM is offered the command that lets them count."""

from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ALL_SETS
from moderator.inbound.items import Asked, NotCounted
from moderator.matches import history
from moderator.store.archive import Archived, LateOrders, Ruling, Verdict
from moderator.transaction import Transaction
from moderator.wording import suggest


def find(author: Author, rulings: list[tuple[Asked | NotCounted, Ruling]]) -> list[LateOrders]:
    """Only a mail with its key can be late, and only its plain orders are kept."""
    tx, found = author.tx, []
    asked = [(one, ruling) for one, ruling in rulings if isinstance(one, Asked)]
    for match_id, shown in author.shown.items() if author.key else ():
        match = tx.match(match_id)
        played = tx.store.turns.first(match_id=match_id, turn=shown.turn)
        if match.over or shown.revoked or not shown.owed or not (played and played.before):
            continue
        orders = [(one.order.text, ruling.verdict) for one, ruling in asked if one.order and ruling.match == match_id]
        minimum = any(
            one.command is ALL_MATCHES or (one.command is ALL_SETS and one.match in (None, match_id))
            for one, _ in asked
        )
        if minimum or any(verdict == Verdict.LATE for _, verdict in orders):
            late = LateOrders(
                match=match_id,
                turn=shown.turn,
                position=history.digest(match.court.strokes[: shown.seen]),
                orders=[text for text, _ in orders],
                minimum_elsewhere=minimum,
            )
            found.append(late)
    return found


def tell_gm(tx: Transaction, mail: Archived) -> None:
    if matches := [str(late.match) for late in mail.late if tx.match(late.match).row.turn == late.turn + 1]:
        name, way = tx.store.players[mail.player_id or 0].name, suggest(f"gm accept {mail.id}")
        which = f"{'matches' if matches[1:] else 'match'} {', '.join(matches)}"
        tx.alert(f"late {mail.id}", f"The orders of {name} came too late, in {which}. To let them count: {way}")
