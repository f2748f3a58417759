"""One late sheet takes one command."""

import random
import re

import pytest

from tests.support.club import BJORN, GM, PETE, TIM, VENUS


@pytest.fixture
def league(club):
    club.configure(bundle=True, mass_nmr_brake=False)
    club.league(players=[PETE, TIM, VENUS, BJORN], rules={"sets": 5}, deadline="every friday 18:00")
    return club


def sheet_of(club, name):
    """The reply that they would send, and the mail that it answers."""
    lines = [line for match, who, orders in club.owed() if who == name for line in (f"match {match}", *orders)]
    return "\n".join(lines), club.last(name)


def nmrs(club):
    return {one["name"]: one["nmrs"] for one in club.cli("player", "ratings", "--json")["players"] if one["nmrs"]}


def all_moves(club):
    return [club.moves(match) for match in range(1, 7)]


def offered(club):
    return re.findall(r"gm (accept \d+)", club.last(GM).words)[0]


@pytest.mark.parametrize("words", [None, "all matches: min"])
def test_an_accepted_sheet_plays_just_as_if_it_had_come_in_time(new_club, monkeypatch, words):
    clubs = []
    for late in (False, True):
        monkeypatch.setattr("secrets.token_hex", lambda size, lot=random.Random(5): lot.randbytes(size).hex())  # noqa: B008
        clubs.append(club := new_club())
        club.configure(bundle=True, mass_nmr_brake=False)
        club.league(players=[PETE, TIM, VENUS, BJORN], rules={"sets": 5}, deadline="every friday 18:00")
        text, sheet = sheet_of(club, PETE)
        club.answer_sheets(TIM, VENUS, BJORN)
        if late:
            club.deadline()
            assert nmrs(club) == {PETE: 3}
        club.write(PETE, words or text, sheet)
        club.gm(offered(club)) if late else club.deadline()
    punctual, mended = clubs
    assert all_moves(mended) == all_moves(punctual)
    assert nmrs(mended) == {}
    assert "has been played again" in mended.last(TIM).words
    mended.answer_sheets()
    assert mended.owed() == []
    assert "no late orders" in mended.attempt("gm", offered(mended))[2]


def test_two_late_sheets_are_accepted_one_after_the_other(league):
    sheets = {name: sheet_of(league, name) for name in (PETE, TIM)}
    league.answer_sheets(VENUS, BJORN)
    league.deadline()
    commands = [league.write(name, *sheet) and offered(league) for name, sheet in sheets.items()]
    league.gm(commands[0])
    assert nmrs(league) == {TIM: 3}
    league.gm(commands[1])
    assert nmrs(league) == {}
    assert not any("nmr" in moves for moves in all_moves(league))


def test_a_match_that_has_ended_or_moved_on_is_named_and_left_alone(league):
    late = sheet_of(league, PETE)
    own = [match for match, name, _ in league.owed() if name == PETE]
    league.deadline()
    league.write(PETE, *late)
    command = offered(league)
    league.gm(f"award {own[0]} to nobody")
    league.gm(f"run {own[1]} turn 2")
    before = league.moves(own[1])
    answer = league.gm(command)
    assert f"Match {own[0]} is left alone: it has ended" in answer
    assert f"Match {own[1]} is left alone: it has moved on" in answer
    assert f"Played again: match {own[2]} turn 1." in answer
    assert league.moves(own[1]) == before


def test_extend_and_excuse_go_by_player(league):
    league.answer_sheets(TIM, VENUS, BJORN)
    league.deadline()
    league.answer_sheets(TIM, VENUS, BJORN)
    league.deadline()
    assert nmrs(league) == {PETE: 6}
    assert "3 NMRs come off" in league.gm("excuse Pete")
    assert {one.turn for one in league.store.attendance.where(missed=True)} == {1}
    before = league.cli("match", "list", "--json")
    league.gm(f"extend {PETE} by 2d")
    moved = [
        old["deadline"] != new["deadline"]
        for old, new in zip(before, league.cli("match", "list", "--json"), strict=True)
    ]
    assert moved == [PETE in one["players"] for one in before]


@pytest.mark.parametrize("tail", ["", " without orders"])
def test_a_rollback_keeps_the_punctual_sides_orders_unless_told(club, tail):
    club.new_match(sets=5)
    club.reply(PETE, "all sets: min")
    club.deadline()
    preview = club.cli("gm", f"rollback 1 to turn 1{tail}", "--dry-run")
    assert f"5 strokes, the NMR of {TIM} in turn 1" in preview
    assert (f"orders that {PETE} had sent" in preview) == (not tail)
    club.gm(f"rollback 1 to turn 1{tail}")
    assert [name for _, name, _ in club.owed()] == ([PETE, TIM] if tail else [TIM])
    club.deadline()
    assert nmrs(club) == ({PETE: 1, TIM: 1} if tail else {TIM: 1})


def statuses(club):
    return sorted(match["status"] for match in club.cli("match", "list", "--json"))


@pytest.fixture
def with_standby(league):
    league.register("Sam Standby")
    league.gm("for Sam: standby")
    return league


@pytest.mark.parametrize("command", [f"withdraw {PETE} from Winter League", f"for {PETE}: leave", f"erase {PETE}"])
def test_a_withdrawal_offers_the_place_before_anything_is_forfeited(with_standby, command):
    club = with_standby
    club.gm(command)
    assert statuses(club) == ["paused"] * 3 + ["playing"] * 3
    assert club.cli("status", "--json")["ok"]
    club.write("Sam Standby", "accept", club.last("Sam Standby"))
    assert statuses(club) == ["playing"] * 6
    assert len([name for _, name, _ in club.owed() if name == "Sam Standby"]) == 3
    assert not any(row["withdrawn"] for row in club.cli("league", "show", "Winter League", "--json")["table"])


@pytest.mark.parametrize("then", ["silence", "decline", "withdraw", "last day"])
def test_a_place_that_nobody_takes_is_forfeited(with_standby, then):
    club = with_standby
    club.gm(f"withdraw {PETE} from Winter League")
    if then == "decline":
        club.write("Sam Standby", "decline", club.last("Sam Standby"))
    elif then == "withdraw":
        club.gm(f"withdraw {PETE} from Winter League")
    else:
        club.gm("ends Winter League on 2021-01-05" if then == "last day" else "status")
        club.later("73h")
    assert [match["ending"] for match in club.cli("match", "list", "--json") if PETE in match["players"]] == [
        "forfeited"
    ] * 3


def test_a_player_who_thinks_again_gets_the_place_back(with_standby):
    with_standby.gm(f"withdraw {PETE} from Winter League")
    with_standby.gm(f"replace {PETE} with {PETE} in Winter League")
    assert statuses(with_standby) == ["playing"] * 6


def test_the_gm_hears_of_a_joiner_whose_welcome_names_the_leagues(league):
    league.write("nora@example.org", "join Nora Nostril")
    welcome = league.reply("nora@example.org", "confirm")
    assert "[enter Winter League]" in welcome.words
    assert "Nora Nostril (nora@example.org) has joined" in league.last(GM).words
    assert "asked to fit you in" in league.reply("nora@example.org", "enter Winter League").words
    assert "with 4 fixtures" in league.gm("enter Nora in Winter League")
