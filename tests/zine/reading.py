"""The forms of claim that the checker knows, and what it keeps in mind as it reads an issue."""

import re

FORMS = []

_PARTS = {"side": r"[A-Z][a-z]+(?: & [A-Z][a-z]+)?", "n": r"[-+]?\d+", "score": r"\d+-\d+(?:,? \d+-\d+)*"}
_PARTS |= {"nth": r"\d+", "cards": r"[\w ]+", "word": r"\w+", "text": r"[^.]+?"}
ENDINGS = {
    None: "played",
    " by walkover": "walkover",
    " by resignation": "resigned",
    " by forfeit": "forfeited",
    " on the GM's ruling": "awarded",
}
_PARTS["ending"] = "|".join(filter(None, ENDINGS))


class FalseClaim(AssertionError):
    pass


def claim(pattern):
    """Registers a function that is true if the claim is. In the pattern, `<name:kind>` is one of its arguments."""

    def group(found):
        return f"(?P<{found[1]}>{_PARTS[found[2]]})" + "(?:st|nd|rd|th)" * (found[2] == "nth")

    def register(verify):
        numbers = {name for name, kind in re.findall(r"<(\w+):(\w+)>", pattern) if kind in ("n", "nth")}
        FORMS.append((re.compile(re.sub(r"<(\w+):(\w+)>", group, pattern) + "(?: |$)"), numbers, verify))
        return verify

    return register


def split(names):
    return re.split(", | and ", names)


class Reading:
    def __init__(self, ledger):
        self.ledger = ledger
        self.section, self.division = "", None
        self.rows = []  # Of the table being read.
        self.tape = None  # The match whose play is being read.
        self.rallies = []  # Those of its rallies that are still to be printed.
        self.headline, self.headlines = None, None  # As printed; and those that the first story would bear out.

    def supports(self, *headlines):
        self.headlines = self.headlines or [headline.upper() for headline in headlines]

    def meeting(self, match):
        return next(one for one in self.ledger.meetings if one.tape and one.tape.id == match)

    def tapes(self, division="any"):
        return [one.tape for one in self.ledger.meetings if one.tape and division in ("any", one.division)]

    def wins(self, winner, loser, match, score=None, ending=None):
        """The fixtures that fit."""
        return [
            one
            for one in self.ledger.meetings
            if one.winner
            and (one.sides[one.winner - 1], one.sides[2 - one.winner], one.ending) == (winner, loser, ENDINGS[ending])
            and (one.tape and one.tape.id) == match
            and score in (None, one.score_for(one.winner))
        ]

    def new_win(self, *win, **more):
        return next((one for one in self.wins(*win, **more) if one.id not in self.ledger.settled), None)

    def line(self, name):
        """An entrant's line, and the table that it is in."""
        return next((line, table) for table in self.ledger.tables.values() for line in table if line.name == name)

    def are_top(self, *names):
        """Whether these may be the first in their table, in this order."""
        table = self.line(names[0])[1]
        ranks = sorted((self.ledger.rank(line, table) for line in table), reverse=True)
        return [self.ledger.rank(self.line(name)[0], table) for name in names] == ranks[: len(names)]
