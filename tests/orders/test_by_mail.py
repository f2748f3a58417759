"""Wordings whose right result shows only in what the club then does."""

from datetime import date

import pytest

from moderator.people.holidays import read_span
from moderator.rules.phrases import Refusal
from tests.support.club import GM, PETE, TIM
from tests.support.sheets import on_file, three_matches

WEEKLY = ("--deadline", "every friday 18:00")


def test_everything_else_is_the_minimum_elsewhere(club):
    club.write(PETE, "match 1 set 1: 4\neverything else: min", three_matches(club))
    assert on_file(club) == {1: ["set 1: 4", "set 3: min"], 2: ["set 1: min", "set 3: min"], 3: ["ordered"]}


def test_the_minimum_in_loose_words_is_offered_and_one_yes_takes_it_everywhere(club):
    (answer,) = club.write(PETE, "Can't do this week, just play the minimum for me", three_matches(club))
    assert ("Reply [yes] for [all matches: min]" in answer.words, on_file(club)) == (True, {})
    club.write(PETE, "yes", answer)
    assert on_file(club) == {1: ["set 1: min", "set 3: min"], 2: ["set 1: min", "set 3: min"], 3: ["ordered"]}


def test_one_mail_has_a_sheets_offers_and_one_reply_answers_each(club):
    loose = "match 1 set 1: the 4 beckons\nmatch 2 set 3: perhaps the 5\nmatch 2 set 1: dare I try the 2"
    (answer,) = club.write(PETE, loose, three_matches(club))
    club.write(PETE, "match 1: no\nmatch 2: yes", answer)
    assert on_file(club) == {2: ["set 1: 2", "set 3: 5"]}


def test_dictated_cards_do_not_reach_the_gm(club):
    club.published()
    assert GM not in [letter.to for letter in club.write(PETE, "Play 5:04", club.last(PETE))]
    assert "[set 1: 5 4]" in club.last(PETE).words


def test_a_plea_for_time_reaches_the_gm_with_its_cards_masked(club):
    club.published(*WEEKLY)
    plea = "Could I have until Wednesday? I'm in hospital on the 2nd and 3rd. I meant to try the king."
    (told,) = [letter for letter in club.write(PETE, plea, club.last(PETE)) if letter.to == GM]
    assert ("in hospital on the 2nd and 3rd" in told.words.replace("| ", ""), "king" in told.words) == (True, False)


def test_a_stranger_is_offered_the_join_that_they_seem_to_mean(club):
    (offer,) = club.write("nora@example.org", "Could I join? I'd like to be Nora Nostril")
    assert "[join Nora Nostril]" in offer.words
    assert not club.store.players.count(name="Nora Nostril")
    club.write("nora@example.org", "yes", offer)
    assert club.store.players.count(name="Nora Nostril") == 1


def test_a_warm_answer_to_an_invitation_is_offered_accept(club):
    club.published()
    club.reply(PETE, f"challenge {TIM}")
    (offer,) = [letter for letter in club.write(TIM, "Happy to!", club.last(TIM)) if letter.to != GM]
    assert ("Reply [yes] for [accept]" in offer.words, club.store.matches.count()) == (True, 1)
    club.write(TIM, "yes", offer)
    assert club.store.matches.count() == 2


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("3 jan to 10 jan", 3, 10),
        ("jan 3-10", 3, 10),
        ("from Sunday the 3rd of January until the 10th", 3, 10),
        ("2027-01-03 to 2027-01-10", 3, 10),
        ("to 10 jan", 1, 10),
        ("until 10 January 2027", 1, 10),
        ("10 jan", 10, 10),
    ],
)
def test_a_span_of_days(text, first, last):
    assert read_span(text, date(2027, 1, 1)) == (date(2027, 1, first), date(2027, 1, last))


@pytest.mark.parametrize(
    "text", ["2 weeks in february", "10 days in january", "from 10 jan", "after 3 jan", "3/1", "3 to 10", "31 feb"]
)
def test_what_is_no_span_books_nothing(text):
    with pytest.raises(Refusal):
        read_span(text, date(2027, 1, 1))


def test_an_empty_reply_confirms_nothing_although_its_subject_says_please_confirm(club):
    club.published()
    (request,) = club.write(PETE, "set 1: 4")
    assert request.subject.startswith("Please confirm")
    club.write(PETE, "", request, subject=request.subject)
    assert club.moves() == []
