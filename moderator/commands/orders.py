"""What a player can ask of a match they are in."""

from moderator.commands.visit import Visit
from moderator.competitions import leagues
from moderator.mail.marks import defused
from moderator.play import matches, players
from moderator.play.office import OpenMatch
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.rows import Note, Seat

MAX_PRESS = 500
PRESS_A_DAY = 10


def _at_the_table(visit: Visit) -> tuple[OpenMatch, Seat, int]:
    match, seat, seen = visit.seated()
    visit.touched[match.id] = match
    # An order for a stroke long gone does not answer this turn.
    seat.wrote = seat.wrote or seen >= seat.seen
    return match, seat, seen


def _receipt(visit: Visit, match: OpenMatch, seat: Seat, *phrases: Phrase) -> None:
    """Partners share their orders, so both get the receipt."""
    for mate in match.team(seat):
        letter = visit.office.letter(mate.player_id, match)
        if mate is not seat and not letter.receipt:
            letter.receipt.append(Phrase("from_partner", name=visit.player.name))
        letter.receipt += phrases


def file_order(visit: Visit, order: str) -> None:
    match, seat, seen = _at_the_table(visit)
    receipt = match.court.take(seat.seat, order, seen, may_change=not match.in_grace)
    seat.wrote = True
    _receipt(visit, match, seat, *receipt)


def wait(visit: Visit, _: str) -> None:
    match, seat, _seen = _at_the_table(visit)
    seat.waiting = True
    _receipt(visit, match, seat, Phrase("waiting"))


def go(visit: Visit, _: str) -> None:
    match, seat, seen = _at_the_table(visit)
    match.court.release(seat.seat, seen)
    for mate in match.team(seat):
        mate.waiting = False
    _receipt(visit, match, seat, Phrase("going", early=match.row.early, old=seen < seat.seen))


def clear(visit: Visit, _: str) -> None:
    match, seat, seen = _at_the_table(visit)
    if seen < seat.seen:
        raise Refusal("stale_clear")
    if match.in_grace:
        raise Refusal("too_late_to_change")
    match.court.clear(seat.seat)
    _receipt(visit, match, seat, Phrase("cleared"))


def resign(visit: Visit, _: str) -> None:
    match, seat, _seen = visit.seated()
    matches.concede(visit.office, match, seat, "resigned")
    if not match.over:
        visit.say("resigned", match=match.id)


def choose_match(visit: Visit, number: str) -> None:
    chosen = [match for match in visit.office.live_matches(visit.player.id) if match.id == int(number)]
    key = visit.key
    visit.seen = key.seen if key and key.match_id == int(number) else None
    visit.match = chosen[0] if chosen else None
    if not chosen:
        raise Refusal("not_your_match", match=number)


def press(visit: Visit, text: str) -> None:
    office, player = visit.office, visit.player
    text = players.ADDRESS_IN_TEXT.sub("[address]", defused(players.printable(text[: 2 * MAX_PRESS])))
    if len(text) > MAX_PRESS:
        raise Refusal("press_too_long", limit=MAX_PRESS)
    live = office.live_matches(player.id)
    match = visit.match if visit.match and visit.match.seat_of(player.id) else live[0] if len(live) == 1 else None
    league_ids = [match.row.league_id] if match else [s.league.id for s in leagues.seasons_of(office.store, player.id)]
    if not league_ids:
        raise Refusal("press_nowhere")
    if office.store.tally(f"press {player.id} {match and match.id}", office.now) > PRESS_A_DAY:
        raise Refusal("press_enough", limit=PRESS_A_DAY)
    for league_id in league_ids:
        note = Note(text=text, at=office.now, player_id=player.id, league_id=league_id)
        note.match_id, note.turn = (match.id, match.row.turn) if match else (None, 0)
        office.store.notes.add(note)
    if match and match.over:
        # There is no next report to carry it.
        for seat in match.seats:
            if seat.player_id != player.id:
                office.tell(seat.player_id, "press", Phrase("last_word", name=player.name, match=match.id, text=text))
    visit.say("press_taken", text=text)
