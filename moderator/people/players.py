"""Who plays, and at which addresses."""

import re
import unicodedata
from difflib import get_close_matches

from moderator.config import read_address
from moderator.errors import InputError
from moderator.marks import defused
from moderator.store import Store
from moderator.store.people import Address, Player, PlayerStatus
from moderator.transaction import Transaction
from moderator.wording import suggest

HOUSE = "The House"
MAX_NAME = 60
ADDRESS_IN_TEXT = re.compile(r"[^\s@<>]{1,64}@[\w-]+(?:\.[\w-]+)+")


def fold(name: str) -> str:
    """Names that differ only in case, accents, spacing or kind of apostrophe are one name."""
    letters = unicodedata.normalize("NFKD", name.replace("’", "'")).casefold()
    return " ".join("".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f").split())


def printable(text: str) -> str:
    """Without the characters that would steer a terminal or turn the text around."""
    if text.isprintable():
        return text
    return "".join(
        character
        for character in text
        if character in "\n\u200d" or character.isspace() or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )


def checked_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if printable(name) != name or len(text.strip().splitlines()) > 1:
        raise InputError(f"the name {text[:MAX_NAME]!r} has control characters in it")
    if not 0 < len(name) <= MAX_NAME:
        raise InputError(f"a name has 1 to {MAX_NAME} characters")
    if ADDRESS_IN_TEXT.search(name) or defused(name) != name:
        raise InputError(f"the name {name!r} looks like an address or a key, and names are public")
    return name


def free_name(store: Store, text: str) -> str:
    name = checked_name(text)
    if fold(name) in (fold(HOUSE), "house") or store.players.first(folded=fold(name)):
        raise InputError(f"the name {name!r} is taken; choose another")
    return name


def free_address(tx: Transaction, text: str) -> str:
    try:
        address = read_address(text)
    except ValueError as error:
        raise InputError(str(error)) from None
    if address.lower() == tx.config.address.lower():
        raise InputError(f"{address} is the moderator's own address")
    if owner := at_address(tx.store, address):
        raise InputError(f"{address} is already the address of {owner.name}")
    return address


def add(tx: Transaction, name: str, address: str) -> Player:
    name, address = free_name(tx.store, name), free_address(tx, address)
    player = tx.store.players.add(Player(name=name, folded=fold(name)))
    add_address(tx.store, player.id, address)
    return player


def update(store: Store, player_id: int, **changes: object) -> None:
    """Anything but the name."""
    store.players.change(changes, id=player_id)


def rename(store: Store, player_id: int, text: str) -> str:
    player = store.players[player_id]
    name = checked_name(text) if fold(text) == player.folded else free_name(store, text)
    former = [old for old in dict.fromkeys([*player.former_names, player.name]) if old != name]
    store.players.change({"name": name, "folded": fold(name), "former_names": former}, id=player_id)
    return name


def add_address(store: Store, player_id: int, address: str) -> None:
    store.addresses.add(Address(player_id=player_id, address=address))


def move(store: Store, player_id: int, address: str) -> None:
    store.addresses.delete(player_id=player_id)
    add_address(store, player_id, address)


def note_bounce(store: Store, address: str, why: str | None) -> None:
    """None means that it works again."""
    store.addresses.change({"bounce": why}, address=address)


def anonymise(store: Store, player_id: int, alias: str) -> None:
    """Nobody can be called by the alias."""
    store.players.change({"name": alias, "folded": f"\0{player_id}", "former_names": []}, id=player_id)


def erase(store: Store, player_id: int) -> None:
    update(store, player_id, status=PlayerStatus.ERASED, timezone=None, heard_at=None)
    store.addresses.delete(player_id=player_id)


def first_address(store: Store, player_id: int) -> str:
    return store.addresses_of(player_id)[0]


def at_address(store: Store, address: str) -> Player | None:
    return store.player_at(address)


def house(store: Store) -> Player:
    return store.players.first(house=True) or store.players.add(Player(name=HOUSE, folded=fold(HOUSE), house=True))


def find(store: Store, name: str) -> Player | None:
    if fold(name) in (fold(HOUSE), "house"):
        return house(store)
    return store.players.first(folded=fold(name))


def once_called(store: Store, name: str) -> Player | None:
    return next((player for player in store.players.where() if fold(name) in map(fold, player.former_names)), None)


def waiting_standbys(store: Store) -> list[Player]:
    """The one who has waited longest comes first."""
    standbys = [(p.standby_since, p.id, p) for p in store.players.where(status=PlayerStatus.ACTIVE) if p.standby_since]
    return [player for _, _, player in sorted(standbys)]


def similar_names(store: Store, name: str) -> list[str]:
    names = {player.folded: player.name for player in store.players.where(status=PlayerStatus.ACTIVE)}
    wanted = fold(name)[:MAX_NAME]
    close = [folded for folded in names if wanted in folded.split()] or get_close_matches(wanted, list(names))
    return [names[folded] for folded in close[:1]]


def named(store: Store, name: str) -> Player:
    """By their whole name, or by words of it that fit nobody else."""
    if player := find(store, name):
        return player
    present = (
        one for one in store.players.where(house=False) if one.status in (PlayerStatus.ACTIVE, PlayerStatus.APPLIED)
    )
    fitting = [one for one in present if f" {fold(name)} " in f" {one.folded} "]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise InputError(f"{name!r} could be {' or '.join(one.name for one in fitting[:5])}; write the whole name")
    close = [renamed.name] if (renamed := once_called(store, name)) else similar_names(store, name)
    hint = f"did you mean {close[0]!r}?" if close else "add them with `moderator player add NAME ADDRESS`"
    raise InputError(f"there is no player called {name!r}; {hint}")


def active(store: Store, name: str) -> Player:
    player = named(store, name)
    if player.status == PlayerStatus.APPLIED:
        raise InputError(f"{player.name} is waiting for approval; first: {suggest('gm approve', player.name)}")
    if player.status != PlayerStatus.ACTIVE:
        raise InputError(f"{player.name} has left, and cannot be given a match until they send `join` again")
    return player
