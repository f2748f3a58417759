"""The daemon and its servers, and the players' end of the post."""

import email
import email.policy
import smtplib
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

from moderator.clock import SkippingClock, SystemClock
from moderator.config import load_config
from moderator.demo import servers
from moderator.errors import Failure
from moderator.preview import part
from moderator.runtime.daemon import Daemon
from moderator.runtime.moderator import Moderator
from moderator.setup.providers import write_config

UMPIRE, GM = "umpire@example.org", "gm@example.org"
PATIENCE = 30


class Stage:
    def __init__(self, cleanup: ExitStack) -> None:
        folder = Path(cleanup.enter_context(TemporaryDirectory()))
        self.clock = SkippingClock(SystemClock().now())
        self._certificates = certificates = servers.Certificates(folder)
        self._imap = cleanup.enter_context(closing(servers.EmbeddedImap(certificates, UMPIRE)))
        self._smtp = cleanup.enter_context(closing(servers.EmbeddedSmtp(certificates, self._accept)))
        self._delivered = SimpleQueue[EmailMessage]()
        self._written = 0
        self.config_file = folder / "config.yaml"
        write_config(
            self.config_file,
            {
                "name": "The Windy Gazette",
                "address": UMPIRE,
                "gm": [GM],
                "timezone": "Europe/London",
                "poll": "1s",
                "backups": 0,
                "imap": servers.account(self._imap.port, UMPIRE, certificates),
                "smtp": servers.account(self._smtp.port, UMPIRE, certificates),
            },
        )
        config = load_config(self.config_file)
        self.moderator = Moderator(config, self.clock)
        cleanup.callback(self.moderator.store.close)
        daemon = Daemon(config, self.clock)
        thread = threading.Thread(target=daemon.run, daemon=True)
        thread.start()
        cleanup.callback(thread.join, PATIENCE)
        cleanup.callback(daemon.stop)
        self.settle()

    def _accept(self, recipient: str, data: bytes) -> None:
        if recipient == UMPIRE:
            self._imap.deliver(data, self.clock.now())
        else:
            self._delivered.put(email.message_from_bytes(data, policy=email.policy.default))

    def reply(self, mail: EmailMessage, text: str) -> None:
        """As a mail client would: the whole mail is quoted below."""
        reply = EmailMessage()
        reply["From"], reply["To"], reply["Subject"] = mail["To"], UMPIRE, f"Re: {mail['Subject']}"
        reply["Date"], reply["In-Reply-To"] = format_datetime(self.clock.now()), mail["Message-ID"]
        reply["Message-ID"] = make_msgid(domain="example.org")
        quoted = "".join(f"> {line}\n" for line in part(mail, "plain").splitlines())
        reply.set_content(f"{text}\n\nOn {mail['Date']}, {mail['From']} wrote:\n{quoted}")
        with smtplib.SMTP(servers.HOST, self._smtp.port, "localhost", timeout=PATIENCE) as client:
            client.starttls(context=ssl.create_default_context(cafile=self._certificates.ca_file))
            client.login(str(mail["To"]), servers.PASSWORD)
            client.send_message(reply)
        self._written += 1

    def settle(self) -> list[EmailMessage]:
        """Wait until the daemon has nothing left to do, and return the mails it has sent."""
        store, give_up = self.moderator.store, time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            with store.reading():
                timer = store.next_timer()
                read = store.fact("read_at") and store.inbox.count() >= self._written
                if (
                    read
                    and not store.queued()
                    and not store.leagues.count(awaits_pundit=True)
                    and not store.readers_due(self.clock.now())
                    and not (timer and timer <= self.clock.now())
                ):
                    return [self._delivered.get() for _ in range(self._delivered.qsize())]
            time.sleep(0.02)
        raise Failure(f"the demo's daemon has stalled: {store.fact('imap_error') or store.fact('smtp_error')}")

    def let_time_pass(self) -> None:
        self.clock.skip_to(self.moderator.store.next_timer() or self.clock.now())


@contextmanager
def stage() -> Iterator[Stage]:
    with ExitStack() as cleanup:
        yield Stage(cleanup)
