"""The desk in Chromium, with real mail servers."""

import re
import stat
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from moderator.clock import SkippingClock
from moderator.demo.servers import PASSWORD
from moderator.preview import address_of
from moderator.transport.account import tls_context
from tests.support.browser import PHONE, chromium, layout_faults
from tests.support.club import GM, PETE, TIM, UMPIRE, VENUS, wait_until
from tests.web.conftest import served


@pytest.fixture(scope="module")
def browser():
    with chromium() as one:
        yield one


def press(page, name, then):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    page.get_by_text(then).first.wait_for()


def set_up(page, post, start, password=PASSWORD):
    page.get_by_label("What is this?").select_option(start)
    page.get_by_label("The club's mailbox", exact=True).fill(UMPIRE)
    page.get_by_label("Your own mail address").fill(GM)
    page.get_by_label("Time zone").fill("London")
    press(page, "Next", "Let the moderator into")
    for server in ("imap", "smtp"):
        settings, name = post.settings[server], server.upper()
        page.get_by_label(f"{name} server").fill(settings["host"])
        page.get_by_label(f"{name} port").fill(str(settings["port"]))
        page.get_by_label(f"{name} security").select_option("starttls")
        page.get_by_label(f"{name} user name").fill(settings["user"])
    page.get_by_label("The app password").fill(password)


@pytest.mark.real_servers
def test_from_no_config_to_a_league_a_late_sheet_and_another_computer(new_club, browser, tmp_path, monkeypatch):
    clock, page = SkippingClock(datetime(2021, 1, 4, 12, tzinfo=UTC)), browser.new_context().new_page()
    post = new_club(clock, start=False)  # Only its mail servers and its players are used.
    monkeypatch.setenv("SSL_CERT_FILE", str(post.certificates.ca_file))
    tls_context.cache_clear()  # An earlier test may have read the system's certificates.
    first, second = tmp_path / "laptop" / "config.yaml", tmp_path / "another" / "config.yaml"

    def sheets(name):
        return [letter for letter in post.to(name) if "Your turn" in letter.subject]

    with served(first, clock) as link:
        page.goto(link)
        set_up(page, post, "new", "a wrong one")
        press(page, "Save and check", "To fix:")
        assert "a wrong one" not in page.content()
        with page.context.new_page() as home:
            home.goto(link)
            assert "passed its checks" in home.content()
        page.get_by_label("The app password").fill(PASSWORD)
        press(page, "Save and check", "Your club is ready")
        assert "round trip" in page.content()
        assert stat.S_IMODE(first.stat().st_mode) == 0o600

        press(page, "Import your players", "Paste rows")
        page.get_by_label("Roster").fill(
            "Name,Email\n" + "\n".join(f"{one},{address_of(one)}" for one in (PETE, TIM, VENUS))
        )
        press(page, "See what this will do", "Nothing is done yet")
        press(page, "Go ahead", "Done")
        press(page, "Found a league", "Deadline")
        page.get_by_label("Name").fill("Winter League")
        page.keyboard.press("Enter")
        page.get_by_text("Expect 3 matches").wait_for()
        press(page, "Go ahead", "Done")
        wait_until(lambda: all(map(sheets, (PETE, TIM, VENUS))))

        late = sheets(PETE)[0]
        for name in (TIM, VENUS):
            post.post(name, "all matches: min", sheets(name)[0])
        wait_until(lambda: all("Orders in" in post.last(name).subject for name in (TIM, VENUS)))
        clock.skip_to(datetime(2021, 1, 8, 18, 1, tzinfo=UTC))
        wait_until(lambda: "NMR" in post.last(PETE).text)
        post.post(PETE, "all matches: min", late)
        wait_until(lambda: any("came too late" in letter.words for letter in post.to(GM)))
        press(page, "Home", "came too late")
        press(page, "Accept mail", "Nothing is done yet")
        press(page, "Go ahead", "Done")
        wait_until(lambda: "played again" in post.last(TIM).words)
        press(page, "Home", "Nothing does.")
        press(page, "Matches", "In play")
        matches = page.locator("main").inner_text()

    with served(second, clock) as link:
        page.goto(link)
        set_up(page, post, "restore")
        press(page, "Save and check", "Your club is back")
        press(page, "Matches", "In play")
        assert page.locator("main").inner_text() == matches
        before = len(post.to(TIM))
        post.post(TIM, "all matches: min", sheets(TIM)[-1])
        wait_until(lambda: any("Orders in" in letter.subject for letter in post.to(TIM)[before:]))


def test_the_demo_opens_in_mid_season_and_fits_a_phone(browser, tmp_path):
    command = [sys.executable, "-m", "moderator", "demo", "--web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as demo:
        try:
            link = re.search(r"http://\S+", demo.stdout.readline())[0]
            page, complaints = browser.new_page(viewport=PHONE), []
            page.on("console", lambda message: complaints.append(message.text))
            page.goto(link)
            assert page.get_by_role("heading", name="All is well").is_visible()
            for path in ("", "players", "player?name=Tim", "leagues", "matches", "matches/1", "do/league", "set-up"):
                page.goto(link.partition("?")[0] + path)
                assert layout_faults(page) == []
            press(page, "Matches", "The latest to finish")
            assert "There are none" not in page.content()
            press(page, "Zines", "Read the site")
            press(page, "Winter League, issue 1", "Windows stay open")
            assert complaints == []
        finally:
            demo.terminate()
        assert link.partition("=")[2] not in demo.stdout.read()
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []
