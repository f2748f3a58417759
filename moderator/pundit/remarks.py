"""A review in words. The mail, the match's page and the `analyse` command all print these."""

from collections.abc import Iterator, Mapping, Sequence

from moderator.matches import history
from moderator.pundit.findings import given_up, is_nmr, turning_point
from moderator.rules.game import Court
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store.reviews import Findings
from moderator.transaction import OpenMatch, Transaction

WORST = 5  # Errors that are named.


def on_match(tx: Transaction, match: OpenMatch, found: Findings) -> list[Phrase]:
    names = {one.player_id: tx.store.players[one.player_id].name for one in found.accuracy}
    winner = match.row.winner if match.row.ending == Ending.PLAYED else None
    return [*remarks(found, match.court, winner, match.side_names(), history.strikers(tx, match), names)]


def remarks(
    found: Findings,
    court: Court,
    winner: int | None,
    sides: Sequence[str],
    strikers: Sequence[str],
    names: Mapping[int, str],
) -> Iterator[Phrase]:
    """`winner` is None unless the match was won on court. `names` is by player's number."""

    def stroke(index: int) -> dict[str, object]:
        made = court.strokes[index]
        return {"stroke": index + 1, "set": made.move.set, "name": strikers[index], "cards": made.cards}

    yield Phrase("pundit.opening", side=sides[0], chance=found.chances[0], judged=found.errors is not None)
    if (index := turning_point(found.chances)) is not None:
        before, after = found.chances[index : index + 2]
        yield Phrase("pundit.turning_point", **stroke(index), side=sides[0], before=before, after=after)
    if found.errors is None:
        return
    if winner:
        own, other = given_up(found.errors, court, winner)
        yield Phrase("pundit.split", side=sides[winner - 1], play=other - own, deal=50 - other + own)
    for one in found.accuracy:
        yield Phrase("pundit.accuracy", name=names[one.player_id], choices=one.choices, sound=one.sound)
    if found.shot:
        yield Phrase("pundit.shot", **stroke(found.shot.stroke), gain=found.shot.gain)
    for error in sorted(sorted(found.errors, key=lambda error: -error.cost)[:WORST]):
        nmr = is_nmr(court.strokes[error.stroke])
        yield Phrase("pundit.error", **stroke(error.stroke), best=error.best, cost=error.cost, nmr=nmr)
    if len(found.errors) > WORST:
        yield Phrase("pundit.more_errors", count=len(found.errors) - WORST)
