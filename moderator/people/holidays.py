"""A player's time away."""

from datetime import UTC, date, datetime, time, timedelta

from moderator.orders.dates import Day, read_days
from moderator.rules.phrases import Phrase, Refusal
from moderator.schedule import DAY
from moderator.store import Store
from moderator.store.people import Holiday, Player
from moderator.transaction import Transaction

MAX_HOLIDAYS = 3  # A season. Even a day away can cost a weekly league a week.
FRIENDLY_SEASON = timedelta(days=180)
LONGEST_WITHOUT_YEAR = timedelta(days=183)


def read_span(text: str, today: date) -> tuple[date, date]:
    """The first and the last day of `3 jan to 10 jan`, `jan 3-10` or `until 10 jan`."""
    if not (days := read_days(text)):
        raise Refusal("holiday_dates")
    try:
        last = _next_such(days[1], today)
        first = _next_such(days[0], last - timedelta(days=364)) if days[0] else today
    except (ValueError, OverflowError):
        raise Refusal("holiday_dates") from None
    # Without its year, a start that is after the end is taken for the year before.
    backwards = days[0] and not days[0].year and last - first > LONGEST_WITHOUT_YEAR
    if backwards or first > last or last < today or last > today + timedelta(days=366):
        raise Refusal("holiday_dates")
    return max(first, today), last


def _next_such(day: Day, earliest: date) -> date:
    year = day.year or earliest.year + ((day.month, day.day) < (earliest.month, earliest.day))
    return date(year, day.month, day.day)


def book(
    tx: Transaction, player: Player, text: str, season: tuple[datetime, int] | None, asked_at: datetime
) -> tuple[date, date, int]:
    """`season` is when the player's league season began, and its allowance of days. Dates are read as of `asked_at`.

    Returns the first and the last day, and the days left.
    """
    zone = tx.zone(player)
    first, last = read_span(text, asked_at.astimezone(zone).date())
    starts_at, ends_at = (datetime.combine(day, time(), zone).astimezone(UTC) for day in (first, last + DAY))
    began, allowance = season or (tx.now - FRIENDLY_SEASON, tx.config.holiday_days)
    taken = [holiday for holiday in tx.store.holidays.where(player_id=player.id) if holiday.ends_at > began]
    left = allowance - sum(round((holiday.ends_at - holiday.starts_at) / DAY) for holiday in taken)
    days = (last - first).days + 1
    if any(holiday.starts_at < ends_at and starts_at < holiday.ends_at for holiday in taken):
        raise Refusal("holiday_overlaps")
    if days > left or len(taken) >= MAX_HOLIDAYS:
        raise Refusal("holiday_cap", days=days, left=max(left, 0), allowance=allowance, most=MAX_HOLIDAYS)
    tx.store.holidays.add(Holiday(player_id=player.id, starts_at=starts_at, ends_at=ends_at))
    return first, last, left - days


def cancel(tx: Transaction, player: Player) -> Phrase:
    """Only a holiday that has not yet moved a deadline can be handed back."""
    horizon = max([tx.now, *(match.row.deadline for match in tx.live_matches(player.id))])
    unused = [holiday for holiday in tx.store.holidays.where(player_id=player.id) if holiday.starts_at > horizon]
    if not unused:
        raise Refusal("no_holiday")
    for holiday in unused:
        tx.store.holidays.delete(id=holiday.id)
    return Phrase("holiday_cancelled")


def erase(store: Store, player_id: int) -> None:
    store.holidays.delete(player_id=player_id)
