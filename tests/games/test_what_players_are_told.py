"""The hints, the lessons and the rallies in each game's mail."""

import re
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from moderator.outbound.renderer import Renderer
from moderator.rules.conformance import Trial
from moderator.rules.game import Move, Order
from moderator.rules.notation import tidy
from moderator.rules.registry import game_named
from moderator_games.wimbledon import scoring
from tests.games.test_wimbledon import PACK, court, rules, score_after
from tests.support import play
from tests.support.club import BJORN, PETE, PUBLISHED, TIM, VENUS
from tests.support.play import OPTIONS, order

WIMBLEDON = game_named("wimbledon")


def rendered(template, played, seat=1, form="txt"):
    sides = played.standing().sides
    names = (PETE, TIM, VENUS, BJORN)[: len(sides)]
    by_side = [" & ".join(n for n, s in zip(names, sides, strict=True) if s == side) for side in sorted(set(sides))]
    game, over = template.partition("/")[0], played.standing().winner
    match = SimpleNamespace(game=game, names=names, sides=by_side, seat=seat, side=seat and sides[seat - 1])
    match.former = ()
    match.status = "finished" if over else "playing"
    values = {"match": match, "view": played.view(seat, reveal=bool(over)), "zone": ZoneInfo("UTC"), "report": True}
    text = Renderer().render(lambda templates: templates.render(template, form, values | {"mailto": lambda *_: ""}))
    return " ".join(text.split())


def test_every_wimbledon_hint_is_accepted_as_what_it_says():
    offered = set()
    for match in Trial(WIMBLEDON, OPTIONS["wimbledon"], matches=24).each_match():
        for _ in islice(match.turns(), 6):
            for prompt in match.court.owed():
                own = match.court.own(prompt.seat)
                for line, total in [(own.suggestion, None), *((one.order, one.total) for one in own.choices)]:
                    read = WIMBLEDON.read_order(tidy(line))
                    assert isinstance(read, Order), line
                    (receipt,) = match.reloaded().take(prompt.seat, read.text, match.seen, may_change=True)
                    assert total is None or receipt.values["total"] == total, line
                    offered.add(line)
    assert "play A" in offered
    assert any(re.fullmatch(r"\d+ A", line) for line in offered)


def test_a_pair_served_from_a_partners_hand_says_so():
    played = court("8 2 2 2 2 5 5 5 5 6 8 4 J J J", players=4, two_card_serve=True)
    assert "partner 8 4" in played.own(1).suggestion + str(played.own(1).choices)
    order(played, 1, "partner 8 4")
    assert played.strokes[0].strength == 12


@pytest.mark.parametrize(
    ("ball", "hints", "suggestion"),
    [
        ("K Q", [("ghost", 6), ("pass", None)], "ghost / min"),  # A 6 and the ghost make 17 at best.
        ("Q 2", [("ghost", 71), ("6 ghost", 62), ("pass", None)], "ghost / min"),
    ],
)
def test_the_likeliest_ghost_play_comes_first_and_a_hopeless_one_never(ball, hints, suggestion):
    played = court("2 2 K Q 7 3 6 3 3 4 9 9 9 8 8", players=3, ghost="partner")
    for seat, move in ((1, "2"), (2, "3"), (1, ball)):
        played.play(Move(seat, move))
    assert [(one.order, one.chance) for one in played.own(2).choices] == hints
    assert played.own(2).suggestion == suggestion


def test_a_report_says_how_many_plays_it_leaves_out():
    played = court(PACK, players=4)
    order(played, 1, "2")
    own = played.own(2)
    assert (len(own.choices), own.more_choices) == (11, 25)
    for form in ("txt", "html"):
        assert "You have 25 more good plays" in rendered(f"wimbledon/position.{form}", played, 2, form)


def test_a_rally_says_who_played_each_card_and_what_it_made():
    played = court(PACK, players=4)
    for move in (Move(1, "flip"), Move(4, "10 9"), Move(1, "Q", partner="A"), Move(2, "pass")):
        played.play(move)
    assert [shot.by for shot in played.view(None).points[0].shots] == [(1,), (4, 4), (1, 3), ()]
    text = rendered("wimbledon/position.txt", played)
    assert "Pete flips [2], Bjorn [10 9]=19, Pete & Venus [Q A]=21, no-return" in text
    assert "Bjorn 10+9=19" in re.sub("<[^>]+>", "", rendered("wimbledon/position.html", played, form="html"))


def test_the_ghost_is_credited_with_its_own_cards():
    played = court(f"{' '.join(PACK.split()[:15])} A", players=3, ghost="partner")
    played.play(Move(1, "8"))
    played.play(Move(2, "4 ghost"))
    assert "Tim & Ghost [4 A]=15" in rendered("wimbledon/position.txt", played)


def at_score(points, players=2, **options):
    played = court(PACK, players=players, **options)
    played.state = replace(played.state, score=score_after(rules(players, **options), points))
    return played


@pytest.mark.parametrize(
    ("points", "seat", "told"),
    [
        ("1" * 23, 1, "Match point to you."),
        ("1" * 23, 2, f"Match point to {PETE}."),
        ("222", None, f"Break point to {TIM}."),
    ],
)
def test_it_says_whose_point_it_is(points, seat, told):
    assert told in rendered("wimbledon/position.txt", at_score(points), seat)


def test_a_set_level_on_games_gives_its_reason():
    options = rules(3, ghost="server")
    held = [side for side in "123" * 4 for _ in range(4)]
    before = score_after(options, held[:-1])
    assert scoring.countback(before, score_after(options, held), (3,)) == (16, 16, 16)
    assert scoring.chances(before, options) == (scoring.Chance("match", (3,), breaks=False),)

    played = court(seed="5", players=3, ghost="server", fresh_hands=False)
    played.play_out()
    assert re.search(
        r"Set #1 ended level on games, at 6-9-9, with the points at 35-44-42\. It goes to Tim \w+, who won more points",
        rendered("wimbledon/position.txt", played),
    )


@pytest.mark.parametrize(
    ("game", "options", "told", "untold"),
    [
        ("fart-tennis", {"sets": 3}, ["first to win 2 of the 3 sets"], "five sets"),
        ("fart-tennis", {"sets": 1, "aces_stack": True}, ["one set", "(each Ace counts|Aces stack)"], "act as one"),
        ("wimbledon", {"length": "tiebreak", "sets": 3}, ["first to 2 sets", "seven points", "four points"], "six"),
        ("wimbledon", {"multiply": True, "inverse_aces": True}, ["multiplied", "Ace is 11 on \\w+ serve"], "added|sum"),
        ("wimbledon", {"players": 3, "ghost": "server"}, ["Holding serve scores two games", "8 ghost"], "tiebreak at"),
    ],
)
@pytest.mark.parametrize("lesson", ["primer.j2", "rules.j2"])
def test_the_lessons_follow_the_matchs_options_and_explain_an_nmr(game, options, told, untold, lesson):
    text = rendered(f"{game}/{lesson}", play.court(game, **options))
    assert [words for words in [*told, "no move received"] if not re.search(words, text)] == []
    assert not re.search(untold, text)


@pytest.mark.parametrize(
    ("line", "warned"),
    [("tactics shed", False), ("tactics lowest", True), ("tactics shed limit 15", True), ("tactics off", False)],
)
def test_tactics_that_hardly_ever_win_are_taken_with_a_warning(line, warned):
    assert ("wimbledon.weak_tactics" in [phrase.name for phrase in order(court(), 1, line)]) == warned


@pytest.mark.parametrize("game", OPTIONS)
def test_the_compact_form_has_each_hand_in_five_kilobytes(game):
    shown = 0
    for match in Trial(game_named(game), OPTIONS[game], matches=8).each_match():
        for _ in islice(match.turns(), 6):
            for prompt in match.court.owed():
                view = match.court.view(prompt.seat)
                own = view.sets[prompt.set - 1].own if prompt.set else view.own
                assert f"Your hand: [{' '.join(own.hand)}]" in rendered(f"{game}/compact.j2", match.court, prompt.seat)
                assert len(rendered(f"{game}/compact.j2", match.court, prompt.seat, "html").encode()) < 5000
                shown += 1
    assert shown > 20


@pytest.mark.parametrize(
    ("options", "theirs"),
    [({"sets": 1}, r"Pete Stinkass +\[2\]"), ({"game": "wimbledon"}, r"Pete Stinkass serving \* Pete \[2\]")],
    ids=list(OPTIONS),
)
def test_a_standby_is_not_credited_with_earlier_strokes(club, options, theirs):
    club.new_match(packs=[PUBLISHED], **options)
    club.reply(PETE, "2")
    club.register(VENUS)
    club.gm(f"replace {PETE} with {VENUS} in 1")
    assert re.search(theirs, club.last(VENUS).words)
    assert not re.search(r"Venus( Windy)? +\[2\]", club.last(VENUS).words)


@pytest.mark.parametrize("bundle", [False, True])
def test_rules_asked_for_in_a_match_are_that_matchs(club, bundle):
    club.configure(bundle=bundle)
    club.new_match(game="wimbledon", multiply=True)
    assert "a pair multiplied together" in club.reply(PETE, "rules").words
    assert "three or five sets" in club.reply(PETE, "rules fart tennis").words


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        ("2 5 9 Q A", ["2", "2 Q", "9 5 2 Q A"]),
        ("2 5 9 J A", ["2", "2 A", "9 5 2 A"]),
        ("2 5 9 K J", ["2", "5", "9 5 2"]),
    ],
)
def test_good_plays_has_a_cheap_one_a_big_one_and_one_with_beans(hand, plays):
    own = play.court("fart-tennis", hand, sets=1).view(1).sets[0].own
    assert [" ".join(choice.cards) for choice in own.choices] == plays


@pytest.mark.parametrize(
    ("game", "plan", "fate"),
    [
        ("fart-tennis", "set 1: 8 7", "If none of its cards return the ball, you will be asked."),
        ("fart-tennis", "set 1: 8 / min", "If none of its cards return the ball, your least return is played"),
        ("fart-tennis", "set 1: 8 / pass", "If none of its cards return the ball, you give the set up."),
        ("fart-tennis", "set 1: min", "When the ball comes, your least return is played"),
        ("wimbledon", "8 7", "If none of its cards return a ball, you will be asked."),
        ("wimbledon", "8 / min", "If none of its cards return a ball, your lowest return is played"),
        ("wimbledon", "8 / pass", "If none of its cards return a ball, you give the point up."),
        ("wimbledon", "tactics shed; 8 7", "If none of its cards return a ball, your tactics play."),
    ],
)
def test_a_plans_receipt_says_what_happens_when_nothing_in_it_fits(game, plan, fate):
    played = play.court(game, PUBLISHED, sets=1)
    receipts = [played.take(2, line, 0, may_change=True)[0] for line in plan.split("; ")]
    assert fate in Renderer().say(receipts[-1])


@pytest.mark.parametrize(
    ("options", "button"),
    [
        ({}, "Play for me; ask each game"),
        ({"length": "tiebreak"}, "Play the whole match for me"),
        ({"length": "tiebreak", "sets": 3}, "Play the whole tiebreak for me"),
    ],
)
def test_tactics_say_when_they_will_not_ask_again(options, button):
    played = court(**options)
    assert button in rendered("wimbledon/position.html", played, form="html")
    for lesson in ("position.txt", "primer.j2"):
        assert ("once a game" in rendered(f"wimbledon/{lesson}", played)) == (not options)
    assert ("not asked again" in Renderer().say(order(played, 1, "tactics shed")[0])) == bool(options)


@pytest.mark.parametrize("fresh", [True, False])
def test_fresh_hands_are_taught_and_announced_when_the_serve_passes(fresh):
    played = court(players=3, ghost="server", fresh_hands=fresh)
    for lesson in ("primer.j2", "rules.j2"):
        assert ("dealt afresh" in rendered(f"wimbledon/{lesson}", played)) == fresh
    assert "every hand is new" not in rendered("wimbledon/position.txt", played)
    played.run(deadline=True)
    assert (played.state.score.game, played.state.score.point) == (1, 0)
    assert ("every hand is new" in rendered("wimbledon/position.txt", played)) == fresh
