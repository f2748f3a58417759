"""A season's records, worked out afresh for each zine."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from moderator.competitions.season import Season
from moderator.rules.phrases import Phrase
from moderator.store.zines import Issue, RecordKind, SeasonRecord
from moderator.transaction import Transaction
from moderator.zine.match_play import MatchPlay

NOTABLE = 2  # A rally, a run or a tally of one is no record.

Claim = tuple[int, str, int | None]  # A value, who holds it, and in which match.


def records(
    tx: Transaction, season: Season, issue: Issue, plays: Sequence[MatchPlay], last: Issue | None
) -> list[SeasonRecord]:
    rows = [row for division in issue.divisions for row in division.table]
    contests: list[tuple[RecordKind, str, list[Claim]]] = [
        (
            RecordKind.RALLY,
            "league.record_rally",
            [(play.longest_rally(), f"{play.tie.home} v {play.tie.away}", play.match.id) for play in plays],
        ),
        (RecordKind.STROKE, "league.record_stroke", [(*play.hardest_stroke(), play.match.id) for play in plays]),
        (RecordKind.RUN, "league.record_run", list(_winning_runs(season))),
        (RecordKind.NMRS, "league.record_nmrs", [(row.nmrs, row.player, None) for row in rows]),
    ]
    before = {record.kind: record for record in last.records} if last else {}
    found = []
    for kind, phrase, claims in contests:
        value = max((claim[0] for claim in claims), default=0)
        if value >= NOTABLE:
            old = before.get(kind)
            # Whoever set it first is named first.
            level = sorted((one for one in claims if one[0] == value), key=lambda one: not old or one[2] != old.match)
            holders = list(dict.fromkeys(holder for _, holder, _ in level))
            text = tx.say(Phrase(phrase, value=value, name=holders[0], others=len(holders) - 1))
            new = old is not None and value > old.value
            found.append(SeasonRecord(kind=kind, value=value, text=text, match=level[0][2], new=new))
    return found


def _winning_runs(season: Season) -> Iterator[Claim]:
    runs: dict[int, int] = defaultdict(int)
    for fixture in sorted(season.fixtures, key=lambda fixture: season.result(fixture).finished):
        if fixture.home and fixture.away and (outcome := season.outcome(fixture)):
            for entry in (fixture.home, fixture.away):
                runs[entry] = runs[entry] + 1 if entry == outcome.winner else 0
                if runs[entry] >= NOTABLE:
                    yield runs[entry], season.name(entry) or "", None
