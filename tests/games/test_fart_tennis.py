from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moderator.rules.cards import FULL_PACK, rising
from moderator.rules.dealing import Lot
from moderator.rules.game import Move, Prompt
from moderator.rules.phrases import Refusal
from moderator_games.fart_tennis.rules import FartBall, nmr_play
from tests.support import play
from tests.support.club import PUBLISHED
from tests.support.play import rally


def court(*packs, **rules):
    return play.court("fart-tennis", *packs, **{"sets": 1} | rules)


def order(played, seat, *lines, seen=None):
    return play.order(played, seat, *lines, game="fart-tennis", seen=seen)


@pytest.mark.parametrize(
    ("pack", "rules", "plays", "strengths"),
    [
        ("10 A 2 2 2 9 5 4 K 3", {}, ["10 A", "9 5"], [10, 11]),
        ("10 A 2 2 2 9 5 4 K 3", {}, ["10 A", "9 4"], [10, None]),
        ("10 A 2 2 2 9 5 4 K 3", {}, ["10 A", "K"], [10, None]),
        ("10 A 2 2 2 9 5 4 K 3", {}, ["10 A", "K 9 5"], [10, 11]),
        ("10 A K 2 2 9 5 4 K 3", {}, ["10 A", "9 5", "K"], [10, 11, 11]),
        ("10 A 2 2 2 9 5 4 K 3", {}, ["10", "K 9 5"], [10, 10]),
        ("5 K 9 2 2 K A 4 4 3", {}, ["5", "K A", "9"], [5, 5, 6]),
        ("5 K 9 2 2 K A 4 4 3", {}, ["5 K"], [5]),
        ("5 A A 2 2 9 3 4 4 3", {}, ["5 A A", "9"], [5, 6]),
        ("5 A A 2 2 9 3 4 4 3", {"aces_stack": True}, ["5 A A", "9"], [5, None]),
        ("5 A A 2 2 9 3 4 4 3", {"aces_stack": True}, ["5 A A", "9 3"], [5, 6]),
        ("5 J 2 2 2 9 J K 4 3", {}, ["5 J"], [None]),
        ("5 J 2 2 2 9 J K 4 3", {}, ["5", "K J"], [5, None]),
        ("5 J 2 2 2 5 J K 4 3", {}, ["5", "5"], [5, None]),
    ],
)
def test_strokes(pack, rules, plays, strengths):
    assert rally(court(pack, **rules), *plays) == strengths


def test_beans_draw_two_more_each():
    played = court("2 Q Q 3 4 5 5 5 5 6 7 8 9 10 A K")
    rally(played, "2 Q Q")
    assert played.view(1).sets[0].own.drew == ("7", "8", "9", "10", "A")


def test_a_server_without_power_gets_a_let():
    seed = next(s for s in map(str, range(9999)) if set(Lot(s, "pack 1").shuffled(FULL_PACK)[:5]) <= set("JQKA"))
    assert any(card.isdigit() for card in court(seed=seed).view(1).sets[0].own.hand)


@pytest.mark.parametrize(("play_all_sets", "winner"), [(False, 2), (True, None)])
def test_the_match_ends_with_the_turn_that_gives_a_majority(play_all_sets, winner):
    played = court(*[PUBLISHED] * 3, sets=3, play_all_sets=play_all_sets)
    for move in (Move(1, "pass", 1), Move(2, "2", 2), Move(1, "pass", 3)):
        assert played.standing().winner is None
        played.play(move)
    assert (played.standing().winner, played.standing().score) == (winner, "0-2")


@given(st.permutations(FULL_PACK), st.integers(1, 10), st.integers(0, 35), st.sampled_from([0, 3, 6]))
def test_the_nmr_play_is_the_brute_force_minimum(pack, size, strength, penalty):
    hand, ball = tuple(pack[:size]), FartBall(strength, penalty) if strength else None
    returns = [
        sorted(map(int, cards), reverse=True)
        for count in range(1, size + 1)
        for cards in combinations(hand, count)
        if all(map(str.isdigit, cards)) and sum(map(int, cards)) > (strength + penalty if ball else 0)
    ]
    if returns:
        best = rising(map(str, min(returns, key=lambda cards: (sum(cards), len(cards), cards))))
    else:
        best = ("K",) if ball and not penalty and "K" in hand else ()
    assert rising(nmr_play(hand, ball)) == best


def test_a_plan_plays_its_first_good_return_and_covers_one_stroke():
    played = court(PUBLISHED)
    order(played, 2, "set 1: J 8 / 9 / 6 / 8 7")
    order(played, 1, "set 1: 4 2")
    assert [stroke.cards for stroke in played.strokes] == [("4", "2"), ("8", "7")]
    assert played.view(2).sets[0].own.order is None


@pytest.mark.parametrize(("plan", "strokes"), [("6", 1), ("6 / min", 2), ("6 / pass", 2), ("6!", 1)])
def test_a_blind_order_loses_only_through_its_own_pass(plan, strokes):
    played = court(PUBLISHED)
    order(played, 2, f"set 1: {plan}")
    order(played, 1, "set 1: 5 4")
    assert len(played.strokes) == strokes
    assert bool(played.standing().winner) == ("pass" in plan)
    assert not any(stroke.move.play == "nmr" for stroke in played.strokes)


@pytest.mark.parametrize("rash", ["set 1: J 8", "set 1: 6", "set 1: pass", "pass!", "set 1: 6 / pass"])
def test_throwing_a_set_away_holds_the_turn(rash):
    played = court(PUBLISHED)
    order(played, 1, "5 4")
    receipt, _better_plays = order(played, 2, rash)
    assert receipt.values["rash"]
    assert (played.owed(), played.ready()) == ([], False)
    assert played.run(deadline=True) == set()
    assert played.standing().winner == 1


@pytest.mark.parametrize("meant", ["set 1: J 8!", "play pass!"])
def test_a_bang_means_it(meant):
    played = court(PUBLISHED)
    order(played, 1, "5 4")
    order(played, 2, meant)
    assert played.standing().winner == 1


def test_a_hopeless_ball_owes_nothing_but_allows_a_last_gasp():
    for gasp in ((), ("J", "2")):
        played = court("10 9 2 2 3 J J 2 3 4")
        rally(played, "10 9")
        assert (played.owed(), played.ready()) == ([], True)
        if gasp:
            played.take(2, "J 2", 1, may_change=True)
        assert played.run(deadline=True) == set()
        assert (played.strokes[-1].cards, played.strokes[-1].nmr) == (gasp, False)


def test_only_a_wholly_missed_turn_counts():
    played = court(sets=3)
    order(played, 1, "set 1: min")
    assert played.run(deadline=True) == {2}
    assert [stroke.nmr for stroke in played.strokes] == [False, True, True]


def test_a_bare_play_needs_one_stroke_owed():
    played = court(*[PUBLISHED] * 3, sets=3)
    with pytest.raises(Refusal, match="which_set"):
        order(played, 1, "4 2")
    order(played, 1, "set 3: 5", "4 2")
    assert played.owed() == [Prompt(2, 2)]
    assert played.view(1).sets[0].own.order == "set 1: 4 2"


@pytest.mark.parametrize(
    ("seat", "line", "why"),
    [
        (1, "set 2: 4", "no_such_set"),
        (1, "set 0: 4", "no_such_set"),
        (1, "set 1: 9", "not_held"),
        (1, "set 1: Q", "serve_needs_power"),
        (1, "set 1: Q / K", "none_fits"),
        (2, "set 1: 9 / pass", "not_held"),
        (2, "set 1: J 8", "planned_jack"),
    ],
)
def test_a_refused_order_leaves_the_one_on_file(seat, line, why):
    played = court(PUBLISHED)
    played.take(seat, "set 1: min", 0, may_change=True)
    with pytest.raises(Refusal, match=why):
        order(played, seat, line)
    assert played.view(seat).sets[0].own.order == "set 1: min"
