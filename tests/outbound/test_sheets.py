import re
from datetime import timedelta
from html import escape

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from moderator.rules.dealing import commitment
from tests.mail.test_reading_mail import mail, marked, orders
from tests.outbound.test_reports import override, refilled, rewrapped
from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.seasons import play_week
from tests.support.sheets import FRIDAYS, PACKS, on_file, three_matches

TWELVE = [f"Player{number} Parp" for number in range(1, 13)]


def test_in_a_weekly_league_of_twelve_a_player_sends_one_mail_and_gets_two(club):
    club.configure(bundle=True)
    club.league(players=TWELVE, deadline="every friday 18:00", rules={"sets": 3, "play_all_sets": True})
    for turn in (2, 3):
        before = len(club.letters)
        club.answer_sheets()
        while club.show()["turn"] < turn:
            club.next_timer()
        week = [letter for letter in club.letters[before:] if letter.to != GM]
        assert sorted(letter.to for letter in week) == sorted(2 * [f"player{n}@example.org" for n in range(1, 13)])
    assert club.store.attendance.count(missed=True) == 0
    assert {match["turn"] for match in club.cli("match", "list", "--json")} == {3}
    sheet = club.last(TWELVE[0])
    assert sheet.subject.startswith("Your turn by Fri 22 Jan")
    assert sheet.text.index("Your turn in") < sheet.text.index("~form~") < sheet.text.index("Issue #2")


def test_a_sheet_puts_what_is_owed_and_what_went_wrong_first(club):
    sheet = three_matches(club)
    assert len(club.to(PETE)) == 1
    assert re.findall(r"(?m)^match .*:$", sheet.text) == [
        *(f"match {m} set {s}:" for m in (1, 2) for s in (1, 3)),
        "match 3 orders:",
    ]
    assert "(match 1, turn 1)" in club.last(TIM).subject
    answer = club.reply(PETE, "match 1 set 1: 4\nmatch 1 set 3: 4\nmatch 2 set 1: 9").words
    places = [
        answer.index(words)
        for words in ("Your turn in 2 matches", "You hold no 9", "MATCH 2 V VENUS", "YOUR OTHER MATCHES")
    ]
    assert places == sorted(places)


def test_every_button_on_a_sheet_lands_in_its_own_match(club):
    sheet = three_matches(club)
    for subject, body in sheet.links:
        if not body.rstrip().endswith(":"):
            (answer,) = club.write(PETE, body, subject=subject)
            assert "Please check" not in answer.words, body
            assert club.cli("mail", "list", "--json")[-2]["matches"] == [int(body.split()[1].strip(":"))]


def test_stale_orders_are_refused_match_by_match(club):
    sheet = three_matches(club)
    club.gm("run 1 turn 1")
    club.gm("run 3 turn 1")
    club.gm("rollback 3 to turn 1")
    _digest, answer = club.write(PETE, "match 1 set 1: 5\nmatch 2 set 1: 5\nmatch 3: serve 4", sheet)
    assert on_file(club) == {2: ["set 1: 5"]}
    assert all(words in answer.words for words in ("already been played", "out of date for match #3"))
    assert "No order in your reply" not in answer.words


def test_a_match_that_the_sheet_did_not_show_needs_confirm(club):
    sheet = three_matches(club)
    club.new_match(PETE, TIM, packs=PACKS[:1], sets=1)
    letters = club.write(PETE, "match 1 set 1: 5\nmatch 4 set 1: 5", sheet)
    (request,) = [letter for letter in letters if "Please confirm" in letter.subject]
    assert (len(letters), club.moves(4)) == (2, [])
    club.write(PETE, "confirm", request)
    assert club.moves(4) == ["5"]


def test_status_and_the_reminder_are_sheets_that_can_be_answered(club):
    three_matches(club)
    (status,) = club.write(PETE, "status")
    club.write(PETE, "match 1 set 1: 5", status)
    club.next_timer()
    assert club.last(PETE).subject.startswith("Your turn by Fri 8 Jan 18:00 GMT in 3 matches, a reminder")
    club.reply(PETE, "match 2 set 1: 4")
    assert on_file(club) == {1: ["set 1: 5"], 2: ["set 1: 4"]}


@pytest.mark.parametrize("hold_up", ["quota", "recipient"])
def test_mail_that_is_held_up_merges_and_shows_the_present_position(club, hold_up):
    three_matches(club)
    if hold_up == "quota":
        club.configure(smtp={"per_day": len(club.letters)})
    else:
        club.smtp.refuse["pete@example.org"] = "450 4.2.0 Greylisted"
    for words in ("resend 2", "announce: The bar is open", "run 1 turn 1"):
        club.gm(words)
    club.smtp.refuse.clear()
    club.configure(smtp={"per_day": None})
    (sheet,) = [letter for letter in club.later("1h") if letter.to == "pete@example.org"]
    assert all(words in sheet.words for words in ("The bar is open", "ran turn 1", "match 1 set 2:"))
    assert "match 1 set 1:" not in sheet.text.partition("~form~")[2]


def test_a_reader_with_one_match_gets_its_report_with_the_zine_in_it(club):
    club.configure(bundle=True)
    club.league(players=[PETE, TIM], deadline="every friday 18:00", rules={"sets": 3})
    club.answer_sheets()
    (report,) = [letter for letter in club.deadline() if letter.to == "pete@example.org"]
    assert (report.match, "Issue #1" in report.text) == (1, True)


def test_a_players_own_choice_overrules_the_configs(club):
    three_matches(club)
    club.reply(PETE, "bundle off")
    assert len([letter for letter in club.deadline() if letter.to == "pete@example.org"]) == 3
    club.configure(bundle=False)
    club.reply(PETE, "bundle on", 1)
    assert len([letter for letter in club.deadline() if letter.to == "pete@example.org"]) == 1


def test_a_daily_sheet_waits_for_the_morning_unless_a_deadline_is_near(club):
    three_matches(club, ["--deadline", "5d"])
    assert "each morning" in club.reply(PETE, "bundle daily\nall matches: min").words
    before = len(club.to(PETE))
    for rival in (TIM, VENUS):
        club.later("2h")
        club.answer_sheets(rival)
    club.later("14h")
    assert (len(club.to(PETE)), club.attempt("status")[0]) == (before, 0)
    club.later("61m")
    assert len(club.to(PETE)) == before + 1
    assert all(f"match {match} set 2:" in club.last(PETE).text for match in (1, 2))
    club.new_match(PETE, TIM, flags=["--deadline", "36h"])
    assert len(club.to(PETE)) == before + 2


def test_receipts_problems_answers_only_when_something_needs_the_player(club):
    sheet = three_matches(club)
    club.reply(PETE, "receipts problems")
    assert "Your turn in 2 matches" in club.write(PETE, "match 1\nall sets: min", sheet)[0].words
    assert club.write(PETE, "all matches: min", sheet) == []
    for problem in ("match 1 set 1: 9", "match 1 set 1: 9 / 4", "status"):
        assert len(club.write(PETE, problem, sheet)) == 1, problem


def test_a_doubles_partner_with_nothing_to_do_gets_no_mail(club):
    club.configure(bundle=True)
    club.new_match(PETE, TIM, VENUS, BJORN, game="wimbledon", packs=PACKS[:1], length="tiebreak")
    while not club.show()["winner"]:
        club.reply(next(name for _, name, _ in club.owed() if name in (PETE, TIM)), "min")
    subjects = [letter.subject for letter in club.to(VENUS)]
    assert all(subject.startswith("Your turn") for subject in subjects[:-1])
    assert len(subjects) < len(club.to(PETE))
    assert subjects[-1].startswith(("You won", "You lost"))


def test_fifteen_matches_fit_one_mail_and_more_are_split(club):
    club.configure(bundle=True)
    rivals = [f"Rival{number} Rumblethorpe-Smythe" for number in range(15)]
    for rival in rivals:
        club.new_match(PETE, rival, flags=FRIDAYS, tick=False)
    club.configure(mass_nmr_brake=False)
    club.tick()
    for _ in range(2):
        club.deadline()
    assert len(club.to(PETE)) == 3
    for rival in rivals * 2:
        club.new_match(PETE, rival, flags=FRIDAYS, tick=False)
    parts = [letter for letter in club.tick() if letter.to == "pete@example.org"]
    assert len(parts) > 1
    assert max(len(letter.html.encode()) for letter in club.to(PETE)) < 100_000
    for part in parts:
        club.post(PETE, "all matches: min", part)
    club.tick()
    assert PETE not in {name for _, name, _ in club.owed()}


def test_a_gms_position_template_and_the_sheets_own_can_be_overridden(club):
    override(club, "fart-tennis/position.txt", "{{ ui.para('Matron has the score of #' ~ match.id) }}")
    override(club, "common/sheet-subject.txt", "Your turn, {{ player }}")
    sheet = three_matches(club)
    assert ("Matron has the score of #2" in sheet.text, sheet.subject.startswith(f"Your turn, {PETE} [#")) == (
        True,
        True,
    )


def test_a_broken_match_holds_up_no_sheet(club):
    sheet = three_matches(club)
    with club.store.transaction():
        club.store.matches.change({"snapshot": "[1,{}]"}, id=2)
    club.post(PETE, "match 2 set 1: 4\nmatch 1 set 1: 4", sheet)
    club.cycle.run()
    assert [club.show(match)["status"] for match in (1, 2)] == ["playing", "paused"]
    assert all(words in club.last(PETE).words for words in ("a good stroke", "wrong with match #2"))
    assert "match 2" in club.last(GM).words


def test_redealing_the_hidden_cards_leaves_a_sheet_unchanged(new_club):
    def sheets(theirs, stock):
        club = new_club()
        club.configure(bundle=True)
        pack = f"K Q 4 5 2 {theirs} 10 {stock}"
        club.new_match(PETE, TIM, packs=[pack] * 3, sets=1, flags=FRIDAYS, tick=False)
        club.new_match(PETE, VENUS, game="wimbledon", packs=[pack], flags=FRIDAYS, tick=False)
        club.new_match(VENUS, TIM, packs=[f"{theirs} {stock}"], sets=1, flags=FRIDAYS)
        club.reply(PETE, "watch 3\nmatch 1 set 1: 4")
        club.reply(TIM, f"match 1 set 1: {theirs[0]}\nmatch 3 set 1: min")
        club.reply(PETE, "status")
        club.gm("run 1 turn 1")
        club.next_timer()
        noise = r"[0-9a-f]{64}|\[#\w+\]|%5B%23\w+"
        return [re.sub(noise, "", letter.subject + letter.text + letter.html) for letter in club.to(PETE)]

    first = sheets("8 7 6 9 9", "3 3 J 6 K")
    assert len(first) > 3
    assert first == sheets("6 10 8 A 7", "A J 9 9 3")


def test_no_quote_of_a_sheet_holds_an_order(club):
    three_matches(club)
    club.reply(TIM, "press: ~form~ match 1 set 1: pass ~form~ " + "match 2 set 1: 5 " * 9)
    club.reply(PETE, "match 1 set 1: 4\nmatch 2 set 1: 9 9\nmatch 3: serve 4 / min")
    club.deadline()
    sheets = club.to(PETE)
    ways = st.sampled_from([rewrapped, refilled, lambda text, _: marked(text), lambda text, _: text])

    @settings(max_examples=60, phases=[Phase.generate])
    @given(st.sampled_from(sheets), st.lists(st.tuples(ways, st.integers(12, 100)), min_size=1, max_size=3))
    def check(sheet, steps):
        quote = sheet.text
        for way, width in steps:
            quote = way(quote, width)
        assert orders(mail(quote)) == []
        assert orders(mail(f"8 4\n\n{quote}")) == ["8 4"]

    check()
    for sheet in sheets:
        for quote in (sheet.html, f"<blockquote>{sheet.html}</blockquote>", f"<pre>{escape(sheet.text)}</pre>"):
            assert orders(mail(f"<p>8 4</p>{quote}", "text/html")) == ["8 4"]


@pytest.mark.parametrize("bundle", [False, True])
def test_the_forecast_is_the_busiest_day_of_every_live_league(club, bundle):
    club.configure(bundle=bundle)
    weekly = {"deadline": "every friday 18:00", "rules": {"sets": 3}}
    club.league(name="Tuesday League", players=TWELVE[:3], **weekly | {"deadline": "every tuesday 18:00"})
    club.league(name="Other League", players=TWELVE[:3], **weekly)
    said = club.league(players=TWELVE[:5], **weekly)
    club.cli("gm", "pause Tuesday League")
    club.clock.skip_to(club.store.matches[4].deadline - timedelta(hours=30))
    club.tick()
    before = len(club.letters)
    club.later("7h")
    club.answer_sheets() if bundle else club.play_round()
    club.deadline(4)
    assert f"up to {len(club.letters) - before} on the busiest" in said
    assert ("`bundle: true`" in said) != bundle


def test_a_sheet_gives_each_score_with_the_readers_first(club):
    three_matches(club)
    club.new_match(TIM, VENUS, tick=False)
    club.reply(PETE, "match 1 set 1: pass!")
    club.gm("run 1 turn 1")
    assert ("at 0-1 (yours first)" in club.last(PETE).words, "at 1-0 (yours first)" in club.last(TIM).words) == (
        True,
        True,
    )


def test_unconfirmed_orders_for_several_matches_get_one_reminder(club):
    three_matches(club)
    club.write(PETE, "match 1 set 1: 5\nmatch 2 set 1: 4\nmatch 3 orders: serve 5")
    club.clock.skip_to(club.store.matches[3].remind_at)
    (reminder,) = [one for one in club.tick() if one.to == "pete@example.org"]
    assert "[set 1: 5], [match 2 set 1: 4], [match 3 serve 5]" in reminder.words
    club.write(PETE, "confirm", reminder)
    assert on_file(club) == {1: ["set 1: 5"], 2: ["set 1: 4"], 3: ["ordered"]}


def test_a_league_of_eights_sheet_is_short_with_its_zine_and_no_site(club):
    club.configure(bundle=True)
    club.league(players=TWELVE[:8], deadline="every friday 18:00", rules={"sets": 5})
    first = club.last(TWELVE[0]).text
    hashes = [commitment(club.store.matches[number].seed) for number in club.store.live_match_ids(1)]
    assert [line.split()[-1] for line in first.splitlines()[-9:-2]] == hashes
    for _ in range(2):
        sheets = play_week(club)
        sheet = club.last(TWELVE[0])
        assert (sheet.html.count("<br>Set 1:"), "THE PLAY" in sheet.text) == (28, True)
        assert max(one.text.count("\n") for one in sheets if "your sheet" in one.text) < 200
        assert "no room" not in sheet.text


def test_a_sheet_tells_of_a_set_that_cannot_be_returned_and_then_of_its_loss(club):
    club.configure(bundle=True, mass_nmr_brake=False)
    for rival in (TIM, VENUS):
        club.new_match(rival, PETE, packs=["10 9 2 2 2 J J 3 4 5"], sets=1, flags=FRIDAYS)
    club.reply(TIM, "set 1: 10 9")
    club.deadline(2)
    words = club.last(PETE).words
    assert "You will lose set #1: Tim sent [10 9]=19, and [J J 5 4 3] cannot return it." in words
    assert "In set #1 Venus sent [2]=2 (an NMR). They hold 5. Your hand: [J J 5 4 3]. You need 3 or more" in words
    club.deadline()
    assert "You lost set #1: Tim sent [10 9]=19, then you made no return." in club.last(PETE).words


def test_a_score_of_three_sides_has_their_names(club):
    three_matches(club)
    club.new_match(TIM, PETE, VENUS, game="wimbledon", ghost="server", flags=FRIDAYS)
    assert re.search(r"at 0-0-0 \((Tim|you|Venus), (Tim|you|Venus), (Tim|you|Venus)\)", club.last(PETE).words)


def test_one_missed_deadline_is_told_once(club):
    three_matches(club)
    club.deadline(3)
    words = club.last(PETE).words
    assert (words.count("No orders came"), "In matches #1, #2, #3: NMR!" in words) == (1, True)


def test_a_sheet_that_asks_only_about_a_losing_order_has_no_form(club):
    three_matches(club)
    sheet = club.reply(PETE, "match 1 set 1: pass\nall matches: min")
    assert "On file: [set 1: pass], which loses the set." in sheet.words
    assert ("~form~" in sheet.text, club.show()["status"]) == (False, "playing")
