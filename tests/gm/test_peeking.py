"""A GM who plays learns nothing of a rival's cards at the desk, unless it is logged and the players are told."""

import random
import re
from contextlib import suppress

import pytest
import yaml

from moderator.rules.cards import FULL_PACK
from tests.support.club import GM, PETE, TIM, VENUS
from tests.support.gm_actions import METHODS, GmActions, Nothing

PETES = ["9", "10", "4", "5", "2"]


def twin(new_club, tims):
    """Pete, the GM, has served 19 in set 1 of each match. Tim can return that or not, as his hand decides."""
    club, rest = new_club(), list(FULL_PACK)
    for card in (*PETES, "3", *tims):
        rest.remove(card)
    club.configure(gm=["pete@example.org", GM], mass_nmr_brake=False)
    club.register(VENUS)
    for match in (1, 2):
        club.new_match(packs=[" ".join([*PETES, *tims, "3", *rest])], sets=1, flags=["--no-early"])
        club.reply(PETE, "set 1: 9 10", match)
        club.gm(f"run {match} turn 1")
    return club


@pytest.mark.parametrize("tims", [["K", "8", "7", "6", "Q"], ["10", "10", "9", "A", "J"]])
def test_clubs_that_differ_only_in_hidden_cards_give_the_same_answers(new_club, tims):
    clubs = [twin(new_club, hand) for hand in (["2", "2", "3", "J", "Q"], tims)]
    assert [len(club.owed()) for club in clubs] == [0, 2]
    commands = [("match", "export", 1), ("status", "--json"), ("mail", "list", "--json"), ("match", "show", 1)]
    commands += [("mail", "show", mail.id) for mail in clubs[1].store.archive.where() if mail.player_id != 2]
    tries = [
        f"{way} set 1: {play}" for way in (f"for {TIM}: match 1", f"orders 1 for {TIM}:") for play in (*tims, "min")
    ]
    tries += [f"for {TIM}: match 1 maybe the {card}" for card in tims] + [
        "run 1 turn 2",
        f"replace {TIM} with house in 1",
    ]
    gm = GmActions(clubs[1], random.Random(1))
    for method in METHODS * 2:
        with suppress(Nothing):
            tries.append(getattr(gm, method)())
    commands += [("gm", words, "--dry-run") for words in tries if not re.match("league new|match new|mail show", words)]

    def answer(club, command):
        return re.sub(r"seed_hash: .*|:\d\d\.\d+", "", "".join(map(str, club.attempt(*command))))

    for command in commands:
        assert answer(clubs[0], command) == answer(clubs[1], command), command
    chained = [club.write(GM, "gm run 1 turn 2\ngm extend 1 by 1d")[0].words for club in clubs]
    assert chained[0] == chained[1]


@pytest.mark.parametrize(
    "words", [f"for {PETE}: set 1: 9", f"orders 1 for {PETE}: set 1: 9", f"for {PETE}: maybe the 4"]
)
@pytest.mark.parametrize("by_mail", [False, True])
def test_a_refused_order_for_a_player_is_logged_and_they_are_told(club, words, by_mail):
    club.published()
    if by_mail:
        club.write(GM, "confirm", *club.write(GM, f"gm {words}"))
    else:
        assert club.attempt("gm", words)[0] == 2
        club.tick()
    assert club.cli("log", "--json")[-1]["action"] == f"for {PETE}: refused"
    assert "GM tried to enter orders for you" in club.last(PETE).words
    assert club.moves() == []


def test_orders_that_one_gm_mails_are_hidden_from_another(club):
    club.published("--no-early")
    club.write(GM, "confirm", *club.write(GM, f"gm for {PETE}: set 1: 5 4"))
    mails = [mail["id"] for mail in club.cli("mail", "list", "--json") if mail["address"] == GM]
    assert len(mails) == 4
    assert [mail for mail in mails if "5 4" in club.cli("mail", "show", mail)] == []
    assert "5 4" in club.cli("mail", "show", mails[0], "--reveal")
    assert "has opened a mail" in club.tick()[-1].words


def test_a_live_record_has_its_cards_only_if_the_players_are_told(club):
    club.published()
    assert not {"seed", "packs"} & yaml.safe_load(club.cli("match", "export", 1)).keys()
    assert club.tick() == []
    assert {"seed", "packs"} <= yaml.safe_load(club.cli("match", "export", 1, "--reveal")).keys()
    assert ["exported this match with its packs" in letter.words for letter in club.tick()] == [True, True]
    assert club.cli("log", "--json")[-1]["action"] == "match export 1 --reveal"
