"""`moderator replay`, `analyse` and `verify`, which need no config."""

from argparse import Namespace
from pathlib import Path

from moderator.cli.terminal import say, say_json
from moderator.errors import Failure, InputError
from moderator.files import read_yaml
from moderator.outbound.renderer import Renderer
from moderator.pundit.findings import findings
from moderator.pundit.remarks import remarks
from moderator.rules import analysis, record
from moderator.rules.game import Court
from moderator.rules.phrases import Phrase
from moderator.validation import validated


def _read_record(path: Path) -> record.Record:
    return validated(record.Record, read_yaml(path), str(path))


def _side(played: record.Record, court: Court, side: int) -> str:
    return " & ".join(name for name, own in zip(played.players, court.standing().sides, strict=True) if own == side)


def _result(played: record.Record, court: Court) -> str:
    standing = court.standing()
    return f"{standing.score}, {'won by ' + _side(played, court, standing.winner) if standing.winner else 'unfinished'}"


def _replayed(path: Path, renderer: Renderer) -> tuple[record.Record, Court]:
    played = _read_record(path)
    try:
        return played, record.replay(played, renderer.say)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def replay(options: Namespace) -> None:
    renderer = Renderer()
    for path in options.records:
        played, court = _replayed(path, renderer)
        standing = court.standing()
        if options.json:
            moves = [{"cards": stroke.cards, "strength": stroke.strength} for stroke in court.strokes]
            say_json({"winner": standing.winner, "score": standing.score, "moves": moves})
        else:
            say("\n".join([*record.playthrough(played, court, renderer.say), f"{path}: {_result(played, court)}"]))


def analyse(options: Namespace) -> None:
    renderer = Renderer()
    for path in options.records:
        played, court = _replayed(path, renderer)
        if options.json:
            say_json({"chances": analysis.chances(court), "moves": _judged_moves(court)})
        else:
            say("\n".join([f"{path}: {_result(played, court)}", *_review(played, court, renderer)]))


def _judged_moves(court: Court) -> list[dict[str, object]]:
    if (judged := analysis.judgements(court)) is None:
        return [{"best": None, "cost": None} for _ in court.strokes]
    return [{"best": one.best, "cost": one.cost} for one in judged]


def _review(played: record.Record, court: Court, renderer: Renderer) -> list[str]:
    seats, standing = [stroke.move.seat for stroke in court.strokes], court.standing()
    if not (found := findings(court, seats)).chances:
        return ["This game has no pundit."]
    names, nobody = dict(enumerate(played.players, 1)), renderer.say(Phrase(f"{played.game}.no_player"))
    sides = [_side(played, court, side) for side in sorted(set(standing.sides))]
    strikers = [names.get(seat, nobody) for seat in seats]
    return [renderer.say(remark) for remark in remarks(found, court, standing.winner, sides, strikers, names)]


def verify(options: Namespace) -> None:
    played = _read_record(options.record)
    try:
        court = record.verify(played, Renderer().say)
    except Failure as failure:
        raise Failure(f"{options.record}: {failure}") from None
    say(f"The seed has the hash {played.seed_hash}; compare that with the match's first report.")
    if played.stacked:
        say(f"The deal was STACKED by the GM: {played.stacked} of {len(court.packs)} packs are not from the seed.")
    else:
        say(f"Every pack ({len(court.packs)}) comes from the seed.")
    say(f"Every move ({len(played.moves)}) is legal, and they give {_result(played, court)}.")
    if played.result and played.result.ending != "played":
        say(f"The match is recorded as {played.result.ending}, which the cards cannot prove.")
