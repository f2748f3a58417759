"""Players who stop writing: standbys, forfeits and withdrawals."""

from datetime import datetime
from itertools import takewhile

from moderator.competitions import leagues, progress, zines
from moderator.competitions.season import Season
from moderator.competitions.spec import STANDBY_AFTER
from moderator.errors import InputError
from moderator.play import matches, players, requests, turns
from moderator.play.office import Office, OpenMatch
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.rows import League, Player, Request, Seat


def follow_up(office: Office) -> None:
    """React to the transaction's NMRs and results, which may lead to more of them."""
    while office.missed or office.finished:
        missed, office.missed = office.missed, []
        for match, seat in missed:
            if not match.row.practice and seat is match.seats[seat.seat - 1]:
                _after_nmr(office, match, seat)
        finished, office.finished = office.finished, []
        for league_id in sorted({match.row.league_id for match in finished if match.row.league_id}):
            progress.advance(office, office.store.leagues[league_id])


def nmrs_in_a_row(office: Office, seat: Seat) -> int:
    turns_asked = office.store.attendance.where(match_id=seat.match_id, seat=seat.seat, player_id=seat.player_id)
    return len(list(takewhile(lambda turn: turn.missed and turn.turn >= seat.since_turn, reversed(turns_asked))))


def _season_of(office: Office, match: OpenMatch) -> Season | None:
    league = office.store.leagues.get(match.row.league_id)
    return Season(office.store, league) if league else None


def _after_nmr(office: Office, match: OpenMatch, seat: Seat) -> None:
    league = office.store.leagues.get(match.row.league_id)
    run, forfeit_after = nmrs_in_a_row(office, seat), league.spec["forfeit_after"] if league else None
    if match.over:
        return
    if forfeit_after and run >= forfeit_after:
        if any(other.side != seat.side and nmrs_in_a_row(office, other) >= forfeit_after for other in match.seats):
            office.put_on_record(match, Phrase("both_forfeited"))
            turns.finish(office, match, None, "void")
        else:
            matches.concede(office, match, seat, "forfeited")
    elif run >= (league.spec["standby_after"] if league else STANDBY_AFTER):
        _find_standby(office, match, seat.player_id, run)


def _find_standby(office: Office, match: OpenMatch, absentee_id: int, run: int) -> None:
    store, league = office.store, office.store.leagues.get(match.row.league_id)
    absentee = store.players[absentee_id]
    # Each spell of silence is one vacancy, whichever of a league's matches shows it.
    vacancy = f"{f'league {league.id}' if league else f'match {match.id}'} {absentee.id} {absentee.heard_at}"
    invitations = store.requests.where(kind="standby")
    ours = [request for request in invitations if request.details.get("vacancy") == vacancy]
    if any(request.state == "open" for request in ours):
        return
    passed_over = {request.player_id for request in ours}
    passed_over |= {request.player_id for request in invitations if request.state == "open"}
    passed_over |= {seat.player_id for seat in match.seats}
    # Whoever once sat in one of these matches knows the other side's cards.
    for row in store.live_matches(absentee.id):
        if row.id == match.id or (league and row.league_id == league.id):
            passed_over |= {key.player_id for key in store.keys.where(match_id=row.id)}
    passed_over |= {p for entry in store.entries.where(league_id=match.row.league_id) for p in entry.players}
    if standby := next((player for player in zines.waiting_list(store) if player.id not in passed_over), None):
        question = Phrase("standby_wanted", old=absentee.name, game=match.game.title, league=league and league.name)
        details = {"vacancy": vacancy, "match": match.id, "absentee": absentee.id, "run": run}
        requests.invite(office, standby.id, "standby", question, **details)
    elif league and league.spec["house_standby"] and players.house(store).id not in passed_over:
        replace_in_league(office, league, absentee, players.house(store))
    else:
        office.alert(
            f"vacancy {vacancy}",
            f"{absentee.name} has missed {run} turns in a row in match {match.id}, and no standby is free. "
            "NMRs play on. To change that: moderator gm replace, or moderator gm withdraw",
        )


def vouch_for(office: Office, player_id: int) -> None:
    """The player is still with us, so no standby who was invited may take their place."""
    office.store.players.change({"heard_at": office.now}, id=player_id)


def _still_vacant(office: Office, request: Request) -> bool:
    match, absentee = (office.match(request.details["match"]), office.store.players[request.details["absentee"]])
    if absentee.heard_at and absentee.heard_at > request.expires_at - requests.LIFETIME:
        return False
    if season := _season_of(office, match):
        entry = season.entry_of(absentee.id)
        to_play = any(entry in (tie.home, tie.away) and not season.outcome(tie) for tie in season.fixtures)
        return entry is not None and to_play and not season.entries[entry].withdrawn
    return not match.over and match.seat_of(absentee.id) is not None


def accept(office: Office, request: Request, standby: Player) -> None:
    match, absentee = (office.match(request.details["match"]), office.store.players[request.details["absentee"]])
    season = _season_of(office, match)
    if not _still_vacant(office, request) or match.seat_of(standby.id) or (season and season.entry_of(standby.id)):
        raise Refusal("place_filled")
    if season:
        replace_in_league(office, season.league, absentee, standby)
    else:
        replace_in_match(office, match, absentee, standby)
    office.store.players.change({"standby_since": None}, id=standby.id)


def lapse(office: Office, request: Request) -> None:
    """An unanswered or declined invitation goes to the next standby."""
    requests.close(office, request, done=False)
    if request.kind == "standby" and request.details and _still_vacant(office, request):
        details = request.details
        _find_standby(office, office.match(details["match"]), details["absentee"], details["run"])


def replace_in_match(office: Office, match: OpenMatch, old: Player, new: Player) -> None:
    if match.over or not (seat := match.seat_of(old.id)):
        raise InputError(f"{old.name} is not playing in match {match.id}")
    matches.hand_over(office, match, seat, new)
    office.tell(old.id, "replaced", Phrase("you_were_replaced", name=new.name, where=f"match {match.id}"))


def replace_in_league(office: Office, league: League, old: Player, new: Player) -> None:
    """The newcomer takes over the place in the table, the matches in play and those to come."""
    season = Season(office.store, league)
    if league.status == "finished" or not (entry_id := season.entry_of(old.id)):
        raise InputError(f"{old.name} is not playing in {season.title}")
    if season.entry_of(new.id):
        raise InputError(f"{new.name} is already in {season.title}")
    entry = season.entries[entry_id]
    entry.players[entry.players.index(old.id)] = new.id
    office.store.entries.save(entry)
    for match in office.live_matches(old.id):
        if match.row.league_id == league.id and (seat := match.seat_of(old.id)):
            matches.hand_over(office, match, seat, new)
    office.tell(old.id, "replaced", Phrase("you_were_replaced", name=new.name, where=season.title))


def withdraw(office: Office, season: Season, player_id: int) -> None:
    """Results so far stand; every match in play or to come is lost by forfeit."""
    entry = season.entries[season.entry_of(player_id) or 0]
    for partner in set(entry.players) - {player_id}:
        office.tell(partner, "replaced", Phrase("partner_withdrew", league=season.title))
    if season.league.status == "entering":
        office.store.entries.delete(id=entry.id)
        return
    entry.withdrawn = True
    office.store.entries.save(entry)
    for match in office.live_matches(player_id):
        if match.row.league_id == season.league.id and (seat := match.seat_of(player_id)):
            matches.concede(office, match, seat, "forfeited")
    progress.advance(office, season.league)


def leave(office: Office, player_id: int) -> None:
    store = office.store
    for season in leagues.seasons_of(store, player_id):
        withdraw(office, season, player_id)
    for match in office.live_matches(player_id):
        if seat := match.seat_of(player_id):
            matches.concede(office, match, seat, "resigned")
    store.players.change({"status": "left", "standby_since": None}, id=player_id)
    store.watches.delete(player_id=player_id)
    for request in store.requests.where(player_id=player_id, state="open"):
        lapse(office, request)
    players.drop_queued_mail(store, player_id)


def holiday_season(office: Office, player_id: int) -> tuple[datetime, int] | None:
    """When the player's oldest running season began, and the least allowance of their leagues."""
    seasons, usual = leagues.seasons_of(office.store, player_id), office.config.holiday_days
    if not seasons:
        return None
    allowances = [usual if season.spec.holiday_days is None else season.spec.holiday_days for season in seasons]
    return min(season.league.created_at for season in seasons), min(allowances)
