"""Mail that is not getting out, for `status` and for the GM."""

from datetime import timedelta

from moderator.store.letters import DeliveryFailure, Priority
from moderator.transaction import Transaction
from moderator.wording import counted

STUCK_AFTER = timedelta(hours=1)
BOUNCE_TIME = timedelta(minutes=15)  # How long a mail to an address that keeps bouncing is given to bounce too.
NAMED = 5


def problems(tx: Transaction) -> list[str]:
    """Empty only if every player's and GM's mail has gone, is about to, or is for an address that is dead."""
    return [
        f"the GM's address {one.address} takes no mail ({one.answer}); correct `gm` in the config"
        for one in _dead_gms(tx)
    ] + _describe(tx, _failing(tx), Priority.BULK)


def tell_gm(tx: Transaction) -> None:
    """Once a day, for as long as it lasts."""
    lasting = [trouble for trouble in _failing(tx) if tx.now - trouble.since > STUCK_AFTER]
    if found := _describe(tx, lasting, Priority.URGENT):
        text = f"Mail is stuck: {'; '.join(found)}. It is tried again, and the deadlines that it announces wait for it."
        _alert(tx, text)
    for dead in _dead_gms(tx):
        # This is also how we learn that it works again.
        text = f"Mail to {dead.address} has been lost ({dead.answer}). For this week's alerts: `moderator status`"
        tx.alert(f"lost {dead.address} {tx.now.date()}", text)


def warn_of_quota(tx: Transaction, urgent: int) -> None:
    """Call this while the quota still has room for the warning itself."""
    _alert(
        tx,
        f"Today's quota of {tx.config.smtp.per_day} mails has no room for all {urgent} that are about matches. "
        "The rest go as it frees up, and their deadlines wait. If your provider allows it, raise smtp.per_day.",
    )


def _alert(tx: Transaction, text: str) -> None:
    """One a day, for each takes up room in the quota."""
    tx.alert(f"stuck {tx.now.date()}", text)


def _dead_gms(tx: Transaction) -> list[DeliveryFailure]:
    return [
        one for one in tx.store.delivery_failures.where(dead=True, accepted_at=None) if tx.config.is_gm(one.address)
    ]


def _failing(tx: Transaction) -> list[DeliveryFailure]:
    read_at = tx.store.moment("read_at") or tx.now
    troubles = tx.store.delivery_failures.where(dead=False)
    awaited = {address.lower() for address in tx.store.addresses_holding_deadlines()} if troubles else set()
    return [
        trouble
        for trouble in troubles
        if not trouble.accepted_at
        or trouble.address.lower() in awaited  # One mail has gone, but others that came back have yet to.
        or (trouble.refusals > 1 and read_at - trouble.accepted_at < BOUNCE_TIME)
    ]


def _describe(tx: Transaction, failing: list[DeliveryFailure], least: Priority) -> list[str]:
    ours, own = [one for one in failing if one.shared_at], [one for one in failing if not one.shared_at]
    found = [
        f"mail to {trouble.address} {'comes back' if trouble.comes_back else 'is refused'} ({trouble.answer})"
        for trouble in own[:NAMED]
    ]
    if len(own) > NAMED:
        found.append(f"mail to {len(own) - NAMED} more does not arrive either")
    if ours:
        named = ", ".join(trouble.address for trouble in ours[:NAMED]) + (" and others" if ours[NAMED:] else "")
        found.append(f"our own account seems to be blocked or over its limit ({ours[-1].answer}), in mail to {named}")
    if late := tx.store.unsent_since(tx.now - STUCK_AFTER, least):
        why = _hindrance(tx)
        found.append(f"{counted(late, 'mail')} could not be sent for over an hour" + (f" ({why})" if why else ""))
    return found


def _hindrance(tx: Transaction) -> str | None:
    quota = tx.config.smtp.per_day
    if quota and len(tx.store.sending_times(tx.now - timedelta(days=1), tx.now)) >= quota:
        return f"the quota of {quota} a day is used up"
    return tx.store.fact("smtp_error")
