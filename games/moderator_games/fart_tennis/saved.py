"""What is stored of a match, and how older formats are brought up to date."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from moderator.rules.snapshots import Snapshots
from moderator_games.fart_tennis import rules
from moderator_games.fart_tennis.orders import Filed


@dataclass(frozen=True)
class SavedFartTennis:
    state: rules.FartTennisState
    orders: tuple[Filed, ...] = ()


def from_format_1(saved: Any) -> Any:
    """Format 1 left out each field that had its default. These are the defaults that it had."""
    state = {"turn": 1, "strokes": []} | saved["state"]
    state["rallies"] = [{"dealt": 10, "ball": None, "winner": None} | rally for rally in state["rallies"]]
    state["strokes"] = [{"drew": [], "nmr": False} | stroke for stroke in state["strokes"]]
    for holder in state["rallies"] + state["strokes"]:
        holder["ball"] = holder["ball"] and {"penalty": 0} | holder["ball"]
    orders = [filed | {"plan": {"sure": False} | filed["plan"]} for filed in saved.get("orders", [])]
    return {"state": state, "orders": orders}


SNAPSHOTS = Snapshots(SavedFartTennis, version=2, upgrades={1: from_format_1})
# Nothing in it can change, and a match is loaded again for each sheet that shows it.
load = lru_cache(maxsize=1024)(SNAPSHOTS.load)
