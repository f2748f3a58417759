"""Players who stop writing or give up: forfeits, withdrawals and leaving."""

from datetime import datetime

from moderator.competitions import leagues, progress, replacing, standbys, storing
from moderator.competitions.season import Season
from moderator.matches import lifecycle, notes, watchers
from moderator.matches.attendance import nmrs_in_a_row
from moderator.people import players, requests
from moderator.people.requests import Challenge, Vacancy
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store.letters import LetterKind
from moderator.store.matches import Attendance, Seat, Status
from moderator.store.people import PlayerStatus, Request, RequestState
from moderator.store.settings import STANDBY_AFTER
from moderator.transaction import OpenMatch, Transaction, letter_queue, log
from moderator.wording import counted, suggest


def follow_up(tx: Transaction) -> None:
    """React to the transaction's NMRs and results, which may lead to more of them."""
    struck, tx.struck = tx.struck, []
    for match, nmr in struck:
        _after_strike(tx, match, nmr)
    while tx.missed or tx.finished:
        missed, tx.missed = tx.missed, []
        for match, seat in missed:
            if not match.row.practice and seat is match.seats[seat.seat - 1]:
                _after_nmr(tx, match, seat)
        finished, tx.finished = tx.finished, []
        for league_id in sorted({match.row.league_id for match in finished if match.row.league_id}):
            progress.advance(tx, tx.store.leagues[league_id])
        if finished:
            standbys.close_settled(tx)


def _after_nmr(tx: Transaction, match: OpenMatch, seat: Seat) -> None:
    league, absentee = tx.store.leagues.get(match.row.league_id), tx.store.players[seat.player_id]
    run, limit = nmrs_in_a_row(tx.store, seat), league.spec.forfeit_after if league else None
    if match.over or not limit or run < limit:
        standbys.note_nmr(tx, match, absentee, run, league.spec.standby_after if league else STANDBY_AFTER)
    elif any(other.side != seat.side and nmrs_in_a_row(tx.store, other) >= limit for other in match.seats):
        notes.put_on_record(tx, match, Phrase("both_forfeited"))
        lifecycle.settle(tx, match, None, Ending.VOID)
        log.decided(tx, f"Match {match.id} is void: both sides missed {counted(limit, 'turn')} in a row.")
    else:
        lifecycle.concede(tx, match, seat, Ending.FORFEITED)
        log.decided(tx, f"{absentee.name} forfeits match {match.id}, having missed {counted(run, 'turn')} in a row.")


def _after_strike(tx: Transaction, match: OpenMatch, nmr: Attendance) -> None:
    """A warning is withdrawn. A forfeit has shown the cards and a standby has begun to play, so those need the GM."""
    league, player = tx.store.leagues.get(match.row.league_id), tx.store.players[nmr.player_id]
    limit = league.spec.standby_after if league else STANDBY_AFTER
    alongside = [
        one for one in tx.live_matches(player.id) if one is match or (league and one.row.league_id == league.id)
    ]
    if all(nmrs_in_a_row(tx.store, seat) < limit for one in alongside if (seat := one.seat_of(player.id))):
        standbys.withdraw_warning(tx, player.id, match)
    holder = tx.store.players[match.seats[nmr.seat - 1].player_id]
    if holder.id != player.id:
        way = suggest("gm replace", holder.name, "with", player.name, f"in {match.id}")
        text = f"{player.name} lost their place after an NMR that was our fault. To give it back: {way}"
        tx.alert(f"struck and replaced {player.id} {league.name if league else match.id}", text)
    elif league and league.spec.forfeit_after and match.row.ending in (Ending.FORFEITED, Ending.VOID):
        way = suggest(f"gm cancel {match.id}")
        text = f"Match {match.id} was forfeited after an NMR that was our fault. To have it played afresh: {way}"
        tx.alert(f"struck and forfeited {match.id}", text)


def note_heard_from(tx: Transaction, player_id: int) -> None:
    """The player is still with us, so no standby who was invited may take their place."""
    players.update(tx.store, player_id, heard_at=tx.now)
    standbys.keep_place(tx, player_id)


def lapse(tx: Transaction, request: Request) -> None:
    """An invitation is declined or has expired. A place goes to the next standby, and a challenge is off for all."""
    requests.close(tx, request, done=False)
    if vacancy := requests.details(request, Vacancy):
        standbys.pass_on(tx, request, vacancy)
    elif (challenge := requests.details(request, Challenge)) and challenge.batch:
        others = [one for one, about in requests.of_shape(tx.store, Challenge) if about.batch == challenge.batch]
        news = Phrase("challenge_off", name=tx.store.players[request.player_id or 0].name)
        for other in (other for other in others if other.state != RequestState.LAPSED):
            requests.close(tx, other, done=False)
            tx.drafts.tell(other.player_id or 0, LetterKind.NEWS, news)
        if request.expires_at <= tx.now:
            tx.drafts.tell(challenge.by, LetterKind.NEWS, news)


def withdraw(tx: Transaction, season: Season, player_id: int, *, by_gm: bool = False) -> Phrase:
    """Results so far stand. The rest is forfeited, unless someone else plays on. Returns the leaver's news."""
    store, league, leaver = tx.store, season.league, tx.store.players[player_id]
    entry = season.entries[season.entry_of(player_id) or 0]
    partners = [one for one in entry.players if one != player_id and not store.players[one].house]
    plays_on = bool(partners) and league.status != Status.ENTERING
    for partner in partners:
        news = "partner_plays_on" if plays_on else "partner_withdrew"
        tx.drafts.tell(partner, LetterKind.REPLACED, Phrase(news, league=season.title, name=league.name))
    if league.status == Status.ENTERING:
        storing.remove_entry(store, entry)
    elif plays_on:
        replacing.in_league(tx, league, leaver, players.house(store), quietly=True)
        standbys.fill_for_partner(tx, leaver, league=league)
    elif not standbys.offer_withdrawn_place(tx, season, entry, leaver):
        if not by_gm:
            log.decided(tx, f"{leaver.name} is out of {season.title}, and forfeits every fixture that is left.")
        progress.forfeit_place(tx, league, entry)
    standbys.close_settled(tx)
    outcome = "withdrawn_from_pair" if plays_on else "withdrawn_for_standby" if entry.on_offer else "withdrawn"
    return Phrase(outcome, league=season.title)


def leave(tx: Transaction, player_id: int) -> None:
    store = tx.store
    players.update(store, player_id, standby_since=None)
    for season in leagues.seasons_of(store, player_id):
        withdraw(tx, season, player_id)
    for match in tx.live_matches(player_id):
        if not (seat := match.seat_of(player_id)) or progress.awaits_standby(tx, match):
            continue
        if lifecycle.partners_of(match, seat):
            lifecycle.hand_over(tx, match, seat, players.house(store))
            standbys.fill_for_partner(tx, store.players[player_id], match_id=match.id)
        else:
            lifecycle.concede(tx, match, seat, Ending.RESIGNED)
    players.update(store, player_id, status=PlayerStatus.LEFT)
    watchers.stop(store, player_id=player_id)
    for request in store.requests.where(player_id=player_id, state=RequestState.OPEN):
        lapse(tx, request)
    letter_queue.delete_unsent_to(store, player_id)


def holiday_season(tx: Transaction, player_id: int) -> tuple[datetime, int] | None:
    """When the player's oldest running season began, and the least allowance of their leagues."""
    seasons, usual = leagues.seasons_of(tx.store, player_id), tx.config.holiday_days
    if not seasons:
        return None
    allowances = [usual if season.spec.holiday_days is None else season.spec.holiday_days for season in seasons]
    return min(season.league.created_at for season in seasons), min(allowances)
