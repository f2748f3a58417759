"""Building a mail's bytes."""

import quopri
import secrets
import textwrap
from dataclasses import dataclass
from datetime import datetime
from email.header import Header
from email.message import Message as Part
from email.mime.multipart import MIMEMultipart
from email.policy import Compat32
from email.utils import format_datetime, formataddr

_LONGEST_LINE = 990
_WIDTH = 400  # Of a header line. Mail allows 998, and some clients mangle a folded Subject.


class _AsWritten(Compat32):
    """Our headers are already ASCII, and are folded only between words.

    The newer policies would turn a long In-Reply-To into encoded words, which breaks threads and loses keys.
    """

    def fold_binary(self, name: str, value: str) -> bytes:
        line = f"{name}: {' '.join(value.split())}"
        rows = (
            [line]
            if len(line) <= _WIDTH
            else textwrap.wrap(line, _WIDTH, subsequent_indent=" ", break_long_words=False, break_on_hyphens=False)
        )
        return "\r\n".join([*rows, ""]).encode("ascii")


_ON_THE_WIRE = _AsWritten(linesep="\r\n", mangle_from_=False)


@dataclass(frozen=True, kw_only=True)
class Message:
    sender_name: str
    sender: str
    recipient: str
    subject: str
    tag: str = ""  # Ends the Subject, and is never encoded or split.
    message_id: str
    date: datetime
    text: str
    html: str
    references: tuple[str, ...] = ()
    is_reply: bool = False
    reply_to: str | None = None
    attachments: tuple[tuple[str, str], ...] = ()  # File names and their YAML.

    def encode(self) -> bytes:
        """Seven-bit bytes with CRLF line ends."""
        mail = _multipart("alternative", _part("text/plain", self.text), _part("text/html", _in_lines(self.html)))
        if self.attachments:
            mail = _multipart(
                "mixed", mail, *(_part("application/yaml", text, name) for name, text in self.attachments)
            )
        headers = {
            "From": formataddr((self.sender_name, self.sender)),
            "To": self.recipient,
            "Reply-To": self.reply_to,
            "Subject": self._subject(),
            "Date": format_datetime(self.date),
            "Message-ID": self.message_id,
            "In-Reply-To": self.references and self.references[-1],
            "References": " ".join(self.references),
            "Auto-Submitted": "auto-replied" if self.is_reply else "auto-generated",
            "X-Auto-Response-Suppress": "OOF, AutoReply, DR, RN, NRN",  # "All" would suppress bounces too.
            "X-MS-Reactions": "disallow",
        }
        for name, value in headers.items():
            if value:
                mail[name] = value
        return mail.as_bytes(policy=_ON_THE_WIRE)

    def _subject(self) -> str:
        # A name that looks like an encoded word must not be decoded as one.
        if self.subject.isascii() and self.subject.isprintable() and "=?" not in self.subject:
            return f"{self.subject} {self.tag}"
        return f"{Header(self.subject, 'utf-8').encode()} {self.tag}"


def _part(kind: str, content: str, file_name: str = "") -> Part:
    """Plain ASCII goes as it is: it is smaller, and servers pay by the line."""
    content = content.replace("\r", "")
    as_it_is = content.isascii() and "\0" not in content and max(map(len, content.split("\n"))) <= _LONGEST_LINE
    part = Part()
    part["Content-Type"] = f"{kind}; charset=utf-8"
    part["Content-Transfer-Encoding"] = "7bit" if as_it_is else "quoted-printable"
    if file_name:
        part.add_header("Content-Disposition", "attachment", filename=file_name)
    part.set_payload(content if as_it_is else quopri.encodestring(content.encode()).decode("ascii"))
    return part


def _in_lines(html: str) -> str:
    """Long ones, broken only at a space before a tag or a style."""
    html, lines, start = html.replace("\u00a0", "&nbsp;"), [], 0
    while len(html) - start > _LONGEST_LINE:
        end = max(html.rfind(gap, start + 1, start + _LONGEST_LINE) for gap in (" <", ' style="'))
        if end < 0:
            break
        lines.append(html[start:end])
        start = end + 1
    return "\n".join([*lines, html[start:]])


def _multipart(kind: str, *parts: Part) -> Part:
    return MIMEMultipart(kind, f"=_{secrets.token_hex(8)}", parts)
