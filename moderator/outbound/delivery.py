"""Whose fault it is when a mail is refused or comes back, and what follows.

An address is dead only on an unmistakable code, or when other mail gets through and its own does not.
In doubt the fault is ours: the mail waits, and so do the deadlines that it announces.
"""

from datetime import datetime, timedelta

from moderator import marks
from moderator.matches import attendance, clock_check, deadlines, evidence, reminders
from moderator.people import keys, players
from moderator.schedule import DAY
from moderator.store.letters import Delivery, Letter, Outgoing, Trouble
from moderator.store.matches import Status
from moderator.transaction import Transaction, alerts, postbag, troubles
from moderator.transport import statuses
from moderator.transport.ports import Bounce
from moderator.wording import suggest

GIVE_UP_AFTER = 5 * DAY  # As mail servers do.
FEWEST_REFUSALS = 3  # Or a machine that was off for those days would have hardly tried.
LATEST_BOUNCE = 7 * DAY  # For one that does not say which mail it is about.
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(hours=1), DAY  # Before a mail that keeps coming back is sent again.


def note_sent(tx: Transaction, mail: Outgoing) -> None:
    for letter in tx.store.letters.where(mail_id=mail.id):
        if evidence.was_delayed(letter, tx.now):
            deadlines.return_lost_time(tx, letter)
        reminders.allow_for_delay(tx, letter)
    if trouble := tx.store.troubles.first(address=mail.recipient):
        troubles.note_acceptance(tx.store, trouble, tx.now)
        if not trouble.comes_back:
            note_working(tx, mail.recipient)


def note_refusal(tx: Transaction, mail: Outgoing, answer: str) -> None:
    old = mail.attempts >= FEWEST_REFUSALS and _is_old(tx, mail.queued_at)
    if not _is_known(tx, mail.recipient):
        hopeless = old or statuses.blames_recipient(answer, tx.config.address, mail.recipient)
    elif old and _only_this_mail_fails(tx, mail):
        hopeless = True
        text = f"One mail to {mail.recipient} is given up on, since later ones have arrived: {answer}."
        tx.alert(f"refused {mail.message_id}", f"{text} To read it: moderator mail show {mail.archive_id}")
    else:
        hopeless = _judge(tx, troubles.note_refusal(tx.store, mail.recipient, answer, tx.now, came_back=False))
    postbag.record(tx.store, mail, Delivery.FAILED if hopeless else Delivery.QUEUED, answer, tx.now)


def note_bounce(tx: Transaction, bounce: Bounce) -> bool:
    """Whether it is about a mail that we have really sent."""
    store = tx.store
    if quoted := next(filter(None, (store.outbox.first(message_id=one) for one in bounce.message_ids)), None):
        # Mail that was forwarded comes back from an address that we do not know.
        returned = [(quoted, next(iter(bounce.failures.values()), "no reason was given"))]
    else:
        latest = (
            (store.last_sent_to(address, tx.now - LATEST_BOUNCE), why) for address, why in bounce.failures.items()
        )
        returned = [(mail, why) for mail, why in latest if mail]
    for mail, why in returned:
        _came_back(tx, mail, why)
    return bool(returned)


def note_working(tx: Transaction, address: str) -> None:
    if (row := tx.store.addresses.first(address=address)) and row.bounce:
        players.note_bounce(tx.store, address, None)
        troubles.forget(tx.store, address)
        alerts.withdraw(tx.store, f"bounce {address.lower()}")


def _came_back(tx: Transaction, mail: Outgoing, why: str) -> None:
    letters = tx.store.letters.where(mail_id=mail.id, state=Delivery.SENT)
    if not letters:
        return  # An earlier bounce has said the same.
    postbag.record_bounce(tx.store, mail, why, tx.now)
    if not _is_known(tx, mail.recipient):
        return
    trouble = troubles.note_refusal(tx.store, mail.recipient, why, mail.tried_at or tx.now, came_back=True)
    if _judge(tx, trouble):
        return
    again = [letter for letter in letters if _is_awaited(tx, letter) or not _is_old(tx, letter.queued_at)]
    pause = min(max(tx.now - trouble.since, SHORTEST_PAUSE), LONGEST_PAUSE) if trouble.refusals > 1 else timedelta()
    postbag.send_again(tx.store, [letter for letter in again if letter.content], tx.now + pause)
    for letter in again:
        if not letter.content and letter.player_id and letter.match_id and _is_awaited(tx, letter):
            # It is from before letters were stored, so a report takes its place.
            draft = tx.drafts.to(letter.player_id, tx.match(letter.match_id))
            draft.report = draft.new_deadline = True
    _strike_nmrs(tx, mail, letters)


def _strike_nmrs(tx: Transaction, mail: Outgoing, letters: list[Letter]) -> None:
    """Those of the turns that would have waited, had we known in time that these letters were lost."""
    key = keys.find(tx.store, marks.keys_in("", mail.message_id))
    shown = keys.positions(tx.store, key) if key else {}
    for letter in letters:
        turns = dict(letter.held_turns)
        if letter.holds and (position := shown.get(letter.match_id or 0)):
            turns[position.match_id] = position.turn
        for match_id, turn in turns.items():
            for nmr in tx.store.attendance.where(match_id=match_id, turn=turn, missed=True):
                theirs = nmr.player_id == letter.player_id or (letter.held_turns and tx.config.is_gm(mail.recipient))
                replayed = nmr.opened_at and mail.tried_at and nmr.opened_at > mail.tried_at  # After a rollback.
                if theirs and not replayed:
                    attendance.strike(tx, nmr, "lost")


def _is_old(tx: Transaction, since: datetime) -> bool:
    return clock_check.sure_of(tx.store, tx.now) - since >= GIVE_UP_AFTER


def _is_awaited(tx: Transaction, letter: Letter) -> bool:
    matches = (tx.store.matches[match_id] for match_id in evidence.held_matches(letter))
    return any(match.status == Status.PLAYING and evidence.is_needed(letter, match) for match in matches)


def _is_known(tx: Transaction, address: str) -> bool:
    return tx.config.is_gm(address) or players.at_address(tx.store, address) is not None


def _only_this_mail_fails(tx: Transaction, mail: Outgoing) -> bool:
    later = tx.store.last_sent_to(mail.recipient, mail.queued_at)
    return later is not None and later.id > mail.id


def _judge(tx: Transaction, trouble: Trouble) -> bool:
    """Whether the address is dead. If so it is marked, and the GM is told."""
    unmistakable = statuses.blames_recipient(trouble.answer, tx.config.address, trouble.address)
    lasting = trouble.dead or (trouble.refusals >= FEWEST_REFUSALS and _is_old(tx, trouble.since))
    if not (unmistakable or (lasting and not statuses.blames_sender(trouble.answer) and _others_get_through(tx))):
        return False
    troubles.give_up(tx.store, trouble)
    if player := players.at_address(tx.store, trouble.address):
        players.note_bounce(tx.store, trouble.address, trouble.answer)
        tx.alert(
            f"bounce {trouble.address.lower()}",
            f"Mail to {player.name} at {trouble.address} bounced: {trouble.answer}. Their deadlines still run. "
            f"To correct it: {suggest('gm address', player.name, 'is NEW-ADDRESS')}",
        )
    return True


def _others_get_through(tx: Transaction) -> bool:
    """Since the latest address began to fail, at least as many have taken mail as are failing.

    Our own does not count, since a provider that blocks us may still deliver to itself.
    """
    failing = tx.store.troubles.where(dead=False)
    since = max([tx.now - GIVE_UP_AFTER, *(trouble.since for trouble in failing)])
    return tx.store.addresses_reached(since, besides=tx.config.address) >= max(len(failing), 1)
