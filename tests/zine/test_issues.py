import re
from dataclasses import replace
from functools import partial
from html import unescape

import pytest
from markupsafe import Markup

from moderator.competitions.season import Season
from moderator.matches import lifecycle, turns
from moderator.outbound import context
from moderator.outbound.filters import unbroken
from moderator.rules.cards import read_pack
from moderator.store.zines import Press, PrintedDivision, StoryKind
from moderator.zine import editions
from moderator.zine.issues import publish
from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.plugins import HIGH_CARD, installed
from tests.support.seasons import club_in_memory, order, order_all, play_week, register

WEEKLY, WINTER = "every friday 18:00", "Winter League"
# The server holds 2 3 4 J J, and the receiver 10 9 8 7 J.
JACKS = "2 3 4 J J 10 9 8 7 J 5 5 6 6"


@pytest.fixture
def deal(monkeypatch):
    """A league cannot stack its packs, but a test must."""
    start = lifecycle.start
    return lambda pack: monkeypatch.setattr(lifecycle, "start", partial(start, stacked=[read_pack(pack)] * 5))


def zines(club, reader=GM):
    return [letter for letter in club.to(reader) if "Gazette no." in letter.subject]


def lead(club):
    return club.store.zines.where()[-1].content.stories[0]


def test_a_zine_follows_each_calendar_deadline_and_holds_nothing_secret(club):
    club.configure(mass_nmr_brake=False)
    club.league(players=[PETE, TIM, VENUS], deadline=WEEKLY, rules={"sets": 5})
    club.gm(f"editorial {WINTER}: Open the windows.")
    club.reply(PETE, "press: Smell my form\nstandby")
    for _ in range(2):
        club.deadline()
    first, second = zines(club, TIM)
    expected = ("Issue #1", "Open the windows", "Smell my form", "Fri 15 Jan 18:00", f"step in: {PETE}")
    assert all(text in first.words for text in expected)
    assert "Issue #2" in second.words
    assert "windows" not in second.words
    assert "Smell" not in second.words
    assert "@" not in first.text
    assert "0-0" not in first.text
    assert "STANDINGS" in club.write(TIM, "table", second)[0].text


def test_it_prints_each_stroke_once_with_who_missed_followed_through_or_held_jacks(club, deal):
    deal(JACKS)
    club.league(players=[PETE, TIM], deadline=WEEKLY, rules={"sets": 3})
    home, away = club.store.names_in(1)
    order(club, 1, home, "set 1: 3 2", "set 3: 4")
    club.deadline()
    order(club, 1, away, "set 1: J!", "set 3: pass!")
    order(club, 1, home, "set 2: 7")
    club.deadline()
    first, last = zines(club)
    one, other = home.split()[0], away.split()[0]
    assert f"Set #1: {one} [3 2]=5. Set #2: {other} [2] (NMR). Set #3: {one} [4]." in first.words
    assert f"{away} missed the deadline" in first.words.replace("| ", "")
    assert "Jack" not in first.words
    assert f"Set #1: {other} [J]. Followed through! Won by {home}." in last.words
    assert f"{away} was left holding 3 Jacks." in last.words.replace("| ", "")
    assert not re.search(r"\[3 2\]|missed", last.words)
    assert lead(club).kind == StoryKind.CHAMPION
    assert '<span style="white-space:nowrap">2-0</span>' in last.html
    assert re.findall(r"--- ([A-Z' ]+) -", last.text) == [
        "THE STANDINGS",
        "RESULTS",
        "THE SEASON'S RECORDS",
        "THE PLAY",
    ]


def test_with_a_site_the_play_is_there_and_the_mail_links_to_it(club):
    club.configure(site="www", site_url="https://example.org/")
    club.league(players=[PETE, TIM], deadline=WEEKLY)
    while not club.store.leagues[1].champion_id:
        play_week(club)
    last = zines(club)[-1]
    page = f"zine-{club.store.zines.count()}.html"
    links = set(re.findall(r'href="https://example.org/(.+?)"', last.html))
    assert links >= {"match-1.html", "player-1.html", "player-2.html", page}
    assert "Set #1" not in last.words
    assert "Set 1:" in (club.folder / "www" / page).read_text()


def test_wimbledons_points_are_called(club, deal):
    deal("2 3 4 5 6 7 8 9 10 10")
    club.league(players=[PETE, "Tim O'Toole & Son"], game="wimbledon", deadline=WEEKLY)
    home, away = club.store.names_in(1)
    order(club, 1, home, "serve 2 / pass")
    order(club, 1, away, "7 / pass")
    club.deadline()
    (zine,) = zines(club)
    assert (
        f"{home.split()[0]} [2], {away.split()[0]} [7], {home.split()[0]} cannot return it. Love-fifteen." in zine.words
    )
    assert not re.search("&amp;(#|amp)", zine.html)


@pytest.mark.parametrize(
    ("game", "orders"),
    [("fart-tennis", ["2", ""]), ("wimbledon", ["serve 2 / pass", "7 / pass"])],
    ids=["fart", "wimb"],
)
def test_redealing_the_hidden_cards_leaves_a_zine_unchanged(new_club, deal, game, orders):
    def printed(pack):
        deal(pack)
        club = new_club()
        club.league(players=[PETE, TIM], game=game, deadline=WEEKLY)
        for name, line in zip(club.store.names_in(1), orders, strict=True):
            order(club, 1, name, *filter(None, [line]))
        club.deadline()
        issue = club.store.zines[1].content
        assert issue.reports[0].rallies
        # A table with no results is in order of lot.
        return replace(issue, date="", divisions=[]), zines(club)[0].text

    assert printed("2 3 4 5 6 7 8 9 10 J") == printed("2 J J A K 7 Q Q 3 A 9 9 4")


def test_sets_that_fall_in_one_turn_are_no_comeback(club, deal):
    deal(JACKS)
    club.league(players=[PETE, TIM, VENUS], deadline=WEEKLY, rounds="in turn", rules={"sets": 3})
    home, away = club.store.names_in(1)
    for at_home, from_away in [(["set 1: pass!", "set 3: 2"], ["set 2: pass!"]), ([], ["set 3: pass!"])]:
        order(club, 1, home, *at_home)
        order(club, 1, away, *from_away)
        club.deadline()
    assert f"{home} beat {away} 2-1" in zines(club)[-1].words
    assert "trailed" not in zines(club)[-1].words


def test_a_swiss_title_that_is_decided_by_opponents_points_says_so_in_the_zine_and_on_the_site(club):
    names = ["Ann Parp", "Bob Parp", "Cat Parp", "Dan Parp", "Eve Parp"]
    club.league(players=names, format="swiss", swiss_rounds=2)

    def round_of(number):
        ties = [one for one in club.cli("league", "show", WINTER, "--json")["fixtures"] if one["round"] == number]
        return [one for one in ties if one["match"]], next(one["home"] for one in ties if not one["match"])

    ties, rested = round_of(1)
    winners = [tie["home"] for tie in ties]
    for tie in ties:
        club.gm(f"award {tie['match']} to {tie['home']}")
    # Two will finish unbeaten, and the one who had a bye will have met the stronger rival.
    for tie in sorted(round_of(2)[0], key=lambda tie: rested not in (tie["home"], tie["away"])):
        winner, loser = sorted((tie["home"], tie["away"]), key=lambda name: (name != rested, name not in winners))
        if winner == rested:
            club.gm(f"points {loser} +1 in {WINTER}: style")
        club.gm(f"award {tie['match']} to {winner}")
    club.cli("publish", club.folder / "site")
    decided = "level on points, and the title was decided by their opponents' points."
    assert decided in zines(club)[-1].words
    assert re.search(r"Parp \(1 bye\) +1 +1 +1-0 +0 +4 +3 \|", zines(club)[-1].text)
    page = unescape((club.folder / "site" / "league-1.html").read_text())
    assert all(text in page for text in (decided, "<th>Opp</th>", "1\u00a0bye", "A bye scores as a win"))


def test_a_comeback_leads(club, deal):
    deal(JACKS)
    club.league(players=[PETE, TIM, VENUS], deadline=WEEKLY, rounds="in turn", rules={"sets": 3})
    home, away = club.store.names_in(1)
    for at_home, from_away in [
        (["set 1: pass!", "set 3: 2"], ["set 2: 2"]),
        (["set 2: 7"], ["set 3: pass!"]),
        ([], ["set 2: pass!"]),
    ]:
        order(club, 1, home, *at_home)
        order(club, 1, away, *from_away)
        club.deadline()
    assert lead(club).text == f"{home} trailed {away} 0-1 in sets, and came back to win 2-1."
    assert lead(club).headline.upper() in zines(club)[-1].words
    assert f"Starting now: {' v '.join(club.store.names_in(2))}." in zines(club)[-1].words


def issue_after(club, *wins):
    """In each match the loser gives up at their first stroke. Returns the lead story."""
    for pair in wins:
        match_id = next(one for one in club.store.match_ids() if set(club.store.names_in(one)) == set(pair))
        for name in pair[pair[1] == club.store.names_in(match_id)[0] :]:
            order(club, match_id, name, "2" if name == pair[0] else "pass!")
            with club.moderator.transaction() as tx:
                turns.run_now(tx, tx.match(match_id))
    with club.moderator.transaction() as tx:
        publish(tx, Season(tx.store, tx.store.leagues[1]))
    club.tick()
    return lead(club).text


def test_a_change_at_the_top_and_an_upset_lead(club, deal):
    deal(JACKS)
    club.league(players=[PETE, TIM, VENUS, BJORN], deadline=WEEKLY)
    assert issue_after(club, (TIM, VENUS)) == f"The table is now led by {TIM}, 2 points clear."
    ousted = f"The table is now led by {PETE} in place of {TIM}, 2 points clear."
    assert issue_after(club, (PETE, TIM), (PETE, BJORN)) == ousted
    club.gm(f"points {TIM} -1 in {WINTER}: gamesmanship")
    upset = f"Lying (3rd|4th) in the table, {VENUS} beat {PETE}, who lay 1st. The score was 1-0."
    assert re.fullmatch(upset, issue_after(club, (VENUS, PETE)))
    assert f"{TIM}: -1 point (gamesmanship)." in zines(club)[-1].words
    assert f"Best run: 2 wins in a row, by {PETE}." in zines(club)[-1].words


def test_a_result_from_elsewhere_is_printed_and_so_is_its_correction(club):
    club.league(players=[PETE, TIM, VENUS], deadline=WEEKLY, rounds="in turn", rules={"sets": 5})
    home, away = (club.cli("league", "show", WINTER, "--json")["fixtures"][-1][side] for side in ("home", "away"))
    for score in ("3-0", "3-1"):
        club.gm(f"result {WINTER}: {home} {score} {away}")
        play_week(club)
        assert f"* {home} beat {away} {score}." in zines(club)[-1].words


def test_a_leavers_walkovers_share_a_line(club):
    club.league(players=[PETE, TIM, VENUS, BJORN], deadline=WEEKLY, rounds="in turn", rules={"sets": 5})
    club.gm(f"withdraw {TIM} from {WINTER}")
    play_week(club)
    assert re.search(rf"{TIM} gave a walkover to \w+ \w+ and \w+ \w+\.", zines(club)[0].words)


def test_a_cancelled_leagues_zine_is_not_sent(club):
    club.league(players=[PETE, TIM], deadline=WEEKLY, rules={"sets": 5})
    order_all(club)
    with club.moderator.transaction() as tx:
        turns.run_now(tx, tx.match(1))
        publish(tx, Season(tx.store, tx.store.leagues[1]))
    assert club.store.zines.count()
    club.gm(f"cancel {WINTER}")
    assert zines(club) == []


def test_no_zine_comes_out_while_nothing_is_played(club):
    club.league(players=[PETE, TIM], deadline=WEEKLY, rules={"sets": 5})
    play_week(club)
    club.reply(PETE, "press: Happy holidays", 1)
    club.gm(f"extend {WINTER} by 21d")
    for _ in range(3):
        club.later("7d")
    assert len(zines(club)) == 1
    play_week(club)
    assert "Happy holidays" in zines(club)[1].words


def test_with_a_grace_the_zine_waits_only_if_someone_is_late(club):
    club.league(players=[PETE, TIM], deadline=WEEKLY, grace="6h", rules={"sets": 5})
    assert {"Gazette no." in letter.subject for letter in play_week(club)} == {True, False}
    order_all(club, silent=[TIM])
    club.deadline()
    assert len(zines(club)) == 1
    club.deadline()
    assert f"{TIM} missed the deadline" in zines(club)[1].words.replace("| ", "")


def test_play_that_was_rolled_back_is_printed_afresh(club, deal):
    deal(JACKS)
    club.league(players=[PETE, TIM], deadline=WEEKLY)
    home = club.store.names_in(1)[0]
    order(club, 1, home, "2")
    club.deadline()
    club.gm("rollback 1 to turn 1")
    order(club, 1, home, "4")
    club.deadline()
    assert "[4]" in zines(club)[1].words


def test_a_plug_in_gets_its_play_printed_and_a_broken_match_only_its_result(club):
    with installed(HIGH_CARD):
        club.league(players=[PETE, TIM, VENUS], game="high-card", rules={}, deadline=WEEKLY, rounds="in turn")
        play_week(club)
        home, away = (name.split()[0] for name in club.store.names_in(1))
        assert re.search(rf"{home} \[\w+\](=\d+)?, {away} \[\w+\](=\d+)?\. \| \w", zines(club)[0].words)
        club.cli("gm", f"award 2 to {club.store.names_in(2)[0]}")
        with club.store.transaction():
            club.store.matches.change({"snapshot": "[1,{"}, id=2)
        play_week(club)
    assert "on the GM's ruling (#2)" in zines(club)[1].words


def test_in_a_big_league_a_reader_gets_their_own_division_in_full(club):
    tiers = {tier: [f"{tier}{number} Parp" for number in range(3)] for tier in ("Ash", "Beech", "Cedar", "Deal", "Elm")}
    register(club, [name for names in tiers.values() for name in names])
    club.league(
        divisions=[{"name": tier, "players": names} for tier, names in tiers.items()], deadline=WEEKLY, rounds="in turn"
    )
    play_week(club)
    words = zines(club, "Cedar0 Parp")[0].words
    assert re.findall(r"THE PLAY IN (\w+)", words) == ["CEDAR"]
    assert set(re.findall(r"Set #1: (\D+)", words)) == {"Cedar"}
    assert re.findall(r"(\w+): no result yet", words) == ["Ash", "Beech", "Deal", "Elm"]
    stored = club.store.letters.where(kind="zine")
    assert max(len(repr(letter.content.sections)) for letter in stored) < 100


@pytest.mark.parametrize(("divisions", "entrants"), [(14, 10), (1, 16), (1, 100)])
@pytest.mark.parametrize("game", ["fart-tennis", "wimbledon"])
@pytest.mark.parametrize("site", ["https://example.org/gazette/", None], ids=["site", "no site"])
def test_a_readers_zine_stays_under_32_kb(printed_in_a_long_named_league, game, divisions, entrants, site):
    club, issue = printed_in_a_long_named_league[game]
    row, report = issue.divisions[0].table[0], issue.reports[0]
    names = [f"Division {number}" for number in range(divisions)]
    ties = [replace(report.tie, division=name) for name in names for _ in range(entrants * (entrants - 1) // 2)]
    big = replace(
        issue,
        divisions=[
            PrintedDivision(name=name, table=[replace(row, played=5, form="WLWLW", nmrs=1)] * entrants)
            for name in names
        ],
        reports=[replace(report, tie=tie) for tie in ties],
        in_play=ties,
        press=[Press(name=row.player, text="Blah. " * 40)] * 60,
    )
    values = {
        "zine": editions.named(1, big),
        "edition": editions.for_mail(big, 0, site),
    }
    values |= context.house_style(club.moderator.config) | {"player": None}
    html = club.moderator.renderer.render(lambda templates: templates.render("league/zine.j2", "html", values))
    assert 10_000 < len(unbroken(Markup(html)).encode()) < 32_000
    assert ("<kbd>" in html) == (site is None)


@pytest.fixture(scope="module")
def printed_in_a_long_named_league():
    with club_in_memory() as club:
        found, names = {}, ["Wilhelmina Featherstonehaugh", "Bartholomew Cholmondeley"]
        for game, rules in (("fart-tennis", {"sets": 5}), ("wimbledon", {})):
            club.league(name=game, players=names, game=game, rules=rules, deadline=WEEKLY)
            play_week(club, silent=names[:1])
            found[game] = club, club.store.zines.where()[-1].content
        yield found
