"""`moderator replay` and `moderator verify`, which need no config."""

from argparse import Namespace
from pathlib import Path

from moderator.cli.terminal import say, say_json
from moderator.errors import Failure, InputError
from moderator.files import read_yaml
from moderator.outbound.renderer import Renderer
from moderator.rules import record
from moderator.rules.game import Court
from moderator.validation import validated


def _read_record(path: Path) -> record.Record:
    return validated(record.Record, read_yaml(path), str(path))


def _result(played: record.Record, court: Court) -> str:
    standing = court.standing()
    winners = [name for name, side in zip(played.players, standing.sides, strict=True) if side == standing.winner]
    return f"{standing.score}, {'won by ' + ' & '.join(winners) if winners else 'unfinished'}"


def replay(options: Namespace) -> None:
    renderer = Renderer()
    for path in options.records:
        played = _read_record(path)
        try:
            court = record.replay(played, renderer.say)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        standing = court.standing()
        if options.json:
            moves = [{"cards": stroke.cards, "strength": stroke.strength} for stroke in court.strokes]
            say_json({"winner": standing.winner, "score": standing.score, "moves": moves})
        else:
            say("\n".join([*record.playthrough(played, court, renderer.say), f"{path}: {_result(played, court)}"]))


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
