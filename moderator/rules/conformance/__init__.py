"""What every game must do, as checks that a plug-in's own tests can run. See docs/adding-a-game.md."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from itertools import islice
from typing import Any

from moderator.errors import InputError
from moderator.rules import record
from moderator.rules.cards import FULL_PACK, RANKS, Cards, rising
from moderator.rules.conformance.trials import Nonconformity, Trial, TrialMatch
from moderator.rules.dealing import Dealer, RecordedDealer
from moderator.rules.game import Court, Game
from moderator.rules.phrases import Refusal
from moderator.rules.registry import player_counts

__all__ = ["CHECKS", "Nonconformity", "Trial", "check"]

_EARLY_TURNS, _THEN_EVERY = 8, 20


def the_fewest_players_need_no_options(trial: Trial) -> None:
    """That is the match which `practice` and `preview` start."""
    fewest = player_counts(trial.game)[0]
    try:
        trial.game.options({}, fewest)
    except InputError as error:
        raise Nonconformity(f"it refuses {fewest} players with no options: {error}") from None


def _is_examined(match: TrialMatch, turn: int) -> bool:
    """Which turns get the checks whose cost grows with the length of the match."""
    return turn < _EARLY_TURNS or turn % _THEN_EVERY == 0 or bool(match.court.standing().winner)


def it_ends_keeps_its_cards_survives_saving_and_replays(trial: Trial) -> None:
    for match in trial.each_match():
        court = match.court
        packs = [rising(pack) for pack in court.packs]
        for turn in match.turns():
            match.require(all(rising(pile) in packs for pile in court.piles()), "a card was lost or made")
            if _is_examined(match, turn):
                _check_saving(match, seat=turn % match.players + 1)
        _check_ending(match)


def _check_saving(match: TrialMatch, seat: int) -> None:
    court, loaded = match.court, match.reloaded()
    view = court.view(seat)
    same = (loaded.save(), loaded.owed(), loaded.view(seat)) == (court.save(), court.owed(), view)
    match.require(same, "the match changes when it is saved and loaded")


def _check_ending(match: TrialMatch) -> None:
    court, standing = match.court, match.court.standing()
    match.require(not court.owed() and not court.ready(), "a finished match still waits for a turn")
    match.require(len(standing.sides) == match.players, "`Standing.sides` must give each seat's side")
    match.require(standing.winner in standing.sides, "the winner is not one of the sides")
    match.require(len(standing.sets) == len(set(standing.sides)), "`Standing.sets` must have a count for each side")
    try:
        again = record.replay(match.as_record(), repr, match.game)
    except InputError as error:
        raise match.fault(f"its record does not replay: {error}") from None
    match.require((again.standing(), again.strokes) == (standing, court.strokes), "its record replays differently")


def it_can_be_played_out(trial: Trial) -> None:
    """As when a league's time is up: by the house and the NMR policy, from the middle of a match."""
    for match in islice(trial.each_match(), 4):
        for _ in islice(match.turns(), 2):
            pass
        if not match.court.standing().winner:
            match.court.play_out()
        match.require(match.court.standing().winner, "`play_out` leaves the match unfinished")
        _check_ending(match)


class _Forger:
    """Deals a match's packs again, with one card of the first turned into another."""

    def __init__(self, packs: Sequence[Cards], place: int) -> None:
        self._dealer, self._place = RecordedDealer(packs), place

    def pack(self, number: int, cards: Cards, playable: Callable[[Cards], bool] = lambda pack: True) -> Cards:
        pack = list(self._dealer.pack(number, cards, playable))
        if number == 1:
            pack[self._place] = RANKS[RANKS.index(pack[self._place]) - 1]
        if not playable(tuple(pack)):
            raise Refusal("not_a_play")
        return tuple(pack)


def no_hidden_card_reaches_a_view(trial: Trial) -> None:
    """Change any card that has not been played: nobody can tell, or only the team that holds it."""
    for match in islice(trial.each_match(), 12):
        next((turn for turn in match.turns() if match.seen >= 2), None)
        _check_hidden_cards(match, trial.face_up)


def _check_hidden_cards(match: TrialMatch, face_up: Sequence[int]) -> None:
    strokes, packs = match.court.strokes[:2], match.court.packs

    def opening(dealer: Dealer) -> Court:
        court = match.dealt_by(dealer)
        for stroke in strokes:
            court.play(stroke.move)
        return court

    true, tested = opening(RecordedDealer(packs)), 0
    views = {seat: true.view(seat) for seat in (None, *match.seats)}
    teams = [set(), *(set(true.team(seat)) for seat in match.seats)]
    played = {card for stroke in strokes for card in stroke.cards}
    for place, card in enumerate(packs[0]):
        if card in played or place in face_up:
            continue
        with suppress(Refusal):
            twin = opening(_Forger(packs, place))
            if [stroke.cards for stroke in twin.strokes] == [stroke.cards for stroke in strokes]:
                tested += 1
                noticing = {seat for seat, view in views.items() if twin.view(seat) != view}
                match.require(noticing in teams, f"card {place + 1} of the pack shows in the views of {noticing}")
    match.require(tested, "no card could be changed without changing the play")


def an_order_on_file_shows_only_to_its_team(trial: Trial) -> None:
    for match in islice(trial.each_match(), 12):
        for _ in islice(match.turns(), _EARLY_TURNS):
            views = {seat: match.court.view(seat) for seat in (None, *match.seats)}
            for prompt in match.court.owed():
                twin = match.reloaded()
                match.send_samples(twin, prompt.seat)
                for seat in views.keys() - set(twin.team(prompt.seat)):
                    match.require(twin.view(seat) == views[seat], f"seat {prompt.seat}'s order shows to {seat}")


def a_view_is_frozen_plain_data(trial: Trial) -> None:
    for match in islice(trial.each_match(), 2):
        for turn in match.turns():
            if _is_examined(match, turn):
                _check_plain(match, match.court.view(1))


def _check_plain(match: TrialMatch, value: Any) -> None:
    if hasattr(value, "__dataclass_params__"):
        match.require(value.__dataclass_params__.frozen, f"{type(value).__name__} is not frozen")
        for part in fields(value):
            _check_plain(match, getattr(value, part.name))
    elif isinstance(value, tuple):
        match.require(len(value) != len(FULL_PACK) or not set(value) <= set(RANKS), "a view holds a whole pack")
        for item in value:
            _check_plain(match, item)
    else:
        match.require(value is None or isinstance(value, int | float | str), f"a view holds a {type(value).__name__}")


CHECKS: tuple[Callable[[Trial], None], ...] = (
    the_fewest_players_need_no_options,
    it_ends_keeps_its_cards_survives_saving_and_replays,
    it_can_be_played_out,
    no_hidden_card_reaches_a_view,
    an_order_on_file_shows_only_to_its_team,
    a_view_is_frozen_plain_data,
)


def check(game: Game, **variations: Any) -> None:
    """Run every check, and raise Nonconformity at the first fault. `variations` are the fields of a Trial."""
    for one in CHECKS:
        one(Trial(game, **variations))
