import ast
import re
import textwrap
from contextlib import ExitStack
from html import escape, unescape
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moderator import preview
from moderator.commands.table import COMMANDS
from moderator.config import load_config
from moderator.files import read_yaml
from moderator.marks import CLOSING, OPENING
from moderator.outbound.filters import fill
from moderator.outbound.renderer import STOCK
from moderator.preview import part, rehearsed
from tests.mail.test_reading_mail import mail, marked, orders
from tests.outbound.test_renderer import render
from tests.support.browser import PHONE, USUAL_PHONE, chromium, layout_faults
from tests.support.club import BJORN, GM, PETE, PUBLISHED, TIM, VENUS

ROOT = Path(__file__).parents[2]
WIDTHS = (20, 25, 32, 40, 48, 55, 60, 65, 70, 72, 73, 76, 78, 100)


@pytest.fixture(scope="module")
def rehearsal():
    names = ("Pete O'Featherstonehaugh", "Tim Bang & Olufsen", *preview.NAMES[2:])
    with ExitStack() as stack:
        with patch.object(preview, "NAMES", names):
            played = stack.enter_context(rehearsed(load_config(ROOT / "config.example.yaml")))
        yield played


@pytest.fixture(scope="module")
def phone():
    with chromium() as browser:
        yield browser.new_page(viewport=PHONE)


def rewrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())


def refilled(text, width):
    return "\n\n".join(textwrap.fill(" ".join(paragraph.split()), width) for paragraph in text.split("\n\n"))


def test_the_samples_use_every_mail_template(rehearsal):
    loaded = {name for _, name in rehearsal.moderator.renderer._preferred._environments["txt"].cache}
    loaded |= {name for _, name in rehearsal.moderator.renderer._preferred._environments["html"].cache}
    every = {path.relative_to(STOCK).as_posix() for path in STOCK.rglob("*.*")}
    assert {name for name in every - loaded if not re.search("^site/|replay.html|/phrases|/slip", name)} == set()


def test_no_quote_of_our_mail_holds_an_order(rehearsal):
    """The samples share out the widths: they have most of their lines in common."""
    for number, (label, sample) in enumerate(rehearsal.samples.items()):
        text, html = part(sample, "plain"), part(sample, "html")
        quotes = [text, marked(text)]
        for width in WIDTHS[number % 7 :: 7]:
            quotes += [rewrapped(text, width), refilled(text, width), marked(refilled(text, width))]
            quotes += [rewrapped(marked(text), width)]
        for quote in quotes:
            assert orders(mail(f"8 4\n\n{quote}")) == orders(mail(f"{quote}\n\n8 4")) == ["8 4"], (label, quote)
        for quote in (html, f"<blockquote>{html}</blockquote>", f"<pre>{escape(text)}</pre>"):
            assert orders(mail(f"<p>8 4</p>{quote}", "text/html")) == ["8 4"], label


def test_no_line_of_ours_is_an_order_even_without_its_first_line(rehearsal):
    everything = "".join(part(sample, "plain") for sample in rehearsal.samples.values())
    lines = set(everything.replace(OPENING, "").replace(CLOSING, "").splitlines())
    assert [line for line in lines if orders(mail(line))] == []
    pieces = {piece for line in lines for width in range(40, 73) for piece in textwrap.wrap(line, width)}
    naming_a_set = [piece for piece in pieces if re.search(r"(?i)\bs(et)?\W*\d|^\W*\d", piece)]
    assert [piece for piece in naming_a_set if any(order.startswith("set") for order in orders(mail(piece)))] == []


def test_no_mail_spills_or_breaks_a_word_on_a_phone(rehearsal, phone):
    for label, sample in rehearsal.samples.items():
        phone.set_content(part(sample, "html"))
        assert layout_faults(phone) == [], label


@pytest.mark.parametrize("strokes", range(1, 9))
def test_a_button_wraps_a_long_plan_between_its_words(phone, tmp_path, strokes):
    source = "{% call ui.page('', '', '', '') %}{{ ui.buttons([(plan, 'mailto:')]) }}{% endcall %}"
    phone.set_content(render(tmp_path, source, plan=f"[{'10 4 / ' * strokes}pass / pass / min]"))
    assert "pass / min" in " ".join(phone.inner_text("a").split())
    assert layout_faults(phone) == []


# How far down the page each of these ends: the deadline, the first hand and the first way to answer.
FEET = """() => {
  const having = (words, where) => [...document.querySelectorAll(where)].find(one => one.innerText.includes(words));
  const hand = document.querySelector("td[height]")?.closest("table") ?? having("Your hand:", "div > div");
  const answer = document.querySelector("a[href^='mailto:'], a[href*='slip.html']");
  return [having(" GMT", "td > div"), hand, answer].map(one => one.getBoundingClientRect().bottom);
}"""


@pytest.fixture
def first_screen(phone):
    phone.set_viewport_size(USUAL_PHONE)
    yield phone
    phone.set_viewport_size(PHONE)


@pytest.mark.parametrize("site_url", [None, "https://example.org/league"])
@pytest.mark.parametrize("game", ["fart-tennis", "wimbledon"])
def test_the_first_screen_has_the_deadline_a_hand_and_a_way_to_answer(club, first_screen, game, site_url):
    """Pete is a newcomer with one match, and Tim one with three. Both miss their deadlines."""
    club.configure(bundle=True, mass_nmr_brake=False, site_url=site_url)
    for name in (PETE, TIM):
        club.cli("player", "add", name, preview.address_of(name))
    for names in ((PETE, TIM), (TIM, VENUS), (TIM, BJORN)):
        club.new_match(*names, game=game, packs=[PUBLISHED] * (5 if game == "fart-tennis" else 1), tick=False)
    club.tick()
    club.deadline(3)
    club.answer_sheets()
    for name in (PETE, TIM):
        turns = [letter for letter in club.to(name) if letter.subject.startswith("Your turn")]
        assert ("Welcome" in turns[0].text, "NMR!" in turns[1].text, len(turns)) == (True, True, 3)
        for letter in turns:
            first_screen.set_content(letter.html)
            assert max(first_screen.evaluate(FEET)) <= USUAL_PHONE["height"], letter.text


def test_help_fits_one_screen_and_points_to_the_rest(rehearsal, first_screen):
    first_screen.set_content(part(rehearsal.samples["help"], "html"))
    more = first_screen.get_by_role("link", name="the whole list").bounding_box()
    assert more["y"] + more["height"] <= USUAL_PHONE["height"]
    assert part(rehearsal.samples["help"], "plain").count("\n") < 30
    everything = part(rehearsal.samples["wimbledon-help-rules-confirm"], "plain")
    assert all(f"  [{one.name}" in everything for one in COMMANDS if one.for_players)


def test_last_turns_receipt_is_labelled_and_follows_the_new_position(club):
    club.configure(bundle=True)
    for match, heading in ((1, "YOUR RECEIPT"), (2, "Your receipt")):
        club.new_match(PETE, "house", packs=["2 10 10 10 K 3 4 5 6 7"], sets=1)
        text = club.reply(PETE, f"match {match} set 1: 2").text
        assert text.rindex("Your hand") < text.index(heading) < text.index("from before this") < text.index("a good")


def test_no_name_is_escaped_twice(rehearsal):
    everything = "".join(part(sample, "html") for sample in rehearsal.samples.values())
    assert "Game, Tim Bang &amp; Olufsen" in everything or "Game, Pete O&#39;Feather" in everything
    assert not re.search(r"&amp;(amp|#\d+);", everything)
    assert not any(re.search(r"&(amp|#\d+);", part(sample, "plain")) for sample in rehearsal.samples.values())


def test_html_that_a_client_has_turned_into_text_holds_no_order(rehearsal, phone):
    labels = set()
    for label, sample in rehearsal.samples.items():
        html = part(sample, "html")
        phone.set_content(html)
        labels |= set(phone.locator("a[href^='mailto:']").all_inner_texts())
        tag_to_a_line = unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "\n", html))
        for text in (phone.inner_text("body"), re.sub(r"\s*\n\s*", "\n", tag_to_a_line)):
            for quote in (text, rewrapped(marked(text).replace("\xa0", " "), 40)):
                assert orders(mail(f"8 4\n\n{quote}")) == orders(mail(f"{quote}\n\n8 4")) == ["8 4"], (label, quote)
    assert len(labels) > 10
    assert [label for label in labels if "[" in label or orders(mail(label))] == []


def test_an_answer_between_quoted_lines_counts(rehearsal):
    lines = marked(part(rehearsal.samples["wimbledon-report"], "plain")).splitlines()
    for place in range(len(lines) + 1):
        assert orders(mail("\n".join([*lines[:place], "8 4", *lines[place:]]))) == ["8 4"]


def test_html_fetches_nothing_and_text_fits(rehearsal):
    for sample in rehearsal.samples.values():
        assert not re.search(r"<img|<link|<script|<svg|url\(|https?:|var\(", part(sample, "html"))
        assert max(map(len, part(sample, "plain").splitlines())) <= 72


def test_every_phrase_in_the_source_is_in_a_book_and_none_is_dead():
    books = {
        f"{folder.name}.{name}".removeprefix("common.")
        for folder in STOCK.iterdir()
        for path in folder.glob("phrases.yaml")
        for name in read_yaml(path)
    }
    sources = [path.read_text() for folder in ("moderator", "games") for path in (ROOT / folder).rglob("*.py")]
    named = {
        leaf.value
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and node.args
        and ast.unparse(node.func) in ("Phrase", "Refusal", "author.say", "author.complain")
        for leaf in ([node.args[0].body, node.args[0].orelse] if isinstance(node.args[0], ast.IfExp) else node.args[:1])
        if isinstance(leaf, ast.Constant)
    }
    assert named - books == set()
    assert {f"help_{one.slug}" for one in COMMANDS if one.for_players} <= books
    everything = " ".join([*sources, *(path.read_text() for path in STOCK.rglob("*.*"))])
    composed = r"help_|subject_|strap_|remark_|how_to_(confirm|accept)|volley|weak|follow_through"
    composed += r"|record_|(zine|headline|story)_(shot|howler|luck)"
    leaves = {name.rpartition(".")[2] for name in books}
    assert {n for n in leaves if not re.match(composed, n) and not re.search(rf"[\"'.]{n}[\"']", everything)} == set()


@pytest.mark.parametrize(
    ("names", "options"),
    [
        ((PETE, TIM), {"packs": ["2 Q A K 5 9 K 3 Q A"] * 5}),
        ((PETE, TIM, VENUS, BJORN), {"game": "wimbledon", "packs": [PUBLISHED], "two_card_serve": True}),
        ((PETE, TIM, VENUS), {"game": "wimbledon", "packs": [PUBLISHED], "ghost": "partner"}),
    ],
    ids=["fart tennis", "doubles", "ghost"],
)
def test_each_one_tap_link_is_accepted_as_that_order(club, names, options):
    club.new_match(*names, flags=["--deadline", "every friday 18:00"], **options)
    tapped = 0
    for _ in range(2):
        for name, report in [(name, club.last(name)) for name in (TIM, PETE)]:
            for subject, body in reversed(report.links):
                receipt = next(one for one in club.write(name, body, subject=subject) if one.to == report.to)
                assert "Please check this" not in receipt.text
                assert all(f"[{line}]" in receipt.words.partition("YOUR RECEIPT")[2] for line in body.splitlines())
                tapped += 1
            if "game" in options and name == PETE:
                club.reply(PETE, "tactics off\nflip")
                club.reply(TIM, "tactics off\nplay A / 8 7")
                club.reply(TIM, "clear")
        club.gm(f"run 1 turn {club.show()['turn']}")
    assert tapped > 10


@pytest.mark.parametrize("game", ["fart-tennis", "wimbledon"])
def test_the_longest_match_stays_under_80_kb(club, game):
    names = [f"{name} the Magnificent, Terror of the Lawns"[:60] for name in (PETE, TIM, VENUS, BJORN)]
    if game == "wimbledon":
        club.new_match(*names, game=game, sets=5)
        for name in names:
            club.reply(name, "tactics lowest\nwake never")
    else:
        club.new_match(*names[:2], packs=["2 Q Q K K 3 K K Q Q 4 5 6 7 8 9 10 10 10 10 9 9 9 8 8 8 7 7 7 6"] * 5)
        club.play_on()
    assert club.show()["winner"]
    assert max(len(letter.html.encode()) for letter in club.letters) < 80_000


def test_first_and_last_reports_and_repeatable_commentary(new_club):
    def commentary(club):
        club.published()
        club.play_on(silent=(PETE, TIM))
        return [line for letter in club.to(PETE) for line in letter.text.splitlines() if line.startswith("      ~")]

    club = new_club()
    lines = commentary(club)
    assert lines == commentary(new_club())
    assert len(set(lines)) > 4
    assert ["NUTSHELL" in letter.text for letter in club.to(PETE)].count(True) == 1
    assert all(text in club.last(PETE).text for text in ("STATISTICS", f"{TIM} held ["))


def override(club, name, text):
    (club.folder / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
    (club.folder / "mine" / name).write_text(text)
    club.configure(templates="mine")


def test_preview_shows_a_gms_overrides_and_names_the_broken_ones(club):
    override(club, "fart-tennis/primer.j2", '{{ ui.para("Ask Matron, " ~ player) }}')
    override(club, "common/phrases.yaml", "lead_idle: Put your feet up.\nlead_idel: x")
    override(club, "wimbledon/position.txt", "\n{{ view.opponent_hand }}")
    override(club, "wimbledon/positon.txt", "")
    status, _, err = club.attempt("preview", "--out", club.folder / "preview")
    assert status == 2
    assert all(why in err for why in ("position.txt: line 2", "no such template", "no phrase called 'lead_idel'"))
    assert f"Ask Matron, {PETE}" in (club.folder / "preview" / "mails" / "fart-tennis-first-report.html").read_text()
    club.published()
    assert "Put your feet up" in club.last(TIM).text


def test_a_long_path_or_link_is_not_cut_but_another_long_word_is():
    link = "https://example.org/" + "league/" * 12
    assert fill(f"See {link} today").splitlines() == ["See", link, "today"]
    assert fill("a" * 80).splitlines() == ["a" * 72, "a" * 8]
    assert fill(f"{link} {'a' * 100}").splitlines() == [link, "a" * 72, "a" * 28]
    assert fill(f"{'a' * 150} {link}", "* ").splitlines() == [
        f"* {'a' * 70}",
        f"  {'a' * 70}",
        f"  {'a' * 10}",
        f"  {link}",
    ]


@given(st.lists(st.text("ab-", min_size=1, max_size=68), max_size=12), st.sampled_from(["", "  * "]))
def test_ordinary_words_wrap_as_the_standard_library_would(words, first):
    indents = {"initial_indent": first, "subsequent_indent": " " * len(first)}
    expected = textwrap.fill(" ".join(words), 72, break_on_hyphens=False, **indents)
    assert fill(" ".join(words), first) == (expected or first)


BROKEN = [
    ("fart-tennis/position.txt", "{% if %}", "position.txt: line 1"),
    ("fart-tennis/position.txt", "\n{{ view.opponent_hand }}", "position.txt: line 2"),
    ("fart-tennis/positon.txt", "", "no such template"),
    ("common/letter.j2", "Hello", 'must keep "opening" and "closing"'),
    ("common/phrases.yaml", "lead_idel: x", "no phrase called 'lead_idel'"),
    ("common/phrases.yaml", "billing: '{{ 1 / 0 }}'", "division by zero"),
]


@pytest.mark.parametrize(("name", "text", "why"), BROKEN)
def test_a_broken_override_is_caught_and_cannot_stop_a_turn(club, name, text, why):
    override(club, name, text)
    club.published()
    club.post(PETE, "4", club.last(PETE))
    club.cli("tick")
    assert "The ball is 4" in club.last(TIM).words
    told = " ".join(letter.words for letter in club.to(GM))
    assert "templates is broken" in told
    assert why in told
