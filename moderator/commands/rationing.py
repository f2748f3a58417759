"""How many answers a sender may have, so that no loop and no stranger can use up the quota."""

from moderator.commands.parser import Reading
from moderator.commands.table import Proof
from moderator.commands.visit import Visit

# Answers in 24 hours. docs/safety.md states these.
PER_STRANGER = 3
ALL_STRANGERS = 50
ORDERLESS = 3
ORDERLESS_WITH_ERRORS = 6
WITHOUT_KEY = 20
ASKING = 8
PER_TURN = 40


def may_answer(visit: Visit, reading: Reading) -> bool:
    office, sender = visit.office, visit.sender.lower()

    def within(name: str, limit: int) -> bool:
        return office.store.tally(name, office.now) <= limit

    if visit.key and reading.items:
        office.store.reset_tally(f"orderless {sender}")
        about = f"{sender} {visit.key.match_id} {visit.key.turn} {visit.key.request_id}"
        if all(item.command.proof < Proof.KEY for item in reading.items):
            return within(f"asking {about} {list(map(str, reading.items))}", ASKING) and within(about, PER_TURN)
        return within(about, PER_TURN)
    if visit.player_id or office.config.is_gm(sender):
        if reading.items:
            return within(f"unkeyed {sender}", WITHOUT_KEY)
        # A forger must not use up the answers that the real player's slips would get.
        errors = any(not fault.miss.faint for fault in reading.faults)
        name = f"orderless {sender}" if visit.key else f"orderless unkeyed {sender}"
        return within(name, ORDERLESS_WITH_ERRORS if errors else ORDERLESS)
    quota = office.config.smtp.per_day
    total = min(ALL_STRANGERS, quota // 10) if quota else ALL_STRANGERS
    if not within(f"stranger {sender}", PER_STRANGER):
        return False
    if within("strangers", total):
        return True
    office.alert(
        f"strangers {office.now.date()}", f"Over {total} mails came from strangers today; the rest go unanswered."
    )
    return False
