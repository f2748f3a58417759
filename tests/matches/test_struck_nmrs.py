"""An NMR that later proves to be our fault comes off the record by itself, with what followed from it."""

import pytest

from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.sheets import PACKS

PETES, SAM = "pete@example.org", "Sam Standby"
EXPIRED = "451 4.4.1 Connection timed out"


def nmrs(club, name=PETE):
    player = club.store.players.first(name=name)
    return [(one.match_id, one.turn) for one in club.store.attendance.where(player_id=player.id, missed=True)]


def told(club, reader, text):
    return any(text in letter.words for letter in club.to(reader))


def lose_mail(club, address=PETES, reply=EXPIRED):
    club.smtp.bounce[address], club.smtp.reports_wait = reply, True


def return_bounces(club):
    club.smtp.bounce.clear()
    club.smtp.return_reports()
    club.tick()


@pytest.mark.real_servers
def test_a_lost_sheet_that_bounces_on_the_fifth_day_clears_every_match(club):
    lose_mail(club)
    club.configure(bundle=True)
    for rival in (TIM, VENUS, BJORN):
        club.new_match(PETE, rival, packs=PACKS[:1], sets=1, tick=False)
    club.tick()
    club.smtp.bounce.clear()
    club.later("73h")
    assert nmrs(club) == [(1, 1), (2, 1), (3, 1)]
    club.clock.skip("2d")
    played = club.moves(1)
    return_bounces(club)
    assert (nmrs(club), club.moves(1)) == ([], played)
    for match in (1, 2, 3):
        news = f"The NMR of turn 1 in match #{match} is struck from the record of {PETE}"
        assert (told(club, PETE, news), told(club, GM, news), news in club.cli("log")) == (True, True, True)


@pytest.mark.parametrize("reply", [EXPIRED, "550 5.4.5 Over the limit", "554 5.4.7 Expired", "550 Gave up"])
@pytest.mark.parametrize("bundle", [False, True])
def test_only_the_turns_whose_reports_were_lost_are_cleared(club, reply, bundle):
    club.configure(bundle=bundle)
    lose_mail(club, reply=reply)
    club.new_match(flags=["--deadline", "1d"])
    club.deadline()
    club.smtp.bounce.clear()
    for _ in range(3):
        club.deadline()
    before, tims = nmrs(club), nmrs(club, TIM)
    assert before[:3] == [(1, 1), (1, 2), (1, 3)]
    return_bounces(club)
    assert (nmrs(club), nmrs(club, TIM)) == (before[2:], tims)


def test_a_result_that_comes_back_after_five_days_is_sent_again(club):
    club.published()
    lose_mail(club)
    club.gm(f"award 1 to {TIM}")
    club.clock.skip("121h")
    return_bounces(club)
    assert "on the GM's ruling" in club.last(PETE).words


def test_an_nmr_stands_if_the_address_does_not_exist(club):
    lose_mail(club, reply="550 5.1.1 No such user")
    club.published()
    club.deadline()
    return_bounces(club)
    assert nmrs(club) == [(1, 1)]


def test_an_nmr_stands_if_only_the_reminder_was_lost(club):
    club.published()
    lose_mail(club)
    club.later("50h")
    club.smtp.bounce.clear()
    club.deadline()
    return_bounces(club)
    assert nmrs(club) == [(1, 1)]


@pytest.mark.parametrize(("sender", "words"), [(PETES, "4"), (GM, f"gm orders 1 for {PETE}: 4")])
def test_a_lost_request_to_confirm_counts_like_a_lost_report(club, sender, words):
    club.published()
    lose_mail(club, sender)
    club.write(sender, words)
    club.smtp.bounce.clear()
    club.deadline()
    assert nmrs(club) == [(1, 1)]
    return_bounces(club)
    assert nmrs(club) == []


def test_an_order_that_came_in_time_and_was_read_too_late_clears_its_nmr(club):
    club.published()
    order = club.compose(PETE, "5", club.last(PETE))
    club.mailbox.withheld[order] = "body"
    club.deliver(order)
    for pause in ("1m", "73h", "49h"):
        club.later(pause)
    assert nmrs(club) == [(1, 1)]
    club.mailbox.withheld.clear()
    club.tick()
    assert (nmrs(club), told(club, PETE, "we were late to read"), told(club, GM, "is struck")) == ([], True, True)


def test_partners_are_cleared_together(club):
    club.configure(mass_nmr_brake=False)
    lose_mail(club)
    club.new_match(PETE, VENUS, TIM, BJORN, game="wimbledon", packs=PACKS[:1])
    club.smtp.bounce.clear()
    club.deadline()
    assert nmrs(club) == [(1, 1)]
    return_bounces(club)
    assert nmrs(club) == nmrs(club, TIM) == []


@pytest.fixture
def warned(club):
    """Pete has been sent nothing, and has missed two turns. Sam is invited."""
    club.register(SAM)
    club.gm(f"for {SAM}: standby")
    lose_mail(club)
    club.league(players=[PETE, TIM], rules={"sets": 5}, deadline="1d")
    club.play_on(silent=[PETE], until=lambda: "standby is wanted" in club.last(SAM).subject)
    return club


@pytest.mark.parametrize("accepted", [False, True])
def test_the_warning_and_the_invitation_are_withdrawn(warned, accepted):
    club, invitation = warned, warned.last(SAM)
    if accepted:
        club.reply(SAM, "accept")
    return_bounces(club)
    assert (nmrs(club), told(club, PETE, "our warning is withdrawn")) == ([], True)
    assert ("no longer free" if accepted else "our invitation is withdrawn") in club.last(SAM).words
    assert told(club, GM, f"The place of {PETE} in Winter League is no longer on offer")
    club.write(SAM, "accept", invitation)
    club.play_on(silent=[PETE], until=lambda: nmrs(club))
    assert (PETE in club.show()["players"], club.store.absences.count()) == (True, 0)
    club.play_on(silent=[PETE], until=lambda: club.store.absences.count())
    assert (len(nmrs(club)), "standby is wanted" in club.last(SAM).subject) == (2, True)


def test_a_warning_that_later_nmrs_have_earned_stands(club):
    lose_mail(club)
    club.league(players=[PETE, TIM], rules={"sets": 5}, deadline="1d")
    club.smtp.bounce.clear()
    club.play_on(silent=[PETE], until=lambda: len(nmrs(club)) == 3)
    return_bounces(club)
    assert (len(nmrs(club)), club.store.absences.count()) == (2, 1)


def test_where_a_standby_has_sat_down_the_gm_gets_the_command_that_gives_the_place_back(warned):
    club = warned
    club.reply(SAM, "accept")
    club.play_on(silent=[PETE], until=lambda: SAM in club.show()["players"])
    return_bounces(club)
    assert (nmrs(club), told(club, PETE, "is struck")) == ([], True)
    assert told(club, GM, f"gm replace {SAM} with {PETE} in 1")
    club.gm(f"replace {SAM} with {PETE} in 1")
    assert PETE in club.show()["players"]


def test_where_the_match_was_forfeited_the_gm_gets_the_command_that_replays_it(club):
    lose_mail(club)
    club.league(players=[PETE, TIM], rules={"sets": 5}, deadline="1d", forfeit_after=2)
    club.play_on(silent=[PETE])
    return_bounces(club)
    assert (nmrs(club), told(club, GM, "gm cancel 1")) == ([], True)
