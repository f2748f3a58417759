"""A doubtful order, from the mail that raises it to the deadline."""

from datetime import timedelta
from email.utils import format_datetime

import pytest

from tests.support.club import PETE, PUBLISHED, TIM

WEEKLY = ("--deadline", "every friday 18:00")


@pytest.fixture
def tim_to_play(club):
    """Tim holds A J 8 7 6, and the ball is 2."""
    club.published()
    club.reply(PETE, "2 Q")
    return club


def test_the_published_example_in_the_authors_own_words(club):
    club.published()
    for name, words in [
        (PETE, "Pete opens with a gentle guff of 2 and Beans."),
        (TIM, "I reply with a 6"),
        (PETE, "7 (4+3)"),
        (TIM, "Tim comes back with an Aced 15 (A 8 7)"),
        (PETE, "I need 19, so I'll play 10 + 6 + 3 = 19, which goes back as 16"),
        (TIM, "Phew. I'll volley"),
        (PETE, "Pete plays a Volley card"),
    ]:
        assert "Please check" not in club.reply(name, words).words, words
    # With J J 4 left Tim has no return, so he is not asked for one.
    assert club.moves() == ["2 Q", "6", "4 3", "A 8 7", "10 6 3", "K", "K", "pass"]


def test_a_doubt_shows_its_readings_and_yes_takes_the_first(tim_to_play):
    club = tim_to_play
    receipt = club.reply(TIM, "a 7")
    assert receipt.subject.startswith("Please check. Your turn")
    assert "You may have meant [set 1: 7] or [set 1: A 7]" in receipt.words
    assert [body.strip() for _, body in receipt.links[:2]] == ["set 1: 7", "set 1: A 7"]
    assert "doubtful" in [mail["outcome"] for mail in club.cli("mail", "list", "--player", TIM, "--json")]
    assert club.moves() == ["2 Q"]
    club.reply(TIM, "Yes please")
    assert club.moves() == ["2 Q", "7"]
    assert "no offer open" in club.write(TIM, "yes", receipt)[0].words


@pytest.mark.parametrize(("words", "played"), [("a 7", "7"), ("8 7 = 14", "8 7"), ("set 1: 8\nset 1: 7", "7")])
def test_at_the_deadline_the_first_of_two_readings_stands(tim_to_play, words, played):
    club = tim_to_play
    club.reply(TIM, words)
    assert club.moves() == ["2 Q"]
    club.deadline()
    assert club.moves() == ["2 Q", played]
    assert f"the likeliest reading, [set 1: {played}], was played" in club.last(TIM).words


@pytest.mark.parametrize(
    "words", ["Should I play the 8?", "8\nno, ignore that", "I rate this game an 8", "Maybe the 8"]
)
def test_an_offer_is_repeated_by_the_reminder_and_never_played_unanswered(tim_to_play, words):
    club = tim_to_play
    assert "Reply [yes] for [set 1: 8]" in club.reply(TIM, words).words
    (reminder,) = club.next_timer()
    assert ("Reminder" in reminder.subject, "Reply [yes] for [set 1: 8]" in reminder.words) == (True, True)
    assert "set 1: 8" in [body.strip() for _, body in reminder.links]
    club.deadline()
    assert (club.moves(), club.store.attendance.count(missed=True)) == (["2 Q", "nmr"], 0)
    assert "you have no NMR on your record" in club.last(TIM).words


def test_yes_to_the_reminder_takes_the_offer(tim_to_play):
    tim_to_play.reply(TIM, "the 8 and 7 beckon")
    tim_to_play.next_timer()
    tim_to_play.reply(TIM, "yes")
    assert tim_to_play.moves() == ["2 Q", "8 7"]


@pytest.mark.parametrize(("answer", "played"), [("go", "8"), ("yes", "8"), ("no", "8"), ("8 A", "8 A"), (None, "8")])
def test_an_order_beside_unread_cards_is_filed_as_it_stands_and_the_turn_waits(tim_to_play, answer, played):
    club = tim_to_play
    receipt = club.reply(TIM, "8\nand maybe the ace too")
    assert "it names a card that you hold. [set 1: 8] is on file as it stands" in receipt.words
    assert club.moves() == ["2 Q"]
    club.reply(TIM, answer) if answer else club.deadline()
    assert club.moves() == ["2 Q", played]


def test_chat_from_someone_who_owes_nothing_does_not_hold_the_turn(tim_to_play):
    tim_to_play.reply(PETE, "See you at the 10 bells")
    tim_to_play.reply(TIM, "8")
    assert tim_to_play.moves() == ["2 Q", "8"]


def test_an_offer_of_a_command_lapses_when_the_next_mail_passes_it_over(club):
    club.published(*WEEKLY)
    assert "Reply [yes] for [clear]" in club.reply(PETE, "I forget things so easily").words
    club.later("1h")
    club.reply(PETE, "5")
    club.later("1h")
    club.reply(PETE, "Yes")
    club.deadline()
    assert club.moves() == ["5"]


@pytest.mark.parametrize(("answer", "played"), [("no", "4"), ("go", "4"), ("yes", "5"), ("set 1: 2", "2")])
def test_a_doubt_holds_a_turn_that_has_all_its_orders(club, answer, played):
    club.new_match(packs=[PUBLISHED] * 3, sets=3)
    club.reply(PETE, "set 1: 4\nset 3: 4")
    assert "Any orders on file still stand" in club.reply(PETE, "set 1: maybe the 5").words
    club.reply(TIM, "2")
    assert club.moves() == []
    club.reply(PETE, answer)
    assert club.moves() == [played, "2", "4"]


def test_an_order_for_one_set_leaves_the_doubt_in_another(club):
    club.new_match(packs=[PUBLISHED] * 3, sets=3)
    club.reply(PETE, "set 1: 4 5 = 10\nset 3: 5 or 4")
    club.reply(PETE, "set 3: 2")
    club.reply(TIM, "2")
    club.deadline()
    assert club.moves() == ["4 5", "2", "2"]


def test_yes_to_an_older_mail_takes_no_later_offer(tim_to_play):
    club = tim_to_play
    first = club.reply(TIM, "a 7")
    club.later("1h")
    club.reply(TIM, "maybe the 8")
    assert "no offer open" in club.write(TIM, "yes", first)[0].words
    club.reply(TIM, "yes")
    assert club.moves() == ["2 Q", "8"]


def test_a_doubt_with_no_key_neither_holds_nor_stands(tim_to_play):
    club = tim_to_play
    club.write(TIM, "a 7")
    club.write(TIM, "yes")
    club.deadline()
    assert club.moves() == ["2 Q", "nmr"]


def test_a_doubt_about_a_stroke_that_has_gone_offers_nothing(tim_to_play):
    club = tim_to_play
    (answer,) = club.write(PETE, "maybe the 5", club.to(PETE)[0])
    assert ("already been played" in answer.words, "may have meant" in answer.words) == (True, False)


def test_yes_takes_the_fix_for_a_misspelt_command(tim_to_play):
    assert "Reply [yes] for [status]" in tim_to_play.reply(TIM, "stauts").words
    assert "Here is how things stand" in tim_to_play.reply(TIM, "yes").words


def test_doubts_on_a_sheet_are_answered_match_by_match(club):
    club.configure(bundle=True)
    for _ in range(2):
        club.published(*WEEKLY, tick=False)
    club.tick()
    sheet = club.reply(PETE, "match 1: maybe the 4\nmatch 2: 5 or 4")
    assert {"match 1", "match 2"} == {body[:7] for _, body in sheet.links if "set 1: " in body}
    club.reply(PETE, "yes")
    assert not club.store.offers.count()
    club.deadline()
    assert (club.moves(1), club.moves(2)) == (["4"], ["5"])


def test_our_notation_counts_when_pasted_above_the_quote_and_not_in_our_own_sentences(club):
    club.published()
    for ours in (
        "at the top of your reply, like\n[set 1: 2]\nwithout the brackets.",
        "[2]=2, [2 Q]=2",
        "An NMR would play [2].",
    ):
        club.reply(PETE, ours)
    club.reply(PETE, "status")
    assert club.moves() == []
    club.reply(PETE, "[4 Q]=4")
    assert club.moves() == ["4 Q"]


def test_a_play_that_throws_a_set_away_is_a_warning_and_earns_a_reminder(tim_to_play):
    club = tim_to_play
    receipt = club.reply(TIM, "J 8")
    assert receipt.subject.startswith("Please check. Your turn")
    assert ("Nothing is owed" in receipt.words, "keep the set alive: [set 1: 6]" in receipt.words) == (False, True)
    assert [letter.subject[:8] for letter in club.next_timer()] == ["Reminder"]
    club.deadline()
    assert club.moves() == ["2 Q", "J 8"]


def test_the_report_says_which_sets_were_played_for_someone_who_ordered_the_rest(club):
    club.new_match(packs=[PUBLISHED] * 5)
    club.reply(PETE, "set 3: 4")
    club.deadline()
    assert "No order of yours covered sets 1 and 5" in club.last(PETE).words.partition("THE SCORE")[0]
    assert "No order of yours covered" not in club.last(TIM).words


def test_clear_says_that_tactics_still_stand(club):
    club.new_match(game="wimbledon", flags=WEEKLY)
    assert "Still standing" not in club.reply(PETE, "clear").words
    club.reply(PETE, "tactics shed")
    assert "Still standing, and playing for you: [tactics shed]" in club.reply(PETE, "cancel my orders").words


@pytest.mark.parametrize(("correction", "played"), [("set 1: 5", "5"), ("5", "5"), ("clear", "nmr")])
def test_a_mail_that_arrives_after_its_own_correction_does_not_replace_it(club, correction, played):
    club.published(*WEEKLY)
    report = club.last(PETE)
    club.later("2h")
    first, second = (format_datetime(club.clock.now() - timedelta(minutes=ago)) for ago in (30, 20))
    club.write(PETE, correction, report, Date=second)
    (answer,) = club.write(PETE, "set 1: 4", report, Date=first)
    assert "the later one stands" in answer.words
    club.deadline()
    assert club.moves() == [played]


@pytest.mark.parametrize("clocks", [(timedelta(days=9), timedelta()), (timedelta(), -timedelta(days=400))])
def test_a_wrong_clock_does_not_shut_out_a_correction(club, clocks):
    club.published(*WEEKLY)
    report = club.last(PETE)
    for error, order in zip(clocks, ("4", "5"), strict=True):
        club.later("1h")
        club.write(PETE, order, report, Date=format_datetime(club.clock.now() + error))
    club.deadline()
    assert club.moves() == ["5"]


def test_yes_takes_an_offer_that_was_merged_with_an_older_letter(club):
    club.configure(bundle=True)
    club.published()
    report, club.smtp.down = club.last(PETE), True
    for text in ("status", "maybe the 4 would do nicely"):
        club.post(PETE, text, report)
        club.cycle.run()
        club.clock.skip("1h")
    club.smtp.down = False
    (merged,) = [letter for letter in club.tick() if "[yes]" in letter.words]
    club.write(PETE, "yes", merged)
    assert club.moves() == ["4"]
