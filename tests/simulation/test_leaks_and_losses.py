"""The referee catches a leak however it is worded, and a letter that is lost on its way into a mail."""

import pytest

from moderator.outbound import bundling, context
from moderator.outbound.renderer import Templates
from moderator.site import match_page
from tests.simulation.books import hands_of
from tests.simulation.faults import Saboteur
from tests.simulation.promises import Violation
from tests.simulation.season import Season


def is_caught(promise, faults=(), scrutiny=0, **terms):
    terms = {"game": "one set", "format": "one match", "ends": None} | terms
    with pytest.raises(Violation, match=promise):
        for seed in range(1, 20):
            Season(seed, faults, scrutiny, **terms).play()


def leak_in_mail(monkeypatch, part, wording, *, only_on_sheets=False):
    """Each mail that shows a position gets `wording` of the next seat's hand at the end of that part."""
    for_content, mail = context.for_content, Templates.mail

    def with_their_hand(tx, content, match, player, **options):
        seat = match and player and not match.over and match.seat_of(player.id)
        theirs = hands_of(match.court, seat.seat % len(match.seats) + 1)[-1] if seat else None
        return for_content(tx, content, match, player, **options) | {"theirs": theirs}

    def leaking(templates, values, *names):
        rendered, parts = mail(templates, values, *names), values.get("parts", [] if only_on_sheets else [values])
        leak = "".join(wording(one["theirs"]) for one in parts if one["theirs"])
        return rendered._replace(**{part: getattr(rendered, part) + leak})

    monkeypatch.setattr(context, "for_content", with_their_hand)
    monkeypatch.setattr(Templates, "mail", leaking)


def test_a_rivals_hand_in_a_report(monkeypatch):
    leak_in_mail(monkeypatch, "text", lambda hand: f"They hold [{' '.join(hand)}]\n")
    is_caught("no hidden card shows", scrutiny=1, sheets=False)


def test_a_rivals_hand_in_the_html_of_a_sheet(monkeypatch):
    leak_in_mail(monkeypatch, "html", lambda hand: f"<p>They hold {' '.join(hand)}</p>", only_on_sheets=True)
    is_caught("no hidden card shows", scrutiny=1, sheets=True, format="league of three")


def test_a_mere_hint_of_one_card_in_a_subject_of_doubles(monkeypatch):
    leak_in_mail(monkeypatch, "subject", lambda hand: " Careful!" * ("A" in hand))
    is_caught("no hidden card shows", scrutiny=1, game="doubles")


def test_the_next_card_of_the_pack_on_a_page(monkeypatch):
    summary = match_page.summary

    def leaking(tx, match, *rest):
        note = {"name": None, "turn": 1, "text": match.court.packs[0][match.court.state.rally(1).dealt]}
        return summary(tx, match, *rest) | {"notes": [note]}

    monkeypatch.setattr(match_page, "summary", leaking)
    is_caught("no hidden card shows: match-1.html", scrutiny=1)


def test_an_unplayed_order_at_the_desk(monkeypatch):
    monkeypatch.setattr("moderator.gm.mail._is_known", lambda *_: True)
    is_caught("no hidden card shows: mail show", scrutiny=1)


def test_a_merge_that_drops_earlier_letters(monkeypatch):
    merged = bundling.merged
    monkeypatch.setattr(bundling, "merged", lambda letters: merged(letters[-1:]))
    is_caught("every letter arrives", [Saboteur.smtp_down], sheets=True)
