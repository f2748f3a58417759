"""From one season to the next."""

from moderator.competitions import leagues
from moderator.competitions.league_file import LeagueFile, Tiers, has_qualifiers, listed, settled
from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.people import players
from moderator.store import Store
from moderator.store.competitions import League
from moderator.store.matches import Status
from moderator.transaction import Transaction
from moderator.wording import suggest


def next_season(
    tx: Transaction,
    league: League,
    spec: LeagueFile | None = None,
    entries_close: str | None = None,
    ends: str | None = None,
) -> League:
    """`spec` has the new season's settings, if they are not the last one's."""
    season = Season(tx.store, league := leagues.named(tx.store, league.name))
    if league.status != Status.FINISHED:
        way = suggest("gm ends", league.name, "on DATE")
        raise InputError(f"{season.title} is not over yet; wait for its last match, or give it a last day: {way}")
    settings, tiers = league.spec, _after_promotion(season)
    if spec:
        if players.fold(spec.name) != league.folded:
            way = suggest("gm rename", league.name, "to", spec.name)
            raise InputError(f"name: the file is for {spec.name!r}, not {league.name!r}; correct it, or first: {way}")
        tiers = _with_file(tx.store, season, tiers, spec)
        settings = settled(tx, spec, tiers).model_copy(update={"name": league.name})
        entries_close, ends = entries_close or spec.entries_close, ends or spec.ends
    today = tx.now.astimezone(tx.config.timezone).date()
    settings = settings.model_copy(update={"breaks": [one for one in settings.breaks if one.last >= today]})
    if not entries_close and sum(map(len, tiers)) < 2:
        way = suggest("league next", league.name, "--entries-close DATE")
        raise InputError(f"fewer than two entrants are left in {league.name}; take entries with {way}")
    tiers = tiers if entries_close else _nobody_alone(tiers)
    return leagues.open_season(tx, settings, league.season + 1, tiers, entries_close, ends)


def _after_promotion(season: Season) -> Tiers:
    """A division keeps its size if it can: a vacancy saves the relegated first, and then promotes one more."""
    tables = [season.table(division) for division in range(len(season.spec.tiers))]
    moves = {entry: move for level, table in enumerate(tables) for entry, move in season.movers(level, table).items()}
    waiting = [[place.entry for place in table if season.stays(place.entry)] for table in tables] + [[]]
    tiers, dropping = [], list[int]()
    for level, table in enumerate(tables):
        own, below = waiting[level], waiting[level + 1]
        members = [*dropping, *(e for e in own if moves.get(e) != 1), *(e for e in below if moves.get(e) == -1)]
        members += [entry for entry in own + below if entry not in members][: max(len(table) - len(members), 0)]
        tiers.append([season.entries[entry].players for entry in members])
        dropping = [entry for entry in own if entry not in members]
        waiting[level + 1] = [entry for entry in below if entry not in members]
    return tiers


def _with_file(store: Store, season: Season, tiers: Tiers, spec: LeagueFile) -> Tiers:
    """The tables still place those who played, unless the file gives the league another shape."""
    named = listed(store, spec)
    sizes = {len(entrant) for tier in named for entrant in tier} or {2 if spec.doubles else 1}
    if has_qualifiers(spec) or len(named) != len(tiers) or (2 in sizes) != season.spec.doubles:
        if any(named):
            return named
        if len(named) > 1 or spec.doubles != season.spec.doubles:
            raise InputError("players: the league takes another shape, so list who plays where")
        return [[entrant for tier in tiers for entrant in tier]]
    old_hands = season.everyone()
    newcomers = [[entrant for entrant in tier if old_hands.isdisjoint(entrant)] for tier in named]
    return [tier + new for tier, new in zip(tiers, newcomers, strict=True)]


def _nobody_alone(tiers: Tiers) -> Tiers:
    """The only entrant of a division would have no match, so joins the division above."""
    tiers = [list(tier) for tier in tiers]
    for level in reversed(range(1, len(tiers))):
        if len(tiers[level]) == 1:
            tiers[level - 1].append(tiers[level].pop())
    return tiers
