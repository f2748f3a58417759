import pytest

from tests.support.club import BJORN, GM, PETE, TIM, VENUS

WINTER, SAM = "Winter League", "Sam Standby"


def shown(club):
    return club.cli("league", "show", WINTER, "--json")


def told(club, reader, text):
    return any(text in letter.words for letter in club.to(reader))


def standby(club):
    club.register(SAM)
    club.gm(f"for {SAM}: standby")


@pytest.fixture
def accepted(club):
    """Tim has missed two turns, and Sam has said yes."""
    standby(club)
    club.league(players=[PETE, TIM], rules={"sets": 5})
    club.play_on(silent=[TIM], until=lambda: "standby is wanted" in club.last(SAM).subject)
    assert "place in Winter League is on offer" in club.last(TIM).words
    assert "keeps the place by writing" in club.reply(SAM, "accept").words
    assert TIM in club.show()["players"]
    return club


def test_a_warned_player_who_writes_keeps_their_place(accepted):
    accepted.reply(TIM, "status")
    assert "no longer free" in accepted.last(SAM).words
    accepted.play_round(silent=[TIM])
    accepted.deadline()
    assert TIM in accepted.show()["players"]


def test_the_standby_is_seated_at_the_next_deadline_with_a_clean_record(accepted):
    accepted.play_round(silent=[TIM])
    accepted.deadline()
    assert SAM in accepted.show()["players"]
    assert {row["player"]: row["nmrs"] for row in shown(accepted)["table"]} == {PETE: 0, SAM: 0}
    assert f"was {TIM}'s before turn" in accepted.cli("match", "show", 1)
    for decision in ("is on offer", f"{SAM} is invited", f"{SAM} has taken over"):
        assert decision in accepted.cli("log")
        assert told(accepted, GM, decision)


def doubles(club):
    club.league(
        game="wimbledon", rules={"length": "tiebreak"}, players=[[PETE, TIM], [VENUS, BJORN]], legs=2, rounds="in turn"
    )


@pytest.mark.parametrize(("words", "waiting"), [(f"withdraw from {WINTER}", True), ("leave", False)])
def test_when_one_of_a_pair_goes_a_standby_is_invited_and_the_partner_plays_on(club, words, waiting):
    if waiting:
        standby(club)
    doubles(club)
    club.reply(TIM, words)
    club.reply(TIM, "confirm")
    letters = len(club.to(TIM))
    assert (club.show()["status"], told(club, PETE, "Your pair stays in")) == ("playing", True)
    club.play_round()
    assert club.moves()
    if not waiting:
        standby(club)
    club.write(SAM, "accept", next(letter for letter in club.to(SAM) if "standby is wanted" in letter.subject))
    for match in (1, 2):
        club.gm(f"award {match} to {SAM}")
    assert {(row["player"], row["played"], row["withdrawn"]) for row in shown(club)["table"]} == {
        (f"{PETE} & {SAM}", 2, False),
        (f"{VENUS} & {BJORN}", 2, False),
    }
    assert len(club.to(TIM)) == letters


def test_the_gm_fills_the_places_that_the_house_keeps(club):
    doubles(club)
    club.register(SAM)
    for words in (f"withdraw {TIM} from", f"withdraw {VENUS} from", f"replace {VENUS} with {SAM} in"):
        club.gm(f"{words} {WINTER}")
    assert set(club.show()["sides"]) == {f"{PETE} & The House", f"{SAM} & {BJORN}"}
    club.gm(f"withdraw {PETE} from {WINTER}")
    assert shown(club)["champion"] == f"{SAM} & {BJORN}"


def test_replacing_someone_who_withdrew_brings_the_place_back(club):
    club.league(players=[PETE, TIM], legs=2, rounds="in turn")
    club.register(SAM)
    club.gm(f"withdraw {TIM} from {WINTER}")
    club.gm(f"replace {TIM} with {SAM} in {WINTER}")
    assert [row["withdrawn"] for row in shown(club)["table"]] == [False, False]
    assert set(club.show(2)["players"]) == {PETE, SAM}


@pytest.mark.parametrize(("answer", "ending"), [("accept", "resigned"), ("resign", "resigned"), ("decline", None)])
def test_a_pair_resigns_only_if_both_agree(club, answer, ending):
    club.new_match(PETE, VENUS, TIM, BJORN, game="wimbledon")
    club.reply(PETE, "resign")
    assert f"{TIM} must agree" in club.reply(PETE, "confirm").words
    assert club.show()["status"] == "playing"
    if answer == "resign":
        club.gm(f"for {TIM}: resign")
    else:
        club.reply(TIM, answer)
    assert club.show()["ending"] == ending


def test_an_error_as_an_invitation_expires_does_not_leave_the_place_on_offer_for_ever(club):
    club.league(players=[PETE, TIM])
    club.register(VENUS)
    club.gm(f"for {VENUS}: standby")
    club.gm(f"withdraw {PETE} from Winter League")
    snapshot = club.store.matches[1].snapshot
    for state, healthy in (("{", False), (snapshot, True)):
        with club.store.transaction():
            club.store.matches.change({"snapshot": state}, id=1)
        club.clock.skip("4d")
        club.cycle.run()
        assert (club.attempt("status")[0] == 0) == healthy
    assert club.show()["ending"] == "forfeited"
