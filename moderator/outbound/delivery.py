"""What follows when a mail is sent, is refused or comes back. `whose_fault` says whose fault a failure is."""

from datetime import datetime, timedelta
from itertools import takewhile

from moderator import marks
from moderator.matches import attendance, clock_check, deadline_checks, deadlines, reminders
from moderator.outbound import whose_fault
from moderator.outbound.whose_fault import FEWEST_REFUSALS, GIVE_UP_AFTER, FailureRun
from moderator.people import keys, players
from moderator.schedule import DAY
from moderator.store.letters import Delivery, DeliveryFailure, Letter, Outgoing
from moderator.store.matches import Status
from moderator.transaction import Transaction, alerts, delivery_failures, letter_queue
from moderator.transport import statuses
from moderator.transport.ports import Bounce, Refused, SmtpStep
from moderator.wording import suggest

MOST_COPIES = 5  # Of a mail that the server does not acknowledge.
LATEST_BOUNCE = 7 * DAY  # For one that does not say which mail it is about.
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(hours=1), DAY  # Before a mail that keeps coming back is sent again.


def note_sent(tx: Transaction, mail: Outgoing) -> None:
    for letter in tx.store.letters.where(mail_id=mail.id):
        if deadline_checks.was_delayed(letter, tx.now):
            deadlines.return_lost_time(tx, letter)
        reminders.allow_for_delay(tx, letter)
    if trouble := tx.store.delivery_failures.first(address=mail.recipient):
        delivery_failures.note_acceptance(tx.store, trouble, tx.now)
        if not trouble.comes_back:
            note_working(tx, mail.recipient)


def note_refusal(tx: Transaction, mail: Outgoing, refusal: Refused) -> None:
    answer, old = refusal.answer, mail.attempts >= FEWEST_REFUSALS and _is_old(tx, mail.queued_at)
    if not _is_known(tx, mail.recipient):
        hopeless = old or statuses.blames_recipient(answer, tx.config.address, mail.recipient)
    elif old and _only_this_mail_fails(tx, mail):
        hopeless = True
        text = f"One mail to {mail.recipient} is given up on, since later ones have arrived: {answer}."
        tx.alert(f"refused {mail.message_id}", f"{text} To read it: {suggest(f'mail show {mail.archive_id}')}")
    else:
        trouble = delivery_failures.note_refusal(tx.store, mail.recipient, answer, tx.now, came_back=False)
        failures = FailureRun(answer, trouble.since, tx.now, trouble.refusals, refusal.step == SmtpStep.RECIPIENT)
        hopeless = _judge(tx, trouble, failures)
    letter_queue.record(tx.store, mail, Delivery.FAILED if hopeless else Delivery.QUEUED, answer, tx.now)


def note_unanswered(tx: Transaction, mail: Outgoing, error: str) -> None:
    """The mail may or may not have arrived. If it is given up on, its deadlines wait for a new one."""
    letter_queue.count_unanswered(tx.store, mail)
    hopeless = mail.unanswered >= MOST_COPIES
    letter_queue.record(tx.store, mail, Delivery.FAILED if hopeless else Delivery.QUEUED, error, tx.now)
    if hopeless:
        awaited = [letter for letter in tx.store.letters.where(mail_id=mail.id) if _is_awaited(tx, letter)]
        _send_again(tx, awaited, tx.now + DAY)
        tx.alert(
            f"unanswered {tx.now.date()}",
            f"The SMTP server was given a mail to {mail.recipient} {MOST_COPIES} times, and never said that it took "
            f"it. It is not tried again. To read it: {suggest(f'mail show {mail.archive_id}')}",
        )


def blame_account(tx: Transaction, answer: str) -> None:
    """The addresses that got this answer are cleared. Any that it had marked as dead gets its mail after all."""
    for trouble in whose_fault.sharing(tx, answer):
        delivery_failures.mark_as_our_fault(tx.store, trouble, tx.now)
        if not trouble.shared_at:
            alerts.withdraw(tx.store, f"bounce {trouble.address.lower()}")
        if trouble.dead:
            players.note_bounce(tx.store, trouble.address, None)
            for mail in tx.store.mails_to(trouble.address, trouble.since, tx.now):
                _make_good(tx, mail, tx.store.letters.where(mail_id=mail.id, state=Delivery.FAILED), tx.now)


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
        delivery_failures.delete(tx.store, address)
        alerts.withdraw(tx.store, f"bounce {address.lower()}")


def _came_back(tx: Transaction, mail: Outgoing, why: str) -> None:
    letters = tx.store.letters.where(mail_id=mail.id, state=Delivery.SENT)
    if not letters:
        return  # An earlier bounce has said the same.
    letter_queue.record_bounce(tx.store, mail, why, tx.now)
    if not _is_known(tx, mail.recipient):
        return
    sent_at = mail.tried_at or tx.now
    trouble = delivery_failures.note_refusal(tx.store, mail.recipient, why, sent_at, came_back=True)
    # The outbox tells which mails failed in a row. Bounces may come days apart, with other mail sent between them.
    earlier = tx.store.mails_to(mail.recipient, sent_at - letter_queue.KEPT_FOR, sent_at)
    run = list(takewhile(lambda one: one.error and statuses.alike(one.error, why), earlier)) or [mail]
    failures = FailureRun(why, run[-1].tried_at or sent_at, sent_at, len(run), of_the_address=tx.now - sent_at < DAY)
    if _judge(tx, trouble, failures):
        return
    at_once = trouble.refusals == 1 and len(whose_fault.sharing(tx, why)) < whose_fault.MANY
    pause = timedelta() if at_once else min(max(sent_at - failures.first_at, SHORTEST_PAUSE), LONGEST_PAUSE)
    _make_good(tx, mail, letters, max(sent_at + pause, tx.now))


def _make_good(tx: Transaction, mail: Outgoing, lost: list[Letter], again_at: datetime) -> None:
    """Send lost letters again and strike the NMRs that they caused, since their reader is not at fault."""
    # Age counts up to the sending, or a bounce that took five days would leave no second try.
    tried_at = min(mail.tried_at or tx.now, clock_check.sure_of(tx.store, tx.now))
    _send_again(tx, [one for one in lost if _is_awaited(tx, one) or tried_at - one.queued_at < GIVE_UP_AFTER], again_at)
    _strike_nmrs(tx, mail, lost)


def _send_again(tx: Transaction, letters: list[Letter], at: datetime) -> None:
    letter_queue.send_again(tx.store, [letter for letter in letters if letter.content], at)
    for letter in letters:
        if not letter.content and letter.player_id and letter.match_id and _is_awaited(tx, letter):
            # It is from before letters were stored, so a report takes its place.
            draft = tx.drafts.to(letter.player_id, tx.match(letter.match_id))
            draft.report = draft.new_deadline = True


def _strike_nmrs(tx: Transaction, mail: Outgoing, letters: list[Letter]) -> None:
    """Strike the NMRs of turns that would have waited, had we known in time that these letters were lost."""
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
    matches = (tx.store.matches[match_id] for match_id in deadline_checks.held_matches(letter))
    return any(match.status == Status.PLAYING and deadline_checks.is_needed(letter, match) for match in matches)


def _is_known(tx: Transaction, address: str) -> bool:
    return tx.config.is_gm(address) or players.at_address(tx.store, address) is not None


def _only_this_mail_fails(tx: Transaction, mail: Outgoing) -> bool:
    later = tx.store.last_sent_to(mail.recipient, mail.queued_at)
    return later is not None and later.id > mail.id


def _judge(tx: Transaction, trouble: DeliveryFailure, failures: FailureRun) -> bool:
    """Whether the address is dead. If it is, or soon may be, the GM is told."""
    if whose_fault.is_ours(tx, failures.answer):
        blame_account(tx, failures.answer)
        return False
    dead, player = whose_fault.is_dead(tx, trouble, failures), players.at_address(tx.store, trouble.address)
    if dead:
        delivery_failures.mark_dead(tx.store, trouble)
    if player and (dead or whose_fault.patience(trouble, failures) < GIVE_UP_AFTER):
        topic, news = f"bounce {trouble.address.lower()}", f"Mail to {player.name} at {trouble.address} bounced"
        fix = f"To correct it: {suggest('gm address', player.name, 'is NEW-ADDRESS')}"
        if dead:
            players.note_bounce(tx.store, trouble.address, trouble.answer)
            tx.alert(topic, f"{news}: {trouble.answer}. Their deadlines still run. {fix}")
        else:
            question = "Is the address right? It is tried again, and their deadlines wait for that."
            tx.alert(f"{topic} since {trouble.since.date()}", f"{news}: {failures.answer}. {question} {fix}")
    return dead
