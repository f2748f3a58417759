"""A season's records, worked out afresh for each zine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from moderator.competitions.season import Season
from moderator.rules.phrases import Phrase
from moderator.store.zines import Issue, RecordKind, SeasonRecord, Tie
from moderator.transaction import Transaction
from moderator.zine import feats
from moderator.zine.feats import Feat
from moderator.zine.match_play import MatchPlay

NOTABLE = 2  # A rally, a run or a tally of one is no record.


def records(
    tx: Transaction, season: Season, issue: Issue, ties: Sequence[Tie], plays: Sequence[MatchPlay], last: Issue | None
) -> list[SeasonRecord]:
    rallies = (feat for play in plays for feat in feats.rallies(play))
    contests: dict[RecordKind, Iterable[Feat]] = {
        RecordKind.RALLY: (feat._replace(holder=f"{feat.holder} v {feat.rival}") for feat in rallies),
        RecordKind.STROKE: (feat for play in plays for feat in feats.strokes(play)),
        RecordKind.RUN: _winning_runs(season, ties),
        RecordKind.NMRS: (Feat(row.nmrs, row.player) for division in issue.divisions for row in division.table),
    }
    before = {record.kind: record for record in last.records} if last else {}
    found = []
    for kind, entrants in contests.items():
        old, level = before.get(kind), feats.best(entrants)
        if level and level[0].value >= NOTABLE:
            # Whoever the last issue named is named again.
            first = next((feat for feat in level if old and feat.match == old.match), level[0])
            holders = {feat.match if kind == RecordKind.RALLY else feat.holder for feat in level}
            text = tx.say(
                Phrase(f"league.record_{kind}", value=first.value, name=first.holder, others=len(holders) - 1)
            )
            new = old is not None and first.value > old.value
            found.append(SeasonRecord(kind=kind, value=first.value, text=text, match=first.match, new=new))
    return found


def _winning_runs(season: Season, ties: Sequence[Tie]) -> Iterator[Feat]:
    """By who played, so that a standby inherits none. Byes and walkovers do not count."""
    ended = {fixture.id: at for fixture in season.fixtures if (at := season.result(fixture).finished)}
    runs = Counter[str]()
    for tie in sorted((tie for tie in ties if tie.id in ended), key=lambda tie: ended[tie.id]):
        for side, name in enumerate((tie.home or "", tie.away or ""), 1):
            runs[name] = runs[name] + 1 if side == tie.winner else 0
            yield Feat(runs[name], name)
