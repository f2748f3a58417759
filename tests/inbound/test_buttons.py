"""Every button of every sample mail is sent back at the moment that its mail was written, and then undone."""

from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path

from moderator.config import load_config
from moderator.gm import by_mail
from moderator.inbound import pipeline
from moderator.inbound.parser import open_mail
from moderator.mail.limits import MAX_BYTES
from moderator.preview import Rehearsal
from moderator.store.archive import Verdict
from tests.mail.test_mail_apps import MANGLINGS
from tests.support.club import Letter

CONFIRM = "confirm\r\n"  # What it confirms is found first.
TAKEN = (Verdict.ACCEPTED, Verdict.ANSWERED, Verdict.AWAITING, Verdict.HEADING)


class Undo(Exception):
    """Raised to roll a transaction back."""


class Tapping(Rehearsal):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.taps, self._seen = [], set()

    def _keep(self, label=None, *reader):
        super()._keep(label, *reader)
        if label in self.samples:
            sample = Letter(self.samples[label]["To"].addresses[0].addr_spec, self.samples[label].as_bytes())
            for subject, body in dict.fromkeys(sample.links):
                # Each kind of button meets every mangling once, and after that they take turns.
                shape = "".join(character for character in body if character not in "0123456789JQKA ")
                manglings = [next(self._manglings)] if shape in self._seen else MANGLINGS.values()
                self._seen.add(shape)
                for text in {body, *(mangle(body) for mangle in manglings)}:
                    self.taps.append((label, body, text, self._tap(sample.to, subject, text)))

    _manglings = cycle(MANGLINGS.values())

    def _tap(self, sender, subject, text):
        data = f"From: {sender}\nSubject: {subject}\n\n{text}".encode()
        with suppress(Undo), self.moderator.transaction() as tx:
            pipeline.receive(tx, open_mail(data, MAX_BYTES), data, by_mail, arrived_at=tx.now, written_at=tx.now)
            findings = [finding for line in tx.store.archive.where()[-1].lines for finding in line.findings]
            raise Undo
        return findings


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
    assert len({body for _, body, _, _ in rehearsal.taps}) > 30
