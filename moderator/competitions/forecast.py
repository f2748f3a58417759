"""How long a season will take and how much mail it will send, for the GM to plan on."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from moderator.competitions import pairings, season_length
from moderator.competitions.season import Season
from moderator.config import Config
from moderator.rules.dealing import SeededDealer
from moderator.schedule import DAY, WEEK, read_when
from moderator.store.matches import Status
from moderator.store.people import Bundle, Player, Receipts
from moderator.transaction import Transaction
from moderator.wording import counted

LONG_SEASON, MANY_STROKES = 26, 10  # Weeks; and strokes in a week.
HORIZON = 70 * DAY  # Long enough for any two calendars to meet, if they are going to.


@dataclass(frozen=True)
class Load:
    """The mail that one turn of a season causes."""

    when: str
    early: bool  # Its reports come one by one, as the orders do.
    at_once: dict[int, int]  # Each player's matches in play.
    matches: int

    @property
    def days(self) -> float:
        return read_when(self.when).length / DAY


def load_of(season: Season, config: Config) -> Load:
    spec, when = season.spec, season.spec.deadline or config.deadline
    entries = [entry for entry in season.entries.values() if not entry.withdrawn]
    sizes = Counter(entry.division for entry in entries)
    if season.knockout:
        matches, each = max(len(entries) - 1, 0), 1
    elif season.swiss:
        matches, each = len(entries) // 2 * season.swiss_rounds, 1
    else:
        matches = sum(size * (size - 1) // 2 for size in sizes.values()) * spec.legs
        rounds = len(pairings.round_robin(max(sizes.values(), default=0), spec.legs))
        each = 1 if spec.rounds == "in turn" else spec.matches_at_once or max(rounds, 1)
    at_once = {player: min(each, (sizes[one.division] - 1) * spec.legs) for one in entries for player in one.players}
    return Load(when, season.timing(config).runs_early, at_once, matches)


def busiest_day(tx: Transaction, loads: list[Load], *, bundle: Bundle | None = None) -> int:
    """The worst that is likely: everyone is reminded, and orders on the last day. `bundle` overrules their choice."""
    if not loads:
        return 0
    deadlines = [_deadlines(tx, load) for load in loads]
    days = {
        tuple(own is None or any(end - DAY < moment <= end for moment in own) for own in deadlines)
        for end in {moment for own in deadlines for moment in own or [tx.now]}
    }
    return max(_mails(tx, [load for load, due in zip(loads, day, strict=True) if due], bundle) for day in days)


def _deadlines(tx: Transaction, load: Load) -> list[datetime] | None:
    """None if any day may be its busiest."""
    when, moments = read_when(load.when), [tx.now]
    while not load.early and moments[-1] < tx.now + HORIZON:
        moments.append(when.after(moments[-1], tx.config.timezone))
    return moments[1:] or None


def _mails(tx: Transaction, loads: list[Load], bundle: Bundle | None) -> int:
    """For one turn of each. Leagues with the same deadline share a reminder, and a sheet."""
    turns: dict[tuple[int, str], list[Load]] = defaultdict(list)
    for load in loads:
        for player_id in load.at_once:
            turns[player_id, load.when].append(load)
    standbys = sum(bool(player.standby_since) for player in tx.store.players.where())
    total = float(len(loads) * (len(tx.config.gm) + standbys))  # Their zines.
    for (player_id, _), shared in turns.items():
        player = tx.store.players[player_id]
        choice = bundle or player.bundle or (Bundle.ON if tx.config.bundle else Bundle.OFF)
        total += 0 if player.house else _for_one(player, choice, shared) * max(1, 1 / shared[0].days)
    return ceil(total)


def _for_one(player: Player, choice: Bundle, loads: list[Load]) -> float:
    """A reminder, then receipts, reports and zines."""
    matches, receipts = sum(load.at_once[player.id] for load in loads), player.receipts == Receipts.ALL
    if choice == Bundle.OFF:
        return 1 + matches * receipts + matches + len(loads)
    # Where turns run as orders come, every opponent who answers second sets off another sheet.
    waits = choice == Bundle.DAILY and loads[0].days > 2
    one_by_one = 0 if waits else sum(load.at_once[player.id] for load in loads if load.early) / 2
    return 1 + receipts + max(1, one_by_one)


def describe(tx: Transaction, season: Season) -> list[str]:
    config, load = tx.config, load_of(season, tx.config)
    others = [
        load_of(Season(tx.store, league), config)
        for league in tx.store.leagues.where()
        if league.status != Status.FINISHED and league.id != season.league.id
    ]
    # Over a season, about half of the reminders are needed.
    a_day = sum((_mails(tx, [one], None) - len(one.at_once) / 2) / max(1, one.days) for one in (load, *others))
    busiest = busiest_day(tx, [load, *others])
    mail = f"Expect about {counted(max(1, round(a_day)), 'mail')} a day, and up to {busiest} on the busiest"
    mail += f", counting {counted(len(others), 'other league')}." if others else "."
    return [*_length(tx, season, load), *_strokes(season, load), mail, *_advice(tx, [load, *others], busiest)]


def likely_weeks(season: Season, load: Load, typical: int) -> tuple[int, int]:
    fewest, most = season_length.likely_turns(season, typical)
    return max(1, int(fewest * load.days / 7)), max(1, ceil(most * load.days / 7))


def _length(tx: Transaction, season: Season, load: Load) -> list[str]:
    brisk, slow = season.game.typical_turns(season.spec.rules)
    fewest, most = likely_weeks(season, load, brisk)
    so_far = " with the entrants so far" if season.league.status == Status.ENTERING else ""
    lines = [
        f"Expect {counted(load.matches, 'match', 'matches')} over {fewest} to {counted(most, 'week')}{so_far}, "
        "if every turn takes until its deadline."
    ]
    if slow > brisk:
        longest = likely_weeks(season, load, slow)[1]
        lines.append(f"That is with standing orders; players who plan every point would take up to {longest} weeks.")
    if season.league.ends_at and season.league.ends_at < tx.now + most * WEEK:
        lines.append("It may not be over by `ends`, when whatever is left is played out.")
    elif most > LONG_SEASON:
        ways = ["a shorter `deadline`", "a last day in `ends`"]
        ways += ["fewer `swiss_rounds`"] if season.swiss else []
        ways += ["`format: swiss`"] if not season.swiss and not season.knockout else []
        ways += ["`rounds: together`"] if not season.swiss and season.spec.rounds == "in turn" else []
        ways += ["more `matches_at_once`"] if season.spec.matches_at_once else []
        lines.append(f"Warning: that is a long season. To shorten it, set {' or '.join(ways)}.")
    return lines


def _strokes(season: Season, load: Load) -> list[str]:
    """At the start, when every set is in play."""
    seats = 4 if season.spec.doubles else 2
    owed = season.game.new(season.spec.rules, seats, SeededDealer(""), frozenset()).owed()
    a_week = ceil(max(load.at_once.values(), default=0) * len(owed) / seats * 7 / load.days)
    lines = [f"Each player owes up to {counted(a_week, 'stroke')} a week."]
    if a_week > MANY_STROKES:
        fewer = "`matches_at_once: 2`, `format: swiss` or " if max(load.at_once.values()) > 2 else ""
        lines.append(f"Warning: that is a lot to ask. To lighten it, set {fewer}a longer `deadline`.")
    return lines


def _advice(tx: Transaction, loads: list[Load], busiest: int) -> list[str]:
    quota = tx.config.smtp.per_day
    bundled, daily = (busiest_day(tx, loads, bundle=choice) for choice in (Bundle.ON, Bundle.DAILY))
    over, lines = quota is not None and busiest > quota, []
    if over:
        lines.append(
            f"Warning: this will not fit the quota of {quota} mails a day (smtp.per_day), so mail will queue and "
            "deadlines will slip. Set `matches_at_once`, or split the league into divisions."
        )
    if not tx.config.bundle and bundled < busiest * (1 if over else 2 / 3):
        lines.append(
            f"With `bundle: true` in the config a player gets one sheet a turn, and the busiest day needs {bundled}."
        )
    if over and daily < min(bundled, busiest):
        lines.append(f"If the players all wrote `bundle daily`, it would need {daily}.")
    return lines
