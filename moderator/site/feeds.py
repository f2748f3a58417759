"""What is subscribed to: an Atom feed of the zines, and a calendar of the deadlines."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from moderator.competitions.season import title
from moderator.config import Config
from moderator.outbound.context import MatchFacts
from moderator.store import Store
from moderator.store.matches import Status
from moderator.store.zines import Zine
from moderator.transaction import Transaction

CALENDAR = "deadlines.ics"
FEED_LENGTH = 30
# A calendar must hold at least one component, even when nothing is due.
_UTC_ZONE = """BEGIN:VTIMEZONE
TZID:Etc/UTC
BEGIN:STANDARD
DTSTART:19700101T000000
TZOFFSETFROM:+0000
TZOFFSETTO:+0000
END:STANDARD
END:VTIMEZONE"""
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _address(config: Config, page: str) -> str:
    """Relative, unless the site's own address is known."""
    return f"{config.site_url.rstrip('/')}/{page}" if config.site_url else page


def _unique(config: Config, name: str) -> str:
    """The same wherever the site moves, so that nothing is shown as new twice."""
    return str(uuid5(NAMESPACE_URL, f"mailto:{config.address}#{name}"))


def atom(config: Config, zines: Sequence[Zine]) -> str:
    """`zines` is the newest first."""
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = zines[0].at if zines else datetime.fromtimestamp(0, UTC)
    _describe(feed, _unique(config, "zines"), config.name, updated, _address(config, "index.html"))
    SubElement(feed, "link", rel="self", href=_address(config, "feed.xml"))
    SubElement(SubElement(feed, "author"), "name").text = config.name
    for zine in zines[:FEED_LENGTH]:
        issue, entry = zine.content, SubElement(feed, "entry")
        name = ": ".join([f"{issue.name}, issue {issue.number}", *(story.headline for story in issue.stories[:1])])
        unique = _unique(config, f"zine {zine.id} {zine.at.timestamp():.0f}")
        _describe(entry, unique, name, zine.at, _address(config, f"zine-{zine.id}.html"))
        summary = " ".join(story.text for story in issue.stories[:3])
        SubElement(entry, "summary").text = summary or f"The {issue.game_title} news from {issue.name}."
    indent(feed)
    return _NOT_XML.sub("", f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(feed, encoding="unicode")}\n')


def _describe(element: Element, unique: str, name: str, updated: datetime, address: str) -> None:
    SubElement(element, "id").text = f"urn:uuid:{unique}"
    SubElement(element, "title").text = name
    SubElement(element, "updated").text = updated.isoformat(timespec="seconds")
    SubElement(element, "link", rel="alternate", type="text/html", href=address)


class _Date(NamedTuple):
    key: str
    at: datetime
    known_since: datetime
    summary: str
    details: str
    page: str


def calendar(tx: Transaction, live: Sequence[MatchFacts], published: Path) -> str:
    """An event that differs from the one in the `published` file is a revision of it (RFC 5545, 3.8.7)."""
    import icalendar  # Slow to import, and an idle tick has no use for it.

    config, dates = tx.config, icalendar.Calendar()
    try:
        earlier = {
            str(event["uid"]): event for event in icalendar.Calendar.from_ical(published.read_bytes()).walk("VEVENT")
        }
    except (OSError, ValueError, KeyError):
        earlier = {}
    for name, value in {"version": "2.0", "prodid": "-//pbem-moderator//deadlines//EN"}.items():
        dates.add(name, value)
    dates.add("x-wr-calname", f"{config.name}: deadlines")
    dates.add_component(icalendar.Timezone.from_ical(_UTC_ZONE))
    for one in sorted([*_deadlines(tx.store, live), *_league_dates(tx.store)], key=lambda one: (one.at, one.key)):
        event, uid = icalendar.Event(), _unique(config, one.key)
        stamp, sequence = _revision(one, earlier.get(uid), tx.now)
        event.add("uid", uid)
        event.add("dtstamp", stamp)
        event.add("sequence", sequence)
        event.add("dtstart", one.at)
        event.add("summary", one.summary)
        event.add("description", one.details)
        event.add("transp", "TRANSPARENT")
        if config.site_url:
            event.add("url", _address(config, one.page))
        dates.add_component(event)
    return bytes(dates.to_ical()).decode()


def _revision(date: _Date, old: Any, now: datetime) -> tuple[datetime, int]:
    """Its DTSTAMP and SEQUENCE."""
    if old is None:
        return date.known_since, 0
    stamp, sequence = old.decoded("dtstamp"), int(old.get("sequence", 0))
    was = old.decoded("dtstart"), old["summary"], old["description"]
    if was == (date.at.replace(microsecond=0), date.summary, date.details):
        return stamp, sequence
    return max(now, stamp + timedelta(seconds=1)), sequence + 1


def _deadlines(store: Store, live: Sequence[MatchFacts]) -> Iterator[_Date]:
    """One event for all the matches of a league that are due together."""
    together: dict[tuple[str | int, datetime], list[MatchFacts]] = defaultdict(list)
    for match in sorted(live, key=lambda match: match.id):
        together[match.league or match.id, match.deadline.replace(microsecond=0)].append(match)
    for (_, deadline), matches in together.items():
        first, row = matches[0], store.matches[matches[0].id]
        what = " v ".join(first.sides) if len(matches) == 1 else f"{len(matches)} matches"
        yield _Date(
            key=f"match {first.id} turn {first.turn}",
            at=deadline,
            known_since=row.opened_at,
            summary=f"Orders due: {what} ({first.league or first.title})",
            details="\n".join(f"Match {one.id}, turn {one.turn}: {' v '.join(one.sides)}" for one in matches),
            page=f"match-{first.id}.html" if len(matches) == 1 else f"league-{row.league_id}.html",
        )


def _league_dates(store: Store) -> Iterator[_Date]:
    for league in store.leagues.where():
        name, page = title(league), f"league-{league.id}.html"
        if league.closes_at and league.status == Status.ENTERING:
            details = "Play starts when they do."
            yield _Date(
                f"entries {league.id}", league.closes_at, league.created_at, f"Entries close: {name}", details, page
            )
        if league.ends_at and league.status != Status.FINISHED:
            details = "Unfinished matches are played out."
            yield _Date(f"end {league.id}", league.ends_at, league.created_at, f"Season ends: {name}", details, page)
