"""The club outlives its machine."""

import random
import shutil
from contextlib import suppress
from copy import deepcopy
from unittest.mock import patch

import pytest

from moderator.store import saves
from moderator.store.connection import Connection
from moderator.transport import copy_mail
from moderator.transport.ports import COPY_FOLDER, INBOX
from tests.support.club import GM, PETE, TIM, VENUS, wait_until
from tests.support.disasters import back_up, lose_machine, move_to_a_new_machine, restore
from tests.support.sheets import three_matches

FROM_MAILBOX = "`moderator restore --from-mailbox`"


def copies(club):
    return [mail for _, mail in club.mailbox.boxes[COPY_FOLDER].mails.values()]


def a_second_machine(club, new_club):
    """It has the config, and no data."""
    other = new_club(club.clock)
    lose_machine(other)
    other.mailbox, other.smtp = club.mailbox, club.smtp
    return other


@pytest.mark.real_servers
def test_only_the_config_is_needed_and_old_keys_work(club):
    club.register(VENUS)
    club.published()
    club.reply(PETE, "2 Q")
    club.gm(f"replace {TIM} with {VENUS} in 1")
    club.later("1d")
    club.post(VENUS, "A 8 7", club.last(VENUS))
    to_tim, mails = club.to(TIM), club.cli("mail", "list", "--json")
    assert f"replace {TIM} with {VENUS}" in move_to_a_new_machine(club)
    assert club.cli("mail", "list", "--json") == mails
    club.tick()
    assert (club.moves(), club.show()["status"], club.to(TIM)) == (["2 Q", "A 8 7"], "playing", to_tim)
    assert club.attempt("status")[0] == 0


@pytest.mark.parametrize("bundle", [False, True])
def test_whatever_mail_has_left_is_in_the_copy_with_its_key(club, new_club, bundle):
    accept, seen = club.smtp._accept, []

    def look_at_the_copy(recipient, data):
        accept(recipient, data)
        seen.append((club.letters[-1], dict(club.mailbox.boxes[COPY_FOLDER].mails)))

    club.configure(bundle=bundle)
    with patch.object(club.smtp, "_accept", look_at_the_copy):
        club.league(players=[PETE, TIM, VENUS])
        club.deadline()
    assert len(seen) >= 6
    for letter, mails in seen:
        club.mailbox.boxes[COPY_FOLDER].mails = mails
        move_to_a_new_machine(club)
        assert club.store.outbox.first(message_id=letter.id)


def test_a_season_that_loses_its_machine_at_any_step_ends_as_in_peace(club, new_club):
    class Killed(BaseException):
        pass

    def season(club, tick):
        answered = set()
        while club.store.matches.count(status="playing"):
            for match, name, orders in club.owed():
                turn = (match, club.store.matches[match].turn, name)
                if turn not in answered and (turn[1], name) != (2, TIM):
                    answered.add(turn)
                    club.post(name, "\n".join(orders), club.last(name, match))
                    break
            else:
                club.clock.skip_to(club.store.next_timer())
            tick(club)
        records = [club.record(match) for match in club.store.match_ids()]
        return records, club.cli("league", "show", "Winter League", "--json")["table"]

    def killed_tick(club):
        steps = iter(range(luck.randrange(45)))

        def mortal(work):
            def step(*arguments, **options):
                if next(steps, None) is None:
                    raise Killed
                return work(*arguments, **options)

            return step

        with (
            suppress(Killed),
            patch.object(Connection, "transaction", mortal(Connection.transaction)),
            patch.multiple(club.mailbox, **{name: mortal(getattr(club.mailbox, name)) for name in calls}),
        ):
            club.cycle.run()
        move_to_a_new_machine(club)
        club.tick()

    luck, calls = random.Random(1), ("store_copy", "list_copies", "delete_copies")
    club.league(players=[PETE, TIM, VENUS])
    stormy = new_club()
    stormy.mailbox.boxes, stormy.letters = deepcopy(club.mailbox.boxes), [*club.letters]
    stormy.clock.skip_to(club.clock.now())
    move_to_a_new_machine(stormy)
    in_peace = season(club, lambda club: club.tick())
    assert "nmr" in "".join(in_peace[0])
    with patch("secrets.token_hex", lambda size: luck.randbytes(size).hex()):
        assert season(stormy, killed_tick) == in_peace


def test_a_refused_copy_stops_no_play_but_is_never_taken_for_exact(club):
    club.register(VENUS)
    club.published()
    club.mailbox.full = True
    club.gm(f"replace {TIM} with {VENUS} in 1")
    assert "your hand" in club.last(VENUS).text.lower()
    assert "will not keep the club's copy ([OVERQUOTA]" in club.last(GM).words
    assert (club.attempt("status")[0], club.later("1h")) == (1, [])
    assert "is not known" in move_to_a_new_machine(club)
    assert not any("your hand" in letter.text.lower() for letter in club.tick())
    assert club.show()["status"] == "paused"


@pytest.mark.parametrize("meanwhile", ["1m", "1d"])
def test_a_copy_catches_up_when_there_is_room_again(club, meanwhile):
    club.published()
    club.mailbox.full = True
    club.gm(f"orders 1 for {PETE}: set 1: 2 Q")
    club.later(meanwhile)
    club.mailbox.full = False
    club.tick()
    assert club.attempt("status")[0] == 0
    move_to_a_new_machine(club)
    assert (club.tick(), club.moves(), club.show()["status"]) == ([], ["2 Q"], "playing")


def test_a_large_copy_that_is_refused_is_not_offered_in_every_cycle(club, monkeypatch):
    monkeypatch.setattr("moderator.runtime.mailbox_copy.LARGE", 0)
    club.mailbox.full = True
    club.published()
    club.mailbox.full = False
    club.later("1h")
    assert "OVERQUOTA" in club.attempt("status")[1]
    club.later("61m")
    assert club.attempt("status")[0] == 0


def test_a_server_that_alters_what_we_store_is_not_filled_with_copies(club):
    store = club.mailbox.store_copy
    club.mailbox.store_copy = lambda mail: store(b"Received: by the server itself\r\n" + mail)
    before = len(copies(club))
    club.published()
    club.reply(PETE, "2 Q")
    assert (len(copies(club)) - before, club.moves()) == (1, ["2 Q"])
    assert "does not show it as it was stored" in club.attempt("status")[1]


def test_while_the_mailbox_cannot_be_reached_only_the_gm_is_written_to(club):
    club.mailbox.down = True
    club.new_match(tick=False)
    club.clock.skip("2h")
    assert len(club.cycle.run()) == 1
    assert {letter.to for letter in club.letters} == {GM}
    club.mailbox.down = False
    assert {"pete@example.org", "tim@example.org"} <= {letter.to for letter in club.tick()}


@pytest.mark.parametrize("disguise", ["filed there", "filed and flagged by a filter"])
def test_a_delivered_mail_is_never_restored_nor_deleted_and_stops_nothing(club, new_club, disguise):
    stranger, box = new_club(), club.mailbox.boxes[COPY_FOLDER]
    stranger.new_match("Mal Content", "Eve Dropper")
    forged = [mail.replace(stranger.store.club.encode(), club.store.club.encode()) for mail in copies(stranger)]
    club.published()
    for mail in [*copies(stranger), *forged]:
        filtered = "filter" in disguise
        club.deliver(b"Received: from elsewhere\r\n" * filtered + mail, COPY_FOLDER)
        box.answered |= {box.last_uid} if filtered else set()
    delivered = copies(club)[-2 * len(forged) :]
    club.later("1d")
    move_to_a_new_machine(club)
    assert club.show()["players"] == [PETE, TIM]
    assert copies(club)[:-1] == delivered
    del box.mails[box.last_uid]
    lose_machine(club)
    assert "holds no copy" in club.attempt("restore", "--from-mailbox")[2]


def test_a_new_database_stops_answers_nothing_and_overwrites_nothing(club):
    club.published()
    club.post(PETE, "2 Q", club.last(PETE))
    club.post("stranger@example.org", "help")
    before, sent = copies(club), len(club.letters)
    lose_machine(club)
    club.cli("player", "add", "Early Bird", "early@example.org")
    for command in ("tick", "tick", "status"):
        status, out, err = club.attempt(command)
        assert (status, FROM_MAILBOX in out + err) == (1, True)
    assert (copies(club), len(club.letters)) == (before, sent)
    club.cli("restore", "--from-mailbox")
    club.configure()
    club.tick()
    assert club.moves() == ["2 Q"]


def test_a_new_database_waits_until_it_can_see_the_folder(club):
    lose_machine(club)
    club.mailbox.denied = {COPY_FOLDER}
    club.post(PETE, "help")
    assert (club.attempt("tick")[0], club.letters) == (1, [])


@pytest.mark.parametrize("how", ["restored", "copied"])
def test_a_machine_that_has_been_taken_over_stops_and_can_take_over_again(club, new_club, how):
    club.published()
    other = a_second_machine(club, new_club)
    club.shut_down()
    if how == "restored":
        other.cli("restore", "--from-mailbox")
    else:
        shutil.copytree(club.folder / "data", other.folder / "data")
    other.configure()
    other.gm(f"orders 1 for {PETE}: set 1: 2 Q")
    sent = len(club.letters)
    for number in range(5):
        club.cli("gm", f"announce: Number {number} from the old machine")
    status, _, err = club.attempt("tick")
    assert (status, "another machine has taken over" in err, len(club.letters)) == (1, True, sent)
    other.tick()
    club.cli("restore", "--from-mailbox")
    assert (club.moves(), club.attempt("tick")[0], other.attempt("tick")[0]) == (["2 Q"], 0, 1)


def test_a_machine_that_is_taken_over_in_mid_cycle_sends_nothing(club, new_club):
    club.published()
    other, look, sent = a_second_machine(club, new_club), club.mailbox.look, len(club.letters)

    def taken_over(*arguments):
        club.mailbox.look = look
        other.cli("restore", "--from-mailbox")
        return look(*arguments)

    club.post(PETE, "2 Q", club.last(PETE))
    club.mailbox.look = taken_over
    assert (club.attempt("tick")[0], len(club.letters)) == (1, sent)
    other.cli("restore", "--from-mailbox")
    assert (other.attempt("tick")[0], other.moves(), other.show()["status"]) == (0, ["2 Q"], "playing")


def test_it_replaces_neither_later_work_nor_another_club(club, new_club):
    club.published()
    club.cli("gm", f"orders 1 for {PETE}: set 1: 2 Q")
    club.shut_down()
    club.cli("restore", "--from-mailbox")
    assert club.moves() == ["2 Q"]
    other = new_club()
    other.mailbox = club.mailbox
    assert other.attempt("restore", "--from-mailbox")[0] == 2


@pytest.mark.parametrize("harm", ["one deleted", "all deleted", "renumbered", "moved to the inbox"])
def test_a_copy_that_is_tampered_with_is_stored_again_and_never_answered(club, harm):
    club.published()
    if harm == "renumbered":
        club.mailbox.renumber(COPY_FOLDER)
    else:
        for mail in copies(club)[1:2] if harm == "one deleted" else copies(club):
            club.mailbox.move(mail, INBOX if "inbox" in harm else None)
    mails = club.cli("mail", "list", "--json")
    assert club.tick() == []
    move_to_a_new_machine(club)
    assert (club.tick(), club.show()["status"], club.cli("mail", "list", "--json")) == ([], "playing", mails)


@pytest.mark.parametrize("old_folder", [False, True])
def test_a_copy_with_a_part_missing_pauses(club, old_folder):
    club.published()
    shutil.copytree(club.folder / "data", club.folder / "old")
    club.gm(f"orders 1 for {PETE}: set 1: 2 Q")
    club.mailbox.move(copies(club)[-2], None)
    lose_machine(club)
    if old_folder:
        (club.folder / "old").rename(club.folder / "data")
    club.cli("restore", "--from-mailbox")
    club.configure()
    club.tick()
    assert (club.moves(), club.show()["status"]) == ([], "paused")


def test_an_idle_cycle_stores_nothing_and_each_day_leaves_one_copy(club):
    three_matches(club)
    uploaded = club.mailbox.uploaded
    for _ in range(3):
        club.later("1m")
    assert (club.mailbox.uploaded, len(copies(club)) > 3) == (uploaded, True)
    club.later("1d")
    assert len(copies(club)) == 1


def test_turning_the_copy_off_removes_it(club):
    club.published()
    club.configure(mailbox_copy=False)
    club.reply(PETE, "2 Q")
    assert copies(club) == []


def test_an_erasure_reaches_the_copies_the_journal_and_what_a_kill_left_behind(club):
    club.configure(backups=1)
    club.published()
    back_up(club)
    data = club.folder / "data"
    for left in ("backups/.daily-2021-01-04.db.7.part", "journal/.base.db.7.part", "restoring/backup/moderator.db"):
        (data / left).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(club.folder / "backup.db", data / left)
    club.gm(f"erase {TIM}")
    files = [path.read_bytes() for path in data.rglob("*") if path.is_file()] + [*map(copy_mail.unwrap, copies(club))]
    kept = b"".join(repr([*saves._read(file)]).encode() if saves.is_sound(file) else file for file in files)
    assert (b"Stinkass" in kept, b"Clenchedbum" in kept, b"tim@example" in kept) == (True, False, False)
    lose_machine(club)
    restore(club)
    assert [player["name"] for player in club.cli("player", "list", "--json")] == [PETE]


def test_a_command_whose_log_is_lost_in_a_kill_is_not_silently_undone(live_club):
    club = live_club
    club.register(VENUS)
    club.published()
    club.shut_down()
    with club.daemon():
        club.cli("gm", f"replace {TIM} with {VENUS} in 1")
    (club.folder / "data" / "moderator.db-wal").unlink()
    for command in ("status", "tick"):
        status, _, err = club.attempt(command)
        assert (status, FROM_MAILBOX in err) == (1, True)
    club.cli("restore", "--from-mailbox")
    assert (club.show()["players"], club.show()["status"]) == ([PETE, VENUS], "playing")


def test_a_daemon_whose_data_folder_is_deleted_stops(live_club):
    live_club.published()
    live_club.shut_down()
    with live_club.daemon() as daemon:
        (live_club.folder / "data").rename(live_club.folder / "gone")
        wait_until(lambda: daemon.poll() is not None)
    assert (daemon.returncode, FROM_MAILBOX in (live_club.folder / "daemon.log").read_text()) == (1, True)
    live_club.cli("restore", "--from-mailbox")
    assert live_club.show()["status"] == "playing"
