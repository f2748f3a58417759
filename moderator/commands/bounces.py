"""Addresses that do not take mail."""

from datetime import timedelta

from moderator.mail.reading import Mail
from moderator.play import players
from moderator.play.office import Office


def note_bounce(office: Office, mail: Mail) -> str:
    """Only for an address that we have really written to."""
    store = office.store
    ours = [sent.recipient for quoted in mail.bounced_ids if (sent := store.outbox.first(message_id=quoted))]
    recently = office.now - timedelta(days=7)
    failed = [address for address in mail.failed[:20] if store.sent_lately(address, recently)] or ours[:1]
    for address in failed:
        mark_bounced(office, address, "a mail came back undelivered")
    return "bounce noted" if failed else "not answered: automatic"


def mark_bounced(office: Office, address: str, why: str) -> None:
    if player := players.at_address(office.store, address):
        office.store.addresses.change({"bounce": why}, address=address)
        office.alert(
            f"bounce {address.lower()}",
            f"Mail to {player.name} at {address} bounced: {why}. Their deadlines still run. "
            f"To correct it: moderator gm address {player.name} is NEW-ADDRESS",
        )
