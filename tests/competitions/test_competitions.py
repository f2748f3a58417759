from collections import Counter
from datetime import timedelta
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from moderator.competitions.pairings import first_round, round_robin
from tests.support.club import BJORN, GM, PETE, TIM, VENUS

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = [f"Player{number} Parp" for number in range(1, 13)]
WINTER = "Winter League"


@pytest.mark.parametrize("entrants", range(2, 65))
def test_fixtures(entrants):
    for legs in (1, 2):
        rounds = round_robin(entrants, legs)
        pairings = [pairing for one in rounds for pairing in one]
        assert Counter(map(frozenset, pairings)) == dict.fromkeys(
            map(frozenset, combinations(range(entrants), 2)), legs
        )
        assert len(rounds) == legs * (entrants - 1 + entrants % 2)
        assert all(len({player for pairing in one for player in pairing}) == 2 * len(one) for one in rounds)
        serves = Counter(home for home, _ in pairings)
        assert all(abs(serves[player] - legs * (entrants - 1) / 2) <= 0.5 for player in range(entrants))


@pytest.mark.parametrize("entrants", range(2, 65))
def test_brackets(entrants):
    ties = first_round(entrants)
    assert sorted(seed for tie in ties for seed in tie if seed is not None) == list(range(entrants))
    assert sorted(home for home, away in ties if away is None) == list(range(2 * len(ties) - entrants))
    left = [home for home, _ in ties]
    while len(left) > 1:
        assert sorted(left) == list(range(len(left)))
        left = [min(pair) for pair in zip(left[::2], left[1::2], strict=True)]
    assert left == [0]


def standings(club, *flags):
    return club.cli("league", "show", WINTER, *flags, "--json")


def order_of(club):
    return [row["player"] for row in standings(club)["table"]]


def award(club, winner, loser):
    (match,) = [
        m["id"]
        for m in club.cli("match", "list", "--json")
        if set(m["players"]) == {winner, loser} and m["ending"] != "void"
    ]
    club.gm(f"award {match} to {winner}")


def test_two_divisions_with_a_drop_out_a_standby_and_a_holiday_run_to_a_second_season(club):
    top, bottom, standby, dropout = NAMES[:3], NAMES[3:7], "sam@example.org", NAMES[4]
    club.write(standby, "join Sam Standby\nstandby")
    club.reply(standby, "confirm")
    divisions = [{"name": "Premier", "players": top}, {"name": "Second", "players": bottom}]
    club.league(divisions=divisions, rounds="in turn", rules={"sets": 3})
    club.reply(club.owed()[0][1], "holiday 5 jan to 9 jan")

    club.play_on(silent=[dropout], until=lambda: "standby is wanted" in club.last(standby).subject)
    old_report = [letter for letter in club.to(dropout) if letter.match][-1]
    club.reply(standby, "accept")
    club.play_on(silent=[dropout], until=lambda: club.to(standby)[-1].match)
    assert any("has taken over your place" in letter.words for letter in club.to(dropout))
    assert "its key has been replaced" in club.write(dropout, "set 1: min\nset 2: min", old_report)[0].words
    club.play_on()

    shown = standings(club)
    assert (shown["status"], shown["champion"]) == ("finished", shown["table"][0]["player"])
    rebuilt = {row["player"]: Counter() for row in shown["table"]}
    for match in club.cli("match", "list", "--json"):
        sets = list(map(int, match["score"].split("-")))
        for side, name in enumerate(match["players"]):
            won = match["winner"] == side + 1
            rebuilt["Sam Standby" if name == dropout else name].update(
                played=1, won=won, lost=not won, points=2 * won, sets_for=sets[side], sets_against=sets[1 - side]
            )
    assert {
        row["player"]: Counter({key: row[key] for key in rebuilt[row["player"]]}) for row in shown["table"]
    } == rebuilt
    assert [row["played"] for row in shown["table"]] == [2] * 3 + [3] * 4
    assert any(f"won by {shown['champion']}" in letter.subject for letter in club.to(standby))

    club.cli("league", "next", WINTER, "--ends", (club.clock.now() + timedelta(days=1)).date())
    club.tick()
    first, second = [row["player"] for row in shown["table"]], standings(club)
    assert {row["player"] for row in second["table"] if row["division"] == "Premier"} == {*first[:2], first[3]}
    club.configure(mass_nmr_brake=False)
    club.later("2d")
    assert (standings(club)["season"], standings(club)["status"]) == (2, "finished")
    assert standings(club, "--season", 1) == shown
    by_the_gm = [one["action"] for one in club.cli("log", "--json") if one["by"] != "the moderator"]
    assert [action.split(":")[0] for action in by_the_gm] == ["league new", "league next"]
    assert len(club.cli("player", "ratings", "--json")["champions"]) == 2


def test_a_knockout_of_eleven_runs_itself(club):
    club.league(format="knockout", draw="drawn", players=NAMES[:11])
    assert club.store.matches.count() == 4  # Three first-round ties, and one between two byes.
    club.play_on()
    shown = standings(club)
    assert club.store.matches.count() == 10
    assert [row["player"] for row in shown["table"] if not row["lost"]] == [shown["champion"]] == order_of(club)[:1]
    assert f"won by {shown['champion']}" in club.last(NAMES[0]).subject
    assert "FINAL" in club.last(GM).text
    assert club.cli("league", "show", WINTER).count(" bye") == 5


@pytest.mark.real_servers
def test_a_doubles_league_takes_pairs_by_mail(club):
    club.register(VENUS, BJORN)
    club.league(game="wimbledon", rules={"length": "tiebreak"}, players=[[PETE, TIM]], entries_close="2021-01-10")
    club.write(VENUS, "status")
    assert "That one is for doubles" in club.reply(VENUS, "enter").words
    club.reply(VENUS, f"enter winter league with {BJORN}")
    club.reply(BJORN, "accept")
    club.later("7d")
    assert club.show()["sides"] == [f"{PETE} & {TIM}", f"{VENUS} & {BJORN}"]
    club.play_on()
    assert standings(club)["champion"] in club.show()["sides"]


@pytest.mark.parametrize(
    ("spec", "live"), [({}, 15), ({"rounds": "in turn"}, 3), ({"matches_at_once": 2}, 6), ({"legs": 2}, 30)]
)
def test_how_many_matches_run_at_once(club, spec, live):
    club.league(players=NAMES[:6], **spec)
    assert club.store.matches.count() == live


def test_ties_go_by_set_difference_head_to_head_and_nmrs(club):
    a, b, c, d = NAMES[:4]
    club.league(players=[a, b, c, d])
    for winner, loser in ((b, a), (a, c), (a, d), (c, b), (b, d), (d, c)):
        award(club, winner, loser)
    assert order_of(club) == [b, a, d, c]

    club.configure(mass_nmr_brake=False)
    club.league(name="Spring", players=[PETE, TIM], rules={"sets": 3})
    club.reply(TIM, "\n".join(next(orders for _, name, orders in club.owed() if name == TIM)))
    club.deadline(7)
    assert [(row["player"], row["nmrs"]) for row in club.cli("league", "show", "Spring", "--json")["table"]] == [
        (TIM, 0),
        (PETE, 1),
    ]


def test_entries_a_roll_call_and_a_last_day(club):
    club.register(VENUS)
    club.smtp.refuse["tim@example.org"] = "550 5.1.1 No such user"
    club.league(players=[PETE, TIM], rounds="in turn", entries_close="2021-01-10", ends="2021-01-15")
    assert standings(club)["status"] == "entering"
    assert "Mail to Tim Clenchedbum at tim@example.org bounced" in club.last(GM).words
    assert "marked present" in club.reply(PETE, "Here!").words
    assert "marked present" in club.reply(PETE, "confirm").words
    club.write(VENUS, "enter Winter League")
    club.reply(VENUS, "confirm")
    assert club.cli("status", "--json")["roll_call"] == [TIM]
    club.later("7d")
    assert standings(club)["status"] == "playing"
    assert "not taking entries" not in club.reply(PETE, "enter Winter League").words
    club.later("5d")
    assert (standings(club)["status"], [row["played"] for row in standings(club)["table"]]) == ("finished", [2, 2, 2])


def test_a_seasons_end_waits_out_our_outage_and_a_pause(club):
    club.smtp.refuse["pete@example.org"] = "451 4.3.0 Later"
    club.league(players=[PETE, TIM], ends="2021-01-06")
    club.later("60h")
    club.smtp.refuse.clear()
    club.gm(f"pause {WINTER}")
    club.later("9d")
    club.gm(f"resume {WINTER}")
    assert standings(club)["status"] == "playing"
    club.later("73h")
    assert standings(club)["status"] == "finished"


def test_a_clock_that_jumps_and_returns_ends_no_season(club):
    club.league(players=[PETE, TIM], ends="2021-06-01")
    for days in (400, 0):
        club.clock.error = club.moderator.config.poll * 1440 * days
        club.tick()
    assert (standings(club)["status"], club.show()["deadline"][:10]) == ("playing", "2021-01-07")


def test_forfeits_and_withdrawals(club):
    club.configure(mass_nmr_brake=False)
    club.league(players=[PETE, TIM, VENUS], forfeit_after=1, rounds="in turn", rules={"sets": 3})
    club.play_on(silent=[TIM], until=lambda: club.show(1)["status"] == "finished")
    assert (club.show(1)["ending"], club.show(1)["players"][club.show(1)["winner"] - 1]) == ("forfeited", VENUS)
    club.reply(VENUS, "leave")
    club.reply(VENUS, "confirm")
    assert "last mail" in club.last(VENUS).words
    club.play_on(silent=[TIM, PETE])
    assert "last mail" in club.last(VENUS).words
    rows = [(row["player"], row["won"], row["lost"], row["sets_for"]) for row in standings(club)["table"]]
    assert rows == [(PETE, 1, 1, 2), (TIM, 0, 2, 0), (VENUS, 1, 1, 2)]


def silent_twice(club, **spec):
    club.register(VENUS, BJORN)
    for name in (VENUS, BJORN):
        club.write(name, "status")
        club.reply(name, "standby")
    club.league(players=[PETE, TIM], rules={"sets": 5}, deadline="9d", **spec)
    club.play_on(silent=[TIM], until=lambda: "standby is wanted" in club.last(VENUS).subject)


def test_an_invitation_passes_down_the_list_and_then_to_the_house(club):
    silent_twice(club, house_standby=True)
    club.reply(VENUS, "decline")
    assert "standby is wanted" in club.last(BJORN).subject
    club.later("73h")
    assert club.show()["players"] == [PETE, TIM]
    club.play_on(silent=[TIM], until=lambda: club.show()["players"] == [PETE, "The House"])
    assert "No invitation is waiting" in club.reply(BJORN, "accept").words
    club.play_on()
    assert standings(club)["status"] == "finished"


@pytest.mark.parametrize(
    "rescue", ["writes", f"orders 1 for {TIM}: set 2: min", "rollback 1 to turn 1", "award 1 to nobody"]
)
def test_a_standby_takes_no_place_that_is_no_longer_vacant(club, rescue):
    silent_twice(club)
    if rescue == "writes":
        club.reply(TIM, "status")
    elif club.attempt("gm", rescue)[0]:
        club.gm(rescue.replace("set 2", f"set {next(o for _, n, o in club.owed() if n == TIM)[0][4]}"))
    club.tick()
    invitation = next(letter for letter in club.to(VENUS) if "standby is wanted" in letter.subject)
    assert "no longer free" in club.write(VENUS, "accept", invitation)[0].words
    assert club.show()["players"] == [PETE, TIM]


def test_awarding_a_finished_tie_differently_puts_all_right(club):
    a, b, c, d = NAMES[:4]
    club.league(format="knockout", players=[a, b, c, d])
    for winner, loser in ((a, d), (b, c), (a, b)):
        award(club, winner, loser)
    assert standings(club)["champion"] == a
    award(club, d, a)
    assert (standings(club)["status"], club.show(3)["ending"], club.show(4)["players"]) == ("playing", "void", [d, b])
    award(club, d, b)
    ratings = {p["name"]: p["ratings"]["fart-tennis"] for p in club.cli("player", "ratings", "--json")["players"]}
    assert {name: rating["rating"] for name, rating in ratings.items()} == {a: 1480, b: 1500, c: 1480, d: 1540}
    assert ratings[d]["provisional"]
    assert standings(club)["champion"] == d


def test_league_new_forecasts_weeks_and_mail(club):
    club.configure(smtp={"per_day": 20})
    out = club.league(players=NAMES, deadline="every friday 18:00", rounds="in turn", rules={"sets": 5})
    assert "66 matches over 101 to 134 weeks" in out
    assert all(words in out for words in ("up to 3 strokes a week", "long season", "`rounds: together`"))
    assert "about 6 mails a day" in out
    assert "will not fit the quota of 20" in out


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"players": [PETE, "Tim Clenchbum"]}, f"did you mean '{TIM}'"),
        ({"players": [PETE, TIM, PETE]}, "listed twice"),
        ({"players": [PETE]}, "at least two"),
        ({"players": [[PETE, TIM], VENUS]}, "every entrant is a pair"),
        ({"players": [[PETE, TIM], [VENUS, BJORN]]}, "for two players"),
        ({"game": "snap"}, "no game called 'snap'"),
        ({"rules": {"sest": 3}}, "did you mean 'sets'"),
        ({"deadlin": "3d"}, "did you mean 'deadline'"),
        ({"deadline": "18:00"}, "deadline: '18:00' names no day"),
        ({"format": "ladder"}, "'knockout' or 'swiss'"),
        ({"ends": "2020-01-01"}, "ends: 2020-01-01 has already passed"),
        ({"ends": "1/2/2021"}, "is not a date"),
        ({"format": "knockout", "legs": 2}, "a knockout has no"),
    ],
)
def test_a_bad_league_file_names_its_fault_and_creates_nothing(club, change, why):
    club.register(PETE, TIM, VENUS, BJORN)
    path = club.folder / "league.yaml"
    path.write_text(yaml.safe_dump({"name": "X", "game": "fart-tennis", "players": [PETE, TIM]} | change))
    status, _, err = club.attempt("league", "new", path)
    assert status == 2
    assert f"{path}: " in err
    assert why in err
    assert club.store.leagues.count() == club.store.matches.count() == club.store.outbox.count() == 0


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.name)
def test_the_example_files_work(club, example):
    club.cli("player", "import", EXAMPLES / "roster.csv")
    assert "starts" in club.cli("league", "new", example)
    assert club.tick()
