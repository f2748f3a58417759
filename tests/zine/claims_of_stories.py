"""The stories, the records and the pundit's column."""

import re
from collections import Counter
from functools import cache

from moderator.files import read_yaml
from moderator.outbound.renderer import STOCK
from tests.zine.reading import claim, split

MATCH = r"(?: \(#<match:n>\))?"
SCOPE = r"(?:(?P<season>of the season so far)|seen (?:in <division:word> )?this time)"
NEW = r"(?P<new>, a new record)?"
SHARED = r"(?:, shared with <others:n> others?)?"
DECIDERS = ["their opponents' points", "set difference", "head-to-head results", "who had fewer NMRs"]


@cache
def wordings(game, *phrases):
    """A pattern for any of these phrases, which are colour but for the name in them."""
    book = read_yaml(STOCK / game / "phrases.yaml")
    lines = (re.escape(line.replace("{{ name }}", "NAME")) for phrase in phrases for line in book[phrase])
    return "(?:" + "|".join(lines).replace("NAME", r"[A-Z][a-z]+") + ")"


@claim(
    r"Issue #<number:n>: Winter League (?:Fart Tennis|Wimbledon), (?P<day>\d+ \w+ \d+)\."
    r"(?: The season is over\. All hail the champions?, <champion:side>!)?"
    r"(?: (?P<headline>[A-Z0-9][A-Z0-9 ,:&]+?)(?= [A-Z][a-z]))?"
)
def masthead(reading, number, day, champion, headline):
    ledger, reading.headline = reading.ledger, headline
    today = f"{ledger.now.day} {ledger.now:%B %Y}"
    return (number, day) == (ledger.issues + 1, today) and (not champion or _is_champion(reading, champion))


def _is_champion(reading, name):
    ledger = reading.ledger
    if not all(one.ending for one in ledger.meetings):
        return False
    if ledger.spec.format == "knockout":
        final = max(ledger.meetings, key=lambda one: one.round)
        return final.sides[final.winner - 1] == name
    top = next(table for table in ledger.tables.values() if not all(line.withdrawn for line in table))
    return reading.line(name)[1] is top and reading.are_top(name)


def _crowned(reading, name):
    reading.supports(f"Hats off to {name}", f"The title goes to {name}")
    return _is_champion(reading, name)


@claim(rf"<winner:side> beat <loser:side>(?: <score:score>)?<ending:ending>? in the final of Winter League{MATCH}\.")
def final(reading, winner, loser, score, ending, match):
    last = max(one.round for one in reading.ledger.meetings)
    return _crowned(reading, winner) and any(o.round == last for o in reading.wins(winner, loser, match, score, ending))


@claim(r"<winner:side> won Winter League, with nobody left to play in the final\.")
def unplayed_final(reading, winner):
    return _crowned(reading, winner) and max(reading.ledger.meetings, key=lambda one: one.round).ending == "bye"


@claim(
    r"With <won:n> won(?:, <byes:n> byes?)? and (?:<lost:n>|none) lost, <name:side> ended Winter League on top"
    r"(?:, ahead of <second:side>)?\.(?: The top two were level on points, and the title was decided by <how:text>\.)?"
)
def title(reading, won, byes, lost, name, second, how):
    line, table = reading.line(name)
    if not _crowned(reading, name) or (won, byes or 0, lost or 0) != (
        line.won,
        line.byes,
        len(line.results) - line.won,
    ):
        return False
    if not second:
        return not how
    first, other = (reading.ledger.rank(one, table) for one in (line, reading.line(second)[0]))
    parted = (words for words, a, b in zip(DECIDERS, first[2:], other[2:], strict=True) if a != b)
    return reading.are_top(name, second) and how == (next(parted, "lot") if first[1] == other[1] else None)


def _upset(reading, winner, loser, score, match):
    reading.supports(f"Shock defeat for {loser}", f"Form book torn up by {winner}", f"{loser} humbled")
    one = reading.new_win(winner, loser, match, score)
    return one, 1 if one and one.winner == 1 else -1


WAS = rf"\. The score was <score:score>{MATCH}\."


@claim(rf"Lying <low:nth> in (?:the table|\w+), <winner:side> beat <loser:side>, who lay <high:nth>{WAS}")
def upset_by_table(reading, low, high, **win):
    one, order = _upset(reading, **win)
    return one and low > high and [reading.ledger.places[entry] for entry in one.entries[::order]] == [low, high]


@claim(rf"Rated only <low:n>, <winner:side> beat <loser:side>, rated <high:n>{WAS}")
def upset_by_rating(reading, low, high, **win):
    one, order = _upset(reading, **win)
    return one and low < high and reading.ledger.ratings_before(one)[::order] == [low, high]


@claim(rf"Seeded <low:nth>, <winner:side> put out <loser:side>, the <high:nth> seed{WAS}")
def upset_by_seed(reading, low, high, **win):
    (one, order), seeds = _upset(reading, **win), sorted(reading.ledger.entries)
    return one and low > high and [seeds.index(entry) + 1 for entry in one.entries[::order]] == [low, high]


@claim(
    r"<winner:side> trailed <loser:side> (?P<own>\d+)-(?P<other>\d+)(?P<in_sets> in sets)?, "
    rf"and came back to win <score:score>{MATCH}\."
)
def comeback(reading, winner, loser, own, other, in_sets, score, match):
    reading.supports(f"{winner} back from the brink", f"A great escape for {winner}", f"{loser} had it, and let it go")
    if not (one := reading.new_win(winner, loser, match, score)) or int(own) >= int(other):
        return False
    low = [own, other][:: 1 if one.winner == 1 else -1]
    scores = one.tape.between_turns
    return low in [[*map(str, then.sets)] if in_sets else then.score.split()[-1].split("-") for then in scores]


@claim(
    r"(?:The table|<division:word>) is now led by <name:side>(?: in place of <ousted:side>)?, "
    r"(?:<gap:n> points? clear|on (?P<how>opponents' points|sets alone))\."
)
def leader(reading, division, name, ousted, gap, how):
    reading.supports(f"{name} on top", f"Look out for {name}")
    line, table = reading.line(name)
    second = max(other.marks for other in table if other is not line)
    points, opponents, sets = (a - b for a, b in zip(line.marks[1:], second[1:], strict=True))
    margin = {None: points == gap, "opponents' points": not points and opponents > 0}
    margin["sets alone"] = not points and not opponents and sets > 0
    was_top = not ousted or reading.ledger.places[ousted] == 1
    return table is reading.ledger.tables[division] and line.marks > second and margin[how] and was_top


@claim(rf"<winner:side> beat <loser:side> <score:score>(?P<on>, and went through)?{MATCH}\.")
def win(reading, winner, loser, score, on, match):
    reading.supports(f"A win for {winner}", f"{winner} too strong for {loser}")
    if reading.section:
        return not on and result(reading, winner, loser, score, None, match)
    return reading.new_win(winner, loser, match, score) and bool(on) == (reading.ledger.spec.format == "knockout")


@claim(rf"<winner:side> beat <loser:side>(?: <score:score>)?<ending:ending>{MATCH}\.")
def result(reading, winner, loser, score, ending, match):
    found = reading.wins(winner, loser, match, score, ending)
    return any(listed_rightly(reading, one) for one in found)


def listed_rightly(reading, meeting):
    """Under the right heading. The play of that match may follow."""
    reading.tape = meeting.tape
    reading.rallies = list(meeting.tape.fresh_rallies) if meeting.tape else []
    if isinstance(reading.section, int):
        return meeting.round == reading.section
    return meeting.division == reading.division and meeting.id not in reading.ledger.settled


@claim(rf"<winner:side> had the win over <loser:side><ending:ending>{MATCH}\.")
def win_off_court(reading, winner, loser, ending, match):
    reading.supports(f"A win for {winner}")
    return reading.new_win(winner, loser, match, ending=ending)


@claim(r"Winter League is under way, with <entrants:n> entrants(?: and <matches:n> match(?:es)? on court)?\.")
def opening(reading, entrants, matches):
    ledger = reading.ledger
    reading.supports("The draw is made" if ledger.spec.format == "knockout" else "And they are off")
    live = sum(bool(one.tape and not one.ending) for one in ledger.meetings)
    return (ledger.issues, len(ledger.entries), live) == (0, entrants, matches or 0)


@claim(rf"It is <score:score> to <name:side> against <rival:side>{MATCH}\.")
def lead(reading, score, name, rival, match):
    reading.supports(f"{name} in front", f"Work to do for {rival}", f"The wind is behind {name}")
    one = reading.meeting(match)
    side = one.sides.index(name) + 1 if sorted(one.sides) == sorted([name, rival]) else 0
    own, other = map(int, score.split()[-1].split("-"))
    ahead = (one.sets[side - 1], own) > (one.sets[-side], other)
    return side and not one.ending and one.score_for(side) == score and ahead


@claim(r"The umpire had to play for <who:text>\.")
def absences(reading, who):
    named = {name: int(count) for name, count in re.findall(r"(\w+) in (\d+) match", who)}
    more = sum(map(int, re.findall(r"(\d+) more", who)))
    reading.supports(
        *(f"{words} for {name}" for name in named for words in ("The umpire stands in", "Deadline trouble"))
    )
    tallies = (Counter(n for tape in reading.tapes(name) for n in tape.absentees) for name in reading.ledger.tables)
    complete = len(split(who)) == len(named) + bool(more)
    return complete and any(named.items() <= tally.items() and len(tally) == len(named) + more for tally in tallies)


def _strokes(tapes, *, fresh):
    made = ((tape, one) for tape in tapes for one in (tape.fresh if fresh else tape.strokes) if one.strength)
    return [(one.strength, one.by, one.against, tape.id) for tape, one in made]


def _rallies(tapes, *, fresh):
    rallies = ((tape, one) for tape in tapes for one in (tape.fresh_rallies if fresh else tape.rallies))
    ended = ((tape, len(one) - 1, one[-1]) for tape, one in rallies if not one[-1].strength)
    return [(length, last.side_name(1), last.side_name(2), tape.id) for tape, length, last in ended]


def _is_best(reading, measure, feat, joint, season, division):
    rivals = measure(reading.tapes("any" if season else division), fresh=not season)
    level = [one for one in rivals if one[0] >= feat[0]]
    best = all(one[0] == feat[0] for one in level)
    return feat in measure(reading.tapes(), fresh=True) and feat in level and best and bool(joint) == (len(level) > 1)


@claim(
    r"<home:side> and <away:side> kept the ball up for <length:n> strokes, "
    rf"the (?P<joint>joint )?longest finished rally {SCOPE}{MATCH}\."
)
def longest_rally(reading, home, away, length, match, **scope):
    headlines = "A rally of {} strokes", "{} strokes, and neither would give in", "To and fro, {} times"
    reading.supports(*(one.format(length) for one in headlines))
    return _is_best(reading, _rallies, (length, home, away, match), **scope)


@claim(rf"<name:side> sent <rival:side> a ball of <ball:n>, the (?P<joint>joint )?hardest stroke {SCOPE}{MATCH}\.")
def hardest_stroke(reading, name, rival, ball, match, **scope):
    reading.supports(
        f"A ball of {ball} from {name}", f"Stand well back: {ball} from {name}", f"No holding back from {name}"
    )
    return _is_best(reading, _strokes, (ball, name, rival, match), **scope)


def _is_record(reading, kind, value, holder, others, new, contest):
    """`contest` is pairs of a value and its holder."""
    ledger, holders = reading.ledger, {who for one, who in contest if one == value}
    ledger.new_records[kind] = value
    fresh = not new or value > ledger.records[kind]
    return value == max(one for one, _ in contest) and holder in holders and len(holders) == 1 + (others or 0) and fresh


@claim(
    r"Longest finished rally: <value:n> strokes, <home:side> v <away:side>"
    rf"(?:, equalled in <others:n> other match(?:es)?)?{NEW}{MATCH}\."
)
def rally_record(reading, value, home, away, others, new, match):
    rallies = _rallies(reading.tapes(), fresh=False)
    contest = [(one[0], one[3]) for one in rallies]
    return (value, home, away, match) in rallies and _is_record(reading, "rally", value, match, others, new, contest)


@claim(rf"Hardest stroke: <value:n>, by <name:side>{SHARED}{NEW}{MATCH}\.")
def stroke_record(reading, value, name, others, new, match):
    there = (value, name) in [one[:2] for one in _strokes([reading.meeting(match).tape], fresh=False)]
    contest = [one[:2] for one in _strokes(reading.tapes(), fresh=False)]
    return there and _is_record(reading, "stroke", value, name, others, new, contest)


@claim(rf"Best run: <value:n> wins in a row, by <name:side>{SHARED}{NEW}\.")
def run_record(reading, value, name, others, new):
    forms = {}
    for one in (one for one in reading.ledger.finished() if one.at):
        for side, who in enumerate(one.sides, 1):
            forms[who] = forms.get(who, "") + ("W" if side == one.winner else "L")
    contest = [(len(run), who) for who, form in forms.items() for run in form.split("L")]
    return _is_record(reading, "run", value, name, others, new, contest)


@claim(rf"Most NMRs: <value:n>, by <name:side>{SHARED}{NEW}\.")
def nmr_record(reading, value, name, others, new):
    contest = [(line.nmrs, line.name) for table in reading.ledger.tables.values() for line in table]
    return _is_record(reading, "nmrs", value, name, others, new, contest)


def _newly_reviewed(reading):
    reviews = ((tape, reading.ledger.store.findings(tape.id)) for tape in reading.tapes() if not tape.reviewed)
    return [(tape, found) for tape, found in reviews if found and tape.row.ending]


def _quip(phrase):
    return "(?: " + wordings("fart-tennis", phrase).replace(r"\.", "") + rf")?{MATCH}\."


def _tops(claimed, candidates):
    return claimed in candidates and claimed[0] == max(one[0] for one in candidates)


def _stroke(tape, index):
    made = tape.strokes[index]
    return made.name, made.against, " ".join(made.cards) or "pass", tape.id


@claim(
    r"Shot of the week\. <name:side> played \[<cards:cards>\] against <rival:side>, "
    rf"and gained <gain:n>% on the minimum\.{_quip('zine_shot')}"
)
def shot(reading, name, cards, rival, gain, match):
    shots = [(tape, found.shot) for tape, found in _newly_reviewed(reading) if found.shot]
    chosen = [(one.gain, *_stroke(tape, one.stroke)) for tape, one in shots if not tape.strokes[one.stroke].nmr]
    return _tops((gain, name, rival, cards, match), chosen)


@claim(
    r"Howler of the week\. <name:side> played \[<cards:cards>\] against <rival:side> when \[<best:cards>\] was best, "
    rf"and gave up <cost:n>% of the match\.{_quip('zine_howler')}"
)
def howler(reading, name, cards, rival, best, cost, match):
    errors = [(tape, error) for tape, found in _newly_reviewed(reading) for error in found.errors]
    chosen = [
        (one.cost, one.best, *_stroke(tape, one.stroke)) for tape, one in errors if not tape.strokes[one.stroke].nmr
    ]
    return _tops((cost, best, name, rival, cards, match), chosen)


@claim(
    r"Luckiest win\. <name:side> beat <rival:side> despite giving up <own:n>% in errors, "
    rf"against <other:n>%\.{_quip('zine_luck')}"
)
def luckiest_win(reading, name, rival, own, other, match):
    wins = []
    for tape, found in _newly_reviewed(reading):
        if tape.row.ending == "played":
            sides = tape.row.winner, 3 - tape.row.winner
            costs = [sum(one.cost for one in found.errors if tape.strokes[one.stroke].side == side) for side in sides]
            wins.append((costs[0] - costs[1], *costs, tape.id))
    return own > other and reading.wins(name, rival, match) and _tops((own - other, own, other, match), wins)
