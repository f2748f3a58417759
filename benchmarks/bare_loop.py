"""The baseline: fetch, parse, build and send, with the standard library's fastest settings and no game.

Usage: python -m benchmarks.bare_loop CONFIG ANSWERS.json
"""

import email
import json
import smtplib
import socket
import ssl
import sys
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from pathlib import Path

import yaml
from imapclient import IMAPClient


def main(config_file, answers_file):
    config, answers = yaml.safe_load(Path(config_file).read_text()), json.loads(Path(answers_file).read_text())
    imap, smtp = config["imap"], config["smtp"]
    context = ssl.create_default_context(cafile=imap["ca_file"])
    mailbox = IMAPClient(imap["host"], imap["port"], ssl=False)
    mailbox.starttls(context)
    mailbox.login(imap["user"], imap["password"])
    mailbox.select_folder("INBOX", readonly=True)
    sender = smtplib.SMTP(smtp["host"], smtp["port"], "localhost")
    sender.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    sender.starttls(context=context)
    sender.login(smtp["user"], smtp["password"])
    uids = mailbox.search("ALL")
    for start in range(0, len(uids), 100):
        for fields in mailbox.fetch(uids[start : start + 100], ["BODY.PEEK[]"]).values():
            order = email.message_from_bytes(fields[b"BODY[]"])
            order.get_payload(decode=True).decode()
            for recipient, subject, text, html in answers[order["Message-ID"]]:
                answer = MIMEMultipart("alternative")
                answer["From"], answer["To"], answer["Subject"] = config["address"], recipient, subject
                answer["In-Reply-To"] = order["Message-ID"]
                answer.attach(MIMEText(text, "plain", "utf-8"))
                answer.attach(MIMEText(html, "html", "utf-8"))
                sender.sendmail(config["address"], [recipient], answer.as_bytes().replace(b"\n", b"\r\n"))
    sender.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
