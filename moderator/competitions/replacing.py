"""One player in another's place."""

from moderator.competitions import progress, storing
from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.matches import lifecycle
from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.competitions import Entry, League
from moderator.store.letters import LetterKind
from moderator.store.matches import Seat, Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest


def seat_of(store: Store, match: OpenMatch, player_id: int) -> Seat | None:
    """The player's own, or the one that the house has kept since they left it."""
    kept = (match.seats[stint.seat - 1] for stint in store.stints.where(match_id=match.id, player_id=player_id))
    return match.seat_of(player_id) or next((seat for seat in kept if seat.house), None)


def place_of(store: Store, season: Season, player_id: int) -> Entry | None:
    """The player's own, or the one that the house has kept since they left it."""
    if own := season.entry_of(player_id):
        return season.entries[own]
    left = (entry for entry in season.entries.values() if player_id in entry.former)
    return next((entry for entry in left if any(store.players[one].house for one in entry.players)), None)


def in_match(tx: Transaction, match: OpenMatch, old: Player, new: Player) -> None:
    if not (seat := seat_of(tx.store, match, old.id)):
        raise InputError(f"{old.name} is not playing in match {match.id}; its players are {', '.join(match.names())}")
    if new.house and all(other.house for other in match.seats if other is not seat):
        raise InputError(f"the house cannot take every seat; to end the match: {suggest(f'gm cancel {match.id}')}")
    if not seat.house:
        _tell(tx, old, new, f"match {match.id}")
    lifecycle.hand_over(tx, match, seat, new)


def in_league(tx: Transaction, league: League, old: Player, new: Player, *, quietly: bool = False) -> None:
    """The newcomer takes over the place in the table, the matches in play and those to come."""
    store, season = tx.store, Season(tx.store, league)
    entry = place_of(store, season, old.id)
    if not entry or (league.status == Status.FINISHED and not entry.withdrawn):
        raise InputError(f"{old.name} is not playing in {season.title}; see {suggest('league show', season.title)}")
    holder = old.id if old.id in entry.players else next(one for one in entry.players if store.players[one].house)
    if season.entry_of(new.id) and not _may_enter_again(store, entry, holder, new):
        raise InputError(f"{new.name} is already in {season.title}; name someone else")
    entry.players[entry.players.index(holder)] = new.id
    entry.former = [one for one in dict.fromkeys([*entry.former, old.id]) if one != new.id]
    reinstated, was_on_offer = entry.withdrawn, entry.on_offer
    entry.withdrawn = entry.on_offer = False
    storing.save(store, entry)
    if holder == old.id != new.id and not (quietly or reinstated):
        _tell(tx, old, new, season.title)
    for fixture in (fixture for fixture in season.fixtures if entry.id in fixture.sides):
        if fixture.match_id and not season.outcome(fixture):
            match, side = tx.match(fixture.match_id), fixture.sides.index(entry.id) + 1
            _hand_over_side(tx, match, side, holder, new)
            if was_on_offer and league.status == Status.PLAYING and not progress.awaits_standby(tx, match):
                lifecycle.resume(tx, match, Phrase("standby_found"))
        elif reinstated and fixture.unplayed and all(fixture.sides):
            storing.reopen(store, fixture)
    if reinstated:
        progress.advance(tx, league)
    if not any(draft.player_id == new.id and draft.report for draft in tx.drafts):
        tx.drafts.tell(new.id, LetterKind.ENTERED, Phrase("place_is_yours", league=season.title))


def _may_enter_again(store: Store, entry: Entry, holder: int, new: Player) -> bool:
    """A player may return to the place that they withdrew from, and the house may partner any number of people."""
    if new.id == holder:
        return entry.withdrawn
    return new.house and any(one != holder and not store.players[one].house for one in entry.players)


def _hand_over_side(tx: Transaction, match: OpenMatch, side: int, holder: int, new: Player) -> None:
    if new.id != holder:
        seat = next(seat for seat in match.seats if (seat.side, seat.player_id) == (side, holder))
        lifecycle.hand_over(tx, match, seat, new)


def _tell(tx: Transaction, old: Player, new: Player, where: str) -> None:
    tx.drafts.tell(old.id, LetterKind.REPLACED, Phrase("you_were_replaced", name=new.name, where=where))
