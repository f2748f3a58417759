"""Founding a league, taking entries and starting it."""

import re
from collections.abc import Sequence
from datetime import datetime

from moderator.competitions import draws, progress, results, storing, swiss
from moderator.competitions.league_file import MAX_ENTRANTS, LeagueFile, Tiers, future, listed, settled
from moderator.competitions.season import Season, title
from moderator.errors import InputError
from moderator.people import players
from moderator.rules.phrases import Phrase, Refusal
from moderator.schedule import anchored
from moderator.store import Store
from moderator.store.competitions import Entry, League
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.settings import Format, Settings
from moderator.transaction import Transaction
from moderator.wording import did_you_mean, suggest


def find(store: Store, name: str) -> League | None:
    """Its latest season, unless the name ends as in `Winter League, season 2`."""
    if seasons := store.leagues.where(folded=players.fold(name)):
        return seasons[-1]
    titled = re.fullmatch(r"(.+?),? season (\d{1,4})", players.fold(name))
    return store.leagues.first(folded=titled[1], season=int(titled[2])) if titled else None


def named(store: Store, name: str) -> League:
    if league := find(store, name):
        return league
    known = list(dict.fromkeys(league.name for league in store.leagues.where()))
    hint = did_you_mean(name, known) if known else f"create one with {suggest('league new FILE')}"
    raise InputError(f"there is no league called {name!r}; {hint}")


def seasons_of(store: Store, player_id: int) -> list[Season]:
    """The unfinished seasons that this player is in."""
    seasons = [Season(store, league) for league in store.leagues.where() if league.status != Status.FINISHED]
    return [s for s in seasons if (entry := s.entry_of(player_id)) and not s.entries[entry].withdrawn]


def takes_latecomers(league: League) -> bool:
    """Whether the GM can still fit one more player in."""
    return league.status == Status.PLAYING and league.spec.format != Format.KNOCKOUT and not league.spec.doubles


def create(tx: Transaction, spec: LeagueFile) -> League:
    if taken := find(tx.store, spec.name):
        over = taken.status == Status.FINISHED
        way = suggest("league next", taken.name) if over else suggest("league edit FILE")
        raise InputError(
            f"name: there is already a league called {taken.name!r}; choose another name, "
            f"or {'start its next season' if over else 'change it'} with {way}"
        )
    tiers = listed(tx.store, spec)
    settings = settled(tx, spec, tiers)
    if not spec.entries_close and min(map(len, tiers)) < 2:
        raise InputError("players: list at least two entrants for each table, or set entries_close")
    if spec.entries_close and spec.results:
        raise InputError("results: a league that has results has started; take out entries_close")
    return open_season(tx, settings, 1, tiers, spec.entries_close, spec.ends, spec.results)


def open_season(
    tx: Transaction,
    settings: Settings,
    number: int,
    tiers: Tiers,
    entries_close: str | None,
    ends: str | None,
    scores: Sequence[str] = (),
) -> League:
    closes_at, ends_at = future(tx, "entries_close", entries_close), future(tx, "ends", ends)
    check_dates(closes_at, ends_at)
    league = storing.add_league(tx, settings, number, closes_at, ends_at)
    for division, tier in enumerate(tiers):
        for entrant in tier:
            check_active(tx.store, entrant)
            storing.add_entry(tx.store, league, division, entrant, listed=number == 1)
            if closes_at:
                call_roll(tx, league, entrant)
    if not closes_at:
        start(tx, league, scores)
    return league


def check_dates(closes_at: datetime | None, ends_at: datetime | None) -> None:
    if closes_at and ends_at and ends_at <= closes_at:
        raise InputError("ends: it must come after entries_close")


def check_active(store: Store, entrant: list[int]) -> None:
    for player in entrant:
        players.active(store, store.players[player].name)


def call_roll(tx: Transaction, league: League, entrant: list[int]) -> None:
    for player in entrant:
        if league.closes_at:
            call = Phrase("roll_call", league=title(league), closes=league.closes_at)
            tx.drafts.tell(player, LetterKind.ROLL_CALL, call)
        else:
            tx.drafts.tell(player, LetterKind.ENTERED, Phrase("entered", league=title(league), closes=None))


def enter(tx: Transaction, league: League, entrant: list[int]) -> None:
    """At a player's own wish. Newcomers start in the lowest division."""
    season = Season(tx.store, league)
    check_entry(season, entrant)
    storing.add_entry(tx.store, league, len(season.spec.tiers) - 1, entrant)


def check_entry(season: Season, entrant: list[int]) -> None:
    if season.league.status != Status.ENTERING or len(season.entries) >= MAX_ENTRANTS:
        raise Refusal("entries_closed", league=season.title)
    if season.spec.doubles != (len(set(entrant)) == 2):
        raise Refusal("needs_partner" if season.spec.doubles else "singles_only", league=season.league.name)
    if any(season.entry_of(player) for player in entrant):
        raise Refusal("partner_entered", league=season.title)


def admit(tx: Transaction, league: League, entrant: list[int], division: int, *, listed: bool = False) -> Entry:
    """At the GM's wish, even after the start. The caller advances the season."""
    _check_admission(tx.store, Season(tx.store, league), entrant)
    entry = storing.add_entry(tx.store, league, division, entrant, listed=listed)
    if league.status == Status.ENTERING:
        call_roll(tx, league, entrant)
        return entry
    season = Season(tx.store, league)
    added = [] if season.swiss else draws.for_latecomer(season, entry)
    storing.add_fixtures(tx.store, added)
    for player in entrant:
        tx.drafts.tell(player, LetterKind.ENTERED, Phrase("entered_late", league=title(league), fixtures=len(added)))
    return entry


def _check_admission(store: Store, season: Season, entrant: list[int]) -> None:
    league = season.league
    check_active(store, entrant)
    if league.status == Status.FINISHED:
        way = suggest("league next", league.name, "--entries-close DATE")
        raise InputError(f"{season.title} is over; open the next season for entries with {way}")
    if season.knockout and league.status != Status.ENTERING:
        way = suggest("gm replace PLAYER with PLAYER in", league.name)
        raise InputError(f"{season.title} is a knockout, and its draw is made; a newcomer can only take a place: {way}")
    if len(season.entries) >= MAX_ENTRANTS:
        raise InputError(f"{season.title} has its limit of {MAX_ENTRANTS} entrants; found another league")
    if season.spec.doubles != (len(set(entrant)) == 2):
        who = "a pair, like Pete & Tim" if season.spec.doubles else "one player"
        raise InputError(f"{season.title} is for {'doubles' if season.spec.doubles else 'singles'}; name {who}")
    for player in (store.players[one] for one in entrant):
        if entry := season.entry_of(player.id):
            back = suggest("gm replace", player.name, "with", player.name, "in", league.name)
            way = (
                f"they have withdrawn, and come back with {back}" if season.entries[entry].withdrawn else "all is well"
            )
            raise InputError(f"{player.name} is already in {season.title}; {way}")


def start(tx: Transaction, league: League, scores: Sequence[str] = ()) -> None:
    """`scores` are of fixtures that have been played elsewhere."""
    season, store = Season(tx.store, league), tx.store
    if league.status != Status.ENTERING:
        raise InputError(f"{season.title} has already started; see {suggest('league show', league.name)}")
    if not any(len(season.division(division)) > 1 for division in range(len(season.spec.tiers))):
        way = suggest("gm enter PLAYER in", league.name)
        raise InputError(f"{season.title} cannot start with fewer than two entrants; add one with {way}")
    if league.closes_at:
        _report_roll_call(tx, season)
    storing.add_fixtures(store, swiss.next_round(season) if season.swiss else draws.opening(season))
    league.status = Status.PLAYING
    storing.resettle(store, league, deadline=anchored(season.timing(tx.config).deadline, tx.now, tx.config.timezone))
    results.bring_in(tx, league, scores)
    progress.schedule_zine(tx, season)
    progress.advance(tx, league, with_zine=not season.knockout)
    if season.knockout and league.status == Status.PLAYING:
        tx.zines_due.append(league.id)  # The draw, which those with a bye would not hear of otherwise.


def silent_entrants(store: Store, season: Season) -> list[str]:
    """Those who have not answered the roll call."""
    entrants = [store.players[player] for entry in season.entries.values() for player in entry.players]
    began = season.league.created_at.replace(microsecond=0)
    return [
        player.name for player in entrants if not player.house and not (player.heard_at and player.heard_at >= began)
    ]


def _report_roll_call(tx: Transaction, season: Season) -> None:
    if silent := silent_entrants(tx.store, season):
        text = f"{season.title} has started. These players never answered its roll call: {', '.join(silent)}."
        tx.alert(f"roll call {season.league.id} {season.league.created_at}", text)
