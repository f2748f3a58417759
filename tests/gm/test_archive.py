import re

from tests.support.club import BJORN, GM, PETE, TIM, VENUS
from tests.support.sheets import three_matches


def listed(club, *flags, direction="in"):
    return [mail for mail in club.cli("mail", "list", *flags, "--json") if mail["direction"] == direction]


def everything(club):
    mails = club.cli("mail", "list", "--json")
    return "\n".join([str(mails), club.cli("mail", "list"), *(club.cli("mail", "show", mail["id"]) for mail in mails)])


def test_late_refused_unconfirmed_and_missing_orders_can_be_told_apart(club):
    names = [f"{name} Parp" for name in ("Late", "Refused", "Keyless", "Silent", "Punctual")]
    for name in names:
        club.new_match(name, TIM, packs=["K Q 4 5 2 A J 8 7 6"], sets=1)
    report = club.last(names[0])
    club.later("1d")
    club.reply(names[1], "set 1: 9")
    club.write(names[2], "set 1: 4")
    club.reply(names[4], "set 1: 4")
    club.deadline()
    club.write(names[0], "set 1: 4", report)
    outcomes = [[mail["outcome"] for mail in listed(club, "--player", name)] for name in names]
    assert outcomes == [["late"], ["refused"], ["awaiting confirm"], [], ["accepted"]]
    assert [mail["player"] for mail in listed(club, "--match", 3)] == [names[2]]
    assert {mail["outcome"] for mail in listed(club, direction="out")} == {"sent"}
    assert list(listed(club)[0]) == ["id", "at", "direction", "player", "address", "matches", "subject", "outcome"]
    assert "what is not listed had not come" in club.cli("mail", "list", "--player", names[3])
    club.later("2d")
    assert listed(club, "--match", 3)[0]["outcome"] == "never confirmed"


def test_a_live_match_gives_away_no_hand_key_or_unplayed_order(club):
    club.published("--deadline", "every friday 18:00")
    club.reply(PETE, "set 1: 9\nset 1: 5 / 4 2\nSaving my king and two queens\nLovely weather")
    club.write(PETE, "set 1: K 4", subject="I hold K Q 5")
    club.write("elsewhere@example.org", "set 1: 2 Q", club.to(PETE)[0])
    club.post(PETE, f"set 1: 5 4\n{club.last(PETE).subject}\n{club.last(PETE).id}", club.to(PETE)[0])
    club.tick()
    shown = everything(club) + club.cli("gm", "mail 1") + club.cli("gm", f"mail {PETE}")
    keys = {key for letter in club.letters for key in re.findall(r"\[#(\w+)", letter.subject)}
    assert not re.search("|".join([*keys, "K Q|A J|5 4|4 2|2 Q|K 4|king|set 1: 9|strength"]), shown)
    assert "Lovely weather" in shown
    club.deadline()
    shown = everything(club)
    assert ("| set 1: 5 4" in shown, "4 2" in shown) == (True, False)
    club.gm(f"award 1 to {TIM}")
    shown = everything(club)
    assert all(words in shown for words in ("You hold no 9", "Saving my king", "[K Q 5 4 2]"))
    assert not re.search("|".join(keys), shown)


def test_revealing_is_logged_and_the_players_are_told(club):
    club.published()
    assert "[K Q 5 4 2]" in club.cli("mail", "show", 1, "--reveal")
    assert "--reveal" in club.cli("log")
    assert all(f"opened a mail of {PETE}" in letter.words for letter in club.tick())
    assert len(club.letters) == 4
    assert "there is no mail 99" in club.attempt("mail", "show", 99)[2]


def test_a_sheet_and_its_reply_are_filed_under_each_match(club):
    three_matches(club)
    club.reply(PETE, "match 1 set 1: 4\nmatch 2 set 1: 9")
    assert [(mail["matches"], mail["outcome"]) for mail in listed(club)] == [([1, 2], "accepted, refused")]
    assert listed(club, "--player", PETE, direction="out")[0]["matches"] == [1, 2, 3]
    club.gm(f"award 1 to {TIM}")
    assert "K Q" not in club.cli("mail", "show", listed(club, "--player", PETE, direction="out")[0]["id"])


def test_delivery_is_on_record(club):
    club.smtp.refuse["pete@example.org"] = "450 4.2.0 Greylisted"
    club.smtp.refuse["tim@example.org"] = "550 5.1.1 No such user"
    club.published()
    assert [mail["outcome"] for mail in listed(club, "--match", 1, direction="out")] == ["queued", "failed"]
    club.smtp.refuse.clear()
    club.later("1h")
    (report,) = listed(club, "--player", PETE, direction="out")
    assert (report["outcome"], report["at"][:13]) == ("sent", "2021-01-04T13")
    assert "Greylisted" in club.cli("mail", "show", report["id"])


def test_nothing_of_a_stranger_or_an_attachment_is_kept_and_old_mail_is_pruned(club):
    club.configure(keep_mail="10d")
    club.published("--deadline", "30d")
    club.write("stranger@example.org", "My mother's maiden name\nhelp", subject="Confidential")
    parts = "--b\n\nHello\n--b\nContent-Disposition: attachment; filename=a.txt\n\nset 1: 4\nMy diary\n--b--\n"
    club.write(PETE, parts, subject=club.last(PETE).subject, Content_Type="multipart/mixed; boundary=b")
    assert [(mail["player"], mail["outcome"]) for mail in listed(club)] == [(None, "answered"), (PETE, "accepted")]
    assert not re.search("maiden|Confidential|diary", repr(club.store.archive.where()))
    club.later("9d")
    assert listed(club)
    club.later("2d")
    assert listed(club) == []


def test_an_excused_nmr_leaves_the_record_and_the_play_stands(club):
    club.published()
    club.deadline()
    assert "they have one in turn 1" in club.attempt("gm", f"excuse {PETE} in 1 turn 2")[2]
    club.gm(f"excuse {PETE} in 1 turn 1")
    assert "struck the NMR" in club.last(TIM).words
    assert (club.moves(), club.cli("player", "ratings", "--json")["players"][0]["nmrs"]) == (["nmr"], 0)


def test_the_gm_can_ask_for_the_list_by_mail(club):
    club.published()
    club.reply(PETE, "4")
    assert f"from {PETE}, match 1: accepted" in club.write(GM, "gm mail 1")[0].words


def test_erasure_goes_by_identity(club):
    for name, address in (("Al", "al@example.org"), ("Sal", "sal@example.org"), ("Al Capone", "x.al@example.org")):
        club.cli("player", "add", name, address)
    club.new_match("Sal", VENUS, packs=["K Q 4 5 2"], sets=1)
    club.cli("match", "new", "fart-tennis", "Al", "Al Capone")
    club.tick()
    club.reply("al@example.org", "press: My secret recipe is a long one, and so it is sure to be wrapped in a report")
    club.gm("resend 2")
    (request,) = club.write("sal@example.org", "set 1: 4")
    club.gm("erase Al")
    club.write("sal@example.org", "confirm", request)
    assert club.moves() == ["4"]
    kept = repr([club.store.archive.where(), club.store.letters.where(), club.store.actions.where()])
    assert not re.search(r"(?<![\w.])al@|\bAl\b(?! Capone)|recipe", kept)
    assert ("Al Capone" in kept, "x.al@example.org" in kept) == (True, True)


def test_a_pasted_link_to_the_slip_gives_nothing_away(club):
    club.configure(site_url="https://example.org/club")
    club.published()
    (link,) = re.findall(r'href="(https://example.org/club/slip.html#[^"]+)"', club.last(PETE).html)[:1]
    club.reply(PETE, f"4\npress: {link}")
    assert link.partition("#")[2] not in repr([club.store.archive.where(), club.last(TIM).html])


def test_words_for_a_partner_are_hidden_and_words_for_anyone_are_erased(club):
    club.new_match(PETE, TIM, VENUS, BJORN, game="wimbledon")
    club.reply(PETE, "partner: I have nothing but rubbish\n\nto gm: My gout is playing up")
    assert ("rubbish" in club.last(VENUS).words, "rubbish" in everything(club)) == (True, False)
    club.gm(f"erase {PETE}")
    assert not re.search("rubbish|gout|Pete", repr([club.store.archive.where(), club.store.letters.where()]))


def test_a_refusal_that_quotes_our_message_id_shows_no_key(club):
    club.published()
    first = club.last(PETE)
    club.smtp.bounce["pete@example.org"] = f"550 5.1.1 No such user for {first.id}"
    club.smtp.refuse["tim@example.org"] = f"550 5.1.1 Refused {first.id}"
    club.gm("resend 1")
    club.tick()
    shown = everything(club) + club.attempt("status")[1] + "".join(letter.text for letter in club.to(GM))
    assert ("No such user" in shown, "Refused" in shown, first.id.split(".")[1] in shown) == (True, True, False)


def test_a_kept_mail_is_small_and_is_shown_whole(club):
    club.published()
    club.reply(PETE, "2 Q")
    club.gm(f"award 1 to {PETE}")
    first = club.store.archive.first(direction="out", address="pete@example.org")
    (stored,) = club.store._column("SELECT length(text) FROM archive WHERE id = ?", first.id)
    assert stored < 0.7 * len(first.text)
    assert first.text.rstrip() in club.cli("mail", "show", first.id)
    assert "Your hand" in first.text
