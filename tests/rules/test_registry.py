from moderator.rules.registry import game_named, games, player_counts
from tests.support.plugins import AUCTION, HIGH_CARD, installed


def test_a_game_declares_its_player_counts():
    assert player_counts(game_named("wimbledon")) == (2, 3, 4)
    with installed(AUCTION) as auction:
        assert player_counts(auction) == (5,)
        assert next(iter(games())) == "auction"
    assert "auction" not in games()


def test_a_game_that_declares_none_is_for_two():
    with installed(HIGH_CARD) as high_card:
        assert player_counts(high_card) == (2,)
