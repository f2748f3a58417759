"""How long the desk's pages take with 140 players and 630 live matches, and the pairing of a Swiss league of 200."""

from contextlib import closing
from statistics import median
from time import perf_counter, process_time
from unittest.mock import patch

from moderator.competitions import swiss
from moderator.matches import turns
from moderator.web.club import OpenClub
from tests.support.seasons import club_in_memory, play_week, register
from tests.web.conftest import Visitor

PAGES = ("/", "/players", "/player?name=P0x0 Parp", "/leagues/1", "/matches", "/matches/1", "/zines", "/do/league")


def pages():
    names = [[f"P{division}x{number} Parp" for number in range(10)] for division in range(14)]
    with club_in_memory() as club, closing(OpenClub(club.config_file, club.clock)) as open_club:
        club.configure(bundle=True)
        register(club, [name for tier in names for name in tier])
        tiers = [{"name": f"Division {number}", "players": tier} for number, tier in enumerate(names, 1)]
        club.league(divisions=tiers, deadline="every friday 18:00", rules={"sets": 5})
        play_week(club)
        gm = Visitor(open_club)
        print(f"{club.store.matches.count(status='playing')} live matches")
        for path in PAGES:
            times = []
            for _ in range(5):
                began = perf_counter()
                assert gm.get(path).status_code == 200
                times.append(perf_counter() - began)
            print(f"{path}: {median(times):.2f} s")


def pairing():
    names = [f"P{number} Parp" for number in range(200)]
    with club_in_memory() as club:
        club.configure(bundle=True)
        register(club, names)
        club.league(players=names, format="swiss", swiss_rounds=8)
        pair, times = swiss.next_round, []

        def timed(season):
            began, fixtures = process_time(), pair(season)
            times.append(process_time() - began)
            return fixtures

        with patch.object(swiss, "next_round", timed):
            while playing := club.store.matches.where(status="playing"):
                with club.moderator.transaction() as tx:
                    for row in playing:
                        turns.play_out(tx, tx.match(row.id))
                    tx.drafts.take()
                club.tick()
        print(f"{club.store.matches.count() // 100} Swiss rounds of 200: the slowest is paired in {max(times):.2f} s")


if __name__ == "__main__":
    pages()
    pairing()
