"""A mail's headers and its tree of parts, parsed by the standard library within our limits."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.parser import BytesFeedParser, BytesHeaderParser
from email.policy import Compat32
from functools import cached_property
from typing import Any, cast

from moderator.mail import charsets
from moderator.mail.limits import MAX_DEPTH, MAX_HEAD, MAX_HEADER, MAX_PARTS, MAX_RAW_BYTES, MAX_RAW_LINES, OverLimit

_HEADER = re.compile(rb"(?m)^([!-9;-~]++)[ \t]*+(:.*+(?:\n[ \t].*+)*+)")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_NO_HEADER = re.compile(rb"\n(?![!-9;-~]++:|[ \t])")
# A run of base64. It may stand inside quoted-printable HTML, where each line ends in `=`.
_BASE64_LINES = re.compile(rb"\n([A-Za-z0-9+/]{60,}+(=?\r?\n)(?:[A-Za-z0-9+/]{60,}+\2){3,99}+)")
_LONGEST_PARAMETERS = 1000  # The standard library takes quadratic time over them.
_CHUNK = 1_000_000


class _TextHeaders(Compat32):
    """Gives each header as one line of text. The newer policies raise on malformed headers that real apps send."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        value = value[: _LONGEST_PARAMETERS if name.lower().startswith("content-") else MAX_HEADER]
        text = value if value.isascii() else charsets.decode(value.encode("utf-8", "surrogateescape"))
        return " ".join(text.split())


@dataclass
class MimePart:
    content_type: str
    parameters: dict[str, str]
    disposition: str
    file_name: str
    children: list["MimePart"]
    message: Message

    def walk(self) -> Iterator["MimePart"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @cached_property
    def content(self) -> bytes:
        return cast(bytes | None, self.message.get_payload(decode=True)) or b""


def split_head(data: bytes) -> tuple[bytes, memoryview]:
    """The headers and the body. Even the blank line between them may be missing."""
    data = data.removeprefix(codecs.BOM_UTF8).lstrip(b"\r\n")
    if b"\n" not in data[:100_000]:
        data = data.replace(b"\r", b"\n")
    stop = MAX_HEAD + 2
    gap = _BLANK_LINE.search(data, 0, stop) or _NO_HEADER.search(data, 0, stop)
    end, body = (gap.start() + 1, gap.end()) if gap else (stop, stop)
    return data[:end], memoryview(data)[body:]


def read_headers(head: bytes) -> Message:
    return BytesHeaderParser(policy=_TextHeaders()).parsebytes(_well_formed(head))


def topmost(headers: Message) -> dict[str, str]:
    """The first of each header, by its lower-case name."""
    return {name.lower(): value for name, value in reversed(headers.items())}


def decode_words(value: str) -> str:
    try:
        pieces = decode_header(value)
    except (MessageError, UnicodeError):
        return value
    return "".join(piece if isinstance(piece, str) else charsets.decode(piece, charset) for piece, charset in pieces)


def read_parts(data: bytes) -> MimePart:
    return _part(parse(data))


def parse(data: bytes) -> Message:
    head, body = split_head(data)
    if len(head) > MAX_HEAD:
        raise OverLimit("bytes of headers", MAX_HEAD)
    parts: list[Message] = []

    def new_part(policy: Any) -> Message:
        _check_tree(parts)
        parts.append(Message(policy))
        return parts[-1]

    parser = BytesFeedParser(policy=_TextHeaders(message_factory=new_part))
    try:
        parser.feed(_well_formed(head))
        for chunk in _chunks(body):
            parser.feed(chunk)
        message = parser.close()
    except (TypeError, ValueError):  # The library raises these on a boundary in RFC 2231 pieces that do not fit.
        return read_headers(head)
    _check_tree(parts)
    return message


def _well_formed(head: bytes) -> bytes:
    """After one malformed line the parser would take the remaining headers for the body."""
    return b"".join(name + value + b"\n" for name, value in _HEADER.findall(head)) + b"\n"


def _chunks(body: memoryview) -> Iterator[bytes]:
    """The parser pays for each line at each depth, and 30 MB of photographs have half a million: so they are joined."""
    size = lines = 0
    for start in range(0, len(body), _CHUNK):
        chunk = body[start : start + _CHUNK]
        other = _BASE64_LINES.sub(b"\n", chunk)
        size += len(other)
        lines += other.count(b"\n") + other.count(b"\r") - other.count(b"\r\n")
        if size > MAX_RAW_BYTES:
            raise OverLimit("bytes that are not base64", MAX_RAW_BYTES)
        if lines > MAX_RAW_LINES:
            raise OverLimit("lines that are not base64", MAX_RAW_LINES)
        yield _BASE64_LINES.sub(lambda run: b"\n" + run[1].replace(run[2], b"") + run[2], chunk)


def _check_tree(parts: list[Message]) -> None:
    """`parts` are those parsed so far, the whole mail first. Only the newest branch can have grown deeper."""
    if len(parts) - 1 > MAX_PARTS:
        raise OverLimit("parts", MAX_PARTS)
    branch = parts[:1]
    while branch and (children := _children(branch[-1])):
        branch.append(children[-1])
    if len(branch) - 1 > MAX_DEPTH:
        raise OverLimit("nested parts", MAX_DEPTH)


def _children(message: Message) -> list[Message]:
    return cast(list[Message], message.get_payload()) if message.is_multipart() else []


def _part(message: Message) -> MimePart:
    """An attached mail, or a digest of mails, is one part with no children."""
    kind = message.get_content_type().replace("multipart/digest", "message/rfc822")
    parameters = _parameters(message, "content-type")
    name = _parameters(message, "content-disposition").get("filename") or parameters.get("name", "")
    if encoding := message["content-transfer-encoding"]:
        message.replace_header("content-transfer-encoding", encoding.strip(' ";'))
    children = list(map(_part, _children(message))) if kind.startswith("multipart/") else []
    return MimePart(kind, parameters, message.get_content_disposition() or "", decode_words(name), children, message)


def _parameters(message: Message, header: str) -> dict[str, str]:
    try:
        pairs = message.get_params(header=header) or []
    except (TypeError, ValueError):
        return {}
    return {name.lower(): _parameter(value).strip() for name, value in reversed(pairs)}


def _parameter(value: str | tuple[str | None, str | None, str]) -> str:
    return value if isinstance(value, str) else charsets.decode(value[2].encode("latin-1", "replace"), value[0])
