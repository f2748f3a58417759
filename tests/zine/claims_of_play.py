"""The strokes, their calls and the commentary."""

import re

from tests.zine.claims_of_stories import wordings
from tests.zine.reading import claim, split

_NAME = r"[A-Z][a-z]+(?: & [A-Z][a-z]+)?"
_STROKE = rf"({_NAME}) (?:\[([\w ]+)\](?:=(\d+))?|cannot return it)( \(NMR\))?"
_POINTS = ["love", "fifteen", "thirty", "forty"]
_CALL = (
    rf"(?:(?:Followed through! |Too weak\. )?Won by {_NAME}|Game(?:, set and match| and set)?, {_NAME}|Deuce"
    rf"|Advantage {_NAME}|\d+-\d+ (?:to {_NAME}|all square)|(?:Love|Fifteen|Thirty|Forty)-\w+)"
)
_TIERS = {"tiny": range(5), "small": range(5, 9), "middling": range(9, 14), "big": range(14, 20), "huge": range(20, 99)}
_KINDS = (*_TIERS, "volley", "weak", "follow_through", "pass")


@claim(r"After <count:n> earlier rall(?:y|ies):")
def earlier_rallies(reading, count):
    reading.rallies = reading.rallies[count:]
    return bool(reading.rallies)


@claim(rf"(?:Set #<number:n>: )?(?P<strokes>{_STROKE}(?:, {_STROKE})*)\.(?: (?P<call>{_CALL})\.)?")
def rally(reading, number, strokes, call):
    tape, whole = reading.tape, reading.rallies.pop(0)
    fresh, printed = [one for one in whole if one.index >= tape.printed], re.findall(_STROKE, strokes)
    if len(printed) != min(len(fresh), 24) or number != whole[0].set:
        return False
    for (name, cards, strength, nmr), made in zip(printed[::-1], fresh[::-1], strict=False):
        alone = name == made.name and (len(made.cards) == 1 or made.name == made.by)
        shown = int(strength) if strength else int(cards) if made.strength and cards.isdigit() else None
        if not (alone or name == made.by) or (tuple(cards.split()), shown, bool(nmr)) != (
            made.cards,
            made.strength,
            made.nmr,
        ):
            return False
    if whole[-1].strength:
        return not call
    return call == (_set_call(whole[-1]) if number else _point_call(tape, whole))


def _set_call(last):
    how = "Followed through! " if "J" in last.cards else "Too weak. " if last.cards else ""
    return f"{how}Won by {last.against}"


def _game_so_far(tape, rally):
    """Each side's points after this rally, whether they are a tiebreak's, and whether they end the game."""
    options, points = tape.row.options, [0, 0]
    level = "4-4" if options["length"] == "short" else "6-6"
    for one in tape.rallies:
        before = tape.strokes[one[0].index - 1].after.score if one[0].index else ""
        tiebreak = options["length"] == "tiebreak" or before.endswith(level)
        points[2 - one[-1].side] += 1
        over = max(points) >= (7 if tiebreak else 4) and abs(points[0] - points[1]) >= 2
        if one is rally:
            return points, tiebreak, over
        points = [0, 0] if over else points
    raise LookupError


def _point_call(tape, rally):
    last, (points, tiebreak, over) = rally[-1], _game_so_far(tape, rally)
    if over:
        takes_set = last.after.sets != tape.strokes[last.index - 1].after.sets
        return f"Game{', set and match' if last.after.winner else ' and set' if takes_set else ''}, {last.against}"
    leader = last.side_name(1 + (points[1] > points[0]))
    server, receiver = points[:: 1 if rally[0].side == 1 else -1]
    if tiebreak:
        return f"{max(points)}-{min(points)} {'all square' if server == receiver else 'to ' + leader}"
    if min(points) >= 3:
        return "Deuce" if server == receiver else f"Advantage {leader}"
    return f"{_POINTS[server].title()}-{'all' if server == receiver else _POINTS[receiver]}"


def _kind(tape, made):
    if not made.strength:
        return "follow_through" if "J" in made.cards else "weak" if made.cards else "pass"
    ball = next((one for one in reversed(tape.strokes[: made.index]) if one.set == made.set), None)
    if "K" in made.cards and ball and "A" not in ball.cards:
        return "volley"
    return next(tier for tier, strengths in _TIERS.items() if made.strength in strengths)


@claim(
    rf"(?P<remark>{wordings('fart-tennis', *_KINDS)})"
    rf"(?P<aced> {wordings('fart-tennis', 'aced')})?(?P<beans> {wordings('fart-tennis', 'beans')})?"
)
def fart_commentary(reading, remark, aced, beans):
    return any(
        re.fullmatch(wordings("fart-tennis", _kind(reading.tape, made)).replace("[A-Z][a-z]+", made.name), remark)
        and (not aced or "A" in made.cards)
        and (not beans or "Q" in made.cards)
        for made in reading.tape.fresh
    )


@claim(r"<name:side> was left holding (?:a Jack|<count:n> Jacks)\.")
def jacks(reading, name, count):
    tape = reading.tape
    hands = [one.hand(tape.names.index(name) + 1) for one in tape.court.state.rallies]
    return tape.row.ending and sum(hand.count("J") for hand in hands) == (count or 1)


def _ended(reading):
    return [one for one in reading.tape.fresh_rallies if not one[-1].strength]


def _games(reading, *, held):
    """Who took each new game, with or against the serve."""
    games = [one for one in _ended(reading) if _game_so_far(reading.tape, one)[1:] == (False, True)]
    return [one[-1].against for one in games if (one[0].side != one[-1].side) == held]


@claim(
    r"(?:A break of serve for|The serve was no safeguard against|A murmur goes round the court, for that is a break to)"
    r" <name:side>\."
)
def service_break(reading, name):
    return name in _games(reading, held=False)


@claim(r"(?:Serve held by|No way through the serve of) <name:side>\.")
def service_hold(reading, name):
    return name in _games(reading, held=True)


@claim(
    r"(?:One rally ran to|Necks are aching after a rally of|It took) <length:n>"
    r"(?: strokes, and the strawberries went untouched| strokes to settle one point)?\."
)
def long_point(reading, length):
    return any(len(one) - 1 == length for one in _ended(reading))


@claim(
    r"(?:(?P<ace>A clean ace for|Nothing came back from the serve of)|A brisk point for|The last word went to"
    r"|Chalk flew up, and the point went to) <name:side>\."
)
def point(reading, ace, name):
    return any(one[-1].against == name and (len(one) == 2 or not ace) for one in _ended(reading))


@claim(
    r"(?:The pick of the play was the ball of <a:n> from <first:side>|<second:side> caught the eye with a ball of <b:n>"
    r"|Nothing bettered the <c:n> from <third:side>)\."
)
def best_of_the_match(reading, a, b, c, first, second, third):
    top = max(one.strength or 0 for one in reading.tape.fresh)
    makers = [one for one in reading.tape.fresh if one.strength == top == (a or b or c)]
    return any((first or second or third) in (one.by, one.name if len(one.cards) == 1 else None) for one in makers)


@claim(r"(?P<names>\w+(?:(?:, | and )\w+)*) missed the deadline, and the umpire played for them \(NMR\)\.")
def missed_deadline(reading, names):
    return set(split(names)) == reading.tape.absentees
