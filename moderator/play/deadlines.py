"""Setting and moving deadlines, and reminding of them."""

from datetime import datetime, timedelta

from moderator.play.office import Letter, Office, OpenMatch
from moderator.rules.phrases import Phrase
from moderator.schedule import DAY, Calendar, read_when
from moderator.store.rows import Outgoing

# An answer that takes longer than this to leave is late through our fault.
PROMPT = timedelta(minutes=15)


def fresh(office: Office, match: OpenMatch) -> datetime:
    """A full deadline from now."""
    return read_when(match.row.schedule).fair_after(office.now, office.config.timezone)


def past_holidays(office: Office, match: OpenMatch, deadline: datetime) -> tuple[datetime, int | None]:
    """The deadline put off until after any player's holiday, and whose it was."""
    holidays = [day for seat in match.seats for day in office.store.holidays.where(player_id=seat.player_id)]
    away = None
    for holiday in sorted(holidays, key=lambda holiday: holiday.starts_at):
        back = read_when(match.row.schedule).fair_after(holiday.ends_at, office.config.timezone)
        if holiday.starts_at <= deadline < back and office.now < holiday.ends_at:
            deadline, away = back, holiday.player_id
    return deadline, away


def set_to(office: Office, match: OpenMatch, deadline: datetime) -> int | None:
    """Returns the player whose holiday put it off, if anyone's did."""
    row = match.row
    row.deadline, away = past_holidays(office, match, deadline)
    row.due_at = row.deadline
    row.remind_at = row.deadline - min((row.deadline - office.now) / 3, DAY)
    for seat in match.seats:
        seat.reminded = False
    return away


def move(office: Office, match: OpenMatch, why: Phrase | None, deadline: datetime | None = None) -> None:
    """Give more time, a whole period unless told how much, and tell the players. Never less."""
    schedule, zone = read_when(match.row.schedule), office.config.timezone
    if deadline is None:
        deadline = fresh(office, match)
        if isinstance(schedule, Calendar):
            deadline = max(deadline, schedule.after(match.row.deadline, zone))
    announce(office, match, why, max(deadline, match.row.deadline))


def renew(office: Office, match: OpenMatch) -> None:
    """At least a full deadline from now. The caller tells the players why."""
    move(office, match, None, fresh(office, match))


def announce(office: Office, match: OpenMatch, why: Phrase | None, deadline: datetime) -> None:
    set_to(office, match, deadline)
    match.save()
    office.store.outbox.delete(match_id=match.id, kind="deadline", state="queued")
    for seat in match.seats:
        letter = office.letter(seat.player_id, match)
        letter.new_deadline = True
        letter.notices += [why] if why else []


def went_late(mail: Outgoing, sent_at: datetime) -> bool:
    """Whether it called for orders, and left with less than half of their time to run."""
    if mail.kind == "query" and sent_at - mail.queued_at < PROMPT:
        return False
    return mail.deadline is not None and mail.deadline - sent_at < (mail.deadline - mail.queued_at) / 2


def make_amends(office: Office, mail: Outgoing) -> None:
    if mail.match_id:
        match = office.match(mail.match_id)
        if match.row.status == "playing" and match.row.deadline == mail.deadline:
            move(office, match, Phrase("moved_mail_late"))


def remind(office: Office, player_id: int) -> None:
    """One reminder covers every match of the player's that is anywhere near needing one."""
    owing = []
    for match in office.live_matches(player_id):
        row, seat = match.row, match.seat_of(player_id)
        if seat and seat.owes and row.status == "playing" and not office.store.holds_deadline(row, office.now):
            near = row.remind_at and row.remind_at - office.now <= row.deadline - row.remind_at
            if near and not seat.reminded:
                seat.reminded = True
                office.store.seats.save(seat)
                owing.append(match)
    if len(owing) == 1:
        office.letter(player_id, owing[0]).reminder = True
    elif owing:
        first = min(match.row.deadline for match in owing)
        notice = Phrase("reminder_of_all", count=len(owing), deadline=first)
        office.post(Letter("reminder", player_id, notices=[notice], sections={"common/matches": {}}))
