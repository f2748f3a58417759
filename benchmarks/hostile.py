"""What the costliest mails under the size limit take to read or refuse. Name some words to run only those mails.

Each is read in a fresh process, as a reply to a sheet of 15 matches.
The time is CPU time from bytes to orders; the memory is the whole process's peak.
"""

import base64
import multiprocessing
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import reading
from moderator.mail.limits import (
    MAX_BYTES,
    MAX_HEAD,
    MAX_HTML_GAPS,
    MAX_HTML_LINES,
    MAX_LINES,
    MAX_RAW_BYTES,
    MAX_RAW_LINES,
    MAX_SIGNED,
    MAX_TAGS,
    MAX_TEXT,
)

MOST_SECONDS, MOST_MEGABYTES = 4, 300
HUGE, TEXT, LINES, TAGS = MAX_BYTES - 1_000_000, MAX_TEXT - 1000, MAX_LINES - 100, MAX_TAGS - 100
HTML_LINES = MAX_HTML_LINES - 100
RAW, RAW_LINES, GAPS = MAX_RAW_BYTES - 1_000_000, MAX_RAW_LINES - 1000, MAX_HTML_GAPS - 100
EMOJI = "😀".encode()  # One of these makes Python spend four bytes on every character.
BASE64, QUOTED = b"\nContent-Transfer-Encoding: base64", b"\nContent-Transfer-Encoding: quoted-printable"
HTML, FLOWED = b"text/html", b"text/plain; format=flowed"
SIGNED_DATA = bytes.fromhex("3080 06092a864886f70d010702 a080 3080 020101 3100 3080 06092a864886f70d010701 a080 2480")


def fill(unit, size):
    return unit * (size // len(unit))


def part(body, kind=b"text/plain"):
    return b"Content-Type: " + kind + b"\n\n" + body


def multipart(parts, kind=b"mixed", boundary=b"b"):
    body = b"".join(b"--" + boundary + b"\n" + one + b"\n" for one in parts)
    return part(body, b"multipart/" + kind + b"; boundary=" + boundary)


def nested(innermost, depth=19):
    for level in range(depth):
        innermost = multipart([innermost], boundary=b"b%dx" % level)
    return innermost


def numbered(pattern, count=LINES):
    """Lines that no cache has seen."""
    return b"".join(pattern % number for number in range(count))[:TEXT]


def unlike(words, length, count):
    """Lines of known words, each in a new arrangement."""
    luck = Random(1)
    return b"".join(b" ".join(luck.choices(words, k=length)) + b"\n" for _ in range(count))


MAILS = {
    "blank lines": lambda: part(fill(b"\n", HUGE)),
    "blank lines, CRLF": lambda: part(fill(b"\r\n", HUGE)),
    "blank lines in a picture, nested": lambda: nested(part(fill(b"\n", HUGE), b"image/png")),
    "form feeds": lambda: part(fill(b"x\f", TEXT)),
    "one line": lambda: part(fill(b"ab ", HUGE)),
    "one line, at the limit": lambda: part(EMOJI + fill(b"ab ", TEXT)),
    "long lines": lambda: part(fill(EMOJI + fill(b"ab ", 19_000) + b"\n", TEXT)),
    "long lines of cards": lambda: part(numbered(b"%d " + fill(b"8 and ", 900) + b"x\n", 8000)),
    "cards, at the limit": lambda: part(numbered(b"%d " + fill(b"8. ", 960) + b"\n", 3)),
    "totals, at the limit": lambda: part(numbered(b"%d " + fill(b"(8+4)=12 ", 960) + b"\n", 2)),
    "corrections, at the limit": lambda: part(numbered(b"%d " + fill(b"set 1 8 set 3 K no wait ", 960) + b"\n", 6)),
    "long sentences of cards": lambda: part(b"match 13\n" + unlike(b"8 9 4 Q a , , and then".split(), 118, 16)),
    "short sentences of cards": lambda: part(unlike(b"8 9 4 2 Q a 12 , and the".split(), 8, 245)),
    "long sentences of sets": lambda: part(b"match 1\n" + unlike([b"set 1 8", b"9 in set 3", b", 4", b"2 :"], 40, 16)),
    "headings": lambda: part(unlike([b"match 1", b"v Rival", b"Cup", b"(", b"Fred", b"the", b"-"], 12, 180)),
    "cards for the GM": lambda: part(numbered(b"gm, %d " + fill(b"8. ", 960) + b"\n\n", 1000)),
    "cards in a signature": lambda: part(b"-- \n" + numbered(b"%d " + fill(b"8. ", 960) + b"\n", 2000)),
    "long lines of dashes": lambda: part(numbered(b"%d" + fill(b"- ", 1900) + b"\n", 4000)),
    "long lines of spaces": lambda: part(numbered(b"%d" + fill(b" ", 19_000) + b"x\n", 400)),
    "long lines of signatures": lambda: part(numbered(fill(b"Sent from my phone a ", 1900) + b"!%d\n", 4000)),
    "lines of chat": lambda: part(numbered(EMOJI + b" Some chat, line %d of it.\n")),
    "lines nearly orders": lambda: part(numbered(b"set 1 was good, %d times over\n")),
    "lines nearly attributions": lambda: part(numbered(b"I was out at 19:00 in 2027 a@b %d:\n")),
    "lines nearly headers": lambda: part(numbered(b"From: %d\n\n\n", LINES // 3)),
    "lines quoted": lambda: part(numbered(b"> A quoted line of some length, %d of them\nx\n", LINES // 2)),
    "lines of our marks": lambda: part(numbered(b"~pbm~\n~end~\nset %d x\n", LINES // 3)),
    "lines flowed": lambda: part(numbered(b"word %d \n"), FLOWED),
    "lines of spelt line ends": lambda: part(numbered(b"%d" + fill(b"x<br>", 1900) + b"\n", 4000)),
    "headers, many": lambda: fill(b"a:b\n", HUGE),
    "headers, many at the limit": lambda: numbered(b"%x:\xff\xfe\xfd\n", MAX_HEAD // 10) + part(b"x"),
    "headers, one folded": lambda: b"Subject: x\n" + fill(b" x\n", HUGE),
    "headers, encoded words": lambda: b"Subject: " + fill(b"=?x?q?=ff=fe=fd?= a ", 400_000) + b"\n" + part(b"x"),
    "headers of parts, parameters": lambda: multipart(
        [part(b"x", b'text/plain; a="' + b";" * 990 + b"\nContent-Disposition: " + b";" * 990)] * 199
    ),
    "headers of parts, many": lambda: multipart([fill(b"a:b\n", 190_000) + part(b"x")] * 199),
    "parts, many": lambda: multipart([b"\n"] * 6_000_000),
    "parts, boundaries that are none": lambda: nested(part(fill(b"--x\n", HUGE), b"image/png")),
    "parts, dashes": lambda: nested(part(fill(b"--\n", HUGE), b"image/png")),
    "parts, alternatives": lambda: multipart([part(fill(b"x\n", 190_000))] * 199, b"alternative"),
    "parts, files": lambda: multipart([part(fill(b"x\n", 999_000), b"text/csv; name=a.csv")] * 39),
    "parts, attached texts": lambda: multipart(
        [part(numbered(b"At 19:00 in 2027 a@b %d: \n", LINES // 199), FLOWED + b"; name=a.txt")] * 199
    ),
    "base64 picture": lambda: nested(part(fill(b"A" * 76 + b"\r\n", HUGE), b"image/png" + BASE64)),
    "base64 photographs, then text": lambda: multipart(
        [part(base64.encodebytes(Random(1).randbytes(2_880_000)), b"image/jpeg" + BASE64)] * 10 + [part(b"set 1: 8")]
    ),
    "base64 in short runs": lambda: nested(part(fill((b"A" * 60 + b"\n") * 4 + b"-\n", 22_000_000), b"image/png")),
    "raw lines, nested": lambda: nested(part(b"--x\n" * RAW_LINES, b"image/png")),
    "raw lines of high bytes": lambda: nested(part((b"\xff" * 95 + b"\n") * RAW_LINES, b"text/plain")),
    "raw lines of headers": lambda: multipart([b"a:\xff\n" * RAW_LINES + part(b"x")]),
    "raw line of high bytes": lambda: part(fill(b"\xff", RAW) + b"\n" + fill(b"A" * 76 + b"\n", HUGE - RAW)),
    "base64, short lines": lambda: part(fill(b"A\n", HUGE), b"text/plain" + BASE64),
    "base64 blank lines": lambda: part(base64.encodebytes(fill(b"\n", TEXT)), b"text/plain" + BASE64),
    "quoted-printable, soft breaks": lambda: part(fill(b"=\n", HUGE), b"text/plain" + QUOTED),
    "quoted-printable, escapes": lambda: part(fill(b"=FF", 3 * TEXT), b"text/plain" + QUOTED),
    "charset unknown, many parts": lambda: multipart([part(fill(bytes(range(128, 256)), 40_000))] * 199),
    "charset, undefined bytes": lambda: part(fill(b"\x81a", TEXT), b"text/plain; charset=windows-1252"),
    "charset, undefined bytes in parts": lambda: multipart([part(fill(b"\x81", 399_000))] * 20),
    "charset, broken UTF-16": lambda: multipart([part(b"\xff\xfe" + fill(b"\x00\xd8", 399_000))] * 20),
    "charset UTF-7": lambda: part(fill(b"+2AA-", TEXT), b"text/plain; charset=utf-7"),
    "HTML, five parts of entities": lambda: multipart([part(fill(b"&a ", 7_700_000), HTML)] * 5),
    "HTML entities, at the limit": lambda: part(EMOJI + (b"&" + b"a" * 40) * TAGS, HTML),
    "HTML, nested": lambda: part(b"<blockquote><b><i>x" * (TAGS // 3), HTML),
    "HTML, lists": lambda: part(b"<ol><li><p>x" * (TAGS // 3), HTML),
    "HTML, attributes": lambda: part(numbered(b"<p id=%d" + b" a" * 60 + b">x<b>x", HTML_LINES), HTML),
    "HTML, bare attributes": lambda: part(numbered(b"<b %d" + b" a" * 21 + b">x", TAGS), HTML),
    "HTML, unclosed tags": lambda: part(b'<a href "' * TAGS, HTML),
    "HTML, one tag": lambda: part(b"<a " + fill(b'" ', TEXT - 10), HTML),
    "HTML, one tag at the limit": lambda: part(EMOJI + b"<a" + b" a" * GAPS + b">", HTML),
    "HTML, tags at both limits": lambda: part(b"<p a>x<b a a a>" * (HTML_LINES - 1000) + b"<i a>x" * 70_000, HTML),
    "HTML, style rules": lambda: part(
        b"<style>" + numbered(b".a%d b{text-decoration:line-through}", 20) + b"</style>" + b"<b>x" * TAGS, HTML
    ),
    "HTML, words": lambda: part(EMOJI + fill(b"ab ", TEXT), HTML),
    "HTML, preformatted": lambda: part(b"<pre>" + numbered(b"line %d\n", HTML_LINES), HTML),
    "HTML, inline pictures": lambda: part(fill(b"data:image/" + b"A" * 999 + b" ", HUGE), HTML),
    "HTML, a quoted-printable picture": lambda: part(
        b'<img src=3D"data:image/png;base64,=\n' + fill(b"A" * 75 + b"=\n", HUGE) + b'">8', HTML + QUOTED
    ),
    "HTML and its twin": lambda: multipart(
        [part(numbered(b"Some chat: line %d of it.\n")), part(numbered(b"<div><b><i>Other %d", TAGS // 24), HTML)],
        b"alternative",
    ),
    "S/MIME in tiny chunks": lambda: part(
        base64.encodebytes(SIGNED_DATA + fill(b"\x04\x01a", MAX_SIGNED - 100) + bytes(6) + b"\x31\x00" + bytes(6)),
        b"application/pkcs7-mime" + BASE64,
    ),
    "bounce of blank lines": lambda: part(fill(b"\n", HUGE), b"multipart/report; report-type=delivery-status"),
    "bounce of addresses": lambda: b"Return-Path: <>\n" + part(fill(b"<a@b.c>: 550 5.1.1 " * 9 + b"\n", HUGE)),
}


def cost(path):
    scope = reading.sheet()
    reading.warm(scope)
    found, seconds = reading.read(path.read_bytes(), scope)
    mail = found.mail
    # Unlike getrusage, this does not start from the parent's peak.
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return seconds, int(peak[1]) / 1000, mail.why if mail.limit else str(mail.kind)


def main(words):
    costs = []
    fresh = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, fresh:
        path = Path(folder, "mail")
        for name, build in MAILS.items():
            if not words or any(word in name for word in words):
                assert path.write_bytes(b"From: a@example.org\n" + build()) <= MAX_BYTES, name
                seconds, megabytes, outcome = fresh.submit(cost, path).result()
                costs.append((seconds, megabytes))
                print(f"{name:36}{seconds:6.2f} s{megabytes:5.0f} MB  {outcome}", flush=True)
    seconds, megabytes = map(max, zip(*costs, strict=True))
    print(f"The worst of {len(costs)} mails: {seconds:.2f} s, {megabytes:.0f} MB")
    return seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
