"""Acting for a player who phoned.

The GM may also play, and whether an order is legal would show them the hand. So a rehearsal never looks at the hand,
and a real attempt is logged, and told to the player, even when it is refused.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ALL_SETS, CONFIRM, GM, GO, YES
from moderator.competitions import dropouts
from moderator.errors import InputError
from moderator.gm.answers import Answer, said
from moderator.gm.arguments import AnyPlayer, LiveMatch, Person, PlayersWords
from moderator.gm.match_commands import seat_of
from moderator.inbound import parser
from moderator.inbound.acting import Acting
from moderator.inbound.parser import Reading
from moderator.inbound.scope import Scope, scope_of
from moderator.matches import notes, turns
from moderator.orders.mentions import names_cards
from moderator.people import players
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.archive import Verdict
from moderator.store.letters import LetterKind, Tone
from moderator.store.matches import Seat
from moderator.store.people import Key, Player, RequestKind, RequestState
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest

_PLAYS = (ALL_MATCHES, ALL_SETS, CONFIRM, GO, YES)  # They file orders without naming them.


class _NoDesk:
    """What is said for a player never reaches the desk again, even if that player is a GM."""

    def vet(self, author: Author, words: str) -> str:
        raise Refusal("not_the_gm")

    def only_asks(self, words: str) -> bool:
        return False

    def carry_out(self, author: Author, words: str) -> None:
        return


def act_for(tx: Transaction, player: Person, words: PlayersWords, asked_at: datetime | None = None) -> Answer:
    """As if it were the player's own mail, written when the GM asked."""
    players.active(tx.store, player.name)
    address = players.first_address(tx.store, player.id)
    author = Author(tx, address, asked_at or tx.now, _NoDesk(), player.id, confirmed=True)
    blind = _read(author, words, scope_of(author).without_positions())
    if any(item.command is GM for item in blind.items) or not (blind.items or blind.faults or names_cards(words)):
        raise _not_understood(player, words)
    _check_match_is_named(author, blind)
    if blind.items and not (blind.faults or any(one.command.private or one.command in _PLAYS for one in blind.items)):
        return _act(author, blind, words)
    if tx.rehearsing:
        return said(f"For {player.name}, who gets the receipt: {'; '.join(words.splitlines())}")
    return _on_record(tx, player, lambda: _act(author, _read(author, words, scope_of(author)), words))


def _read(author: Author, words: str, scope: Scope) -> Reading:
    data = f"From: {author.address}\nContent-Type: text/plain; charset=utf-8\n\n{words}".encode(errors="replace")
    return parser.parse(parser.open_mail(data, len(data)), data, scope)


def _on_record(tx: Transaction, player: Player, work: Callable[[], Answer]) -> Answer:
    try:
        with tx.attempt():
            return work()
    except InputError as error:
        tx.drafts.tell(player.id, LetterKind.NEWS, Phrase("gm_tried_orders"))
        told = f"The attempt is logged, and {player.name} is told."
        return replace(said(str(error), told, logged=f"for {player.name}: refused"), refused=True)


def _not_understood(player: Player, typed: str) -> InputError:
    example = suggest("gm for", f"{player.name}: status")
    return InputError(f"{typed[:80]!r} is nothing that {player.name} could type now; write it as they would: {example}")


def _check_match_is_named(author: Author, reading: Reading) -> None:
    live, name = [str(match.id) for match in author.tx.live_matches(author.player.id)], author.player.name
    if live[1:] and any(item.command.of_match and not item.match for item in reading.items):
        way = suggest("gm for", f"{name}: match {live[0]} ORDERS")
        raise InputError(f"{name} is in matches {', '.join(live)}; say which: {way}")


def _act(author: Author, reading: Reading, words: str) -> Answer:
    tx, player, acting = author.tx, author.player, Acting(author)
    _check_match_is_named(author, reading)
    if reading.faults or not reading.items:
        raise _not_understood(player, reading.faults[0].typed if reading.faults else words)
    if any(item.command is CONFIRM for item in reading.items):
        for request in tx.store.requests.where(player_id=player.id, kind=RequestKind.CONFIRM, state=RequestState.OPEN):
            author.key = Key(digest="", issued_at=tx.now, player_id=player.id, request_id=request.id)
    dropouts.note_heard_from(tx, player.id)
    acting.act_on(reading)
    for one, finding in acting.findings:
        if finding.verdict not in (Verdict.ACCEPTED, Verdict.ANSWERED):
            why = f"They would be told: {finding.why}" if finding.harmless else "Ask them to check their latest report."
            raise InputError(f"{one.typed!r} is {finding.verdict} for {player.name}, so nothing was done. {why}")
    for match in author.touched.values():
        notes.put_on_record(tx, match, Phrase("gm_entered_orders", name=player.name))
        turns.advance(tx, match)
    if own := [draft for draft in tx.drafts if draft.player_id == player.id and not author.touched]:
        own[-1].notices.insert(0, Phrase("gm_acted_for_you"))
    asked = ", ".join(dict.fromkeys(item.command.name for item in reading.items))
    in_full = "; ".join(item.command.name if item.command.private else str(item) for item in reading.items)
    return said(f"For {player.name}, who gets the answer: {in_full}.", logged=f"for {player.name}: {asked}")


def file_orders(
    tx: Transaction, match: LiveMatch, player: AnyPlayer, words: PlayersWords, asked_at: datetime | None = None
) -> Answer:
    """Unlike the player, the GM may change an order in a grace."""
    seat, orders = seat_of(match, player), []
    if asked_at and asked_at < match.row.opened_at < tx.now:
        raise InputError(f"a turn of match {match.id} has run since you asked; send the orders again if they stand")
    for line in filter(str.strip, re.split(r"[;\n]", words)):
        if not isinstance(order := match.game.read_order(tidy(line)), Order):
            way = suggest("gm for", f"{player.name}: WORDS")
            raise InputError(f"{line.strip()!r} is not an order in {match.game.title}; for other commands: {way}")
        orders.append(order)
    if tx.rehearsing:
        return said(f"For {player.name} in match {match.id}, who gets the receipt: {'; '.join(o.text for o in orders)}")
    return _on_record(tx, player, lambda: _file(tx, match, seat, player.name, orders))


def _file(tx: Transaction, match: OpenMatch, seat: Seat, name: str, orders: list[Order]) -> Answer:
    receipts = []
    for order in orders:
        try:
            receipts += match.court.take(seat.seat, order.text, len(match.court.strokes), may_change=True)
        except Refusal:
            raise InputError(
                f"{order.text!r} is not legal for {name} just now; nothing was filed. Ask them to check their report"
            ) from None
    seat.wrote = True
    dropouts.note_heard_from(tx, seat.player_id)
    notes.put_on_record(tx, match, Phrase("gm_entered_orders", name=name))
    for mate in match.team(seat):
        tx.drafts.to(mate.player_id, match).receipt += [(phrase, Tone.FILED) for phrase in receipts]
    turns.advance(tx, match)
    return said("Filed. The player gets the receipt.", logged=f"orders {match.id} for {name}")
