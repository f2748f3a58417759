"""The copy's folder on a real server."""

from contextlib import closing

import pytest
from imapclient import DELETED, IMAPClient

from moderator.demo.servers import EmbeddedImap
from moderator.transport.ports import COPY_FOLDER
from tests.support.club import GM, PETE, Club, TestClock
from tests.support.disasters import lose_machine, move_to_a_new_machine
from tests.support.servers import ScriptedImap


def pretend(monkeypatch, capabilities):
    real = IMAPClient.has_capability
    monkeypatch.setattr(IMAPClient, "has_capability", lambda client, name: capabilities.get(name, real(client, name)))


def count(club, folder, criteria="ALL"):
    club.mailbox.client.select_folder(folder, readonly=True)
    return len(club.mailbox.client.search(criteria))


@pytest.mark.parametrize("uidplus", [True, False])
def test_only_our_old_copies_are_expunged(club, needs_dovecot, monkeypatch, uidplus):
    pretend(monkeypatch, {"UIDPLUS": uidplus})
    club.published()
    club.later("1d")
    assert count(club, COPY_FOLDER) == 1
    club.mailbox.client.append(COPY_FOLDER, club.compose(GM, "Not yet expunged"), [DELETED])
    club.later("1d")
    assert count(club, COPY_FOLDER, ["FROM", GM]) == count(club, COPY_FOLDER, "UNDELETED") == 1
    assert (count(club, COPY_FOLDER) == 2) == uidplus


def test_at_gmail_old_copies_go_to_the_trash_and_are_not_read_there(club, needs_dovecot, monkeypatch):
    pretend(monkeypatch, {"X-GM-EXT-1": True})
    club.mailbox.client.create_folder("Trash")
    club.published()
    stored, mails = count(club, COPY_FOLDER), club.store.archive.count()
    club.later("1d")
    assert (count(club, COPY_FOLDER), count(club, "Trash")) == (1, stored)
    assert (club.tick(), club.store.archive.count(), count(club, COPY_FOLDER)) == ([], mails, 1)


@pytest.mark.parametrize("answer", ["NO [OVERQUOTA] Full", "BAD Unknown command", "drop"])
def test_a_server_that_refuses_to_append_stops_no_play(club, needs_dovecot, answer):
    club.published()
    with closing(ScriptedImap(club.mailbox.port)) as server:
        club.configure(imap={"port": server.port, "security": "none", "ca_file": None})
        server.script = lambda command: answer if command.startswith("APPEND") else None
        club.reply(PETE, "2 Q")
        assert (club.moves(), club.attempt("status")[0]) == (["2 Q"], 1)
        assert "will not keep the club's copy" in club.last(GM).words
        assert count(club, COPY_FOLDER, "UNFLAGGED") == 0
        server.script = lambda command: None
        club.tick()
        assert (club.attempt("status")[0], count(club, COPY_FOLDER, "FLAGGED")) == (0, 0)
        assert "Play goes on" in move_to_a_new_machine(club)


def test_a_folder_that_is_deleted_under_a_running_moderator_is_made_again(club, needs_dovecot):
    club.published()
    club.mailbox.client.delete_folder(COPY_FOLDER)
    club.tick()
    assert "Play goes on" in move_to_a_new_machine(club)


def test_the_embedded_server_keeps_a_copy_too(tmp_path, certificates):
    with closing(Club(tmp_path, certificates, EmbeddedImap(certificates, "umpire"), "umpire", TestClock())) as club:
        club.published()
        club.later("1d")
        move_to_a_new_machine(club)
        club.reply(PETE, "2 Q")
        assert club.moves() == ["2 Q"]


@pytest.mark.real_servers
def test_a_restore_that_cannot_log_in_says_so_and_makes_no_database(club):
    club.configure(imap={"password": "stale"})
    lose_machine(club)
    status, _, err = club.attempt("restore", "--from-mailbox")
    assert (status, "the login was refused" in err, list(club.folder.glob("data/*.db"))) == (1, True, [])
