"""What a transaction has to say. At its end each draft is stored as a letter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from moderator.rules.phrases import Phrase
from moderator.store.letters import LetterKind, Tone
from moderator.store.people import Request
from moderator.transaction.match import OpenMatch


@dataclass(eq=False)
class Draft:
    """All that there is to say to one reader about one thing."""

    kind: LetterKind
    player_id: int | None = None
    address: str | None = None  # Where it goes, if not to the player's first address.
    match_id: int | None = None
    report: bool = False
    reminder: bool = False
    new_deadline: bool = False
    routine: bool = False  # The deadline moved only because mail was held up.
    notices: list[Phrase] = field(default_factory=list)
    alarms: list[Phrase] = field(default_factory=list)  # Notices of something that went wrong for the reader.
    confidences: list[Phrase] = field(default_factory=list)  # Notices that the GM must not see.
    receipt: list[tuple[Phrase, Tone]] = field(default_factory=list)
    sections: dict[str, dict[str, Any]] = field(default_factory=dict)  # Templates, with their values as plain data.
    request: Request | None = None
    question: list[Phrase] = field(default_factory=list)
    subject: Phrase | None = None  # In place of its kind's.
    reply_to: str | None = None  # Whom a reply should reach, if not us.
    answers: bool = False  # It answers the reader's own mail.
    in_reply_to: str | None = None
    held_turns: dict[int, int] = field(default_factory=dict)  # By match, the turn that waits for this answer.
    asked_at: datetime | None = None  # With `held_turns`: when the mail that it answers arrived.

    def say(self, phrase: Phrase, tone: Tone = Tone.PLAIN) -> None:
        self.receipt.append((phrase, tone))

    @property
    def tones(self) -> set[Tone]:
        return {tone for _, tone in self.receipt}

    @property
    def is_news(self) -> bool:
        """Whether it holds more than an answer."""
        return bool(self.report or self.notices or self.alarms or self.confidences)


class Drafts:
    def __init__(self) -> None:
        self._all: list[Draft] = []
        self._shared: dict[tuple[int, int | None], Draft] = {}

    def __iter__(self) -> Iterator[Draft]:
        return iter(list(self._all))

    def add(self, draft: Draft) -> Draft:
        self._all.append(draft)
        return draft

    def take(self) -> list[Draft]:
        taken, self._all, self._shared = self._all, [], {}
        return taken

    def discard(self, draft: Draft) -> None:
        self._all.remove(draft)
        self._shared = {about: other for about, other in self._shared.items() if other is not draft}

    def to(self, player_id: int, match: OpenMatch | None = None) -> Draft:
        """This player's draft about this match, or about none."""
        about = (player_id, match.id if match else None)
        if about not in self._shared:
            kind = LetterKind.MATCH if match else LetterKind.ANSWER
            self._shared[about] = self.add(Draft(kind, player_id, match_id=about[1]))
        return self._shared[about]

    def reports(self, player_id: int, match_id: int) -> bool:
        return (player_id, match_id) in self._shared and self._shared[player_id, match_id].report

    def tell(self, player_id: int, kind: LetterKind, phrase: Phrase) -> Draft:
        """News that is about no match of the player's."""
        return self.add(Draft(kind, player_id, notices=[phrase]))

    def tell_all(self, match: OpenMatch, phrase: Phrase) -> None:
        for seat in match.seats:
            self.to(seat.player_id, match).notices.append(phrase)
