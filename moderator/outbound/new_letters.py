"""The end of a transaction: its drafts are stored as letters, and their readers are counted as told."""

from collections.abc import Iterable
from datetime import date
from zoneinfo import ZoneInfo

from moderator import meter
from moderator.matches import watchers
from moderator.outbound import assembling, bundling
from moderator.outbound.renderer import Renderer
from moderator.outbound.visibility import visible
from moderator.rules.phrases import Phrase
from moderator.store.letters import Content, Hold, Letter, LetterKind, Priority, Said, Tone
from moderator.store.matches import Seat
from moderator.store.people import Player, PlayerStatus
from moderator.transaction import OpenMatch, Transaction, letter_queue
from moderator.transaction.drafts import Draft

_BULK = (LetterKind.ZINE, LetterKind.ANNOUNCEMENT, LetterKind.ROLL_CALL)
_URGENT = (LetterKind.PROBE, LetterKind.REMINDER, LetterKind.DIGEST)


def store_letters(tx: Transaction, renderer: Renderer) -> None:
    # Assembling a mail may find that a match is broken, which makes more drafts.
    while drafts := tx.drafts.take():
        for draft in meter.track(drafts, "Writing mail"):
            player = tx.store.players.get(draft.player_id)
            if not (letter := _letter(tx, renderer, draft, player)):
                continue
            if player and bundling.waits(tx, letter, player):
                bundling.schedule(tx, draft, letter, player)
                letter_queue.add(tx.store, letter)
            else:
                # Assembled at once, before a later turn changes the position that it describes.
                assembling.assemble_alone(tx, renderer, player, letter)


def _letter(tx: Transaction, renderer: Renderer, draft: Draft, player: Player | None) -> Letter | None:
    if player and (player.house or player.status != PlayerStatus.ACTIVE):
        return None
    match = visible(tx, draft.match_id, draft.player_id)
    match = match if match and (draft.report or not match.over) else None
    if not (
        match or draft.receipt or draft.notices or draft.alarms or draft.confidences or draft.sections or draft.question
    ):
        return None
    seat = match.seat_of(player.id) if match and player else None
    on_sheet = seat and player and bundling.gets_sheets(tx, player)
    content = _worded(renderer, draft, tx.zone(player), f"match {draft.match_id}" if on_sheet else "")
    if match and player:
        mark_seen(tx, match, player, draft, content)
    holds = _hold(draft) if seat and match and not match.over else None
    return Letter(
        kind=LetterKind.ANSWER if draft.match_id and not match else draft.kind,
        priority=_priority(draft, match, seat, known=bool(player) or tx.config.is_gm(draft.address or "")),
        queued_at=tx.now,
        send_at=tx.now,
        content=content,
        player_id=draft.player_id,
        address=draft.address,
        match_id=match.id if match else None,
        request_id=draft.request.id if draft.request else None,
        holds=holds,
        deadline=match.row.deadline if match and holds else None,
        held_turns=draft.held_turns,
        asked_at=draft.asked_at and min(draft.asked_at, tx.now),
    )


def mark_seen(tx: Transaction, match: OpenMatch, player: Player, draft: Draft, content: Content) -> None:
    """Count the reader as having seen the match so far. The letter records what is new to them."""
    strokes = len(match.court.strokes)
    if seat := match.seat_of(player.id):
        content.first, content.since = seat.reported is None, seat.reported or 0
        content.brief = draft.tones == {Tone.FILED} and not (seat.owes or draft.report) and seat.seen == strokes
        seat.seen = strokes
        if draft.report:
            notes = tx.store.notes_after(match.id, seat.noted)
            content.press = [note.id for note in notes if note.player_id]
            seat.reported, seat.noted = strokes, notes[-1].id if notes else seat.noted
        match.save_seat(seat)
    elif watch := tx.store.watches.first(match_id=match.id, player_id=player.id):
        content.since = watch.reported
        watchers.shown(tx.store, strokes, id=watch.id)


def _worded(renderer: Renderer, draft: Draft, zone: ZoneInfo, match_heading: str) -> Content:
    def say(phrase: Phrase) -> str:
        return renderer.say(phrase, zone, match_heading)

    def said(phrases: Iterable[Phrase], tone: Tone = Tone.PLAIN) -> list[Said]:
        return [Said(phrase.name, say(phrase), tone, _plain_values(phrase)) for phrase in phrases]

    return Content(
        report=draft.report,
        reminder=draft.reminder,
        new_deadline=draft.new_deadline,
        notices=said(draft.alarms, Tone.WARNING) + said(draft.notices) + said(draft.confidences, Tone.PRIVATE),
        receipt=[Said(phrase.name, say(phrase), tone) for phrase, tone in draft.receipt],
        question=said(draft.question),
        sections=draft.sections,
        subject=say(draft.subject) if draft.subject else None,
        in_reply_to=draft.in_reply_to,
        reply_to=draft.reply_to,
    )


def _plain_values(phrase: Phrase) -> dict[str, int | str]:
    values = {name: value.isoformat() if isinstance(value, date) else value for name, value in phrase.values.items()}
    return {name: value for name, value in values.items() if isinstance(value, int | str)}


def _hold(draft: Draft) -> Hold | None:
    if not draft.new_deadline:
        return None
    routine = draft.routine and len(draft.notices) == 1 and not (draft.report or draft.receipt or draft.question)
    return Hold.NEWS if routine else Hold.REPORT


def _priority(draft: Draft, match: OpenMatch | None, seat: Seat | None, *, known: bool) -> Priority:
    if seat or draft.held_turns or draft.kind in _URGENT:
        return Priority.URGENT
    if match or draft.kind in _BULK:
        return Priority.BULK
    return Priority.ORDINARY if known else Priority.STRANGERS
