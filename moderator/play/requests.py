"""Questions that wait for `confirm` or `accept`."""

from datetime import timedelta

from moderator.play.office import Letter, Office
from moderator.rules.phrases import Phrase
from moderator.store.rows import Request

LIFETIME = timedelta(days=3)


def ask(office: Office, letter: Letter, kind: str, question: Phrase, token: str = "", **details: object) -> None:
    """Only a reply to this letter can answer."""
    letter.request = office.store.requests.add(
        Request(
            kind=kind,
            token=token or office.fresh_secret(),
            player_id=letter.player_id,
            address=letter.address,
            details=details,
            expires_at=office.now + LIFETIME,
        )
    )
    letter.question.insert(0, question)


def invite(office: Office, player_id: int, kind: str, question: Phrase, **details: object) -> None:
    # A deadline can lead here, and has no mail to derive a token from; a count survives a restore.
    token = f"{kind} {office.store.requests.count(kind=kind, player_id=player_id)}"
    ask(office, office.post(Letter(kind, player_id)), kind, question, token, **details)


def close(office: Office, request: Request, *, done: bool) -> None:
    request.state = "done" if done else "lapsed"
    office.store.requests.save(request)
