"""Our games conform, and a game that does not is caught."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from moderator.errors import InputError
from moderator.rules import conformance, record
from moderator.rules.conformance import CHECKS, Nonconformity, Trial
from moderator.rules.dealing import SeededDealer
from moderator.rules.phrases import Refusal
from moderator.rules.registry import game_named
from tests.support.auction import auction
from tests.support.play import OPTIONS
from tests.support.plugins import AUCTION, HIGH_CARD, installed

our_games = pytest.mark.parametrize("game", [game_named(name) for name in OPTIONS], ids=list(OPTIONS))


@our_games
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_our_games_conform(game, check):
    check(Trial(game, OPTIONS[game.name], wild_words=("pass", "min", "ghost", "flip"), matches=40))


@pytest.mark.parametrize("folder", [AUCTION, HIGH_CARD], ids=lambda folder: folder.name)
def test_plug_ins_conform(folder):
    with installed(folder) as game:
        conformance.check(game, matches=4)


def refuse(self, given, players):
    raise InputError("never")


def refuse_and_file(self, seat, order, seen, *, may_change, take=auction.Court.take):
    if order.startswith("bid "):
        return take(self, seat, order, seen, may_change=may_change)
    self._bids[seat] = self._hand(seat)[0]
    raise Refusal("not_a_play")


def view_with(**extras):
    true = auction.Court.view
    return lambda self, seat: replace(true(self, seat), **{name: peek(self, seat) for name, peek in extras.items()})


@pytest.mark.parametrize(
    ("method", "broken", "why"),
    [
        ("Auction.options", refuse, "refuses 5 players"),
        ("Court.run", lambda self, deadline: set(), "has not ended"),
        ("Court.play_out", lambda self: None, "unfinished"),
        ("Court.piles", lambda self: [self.packs[0][1:]], "a card was lost"),
        ("Court.save", lambda self: auction.SNAPSHOTS.save(auction.Saved(self.packs[0])), "saved and loaded"),
        ("Court.take", refuse_and_file, "changed the match"),
        ("Court.view", view_with(bid=lambda court, seat: court._hand(5)[-1]), "of the pack shows"),
        ("Court.view", view_with(bid=lambda court, seat: seat and court.packs[0][-1]), "card 52 of the pack shows"),
        ("Court.view", view_with(bid=lambda court, seat: len(court._bids)), "order shows"),
        ("Court.view", view_with(shown=lambda court, seat: list(court.strokes)), "holds a list"),
        ("Auction.sample_orders", lambda self, view: ["pass"], "does not read as itself"),
    ],
)
def test_a_faulty_game_is_caught(monkeypatch, method, broken, why):
    monkeypatch.setattr(f"{auction.__name__}.{method}", broken)
    monkeypatch.setattr("moderator.rules.conformance.trials.MAX_TURNS", 20)
    with pytest.raises(Nonconformity, match=why):
        conformance.check(auction.GAME, matches=2)


def test_options_that_never_suit_are_a_fault_and_not_a_hang():
    with pytest.raises(Nonconformity, match="refuses every choice"):
        conformance.check(auction.GAME, options={"trumps": [True]})


@our_games
def test_the_house_plays_legally_and_beats_the_nmr_policy(game):
    wins = 0
    for seed in range(40):
        court = game.new(game.options({}, 2), 2, SeededDealer(str(seed)), frozenset({seed % 2 + 1}))
        court.play_out()
        wins += court.standing().winner == seed % 2 + 1
    assert wins >= 34


@our_games
def test_the_committed_playthrough(game):
    """Run with REWRITE_PLAYTHROUGHS=1 after a deliberate change, and read the diff."""
    court = game.new(game.options({}, 2), 2, SeededDealer("playthrough"), frozenset({1}))
    court.play_out()
    played = record.Record(game=game.name, players=["North", "East"], packs=[" ".join(pack) for pack in court.packs])
    lines = [f"{game.title}: the house (North) against the NMR policy (East)", *(f"pack: {p}" for p in played.packs)]
    text = "\n".join(
        [*lines, *record.playthrough(played, court, lambda _: "the ghost"), f"score: {court.standing().score}", ""]
    )
    path = Path(__file__).parents[1] / "playthroughs" / f"{game.name}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(text)
    assert path.read_text() == text
