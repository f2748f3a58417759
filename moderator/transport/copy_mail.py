"""The mail that carries a save in our own mailbox."""

import base64
from datetime import datetime
from email import message_from_bytes
from email.parser import BytesHeaderParser
from email.utils import format_datetime

_HEADER = "X-Moderator-Copy"
_LONGEST_HEAD = 10_000
# Every server that delivers a mail puts one of these at its top, and a sender cannot stop it.
_SIGNS_OF_DELIVERY = ("Received", "Return-Path", "Delivered-To")


def wrap(label: str, data: bytes, address: str, now: datetime) -> bytes:
    head = (
        f"From: {address}\nDate: {format_datetime(now)}\nMessage-ID: <{label}@{address.rpartition('@')[2]}>\n"
        f"Subject: Part of the moderator's copy of the club. Do not delete it.\n{_HEADER}: {label}\n"
        "Auto-Submitted: auto-generated\nMIME-Version: 1.0\nContent-Type: application/octet-stream\n"
        'Content-Disposition: attachment; filename="copy.save"\nContent-Transfer-Encoding: base64\n\n'
    )
    return (head.encode() + base64.encodebytes(data)).replace(b"\n", b"\r\n")


def label_in(mail: bytes) -> str:
    """Empty for a mail that was delivered, whatever it looks like."""
    if _HEADER.encode() not in (head := mail[:_LONGEST_HEAD]):
        return ""
    headers = BytesHeaderParser().parsebytes(head)
    return "" if any(name in headers for name in _SIGNS_OF_DELIVERY) else str(headers.get(_HEADER, "")).strip()


def unwrap(mail: bytes) -> bytes:
    """A server may have rebuilt the mail round its attachment."""
    parts = (part for part in message_from_bytes(mail).walk() if part.get_content_maintype() == "application")
    data = next((part.get_payload(decode=True) for part in parts), b"")
    return data if isinstance(data, bytes) else b""
