"""What really happened in a season, from the stored rows and the games' rules. It uses none of the zine's code."""

from dataclasses import dataclass, field
from statistics import fmean

from moderator.rules.dealing import SeededDealer
from moderator.rules.game import Standing
from moderator.rules.registry import game_named


@dataclass
class Made:
    """One stroke."""

    index: int
    seat: int
    set: int | None
    cards: tuple
    strength: int | None
    nmr: bool
    names: list  # By seat, when it was made.
    after: Standing

    @property
    def side(self):
        return 2 - self.seat % 2

    @property
    def name(self):
        return self.names[self.seat - 1]

    def side_name(self, side):
        return " & ".join(self.names[side - 1 :: 2])

    @property
    def by(self):
        return self.side_name(self.side)

    @property
    def against(self):
        return self.side_name(3 - self.side)


class Tape:
    """One match, played again from its seed and its moves."""

    def __init__(self, store, row):
        self.store, self.id = store, row.id
        seats = store.seats.count(match_id=row.id)
        self.court = game_named(row.game).new(row.options, seats, SeededDealer(row.seed), frozenset())
        self.strokes, self.rallies, self.between_turns = [], [], []
        self.printed, self.printed_nmrs, self.reviewed = 0, set(), False

    def catch_up(self, row):
        self.row, self.names = row, self.store.names_in(self.id)
        self.nmrs = self.store.attendance.where(match_id=self.id, missed=True)
        for turn in self.store.turns.where(match_id=self.id)[len(self.between_turns) :]:
            for move in turn.moves:
                self.court.play(move)
                self._note(move, self.court.strokes[-1])
            self.between_turns.append(self.court.standing())

    def _note(self, move, stroke):
        how = tuple(stroke.cards), stroke.strength, move.play == "nmr"
        made = Made(len(self.strokes), move.seat, move.set, *how, self.names, self.court.standing())
        self.strokes.append(made)
        rally = next((one for one in self.rallies if one[-1].set == move.set and one[-1].strength), None)
        rally.append(made) if rally else self.rallies.append([made])

    @property
    def fresh(self):
        return self.strokes[self.printed :]

    @property
    def fresh_rallies(self):
        return [rally for rally in self.rallies if rally[-1].index >= self.printed]

    @property
    def absentees(self):
        """Since the last issue."""
        return {self.store.players[one.player_id].name for one in self.nmrs if one.id not in self.printed_nmrs}


@dataclass
class Meeting:
    """One fixture."""

    id: int
    division: str | None
    round: int
    entries: tuple
    sides: list  # Names of those who played it, or who will.
    tape: Tape | None = None
    ending: str | None = None  # None until it is over.
    winner: int | None = None
    score: str = ""
    sets: tuple = (0, 0)
    at: float = 0
    rated: list = field(default_factory=list)  # Each side's players, if it counts for the ratings.

    def score_for(self, side):
        return ", ".join("-".join(part.split("-")[:: 1 if side == 1 else -1]) for part in self.score.split())


@dataclass
class Line:
    """One entry's line in the table."""

    entry: int
    name: str
    withdrawn: bool
    results: list  # Rival's entry, whether won, sets for, sets against.
    byes: int
    nmrs: int
    points: int = 0
    opponents: int = 0

    @property
    def won(self):
        return sum(won for _, won, _, _ in self.results)

    @property
    def sets(self):
        return tuple(sum(result[n] for result in self.results) for n in (2, 3))

    @property
    def marks(self):
        return not self.withdrawn, self.points, self.opponents, self.sets[0] - self.sets[1]


class Ledger:
    def __init__(self, store):
        self.store, self.tapes, self.issues = store, {}, 0
        self.records, self.places = {}, {}  # As the last issue printed them.
        self.new_records, self.new_places = {}, {}
        self.settled = set()

    def catch_up(self, now):
        store = self.store
        self.now, self.league = now, store.leagues[1]
        self.spec, self.entries = self.league.spec, {entry.id: entry for entry in store.entries.where()}
        for row in store.matches.where():
            self.tapes[row.id] = self.tapes.get(row.id) or Tape(store, row)
            self.tapes[row.id].catch_up(row)
        self.meetings = [self._meeting(fixture) for fixture in store.fixtures.where()]
        self.tables = {tier.name or None: self._table(level) for level, tier in enumerate(self.spec.tiers)}

    def close_issue(self):
        for tape in self.tapes.values():
            tape.printed, tape.printed_nmrs = len(tape.strokes), {one.id for one in tape.nmrs}
            tape.reviewed = self.store.findings(tape.id) is not None
        self.settled = {one.id for one in self.meetings if one.ending}
        self.records, self.places, self.issues = dict(self.new_records), dict(self.new_places), self.issues + 1

    def named(self, players):
        return " & ".join(self.store.players[player].name for player in players)

    def _meeting(self, fixture):
        sides = [entry and self.named(self.entries[entry].players) for entry in fixture.sides]
        one = Meeting(fixture.id, self.spec.tiers[fixture.division].name or None, fixture.round, fixture.sides, sides)
        if given := fixture.recorded:
            one.sides, one.rated, one.sets = [*map(self.named, given.sides)], given.sides, given.sets
            one.ending, one.winner, one.at = "played", 1 + (given.sets[1] > given.sets[0]), given.at.timestamp()
            one.score = "{}-{}".format(*given.sets)
        elif fixture.unplayed:
            one.ending = "walkover" if all(fixture.sides) else "bye"
            one.winner = fixture.walkover and fixture.sides.index(fixture.walkover) + 1
            one.sets = tuple(self.league.sets_to_win * (side == one.winner) for side in (1, 2))
        elif tape := self.tapes.get(fixture.match_id):
            row, on_court = tape.row, tape.court.standing()
            one.tape, one.sides = tape, [" & ".join(tape.names[side::2]) for side in (0, 1)]
            one.ending, one.at = row.ending, row.finished_at.timestamp() if row.ending else 0
            result = on_court if row.ending in (None, "played") else row
            one.winner, one.score, one.sets = result.winner, result.score, tuple(result.sets)
            if row.rated and row.winner and row.ending != "forfeited":
                players = [seat.player_id for seat in self.store.seats.where(match_id=row.id)]
                one.rated = [players[0::2], players[1::2]]
        return one

    def finished(self):
        return sorted((one for one in self.meetings if one.ending), key=lambda one: (one.at, one.round, one.id))

    def _table(self, level):
        swiss, lines = self.spec.format == "swiss", {}
        for entry in (entry for entry in self.entries.values() if entry.division == level):
            own = [(one, one.entries.index(entry.id)) for one in self.finished() if entry.id in one.entries]
            met = [(o.entries[1 - n], o.winner == n + 1, o.sets[n], o.sets[1 - n]) for o, n in own if o.ending != "bye"]
            byes = sum(one.ending == "bye" and bool(one.winner) for one, _ in own) * swiss
            nmrs = {(t.id, n.turn) for t in self.tapes.values() for n in t.nmrs if n.player_id in entry.players}
            line = lines[entry.id] = Line(entry.id, self.named(entry.players), entry.withdrawn, met, byes, len(nmrs))
            line.points = self.spec.points_for_win * (line.won + byes) + sum(one.points for one in entry.adjustments)
        for line in lines.values():
            line.opponents = sum(lines[rival].points for rival, *_ in line.results) * swiss
        return list(lines.values())

    def rank(self, line, table):
        """Higher is better. Those who are equal are in order of lot."""
        level = {other.entry for other in table if other.marks == line.marks}
        return *line.marks, sum(won and rival in level for rival, won, _, _ in line.results), -line.nmrs

    def ratings_before(self, meeting):
        """Elo for each side: 40 points are at stake in a player's first ten matches, and then 20."""
        ratings, counts = {}, {}
        earlier = [one for one in self.finished() if one.rated and one.at < meeting.at]
        for one in sorted(earlier, key=lambda one: (one.at, one.tape.id if one.tape else 0)):
            won, lost = one.rated[one.winner - 1], one.rated[2 - one.winner]
            gap = fmean(ratings.get(p, 1500) for p in won) - fmean(ratings.get(p, 1500) for p in lost)
            for player in (*won, *lost):
                change = (40 if counts.get(player, 0) < 10 else 20) / (1 + 10 ** (gap / 400))
                ratings[player] = ratings.get(player, 1500) + (change if player in won else -change)
                counts[player] = counts.get(player, 0) + 1
        return [round(fmean(ratings.get(p, 1500) for p in self.entries[entry].players)) for entry in meeting.entries]
