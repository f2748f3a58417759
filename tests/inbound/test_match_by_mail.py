import re
import smtplib
import ssl

import pytest

from moderator.demo.servers import HOST, PASSWORD
from tests.support.club import PETE, PUBLISHED, TIM, UMPIRE, VENUS
from tests.support.disasters import lose_everything


@pytest.mark.real_servers
def test_the_published_example(club):
    club.published()
    strokes = [(PETE, "2 Q"), (TIM, "6"), (PETE, "4 3"), (TIM, "A 8 7"), (PETE, "10 6 3"), (TIM, "K"), (PETE, "K")]
    for name, cards in strokes:
        with smtplib.SMTP(HOST, club.smtp.port, "localhost") as client:
            client.starttls(context=ssl.create_default_context(cafile=club.certificates.ca_file))
            client.login("player", PASSWORD)
            client.sendmail(club.last(name).to, UMPIRE, club.compose(name, f"set 1: {cards}", club.last(name)))
        assert sorted(letter.to for letter in club.tick()) == ["pete@example.org", "tim@example.org"]
        if cards == "A 8 7":
            assert "The ball is 15 and Aced: you need 19 or more, and cannot Volley." in club.last(PETE).words
            assert "Your hand: [K 10 6 5 3], with [6] new" in club.last(PETE).words
    assert club.moves() == [cards for _, cards in strokes] + ["pass"]
    shown = club.show()
    assert (shown["status"], shown["score"], shown["winner"], shown["players"]) == ("finished", "1-0", 1, [PETE, TIM])
    assert club.last(PETE).subject.startswith("You won")
    assert not any("NMR!" in letter.text for letter in club.letters)


def test_a_match_in_which_nobody_writes_is_finished_by_nmrs(club):
    club.new_match()
    club.play_on(silent=(PETE, TIM))
    assert club.show()["winner"] in (1, 2)
    assert set(club.moves()) == {"nmr", "pass"}
    assert "NMR!" in club.last(PETE).text


def test_reports_are_threaded_and_fit_72_columns(club):
    club.new_match()
    club.play_on()
    first, *rest = club.to(PETE)
    assert all(first.id in letter.message["References"] for letter in rest)
    assert len({letter.id for letter in club.letters}) == len(club.letters)
    assert max(len(line) for letter in club.letters for line in letter.text.splitlines()) == 72
    assert first.message["Auto-Submitted"] == "auto-generated"
    assert first.subject.startswith("Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 1)")


def test_a_receipt_quotes_bad_lines_and_keeps_good_ones(club):
    club.new_match(packs=[PUBLISHED] * 5)
    words = club.reply(PETE, "set 1: 4 2 beans\nset 3: 9\nsett 5: 4\nLovely weather.").words
    assert "[set 1: 4 2 Q] serves at strength 6, with Beans" in words
    assert "You wrote [set 3: 9]. You hold no 9; your hand is [K Q 5 4 2]." in words
    assert "You may have meant [set 5: 4]" in words
    assert "Reply by Thu 7 Jan 12:00 GMT. Type one line for each of sets 3 and 5" in words
    assert "Left as chat, and passed to nobody: [Lovely weather.]" in words
    assert len(club.to(TIM)) == 1


@pytest.mark.parametrize("carrier", ["subject", "in-reply-to"])
def test_either_carrier_of_the_key_is_enough(club, carrier):
    club.published()
    lost = {"In_Reply_To": None} if carrier == "subject" else {"subject": "my move"}
    club.write("PETE@Example.ORG", "4", club.last(PETE), **lost)
    assert club.moves() == ["4"]


def test_the_subject_wins_and_references_is_never_used(club):
    club.published()
    club.published()
    one, two = club.last(PETE, 1), club.last(PETE, 2)
    club.write(PETE, "4", one, subject=two.subject)
    assert (club.moves(1), club.moves(2)) == ([], ["4"])
    club.write(PETE, "5", References=one.id)
    assert club.moves(1) == []


def test_an_order_without_the_key_waits_for_confirm(club):
    club.published()
    report = club.last(PETE)
    (request,) = club.write(PETE, "set 1: 5", subject="Re: [#222222222222]")
    assert "Waiting: [set 1: 5]" in request.words
    club.write(PETE, "confirm", report)
    club.write(PETE, "confirm")
    club.write(PETE, "Yes, that was me", request)
    club.write(TIM, "confirm", request)
    assert club.moves() == []
    club.write(PETE, "confirm", request)
    assert club.moves() == ["5"]
    assert "already been confirmed" in club.write(PETE, "confirm", request)[0].words


def test_a_request_to_confirm_expires_and_never_lands_on_a_later_stroke(club):
    club.published("--deadline", "9d")
    (old,) = club.write(PETE, "standby")
    club.later("4d")
    assert "expired" in club.write(PETE, "confirm", old)[0].words
    (request,) = club.write(PETE, "set 1: 5 4")
    club.reply(PETE, "2")
    club.reply(TIM, "6")
    assert "already been played" in club.write(PETE, "confirm", request)[0].words
    assert club.moves() == ["2", "6"]


@pytest.mark.parametrize("forger", ["mallory@example.org", "tim@example.org"])
def test_a_key_from_another_address_applies_nothing_and_leaks_nothing(club, forger):
    club.published()
    club.write(forger, "set 1: pass!\nstatus", club.last(PETE), Reply_To=forger)
    assert club.moves() == []
    assert "K Q" not in club.last(forger).text
    assert not {letter.subject[-16:] for letter in club.to(PETE)} & {club.last(forger).subject[-16:]}
    assert "from an address that is not yours" in club.last(PETE).words
    club.reply(PETE, "confirm")
    assert club.moves() == ["pass"]


def test_a_forged_sender_learns_nothing(club):
    club.published()
    assert [letter.to for letter in club.write(PETE, "status", Reply_To="mallory@example.org")] == ["pete@example.org"]


def test_a_stale_order_is_refused_with_the_position(club):
    club.published()
    first = club.last(PETE)
    club.reply(PETE, "2")
    club.reply(TIM, "6")
    (answer,) = club.write(PETE, "set 1: 5 4\npress: I never said that", first)
    assert "That stroke has already been played" in answer.words
    assert "The ball is 6" in answer.words
    assert club.moves() == ["2", "6"]
    club.reply(PETE, "5 4")
    assert "I never said that" in club.last(TIM).words


def test_a_plan_counts_if_the_opponent_moved_while_it_was_typed(club):
    club.published()
    unseen = club.last(TIM)
    club.reply(PETE, "5 2")
    club.write(TIM, "set 1: 6 / 8", unseen)
    assert club.moves() == ["5 2", "8"]


def test_turns_that_run_back_to_back_share_a_report(club):
    club.published()
    club.reply(TIM, "set 1: 6")
    assert len(club.write(PETE, "2", club.last(PETE))) == 2
    assert club.show()["turn"] == 3


def test_wait_go_clear_and_replacing(club):
    club.published()
    club.reply(PETE, "wait\nset 1: 5")
    club.reply(PETE, "clear")
    club.reply(PETE, "go")
    club.reply(PETE, "wait; set 1: 5")
    club.reply(PETE, "set 1: 4")
    assert club.write(PETE, "Thanks!", club.last(PETE)) == []
    assert club.moves() == []
    club.reply(PETE, "go")
    club.reply(TIM, "wait\n6\ngo")
    assert club.moves() == ["4", "6"]


def test_go_accepts_a_warning_only_after_it_was_sent(club):
    club.published()
    assert "WARNING" in club.reply(PETE, "set 1: pass\ngo").words
    assert club.moves() == []
    club.reply(PETE, "go")
    assert club.moves() == ["pass"]


def test_resigning_asks_first(club):
    club.published()
    assert "gives up the whole match" in club.reply(TIM, "resign").words
    assert club.show()["status"] == "playing"
    club.reply(TIM, "confirm")
    assert (club.show()["winner"], club.show()["ending"]) == (1, "resigned")
    assert f"{TIM} has resigned" in club.last(PETE).words
    assert "The match is over" in club.reply(PETE, "set 1: 4").words


def test_help_rules_and_status(club):
    club.published()
    words = club.reply(PETE, "Help all!\nrules\nstatus").words
    assert all(text in words for text in ("[set 2: 6 / 4 3 / K]", "Richard Smith", "[holiday 3 jan", "Your hand"))


def test_a_mail_for_one_of_several_matches_must_say_which(club):
    club.published()
    club.new_match(PETE, VENUS, packs=[PUBLISHED], sets=1)
    assert "does not say which one" in club.write(PETE, "set 1: 4")[0].words
    club.write(PETE, "match 1\nset 1: 4\nmatch 2\nset 1: 5\nmatch 9\nset 1: 2")
    club.reply(PETE, "confirm")
    assert (club.moves(1), club.moves(2)) == (["4"], ["5"])


@pytest.mark.real_servers
def test_the_first_connection_starts_at_the_end_and_mail_is_left_alone(club):
    lose_everything(club)
    club.post("old@example.org", "help")
    club.configure()
    assert club.tick() == []
    club.published()
    club.post(PETE, "4", club.last(PETE))
    client = club.mailbox.client
    client.select_folder("INBOX")
    assert len(client.search("UNSEEN")) == 2
    client.add_flags(client.search("ALL"), [b"\\Seen"])
    club.tick()
    assert club.moves() == ["4"]
    assert len(client.search("ALL")) == 2


@pytest.mark.parametrize("seed", range(3))
def test_redealing_the_hidden_cards_leaves_a_players_mail_unchanged(new_club, seed):
    import random

    from moderator.rules.cards import completed

    def petes_mail(luck):
        # Pete's cards and all that are played stay put: places 0 to 4, 9, 10 to 12 and 14.
        pack = list(completed(tuple(PUBLISHED.split())))
        hidden = [place for place in range(52) if place not in (0, 1, 2, 3, 4, 9, 10, 11, 12, 14)]
        for place, card in zip(hidden, luck.sample([pack[p] for p in hidden], len(hidden)), strict=True):
            pack[place] = card
        club = new_club()
        club.new_match(packs=[" ".join(pack)], sets=1, flags=["--deadline", "every friday 18:00"])
        for name, line in ((PETE, "2 Q"), (TIM, "6"), (PETE, "4 3")):
            club.reply(name, line)
            club.reply(TIM, luck.choice(["set 1: min", "wait", "status"]) if line == "4 3" else "status")
            club.reply(PETE, "status")
            club.deadline()
        mail = "".join(letter.subject + letter.text + letter.html for letter in club.to(PETE))
        return re.sub(r"(?<=#)\w{12}\b|(?<=%23)\w{12}|[0-9a-f]{64}", "", mail)

    assert petes_mail(random.Random(seed)) == petes_mail(random.Random(seed + 100))
