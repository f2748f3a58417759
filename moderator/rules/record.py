"""Match records: their shape, replaying them and verifying them."""

import json
from collections.abc import Callable
from dataclasses import asdict
from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from moderator.errors import Failure, InputError
from moderator.rules.cards import FULL_PACK, RANKS, Cards, read_pack
from moderator.rules.dealing import Dealer, RecordedDealer, SeededDealer, commitment
from moderator.rules.game import Court, Game, Move
from moderator.rules.phrases import Phrase, Refusal
from moderator.rules.registry import game_named
from moderator.validation import Model

FORMAT = 1
Say = Callable[[Phrase], str]


class Ending(StrEnum):
    PLAYED = auto()
    RESIGNED = auto()
    FORFEITED = auto()
    AWARDED = auto()
    VOID = auto()


def _joined(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


CardText = Annotated[str, BeforeValidator(_joined)]


class RecordedMove(Model):
    seat: int
    set: int | None = None
    play: CardText
    partner: CardText | None = None


class Result(Model):
    winner: int | None = None
    score: str
    ending: Ending = Ending.PLAYED


class Record(Model):
    format: int = FORMAT
    game: str
    rules: dict[str, Any] = Field(default_factory=dict)
    players: list[str]
    seed: str | None = None
    seed_hash: str | None = None
    stacked: int = Field(default=0, ge=0)
    result: Result | None = None
    packs: list[CardText]
    moves: list[RecordedMove] = Field(default_factory=list)


def move_fields(move: Move) -> dict[str, Any]:
    return {key: value for key, value in asdict(move).items() if value is not None}


def dump(record: dict[str, Any]) -> str:
    """YAML with one pack and one move to a line."""
    lines = []
    for name, value in record.items():
        if name in ("packs", "moves") and value:
            lines += [f"{name}:", *(f"  - {_flow(item)}" for item in value)]
        else:
            lines.append(f"{name}: {_flow(value)}")
    return "\n".join(lines) + "\n"


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_flow(item)}" for name, item in value.items()) + "}"
    plain = isinstance(value, str) and all(word in RANKS or _is_plain_word(word) for word in value.split(" "))
    return str(value) if plain else json.dumps(value, ensure_ascii=False)


def _is_plain_word(word: str) -> bool:
    """One that YAML takes for text with no quotation marks."""
    return (
        word.isascii()
        and word.isalpha()
        and word.islower()
        and word not in ("yes", "no", "on", "off", "true", "false", "null")
    )


def read_packs(lines: list[str]) -> list[Cards]:
    packs = []
    for number, line in enumerate(lines, 1):
        try:
            packs.append(read_pack(line))
        except InputError as error:
            raise InputError(f"pack {number} is impossible: {error}") from None
    return packs


def replay(record: Record, say: Say, game: Game | None = None) -> Court:
    """Play a record through, or raise InputError naming the first move or pack that is wrong."""
    dealer = RecordedDealer(read_packs(record.packs))
    court = _start(record, dealer, game)
    if dealer.lacking:
        raise InputError(f"pack {dealer.lacking} is missing")
    for number in range(1, len(record.moves) + 1):
        _play(court, record, number, say)
        if dealer.lacking and (number < len(record.moves) or court.strokes[-1].cards):
            raise InputError(f"pack {dealer.lacking} is missing: it is needed at move {number}")
    return court


def playthrough(record: Record, court: Court, say: Say) -> list[str]:
    """A line for each stroke, for people to read."""
    names = [*record.players, say(Phrase(f"{record.game}.no_player"))]
    width, lines = max(map(len, names)), []
    for stroke in court.strokes:
        move, cards = stroke.move, " ".join(stroke.cards) or "pass"
        how = "".join(f" ({word})" for word in move.play.split() if word.islower() and word != "pass")
        outcome = "loses" if stroke.strength is None else f"ball {stroke.strength}"
        lines.append(
            f"{f'set {move.set}  ' if move.set else ''}{names[move.seat - 1]:{width}}  {cards + how:18}  {outcome}"
        )
    return lines


def verify(record: Record, say: Say) -> Court:
    """Deal the match again from its seed, or raise Failure naming the first thing that is wrong."""
    if not record.seed or not record.seed_hash:
        raise Failure("the record has no seed and seed_hash, so its deal cannot be checked")
    if commitment(record.seed) != record.seed_hash.lower():
        raise Failure(f"the seed is wrong: its hash is {commitment(record.seed)}, not {record.seed_hash}")
    try:
        packs = [tuple(line.upper().split()) for line in record.packs]
        court = _start(record, SeededDealer(record.seed, read_packs(record.packs[: record.stacked])))
        checked = _check_packs(court, packs, 0)
        for number in range(1, len(record.moves) + 1):
            _play(court, record, number, say)
            checked = _check_packs(court, packs, checked)
    except InputError as error:
        raise Failure(str(error)) from None
    if len(packs) > checked:
        raise Failure(f"pack {checked + 1} was never dealt")
    _check_result(record.result, court)
    return court


def _start(record: Record, dealer: Dealer, game: Game | None = None) -> Court:
    if record.format > FORMAT:
        raise InputError(f"the record is in format {record.format}; upgrade the moderator to read it")
    game = game or game_named(record.game)
    options = game.options({**getattr(game, "unless_recorded", {}), **record.rules}, len(record.players))
    return game.new(options, len(record.players), dealer, frozenset())


def _play(court: Court, record: Record, number: int, say: Say) -> None:
    move = record.moves[number - 1]
    try:
        court.play(Move(move.seat, move.play, move.set, move.partner))
    except Refusal as refusal:
        where = f"seat {move.seat}" + (f", set {move.set}" if move.set else "")
        raise InputError(f"move {number} ({where}: {move.play}) is illegal: {say(refusal.phrase)}") from None


def _check_packs(court: Court, recorded: list[Cards], checked: int) -> int:
    for number, dealt in enumerate(court.packs[checked:], checked + 1):
        if number > len(recorded):
            raise Failure(f"pack {number} is missing")
        pack = recorded[number - 1]
        for place in range(len(FULL_PACK) + 1):
            if (written := pack[place : place + 1]) != (true := dealt[place : place + 1]):
                raise Failure(
                    f"pack {number} is wrong at card {place + 1}: the record has "
                    f"{''.join(written) or 'nothing'}, the seed gives {''.join(true) or 'nothing'}"
                )
    return len(court.packs)


def _check_result(result: Result | None, court: Court) -> None:
    standing = court.standing()
    if result is None:
        if standing.winner:
            raise Failure("the result is missing, though the moves finish the match")
        return
    if result.score != standing.score:
        raise Failure(f"the result is wrong: the moves give {standing.score}, not {result.score}")
    if result.ending == Ending.PLAYED and (result.winner != standing.winner or not standing.winner):
        true = f"side {standing.winner} wins" if standing.winner else "the match is unfinished"
        raise Failure(f"the result is wrong: by the moves {true}")
    if result.ending in (Ending.RESIGNED, Ending.FORFEITED) and standing.winner:
        raise Failure(f"the result is wrong: the match was played to its end, not {result.ending}")
