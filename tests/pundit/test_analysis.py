import json
from pathlib import Path
from random import Random

import pytest

from moderator.rules.cards import FULL_PACK, without
from moderator.rules.game import Move
from moderator_games.fart_tennis import house, rollouts, rules
from moderator_games.fart_tennis.views import StrokeToMake
from tests.support.club import cli
from tests.support.play import court, rally

RECORDS = Path(__file__).parents[1] / "records"


def analysed(*names):
    status, out, _ = cli("analyse", *(RECORDS / f"{name}.yaml" for name in names), "--json")
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_analyse_gives_a_chance_for_each_position_and_judges_only_fart_tennis():
    names = ["published-example", "wimbledon-doubles"]
    fart, wimbledon = analysed(*names)
    for name, found in zip(names, (fart, wimbledon), strict=True):
        replayed = json.loads(cli("replay", RECORDS / f"{name}.yaml", "--json")[1])
        assert len(found["chances"]) - 1 == len(found["moves"]) == len(replayed["moves"])
        assert all(0 <= chance <= 1 for chance in found["chances"])
        assert found["chances"][-1] == (replayed["winner"] == 1)
    assert all(isinstance(move["best"], str) and move["cost"] >= 0 for move in fart["moves"])
    assert all(move == {"best": None, "cost": None} for move in wimbledon["moves"])
    assert analysed(names[0]) == [fart]
    assert "The turning point was stroke" in cli("analyse", RECORDS / "wimbledon-doubles.yaml")[1]


def test_a_stroke_is_judged_alike_whatever_its_player_could_not_see(careful_pundit):
    def serve_in(pack):
        played = court("fart-tennis", pack, sets=1)
        rally(played, "2")
        return played.judgements(), played.chances()[0]

    (weak, easy), (strong, hard) = serve_in("2 Q Q J J 2 2 3 J J 9"), serve_in("2 Q Q J J K K 9 9 Q J")
    assert weak == strong
    assert weak[0].cost > 0.05
    assert easy > hard + 0.2


def test_giving_up_is_an_error_only_with_a_return_in_hand(careful_pundit):
    thrown = court("fart-tennis", "2 3 4 J J 10 9 8 7 K", sets=1)
    hopeless = court("fart-tennis", "10 9 4 J J 2 2 3 J J", sets=1)
    rally(thrown, "2", "pass")
    rally(hopeless, "10", "pass")
    assert thrown.judgements()[1].cost > 0.5
    last = hopeless.judgements()[1]
    assert (last.best, last.cost, last.forced) == ("pass", 0, True)


def test_a_difference_within_the_noise_is_no_error(careful_pundit):
    """With nothing else to play, a 2 or a 3 makes almost no difference."""
    for serve in ("2", "3"):
        played = court("fart-tennis", "2 3 J J J", sets=1)
        rally(played, serve)
        (judged,) = played.judgements()
        assert (judged.best, judged.cost, judged.forced) == (serve, 0, False)


def test_a_sets_worth_is_that_at_the_start_of_the_turn(careful_pundit):
    def cost_in_set_2(first):
        played = court("fart-tennis", *["10 10 9 9 Q 2 2 3 J J"] * 3, sets=3)
        played.play(Move(1, first, 1))
        played.play(Move(2, "pass", 2))
        return played.judgements()[1].cost

    assert 0.3 < cost_in_set_2("pass") == cost_in_set_2("9") <= 0.5


@pytest.mark.parametrize("aces_stack", [False, True])
def test_a_rollouts_stroke_is_legal_and_nearly_always_the_houses(aces_stack):
    lot, options, same = Random(1), rules.FartTennisRules(1, aces_stack, False), []
    for _ in range(150):
        hand = tuple(sorted(lot.sample(FULL_PACK, lot.randint(2, 7))))
        ball = rules.FartBall(lot.randint(2, 16), lot.choice([0, 0, 3]))
        made = rollouts.reply(hand, ball.strength, ball.penalty, 4, aces_stack)
        assert (made is not None) == rules.can_return(hand, ball)
        if made:
            play, sent = without(hand, made[0]), rules.FartBall(*made[2:])
            assert (rules.judge(play, ball, options)[1], rules.draw_for(play)) == (sent, made[1])
            same.append(rules.judge(house.choose(StrokeToMake(options, hand, ball, 4, ())), ball, options)[1] == sent)
    assert sum(same) > 0.85 * len(same)


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"length": "short"}), (2, {"length": "tiebreak", "sets": 3}), (3, {"length": "short", "ghost": "server"})],
)
def test_wimbledons_chance_moves_with_the_points_and_only_with_them(players, options):
    played = court("wimbledon", players=players, **options)
    played.play_out()
    chances = played.chances()
    assert chances[0] == pytest.approx(1 / players, abs=0.06)
    assert chances[-1] == (played.standing().winner == 1)
    for point in played.view(None).points:
        *during, after = chances[point.shots[0].index : point.shots[-1].index + 2]
        assert len(set(during)) == 1
        assert players == 3 or (after > during[0]) == (point.winners == (1,))
