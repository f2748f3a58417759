"""What each wording comes to. A verdict is spelt as the orders filed, `?` and the readings offered, or `!` for a fault.

Readings after `??` are a doubt whose first reading stands at the deadline.
"""

from itertools import permutations

import pytest

from tests.support.phrasings import Table


def sets(hands, ball=6, aced=False):
    return {"game": "fart-tennis", "sets": {n: {"hand": hand, "ball": ball, "aced": aced} for n, hand in hands.items()}}


def point(hand, ball=None, **others):
    return {"game": "wimbledon", "hand": hand, "ball": ball, **others}


def verdict(position, text):
    reading = Table(position).read(text)
    spelt = [str(item) for item in reading.items]
    for fault in reading.faults:
        readings = [order.text for order in fault.doubt.readings] if fault.doubt else [fault.fix]
        mark = "??" if fault.doubt and fault.doubt.stands else "?"
        spelt.append(f"{mark} {' | '.join(readings)}" if readings[0] else "!")
    return "; ".join(spelt).replace("set 2: ", "")


CASES = {
    "the guide's cards": (sets({2: "K Q J 8 4"}), {
        "8 4": [
            "8 4", "8+4", "84", "8♥ 4♠", "I'll play the eight and the four", "12 (8+4)", "8 4 = 12", "a 12",
            "8 4. That's 12.", "8 4\nSee you soon", "8 4\nIgnore my previous email", "8 4\nI can't come next week",
            "Sorry for the delay, 8 and 4", "I'll play the 8 and the 4, keeping the king", "~~K~~ 8 4",
        ],
        "K Q 8 4": ["everything but the jack"],
        "8": [
            "Play the 8, keep the 4", "8 (take that!)", "Can I have the 8 please?",
            "8 if that's allowed", "Lovely weather.\n8", "Lovely weather\nPlay the 8", "8\nNo rush!",
            "8\nSorry, I was at the doctor's till 5",
        ],
        "K": ["8 4, sorry, I meant the king", "play K", "volley", "King", "8 4\nscratch that, K"],
        "8 Q": [
            "8 4\n*8 Q", "8. Oh, and add the queen", "8 4, swap the 4 for the queen", "[8 Q]=8", "8 with beans",
            "8 4\nQ instead of the 4",
        ],
        "min": ["min", "I'll play my lowest card"],
        "pass": ["pass", "let set 2 go", "she can have set 2"],
        "4": ["set 2: 4", "4", "I'll play the 4 anyway"],
        "J 4!": ["set 2: J 4!"],
        "?? 8 4": ["8 4 = 13"],
        "? K": ["K", "Thanks, king", "Should I volley?", "kimg please"],
        "? 8": [
            "8 (my shoe size)", "How many? 8 I think.", "Maybe the 8", "8\nOnly joking", "8. If she has no king.",
            "My wife says:\nplay the 8", "8\nno",
        ],
        "8; ? 8 | 8 Q": ["8\nand maybe the queen"],
        "!": ["I'll play the 4", "set 2: the wotsit"],
        "": ["I would never\nplay the 8", "Jack", "Do not play the 8", "How many? 4.", "no volley"],
    }),
    "the guide's sets": (sets({1: "A K Q 8 4", 3: "A Q 10 7 7"}), {
        "set 1: 8 4": ["set 1: 8 4", "1: 8+4", "S1 8,4", "8 and 4 in the first set", "8 4", "Set 1\n8 4"],
        "set 3: 7 7": ["both sevens", "set 3: a pair of 7s"],
        "set 3: 7": ["set 3: one of my sevens", "I reply with a 7"],
        "set 3: A 7": ["set 3: A 7", "set 3: Aced 7"],
        "set 3: A 7 7": ["Aced 14"],
        "all sets: min": ["min in both", "all sets: min"],
        "all matches: min": ["all matches: min", "min in all my games", "everything else: min"],
        "set 1: 8; set 3: min": ["set 1: 8, min for the rest"],
        "set 1: 8 4; set 3: 7 Q": ["First set 8 and 4; third set 7 and beans", "8 4\n7 Q", "set 1: 8 4 set 3: 7 Q"],
        "set 3: 7; set 1: K": ["set 3: 7\nset 1: 8\n\nset 1: K"],
        "set 1: 8 / 8 4 / K": ["set 1: 8 / 8 4 / K"],
        "?? set 3: 7 | set 3: A 7": ["a 7", "set 3: a 7"],
        "?? set 1: K | set 1: 8": ["set 1: 8\nset 1: K"],
        "? set 3: pass": ["Set 3 looks grim. Pass."],
        "? set 1: pass | set 3: pass": ["pass"],
        "? all matches: min": ["all matches: min\nexcept against Erin"],
    }),
    "the published example": (sets({1: "K Q 4 3 2"}, ball=0), {"2 Q": ["2 Q"], "4 3": ["7 (4+3)"]}),
    "the published Ace": (sets({1: "A J 8 7 J"}, ball=7), {"A 8 7": ["an Aced 15 (A 8 7)", "Aced 15"]}),
    "a king that is the only return": (sets({2: "K 5 3 2 J"}, ball=17), {"K": ["K"]}),
    "dictation": (sets({1: "8 2 4 J J"}), {
        "? set 1: 8 2 | set 1: 8": ["set 1: 8 to"],
        "? 8 4 | 8": ["Play 8:04"],
        "set 1: 8 4": ["set 1: ~~2~~ 8 4"],
    }),
    "a score": (sets({2: "6 4 J J Q"}), {"? 6 4": ["6-4"], "6 4": ["play 6-4"]}),
    "serving": (point("A Q 8 7 3"), {
        "serve 3 / 8 / Q 7 / pass": ["serve 3 / 8 / Q 7 / pass"],
        "serve 3 / 8": ["serve 3, then 8", "serve 3\n8", "3 to serve. If it comes back, the 8."],
        "3 / 8": ["3 now, and 8 if it comes back", "3, 8"],
        "flip": ["flip", "Turn over the top card"],
        "min": ["min"],
        "tactics shed": ["tactics shed", "play for me"],
        "tactics lowest": ["tactics lowest", "always play my lowest"],
        "tactics shed limit 20": ["tactics shed limit 20"],
        "tactics off": ["tactics off"],
        **{f"wake {when}": [f"wake {when}"] for when in (
            "every point", "each game", "game points", "break points", "set points", "never",
        )},
        "? play A": ["Ace!"],
        "!": ["I'll play a card"],
        "": ["no flipping for me this time"],
    }),
    "doubles": (point("Q 8 4 3 2", "6", **{"with": "doubles"}), {
        "8 partner 4": ["8 partner 4"],
        "partner: save my king": ["partner: save my king"],
        "partner: Bob, save my king": ["Bob, save my king"],
    }),
    "the ghost": (point("Q 8 4 3 2", "6", **{"with": "ghost"}), {"8 ghost": ["8 ghost"], "ghost": ["ghost"]}),
    "commands": (point("K Q J 8 4"), {
        **{command: [command] for command in (
            "help", "rules", "resign", "name Pete Stinkass", "confirm", "holiday off", "practice", "accept", "decline",
            "practice fart tennis 3 sets", "challenge Erin at wimbledon tiebreak 2d", "enter Winter League with Bob",
            "challenge Erin and Dave with Bob at wimbledon", "withdraw from Cup", "table", "fixtures", "history",
            "ratings", "players", "standby", "standby off", "watch 12", "unwatch 12", "timezone America/New_York",
            "add address a_b@example.org", "move to a@example.org", "new key", "join Dr. Windbottom", "bundle on",
            "bundle off", "bundle daily", "receipts problems", "receipts all", "to gm: I hold a king", "yes", "no",
            "holiday 3 jan to 10 jan", "holiday to 10 jan",
        )},
        "status": ["status", "what's the score?", "Can you send me the score please?"],
        "wait": ["wait", "hold the turn"],
        "go": ["go", "run the turn"],
        "clear": ["clear", "undo", "cancel my orders"],
        "leave": ["leave", "unsubscribe"],
        "press: good luck": ["press: good luck", "tell Erin good luck"],
        "holiday 3-10 jan": ["I'm away 3-10 jan, thanks"],
        "? holiday July 2-9": ["On vacation July 2-9, no signal at the cabin"],
        "? resign": ["resign?", "Maybe I should resign", "I resign. Only joking!"],
        "? clear": ["Don't cancel my orders"],
        "? name Pete Stinkass": ["call me Pete Stinkass"],
        "!": ["holiday 2 weeks in february", "holiday 10 days in january", "holiday 3/1", "holiday 8/4 to 9/4"],
    }),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_verdicts(name):
    position, cases = CASES[name]
    only_set = f"set {next(iter(position['sets']))}: " if len(position.get("sets", "")) == 1 else "~"
    expected = {text: meant.replace(only_set, "") for meant, texts in cases.items() for text in texts}
    assert {text: verdict(position, text).replace(only_set, "") for text in expected} == expected


@pytest.mark.parametrize("cards", [*permutations("358"), *permutations("78Q"), *permutations("358Q")])
def test_the_first_offer_has_every_card_named_although_one_is_the_total_of_others(cards):
    words = " and ".join(f"the {card}" for card in cards)
    assert verdict(sets({2: "Q 8 7 5 3"}), f"set 2: maybe {words} would do").startswith(f"? {' '.join(cards)} |")
