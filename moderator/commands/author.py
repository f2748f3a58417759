"""Whoever wrote the mail in hand: what they have proved, and which match they mean."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from moderator.people import keys
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.letters import LetterKind, Tone
from moderator.store.matches import Seat
from moderator.store.people import Key, Player, Position, Request
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.drafts import Draft


class Desk(Protocol):
    """The GM's desk, which stands above the players' commands since it can use them."""

    def vet(self, author: "Author", words: str) -> str:
        """The words to put to the GM for confirming, or raise Refusal."""

    def only_asks(self, words: str) -> bool:
        """Whether the command changes nothing."""

    def carry_out(self, author: "Author", words: str) -> None: ...


@dataclass
class Author:
    tx: Transaction
    address: str
    written_at: datetime  # At the latest.
    desk: Desk
    player_id: int | None = None
    key: Key | None = None  # Only if it is alive and their own.
    shown: dict[int, Position] = field(default_factory=dict)  # By match: what the mail that they answer showed them.
    vouched: bool = False  # By the provider's DMARC check.
    confirmed: bool = False
    files: dict[str, bytes] = field(default_factory=dict)  # What a GM has attached.
    vetted: list[str] = field(default_factory=list)  # A GM's commands in this mail so far.
    answering: datetime | None = None  # When we wrote the mail that they answer, if its Message-ID came back.
    date: datetime | None = None  # By their own clock.
    match: OpenMatch | None = None
    seen: int | None = None  # The strokes played when they last saw this match, if a key says.
    touched: dict[int, OpenMatch] = field(default_factory=dict)

    @property
    def player(self) -> Player:
        if self.player_id is None:
            raise Refusal("not_a_player")
        return self.tx.store.players[self.player_id]

    @property
    def dated(self) -> datetime:
        """When they wrote. Their clock is believed unless it puts that after the mail arrived, or before ours left."""
        earliest = self.answering or (self.key.issued_at if self.key else self.written_at)
        return (
            self.date
            if self.date and earliest.replace(microsecond=0) <= self.date <= self.written_at
            else self.written_at
        )

    @property
    def is_gm(self) -> bool:
        return self.tx.config.is_gm(self.address)

    @property
    def request(self) -> Request | None:
        return self.tx.store.requests.get(self.key.request_id) if self.key else None

    @property
    def unheaded(self) -> list[int]:
        """The matches that a line with no heading could be for, by the mail that they answer."""
        return [match for match, position in self.shown.items() if position.owed] or list(self.shown)

    @property
    def owing(self) -> list[OpenMatch]:
        """Of the matches in the mail that they answer, or else of all, those that wait for them."""
        live = [match for match in self.tx.live_matches(self.player.id) if match.id in self.shown or not self.shown]
        return [match for match in live if (seat := match.seat_of(self.player.id)) and seat.owes]

    def turn_to(self, match_id: int | None) -> None:
        """Choose the match that the next orders are for. None chooses the only one that the mail can mean, if any."""
        if match_id is None and len(self.unheaded) == 1:
            (match_id,) = self.unheaded
        self.match = self.tx.match(match_id) if match_id else None
        self.seen = self.shown[match_id].seen if match_id in self.shown else None

    @property
    def answer(self) -> Draft:
        """The answer to this mail, or its part about the match in hand."""
        drafts = self.tx.drafts
        if self.player_id is None:
            own = (draft for draft in drafts if (draft.kind, draft.address) == (LetterKind.ANSWER, self.address))
            return next(own, None) or drafts.add(Draft(LetterKind.ANSWER, address=self.address))
        seated = self.match and not self.match.over and self.match.seat_of(self.player_id)
        return drafts.to(self.player_id, self.match if seated else None)

    def say(self, name: str, /, **values: object) -> None:
        self.answer.say(Phrase(name, **values))

    def complain(self, name: str, /, **values: object) -> None:
        """Something that they sent did not count."""
        self.answer.say(Phrase(name, **values), Tone.FAULT)

    def seated(self) -> tuple[OpenMatch, Seat, int]:
        """The live match that is meant, the writer's seat, and the strokes they had seen."""
        if self.player_id is None:
            raise Refusal("not_a_player")
        if self.match is None:
            live = self.tx.live_matches(self.player_id)
            if len(live) != 1 or self.shown:
                if live:
                    self.answer.sections["common/matches"] = {}
                raise Refusal("which_match" if live else "no_match", example=live and live[0].id)
            self.match = live[0]
        if self.match.over:
            raise Refusal("match_over")
        if not (seat := self.match.seat_of(self.player_id)):
            raise Refusal("not_your_match", match=self.match.id)
        if self.seen is None:
            return self.match, seat, keys.last_seen(self.tx.store, seat.player_id, self.match.id, self.written_at)
        return self.match, seat, self.seen
