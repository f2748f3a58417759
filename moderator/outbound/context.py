"""The variables that a mail's templates get. They hold views, never a match's state."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from moderator.commands.table import COMMANDS
from moderator.competitions.season import season_title
from moderator.config import Config
from moderator.marks import subject_tag
from moderator.matches import former_players
from moderator.rules.dealing import commitment
from moderator.rules.registry import games
from moderator.store.letters import Content, Letter, Tone
from moderator.store.matches import Seat
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction
from moderator.zine import editions

_HELP = [command.slug for command in COMMANDS if command.for_players]
_quote = lru_cache(maxsize=4096)(quote)


@dataclass(frozen=True)
class Mailto:
    """`mailto("set 1: 8 4")` is a link that opens a ready reply with the key."""

    address: str
    subject: str
    heading: str = ""  # On a sheet, the line that says which match is meant.

    def __call__(self, *lines: str) -> str:
        body = "".join(_quote(f"{line}\r\n", "") for line in (self.heading, *lines) if line)
        return f"mailto:{_quote(self.address, '@')}?subject={_quote(self.subject, '')}&body={body}"


def mailto(config: Config, key: str | None, match_id: int | None = None) -> Mailto:
    subject = f"Match {match_id}" if match_id else "Orders"
    return Mailto(config.address, f"{subject} {subject_tag(key)}" if key else subject)


@dataclass(frozen=True)
class MatchFacts:
    """A match as one reader may know it. `seat` is None for the public."""

    id: int
    game: str
    title: str
    league: str | None
    names: tuple[str, ...]  # By seat.
    sides: tuple[str, ...]
    seat: int | None
    side: int | None
    turn: int
    status: str
    score: str
    winner: int | None
    ending: str | None
    deadline: datetime
    grace_until: datetime | None
    early: bool
    owes: bool
    waiting: bool
    stacked: bool
    seed_hash: str
    options: dict[str, Any]
    seed: str | None  # Only once the match is over.
    former: tuple[former_players.Former, ...] = ()

    @property
    def rivals(self) -> list[str]:
        return [name for side, name in enumerate(self.sides, 1) if side != self.side]


def facts(tx: Transaction, match: OpenMatch, seat: Seat | None) -> MatchFacts:
    row, names, league = match.row, match.names(), tx.store.league_name(match.row.league_id)
    return MatchFacts(
        id=row.id,
        game=row.game,
        title=match.title,
        league=season_title(*league) if league else None,
        names=tuple(names),
        sides=tuple(match.side_names(names)),
        seat=seat.seat if seat else None,
        side=seat.side if seat else None,
        turn=row.turn,
        status=row.status,
        score=row.score,
        winner=row.winner,
        ending=row.ending,
        deadline=row.deadline,
        grace_until=row.due_at if match.in_grace else None,
        early=row.early,
        owes=bool(seat and seat.owes),
        waiting=bool(seat and seat.waiting),
        stacked=bool(row.stacked),
        seed_hash=commitment(row.seed),
        options=row.options,
        seed=row.seed if match.over else None,
        former=() if row.rated else former_players.former(tx.store, match.id),
    )


def house_style(config: Config) -> dict[str, Any]:
    """What every mail and page has."""
    return {
        "paper": config.name,
        "umpire": config.address,
        "site_url": config.site_url and config.site_url.rstrip("/"),
        "entry": config.entry,
        "games": [{"name": game.name, "title": game.title} for game in games().values()],
        "commands": _HELP,
        "zone": config.timezone,
        "mailto": mailto(config, None),
    }


def for_reader(tx: Transaction, player: Player | None, key: str | None, match_id: int | None = None) -> dict[str, Any]:
    reply = mailto(tx.config, key, match_id)
    return house_style(tx.config) | {
        "zone": tx.zone(player),
        "mailto": reply,
        "player": player.name if player else None,
    }


def for_content(
    tx: Transaction, content: Content, match: OpenMatch | None, player: Player | None, *, view: bool = True
) -> dict[str, Any]:
    """What there is to say about one match, or about none."""
    faults = [line.name for line in content.receipt if line.tone == Tone.FAULT]
    values = {
        "report": content.report,
        "reminder": content.reminder,
        "new_deadline": content.new_deadline,
        "notices": content.notices,
        "receipt": content.receipt,
        "faulty": bool(faults),
        "faults": faults,
        "warned": any(line.tone == Tone.WARNING for line in content.receipt),
        "match": None,
        "press": [],
    }
    if match and player:
        seat, store = match.seat_of(player.id), tx.store
        notes = filter(None, map(store.notes.get, content.press))
        values |= {
            "match": facts(tx, match, seat),
            "first": content.first,
            "brief": content.brief,
            "press": [{"name": store.players[note.player_id or 0].name, "text": note.text} for note in notes],
        }
        if view:
            values["view"] = match.court.view(seat.seat if seat else None, content.since, reveal=match.over)
    return values


def section_values(tx: Transaction, name: str, section: dict[str, Any]) -> dict[str, Any]:
    """The variables of one of a letter's sections."""
    return editions.values(tx, **section) if name == editions.SECTION else section


def for_letter(
    tx: Transaction,
    letter: Letter,
    player: Player | None,
    match: OpenMatch | None,
    key: str | None,
    match_keys: dict[int, str],
) -> dict[str, Any]:
    content, request = letter.content or Content(), tx.store.requests.get(letter.request_id)
    values = for_reader(tx, player, key, letter.match_id) | for_content(tx, content, match, player)
    values |= {
        "kind": letter.kind,
        "question": content.question,
        "request": request and {"kind": request.kind, "expires": request.expires_at},
        "sections": list(content.sections),
        "enclosures": [name for name in content.sections if match and name in ("league/zine", "common/announcement")],
    }
    for name, section in content.sections.items():
        values |= section_values(tx, name, section)
    if player and "common/matches" in content.sections:
        listed = [(tx.match(number), own_key) for number, own_key in match_keys.items()]
        values["matches"] = [
            (facts(tx, one, one.seat_of(player.id)), mailto(tx.config, own_key, one.id)) for one, own_key in listed
        ]
    return values
