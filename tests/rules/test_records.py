import hashlib
import hmac
import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from moderator.errors import Failure
from moderator.files import parse_yaml
from moderator.rules.cards import FULL_PACK, RANKS
from moderator.rules.dealing import Lot, SeededDealer, commitment
from moderator.rules.record import Record, verify
from tests.support.club import PETE, PUBLISHED, TIM, cli

RECORDS = Path(__file__).parents[1] / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text())


def sorted_moves(result):
    return result | {"moves": [(sorted(move["cards"]), move["strength"]) for move in result["moves"]]}


def run(command, record, tmp_path, *flags):
    (tmp_path / "record.yaml").write_text(yaml.safe_dump(record))
    return cli(command, tmp_path / "record.yaml", *flags)


def load(name):
    return yaml.safe_load((RECORDS / name).read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_replay(name):
    status, out, _ = cli("replay", RECORDS / name, "--json")
    assert status == 0
    assert sorted_moves(json.loads(out)) == sorted_moves(EXPECTED[name])


def fart(*moves, pack=PUBLISHED, sets=1):
    moves = [dict(zip(("seat", "set", "play"), move, strict=True)) for move in moves]
    return {
        "game": "fart-tennis",
        "rules": {"sets": sets},
        "players": ["A", "B"],
        "packs": [pack] * sets,
        "moves": moves,
    }


def wimbledon(*moves, players=2, **rules):
    moves = [dict(zip(("seat", "play", "partner"), move, strict=False)) for move in moves]
    pack = "5 7 K 2 3 7 5 Q 2 4 9 9 9 8 8 6 6 6 10 10"
    return {"game": "wimbledon", "rules": rules, "players": list("ABCD"[:players]), "packs": [pack], "moves": moves}


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (fart((1, 1, "9")), "move 1 (seat 1, set 1: 9) is illegal: You hold no 9; your hand is [K Q 5 4 2]"),
        (fart((1, 1, "4 4")), "You hold only one 4"),
        (fart((1, 1, "K Q")), "A serve needs a power card"),
        (fart((2, 1, "6")), "seat 1's in set 1"),
        (fart((1, 3, "2"), sets=3), "seat 1's in set 1"),
        (fart((1, 1, "banana")), "not a play"),
        (fart((1, 1, "pass"), (2, 1, "6")), "move 2 (seat 2, set 1: 6) is illegal: The match is over"),
        (fart(pack="2 2 2 2 2"), "pack 1 is impossible: it has 5 of the card 2"),
        (fart(pack="2 X"), "'X' is not a card"),
        (fart(pack="K Q J A K"), "would have been a let"),
        (fart(sets=3) | {"packs": [PUBLISHED]}, "pack 2 is missing"),
        (fart(sets=2), "1, 3 or 5 sets"),
        (fart() | {"format": 2}, "upgrade"),
        (wimbledon((1, "7"), (2, "7")), "does not beat the ball of 7"),
        (wimbledon((1, "7"), (2, "Q")), "A face card is played only as half of a pair"),
        (wimbledon((1, "K")), "A face card"),
        (wimbledon((1, "7"), (2, "7 5 2")), "one card or a pair"),
        (wimbledon((2, "7")), "the stroke of seat 1"),
        (wimbledon((1, "5 7")), "A serve is one card"),
        (wimbledon((1, "5"), (2, "flip")), "Only a serve"),
        (wimbledon((1, "5"), (2, "ghost")), "ghost cannot be called"),
        (wimbledon((1, "5"), (2, "7", "5")), "partner has no 5"),
        (wimbledon((1, "9"), players=4), "You hold no 9"),
        (wimbledon((3, "9"), players=4, tennis_doubles=True), "the stroke of seat 1"),
        (wimbledon((1, "5"), (4, "10"), players=4, tennis_doubles=True), "the stroke of seat 2"),
        (wimbledon((1, "5"), (2, "7", "6"), players=4, tennis_doubles=True), "partner has no 6"),
        (wimbledon((1, "5", "9"), players=4, two_card_serve=True), "a pair from one hand"),
    ],
)
def test_illegal_records_are_refused(record, why, tmp_path):
    status, out, err = run("replay", record, tmp_path, "--json")
    assert (status, out) == (2, "")
    assert why in err


def test_a_remade_pack_must_be_the_played_cards(tmp_path):
    record = load("wimbledon-doubles.yaml")
    record["packs"][1] = record["packs"][1].replace("3", "4", 1)
    assert "pack 2 is not made of the played cards: it adds 4 and lacks 3" in run("replay", record, tmp_path)[2]
    record["packs"] = record["packs"][:1]
    assert "pack 2 is missing" in run("replay", record, tmp_path)[2]


def test_an_unfinished_record_has_no_winner(tmp_path):
    record = load("wimbledon-tiebreak.yaml")
    record["moves"] = record["moves"][:-1]
    result = json.loads(run("replay", record, tmp_path, "--json")[1])
    assert (result["winner"], result["score"]) == (None, "6-6")


@pytest.mark.parametrize("game", ["fart-tennis", "wimbledon"])
def test_the_last_report_verifies_and_any_change_does_not(club, game, tmp_path):
    club.new_match(game=game, **({"sets": 3} if game == "fart-tennis" else {"length": "tiebreak"}))
    first = club.last(PETE)
    club.play_on()
    (attachment,) = club.last(TIM).message.iter_attachments()
    record = yaml.safe_load(attachment.get_content())
    assert commitment(record["seed"]) in first.text
    assert [letter for letter in club.to(PETE) if record["seed"] in letter.text] == [club.last(PETE)]
    assert run("verify", record, tmp_path)[0] == 0

    def fault(**changes):
        status, _, err = run("verify", record | changes, tmp_path)
        assert status == 1
        return err

    assert "the seed is wrong" in fault(seed="0" * 64)
    assert "pack 1 is wrong" in fault(seed="0" * 64, seed_hash=commitment("0" * 64))
    assert "the result is wrong" in fault(result=record["result"] | {"winner": 3 - record["result"]["winner"]})
    assert "the result is wrong" in fault(result=record["result"] | {"score": "9-9"})
    assert "the result is wrong" in fault(moves=record["moves"][:-1])
    assert "the result is missing" in fault(result=None)
    assert "move 1 " in fault(moves=[record["moves"][0] | {"play": "J J J J J"}, *record["moves"][1:]])
    read, number = Record.model_validate(parse_yaml(attachment.get_content(), "record")), len(record["packs"])
    cards = record["packs"][-1].split()
    for place, card in enumerate(cards):
        changed = " ".join([*cards[:place], RANKS[RANKS.index(card) - 1], *cards[place + 1 :]])
        with pytest.raises(Failure, match=f"pack {number} is wrong at card {place + 1}:"):
            verify(read.model_copy(update={"packs": [*record["packs"][:-1], changed]}), repr)


def test_verify_says_when_a_deal_was_stacked(club, tmp_path):
    club.published()
    assert "stacked the deal" in club.last(PETE).words
    status, out, _ = run("verify", yaml.safe_load(club.cli("match", "export", 1, "--reveal")), tmp_path)
    assert status == 0
    assert "STACKED" in out
    assert cli("verify", RECORDS / "published-example.yaml")[0] == 1


def test_the_shuffle_is_as_documented():
    def stream():
        for block in range(100):
            yield from hmac.new(b"example", f"pack 1 block {block}".encode(), hashlib.sha256).digest()

    cards, source = [rank for rank in RANKS for _ in range(4)], stream()
    for i in range(51, 0, -1):
        j = next(byte for byte in source if byte < 256 - 256 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    assert list(SeededDealer("example").pack(1, FULL_PACK)) == cards
    page = " ".join((Path(__file__).parents[2] / "docs" / "games.md").read_text().split())
    assert " ".join(cards) in page
    assert commitment("example") in page


def test_the_shuffle_is_uniform():
    def chi_squared(counts, cells, trials):
        return sum((counts[cell] - trials / len(cells)) ** 2 for cell in cells) / (trials / len(cells))

    orders = Counter(Lot(str(seed), "pack 1").shuffled(range(4)) for seed in range(24_000))
    assert chi_squared(orders, list(permutations(range(4))), 24_000) < 49.7  # 23 degrees of freedom, p = 0.001
    places = Counter(cell for seed in range(10_000) for cell in enumerate(Lot(str(seed), "x").shuffled(range(52))))
    cells = [(place, card) for place in range(52) for card in range(52)]
    assert chi_squared(places, cells, 520_000) * 51 / 52 < 2830  # 2,601 degrees of freedom, p = 0.001
