import base64
import json
from email.message import EmailMessage
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.limits import MAX_ORDERS, MAX_WORDS_READ
from moderator.inbound.parser import read_mail
from moderator.inbound.scope import Scope
from moderator.mail import limits
from moderator.outbound.renderer import Renderer
from tests.support.club import cli

READER = Scope().reader
SAMPLES = Path(__file__).parents[1] / "mail-samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())

TYPED, ORDERS = "set 1: 8 4\nset 2: K\n", ["set 1: 8 4", "set 2: K"]
TYPED_HTML = "<div>set 1: 8 4</div><div>set 2: K</div>"
OLD, OLD_HTML = "Last time you sent\nset 3: 9 9\n", "<div>Last time you sent</div><div>set 3: 9 9</div>"
UMPIRE = "The Umpire <umpire@example.org>"


def mail(body, kind="text/plain; charset=utf-8", head="From: Pete <pete@example.org>"):
    return f"{head}\nContent-Type: {kind}\n\n".encode() + (body.encode() if isinstance(body, str) else body)


def multipart(kind, *parts):
    inner = "".join(f"--b\nContent-Type: {head}\n\n{body}\n" for head, body in parts)
    return mail(f"{inner}--b--\n", f"multipart/{kind}; boundary=b")


def read(data):
    return read_mail(data, limits.MAX_BYTES)


def orders(data):
    return read(data).spelt


def marked(text, mark="> "):
    return "".join(mark + line + "\n" for line in text.splitlines())


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_the_samples(name, line_end, tmp_path):
    (tmp_path / name).write_bytes((SAMPLES / name).read_bytes().replace(b"\r\n", line_end))
    status, out, _ = cli("explain", tmp_path / name, "--json")
    assert (status, json.loads(out)) == (0, EXPECTED[name])


def test_explain_gives_a_reason_for_each_line(tmp_path):
    (tmp_path / "mail").write_bytes(
        mail(f"Hi\x1b[2J\ns1 8+4\nset 2: 8 4?\n\nOn Friday, {UMPIRE} wrote:\n> set 3: 9\n-- \nPete")
    )
    lines = [" ".join(line.split()) for line in cli("explain", tmp_path / "mail")[1].splitlines()]
    assert lines[2:6] == ["chat | Hi\\x1b[2J", "ORDER | s1 8+4", "= set 1: 8 4", "not counted | set 2: 8 4?"]
    assert [line.split(" |")[0] for line in lines[7:11]] == ["attribution", "quoted", "signature", "signature"]


INTRODUCTIONS = [
    f"On Fri, Dec 11, 2026 at 6:00 PM {UMPIRE} wrote:",
    "On Fri, 11 Dec 2026 at 18:00, The Umpire of the Windy Gazette <\numpire@example.org>\nwrote:",
    "The Umpire schrieb am 11.12.2026 um 18:00:",
    f"пт, 11 дек. 2026 г. в 18:00, {UMPIRE}:",
    f"2026年12月11日(金) 18:00 {UMPIRE}:",
    "在 2026年12月11日 18:00，The Umpire 写道：",
    "Ar Dé hAoine 11 Noll 2026 ag 18:00, scríobh An Moltóir:",
    "2026-12-11 18:00 GMT+01:00 Play By Mail <orders@example.org>:",
    "The Umpire wrote:",
    "-------- Ursprüngliche Nachricht --------",
    "------------------ 原始邮件 ------------------",
    f"---- On Fri, 11 Dec 2026 18:00:00 +0000 {UMPIRE} wrote ----",
    "Begin forwarded message:",
    f"________________________________\nFrom: {UMPIRE}\nSent: 11 December 2026 18:00\nTo: Pete\nSubject: Turn 3",
    "*From:* The Umpire\n*Sent:* Friday\n*To:* Pete",
    "Saatja: The Umpire\nSaadetud: 11. detsember 2026 18:00\nAdressaat: Pete\nTeema: Turn 3",
    f"差出人：{UMPIRE}\n送信日時：2026年12月11日 18:00\n宛先：Pete",
    f"From {UMPIRE}\nDate Fri 11/12/2026 18:00\nTo Pete\nSubject Turn 3",
    f"{UMPIRE}\n11/12/2026 18:00",
]


@pytest.mark.parametrize("introduction", INTRODUCTIONS)
def test_introductions_in_any_language(introduction):
    assert orders(mail(f"{TYPED}\n{introduction}\n\n{OLD}")) == ORDERS
    assert orders(mail(f"{TYPED}{introduction}\n{OLD}")) == ORDERS
    assert orders(mail(f"{introduction}\n\n{OLD}")) == []
    assert orders(mail(f"{introduction}\n{marked(OLD)}\n{TYPED}")) == ORDERS


@pytest.mark.parametrize("mark", [">", ">> ", " > ", "| ", ": ", "} ", "» ", "TU> ", "＞"])
def test_quote_marks(mark):
    quote = marked(OLD, mark)
    assert orders(mail(f"The Umpire wrote:\n{quote}set 1: 8 4\n{quote}set 2: K\n{quote}")) == ORDERS


def test_headers_that_alone_are_marked():
    assert orders(mail(f"{TYPED}\n> Message du 11/12/26 18:00\n> De : {UMPIRE}\n> Objet : Turn 3\n>\n{OLD}")) == ORDERS


@pytest.mark.parametrize(
    "chat",
    [
        "On reflection:",
        "My orders for 11/12/2026 18:00:",
        "Ignore what I wrote before, I want:",
        "Further to my mail of 11/12/2026 18:05:",
        "--- my orders ---",
        "=== Fart Tennis ===",
        "----------",
        "Note: it is cold\nAlso: wet\nAnd: dark",
        f"On Friday, {UMPIRE} wrote:\n[snip]\n> The ball is 11",
        "-- \nPete\n\n> The ball is 11\n",
    ],
)
def test_typed_text_that_resembles_an_introduction_hides_nothing(chat):
    assert orders(mail(f"{chat}\n{TYPED}")) == ORDERS


def test_an_order_where_nothing_counts_is_pointed_out():
    assert read(mail("set 1: 8 4\n--\nset 2: K\nset 1: 5")).buried == ["set 2: K"]
    assert read(mail("> set 1: 8 4\n")).buried == ["set 1: 8 4"]
    assert read(mail(TYPED + marked(OLD))).buried == []


def test_an_unmarked_quote_of_ours_ends_at_its_last_word():
    ours = "~pbm~ THE GAZETTE\nhelp\n8\n~end~\n"
    assert orders(mail(ours + TYPED)) == ORDERS
    assert orders(mail(TYPED + ours + OLD)) == ORDERS


@pytest.mark.parametrize(
    "html",
    [
        f"{TYPED_HTML}<blockquote type=cite>{OLD_HTML}</blockquote>",
        f"<blockquote><blockquote>{OLD_HTML}</blockquote>{OLD_HTML}</blockquote>{TYPED_HTML}",
        f'<div class="gmail_quote"><p class=gmail_attr>X</p><blockquote>{OLD_HTML}</blockquote>{TYPED_HTML}</div>',
        f'{TYPED_HTML}<div class="gmail_quote">{OLD_HTML}</div>',
        f'{TYPED_HTML}<div class="ydp1yahoo_quoted">{OLD_HTML}</div>',
        f'<div class="protonmail_quote">X<blockquote>{OLD_HTML}</blockquote>{TYPED_HTML}</div>',
        f'{TYPED_HTML}<div id="divRplyFwdMsg"></div>{OLD_HTML}',
        f'{TYPED_HTML}<div style="border-left: 1px solid blue">{OLD_HTML}</div>',
        f"<div>{TYPED_HTML}<blockquote><div>x</div></div>{OLD_HTML}</blockquote></div>",
        f'<blockquote style="margin:0 0 0 40px;border:none">{TYPED_HTML}</blockquote>',
        f"<title>pass</title><style>p{{}}</style><!--{OLD_HTML}--><script>help</script>{TYPED_HTML}",
        "set&nbsp;1:&#32;8 <b>4</b><BR>set 2:\n<i title='a'>K</i>",
        '<p>set 1: <s>9</s> 8 4 <span style="font-family:Wingdings">J</span></p><p>set 2: K</p>',
        '<ol><li>8 4</li></ol><ol start="2"><li><p>K</p></li></ol>',
        "<table><tr><td><p>1</p></td>\n<td><p>8 4</p></td></tr><tr><td>2</td><td>K</td></tr></table>",
        "<table><tr><td><p>set 1: 8 4</p><p>set 2: K</p></td></tr></table>",
        f"<pre>{TYPED}&gt; set 3: 9 9</pre>",
        f'<p>I <3 this</p><a href="x>y">set 1: 8 4</a><br>set 2: K<blockquote>{OLD_HTML}',
    ],
)
def test_html(html):
    assert orders(mail(html, "text/html")) == ORDERS


STRIKE = "{ text-decoration: line-through }"


@pytest.mark.parametrize(
    "struck",
    [
        "<S\nclass=x>9</S>",
        "<strike>9</strike>",
        '<del datetime="2027">9</del>',
        "<s/>9</s>",
        "<b><s>9</b> 9</s>",
        '<span style="TEXT-DECORATION-LINE : underline line-through">9</span>',
        f'<span title="{"x" * 2000}" style="text-decoration:line-through"><b>9</b></span>',
        f'<style><!-- /* a */ p.x, span.s1 {STRIKE} --></style><span class="big s1">9</span>',
        f"<i id=old>9</i><style>@media screen {{ #old {STRIKE} }}</style>",
        f"<style>.done > span {STRIKE}</style><b class=done><span>9</span></b>",
        f'<style>[data-done="yes"] {STRIKE}</style><b data-done="yes">9</b>',
        '<font style="text-decoration:line-through"/>9</font>',
    ],
    ids=range(12),
)
def test_struck_out_text_never_counts(struck):
    html = f"<div>set 1: {struck} <span>8 4</span></div><div>set 2: K</div>"
    assert orders(mail(html, "text/html")) == ORDERS
    for padding in ("", "<b></b>" * 10_000):
        twins = multipart("alternative", ("text/plain", "set 1: 9 8 4\nset 2: K"), ("text/html", html + padding))
        assert orders(twins) == ORDERS


@pytest.mark.parametrize("junk", ["<![odd]>", "<![if !vml]><![endif]>", "&#" + "9" * 5000, "<br/>"], ids=range(4))
def test_html_that_trips_the_standard_parser(junk):
    assert orders(mail(f"<div>{junk}</div>set 1: 8 4<br>set 2: K", "text/html")) == ORDERS


def test_text_before_and_after_30_mb_of_photographs_counts():
    photograph = ("image/jpeg\nContent-Transfer-Encoding: base64", base64.encodebytes(bytes(2_250_000)).decode())
    data = multipart("mixed", ("text/plain", "set 1: 8 4"), *[photograph] * 10, ("text/plain", "set 2: K"))
    assert len(data) > 30_000_000
    assert orders(data) == ORDERS


def test_a_large_picture_inside_quoted_printable_html_is_passed_over():
    picture = '<img src=3D"data:image/png;base64,=\n' + ("A" * 75 + "=\n") * 300_000 + '">'
    assert orders(mail(picture + TYPED_HTML, "text/html\nContent-Transfer-Encoding: quoted-printable")) == ORDERS


def test_a_long_text_in_base64_is_read_whole():
    text = "Some chat about the weather.\n" * 500 + TYPED
    assert orders(mail(base64.encodebytes(text.encode()), "text/plain\nContent-Transfer-Encoding: base64")) == ORDERS


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("", "utf-8", "set 1 – 8♥ 4"),
        ("", "cp1252", "set 1 – 8 4"),
        ("us-ascii", "utf-8", "set 1 – 8 4"),
        ("iso-8859-1", "utf-8", "set\u00a01 – 8 4"),
        ("iso-8859-1", "cp1252", "• set 1 – 8 4"),
        ("utf-8", "cp1252", "set\u00a01 – 8 4"),
        ("utf-16", "utf-16", "set 1: 8 4"),
        ("utf-8", "utf-16-le", "set 1: 8 4"),
        ("utf-16", "ascii", "set 1: 8 4"),
        ("windows-31j", "cp932", "ｓｅｔ　１：８、４"),
        ("", "iso-2022-jp", "ｓｅｔ　１：８　４"),
        ("gb2312", "gbk", "ｓｅｔ　１：８，４"),
        ("unknown-8bit", "koi8-r", "Привет, судья\nset 1: 8 4"),
        ("iso-8859-8-i", "iso-8859-8", "שלום\nset 1: 8 4"),
        ("base64", "ascii", "set 1: 8 4"),
        ("punycode", "ascii", "set 1: 8 4"),
    ],
)
def test_charsets(label, encoding, text):
    head = f'text/plain; charset="{label}"\nContent-Transfer-Encoding: BASE64 '
    assert orders(mail(base64.encodebytes(text.encode(encoding)), head)) == ["set 1: 8 4"]


def opaque_signature(inner):
    """As Outlook streams it: no lengths given, and the content in chunks."""
    chunks = b"".join(b"\x04" + bytes([len(piece)]) + piece for piece in (inner[:50], inner[50:]))
    opening = bytes.fromhex("3080 06092a864886f70d010702 a080 3080 020101 3100 3080 06092a864886f70d010701 a080 2480")
    return base64.encodebytes(opening + chunks + bytes(6) + b"\x31\x00" + bytes(6))


@pytest.mark.parametrize(
    "data",
    [
        mail("set 1: 8 \n4\nset 2: K\n>set 3: \n>9 9", "text/plain; format=flowed"),
        mail("Hi, \nset 1: 8 4 \nset 2: K \nJack", "text/plain; format=flowed"),
        mail("se \nt 1: 8 4\nset 2: K", "text/plain; format=flowed; delsp=yes"),
        multipart("alternative", ("text/plain", "This mail needs HTML."), ("text/html", TYPED_HTML)),
        multipart("alternative", ("text/plain", ""), ("text/html", TYPED_HTML)),
        multipart("alternative", ("text/plain", TYPED + OLD), ("text/html", f"{TYPED_HTML}<blockquote>{OLD_HTML}")),
        multipart(
            "alternative",
            ("text/plain", "set 1: 8 4 J\nset 2: K"),
            ("text/html", 'set 1: 8 4 <font face="Wingdings">J</font><br>set 2: K'),
        ),
        multipart(
            "mixed", ("text/plain", f"{TYPED}-----Original Message-----"), ("image/gif", "x"), ("text/plain", OLD)
        ),
        multipart("mixed", ("text/plain", "-- \nPete"), ('application/octet-stream; name="MOVES.TXT"', TYPED)),
        multipart("mixed", ("text/plain", TYPED), ('text/plain; name="old.eml"', OLD), ("text/calendar", OLD)),
        mail(f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n{TYPED}- -- \n{OLD}-----BEGIN PGP SIGNATURE-----"),
        mail(opaque_signature(mail(TYPED)), "application/pkcs7-mime\nContent-Transfer-Encoding: base64"),
        mail(TYPED, "multipart/mixed"),
        mail(TYPED, "nonsense; charset*0*=; charset*=x"),
        mail(f"<html>{TYPED_HTML}<blockquote>{OLD_HTML}"),
        mail(TYPED, head="From: a@\nTo: :;x\nnot a header\nSubject: =?utf-8?b?!!=?= =?x?q?a?=\nMessage-ID: <[x@y]>"),
        b"\xef\xbb\xbfFrom pete Fri Dec 11\nFrom: pete@example.org\n" + TYPED.encode(),
        mail(TYPED).replace(b"\n", b"\r"),
    ],
)
def test_structures(data):
    assert orders(data) == ORDERS


def test_the_body_overrules_an_attachment():
    data = multipart("mixed", ("text/plain", "set 1: 8 4"), ('text/plain; name="old.txt"', "set 1: 9"))
    assert orders(data)[-1] == "set 1: 8 4"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (multipart("mixed", ("text/plain", ""), ('application/ms-tnef; name="winmail.dat"', "x")), "winmail"),
        (multipart("encrypted", ("application/pgp-encrypted", "Version: 1"), ("text/plain", OLD)), "encrypted"),
        (mail("-----BEGIN PGP MESSAGE-----\n\nAAAA"), "encrypted"),
        (mail("AAAA", "application/pkcs7-mime; smime-type=enveloped-data"), "encrypted"),
        (mail("x", "image/png"), "picture"),
        (multipart("mixed", ("message/rfc822", f"From: a@b\n\n{OLD}")), "attached mail"),
    ],
)
def test_what_cannot_be_read_is_named(data, why):
    assert (read(data).mail.unreadable, orders(data)) == (why, [])


@pytest.mark.parametrize(
    "header",
    [
        "Pete <pete@example.org>",
        "pete@example.org (Pete)",
        '"Stinkass, Pete <tim@example.org>" <pete@example.org>',
        "Stinkass, Pete <pete@example.org>",
        "=?utf-8?q?=3Ctim=40example=2Eorg=3E?= <pete@example.org>",
        "Pété\n <pete@example.org>",
    ],
)
def test_the_sender(header):
    assert read(mail(TYPED, head=f"From: {header}")).mail.sender == "pete@example.org"


def test_a_key_survives_an_encoded_and_folded_subject():
    message = EmailMessage()
    message["Subject"] = "AW: Réponse: " + "très " * 11 + "[#ABCDEFGH2345]"
    assert read(message.as_bytes()).mail.keys == ["abcdefgh2345"]


@pytest.mark.parametrize(
    ("header", "kind"),
    [
        ("Auto-Submitted: no", "personal"),
        ("X-Auto-Response-Suppress: All", "personal"),
        ("Subject: Re: out of office next week", "personal"),
        ("Auto-Submitted: auto-generated", "automatic"),
        ("X-Autorespond: yes", "automatic"),
        ("Precedence: junk", "automatic"),
        ("List-Unsubscribe: <mailto:x@example.org>", "automatic"),
        ("Subject: Automatic reply: Turn 3", "automatic"),
        ("From: no-reply@example.org", "automatic"),
        ("Content-Type: multipart/report; report-type=disposition-notification", "automatic"),
        ("Message-ID: <pbm.x.0123456789abcdef@example.org>", "automatic"),
        ("Return-Path: <>", "bounce"),
        ("From: <>", "bounce"),
        ("From: MAILER-DAEMON", "bounce"),
        ("From: Postmaster@example.org", "bounce"),
    ],
)
def test_screening(header, kind):
    reading = read(mail(TYPED, head=f"{header}\nFrom: pete@example.org"))
    assert (reading.mail.kind, len(reading.items)) == (kind, 2 if kind == "personal" else 0)


def test_every_authentication_result_is_kept_topmost_first():
    head = "Authentication-Results: a;\n dmarc=pass\nFrom: pete@example.org\nauthentication-results: b"
    assert read(mail("", head=head)).mail.authentications == ["a; dmarc=pass", "b"]


def nested(depth):
    heads = "".join(f"Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n" for n in range(depth))
    return f"From: pete@example.org\n{heads}\n{TYPED}".encode()


@pytest.mark.parametrize(
    ("build", "limit"),
    [
        (nested, limits.MAX_DEPTH),
        (lambda count: multipart("mixed", *[("text/plain", "x")] * count), limits.MAX_PARTS),
        (lambda count: mail("\n" * count), limits.MAX_LINES),
        (lambda count: mail("\n" * count, "image/png"), limits.MAX_RAW_LINES),
        (lambda count: mail("-" * count, "image/png"), limits.MAX_RAW_BYTES),
        (lambda count: mail(" " * count, "text/html"), limits.MAX_HTML_GAPS),
        (lambda count: mail("<style>" + f"u {STRIKE}" * count, "text/html"), limits.MAX_STRIKING_RULES),
        (lambda count: mail("x" * count), limits.MAX_TEXT),
        (lambda count: mail("<b>" * count, "text/html"), limits.MAX_TAGS),
        (lambda count: mail("<pre>" + "\n" * count, "text/html"), limits.MAX_HTML_LINES),
        (lambda count: mail("wait\n" * count), MAX_ORDERS),
        (
            lambda count: mail("".join(("8 " + ". " * 249 + "\n") for _ in range(count // 250)) + "8" * (count % 250)),
            MAX_WORDS_READ,
        ),
    ],
)
def test_each_limit_is_exact(build, limit):
    assert read(build(limit)).mail.kind == "personal"
    refused = read(build(limit + 1))
    assert (refused.mail.kind, refused.mail.limit.limit, refused.items) == ("refused", limit, [])


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (multipart("mixed", *[("text/plain", "x" * 3_000_000)] * 3), limits.MAX_TEXT),
        (multipart("mixed", *[("text/html", "&a " * 80_000)] * 2), limits.MAX_TAGS),
        (mail("\f" * 300_000), limits.MAX_LINES),
        (mail(TYPED, head="From: pete@example.org" + "\nA: b" * 110_000), limits.MAX_HEAD),
        (mail("x" * 300_000, "application/pkcs7-mime; smime-type=signed-data"), limits.MAX_SIGNED),
    ],
    ids=range(5),
)
def test_a_limit_holds_for_the_whole_mail(data, limit):
    assert read(data).mail.limit.limit == limit


def test_a_twin_past_its_limit_leaves_the_plain_text():
    assert orders(multipart("alternative", ("text/plain", TYPED), ("text/html", "<b>" * 200_000))) == ORDERS


def test_which_of_our_mails_is_answered():
    ours = "<pbm.abcdefgh2345.0123456789abcdef@example.org>"
    assert read(mail("", head=f"In-Reply-To: <a@b>\n {ours}")).mail.in_reply_to == ours
    assert read(mail("", head="In-Reply-To: <a@b>")).mail.in_reply_to == ""


def test_large_mail_below_the_limits_is_read():
    assert orders(mail("".join(f"Some chat, line {n} of it.\n" for n in range(40_000)) + TYPED)) == ORDERS
    assert (
        orders(mail("<blockquote>" * 10_000 + OLD_HTML + "</blockquote>" * 10_000 + TYPED_HTML, "text/html")) == ORDERS
    )
    assert orders(mail(TYPED_HTML + "<br>" + "<a " * 100_000, "text/html")) == ORDERS


WORDS = """set 1 2 10 : ; / ! K q ghost partner serve flip tactics wake limit press gm join holiday match > -- < </
<blockquote> <td> <ol> <li> &#x110000; &# = " ( [ ] ~pbm~ ~end~ wrote: From: @ ٣ ² ① =?utf-7?q?+2AA-?="""
BREAKS = ["\n", "\n\n", " ", "\r", "\0", "\ud800", "--b\n", "Content-Type: multipart/mixed; boundary=b\n"]
FRAGMENTS = st.sampled_from(WORDS.split() + BREAKS)


@settings(max_examples=500)
@given(st.lists(FRAGMENTS | st.text(max_size=2), max_size=8).map(" ".join))
def test_any_line_is_chat_or_a_worded_fault_or_reads_back_as_itself(text):
    for found in READER.read([text]):
        if isinstance(found, NotCounted):
            assert RENDERER.say(found.miss.why)
        elif isinstance(found, Asked) and found.order:
            assert [str(again) for again in READER.items_in(str(found))] == [str(found)]


RENDERER = Renderer()


@pytest.mark.parametrize(
    ("header", "date"),
    [
        ("Fri, 25 Dec 2026 19:04:00 +0100", "2026-12-25 18:04:00+00:00"),
        ("25 Dec 2026 19:04 -0000", "2026-12-25 19:04:00+00:00"),
        ("Fri, 31 Dec 9999 23:59:00 -1200", "None"),
        ("Fri, 25 Dec 2026 19:04:00 +9900", "None"),
        ("yesterday", "None"),
    ],
)
def test_the_date(header, date):
    assert str(read(mail("", head=f"Date: {header}")).mail.date) == date


def test_small_files_are_kept_by_name():
    data = multipart(
        "mixed",
        ("text/plain", "Attached."),
        ('application/octet-stream; name="Winter.YAML"\nContent-Transfer-Encoding: base64', "YTogMQ=="),
        ('text/csv; name="big.csv"', "x" * 1_000_001),
        ('image/png; name="me.png"', "x"),
        ("message/rfc822", 'Content-Type: text/csv; name="old.csv"\n\nx'),
    )
    assert read(data).mail.files == [("Winter.YAML", b"a: 1")]


@pytest.mark.parametrize(
    "data",
    [
        mail("rules:\n\u00a0 sets: 3\n\nEnd"),
        mail("rules:\n   sets: 3\n\nEnd", "text/plain; format=flowed"),
        mail("<div>rules:</div>\n<div>&nbsp; sets: 3</div><div><br></div><div>End</div>", "text/html"),
        mail("<p>rules:<br>\n &nbsp;&nbsp;sets:\n 3</p>\n<p>End</p>", "text/html"),
        mail('rules:<br><span style="white-space: pre">  </span>sets: 3<br><br>End', "text/html"),
        mail("<pre>rules:\n  sets: 3\n\nEnd</pre>", "text/html"),
    ],
)
def test_typed_lines_keep_their_layout(data):
    assert [line.text for line in read(data).mail.lines if line.role == "typed"] == ["rules:", "  sets: 3", "", "End"]
