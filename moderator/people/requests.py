"""Questions that wait for `confirm` or `accept`. Each kind has its own details."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import TypeAdapter

from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.letters import LetterKind
from moderator.store.people import Request, RequestKind, RequestState
from moderator.transaction import Transaction
from moderator.transaction.drafts import Draft

LIFETIME = timedelta(days=3)
CONFIRMABLE = (RequestKind.CONFIRM, RequestKind.ADDRESS)  # The others are accepted or declined.
_LETTERS = {
    RequestKind.CHALLENGE: LetterKind.CHALLENGE,
    RequestKind.PARTNER: LetterKind.PARTNER,
    RequestKind.STANDBY: LetterKind.STANDBY,
}


@dataclass(frozen=True)
class Details:
    """A field that is added needs a default, for the requests already stored."""

    kind: ClassVar[RequestKind]

    def players(self) -> tuple[int, ...]:
        """Whom it is about, besides the one who is asked."""
        return ()


class Pending(NamedTuple):
    match: int | None
    seen: int | None  # Only for a command that is about the match.
    command: str
    argument: str


@dataclass(frozen=True)
class Confirmation(Details):
    kind = RequestKind.CONFIRM
    lines: list[Pending]
    sender: str


@dataclass(frozen=True)
class NewAddress(Details):
    kind = RequestKind.ADDRESS
    player: int
    move: bool

    def players(self) -> tuple[int, ...]:
        return (self.player,)


@dataclass(frozen=True)
class Invitation(Details):
    by: int

    def players(self) -> tuple[int, ...]:
        return (self.by,)


@dataclass(frozen=True)
class Challenge(Invitation):
    kind = RequestKind.CHALLENGE
    game: str
    rules: dict[str, Any] = field(default_factory=dict)
    deadline: str | None = None
    seats: list[int] = field(default_factory=list)  # Without them: the one asked, then the challenger.
    practice: bool = False
    batch: str = ""  # The same in each invitation to one match.

    def players(self) -> tuple[int, ...]:
        return (self.by, *self.seats)


@dataclass(frozen=True)
class Resignation(Invitation):
    kind = RequestKind.RESIGNATION
    match: int


@dataclass(frozen=True)
class Partnership(Invitation):
    kind = RequestKind.PARTNER
    league: int


@dataclass(frozen=True)
class Vacancy(Details):
    kind = RequestKind.STANDBY
    vacancy: str
    match: int  # 0 for a place in a league that no match has shown to be free.
    absentee: int
    run: int
    league: int | None = None
    given_up: bool = False  # They have withdrawn.


_SHAPES = {shape.kind: shape for shape in (Confirmation, NewAddress, Challenge, Resignation, Partnership, Vacancy)}
D = TypeVar("D", bound=Details)


@cache
def _adapter(kind: RequestKind) -> TypeAdapter[Any]:
    return TypeAdapter(_SHAPES[kind])


def details(request: Request, shape: type[D]) -> D | None:
    """None if it is of another kind, or has been withdrawn or erased."""
    found = _adapter(request.kind).validate_python(request.details) if request.details else None
    return found if isinstance(found, shape) else None


def of_shape(store: Store, shape: type[D], **which: object) -> list[tuple[Request, D]]:
    found = store.requests.where(kind=shape.kind, **which)
    return [(request, about) for request in found if (about := details(request, shape))]


def ask(tx: Transaction, draft: Draft, question: Phrase, about: Details, token: str = "") -> Request:
    """Only a reply to this letter can answer."""
    draft.request = tx.store.requests.add(
        Request(
            kind=about.kind,
            token=token or tx.fresh_secret(),
            player_id=draft.player_id,
            address=draft.address,
            details=asdict(about),
            expires_at=tx.now + LIFETIME,
        )
    )
    draft.question.insert(0, question)
    return draft.request


def invite(tx: Transaction, player_id: int, question: Phrase, about: Details, subject: Phrase | None = None) -> Draft:
    # A deadline can lead here, and has no mail to derive a token from; a count survives a restore.
    token = f"{about.kind} {tx.store.requests.count(kind=about.kind, player_id=player_id)}"
    draft = tx.drafts.add(Draft(_LETTERS.get(about.kind, LetterKind.NEWS), player_id, subject=subject))
    ask(tx, draft, question, about, token)
    return draft


def extend(tx: Transaction, request: Request, until: datetime) -> None:
    request.expires_at = until
    tx.store.requests.save(request)


def close(tx: Transaction, request: Request, *, done: bool) -> None:
    request.state = RequestState.DONE if done else RequestState.LAPSED
    tx.store.requests.save(request)


def withdraw(tx: Transaction, request: Request) -> None:
    """As if it had never been asked, so that the same player can be asked again."""
    request.details = {}
    close(tx, request, done=request.state == RequestState.DONE)


def erase(store: Store, player_id: int, addresses: list[str], redacted: Callable[[str], str]) -> None:
    own = {address.lower() for address in addresses}
    for request in store.requests.where():
        about = details(request, Details)
        words = [about.sender, *(line.argument for line in about.lines)] if isinstance(about, Confirmation) else []
        theirs = player_id in (request.player_id, *(about.players() if about else ()))
        if theirs or (request.address or "").lower() in own or any(redacted(text) != text for text in words):
            state = RequestState.DONE if request.state == RequestState.DONE else RequestState.LAPSED
            store.requests.change({"details": {}, "address": None, "state": state}, id=request.id)
