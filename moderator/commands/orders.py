"""What a player can ask of a match they are in."""

from moderator.commands.author import Author
from moderator.competitions import leagues
from moderator.marks import defused
from moderator.matches import notes, offers, order_times
from moderator.people import players
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator.rules.readings import rash_seats, standing_orders
from moderator.store.letters import LetterKind, Tone
from moderator.store.matches import Seat
from moderator.transaction import OpenMatch

MAX_PRESS = 500
PRESS_A_DAY = 10


def _at_the_table(author: Author) -> tuple[OpenMatch, Seat, int]:
    match, seat, seen = author.seated()
    author.touched[match.id] = match
    # An order for a stroke long gone does not answer this turn.
    seat.wrote = seat.wrote or seen >= seat.seen
    return match, seat, seen


def _receipt(author: Author, match: OpenMatch, seat: Seat, *phrases: Phrase, tone: Tone = Tone.NOTED) -> None:
    """Partners share their orders, so both get the receipt."""
    for mate in match.team(seat):
        draft = author.tx.drafts.to(mate.player_id, match)
        if mate is not seat and not draft.receipt:
            draft.say(Phrase("from_partner", name=author.player.name), Tone.NOTED)
        for phrase in phrases:
            draft.say(phrase, tone)


def _check_not_overtaken(author: Author, match: OpenMatch, topic: str) -> None:
    if order_times.overtaken(author.tx, match, author.player_id or 0, topic, author.dated, author.written_at):
        raise Refusal("overtaken")


def _decided(author: Author, match: OpenMatch, seat: Seat, topic: str) -> None:
    order_times.note(author.tx.store, match, seat.player_id, topic, author.dated)
    offers.settle(author.tx.store, match, [mate.player_id for mate in match.team(seat)], topic)


def file(author: Author, order: Order) -> None:
    match, seat, seen = _at_the_table(author)
    _check_not_overtaken(author, match, order_times.topic_of(order))
    receipt = match.court.take(seat.seat, order.text, seen, may_change=not match.in_grace)
    seat.wrote = True
    _decided(author, match, seat, order_times.topic_of(order))
    # After its receipt a game lists its warnings.
    rash = receipt[1:] and seat.seat in rash_seats(match.court)
    _receipt(author, match, seat, *receipt[:1], tone=Tone.WARNING if rash else Tone.FILED)
    _receipt(author, match, seat, *receipt[1:], tone=Tone.WARNING)


def file_text(author: Author, text: str) -> None:
    """For an order that was kept as text until it was confirmed."""
    match, _, _ = author.seated()
    if not isinstance(order := match.game.read_order(tidy(text)), Order):
        raise Refusal("not_a_play")
    file(author, order)


def wait(author: Author, _: str) -> None:
    match, seat, _seen = _at_the_table(author)
    seat.waiting = True
    _receipt(author, match, seat, Phrase("waiting"))


def go(author: Author, _: str) -> None:
    match, seat, seen = _at_the_table(author)
    match.court.release(seat.seat, seen)
    for mate in match.team(seat):
        mate.waiting = False
    offers.release(author.tx.store, match, seat.player_id)
    _receipt(author, match, seat, Phrase("going", early=match.row.early, old=seen < seat.seen))


def clear(author: Author, _: str) -> None:
    match, seat, seen = _at_the_table(author)
    if seen < seat.seen:
        raise Refusal("stale_clear")
    if match.in_grace:
        raise Refusal("too_late_to_change")
    _check_not_overtaken(author, match, order_times.ANY_PLAY)
    match.court.clear(seat.seat)
    _decided(author, match, seat, order_times.ANY_PLAY)
    _receipt(author, match, seat, Phrase("cleared"))
    if standing := standing_orders(match.game, match.court, seat.seat):
        _receipt(author, match, seat, Phrase("still_standing", orders=standing), tone=Tone.WARNING)


def press(author: Author, text: str) -> None:
    tx, player = author.tx, author.player
    text = players.ADDRESS_IN_TEXT.sub("[address]", defused(players.printable(text[: 2 * MAX_PRESS])))
    if len(text) > MAX_PRESS:
        raise Refusal("press_too_long", limit=MAX_PRESS)
    live = tx.live_matches(player.id)
    match = author.match if author.match and author.match.seat_of(player.id) else live[0] if len(live) == 1 else None
    league_ids = [match.row.league_id] if match else [s.league.id for s in leagues.seasons_of(tx.store, player.id)]
    if not league_ids:
        raise Refusal("press_nowhere")
    if tx.store.tally(f"press {player.id} {match and match.id}", tx.now) > PRESS_A_DAY:
        raise Refusal("press_enough", limit=PRESS_A_DAY)
    for league_id in league_ids:
        notes.add_press(tx, player.id, text, match, league_id)
    if match and match.over:
        # There is no next report to carry it.
        for seat in match.seats:
            if seat.player_id != player.id:
                tx.drafts.tell(
                    seat.player_id, LetterKind.PRESS, Phrase("last_word", name=player.name, match=match.id, text=text)
                )
    author.answer.say(Phrase("press_taken", text=text), Tone.NOTED)
