"""The desk, used only by mail."""

from email.message import EmailMessage

import pytest

from moderator.competitions.season import Season
from moderator.preview import address_of
from tests.support.club import BJORN, GM, PETE, TIM, UMPIRE, VENUS

WINTER = "Winter League"


def attach(club, text, **files):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"], mail["Message-ID"] = GM, UMPIRE, "Files", "<files@example.org>"
    mail.set_content(text)
    for name, content in files.items():
        mail.add_attachment(content, "application", "octet-stream", filename=name.replace("_", "."))
    club.deliver(mail.as_bytes())
    return club.tick()[0]


def test_a_fortnightly_league_runs_into_its_second_season_by_mail_alone(club, phone):
    martina, boris, sam = "Martina Guff", "Boris Backfire", "Sam Standby"
    roster = "\n".join(f"{name},{address_of(name)}" for name in (PETE, TIM, VENUS, BJORN, martina, sam))
    league = f"""
name: Wintr League
game: fart-tennis
rules: {{sets: 3}}
standby_after: 1
deadline: every other friday 18:00
divisions:
  - name: Premier
    players: [{PETE}, {TIM}, {VENUS}]
  - name: Second
    players: [{BJORN}, {martina}]
"""
    files = {"club_csv": f"name,email\n{roster}".encode("utf-16"), "winter_yaml": league.encode()}
    request = attach(club, "gm player import\ngm league new\n\nThanks!", **files)
    assert all(text in request.words for text in ("New players: 6", f"Second: {BJORN}", "4 matches"))
    assert club.store.players.count() == 0
    club.write(GM, "confirm", request)
    club.write(sam, "standby", club.last(sam))

    phone(f"gm rename Wintr League to {WINTER}")
    club.play_round()
    club.deadline()
    phone(f"gm player add {boris} {address_of(boris)}\ngm enter {boris} in {WINTER}")
    phone(f"gm pause {WINTER} from 2021-01-18 to 2021-02-10")
    assert {row.deadline.isoformat() for row in club.store.matches.where()} == {"2021-02-19T18:00:00+00:00"}

    def invitations():
        return [letter for letter in club.to(sam) if "standby is wanted" in letter.subject]

    club.play_on(silent=[TIM], until=invitations)
    club.write(sam, "accept", *invitations())
    club.play_on(silent=[TIM], until=lambda: any(letter.match for letter in club.to(sam)))
    phone(f"gm ends {WINTER} on 2021-04-20")
    club.clock.skip_to(club.store.leagues[1].ends_at)
    club.tick()

    def season():
        return Season(club.store, club.store.leagues.where()[-1]).overview()

    for winner, loser in ((PETE, VENUS), (PETE, sam), (VENUS, sam), (boris, BJORN), (boris, martina)):
        phone(f"gm result {WINTER}: {winner} 2-0 {loser}")
    assert season()["champion"] == PETE
    phone(f"gm points {PETE} -3 in {WINTER}: marked cards")
    assert season()["champion"] == VENUS
    assert f"{PETE} -3: marked cards" in phone(f"gm table {WINTER}").words

    phone(f"gm league next {WINTER}\nRules: {{sets: 1}}")
    tiers = [{row["player"] for row in division["table"]} for division in season()["divisions"]]
    assert (season()["season"], tiers) == (2, [{PETE, VENUS, boris}, {sam, BJORN, martina}])
    deadlines = {row.deadline.astimezone(club.moderator.config.timezone) for row in club.store.matches.where()}
    assert {(one.weekday(), one.hour, one.toordinal() % 14) for one in deadlines} == {(4, 18, 737798 % 14)}
    assert any(one.dst() for one in deadlines)
    assert {action.by for action in club.store.actions.where()} == {GM, "the moderator"}


def test_a_league_file_may_be_typed_and_edited_in_part(club, phone):
    phone(f"gm player add {PETE} <pete@example.org>\nTim O'Toole tim@example.org <mailto:tim@example.org>\n\nBob")
    assert "Welcome, Tim O'Toole" in club.last(TIM).words
    phone(f"gm league new\nName: Cup\nGame: wimbledon\nPlayers: [{PETE}, Tim\nO’Toole]\n\nCheers,\nBob")
    assert "points_for_win: 2 becomes 3" in phone("gm league edit\nname: Cup\nPoints for win: 3").words
    assert club.store.leagues[1].spec.points_for_win == 3


@pytest.mark.parametrize(
    "words",
    [
        f"wimbledon {PETE} & {TIM} v {VENUS} & {BJORN}, tiebreak, 2d",
        f"wimbledon “{PETE}” “{VENUS}” “{TIM}” “{BJORN}” —rule length=tiebreak --deadline 2d",
    ],
)
def test_starting_a_match(club, phone, words):
    club.register(PETE, TIM, VENUS, BJORN)
    assert "with length tiebreak" in phone(f"gm match new {words}").words
    assert {frozenset(side.split(" & ")) for side in club.show()["sides"]} >= {frozenset((PETE, TIM))}
    assert club.store.matches[1].schedule == "2d"


def test_questions_and_a_gm_who_does_not_play_are_answered_at_once(club, phone):
    club.league(players=[PETE, TIM])
    for text, expected in [
        ("help", "[gm points PLAYER -2 in LEAGUE: REASON]"),
        ("thanks", "gm help"),
        ("table", "Points"),
        ("players", "tim@example.org"),
        ("gm match 1", "waiting for"),
        ("gm log.", "league new"),
        ("`moderator league show Winter League`.", "ROUND 1"),
        ("moderator doctor", "only at the command line"),
        ("gm extend 99 by 2d", "there is no match 99"),
        ("gm cancel 1 --dry-run", "nothing has been changed"),
    ]:
        answer = phone(text)
        assert expected in answer.words, text
        assert "confirm" not in answer.subject
    assert len(club.cli("log", "--json")) == 1
    assert "example.org" not in club.write(TIM, "gm players")[0].words


def test_prose_goes_whole_and_as_laid_out(club, phone):
    club.league(players=[PETE, TIM])
    phone("gm announce: Prizes:\n1. Beans\n2. Sprouts\n\nleave\n\nThe bar is open.")
    lines = [line.strip(" |") for line in club.last(TIM).text.splitlines()]
    assert lines[lines.index("Prizes:") :][:7] == [
        "Prizes:",
        "1. Beans",
        "2. Sprouts",
        "",
        "leave",
        "",
        "The bar is open.",
    ]
    phone(f"gm editorial {WINTER}: First.\n\nSecond.")
    assert "follows the one that is waiting" in phone(f"gm editorial {WINTER}: Third.").words
    assert club.store.leagues[1].editorial == "First.\n\nSecond.\n\nThird."


def test_for_a_player_who_phoned(club, phone):
    club.published()
    phone(f"gm for {PETE}: press: By phone\nset 1: 2 Q")
    assert (club.moves(), "entered orders for" in club.last(TIM).words) == (["2 Q"], True)
    phone(f"gm for {TIM}: holiday 6 jan to 9 jan; name Tim Away")
    assert (club.show()["deadline"][:10], club.show()["players"][1]) == ("2021-01-13", "Tim Away")
    assert "2 Q" not in club.cli("log")
    assert "nothing that" in phone(f"gm for {PETE}: gm cancel 1").words


def test_no_file_name_turns_a_dry_run_into_a_change(club):
    club.register(PETE, TIM)
    league = f"name: Cup\ngame: wimbledon\nplayers: [{PETE}, {TIM}]".encode()
    assert "nothing has been changed" in attach(club, "gm league new (from x --dry-run", cup_yaml=league).words
    assert club.store.leagues.count() == 0


def test_a_check_shows_nothing_of_a_hand(club):
    club.published()
    assert "K" not in club.write(GM, f"gm for {PETE}: play my highest card")[0].words
    for command in ("for {}: set 1: {}", "orders 1 for {}: set 1: {}"):
        held, not_held = (club.write(GM, f"gm {command.format(PETE, card)}")[0] for card in ("K", "J"))
        assert held.words.replace("1: K", "1: J") == not_held.words
        assert "K Q" not in club.write(GM, "confirm", not_held)[0].words
    assert club.moves() == []


@pytest.mark.parametrize("command", ["for {}: min", "orders 1 for {}: min"])
def test_orders_that_wait_for_a_confirm_are_not_played_in_a_later_turn(club, command):
    club.published()
    (request,) = club.write(GM, f"gm {command.format(PETE)}")
    club.reply(PETE, "4")
    club.reply(TIM, "6")
    club.write(GM, "confirm", request)
    assert club.moves() == ["4", "6"]


def test_an_erasure_is_acknowledged_and_leaves_no_name_old_or_new(club, phone):
    club.league(players=[PETE, TIM], results=[f"{PETE} 1-0 {TIM}"])
    club.gm(f"points {PETE} -1 in {WINTER}: rude to {TIM}")
    club.gm(f"rename {TIM} to Tim Newname")
    assert "Tim Newname is erased for good" in phone("gm erase Tim Newname").words
    assert "have been erased" in club.last(TIM).words
    club.tick()
    for path in (path for path in (club.folder / "data").rglob("*") if path.is_file()):
        assert not any(trace in path.read_bytes().lower() for trace in (b"clenchedbum", b"newname", b"tim@")), path


def test_the_player_list_has_second_addresses(club):
    club.register(PETE)
    club.gm(f"for {PETE}: add address work@example.org")
    club.reply("work@example.org", "confirm")
    assert club.cli("player", "list", "--json")[0]["other_addresses"] == ["work@example.org"]
    assert all("work@example.org" in club.cli("player", "list", *flags) for flags in ([], ["--csv"]))
