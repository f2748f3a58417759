"""What each system is told, so that it keeps the moderator running."""

import configparser
import plistlib
import shlex
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

import pytest

from moderator.setup import service
from tests.support.club import wait_until

CONFIG = "/home/z\u00f6e/My Club & Co/100% config.yaml"


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A stand-in that notes what it is asked, since a test machine has no user's systemd."""
    program = tmp_path / "systemctl"
    program.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/asked\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return program


def test_install_status_and_uninstall(live_club, systemctl, tmp_path):
    club = live_club
    assert "ExecStart" in club.cli("service", "install", "--dry-run")
    assert list(tmp_path.iterdir()) == [systemctl]
    club.cli("service", "install")
    (unit,) = (tmp_path / "systemd/user").iterdir()
    assert f"--user enable --now {unit.name}" in (tmp_path / "asked").read_text()
    keys = configparser.ConfigParser()
    keys.read(unit)
    command = [sys.executable, "-m", "moderator", "--config", str(club.config_file), "run"]
    assert shlex.split(keys["Service"]["ExecStart"]) == command
    assert club.attempt("service", "status")[0] == 1
    with club.daemon():
        assert club.attempt("service", "status")[0] == 0
    club.cli("service", "uninstall")
    assert not unit.exists()


def test_a_service_that_will_not_start_leaves_nothing_behind(club, systemctl, tmp_path):
    systemctl.write_text("#!/bin/sh\necho Failed to connect to bus >&2\nexit 1\n")
    assert "Failed to connect to bus" in club.attempt("service", "install")[2]
    assert list((tmp_path / "systemd/user").iterdir()) == []


def test_a_password_in_the_environment_is_refused(club, systemctl, monkeypatch):
    monkeypatch.setenv("MAIL_PASSWORD", "x")
    club.configure(imap={"password": None, "password_env": "MAIL_PASSWORD"})
    assert "cannot see MAIL_PASSWORD" in club.attempt("service", "install")[2]


def test_an_awkward_path_reaches_each_system_whole():
    assert '"/home/z\u00f6e/My Club & Co/100%% config.yaml"' in service.systemd_unit("m", ["python", CONFIG]).text
    agent = plistlib.loads(service.launchd_agent("m", ["python", CONFIG], 501).text.encode())
    assert (agent["ProgramArguments"], agent["KeepAlive"]) == (["python", CONFIG], True)
    task = service.scheduled_task("m", PureWindowsPath(r"C:\Python\pythonw.exe"), [CONFIG, "run"], Path())
    assert ElementTree.fromstring(task.text.encode(task.encoding)).findtext(".//{*}Arguments") == f'"{CONFIG}" run'


def test_the_daemon_needs_no_console(live_club):
    """Under pythonw.exe, as the scheduled task runs it, there are no standard streams at all."""
    program = "import sys; sys.stdin = sys.stdout = sys.stderr = None; from moderator.cli import main; main()"
    live_club.new_match(tick=False)
    with subprocess.Popen([sys.executable, "-c", program, "--config", live_club.config_file, "run"]) as daemon:
        try:
            wait_until(lambda: live_club.letters or daemon.poll() is not None)
        finally:
            daemon.terminate()
    assert live_club.letters
