"""The league file."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.people import players
from moderator.rules.registry import game_named
from moderator.schedule import read_moment
from moderator.store import Store
from moderator.store.matches import Status
from moderator.store.people import Player
from moderator.store.settings import Division, Format, Rounds, Settings, SharedKeys
from moderator.transaction import Transaction
from moderator.wording import did_you_mean

MAX_ENTRANTS = 256

Tiers = list[list[list[int]]]  # Each division's entrants, each a player or a pair.

_TOP = re.compile(r"(?i)(?:the )?top (\d{1,3}) (?:of|from|in) (.+)")
_SCORE = re.compile(r"(?i)(.+?),? (\d{1,2}) ?[-–—:] ?(\d{1,2}),? (.+?)(?:,? (?:in )?round (\d{1,4}))?")


@dataclass(frozen=True)
class TypedScore:
    names: tuple[str, str]
    sets: tuple[int, int]
    round: int | None = None


def read_score(text: str) -> TypedScore:
    if not (found := _SCORE.fullmatch(" ".join(text[:400].split()))):
        raise ValueError(f"{text[:80]!r} is not a result; write the sets between the names, like Pete 3-1 Tim")
    return TypedScore((found[1], found[4]), (int(found[2]), int(found[3])), int(found[5]) if found[5] else None)


def _in_a_list(names: str) -> list[str]:
    return [names] if _TOP.fullmatch(names) else [name.strip() for name in names.split(",") if name.strip()]


# One name, or the two names of a pair.
Entrant = Annotated[
    list[str],
    BeforeValidator(lambda entrant: [entrant] if isinstance(entrant, str) else entrant),
    Field(min_length=1, max_length=2),
]
Entrants = Annotated[
    list[Entrant], BeforeValidator(lambda names: _in_a_list(names) if isinstance(names, str) else names)
]
_ScoreText = Annotated[str, AfterValidator(lambda text: read_score(text) and text)]


class ListedDivision(Division):
    players: Entrants = Field(default_factory=list, max_length=MAX_ENTRANTS)


class LeagueFile(SharedKeys):
    players: Entrants = Field(default_factory=list, max_length=MAX_ENTRANTS)
    divisions: list[ListedDivision] = Field(default_factory=list)
    entries_close: str | None = None
    ends: str | None = None
    results: list[_ScoreText] = Field(default_factory=list)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.players and self.divisions:
            raise ValueError("players: list them here or under divisions, not both")
        if self.format != Format.LEAGUE and (self.divisions or self.legs > 1 or self.matches_at_once):
            kind = "a knockout" if self.format == Format.KNOCKOUT else "a Swiss league"
            raise ValueError(f"format: {kind} has no divisions, legs or matches_at_once; take them out")
        if self.swiss_rounds and self.format != Format.SWISS:
            raise ValueError("swiss_rounds: it is only for `format: swiss`; add that, or take it out")
        if self.matches_at_once and self.rounds == Rounds.IN_TURN:
            raise ValueError("matches_at_once: `rounds: in turn` already means one match at a time; take one out")
        return self

    @property
    def tiers(self) -> list[ListedDivision]:
        return self.divisions or [ListedDivision(name="", players=self.players)]


def listed(store: Store, spec: LeagueFile) -> Tiers:
    """Whom the file names, by their present or a former name."""
    tiers = [
        [one for names in tier.players for one in _qualifiers(store, names) or [_entrant(store, names)]]
        for tier in spec.tiers
    ]
    everyone = [player for tier in tiers for entrant in tier for player in entrant]
    if twice := next((player for player in everyone if everyone.count(player) > 1), None):
        raise InputError(f"players: {store.players[twice].name} is listed twice; take one out")
    return tiers


def has_qualifiers(spec: LeagueFile) -> bool:
    return any(_TOP.fullmatch(names[0]) for tier in spec.tiers for names in tier.players)


def _qualifiers(store: Store, names: list[str]) -> list[list[int]]:
    """For `top 4 of Winter League`: by its last final table, top division first, less those who have dropped out."""
    if not (top := _TOP.fullmatch(names[0])) or players.find(store, names[0]):
        return []
    finished = store.leagues.where(folded=players.fold(top[2]), status=Status.FINISHED)
    if not finished:
        known = list(dict.fromkeys(league.name for league in store.leagues.where(status=Status.FINISHED)))
        way = did_you_mean(top[2], known) if known else "wait until one has"
        raise InputError(f"players: no league called {top[2]!r} has finished a season; {way}")
    season = Season(store, finished[-1])
    entries = (season.entries[place.entry] for level in range(len(season.spec.tiers)) for place in season.table(level))
    left = [entry.players for entry in entries if season.stays(entry.id)]
    if not 0 < int(top[1]) <= len(left):
        raise InputError(
            f"players: {season.title} has {len(left)} who could qualify; ask for no more, and at least one"
        )
    return left[: int(top[1])]


def _entrant(store: Store, names: list[str]) -> list[int]:
    if len(names) == 1 and names[0].count(" & ") == 1 and not players.find(store, names[0]):
        names = names[0].split(" & ")
    try:
        return [known(store, name).id for name in names]
    except InputError as error:
        raise InputError(f"players: {error}") from None


def known(store: Store, name: str) -> Player:
    return players.find(store, name) or players.once_called(store, name) or players.named(store, name)


def settled(tx: Transaction, spec: LeagueFile, tiers: Tiers) -> Settings:
    """With every default that could change later written out."""
    sizes = {len(entrant) for tier in tiers for entrant in tier}
    doubles, game = spec.doubles or 2 in sizes, game_named(spec.game)
    if doubles and 1 in sizes:
        raise InputError("players: in doubles every entrant is a pair, like [Pete, Tim]")
    return Settings.model_validate(
        spec.model_dump(include=set(SharedKeys.model_fields))
        | {
            "name": league_name(spec.name),
            "game": game.name,
            "rules": game.options(spec.rules, 4 if doubles else 2),
            "doubles": doubles,
            "deadline": spec.deadline or tx.config.deadline,
            "grace": spec.grace or tx.config.grace,
            "breaks": sorted(set(spec.breaks)),
            "divisions": [{"name": players.checked_name(tier.name)} for tier in spec.divisions],
        }
    )


def league_name(text: str) -> str:
    name = players.checked_name(text)
    if re.fullmatch(r"(?i)(match )?\d+", name):
        raise InputError("name: a number would be taken for a match; add a word")
    return name


def future(tx: Transaction, key: str, text: str | None, standing: datetime | None = None) -> datetime | None:
    """A date that is yet to come, unless it is the one that is already `standing`."""
    try:
        moment = read_moment(text, tx.config.timezone) if text and text.lower() != "never" else None
    except ValueError as error:
        raise InputError(f"{key}: {error}") from None
    if moment and moment <= tx.now and moment != standing:
        raise InputError(f"{key}: {text} has already passed; give a later date")
    return moment
