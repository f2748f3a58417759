"""Playing a league quickly: orders are filed on the court, and only the moderator's own mail is sent."""

from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.demo.servers import Certificates
from moderator.matches import turns
from moderator.people import players
from moderator.preview import address_of
from moderator.rules.notation import tidy
from tests.support.club import Club, TestClock
from tests.support.memory import MemoryMailbox


def register(club, names):
    """All at once, and with no welcome."""
    with club.moderator.transaction() as tx:
        for name in names:
            players.add(tx, name, address_of(name))


def order(club, match_id, name, *lines):
    with club.moderator.transaction() as tx:
        match = tx.match(match_id)
        _file(match, match.seats[match.names().index(name)], lines)
        turns.advance(tx, match)


def order_all(club, silent=()):
    """Everyone who owes orders, and is not silent, gives good ones."""
    with club.moderator.transaction() as tx:
        for row in club.store.matches.where(status="playing"):
            match = tx.match(row.id)
            for seat, name in zip(match.seats, match.names(), strict=True):
                if name not in silent and any(prompt.seat == seat.seat for prompt in match.court.owed()):
                    _file(match, seat, match.game.sample_orders(match.court.view(seat.seat)))
            turns.advance(tx, match)
        tx.store.set_fact("last_mail_at", tx.now)


def _file(match, seat, lines):
    seen = len(match.court.strokes)
    for line in lines:
        if line == "go":
            match.court.release(seat.seat, seen)
        else:
            match.court.take(seat.seat, match.game.read_order(tidy(line)).text, seen, may_change=True)
    seat.wrote = True


def play_week(club, silent=()):
    """Returns the letters that the next deadline brings."""
    order_all(club, silent)
    club.clock.skip_to(min(row.due_at for row in club.store.matches.where(status="playing")))
    return club.tick()


@contextmanager
def club_in_memory():
    """For scripts; tests have the `club` fixture."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with closing(Club(folder, Certificates(folder), MemoryMailbox(), "umpire", TestClock())) as club:
            club.tick()
            yield club
