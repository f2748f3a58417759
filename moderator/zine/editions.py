"""What one reader gets of a zine: their own division in full, the rest in brief, and no list without a limit."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import Any, TypeVar

from moderator.store.zines import LESSER_STORIES, Issue, Press, PrintedDivision, Report, Story, Tie
from moderator.transaction import Transaction

T = TypeVar("T")

SECTION = "league/zine"
SMALL_LEAGUE = 12  # Entrants; up to this many, everyone gets every division.
STORIES = 4

# A mail's limits. The zine shares a sheet with the reports, and Gmail clips a long one.
TABLE_ROWS = 20
SCORES = 28  # All of a league of eight.
FIXTURES = 15
STROKES = 150
SHEET_LINES = 30  # Of play, in a sheet's plain text.
PRESS_CHARACTERS = 4000
BRACKET_TIES, DRAW_TIES = 15, 63  # The issue with the draw has no play to print.


@dataclass(eq=False)
class DivisionPart:
    """One division in full."""

    division: PrintedDivision
    reports: list[Report]  # The results first.
    brief: list[Report] = field(default_factory=list)  # Their scores only.
    left_out: int = 0  # Results and scores.
    on_a_sheet: int | None = None  # How many of `reports` a sheet's plain text prints.
    walkovers: dict[str, list[str]] = field(default_factory=dict)  # Who gave them, and to whom.
    coming: list[Tie] = field(default_factory=list)
    more_coming: int = 0
    going_on: list[Tie] = field(default_factory=list)


@dataclass(eq=False)
class Edition:
    site: str | None  # What goes before a page's name in a link: "" on the site itself, and None if there is none.
    pages: dict[str, int]  # Players' numbers by name.
    stories: list[Story]
    parts: list[DivisionPart]  # The reader's own first.
    others: list[PrintedDivision]
    press: list[Press]
    press_left_out: int = 0
    table_rows: float = inf
    bracket: list[Tie] = field(default_factory=list)
    chips: bool = False  # Whether cards are drawn with inline styles, which a mail has no room for.
    unlinked: Collection[int | None] = ()  # Matches that have no page.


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
    # An issue from the first release has only its scores.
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
    calls = any(rally.call for rally in report.rallies)
    return not _has_score(report), not report.tie.ending, not calls, not report.missed


def _has_score(report: Report) -> bool:
    """Or something else to list it for."""
    return bool(report.tie.ending or report.missed or (report.tie.score or "").strip("0- "))


@lru_cache(maxsize=32)
def for_mail(issue: Issue, division: int, site: str | None) -> Edition:
    """Made once for all a division's readers, so it must not be changed."""
    own = issue.divisions[division]
    small = sum(len(one.table) for one in issue.divisions) <= SMALL_LEAGUE
    edition = whole(issue, site, [own, *(one for one in issue.divisions if small and one is not own)])
    edition.table_rows = TABLE_ROWS
    edition.bracket = issue.bracket if len(issue.bracket) <= (BRACKET_TIES if issue.reports else DRAW_TIES) else []
    neighbours = {name for row in own.table for name in row.player.split(" & ")}
    press = sorted(issue.press, key=lambda item: item.name not in neighbours)
    edition.press = _within(PRESS_CHARACTERS, press, lambda item: max(len(item.text), 200))
    edition.press_left_out = len(press) - len(edition.press)
    for part in edition.parts:
        listed, part.left_out = part.reports[:SCORES], sum(map(_has_score, part.reports[SCORES:]))
        part.reports = _within(STROKES // len(edition.parts), listed, _strokes)
        part.brief = listed[len(part.reports) :]
        played = [report for report in part.reports if report.rallies]
        part.on_a_sheet = len(_within(SHEET_LINES // len(edition.parts), played, lambda one: 4 + len(one.rallies)))
        part.coming, part.more_coming = part.coming[:FIXTURES], len(part.coming[FIXTURES:])
    return edition


def _strokes(report: Report) -> int:
    return sum(len(rally.strokes) for rally in report.rallies)


def _within(limit: int, items: Sequence[T], size: Callable[[T], int]) -> list[T]:
    """As many of the first as come to no more than the limit, and at least one."""
    return list(items[: max(1, sum(total <= limit for total in accumulate(map(size, items))))])
