"""The record of a mail in: what was typed, how it was read and what came of it."""

from datetime import datetime

from moderator import marks
from moderator.commands.author import Author
from moderator.inbound import late_orders
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.parser import Reading
from moderator.people import players
from moderator.store.archive import Archived, Direction, Ruling, TypedLine, Verdict
from moderator.transaction import archive

MAX_LINES = 200
MAX_LINE = 1000


def archive_mail(
    author: Author,
    reading: Reading,
    findings: list[tuple[Asked | NotCounted, Ruling]],
    arrived_at: datetime,
    stopped: str | None,
) -> None:
    """`stopped` says why it was not acted on, if it was not. `author` is a key's owner when someone else used it."""
    tx, mail = author.tx, reading.mail
    sender = players.at_address(tx.store, mail.sender)
    player_id = author.player_id or (sender.id if sender else None)
    known = mail.kind == "personal" and (tx.config.is_gm(mail.sender) or bool(sender and sender.id == player_id))
    live = tx.store.live_match_ids(player_id) if player_id else []
    about = {finding.match for _, finding in findings if finding.match}
    if not about or any(not finding.match and (isinstance(one, NotCounted) or one.order) for one, finding in findings):
        about |= set(author.unheaded or live)  # It could be for any of them.
    summary = [] if mail.kind == "personal" else [f"It was not read, since {'it is ' if mail.limit else ''}{mail.why}."]
    record = Archived(
        direction=Direction.IN,
        at=arrived_at,
        player_id=player_id,
        address=mail.sender,
        subject=_without_keys(marks.subject_without_key(mail.subject), mail.keys)[:200] if known else "",
        outcome=stopped or ("refused" if mail.limit else "no order"),
        matches=sorted(about),
        secret_until=sorted({*live, *about}),
        summary=summary + ([f"Not readable: {mail.unreadable}."] if mail.unreadable and not reading.items else []),
        lines=_lines(reading, findings) if known else _orders_alone(findings),
        late=late_orders.find(author, findings),
    )
    archive.add(tx.store, record)
    late_orders.tell_gm(tx, record)


def _lines(reading: Reading, findings: list[tuple[Asked | NotCounted, Ruling]]) -> list[TypedLine]:
    mail, acted = reading.mail, {id(one) for one, _ in findings}
    unacted = [(one, _ignored(one)) for one in reading.found if id(one) not in acted and isinstance(one, Asked)]
    by_place: dict[int, list[tuple[Asked | NotCounted, Ruling]]] = {}
    for one, finding in [*unacted, *findings]:
        finding.read_as = _without_keys(finding.read_as, mail.keys)
        by_place.setdefault(one.place, []).append((one, finding))
    chat = [
        place
        for place, line in enumerate(mail.lines)
        if line.role == "typed" and line.text.strip() and not line.attached
    ]
    lines = []
    for place in sorted({*by_place, *chat[:MAX_LINES]}):
        line, found = mail.lines[place], by_place.get(place, [])
        # A form that was filled in stands among quoted lines, which are not kept.
        text = (
            "(in an attachment)"
            if line.attached
            else line.text
            if line.role == "typed"
            else "; ".join(one.typed for one, _ in found)
        )
        lines.append(
            TypedLine(
                text=_without_keys(text.strip()[:MAX_LINE], mail.keys), findings=[finding for _, finding in found]
            )
        )
    buried = [Ruling(read_as=order, verdict=Verdict.IGNORED, why="Nothing counts there.") for order in reading.buried]
    return lines + ([TypedLine(text="(in the quote or the signature)", findings=buried)] if buried else [])


def _ignored(item: Asked) -> Ruling:
    heading = item.command.name == "match"
    return Ruling(
        read_as=str(item), verdict=Verdict.HEADING if heading else Verdict.IGNORED, harmless=not item.command.private
    )


def _orders_alone(findings: list[tuple[Asked | NotCounted, Ruling]]) -> list[TypedLine]:
    """A stranger's text is never archived, only our own spelling of what it asked for."""
    lines = []
    for one, finding in findings:
        if isinstance(one, Asked):
            finding.read_as, finding.why = str(one) if one.order else one.command.name, ""
            lines.append(TypedLine(text="(from an address that is not registered)", findings=[finding]))
    return lines


def _without_keys(text: str, keys: list[str]) -> str:
    return players.printable(marks.without_keys(text, keys))
