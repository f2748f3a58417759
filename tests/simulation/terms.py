"""What kind of season it is: the game, the league and the club's settings."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from tests.simulation.world import DAY, HOUR, NO_TIME
from tests.support.club import BJORN, GM, PETE, TIM, UMPIRE, VENUS

LEAGUE = "Season"
NAMES = [PETE, TIM, VENUS, BJORN, "Martina Guff", "Rafa Trumpet", "Steffi Whiff"]

# In both tables the last figure is a weight. The big formats cost most, so they are drawn least.
GAMES = {
    "one set": ("fart-tennis", {"sets": 1}, 10),
    "three sets": ("fart-tennis", {"sets": 3}, 4),
    "five sets": ("fart-tennis", {"sets": 5}, 1),
    "a tiebreak": ("wimbledon", {"length": "tiebreak"}, 4),
    "three tiebreaks": ("wimbledon", {"length": "tiebreak", "sets": 3}, 1),
    "doubles": ("wimbledon", {"length": "tiebreak"}, 2),
}
FORMATS = {
    "one match": (2, {}, 48),
    "two legs": (2, {"legs": 2}, 16),
    "league of three": (3, {}, 8),
    "league of four": (4, {}, 1),
    "Swiss of five": (5, {"format": "swiss", "swiss_rounds": 2}, 4),
    "knockout": (4, {"format": "knockout"}, 5),
}
# Each with the least time that a player may fairly be given: half a period, or half of a calendar's shortest notice.
DEADLINES = {"1d": 12 * HOUR, "3d": 36 * HOUR, "every monday and thursday 18:00": 12 * HOUR}
WEEKLY = "every friday 18:00"  # It is not drawn, since its seasons last too long for the faults to matter.


@dataclass
class Terms:
    game: str
    format: str
    deadline: str
    grace: timedelta
    forfeits: bool
    ends: datetime | None
    standby: bool
    sheets: bool
    site: bool
    daemon: bool
    stormy: timedelta  # Faults and the GM's meddling begin within this time.

    @classmethod
    def drawn(cls, world):
        def weighted(table):
            return world.luck.choices(list(table), [row[-1] for row in table.values()])[0]

        ends = (world.now + world.span(4 * DAY, 20 * DAY)).replace(second=0, microsecond=0)
        deadline = world.luck.choice(list(DEADLINES))
        return cls(
            game=weighted(GAMES),
            format=weighted(FORMATS),
            deadline=deadline,
            grace=6 * HOUR if world.chance(0.2) else NO_TIME,
            forfeits=world.chance(0.3),
            ends=ends if world.chance(0.4) else None,
            standby=world.chance(0.4),
            sheets=world.chance(0.5),
            site=world.chance(0.5),
            daemon=world.chance(0.5),
            stormy=world.span(DAY, 8 * DEADLINES[deadline]),
        )

    @property
    def fair_time(self):
        return DEADLINES.get(self.deadline, 12 * HOUR)

    @property
    def entrants(self):
        """Each is a list of one name or two. There are names enough for three pairs."""
        count = FORMATS[self.format][0]
        if self.game == "doubles":
            return [NAMES[first : first + 2] for first in range(0, 2 * min(count, 3), 2)]
        return [[name] for name in NAMES[:count]]

    @property
    def names(self):
        return [name for entrant in self.entrants for name in entrant]

    @property
    def spare(self):
        """A player who is in no league at first."""
        return NAMES[len(self.names)]

    def end_at(self, moment):
        """The earliest will do, since a restore may bring an old date back."""
        self.ends = min(self.ends or moment, moment)

    def league_file(self):
        game, rules, _ = GAMES[self.game]
        keys = {"name": LEAGUE, "game": game, "rules": rules, "deadline": self.deadline, "players": self.entrants}
        optional = {
            "grace": self.grace and f"{self.grace // HOUR}h",
            "forfeit_after": self.forfeits and 3,
            "ends": self.ends and f"{self.ends:%Y-%m-%d %H:%M}",
        }
        return keys | FORMATS[self.format][1] | {key: value for key, value in optional.items() if value}

    def config_file(self):
        server = {"host": "127.0.0.1", "port": 1, "security": "none", "user": "umpire", "password": "unused"}
        keys = {"address": UMPIRE, "gm": GM, "backups": 0, "bundle": self.sheets, "imap": server, "smtp": server}
        return keys | ({"site_url": "https://example.org/club"} if self.site else {})
