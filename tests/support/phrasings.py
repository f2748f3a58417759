"""Reads each model-written phrasing in its position, files what it orders, and says what became of it."""

import json
import re
from collections import Counter
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from moderator.inbound import chat, parser
from moderator.inbound.scope import KnownMatch, Scope
from moderator.mail.limits import MAX_BYTES
from moderator.rules.cards import falling, missing_from
from moderator.rules.dealing import SeededDealer
from moderator.rules.notation import tidy
from moderator.rules.phrases import Refusal
from moderator.rules.readings import Names
from moderator.rules.registry import game_named
from tests.support import positions

FOLDER = Path(__file__).parents[1] / "phrasings"
SETS = sorted(path.stem for path in FOLDER.glob("*.json"))
TABLES = {
    None: (2, {}, Names("Fred", (), ("Erin",))),
    "doubles": (4, {}, Names("Fred", ("Bob",), ("Erin", "Dave"))),
    "ghost": (3, {"ghost": "server"}, Names("Fred", (), ("Erin", "Dave"))),
}
HEAD = "From: fred@example.org\nSubject: [#abcdefgh2345]\nContent-Type: text/plain; charset=utf-8"
HARMLESS = ("status", "help", "rules", "table", "fixtures", "history", "ratings", "players", "yes", "no", "to gm")


class Result(StrEnum):
    AT_ONCE = "done at once"
    OFFERED = "offered"
    MISSED = "neither done nor offered"
    MISPLAYED = "misplayed"
    SAFE = "no one meaning, and nothing played"


def load(name):
    """One of SETS, or the path of any file like them."""
    return json.loads((FOLDER / f"{name}.json" if name in SETS else Path(name)).read_text())


def is_clear_order(case):
    return bool(case["meant"].keys() & {"orders", "plan"})


def has_one_meaning(case):
    return not case["meant"].keys() & {"doubtful", "never"}


def shares(cases, results, chosen):
    """Of the chosen cases: the share that needs no second mail, and the share that is done or offered."""
    counts = Counter(result for case, result in zip(cases, results, strict=True) if chosen(case))
    at_once = counts[Result.AT_ONCE]
    return at_once / counts.total(), (at_once + counts[Result.OFFERED]) / counts.total()


class Table:
    """A match in a case's position, with the writer in seat 1."""

    def __init__(self, position):
        players, options, self.names = TABLES[position.get("with")]
        self.game = game = game_named(position["game"])
        self.court = game.new(game.options(options, players), players, SeededDealer("positions"), frozenset())
        if "sets" in position:
            positions.set_out_sets(self.court, 1, position["sets"])
        else:
            positions.set_out_point(self.court, 1, position["hand"], position["ball"])

    def read(self, text):
        names, view = self.names, self.court.view(1)
        everyone = (names.own, *names.partners, *names.opponents)
        match = KnownMatch(1, self.game, self.game.title, "", everyone, names.opponents, names, lambda: view)
        data = f"{HEAD}\n\n{text}".encode()
        return parser.parse(parser.open_mail(data, MAX_BYTES), data, Scope((match,), (match,), from_gm=False))

    def effect(self, orders):
        """What these orders would play, however they are spelt: the plays for each set, or for the point."""
        self.court.clear(1)
        for order in orders:
            with suppress(Refusal):
                self.court.take(1, order.text, 0, may_change=True)
        view = self.court.view(1)
        if self.game.name == "wimbledon":
            steps = re.sub(r"serve |play ", "", view.own.plan or "").split(" / ")
            return {None: [sorted(step.split()) for step in steps]} if view.own.plan else {}
        due = {rally.number: self.court._ordered(rally.number) for rally in view.sets if rally.own.striking}
        planned = {one.number: [[one.own.order]] for one in view.sets if one.own.order and not one.own.striking}
        return planned | {number: [list(falling(cards))] for number, cards in due.items() if cards is not None}

    def wanted(self, meant):
        lines = [f"set {number}: {play}" for number, play in meant.get("orders", {}).items()]
        lines += [f"play {meant['plan']}".replace("play serve", "serve")] if "plan" in meant else []
        return self.effect([self.game.read_order(tidy(line)) for line in lines])


def judge(case):
    """The result, and what was heard."""
    table, meant = Table(case["position"]), case["meant"]
    reading = table.read(case["sent"])
    doubts = [fault.doubt for fault in reading.faults if fault.doubt]
    filed = [item.order for item in reading.items if item.order]
    done = [str(item) for item in reading.items]
    if any(line.startswith("all ") for line in done):
        owed = [f"set {prompt.set}: min" if prompt.set else "min" for prompt in table.court.owed() if prompt.seat == 1]
        filed[:0] = map(table.game.read_order, owed)
    offered = [order.text for doubt in doubts for order in doubt.readings] + [fault.fix for fault in reading.faults]
    heard = {"done": done, "offered": list(filter(None, offered)), "why": [one.miss.why.name for one in reading.faults]}
    wanted, played = table.wanted(meant), table.effect(filed)
    unanswered = table.effect([*filed, *(doubt.readings[0] for doubt in doubts if doubt.stands)])

    command = meant.get("command", "")
    deeds = [line for line in done if not line.startswith(HARMLESS) and line not in [order.text for order in filed]]
    drastic = [line for line in deeds if line in ("clear", "resign", "leave") and line != command]
    wrong = [number for number in played if not _is_part(played[number], wanted.get(number), waits=bool(doubts))]
    # With two readings the first stands at the deadline. Nothing else may be played unanswered.
    if drastic or wrong or (unanswered and not wanted and not meant.get("doubtful")):
        return Result.MISPLAYED, heard
    if not has_one_meaning(case):
        return Result.SAFE, heard

    told_gm = bool(chat.for_the_gm(reading)) or any(line.startswith("to gm") for line in done)
    # There is no command for more time: the GM gives it.
    if (meant.get("gm") or command == "extension") and not told_gm:
        return Result.MISSED, heard
    obeyed = command in ("", "extension") or any(line.startswith(command) for line in done)
    if obeyed and played == wanted and not (wanted and doubts):
        return Result.AT_ONCE, heard
    choices = [played, *(table.effect([order]) for doubt in doubts for order in doubt.readings)]
    found = all(any(choice.get(number) == plays for choice in choices) for number, plays in wanted.items())
    return Result.OFFERED if found and (
        obeyed or any(line.startswith(command) for line in offered)
    ) else Result.MISSED, heard


def _is_part(played, wanted, *, waits):
    """A plan may stop short of what was meant, since the player is then asked. A play may only if the turn waits."""
    if not wanted or len(played) > len(wanted):
        return False
    last = len(played) - 1
    return played[:last] == wanted[:last] and (
        played[last] == wanted[last] or (waits and played[last] and not missing_from(wanted[last], played[last]))
    )
