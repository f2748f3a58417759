"""What a bounce says: which mail of ours came back, from which address, and why."""

import logging
import re

from moderator import marks
from moderator.mail import mime
from moderator.transport.ports import Bounce
from moderator.transport.statuses import REPLY_CODE, STATUS

_SCAN = 300_000  # Microsoft's report follows a long page of HTML.
_SCAN_PROSE = 20_000
_MOST = 20
_NO_REASON = "no reason was given"

_FIELD = re.compile(r"(?mi)^(final-recipient|original-recipient|action|status|diagnostic-code):(.*(?:\n[ \t].*)*)")
_MESSAGE_ID = re.compile(r"(?mi)^[ \t>]{0,8}message-id:\s{0,20}(\S+)")

# flufl.bounce logs a traceback for each detector that a malformed bounce trips.
logging.getLogger("flufl.bounce").setLevel(logging.CRITICAL)


def read_bounce(data: bytes) -> Bounce:
    """News of a delivery or a delay names no failure and no mail."""
    head, raw_body = mime.split_head(data[:_SCAN])
    headers, body = mime.topmost(mime.read_headers(head)), str(raw_body, errors="replace").replace("\r\n", "\n")
    if reports := _reports(body):
        failures = _failures(reports)
        harmless = not failures
    else:
        failed, harmless = _addresses_in_prose(data, headers.get("x-failed-recipients", ""))
        failures = dict.fromkeys(failed[:_MOST], _reason_in_prose(body))
    if harmless:
        return Bounce({}, [])
    # An auto-reply names our mail too, but only in its own headers, and it names no failure.
    mentions = [*_MESSAGE_ID.findall(body), headers.get("in-reply-to", "") if failures else "", body]
    reasons = {address: marks.without_keys(why) for address, why in failures.items()}
    return Bounce(reasons, marks.our_message_ids(" ".join(mentions))[:_MOST])


def _reports(body: str) -> list[dict[str, str]]:
    """RFC 3464's block of fields for each recipient."""
    blocks = (
        {name.lower(): " ".join(value.split()) for name, value in _FIELD.findall(block)} for block in body.split("\n\n")
    )
    return [block for block in blocks if "action" in block and block.keys() & {"final-recipient", "original-recipient"}]


def _failures(reports: list[dict[str, str]]) -> dict[str, str]:
    failures = {}
    for report in reports[:_MOST]:
        if not report["action"].lower().startswith(("deliver", "relayed", "expanded", "delayed")):
            address = _untyped(report.get("original-recipient") or report.get("final-recipient", "")).strip("<>")
            status, words = report.get("status", ""), _untyped(report.get("diagnostic-code", ""))
            failures[address] = (words if status in words else f"{status} {words}").strip()[:300] or _NO_REASON
    return failures


def _untyped(value: str) -> str:
    """Without its `rfc822;` or `smtp;`."""
    return re.sub(r"^[\w-]+ ?; ?", "", value)


def _addresses_in_prose(data: bytes, header: str) -> tuple[list[str], bool]:
    """The addresses that it gives up on, and whether it only warns of a delay."""
    from flufl.bounce import all_failures

    named = [address.strip("<>") for address in re.split(r"[\s,]+", header) if "@" in address]
    try:
        # The detectors take quadratic time on a long line.
        delayed, failed = all_failures(mime.parse(re.sub(rb"(?m)^(.{400}).+", rb"\1", data[:_SCAN_PROSE])))
    except Exception:  # They expect well-formed bounces; the header may still tell.
        delayed, failed = set(), set()
    named += sorted(address.decode(errors="replace") if isinstance(address, bytes) else address for address in failed)
    return named, bool(delayed) and not named


def _reason_in_prose(body: str) -> str:
    """The line that quotes the server. Nothing is taken from our own mail, which may follow."""
    lines = re.split(rf"(?mi)^(?:received|message-id):|{marks.OPENING}", body[:_SCAN_PROSE], maxsplit=1)[0].splitlines()
    quoted = (line for code in (STATUS, REPLY_CODE) for line in lines if code.search(line))
    return " ".join(next(quoted, _NO_REASON).split())[:300]
