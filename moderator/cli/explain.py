"""`moderator explain`: how a saved mail would be read."""

from argparse import Namespace
from pathlib import Path

from moderator.cli.terminal import say, say_json
from moderator.files import read_bytes
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.parser import Reading, read_mail
from moderator.mail.limits import MAX_BYTES
from moderator.outbound.renderer import Renderer

SHOWN_LINES = 500


def explain(options: Namespace) -> None:
    renderer = Renderer()
    for path in options.mails:
        reading = read_mail(read_bytes(path, MAX_BYTES), MAX_BYTES)
        if options.json:
            say_json({"kind": reading.mail.kind, "orders": reading.spelt})
        else:
            say("\n".join(_explanation(path, reading, renderer)))


def _explanation(path: Path, reading: Reading, renderer: Renderer) -> list[str]:
    mail, by_line = reading.mail, reading.by_line()
    lines = [
        f"{path}: {mail.kind}, since {'it is ' if mail.limit else ''}{mail.why}",
        f"From: {mail.sender or 'no usable address'}. Key: {'present' if mail.keys else 'none'}.",
    ]
    for place, line in enumerate(mail.lines[:SHOWN_LINES]):
        found = by_line.get(place, [])
        if not line.text.strip():
            continue
        verdict = "ORDER" if any(isinstance(one, Asked) for one in found) else "not counted" if found else line.role
        lines.append(f"{'chat' if verdict == 'typed' else verdict:>13} | {line.text[:200]}")
        lines += [f"{'':>13} = {one if isinstance(one, Asked) else _why_not(one, renderer)}" for one in found]
    if len(mail.lines) > SHOWN_LINES:
        lines.append(f"and {len(mail.lines) - SHOWN_LINES} more lines")
    if mail.bounce and mail.bounce.failed:
        lines.append(f"Undeliverable: {', '.join(mail.bounce.failed)}")
    if mail.unreadable and not reading.items:
        lines.append(f"Not readable: {mail.unreadable}")
    return [*lines, f"Orders: {'; '.join(reading.spelt) or 'none'}", ""]


def _why_not(fault: NotCounted, renderer: Renderer) -> str:
    readings = " or ".join(f"[{order.text}]" for order in fault.doubt.readings) if fault.doubt else ""
    return renderer.say(fault.miss.why) + (f" It may mean {readings}." if readings else "")
