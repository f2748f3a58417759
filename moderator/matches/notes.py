"""Press, and what is put on a match's record."""

from collections.abc import Callable

from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.matches import Note
from moderator.transaction import OpenMatch, Transaction


def put_on_record(tx: Transaction, match: OpenMatch, phrase: Phrase) -> None:
    """Tell a match's players now, and keep it with the match for the site."""
    tx.store.notes.add(Note(text=tx.say(phrase), at=tx.now, match_id=match.id, turn=match.row.turn))
    tx.drafts.tell_all(match, phrase)


def add_press(tx: Transaction, player_id: int, text: str, match: OpenMatch | None, league_id: int | None) -> None:
    note = Note(text=text, at=tx.now, player_id=player_id, league_id=league_id)
    note.match_id, note.turn = (match.id, match.row.turn) if match else (None, 0)
    tx.store.notes.add(note)


def mark_printed(store: Store, league_id: int, zine_id: int) -> None:
    store.notes.change({"zine_id": zine_id}, league_id=league_id, zine_id=None)


def delete(store: Store, **which: int) -> None:
    store.notes.delete(**which)


def erase(store: Store, player_id: int, redacted: Callable[[str], str]) -> None:
    store.notes.delete(player_id=player_id)
    store.notes.rewrite(["text"], redacted)
