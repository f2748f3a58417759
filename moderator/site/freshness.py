"""Knowing that the site is current without building any of it."""

import os
from pathlib import Path

from moderator.config import Config
from moderator.outbound import context
from moderator.outbound.renderer import STOCK
from moderator.rules.registry import games
from moderator.site.folder import digest, manifest
from moderator.store import Store


def look(config: Config) -> str:
    """It changes with whatever shapes every page: the config, the installed games, any template, and this code."""
    folders = [STOCK, Path(__file__).parent, config.templates, *(game.templates for game in games().values())]
    files = sorted(path for folder in folders if folder for path in folder.rglob("*") if _is_source(path))
    return digest(context.house_style(config), [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files])


def _is_source(path: Path) -> bool:
    return path.suffix != ".pyc" and not path.name.startswith(".") and path.is_file()


def stamp(store: Store, folder: Path, look: str) -> str:
    """While this stays the same, so does the site.

    Whatever changes a page comes with a mail in or out, a line in the GM's log, a new player or a review.
    """
    marks = manifest(folder)
    missing = marks.keys() - (os.listdir(folder) if marks else ())  # noqa: PTH208 (thousands of Paths cost time)
    activity = store.last_letter(), store.inbox.count(), store.actions.count(), store.players.count()
    return digest(look, folder, marks, sorted(missing), activity, store.zines.count(), store.reviews.count())
