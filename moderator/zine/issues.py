"""When a zine comes out, what is in it, and who gets it. Only this module writes the table of zines."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from moderator.competitions import progress, storing
from moderator.competitions.season import Season
from moderator.matches import notes
from moderator.people import players
from moderator.rules.analysis import judges_strokes
from moderator.store import Store
from moderator.store.competitions import League
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.zines import Issue, Report, Tie, Zine, issue_from, ties_from
from moderator.transaction import OpenMatch, Transaction, letter_queue
from moderator.transaction.drafts import Draft
from moderator.transaction.match import BrokenMatch
from moderator.zine import match_play, pundit_picks
from moderator.zine.editions import SECTION
from moderator.zine.season_records import records
from moderator.zine.stories import stories

BREAK_NOTICE = timedelta(weeks=5)


def publish_due(tx: Transaction) -> None:
    """At the end of a transaction, so that an issue has all of that transaction's results."""
    due, tx.zines_due = tx.zines_due, []
    for league in filter(None, map(tx.store.leagues.get, dict.fromkeys(due))):
        if league.status == Status.FINISHED and _needs_reviews(tx, league):
            league.awaits_pundit = True  # No later issue could tell of its last matches.
            storing.save(tx.store, league)
        else:
            publish(tx, Season(tx.store, league))


def _needs_reviews(tx: Transaction, league: League) -> bool:
    waiting = tx.store.results(league.id).keys() & tx.store.unreviewed()
    try:
        return bool(waiting) and judges_strokes(tx.match(min(waiting)).court)
    except BrokenMatch:
        return False


def publish_last_issues(tx: Transaction) -> None:
    for league in tx.store.leagues.where(awaits_pundit=True):
        publish(tx, Season(tx.store, league))


def publish(tx: Transaction, season: Season) -> None:
    """With nothing to report there is no issue, and the press and editorial wait for the next."""
    store, league = tx.store, season.league
    in_grace = store.graces(league.id, league.zine_at) if league.status == Status.PLAYING else []
    if in_grace and league.zine_at and league.zine_at <= tx.now < max(in_grace):
        league.zine_at = max(in_grace)
    else:
        if issue := _compile(tx, season):
            zine = store.zines.add(Zine(league_id=league.id, number=issue.number, at=tx.now, content=issue))
            notes.mark_printed(store, league.id, zine.id)
            league.editorial = None
            _send(tx, season, zine.id)
        league.rounds_reported = season.rounds_complete()
        progress.schedule_zine(tx, season)
    league.awaits_pundit = False
    storing.save(store, league)


def _compile(tx: Transaction, season: Season) -> Issue | None:
    earlier = [zine.content for zine in tx.store.zines.where(league_id=season.league.id)]
    last = earlier[-1] if earlier else None
    issue, ties = _skeleton(tx, season, earlier)
    marks = {mark.match: mark for one in earlier for mark in one.bookmarks}
    plays = {tie.id: play for tie in ties if (play := match_play.read(tx, tie, marks.get(tie.match or 0)))}
    results = {tie.id for tie in issue.results if tie.ending != "bye"}
    moving = {tie.id for tie in issue.in_play if tie.id in plays and plays[tie.id].has_news}
    fresh = {number: play for number, play in plays.items() if number in results | moving}
    issue.reports = [
        match_play.report(tx, fresh[tie.id]) if tie.id in fresh else Report(tie=tie)
        for tie in ties
        if tie.id in results or tie.id in moving
    ]
    changed = (issue.status, issue.champion) != ((last.status, last.champion) if last else (Status.PLAYING, None))
    is_the_draw = season.knockout and not last
    if not (issue.reports or changed or is_the_draw):
        return None
    issue.bookmarks = [play.bookmark() for play in fresh.values()]
    issue.coming = [tie for tie in issue.in_play if tie.id in plays and not plays[tie.id].strokes] + _next_round(ties)
    issue.records = records(tx, season, issue, ties, list(plays.values()), last)
    issue.stories = stories(tx, season, issue, fresh, last)
    # Reviews come after a cycle's mail, so a match is in the column of the issue after its result.
    covered = {match for one in earlier for match in one.reviewed}
    unseen = (play for play in plays.values() if play.match.over and play.match.id not in covered)
    reviewed = [(play, found) for play in unseen if (found := tx.store.findings(play.match.id)) and found.chances]
    issue.reviewed = [play.match.id for play, _ in reviewed]
    issue.pundit = pundit_picks.column(tx, issue, reviewed)
    return issue


def _skeleton(tx: Transaction, season: Season, earlier: list[Issue]) -> tuple[Issue, list[Tie]]:
    """The issue without its play, and all the season's fixtures."""
    store, league, overview = tx.store, season.league, season.overview()
    ties = _ties(store, season, overview)
    printed = {tie.id: (tie.match, tie.winner, tie.score) for issue in earlier for tie in issue.results}
    finished = [tie for tie in ties if tie.status == Status.FINISHED]
    deadlines = [store.matches[tie.match].deadline for tie in ties if tie.match and tie.status == Status.PLAYING]
    press = store.notes.where(league_id=league.id, zine_id=None)
    content = overview | {
        "number": 1 + sum(store.zines.count(league_id=past.id) for past in store.leagues.where(folded=league.folded)),
        "date": tx.now.isoformat(),
        "editorial": league.editorial,
        "results": [tie for tie in finished if printed.get(tie.id) != (tie.match, tie.winner, tie.score)],
        "in_play": [tie for tie in ties if tie.status in (Status.PLAYING, Status.PAUSED)],
        "bracket": ties if season.knockout else [],
        "press": [{"name": store.players[note.player_id or 0].name, "text": note.text} for note in press],
        "waiting_list": [player.name for player in players.waiting_standbys(store)],
        "next_deadline": min(deadlines).isoformat() if deadlines else None,
    }
    issue, today = issue_from(content), tx.now.date()
    issue.breaks = [one for one in issue.breaks if deadlines and one.first - BREAK_NOTICE <= today <= one.last]
    for level, division in enumerate(issue.divisions):
        for row, place in zip(division.table, season.table(level), strict=True):
            row.entry, row.player_ids = place.entry, tuple(season.entries[place.entry].players)
    return issue, ties


def _ties(store: Store, season: Season, overview: dict[str, Any]) -> list[Tie]:
    """Each is named for those who played it, whoever has their places now."""
    ties = ties_from(overview["fixtures"])
    for fixture, tie in zip(season.fixtures, ties, strict=True):
        if fixture.recorded:
            tie.home, tie.away = (
                " & ".join(store.players[one].name for one in side) for side in fixture.recorded.sides
            )
        elif tie.match:
            tie.home, tie.away = OpenMatch(store, store.matches[tie.match]).side_names()
    return ties


def _next_round(ties: list[Tie]) -> list[Tie]:
    """In each division, the first round with fixtures that have yet to start."""
    waiting = [tie for tie in ties if tie.status == "waiting" and tie.home and tie.away]
    first = {tie.division: tie.round for tie in sorted(waiting, key=lambda tie: -tie.round)}
    return [tie for tie in waiting if tie.round == first[tie.division]]


def _send(tx: Transaction, season: Season, zine_id: int) -> None:
    """Whoever has no division reads about the top one."""
    readers = dict.fromkeys((player.id for player in players.waiting_standbys(tx.store)), 0)
    entries = [entry for entry in season.entries.values() if not entry.withdrawn]
    readers |= {player: entry.division for entry in entries for player in entry.players}
    for player, division in readers.items():
        tx.drafts.add(Draft(LetterKind.ZINE, player, sections={SECTION: {"zine_id": zine_id, "division": division}}))
    for address in tx.config.gm:
        if not ((own := tx.store.addresses.first(address=address)) and own.player_id in readers):
            sections = {SECTION: {"zine_id": zine_id, "division": 0}}
            tx.drafts.add(Draft(LetterKind.ZINE, address=address, sections=sections))


def delete(store: Store, league_id: int) -> None:
    """Copies that have gone are forgotten too, or a late bounce would have one sent again."""
    ids = {zine.id for zine in store.zines.where(league_id=league_id)}
    letters = store.letters.where(kind=LetterKind.ZINE)
    copies = [one for one in letters if one.content and one.content.sections[SECTION]["zine_id"] in ids]
    letter_queue.delete(store, copies)
    store.zines.delete(league_id=league_id)


def erase(store: Store, scrubbed: Callable[[Any], Any]) -> None:
    for zine in store.zines.where():
        store.zines.change({"content": issue_from(scrubbed(asdict(zine.content)))}, id=zine.id)
