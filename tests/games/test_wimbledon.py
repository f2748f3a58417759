from dataclasses import replace
from statistics import median

import pytest

from benchmarks.pace import mails_for_a_set
from moderator.errors import InputError
from moderator.preview import address_of
from moderator.rules.dealing import SeededDealer
from moderator.rules.game import Move, Prompt
from moderator.rules.phrases import Refusal
from moderator.rules.record import Record, move_fields, replay
from moderator.rules.registry import game_named
from moderator_games.wimbledon import plays, scoring
from moderator_games.wimbledon import rules as wimbledon_rules
from moderator_games.wimbledon.options import WimbledonRules, resolve
from tests.support import play
from tests.support.club import BJORN, PETE, TIM, VENUS
from tests.support.play import order

# Seat 1 holds 3 8 Q 7 2, seat 2 holds 5 9 K 4 6, seat 3 holds 4 4 10 A 8, seat 4 holds J 2 2 10 9.
PACK = "3 8 Q 7 2 5 9 K 4 6 4 4 10 A 8 J 2 2 10 9"


def court(*packs, **rules):
    return play.court("wimbledon", *packs, **rules)


def rules(players=2, **given):
    return WimbledonRules(players, **resolve(given, players))


def cards(played):
    return [" ".join(stroke.cards) or "pass" for stroke in played.strokes]


@pytest.mark.parametrize(
    ("options", "ladder"),
    [
        ({}, "9 < 10 = 6 4 < A < 10 2 = 7 5 < J 2 < Q 2 < K 2 < A 2 < 10 10 < J 10 < Q J < K 10 < K J < A K"),
        ({"high_card_ties": True}, "7 3 < 8 2 < 10 < 10 3 < J 3 < K 3 < A 2"),
        ({"multiply": True}, "2 3 = 6 < A < 3 4 = 2 6 < J 2 < 5 5"),
        ({"inverse_aces": True}, "A < 2 = A A < 10 A < K A < 10 2"),
    ],
)
def test_how_plays_compare(options, ladder):
    rungs = [{plays.ball_of(tuple(p.split()), rules(**options)) for p in rung.split("=")} for rung in ladder.split("<")]
    assert all(len(rung) == 1 for rung in rungs)
    balls = [rung.pop() for rung in rungs]
    assert balls == sorted(set(balls))


@pytest.mark.parametrize(
    ("serve", "top", "inverse", "strength"),
    [
        ("flip", "A", False, 1),
        ("A", "2", False, 11),
        ("flip", "A", True, 11),
        ("A", "2", True, 11),
        ("flip", "K", False, 10),
    ],
)
def test_serves(serve, top, inverse, strength):
    played = court(f"A 3 3 3 3 10 4 4 4 4 {top}", inverse_aces=inverse)
    played.play(Move(1, serve))
    assert played.strokes[0].strength == strength


def score_after(options, winners):
    score = scoring.love_all(options)
    for sides in winners:
        score = scoring.after_point(score, options, tuple(map(int, sides)))
    return score


@pytest.mark.parametrize(
    ("options", "points", "spelt", "winner"),
    [
        ({}, "121212" + "1221" + "1", "0-0", None),
        ({}, "121212" + "1221" + "11", "1-0", None),
        ({}, "11112222" * 5 + "1111", "6-5", None),
        ({}, "11112222" * 5 + "1111" * 2, "7-5", 1),
        ({}, "11112222" * 6 + "12" * 6 + "2", "6-6", None),
        ({}, "11112222" * 6 + "12" * 6 + "22", "6-7", 2),
        ({"length": "short"}, "11112222" * 4 + "1" * 7, "5-4", 1),
        ({"length": "short"}, "2222" * 4, "0-4", 2),
        ({"length": "tiebreak"}, "12" * 5 + "11", "7-5", 1),
        ({"sets": 3}, "1111" * 6 + "2222" * 7, "6-0 0-6 0-1", None),
        ({"sets": 5}, "1111" * 18, "6-0 6-0 6-0", 1),
    ],
)
def test_scoring(options, points, spelt, winner):
    score = score_after(rules(**options), points)
    assert (scoring.spelt(score, rules(**options)), scoring.winner(score, rules(**options))) == (spelt, winner)


def test_a_tiebreak_is_one_game_in_the_serving_order():
    options, level = rules(4, sets=3), "11112222" * 6
    assert [scoring.server(score_after(options, level + "1" * n), options) for n in range(8)] == [
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        2,
    ]


@pytest.mark.parametrize(
    ("games", "spelt", "winner"),
    [
        (["1", "13", "12"], "4-1-1", None),
        (["1", "13", "12", "1"], "6-1-1", None),
        (["1", "13", "12", "1", "2", "3"], "6-3-3", 1),
        (["1", "2", "3"] * 3, "6-6-6", None),
        (["1", "2", "3"] * 4, "8-8-8", 3),
    ],
)
def test_three_way_scoring(games, spelt, winner):
    options = rules(3, ghost="server")
    score = score_after(options, [sides for sides in games for _ in range(4)])
    assert (scoring.spelt(score, options), scoring.winner(score, options)) == (spelt, winner)


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (3, {}, "need a ghost"),
        (2, {"ghost": "partner"}, "three players"),
        (4, {"ghost": "server"}, "three players"),
        (2, {"tennis_doubles": True}, "singles has none"),
        (3, {"ghost": "server", "length": "tiebreak"}, "no tiebreak length; .* length=short"),
        (2, {"refill": 6}, "refill"),
        (5, {}, "not 5"),
        (2, {"multipy": True}, "did you mean 'multiply'"),
    ],
)
def test_senseless_options_are_refused(players, options, why):
    with pytest.raises(InputError, match=why):
        resolve(options, players)


def test_refill_limits_the_draw():
    played = court(PACK, refill=1)
    for seat, move in ((1, "3"), (2, "5"), (1, "7 2"), (2, "pass")):
        played.play(Move(seat, move))
    assert played.view(None).held == (3, 5)


@pytest.mark.parametrize(
    ("call", "stock", "struck", "strength"),
    [
        ("ghost", "K", "K", 10),
        ("ghost", "6 5", "6 5", 11),
        ("ghost", "3 5", "3 5", None),
        ("4 ghost", "A", "4 A", 15),
        ("4 ghost", "3", "4 3", None),
    ],
)
def test_the_ghost(call, stock, struck, strength):
    played = court(f"{' '.join(PACK.split()[:15])} {stock}", players=3, ghost="partner")
    played.play(Move(1, "8"))
    played.play(Move(2, call))
    assert (cards(played)[-1], played.strokes[-1].strength) == (struck, strength)


def test_an_nmr_calls_on_the_ghost_only_as_a_last_resort():
    played = court("A 8 Q 7 2 2 3 4 5 6 4 4 10 A 8 9", players=3, ghost="partner")
    played.play(Move(1, "A"))
    played.play(Move(2, "nmr"))
    assert cards(played) == ["A", "6 9"]


def test_both_sides_are_asked_and_full_plans_cover_the_point():
    played = court(PACK)
    assert played.owed() == [Prompt(1), Prompt(2)]
    order(played, 1, "serve 3 / 8 / Q 7 / pass")
    assert cards(played) == ["3"]
    order(played, 2, "5 / 9 / K 6 / pass", seen=0)
    assert cards(played) == ["3", "5", "8", "9", "Q 7", "pass"]
    assert played.owed() == [Prompt(1), Prompt(2)]
    with pytest.raises(Refusal, match="stale"):
        order(played, 2, "4 / min", seen=1)


def test_a_single_play_never_lands_on_a_later_stroke():
    played = court(PACK)
    order(played, 1, "3")
    order(played, 2, "5")
    with pytest.raises(Refusal, match="stale"):
        order(played, 1, "8", seen=0)


def test_a_plan_without_a_serve_does_not_give_the_point_away():
    with pytest.raises(Refusal, match="no_serve"):
        order(court(PACK), 1, "Q 7 / pass")


def test_a_forced_pass_reads_like_a_chosen_one():
    forced, chosen = court("A 2 3 4 5 2 2 3 3 4"), court("A 2 3 4 5 9 9 3 3 4")
    for played in (forced, chosen):
        order(played, 1, "play A")
    order(chosen, 2, "pass")
    assert cards(forced) == ["A", "pass"]
    assert forced.view(1) == chosen.view(1)


@pytest.mark.parametrize(
    ("sender", "line", "held"),
    [
        (1, "8", [(1, "8")]),
        (3, "8", [(3, "8")]),
        (1, "10", [(3, "10")]),
        (1, "partner 8", [(3, "8")]),
        (1, "8 8", [(1, "8"), (3, "8")]),
        (3, "4 partner 8", [(3, "4"), (1, "8")]),
    ],
)
def test_whose_card_it_is(sender, line, held):
    played = court(PACK, players=4)
    order(played, 1, "3")
    order(played, 2, "5")
    order(played, sender, line)
    assert list(played.strokes[2].play.held) == held


@pytest.mark.parametrize("when", ["every point", "each game", "game points", "break points", "set points", "never"])
def test_tactics_wake_exactly_when_asked(when):
    played, woken = court(seed="wake"), []
    order(played, 2, "tactics lowest", "wake never")
    order(played, 1, "tactics lowest", f"wake {when}")
    while not played.standing().winner:
        assert played.owed() == [Prompt(1)]
        woken.append(played.state.point)
        assert played.run(deadline=True) == set()
    before = [scoring.love_all(rules()), *(point.score for point in played.view(None).points[:-1])]
    wanted = [
        number
        for number, score in enumerate(before, 1)
        if when == "every point"
        or (when == "each game" and not score.point)
        or when.split()[0] in scoring.stakes(score, rules())
    ]
    assert woken == [number for number in wanted if number > 1]
    assert not any(stroke.nmr for stroke in played.strokes)


def test_stakes():
    assert scoring.stakes(score_after(rules(), "111"), rules()) == {"game"}
    assert scoring.stakes(score_after(rules(), "222"), rules()) == {"game", "break"}
    assert scoring.stakes(score_after(rules(), "121212"), rules()) == set()
    assert scoring.stakes(score_after(rules(), "1" * 23), rules()) == {"game", "break", "set", "match"}


def test_shedding_limits_and_a_plan_over_tactics():
    played = court(PACK)
    order(played, 2, "tactics shed limit 7")
    order(played, 1, "serve 3 / Q 7", "tactics lowest", "wake every point")
    assert cards(played) == ["3", "5 4", "Q 7", "pass"]
    order(played, 2, "tactics off")
    assert Prompt(2) in played.owed()


def test_endless_tactics_stop_and_ask():
    played = court(length="tiebreak")
    for seat in (1, 2):
        order(played, seat, "tactics lowest limit 0", "wake never")
    assert played.owed() == [Prompt(2 - played.state.server % 2), Prompt(1 + played.state.server % 2)]
    assert played.view(1).own.stalled
    assert played.run(deadline=True) == {1, 2}
    played.play_out()
    assert played.standing().winner


def test_a_missed_deadline_plays_out_the_game_and_no_more():
    played = court(seed="nmr")
    assert played.run(deadline=True) == {1, 2}
    assert played.standing().score in ("1-0", "0-1")
    assert played.owed() == [Prompt(2), Prompt(1)]


@pytest.mark.parametrize("opponent", [(), ("tactics shed", "wake never")])
def test_in_a_tiebreak_a_missed_deadline_plays_four_points(opponent):
    played = court(length="tiebreak")
    order(played, 2, *opponent)
    assert 1 in played.run(deadline=True)
    assert sum(played.state.score.points) == 4
    assert Prompt(1) in played.owed()
    assert not played.view(1).own.absent


def test_the_tiebreak_that_ends_a_set_is_also_missed_four_points_at_a_time():
    played = court(length="short")
    played.state = replace(played.state, score=score_after(rules(length="short"), "11112222" * 4 + "12"))
    played.run(deadline=True)
    assert sum(played.state.score.points) == 6


def test_a_set_takes_few_mails():
    tactics = [mails_for_a_set(str(seed), "tactics") for seed in range(40)]
    assert max(mails for mails, _ in tactics) <= 15
    assert median(mails for mails, _ in tactics) <= 11
    assert all(mails <= points for mails, points in (mails_for_a_set(str(seed), "plans") for seed in range(10)))


@pytest.mark.parametrize(
    ("names", "options"),
    [
        ((PETE, TIM), {}),
        ((PETE, TIM, VENUS, BJORN), {"length": "short"}),
        ((PETE, TIM, VENUS), {"ghost": "partner", "length": "short", "tennis_doubles": True}),
        ((PETE, TIM, VENUS), {"ghost": "server", "length": "short"}),
    ],
    ids=["singles", "doubles", "ghost partner", "ghost server"],
)
def test_a_match_finishes_by_mail(club, names, options):
    club.new_match(*names, game="wimbledon", **options)
    club.play_on()
    assert club.show()["winner"]
    assert "nmr" not in club.moves()
    assert {one.to for one in club.letters if one.subject.startswith(("You won", "You lost"))} == set(
        map(address_of, names)
    )


def test_tactics_finish_a_set_by_mail_in_fifteen_replies(club):
    club.new_match(game="wimbledon")
    replies = 0
    while club.show()["status"] == "playing":
        replies += 1
        for name in (PETE, TIM):
            club.reply(name, "go" if replies > 1 else "tactics lowest\nwake each game")
    assert replies == sum(map(int, club.show()["score"].split("-"))) <= 15


def test_partners_share_orders_receipts_and_the_blame(club):
    club.new_match(PETE, TIM, VENUS, BJORN, game="wimbledon", packs=[PACK])
    club.configure(mass_nmr_brake=False)
    assert "[J 10 9 2 2]" in club.last(TIM).text
    assert "[J 10 9 2 2]" not in club.last(PETE).text
    club.reply(TIM, "9 / min")
    club.reply(BJORN, "10 / min")
    assert f"Your partner {BJORN} has ordered" in club.last(TIM).words
    assert "[10 / min] is on file" in club.last(TIM).words
    club.deadline()
    assert club.moves()[:2] == ["nmr", "10"]
    assert {row.seat for row in club.store.attendance.where(missed=True)} == {1, 3}


def test_a_player_on_tactics_is_not_mailed_every_stroke(club):
    club.new_match(game="wimbledon", packs=[PACK])
    club.reply(TIM, "tactics lowest\nwake never")
    before = len(club.to(TIM))
    club.reply(PETE, "3")
    club.reply(PETE, "7")
    assert len(club.to(TIM)) == before
    assert "Pete [3], Tim [4], Pete [7], Tim [9]" in club.reply(TIM, "status").words


@pytest.mark.parametrize("fresh", [True, False])
def test_with_the_ghost_as_the_servers_partner_hands_are_thrown_in_when_the_serve_passes(fresh):
    game = game_named("wimbledon")
    options = game.options({"ghost": "server", "refill": 2} | ({} if fresh else {"fresh_hands": False}), 3)
    court, kept = game.new(options, 3, SeededDealer("7"), frozenset()), []
    while not (before := court.state).winner:
        court.play(Move(wimbledon_rules.spot(before).seats[0], "nmr"))
        if court.state.server != before.server and not court.state.winner:
            kept += [
                new[: len(old)] == old for old, new in zip(before.hands, court.state.hands, strict=True) if old[1:]
            ]
            assert not fresh or {len(hand) for hand in court.state.hands} == {5}
    assert set(kept) == {not fresh}
    rules = {"ghost": "server", "refill": 2} | ({"fresh_hands": True} if fresh else {})
    packs, moves = [" ".join(pack) for pack in court.packs], [move_fields(one.move) for one in court.strokes]
    saved = Record(game="wimbledon", rules=rules, players=["A", "B", "C"], packs=packs, moves=moves)
    assert replay(saved, repr).strokes == court.strokes
