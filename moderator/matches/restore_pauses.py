"""Matches that a restore could not bring back for certain.

A seat may have changed hands since the backup, so nobody is shown such a match until the GM resumes it.
"""

from collections.abc import Iterator

from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.competitions import League
from moderator.store.matches import Status
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest


def hold(store: Store, match: OpenMatch) -> None:
    match.row.status = Status.PAUSED
    match.save()
    store.set_fact(_fact(match.id), "yes")


def withheld(store: Store, match: OpenMatch) -> bool:
    return match.row.status == Status.PAUSED and store.fact(_fact(match.id)) is not None


def settle(tx: Transaction, match: OpenMatch) -> None:
    """The GM has resumed it."""
    if tx.store.fact(_fact(match.id)):
        tx.store.set_fact(_fact(match.id), None)
        tx.drafts.tell_all(match, Phrase("restored"))
        for seat in match.seats:
            tx.drafts.to(seat.player_id, match).report = True


def mark_league(store: Store, league: League, *, in_doubt: bool) -> None:
    store.set_fact(_fact(f"league {league.id}"), "yes" if in_doubt else None)


def problems(store: Store) -> Iterator[str]:
    """For `status`."""
    if store.fact("restored_at"):
        yield "the mail since the restored backup has yet to be read: run `moderator tick`"
    held = [row for row in store.matches.where(status=Status.PAUSED) if store.fact(_fact(row.id))]
    leagues = [one for one in store.leagues.where(status=Status.PAUSED) if store.fact(_fact(f"league {one.id}"))]
    for league in leagues:
        yield f"{league.name} is paused since the restore; when it is right: {suggest('gm resume', league.name)}"
    for row in held:
        if row.league_id not in [league.id for league in leagues]:
            yield f"match {row.id} is paused since the restore; when it is right: {suggest(f'gm resume {row.id}')}"


def _fact(what: int | str) -> str:
    return f"in_doubt {what}"
