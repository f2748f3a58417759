"""Which letters wait to share a mail, and until when."""

from collections.abc import Sequence
from datetime import time

from moderator.config import Config
from moderator.schedule import DAY, Calendar
from moderator.store.letters import Content, Letter, LetterKind, Tone
from moderator.store.matches import Status
from moderator.store.people import Bundle, Player
from moderator.transaction import OpenMatch, Transaction
from moderator.transaction.drafts import Draft

MORNING = Calendar(days=tuple(range(7)), at=time(7))
NEAR = 2 * DAY  # A report whose deadline is this near does not wait for the morning.


def choice(config: Config, player: Player | None) -> Bundle:
    return player.bundle if player and player.bundle else Bundle.ON if config.bundle else Bundle.OFF


def gets_sheets(tx: Transaction, player: Player) -> bool:
    """Whether several of their matches share a mail."""
    return choice(tx.config, player) != Bundle.OFF and len(tx.store.live_match_ids(player.id)) > 1


def waits(tx: Transaction, letter: Letter, player: Player) -> bool:
    """Whether it may share a mail. A request needs its own key, and a message that is passed on its own Reply-To."""
    alone = letter.request_id or (letter.content and letter.content.reply_to) or letter.kind == LetterKind.DIGEST
    return letter.content is not None and not alone and choice(tx.config, player) != Bundle.OFF


def schedule(tx: Transaction, draft: Draft, letter: Letter, player: Player) -> None:
    """Delay a letter that need not go when the cycle next sends."""
    if draft.answers or letter.kind == LetterKind.REMINDER:
        return
    match = tx.match(letter.match_id) if letter.match_id else None
    if match and _is_a_partners_business(match, player, draft):
        letter.send_at = letter.holds = letter.deadline = None
    elif choice(tx.config, player) == Bundle.DAILY:
        latest = [match.row.deadline - NEAR] if match and match.row.status == Status.PLAYING else []
        letter.send_at = max(tx.now, min([MORNING.after(tx.now, tx.zone(player)), *latest]))


def _is_a_partners_business(match: OpenMatch, player: Player, draft: Draft) -> bool:
    """In doubles, news that leaves a player nothing to do can wait until something does."""
    seat = match.seat_of(player.id)
    if not seat or seat.owes or match.over or len(match.team(seat)) < 2:
        return False
    return not (draft.notices or draft.alarms or draft.confidences or draft.sections) and draft.tones <= {
        Tone.FILED,
        Tone.NOTED,
    }


def merged(letters: Sequence[Letter]) -> Content:
    """Join letters, given oldest first, that are all about one match or all about none."""
    contents = [letter.content for letter in letters if letter.content]
    return Content(
        report=any(content.report for content in contents),
        reminder=any(content.reminder for content in contents),
        new_deadline=any(content.new_deadline for content in contents),
        notices=list({notice.text: notice for content in contents for notice in content.notices}.values()),
        receipt=[line for content in contents for line in content.receipt],
        sections={name: values for content in contents for name, values in content.sections.items()},
        first=any(content.first for content in contents),
        since=min((content.since for content in contents), default=0),
        press=[note for content in contents for note in content.press],
        brief=all(content.brief for content in contents),
    )
