"""Changing a league that exists. Whatever raises here is undone with its transaction."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from moderator.competitions import draws, leagues, progress, results, storing
from moderator.competitions.league_file import LeagueFile, Tiers, future, league_name, listed, settled
from moderator.competitions.season import Season, title
from moderator.errors import InputError
from moderator.matches import deadlines, lifecycle, notes
from moderator.people import players, requests
from moderator.people.requests import Partnership, Vacancy
from moderator.rules.phrases import Phrase
from moderator.rules.registry import find_game
from moderator.schedule import Break, anchored, spell_moment
from moderator.store.competitions import League
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.people import RequestState
from moderator.store.settings import Settings
from moderator.transaction import OpenMatch, Transaction
from moderator.validation import validated
from moderator.wording import counted, suggest

_FIXED_BY_THE_DRAW = ("game", "format", "rules", "doubles", "draw")
_TIMING = ("deadline", "grace", "early")


def overlaid(league: League, given: dict[str, Any], source: str) -> LeagueFile:
    """A whole file has a game and says who plays, and a key that it lacks has its default. Any other is of changes."""
    standing = league.spec.model_dump(mode="json")
    if "game" in given and given.keys() & {"players", "divisions", "entries_close"}:
        kept = {key: standing[key] for key in ("name", "breaks")}
    else:
        kept = {key: value for key, value in standing.items() if key != "divisions" or "players" not in given}
        if find_game(str(given.get("game", league.spec.game))) is not find_game(league.spec.game):
            kept["rules"] = {}
        if isinstance(given.get("rules"), dict):
            given = given | {"rules": kept["rules"] | given["rules"]}
    return validated(LeagueFile, kept | given, source)


def edit(tx: Transaction, league: League, spec: LeagueFile) -> list[str]:
    """Returns what has changed."""
    season = Season(tx.store, league)
    if league.status == Status.FINISHED:
        way = suggest("league next", league.name, "--file FILE")
        raise InputError(f"{season.title} is over; the next season takes other settings with {way}")
    tiers = listed(tx.store, spec)
    old, new = league.spec, settled(tx, spec, tiers if any(tiers) else [[e.players for e in season.entries.values()]])
    changes = {key: getattr(new, key) for key in Settings.model_fields if getattr(new, key) != getattr(old, key)}
    changes.pop("name", None)
    if new.game == old.game and new.rules == season.game.options(old.rules, 4 if old.doubles else 2):
        changes.pop("rules", None)  # The game has gained an option.
    if (old.deadline or "").partition(" from ")[0] == new.deadline:
        changes.pop("deadline", None)
    if league.status == Status.ENTERING:
        storing.resettle(tx.store, league, **changes)
        entrants = _relist(tx, Season(tx.store, league), tiers, spec)
    else:
        if faults := [*_too_late(season, changes), *_misplaced(tx, season, tiers)]:
            raise InputError("\n".join([*faults, "nothing was changed"]))
        _resettle_in_play(tx, season, changes)
        entrants = _late_entries(tx, Season(tx.store, league), tiers)
    lines = [f"{key}: {_spelt(getattr(old, key))} becomes {_spelt(getattr(league.spec, key))}" for key in changes]
    if league.status == Status.PLAYING and set(old.breaks) - set(league.spec.breaks):
        way = suggest("gm extend", league.name, "to DATE")
        lines.append(f"breaks: a deadline that one has moved stays moved; to bring it nearer: {way}")
    lines += [*_redate(tx, league, spec), *entrants]
    if league.season == 1 and (count := results.bring_in(tx, league, spec.results)):
        lines.append(f"results: {counted(count, 'more is', 'more are')} recorded")
    progress.advance(tx, league)
    return lines


def _spelt(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}={_spelt(one)}" for key, one in value.items() if one)
    if isinstance(value, list):
        return ", ".join(str(getattr(one, "name", one)) for one in value) or "none"
    return "unset" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _too_late(season: Season, changes: dict[str, Any]) -> Iterator[str]:
    league, spec = season.league, season.spec
    keys = [key for key in _FIXED_BY_THE_DRAW if key in changes]
    keys += ["legs"] * (changes.get("legs", spec.legs) < spec.legs)
    keys += ["divisions"] * (len(changes.get("divisions", spec.divisions)) != len(spec.divisions))
    for key in keys:
        yield f"{key}: it can no longer change from {_spelt(getattr(spec, key))}, since the season has started"
    if keys:
        later, afresh = suggest("league next", league.name, "--file FILE"), suggest("gm cancel", league.name)
        yield f"change that next season with {later}, or begin again after {afresh}"


def _misplaced(tx: Transaction, season: Season, tiers: Tiers) -> Iterator[str]:
    places = {player: level for level, tier in enumerate(tiers) for entrant in tier for player in entrant}
    for entry in season.entries.values():
        if places and entry.listed and not entry.withdrawn:
            name, levels = season.name(entry.id), {places[p] for p in (*entry.players, *entry.former) if p in places}
            if not levels:
                way = suggest("gm withdraw", tx.store.players[entry.players[0]].name, "from", season.league.name)
                yield f"players: {name} has fixtures, so cannot be taken out; list them again, or use {way}"
            elif levels != {entry.division} and len(tiers) == len(season.spec.tiers):
                yield f"divisions: {name} has fixtures in {season.spec.tiers[entry.division].name}; list them there"


def _resettle_in_play(tx: Transaction, season: Season, changes: dict[str, Any]) -> None:
    league = season.league
    if "deadline" in changes:
        changes["deadline"] = anchored(changes["deadline"], tx.now, tx.config.timezone)
    storing.resettle(tx.store, league, **changes)
    if "legs" in changes:
        storing.add_fixtures(tx.store, draws.second_leg(season))
    if "breaks" in changes:
        _keep_breaks(tx, league)
    if any(key in changes for key in _TIMING):
        timing = season.timing(tx.config)
        _tell_entrants(tx, season, Phrase("gm_retimed", league=season.title, deadline=timing.deadline))
        for match in progress.live_matches(tx, league):
            lifecycle.retime(tx, match, timing)
        league.zine_at = None
        progress.schedule_zine(tx, season)


def _late_entries(tx: Transaction, season: Season, tiers: Tiers) -> list[str]:
    """The file may date from an earlier season, and still list those who have since dropped out."""
    past = tx.store.leagues.where(folded=season.league.folded)
    known = {player for league in past for player in Season(tx.store, league).everyone()}
    lines = []
    for division, tier in enumerate(tiers):
        for entrant in (entrant for entrant in tier if not known.issuperset(entrant)):
            entry = leagues.admit(tx, season.league, entrant, division, listed=True)
            lines.append(f"players: {Season(tx.store, season.league).name(entry.id)} enters late")
    return lines


def _relist(tx: Transaction, season: Season, tiers: Tiers, spec: LeagueFile) -> list[str]:
    """Before the start the file's entrants come first, in its order. Those who entered by themselves stay."""
    league, before = season.league, {frozenset(entry.players): entry for entry in season.entries.values()}
    relisted = any(tiers) or "players" in spec.model_fields_set
    wanted = {frozenset(entrant): (entrant, level) for level, tier in enumerate(tiers) for entrant in tier}
    named = {player for entrant in wanted for player in entrant}
    for who, entry in before.items():
        storing.remove_entry(tx.store, entry)
        if named.isdisjoint(who) and not (entry.listed and relisted):
            wanted[who] = entry.players, min(entry.division, len(tiers) - 1)
    lines = []
    for who, (entrant, level) in wanted.items():
        name = " & ".join(tx.store.players[player].name for player in entrant)
        if season.spec.doubles != (len(entrant) == 2):
            way = suggest("gm withdraw", tx.store.players[entrant[0]].name, "from", league.name)
            raise InputError(f"doubles: {name} has entered on the old terms; first: {way}")
        if not (was := before.get(who)):
            leagues.admit(tx, league, entrant, level, listed=True)
            lines.append(f"players: {name} is entered")
            continue
        entry = storing.add_entry(tx.store, league, level, entrant, listed=was.listed or who <= named)
        entry.adjustments, entry.former = was.adjustments, was.former
        storing.save(tx.store, entry)
        lines += [f"players: {name} moves to {season.spec.tiers[level].name or 'the one table'}"] * (
            level != was.division
        )
    for who in (who for who in before if who not in wanted):
        lines.append(f"players: {season.name(before[who].id)} is taken out")
        for player in who - named:
            tx.drafts.tell(player, LetterKind.REPLACED, Phrase("gm_took_you_out", league=season.title))
    reseeded = season.knockout and [who for who in wanted if who in before] != [who for who in before if who in wanted]
    return lines + ["players: the seeding is as listed"] * reseeded


def _redate(tx: Transaction, league: League, spec: LeagueFile) -> list[str]:
    """A date that the file does not give stands."""
    before = league.closes_at, league.ends_at
    if spec.entries_close and league.status == Status.ENTERING:
        league.closes_at = future(tx, "entries_close", spec.entries_close, league.closes_at)
    if spec.ends:
        league.ends_at = future(tx, "ends", spec.ends, league.ends_at)
    leagues.check_dates(league.closes_at if league.status == Status.ENTERING else None, league.ends_at)
    storing.save(tx.store, league)

    def spelt(moment: datetime | None) -> str:
        return spell_moment(moment, tx.config.timezone) if moment else "never"

    dates = zip(("entries_close", "ends"), before, (league.closes_at, league.ends_at), strict=True)
    return [f"{key}: {spelt(old)} becomes {spelt(new)}" for key, old, new in dates if old != new]


def set_end(tx: Transaction, league: League, text: str) -> None:
    league.ends_at = future(tx, "ends", text)
    leagues.check_dates(league.closes_at if league.status == Status.ENTERING else None, league.ends_at)
    storing.save(tx.store, league)


def book_break(tx: Transaction, league: League, dates: Break) -> None:
    if league.status == Status.FINISHED:
        raise InputError(f"{title(league)} is over; book the break after {suggest('league next', league.name)}")
    if dates.span(tx.config.timezone)[1] <= tx.now:
        raise InputError(f"{dates} has already passed; give later dates")
    if dates in league.spec.breaks:
        raise InputError(f"{title(league)} already has that break; nothing was changed")
    storing.resettle(tx.store, league, breaks=sorted([*league.spec.breaks, dates]))
    _keep_breaks(tx, league)


def _keep_breaks(tx: Transaction, league: League) -> None:
    """Deadlines that have been set already make way, and everyone is told the dates."""
    season, zone = Season(tx.store, league), tx.config.timezone
    ahead = [(one.first, one.last) for one in league.spec.breaks if one.span(zone)[1] > tx.now]
    news, moved = Phrase("gm_booked_breaks", league=season.title, breaks=ahead), set()
    for match in progress.live_matches(tx, league):
        if (deadline := deadlines.past_holidays(tx, match, match.row.deadline)[0]) > match.row.deadline:
            deadlines.announce(tx, match, news, deadline)
            moved |= {seat.player_id for seat in match.seats}
    _tell_entrants(tx, season, news, but=moved)
    if league.status != Status.ENTERING:
        progress.schedule_zine(tx, season)
        storing.save(tx.store, league)


def _tell_entrants(tx: Transaction, season: Season, news: Phrase, but: set[int] | None = None) -> None:
    for entry in season.entries.values():
        for player in entry.players:
            if not entry.withdrawn and player not in (but or ()):
                tx.drafts.tell(player, LetterKind.NEWS, news)


def rename(tx: Transaction, league: League, text: str) -> str:
    """Every season of it."""
    name = league_name(text)
    if players.fold(name) != league.folded and leagues.find(tx.store, name):
        raise InputError(f"there is already a league called {name!r}; choose another name")
    for season in tx.store.leagues.where(folded=league.folded):
        storing.resettle(tx.store, season, name=name)
    return name


def cancel(tx: Transaction, league: League) -> None:
    """One season, as if it had never been. The caller has deleted its zines."""
    store, season = tx.store, Season(tx.store, league)
    if (latest := leagues.named(store, league.name)).id != league.id:
        raise InputError(f"{title(latest)} stands on that season; first: {suggest('gm cancel', league.name)}")
    _tell_entrants(tx, season, Phrase("gm_cancelled", what=season.title))
    for match_id in season.results:
        lifecycle.cancel(tx, tx.match(match_id))
    for request in store.requests.where(state=RequestState.OPEN):
        about = requests.details(request, Partnership) or requests.details(request, Vacancy)
        if about and about.league == league.id:
            requests.close(tx, request, done=False)
    notes.delete(store, league_id=league.id)
    storing.remove_league(store, league)
    tx.finished += map(tx.match, season.results)


def cancel_match(tx: Transaction, match: OpenMatch) -> bool:
    """Returns whether it had a fixture, which is played afresh."""
    fixture = tx.store.fixtures.first(match_id=match.id)
    lifecycle.cancel(tx, match)
    tx.finished.append(match)
    for seat in match.seats:
        news = Phrase("gm_cancelled", what=f"match #{match.id}, {' v '.join(match.side_names())}")
        tx.drafts.tell(seat.player_id, LetterKind.NEWS, news)
    if fixture:
        storing.reopen(tx.store, fixture)
        progress.advance(tx, tx.store.leagues[fixture.league_id])
    return fixture is not None
