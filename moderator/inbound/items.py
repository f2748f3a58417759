"""What the lines of a mail come to: things asked for, things that did not count, and chat."""

from dataclasses import dataclass

from moderator.commands.table import Command
from moderator.rules.game import NearMiss, Order
from moderator.rules.readings import Doubt


@dataclass(frozen=True, slots=True)
class Asked:
    """One thing asked for."""

    command: Command
    argument: str
    typed: str = ""
    order: Order | None = None
    match: int | None = None  # None leaves it to the mail that is being answered.
    place: int = 0  # In the mail's lines.

    def __str__(self) -> str:
        return self.argument if self.order else self.command.spell(self.argument)


@dataclass(frozen=True, slots=True)
class NotCounted:
    """Something that did not count. With a `doubt` or a `fix`, the player is offered what it may mean."""

    typed: str
    miss: NearMiss
    match: int | None = None
    place: int = 0
    doubt: Doubt | None = None

    @property
    def fix(self) -> str:
        return str(self.miss.why.values.get("fix", ""))


@dataclass(frozen=True, slots=True)
class ChatLine:
    """Chat."""

    typed: str
    match: int | None = None
    place: int = 0
