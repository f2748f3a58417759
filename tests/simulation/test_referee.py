"""Every kind of check can fail: each test puts a fault into the moderator, and the referee must catch it."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from moderator.gm import by_mail
from moderator.matches import offers
from moderator.outbound import bundling, context
from moderator.outbound.renderer import Templates
from moderator.runtime.cycle import Cycle
from moderator.site import match_page
from tests.simulation.books import hands_of
from tests.simulation.faults import Saboteur
from tests.simulation.players import Player
from tests.simulation.promises import Violation
from tests.simulation.season import Season
from tests.simulation.world import DAY


def is_caught(promise, faults=(), scrutiny=0, first_seed=1, **terms):
    """`first_seed` only saves time. If a change makes that season miss the fault, later ones are tried."""
    terms = {"game": "one set", "format": "one match", "deadline": "1d", "ends": None, "stormy": DAY} | terms
    with pytest.raises(Violation, match=promise):
        for seed in range(first_seed, first_seed + 60):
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
    monkeypatch.setattr("moderator.gm.archive_view._is_known", lambda *_: True)
    is_caught("no hidden card shows: mail show", scrutiny=1)


def test_a_merge_that_drops_earlier_letters(monkeypatch):
    merged = bundling.merged
    monkeypatch.setattr(bundling, "merged", lambda letters: merged(letters[-1:]))
    is_caught("every letter arrives", [Saboteur.smtp_down], sheets=True)


def test_our_refused_account_taken_for_a_dead_address(monkeypatch):
    monkeypatch.setattr("moderator.outbound.delivery._judge", lambda *_: True)
    is_caught("no NMR is our fault|status fails|every letter arrives", [Saboteur.every_recipient_refused])


def test_a_withheld_mail_that_holds_no_deadline(monkeypatch):
    monkeypatch.setattr("moderator.inbound.unreadable_mail.held_back", lambda moment, _: moment)
    is_caught("no NMR is our fault", [Saboteur.mail_withheld], first_seed=3)


def test_a_delayed_answer_that_holds_no_deadline(monkeypatch):
    monkeypatch.setattr("moderator.matches.deadline_checks._answers", lambda *_: False)
    monkeypatch.setattr("tests.simulation.players.MANNERS", {Player.from_work: 1})
    is_caught("too little time after our answer", [Saboteur.smtp_down], first_seed=3)


def test_a_clock_that_is_always_believed(monkeypatch):
    monkeypatch.setattr("moderator.matches.clock_check.compare_with_counter", lambda *_: None)
    is_caught("no NMR is our fault", [Saboteur.one_tick_a_year_ahead])


def test_a_late_bounce_that_strikes_no_nmr(monkeypatch):
    monkeypatch.setattr("moderator.matches.attendance.strike", lambda *_: None)
    is_caught("an NMR that was our fault is struck", [Saboteur.bounces_days_late], first_seed=2)


def test_a_status_that_overlooks_the_outbox(monkeypatch):
    monkeypatch.setattr("moderator.gm.health._sending", lambda _: [])
    is_caught("status fails whenever something is stuck", [Saboteur.small_quota], first_seed=2)


def test_an_offer_that_is_played_unanswered(monkeypatch):
    add = offers.add
    monkeypatch.setattr(offers, "add", lambda store, offer: add(store, replace(offer, stands=True)))
    monkeypatch.setattr("tests.simulation.players.MANNERS", {Player.loosely: 1})
    is_caught("only what was ordered is played")


def test_a_report_that_leaves_before_the_copy_is_stored(monkeypatch):
    exchange = Cycle._exchange

    def with_no_copy_until_afterwards(cycle, *arguments):
        with patch.object(cycle.copy, "update"):
            return exchange(cycle, *arguments)

    monkeypatch.setattr(Cycle, "_exchange", with_no_copy_until_afterwards)
    is_caught("the club outlives its machine", [Saboteur.machine_lost], first_seed=5)


def test_a_mailed_command_that_does_not_wait_for_confirm(monkeypatch):
    def at_once(author, text):
        by_mail.carry_out(author, text)
        return text

    monkeypatch.setattr(by_mail, "vet", at_once)
    is_caught("a mailed command waits for confirm")
