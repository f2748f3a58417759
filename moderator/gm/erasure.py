"""Erasing a player's personal data. Their results stay, under a number."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from moderator.competitions import dropouts, storing
from moderator.errors import InputError
from moderator.matches import notes
from moderator.people import holidays, keys, players, requests
from moderator.rules.phrases import Phrase
from moderator.store import Store
from moderator.store.letters import Delivery, LetterKind
from moderator.store.people import Player, PlayerStatus
from moderator.transaction import Transaction, alerts, archive, letter_queue, log
from moderator.transaction.drafts import Draft
from moderator.zine import issues

_NOT_WORDS = ("game", "format", "status", "ending", "form", "moves", "score", "tone")  # Whatever a player is called.
_MESSAGES = ("to gm", "partner")
_GAP = r"[\s|]+"  # Between words in a mail's wrapped text.


def erase(tx: Transaction, player: Player) -> str:
    store = tx.store
    if player.house or player.status == PlayerStatus.ERASED:
        raise InputError(f"{player.name} has no personal data")
    alias = f"Former player {player.id}"
    addresses = store.addresses_of(player.id)
    redacted = _redactor(store, player, addresses, alias)
    names = [player.name, *player.former_names]
    in_mail = _with_their_words(store, player, redacted)
    # Renamed first, so that the forfeits and reports which follow carry only the alias.
    players.anonymise(store, player.id, alias)
    given_up = len(store.live_match_ids(player.id))
    dropouts.leave(tx, player.id)
    keys.renew_player(store, player.id)
    players.erase(store, player.id)
    holidays.erase(store, player.id)
    notes.erase(store, player.id, redacted)
    issues.erase(store, partial(_scrubbed, names, redacted))
    requests.erase(store, player.id, addresses, redacted)
    letter_queue.erase(store, player.id, addresses, partial(_scrubbed, names, in_mail))
    archive.erase(store, player.id, addresses, partial(_without_first_name, store, player, alias, in_mail))
    alerts.redact(store, redacted)
    log.redact(store, redacted)
    storing.redact(store, redacted)
    for tally in store.tally_names():
        if redacted(tally) != tally:
            store.reset_tally(tally)
    store.set_fact("scrub", "due")
    store.set_fact("farewells", "due")
    tx.drafts.add(Draft(LetterKind.FAREWELL, address=addresses[0], notices=[Phrase("erased")]))
    return (
        f"Player {player.id} is erased, and withdrawn from every league. Matches given up: {given_up}. "
        "Backups, set-aside mails and their own mails in the mailbox are not touched."
    )


def erase_farewell_addresses(store: Store) -> None:
    """The address that an erasure was acknowledged to is kept only until that mail has gone."""
    for letter in store.letters.where(kind=LetterKind.FAREWELL):
        if letter.state in (Delivery.SENT, Delivery.FAILED):
            letter_queue.erase_reader(store, letter)
            store.set_fact("scrub", "due")
    if not store.letters.count(kind=LetterKind.FAREWELL):
        store.set_fact("farewells", None)


def _redactor(store: Store, player: Player, addresses: list[str], alias: str) -> Callable[[str], str]:
    """It takes out their name, addresses and press, but never a part of somebody else's name or address."""
    press = [_spread(note.text) for note in store.notes.where(player_id=player.id)]
    others = [other.name for other in store.players.where() if other.id != player.id]
    others += [league.name for league in store.leagues.where()]
    names = sorted([player.name, *player.former_names], key=len, reverse=True)
    longer = [_spread(other) for other in others if any(name.lower() in other.lower() for name in names)]
    # A narrow column cuts a name short.
    cut = [re.escape(name[:length]) + r"\.\." for name in names for length in range(len(name) - 1, 3, -1)]
    trace = re.compile(
        rf"""(?<=")(?P<press>{"|".join(press) or "(?!)"})(?=")"""
        rf"|(?P<address>(?<![\w.+-])[\w.!#$%&'*+/=?^`{{}}~-]{{1,64}}@[\w-]+(?:\.[\w-]+)*)"
        rf"|(?<!\w)(?:(?P<other>{'|'.join(longer) or '(?!)'})|{'|'.join([*map(_spread, names), *cut])})(?!\w)",
        re.I,
    )
    own = {address.lower() for address in addresses}

    def replacement(found: re.Match[str]) -> str:
        someone_else = found["other"] or (found["address"] and found["address"].lower() not in own)
        return found[0] if someone_else else "(erased)" if found["press"] else alias

    return lambda text: trace.sub(replacement, text)


def _with_their_words(store: Store, player: Player, redacted: Callable[[str], str]) -> Callable[[str], str]:
    """What they wrote to the GM or to a partner has been passed on in other people's mail."""
    typed = [line for mail in store.archived(player.id, None) for line in mail.lines]
    passed_on = [
        finding.read_as for line in typed for finding in line.findings if finding.read_as.startswith(_MESSAGES)
    ]
    said = [row for text in passed_on for row in text.partition(":")[2].splitlines()]
    said += [line.text for line in typed if not any(finding.read_as for finding in line.findings)]
    patterns = [_spread(text) for text in sorted(set(said), key=len, reverse=True) if len(text.split()) > 1]
    words = re.compile("|".join(patterns) or "(?!)")
    return lambda text: redacted(words.sub("(erased)", text))


def _without_first_name(store: Store, player: Player, alias: str, redacted: Callable[[str], str], text: str) -> str:
    """Reports put a first name on each stroke. One that is also part of somebody else's name gives nothing away."""
    first = player.name.split()[0]
    text = redacted(text)
    if first not in text or any(first in other.name.split() for other in store.players.where()):
        return text
    return re.sub(rf"(?<![\w@.]){re.escape(first)}(?![\w@])", alias, text)


def _scrubbed(names: list[str], redacted: Callable[[str], str], data: Any) -> Any:
    """A zine or a letter as plain data, without their press and their name."""
    if isinstance(data, list):
        kept = (
            one
            for one in data
            if not (isinstance(one, dict) and "text" in one and one.get("name") in names and "tone" not in one)
        )
        return [_scrubbed(names, redacted, one) for one in kept]
    if isinstance(data, dict):
        return {field: one if field in _NOT_WORDS else _scrubbed(names, redacted, one) for field, one in data.items()}
    return redacted(data) if type(data) is str else data


def _spread(text: str) -> str:
    return _GAP.join(map(re.escape, text.split()))
