import re

from moderator.matches import turns
from moderator.pundit import reviews
from moderator.runtime import reviewing
from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.plugins import HIGH_CARD, installed
from tests.support.seasons import order

# The server holds 2 3 4 J J, and the receiver 10 9 8 7 K.
STRONG_RECEIVER = "2 3 4 J J 10 9 8 7 K"


def finish(club, *matches):
    with club.moderator.transaction() as tx:
        for match_id in matches:
            turns.play_out(tx, tx.match(match_id))


def test_review_mails_the_best_play_its_cost_and_the_split(club, careful_pundit):
    club.configure(site_url="https://example.org/")
    club.new_match(packs=[STRONG_RECEIVER], sets=1)
    assert "no finished match #1" in club.reply(PETE, "review 1").words
    assert not club.store.reviews.count()
    order(club, 1, PETE, "2")
    order(club, 1, TIM, "set 1: pass!")
    club.tick()
    words = club.reply(TIM, "review 1\nreview 1").words
    assert f"review of match #1, {PETE} v {TIM}: 1-0." in words
    cost = int(re.search(rf"Stroke #2, in set #1: {TIM} played \[pass\]\. Best was \[.+?\], .+? (\d+)%", words)[1])
    deal, play = map(int, re.search(r"([-+]\d+)% from the deal and the draws, and ([-+]\d+)% from", words).groups())
    assert (cost > 50, deal + play, play > 40) == (True, 50, True)
    assert all(text in words for text in (f"Accuracy of {TIM}: 0%", "match-1.html", "one match to a mail"))


def test_reviews_follow_the_mail_a_few_to_a_cycle_and_are_made_once(club, monkeypatch):
    matches = [club.new_match(sets=1) for _ in range(reviewing.PER_CYCLE + 1)]
    finish(club, *matches)
    work_out, sent = reviews.work_out, []
    monkeypatch.setattr(reviews, "work_out", lambda *given: sent.append(len(club.letters)) or work_out(*given))
    assert club.tick()
    assert sent == [len(club.letters)] * reviewing.PER_CYCLE
    club.tick()
    assert "turning point" in club.reply(PETE, "review 1").words
    assert len(sent) == club.store.reviews.count() == len(matches)


def test_a_game_with_no_pundit_and_a_broken_match_hold_nothing_up(club):
    with installed(HIGH_CARD):
        finish(club, club.new_match(game="high-card"), club.new_match(VENUS, BJORN, sets=1, tick=False))
        with club.store.transaction():
            club.store.matches.change({"snapshot": "[2,{"}, id=2)
        reviewing.catch_up(club.moderator, club.cycle._stop)
        assert club.store.unreviewed() == []
        club.tick()
        assert "cannot review match #1" in club.reply(PETE, "review 1").words


def test_the_last_issue_waits_for_its_reviews_and_goes_in_the_same_cycle(club, careful_pundit):
    club.league(players=[PETE, TIM], deadline="every friday 18:00")
    home, away = club.store.names_in(1)
    order(club, 1, home, "set 1: pass!")
    letters = club.deadline()
    assert ["Gazette no." in letter.subject for letter in letters] == [False, False, True, True, True]
    assert f"Howler of the week. {home} played [pass] against {away}" in club.last(GM).words
    assert club.tick() == []
