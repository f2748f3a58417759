"""What the GM has done, and what the program has decided alone. Only this module writes the log."""

from collections.abc import Callable

from moderator.store import Store
from moderator.store.bookkeeping import Action
from moderator.transaction import Transaction

OURSELVES = "the moderator"


def add(tx: Transaction, entry: str, by: str) -> Action:
    text = "".join(character for character in " ".join(entry.split()) if character.isprintable())
    return tx.store.actions.add(Action(at=tx.now, by=by, text=text))


def decided(tx: Transaction, text: str) -> None:
    """It goes in the GM's digest too."""
    tx.alert(f"decided {add(tx, text, OURSELVES).id}", text)


def redact(store: Store, redacted: Callable[[str], str]) -> None:
    store.actions.rewrite(["text"], redacted)
