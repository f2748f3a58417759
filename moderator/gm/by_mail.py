"""The desk by mail: a question is answered at once, and a change is tried first and runs when the GM confirms it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from moderator.commands.author import Author
from moderator.errors import InputError
from moderator.files import as_text
from moderator.gm import desk, words
from moderator.gm.answers import Answer
from moderator.people import roster
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.letters import Tone
from moderator.wording import ready_commands

MOST_IN_A_REQUEST = 150  # Lines.

_KEY = re.compile(r"[A-Za-z][\w -]{1,20}:(?:\s|$)")

only_asks = words.only_asks


def vet(author: Author, text: str) -> str:
    """Try a change, after those above it in the mail, and say what it would do. Returns the words to confirm."""
    tx = author.tx

    def work() -> Answer:
        return [desk.run(tx, words.read(tx, one)) for one in (*author.vetted, text)][-1]

    with _as_refusal(author):
        text = _command_in(author, text)
        answer = desk.rehearse(tx, work)
    author.vetted.append(text)
    first, *rest = filter(str.strip, str(answer).split("\n"))
    more = [f"and {len(rest) - MOST_IN_A_REQUEST} lines more"] if len(rest) > MOST_IN_A_REQUEST else []
    author.answer.question.append(Phrase("desk_will", text=first))
    author.answer.question += [Phrase("desk_will_also", text=line) for line in rest[:MOST_IN_A_REQUEST] + more]
    return answer.to_confirm or text


def carry_out(author: Author, text: str) -> None:
    """A question, or a change that has been confirmed."""
    with _as_refusal(author):
        (_answer_question if only_asks(text) else _make_change)(author, text)


@contextmanager
def _as_refusal(author: Author) -> Iterator[None]:
    if not author.is_gm:
        raise Refusal("not_the_gm")
    try:
        yield
    except InputError as error:
        _add_buttons(author, str(error))
        raise Refusal("desk_said", text="; ".join(str(error).split("\n"))) from None


def _answer_question(author: Author, text: str) -> None:
    """The sender has proved nothing, so nothing on this path can make a change."""
    call = replace(words.read(author.tx, _command_in(author, text)), dry_run=True)
    answer = desk.perform(author.tx, call, author.address)
    author.answer.sections.setdefault("common/desk", {"desk": []})["desk"] += answer.for_mail()


def _make_change(author: Author, text: str) -> None:
    with author.tx.attempt():
        call = words.read(author.tx, text)
        if author.key and "asked_at" in call.command.parameters:
            call = replace(call, given={**call.given, "asked_at": author.key.issued_at})
        answer = desk.perform(author.tx, call, author.address)
    for line in filter(str.strip, str(answer).split("\n")):
        author.answer.say(Phrase("desk_said", text=line), Tone.FAULT if answer.refused else Tone.PLAIN)
    _add_buttons(author, str(answer))


def _add_buttons(author: Author, said: str) -> None:
    if commands := ready_commands(said):
        author.answer.sections.setdefault("common/desk-buttons", {"suggested": []})["suggested"] += commands


def _command_in(author: Author, text: str) -> str:
    """The command with its file, and without the chat around it."""
    head, _, below = text.partition("\n")
    head = re.sub(r"`[.,;)]?\s*$", "", head)  # A suggested command may be copied with what followed it.
    command = next((command for command, _ in words.named(head)), None)
    if command and words.runs_on(command):
        return f"{head}\n{below}".strip()
    head = _without_full_stop(author, head.strip())
    if not (endings := command and "file" in command.arguments and command.arguments["file"].endings):
        return head
    is_roster = ".csv" in endings
    if not (name := _attached(author, head, endings)):
        return f"{head}\n{_typed_roster(below) if is_roster else _typed_settings(below)}".strip()
    if is_roster:
        roster.parse_roster(author.files[name], name)  # Only the bytes show that it is a workbook.
    return words.with_file(head, name, as_text(author.files[name], name))


def _without_full_stop(author: Author, head: str) -> str:
    """Phones add one. A name may end with its own."""
    store = author.tx.store
    names = (row.name.lower() for table in (store.players, store.leagues) for row in table.where())
    return head if not head.endswith(".") or head.lower().endswith(tuple(names)) else head.rstrip(".")


def _attached(author: Author, head: str, endings: tuple[str, ...]) -> str | None:
    for ending in endings:
        fitting = [name for name in author.files if name.lower().endswith(ending)]
        if len(fitting := [name for name in fitting if name.lower() in head.lower()] or fitting) > 1:
            raise InputError(
                f"several files are attached; end the command with one of their names: {', '.join(fitting)}"
            )
        if fitting:
            return fitting[0]
    return None


def _typed_settings(below: str) -> str:
    """Up to the first line that is no part of a league file. Phones put a capital at the start of each."""
    lines = below.strip("\n").split("\n")
    margin = min((len(line) - len(line.lstrip()) for line in lines if _KEY.match(line.lstrip())), default=0)
    lines = [line[margin:] if line[:margin].isspace() else line for line in lines]
    own, unclosed = [], 0
    for line in lines:
        # A list in brackets may have been wrapped.
        if not (unclosed > 0 or not line.strip() or line[0] in " \t-#" or _KEY.match(line)):
            break
        own.append(_KEY.sub(_as_key, line, 1) if _KEY.match(line) else line)
        unclosed += sum(map(line.count, "[{")) - sum(map(line.count, "]}"))
    return "\n".join(own)


def _as_key(found: re.Match[str]) -> str:
    key, colon, rest = found[0].partition(":")
    return re.sub("[ -]", "_", key.strip().lower()) + colon + rest


def _typed_roster(below: str) -> str:
    """Its headings, and the rows down to the last address."""
    return below[: below.find("\n", below.rfind("@")) + 1 or None] if "@" in below else ""
