"""Acting for a player who phoned. The GM may also play, so learns nothing of a hand."""

import re
from datetime import datetime
from functools import partial

from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ALL_SETS, CONFIRM, GM, GO, YES
from moderator.competitions import dropouts
from moderator.errors import InputError
from moderator.gm import naming
from moderator.gm.answers import Answer, said
from moderator.inbound import parser
from moderator.inbound.acting import Acting
from moderator.inbound.parser import Reading
from moderator.inbound.scope import scope_of
from moderator.matches import notes, turns
from moderator.people import players
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.archive import Verdict
from moderator.store.letters import Tone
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

    def by_mail(self, author: Author, words: str) -> None:
        return


def _read(tx: Transaction, text: str, asked_at: datetime) -> tuple[Author, Reading, str]:
    """As if it were the player's own mail, written when the GM asked. Returns their words too."""
    name, words = naming.before_colon(text, partial(players.find, tx.store))
    player = players.active(tx.store, name)
    if player.house:
        raise InputError("the house orders for itself; name a player")
    author = Author(tx, players.first_address(tx.store, player.id), asked_at, _NoDesk(), player.id, confirmed=True)
    data = f"From: {author.address}\nContent-Type: text/plain; charset=utf-8\n\n{words}".encode(errors="replace")
    reading = parser.parse(parser.open_mail(data, len(data)), data, scope_of(author))
    if not (reading.items or reading.faults) or any(item.command is GM for item in reading.items):
        raise _not_understood(player, words)
    if any(item.command is CONFIRM for item in reading.items):
        for asked in tx.store.requests.where(player_id=player.id, kind=RequestKind.CONFIRM, state=RequestState.OPEN):
            author.key = Key(digest="", issued_at=tx.now, player_id=player.id, request_id=asked.id)
    return author, reading, words


def _not_understood(player: Player, typed: str) -> InputError:
    example = suggest("gm for", f"{player.name}: status")
    return InputError(f"{typed[:80]!r} is nothing that {player.name} could type now; write it as they would: {example}")


def _check_match_is_named(author: Author, reading: Reading) -> None:
    live, name = [str(match.id) for match in author.tx.live_matches(author.player.id)], author.player.name
    if live[1:] and any(item.command.of_match and not item.match for item in reading.items):
        way = suggest("gm for", f"{name}: match {live[0]} ORDERS")
        raise InputError(f"{name} is in matches {', '.join(live)}; say which: {way}")


def check_for(tx: Transaction, text: str, *, asked_at: datetime) -> Answer:
    """How an order is read, and whether it is legal, would show the hand. That waits until it is done and logged."""
    author, reading, words = _read(tx, text, asked_at)
    _check_match_is_named(author, reading)
    if reading.faults or any(item.command.private or item.command in _PLAYS for item in reading.items):
        return said(f"For {author.player.name}, who gets the receipt: {'; '.join(words.splitlines())}")
    return act_for(tx, text, asked_at=asked_at)


def act_for(tx: Transaction, text: str, *, asked_at: datetime) -> Answer:
    author, reading, _ = _read(tx, text, asked_at)
    player, acting = author.player, Acting(author)
    _check_match_is_named(author, reading)
    if reading.faults:
        raise _not_understood(player, reading.faults[0].typed)
    dropouts.vouch_for(tx, player.id)
    acting.act_on(reading)
    for one, finding in acting.findings:
        if finding.verdict not in (Verdict.ACCEPTED, Verdict.ANSWERED):
            why = finding.why if finding.harmless else "Ask them to check their latest report."
            raise InputError(f"{one.typed!r} is {finding.verdict} for {player.name}, so nothing was done. {why}")
    for match in author.touched.values():
        notes.put_on_record(tx, match, Phrase("gm_entered_orders", name=player.name))
        turns.advance(tx, match)
    if own := [draft for draft in tx.drafts if draft.player_id == player.id and not author.touched]:
        own[-1].notices.insert(0, Phrase("gm_acted_for_you"))
    asked = ", ".join(dict.fromkeys(item.command.name for item in reading.items))
    return said(f"Done for {player.name}, who gets the answer: {asked}.", logged=f"for {player.name}: {asked}")


def _orders(
    tx: Transaction, number: str, name: str, text: str, asked_at: datetime
) -> tuple[OpenMatch, Seat, list[Order]]:
    match = naming.live(tx, number)
    seat, orders = naming.seat(tx, match, name), []
    if asked_at < match.row.opened_at < tx.now:
        raise InputError(f"a turn of match {match.id} has run since you asked; send the orders again if they stand")
    for line in filter(str.strip, re.split(r"[;\n]", text)):
        if not isinstance(order := match.game.read_order(tidy(line)), Order):
            way = suggest("gm for", f"{name}: WORDS")
            raise InputError(f"{line.strip()!r} is not an order in {match.game.title}; for other commands: {way}")
        orders.append(order)
    return match, seat, orders


def check_orders(tx: Transaction, number: str, name: str, text: str, *, asked_at: datetime) -> str:
    match, _, orders = _orders(tx, number, name, text, asked_at)
    return f"For {name} in match {match.id}, who gets the receipt: {'; '.join(order.text for order in orders)}"


def file_orders(tx: Transaction, number: str, name: str, text: str, *, asked_at: datetime) -> Answer:
    """Unlike the player, the GM may change an order in a grace."""
    match, seat, orders = _orders(tx, number, name, text, asked_at)
    receipts = []
    for order in orders:
        try:
            receipts += match.court.take(seat.seat, order.text, len(match.court.strokes), may_change=True)
        except Refusal:
            raise InputError(
                f"{order.text!r} is not legal for {name} just now; nothing was filed. Ask them to check their report"
            ) from None
    seat.wrote = True
    dropouts.vouch_for(tx, seat.player_id)
    notes.put_on_record(tx, match, Phrase("gm_entered_orders", name=tx.store.players[seat.player_id].name))
    for mate in match.team(seat):
        tx.drafts.to(mate.player_id, match).receipt += [(phrase, Tone.FILED) for phrase in receipts]
    turns.advance(tx, match)
    return said("Filed. The player gets the receipt.", logged=f"orders {match.id} for {name}")
