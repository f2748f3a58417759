"""What a server's answer says by its status code (RFC 3463). The meaning of its words is never guessed at."""

import re

STATUS = re.compile(r"(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)")
REPLY_CODE = re.compile(r"(?<![\w.])[45][0-7]\d(?=[ -]|$)")

# A bad sender's address, Gmail's quota, and Microsoft's quotas for a mailbox and an organisation.
_SENDER = re.compile(r"5\.1\.(7|8|90)|[45]\.4\.5|5\.2\.25\d|5\.7\.23[236]")
# No such mailbox, no such domain, a malformed address, moved, and no mail server.
_NO_SUCH_ADDRESS = re.compile(r"5\.1\.(1|2|3|6|10)")
# Any fault of addressing, a mailbox that is disabled or full, and Microsoft's other codes for "no such user".
_ADDRESS = re.compile(r"5\.1\.[1-9]\d*|[45]\.2\.[12]|5\.4\.1|5\.5\.0")


def code(answer: str) -> str:
    """Its most exact code: `5.1.1`, or else `550`, or else nothing."""
    found = [status for status in STATUS.findall(answer) if not status.endswith(".0.0")]
    return next(iter(found + REPLY_CODE.findall(answer) + STATUS.findall(answer)), "")


def alike(answer: str, other: str) -> bool:
    return _gist(answer) == _gist(other)


def _gist(answer: str) -> list[str]:
    """Its status. Without one, its first words, less the addresses and numbers that differ from mail to mail."""
    if "." in (status := code(answer)) and not status.endswith(".0.0"):
        return [status]
    return [status, *[word for word in answer.lower().split() if not re.search(r"[\d@]", word)][:5]]


def blames_sender(answer: str) -> bool:
    return any(map(_SENDER.fullmatch, STATUS.findall(answer)))


def blames_recipient(answer: str, sender: str, recipient: str) -> bool:
    """Some servers use the same codes when it is the sender's address that they do not know, and then name it."""
    of_sender = blames_sender(answer) or (sender.lower() in answer.lower() and recipient.lower() not in answer.lower())
    return bool(_NO_SUCH_ADDRESS.fullmatch(code(answer))) and not (of_sender or answer.startswith("4"))


def is_about_an_address(answer: str) -> bool:
    return bool(_ADDRESS.fullmatch(code(answer)))


def is_final(answer: str) -> bool:
    """Permanent, and not about what may change: a mailbox's state, a system, one mail's content, or a policy."""
    return not answer.startswith("4") and bool(re.fullmatch(r"5\d\d|5\.[0145]\.\d+", code(answer)))
