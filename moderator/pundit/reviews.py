"""Each finished match is reviewed once. Only this module writes the table of reviews."""

import logging

from moderator.matches import history
from moderator.pundit.findings import findings
from moderator.store import Store, StoreError
from moderator.store.reviews import Findings, Review
from moderator.transaction import OpenMatch

log = logging.getLogger("moderator")


def work_out(store: Store, match: OpenMatch) -> Findings:
    """This takes a second or so. A match that cannot be read has no findings, so that it is not tried for ever."""
    if not match.over:
        raise ValueError(f"match {match.id} is in play, and a review would show its cards")
    try:
        seated = zip(history.lineups(store, match), match.court.strokes, strict=True)
        return findings(match.court, [lineup.get(stroke.move.seat, 0) for lineup, stroke in seated])
    except StoreError:
        raise
    except Exception as error:
        log.warning("match %d cannot be reviewed: %r", match.id, error)
        return Findings()


def keep(store: Store, match_id: int, found: Findings) -> None:
    store.reviews.delete(match_id=match_id)
    store.reviews.add(Review(match_id=match_id, findings=found))
