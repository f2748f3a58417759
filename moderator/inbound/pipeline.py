"""One mail, from its headers to its answer. `STEPS` is the whole story, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from moderator.commands.author import Author, Desk
from moderator.commands.table import Proof
from moderator.competitions import dropouts
from moderator.inbound import answer_limits, archiving, parser
from moderator.inbound.acting import Acting
from moderator.inbound.parser import Reading
from moderator.inbound.scope import Scope, scope_of
from moderator.mail.dmarc import passes_dmarc
from moderator.mail.incoming import Mail
from moderator.matches import attendance, delayed_answers, turns
from moderator.outbound import delivery
from moderator.people import keys, players
from moderator.store.letters import LetterKind, Tone
from moderator.store.people import Key, PlayerStatus, Receipts
from moderator.transaction import Transaction


class MailOutcome(StrEnum):
    APPLIED = "applied"
    ANSWERED = "answered"
    AUTOMATIC = "not answered: automatic"
    RATIONED = "not answered: limit reached"
    BOUNCE = "bounce noted"
    SET_ASIDE = "set aside"


@dataclass
class MailInHand:
    """What the steps have found out so far."""

    mail: Mail
    data: bytes
    author: Author
    reading: Reading
    acting: Acting
    key: Key | None = None  # Whoever's it is, alive or not.
    owner: Author | None = None  # Whose key it is, if not the writer's.
    answers_left: int = 0  # Today, counting this one.


def note_bounce(incoming: MailInHand) -> MailOutcome | None:
    if incoming.mail.kind != "bounce":
        return None
    bounce = parser.parse(incoming.mail, incoming.data, Scope()).mail.bounce
    return MailOutcome.BOUNCE if bounce and delivery.note_bounce(incoming.author.tx, bounce) else MailOutcome.AUTOMATIC


def screen(incoming: MailInHand) -> MailOutcome | None:
    mail, own = incoming.mail, incoming.author.tx.config.address
    return MailOutcome.AUTOMATIC if mail.kind == "automatic" or mail.sender.lower() in ("", own.lower()) else None


def identify(incoming: MailInHand) -> None:
    """Who wrote, what they have proved, and which positions they had been shown."""
    mail, author, tx = incoming.mail, incoming.author, incoming.author.tx
    player = players.at_address(tx.store, mail.sender)
    author.player_id = player.id if player and player.status == PlayerStatus.ACTIVE else None
    incoming.key = key = keys.find(tx.store, mail.keys)
    if not key:
        authserv_id = tx.config.authserv_id
        author.vouched = bool(authserv_id and passes_dmarc(mail.authentications, mail.sender, authserv_id))
    elif key.player_id is None:
        request = tx.store.requests.get(key.request_id)
        author.key = key if request and (request.address or "").lower() == mail.sender.lower() else None
    elif key.player_id == author.player_id:
        author.key, author.shown = None if key.revoked else key, keys.positions(tx.store, key)
    else:
        incoming.owner = Author(
            tx, "", author.written_at, author.desk, key.player_id, shown=keys.positions(tx.store, key)
        )
    answered = tx.store.outbox.first(message_id=mail.in_reply_to) if mail.in_reply_to else None
    author.date = mail.date
    if answered:
        # A merged mail is queued as of its oldest letter, but its reader has seen the newest.
        letters = tx.store.letters.where(mail_id=answered.id)
        author.answering = max((letter.queued_at for letter in letters), default=answered.queued_at)
    author.turn_to(None)


def note_presence(incoming: MailInHand) -> None:
    author = incoming.author
    if author.player_id and (author.key or author.vouched):
        dropouts.note_heard_from(author.tx, author.player_id)
        delivery.note_working(author.tx, author.address)


def parse(incoming: MailInHand) -> None:
    """Each line is read by its own match's game."""
    if incoming.owner:
        incoming.reading = parser.parse(incoming.mail, incoming.data, scope_of(incoming.owner))
        if any(
            item.command.proof >= Proof.KEY and item.command.name not in ("join", "gm")
            for item in incoming.reading.items
        ):
            return
        incoming.owner = None  # It asks for nothing in the key's name, so it is an ordinary mail with no key.
    incoming.reading = parser.parse(incoming.mail, incoming.data, scope_of(incoming.author))
    incoming.author.files = {file.name: file.data for file in incoming.mail.files}


def ration(incoming: MailInHand) -> MailOutcome | None:
    """Keyed orders are applied whatever the limits say; only their answer may be withheld."""
    author = incoming.author
    incoming.answers_left = answer_limits.answers_left(author, incoming.reading)
    keyed = (author.key or author.vouched) and (author.player_id or (author.key and incoming.reading.items))
    return None if incoming.answers_left or keyed or incoming.owner else MailOutcome.RATIONED


def act(incoming: MailInHand) -> None:
    """With a key from the wrong address nothing is applied, and the sender learns nothing of the match."""
    key = incoming.key
    if incoming.owner and key:
        incoming.author.say("wrong_address")
        incoming.acting = Acting(incoming.owner)
        if (
            not key.revoked
            and incoming.owner.player.status == PlayerStatus.ACTIVE
            and answer_limits.may_ask(incoming.owner)
        ):
            incoming.acting.put_to_owner(incoming.reading)
    else:
        incoming.acting.act_on(incoming.reading, dead_key=bool(key and key.revoked))


def run_turns(incoming: MailInHand) -> None:
    for match in incoming.author.touched.values():
        turns.advance(incoming.author.tx, match)


def warn_of_silence(incoming: MailInHand) -> None:
    if incoming.answers_left == 1:
        answer_limits.announce_the_last(incoming.author, incoming.reading)


def address_answers(incoming: MailInHand) -> None:
    """An answer goes back to whichever of their addresses the player wrote from."""
    author, drafts = incoming.author, incoming.author.tx.drafts
    ended = {match.id for match in author.tx.finished}
    for draft in drafts:
        own = (
            draft.player_id == author.player_id
            if draft.player_id
            else draft.address == author.address and not draft.reply_to
        )
        plain = draft.kind in (LetterKind.ANSWER, LetterKind.MATCH)
        if own and (draft.receipt or draft.question or plain):
            draft.answers, draft.address, draft.in_reply_to = True, author.address, incoming.mail.message_id or None
        # A report that a turn has brought always goes. One that the writer merely asked for is an answer.
        played = draft.new_deadline or draft.alarms or draft.match_id in author.touched or draft.match_id in ended
        withheld = not (draft.is_news and played) if own else plain and not (draft.is_news or draft.question)
        if withheld and not incoming.answers_left:
            drafts.discard(draft)


def spare_receipts(incoming: MailInHand) -> None:
    """`receipts problems`: a player who still owes an order in what they answered needs to hear."""
    tx = incoming.author.tx
    routine = [d for d in tx.drafts if d.player_id and d.receipt and not (d.is_news or d.question or d.sections)]
    for player_id in {draft.player_id or 0 for draft in routine}:
        if tx.store.players[player_id].receipts == Receipts.PROBLEMS:
            own = [draft for draft in routine if draft.player_id == player_id]
            about = {draft.match_id for draft in own if draft.match_id} | set(incoming.author.shown)
            owes = any(
                seat.owes
                for match in about
                for seat in tx.match(match).seats
                if seat.player_id == player_id and not tx.drafts.reports(player_id, match)
            )
            if not owes and all(draft.tones <= {Tone.FILED, Tone.NOTED} for draft in own):
                for draft in own:
                    tx.drafts.discard(draft)


def hold_deadlines(incoming: MailInHand) -> None:
    """If we are slow to answer, deadlines wait. If we were too slow even to read it, the NMRs are struck."""
    author = incoming.acting.author  # The key's owner, if it came from another address.
    if author.player_id:
        delayed_answers.hold_for_player(author.tx, author.player_id, author.shown, author.written_at)
        attendance.strike_for_unread_mail(author.tx, author.player_id, author.shown, author.written_at)
    if author.is_gm and any(item.command.name == "gm" for item in incoming.reading.items):
        delayed_answers.hold_for_gm(author.tx, author.address, author.written_at)


# A step that returns an outcome is the last.
STEPS: tuple[Callable[[MailInHand], MailOutcome | None], ...] = (
    note_bounce,
    screen,
    identify,
    parse,
    screen,  # Again: an emoji reaction or a complaint report is known only by its body.
    note_presence,
    ration,
    act,
    run_turns,
    warn_of_silence,
    address_answers,
    spare_receipts,
    hold_deadlines,
)


def receive(
    tx: Transaction, mail: Mail, data: bytes, desk: Desk, *, arrived_at: datetime, written_at: datetime
) -> MailOutcome:
    author = Author(tx, mail.sender, written_at, desk)
    incoming = MailInHand(mail, data, author, Reading(mail), Acting(author))
    stopped = next(filter(None, (step(incoming) for step in STEPS)), None)
    archiving.archive_mail(incoming.acting.author, incoming.reading, incoming.acting.findings, arrived_at, stopped)
    return stopped or (MailOutcome.APPLIED if author.key and incoming.reading.items else MailOutcome.ANSWERED)
