"""Who may use the desk, and what it never shows."""

import re
import sqlite3
from contextlib import closing

import pytest

from moderator.demo.servers import PASSWORD
from moderator.web.club import OpenClub
from moderator.web.forms import FORMS
from tests.support.club import PETE, TIM
from tests.web.conftest import PORT, SECRET, Visitor, text_of

ADDING = {"name": "Ann Other", "address": "ann@example.org"}


def every_page(gm):
    """All that links lead to from the home page."""
    pages, waiting = {}, ["/", *(f"/do/{form}" for form in FORMS)]
    while waiting:
        if (path := waiting.pop()) not in pages:
            pages[path] = reply = gm.get(path)
            assert reply.status_code == 200, path
            links = re.findall(r'href="(/[^"]*)"', reply.text)
            waiting += [link.replace("&amp;", "&") for link in links if not link.startswith("/do/")]
    return pages


def contents(club):
    with closing(sqlite3.connect(next((club.folder / "data").glob("*.db")))) as database:
        return list(database.iterdump())


def test_nothing_opens_without_the_link(gm):
    stranger = gm.app.test_client()
    for path in ("/", "/?key=", "/?key=wrong", "/?key=%C3%A9", f"/players?key={SECRET}", "/style.css", "/site/x"):
        assert stranger.get(path).status_code == 403
    reply = stranger.get(f"/?key={SECRET}")
    assert reply.location == "/"
    assert "HttpOnly" in reply.headers["Set-Cookie"]
    assert SECRET not in reply.headers["Set-Cookie"]
    assert stranger.get("/").status_code == 200


@pytest.mark.parametrize("host", ["example.org", f"example.org:{PORT}", f"127.0.0.1.example.org:{PORT}", "127.0.0.1"])
def test_another_name_for_this_machine_is_refused(gm, host):
    assert gm.client.get(f"/?key={SECRET}", headers={"Host": host}).status_code == 403


def test_a_form_from_elsewhere_is_refused(gm):
    for origin in ("http://example.org", "null", "http://127.0.0.1:1"):
        assert (
            gm.client.post("/do/add", data=ADDING | {"token": gm.token()}, headers={"Origin": origin}).status_code
            == 403
        )
    for token in ("", "-", "abc-def", gm.token()[:-1]):
        assert gm.client.post("/do/add", data=ADDING | {"token": token}).status_code == 403
    assert gm.client.post("/do/add", data=ADDING | {"token": gm.token()}).status_code == 303


def test_looking_changes_nothing_and_shows_no_secret(league, gm):
    league.answer_sheets()
    league.deadline()
    league.answer_sheets(PETE)
    before, asked = contents(league), gm.post("/do/add", **ADDING)
    pages = every_page(gm) | {"asked": gm.get(asked.request.path)}
    assert contents(league) == before
    assert {"/matches/1", "/leagues/1", "/mails/1", "/read/index.html"} <= set(pages)
    ids = [letter.id.strip("<>").partition("@")[0] for letter in league.to(PETE)]
    keys = re.findall(r"\[([^\]]+)\]", " ".join(letter.subject for letter in league.to(PETE)))
    assert ids and keys
    for path, reply in pages.items():
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
        assert not [secret for secret in (PASSWORD, SECRET, *ids, *keys) if secret in reply.text], path


def test_pages_are_the_same_whatever_the_hidden_cards(new_club):
    seen = []
    for pack, play in (("K Q 4 5 2 A J 8 7 6", "4"), ("9 9 3 7 J 10 2 2 K 5", "9 3")):
        club = new_club()
        club.new_match(packs=[pack], sets=1, flags=["--no-early"])
        assert "accepted" in str([club.reply(PETE, play), club.cli("mail", "list", "--json")])
        with closing(OpenClub(club.config_file, club.clock)) as open_club:
            pages = every_page(Visitor(open_club))
        del pages["/set-up"]  # It names the club's folder. Each deal has its own hash, too.
        seen.append({path: re.sub(r"[0-9a-f]{64}", "", text_of(reply)) for path, reply in pages.items()})
    assert seen[0] == seen[1]


def test_what_people_type_stays_text(league, gm):
    sly = '"><img src=x onerror=alert(1)>{{7*7}}'
    league.write(PETE, f"press: {sly}", league.last(PETE), subject=f"Re: {sly}")
    league.write("someone@example.org", f"join {sly}")
    gm.do("editorial", league="Winter League", text=sly)
    league.deadline()
    pages = [*every_page(gm).values(), gm.post("/do/rename", old=sly, new=TIM), gm.get(f"/do/add?name={sly}")]
    assert sum("&lt;img src=x" in page.text for page in pages) >= 4
    assert not [page.request.path for page in pages if "<img src=x" in page.text]


def test_an_upload_past_the_limit_is_refused_unread(gm):
    reply = gm.client.post(
        "/do/import",
        data=b"x",
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"CONTENT_LENGTH": "999999999"},
    )
    assert reply.status_code == 413
    assert "over the limit" in reply.text
