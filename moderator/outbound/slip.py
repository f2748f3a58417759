"""The link to the order slip. Its fragment holds the key and what is owed: see docs/adding-a-game.md."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import quote_plus

from moderator.config import Config
from moderator.outbound.context import MatchFacts
from moderator.outbound.filters import listed, shorten
from moderator.outbound.renderer import Renderer, Templates, stock_file

PAGE = "slip.html"
FORMAT = "1"
LONGEST = 1999
_NAME_LENGTHS = (40, 24, 16, 10, 5, 0)  # Rivals' names are shortened until the link fits.


def has_slip(game: str) -> bool:
    return all(stock_file(f"{game}/slip.{kind}").is_file() for kind in ("j2", "js"))


def link(renderer: Renderer, config: Config, key: str | None, parts: Iterable[Mapping[str, Any]]) -> str | None:
    """A part of a mail that shows a position has a `match` and a `view`. There is no link unless the slip can help."""
    owed = [(part["match"], part["view"]) for part in parts if "view" in part and part["match"].owes]
    if not (config.site_url and key and any(has_slip(match.game) for match, _ in owed)):
        return None
    positions = [(match, renderer.render(partial(_position, match, view))) for match, view in owed]
    for length in _NAME_LENGTHS:
        matches = [_spelt(match, position, length) for match, position in positions]
        url = f"{config.site_url.rstrip('/')}/{PAGE}#{'/'.join([FORMAT, key, *matches, 'end'])}"
        if len(url) <= LONGEST:
            break
    return url


def _position(match: MatchFacts, view: object, templates: Templates) -> str:
    if not has_slip(match.game):
        return ""
    return "".join(templates.render(f"{match.game}/slip.j2", "txt", {"match": match, "view": view}).split())


def _spelt(match: MatchFacts, position: str, name_length: int) -> str:
    rivals = shorten(listed(match.rivals), name_length) if name_length else ""
    minute = int((match.grace_until or match.deadline).timestamp()) // 60
    # With no tilde, a name cannot pass for one of our marks.
    fields = (quote_plus(str(field)).replace("~", "%7E") for field in (match.id, match.game, rivals, minute, position))
    return ",".join(fields)
