"""A restore is exact, or it pauses."""

import shutil
from contextlib import suppress

import pytest

from moderator.store import journal
from moderator.store.database import labels_in
from tests.support.club import GM, PETE, TIM, VENUS
from tests.support.disasters import (
    back_up,
    contents,
    lose_database,
    lose_everything,
    lose_machine,
    move_to_a_new_machine,
    printed_commands,
    restore,
)
from tests.support.sheets import three_matches


def records(club):
    return [club.record(match["id"]) for match in club.cli("match", "list", "--json")]


def shows_a_hand(letter):
    return "your hand" in letter.text.lower() or "you hold" in letter.text.lower()


def follow_the_list(club, but=("run", "rollback")):
    for command in printed_commands(club):
        if command[1] not in but:
            club.cli(*command)
    return club.tick()


def replaced(club):
    club.gm(f"replace {TIM} with {VENUS} in 1")
    club.reply(PETE, "2 Q")
    club.reply(VENUS, "A 8 7")


def replaced_unanswered(club):
    club.gm(f"replace {TIM} with {VENUS} in 1")


def phoned_in(club):
    club.gm(f"orders 1 for {PETE}: set 1: 2 Q")
    club.reply(TIM, "A 8 7")


def mail_deleted(club):
    club.deliver(order := club.compose(PETE, "2 Q", club.last(PETE)))
    club.tick()
    club.mailbox.move(order, None)
    club.reply(TIM, "A 8 7")


def came_late(club, order="5"):
    report = club.last(PETE)
    club.deadline()
    club.clock.skip("1m")
    club.write(PETE, order, report)


def came_late_and_play_went_on(club):
    came_late(club)
    club.reply(TIM, "A 8 7")


def ended_at_a_deadline(club):
    club.play_on(silent=(PETE, TIM))


def would_end_it_but_came_late(club):
    came_late(club, "set 1: pass!")


def extended(club):
    club.gm("extend 1 by 5d")
    club.later("6d")
    club.reply(PETE, "5")


def awarded(club):
    club.gm(f"award 1 to {TIM}")


# What happens after the backup, the moves that the mailbox alone gives back, and what the GM is told of the rest.
HISTORIES = [
    (replaced, [], f"Mail from {VENUS} was not applied"),
    (replaced_unanswered, [], "do it again first"),
    (phoned_in, [], f"Mail from {TIM} was not applied"),
    (mail_deleted, [], f"Mail from {TIM} was not applied"),
    (came_late, [], "gm run 1 turn 1"),
    (came_late_and_play_went_on, [], f"Mail from {TIM} was not applied"),
    (ended_at_a_deadline, [], "gm run 1 turn 1"),
    (would_end_it_but_came_late, [], "came later are on file"),
    (extended, [], "not known whether the turn ran"),
    (awarded, [], "do it again first"),
]


@pytest.mark.parametrize(("history", "moves", "advice"), HISTORIES)
def test_the_journal_and_the_mailbox_are_exact_and_a_backup_alone_pauses(club, history, moves, advice):
    club.register(VENUS)
    club.published()
    assert shows_a_hand(club.last(TIM))
    back_up(club)
    history(club)
    before = contents(club.store.path)
    club.mailbox.down = True
    lose_database(club)
    club.cli("restore", club.folder / "backup.db")
    club.configure()
    assert contents(club.store.path) == before
    club.mailbox.down = False
    assert club.tick() == []

    said, played = move_to_a_new_machine(club), [row for row in before if '"archive"' not in row]
    assert "leaves out the archive's text" in said
    assert [row for row in contents(club.store.path) if '"archive"' not in row] == played
    assert (club.tick(), club.attempt("status")[0]) == ([], 0)

    lose_everything(club)
    letters = restore(club) + club.write(TIM, "status\nset 1: min", club.to(TIM)[0]) + club.later("9d")
    assert (club.show()["status"], club.moves()) == ("paused", moves)
    assert not any(map(shows_a_hand, letters))
    assert "match 1 is paused" in next(letter for letter in letters if letter.to == "pete@example.org").words
    assert advice in club.last(GM).words
    assert club.attempt("status")[0] == 1
    follow_the_list(club, but=("run",))
    assert (club.show()["status"] != "paused", club.attempt("status")[0]) == (True, 0)


def test_the_journal_gives_back_every_row_of_a_season(club):
    club.configure(bundle=True, mailbox_copy=False)
    club.league(players=[PETE, TIM, VENUS])
    club.smtp.refuse["venus@example.org"] = "451 4.3.0 Later"
    club.answer_sheets()
    club.write(PETE, "press: Ünïcödé 💨\nset 9: 8 8 8 8 8\nresign", club.last(PETE))
    with club.store.transaction(), suppress(KeyError), club.store.transaction():
        club.store.set_fact("undone", "in a savepoint")
        raise KeyError
    club.store.set_fact("written", "outside any transaction")
    assert club.store.queued()
    club.cli("gm", "announce: Saved")
    before = contents(club.store.path)
    lose_database(club)
    club.cli("restore", club.folder / "data" / "journal" / "base.db")
    club.configure()
    assert contents(club.store.path) == before
    assert (club.store.fact("undone"), club.store.fact("written")) == (None, "outside any transaction")


def test_a_deadline_that_passed_while_there_was_no_database_is_given_again(club):
    club.published()
    back_up(club)
    club.reply(PETE, "2 Q")
    lose_database(club)
    club.clock.skip("14d")
    restore(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q"], "playing")
    assert "restored from a backup" in club.last(TIM).words


@pytest.mark.parametrize("harm", ["torn", "garbled", "one missing", "all missing"])
def test_a_journal_that_lacks_something_is_not_taken_for_exact(club, harm):
    club.configure(mailbox_copy=False)
    club.published()
    back_up(club)
    club.reply(PETE, "2 Q")
    folder = club.store.journal
    *_, before_last, last = (folder / str(label) for label in labels_in(folder))
    if harm == "torn":
        last.write_bytes(last.read_bytes()[:-20])
    elif harm == "garbled":
        last.write_bytes(last.read_bytes()[:100] + b"ruined" + last.read_bytes()[106:])
    elif harm == "one missing":
        before_last.unlink()
    else:
        shutil.rmtree(folder)
    lose_database(club)
    restore(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q"], "paused")
    follow_the_list(club)
    club.reply(TIM, "A 8 7")
    lose_database(club)
    restore(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q", "A 8 7"], "playing")


def test_a_crash_before_a_save_is_written_is_mended_by_the_next(club, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    club.published()
    with monkeypatch.context() as patched:
        patched.setattr(journal, "_write", die)
        assert club.attempt("gm", f"orders 1 for {PETE}: set 1: 2 Q")[0] == 130
    club.tick()
    move_to_a_new_machine(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q"], "playing")


def test_a_backup_is_brought_forward_by_the_mailbox(club):
    club.published()
    back_up(club)
    phoned_in(club)
    lose_machine(club)
    restore(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q", "A 8 7"], "playing")


def test_a_backup_restored_while_the_mailbox_is_down_does_not_overwrite_its_later_copy(club):
    club.published()
    back_up(club)
    phoned_in(club)
    lose_machine(club)
    club.mailbox.down = True
    club.cli("restore", club.folder / "backup.db")
    club.mailbox.down = False
    assert "`moderator restore --from-mailbox`" in club.attempt("tick")[2]
    club.cli("restore", "--from-mailbox")
    assert (club.moves(), club.show()["status"]) == (["2 Q", "A 8 7"], "playing")


def test_undo_leaves_out_the_gms_commands_and_names_them(club):
    club.published()
    back_up(club)
    club.reply(PETE, "2 Q")
    club.gm(f"award 1 to {TIM}")
    club.shut_down()
    said = club.cli("restore", club.folder / "backup.db", "--undo")
    assert f"award 1 to {TIM}" in said
    club.configure()
    club.tick()
    assert (club.moves(), club.show()["status"]) == (["2 Q"], "paused")
    (replaced_database,) = (club.folder / "data" / "backups").glob("before-restore-*/moderator.db")
    replaced_database.rename(club.folder / "undone.db")
    move_to_a_new_machine(club)
    assert club.show()["status"] == "paused"
    restore(club, "undone.db", "--undo")
    assert club.show()["ending"] == "awarded"


def test_the_journal_alone_is_enough_and_a_restore_can_be_repeated_at_once(club):
    club.published()
    phoned_in(club)
    for _ in range(2):
        lose_database(club)
        club.cli("restore", club.folder / "data" / "journal" / "base.db")
    assert (club.moves(), club.show()["status"]) == (["2 Q", "A 8 7"], "playing")


def test_a_journal_on_another_disk_outlives_the_folder(club):
    link, elsewhere = club.folder / "data" / "journal", club.folder / "elsewhere"
    link.rename(elsewhere)
    link.symlink_to(elsewhere)
    club.published()
    back_up(club)
    phoned_in(club)
    lose_everything(club)
    link.parent.mkdir()
    link.symlink_to(elsewhere)
    restore(club)
    assert (club.moves(), club.show()["status"], link.is_symlink()) == (["2 Q", "A 8 7"], "playing", True)


def test_a_newer_backup_from_another_machine_wins_over_the_journal_here(club):
    club.configure(mailbox_copy=False)
    club.published()
    club.shut_down()
    (club.folder / "data").rename(club.folder / "here")
    shutil.copytree(club.folder / "here", club.folder / "data")
    club.configure()
    club.gm(f"orders 1 for {PETE}: set 1: 2 Q")
    back_up(club)
    lose_everything(club)
    (club.folder / "here").rename(club.folder / "data")
    restore(club)
    assert club.moves() == ["2 Q"]


def test_the_same_backup_serves_for_a_second_loss(club):
    club.published()
    back_up(club)
    lose_everything(club)
    restore(club)
    follow_the_list(club)
    phoned_in(club)
    lose_database(club)
    restore(club)
    assert (club.moves(), club.show()["status"]) == (["2 Q", "A 8 7"], "playing")


def test_another_clubs_journal_is_not_used(club, new_club):
    other = new_club()
    other.register(VENUS)
    back_up(other)
    club.configure(mailbox_copy=False)
    club.published()
    restore(club, other.folder / "backup.db")
    assert [player["name"] for player in club.cli("player", "list", "--json")] == [VENUS]


def test_with_only_a_backup_no_order_is_lost_and_the_list_sets_play_going(club):
    club.published()
    back_up(club)
    club.reply(PETE, "2 Q")
    club.post(TIM, "set 1: min\nwait", club.last(TIM))
    lose_everything(club)
    club.clock.skip("14d")
    club.post(VENUS, "help")
    restore(club)
    assert club.moves() == ["2 Q"]
    assert club.to(VENUS)
    told = follow_the_list(club)
    assert sorted(letter.to for letter in told if letter.match) == ["pete@example.org", "tim@example.org"]
    assert "restored from a backup" in club.last(TIM).words
    assert "On file: [set 1: min]" in club.last(TIM).words


def test_with_only_a_backup_the_mail_plays_a_leagues_later_rounds_again(club):
    club.league(players=[PETE, TIM, VENUS], rounds="in turn")
    back_up(club)
    club.play_on(until=lambda: club.store.matches.count() == 3)
    club.play_round()
    before = records(club)
    lose_everything(club)
    restore(club)
    assert records(club) == before
    assert printed_commands(club)[-1] == ["gm", "resume", "Winter", "League"]
    club.gm("resume 3")
    assert "moderator gm resume Winter League" in club.attempt("status")[1]
    follow_the_list(club)
    assert (club.cli("league", "list", "--json")[0]["status"], club.show(3)["status"]) == ("playing", "playing")


def test_sheets_keep_their_keys_across_the_loss_of_the_machine(club):
    three_matches(club)
    club.answer_sheets()
    club.deadline()
    before, owed = records(club), club.owed()
    move_to_a_new_machine(club)
    assert (records(club), club.owed(), club.tick()) == (before, owed, [])
    club.answer_sheets()
    assert club.owed() == []
