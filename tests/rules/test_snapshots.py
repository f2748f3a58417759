import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from moderator.errors import Failure
from moderator.rules.snapshots import Snapshots
from moderator_games.fart_tennis import saved as fart_tennis
from moderator_games.wimbledon import saved as wimbledon

SAVED = Path(__file__).parents[1] / "saved"


@dataclass
class Hand:
    size: int = 5


@dataclass
class BiggerHand:
    size: int = 7


def test_a_changed_default_does_not_change_a_match():
    assert Snapshots(BiggerHand, 1).load(Snapshots(Hand, 1).save(Hand())).size == 5


def test_an_older_snapshot_goes_through_each_upgrade():
    upgrades = {1: lambda data: {"cards": data["held"]}, 2: lambda data: {"size": len(data["cards"])}}
    snapshots = Snapshots(Hand, 3, upgrades)
    assert snapshots.load('[1,{"held":["K","2"]}]') == snapshots.load('[2,{"cards":["3","4"]}]') == Hand(2)


@pytest.mark.parametrize(("version", "why"), [(3, "upgrade the moderator"), (1, "no upgrade from format 1")])
def test_a_snapshot_that_cannot_be_upgraded_says_why(version, why):
    with pytest.raises(Failure, match=why):
        Snapshots(Hand, version=2).load(f"[{version},{{}}]")


def released_snapshots():
    from_a_season = re.findall(r"'(\[1,\{\"state.*\}\])'", (SAVED / "format-1.sql").read_text())
    return from_a_season + (Path(__file__).parent / "format-1-snapshots.txt").read_text().splitlines()


def test_a_released_snapshot_leaves_nothing_to_a_default():
    """If this fails, a saved dataclass has a new field: give it its value for old matches in an upgrade."""
    assert len(released_snapshots()) == 9
    for snapshot in released_snapshots():
        game = fart_tennis if '"rallies"' in snapshot else wimbledon
        saved_again = game.SNAPSHOTS.save(game.SNAPSHOTS.load(snapshot))
        upgraded = game.from_format_1(json.loads(snapshot)[1])
        assert json.loads(saved_again)[1] == (wimbledon.from_format_2(upgraded) if game is wimbledon else upgraded)


def test_a_released_match_keeps_the_defaults_that_it_began_with():
    aced, absent, _, _ = (Path(__file__).parent / "format-1-snapshots.txt").read_text().splitlines()
    saved = fart_tennis.SNAPSHOTS.load(aced)
    assert saved.state.rallies[0].ball.penalty == 3
    assert [filed.plan.sure for filed in saved.orders] == [True, False]
    saved = wimbledon.SNAPSHOTS.load(absent)
    assert saved.on_file.is_absent((2,), replace(saved.state, point=12)), "it was promised the whole tiebreak"
    on_tactics = next(one for one in released_snapshots() if '"style":"shed","serial"' in one)
    assert {tactics.wake for tactics in wimbledon.SNAPSHOTS.load(on_tactics).on_file.tactics.values()} == {"each game"}
