"""Whether a mail has shown enough for a command to run. If not, the registered address is asked to confirm."""

from moderator.commands.author import Author
from moderator.commands.table import BY_NAME, ORDER, Command, Proof
from moderator.marks import without_keys
from moderator.people import players, requests
from moderator.people.requests import Confirmation, Pending
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.people import Request


def proof(author: Author, command: Command) -> Proof:
    if author.confirmed:
        return Proof.CONFIRM
    if not (author.key and author.key.player_id):
        return Proof.KEY if author.vouched else Proof.ADDRESS
    if not command.of_match:
        return Proof.KEY
    position = author.shown.get(author.match.id) if author.match else None
    if position and position.revoked:
        raise Refusal("dead_position", match=position.match_id)
    return Proof.KEY if position else Proof.ADDRESS


def quotable(typed: str) -> str:
    return players.printable(without_keys(typed)[:120]).replace("~", "-")


def spell(line: Pending) -> str:
    return line.argument if line.command == ORDER.name else BY_NAME[line.command].spell(line.argument)


def ask_to_confirm(author: Author, pending: list[Pending], why: str) -> Request:
    about = {line.match for line in pending}
    author.turn_to(pending[0].match)
    author.match = author.match if len(about) == 1 else None
    draft = author.answer
    if author.player_id or author.is_gm:
        draft.question += [
            Phrase(
                "to_confirm",
                line=quotable(spell(line)),
                command=line.command,
                match=None if line.seen is None else line.match,
            )
            for line in pending
        ]
    commands = {line.command for line in pending}
    question = Phrase("confirm_join" if "join" in commands else "confirm_these" if "gm" in commands else why)
    return requests.ask(author.tx, draft, question, Confirmation(pending, author.address))
