"""Keeping a season's matches in step with its results. Safe to call at any time."""

from collections import Counter

from moderator.competitions import zines
from moderator.competitions.season import Season
from moderator.play import matches, turns
from moderator.play.office import Office, OpenMatch
from moderator.rules.dealing import derive
from moderator.rules.phrases import Phrase
from moderator.store.queries import Result
from moderator.store.rows import Fixture, League


def live_matches(office: Office, league: League) -> list[OpenMatch]:
    results = office.store.results(league.id)
    return [office.match(match) for match, result in results.items() if result.status != "finished"]


def advance(office: Office, league: League, *, with_zine: bool = True) -> None:
    if league.status not in ("playing", "finished"):
        return
    season = Season(office.store, league)
    if season.knockout:
        _fill_bracket(office, season)
    else:
        _start_fixtures(office, season)

    over = all(season.outcome(fixture) for fixture in season.fixtures)
    was = (league.status, league.champion_id)
    league.status, league.champion_id = ("finished", season.champion()) if over else ("playing", None)
    round_done = not league.zine_at and season.rounds_complete() > league.rounds_reported
    office.store.leagues.save(league)
    if was != (league.status, league.champion_id) or (round_done and with_zine):
        zines.publish(office, season)


def play_out(office: Office, league: League) -> None:
    while league.status == "playing":
        for match in live_matches(office, league):
            office.put_on_record(match, Phrase("season_ended"))
            turns.play_out(office, match)
        advance(office, league, with_zine=False)


def _start_fixtures(office: Office, season: Season) -> None:
    unsettled = [fixture for fixture in season.fixtures if not season.outcome(fixture)]
    busy = Counter(entry for fixture in unsettled if fixture.match_id for entry in (fixture.home, fixture.away))
    open_round: dict[int, int] = {}
    for fixture in unsettled:
        if not fixture.match_id and _walkover(office, season, fixture):
            continue
        current = open_round.setdefault(fixture.division, fixture.round)
        too_soon = season.spec.rounds == "in turn" and fixture.round > current
        limit = season.spec.matches_at_once
        too_busy = limit and max(busy[fixture.home], busy[fixture.away]) >= limit
        if not (fixture.match_id or too_soon or too_busy):
            _start(office, season, fixture)
            busy.update((fixture.home, fixture.away))


def _fill_bracket(office: Office, season: Season) -> None:
    ties = {(fixture.round, fixture.slot): fixture for fixture in season.fixtures}
    for tie in season.fixtures:
        ready = True
        if tie.round > 1:
            feeders = [season.outcome(ties[tie.round - 1, 2 * tie.slot + half]) for half in (0, 1)]
            home, away = (feeder.winner if feeder else None for feeder in feeders)
            ready = all(feeders)
            if (home, away) != (tie.home, tie.away) or (tie.unplayed and not ready):
                _redraw(office, tie, home, away)
        if ready and not tie.match_id and not tie.unplayed and not _walkover(office, season, tie):
            _start(office, season, tie)


def _redraw(office: Office, tie: Fixture, home: int | None, away: int | None) -> None:
    if tie.match_id:
        match = office.match(tie.match_id)
        office.put_on_record(match, Phrase("tie_redrawn"))
        turns.finish(office, match, None, "void")
    tie.home, tie.away, tie.match_id, tie.unplayed, tie.walkover = home, away, None, False, None
    office.store.fixtures.save(tie)


def _walkover(office: Office, season: Season, fixture: Fixture) -> bool:
    present = [entry for entry in (fixture.home, fixture.away) if entry and not season.entries[entry].withdrawn]
    if len(present) < 2:
        fixture.unplayed, fixture.walkover = True, next(iter(present), None)
        office.store.fixtures.save(fixture)
    return fixture.unplayed


def _start(office: Office, season: Season, fixture: Fixture) -> None:
    league, spec, store = season.league, season.spec, office.store
    home, away = (season.entries[entry or 0].players for entry in (fixture.home, fixture.away))
    entrants = [store.players[player] for pair in zip(home, away, strict=True) for player in pair]
    # A redrawn tie must not be dealt the cards that its void match has shown.
    seed = derive(league.secret, f"fixture {fixture.id} {fixture.starts}")
    timing = matches.Timing(spec.deadline or office.config.deadline, spec.grace, spec.early)
    match = matches.start(office, season.game, entrants, spec.rules, timing, league=(league.id, seed))
    fixture.match_id, fixture.starts = match.id, fixture.starts + 1
    store.fixtures.save(fixture)
    season.results[match.id] = Result(match.row.status, match.row.winner, match.row.sets, match.row.score)
