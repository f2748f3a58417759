"""Questions that change nothing."""

from moderator.commands.visit import Visit
from moderator.competitions import leagues
from moderator.competitions.season import Season
from moderator.rules.phrases import Refusal
from moderator.rules.registry import find_game, games


def status(visit: Visit, _: str) -> None:
    live = visit.office.live_matches(visit.player.id)
    if len(live) == 1 and (visit.match is None or visit.match.over):
        visit.match, visit.seen = live[0], None
    visit.say("status")
    if len(live) != 1:
        visit.letter.sections["common/matches"] = {}


def help_(visit: Visit, _: str) -> None:
    visit.letter.sections["common/help" if visit.player_id else "common/joining"] = {}


def rules(visit: Visit, name: str) -> None:
    wanted = find_game(name) if name else visit.match and visit.match.game
    if name and not wanted:
        raise Refusal("no_such_game", games=list(games()))
    for game in [wanted] if wanted else games().values():
        visit.letter.sections[f"{game.name}/rules"] = {}


def table(visit: Visit, name: str) -> None:
    store = visit.office.store
    latest = list({league.folded: league for league in store.leagues.where()}.values())
    seasons = [Season(store, league) for league in latest if not name or league == leagues.find(store, name)]
    seasons = [season for season in seasons if season.entry_of(visit.player.id)] or seasons
    if not seasons:
        raise Refusal("no_such_league", leagues=[league.name for league in latest])
    visit.letter.sections["league/tables"] = {"leagues": [season.overview() for season in seasons]}
