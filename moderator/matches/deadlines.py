"""Setting and moving deadlines."""

from datetime import date, datetime

from moderator.matches import deadline_checks
from moderator.rules.phrases import Phrase
from moderator.schedule import DAY, Calendar, read_when, spell_moment
from moderator.store.letters import Delivery, Letter, LetterKind
from moderator.store.matches import Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, letter_queue, log
from moderator.transaction.drafts import Draft


def fresh(tx: Transaction, match: OpenMatch) -> datetime:
    """A full deadline from now."""
    return read_when(match.row.schedule).fair_after(tx.now, tx.config.timezone)


def past_holidays(tx: Transaction, match: OpenMatch, deadline: datetime) -> tuple[datetime, int | None]:
    """The deadline put off until after any player's holiday and any break in the league, and whose holiday it was."""
    when, zone = read_when(match.row.schedule), tx.config.timezone
    spans: list[tuple[datetime, datetime, datetime, int | None]] = [
        (holiday.starts_at, holiday.ends_at, when.fair_after(holiday.ends_at, zone), holiday.player_id)
        for seat in match.seats
        for holiday in tx.store.holidays.where(player_id=seat.player_id)
    ]
    breaks = (one.span(zone) for one in tx.store.breaks(match.row.league_id))
    spans += [(starts_at, ends_at, when.after(ends_at, zone), None) for starts_at, ends_at in breaks]
    away = None
    for starts_at, ends_at, back, player_id in sorted(spans, key=lambda span: span[0]):
        if starts_at <= deadline < back and match.row.opened_at < ends_at:
            deadline, away = back, player_id or away
    return deadline, away


def set_to(tx: Transaction, match: OpenMatch, deadline: datetime) -> int | None:
    """Returns the player whose holiday put it off, if anyone's did."""
    row = match.row
    row.deadline, away = past_holidays(tx, match, deadline)
    row.due_at = row.deadline
    row.remind_at = row.deadline - min((row.deadline - tx.now) / 3, DAY)
    for seat in match.seats:
        seat.reminded = False
    return away


def move(tx: Transaction, match: OpenMatch, why: Phrase | None, deadline: datetime | None = None) -> None:
    """Give more time, a whole period unless told how much, and tell the players. Never less."""
    schedule, zone = read_when(match.row.schedule), tx.config.timezone
    if deadline is None:
        deadline = fresh(tx, match)
        if isinstance(schedule, Calendar):
            deadline = max(deadline, schedule.after(match.row.deadline, zone))
    announce(tx, match, why, max(deadline, match.row.deadline))


def renew(tx: Transaction, match: OpenMatch) -> None:
    """At least a full deadline from now. The caller tells the players why."""
    move(tx, match, None, fresh(tx, match))


def announce(tx: Transaction, match: OpenMatch, why: Phrase | None, deadline: datetime) -> None:
    set_to(tx, match, deadline)
    match.save()
    letter_queue.delete_unsent_deadline_news(tx.store, match.id)
    for seat in match.seats:
        letter = tx.drafts.to(seat.player_id, match)
        letter.new_deadline = True
        letter.notices += [why] if why else []


def allow_for_holiday(tx: Transaction, player: Player, last: date) -> None:
    """The holiday may be over by the time that we read of it."""
    for match in tx.live_matches(player.id):
        deadline, away = past_holidays(tx, match, match.row.deadline)
        if away:
            move(tx, match, Phrase("moved_holiday", name=player.name, last=last), max(deadline, fresh(tx, match)))


def put_off(tx: Transaction, match: OpenMatch, why: Phrase) -> None:
    """Move a deadline for a fault of ours. Even a season's last day then waits for this turn."""
    match.row.delayed = True
    move(tx, match, why)
    until = spell_moment(match.row.deadline, tx.config.timezone)
    log.add(tx, f"match {match.id} has until {until}: {tx.say(why)}", log.OURSELVES)


def move_for_mail(tx: Transaction, match: OpenMatch, why: Phrase) -> None:
    """Move a deadline because our mail was held up. If this news is held up too, the next such notice replaces it."""
    put_off(tx, match, why)
    for seat in match.seats:
        tx.drafts.to(seat.player_id, match).routine = True


def return_lost_time(tx: Transaction, letter: Letter) -> None:
    """Called as a letter leaves: if it is too late for its deadline, the deadline starts afresh."""
    for match in map(tx.match, sorted(deadline_checks.held_matches(letter))):
        if match.row.status == Status.PLAYING and deadline_checks.went_late(letter, tx.now, match.row):
            move_for_mail(tx, match, Phrase("moved_mail_late"))


def send_probe(tx: Transaction) -> None:
    """A mail to ourselves. Its return shows that the post works, and what time the server makes it."""
    if not any(tx.store.letters.count(kind=LetterKind.PROBE, state=s) for s in (Delivery.WAITING, Delivery.QUEUED)):
        tx.drafts.add(Draft(LetterKind.PROBE, address=tx.config.address, notices=[Phrase("probe")]))
