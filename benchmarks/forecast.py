"""Whether seasons end within the forecast that `league new` gives. Everyone orders as the house would."""

import re
import sys

from tests.support import pundit
from tests.support.seasons import club_in_memory, play_week

FIVE_SETS, TIEBREAK = {"rules": {"sets": 5}}, {"game": "wimbledon", "rules": {"length": "tiebreak"}}
LEAGUES = {
    "two, one set": (2, {}),
    "four, five sets": (4, FIVE_SETS),
    "six, one set": (6, {}),
    "five, two at once": (5, {"matches_at_once": 2}),
    "four, round by round": (4, {"rounds": "in turn", "rules": {"sets": 3}}),
    "Swiss of seven": (7, {"format": "swiss", "swiss_rounds": 3}),
    "knockout of six": (6, {"format": "knockout", "rules": {"sets": 3}}),
    "four, a Wimbledon tiebreak": (4, TIEBREAK),
}


def forecast_and_weeks(entrants, keys):
    with club_in_memory() as club:
        club.configure(bundle=True, mailbox_copy=False)
        names = [f"P{number} Parp" for number in range(entrants)]
        said = " ".join(club.league(players=names, deadline="every friday 18:00", early=False, **keys).split())
        fewest, most = map(int, re.search(r"over (\d+) to (\d+) weeks", said).groups())
        weeks = 0
        while club.store.matches.count(status="playing"):
            play_week(club)
            weeks += 1
        return fewest, most, weeks


@pundit.with_rollouts(pundit.HASTY)
def main(seasons):
    within = 0
    for name, league in LEAGUES.items():
        played = [forecast_and_weeks(*league) for _ in range(seasons)]
        within += sum(fewest <= weeks <= most for fewest, most, weeks in played)
        print(f"{name}: forecast {played[0][0]} to {played[0][1]} weeks, took {sorted(one[2] for one in played)}")
    print(f"{within} of {seasons * len(LEAGUES)} seasons ended within the forecast")
    return within >= 0.9 * seasons * len(LEAGUES)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 15))
