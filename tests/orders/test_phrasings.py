"""The model-written phrasings, and chat that was written to look like orders."""

from pathlib import Path

import pytest

from tests.support import phrasings
from tests.support.phrasings import Result

CHAT = Path(__file__).with_name("chat.txt")
CHAT_POSITIONS = [
    {"game": "fart-tennis", "sets": {"2": {"hand": "9 5 3 Q K", "ball": 7}}},
    {"game": "wimbledon", "hand": "A K Q 9 4", "ball": "6"},
]


def test_no_phrasing_is_misplayed_and_most_need_no_second_mail():
    cases = [case for name in phrasings.SETS for case in phrasings.load(name)]
    results = [phrasings.judge(case)[0] for case in cases]
    assert len(phrasings.SETS) == 29
    assert [case["sent"] for case, result in zip(cases, results, strict=True) if result is Result.MISPLAYED] == []
    first = len(phrasings.load("01"))
    assert phrasings.shares(cases[:first], results[:first], phrasings.is_clear_order)[0] >= 0.9
    for chosen in (phrasings.is_clear_order, phrasings.has_one_meaning):
        at_once, done_or_offered = phrasings.shares(cases, results, chosen)
        assert (at_once >= 0.55, done_or_offered >= 0.9) == (True, True)


@pytest.mark.parametrize("position", CHAT_POSITIONS, ids=lambda position: position["game"])
def test_chat_that_names_held_cards_plays_nothing(position):
    lines = [line.replace("\\n", "\n") for line in CHAT.read_text().splitlines() if not line.startswith("# ")]
    cases = [{"position": position, "sent": line, "meant": {"never": True}} for line in lines]
    assert len(cases) > 350
    assert [case["sent"] for case in cases if phrasings.judge(case)[0] is not Result.SAFE] == []


@pytest.mark.parametrize(
    ("sent", "meant"),
    [("9", {"orders": {"2": "5 3"}}), ("9", {"never": True}), ("9 Q = 8", {"chat": True}), ("undo", {"chat": True})],
)
def test_the_judge_knows_a_misplay(sent, meant):
    position = {"game": "fart-tennis", "sets": {"2": {"hand": "9 5 3 Q K", "ball": 7}}}
    assert phrasings.judge({"position": position, "sent": sent, "meant": meant})[0] is Result.MISPLAYED
