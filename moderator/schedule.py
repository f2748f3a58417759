"""WHEN: a period (`3d`, `36 hours`) or a calendar (`every friday 18:00`). Raises ValueError."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from zoneinfo import ZoneInfo, available_timezones

from dateutil.rrule import MONTHLY, WEEKLY, rrule, weekday

DAY = timedelta(days=1)
WEEK = 7 * DAY
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_UNITS = {
    name: seconds
    for names, seconds in [
        ("s sec secs second seconds", 1),
        ("m min mins minute minutes", 60),
        ("h hr hrs hour hours", 3600),
        ("d day days", 86400),
        ("w wk wks week weeks", 604800),
    ]
    for name in names.split()
}
_DAY_GROUPS = {"day": range(7), "daily": range(7), "weekday": range(5), "weekend": range(5, 7)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "last": -1}
_CYCLE = re.compile(r"(?:every (?:other(?: week)?|(\d{1,3}) ?(?:weeks?|w)|fortnight)|fortnightly|alternate)\b")
_MONTHLY = re.compile(r" (?:of|in) (?:each|every|the) month|^monthly|^every month")
_MONTH = 365.25 * DAY / 12
_AMOUNT = r"(\d{1,9}(?:\.\d+)?) ?([a-z]+)"
_TIME = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.](\d\d))? ?(am|pm)?$")


def read_period(text: str, years: int = 1) -> timedelta:
    words = " ".join(text.lower().replace(",", " ").replace(" and ", " ").split())
    parts = re.findall(_AMOUNT, words)
    if not parts or re.sub(_AMOUNT, "", words).strip() or any(unit not in _UNITS for _, unit in parts):
        raise ValueError(f"{text!r} is not a period; write a number and a unit, like 3d, 36 hours or 90s")
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    if not 0 < seconds <= years * 366 * 86400:
        most = "a year" if years == 1 else f"{years} years"
        raise ValueError(f"{text!r} is out of range; a period is more than nothing and at most {most}")
    return timedelta(seconds=seconds)


@dataclass(frozen=True)
class Period:
    length: timedelta

    def after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        if self.length % DAY:
            return moment + self.length
        # Whole days keep the hour on the wall clock when summer time begins or ends.
        return (moment.astimezone(zone) + self.length).astimezone(UTC)

    def fair_after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        return self.after(moment, zone)


@dataclass(frozen=True)
class Calendar:
    days: tuple[int, ...]
    at: time
    weeks: int = 1
    of_month: tuple[int, ...] = ()  # Which of the month's such days; -1 is the last.
    start: date | None = None

    @property
    def length(self) -> timedelta:
        return (_MONTH / len(self.of_month) if self.of_month else self.weeks * WEEK) / len(self.days)

    def after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """A time that summer time skips comes an hour later; one that it repeats comes once."""
        times = (wall.replace(tzinfo=zone).astimezone(UTC) for wall in self._from(moment.astimezone(zone).date()))
        return next(deadline for deadline in times if deadline > moment)

    def fair_after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """The first deadline that gives a day's notice, or half a day's if they come daily."""
        shortest = min(later - day for day, later in pairwise((*self.days, self.days[0] + 7))) * DAY
        return self.after(moment + min(shortest / 2, DAY), zone)

    def _from(self, today: date) -> rrule:
        """Times on the wall clock, from about today on."""
        start = self.start or today
        if self.of_month:
            days = [weekday(day, nth) for day in self.days for nth in self.of_month]
            return rrule(MONTHLY, datetime.combine(max(start, today), self.at), byweekday=days)
        first, cycle = start + min((day - start.weekday()) % 7 for day in self.days) * DAY, self.weeks * WEEK
        first += max((today - first) // cycle, 0) * cycle
        return rrule(WEEKLY, datetime.combine(first, self.at), self.weeks, first.weekday(), byweekday=self.days)


@lru_cache(maxsize=256)
def read_when(text: str) -> Period | Calendar:
    words, _, start = " ".join(text.lower().split()).partition(" from ")
    words, monthly = _MONTHLY.subn("", words)
    clock = _TIME.search(words)
    if not clock or not (clock[2] or clock[3]):
        if re.match(r"(every )?\d+(?!\d|st|nd|rd|th)", words) and not (start or re.search(r"[a-z]{3}day", words)):
            return Period(read_period(text.lower().strip().removeprefix("every ")))
        raise ValueError(f"{text!r} is neither a period, like 3d, nor a calendar, like every friday 18:00")
    words, weeks = words[: clock.start()], 1
    if cycle := _CYCLE.match(words):
        words, weeks = words[cycle.end() :], int(cycle[1] or 2)
    names = [
        name for name in re.split(r"[\s,&]+", words) if name not in ("", "every", "each", "on", "at", "and", "the")
    ]
    of_month = tuple(sorted({_ORDINALS[name] for name in names if name in _ORDINALS}))
    days = tuple(sorted({day for name in names if name not in _ORDINALS for day in _days(name)}))
    if not days:
        raise ValueError(f"{text!r} names no day; write, say, every day {clock[0]} or every friday {clock[0]}")
    if not 1 <= weeks <= 52:
        raise ValueError(f"{text!r} is out of range; a calendar repeats every 1 to 52 weeks")
    if (monthly or of_month) and (cycle or not of_month or len(days) > 1):
        raise ValueError(f"{text!r} is not one weekday of the month; write, say, first friday {clock[0]}")
    if not monthly and re.match(r"every (second|2nd|third|3rd|fourth|4th) ", words):
        raise ValueError(
            f"{text!r} has two readings; write, say, every 2 weeks on friday {clock[0]}, or second friday {clock[0]}"
        )
    if cycle and len(days) == len(WEEKDAYS):
        raise ValueError(f"{text!r} has no weekday to count from; write a period, like 2d, or every other friday 18:00")
    return Calendar(days, _time(clock), weeks, of_month, read_date(start) if start else None)


def anchored(text: str, now: datetime, zone: ZoneInfo) -> str:
    """A calendar that skips weeks is told where its count starts, so that it never slips."""
    when = read_when(text)
    if isinstance(when, Period) or when.weeks == 1 or when.start:
        return text
    return f"{text} from {replace(when, weeks=1).fair_after(now, zone).astimezone(zone).date()}"


def _days(name: str) -> range | list[int]:
    stem = name.removesuffix("s")
    days = _DAY_GROUPS.get(stem) or [n for n, day in enumerate(WEEKDAYS) if len(stem) > 2 and day.startswith(stem)]
    if not days:
        raise ValueError(f"{name!r} is not a day; write monday to sunday, weekdays, weekends or day")
    return days


def _time(clock: re.Match[str]) -> time:
    hour, minute = int(clock[1]), int(clock[2] or 0)
    if hour > (12 if clock[3] else 23) or minute > 59:
        raise ValueError(f"{clock[0]!r} is not a time of day; write it like 18:00")
    return time(hour % 12 + 12 * (clock[3] == "pm") if clock[3] else hour, minute)


def read_date(text: str) -> date:
    try:
        if 1970 <= (day := date.fromisoformat(text.strip())).year < 3000:
            return day
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a date; write it like 2027-03-31")


@dataclass(frozen=True, order=True)
class Break:
    """Whole days, the last included, on which no deadline falls."""

    first: date
    last: date

    def __str__(self) -> str:
        return f"{self.first} to {self.last}"

    def span(self, zone: ZoneInfo) -> tuple[datetime, datetime]:
        starts, ends = (datetime.combine(day, time(), zone).astimezone(UTC) for day in (self.first, self.last + DAY))
        return starts, ends


def read_break(text: str) -> Break:
    dates = re.fullmatch(r"(?i)(?:from )?(\S+) (?:to|until|[-–—]) (\S+)", " ".join(text.split()))
    if not dates:
        raise ValueError(f"{text!r} is not a break; write it like 2027-12-20 to 2028-01-05")
    first, last = read_date(dates[1]), read_date(dates[2])
    if not first <= last <= first + 366 * DAY:
        raise ValueError(f"{text!r} is out of range; a break ends after it begins, and within a year")
    return Break(first, last)


def read_moment(text: str, zone: ZoneInfo) -> datetime:
    """A date and time in the zone. A date alone means the end of that day."""
    try:
        if len(text.strip()) <= 10:
            return datetime.combine(date.fromisoformat(text.strip()), time(23, 59), zone).astimezone(UTC)
        moment = datetime.fromisoformat(text.strip())
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a date; write it like 2027-03-31 or 2027-03-31 18:00") from None


def read_zone(text: str) -> ZoneInfo:
    """`Europe/London` in any letter case, or just `london`."""
    wanted = "_".join(text.split())
    if wanted == "UTC" or re.fullmatch(r"[A-Z][a-z]+(/[A-Z][a-z]+)", wanted):
        try:
            return ZoneInfo(wanted)  # Listing every zone is slow, so try the usual spelling first.
        except (KeyError, OSError):
            pass
    zones = sorted(available_timezones())
    names = {zone.lower().rpartition("/")[2]: zone for zone in zones if not zone.startswith("Etc/")}
    names |= {zone.lower(): zone for zone in zones}
    if wanted.lower() in names:
        return ZoneInfo(names[wanted.lower()])
    # An abbreviation or an offset says nothing of summer time, and the zones that are spelt like one are far away.
    cities = [name for name, zone in names.items() if "/" in zone and not zone.startswith("Etc/")]
    close = get_close_matches(wanted.lower(), cities, n=1, cutoff=0.8) if len(wanted) > 4 else []
    way = (
        f"did you mean {names[close[0]]}?" if close else "write the nearest large city, as in Asia/Tokyo or just Tokyo"
    )
    raise ValueError(f"{text!r} is not a time zone; {way}")


@lru_cache(maxsize=256)
def spell_moment(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b %H:%M %Z}"
