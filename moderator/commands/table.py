"""Every command that a mail can hold, besides a game's own orders."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from moderator.commands import (
    challenges,
    enquiries,
    invitations,
    listings,
    membership,
    messages,
    orders,
    reviews,
    settings,
)
from moderator.commands.author import Author

Handler = Callable[[Author, str], None]


class Proof(IntEnum):
    """What a mail must show. With less than KEY or CONFIRM, the registered address is asked to confirm."""

    NONE = 0
    ADDRESS = 1  # Its answer goes only to the registered address, and a forgery can do no harm.
    KEY = 2
    CONFIRM = 3


@dataclass(frozen=True)
class Command:
    name: str
    run: Handler
    proof: Proof
    takes_argument: bool = False
    of_match: bool = False
    vet: Callable[[Author, str], str] | None = None  # Refuses what is not worth confirming.
    private: bool = False  # Whether its words could give a hand away.
    at_desk: bool = False  # Whether a GM who does not play gets the desk's answer to it.
    for_players: bool = True  # Whether it is in the help, as the phrase `help_<slug>`.

    def needs(self, author: Author, argument: str) -> Proof:
        """The answer to a GM's question goes only to the GM's address, so a forgery gains nothing."""
        return Proof.NONE if self is GM and author.is_gm and author.desk.only_asks(argument) else self.proof

    @property
    def needs_heading(self) -> bool:
        """Whether it could land in the wrong match."""
        return self.of_match or self in (ALL_SETS, PRESS)

    @property
    def slug(self) -> str:
        return re.sub(r"\W+", "_", self.name)

    def spell(self, argument: str) -> str:
        link = ":" if self in (PRESS, TO_GM, PARTNER) else " from" if self.name == "withdraw" else ""
        return f"{self.name}{link} {argument}".strip()


def _run_by_the_pipeline(author: Author, _: str) -> None:
    raise AssertionError("this command steers or runs others, so `inbound.acting` sees to it")


ORDER = Command("order", orders.file_text, Proof.KEY, of_match=True, private=True)
CONFIRM = Command("confirm", _run_by_the_pipeline, Proof.NONE, for_players=False)
CHOOSE = Command("match", _run_by_the_pipeline, Proof.ADDRESS, takes_argument=True)
WAIT = Command("wait", orders.wait, Proof.KEY, of_match=True)
GO = Command("go", orders.go, Proof.KEY, of_match=True)
PRESS = Command("press", orders.press, Proof.KEY, takes_argument=True)
TO_GM = Command("to gm", messages.to_gm, Proof.ADDRESS, private=True)
PARTNER = Command("partner", messages.to_partner, Proof.KEY, of_match=True, private=True)
YES = Command("yes", _run_by_the_pipeline, Proof.NONE)
NO = Command("no", _run_by_the_pipeline, Proof.NONE, for_players=False)
ALL_SETS = Command("all sets: min", _run_by_the_pipeline, Proof.ADDRESS)
ALL_MATCHES = Command("all matches: min", _run_by_the_pipeline, Proof.ADDRESS)
JOIN = Command("join", membership.join, Proof.CONFIRM, vet=membership.vet_join, for_players=False)
GM = Command(
    "gm",
    lambda author, words: author.desk.carry_out(author, words),
    Proof.CONFIRM,
    vet=lambda author, words: author.desk.vet(author, words),
    private=True,
    for_players=False,
)

# words.yaml has the ways of saying each.
COMMANDS = (
    Command("status", enquiries.status, Proof.ADDRESS, at_desk=True),
    WAIT,
    GO,
    Command("clear", orders.clear, Proof.KEY, of_match=True),
    YES,
    NO,
    PRESS,
    TO_GM,
    PARTNER,
    Command("resign", invitations.resign, Proof.CONFIRM, of_match=True),
    CHOOSE,
    ALL_SETS,
    ALL_MATCHES,
    Command("rules", enquiries.rules, Proof.NONE),
    Command("help", enquiries.help_, Proof.NONE, at_desk=True),
    Command("holiday", membership.holiday, Proof.KEY, takes_argument=True),
    Command("practice", challenges.practice, Proof.ADDRESS, takes_argument=True),
    Command("challenge", challenges.challenge, Proof.KEY, takes_argument=True),
    Command("accept", invitations.accept, Proof.KEY),
    Command("decline", invitations.decline, Proof.KEY),
    Command("enter", invitations.enter, Proof.KEY, takes_argument=True),
    Command("withdraw", invitations.withdraw, Proof.CONFIRM, takes_argument=True),
    Command("table", enquiries.table, Proof.ADDRESS, at_desk=True),
    Command("fixtures", listings.fixtures, Proof.ADDRESS, at_desk=True),
    Command("history", listings.history, Proof.ADDRESS, at_desk=True),
    Command("review", reviews.review, Proof.ADDRESS, takes_argument=True),
    Command("players", listings.players, Proof.ADDRESS, at_desk=True),
    Command("ratings", listings.ratings_, Proof.ADDRESS, at_desk=True),
    Command("standby", invitations.standby, Proof.KEY, takes_argument=True),
    Command("watch", invitations.watch, Proof.KEY, takes_argument=True),
    Command("unwatch", invitations.unwatch, Proof.KEY, takes_argument=True),
    Command("bundle", settings.bundle, Proof.KEY, takes_argument=True),
    Command("receipts", settings.receipts, Proof.KEY, takes_argument=True),
    Command("timezone", settings.timezone, Proof.KEY, takes_argument=True),
    Command("add address", membership.add_address, Proof.CONFIRM, vet=membership.vet_address),
    Command("move to", membership.move_to, Proof.CONFIRM, vet=membership.vet_address),
    Command("name", membership.change_name, Proof.KEY, takes_argument=True),
    Command("new key", membership.new_key, Proof.KEY),
    Command("leave", membership.leave, Proof.CONFIRM),
    JOIN,
    CONFIRM,
    GM,
)
BY_NAME = {command.name: command for command in (*COMMANDS, ORDER)}
