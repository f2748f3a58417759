"""What reading a reply to a sheet of 15 matches costs, from its bytes to its orders. The times are CPU time."""

import sys
from random import Random
from statistics import median
from time import process_time

from moderator.inbound import parser
from moderator.inbound.scope import KnownMatch, Scope
from moderator.mail.limits import MAX_BYTES
from moderator.rules.cards import RANKS
from moderator.rules.readings import Names
from tests.support import positions

MOST_MILLISECONDS = 20
HAND = "K Q 9 8 4"
WORDINGS = ["set {}: {}", "S{} - {} please", "I'll play {1} in set {0}", "set {}: perhaps {}, if you like"]


def sheet(matches=15):
    """Twelve of Fart Tennis with three sets owed, and three of Wimbledon."""
    known = []
    for number in range(1, matches + 1):
        game, court = positions.sets(dict.fromkeys((1, 3, 5), HAND)) if number <= 12 else positions.point(HAND, "6")
        rival = f"Rival {chr(64 + number)}ington"
        names, view = Names("Fred", (), (rival,)), court.view(1)
        known.append(KnownMatch(number, game, game.title, "Cup", ("Fred", rival), (rival,), names, lambda v=view: v))
    return Scope(tuple(known), tuple(known), sheet=True, from_gm=False)


def read(data, scope):
    began = process_time()
    reading = parser.parse(parser.open_mail(data, MAX_BYTES), data, scope)
    return reading, process_time() - began


def reply(text):
    return f"From: fred@example.org\nSubject: [#abcdefgh2345]\n\n{text}".encode()


def warm(scope):
    """Loading the grammar is no part of a mail's cost."""
    read(reply("match 1\nset 1: 8\nmatch 13\n8\nholiday 3 jan\nsome words"), scope)


def orders(luck, matches, wordings):
    plays = ["8 4", "9", "K", "8 Q", "9 4 Q", "9 8", "4 8"]
    return "\n".join(
        f"match {match} {luck.choice(wordings).format(number, luck.choice(plays))}"
        for match in range(1, matches + 1)
        for number in (1, 3, 5)
    )


def main():
    scope, luck = sheet(), Random(1)
    print(f"Loading the grammar: {read(reply('match 1 set 1: 8'), scope)[1]:.2f} s")
    warm(scope)
    ordinary = {
        "one match, in English": lambda: f"Hi,\n{orders(luck, 1, WORDINGS)}\nLovely weather here.\nCheers, Fred",
        "the order form, for 7 matches": lambda: orders(luck, 7, WORDINGS[:1]),
        "the order form, for 12 matches": lambda: orders(luck, 12, WORDINGS[:1]),
    }
    times = {name: 1000 * median(read(reply(text()), scope)[1] for _ in range(30)) for name, text in ordinary.items()}
    for name, milliseconds in times.items():
        print(f"{name:40}{milliseconds:7.1f} ms")
    costly = {
        "`*8 4`": lambda: "*8 4",
        "unlike lists of cards": lambda: " ".join(luck.choices([*RANKS, ",", "and", "then"], k=3)),
        "loose words": lambda: f"maybe {luck.choice(RANKS)} zork",
    }
    for name, line in costly.items():
        for heading in ("", "match 1\n", "match 13\n"):
            seconds = [read(reply(heading + "\n".join(line() for _ in range(n))), scope)[1] for n in (110, 330, 990)]
            print(f"110, 330 and 990 lines of {name:22}{heading.strip():9}", *(f"{one:5.2f} s" for one in seconds))
    return max(times.values()) > MOST_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main())
