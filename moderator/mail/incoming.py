"""A received mail: who sent it, what kind it is, and which lines they typed."""

import hashlib
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parseaddr, parsedate_to_datetime
from urllib.parse import unquote

from moderator import marks
from moderator.config import read_address
from moderator.mail import body, mime, screening, typed_lines
from moderator.mail.body import Attachment, Body, Unreadable
from moderator.mail.boilerplate import is_reaction, typed_texts
from moderator.mail.bounces import read_bounce
from moderator.mail.limits import OverLimit
from moderator.mail.lines import IsOrder, Line, Role
from moderator.mail.repairs import repaired
from moderator.mail.screening import Kind
from moderator.transport.ports import Bounce

_MOST_AUTHENTICATIONS = 20
_REACTION = "it is an emoji reaction"
_ENCODED_WORD = re.compile(r"=\?[^?\s]+\?[bBqQ]\?[^?]*\?=")
_OUR_BUTTON = re.compile(r"(?i)orders|match\W*\d+")


@dataclass
class Mail:
    kind: Kind
    why: str
    sender: str  # Empty if the From header holds no usable address.
    subject: str
    message_id: str
    in_reply_to: str  # The Message-ID of our mail that it answers, if it names one.
    keys: list[str]
    authentications: list[str]  # Every Authentication-Results header, topmost first.
    digest: str
    date: datetime | None  # By the sender's own clock.
    bulk: bool = False  # Its headers say so, and it is personal only if its text bears that out.
    body: Body | None = None
    lines: list[Line] = field(default_factory=list)
    files: list[Attachment] = field(default_factory=list)
    unreadable: Unreadable | None = None
    limit: OverLimit | None = None
    bounce: Bounce | None = None

    def refuse(self, limit: OverLimit) -> None:
        if self.kind is Kind.PERSONAL:
            self.kind, self.why, self.limit, self.lines = Kind.REFUSED, str(limit), limit, []

    def dismiss(self, why: str) -> None:
        self.kind, self.why, self.lines, self.files = Kind.AUTOMATIC, why, [], []


def read_head(data: bytes) -> Mail:
    head, rest = mime.split_head(data)
    every_header = mime.read_headers(head)
    headers = mime.topmost(every_header)
    headers["subject"] = mime.decode_words(headers.get("subject", ""))
    sender = _sender(headers.get("from", ""))
    answered = mime.decode_words(headers.get("in-reply-to", ""))
    keys = marks.keys_in(unquote(headers["subject"]), answered)
    kind, why = screening.screen(headers, sender or headers.get("from", ""), keyed=bool(keys))
    # What a second delivery leaves unchanged: a Message-ID alone is not unique.
    identity = [headers.get(name, "") for name in ("message-id", "from", "date", "subject", "in-reply-to")]
    digest = hashlib.sha256(ascii(identity).encode())
    digest.update(bytes(rest).replace(b"\r\n", b"\n"))
    own_id = re.search(r"<[!-;=?-~]{3,300}>", headers.get("message-id", ""))
    return Mail(
        kind=kind,
        why=why,
        sender=sender,
        subject=headers["subject"],
        message_id=own_id[0] if own_id else "",
        in_reply_to=next(iter(marks.our_message_ids(answered)), ""),
        keys=keys,
        authentications=every_header.get_all("authentication-results", [])[:_MOST_AUTHENTICATIONS],
        digest=digest.hexdigest(),
        date=_date(headers.get("date", "")),
        bulk=screening.is_bulk(headers),
    )


def decode_body(mail: Mail, data: bytes) -> None:
    """The costly half of `read_body`, for a caller that must not do it while it holds the database."""
    try:
        if mail.kind is Kind.BOUNCE and not mail.bounce:
            mail.bounce = read_bounce(data)
        elif mail.kind is Kind.PERSONAL and not mail.body:
            mail.body = body.decode(data)
            mail.files, mail.unreadable = mail.body.files, mail.body.unreadable
            if mail.body.reaction or mail.body.complaint:
                mail.dismiss(_REACTION if mail.body.reaction else screening.COMPLAINT)
    except OverLimit as limit:
        mail.refuse(limit)


def read_body(mail: Mail, data: bytes, is_order: IsOrder) -> None:
    decode_body(mail, data)
    if mail.kind is not Kind.PERSONAL or not mail.body:
        return
    mail.lines = typed_lines.lines_of(mail.body, is_order)
    texts = typed_texts(mail.lines)
    if not texts:
        mail.lines[:0] = _typed_in_subject(mail, is_order)
        texts = typed_texts(mail.lines)
    if is_reaction(mail.lines):
        mail.dismiss(_REACTION)
    elif mail.bulk and not _quotes(mail.lines) and not any(map(is_order, texts)):
        mail.dismiss("it is marked as bulk mail, and holds neither an order nor a quote")


def _sender(header: str) -> str:
    """An encoded name may spell somebody else's address, so it is decoded only when there is no other."""
    if "@" not in _ENCODED_WORD.sub("", header):
        header = mime.decode_words(header)
    # parseaddr gives up on display names with bare commas or brackets.
    bracketed = re.search(r"<([^<>]*)>[^<>\"]*$", header)
    try:
        return read_address(bracketed[1] if bracketed else parseaddr(header[:400])[1])
    except (ValueError, RecursionError):
        return ""


def _date(header: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(header)
        return date.replace(tzinfo=date.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None


def _typed_in_subject(mail: Mail, is_order: IsOrder) -> list[Line]:
    """An empty mail may say `unsubscribe` in its Subject, and some apps leave a button's whole text there."""
    subject, *button = re.split(r"[?&]body=", mail.subject, maxsplit=1)
    if button:
        return repaired([Line(button[0])], is_order)
    subject = screening.untagged(re.sub(r"\[#\w*\]", "", subject)).strip()
    return [Line(subject)] if is_order(subject) and not _OUR_BUTTON.fullmatch(subject) else []


def _quotes(lines: list[Line]) -> bool:
    return any(line.role in (Role.QUOTED, Role.UNMARKED_QUOTE, Role.OUR_OWN_TEXT) for line in lines)
