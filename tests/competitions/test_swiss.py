import random
import re
from collections import Counter

import pytest

from moderator.competitions import results
from moderator.competitions.league_file import TypedScore
from moderator.competitions.season import Season
from tests.support.club import BJORN, GM, PETE, TIM, VENUS


def names(count):
    return [f"P{number}x Parp" for number in range(count)]


def season_of(club):
    return Season(club.store, club.store.leagues.where()[-1])


def play_round(club, lot):
    season = season_of(club)
    for tie in (one for one in season.fixtures if not season.outcome(one)):
        sets = lot.choice([(1, 0), (0, 1)])
        with club.moderator.transaction() as tx:
            score = TypedScore((season.name(tie.home), season.name(tie.away)), sets)
            results.record(tx, tx.store.leagues[season.league.id], score, None)


def check_pairings(season):
    meetings = Counter(frozenset(tie.sides) for tie in season.fixtures if all(tie.sides))
    assert set(meetings.values()) == {1}
    assert set(Counter((tie.round, side) for tie in season.fixtures for side in tie.sides if side).values()) == {1}
    assert set(Counter(tie.home for tie in season.fixtures if not tie.away).values()) <= {1}
    for entry in season.entries:
        assert abs(sum((tie.home == entry) - (tie.away == entry) for tie in season.fixtures if tie.away)) <= 2


@pytest.mark.parametrize(
    ("entrants", "asked", "rounds"), [(2, None, 1), (5, 5, 5), (6, 5, 5), (8, 7, 7), (9, None, 4), (16, None, 4)]
)
def test_each_round_is_paired_with_no_rematch_and_no_second_bye(club, entrants, asked, rounds):
    club.configure(bundle=True)
    club.league(format="swiss", players=names(entrants), **({"swiss_rounds": asked} if asked else {}))
    lot = random.Random(entrants)
    for _ in range(rounds):
        assert season_of(club).league.status == "playing"
        play_round(club, lot)
    season = season_of(club)
    assert (season.league.status, len(season.fixtures)) == ("finished", rounds * ((entrants + 1) // 2))
    check_pairings(season)
    table = club.cli("league", "show", "Winter League", "--json")["table"]
    marks = [(row["points"], row["opponents_points"]) for row in table]
    assert marks == sorted(marks, reverse=True)
    assert [row["points"] for row in table] == [2 * (row["won"] + row["byes"]) for row in table]
    if entrants == 16:
        assert Counter(row["won"] for row in table) == {4: 1, 3: 4, 2: 6, 1: 4, 0: 1}


def test_late_entries_withdrawals_and_corrections_shape_the_next_round(club):
    club.league(format="swiss", swiss_rounds=3, players=names(6))
    club.register(PETE)
    lot = random.Random(1)
    club.gm(f"enter {PETE} in Winter League")
    club.gm("withdraw P0x from Winter League")
    play_round(club, lot)
    second = [tie for tie in club.cli("league", "show", "Winter League", "--json")["fixtures"] if tie["round"] == 2]
    assert {tie[side] for tie in second for side in ("home", "away")} == {PETE, *names(6)[1:]}
    first = next(one for one in club.cli("match", "list", "--json") if "P0x Parp" not in one["players"])
    club.gm(f"award {first['id']} to {first['players'][first['winner'] % 2]}")
    club.play_on()
    check_pairings(season_of(club))
    club.cli("publish", club.folder / "site")
    club.gm("next Winter League")
    assert (season_of(club).league.season, len(season_of(club).fixtures)) == (2, 3)


def test_a_play_off_is_seeded_from_the_last_final_table(club):
    tiers = [{"name": "Top", "players": [PETE, TIM]}, {"name": "Low", "players": [VENUS, BJORN]}]
    club.league(divisions=tiers, results=[f"{TIM} 1-0 {PETE}"])
    cup = "league new\nname: Cup\ngame: fart-tennis\nformat: knockout\nplayers: top {} of winter league"
    assert "has finished a season" in club.attempt("gm", cup.format(3))[2]
    club.gm(f"result Winter League: {BJORN} 1-0 {VENUS}")
    club.gm("next Winter League")
    assert "has 4 who could qualify" in club.attempt("gm", cup.format(5))[2]
    assert f"Entrants: {TIM}, {PETE}, {BJORN}\n" in club.gm(cup.format(3))
    assert f"Entrants: {PETE}, {TIM}\n" in club.gm(f"league new\nname: Two\ngame: wimbledon\nplayers: {PETE}, Tim")


@pytest.mark.real_servers
def test_an_untidy_season_by_mail_alone_takes_one_command_for_each_trouble(club):
    def gm(words):
        (request,) = [one for one in club.write(GM, f"gm {words}") if "confirm" in one.subject]
        assert "Nothing is done yet" in request.words, request.words
        club.write(GM, "confirm", request)

    club.configure(bundle=True, mass_nmr_brake=False)
    nine, standby = names(9), "Sam Standby"
    gm("player add " + "\n".join(f"{name} {name.split()[0].lower()}@example.org" for name in (*nine, standby)))
    club.reply(standby, "standby")
    terms = "game: fart-tennis\nrules: {sets: 1}\ndeadline: every friday 18:00\nearly: true"
    gm(f"league new\nname: Winter League\nformat: swiss\n{terms}\nplayers: {', '.join(nine)}")

    (match, tardy, orders), (_, leaver, _), *_ = club.owed()
    sheet = club.last(tardy)
    club.deadline(match)
    club.write(tardy, "\n".join(orders), sheet)
    gm(re.search(r"gm (accept \d+)", club.last(GM).words)[1])
    assert club.moves(match) == [orders[0].removeprefix("set 1: ")]

    club.reply(leaver, "withdraw from Winter League")
    club.reply(leaver, "confirm")
    club.write(
        standby,
        "accept",
        next(one for one in club.to(standby) if "take over" in one.words and "has withdrawn" in one.words),
    )

    def play_out():
        while club.store.matches.count(status="playing"):
            club.answer_sheets() if club.owed() else club.next_timer()

    play_out()
    check_pairings(season_of(club))
    table = club.cli("league", "show", "Winter League", "--json")["table"]
    assert {row["player"] for row in table} == {*nine, standby} - {leaver}
    assert not club.store.matches.count(ending="forfeited")
    gm(f"league new\nname: Play-off\nformat: knockout\n{terms}\nplayers: top 4 of Winter League")
    play_out()
    assert club.cli("league", "show", "Play-off", "--json")["champion"] in [row["player"] for row in table[:4]]
    assert [one["by"] for one in club.cli("log", "--json")].count(GM) == 4
