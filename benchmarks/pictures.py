"""Remakes the pictures in docs/pictures from a scratch season. Name some to remake only those."""

import re
import sys
from html import unescape
from pathlib import Path

from moderator.demo.show import in_mid_season
from moderator.preview import NAMES
from moderator.rules.registry import game_named
from tests.support.browser import chromium
from tests.support.club import MONDAY, PETE, TIM
from tests.support.seasons import club_in_memory, order_all, play_week
from tests.web.conftest import served

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SITE = "https://example.org/gazette/"
PHONE, DESKTOP = {"width": 360, "height": 900}, {"width": 900, "height": 900}


def stage(club):
    """Each picture's page: a mail's HTML, or an address on the site."""
    club.configure(site_url=SITE)
    pages = {}
    for name, game in (("report", "fart-tennis"), ("report-dark", "wimbledon")):
        match = club.new_match(game=game)
        for _ in range(4):
            order_all(club)
        while not club.store.seats.first(match_id=match, player_id=1).owes:
            order_all(club, silent=[PETE])
        club.tick()
        pages[name] = club.last(PETE, match).html
        while club.store.matches.count(status="playing"):
            order_all(club)
        club.tick()

    club.configure(bundle=True)
    club.league(players=[*NAMES, "Boris Blaster"], deadline="every friday 18:00", rules={"sets": 3})
    for week in range(3):
        play_week(club, silent=[TIM] if week == 1 else [])
    pages["sheet"] = club.last(PETE).html
    pages["slip"] = unescape(re.search(rf'href="{SITE}(slip\.html#[^"]+)', pages["sheet"])[1])
    while club.store.matches.count(status="playing") > 3:
        play_week(club)
    pages["zine"] = club.last("gm@example.org").html
    club.cli("publish", club.folder / "site")
    return pages | {"site": "league-1.html", "match": "match-2.html"}


def desk(browser):
    with in_mid_season(game_named("fart-tennis")) as here, served(here.config_file, here.clock, is_demo=True) as link:
        page = browser.new_page(viewport={"width": 900, "height": 640})
        page.goto(link)
        page.screenshot(path=FOLDER / "desk.png")


def main(wanted):
    with club_in_memory() as club, chromium() as browser:
        if not wanted or "desk" in wanted:
            desk(browser)
        for name, source in stage(club).items():
            if wanted and name not in wanted:
                continue
            size = DESKTOP if name in ("site", "match") else PHONE
            page = browser.new_page(viewport=size, color_scheme="dark" if "dark" in name else "light")
            page.clock.set_fixed_time(MONDAY)  # Or the slip would say that its deadline has passed.
            if source.lstrip().startswith("<"):
                page.set_content(source)
            else:
                page.goto(f"{(club.folder / 'site').as_uri()}/{source}")
            if name == "site":
                page.locator("h1").evaluate("heading => heading.scrollIntoView()")
            page.screenshot(path=FOLDER / f"{name}.png")
            print(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
