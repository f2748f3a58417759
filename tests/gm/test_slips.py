"""A GM's slips, and what the desk says to them."""

import re

import pytest

from moderator.inbound.answer_limits import GM_WITHOUT_KEY
from tests.support.club import GM, PETE, TIM, VENUS


@pytest.fixture
def league(club):
    club.league(players=[PETE, TIM, VENUS], deadline="every friday 18:00", rules={"sets": 5})


def refusal(club, words):
    status, _, error = club.attempt("gm", words)
    assert status == 2
    return error


def test_a_gm_is_told_before_the_desk_falls_silent(club):
    for _ in range(GM_WITHOUT_KEY + 1):
        club.post(GM, "gm league list")
    answers = club.tick()
    (digest,) = [one for one in answers if "needs the GM" in one.subject]
    assert len(answers) == GM_WITHOUT_KEY + 1
    assert "go unanswered for up to a day. The command line still works" in digest.words


def test_a_command_in_the_digest_stands_on_one_line(club, league):
    club.configure(mass_nmr_brake=False)
    club.play_on(silent=[TIM], until=lambda: any("gm withdraw" in one.words for one in club.to(GM)))
    (digest,) = [one for one in club.to(GM) if "gm withdraw" in one.words]
    assert "[gm withdraw Tim Clenchedbum from Winter League]" in digest.text
    assert re.findall(r"`|\[gm [^]]*\n[^]]*]", digest.text) == []
    assert [body for _, body in digest.links] == ["gm withdraw Tim Clenchedbum from Winter League\r\n"]


@pytest.mark.parametrize(
    ("typed", "will"),
    [
        ("`moderator gm withdraw\n    Tim Clenchedbum from Winter League`.", "Tim Clenchedbum"),
        ("gm pause Winter League\nfrom 2021-02-01 to 2021-02-10", "2021-02-10"),
        ("gm extend Winter League\nby 2d", "runs until"),
    ],
)
def test_a_command_may_run_on_to_a_second_line(club, league, phone, typed, will):
    answer = phone(typed)
    assert "Please confirm" in answer.subject and will in answer.words


def test_a_break_that_ends_in_the_wrong_year_can_be_undone(club, league):
    before = club.store.matches[1].deadline
    club.gm("pause Winter League from 2021-01-06 to 2022-01-05")
    (club.folder / "edit.yaml").write_text("name: Winter League\nbreaks: []")
    assert "`moderator gm extend Winter League to DATE`" in club.cli("league", "edit", club.folder / "edit.yaml")
    said = refusal(club, "extend Winter League to 2021-01-05")
    assert "runs until 2022-01-07 18:00; give another date, from 2021-01-08 18:00 on" in said
    club.gm("extend Winter League to 2021-01-08 18:00")
    assert club.store.matches[1].deadline == before


@pytest.mark.parametrize("dates", ["20 dec to 5 dec", "20 feb to 5 feb", "10 march to 1 feb"])
def test_a_break_cannot_end_before_it_begins(club, league, dates):
    refusal(club, f"pause Winter League from {dates}")
    assert club.store.leagues[1].spec.breaks == []


def test_a_player_who_is_let_back_in_keeps_their_forfeits(club, league):
    club.gm(f"withdraw {TIM} from Winter League")
    assert "Forfeits stand" in club.gm(f"replace {TIM} with {TIM} in Winter League")


def test_a_refusal_names_its_real_cause(club, league):
    assert "is not a date; write it like 2027-03-31" in refusal(club, "ends Winter League on 31 march")
    club.gm(f"result Winter League: {PETE} 3-1 {TIM}")
    assert "which began here" in refusal(club, f"result Winter League: {PETE} v {TIM} unplayed")
