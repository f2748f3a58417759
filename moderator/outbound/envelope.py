"""A rendered mail gets its headers, and goes into the queue and the archive."""

import secrets
from collections.abc import Sequence

from moderator import marks
from moderator.matches import lifecycle
from moderator.outbound.compose import Message
from moderator.outbound.renderer import Rendered
from moderator.people import players
from moderator.rules.record import dump
from moderator.store.archive import Archived, Direction
from moderator.store.letters import Content, Delivery, Letter, LetterKind, Outgoing, Tone
from moderator.transaction import OpenMatch, Transaction, archive, letter_queue


def queue(
    tx: Transaction,
    letters: Sequence[Letter],
    rendered: Rendered,
    key: str | None,
    shown: Sequence[OpenMatch],
    *,
    bundled: bool,
) -> Outgoing:
    """`shown` is the matches whose positions it holds."""
    config, player_id = tx.config, letters[0].player_id
    contents = [letter.content for letter in letters if letter.content]
    recipient = letters[-1].address or players.first_address(tx.store, player_id or 0)
    message_id = marks.message_id(key, secrets.token_hex(8), config.address.rpartition("@")[2])
    answered = [content.in_reply_to for content in contents if content.in_reply_to][-1:]
    message = Message(
        sender_name=config.name,
        sender=config.address,
        recipient=recipient,
        subject=rendered.subject,
        tag=marks.subject_tag(key) if key and not contents[0].reply_to else "",
        message_id=message_id,
        date=tx.now,
        text=rendered.text,
        html=rendered.html,
        references=tuple(dict.fromkeys([*_continue_thread(shown, player_id, message_id), *answered])),
        is_reply=bool(answered),
        reply_to=contents[0].reply_to,
        attachments=tuple((f"match-{one.id}.yaml", dump(lifecycle.record(one))) for one in shown if one.over),
    )
    about = sorted({match.id for match in shown} | {letter.match_id for letter in letters if letter.match_id})
    record = Archived(
        direction=Direction.OUT,
        at=tx.now,
        player_id=player_id,
        address=recipient,
        subject=rendered.subject,
        outcome=Delivery.QUEUED,
        matches=about,
        secret_until=_secret_until(tx, letters, shown),
        summary=[notice.text for content in contents for notice in content.notices if notice.tone != Tone.PRIVATE],
        text=marks.without_keys(rendered.text, [key] if key else []),
    )
    mail = Outgoing(
        message_id=message_id,
        recipient=recipient,
        priority=min(letter.priority for letter in letters),
        data=message.encode(),
        queued_at=min([tx.now, *(letter.send_at for letter in letters if letter.send_at)]),
        archive_id=archive.add(tx.store, record),
        bundled=bundled,
    )
    return letter_queue.put_in_mail(tx.store, letters, mail)


def _continue_thread(shown: Sequence[OpenMatch], player_id: int | None, message_id: str) -> list[str]:
    """The References of a mail about one match: the first and the latest mails about it."""
    if len(shown) != 1 or not (seat := shown[0].seat_of(player_id or 0)):
        return []
    earlier, seat.thread = seat.thread, [*(seat.thread[:1] or [message_id]), message_id]
    shown[0].save_seat(seat)
    return earlier


def _secret_until(tx: Transaction, letters: Sequence[Letter], shown: Sequence[OpenMatch]) -> list[int]:
    """The matches that the mail could give away. If it quotes the player, that may be any of theirs."""
    player_id = letters[0].player_id or 0
    secret = {match.id for match in shown if match.seat_of(player_id)} | {
        one.match_id for one in letters if one.match_id and one.content and (one.content.receipt or one.content.notices)
    }
    if any(letter.content and _echoes(letter, letter.content) for letter in letters):
        secret.update(tx.store.live_match_ids(player_id))
    return sorted(secret)


def _echoes(letter: Letter, content: Content) -> bool:
    only_filed = all(line.tone == Tone.FILED for line in content.receipt)
    return bool(content.question or not only_filed or letter.kind == LetterKind.NEWS)
