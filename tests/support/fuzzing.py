"""Seeded noise for the parsers that we wrote. A parser may refuse its input, but only in its own stated way."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from moderator import schedule
from moderator.errors import InputError
from moderator.files import parse_yaml
from moderator.inbound.line_reader import MAX_LINE
from moderator.inbound.parser import read_mail
from moderator.mail.limits import MAX_BYTES
from moderator.people.roster import parse_roster
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.readings import Doubt
from tests.support import positions

TESTS = Path(__file__).parents[1]
LONDON = ZoneInfo("Europe/London")
NOISE = [b" ", b"\n", b"\n\n", b"\r\n", b"\r", b"\t", b"\0", b"\xff", b"\xed\xa0\x80", b"\xff\xfe", "é٣²①😀".encode()]


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], object]
    samples: list[bytes]
    words: str  # What this parser gives a meaning to. An underscore stands for a space.

    def scrap(self, random):
        pieces = [word.replace("_", " ").encode() for word in self.words.split()]
        return b"".join(random.choice(random.choice([pieces, pieces, NOISE])) for _ in range(random.randint(1, 5)))

    def mutant(self, random):
        data = random.choice(self.samples)
        for _ in range(random.randint(1, 4)):
            place = random.randint(0, min(len(data), 1500))
            data = data[:place] + self.scrap(random) + data[place + random.choice([0, 0, 1, 5, 40]) :]
        return data


def mail(data):
    reading = read_mail(data, MAX_BYTES)
    # What was read is stored and quoted back, so it must be text that can be encoded.
    texts = [reading.mail.subject, *(line.text for line in reading.mail.lines), *map(str, reading.items)]
    "".join(texts + [file.name for file in reading.mail.files]).encode()


def body(kind):
    return lambda data: mail(b"From: pete@example.org\nContent-Type: " + kind + b"\n\n" + data)


def in_position(data):
    """Whatever is read must read back as itself, and whatever is offered must be a play that the game takes."""
    lines = data.decode(errors="replace").splitlines()
    for game, court in (positions.two_sets(), positions.point("A Q 8 4 3"), positions.point("A Q 8 4 3", ball="7")):
        for finding in game.read_lines([line[:MAX_LINE] for line in lines], court.view(1), positions.NAMES):
            for order in getattr(finding.what, "readings", [finding.what] if isinstance(finding.what, Order) else []):
                assert game.read_order(tidy(order.text)) == order, order.text
                if isinstance(finding.what, Doubt) and finding.what.why.name.startswith("offer_"):
                    court.take(1, order.text, 0, may_change=True)


def when(data):
    text = data.decode(errors="replace")
    with suppress(ValueError):
        schedule.read_moment(text, LONDON)
    try:
        read = schedule.read_when(text)
    except ValueError:
        return
    now = datetime(2027, 3, 27, 12, tzinfo=UTC)
    assert read.fair_after(now, LONDON) >= read.after(now, LONDON) >= now


def gm_file(parse):
    def read(data):
        with suppress(InputError):
            parse(data, "file")

    return read


def files(pattern):
    return [path.read_bytes()[:4000] for path in sorted(TESTS.parent.glob(pattern))]


QUOTING = r"""set_1:_8_4 press: > >_ -- --_ ----- ======== ~pbm~ ~end~ wrote: On_Fri,_ 11/12/2026 18:00 From:_
    To:_ <a@b.c> @ : . %20 %0D%0A %ED%A0%80 + <BR> <tel:1> [cid: 1._ *
    Sent_from_my_ iPhone CAUTION:_ external reacted_via_Gmail match_12 a"""
TYPED = [
    b"Hi,\nset 1: 8 4\n\nOn Fri, 11 Dec 2026 at 18:00, The Umpire <u@example.org> wrote:\n> ~pbm~\n> 8 \n> ~end~\n"
]

TARGETS = {
    "MIME": Target(
        mail,
        files("tests/mail-samples/*.eml"),
        r"""Content-Type:_ Content-Transfer-Encoding:_ base64 quoted-printable multipart/mixed;_ boundary=b --b --b--
        text/html message/rfc822 application/pkcs7-mime ;charset= utf-7 utf-16 ;name*=utf-8''%ff ;name*0*= " ; = ( < [
        =?utf-7?q?+2AA-?= =?x?b?! ?= From:_ Subject:_ Date:_ Return-Path:_<> &body= @ : a""",
    ),
    "quoting": Target(body(b"text/plain"), TYPED, QUOTING),
    "flowed text": Target(body(b"text/plain; format=flowed; delsp=yes"), TYPED, QUOTING),
    "HTML": Target(
        body(b"text/html"),
        [b"<div>set 1: 8 4</div><div class=gmail_quote><blockquote><table><tr><td>8</td></tr></table></blockquote>"],
        """< </ > <!-- --> <p> </p> <br> <pre> <blockquote> </blockquote> <td> <tr> <ol> </ol> <li> <s> <div_ class=
        signature quote start=9 " ' & &# &#xD800; &#x110000; &nbsp; ; 9 a set_1:_8""",
    ),
    "orders": Target(
        body(b"text/plain"),
        [b"set 1: 8 4; set 2: K", b"serve 3 / 8 / Q 4 / min", b"match 12 v Tim\nI'll play the 8 and the 4 (12)"],
        "set_ 1 8_ 10 Q a_ : ; , / + = ( ) [ ] ? and_ then_ not_ play_ match_ v_ ghost partner tactics_ press:",
    ),
    "orders in a position": Target(
        in_position,
        [
            b"set 1: 8 4\nactually, the king",
            b"serve 3, then a 12 (8+4)",
            b"Both 7s in set 3, no ace",
        ],
        """set_ 1_ 3_ 7_ 8_ 4_ 12_ 84 Q_ K_ a_ A_ s : ; ,_ ._ / + = ( ) [ ] ? ! - and_ or_ then_ not_ keep_ if_ play_
        the_ aced_ volley_ both_ all_ everything_ min_ pass_ flip_ ghost_ partner_ her_ for_ in_ actually_ no_wait_
        swap_ too_ first_ tactics_shed_ Erin_""",
    ),
    "schedules": Target(
        when,
        [
            b"3d",
            b"every friday 18:00",
            b"every other friday 6pm from 2027-01-08",
            b"last friday 18:00",
            b"2027-03-28 01:30",
        ],
        "every_ other_ first_ weeks_ friday mon, day and_ from_ 0 9 99999 . : - d h pm 0001-01-01 9999-12-31 +23:59",
    ),
    "rosters": Target(
        gm_file(parse_roster),
        files("tests/rosters/*.csv"),
        """name email Your_name first , ; | " ' = @ a@b.c ::: < a""",
    ),
    "YAML": Target(
        gm_file(parse_yaml), files("examples/*.yaml"), """a:_ -_ [ ] { } , &a_ *a <<:_ ?_ | > " ' # --- !!x %Y a"""
    ),
}
