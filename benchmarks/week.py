"""A week of 140 players in divisions of ten who all order on the last evening, with sheets and without.

The time is CPU time, the SMTP server's included, so that other work on the machine counts against neither.
"""

import re
from bisect import bisect_left
from datetime import timedelta
from time import process_time

from benchmarks.bench import clubs, drop_in
from moderator.people import players
from moderator.preview import address_of
from moderator.store.letters import Delivery
from tests.support.club import TestClock

DIVISIONS, SIZE, QUOTA = 14, 10, 450


def busiest_day(club, since):
    times = sorted(mail.tried_at for mail in club.store.outbox.where(state=Delivery.SENT) if mail.tried_at > since)
    return max(place + 1 - bisect_left(times, at - timedelta(days=1)) for place, at in enumerate(times))


def replies(club, *, bundle):
    """One for each player, or one for each player and match."""
    latest = {
        (letter.to, None if bundle else letter.match): letter
        for letter in club.letters
        if letter.subject.startswith("Your turn")
    }
    texts = {}
    for match, name, orders in club.owed():
        texts.setdefault((name, None if bundle else match), []).extend([f"match {match}", *orders])
    return [
        club.compose(name, "\n".join(lines), latest[address_of(name), match]) for (name, match), lines in texts.items()
    ]


def week(create, *, bundle):
    """From the first reports to the second. Without sheets the quota could not carry it, so there is none."""
    with create(TestClock()) as club:
        club.configure(bundle=bundle, smtp={"per_day": QUOTA if bundle else None})
        names = [[f"P{tier}x{place} Parp" for place in range(SIZE)] for tier in range(DIVISIONS)]
        with club.moderator.transaction() as tx:
            for name in (name for tier in names for name in tier):
                players.add(tx, name, address_of(name))
        divisions = [{"name": f"Division {number}", "players": tier} for number, tier in enumerate(names, 1)]
        said = club.league(divisions=divisions, rules={}, deadline="every friday 18:00")
        forecast = int(re.search(r"up to (\d+) on the busiest", said)[1])
        began, deadline, before = club.clock.now(), club.store.matches[1].deadline, len(club.letters)
        seconds, orders = 0.0, replies(club, bundle=bundle)
        for hours_left, arriving in ((23.5, []), (1, orders), (0, [])):
            club.clock.skip_to(deadline - timedelta(hours=hours_left))
            for data in arriving:
                drop_in(club, data)
            started = process_time()
            club.tick()
            seconds += process_time() - started
        assert club.store.matches.count(turn=2) == DIVISIONS * SIZE * (SIZE - 1) // 2
        assert not (
            club.store.attendance.count(missed=True) or club.store.queued() or club.store.readers_due(club.clock.now())
        )
        sent, busiest = len(club.letters) - before, busiest_day(club, began)
    print(
        f"bundle: {bundle}; {len(orders)} mails in, {sent} out, {seconds:.1f} CPU s;",
        f"busiest day {busiest}, forecast {forecast}",
    )
    assert abs(forecast - busiest) <= 0.15 * busiest
    return seconds


if __name__ == "__main__":
    with clubs() as creator:
        with_sheets, without = week(creator, bundle=True), week(creator, bundle=False)
    print(f"sheets take {with_sheets / without:.2f} of the time")
