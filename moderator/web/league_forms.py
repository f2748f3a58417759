"""The forms that found and edit a league. Each field is a key of the league file, which the desk then judges."""

from typing import Any

import yaml

from moderator.commands import terms
from moderator.competitions import leagues
from moderator.errors import InputError
from moderator.gm.arguments import File
from moderator.gm.desk import Call
from moderator.gm.table import BY_NAME
from moderator.people import players
from moderator.rules.registry import game_named, games
from moderator.store.people import PlayerStatus
from moderator.transaction import Transaction
from moderator.web.fields import FormField, Typed

_NO_OR_YES = (("false", "No"), ("true", "Yes"))
_EARLY = (("", "Only if the deadline is a period, like 3d"), *_NO_OR_YES)
_FORMATS = (("league", "League: all play all"), ("swiss", "Swiss: one match a round"), ("knockout", "Knockout"))
_DEADLINE = FormField("deadline", "Deadline", hint="Like every friday 18:00, or 3d.", default="every friday 18:00")
_MORE = (
    FormField("matches_at_once", "Most matches at once for a player", "number", advanced=True),
    FormField("swiss_rounds", "Rounds, if it is Swiss", "number", advanced=True),
    FormField("legs", "Times that each pair meets", choices=(("1", "Once"), ("2", "Twice")), advanced=True),
    FormField("early", "Run a turn as soon as all orders are in", choices=_EARLY, advanced=True),
    FormField("grace", "Grace after each deadline", hint="Like 6h.", advanced=True),
    FormField("forfeit_after", "Missed deadlines in a row that lose a match", "number", advanced=True),
    FormField("house_standby", "Seat the house if no standby will come", choices=_NO_OR_YES, advanced=True),
    FormField("promote", "Places that change between divisions", "number", advanced=True),
    FormField("points_for_win", "Points for a win", "number", advanced=True),
)
DATES = (
    FormField("entries_close", "Take entries by mail until", "date", "Leave it empty to start at once.", advanced=True),
    FormField("ends", "Last day", "date", "Whatever is unfinished is then played out.", advanced=True),
)
NEW = (
    FormField("name", "Name"),
    FormField("game", "Game", choices=[(game.name, game.title) for game in games().values()]),
    FormField("format", "Format", choices=_FORMATS),
    _DEADLINE,
    FormField(
        "players",
        "Players",
        "lines",
        "One a line. A pair is Pete & Tim. A line like Premier: begins a division.",
        optional=True,
    ),
    FormField("rules", "Rules", hint="Like 3 sets, or tiebreak. Leave it empty for the usual ones.", optional=True),
    *DATES,
    *_MORE,
)
EDIT = (FormField("name", "League", "league"), _DEADLINE, *DATES, *_MORE)


def everyone(tx: Transaction, _: Typed) -> Typed:
    return {"players": "\n".join(one.name for one in tx.store.players.where(status=PlayerStatus.ACTIVE, house=False))}


def new(tx: Transaction, typed: Typed) -> list[Call]:
    keys: dict[str, Any] = {one.name: typed[one.name] for one in NEW if typed.get(one.name)}
    try:
        keys["rules"] = terms.read(game_named(typed["game"]), keys.get("rules", "")).rules
    except InputError as error:
        raise InputError(f"rules: {error}") from None
    keys["players"], keys["divisions"] = [], []
    for line in filter(None, map(str.strip, typed.get("players", "").splitlines())):
        if line.endswith(":"):
            keys["divisions"].append({"name": line[:-1], "players": []})
        else:
            is_one_name = tx.store.players.first(folded=players.fold(line))
            names = [line] if is_one_name else filter(None, map(str.strip, line.split(",")))
            (keys["divisions"] or [keys])[-1]["players"].extend(names)
    return [_call("league new", keys)]


def standing(tx: Transaction, typed: Typed) -> Typed:
    if not (league := leagues.find(tx.store, typed.get("name", ""))):
        return {}
    keys = league.spec.model_dump(mode="json", exclude_none=True)
    if league.ends_at:
        keys["ends"] = league.ends_at.astimezone(tx.config.timezone).date()
    return {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in keys.items()}


def edit(tx: Transaction, typed: Typed) -> list[Call]:
    """As a whole file, so that a field which is emptied goes back to its default."""
    before = standing(tx, typed)
    keys = leagues.named(tx.store, typed["name"]).spec.model_dump(mode="json")
    keys |= {one.name: typed.get(one.name) or None for one in EDIT[1:]}
    keys["ends"] = None if typed.get("ends", "") == before.get("ends", "") else typed.get("ends") or "never"
    return [_call("league edit", keys)]


def _call(command: str, keys: dict[str, Any]) -> Call:
    return Call(BY_NAME[command], {"file": File("", yaml.safe_dump(keys).encode())})
