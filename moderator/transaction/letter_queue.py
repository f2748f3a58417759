"""The life of a letter. Only this module writes the tables of letters and queued mails.

waiting --put_in_mail--> queued --record--> sent or failed
   ^---take_out_of_mail----'                     |
   '-----------------send_again------------------'
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from pydantic import TypeAdapter

from moderator.store import Store
from moderator.store.letters import Content, Delivery, Hold, Letter, Outgoing
from moderator.transaction import archive, delivery_failures

KEPT_FOR = timedelta(days=30)  # After it has gone: long enough for the latest bounce.
UNRECORDED = "it was being sent, and what came of that is not known"


def add(store: Store, letter: Letter) -> Letter:
    return store.letters.add(letter)


def put_in_mail(store: Store, letters: Sequence[Letter], mail: Outgoing) -> Outgoing:
    """A letter that had no need to wait is stored only now."""
    store.outbox.add(mail)
    for letter in letters:
        letter.state, letter.mail_id = Delivery.QUEUED, mail.id
        if letter.id:
            store.letters.change({"state": letter.state, "mail_id": mail.id}, id=letter.id)
        else:
            add(store, letter)
    return mail


def take_out_of_mail(store: Store, mail: Outgoing) -> None:
    """A mail that has not gone is thrown away, and its letters wait for another."""
    store.letters.change({"state": Delivery.WAITING, "mail_id": None}, mail_id=mail.id)
    store.outbox.delete(id=mail.id)
    archive.delete(store, mail.archive_id)


def begin_attempt(store: Store, mail: Outgoing, now: datetime, *, proved: bool) -> None:
    """No mail is sent while the database cannot be written. `proved` says that a write has just succeeded."""
    mail.error, mail.attempts, mail.tried_at = UNRECORDED, mail.attempts + 1, now
    if not proved:
        with store.transaction(durable=False):
            store.outbox.change({"error": mail.error, "attempts": mail.attempts, "tried_at": now}, id=mail.id)


def record(store: Store, mail: Outgoing, state: Delivery, answer: str | None, now: datetime) -> None:
    """What came of the attempt."""
    mail.state, mail.error, mail.tried_at = state, answer, now
    emptied = {} if state == Delivery.QUEUED else {"data": b""}
    store.outbox.change(
        {"state": state, "error": answer, "attempts": mail.attempts, "tried_at": now, **emptied}, id=mail.id
    )
    store.letters.change({"state": state}, mail_id=mail.id)
    archive.note_delivery(store, mail.archive_id, state, answer or "", now, left=state == Delivery.SENT)


def count_unanswered(store: Store, mail: Outgoing) -> None:
    """It may have arrived, so it keeps its Message-ID, and no later letter joins it."""
    mail.unanswered += 1
    store.outbox.change({"unanswered": mail.unanswered, "bundled": False}, id=mail.id)


def record_bounce(store: Store, mail: Outgoing, why: str, now: datetime) -> None:
    """The mail stays `sent`, since it has used up its share of the quota."""
    store.outbox.change({"error": why}, id=mail.id)
    store.letters.change({"state": Delivery.FAILED}, mail_id=mail.id)
    archive.note_delivery(store, mail.archive_id, "bounced", why, now, left=False)


def send_again(store: Store, letters: Sequence[Letter], at: datetime) -> None:
    """Letters that did not arrive wait for a new mail, which will show the present position."""
    for letter in letters:
        store.letters.change({"state": Delivery.WAITING, "mail_id": None, "send_at": at}, id=letter.id)


def put_off(store: Store, letters: Sequence[Letter], until: datetime | None) -> None:
    for letter in letters:
        store.letters.change({"send_at": until}, id=letter.id)


def delete_unsent(store: Store, letters: Sequence[Letter]) -> None:
    """Delete those of the letters that have not gone. Others that shared a mail with them wait for a new one."""
    for letter in letters:
        if letter.state in (Delivery.WAITING, Delivery.QUEUED):
            store.letters.delete(id=letter.id)
            if mail := store.outbox.get(letter.mail_id):
                take_out_of_mail(store, mail)


def delete_unsent_to(store: Store, player_id: int) -> None:
    delete_unsent(store, store.letters.where(player_id=player_id))


def delete_unsent_deadline_news(store: Store, match_id: int) -> None:
    delete_unsent(store, [letter for letter in store.unsent_letters(match_id) if letter.holds == Hold.NEWS])


def erase(store: Store, player_id: int, addresses: list[str], scrubbed: Callable[[Any], Any]) -> None:
    """Others' queued mail is rendered again, without the name."""
    for mail_id in store.queued():
        if all(letter.content for letter in store.letters.where(mail_id=mail_id)):
            take_out_of_mail(store, store.outbox[mail_id])
    delete_unsent_to(store, player_id)
    store.letters.delete(player_id=player_id)
    for address in addresses:
        delete_unsent(store, store.letters.where(address=address))
        store.letters.delete(address=address)
        store.outbox.change({"recipient": "", "error": None}, recipient=address)
        delivery_failures.delete(store, address)
    shape = TypeAdapter(Content)
    for letter in store.letters.where():
        if letter.content and (content := scrubbed(plain := asdict(letter.content))) != plain:
            store.letters.change({"content": shape.validate_python(content)}, id=letter.id)


def erase_reader(store: Store, letter: Letter) -> None:
    """Remove the recipient from mails that have gone. The rows stay, since they count against the quota."""
    store.letters.delete(id=letter.id)
    if mail := store.outbox.get(letter.mail_id):
        store.outbox.change({"recipient": "", "error": None, "archive_id": None}, id=mail.id)
        archive.delete(store, mail.archive_id)
        delivery_failures.delete(store, mail.recipient)


def delete_old(store: Store, now: datetime) -> None:
    store.delete_old_letters(now - KEPT_FOR)


def delete(store: Store, letters: Sequence[Letter]) -> None:
    """Delete these letters, sent or not."""
    delete_unsent(store, letters)
    for letter in letters:
        store.letters.delete(id=letter.id)
