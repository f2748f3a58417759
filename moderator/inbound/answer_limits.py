"""How many answers a sender may have, so that no loop and no stranger can use up the quota."""

import hashlib

from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ALL_SETS, YES
from moderator.inbound.parser import Reading
from moderator.rules.phrases import Phrase
from moderator.wording import suggest

# Answers in 24 hours. docs/safety.md states these.
PER_STRANGER = 3
ALL_STRANGERS = 50
ORDERLESS = 3
ORDERLESS_WITH_ERRORS = 6
WITHOUT_KEY = 20
GM_WITHOUT_KEY = 60  # A desk command is often a fresh mail, but so is a forger's.
ASKING = 8
PER_TURN = 40
COMMANDS = 40


def answers_left(author: Author, reading: Reading) -> int:
    """Counting the answer to this mail."""
    if not (author.player_id or author.is_gm or (author.key and reading.items)):
        return PER_STRANGER if _may_answer_stranger(author) else 0
    if reading.only_pleasantries and author.player_id and not (author.request or author.owing):
        return ORDERLESS  # It gets no answer, so it uses none up.
    tx, limits = author.tx, _limits(author, reading)
    return max(0, min(limit + 1 - tx.store.tally(name, tx.now) for name, limit in limits.items()))


def announce_the_last(author: Author, reading: Reading) -> None:
    """Say that this is the last answer, so that the silence after it is explained."""
    tx, own = author.tx, [draft for draft in author.tx.drafts if draft.player_id == author.player_id]
    if author.is_gm:
        tx.alert(
            f"gm rationed {author.address.lower()} {tx.now.date()}",
            f"So many mails have come from {author.address} that, in case they are forged or a loop, more of their "
            "kind go unanswered for up to a day. The command line still works.",
        )
    if not author.player_id or not own:
        return
    own[0].say(Phrase("last_answer", orderless=not reading.items))
    if not reading.items:
        name = author.player.name
        tx.alert(
            f"orderless {name} {tx.now.date()}",
            f"{name} has sent several mails in a row with no order that could be read, and the next go unanswered "
            f"for a day. They may need a hand: {suggest('gm mail', name)}",
        )


def _limits(author: Author, reading: Reading) -> dict[str, int]:
    """The tallies that this mail counts in, each with its limit."""
    sender = author.address.lower()
    if not reading.items:
        # A forger must not use up the answers that the real player's slips would get.
        errors = any(fault.doubt or not fault.miss.faint for fault in reading.faults)
        return {f"orderless {'' if author.key else 'unkeyed '}{sender}": ORDERLESS_WITH_ERRORS if errors else ORDERLESS}
    if not author.key:
        return {f"unkeyed {sender}": GM_WITHOUT_KEY if author.is_gm else WITHOUT_KEY}
    author.tx.store.reset_tally(f"orderless {sender}")
    limits = {f"{sender} {author.key.id}": PER_TURN}
    if not any(item.command.of_match or item.command in (YES, ALL_SETS, ALL_MATCHES) for item in reading.items):
        asked = hashlib.sha256(repr(list(map(str, reading.items))).encode(errors="replace")).hexdigest()[:16]
        limits[f"asking {sender} {author.key.id} {asked}"] = ASKING
        # Some commands are answered with a new key, which would begin those counts again.
        limits |= {} if author.is_gm else {f"commands {sender}": COMMANDS}
    return limits


def _may_answer_stranger(author: Author) -> bool:
    tx = author.tx
    quota = tx.config.smtp.per_day
    total = min(ALL_STRANGERS, quota // 10) if quota else ALL_STRANGERS
    if tx.store.tally(f"stranger {author.address.lower()}", tx.now) > PER_STRANGER:
        return False
    if tx.store.tally("strangers", tx.now) <= total:
        return True
    tx.alert(f"strangers {tx.now.date()}", f"Over {total} mails came from strangers today; the rest go unanswered.")
    return False


def may_ask(owner: Author) -> bool:
    """Whether a player may be asked about one more mail that used their key from another address."""
    return owner.tx.store.tally(f"wrong address {owner.player_id}", owner.tx.now) <= WITHOUT_KEY
