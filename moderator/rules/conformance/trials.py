"""Seeded matches of any game, played with good orders, wild ones and missed deadlines."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from moderator.errors import InputError
from moderator.rules import record
from moderator.rules.cards import FULL_PACK
from moderator.rules.dealing import Dealer, SeededDealer
from moderator.rules.game import Court, Game, Options, Order, Prompt
from moderator.rules.notation import tidy
from moderator.rules.phrases import Refusal
from moderator.rules.registry import player_counts

MAX_TURNS = 3000
_SETUP_TRIES = 200


class Nonconformity(AssertionError):
    """A game does not do what the moderator relies on."""


@dataclass(frozen=True)
class Trial:
    """A game, and how to vary its matches."""

    game: Game
    options: Mapping[str, Sequence[object]] = field(default_factory=dict)  # The values to try for each.
    wild_words: Sequence[str] = ("pass", "min")  # Mixed with random cards to make reckless orders.
    face_up: Sequence[int] = ()  # Places in the first pack, from 0, that everyone may see from the start.
    matches: int = 12

    def each_match(self) -> Iterator["TrialMatch"]:
        return (TrialMatch(self, seed) for seed in range(self.matches))


class TrialMatch:
    """One seeded match with random options, players and house seats."""

    def __init__(self, trial: Trial, seed: int) -> None:
        self.game, self._wild_words, self._luck = trial.game, trial.wild_words, random.Random(seed)
        self.options, self.players = self._terms(trial)
        self.seats = range(1, self.players + 1)
        self.house = frozenset(self._luck.sample(self.seats, self._luck.randrange(self.players)))
        self.dealer = SeededDealer(str(seed))
        self.court = self.dealt_by(self.dealer)
        self._name = f"seed {seed}, {self.players} players, house {sorted(self.house)}, {self.options}"

    def _terms(self, trial: Trial) -> tuple[Options, int]:
        for _ in range(_SETUP_TRIES):
            players = self._luck.choice(player_counts(self.game))
            given = {name: self._luck.choice(values) for name, values in trial.options.items()}
            with suppress(InputError):
                return self.game.options(given, players), players
        raise Nonconformity(f"it refuses every choice of these options for {player_counts(self.game)} players")

    def fault(self, what: str) -> Nonconformity:
        return Nonconformity(f"{what} ({self._name})")

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise self.fault(otherwise)

    def dealt_by(self, dealer: Dealer) -> Court:
        return self.game.new(self.options, self.players, dealer, self.house)

    def reloaded(self) -> Court:
        return self.game.load(self.court.save(), self.dealer, self.house)

    def turns(self) -> Iterator[int]:
        """Play with good orders, wild ones and missed deadlines, pausing before each turn and at the end."""
        for turn in range(MAX_TURNS):
            yield turn
            if self.court.standing().winner:
                return
            for prompt in self.court.owed():
                (order,) = self._luck.choices((self._stay_silent, self._order_wildly, self._order_well), (2, 2, 1))
                order(prompt)
            self.court.run(deadline=not self.court.ready())
        raise self.fault(f"the match has not ended after {MAX_TURNS} turns")

    def _stay_silent(self, prompt: Prompt) -> None:
        pass

    def _order_well(self, prompt: Prompt) -> None:
        self.send_samples(self.court, prompt.seat)

    def _order_wildly(self, prompt: Prompt) -> None:
        wild = " ".join(self._luck.sample([*FULL_PACK, *self._wild_words], self._luck.randint(1, 2)))
        verb = self._luck.choice(["", self._luck.choice(["", *sorted(self.game.first_words)])])
        line = f"set {prompt.set}: {wild}" if prompt.set else f"{verb} {wild}"
        read = self.game.read_order(tidy(line))
        order = read if isinstance(read, Order) else Order(line.strip())  # As another game's order would come.
        before = self.court.save()
        try:
            self.court.take(prompt.seat, order.text, self.seen, may_change=True)
        except Refusal:
            self.require(self.court.save() == before, f"refusing {line!r} changed the match")

    @property
    def seen(self) -> int:
        return len(self.court.strokes)

    def send_samples(self, court: Court, seat: int) -> None:
        for line in self.game.sample_orders(court.view(seat)):
            if line == "go":
                court.release(seat, self.seen)
                continue
            read = self.game.read_order(tidy(line))
            self.require(isinstance(read, Order) and read.text == line, f"the sample {line!r} does not read as itself")
            try:
                court.take(seat, line, self.seen, may_change=True)
            except Refusal as refusal:
                raise self.fault(f"the sample {line!r} is refused: {refusal.phrase}") from None

    def as_record(self) -> record.Record:
        return record.Record.model_validate(
            {
                "game": self.game.name,
                "rules": self.options,
                "players": [f"Seat {seat}" for seat in self.seats],
                "packs": [" ".join(pack) for pack in self.court.packs],
                "moves": [record.move_fields(stroke.move) for stroke in self.court.strokes],
            }
        )
