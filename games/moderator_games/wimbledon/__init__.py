"""Wimbledon, by John Golden (2016)."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from moderator.orders import reader
from moderator.rules.dealing import Dealer, Lot
from moderator.rules.game import Court, Game, NearMiss, Options, Order
from moderator.rules.readings import Finding, Names
from moderator_games.wimbledon import notation, rules
from moderator_games.wimbledon.court import WimbledonCourt
from moderator_games.wimbledon.options import WimbledonRules, resolve
from moderator_games.wimbledon.reading import WimbledonInPosition
from moderator_games.wimbledon.saved import SNAPSHOTS, SavedWimbledon
from moderator_games.wimbledon.views import WimbledonView

# Median games and points in a set, and median sets in a match.
_SET = {"full": (9, 52), "short": (6, 35), "tiebreak": (1, 11)}
_SETS = {1: 1, 3: 2, 5: 4}


class Wimbledon:
    name = "wimbledon"
    title = "Wimbledon"
    templates: Path | None = None
    players = (2, 3, 4)
    first_words = notation.FIRST_WORDS
    words = notation.WORDS
    unless_recorded = MappingProxyType({"fresh_hands": False})

    def options(self, given: Mapping[str, object], players: int) -> Options:
        return resolve(given, players)

    def toss(self, options: Options, players: int, lot: Lot) -> Sequence[int]:
        if options["ghost"] == "partner":
            return (0, 1, 2) if lot.below(2) else (2, 1, 0)  # The ghost's side always serves second.
        first = lot.below(players)
        return [(first + seat) % players for seat in range(players)]

    def new(self, options: Options, players: int, dealer: Dealer, house: frozenset[int]) -> Court:
        return WimbledonCourt(SavedWimbledon(rules.deal(WimbledonRules(players, **options), dealer)), dealer, house)

    def load(self, snapshot: str, dealer: Dealer, house: frozenset[int]) -> Court:
        return WimbledonCourt(SNAPSHOTS.load(snapshot), dealer, house)

    def read_order(self, line: str) -> Order | NearMiss | None:
        order = notation.read(line)
        return order if order is None or isinstance(order, NearMiss) else notation.as_order(order)

    def read_lines(self, lines: Sequence[str], view: WimbledonView | None, names: Names) -> list[Finding]:
        position = WimbledonInPosition(view, view.own, view.seat) if view and view.own and view.seat else None
        return reader.read_lines(lines, position or notation.WimbledonDialect(), names)

    def standing_orders(self, view: WimbledonView) -> list[str]:
        tactics = view.own and view.own.tactics
        return [str(notation.SetTactics(tactics.style, tactics.limit))] if tactics and tactics.style else []

    def typical_turns(self, options: Options) -> tuple[int, int]:
        games, points = _SET[options["length"]]
        return 1 + games * _SETS[options["sets"]], points * _SETS[options["sets"]]

    def sample_orders(self, view: WimbledonView) -> list[str]:
        if not view.own or not view.own.owed:
            return []
        if view.own.tactics.style:
            return ["go"]
        # Two points by plan, then tactics.
        return [view.own.suggestion] if len(view.points) < 2 else ["tactics shed", "wake each game"]


GAME: Game = Wimbledon()
