"""`review 12`. A finished match is public, so any player may ask about any."""

from moderator.commands.author import Author
from moderator.pundit import remarks, reviews
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.matches import Status

_TITLE = "pundit.title"


def review(author: Author, number: str) -> None:
    tx, row = author.tx, author.tx.store.matches.get(int(number))
    if not row or row.status != Status.FINISHED or row.cancelled:
        raise Refusal("pundit.not_over", match=number)
    # It is about none of their live matches, whichever mail they answered.
    match, answer = tx.match(row.id), tx.drafts.to(author.player.id)
    if any(phrase.name == _TITLE for phrase, _ in answer.receipt):
        raise Refusal("pundit.one_at_a_time", match=number)
    found = tx.store.findings(match.id)
    if not (found and found.chances):  # The cycle has not come to it yet, or could not read it then.
        reviews.keep(tx.store, match.id, found := reviews.work_out(tx.store, match))
    if not found.chances:
        raise Refusal("pundit.not_reviewed", match=number)
    answer.say(Phrase(_TITLE, match=match.id, sides=match.side_names(), score=row.score, ending=row.ending))
    for remark in remarks.on_match(tx, match, found):
        answer.say(remark)
    if site := tx.config.site_url:
        answer.say(Phrase("pundit.on_the_site", url=f"{site.rstrip('/')}/match-{match.id}.html"))
