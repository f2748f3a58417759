"""The commands that read a file and need no config: replay, verify and explain."""

from argparse import Namespace
from pathlib import Path

from moderator.cli.terminal import say, say_json
from moderator.commands.grammar import Item
from moderator.commands.parser import Reading, read_mail
from moderator.errors import Failure, InputError
from moderator.files import read_bytes, read_yaml
from moderator.mail.limits import MAX_BYTES
from moderator.reports.printer import Printer
from moderator.rules import record
from moderator.rules.game import Court
from moderator.validation import validated

SHOWN_LINES = 500


def _read_record(path: Path) -> record.Record:
    return validated(record.Record, read_yaml(path), str(path))


def _result(played: record.Record, court: Court) -> str:
    standing = court.standing()
    winners = [name for name, side in zip(played.players, standing.sides, strict=True) if side == standing.winner]
    return f"{standing.score}, {'won by ' + ' & '.join(winners) if winners else 'unfinished'}"


def replay(options: Namespace) -> None:
    printer = Printer()
    for path in options.records:
        played = _read_record(path)
        try:
            court = record.replay(played, printer.say)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        standing = court.standing()
        if options.json:
            moves = [{"cards": stroke.cards, "strength": stroke.strength} for stroke in court.strokes]
            say_json({"winner": standing.winner, "score": standing.score, "moves": moves})
        else:
            say("\n".join([*record.playthrough(played, court), f"{path}: {_result(played, court)}"]))


def verify(options: Namespace) -> None:
    played = _read_record(options.record)
    try:
        court = record.verify(played, Printer().say)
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


def explain(options: Namespace) -> None:
    printer = Printer()
    for path in options.mails:
        reading = read_mail(read_bytes(path, MAX_BYTES), MAX_BYTES)
        if options.json:
            say_json({"kind": reading.mail.kind, "orders": [str(item) for item in reading.items]})
        else:
            say("\n".join(_explanation(path, reading, printer)))


def _explanation(path: Path, reading: Reading, printer: Printer) -> list[str]:
    mail = reading.mail
    lines = [
        f"{path}: {mail.kind}, since {'it is ' if mail.limit else ''}{mail.why}",
        f"From: {mail.sender or 'no usable address'}. Key: {'present' if mail.keys else 'none'}.",
    ]
    for place, line in enumerate(mail.lines[:SHOWN_LINES]):
        found = reading.by_line.get(place, ())
        if not line.text.strip():
            continue
        verdict = "ORDER" if any(isinstance(one, Item) for one in found) else "not counted" if found else line.role
        lines.append(f"{'chat' if verdict == 'typed' else verdict:>13} | {line.text[:200]}")
        lines += [f"{'':>13} = {one if isinstance(one, Item) else printer.say(one.miss.why)}" for one in found]
    if len(mail.lines) > SHOWN_LINES:
        lines.append(f"and {len(mail.lines) - SHOWN_LINES} more lines")
    if mail.failed:
        lines.append(f"Undeliverable: {', '.join(mail.failed)}")
    if mail.unreadable and not reading.items:
        lines.append(f"Not readable: {mail.unreadable}")
    return [*lines, f"Orders: {'; '.join(map(str, reading.items)) or 'none'}", ""]
