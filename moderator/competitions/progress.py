"""Keeping a season's matches in step with its results. Safe to call at any time."""

from collections import Counter

from moderator import meter
from moderator.competitions import storing, swiss
from moderator.competitions.season import Season
from moderator.matches import lifecycle, notes, turns
from moderator.rules.dealing import derive
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store.competitions import Entry, Fixture, League, MatchResult
from moderator.store.matches import Seat, Status
from moderator.store.settings import Rounds
from moderator.transaction import OpenMatch, Transaction, log


def live_matches(tx: Transaction, league: League) -> list[OpenMatch]:
    results = tx.store.results(league.id)
    return [tx.match(match) for match, result in results.items() if result.status != Status.FINISHED]


def advance(tx: Transaction, league: League, *, with_zine: bool = True) -> None:
    if league.status not in (Status.PLAYING, Status.FINISHED):
        return
    season = Season(tx.store, league)
    if season.knockout:
        for tie in fill_bracket(tx, season):
            _start(tx, season, tie)
    else:
        _start_fixtures(tx, season)
        while season.swiss and (pairings := swiss.next_round(season)):
            storing.add_fixtures(tx.store, pairings)
            _start_fixtures(tx, season := Season(tx.store, league))

    over = all(season.outcome(fixture) for fixture in season.fixtures)
    was = (league.status, league.champion_id)
    league.status, league.champion_id = (Status.FINISHED, season.champion()) if over else (Status.PLAYING, None)
    round_done = not league.zine_at and season.rounds_complete() > league.rounds_reported
    storing.save(tx.store, league)
    if was != (league.status, league.champion_id) or (round_done and with_zine):
        tx.zines_due.append(league.id)


def schedule_zine(tx: Transaction, season: Season) -> None:
    """With a calendar the zine follows each deadline; otherwise it follows each round."""
    if deadline := season.next_deadline(tx.now, tx.config.timezone):
        season.league.zine_at = deadline


def awaits_standby(tx: Transaction, match: OpenMatch) -> bool:
    fixture = tx.store.fixtures.first(match_id=match.id)
    return any(tx.store.entries.cell(side, "on_offer") for side in (fixture.sides if fixture else ()))


def seats_of(tx: Transaction, league: League, entry: Entry) -> list[tuple[OpenMatch, Seat]]:
    """One for each of the entry's live matches."""
    live = [match for match in tx.live_matches(entry.players[0]) if match.row.league_id == league.id]
    return [(match, seat) for match in live if (seat := match.seat_of(entry.players[0]))]


def forfeit_place(tx: Transaction, league: League, entry: Entry) -> None:
    entry.withdrawn, entry.on_offer = True, False
    storing.save(tx.store, entry)
    for match, seat in seats_of(tx, league, entry):
        lifecycle.concede(tx, match, seat, Ending.FORFEITED)
    advance(tx, league)


def play_out(tx: Transaction, league: League) -> None:
    for entry in tx.store.entries.where(league_id=league.id, on_offer=True):
        forfeit_place(tx, league, entry)
    while league.status == Status.PLAYING:
        for match in live_matches(tx, league):
            notes.put_on_record(tx, match, Phrase("season_ended"))
            turns.play_out(tx, match)
        advance(tx, league, with_zine=False)


def _start_fixtures(tx: Transaction, season: Season) -> None:
    unsettled = [fixture for fixture in season.fixtures if not season.outcome(fixture)]
    busy = Counter(entry for fixture in unsettled if fixture.match_id for entry in (fixture.home, fixture.away))
    open_round: dict[int, int] = {}
    for fixture in meter.track(unsettled, "Starting matches"):
        if not fixture.match_id and _walkover(tx, season, fixture):
            continue
        current = open_round.setdefault(fixture.division, fixture.round)
        too_soon = season.spec.rounds == Rounds.IN_TURN and fixture.round > current
        limit = season.spec.matches_at_once
        too_busy = limit and max(busy[fixture.home], busy[fixture.away]) >= limit
        if not (fixture.match_id or too_soon or too_busy or season.awaits_standby(fixture)):
            _start(tx, season, fixture)
            busy.update((fixture.home, fixture.away))


def fill_bracket(tx: Transaction, season: Season) -> list[Fixture]:
    """Put each winner in their next tie. Returns the ties that can now start."""
    ties, startable = {(fixture.round, fixture.slot): fixture for fixture in season.fixtures}, []
    for tie in season.fixtures:
        ready = True
        if tie.round > 1:
            feeders = [season.outcome(ties[tie.round - 1, 2 * tie.slot + half]) for half in (0, 1)]
            home, away = (feeder.winner if feeder else None for feeder in feeders)
            ready = all(feeders)
            if (home, away) != tie.sides or (tie.unplayed and not ready):
                _redraw(tx, season, tie, home, away)
        if ready and not tie.begun and not _walkover(tx, season, tie) and not season.awaits_standby(tie):
            startable.append(tie)
    return startable


def _redraw(tx: Transaction, season: Season, tie: Fixture, home: int | None, away: int | None) -> None:
    if tie.match_id or tie.recorded:
        names = " v ".join(season.name(side) or "" for side in tie.sides)
        log.decided(tx, f"The tie {names} in {season.title} is void, since an earlier result has changed.")
    if tie.match_id:
        match = tx.match(tie.match_id)
        notes.put_on_record(tx, match, Phrase("tie_redrawn"))
        lifecycle.settle(tx, match, None, Ending.VOID)
    tie.home, tie.away = home, away
    storing.reopen(tx.store, tie)


def _walkover(tx: Transaction, season: Season, fixture: Fixture) -> bool:
    present = [entry for entry in (fixture.home, fixture.away) if entry and season.entries[entry].is_in]
    if len(present) < 2:
        fixture.unplayed, fixture.walkover = True, next(iter(present), None)
        storing.save(tx.store, fixture)
    return fixture.unplayed


def _start(tx: Transaction, season: Season, fixture: Fixture) -> None:
    league, spec, store = season.league, season.spec, tx.store
    home, away = (season.entries[entry or 0].players for entry in (fixture.home, fixture.away))
    entrants = [store.players[player] for pair in zip(home, away, strict=True) for player in pair]
    # A redrawn tie must not be dealt the cards that its void match has shown.
    seed = derive(league.secret, f"fixture {fixture.id} {fixture.starts}")
    match = lifecycle.start(tx, season.game, entrants, spec.rules, season.timing(tx.config), league=(league.id, seed))
    fixture.match_id, fixture.starts = match.id, fixture.starts + 1
    storing.save(store, fixture)
    season.results[match.id] = MatchResult(match.row.status, match.row.winner, match.row.sets, match.row.score)
