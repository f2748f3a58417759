"""Games are found by the entry point `moderator.games`."""

from functools import cache
from importlib.metadata import entry_points

from moderator.errors import InputError
from moderator.rules.game import Game


@cache
def games() -> dict[str, Game]:
    found: list[Game] = [point.load() for point in entry_points(group="moderator.games")]
    return {game.name: game for game in sorted(found, key=lambda game: game.name)}


def find_game(name: str) -> Game | None:
    return games().get("-".join(name.lower().replace("_", " ").split()))


def game_named(name: str) -> Game:
    if game := find_game(name):
        return game
    raise InputError(f"there is no game called {name!r}; choose {' or '.join(games())}")


def player_counts(game: Game) -> tuple[int, ...]:
    """How many may play, fewest first. The first needs no options; the others may."""
    return tuple(sorted(getattr(game, "players", (2,))))
