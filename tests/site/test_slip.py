"""The order slip, in a real browser at phone width."""

import re
from datetime import timedelta
from html import unescape
from itertools import combinations, islice
from types import SimpleNamespace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from moderator.config import load_config
from moderator.outbound import slip
from moderator.outbound.renderer import Renderer
from moderator.rules.conformance import Trial
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Refusal
from moderator.rules.registry import game_named
from moderator.site.slip import page as slip_page
from moderator_games.fart_tennis import rules as fart_tennis
from moderator_games.wimbledon import plays
from moderator_games.wimbledon import rules as wimbledon
from tests.mail.test_reading_mail import mail, marked, orders
from tests.outbound.test_reports import ROOT, rewrapped
from tests.support.browser import PHONE, chromium, layout_faults
from tests.support.club import BJORN, MONDAY, PETE, TIM, UMPIRE, VENUS
from tests.support.play import OPTIONS, court
from tests.support.plugins import AUCTION, installed
from tests.support.sheets import PACKS, three_matches

SITE = "https://example.org/league"
CONFIG = load_config(ROOT / "config.example.yaml").model_copy(update={"site_url": SITE, "address": UMPIRE})
KEY = "abcdefgh2345"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def open_slip(browser, tmp_path):
    """Opens a link on a copy of the page. Afterwards, it must have had no error, fetched nothing and kept nothing."""
    file, faults = tmp_path / "slip.html", []
    file.write_text(slip_page(Renderer(), CONFIG))
    page = browser.new_page(viewport=PHONE)
    page.on("pageerror", faults.append)
    page.on("console", faults.append)
    page.on("request", lambda request: request.url.startswith((file.as_uri(), "data:")) or faults.append(request))

    def go(link):
        page.goto("about:blank")
        page.goto(link.replace(f"{SITE}/slip.html", file.as_uri()))
        return page

    yield go
    assert faults == []
    assert page.evaluate("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]
    page.close()


def link_in(letter):
    (link,) = {unescape(url) for url in re.findall(r'href="([^"]*slip.html[^"]*)"', letter.html)}
    assert f"<{link}>" in letter.text.splitlines()
    return link


def link_to(*courts, rival=TIM):
    parts = []
    for number, (game, played, seat) in enumerate(courts, 1001):
        facts = SimpleNamespace(id=number, game=game, seat=seat, rivals=[rival], owes=True, deadline=MONDAY)
        facts.grace_until = None
        parts.append({"match": facts, "view": played.view(seat)})
    return slip.link(Renderer(), CONFIG, KEY, parts)


def tap(within, *names):
    for name in names:
        within.get_by_role("button", name=re.compile(rf"^{name}\b")).first.click()


def reply_of(page):
    url = urlsplit(page.get_by_role("link", name="Open my reply").get_attribute("href"))
    assert (url.scheme, unquote(url.path)) == ("mailto", UMPIRE)
    return parse_qs(url.query)["subject"][0], parse_qs(url.query)["body"][0]


def test_a_sheet_of_both_games_is_ordered_on_the_slip_and_played_as_shown(club, open_slip):
    club.configure(site_url=SITE)
    page = open_slip(link_in(three_matches(club, flags=[])))
    assert page.get_by_role("link", name="Open my reply").get_attribute("aria-disabled") == "true"
    tim, venus, bjorn = (page.get_by_role("region", name=f"v {name}") for name in (TIM, VENUS, BJORN))
    tap(tim.get_by_role("group", name="Set 1"), "5", "4", "Queen")
    tap(tim.get_by_role("group", name="Set 3"), "2")
    tap(venus.get_by_role("group", name="Set 1"), "4")
    tap(venus.get_by_role("group", name="Set 3"), "2", "Give up")
    venus.get_by_role("checkbox").check()
    tap(bjorn, "2", "Add", "5", "4", "Add", "King", "Queen")
    bjorn.get_by_role("radio", name="Give the point up").check()
    assert page.get_by_role("status").all_inner_texts()[:5] == [
        "Sends a ball of 9. You draw 3.",
        "Sends a ball of 2.",
        "Sends a ball of 4.",
        "This loses the set: you give it up.",
        "Sends a ball of 20, if a lower one comes.",
    ]
    assert page.locator("#progress").inner_text() == "5 of 5 ordered, 1 to check"
    assert layout_faults(page) == []

    subject, body = reply_of(page)
    assert body.splitlines() == page.get_by_label("Your reply").input_value().splitlines()
    club.write(PETE, body, subject=subject)
    assert "Please check" not in club.last(PETE).text
    for name, line in ((TIM, "set 2: 2"), (VENUS, "set 2: 2"), (BJORN, "6 / 8 7 / pass")):
        club.reply(name, line)
    assert (club.moves(1), club.moves(2)) == (["Q 5 4", "2", "2"], ["4", "2", "pass"])
    assert club.moves(3) == ["2", "6", "5 4", "8 7", "K Q", "pass"]


def test_a_report_is_ordered_by_keyboard_and_copied(club, open_slip):
    club.configure(site_url=SITE)
    club.new_match(packs=PACKS[:1], sets=1)
    assert "slip.html" not in club.last(TIM).text + club.last(TIM).html
    report = club.last(PETE)
    page = open_slip(link_in(report))
    for key in ("Tab", "Tab", "Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.get_by_role("button", pressed=True).all_inner_texts() == ["5", "4"]
    tap(page, "Copy my orders")
    page.get_by_text("Copied.").wait_for()
    page.goto("data:text/html,<textarea autofocus></textarea>")
    page.locator("textarea").press("ControlOrMeta+V")
    club.reply(PETE, page.locator("textarea").input_value())
    assert club.moves() == ["5 4"]
    for quote in (report.text, marked(report.text), rewrapped(marked(report.text), 40)):
        assert orders(mail(f"{quote}\n\n8 4")) == ["8 4"]
    open_slip(f"{SITE}/slip.html")


def test_a_game_without_a_slip_gets_a_line_of_the_order_form(open_slip):
    with installed(AUCTION):
        auction = ("auction", court("auction", players=5), 1)
        assert link_to(auction) is None
        page = open_slip(link_to(auction, ("wimbledon", court("wimbledon"), 1)))
    page.get_by_label("Your order").fill("bid K")
    tap(page, "Play for me")
    assert reply_of(page) == (f"Orders [#{KEY}]", "match 1001: bid K\r\nmatch 1002: tactics shed\r\n")


@pytest.mark.parametrize("rival", ["Tim Clenchedbum", "Ж" * 60, "🎾 & " * 15])
def test_fifteen_matches_fit_in_2000_characters(rival):
    played = court("fart-tennis", *["2 Q Q Q Q 3 4 5 6 7"] * 5)
    for _ in range(2):
        for prompt in played.owed():
            played.take(
                prompt.seat, f"set {prompt.set}: {'min' if played.strokes else '2 Q Q Q Q'}", 5, may_change=True
            )
        played.run(deadline=False)
    assert [len(one.own.hand) for one in played.view(1).sets if one.own.owed] == [9, 9, 9]
    link = link_to(*[("fart-tennis", played, 1)] * 15, rival=rival)
    assert len(link) < 2000
    assert rival != TIM or "Tim+Clenchedbum" in link


def test_what_the_link_holds_stays_text(open_slip):
    name = "<img src=x onerror=alert(1)>,/%~end~"
    link = link_to(("fart-tennis", court("fart-tennis"), 1), rival=name)
    page = open_slip(link)
    assert page.get_by_role("heading", level=2).first.inner_text() == f"Match 1001 v {name}"
    assert "~" not in link
    assert "default-src 'none'" in page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    for damaged in (link[:-9], link.replace(KEY, "x%0Abcc"), link.replace("_1.", "_1.<b>"), link.replace("%3C", "%")):
        page = open_slip(damaged)
        assert "damaged" in page.get_by_role("alert").inner_text()
        assert not page.get_by_role("link").count()


# Taps each choice of cards in turn, and gives the verdict shown and the order that would be sent.
TRY_EACH_PLAY = """async ([fragment, strokes]) => {
  await new Promise(shown => { addEventListener("hashchange", shown, { once: true }); location.hash = fragment; });
  return strokes.map((plays, place) => plays.map(play => {
    const stroke = document.querySelectorAll("#matches section > fieldset")[place];
    const tapAll = () => play.forEach(card => stroke.querySelectorAll(".card")[card].click());
    tapAll();
    const seen = [stroke.querySelector(".verdict").textContent, document.getElementById("orders").value];
    tapAll();
    return seen;
  }));
}"""


def positions(name, matches, turns):
    for match in Trial(game_named(name), OPTIONS[name], matches=matches).each_match():
        for _ in islice(match.turns(), turns):
            for seat in sorted({prompt.seat for prompt in match.court.owed()})[:1]:
                yield match, seat


def slips_verdicts(page, match, seat, strokes):
    fragment = link_to((match.game.name, match.court, seat)).partition("#")[2]
    page.evaluate("history.replaceState(null, '', '#')")
    return page.evaluate(TRY_EACH_PLAY, [fragment, strokes])


def receipt_for(match, seat, line):
    read = match.game.read_order(tidy(re.sub(r"^match \d+:? ", "", line)))
    assert isinstance(read, Order), line
    return match.reloaded().take(seat, read.text, match.seen, may_change=True)[0]


def choices_of(count, sizes):
    return [choice for size in sizes for choice in combinations(range(count), size)]


def test_the_slip_and_the_engine_agree_on_every_fart_tennis_play(open_slip):
    page, kinds = open_slip(f"{SITE}/slip.html"), []
    for match, seat in positions("fart-tennis", matches=8, turns=4):
        owed = [one for one in match.court.view(seat).sets if one.own and one.own.owed]
        strokes = [choices_of(len(one.own.hand), range(1, len(one.own.hand) + 1)) for one in owed]
        for one, choices, seen in zip(owed, strokes, slips_verdicts(page, match, seat, strokes), strict=True):
            for choice, (verdict, line) in zip(choices, seen, strict=True):
                cards = tuple(one.own.hand[place] for place in choice)
                try:
                    fart_tennis.check(cards, one.own.hand, one.ball)
                    kind, ball = fart_tennis.judge(cards, one.ball, match.court.state.rules)
                except Refusal:
                    kind, ball = "refused", None
                kinds.append(kind)
                if kind == "refused":
                    assert (verdict[:10], line) == ("Not a play", "")
                    continue
                assert sorted(line.partition(": ")[2].split()) == sorted(cards)
                assert verdict.startswith(
                    f"{'Volleys' if kind == 'volley' else 'Sends'} a ball of" if ball else "This loses"
                )
                if ball:
                    assert f"ball of {ball.strength}." in verdict
                    assert (f"they need {ball.needed}." in verdict) == bool(ball.penalty)
                    assert receipt_for(match, seat, line).values["ball"] == ball
    assert len(kinds) > 1000
    assert set(kinds) == {"serve", "return", "volley", "weak", "follow_through", "refused"}


def test_the_slip_and_the_engine_agree_on_every_wimbledon_play(open_slip):
    page, outcomes = open_slip(f"{SITE}/slip.html"), []
    for match, seat in positions("wimbledon", matches=16, turns=4):
        own, spot = match.court.own(seat), wimbledon.spot(match.court.state)
        if not own.striking:
            continue
        held = [(seat, card) for card in own.hand] + [(own.partner, card) for card in own.partner_hand]
        choices = [*choices_of(len(held), (1, 2)), *choices_of(len(held), (3,))[:1]]
        (seen,) = slips_verdicts(page, match, seat, [choices])
        for choice, (verdict, line) in zip(choices, seen, strict=True):
            play = plays.Play("cards", tuple(held[place] for place in choice))
            try:
                plays.check(play, spot)
                outcome = "good" if set(play.held) <= set(spot.held) else "not theirs to play"
            except Refusal as refusal:
                outcome = refusal.phrase.name.removeprefix("wimbledon.")
            outcomes.append(outcome)
            if outcome == "good":
                filed = receipt_for(match, seat, line).values
                assert (verdict, sorted(filed["play"].held)) == (
                    f"Sends a ball of {filed['total']}.",
                    sorted(play.held),
                )
            else:
                assert (verdict[:10], line) == ("Not a play", ""), (outcome, play)
    assert len(outcomes) > 1000
    assert set(outcomes) == {
        "good",
        "not theirs to play",
        "too_many_cards",
        "lone_face",
        "serve_one_card",
        "not_higher",
    }


def test_a_plan_takes_no_play_that_can_never_be_chosen(open_slip):
    page = open_slip(link_to(("wimbledon", court("wimbledon", "9 8 Q 7 2"), 1)))
    tap(page, "9", "Add", "8")
    assert "every later ball will be higher" in page.get_by_role("status").first.inner_text()
    assert page.get_by_role("button", name="9", exact=True).is_disabled()
    assert reply_of(page)[1] == "match 1001: serve 9 / min\r\n"
    tap(page, "Start again", "Flip")
    assert reply_of(page)[1] == "match 1001: flip / min\r\n"


def test_the_slip_warns_of_a_ghost_that_cannot_win(open_slip):
    played = court("wimbledon", "2 2 K Q 7 3 6 3 3 4 9 9 9 8 8", players=3, ghost="partner")
    for seat, line in ((1, "2 / K Q"), (2, "3")):
        played.take(seat, line, 0, may_change=True)
    played.run(deadline=False)
    page = open_slip(link_to(("wimbledon", played, 2)))
    tap(page, "Ghost", "6")
    assert page.get_by_role("status").first.inner_text().startswith("This loses the point")
    tap(page, "6")
    assert "luck" in page.get_by_role("status").first.inner_text()
    assert reply_of(page)[1] == "match 1001: ghost / min\r\n"


def test_tactics_are_set_and_let_play_on_from_the_slip(club, open_slip):
    club.configure(site_url=SITE)
    club.new_match(game="wimbledon")
    club.reply(TIM, "tactics shed\nwake never")
    for games, button in enumerate(("Play for me", "Let my tactics play"), 1):
        page = open_slip(link_in(club.last(PETE)))
        tap(page, button)
        subject, body = reply_of(page)
        club.write(PETE, body, subject=subject)
        assert sum(map(int, club.show()["score"].split("-"))) == games


def test_the_slip_tells_of_a_wasted_king_a_losing_order_on_file_and_a_deadline_gone_by(open_slip):
    played = court("fart-tennis", "4 A 2 2 2 K 10 3 5 J", sets=1)
    played.take(1, "set 1: 4 A", 0, may_change=True)
    played.run(deadline=False)
    played.take(2, "set 1: 10 J", 1, may_change=True)
    page = open_slip(link_to(("fart-tennis", played, 2)))
    assert page.get_by_text("you need 8 or more, and cannot Volley").is_visible()
    assert page.get_by_text("On file: 10 J, which loses the set.").is_visible()
    tap(page, "King")
    assert "an Ace forbids a Volley" in page.get_by_role("status").first.inner_text()
    tap(page, "10")
    assert "A King is wasted" in page.get_by_role("status").first.inner_text()
    for moment, late in ((MONDAY - timedelta(minutes=1), False), (MONDAY, True)):
        page.clock.set_fixed_time(moment)
        tap(page, "3")
        assert page.get_by_text("This deadline has passed").is_visible() == late


def test_cloudflare_is_told_to_leave_the_umpires_address_alone():
    page = slip_page(Renderer(), CONFIG)
    assert UMPIRE in page
    assert UMPIRE not in re.sub(r"<!--email_off-->.*?<!--/email_off-->", "", page)
