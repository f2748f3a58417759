"""`make interop`: a match through Postfix and Cyrus, with every reply written by NeoMutt."""

import json
import os
import shutil
import smtplib
import ssl
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from imapclient import IMAPClient

from moderator.demo.servers import HOST, PASSWORD, account
from moderator.transport.ports import COPY_FOLDER
from tests.interop.software import DOMAIN, PostOffice
from tests.support.club import PUBLISHED, wait_until

USERS = ("umpire", "gm", "pete", "tim")


class Interop:
    def __init__(self, office):
        self.office, self.config = office, office.folder / "config.yaml"
        servers = {"imap": office.imap_port, "smtp": office.smtp_port}
        settings = {key: account(port, "umpire", office.certificates) for key, port in servers.items()}
        settings |= {"address": f"umpire@{DOMAIN}", "gm": f"gm@{DOMAIN}", "bundle": True}
        self.config.write_text(yaml.safe_dump(settings))
        for user in USERS:
            self.mailbox(user).logout()  # Cyrus makes a mailbox at its owner's first login.

    def mailbox(self, user):
        client = IMAPClient(HOST, self.office.imap_port, ssl=False, timeout=30)
        client.starttls(ssl.create_default_context(cafile=self.office.certificates.ca_file))
        client.login(user, PASSWORD)
        client.select_folder("INBOX")
        return client

    def moderator(self, *words):
        command = [sys.executable, "-m", "moderator", "--config", self.config, *words]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout) if "--json" in words else done.stdout

    def await_delivery(self):
        wait_until(lambda: (log := self.office.log()).count("(queue active)") == log.count(": removed"))
        wait_until(lambda: (log := self.office.log()).count(": message-id=") == log.count(": removed"))

    def tick(self):
        self.await_delivery()
        self.moderator("tick")
        self.await_delivery()

    def file_away(self, folder):
        with self.mailbox("umpire") as client:
            client.create_folder(folder)
            client.move(client.search("ALL")[-1:], folder)

    def play_a_match(self):
        for name in ("Pete", "Tim"):
            self.moderator("player", "add", name, f"{name.lower()}@{DOMAIN}")
        (packs := self.office.folder / "packs.txt").write_text(PUBLISHED)
        self.moderator("match", "new", "fart-tennis", "Pete", "Tim", "--rule=sets=1", "--packs", packs)
        self.tick()
        replies = [("pete", "2 Q", None), ("tim", "6", "Archives/2026"), ("pete", "4 3", "Trash")]
        while due := self.moderator("status", "--json")["due"]:
            user, orders, folder = replies.pop(0) if replies else (due[0]["owing"][0].lower(), "min", None)
            self.office.reply(user, orders)
            self.await_delivery()
            if folder:
                self.file_away(folder)
            if orders == "6":
                self.lose_the_machine()
            self.tick()
            assert self.moderator("status", "--json")["due"] != due, f"{user}'s `{orders}` did not count"
            print(f"ok   {user} replied `{orders}`" + (f", filed in {folder}" if folder else ""))
        moves = [str(move["play"]) for move in yaml.safe_load(self.moderator("match", "export", "1"))["moves"]]
        assert moves[:3] == ["2 Q", "6", "4 3"] and "nmr" not in moves, moves
        print(f"ok   the match is over: {', '.join(moves)}")

    def lose_the_machine(self):
        """A stranger has had a true copy delivered again, under a later number, and it is filed with ours."""
        with self.mailbox("umpire") as client:
            folder = next(name for _, _, name in client.list_folders() if name.endswith(COPY_FOLDER))
            client.select_folder(folder)
            ours = client.search("ALL")
            whole = client.fetch(ours[:1], ["BODY.PEEK[]"])[ours[0]][b"BODY[]"]
            with smtplib.SMTP(HOST, self.office.smtp_port) as smtp:
                smtp.starttls(context=ssl.create_default_context(cafile=self.office.certificates.ca_file))
                smtp.login("tim", PASSWORD)
                smtp.sendmail(f"tim@{DOMAIN}", f"umpire@{DOMAIN}", whole.replace(b"-0000", b"-9999"))
            self.await_delivery()
            client.select_folder("INBOX")
            client.move(client.search(["HEADER", "X-Moderator-Copy", "-9999"]), folder)
            before = self.moderator("match", "export", "1")
            shutil.rmtree(self.office.folder / "data")
            assert "Play goes on" in self.moderator("restore", "--from-mailbox")
            assert self.moderator("match", "export", "1") == before
            client.select_folder(folder)
            left = client.search("ALL")
            assert (len(left), set(left) & set(ours), len(client.search("ANSWERED"))) == (2, set(), 1), left
        print(f"ok   the data folder was deleted and restored from `{folder}`, where a forged copy was left alone")

    def write_to_nobody(self):
        self.moderator("player", "add", "Gone", f"gone@{DOMAIN}")
        self.moderator("match", "new", "fart-tennis", "Gone", "Tim")
        self.tick()
        self.tick()
        (bounced,) = self.moderator("status", "--json")["bounced"]
        assert bounced["player"] == "Gone", bounced
        with self.mailbox("gm") as client:
            assert client.search(["BODY", "bounced"])
        print(f"ok   Postfix's bounce marked the address, and the GM was told: {bounced['why']}")


def main(unpacked):
    if os.geteuid():
        raise SystemExit("Postfix starts only as root: run this in a container, or with sudo.")
    with TemporaryDirectory(prefix="interop") as scratch:
        # A copy, because the servers' accounts may not be let into the checkout.
        root = shutil.copytree(unpacked / "root", Path(scratch) / "root", symlinks=True)
        with PostOffice(root, Path(scratch), USERS).running() as office:
            interop = Interop(office)
            print(interop.moderator("doctor"), end="")
            interop.play_a_match()
            interop.write_to_nobody()
            print(f"ok   Postfix delivered {office.log().count('status=sent')} mails to Cyrus")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
