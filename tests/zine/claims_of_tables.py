"""The headings, the tables, the lists of scores and the fixtures."""

import re
from zoneinfo import ZoneInfo

from tests.zine.claims_of_stories import listed_rightly
from tests.zine.reading import claim, split

STAGES = ["FINAL", "SEMI-FINALS", "QUARTER-FINALS"]
PLAIN = "THE PUNDIT|THE OTHER DIVISIONS|THE SEASON'S RECORDS|NEXT FIXTURES|WAITING LIST"
DIVISION = "PREMIER|SECOND|THIRD|FOURTH"


@claim(
    rf"--- (?:(?P<stage>{'|'.join(STAGES)})|(?P<plain>{PLAIN})|(?:THE STANDINGS|(?P<table>{DIVISION})) "
    rf"# Player P W Sets NMR Pts (?:Form|Opp)"
    rf"|(?P<part>RESULTS|STILL IN PLAY|THE PLAY)(?: IN (?P<division>{DIVISION}))?)"
)
def heading(reading, stage, plain, table, part, division):
    last = max(one.round for one in reading.ledger.meetings)
    reading.section = last - STAGES.index(stage) if stage else plain or part or "TABLE"
    reading.division, reading.rows = (table or division or "").title() or None, []
    return True


@claim(
    r"<place:n> <name:side>(?: \((?P<marks>[\w, ]+)\))? <played:n> <won:n> (?P<sets>\d+-\d+) <nmrs:n> <points:n> "
    r"(?:<opponents:n>|(?P<form>[WL]+|-))"
)
def table_row(reading, place, name, marks, played, won, sets, nmrs, points, opponents, form):
    ledger, (line, table) = reading.ledger, reading.line(name)
    reading.rows.append(name)
    ledger.new_places |= {line.entry: place, name: place}
    tiers, true_marks = list(ledger.tables), []
    if line.withdrawn:
        true_marks = ["withdrawn"]
    elif any(one.results for one in table):
        up, down = place == 1 and reading.division != tiers[0], place == len(table) and reading.division != tiers[-1]
        true_marks = ["up"] if up else ["down"] if down else []
    true_marks += [f"{line.byes} bye{'s' * (line.byes > 1)}"] * bool(line.byes)
    true_form = "".join("LW"[won] for _, won, _, _ in line.results)[-5:] or "-"
    return (
        table is ledger.tables[reading.division]
        and place == len(set(reading.rows))
        and reading.are_top(*reading.rows)
        and (played, won, nmrs, points) == (len(line.results), line.won, line.nmrs, line.points)
        and (sets, marks or "") == ("{}-{}".format(*line.sets), ", ".join(true_marks))
        and (opponents == line.opponents if ledger.spec.format == "swiss" else form == true_form)
    )


@claim(r"A bye scores as a win\. Those level on points are parted by their opponents' points \(Opp\)\.")
def swiss_key(reading):
    return reading.ledger.spec.format == "swiss"


@claim(r'"Up" and "down" mark the places that are promoted and relegated\.')
def movers_key(reading):
    return len(reading.ledger.tables) > 1


@claim(r"<name:side>: <points:n> points? \(<reason:word>\)\.")
def adjustment(reading, name, points, reason):
    entry = reading.ledger.entries[reading.line(name)[0].entry]
    return (points, reason) in [(one.points, one.reason) for one in entry.adjustments]


@claim(r"<division:word>: (?:no result yet|<first:side> first on <most:n>, and <second:side> second on <fewer:n>)\.")
def other_division(reading, division, first, most, second, fewer):
    table = reading.ledger.tables[division]
    if not first:
        return not any(line.results for line in table)
    points = {line.name: line.points for line in table}
    return reading.are_top(first, second) and (points[first], points[second]) == (most, fewer)


def _between(reading, home, away):
    return [one for one in reading.ledger.meetings if one.sides == [home, away]]


@claim(r"<home:side> v <away:side>(?:: <score:score>)? \(#<match:n>\)\.")
def match_in_play(reading, home, away, score, match):
    one = reading.meeting(match)
    true = one.score if one.score.strip("0- ") else None
    return listed_rightly(reading, one) and (one.sides, one.ending, true) == ([home, away], None, score)


@claim(r"<home:side> v <away:side>: void, and lost by both\.")
def void_match(reading, home, away):
    return any(one.ending and not one.winner and listed_rightly(reading, one) for one in _between(reading, home, away))


@claim(r"In brief: <scores:text>\.")
def scores_in_brief(reading, scores):
    def true(text):
        found = re.fullmatch(r"(.+?) v ([^,(]+?)(?:, ([\d -]+?))?( \(NMR\))?", text)
        live = [one for one in _between(reading, found[1], found[2]) if one.tape and not one.ending] if found else []
        return any(
            (one.score if one.score.strip("0- ") else None, bool(one.tape.absentees)) == (found[3], bool(found[4]))
            for one in live
        )

    return all(map(true, scores.split("; ")))


@claim(r"<loser:side> gave a walkover to <winners:text>\.")
def walkovers(reading, loser, winners):
    return all(reading.new_win(winner, loser, None, ending=" by walkover") for winner in split(winners))


@claim(r"(?:Nobody|<name:side>) ha(?:s|ve) a bye\.")
def bye(reading, name):
    byes = [one for one in reading.ledger.meetings if one.ending == "bye" and one.round == reading.section]
    return any((one.sides[0] or one.sides[1]) == name for one in byes)


@claim(r"(?:An opponent is still to come for <name:side>|To be decided)\.")
def open_tie(reading, name):
    ties = [one for one in reading.ledger.meetings if not one.ending and one.round == reading.section]
    return any({*one.sides} == {name, None} for one in ties)


@claim(r"The next deadline is (?P<moment>\w+ \d+ \w+ \d\d:\d\d)(?: \w+)?\.")
def next_deadline(reading, moment):
    first = min(tape.row.deadline for tape in reading.tapes() if not tape.row.ending)
    first = first.astimezone(ZoneInfo("Europe/London"))
    return moment == f"{first:%a} {first.day} {first:%b %H:%M}"


@claim(r"(?P<state>Next to be played|Starting now|Playing on)(?: in <division:word>)?: <pairs:text>\.")
def fixtures(reading, state, division, pairs):
    def state_of(one):
        return "Next to be played" if not one.tape else "Playing on" if one.tape.strokes else "Starting now"

    open_ones = [one for one in reading.ledger.meetings if not one.ending and division in (None, one.division)]
    true = ["{} v {}".format(*one.sides) for one in open_ones if state_of(one) == state]
    return pairs == f"{len(true)} matches" or set(pairs.split("; ")) <= set(true)


@claim(r"Nobody is waiting\. To be first in line, write \[standby\]\.")
def waiting_list(reading):
    return not any(player.standby_since for player in reading.ledger.store.players.where())


@claim(r"The whole issue, with the play: https://example\.org/zine-<number:n>\.html")
def link(reading, number):
    return number == reading.ledger.issues + 1
