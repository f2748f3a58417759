"""Questions that change nothing."""

from moderator.commands.author import Author
from moderator.competitions import leagues
from moderator.competitions.season import Season
from moderator.rules.phrases import Refusal
from moderator.rules.registry import find_game, games


def status(author: Author, _: str) -> None:
    live = author.tx.live_matches(author.player.id)
    if len(live) == 1 and (author.match is None or author.match.over):
        author.match, author.seen = live[0], None
    author.say("status")
    if len(live) != 1:
        author.answer.sections["common/matches"] = {}


def help_(author: Author, how_much: str) -> None:
    if author.player_id:
        author.answer.sections["common/help"] = {"everything": how_much == "all"}
    elif not author.is_gm:
        author.answer.sections["common/joining"] = {}
    if author.is_gm:
        author.desk.carry_out(author, "help")


def rules(author: Author, name: str) -> None:
    wanted = find_game(name) if name else author.match and author.match.game
    if name and not wanted:
        raise Refusal("no_such_game", games=list(games()))
    for game in [wanted] if wanted else games().values():
        author.answer.sections[f"{game.name}/rules"] = {}


def table(author: Author, name: str) -> None:
    store = author.tx.store
    latest = list({league.folded: league for league in store.leagues.where()}.values())
    seasons = [Season(store, league) for league in latest if not name or league == leagues.find(store, name)]
    seasons = [season for season in seasons if season.entry_of(author.player.id)] or seasons
    if not seasons:
        raise Refusal("no_such_league", leagues=[league.name for league in latest])
    author.answer.sections["league/tables"] = {"leagues": [season.overview() for season in seasons]}
