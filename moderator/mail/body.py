"""A mail's body as lines and files. All the costly work is here, and it needs no grammar and no database."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from moderator import files
from moderator.mail import charsets, html, mime
from moderator.mail.limits import MAX_HTML_GAPS, MAX_HTML_LINES, MAX_LINES, MAX_SIGNED, MAX_TAGS, MAX_TEXT, OverLimit
from moderator.mail.lines import Passage, Role, plain_lines
from moderator.mail.mime import MimePart

_TWIN_SHARE = 8  # The HTML twin of a plain text is read if it keeps within this fraction of the limits.
_GUESSES = 2  # Parts whose charset may be guessed.
_INLINE_PICTURE = re.compile(rb"data:image/[\w;,+/=]{1000,}+")
_HTML_GAP = re.compile(r"""[\s'"/]""")  # The HTML parser does work, and takes memory, for each of these in a tag.
_HTML_AS_TEXT = re.compile(r"(?i)\s*+<(!doctype html|html|body|div)[ >]")
_GM_FILE = re.compile(r"(?i)(?!att0).*\.(ya?ml|csv|txt)")


class Attachment(NamedTuple):
    name: str
    data: bytes


class Unreadable(StrEnum):
    WINMAIL = "winmail"
    ENCRYPTED = "encrypted"
    ATTACHED_MAIL = "attached mail"
    PICTURE = "picture"
    ATTACHMENT = "attachment"


_SIGNS = {
    Unreadable.WINMAIL: ("ms-tnef", "winmail.dat"),
    Unreadable.ENCRYPTED: ("encrypted", "pkcs7-mime"),
    Unreadable.ATTACHED_MAIL: ("message/rfc822",),
    Unreadable.PICTURE: ("image/",),
    Unreadable.ATTACHMENT: ("application/", "audio/", "video/"),
}


@dataclass
class Body:
    passages: list[Passage] = field(default_factory=list)
    twin: list[Passage] = field(default_factory=list)  # The same in HTML, if both were sent.
    files: list[Attachment] = field(default_factory=list)
    unreadable: Unreadable | None = None
    reaction: bool = False
    complaint: bool = False


def decode(data: bytes) -> Body:
    root = mime.read_parts(data)
    _open_signature(root)
    parts = list(root.walk())
    plain, rich = list(_texts(root, prefer_html=False)), list(_texts(root, prefer_html=True))
    if any(_is_html(part) and html.may_differ_from_plain(_markup(part)) for part in rich):
        plain = rich
    body = Body(
        passages=_Allowance().passages(plain),
        files=list(_gm_files(parts)),
        reaction=any(map(_is_reaction, parts)) and not plain,
        complaint=any(part.content_type == "message/feedback-report" for part in parts),
    )
    if list(map(id, rich)) != list(map(id, plain)):
        with suppress(OverLimit):
            body.twin = _Allowance(_TWIN_SHARE).passages(rich)
    armoured = any(line.startswith("-----BEGIN PGP MESSAGE") for one in body.passages for line in one.lines[:3])
    body.unreadable = Unreadable.ENCRYPTED if armoured else _why_unreadable(parts)
    return body


def _open_signature(root: MimePart) -> None:
    """An opaque S/MIME signature holds the whole mail."""
    part = next((part for part in root.walk() if "pkcs7-mime" in part.content_type), None)
    if not part or "enveloped" in part.parameters.get("smime-type", "").lower():
        return
    from asn1crypto.cms import ContentInfo

    if len(envelope := part.content) > MAX_SIGNED:
        raise OverLimit("bytes inside an S/MIME signature", MAX_SIGNED)
    try:
        inner = bytes(ContentInfo.load(envelope)["content"]["encap_content_info"]["content"])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return
    part.content_type, part.file_name, part.children = "multipart/signed", "", [mime.read_parts(inner)]


def _is_reaction(part: MimePart) -> bool:
    """RFC 9078's, or Gmail's."""
    return part.disposition == "reaction" or part.content_type == "text/vnd.google.email-reaction+json"


def _texts(part: MimePart, *, prefer_html: bool, first: bool = True) -> Iterator[MimePart]:
    """The parts that the sender may have typed."""
    kind, name = part.content_type, part.file_name.lower()
    if kind.startswith("message/") or kind == "multipart/encrypted" or name.endswith((".eml", ".msg")):
        return
    if kind == "multipart/alternative" and part.children:
        if not any(map(_is_reaction, part.children)):
            versions = [list(_texts(child, prefer_html=prefer_html, first=first)) for child in part.children]
            versions = [texts for texts in versions if not all(map(_is_blank, texts))]
            yield from min(versions, key=lambda texts: _is_html(texts[0]) != prefer_html, default=[])
    elif part.children:
        for child in part.children:
            texts = list(_texts(child, prefer_html=prefer_html, first=first))
            first = first and not texts
            yield from texts
    elif _is_html(part):
        # A few clients give the body a file name.
        if not _is_attached(part) or (first and part.disposition != "attachment"):
            yield part
    elif name.endswith(".txt") or (
        kind.startswith(("text/plain", "multipart/")) and "." not in name and not _is_reaction(part)
    ):
        yield part


def _is_html(part: MimePart) -> bool:
    return part.content_type == "text/html"


def _markup(part: MimePart) -> bytes:
    """Tags are ASCII in every charset but UTF-16, which only pads them with zeros."""
    return part.content.replace(b"\0", b"")


def _is_blank(part: MimePart) -> bool:
    return not part.content or part.content.isspace()


def _is_attached(part: MimePart) -> bool:
    """Exchange turns the rest of a body that follows a picture into ATT00001.htm."""
    return bool(part.file_name) and not part.file_name.lower().startswith("att0")


class _Allowance:
    """The limits hold for all of a mail's text together, and each is checked before the work that it bounds."""

    def __init__(self, share: int = 1) -> None:
        self._bytes, self._tags = MAX_TEXT // share, MAX_TAGS // share
        self._gaps = MAX_HTML_GAPS // share
        self._lines, self._html_lines = MAX_LINES // share, MAX_HTML_LINES // share

    def passages(self, parts: list[MimePart]) -> list[Passage]:
        return [self._passage(part, self._text(part, guess=place < _GUESSES)) for place, part in enumerate(parts)]

    def _text(self, part: MimePart, *, guess: bool) -> str:
        data = part.content
        if len(data) > self._bytes:
            data = _INLINE_PICTURE.sub(b"", data)
        self._bytes -= len(data)
        if self._bytes < 0:
            raise OverLimit("bytes of text", MAX_TEXT)
        meta = re.search(rb"(?i)<meta[^<>]{0,80}charset=\W?([\w-]+)", data[:2000])
        return charsets.decode(data, part.parameters.get("charset") or (meta and meta[1].decode()), guess=guess)

    def _passage(self, part: MimePart, text: str) -> Passage:
        attached = _is_attached(part) and not _is_html(part)
        if _is_html(part) or _HTML_AS_TEXT.match(text):
            self._tags -= sum(map(text.count, "<=&"))
            if self._tags < 0:
                raise OverLimit("HTML tags, attributes and entities", MAX_TAGS)
            self._gaps -= _HTML_GAP.subn("", text, count=self._gaps + 1)[1]
            if self._gaps < 0:
                raise OverLimit("spaces, quotation marks and slashes in HTML", MAX_HTML_GAPS)
            lines, roles = html.html_lines(text, self._html_lines)
            self._html_lines -= len(lines)
            passage = Passage(lines, roles, attached)
        else:
            lines = plain_lines(text, self._lines)
            flowed = part.parameters.get("format", "").lower() == "flowed"
            delete_space = part.parameters.get("delsp", "").lower() == "yes"
            passage = Passage(lines, [Role.TYPED] * len(lines), attached, flowed, delete_space)
        self._lines -= len(lines)
        if self._lines < 0:
            raise OverLimit("lines", MAX_LINES)
        return passage


def _gm_files(parts: list[MimePart]) -> Iterator[Attachment]:
    for part in parts:
        if _GM_FILE.fullmatch(part.file_name) and len(part.content) <= files.MAX_BYTES:
            yield Attachment(part.file_name, part.content)


def _why_unreadable(parts: list[MimePart]) -> Unreadable | None:
    """What stands where the text should be."""
    kinds = " ".join(f"{part.content_type} {part.parameters.get('name', '')}" for part in parts).lower()
    return next((why for why, signs in _SIGNS.items() if any(sign in kinds for sign in signs)), None)
