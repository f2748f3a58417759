"""What is stored of a match, and how older formats are brought up to date."""

from dataclasses import dataclass, field
from typing import Any

from moderator.rules.snapshots import Snapshots
from moderator_games.wimbledon import rules
from moderator_games.wimbledon.orders import OnFile


@dataclass
class SavedWimbledon:
    state: rules.WimbledonState
    on_file: OnFile = field(default_factory=OnFile)


def from_format_1(saved: Any) -> Any:
    """Format 1 left out each field that had its default. These are the defaults that it had."""
    state = {"played": [], "point": 1, "rally": 0, "ball": None, "strokes": []} | saved["state"]
    state["score"] = {"sets": [], "game": 0, "point": 0, "set_games": 0} | state["score"]
    state["ball"] = state["ball"] and {"top": 0, "faces": []} | state["ball"]
    state["strokes"] = [
        {"flipped": [], "strength": None, "nmr": False} | stroke | {"play": {"held": []} | stroke["play"]}
        for stroke in state["strokes"]
    ]
    on_file = {"plans": {}, "tactics": {}, "released": {}, "absent": {}, "stalled_at": None} | saved.get("desk", {})
    for plan in on_file["plans"].values():
        plan["steps"] = [{"cards": [], "partner": [], "serve": False} | step for step in plan["steps"]]
    no_tactics = {"style": None, "limit": None, "wake": "each game", "serial": 0}
    on_file["tactics"] = {seat: no_tactics | tactics for seat, tactics in on_file["tactics"].items()}
    on_file["absent"] = {seat: {"game": game, "last_point": None} for seat, game in on_file["absent"].items()}
    return {"state": state, "on_file": on_file}


def from_format_2(saved: Any) -> Any:
    return saved | {"state": saved["state"] | {"rules": saved["state"]["rules"] | {"fresh_hands": False}}}


SNAPSHOTS = Snapshots(SavedWimbledon, version=3, upgrades={1: from_format_1, 2: from_format_2})
