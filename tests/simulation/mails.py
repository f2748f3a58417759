"""A mail from the moderator, as its reader understands it, and a mail to the moderator."""

import email
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import format_datetime, parsedate_to_datetime

from tests.support.club import UMPIRE

_MOMENT = re.compile(r"(\w{3}) (\d+ \w{3} \d\d:\d\d) UTC")
_HAND = re.compile(r"Your hand: \[([^\]]*)\]")
_HEADING = re.compile(r"--- MATCH (\d+) V |Match #(\d+), ")
_FORM_LINE = re.compile(r"(?m)^match (\d+) [\w ]+:$")


@dataclass
class Shown:
    """What it says of one match."""

    turn: int
    deadline: datetime | None
    hands: list[list[str]]
    owed: bool


class Mail:
    def __init__(self, address, data, at):
        self.to, self.at = address, at
        message = email.message_from_bytes(data)
        self.headers = {name: " ".join(value.split()) for name, value in message.items()}
        self.id, self.subject = self.headers["Message-ID"], self.headers["Subject"]
        leaves = [part for part in message.walk() if not part.is_multipart()]
        self.parts = [part.get_payload(decode=True).decode().replace("\r", "") for part in leaves]
        self.text, self.html = self.parts[:2]
        self.words = " ".join(self.text.split())
        self.key = self.id.split(".")[1]
        self.is_sheet = "your sheet" in self.text.partition("\n")[0]
        self.hand_count = len(_HAND.findall(self.words))
        self.matches = {}

    def read(self, turns):
        """`turns` is by match. A sheet prints no turn's number, so the referee checks them against the hands."""
        if self.is_sheet:
            headings = list(_HEADING.finditer(self.words))
            ends = [heading.start() for heading in headings[1:]] + [None]
            parts = {}
            for heading, end in zip(headings, ends, strict=False):
                number = int(heading[1] or heading[2])
                parts[number] = parts.get(number, "") + self.words[heading.start() : end]
            owed = set(map(int, _FORM_LINE.findall(self.text)))
        else:
            parts = dict.fromkeys(turns, f"{self.subject} {self.words}")
            owed = set(turns) if "your turn" in self.subject.lower() else set()
        for number, words in parts.items():
            if number in turns:
                hands = [hand.split() for hand in _HAND.findall(words)]
                self.matches[number] = Shown(turns[number], self._deadline(words), hands, number in owed)

    def answers(self, mail_id):
        return mail_id in self.headers.get("References", "")

    def _deadline(self, words):
        """It names no year, so the weekday decides."""
        if not (found := _MOMENT.search(words)):
            return None
        year = parsedate_to_datetime(self.headers["Date"]).year
        for near in (year, year + 1, year - 1, year + 2):
            if near % 4 == 0 or not found[2].startswith("29 Feb"):
                moment = datetime.strptime(f"{near} {found[2]}", "%Y %d %b %H:%M").replace(tzinfo=UTC)
                if f"{moment:%a}" == found[1]:
                    return moment
        raise AssertionError(f"no such day: {found[0]}")


def compose(sender, mail_id, date, text, reply_to=None, filled_in=()):
    """A reply quotes the whole mail. `filled_in` is lines of a sheet's order form, to be completed in the quote."""
    head = {"From": sender, "To": UMPIRE, "Subject": "Hello", "Date": format_datetime(date), "Message-ID": mail_id}
    quote = []
    if reply_to:
        head |= {"Subject": f"Re: {reply_to.subject}", "In-Reply-To": reply_to.id}
        form = {line.partition(":")[0] + ":": line for line in filled_in}
        quote = ["On Monday, the umpire wrote:", *(f"> {form.get(line, line)}" for line in reply_to.text.splitlines())]
    lines = [*(f"{name}: {value}" for name, value in head.items()), "", *text.splitlines(), "", *quote]
    return "\r\n".join(lines).encode()
