"""Every file of the site, and what goes into it."""

import logging
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from moderator import meter
from moderator.competitions import ratings
from moderator.competitions.season import Season
from moderator.matches import lifecycle
from moderator.outbound import context
from moderator.outbound.renderer import Renderer
from moderator.outbound.slip import PAGE as SLIP
from moderator.people import players
from moderator.rules.record import dump
from moderator.rules.registry import games
from moderator.site import careers, feeds, freshness, league_page, match_page, slip
from moderator.site.folder import Page, digest, update
from moderator.store import StoreError
from moderator.store.matches import Status
from moderator.store.zines import Zine
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.match import BrokenMatch
from moderator.zine import editions

ASSETS = ("style.css", "figures.css", "print.css", "replay.js")

log = logging.getLogger("moderator")


def publish(tx: Transaction, renderer: Renderer, folder: Path) -> tuple[int, int]:
    """Build every page. Returns how many files were written, and how many there are."""
    return update(folder, _Site(tx, renderer).pages(folder), freshness.look(tx.config), thorough=True)


def refresh(tx: Transaction, renderer: Renderer, folder: Path, look: str) -> None:
    """Matches, leagues and zines that have not changed are not built again."""
    update(folder, _Site(tx, renderer).pages(folder), look, thorough=False)


class _Site:
    def __init__(self, tx: Transaction, renderer: Renderer) -> None:
        store = tx.store
        self._tx = tx
        self._renderer = renderer
        self._style = context.house_style(tx.config)
        self._seasons = [Season(store, league) for league in reversed(store.leagues.where())]
        self._leagues = [league_page.overview(season) for season in self._seasons]
        self._zines = store.zines.where()[::-1]
        self._cancelled = [row.id for row in store.matches.where(cancelled=True)]
        honours = ratings.honours(store)
        self._links = {player["name"]: f"player-{player['id']}.html" for player in honours["players"]}
        issues = [editions.named(zine.id, zine.content) for zine in self._zines]
        self._shared: dict[str, Any] = honours | {"pages": self._links, "zines": issues}
        self._careers = careers.Careers(self._seasons, self._leagues)
        self._friendlies: list[context.MatchFacts] = []

    def pages(self, folder: Path) -> Iterator[Page]:
        # The matches come first, since the other pages list them.
        yield from self._match_pages()
        yield from self._league_pages()
        for person in self._shared["players"]:
            values = self._shared | {"person": person} | self._careers.of(person["id"])
            yield self._page(self._links[person["name"]], "player.html", values)
        yield from self._front_pages()
        yield Page("feed.xml", partial(feeds.atom, self._tx.config, self._zines))
        yield Page(feeds.CALENDAR, partial(feeds.calendar, self._tx, self._careers.live, folder / feeds.CALENDAR))
        yield Page(SLIP, partial(slip.page, self._renderer, self._tx.config))
        for name in ASSETS:
            yield self._page(name, name, {})

    def _render(self, template: str, values: dict[str, Any]) -> str:
        return self._renderer.render(lambda made: made.render(f"site/{template}", "html", self._style | values))

    def _page(self, name: str, template: str, values: dict[str, Any]) -> Page:
        return Page(name, partial(self._render, template, values))

    def _front_pages(self) -> Iterator[Page]:
        store, shared = self._tx.store, self._shared
        yield self._page(
            "index.html", "index.html", shared | {"leagues": self._leagues, "friendlies": self._friendlies}
        )
        waiting = [player.name for player in players.waiting_standbys(store)]
        members = ratings.members(store, shared["players"])
        yield self._page("players.html", "players.html", shared | {"waiting_list": waiting, "members": members})
        entering = [season for season in self._seasons[::-1] if season.league.status == Status.ENTERING]
        names = [season.league.name for season in entering]
        doubles = [season.league.name for season in entering if season.spec.doubles]
        yield self._page("join.html", "join.html", {"entering": names, "doubles": doubles})
        for game in games().values():
            yield self._page(
                f"rules-{game.name}.html", "rules.html", {"game": {"name": game.name, "title": game.title}}
            )

    def _match_pages(self) -> Iterator[Page]:
        store = self._tx.store
        ties = {tie["match"]: tie for league in self._leagues for tie in league["fixtures"]}
        for match_id in meter.track(store.match_ids()[::-1], "Writing pages"):
            match = OpenMatch(store, store.matches[match_id])
            facts = context.facts(self._tx, match, None)
            self._friendlies += [] if facts.league else [facts]
            values = match_page.summary(self._tx, match, facts, ties.get(match_id))
            self._careers.add(match, facts, values["findings"])
            source = digest(values, [self._links.get(name) for name in facts.names])
            yield Page(f"match-{match_id}.html", partial(self._match, match, values), source)
            if match.over:
                yield Page(f"match-{match_id}.yaml", partial(_record, match), source)

    def _match(self, match: OpenMatch, summary: dict[str, Any]) -> str:
        values = summary | {"pages": self._links, "unit": match_page.score_unit(self._tx, match)}
        try:
            return self._render("match.html", values | match_page.replay(self._tx, match, summary["findings"]))
        except StoreError:
            raise
        except Exception as error:  # Its result is known even if its game is gone or broken.
            if not isinstance(error, BrokenMatch):
                log.exception("match %d is published without its play", match.id)
            return self._render("match.html", values | match_page.NO_REPLAY)

    def _league_pages(self) -> Iterator[Page]:
        names = digest(self._links)  # An erasure or a new name changes it.
        for season, league in zip(self._seasons, self._leagues, strict=True):
            issues = [(zine.id, zine.at) for zine in self._zines if zine.league_id == league["id"]]
            yield Page(f"league-{league['id']}.html", partial(self._league, season, league), (league, issues, names))
        for zine in self._zines:
            yield Page(f"zine-{zine.id}.html", partial(self._zine, zine), (zine.at, names, self._cancelled))

    def _league(self, season: Season, league: dict[str, Any]) -> str:
        values = {"league": league, "divisions": league_page.divisions(season, league)}
        return self._render("league.html", self._shared | values)

    def _zine(self, zine: Zine) -> str:
        edition = editions.whole(zine.content, site="")
        edition.unlinked = self._cancelled
        return self._render("zine.html", {"zine": editions.named(zine.id, zine.content), "edition": edition})


def _record(match: OpenMatch) -> str | None:
    try:
        return dump(lifecycle.record(match))
    except BrokenMatch:
        return None
