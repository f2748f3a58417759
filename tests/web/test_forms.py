"""Each form makes its change, once, and a refused one says why."""

import io
import re
import threading

import pytest

from moderator.web.forms import FORMS
from moderator.web.jobs import Screen
from tests.support.club import BJORN, PETE, TIM, UMPIRE, VENUS
from tests.web.conftest import text_of

WINTER = {"league": "Winter League"}
SUMMER = {"name": "Summer", "game": "wimbledon", "format": "league", "deadline": "3d"}

# In an order in which each can be done, with what the log then says.
SEASON = [
    ("add", {"name": "Ann Other", "address": "ann@example.org"}, "Ann Other"),
    ("import", {"roster": "Zo\u00eb Parp\tzoe@example.org"}, "import"),
    ("rename", {"old": "Ann Other", "new": "Ann Gust"}, "Ann Gust"),
    ("address", {"player": "Ann", "address": "gust@example.org"}, "address"),
    ("approve", {"player": "Newcomer"}, "approve"),
    ("holiday", {"player": "Ann", "first": "2021-02-01", "last": "2021-02-05"}, "Ann"),
    ("excuse", {"player": PETE}, "excuse"),
    ("for", {"player": TIM, "words": "status"}, "for"),
    ("announce", {"text": "Windows open."}, "announce"),
    ("editorial", WINTER | {"text": "One line.\r\nAnother."}, "editorial"),
    ("break", WINTER | {"first": "2021-03-01", "last": "2021-03-09"}, "2021-03-01"),
    ("edit", {"name": "Winter League", "deadline": "every monday 18:00", "legs": "1"}, "edit"),
    ("extend", {"target": "1", "period": "2d"}, "extend 1 by 2d"),
    ("pause", {"target": "1"}, "pause 1"),
    ("resume", {"target": "1"}, "resume 1"),
    ("rollback", {"match": "1", "turn": "1"}, "rollback 1"),
    ("resend", {"match": "1"}, "resend 1"),
    ("replace", {"target": "Winter League", "old": BJORN, "new": "Ann Gust"}, "replace"),
    ("award", {"match": "1", "winner": "nobody", "reason": "Rain"}, "award 1"),
    ("result", WINTER | {"score": "Pete 2-1 Tim"}, "result"),
    ("points", WINTER | {"entrant": TIM, "points": "-2", "reason": "Rude"}, "points"),
    ("withdraw", WINTER | {"player": VENUS}, "withdraw"),
    ("league", SUMMER | {"players": f"{PETE}\n{TIM}", "entries_close": "2021-02-01"}, "league new"),
    ("enter", {"league": "Summer", "entrant": VENUS}, "enter"),
    ("start", {"league": "Summer"}, "start"),
    ("cancel", {"target": "Summer"}, "cancel"),
    ("league", SUMMER | {"players": f"{PETE}, {TIM}"}, "league new"),
    ("result", {"league": "Summer", "score": "Pete 1-0 Tim"}, "result"),
    ("next", {"league": "Summer"}, "next"),
    ("match", {"game": "fart-tennis", "first": PETE, "second": "house", "terms": "3 sets, 2d"}, "match new"),
    ("practice", {"name": "The Boss", "address": "gm@example.org", "game": "wimbledon"}, "The Boss"),
    ("words", {"words": "gm pause Winter League"}, "pause Winter League"),
    ("erase", {"player": "Zo\u00eb Parp"}, "erase"),
]


def log(club):
    return club.cli("log", "--json")


def test_every_form_makes_its_change_and_is_logged(league, gm):
    assert {form for form, _, _ in SEASON} == set(FORMS)
    league.configure(entry="approved")
    league.write("new@example.org", "join Newcomer")
    league.reply("new@example.org", "confirm")
    league.answer_sheets(TIM, VENUS, BJORN)
    league.deadline()
    for form, typed, logged in SEASON:
        before = len(log(league))
        gm.do(form, **typed)
        assert logged in log(league)[before:][-1]["action"]
        assert log(league)[-1]["by"] == "the browser"
        league.tick()


def test_a_form_that_is_sent_twice_does_it_once(league, gm):
    before, form = league.store.matches[1].deadline, {"token": gm.token(), "target": "1", "period": "2d"}
    first, second = (gm.client.post("/do/extend", data=form).location for _ in range(2))
    assert first == second
    assert "Nothing is done yet" in gm.get(first).text
    assert league.store.matches[1].deadline == before
    assert [text_of(gm.post(first)).count("Done") for _ in range(3)] == [2, 2, 2]
    assert (league.store.matches[1].deadline - before).days == 2


@pytest.mark.parametrize(
    ("form", "typed", "field", "fault"),
    [
        ("league", SUMMER | {"deadline": "whenever"}, "deadline", "neither a period"),
        ("league", SUMMER | {"players": f"{PETE}\nNobody Known"}, "players", "Nobody Known"),
        ("league", SUMMER | {"players": f"{PETE}\n{TIM}", "rules": "nonsense"}, "rules", "nonsense"),
        ("league", SUMMER | {"players": f"{PETE}\n{TIM}", "grace": "a bit"}, "grace", "a bit"),
        ("league", SUMMER | {"name": ""}, "name", "Fill this in"),
        ("add", {"name": "Ann Other", "address": "ann at home"}, "address", "ann at home"),
        ("extend", {"target": "99", "period": "2d"}, "target", "99"),
        ("extend", {"target": "1", "period": "a while"}, "period", "a while"),
        ("league", SUMMER | {"players": PETE}, "players", "Take entries by mail until"),
        ("holiday", {"player": PETE, "first": "2021-02-09", "last": "2021-02-01"}, "last", "before the first"),
        ("import", {"roster": "Name,Email\nAnn,ann at home"}, "roster", "ann at home"),
    ],
)
def test_a_refused_form_keeps_what_was_typed_and_says_why_by_the_field(league, gm, form, typed, field, fault):
    page = gm.post(f"/do/{form}", **typed).text
    assert fault in re.search(rf'(?s)<div id="{field}-about">.*?</div>', page)[0]
    assert all(value in page for value in typed.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_uploaded_roster_is_seen_before_it_is_imported(club, gm, encoding):
    upload = io.BytesIO("Name;Email\r\nZo\u00eb Parp;zoe@example.org\r\n".encode(encoding))
    asked = gm.post("/do/import", roster=(upload, "players.csv"))
    assert "Zo\u00eb Parp" in text_of(asked)
    assert not club.cli("player", "list", "--json")
    gm.post(asked.request.path)
    assert [one["name"] for one in club.cli("player", "list", "--json")] == ["Zo\u00eb Parp"]


def test_the_edit_form_as_it_opens_changes_nothing(league, gm):
    before, page = league.store.leagues[1].spec, gm.get("/do/edit?name=Winter League").text
    typed = dict(re.findall(r'<input id="\w+" name="(\w+)"[^>]* value="([^"]*)"', page))
    typed |= dict(re.findall(r'<select id="\w+" name="(\w+)".*?value="([^"]*)" selected', page))
    gm.do("edit", **typed)
    assert league.store.leagues[1].spec == before


@pytest.mark.parametrize("before", [None, "old@example.org"])
def test_a_jobs_page_shows_the_config_that_was_written_while_it_waited(club, gm, before):
    written, jobs, is_waited_for = club.config_file.read_text(), gm.app.extensions["club"].jobs, threading.Event()
    if before:
        club.configure(address=before)
    else:
        club.config_file.unlink()

    def work():
        is_waited_for.wait()
        club.config_file.write_text(written)
        return Screen("sign-in.html", {"url": "https://example.org", "fault": ""})

    jobs.start("one", "Saving", work)
    done = jobs.get("one").done
    done.wait = lambda _: is_waited_for.set() or threading.Event.wait(done)
    assert f"sign in as {UMPIRE}" in text_of(gm.get("/job/one"))
