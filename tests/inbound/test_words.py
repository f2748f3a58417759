"""Words that are no order: for the GM, for a partner, or for nobody."""

import pytest

from moderator.commands import messages
from moderator.inbound import answer_limits
from moderator.orders.mentions import names_cards
from tests.support.club import BJORN, GM, PETE, TIM, VENUS


def answers(club, words, name=PETE):
    """By recipient."""
    return {letter.to: letter for letter in club.write(name, words, club.last(name))}


@pytest.mark.parametrize(
    "words",
    [
        "The scoring was wrong, please ring me",
        "to gm: The scoring was wrong,\nplease ring me\n\nCheers",
        "gm: The scoring was wrong, please ring me",
        "GM, The scoring was wrong, please ring me",
        "Question for the GM: The scoring was wrong, please ring me",
    ],
)
def test_words_reach_the_gm_who_can_reply_to_the_player(club, words):
    club.published()
    sent = answers(club, words)
    assert "The scoring was wrong, please ring me" in sent[GM].words.replace("| ", "")
    assert (sent[GM].message["Reply-To"], sent[GM].subject) == (
        "pete@example.org",
        f"{PETE} has written to you about match 1",
    )
    receipt = sent["pete@example.org"]
    assert ("has gone to the GM" in receipt.words, "Please check" in receipt.words) == (True, False)


def test_a_line_that_names_cards_goes_to_the_gm_only_masked_or_if_asked(club):
    club.published()
    sent = answers(club, "I think the deal is broken.\nI have a king and a queen again.")
    assert ("deal is broken" in sent[GM].words, "king" in sent[GM].words) == (True, False)
    sent = answers(club, "Could someone check why I have a king and two 5s again?")
    assert "Could someone check why I have [?] and [?] [?] again?" in sent[GM].words
    assert "I masked whatever could be a card" in sent["pete@example.org"].words
    assert "a king and a queen" in answers(club, "to gm: I have a king and a queen again.")[GM].words


@pytest.mark.parametrize(
    ("text", "named"),
    [
        *(
            (text, True)
            for text in ("my 8 is useless", "two Jacks again", "holding KQ5", "I keep an A", "no beans", "10s")
        ),
        *(
            (text, False)
            for text in ("away for 2 weeks", "ring me at 8 pm", "set 3 was wrong", "A shame", "call 07700 900123")
        ),
    ],
)
def test_what_names_cards(text, named):
    assert names_cards(text) == named


def test_an_order_beside_a_message_counts_and_one_inside_it_is_pointed_out(club):
    club.published("--deadline", "every friday 18:00")
    sent = answers(club, "I'll play the 4. GM, is my address right?\n\nLovely weather")
    assert ("address right" in sent[GM].words, "play the 4" in sent[GM].words, "weather" in sent[GM].words) == (
        True,
        False,
        False,
    )
    assert "Left as chat, and passed to nobody: [Lovely weather]" in sent["pete@example.org"].words
    receipt = answers(club, "to gm: last week I sent\nset 1: 5")["pete@example.org"]
    assert "it went with your message" in receipt.words
    club.deadline()
    assert club.moves() == ["4"]


def test_the_gm_gets_only_so_many_messages_a_day_and_a_forger_cannot_use_them_up(club):
    club.published()
    for number in range(messages.TO_GM_A_DAY + 1):
        club.post(PETE, f"to gm: forged {number}")
        club.post(PETE, f"to gm: real {number}", club.last(PETE))
    sent = club.tick()
    for kind in ("forged", "real"):
        assert sum(letter.to == GM and f'"{kind} ' in letter.words for letter in sent) == messages.TO_GM_A_DAY
    assert "That was not passed on" in club.last(PETE).words
    assert GM not in {letter.to for letter in club.write("stranger@example.org", "to gm: buy my beans")}


@pytest.mark.parametrize("words", ["partner: save my king", "Venus - save my king", "min\nVenus, save my king"])
def test_words_for_a_partner_go_to_nobody_else(club, words):
    club.new_match(PETE, TIM, VENUS, BJORN, game="wimbledon", flags=["--deadline", "every friday 18:00"])
    assert [to for to, letter in answers(club, words).items() if "save my king" in letter.words] == [
        "venus@example.org"
    ]


def test_partner_in_singles_is_refused(club):
    club.published()
    assert "You have no partner" in club.reply(PETE, "partner: hello").words


@pytest.mark.parametrize("words", ["thanks!", "Cheers,\nPete", "Good game, thanks very much", "ok 👍"])
def test_thanks_gets_no_answer_unless_something_is_owed(club, words):
    club.published()
    assert answers(club, words, TIM) == {}
    (receipt,) = answers(club, words).values()
    assert ("it is still your turn" in receipt.words, "Please check" in receipt.words) == (True, False)


def test_the_last_answer_says_so_and_the_gm_hears_of_it(club):
    club.published()
    for _ in range(answer_limits.ORDERLESS + 1):
        club.reply(PETE, "")
    assert ["my last answer" in letter.words for letter in club.to(PETE)[1:]] == [False, False, True]
    assert f"{PETE} has sent several mails in a row" in club.last(GM).words


def test_the_answer_limits_hold_for_every_command(club):
    club.published()
    club.new_match(VENUS, BJORN)
    for command in ("watch 2", "timezone UTC"):
        for _ in range(answer_limits.ASKING + 4):
            club.post(PETE, command, club.to(PETE)[0])
        assert len(club.tick()) <= answer_limits.ASKING + 1
    assert club.store.watches.count() == 1


def test_unsubscribe_as_the_subject_of_an_empty_mail(club):
    club.register(PETE)
    (request,) = club.write(PETE, "", subject="unsubscribe")
    assert "Waiting: [leave]" in request.words
