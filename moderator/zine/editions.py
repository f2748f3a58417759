"""What one reader gets of a zine: their own division in full, the rest in brief, and a mail that is not clipped."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from typing import Any, TypeVar

from moderator.store.zines import LESSER_STORIES, Issue, Press, PrintedDivision, Report, Story, Tie
from moderator.transaction import Transaction

T = TypeVar("T")

SECTION = "league/zine"
SMALL_LEAGUE = 12  # Entrants; up to this many, everyone gets every division.
STORIES = 4
TABLE_ROWS = 20
SHORT_REPORT = 5  # Rallies.
BRACKET_TIES, DRAW_TIES = 15, 63  # The issue with the draw has no play to print.

# Bytes of HTML, roughly as the stock templates spend them.
MAIL_ROOM = 22_000
PRESS_ROOM = 7_000
LIST_ROOM = 2_500
LINK = 62
CHIP = 130


@dataclass(eq=False)
class DivisionPart:
    """One division in full."""

    division: PrintedDivision
    reports: list[Report]
    brief: list[Report] = field(default_factory=list)  # Their scores only.
    left_out: int = 0
    walkovers: dict[str, list[str]] = field(default_factory=dict)  # Who gave them, and to whom.
    coming: list[Tie] = field(default_factory=list)
    more_coming: int = 0
    going_on: list[Tie] = field(default_factory=list)


@dataclass(eq=False)
class Edition:
    site: str | None  # What goes before a page's name in a link, or None if there is no site.
    pages: dict[str, int]  # Players' numbers by name.
    stories: list[Story]
    parts: list[DivisionPart]
    others: list[PrintedDivision]
    press: list[Press]
    press_left_out: int = 0
    table_rows: float = inf
    bracket: list[Tie] = field(default_factory=list)
    chips: bool = False  # Whether there is room to draw the cards.
    unlinked: Collection[int | None] = ()  # Matches.


def values(tx: Transaction, zine_id: int, division: int) -> dict[str, Any]:
    """The variables of a zine's letter, from the little that is stored with it."""
    issue, url = tx.store.issue(zine_id), tx.config.site_url
    return {"zine": named(zine_id, issue), "edition": for_mail(issue, division, url and url.rstrip("/") + "/")}


def named(zine_id: int, issue: Issue) -> dict[str, Any]:
    """The issue with the name of its page."""
    return vars(issue) | {"file": f"zine-{zine_id}.html"}


def whole(issue: Issue, site: str | None, divisions: Sequence[PrintedDivision] | None = None) -> Edition:
    chosen = issue.divisions if divisions is None else divisions
    names = {division.name or None for division in chosen}
    rows = [row for division in issue.divisions for row in division.table]
    return Edition(
        site=site,
        pages={
            name: player
            for row in rows
            for name, player in zip(row.player.split(" & ", len(row.player_ids) - 1), row.player_ids, strict=False)
        },
        stories=_stories(issue, names),
        parts=[_part(issue, division) for division in chosen if division.table],
        others=[division for division in issue.divisions if division.table and (division.name or None) not in names],
        press=issue.press,
        bracket=issue.bracket,
    )


def _stories(issue: Issue, divisions: Collection[str | None]) -> list[Story]:
    """The league's best, and then those of these divisions."""
    chosen = issue.stories[:1]
    for story in issue.stories[1:]:
        again = story.kind in LESSER_STORIES and any(one.kind == story.kind for one in chosen)
        chosen += [story] if story.division in (None, *divisions) and not again else []
    return chosen[:STORIES]


def _part(issue: Issue, division: PrintedDivision) -> DivisionPart:
    name = division.name or None
    # An issue from before play was printed has only its scores.
    reports = issue.reports or [Report(tie=tie) for tie in issue.results + issue.in_play if tie.ending != "bye"]
    coming = [tie for tie in issue.coming if tie.division == name]
    fresh = {tie.id for tie in coming}
    going_on = [tie for tie in issue.in_play if tie.division == name and tie.id not in fresh]
    part = DivisionPart(division, [], coming=coming, going_on=going_on)
    for report in sorted((report for report in reports if report.tie.division == name), key=_dullness):
        tie = report.tie
        if tie.ending == "walkover" and tie.winner and tie.home and tie.away:
            winner, loser = (tie.home, tie.away) if tie.winner == 1 else (tie.away, tie.home)
            part.walkovers.setdefault(loser, []).append(winner)
        else:
            part.reports.append(report)
    return part


def _dullness(report: Report) -> tuple[bool, ...]:
    return not report.tie.ending, not any(rally.call for rally in report.rallies), not report.missed


@lru_cache(maxsize=32)
def for_mail(issue: Issue, division: int, site: str | None) -> Edition:
    """Made once for all a division's readers, so it must not be changed."""
    small = sum(len(one.table) for one in issue.divisions) <= SMALL_LEAGUE
    edition = whole(issue, site, None if small else issue.divisions[division : division + 1])
    edition.table_rows = TABLE_ROWS
    edition.bracket = issue.bracket if len(issue.bracket) <= (BRACKET_TIES if issue.reports else DRAW_TIES) else []
    link = len(site) + LINK if site else 0
    room = _Room(MAIL_ROOM - _fixed(issue, edition, link))
    parts = sorted(edition.parts, key=lambda part: part.division is not issue.divisions[division])
    _fit_press(edition, parts, room)
    for part in parts:
        _fit_scores(part, room)
    unlinked = {match for part in parts for match in _fit_play(part, room, link)}
    edition.unlinked = unlinked - {story.match for story in edition.stories} - {one.match for one in issue.records}
    rallies = [rally for part in parts for report in part.reports for rally in report.rallies]
    edition.chips = CHIP * sum(len(stroke.cards) for rally in rallies for stroke in rally.strokes) <= room.left
    return edition


class _Room:
    def __init__(self, left: int) -> None:
        self.left = left

    def take(self, items: Sequence[T], size: Callable[[T], int], at_most: float = inf) -> list[T]:
        """As many of the first as fit."""
        taken, floor = [], max(0, self.left - at_most)
        for item in items:
            if self.left - size(item) < floor:
                break
            self.left -= size(item)
            taken.append(item)
        return taken


def _fit_press(edition: Edition, parts: list[DivisionPart], room: _Room) -> None:
    own = {name for part in parts[:1] for row in part.division.table for name in row.player.split(" & ")}
    press = sorted(edition.press, key=lambda item: item.name not in own)
    edition.press = room.take(press, lambda item: _bytes(item.name, item.text) + 210, PRESS_ROOM)
    edition.press_left_out = len(press) - len(edition.press)


def _fit_scores(part: DivisionPart, room: _Room) -> None:
    """A third of the room is kept for play."""
    coming = room.take(part.coming, _pairing, LIST_ROOM)
    part.coming, part.more_coming = coming, len(part.coming) - len(coming)
    listed = room.take(part.reports, _score, room.left * 2 / 3)
    part.reports, part.left_out = listed, len(part.reports) - len(listed)


def _fit_play(part: DivisionPart, room: _Room, link: int) -> list[int | None]:
    """Every match's latest strokes come before any match's commentary. Returns those left without it or a link."""
    bare = room.take([_bare(report) for report in part.reports], _play)
    full = room.take([*zip(part.reports, bare, strict=False)], lambda pair: _play(pair[0]) - _play(pair[1]) + link)
    part.reports, part.brief = part.reports[: len(full)] + bare[len(full) :], part.reports[len(bare) :]
    return [report.tie.match for report in bare[len(full) :]]


def _bare(report: Report) -> Report:
    kept = report.rallies[-SHORT_REPORT:]
    return replace(report, rallies=kept, earlier=report.earlier + len(report.rallies) - len(kept), commentary="")


def _bytes(*texts: str | None) -> int:
    return len("".join(filter(None, texts)).encode())


def _fixed(issue: Issue, edition: Edition, link: int) -> int:
    """What is printed however little room there is."""
    rows = [] if issue.bracket else [row for part in edition.parts for row in part.division.table[:TABLE_ROWS]]
    return (
        _bytes(issue.editorial)
        + sum(_bytes(story.text) + link + 80 for story in edition.stories)
        + sum(_bytes(record.text) + link + 50 for record in issue.records)
        + sum(_bytes(row.player) + link + 280 for row in rows)
        + sum(_pairing(tie) + 70 + link * bool(tie.match) for tie in edition.bracket)
        + sum(_bytes(one.name, *(row.player for row in one.table[:2])) + 65 for one in edition.others)
    )


def _pairing(tie: Tie) -> int:
    return _bytes(tie.home, tie.away) + 10


def _score(report: Report) -> int:
    score = report.tie.score or ""
    marks = 8 * (bool(report.tie.ending) + bool(report.missed))
    return _pairing(report.tie) + 47 * len(score.split()) * bool(score.strip("0- ")) + marks


def _play(report: Report) -> int:
    firsts = {name.split()[0] for name in report.names}
    name = max(map(_bytes, firsts if len(firsts) == len(report.names) else report.names), default=0)
    strokes = sum(22 + name + 2 * len(stroke.cards) for rally in report.rallies for stroke in rally.strokes)
    words = _bytes(report.commentary, *report.missed, *(rally.call for rally in report.rallies))
    return 30 + words + strokes + 11 * len(report.rallies) + 70 * bool(report.missed)
