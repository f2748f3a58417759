"""Results and points that the GM gives. Tables, brackets and ratings follow, since none is stored."""

from collections.abc import Sequence

from moderator.competitions import progress, storing
from moderator.competitions.league_file import TypedScore, known, read_score
from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.matches import lifecycle, notes
from moderator.people import players
from moderator.rules.dealing import SeededDealer
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store import Store
from moderator.store.competitions import Adjustment, Entry, Fixture, League, Recorded
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.transaction import Transaction
from moderator.wording import suggest

_TRIALS = 20


def entry_named(store: Store, season: Season, name: str) -> Entry:
    """A pair goes by both its names or by either, and a place by the name of whoever has held it."""
    whole = players.find(store, name) or " & " not in name
    wanted = {known(store, one).id for one in ([name] if whole else name.split(" & "))}
    entries = season.entries.values()
    found = [entry for entry in entries if wanted <= set(entry.players)]
    if not (found := found or [entry for entry in entries if wanted <= {*entry.players, *entry.former}]):
        raise InputError(f"{name} is not in {season.title}; {suggest('league show', season.title)} lists who is")
    return found[0]


def meetings(store: Store, season: Season, names: tuple[str, str], number: int | None) -> list[Fixture]:
    """The fixtures between two entrants, first the one in which the first named is at home."""
    if season.league.status == Status.ENTERING:
        raise InputError(f"{season.title} has no fixtures until {suggest('league start', season.league.name)}")
    first, second = (entry_named(store, season, name).id for name in names)
    ours = [one for one in season.fixtures if {one.home, one.away} == {first, second} and number in (None, one.round)]
    if not ours:
        where = f"round {number} of {season.title}" if number else season.title
        way = suggest("league show", season.title)
        raise InputError(f"{names[0]} and {names[1]} do not meet in {where}; {way} lists the fixtures")
    return sorted(ours, key=lambda fixture: fixture.home != first)


def _home_first(store: Store, season: Season, fixture: Fixture, score: TypedScore) -> tuple[int, int]:
    at_home = entry_named(store, season, score.names[0]).id == fixture.home
    return score.sets if at_home else (score.sets[1], score.sets[0])


def record(tx: Transaction, league: League, score: TypedScore, reason: str | None) -> Fixture:
    season = Season(tx.store, league)
    fixture, *others = meetings(tx.store, season, score.names, score.round)
    if not fixture.begun:
        fixture = next((other for other in others if other.match_id and not season.outcome(other)), fixture)
    sets = _home_first(tx.store, season, fixture, score)
    if (outcome := season.outcome(fixture)) and outcome.winner and outcome.sets == sets and not fixture.unplayed:
        raise InputError(f"that is already the result in round {fixture.round} of {season.title}; nothing was changed")
    _give(tx, season, fixture, sets, reason)
    if not fixture.match_id:
        _tell(tx, season, fixture, Phrase("gm_recorded", league=season.title, result=_spelt(season, fixture, sets)))
    progress.advance(tx, league)
    return fixture


def bring_in(tx: Transaction, league: League, scores: Sequence[str]) -> int:
    """A league file's results, which never replace one that stands. Returns how many were new."""
    season, new, met = Season(tx.store, league), 0, set()
    for text in scores:
        try:
            if season.knockout:
                progress.fill_bracket(tx, season)
            score = read_score(text)
            left = [one for one in meetings(tx.store, season, score.names, score.round) if one.id not in met]
            if not left:
                raise InputError("that fixture already has a result in the file; take one out")
            met.add((fixture := left[0]).id)
            sets = _home_first(tx.store, season, fixture, score)
            if not (outcome := season.outcome(fixture)):
                _give(tx, season, fixture, sets, None)
                new += 1
            elif outcome.sets != sets:
                stands, way = _spelt(season, fixture, outcome.sets), suggest("gm result", f"{league.name}: {text}")
                raise InputError(f"the result that stands is {stands}; put that in the file, or correct it with {way}")
        except InputError as error:
            raise InputError(f"results: {text}: {error}") from None
    return new


def _give(tx: Transaction, season: Season, fixture: Fixture, sets: tuple[int, int], reason: str | None) -> None:
    _check_sets(season, sets)
    fixture.unplayed, fixture.walkover, fixture.reason = False, None, reason
    if fixture.match_id:
        match = tx.match(fixture.match_id)
        notes.put_on_record(tx, match, Phrase("gm_gave_result", result=_spelt(season, fixture, sets), reason=reason))
        lifecycle.settle(tx, match, 1 if sets[0] > sets[1] else 2, Ending.AWARDED, sets)
        season.results = tx.store.results(season.league.id)
    elif fixture.recorded:
        fixture.recorded = Recorded(sets, fixture.recorded.sides, fixture.recorded.at)
    else:
        home, away = (list(season.entries[side or 0].players) for side in (fixture.home, fixture.away))
        fixture.recorded = Recorded(sets, (home, away), tx.now)
    storing.save(tx.store, fixture)


def _check_sets(season: Season, sets: tuple[int, int]) -> None:
    needed, won, lost = season.league.sets_to_win, max(sets), min(sets)
    if not (lost < needed <= won and won + lost < 2 * needed) or (won > needed and not _plays_on(season)):
        raise InputError(
            f"{sets[0]}-{sets[1]} cannot be the result: in {season.title} the first to {needed} "
            f"{'set wins' if needed == 1 else 'sets wins'}; write the score in sets, like {needed}-{needed // 2}"
        )


def _plays_on(season: Season) -> bool:
    """Whether the rules play sets out after the match is won. A game does not say, so it is tried."""
    for seed in range(_TRIALS):
        court = season.game.new(
            season.spec.rules, 4 if season.spec.doubles else 2, SeededDealer(str(seed)), frozenset()
        )
        court.play_out()
        if max(court.standing().sets) > season.league.sets_to_win:
            return True
    return False


def strike(tx: Transaction, league: League, names: tuple[str, str], number: int | None) -> Fixture:
    """Take back a recorded result, so that the fixture is played here."""
    season = Season(tx.store, league)
    found = meetings(tx.store, season, names, number)
    if not (fixture := next((one for one in found if one.recorded), None)):
        if match := found[0].match_id:
            way = suggest(f"gm cancel {match}")
            raise InputError(f"that fixture is match {match}, which began here; to have it played afresh: {way}")
        raise InputError("no result has been recorded for that fixture")
    storing.reopen(tx.store, fixture)
    _tell(tx, season, fixture, Phrase("gm_struck_result", league=season.title, names=list(names)))
    progress.advance(tx, league)
    return fixture


def adjust(tx: Transaction, season: Season, entry: Entry, points: int, reason: str) -> None:
    if season.knockout:
        way = suggest("gm result", f"{season.league.name}: PLAYER SCORE PLAYER")
        raise InputError(f"{season.title} is a knockout, which has no points; a tie is decided with {way}")
    entry.adjustments.append(Adjustment(points, reason))
    storing.save(tx.store, entry)
    for player in entry.players:
        tx.drafts.tell(
            player, LetterKind.NEWS, Phrase("gm_adjusted", league=season.title, points=points, reason=reason)
        )
    progress.advance(tx, season.league)


def _spelt(season: Season, fixture: Fixture, sets: tuple[int, int]) -> str:
    return f"{season.name(fixture.home)} {sets[0]}-{sets[1]} {season.name(fixture.away)}"


def _tell(tx: Transaction, season: Season, fixture: Fixture, news: Phrase) -> None:
    for side in (fixture.home, fixture.away):
        for player in season.entries[side or 0].players:
            tx.drafts.tell(player, LetterKind.NEWS, news)
