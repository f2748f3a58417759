"""The stories of the week. Each is a fact with a weight, and the heaviest leads the zine."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from moderator.competitions import ratings
from moderator.competitions.season import Season
from moderator.matches import history
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.store import Store
from moderator.store.competitions import Fixture
from moderator.store.zines import LESSER_STORIES, Issue, RecordKind, Story, StoryKind, TableRow, Tie
from moderator.transaction import Transaction
from moderator.zine import feats, tiebreaks
from moderator.zine.feats import Feat
from moderator.zine.match_play import MatchPlay

PER_DIVISION = 4
UPSET_WINS = 2  # How many more wins the loser had in the last table.
UPSET_RATING = 50
UPSET_SEEDS = 3
COMEBACK_GAMES = 3  # Or whatever a set is made of; one whole set will also do.
LONG_RALLY = 4

# A story's weight is its kind's, and a little more for its size.
_KINDS = {
    StoryKind.CHAMPION: (200, "league.headline_champion", "league.story_champion"),
    StoryKind.UPSET: (70, "league.headline_upset", "league.story_upset"),
    StoryKind.COMEBACK: (60, "league.headline_comeback", "league.story_comeback"),
    StoryKind.LEADER: (50, "league.headline_leader", "league.story_leader"),
    StoryKind.RESULT: (40, "league.headline_result", "league.story_result"),
    StoryKind.OPENING: (38, "league.headline_opening", "league.story_opening"),
    StoryKind.AHEAD: (30, "league.headline_ahead", "league.story_ahead"),
    StoryKind.MISSED: (28, "league.headline_missed", "league.story_missed"),
    StoryKind.RALLY: (25, "league.headline_rally", "league.story_rally"),
    StoryKind.STROKE: (10, "league.headline_stroke", "league.story_stroke"),
}
_FEATS = {StoryKind.RALLY, StoryKind.STROKE}
_NEW_RECORD = 15
_STALE = 12  # Taken off a lesser kind of story if one like it led the last issue.


class _Fact(NamedTuple):
    kind: StoryKind
    size: int
    division: str | None
    match: int | None
    values: Mapping[str, object]


def stories(
    tx: Transaction, season: Season, issue: Issue, plays: Mapping[int, MatchPlay], last: Issue | None
) -> list[Story]:
    """`plays` is by fixture. A division has one story of each kind at most, and a match one about its score."""
    stale = {story.kind for story in last.stories[:1]} & LESSER_STORIES if last else set()
    facts = sorted(
        _Week(tx, season, issue, plays, last).facts(),
        key=lambda fact: _STALE * (fact.kind in stale) - _KINDS[fact.kind][0] - fact.size,
    )
    told: list[Story] = []
    room = Counter[str | None]()
    for fact in facts:
        again = any(
            (one.kind, one.division) == (fact.kind, fact.division)
            or (fact.match and one.match == fact.match and _FEATS.isdisjoint((one.kind, fact.kind)))
            for one in told
        )
        if not again and room[fact.division] < PER_DIVISION:
            room[fact.division] += 1
            values = {**fact.values, "league": issue.name, "division": fact.division, "pick": issue.number}
            headline, text = (tx.say(Phrase(name, **values)) for name in _KINDS[fact.kind][1:])
            told.append(Story(kind=fact.kind, headline=headline, text=text, division=fact.division, match=fact.match))
    return told


class _Week:
    def __init__(
        self, tx: Transaction, season: Season, issue: Issue, plays: Mapping[int, MatchPlay], last: Issue | None
    ) -> None:
        self._store = tx.store
        self._season = season
        self._issue = issue
        self._plays = plays
        self._is_first = last is None
        self._scores_before = {tie.match: tie.score for tie in last.in_play} if last else {}
        self._tables_before = {division.name: division.table for division in last.divisions} if last else {}

    def facts(self) -> Iterator[_Fact]:
        fixtures = {fixture.id: fixture for fixture in self._season.fixtures}
        yield from self._champion()
        if not self._season.knockout and not self._issue.champion:
            yield from self._leaders()
        for tie in self._issue.results:
            if tie.winner and tie.home and tie.away:
                yield from self._result(tie, fixtures[tie.id])
        for division in (one.name or None for one in self._issue.divisions):
            yield from self._feats(division)
            yield from self._absences(division)
        for play in self._plays.values():
            yield from self._lead(play)
        if self._is_first and not self._issue.champion:
            values = {"entrants": len(self._season.entries), "knockout": self._season.knockout}
            yield _Fact(StoryKind.OPENING, 0, None, None, values | {"matches": len(self._issue.in_play)})

    def _champion(self) -> Iterator[_Fact]:
        issue = self._issue
        for division in issue.divisions if issue.champion else []:
            for row in (row for row in division.table if row.player == issue.champion):
                final = issue.bracket[-1] if issue.bracket else None
                rivals = [other.player for other in division.table if other is not row and not other.withdrawn]
                values = {"row": row, "runner_up": next(iter(rivals), None), "final": final and _won(final)}
                values |= {"decider": tiebreaks.decider(self._season)}
                yield _Fact(StoryKind.CHAMPION, 0, row.division, final.match if final else None, values)

    def _leaders(self) -> Iterator[_Fact]:
        for division in self._issue.divisions:
            old = _clear_leader(self._tables_before.get(division.name, []))
            was_top = next(iter(self._tables_before.get(division.name, [])), None)
            if (row := _clear_leader(division.table)) and not (old and _same(old, row)):
                ousted = was_top.player if was_top and was_top.won and not _same(was_top, row) else None
                values = {"row": row, "ousted": ousted, "second": division.table[1]}
                yield _Fact(StoryKind.LEADER, 15 if ousted else 0, row.division, None, values)

    def _result(self, tie: Tie, fixture: Fixture) -> Iterator[_Fact]:
        values = _won(tie) | {"knockout": self._season.knockout}
        played = values["played"]
        yield _Fact(StoryKind.RESULT, 0 if played else -15, tie.division, tie.match, values)
        if played and (odds := self._odds_against(tie, fixture)):
            yield _Fact(StoryKind.UPSET, min(odds[0], 10), tie.division, tie.match, values | odds[1])
        if played and (play := self._plays.get(tie.id)) and (low := _lowest_ebb(self._store, play, tie.winner or 0)):
            yield _Fact(StoryKind.COMEBACK, low[0], tie.division, tie.match, values | low[1])

    def _odds_against(self, tie: Tie, fixture: Fixture) -> tuple[int, dict[str, object]] | None:
        """Why the winner should have lost: by the last table, by the ratings, or by the seeding."""
        season, order = self._season, 1 if tie.winner == 1 else -1
        entries = [fixture.home or 0, fixture.away or 0][::order]
        table = [] if season.knockout else self._tables_before.get(tie.division or "", [])
        before = {row.entry: (place, row.won) for place, row in enumerate(table, 1)}
        if all(entry in before for entry in entries):
            (low, few), (high, many) = (before[entry] for entry in entries)
            if high < low and (many - few >= UPSET_WINS or (high, low, many > few) == (1, len(table), True)):
                return low - high, {"by": "table", "low": low, "high": high}
        low, high = (self._rating_before(entry, fixture) for entry in entries)
        if high - low >= UPSET_RATING:
            return (high - low) // 20, {"by": "rating", "low": low, "high": high}
        if season.knockout and season.spec.draw == "seeded":
            low, high = (list(season.entries).index(entry) + 1 for entry in entries)
            if low - high >= UPSET_SEEDS:
                return low - high, {"by": "seed", "low": low, "high": high}
        return None

    @cached_property
    def _ratings(self) -> dict[int, ratings.Rating]:
        return ratings.elo(self._store, self._issue.game)

    def _rating_before(self, entry: int, fixture: Fixture) -> int:
        moment = self._season.result(fixture).finished
        histories = (self._ratings.get(one, ratings.Rating()).history for one in self._season.entries[entry].players)
        return round(
            fmean([ratings.START, *(value for at, value in one if at.timestamp() < moment)][-1] for one in histories)
        )

    def _absences(self, division: str | None) -> Iterator[_Fact]:
        reports = (report for report in self._issue.reports if report.tie.division == division)
        if absent := Counter(name for report in reports for name in report.missed):
            names = sorted(absent, key=lambda name: (-absent[name], name))
            yield _Fact(StoryKind.MISSED, 0, division, None, {"names": names, "matches": absent})

    def _lead(self, play: MatchPlay) -> Iterator[_Fact]:
        tie, sets = play.tie, play.match.row.sets
        if tie.score and not tie.ending and tie.score != self._scores_before.get(tie.match):
            home, away = ((won, row[-1]) for won, row in zip(sets, history.by_side(tie.score, sets), strict=True))
            if home != away:
                values = _won(replace(tie, winner=1 if home > away else 2))
                yield _Fact(StoryKind.AHEAD, abs(home[1] - away[1]), tie.division, tie.match, values)

    def _feats(self, division: str | None) -> Iterator[_Fact]:
        if (found := self._best(feats.rallies, RecordKind.RALLY, division)) and found[0].value >= LONG_RALLY:
            (length, home, away, match), standing = found
            values = {"home": home, "away": away, "length": length, **standing}
            yield _Fact(StoryKind.RALLY, min(length, 12) + _NEW_RECORD * standing["record"], division, match, values)
        if found := self._best(feats.strokes, RecordKind.STROKE, division):
            (ball, name, rival, match), standing = found
            values = {"name": name, "rival": rival, "strength": ball, **standing}
            yield _Fact(StoryKind.STROKE, min(ball, 22) + _NEW_RECORD * standing["record"], division, match, values)

    def _best(
        self, measure: Callable[[MatchPlay, int], Iterator[Feat]], kind: RecordKind, division: str | None
    ) -> tuple[Feat, dict[str, bool]] | None:
        """Only the division's best is a fact, so no lesser feat can be told in its place."""
        every = [(play.tie.division, feat) for play in self._plays.values() for feat in measure(play, play.since)]
        if not (level := feats.best(feat for where, feat in every if where == division)):
            return None
        record = any(one.new and (one.kind, one.value) == (kind, level[0].value) for one in self._issue.records)
        # A record is the whole league's, so another division may share it.
        equals = feats.best(feat for _, feat in every) if record else level
        return level[0], {"record": record, "joint": len(equals) > 1}


def _won(tie: Tie) -> dict[str, object]:
    """The score is the winner's way round."""
    order = 1 if tie.winner == 1 else -1
    winner, loser = [tie.home, tie.away][::order]
    score = ", ".join("-".join(part.split("-")[::order]) for part in (tie.score or "").split())
    ending = Ending.PLAYED if tie.recorded else tie.ending
    return {"winner": winner, "loser": loser, "score": score, "ending": ending, "played": ending == Ending.PLAYED}


def _clear_leader(table: list[TableRow]) -> TableRow | None:
    """Not one who is top by a tie-break that the table does not show."""
    marks = [(row.points, row.opponents_points or 0, row.sets_for - row.sets_against) for row in table[:2]]
    return table[0] if len(marks) == 2 and table[0].won and marks[0] > marks[1] else None


def _same(old: TableRow, row: TableRow) -> bool:
    return old.entry == row.entry or old.player == row.player


def _lowest_ebb(store: Store, play: MatchPlay, winner: int) -> tuple[int, dict[str, object]] | None:
    """How far the winner trailed, if it was far, and the score then."""
    order = 1 if winner == 1 else -1
    ebbs: list[tuple[int, dict[str, object]]] = []
    # A turn's strokes may be simultaneous, so only the scores between turns were ever true.
    turn_ends = set(accumulate(len(turn.moves) for turn in store.turns.where(match_id=play.match.id)))
    for standing in (one for strokes, one in enumerate(history.standings(play.match)) if strokes in turn_ends):
        own, other = standing.sets[::order]
        own_now, other_now = (row[-1] for row in history.by_side(standing.score, standing.sets)[::order])
        if other > own:
            ebbs.append((10 * (other - own) - 8, {"own": own, "other": other, "in_sets": True}))
        elif own == other and other_now - own_now >= COMEBACK_GAMES:
            ebbs.append((2 * (other_now - own_now), {"own": own_now, "other": other_now, "in_sets": False}))
    return max(ebbs, key=lambda ebb: ebb[0], default=None)
