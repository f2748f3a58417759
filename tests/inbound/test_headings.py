import pytest

from tests.support.club import PETE, TIM, VENUS
from tests.support.sheets import PACKS, on_file, three_matches


@pytest.fixture
def sheet(club):
    return three_matches(club)


def test_headings_of_every_kind_say_which_match_is_meant(club, sheet):
    for text in (
        "match 2\nset 1: 4",
        "Match #2, Fart Tennis v Venus\n\nset 1: 4",
        "match two\nset 1: 4",
        "game 2\nset 1: 4",
        "v Venus\nset 1: 4",
        "against Venus:\nset 1: 4",
        "Vs. venus windy\nset 1: 4",
        "*Match 2 v Venus Windy*\nset 1: 4",
        "Fart Tennis v Windy:\nset 1: 4",
        "Pete v Venus\nset 1: 4",
        "Venus:\nset 1: 4",
        "match 2: v Venus\nset 1: 4",
        "Wimbledon:\nFart Tennis v Venus\nset 1: 4",
        "For match 2 (the windy one):\nset 1: 4",
        "match 2 set 1: 4",
        "Match 2, set 1 - 4",
        "match 2: set 1: 4",
        "match 2 v Venus, set 1: 4",
        "v Venus: set 1: 4",
        "v Venus set 1: 4",
        "match 2 set 1:\n4",
        "match 1 set 1:\nmatch 2 set 1: 4\nmatch 2 set 3:\nmatch 3 orders:",
        "match 1 set 1: match 2 set 1: 4 match 2 set 3: match 3 orders:",
    ):
        (answer,) = club.write(PETE, text, sheet)
        assert (on_file(club), "Please check" in answer.words) == ({2: ["set 1: 4"]}, False), text
        club.write(PETE, "match 2\nclear", club.last(PETE))
        club.clock.skip("2h")  # There is a limit to the answers in a day.


def test_nothing_under_a_heading_that_is_not_understood_is_played(club, sheet):
    for heading in (
        "Match 2 v Tim",
        "Match 2 v Alice",
        "match 2: v Tim",
        "v Venus Smith",
        "match 9",
        "v Alice",
        "against Vensu:",
        "mtach 2",
        "#2",
        "The other one:",
        "second match",
        "Venus",
        "Now for Venus's lot:",
        "Venus: set 3: 5",
        "Match 2 was a disgrace",
    ):
        (answer,) = club.write(PETE, f"match 1\nset 1: 2 Q\n{heading}\nset 1: 5", sheet)
        filed = on_file(club)
        assert filed.pop(1) == ["set 1: 2 Q"], heading
        assert filed == {} or heading == "Venus: set 3: 5", heading
        assert filed or "did not count" in answer.words, heading
        club.write(PETE, "match 1\nclear\nmatch 2\nclear", club.last(PETE))


def test_a_wrong_heading_shuts_out_orders_in_a_reply_to_one_report(club):
    club.published("--deadline", "every friday 18:00")
    for heading in ("Match 2 v Alice", "v Alice", "match 1 v Alice"):
        assert "did not count" in club.reply(PETE, f"{heading}\nset 1: 5").words
    for chat in ("v good game so far", "Against all odds, here goes", "Match 1 v Tim", "Good game Tim"):
        assert "a good stroke" in club.reply(PETE, f"{chat}\n\nset 1: 5").words, chat


def test_two_matches_against_one_player_need_their_numbers(club, sheet):
    club.new_match(PETE, TIM, packs=PACKS, sets=3)
    assert "match #1 or #4" in club.reply(PETE, "v Tim\nset 1: 4").words.lower()
    assert on_file(club) == {}


def test_an_order_with_no_heading_counts_only_if_one_match_could_be_meant(club, sheet):
    assert "does not say which" in club.write(PETE, "set 1: 4", sheet)[0].words
    assert "does not say which" in club.write(PETE, "5", sheet)[0].words
    assert on_file(club) == {}
    club.write(PETE, "serve 4 / min", sheet)
    assert on_file(club) == {3: ["ordered"]}


def test_the_one_match_that_was_owed_needs_no_heading(club):
    club.configure(bundle=True)
    club.new_match(TIM, PETE, packs=PACKS[:1], sets=1, tick=False)
    club.new_match(PETE, VENUS, packs=PACKS[:1], sets=1)
    club.reply(PETE, "5")
    assert (club.moves(1), club.moves(2)) == ([], ["5"])


@pytest.mark.parametrize("mark", ["> ", ">", "| ", ""])
def test_the_form_may_be_filled_in_inside_the_quote(club, sheet, mark):
    text = sheet.text.replace("\nmatch 1 set 3:", "\nmatch 1 set 3: 2 Q").replace(
        "\nmatch 2 set 1:", "\nmatch 2 set 1: 4"
    )
    quote = "".join(f"{mark}{line}\n" for line in text.splitlines()).replace(
        f"{mark}match 3 orders:\n", f"{mark}match 3 orders:\n\nserve 5\n\n"
    )
    (answer,) = club.write(
        PETE, f"match 2 set 1: 5\n\nOn Monday, The Windy Gazette wrote:\n{quote}", subject=f"Re: {sheet.subject}"
    )
    assert on_file(club) == {1: ["set 3: 2 Q"], 2: ["set 1: 5"], 3: ["ordered"]}
    assert "Please check" not in answer.words


def test_a_form_in_an_older_quote_and_an_untouched_one_are_no_orders(club, sheet):
    filled = sheet.text.replace("\nmatch 1 set 3:", "\nmatch 1 set 3: 2 Q")
    (form,) = {body for _, body in sheet.links if body.count(":\r\n") == 5}
    for text in ("".join(f"> > {line}\n" for line in filled.splitlines()), form):
        (answer,) = club.write(PETE, text, subject=f"Re: {sheet.subject}")
        assert ("I found no order" in answer.words, "You wrote" in answer.words, on_file(club)) == (True, False, {})


def test_the_minimum_goes_wherever_nothing_else_is_ordered(club, sheet):
    club.write(PETE, "match 1\nall sets: min\nset 3: 5", sheet)
    assert on_file(club) == {1: ["set 1: min", "set 3: 5"]}
    assert "minimum nowhere" in club.write(PETE, "all matches: min\nset 1: 4", sheet)[0].words
    club.write(PETE, "all matches: min\nmatch 2 set 1: 9", sheet)
    assert on_file(club) == {1: ["set 1: min", "set 3: 5"], 2: ["set 3: min"], 3: ["ordered"]}


def test_the_minimum_is_no_plan_for_a_later_turn(club, sheet):
    club.deadline()
    assert "already been played" in club.write(PETE, "all matches: min", sheet)[-1].words
    assert not {1, 2} & set(on_file(club))


def test_a_line_is_read_by_its_own_matchs_game(club, auction):
    club.published()
    club.reply(PETE, "pass!\ngo")
    club.deadline()
    assert club.moves() == ["pass"]


def test_cards_that_name_another_match_never_land_in_the_one_above(club, sheet):
    for line in (
        "set 3 match 2: 5",
        "set 3 v Venus: 5",
        "set 3: 5 (match 2)",
        "set 3: 5 against venus",
        "v Tim set 3: 5, v Venus set 3: 4",
        "match 1 set 3: 5; v Venus set 3: 4",
        "Vensu\nset 3: 5",
        "The other one\nset 3: 5",
        "M2 -\nset 3: 5",
        "match 1 and 2\nset 3: 5",
        "match 1 & match 2\nset 3: 5",
        "matches 1 and 2\nset 3: 5",
        "all matches: min except match 2",
        "all matches: min\nexcept against Venus",
    ):
        (answer,) = club.write(PETE, f"match 1\nset 1: 4\n{line}", sheet)
        assert (on_file(club), "Please check" in answer.words) == ({1: ["set 1: 4"]}, True), line
    assert 2 in club.cli("mail", "list", "--json")[-2]["matches"]


def test_our_own_heading_pasted_back_and_chat_under_a_heading_are_understood(club, sheet):
    for heading in (
        "Match 2 v Venus Windy · 0-0",
        "--- MATCH 2 V VENUS WINDY ------ 0-0 ---",
        "1. v Venus",
        "match 2\nsorry this is late:",
    ):
        club.write(PETE, f"{heading}\nset 1: 4", sheet)
        assert on_file(club) == {2: ["set 1: 4"]}, heading
        club.write(PETE, "match 2\nclear", sheet)


def test_a_form_that_has_been_trimmed_is_read_or_queried(club, sheet):
    (answer,) = club.write(PETE, "match 3: serve 5\n\n> match 2 set 1: 5\n", subject=sheet.subject)
    assert ("lost the rest of the form" in answer.words, on_file(club)) == (True, {3: ["ordered"]})
    club.write(PETE, "> ~form~\n> match 1 set 1:\n> match 2 set 1: 5\n\nCheers", subject=sheet.subject)
    assert on_file(club) == {2: ["set 1: 5"], 3: ["ordered"]}


def test_a_rivals_name_that_is_also_a_word_spoils_no_order(club, sheet):
    club.new_match(PETE, "Min King", packs=PACKS, sets=3)
    club.write(PETE, "match 1 set 1: min\nIt is very windy here today.\nset 3: K 5", sheet)
    assert on_file(club)[1] == ["set 1: min", "set 3: K 5"]


@pytest.mark.parametrize(
    "words", ["Scratch all that.", "Actually, please ignore this email", "Sorry, forget everything. I'll write later."]
)
def test_taking_everything_back_reaches_every_match_above(club, sheet, words):
    (answer,) = club.write(PETE, f"match 1\nset 1: 4\nmatch 3\nserve 4\nmatch 2\nset 1: 5\n\n{words}", sheet)
    assert on_file(club) == {}
    assert "[clear]" not in answer.words
    club.write(PETE, "match 1\nyes", answer)
    assert on_file(club) == {1: ["set 1: 4"]}


def test_orders_after_taking_everything_back_stand_in_their_own_match(club, sheet):
    club.write(PETE, "match 1\nset 1: 4\nmatch 2\nset 1: 5\nScratch all that. Set 3: 2", sheet)
    assert on_file(club) == {2: ["set 3: 2"]}
    club.write(PETE, "match 1\nset 1: 4\nmatch 2\nset 1: 5\nScratch that.", club.last(PETE))
    assert on_file(club) == {1: ["set 1: 4"], 2: ["set 3: 2"]}
    club.write(PETE, "match 1 set 3: 4\nmatch 2 set 3: 5, no, scratch all that", club.last(PETE))
    assert on_file(club) == {1: ["set 1: 4"], 2: ["set 3: 2"]}
