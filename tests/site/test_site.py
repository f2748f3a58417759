import re
import shutil
from html import unescape
from xml.etree import ElementTree

import icalendar
import pytest

from moderator.competitions import progress
from moderator.matches import turns
from moderator.site import pages
from tests.support.browser import PHONE, chromium, layout_faults
from tests.support.club import BJORN, PETE, TIM, VENUS
from tests.support.plugins import HIGH_CARD, installed
from tests.support.seasons import club_in_memory, order_all, play_week, register

AWKWARD = "Conan O'Toole-Featherstonehaugh of Cholmondeley <III>"
ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture(scope="module")
def season():
    """A finished cup of seventeen, a league of two divisions under way, and a doubles match. Do not change it."""
    with club_in_memory() as club:
        club.configure(site_url="https://example.org/league/")
        field = [PETE, TIM, VENUS, AWKWARD, *(f"Seed{number} Parp" for number in range(13))]
        register(club, field)
        club.league(name="The Bean Cup", format="knockout", players=field)
        with club.moderator.transaction() as tx:
            progress.play_out(tx, tx.store.leagues[1])
            tx.drafts.take()
        divisions = [{"name": "Premier", "players": field[:4]}, {"name": "Second", "players": field[4:6]}]
        club.league(divisions=divisions, deadline="every friday 18:00", rounds="in turn", legs=2)
        club.reply(TIM, "press: Hear me roar")
        while not club.store.zines.where()[-1].content.results or club.store.zines.count() < 4:
            play_week(club)
        club.doubles = club.new_match(AWKWARD, TIM, VENUS, PETE, game="wimbledon", length="short")
        for _ in range(2):
            club.gm(f"run {club.doubles} turn {club.show(club.doubles)['turn']}")
        club.cli("publish", club.folder / "site")
        yield club


@pytest.fixture
def site(season):
    return season.folder / "site"


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


def words(path):
    return " ".join(
        unescape(re.sub(r"</?(?:span|a|b)\b[^>]*>|(<[^>]+>)", lambda tag: " " * bool(tag[1]), path.read_text())).split()
    )


def test_every_link_leads_somewhere_every_page_is_linked_and_no_name_is_escaped_twice(site):
    texts = {path.name: path.read_text() for path in site.glob("*.html") if path.name != "slip.html"}
    links = {link for text in texts.values() for link in re.findall(r'(?:href|src)="([^"#:]+)"', text)}
    assert links == {path.name for path in site.iterdir()} - {"slip.html", ".published.json"}
    assert [name for name, text in texts.items() if re.search(r"&amp;(#\d+|amp|lt|gt);|&lt;/|<III>", text)] == []


def test_each_kind_of_page_fits_a_phone(season, site, browser):
    page, faults = browser.new_page(viewport=PHONE), []
    page.on("pageerror", faults.append)
    page.on("requestfailed", faults.append)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request))
    own = season.store.players.first(name=AWKWARD).id
    names = [
        "index",
        "players",
        "join",
        "rules-wimbledon",
        "rules-fart-tennis",
        "league-1",
        "league-2",
        f"player-{own}",
    ]
    names += [f"match-{season.store.seats.first(player_id=own).match_id}", f"match-{season.doubles}"]
    for name in [*names, "zine-2", f"zine-{season.store.zines.count()}"]:
        page.goto((site / f"{name}.html").as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        assert (page.locator("h1").count(), layout_faults(page)) == (1, []), name
        small = "links => links.filter(one => one.getBoundingClientRect().height < 24).map(one => one.outerHTML)"
        assert page.eval_on_selector_all("a:visible, button:visible", small) == [], name
    assert faults == []
    page.goto((site / "league-1.html").as_uri())
    assert page.locator(".bracket h2", has_text=re.compile("^Final")).bounding_box()["y"] < PHONE["height"]


def test_a_match_is_stepped_through_from_a_bar_that_stays_put(season, site, browser):
    page = browser.new_page(viewport=PHONE)
    page.goto((site / f"match-{season.doubles}.html").as_uri())
    shown, onward = page.locator(".step:visible"), page.get_by_role("button", name="Next")
    strokes, where = shown.count(), onward.bounding_box()

    def board():
        return [row.split()[-2:] for row in page.locator("#running tr").all_inner_texts()]

    assert page.locator("#running caption").inner_text() == "Games, then points"
    assert "-".join(games for games, _ in board()) == season.show(season.doubles)["score"]
    page.get_by_role("button", name="Start").click()
    assert shown.count() == 0
    onward.press("Enter")
    page.keyboard.press("ArrowRight")
    assert (shown.count(), page.locator("#place").inner_text()) == (2, f"Stroke 2 of {strokes}")
    page.keyboard.press("ArrowLeft")
    assert (shown.count(), board()) == (1, [["0", "0"], ["0", "0"]])
    while not page.locator(".call:visible").count():
        page.keyboard.press("ArrowRight")
    served_well = page.locator(".call:visible").inner_text().startswith("Fifteen-love")
    assert board() == [["0", "15"], ["0", "0"]][:: 1 if served_well else -1]
    page.locator("#slider").fill(str(strokes - 1))
    assert (shown.count(), onward.bounding_box()) == (strokes - 1, where)
    latest = page.locator(".latest").bounding_box()
    assert 0 < latest["y"] + latest["height"] < page.locator("#controls").bounding_box()["y"]
    page.get_by_role("button", name="End").click()
    assert shown.count() == strokes

    plain = browser.new_context(java_script_enabled=False).new_page()
    plain.goto(page.url)
    assert plain.locator(".step:visible").count() == strokes
    assert not plain.locator("#controls").is_visible()


def test_a_division_has_a_cross_table_a_chart_of_places_and_its_own_rounds(season, site):
    league = season.cli("league", "show", "Winter League", "--json")
    premier = (site / "league-2.html").read_text().split("<section>")[1]
    assert "Seed" not in premier
    for tie in (tie for tie in league["fixtures"] if tie["winner"] and tie["division"] == "Premier"):
        cells = re.findall(rf'class="(won|lost)" href="match-{tie["match"]}.html"[^>]*><span[^>]*>([\d-]+)', premier)
        assert sorted(cells) == [("lost", "0-1"), ("won", "1-0")]
    states = re.findall(r"<summary>Round \d+ <small>(.+?)<", premier)
    assert states == sorted(states, key=["in play", "to come", "finished"].index)
    second = [row["player"] for row in league["table"] if row["division"] == "Second"]
    for place, name in enumerate([row["player"] for row in league["table"][:4]] + second):
        charted = re.search(rf"{re.escape(name)}: (?:\d, )*(\d)\.", unescape((site / "league-2.html").read_text()))
        played = any(row["played"] for row in league["table"] if (row["player"] in second) == (name in second))
        assert (charted and int(charted[1])) == (place % 4 + 1 if played else None)


def test_a_players_page_opens_with_their_place_and_next_fixture(season, site):
    table = [row["player"] for row in season.cli("league", "show", "Winter League", "--json")["table"]]
    page = words(site / "player-1.html")
    place = ["1st", "2nd", "3rd", "4th"][table.index(PETE)]
    parts = [f"{place} of 4 in Premier of Winter League", "In play", "is due by", "rating:", "Head to head"]
    assert [*map(page.index, parts)] == sorted(map(page.index, parts))
    matches = [match for match in season.cli("match", "list", "--json") if PETE in match["players"] and match["winner"]]
    won = sum(match["sides"][match["winner"] - 1] == PETE for match in matches)
    tallies = re.findall(r" (\d+) (\d+)(?= )", page.partition("Won Lost")[2].partition("Matches")[0])
    assert [sum(int(pair[n]) for pair in tallies) for n in (0, 1)] == [won, len(matches) - won]


def test_the_feed_lists_the_zines_and_the_calendar_the_deadlines(season, site):
    entries = ElementTree.parse(site / "feed.xml").findall(f"{ATOM}entry")
    zines = season.store.zines.where()[::-1]
    links = [entry.find(f"{ATOM}link").get("href") for entry in entries]
    assert links == [f"https://example.org/league/zine-{zine.id}.html" for zine in zines]
    assert entries[0].findtext(f"{ATOM}title").endswith(zines[0].content.stories[0].headline)
    assert len({entry.findtext(f"{ATOM}id") for entry in entries}) == len(zines)

    events = icalendar.Calendar.from_ical((site / "deadlines.ics").read_bytes()).walk("VEVENT")
    due = {
        (int(n), event.decoded("dtstart")) for event in events for n in re.findall(r"Match (\d+)", event["description"])
    }
    assert due == {
        (row.id, row.deadline.replace(microsecond=0)) for row in season.store.matches.where(status="playing")
    }
    assert len({event["uid"] for event in events}) == len(events) == 2


def test_the_site_holds_nothing_secret(season, site):
    everything = "".join(path.read_text() for path in site.iterdir())
    assert "Hear me roar" in everything
    assert set(re.findall(r"\w+@example.org", everything)) == {"umpire@example.org"}
    keys = {key for letter in season.letters for key in re.findall(r"\[#(\w+)\]", letter.subject)}
    assert not any(key in everything for key in keys)
    assert all((match.seed in everything) == (match.status == "finished") for match in season.store.matches.where())


def test_a_live_matchs_page_does_not_depend_on_hidden_cards(new_club):
    def page(pack):
        club = new_club()
        club.new_match(packs=[pack], sets=1)
        club.reply(PETE, "2")
        club.cli("publish", club.folder / "site")
        return re.sub("[0-9a-f]{64}", "", (club.folder / "site" / "match-1.html").read_text())

    assert page("2 3 4 5 6 7 8 9 10 J") == page("2 A A K K 3 3 3 Q Q 9")


def finish(club, match_id):
    with club.moderator.transaction() as tx:
        turns.play_out(tx, tx.match(match_id))


def test_ratings_are_ranked_and_leave_out_the_house_and_the_erased(club):
    for names in ((PETE, TIM), (VENUS, BJORN), (PETE, "house")):
        finish(club, club.new_match(*names, sets=1))
    club.gm(f"erase {TIM}")
    club.cli("publish", club.folder / "site")
    page = words(club.folder / "site" / "players.html")
    ratings = re.findall(r"(\d{4})\?", page)
    assert (len(ratings), ratings) == (3, sorted(ratings, reverse=True))
    assert not re.search("(?i)house|former", page)


def test_the_join_pages_instruction_for_doubles_is_accepted(club):
    club.league(game="wimbledon", doubles=True, entries_close="2021-02-01")
    club.register(PETE, TIM)
    club.cli("publish", club.folder / "site")
    (line,) = re.findall("<code>(enter .*?)</code>", (club.folder / "site" / "join.html").read_text())
    club.write(PETE, "status")
    assert f"{TIM} has been asked" in club.reply(PETE, line.replace("Your Partner", TIM)).words


def test_a_match_that_cannot_be_read_keeps_its_result(club):
    with installed(HIGH_CARD):
        finish(club, club.new_match(game="high-card"))
        club.cli("publish", club.folder / "site")
        assert "data-boards='[[[0],[0]],[[0],[0]]," in (club.folder / "site" / "match-1.html").read_text()
    finish(club, club.new_match(sets=1))
    with club.store.transaction():
        club.store.matches.change({"snapshot": "[2,{"}, id=2)
    club.cli("publish", club.folder / "site")
    for number in (1, 2):
        page, row = words(club.folder / "site" / f"match-{number}.html"), club.store.matches[number]
        assert "cannot be shown" in page
        assert (
            " ".join(f"{name} {sets}" for name, sets in zip(club.store.names_in(number), row.sets, strict=True)) in page
        )
        assert not (club.folder / "site" / f"match-{number}.yaml").exists()


def test_republishing_rewrites_only_what_changed(club):
    site = club.folder / "site"
    club.published()
    club.new_match(VENUS, BJORN)
    club.cli("publish", site)
    (site / "mine.txt").write_text("The GM's own file")
    assert club.cli("publish", site).startswith("Wrote 0 of")
    before = {path.name: path.stat().st_mtime_ns for path in site.glob("[!.]*")}
    club.reply(PETE, "press: Something new")
    club.cli("publish", site)
    assert {path.name for path in site.glob("[!.]*") if path.stat().st_mtime_ns != before[path.name]} == {
        "match-1.html"
    }


def test_each_fresh_cycle_keeps_the_site_current_and_builds_only_what_it_must(club, monkeypatch):
    site, built, render = club.folder / "www", [], pages._Site._render
    monkeypatch.setattr(pages._Site, "_render", lambda *given: built.append(given[1]) or render(*given))

    def cycle(**changes):
        built.clear()
        club.configure(**changes)
        club.tick()
        return built

    club.configure(site="www", site_url="https://example.org/league/")
    club.published()
    club.new_match(VENUS, BJORN)
    assert cycle() == []
    club.post(PETE, "2 Q", club.last(PETE))
    assert cycle().count("match.html") == 1
    assert 'data-step="1"' in (site / "match-1.html").read_text()
    assert "https://example.org/league/match-1.html" in club.last(TIM).text

    (club.folder / "mine" / "site").mkdir(parents=True)
    cycle(name="The Bugle", templates="mine")
    assert "The Bugle" in (site / "match-2.html").read_text()
    (club.folder / "mine" / "site" / "base.html").write_text("Mine! {% block main %}{% endblock %}")
    cycle()
    assert (site / "match-2.html").read_text().startswith("Mine!")
    for lose in ((site / "match-2.html").unlink, lambda: shutil.rmtree(site)):
        lose()
        cycle()
        assert (site / "match-2.html").exists()
    club.gm("cancel 2")
    assert not (site / "match-2.html").exists()
    assert cycle() == []


def test_a_match_that_was_not_played_out_says_so_beside_every_score(club):
    club.league(players=[PETE, TIM], rules={"sets": 3})
    club.gm(f"award 1 to {PETE}")
    club.cli("publish", site := club.folder / "site")
    page = words(site / "match-1.html")
    said = ["Sets as counted, on the GM's ruling", f"goes to {PETE} on the GM's ruling.", "Sets on court"]
    assert [text for text in [*said, "The best of 3 sets."] if text not in page] == []
    assert f"{club.show()['score']} · Winter League · won by {PETE} on the GM's ruling" in words(site / "player-1.html")
    assert all(text in words(site / "league-1.html") for text in ("2-0 *", "A * marks", ", awarded"))


def test_rounds_are_named_and_marks_have_a_key(season, site):
    final = season.cli("league", "show", "The Bean Cup", "--json")["fixtures"][-1]
    assert "in The Bean Cup, the final." in words(site / f"match-{final['match']}.html")
    assert '"Up" and "down" mark the places' in words(site / "league-2.html")


def test_only_complete_rounds_are_charted_and_a_phone_opens_a_cup_on_its_play(club, browser):
    club.league(players=[PETE, TIM, VENUS, BJORN])
    club.league(name="Cup", format="knockout", players=[PETE, TIM, VENUS, BJORN])
    for tie in club.cli("league", "show", "Winter League", "--json")["fixtures"][:-1]:
        finish(club, tie["match"])
    club.cli("publish", site := club.folder / "site")
    assert re.search(rf"{PETE}: \d, \d\. ", (site / "league-1.html").read_text())
    page = browser.new_page(viewport=PHONE)
    page.goto((site / "league-2.html").as_uri())
    assert page.locator(".bracket h2:visible").all_inner_texts() == ["Semi-finals"]


def test_cloudflare_is_told_to_leave_every_address_alone(site):
    for path in (path for path in site.glob("*.html") if path.name != "slip.html"):
        assert "@example.org" not in re.sub(r"(?s)<!--email_off-->.*<!--/email_off-->", "", path.read_text())


def test_a_moved_deadline_is_a_revision_of_its_event_and_an_empty_calendar_has_a_component(club):
    def calendar():
        club.cli("publish", club.folder / "site")
        return icalendar.Calendar.from_ical((club.folder / "site" / "deadlines.ics").read_bytes())

    assert [part.name for part in calendar().subcomponents] == ["VTIMEZONE"]
    club.new_match()
    (first,) = calendar().walk("VEVENT")
    club.later("1h")
    assert calendar().walk("VEVENT") == [first]
    club.gm("extend 1 by 2d")
    (moved,) = calendar().walk("VEVENT")
    assert (moved["uid"], first["sequence"], moved["sequence"]) == (first["uid"], 0, 1)
    assert moved.decoded("dtstamp") > first.decoded("dtstamp")
    assert calendar().walk("VEVENT") == [moved]


def test_a_finished_matchs_chart_is_tied_to_its_replay_and_a_live_one_has_none(club, browser):
    club.configure(site="www")
    club.new_match(sets=3)
    club.new_match(VENUS, BJORN)
    for _ in range(3):
        order_all(club)
    finish(club, 1)
    club.tick()
    site, found = club.folder / "www", club.store.findings(1)
    assert "chances" not in (site / "match-2.html").read_text()
    page = browser.new_page(viewport=PHONE)
    page.goto((site / "match-1.html").as_uri())
    assert layout_faults(page) == []
    assert page.locator("#chances circle").count() == 1
    remark = page.locator(".remarks li", has_text="The turning point")
    remark.get_by_role("button").click()
    stroke = int(remark.get_attribute("data-stroke"))
    assert page.locator(".step:visible").count() == stroke
    assert page.locator("#chances b").inner_text() == f"{found.chances[stroke]}%"
    line = page.locator("#chances polyline").bounding_box()
    page.mouse.click(line["x"] + 2, line["y"] + line["height"] / 2)
    assert page.locator("#place").inner_text().startswith("Stroke 0 of")
    own = found.accuracy[0]
    assert f"Friendlies {own.choices} {100 * own.sound // own.choices}%" in words(site / f"player-{own.player_id}.html")
