"""Running turns: when all orders are in, or at the deadline."""

from moderator.matches import attendance, deadline_checks, deadlines, offers, reminders, watchers
from moderator.matches.deadline_checks import MASS_NMR, Lacking
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending
from moderator.schedule import read_period
from moderator.store.matches import Status, Turn
from moderator.transaction import OpenMatch, Transaction


def advance(tx: Transaction, match: OpenMatch) -> None:
    """Run every turn that need not wait, and save."""
    while match.row.status == Status.PLAYING and not tx.rehearsing:
        if match.in_grace and not match.court.owed():
            _run(tx, match, deadline=True)
        elif match.row.early and not match.in_grace and match.court.ready() and not _held(tx, match):
            _run(tx, match, deadline=False)
        else:
            break
    match.save()


def _held(tx: Transaction, match: OpenMatch) -> bool:
    return any(seat.waiting for seat in match.seats) or offers.hold(tx.store, match)


def enforce(tx: Transaction, match: OpenMatch, *, post_is_silent: bool) -> None:
    """The deadline has passed, and every mail that arrived before it has been read."""
    row, lacking = match.row, deadline_checks.lacking(tx, match, post_is_silent=post_is_silent)
    if lacking == Lacking.LETTER:
        _wait_for_letters(tx, match)
    elif row.grace and not match.in_grace and match.court.owed():
        row.due_at = row.deadline + read_period(row.grace)
        match.save()
    elif lacking == Lacking.POST:
        _wait_for_the_post(tx, match)
    else:
        _run(tx, match, deadline=True)
        advance(tx, match)


def _wait_for_letters(tx: Transaction, match: OpenMatch) -> None:
    deadlines.move_for_mail(tx, match, Phrase("moved_mail_stuck"))
    tx.alert(
        f"waiting {tx.now.date()}",
        "Deadlines have been moved, because mail that their players need is stuck in the outbox. "
        "They will go on moving until it has left. To see why: `moderator status`",
    )


def _wait_for_the_post(tx: Transaction, match: OpenMatch) -> None:
    """Once any mail arrives, the next deadline stands."""
    deadlines.put_off(tx, match, Phrase("moved_no_post"))
    deadlines.send_probe(tx)
    tx.store.set_fact("braked_after", tx.store.fact("last_mail_at") or "0")
    tx.alert(
        f"brake {tx.store.fact('last_mail_at')}",
        f"{MASS_NMR} or more players owe orders and no mail at all has come in, so their turns are held "
        "for one more period. They will run then if a test mail has come back. To check now: `moderator doctor`",
    )


def run_now(tx: Transaction, match: OpenMatch, *, on_record: bool = False) -> None:
    """Without waiting for the deadline. Missing orders are played, but are no NMR unless `on_record`."""
    if not tx.rehearsing:
        _run(tx, match, deadline=True, on_record=on_record)
    advance(tx, match)


def play_out(tx: Transaction, match: OpenMatch) -> None:
    before = len(match.court.strokes)
    match.court.play_out()
    _log(tx, match, before)
    finish(tx, match, match.court.standing().winner, Ending.PLAYED)


def _log(tx: Transaction, match: OpenMatch, before: int, snapshot: str | None = None) -> None:
    moves = [stroke.move for stroke in match.court.strokes[before:]]
    tx.store.turns.add(Turn(match_id=match.id, turn=match.row.turn, moves=moves, before=snapshot))
    standing = match.court.standing()
    match.row.score, match.row.sets = standing.score, list(standing.sets)


def _run(tx: Transaction, match: OpenMatch, *, deadline: bool, on_record: bool = True) -> None:
    court, before, score = match.court, len(match.court.strokes), match.row.score
    wrote = {mate.seat for seat in match.seats if seat.wrote for mate in match.team(seat)}
    unconfirmed = {seat.seat for seat in match.seats if deadline and reminders.unconfirmed(tx, match, seat.player_id)}
    offers.play_likeliest(tx, match)
    snapshot = court.save() if deadline and court.owed() else None
    missed = court.run(deadline=deadline) - wrote
    _log(tx, match, before, snapshot)
    offers.close_turn(tx, match, before, missed)
    for seat in match.seats:
        absent = on_record and seat.seat in missed
        if absent or seat.seat in wrote:
            attendance.note(tx.store, match, seat, missed=absent)
        if absent:
            tx.missed.append((match, seat))
            alarm = Phrase("you_missed", turn=match.row.turn, unconfirmed=seat.seat in unconfirmed)
            tx.drafts.to(seat.player_id, match).alarms.append(alarm)
    if winner := court.standing().winner:
        finish(tx, match, winner, Ending.PLAYED)
        return
    match.row.turn += 1
    open_turn(tx, match, everyone=deadline)
    if deadline or match.row.score != score or all(court.concerns(seat.seat) for seat in match.seats):
        watchers.report(tx, match)


def open_turn(tx: Transaction, match: OpenMatch, *, everyone: bool = True) -> None:
    match.row.opened_at, match.row.delayed = tx.now, False
    away = deadlines.set_to(tx, match, deadlines.fresh(tx, match))
    ends_at = tx.store.leagues.cell(match.row.league_id, "ends_at")
    writers = {letter.player_id for letter in tx.drafts if letter.match_id == match.id}
    for seat in match.seats:
        seat.waiting = seat.wrote = False
        if everyone or seat.player_id in writers or match.court.concerns(seat.seat):
            letter = tx.drafts.to(seat.player_id, match)
            if away and not letter.report:
                letter.notices.append(Phrase("allows_for_holiday", name=tx.store.players[away].name))
            if ends_at and ends_at < match.row.deadline and not letter.report:
                letter.notices.append(Phrase("season_ends_first", ends=ends_at))
            letter.report = letter.new_deadline = True


def delete_snapshots(tx: Transaction, match: OpenMatch) -> None:
    """Only a live match can be rolled back."""
    tx.store.turns.change({"before": None}, match_id=match.id)


def finish(tx: Transaction, match: OpenMatch, winner: int | None, ending: Ending) -> None:
    row, standing = match.row, match.court.standing()
    row.status, row.winner, row.ending = Status.FINISHED, winner, ending
    row.finished_at = row.finished_at or tx.now
    delete_snapshots(tx, match)
    # A match won off the court counts as won in full; the loser keeps the sets they had, short of winning.
    row.sets = list(standing.sets)
    if winner != standing.winner:
        full = standing.sets_to_win
        row.sets = [full if side == winner else min(won, full - 1) for side, won in enumerate(standing.sets, 1)]
    match.save()
    for seat in match.seats:
        tx.drafts.to(seat.player_id, match).report = True
    watchers.report(tx, match)
    tx.finished.append(match)
