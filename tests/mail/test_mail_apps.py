"""What mail apps, gateways and list servers do to a player's words."""

from textwrap import wrap
from urllib.parse import quote, quote_plus

import pytest

from moderator.mail import incoming
from tests.mail.test_reading_mail import (
    OLD,
    ORDERS,
    TYPED,
    TYPED_HTML,
    UMPIRE,
    mail,
    marked,
    multipart,
    orders,
    read,
)

KEYED = "From: pete@example.org\nSubject: Re: Your turn [#abcdefgh2345]"
FLOWED = "text/plain; format=flowed"


def typed(data):
    return [line.text for line in read(data).mail.lines if line.role == "typed" and line.text.strip()]


def twins(plain, html):
    return multipart("alternative", ("text/plain", plain), ("text/html", html))


MANGLINGS = {
    "percent": lambda text: quote(text, safe=""),
    "percent twice": lambda text: quote(quote(text, safe="")),
    "spaces only": lambda text: text.replace(" ", "%20"),
    "line ends only": lambda text: text.replace("\r\n", "%0d%0a"),
    "form": quote_plus,
    "plus": lambda text: text.replace(" ", "+"),
    "br": lambda text: text.replace("\r\n", "<br/>"),
    "escaped br": lambda text: text.replace("\r\n", "&lt;BR&gt;"),
    "backslash": lambda text: text.replace("\r\n", "\\n"),
    "run together": lambda text: text.replace("\r\n", " "),
    "glued": lambda text: text.replace("\r\n", ""),
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
@pytest.mark.parametrize(
    "button",
    [
        "set 1: 8 4\r\nset 3: K\r\nset 5: 10 Q\r\n",
        "serve 3 / 8 / Q 4\r\n",
        "tactics shed\r\nwake each game\r\n",
        "practice fart-tennis\r\n",
        "confirm\r\n",
        "match 12 set 1: 8 4\r\nmatch 12 set 3:\r\nmatch 14: serve 3 / 8\r\nmatch 15 set 2: K\r\n",
    ],
)
def test_a_mangled_button_says_what_it_said(button, mangle):
    meant = orders(mail(button))
    assert meant
    assert orders(mail(mangle(button))) == meant
    assert orders(mail(mangle(button) + "Sent from my iPhone")) == meant


@pytest.mark.parametrize("width", range(20, 80, 7))
def test_a_button_whose_link_is_spelt_out_and_wrapped_is_no_order(width):
    link = f"> Fill in <mailto:umpire@example.org?subject=Match%201&body={quote(TYPED * 3, safe='')}>"
    for rows in (link[:50] + "\n" + "\n".join(wrap(link[50:], width)), link[2:].replace("%0A", "%0D%0A")):
        assert orders(mail(rows)) == []


@pytest.mark.parametrize(
    "text",
    [
        "press: 100%20 of it <br> is a+b",
        "pete+club@example.org",
        "https://example.org/a%20b",
        "8+4",
        "tea+biscuits are in C:\\new, after the <br>",
        "set 1: 8 4 but not set 2: K",
        "Sent from my hospital bed",
        "My email from outside work bounces",
    ],
)
def test_what_only_looks_mangled_is_left_as_typed(text):
    assert typed(mail(text)) == [text]


@pytest.mark.parametrize(
    "data",
    [
        mail("set 1: 8 4\nset 2: KVon meinem Samsung Galaxy Smartphone gesendet."),
        mail("set 1: 8 4\nset 2: K Get Outlook for Android<https://aka.ms/x>"),
        mail(f"set 1: 8 4\nset 2: K-------- Original message --------From: {UMPIRE}\n{OLD}"),
        mail(f"set 1: 8 4\nset 2: KOn 25 Dec 2026 11:19, {UMPIRE} wrote:\n{OLD}"),
        mail("set 1: 8 4<x-apple-data-detectors://0>\nset 2: K [cid:image001.png@01D]"),
        mail("set 1: 8 4 <(555)%20123-4567>\n\ufffcset 2: K"),
        mail("Hi allset 1: 8 4Set 2: KSent from my Verizon, Samsung Galaxy smartphone"),
        mail("1) 1. 8 4\n2) 2. K"),
        mail("<ol start=3><li>1) set 1: 8 4<li>2) set 2: K</ol>", "text/html"),
        twins("set 1: 8 4set 2: K", TYPED_HTML),
        twins("8 4\nK", "<ol><li>8 4<li>K</ol>"),
        twins("1\n8 4\n2\nK", "<table><tr><td>1<td>8 4<tr><td>2<td>K</table>"),
        twins("set 1: *8* _4_ <https://example.org>\nset 2: K", TYPED_HTML),
        twins(TYPED, "<p>Please see the text.</p>"),
        twins(f"> Your serve\n{TYPED}", f"<div class=yahoo_quoted>Your serve{TYPED_HTML}</div>"),
        twins(f"{TYPED}Pete\nhelp", f"{TYPED_HTML}<div id=Signature>Pete<br>help</div>"),
        mail(f"{TYPED_HTML}<pre class=moz-signature>set 3: 9 9</pre>", "text/html"),
        mail(f"Hi<div class=gmail_signature>{TYPED_HTML}Pete<br>pass</div>", "text/html"),
        multipart("related", ("text/html; name=body.htm", TYPED_HTML), ("text/html; name=old.htm", "set 3: 9 9")),
        mail("* set 1: 8 4 \n* set 2: K \nthanks \n", FLOWED),
        mail("1. 8 4 \n2. K \n", FLOWED),
        mail("I am sorry that this is so late, but we were away for the weekend. \nset 1: 8 4 \nset 2: K", FLOWED),
    ],
)
def test_lines_that_an_app_has_glued_or_littered(data):
    assert orders(data) == ORDERS


def test_a_flowed_paragraph_is_one_line_and_its_blank_line_stays():
    first = "press: I was going to say something rude, but I think that I shall just "
    assert [line.text for line in read(mail(f"{first}\npass \n\nPete", FLOWED)).mail.lines][:3] == [
        f"{first}pass ",
        "",
        "Pete",
    ]


@pytest.mark.parametrize(
    "build",
    [
        lambda form: mail(marked(form), FLOWED),
        lambda form: twins(marked(form), "<blockquote>Your serve</blockquote>"),
        lambda form: twins(marked(form), "<blockquote>" + form.replace("\n", "<br>")),
    ],
)
def test_a_form_filled_in_inside_the_quote_stays_available(build):
    form = ["match 12 set 1: ", "match 12 set 3: ", "match 12 set 5: 8 4 ", "match 14: "]
    quoted = [line.text.strip("> ") for line in read(build("\n".join(form))).mail.lines if line.role == "quoted"]
    assert quoted == [line.strip() for line in form]


@pytest.mark.parametrize(
    "banner",
    [
        "CAUTION: This email originated from outside of the organization. Do not\nclick links or open attachments "
        "unless you recognize the sender and know\nthe content is safe.\n\n",
        "[EXTERNAL] ",
        "-------- WARNING --------\nThink before you click.\n\n",
        "----- Mail from outside the university -----\n",
        "This message was sent from outside the company. ",
        "----- External Email -----\n",
        "You don't often get email from pete@example.org. Learn why this is important\n",
        "======= VAROITUS =======\nViesti tuli organisaation ulkopuolelta.\n========================\n",
    ],
)
def test_a_gateway_banner_hides_nothing_and_is_not_the_players(banner):
    assert typed(mail(f"{banner}{TYPED}\nOn Friday, {UMPIRE} wrote:\n{OLD}")) == ORDERS


@pytest.mark.parametrize(
    "sentence",
    [
        "Sorry I was out at 19:00 on 2 Jan 2027. Mine are:",
        "Flying at 06:30 on 3/1/2027, playing early:",
        "Back 2 Jan 2027 at 19:00. Meanwhile, for Tim:",
        "You wrote on 2 Jan 2027 at 19:00 that two were owed:",
        "The last one went from work (pete@work.example) by mistake, so here goes:",
        "On 2 Jan 2027 at 19:00 the power went off in the whole street.\nAnyway:",
        "--- RESULTS ---\nA good week.",
    ],
)
def test_a_sentence_is_not_an_attribution(sentence):
    for text in (f"{sentence}\n{TYPED}", f"{sentence}\n\nGood luck\n{TYPED}"):
        assert typed(mail(f"{text}\nOn Fri, 1 Jan 2027 at 18:00, {UMPIRE} wrote:\n{OLD}")) == [
            *filter(None, text.split("\n"))
        ]


def test_a_typed_league_file_is_no_block_of_headers():
    text = "name: Winter\nentries_close: 2027-01-08 18:00\nends: 2027-03-31 18:00\n"
    text += "players:\n  - Al <al@example.org>\nrules:"
    assert typed(mail(f"{text}\n  sets: 3")) == [*text.split("\n"), "  sets: 3"]


@pytest.mark.parametrize(
    "header",
    [
        "=?utf-8?b?UMOpdMOpIDxwZXRlQGV4YW1wbGUub3JnPg==?=",
        "=?iso-8859-1?Q?P=E9t=E9_=3Cpete=40exam?=\n =?iso-8859-1?Q?ple=2Eorg=3E?=",
        "=?utf-8?q?pete@example.org?=",
    ],
)
def test_a_sender_that_is_all_encoded(header):
    assert read(mail(TYPED, head=f"From: {header}")).mail.sender == "pete@example.org"


@pytest.mark.parametrize(
    ("subject", "body", "meant"),
    [
        ("unsubscribe", "", "unsubscribe"),
        ("[EXTERNAL] Help", "\nSent from my iPhone", "help"),
        ("set 1: 8 4 [#abcdefgh2345]", "", "set 1: 8 4"),
        ("Match%201%20%5B%23abcdefgh2345%5D&body=set%201%3A%208%204%0D%0A", "", "set 1: 8 4"),
        ("Match 1 [#abcdefgh2345]", "", ""),
        ("Re: resign", "", ""),
        ("resign", "Only joking", ""),
    ],
)
def test_the_subject_of_an_empty_mail(subject, body, meant):
    data = mail(body, head=f"From: pete@example.org\nSubject: {subject}")
    assert orders(data) == orders(mail(meant))
    assert bool(read(data).mail.keys) == ("abcdefgh2345" in subject)


@pytest.mark.parametrize(
    "data",
    [
        multipart(
            "alternative",
            ("text/plain", "🔟"),
            ("text/vnd.google.email-reaction+json", '{"emoji": "🔟", "version": 1}'),
            ("text/html", "<p>🔟</p>"),
        ),
        mail("8\ufe0f\u20e3\n\nPete reacted via Gmail\n<https://example.org/gmail>\n\n> Your serve"),
        mail("🔟", head=f"{KEYED}\nContent-Disposition: reaction"),
        multipart("mixed", ("text/plain\nContent-Disposition: Reaction", "4\ufe0f\u20e3")),
        mail(f"[like]  Pete reacted to your message:\n{'_' * 32}\nFrom: {UMPIRE}\nSent: Friday\nTo: Pete\n\n{OLD}"),
    ],
)
def test_a_reaction_is_never_an_order(data):
    assert (read(data).mail.kind, orders(data)) == ("automatic", [])


def test_words_beside_a_reaction_are_read():
    assert (
        orders(multipart("mixed", ("text/plain", TYPED), ("text/plain\nContent-Disposition: reaction", "🔟"))) == ORDERS
    )
    assert orders(mail(f"{TYPED}Tim reacted to your message")) == ORDERS


@pytest.mark.parametrize(
    ("header", "body", "kind"),
    [
        ("Precedence: bulk", TYPED, "personal"),
        ("List-Id: <club.example.org>\nPrecedence: list", TYPED, "personal"),
        ("List-Unsubscribe: <mailto:x@example.org>", "Please ring me", "personal"),
        ("Precedence: bulk", "Please ring me\n> Your serve", "personal"),
        ("Precedence: bulk", "Thank you for your mail, which will be read in due course.", "automatic"),
        ("Precedence: bulk\nAuto-Submitted: auto-replied", TYPED, "automatic"),
        ("From: club-bounces@example.org", TYPED, "automatic"),
        ("From: LISTSERV@example.org", TYPED, "automatic"),
        ("X-List-Administrivia: yes", TYPED, "automatic"),
        ("Subject: Your message to club awaits moderator approval", TYPED, "automatic"),
        ("From: postmaster@example.org\nContent-Type: multipart/report; report-type=feedback-report", "", "automatic"),
        ("Content-Type: multipart/mixed; boundary=b", "--b\nContent-Type: message/feedback-report\n\nx", "automatic"),
        ("Subject: **EXT** [Spam?] Out of the office until Monday", TYPED, "automatic"),
        ("Subject: EXTERNAL: Automatische Antwort: Your turn", TYPED, "automatic"),
        ("Subject: Out of Office Re: Your turn", TYPED, "automatic"),
        ("Subject: Pete Stinkass is out of the office.", TYPED, "automatic"),
        ("Subject: Re: Your turn (Out of office)", TYPED, "automatic"),
        ("Subject: Out of office next week, so here are my orders", TYPED, "personal"),
        ("Subject: Ooo, nice shot", TYPED, "personal"),
        ("Subject: [External] Re: Your turn", TYPED, "personal"),
    ],
)
def test_screening_a_mail_that_has_a_key(header, body, kind):
    assert read(mail(body, head=f"{header}\n{KEYED}")).mail.kind == kind


def test_a_body_decoded_beforehand_is_not_decoded_again():
    data = mail(TYPED)
    received = incoming.read_head(data)
    incoming.decode_body(received, data)
    incoming.read_body(received, b"", lambda text: False)
    assert [line.text for line in received.lines if line.text] == ORDERS
