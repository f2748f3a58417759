"""All that the moderator asks of the mail servers. Either side raises ServerError when it cannot be used just now."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple, Protocol

from moderator.errors import Failure

INBOX = "INBOX"
COPY_FOLDER = "Moderator copy"


class ServerError(Failure):
    """A mail server cannot be used just now."""


class LoginRefused(ServerError):
    """The server works, but will not let us in."""


class Unanswered(ServerError):
    """The SMTP server was given a mail, and did not say whether it took it."""


class Denied(Exception):
    """The IMAP server works, but will not show or keep this."""


class SmtpStep(Enum):
    """The steps of handing a mail to the SMTP server."""

    SENDER = auto()
    RECIPIENT = auto()
    CONTENT = auto()


class Refused(Exception):
    """The SMTP server works, but has not taken this mail. Whose fault that is, is for the caller to judge."""

    def __init__(self, answer: str, step: SmtpStep) -> None:
        super().__init__(answer)
        self.answer = answer
        self.step = step


@dataclass(frozen=True, slots=True)
class Bounce:
    """A refusal that came later, by mail."""

    failures: dict[str, str]  # The addresses that it gives up on, each with the server's answer.
    message_ids: list[str]  # Those of ours that it quotes, the likeliest first.

    @property
    def failed(self) -> list[str]:
        return list(self.failures)


class Cursor(NamedTuple):
    """How far a folder has been listed."""

    uid_validity: int
    last_uid: int


@dataclass(frozen=True, slots=True)
class Listed:
    folder: str
    uid: int
    size: int
    arrived_at: datetime  # By the server's clock.


@dataclass(frozen=True, slots=True)
class Listing:
    cursor: Cursor
    mails: list[Listed] = field(default_factory=list)
    withheld: list[int] = field(default_factory=list)  # UIDs that exist, and of which the server tells no more.


class CopyFolder(NamedTuple):
    """The mails in the folder for our copy that have the Answered flag, which no sender can give a mail.

    It is the flag that every server keeps: Microsoft's has no keywords, and Gmail's does not show the Draft flag.
    """

    folder: str
    uid_validity: int
    uids: list[int]
    flagged: list[int]


class Mailbox(Protocol):
    def folders(self) -> list[str]:
        """Wherever else than in the inbox a reply may be, the likeliest first. May raise Denied."""

    def look(self, folder: str, cursor: Cursor | None, since: date | None, again: Collection[int] = ()) -> Listing:
        """The mails past the cursor, and those of `again` that still exist. May raise Denied, but not for the inbox.

        Without a cursor, or if the folder has been renumbered, it lists the mails `since` that day instead.
        """

    def download(self, folder: str, uids: Sequence[int], *, headers_only: bool = False) -> dict[int, bytes]:
        """By UID. A mail that the server does not hand over is left out."""

    def list_copies(self) -> CopyFolder:
        """Empty if there is no such folder yet. This and the next three may raise Denied."""

    def store_copy(self, mail: bytes) -> None: ...

    def flag_copies(self, uids: Sequence[int], *, flagged: bool) -> None: ...

    def delete_copies(self, uids: Sequence[int]) -> None:
        """These and no other mail."""

    def close(self) -> None: ...


class Sender(Protocol):
    def connect(self) -> object: ...

    def send(self, recipient: str, data: bytes) -> None:
        """May raise Refused. After Unanswered the mail may have gone; after any other ServerError it has not."""

    def close(self) -> None: ...


class Transport(Protocol):
    def mailbox(self) -> Mailbox: ...

    def sender(self) -> Sender: ...
