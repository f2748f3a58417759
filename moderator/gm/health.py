"""What is due, who is late and what is stuck. It shows no hand and no order."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from moderator.competitions import league_dates, leagues
from moderator.competitions.season import Season
from moderator.gm.answers import Lines
from moderator.inbound import unreadable_mail
from moderator.matches import attendance, clock_check, restore_pauses
from moderator.outbound import stuck_mail
from moderator.schedule import spell_moment
from moderator.store import Store
from moderator.store.letters import Outgoing
from moderator.store.matches import Status
from moderator.store.people import PlayerStatus
from moderator.transaction import Transaction
from moderator.wording import suggest

STUCK_AFTER = timedelta(hours=1)
SHOWN = 20


def failing_chores(store: Store) -> dict[str, str]:
    return dict(json.loads(store.fact("failing_chores") or "{}"))


def note_chore(tx: Transaction, what: str, failure: str | None) -> None:
    failing = {name: why for name, why in (failing_chores(tx.store) | {what: failure}).items() if why}
    tx.store.set_fact("failing_chores", json.dumps(failing) if failing else None)
    if failure:
        tx.alert(f"crash {what} {tx.now.date()}", f"Play goes on, but {failure}.")


def problems(tx: Transaction) -> list[str]:
    """All that is stuck. If there is any, `status` fails and the heartbeat stops."""
    return [problem for check in (_machine, _reading, _sending, _play) for problem in check(tx)]


def _machine(tx: Transaction) -> Iterator[str]:
    store = tx.store
    parts = ("imap", "smtp", "site", "backup", "copy")
    yield from (problem for name in parts if (problem := store.fact(f"{name}_error")))
    yield from failing_chores(store).values()
    yield from clock_check.problems(tx)
    if (store.moment("read_at") or tx.now) - tx.now > STUCK_AFTER:
        yield "the clock has gone back since the mailbox was last read; check the date"


def _patience(tx: Transaction) -> timedelta:
    return max(3 * tx.config.poll, STUCK_AFTER)


def _reading(tx: Transaction) -> Iterator[str]:
    store = tx.store
    yield from unreadable_mail.problems(tx)
    first_letter = store.letters.first()
    waiting_since = store.moment("read_at") or (first_letter.queued_at if first_letter else tx.now)
    if tx.now - waiting_since > _patience(tx):
        yield "the mailbox has not been read for over an hour; is `moderator run` running?"
    if store.fact("braked_after") == (store.fact("last_mail_at") or "0"):
        yield "no mail is coming in, not even our own test mail, so turns are held; try `moderator doctor`"


def _stuck_mails(tx: Transaction) -> list[Outgoing]:
    queued = (tx.store.outbox[mail] for mail in tx.store.queued())
    return [mail for mail in queued if mail.error or tx.now - mail.queued_at > STUCK_AFTER]


def _sending(tx: Transaction) -> Iterator[str]:
    yield from stuck_mail.problems(tx)
    if waiting := tx.store.late_for_letters(tx.now):
        yield f"deadlines wait for mail that has not left, in {_numbered(waiting)}"


def _play(tx: Transaction) -> Iterator[str]:
    yield from restore_pauses.problems(tx.store)
    yield from league_dates.problems(tx.store)
    if halted := [row.id for row in tx.store.matches.where(status=Status.PAUSED, halted=True)]:
        commands = ", ".join(suggest(f"gm resume {match}") for match in halted[:SHOWN])
        yield f"a fault has paused {_numbered(halted)}; see the alerts, and once it is mended: {commands}"
    if overdue := tx.store.due_matches(clock_check.sure_of(tx.store, tx.now) - _patience(tx)):
        yield f"the deadline has passed but the turn has not been run, in {_numbered(sorted(overdue))}"


def _numbered(matches: list[int]) -> str:
    more = f" and {len(matches) - SHOWN} more" if len(matches) > SHOWN else ""
    return f"{'matches' if matches[1:] else 'match'} {', '.join(map(str, matches[:SHOWN]))}{more}"


def examine(tx: Transaction) -> dict[str, Any]:
    store, now = tx.store, tx.now
    due: list[dict[str, Any]] = []
    late, true_now = [], clock_check.sure_of(store, now)
    for row in sorted(store.matches.where(status=Status.PLAYING), key=lambda row: row.due_at):
        seats = [(seat, store.players[seat.player_id].name) for seat in store.seats.where(match_id=row.id)]
        due.append(
            {
                "match": row.id,
                "turn": row.turn,
                "deadline": row.deadline.isoformat(),
                "grace_until": row.due_at.isoformat() if row.due_at > row.deadline else None,
                "owing": [name for seat, name in seats if seat.awaited],
            }
        )
        for seat, name in seats:
            run = attendance.nmrs_in_a_row(store, seat)
            if run or (seat.awaited and row.deadline < true_now):
                late.append({"player": name, "match": row.id, "nmrs_in_a_row": run})
    found, read_at = problems(tx), store.moment("read_at")
    return {
        "ok": not found,
        "problems": found,
        "read_at": read_at and read_at.isoformat(),
        "due": due,
        "late": late,
        "paused": [row.id for row in store.matches.where(status=Status.PAUSED)],
        "queued": len(store.queued()) + len(store.readers_due(now)),
        "stuck": [{"to": mail.recipient, "attempts": mail.attempts, "error": mail.error} for mail in _stuck_mails(tx)],
        "bounced": [
            {"player": store.players[row.player_id].name, "address": row.address, "why": row.bounce}
            for row in store.addresses.where()
            if row.bounce
        ],
        "applicants": [player.name for player in store.players.where(status=PlayerStatus.APPLIED)],
        "roll_call": [
            name
            for league in store.leagues.where(status=Status.ENTERING)
            for name in leagues.silent_entrants(store, Season(store, league))
        ],
        "alerts": [alert.text for alert in store.alerts.where() if now - alert.at < timedelta(days=7)],
    }


def describe(health: dict[str, Any], zone: ZoneInfo) -> list[Lines]:
    def when(moment: str) -> str:
        return spell_moment(datetime.fromisoformat(moment), zone)

    read = f"last read {when(health['read_at'])}" if health["read_at"] else "not read yet"
    lines = [f"PROBLEM: {problem}" for problem in health["problems"]] or ["All is well."]
    lines.append(f"Mailbox {read}. Matches in play: {len(health['due'])}. Mails queued: {health['queued']}.")
    sections = {
        "Due": [
            f"match {due['match']}, turn {due['turn']}, "
            + (f"in grace until {when(due['grace_until'])}: " if due["grace_until"] else f"{when(due['deadline'])}: ")
            + (f"waiting for {', '.join(due['owing'])}" if due["owing"] else "all orders in")
            for due in health["due"]
        ],
        "Late": [
            f"{late['player']}, match {late['match']}: "
            + (f"NMRs in a row: {late['nmrs_in_a_row']}" if late["nmrs_in_a_row"] else "past the deadline")
            for late in health["late"]
        ],
        "Paused": [f"match {match}" for match in health["paused"]],
        "Stuck": [f"to {mail['to']}: {mail['error'] or 'not tried yet'}" for mail in health["stuck"]],
        "Bounced": [f"{one['player']} at {one['address']}: {one['why']}" for one in health["bounced"]],
        "Asking to join": health["applicants"],
        "Yet to answer a roll call": health["roll_call"],
        "This week's alerts": health["alerts"],
    }
    blocks = [Lines(lines)]
    for heading, entries in sections.items():
        more = [f"and {len(entries) - SHOWN} more"] if len(entries) > SHOWN else []
        blocks += [Lines([f"  {entry}" for entry in entries[:SHOWN] + more], f"{heading}:")] if entries else []
    return blocks
