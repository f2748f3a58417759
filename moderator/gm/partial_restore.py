"""A restore that is not exact: the mail since is read again, all play is paused, and the GM gets a list of steps.

Nothing is guessed. No deadline is run, and a mail that answers a position which is lost is not applied.
"""

from collections.abc import Iterator
from datetime import datetime

from moderator.commands.author import Author
from moderator.competitions import storing
from moderator.gm import by_mail
from moderator.inbound import archiving, parser, unreadable_mail
from moderator.inbound.scope import scope_of
from moderator.mail.incoming import Mail
from moderator.matches import restore_pauses
from moderator.people import keys, players
from moderator.rules.phrases import Phrase
from moderator.schedule import spell_moment
from moderator.store import Store
from moderator.store.letters import Delivery, Letter, LetterKind
from moderator.store.matches import Status
from moderator.transaction import OpenMatch, Transaction, letter_queue
from moderator.wording import suggest

UNPLACED = "not applied: its key is lost"


def begin(tx: Transaction) -> datetime:
    """Returns the time of the restored state. Nothing is sent until `finish`."""
    store, first_mail = tx.store, tx.store.outbox.first()
    since = store.moment("backup_at") or store.moment("read_at") or (first_mail.queued_at if first_mail else tx.now)
    store.set_fact("restored_at", tx.now)
    store.set_fact("backup_at", since)
    return since


def admit(tx: Transaction, mail: Mail, data: bytes) -> bool:
    """Whether a mail from before the restore, which arrived at `tx.now`, may be acted on."""
    # The deadline may have run or been moved, so later orders go on file and no turn follows from them.
    for match in map(tx.match, tx.store.due_matches(tx.now)):
        restore_pauses.hold(tx.store, match)
    if mail.kind != "personal" or not mail.keys or keys.find(tx.store, mail.keys):
        return True
    sender = players.at_address(tx.store, mail.sender)
    author = Author(tx, mail.sender, tx.now, by_mail, sender.id if sender else None)
    archiving.archive_mail(author, parser.parse(mail, data, scope_of(author)), [], tx.now, UNPLACED)
    return False


def finish(tx: Transaction) -> None:
    store, since = tx.store, tx.store.moment("backup_at") or tx.now
    _drop_positions(store)
    _pause_all(tx, since)
    for player in store.players.where():
        if paused := list(map(str, store.live_match_ids(player.id))):
            tx.drafts.to(player.id).notices.append(Phrase("restored_paused", matches=paused))
    for match in map(tx.match, store.match_ids()):
        for seat in match.seats if match.row.finished_at and match.row.finished_at >= since else []:
            tx.drafts.to(seat.player_id, match).report = True
    for fact in ("restored_at", "backup_at"):
        store.set_fact(fact, None)


def _drop_positions(store: Store) -> None:
    """Unsent mail may show a hand to someone who has since lost the seat."""
    unsent = [*store.letters.where(state=Delivery.WAITING), *store.letters.where(state=Delivery.QUEUED)]
    letter_queue.delete_unsent(store, [one for one in unsent if _is_about_play(one)])
    for mail in store.outbox.where(state=Delivery.QUEUED, bundled=True):
        letter_queue.take_out_of_mail(store, mail)


def _is_about_play(letter: Letter) -> bool:
    receipt = letter.player_id and letter.content and letter.content.receipt and not letter.content.question
    return bool(letter.match_id or receipt or letter.kind in (LetterKind.REMINDER, LetterKind.PROBE))


def _pause_all(tx: Transaction, since: datetime) -> None:
    """Stop every match and league in play, and list the steps that set them going again."""
    steps = [
        f"The database was restored to {spell_moment(since, tx.config.timezone)}, and the mail since was read again. "
        "Whatever you did at the command line since then is lost: do it again first, above all any `replace`, "
        "`address` or `erase`. Until you resume a match, it is paused and nobody is shown a hand.",
        *_unplaced_mail(tx, since),
        *(f"Some orders may be missing, since {problem}." for problem in unreadable_mail.problems(tx)),
    ]
    matches = [tx.match(match_id) for match_id in tx.store.match_ids()]
    steps += [_overdue(tx, match) for match in matches if _was_playing(tx, match) and match.row.due_at <= tx.now]
    steps += _pause_leagues(tx)
    for match in matches:
        if not match.over:
            restore_pauses.hold(tx.store, match)
            if not match.row.league_id:
                steps.append(f"When {_named(match)} is right: {suggest(f'gm resume {match.id}')}")
    for number, step in enumerate(steps):
        tx.alert(f"restore {tx.now} {number}", step)


def _unplaced_mail(tx: Transaction, since: datetime) -> Iterator[str]:
    mails = [mail for mail in tx.store.archive.where(outcome=UNPLACED) if mail.at >= since.replace(microsecond=0)]
    for address in dict.fromkeys(mail.address for mail in mails):
        own = [mail for mail in mails if mail.address == address]
        player = tx.store.players.get(own[0].player_id)
        lost = (
            f"Mail from {player.name if player else address} was not applied ({len(own)} in all, the first on "
            f"{spell_moment(own[0].at, tx.config.timezone)}). It answers something that is lost: "
        )
        if player:
            command = suggest("gm mail", player.name)
            yield f"{lost}a change of yours, a deadline that ran, or orders that have left the mailbox. See: {command}"
        else:
            yield f"{lost}you may have added that player."


def _was_playing(tx: Transaction, match: OpenMatch) -> bool:
    return match.row.status == Status.PLAYING or restore_pauses.withheld(tx.store, match)


def _overdue(tx: Transaction, match: OpenMatch) -> str:
    return (
        f"The deadline of {_named(match)} passed on {spell_moment(match.row.due_at, tx.config.timezone)}, and it is "
        f"not known whether the turn ran. Any orders that came later are on file. If its players were sent the result "
        f"of that turn: {suggest(f'gm run {match.id} turn {match.row.turn}')}"
    )


def _pause_leagues(tx: Transaction) -> Iterator[str]:
    for league in tx.store.leagues.where():
        if league.status in (Status.PLAYING, Status.PAUSED):
            league.status = Status.PAUSED
            storing.save(tx.store, league)
            restore_pauses.mark_league(tx.store, league, in_doubt=True)
            yield f"When the matches of {league.name} are right: {suggest('gm resume', league.name)}"
        elif league.status == Status.ENTERING and league.closes_at and league.closes_at <= tx.now:
            league.closes_at = None
            storing.save(tx.store, league)
            yield f"When the entries for {league.name} are right: {suggest('gm start', league.name)}"


def _named(match: OpenMatch) -> str:
    return f"match {match.id} ({' v '.join(match.side_names())})"
