"""python -m tests.windows FOLDER: Python for Windows, under Wine, runs a club against real mail servers."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import requests
import yaml

from benchmarks.bench import clubs
from moderator.clock import SystemClock
from tests.support.club import wait_until

PLAYERS = {"Zo\u00eb P\u00e4rp": "zoe@example.org", "\u0141ukasz Gust": "lukasz@example.org"}


class Windows:
    def __init__(self, python, folder):
        self.folder, self._python = folder, python / "python.exe"
        self._environment = os.environ | {
            "WINEPREFIX": str(python / "wine"),
            "WINEPATH": f"Z:{python / 'Library/bin'}".replace("/", "\\"),
            "WINEDEBUG": "-all",
            "LANG": "C.UTF-8",
        }

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["wine", self._python, "-m", "moderator", *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=self._environment, **pipes)

    def run(self, *arguments):
        process = self.start(*arguments)
        out, errors = process.communicate(timeout=300)
        assert process.returncode == 0, (arguments, out, errors)
        return out.decode()

    @contextmanager
    def until_killed(self, *arguments):
        with self.start(*arguments) as process:
            try:
                yield process
            finally:
                process.kill()
            assert b"Traceback" not in (errors := process.stderr.read()), errors.decode()


def play_a_turn(post, answered):
    """Whoever is asked for orders sends the least that will do. Returns whether the match goes on."""

    def asked():
        return [one for one in post.letters if "Your turn" in one.subject and one.id not in answered]

    def is_over():
        return any("You won" in one.subject for one in post.letters)

    wait_until(lambda: asked() or is_over(), 120)
    for letter in asked():
        answered.add(letter.id)
        post.post(letter.to, "all sets: min", letter)
    return not is_over()


def run_a_club(windows, post):
    answered = set()
    windows.run("doctor")
    for name, address in PLAYERS.items():
        windows.run("player", "add", name, address)
    roster = windows.run("player", "list", "--csv")
    assert all(name in roster for name in PLAYERS) and "\r\r" not in roster
    windows.run("match", "new", "fart-tennis", *PLAYERS, "--rule", "sets=5")
    windows.run("tick")
    for _ in range(2):
        with windows.until_killed("run"):
            assert play_a_turn(post, answered)
            assert play_a_turn(post, answered)
    print("The daemon plays, and goes on after a kill.")

    windows.run("tick")
    record = windows.run("match", "export", "1")
    windows.run("backup", "saved.db")
    windows.run("restore", "saved.db")
    shutil.rmtree(windows.folder / "data")
    windows.run("restore", "--from-mailbox")
    assert windows.run("match", "export", "1") == record
    print("It restores from a backup, and from the mailbox.")

    with windows.until_killed("web", "--no-browser", "--port", "0") as desk, requests.Session() as browser:
        link = re.search(r"http://\S+", desk.stdout.readline().decode())[0]
        browser.trust_env = False
        wait_until(lambda: "All is well" in browser.get(link).text)
        while play_a_turn(post, answered):
            pass
        for page in ("players", "matches/1", "read/index.html"):
            wait_until(lambda page=page: "Gust" in browser.get(link.partition("?")[0] + page).text)
    shown = json.loads(windows.run("match", "show", "1", "--json"))
    assert shown["ending"] == "played"
    assert "nmr" not in windows.run("match", "export", "1")
    print(f"The desk is served, and moderates the match to its end: {shown['score']}.")

    windows.run("gm", "erase", next(iter(PLAYERS)))
    windows.run("tick")
    windows.run("status")
    assert "<Task " in windows.run("service", "install", "--dry-run")
    print("An erasure, the site and the daily backup work too.")


def main():
    with clubs() as found, found(SystemClock()) as post:
        (folder := post.folder / "My Club").mkdir()
        settings = post.settings | {"bundle": True, "backups": 2, "site": "www"}
        (folder / "config.yaml").write_text(yaml.safe_dump(settings), newline="\r\n")
        try:
            run_a_club(Windows(Path(sys.argv[1]).resolve(), folder), post)
        except AssertionError:
            print(*(f"{letter.to}: {letter.subject}" for letter in post.letters), sep="\n")
            raise


main()
