"""The variables of a match's page."""

from typing import Any

from moderator.matches import history
from moderator.outbound.context import MatchFacts
from moderator.pundit import remarks
from moderator.pundit.findings import turning_point
from moderator.rules.phrases import Phrase
from moderator.store.reviews import Findings
from moderator.transaction import OpenMatch, Transaction

NO_REPLAY: dict[str, Any] = {"view": None, "strikers": [], "boards": [], "review": None}


def summary(tx: Transaction, match: OpenMatch, facts: MatchFacts, tie: dict[str, Any] | None) -> dict[str, Any]:
    """All that is known without loading its court. The page changes only if this does."""
    store, row = tx.store, match.row
    return {
        "match": facts,
        "league_id": row.league_id,
        "tie": tie,
        "started": row.started_at,
        "finished": row.finished_at,
        "findings": store.findings(match.id),
        "board": history.by_side(row.score, row.sets),
        "notes": [
            {"name": note.player_id and store.players[note.player_id].name, "text": note.text, "turn": note.turn}
            for note in store.notes_after(match.id, 0)
        ],
    }


def replay(tx: Transaction, match: OpenMatch, found: Findings | None) -> dict[str, Any]:
    return {
        "review": _review(tx, match, found) if found and len(found.chances) > 1 else None,
        "view": match.court.view(None, reveal=match.over),
        "strikers": history.strikers(tx, match),
        "boards": [history.by_side(standing.score, standing.sets) for standing in history.standings(match)],
    }


def _review(tx: Transaction, match: OpenMatch, found: Findings) -> dict[str, Any]:
    chances = found.chances
    return {"chances": chances, "turning_point": turning_point(chances), "remarks": remarks.on_match(tx, match, found)}


def score_unit(tx: Transaction, match: OpenMatch) -> str:
    """What its game's score counts, if the game says."""
    return tx.say(Phrase(f"{match.row.game}.score_unit", options=match.row.options))
