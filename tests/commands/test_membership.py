import pytest

from tests.support.club import GM, PETE, TIM, VENUS

NEW = "newcomer@example.org"


def names(club):
    return [player["name"] for player in club.cli("player", "list", "--json")]


def test_a_newcomer_joins_and_plays_the_house_tonight(club):
    assert "[join Your Silly Name]" in club.write(NEW, "Hello, what is this?")[0].words
    club.write(NEW, "join Sir Reginald Windbottom")
    assert names(club) == []
    assert "Welcome, Sir Reginald Windbottom" in club.reply(NEW, "confirm").words
    club.reply(NEW, "practice\npractice wimbledon")
    assert "already have a practice match" in club.reply(NEW, "practice wimbledon").words
    for _ in range(100):
        for match, _, orders in club.owed():
            club.reply(NEW, "\n".join(orders), match)
    assert [(m["game"], m["status"]) for m in club.cli("match", "list", "--json")] == [
        ("fart-tennis", "finished"),
        ("wimbledon", "finished"),
    ]
    assert not any(player["ratings"] for player in club.cli("player", "ratings", "--json")["players"])


def test_practice_does_not_divert_the_rest_of_a_mail(club):
    club.published()
    club.reply(PETE, "practice\nset 1: 4")
    assert (club.moves(1), club.moves(2)) == (["4"], [])


def test_a_name_is_suggested(club):
    club.register(PETE)
    assert "That name is taken" in club.write(NEW, f"join {PETE}")[0].words
    (request,) = club.write(NEW, "join")
    club.reply(NEW, "confirm")
    assert f'you will be "{names(club)[1]}"' in request.words


def test_approved_and_closed_entry(club):
    club.configure(entry="closed")
    assert "invitation only" in club.write(NEW, "join Gusty")[0].words
    club.configure(entry="approved")
    club.write(NEW, "join Gusty")
    club.reply(NEW, "confirm")
    assert names(club) == []
    assert "[gm approve Gusty" in club.last(GM).words
    club.gm("approve Gusty")
    assert "Welcome, Gusty" in club.last(NEW).words


@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_a_challenge(club, answer):
    club.register(PETE, TIM)
    club.write(PETE, "status")
    assert f"Did you mean {TIM}?" in club.reply(PETE, "challenge Tim").words
    club.reply(PETE, f"challenge {TIM} at Wimbledon")
    club.reply(TIM, answer)
    assert [match["game"] for match in club.cli("match", "list", "--json")] == ["wimbledon"] * (answer == "accept")
    assert f"{TIM} has {answer.rstrip('e')}ed" in club.last(PETE).words
    assert not any("pete@" in letter.data.decode() for letter in club.to(TIM))


def test_a_watcher_sees_only_what_is_public(club):
    club.published()
    club.register(VENUS)
    club.write(VENUS, "status")
    club.reply(VENUS, "watch 1")
    club.reply(PETE, "2 Q")
    assert "[2 Q]" in club.last(VENUS).text
    assert "hand" not in club.last(VENUS).text
    club.reply(VENUS, "match 1\nset 1: 6\nunwatch 1")
    seen = len(club.to(VENUS))
    club.reply(TIM, "7")
    assert (club.moves(), len(club.to(VENUS))) == (["2 Q", "7"], seen)


def test_leaving_stops_all_mail_until_they_join_again(club):
    club.published()
    club.reply(PETE, "leave")
    club.reply(PETE, "confirm")
    club.gm("announce: Hello all")
    assert (club.show()["winner"], names(club)) == (2, [TIM])
    assert "last mail" in club.last(PETE).words
    club.write(PETE, "join")
    club.reply(PETE, "confirm")
    assert names(club) == [PETE, TIM]


def test_when_one_of_three_resigns_the_house_plays_on(club):
    club.new_match(PETE, TIM, VENUS, game="wimbledon", ghost="server")
    for name, status in ((PETE, "playing"), (TIM, "finished")):
        club.reply(name, "resign")
        club.reply(name, "confirm")
        assert club.show()["status"] == status
    assert club.show()["players"][club.show()["winner"] - 1] == VENUS
