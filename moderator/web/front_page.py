"""What the home page says: whether all is well, what needs the GM, and the next deadlines."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from moderator.gm import health
from moderator.setup import service
from moderator.transaction import Transaction
from moderator.web import remedies
from moderator.web.club import OpenClub

CATCHING_UP = timedelta(minutes=2)  # For so long after it opens, the desk waits for a first look at the mailbox.


@dataclass
class Deadline:
    matches: int = 0
    owing: set[str] = field(default_factory=set)


def values(tx: Transaction, open_club: OpenClub) -> dict[str, Any]:
    status, store = health.examine(tx), tx.store
    deadlines: dict[str, Deadline] = {}
    for due in status["due"]:
        deadline = deadlines.setdefault((due["grace_until"] or due["deadline"])[:16] + "+00:00", Deadline())
        deadline.matches += 1
        deadline.owing.update(due["owing"])
    problems = list(dict.fromkeys(filter(None, [open_club.why_stopped, *status["problems"]])))
    asking, news = _alerts(tx, status["alerts"])
    return {
        "status": status,
        "problems": problems,
        "catching_up": bool(problems) and _is_catching_up(tx, open_club),
        "mailbox_fails": bool(store.fact("imap_error") or store.fact("smtp_error")),
        "deadlines": deadlines,
        "asking": asking,
        "news": news,
        "late": Counter(late["player"] for late in status["late"] if late["nmrs_in_a_row"]),
        "players": store.players.count(house=False),
        "leagues": store.leagues.count(),
        "runs_by_itself": open_club.is_demo or service.for_this_machine(open_club.config_file).file.exists(),
    }


def _is_catching_up(tx: Transaction, open_club: OpenClub) -> bool:
    """A laptop that has been shut all night is behind with everything, and that is no fault."""
    began, read_at = open_club.moderating_since, tx.store.moment("read_at")
    if not began or open_club.why_stopped or tx.store.fact("imap_error") or tx.now - began > CATCHING_UP:
        return False
    return not read_at or read_at < began


def _alerts(tx: Transaction, recent: list[str]) -> tuple[list[str], list[str]]:
    """Those with a remedy that has not been used, and those with none. The newest come first."""
    raised = {alert.text: alert.at for alert in tx.store.alerts.where()}
    done = {action.text: action.at for action in tx.store.actions.where()}
    asking, news = [], []
    for text in dict.fromkeys(reversed(recent)):
        commands = [piece.command for piece in remedies.pieces(text) if piece.command]
        if not commands:
            news.append(text)
        elif not any(
            command.startswith(("approve ", "address "))  # The page lists these for as long as they hold.
            or (command in done and done[command] >= raised[text])
            for command in commands
        ):
            asking.append(text)
    return asking, news
