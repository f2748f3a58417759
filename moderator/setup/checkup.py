"""`moderator doctor`'s checks."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, suppress

from moderator import marks
from moderator.outbound import backoff
from moderator.outbound.compose import Message
from moderator.preview import template_faults
from moderator.runtime import mailbox_copy
from moderator.runtime.moderator import Moderator
from moderator.setup import providers
from moderator.transport.ports import COPY_FOLDER, INBOX, Cursor, Denied, Mailbox, Refused, Sender, ServerError

Finding = tuple[bool, str]  # Whether it passed, and what to say.
ANOTHER_CLUB = (
    "the mailbox holds a club that is not on this machine; bring it back with `moderator restore --from-mailbox`, "
    f"or give it up by emptying the mailbox's folder {COPY_FOLDER!r}"
)


def examine(moderator: Moderator) -> Iterator[Finding]:
    config = moderator.config
    yield True, f"the config is sound, and the data is in {config.data}"
    if not config.gm:
        yield True, "no gm address is set, so alerts show only in the log and in `moderator status`"
    if providers.is_outlook(config.address, config.smtp.host):
        yield True, providers.OUTLOOK_WARNING
    yield from ((False, fault) for fault in template_faults(config))
    with closing(moderator.transport.mailbox()) as mailbox, closing(moderator.transport.sender()) as sender:
        reachable = True
        for protocol, log_in in (("IMAP", lambda: mailbox.look(INBOX, None, None)), ("SMTP", sender.connect)):
            try:
                log_in()
                yield True, f"{protocol} login"
            except ServerError as error:
                reachable = False
                yield False, str(error)
        try:
            if reachable:
                ends: dict[str, Cursor] = {}
                yield from _open_folders(mailbox, ends)
                yield _round_trip(moderator, mailbox, sender, ends)
                yield from _other_club(moderator, mailbox)
        except ServerError as error:
            yield False, str(error)
        except Refused as refusal:
            yield (False, f"the SMTP server would not take a mail to {config.address} ({refusal}); check `address`")


def _other_club(moderator: Moderator, mailbox: Mailbox) -> Iterator[Finding]:
    with suppress(Denied):
        labels = mailbox_copy.find(mailbox).labels.values() if moderator.config.mailbox_copy else []
        if any(label.club != moderator.store.club for label in labels):
            yield False, ANOTHER_CLUB


def _open_folders(mailbox: Mailbox, ends: dict[str, Cursor]) -> Iterator[Finding]:
    folders = [INBOX]
    try:
        folders += mailbox.folders()
    except Denied as denial:
        yield False, f"the folders cannot be listed ({denial}), so a reply that is filed away is missed"
    for folder in folders:
        try:
            ends[folder] = mailbox.look(folder, None, None).cursor
        except Denied as denial:
            yield False, f"the folder {folder} cannot be read ({denial}); see that no filter files replies there"


def _round_trip(moderator: Moderator, mailbox: Mailbox, sender: Sender, ends: dict[str, Cursor]) -> Finding:
    config, text = moderator.config, "This is `moderator doctor` testing the post. It needs no answer."
    token = secrets.token_hex(8)
    probe = Message(
        sender_name=config.name,
        sender=config.address,
        recipient=config.address,
        subject="Test of the post",
        message_id=marks.message_id(None, token, config.address.rpartition("@")[2]),
        date=moderator.clock.now(),
        text=f"{text} {token}\n",
        html=text,
    )
    sender.send(config.address, probe.encode())
    with moderator.store.transaction():
        backoff.end(moderator.store)  # The GM may have just mended the account.
    began, patience, seen_in = time.monotonic(), config.imap.timeout.total_seconds(), set()
    while time.monotonic() - began < patience and INBOX not in seen_in:
        time.sleep(0.2)
        for folder, end in ends.items():
            with suppress(Denied):
                new = [mail.uid for mail in mailbox.look(folder, end, None).mails if mail.size < 100_000]
                if any(token.encode() in data for data in mailbox.download(folder, new).values()):
                    seen_in.add(folder)
    if INBOX in seen_in:
        return True, f"a test mail made the round trip in {time.monotonic() - began:.1f} s"
    if seen_in:
        return (
            False,
            f"the test mail was filed in {min(seen_in)}; remove the filter, since `join` is read only in the inbox",
        )
    return (
        False,
        f"a test mail to {config.address} did not arrive in {patience:g} s; check that imap.user is that mailbox",
    )
