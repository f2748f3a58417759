"""The kinds of argument that desk commands take.

A command's function annotates each parameter with one of these. The desk reads the GM's text into it, whether that
text came from the command line, a mail or a form.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from difflib import get_close_matches
from typing import Annotated, NamedTuple

from moderator.competitions import leagues
from moderator.competitions.league_file import TypedScore, read_score
from moderator.errors import InputError
from moderator.gm import archive_view
from moderator.marks import defused
from moderator.people import players
from moderator.rules.game import Game
from moderator.rules.registry import game_named
from moderator.schedule import read_period, read_when
from moderator.store.archive import Archived
from moderator.store.competitions import League
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest, unquoted

MAX_REASON = 200


@dataclass(frozen=True)
class Argument:
    label: str  # As the help shows it.
    read: Callable[[Transaction, str], object] = lambda tx, text: text  # May raise InputError or ValueError.
    runs_on: bool = False  # In a mail it takes the lines below too.
    endings: tuple[str, ...] | None = None  # For a file: those of an attachment that could be it.


class WrongKind(InputError):
    """The text is not this kind of thing at all, as a name is not a number."""


class File(NamedTuple):
    name: str
    data: bytes


def _number(_: Transaction, text: str) -> int:
    if found := re.fullmatch(r"#?(\d{1,9})", text):
        return int(found[1])
    raise WrongKind(f"{text[:80]!r} is not a number")


def _points(_: Transaction, text: str) -> int:
    if re.fullmatch(r"[-+−–—]?\d{1,4}", text):
        return int(re.sub("[−–—]", "-", text))
    raise WrongKind(f"{text[:80]!r} is not a number of points, like -2")


def _match(tx: Transaction, text: str) -> OpenMatch:
    if (match := tx.match(_number(tx, text.lower().removeprefix("match ")))).row.cancelled:
        raise InputError(f"match {match.id} was cancelled; {suggest('match list')} shows the others")
    return match


def live(match: OpenMatch) -> OpenMatch:
    if match.over:
        raise InputError(f"match {match.id} is over; to change its result: {suggest(f'gm award {match.id} to PLAYER')}")
    return match


def _league(tx: Transaction, name: str) -> League:
    if re.fullmatch(r"(?i)(match )?#?\d+", name):
        raise WrongKind(f"{name} is the number of a match, and not the name of a league")
    return leagues.named(tx.store, name)


def _person(tx: Transaction, name: str) -> Player:
    if (player := players.named(tx.store, name)).house:
        raise InputError("the house has no address, keeps its name and orders for itself; name a player")
    return player


def _exact_player(tx: Transaction, name: str) -> Player:
    """For what cannot be undone, part of a name will not do."""
    numbered = tx.store.players.get(int(name[1:])) if re.fullmatch(r"#\d{1,9}", name) else None
    if player := players.find(tx.store, name) or numbered:
        return player
    raise InputError(f"{name!r} is not a whole name; did you mean {players.named(tx.store, name).name!r}?")


def _player_or_league(tx: Transaction, text: str) -> Player | League:
    """`player NAME` and `league NAME` settle it when one of each has the same name."""
    store, (kind, _, name) = tx.store, text.partition(" ")
    player, league = players.find(store, text), leagues.find(store, text)
    if player and league:
        raise InputError(f"{text} is both a player and a league; write `player {text}` or `league {text}`")
    if found := player or league:
        return found
    if name and kind.lower() in ("player", "league"):
        return (_person if kind.lower() == "player" else _league)(tx, unquoted(name))
    with suppress(InputError):
        return players.named(store, text)
    known = [row.name for table in (store.players, store.leagues) for row in table.where()]
    close = [*get_close_matches(text, known, n=1), *players.similar_names(store, text)]
    way = f"did you mean {close[0]!r}?" if close else f"see {suggest('player list')} and {suggest('league list')}"
    raise InputError(f"there is no player or league called {text!r}; {way}")


def _match_or(other: Callable[[Transaction, str], object]) -> Callable[[Transaction, str], object]:
    def read(tx: Transaction, text: str) -> object:
        with suppress(WrongKind):
            return _match(tx, text)
        return other(tx, text)

    return read


def _winner(tx: Transaction, name: str) -> Player | None:
    return None if name.lower() == "nobody" and not players.find(tx.store, name) else players.named(tx.store, name)


def _score(_: Transaction, text: str) -> TypedScore:
    if ": " in text:
        raise WrongKind("a result has no colon in it")
    return read_score(text)


def _prose(_: Transaction, text: str) -> str:
    """As it was laid out, but for the line ends that a mail client put in."""
    lines = "\n".join(line.rstrip() for line in defused(players.printable(text)).strip().splitlines())
    if not lines:
        raise InputError("there is no text")
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^(.{60,80})\n(?=[a-z])", r"\1 ", lines))


def _reason(tx: Transaction, text: str) -> str:
    if len(words := " ".join(_prose(tx, text).split())) > MAX_REASON:
        way = suggest("gm announce: TEXT")
        raise InputError(f"a reason is at most {MAX_REASON} characters; say the rest with {way}")
    return words


Number = Annotated[int, Argument("N", _number)]
Points = Annotated[int, Argument("-2", _points)]
Name = Annotated[str, Argument("NAME")]
Entrant = Annotated[str, Argument("PLAYER")]  # Or a pair, like `Pete & Tim`.
Date = Annotated[str, Argument("DATE")]
Dates = Annotated[str, Argument("DATE to DATE")]
Length = Annotated[timedelta, Argument("PERIOD", lambda _, text: read_period(text))]
Grace = Annotated[str, Argument("PERIOD", lambda _, text: read_period(text) and text)]
When = Annotated[str, Argument("WHEN", lambda _, text: read_when(text) and text)]
Score = Annotated[TypedScore, Argument("PLAYER 3-1 PLAYER", _score)]
Reason = Annotated[str, Argument("REASON", _reason)]
Prose = Annotated[str, Argument("TEXT", _prose, runs_on=True)]
PlayersWords = Annotated[str, Argument("WORDS", runs_on=True)]

NewName = Annotated[str, Argument("NAME", lambda tx, text: players.free_name(tx.store, text), runs_on=True)]
NewAddress = Annotated[str, Argument("ADDRESS", players.free_address)]
AnyAddress = Annotated[str, Argument("ADDRESS", lambda _, text: text.split()[0])]
AnyPlayer = Annotated[Player, Argument("PLAYER", lambda tx, name: players.named(tx.store, name))]
ActivePlayer = Annotated[Player, Argument("PLAYER", lambda tx, name: players.active(tx.store, name))]
Person = Annotated[Player, Argument("PLAYER", _person)]
ExactPlayer = Annotated[Player, Argument("PLAYER", _exact_player)]
Winner = Annotated[Player | None, Argument("PLAYER|nobody", _winner)]

AnyGame = Annotated[Game, Argument("GAME", lambda _, name: game_named(name))]
AnyMatch = Annotated[OpenMatch, Argument("MATCH", _match)]
LiveMatch = Annotated[OpenMatch, Argument("MATCH", lambda tx, text: live(_match(tx, text)))]
AnyLeague = Annotated[League, Argument("LEAGUE", _league)]
AnyMail = Annotated[Archived, Argument("MAIL", lambda tx, text: archive_view.find(tx, _number(tx, text)))]
PlayerOrLeague = Annotated[Player | League, Argument("PLAYER|LEAGUE", _player_or_league)]
MatchOrLeague = Annotated[OpenMatch | League, Argument("MATCH|LEAGUE", _match_or(_league))]
MatchLeagueOrPlayer = Annotated[
    OpenMatch | League | Player, Argument("MATCH|LEAGUE|PLAYER", _match_or(_player_or_league))
]

SettingsFile = Annotated[File | None, Argument("FILE", endings=(".yaml", ".yml", ".txt"))]
RosterFile = Annotated[File | None, Argument("FILE", endings=(".csv", ".txt"))]
PacksFile = Annotated[File | None, Argument("FILE", endings=())]
