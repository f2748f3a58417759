"""The desk's commands for a match, or for all of a league's at once."""

from moderator.competitions import editing, progress, replacing, standbys, storing
from moderator.competitions.season import Season, title
from moderator.errors import InputError
from moderator.gm import archive_view, arguments
from moderator.gm.answers import Answer, said
from moderator.gm.arguments import (
    ActivePlayer,
    AnyMail,
    AnyMatch,
    AnyPlayer,
    LiveMatch,
    MatchOrLeague,
    Number,
    Reason,
    Winner,
)
from moderator.matches import lifecycle, notes, restore_pauses, turns
from moderator.rules.phrases import Phrase
from moderator.rules.record import Ending, dump
from moderator.store.competitions import League
from moderator.store.matches import Seat, Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import counted, suggest
from moderator.zine import issues


def live_matches(tx: Transaction, target: OpenMatch | League) -> list[OpenMatch]:
    return progress.live_matches(tx, target) if isinstance(target, League) else [arguments.live(target)]


def seat_of(match: OpenMatch, player: Player) -> Seat:
    if found := match.seat_of(player.id):
        return found
    raise InputError(f"{player.name} is not in match {match.id}; its players are {', '.join(match.names())}")


def _named(target: OpenMatch | League) -> str:
    return title(target) if isinstance(target, League) else f"match {target.id}"


def pause(tx: Transaction, target: MatchOrLeague) -> str:
    live, name = live_matches(tx, target), _named(target)
    if (status := target.status if isinstance(target, League) else target.row.status) != Status.PLAYING:
        way = f"to play on: {suggest('gm resume', name)}" if status == Status.PAUSED else "there is nothing to pause"
        raise InputError(f"{name} is not in play, but {status}; {way}")
    if isinstance(target, League):
        target.status = Status.PAUSED
        storing.save(tx.store, target)
    for match in live:
        if match.row.status == Status.PLAYING:
            lifecycle.pause(tx, match, Phrase("gm_paused"))
    return f"Play is paused in {name}. Orders are still taken, but no turn runs."


def resume(tx: Transaction, target: MatchOrLeague) -> str:
    live, league = live_matches(tx, target), target if isinstance(target, League) else None
    paused = [match for match in live if match.row.status == Status.PAUSED and not progress.awaits_standby(tx, match)]
    if not paused and not (league and league.status == Status.PAUSED):
        why = "waits for a standby" if any(progress.awaits_standby(tx, match) for match in live) else "is not paused"
        raise InputError(f"{_named(target)} {why}; {suggest('status')} lists what is paused")
    for match in paused:
        lifecycle.resume(tx, match, Phrase("gm_resumed"))
    if league:
        restore_pauses.mark_league(tx.store, league, in_doubt=False)
        league.status = Status.PLAYING
        league.ends_at = league.ends_at and max([league.ends_at, *(match.row.deadline for match in live)])
        progress.schedule_zine(tx, Season(tx.store, league))
        progress.advance(tx, league)
    return f"Play resumes in {counted(len(paused), 'match', 'matches')}, with fresh deadlines."


def run(tx: Transaction, match: LiveMatch, turn: Number) -> str:
    if match.row.turn != turn:
        way = suggest(f"gm run {match.id} turn {match.row.turn}")
        raise InputError(f"match {match.id} is waiting for turn {match.row.turn}, not {turn}; to run that: {way}")
    notes.put_on_record(tx, match, Phrase("gm_ran", turn=turn))
    turns.run_now(tx, match)
    return f"Turn {turn} of match {match.id} runs at once. Missing orders are played, and go on nobody's record."


def replace(tx: Transaction, old: AnyPlayer, new: ActivePlayer, target: MatchOrLeague) -> str:
    if isinstance(target, OpenMatch):
        target = tx.store.leagues.get(arguments.live(target).row.league_id) or target
    if isinstance(target, League):
        replacing.in_league(tx, target, old, new)
    else:
        replacing.in_match(tx, target, old, new)
    standbys.close_settled(tx)
    if new.id == old.id:
        way = suggest("gm cancel MATCH")
        return f"{new.name} is back in {_named(target)}. Forfeits stand; to have a match played afresh: {way}"
    return f"{new.name} takes over from {old.name} in {_named(target)}."


def award(tx: Transaction, match: AnyMatch, winner: Winner, reason: Reason | None = None) -> str:
    side = seat_of(match, winner).side if winner else None
    if match.over and match.row.winner == side:
        raise InputError(f"that is already the result of match {match.id}; nothing was changed")
    fixture, league = tx.store.fixtures.first(match_id=match.id), tx.store.leagues.get(match.row.league_id)
    if league and not fixture:
        raise InputError(f"match {match.id} is void: its tie was redrawn; see {suggest('league show', title(league))}")
    name = match.side_names()[side - 1] if side else None
    notes.put_on_record(tx, match, Phrase("gm_awarded", name=name))
    if reason:
        notes.put_on_record(tx, match, Phrase("gm_reason", reason=reason))
    if fixture:
        fixture.reason = reason
        storing.save(tx.store, fixture)
    lifecycle.settle(tx, match, side, Ending.AWARDED if side else Ending.VOID)
    return f"Match {match.id} is awarded to {name or 'nobody'}: {' v '.join(match.side_names())}, {match.row.score}."


def resend(tx: Transaction, match: AnyMatch, player: AnyPlayer | None = None) -> str:
    notes.put_on_record(tx, match, Phrase("gm_resent"))
    for seat in [seat_of(match, player)] if player else match.seats:
        tx.drafts.to(seat.player_id, match).report = True
    return f"The report of match {match.id} goes out again."


def cancel(tx: Transaction, target: MatchOrLeague) -> str:
    if isinstance(target, League):
        matches = counted(len(tx.store.results(target.id)), "match", "matches")
        issues.delete(tx.store, target.id)
        editing.cancel(tx, target)
        return f"{title(target)} is cancelled, with {matches}, its table and its zines. That cannot be undone."
    afresh = " Its fixture is played afresh, with a new deal." if editing.cancel_match(tx, target) else ""
    return f"Match {target.id}, {' v '.join(target.side_names())}, is cancelled.{afresh}"


def export_revealed(tx: Transaction, match: AnyMatch) -> Answer:
    if not match.over:
        notes.put_on_record(tx, match, Phrase("gm_revealed_packs"))
    logged = None if match.over else f"match export {match.id} --reveal"
    return said(dump(lifecycle.record(match)).rstrip("\n"), logged=logged)


def mail_revealed(tx: Transaction, mail: AnyMail) -> Answer:
    """The players of each match that it could give away are told."""
    live, writer = archive_view.at_risk(tx, mail), tx.store.players.get(mail.player_id)
    for match in live:
        notes.put_on_record(tx, match, Phrase("gm_revealed", name=writer.name if writer else None))
    logged = f"mail show {mail.id} --reveal: match {', '.join(str(match.id) for match in live)}" if live else None
    return said(*archive_view.describe(tx, mail, revealed=True), logged=logged)
