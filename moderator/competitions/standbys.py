"""A place on offer: warning its player, inviting standbys in turn, and seating one.

A silent player keeps their place until their next deadline, even if a standby has accepted.
"""

from moderator.competitions import progress, replacing, storing
from moderator.competitions.season import Season, title
from moderator.matches import lifecycle
from moderator.people import players, requests
from moderator.people.requests import Vacancy
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.competitions import Entry, League
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.people import Absence, Player, Request, RequestState
from moderator.transaction import OpenMatch, Transaction, alerts, log
from moderator.transaction.match import title_of
from moderator.wording import counted, suggest


def _league(tx: Transaction, vacancy: Vacancy) -> League | None:
    return tx.store.leagues.get(vacancy.league or (tx.match(vacancy.match).row.league_id if vacancy.match else None))


def _where(tx: Transaction, vacancy: Vacancy) -> str:
    return title(league) if (league := _league(tx, vacancy)) else f"match {vacancy.match}"


def note_nmr(tx: Transaction, match: OpenMatch, absentee: Player, run: int, limit: int) -> None:
    """Each spell of silence is one vacancy, whichever of a league's matches shows it."""
    scope = f"league {match.row.league_id}" if match.row.league_id else f"match {match.id}"
    vacancy = Vacancy(f"{scope} {absentee.id} {absentee.heard_at}", match.id, absentee.id, run, match.row.league_id)
    absence = tx.store.absences.first(label=vacancy.vacancy)
    if not absence and run >= limit and not match.over:
        _warn(tx, match, vacancy)
        _offer(tx, vacancy)
    elif absence and (absence.until or tx.now) <= tx.now and _is_vacant(tx, vacancy):
        tx.store.absences.change({"until": None, "successor_id": None}, id=absence.id)
        successor = tx.store.players.get(absence.successor_id)
        if successor and successor.standby_since and successor.id not in _barred(tx, vacancy):
            _seat(tx, vacancy, successor)
        else:
            _offer(tx, vacancy)


def _warn(tx: Transaction, match: OpenMatch, vacancy: Vacancy) -> None:
    absentee, where, until = tx.store.players[vacancy.absentee], _where(tx, vacancy), match.row.deadline
    tx.store.absences.add(
        Absence(label=vacancy.vacancy, player_id=absentee.id, match_id=match.id, league_id=vacancy.league, until=until)
    )
    tx.drafts.to(absentee.id, match).alarms.append(Phrase("place_on_offer", run=vacancy.run, where=where, until=until))
    log.decided(
        tx,
        f"{absentee.name} has missed {counted(vacancy.run, 'turn')} in a row (#{match.id}), and has been told that "
        f"their place in {where} is on offer. They keep it if they write by their next deadline.",
    )


def fill_for_partner(tx: Transaction, leaver: Player, *, league: League | None = None, match_id: int = 0) -> None:
    """One of a pair has gone, and the house keeps their place."""
    vacancy = _given_up(leaver.id, league, match_id)
    where = _where(tx, vacancy)
    log.decided(tx, f"{leaver.name} is out of {where}. Their partner plays on, with the house until a standby comes.")
    _offer(tx, vacancy)


def offer_withdrawn_place(tx: Transaction, season: Season, entry: Entry, leaver: Player) -> bool:
    """Its matches wait while the standbys are asked. False if there is nobody to ask, or nothing left to play."""
    vacancy, league = _given_up(leaver.id, season.league), season.league
    to_play = any(entry.id in tie.sides and not season.outcome(tie) for tie in season.fixtures) or season.rounds_to_pair
    if season.spec.doubles or not to_play or not (_next_standby(tx, vacancy) or _house_may_sit(tx, vacancy)):
        return False
    entry.withdrawn = entry.on_offer = True
    storing.save(tx.store, entry)
    log.decided(tx, f"{leaver.name} has withdrawn from {season.title}. Their matches wait for a standby.")
    for match, _ in progress.seats_of(tx, league, entry):
        lifecycle.pause(tx, match, Phrase("waits_for_standby", name=leaver.name))
    _offer(tx, vacancy)
    return True


def _given_up(leaver_id: int, league: League | None, match_id: int = 0) -> Vacancy:
    scope = f"league {league.id} {league.created_at}" if league else f"match {match_id}"
    return Vacancy(
        f"{scope} {leaver_id} given up", match_id, leaver_id, 0, league.id if league else None, given_up=True
    )


def offer_kept_places(tx: Transaction) -> None:
    """There is a new standby. A silent player's place is offered again at each NMR, but the house misses no turn."""
    for league in (league for league in tx.store.leagues.where(status=Status.PLAYING) if league.spec.doubles):
        for entry in tx.store.entries.where(league_id=league.id):
            if entry.former and _is_vacant(tx, vacancy := _given_up(entry.former[-1], league)):
                _offer(tx, vacancy)


def _next_standby(tx: Transaction, vacancy: Vacancy) -> Player | None:
    """The longest waiting who has not been asked about this place, and is not being asked about another."""
    invitations = requests.of_shape(tx.store, Vacancy)
    passed_over = {*_barred(tx, vacancy), *(other.successor_id for other in tx.store.absences.where())} | {
        request.player_id
        for request, about in invitations
        if about.vacancy == vacancy.vacancy or request.state == RequestState.OPEN
    }
    return next((player for player in players.waiting_standbys(tx.store) if player.id not in passed_over), None)


def _house_may_sit(tx: Transaction, vacancy: Vacancy) -> bool:
    league = _league(tx, vacancy)
    already = vacancy.given_up and league and league.spec.doubles
    return bool(league and league.spec.house_standby and not already) and players.house(tx.store).id not in _barred(
        tx, vacancy
    )


def _offer(tx: Transaction, vacancy: Vacancy) -> None:
    store, league, where = tx.store, _league(tx, vacancy), _where(tx, vacancy)
    absentee, absence = store.players[vacancy.absentee], store.absences.first(label=vacancy.vacancy)
    asking = requests.of_shape(store, Vacancy, state=RequestState.OPEN)
    if any(about.vacancy == vacancy.vacancy for _, about in asking) or (absence and absence.successor_id):
        return
    entry = replacing.place_of(store, Season(store, league), absentee.id) if league else None
    if standby := _next_standby(tx, vacancy):
        game = title_of(league.spec.game) if league else tx.match(vacancy.match).title
        wording = "standby_for_partner" if vacancy.given_up else "standby_wanted"
        wording = "standby_for_leaver" if entry and entry.on_offer else wording
        question = Phrase(wording, old=absentee.name, game=game, league=league and league.name)
        requests.invite(tx, standby.id, question, vacancy)
        log.decided(tx, f"{standby.name} is invited to take the place of {absentee.name} in {where}.")
    elif _house_may_sit(tx, vacancy):
        if not (absence and absence.until):
            _seat(tx, vacancy, players.house(store))
    elif league and entry and entry.on_offer:
        log.decided(tx, f"No standby took the place of {absentee.name} in {where}, so it forfeits what is left.")
        progress.forfeit_place(tx, league, entry)
    else:
        _ask_the_gm(tx, vacancy)


def _ask_the_gm(tx: Transaction, vacancy: Vacancy) -> None:
    absentee, league, where = tx.store.players[vacancy.absentee], _league(tx, vacancy), _where(tx, vacancy)
    ways = [suggest("gm replace", absentee.name, "with PLAYER in", league.name if league else str(vacancy.match))]
    ways += [suggest("gm withdraw", absentee.name, "from", league.name)] if league and not vacancy.given_up else []
    tx.alert(
        f"vacancy {vacancy.vacancy}",
        f"For the place of {absentee.name} in {where} no standby is free, so "
        f"{'the house keeps it' if vacancy.given_up else 'NMRs play on'}. To change that: {' or '.join(ways)}",
    )


def _barred(tx: Transaction, vacancy: Vacancy) -> set[int]:
    """Those who are in it already, or once sat in one of its matches and so know the other side's cards."""
    league = _league(tx, vacancy)
    if not league:
        return {*(seat.player_id for seat in tx.match(vacancy.match).seats), *tx.store.keyholders(vacancy.match)}
    season = Season(tx.store, league)
    entry = replacing.place_of(tx.store, season, vacancy.absentee)
    live = [tie.match_id for tie in season.fixtures if entry and entry.id in tie.sides and not season.outcome(tie)]
    holders = {player for match_id in live if match_id for player in tx.store.keyholders(match_id)}
    return {vacancy.absentee, *holders, *(player for other in season.entries.values() for player in other.players)}


def _is_vacant(tx: Transaction, vacancy: Vacancy) -> bool:
    if league := _league(tx, vacancy):
        season = Season(tx.store, league)
        entry = replacing.place_of(tx.store, season, vacancy.absentee)
        if entry and entry.on_offer:
            return vacancy.given_up
        if not entry or entry.withdrawn or (vacancy.absentee in entry.players) == vacancy.given_up:
            return False
        unplayed = any(entry.id in tie.sides and not season.outcome(tie) for tie in season.fixtures)
        return unplayed or season.rounds_to_pair > 0
    if not vacancy.match or (match := tx.match(vacancy.match)).over:
        return False
    seat = replacing.seat_of(tx.store, match, vacancy.absentee)
    return seat is not None and seat.house == vacancy.given_up


def _still_offered(tx: Transaction, request: Request, vacancy: Vacancy) -> bool:
    heard_at = tx.store.players[vacancy.absentee].heard_at
    has_written = heard_at and heard_at > request.expires_at - requests.LIFETIME
    return (vacancy.given_up or not has_written) and _is_vacant(tx, vacancy)


def accept(tx: Transaction, request: Request, vacancy: Vacancy, standby: Player) -> Phrase:
    if not _still_offered(tx, request, vacancy) or standby.id in _barred(tx, vacancy):
        pass_on(tx, request, vacancy)
        raise Refusal("place_filled")
    absence, absentee = tx.store.absences.first(label=vacancy.vacancy), tx.store.players[vacancy.absentee]
    if not (absence and absence.until):
        _seat(tx, vacancy, standby)
        return Phrase("standby_seated")
    tx.store.absences.change({"successor_id": standby.id}, id=absence.id)
    return Phrase("standby_next", old=absentee.name, until=absence.until)


def pass_on(tx: Transaction, request: Request, vacancy: Vacancy) -> None:
    """An invitation was declined or never answered."""
    if _still_offered(tx, request, vacancy):
        _offer(tx, vacancy)


def _seat(tx: Transaction, vacancy: Vacancy, standby: Player) -> None:
    absentee = tx.store.players[vacancy.absentee]
    if league := _league(tx, vacancy):
        replacing.in_league(tx, league, absentee, standby)
    else:
        replacing.in_match(tx, tx.match(vacancy.match), absentee, standby)
    players.update(tx.store, standby.id, standby_since=None)
    tx.store.absences.delete(label=vacancy.vacancy)
    alerts.withdraw(tx.store, f"vacancy {vacancy.vacancy}")
    log.decided(tx, f"{standby.name} has taken over the place of {absentee.name} in {_where(tx, vacancy)}.")


def keep_place(tx: Transaction, player_id: int) -> None:
    """The absent player has written, so the invitations for their place are withdrawn."""
    for absence in tx.store.absences.where(player_id=player_id):
        _close(tx, absence)
        name, where = tx.store.players[player_id].name, _where(tx, _vacancy(absence))
        log.add(tx, f"{name} keeps their place in {where}, which is no longer on offer.", log.OURSELVES)


def withdraw_warning(tx: Transaction, player_id: int, match: OpenMatch) -> None:
    """Their place in this match, or in its league, was on offer for NMRs that were our fault."""
    where = {"league_id": match.row.league_id} if match.row.league_id else {"match_id": match.id}
    if not (absence := tx.store.absences.first(player_id=player_id, **where)):
        return
    name, place = tx.store.players[player_id].name, _where(tx, _vacancy(absence))
    for request, about in requests.of_shape(tx.store, Vacancy):
        if about.vacancy == absence.label:
            if request.state == RequestState.OPEN and request.player_id:
                news = Phrase("invitation_withdrawn", old=name, where=place)
                tx.drafts.tell(request.player_id, LetterKind.NEWS, news)
            requests.withdraw(tx, request)
    _close(tx, absence)
    tx.drafts.to(player_id, match).notices.append(Phrase("place_is_safe", where=place))
    log.decided(tx, f"The place of {name} in {place} is no longer on offer.")


def close_settled(tx: Transaction) -> None:
    """A place with nothing left to play is no longer on offer."""
    for absence in tx.store.absences.where():
        if not _is_vacant(tx, _vacancy(absence)):
            _close(tx, absence)


def _vacancy(absence: Absence) -> Vacancy:
    return Vacancy(absence.label, absence.match_id, absence.player_id, 0, absence.league_id)


def _close(tx: Transaction, absence: Absence) -> None:
    tx.store.absences.delete(id=absence.id)
    alerts.withdraw(tx.store, f"vacancy {absence.label}")
    if absence.successor_id:
        tx.drafts.tell(absence.successor_id, LetterKind.NEWS, Phrase("place_filled"))
