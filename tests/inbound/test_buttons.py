"""Every button, and every order that a mail suggests, is sent back as soon as the mail is written, and then undone."""

import re
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path

import pytest

from moderator.config import load_config
from moderator.gm import by_mail
from moderator.inbound import pipeline
from moderator.inbound.parser import open_mail
from moderator.mail.limits import MAX_BYTES
from moderator.preview import Rehearsal
from moderator.store.archive import Verdict
from tests.mail.test_mail_apps import MANGLINGS
from tests.support.club import PETE, TIM, VENUS, Letter
from tests.support.sheets import FRIDAYS

CONFIRM = "confirm\r\n"  # What it confirms is found first.
TAKEN = (Verdict.ACCEPTED, Verdict.ANSWERED, Verdict.AWAITING, Verdict.HEADING)

# Whatever else stands in square brackets is a suggestion.
LESSONS = re.compile(
    r"(?s)--- (?:HOW TO WRITE|THE RULES OF|[A-Z ]+ (?:IN A NUTSHELL|ORDERS) |EVERYTHING ELSE).*?(?=\n---|\n===)"
)
GIVEN_BACK = re.compile(
    r"(?:You wrote|[Oo]n file:|Waiting:|Mind:|WARNING:|by then,|\]: ) \[[^]]*\](?:(?:,? and |, )\[[^]]*\])*"
    r"|\[[^]]*\](?= (?:plays|serves|returns|Volleys|begins|holds|is worth|is on file|is noted|gives up))"
)
NO_WHOLE_ORDER = re.compile(r"[\dJQKA ,-]*|/.*|.*:|match \d+|moderator .*|.*[A-Z]{4}.*|join .*")
PLAYS = re.compile(r"(?:Good|Your|Some) plays[^[]*((?:\[[^]]*\](?:=\d+| \([^)]*\))?,? ?)+)")


def suggestions(letter):
    """The orders that a mail's text prints. A sheet's lists of plays are for the lines of its order form."""
    words = " ".join(LESSONS.sub("", letter.text).split())
    found = []
    for part in words.split("--- MATCH "):
        labels = re.findall(rf"(?m)^match {re.escape(part.split()[0])} .*:$", letter.text)
        for listed in PLAYS.findall(part):
            label = labels.pop(0) if labels and "[match" not in listed else ""
            found += [f"{label} {play}".strip() for play in re.findall(r"\[(.*?)\]", listed)]
    rest = re.findall(r"\[(.*?)\]", GIVEN_BACK.sub("", PLAYS.sub("", words)))
    return list(dict.fromkeys(found + [text for text in rest if not NO_WHOLE_ORDER.fullmatch(text)]))


def send_back(moderator, sender, subject, text):
    """What came of each thing in it."""
    data = f"From: {sender}\nSubject: {subject}\n\n{text}".encode()
    with suppress(Undo), moderator.transaction() as tx:
        pipeline.receive(tx, open_mail(data, MAX_BYTES), data, by_mail, arrived_at=tx.now, written_at=tx.now)
        findings = [finding for line in tx.store.archive.where()[-1].lines for finding in line.findings]
        raise Undo
    return findings


def not_taken(moderator, letter, texts):
    results = ((text, send_back(moderator, letter.to, f"Re: {letter.subject}", text)) for text in texts)
    return [(text, found) for text, found in results if not found or any(one.verdict not in TAKEN for one in found)]


class Undo(Exception):
    """Raised to roll a transaction back."""


class Tapping(Rehearsal):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.taps, self.refused, self._seen = [], [], set()

    def _keep(self, label=None, *reader):
        super()._keep(label, *reader)
        if label in self.samples:
            sample = Letter(self.samples[label]["To"].addresses[0].addr_spec, self.samples[label].as_bytes())
            self.refused += not_taken(self.moderator, sample, suggestions(sample))
            for subject, body in dict.fromkeys(sample.links):
                # Each kind of button meets every mangling once, and after that they take turns.
                shape = "".join(character for character in body if character not in "0123456789JQKA ")
                manglings = [next(self._manglings)] if shape in self._seen else MANGLINGS.values()
                self._seen.add(shape)
                for text in {body, *(mangle(body) for mangle in manglings)}:
                    self.taps.append((label, body, text, send_back(self.moderator, sample.to, subject, text)))

    _manglings = cycle(MANGLINGS.values())


def said(body):
    """A button's orders. A heading is none, and nor is a line of the order form that is still blank."""
    lines = [line for line in body.splitlines() if not line.endswith(":") and not line.startswith("match ")]
    return [line.removeprefix("play ") for line in lines]


def test_every_button_is_accepted_as_what_it_says_plain_or_mangled(tmp_path):
    rehearsal = Tapping(load_config(Path(__file__).parents[2] / "config.example.yaml"), tmp_path)
    with closing(rehearsal.moderator.store):
        rehearsal.play()
    wrong = [
        (label, text, findings)
        for label, body, text, findings in rehearsal.taps
        if not all(finding.verdict in TAKEN for finding in findings)
        or [one.read_as.removeprefix("play ") for one in findings if one.verdict != Verdict.HEADING][body == CONFIRM :]
        != said(body)
    ]
    assert wrong == []
    assert rehearsal.refused == []
    assert len({body for _, body, _, _ in rehearsal.taps}) > 30


# The server holds the cards of the phrases' examples, such as [set 1: 8 4].
DEAL = "8 4 3 Q 7 A J 8 7 6 10 3 3 J 6 K 9 4 7"
SLIPS = {
    "fart-tennis": [
        "set 1: pass",
        "set 1: maybe the 8?",
        "8",
        "set 1: 8 4 = 13",
        "set 1: banana",
        "serve 3 / flip",
        "wait",
    ],
    "wimbledon": ["maybe the 8?", "Q 7 / pass", "set 1: 8", "tactics lowest", "serve 3 / banana", "wait"],
}


@pytest.mark.parametrize("rivals", [[TIM], [TIM, VENUS]], ids=["report", "sheet"])
@pytest.mark.parametrize("game", SLIPS)
def test_every_correction_that_we_offer_is_taken_as_printed(club, game, rivals):
    club.configure(bundle=True)
    options = {"packs": [DEAL] * 3, "sets": 3} if game == "fart-tennis" else {"packs": [DEAL]}
    for rival in rivals:
        club.new_match(PETE, rival, game=game, flags=FRIDAYS, tick=False, **options)
    club.tick()
    tried = set()
    for slip in SLIPS[game]:
        answer = club.reply(PETE, f"match 1\n{slip}")
        texts = {*suggestions(answer), *(body for _, body in answer.links if not body.rstrip().endswith(":"))}
        assert not_taken(club.moderator, answer, texts - tried) == [], answer.text
        tried |= texts
    assert len(tried) > 15
