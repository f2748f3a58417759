"""IMAP and SMTP servers on loopback, with TLS and passwords, for the demo and the tests."""

import logging
import socket
import ssl
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from moderator.errors import Failure

HOST = "127.0.0.1"
PASSWORD = "open-sesame"

# aiosmtpd grumbles about its own deprecated fields at every login.
logging.getLogger("mail.log").setLevel(logging.CRITICAL)


def free_port() -> int:
    with closing(socket.create_server((HOST, 0))) as probe:
        return int(probe.getsockname()[1])


def await_port(port: int, process: subprocess.Popen[bytes]) -> None:
    give_up = time.monotonic() + 30
    while process.poll() is None and time.monotonic() < give_up:
        try:
            socket.create_connection((HOST, port), timeout=1).close()
            return
        except OSError:
            time.sleep(0.02)
    process.kill()
    raise Failure(f"the embedded IMAP server did not start on port {port}")


class Certificates:
    def __init__(self, folder: Path) -> None:
        authority = trustme.CA()
        self.ca_file, self.server_file = folder / "ca.pem", folder / "server.pem"
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert(HOST, "localhost").private_key_and_cert_chain_pem.write_to_path(self.server_file)

    def server_context(self) -> ssl.SSLContext:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.server_file)
        return context


class EmbeddedImap:
    """pymap, with one mailbox in memory."""

    def __init__(self, certificates: Certificates, user: str) -> None:
        self.port, pem = free_port(), str(certificates.server_file)
        self._process = subprocess.Popen(
            [
                *(sys.executable, "-c", "from pymap.main import main; main()"),
                *("--host", HOST, "--port", str(self.port), "--cert", pem, "--key", pem),
                *("--no-service", "managesieve", "--no-service", "admin", "--no-service", "swim"),
                *("dict", "--demo-user", user, "--demo-password", PASSWORD),
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        await_port(self.port, self._process)
        self.client = IMAPClient(HOST, self.port, ssl=False, timeout=30)
        self.client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.starttls(ssl.create_default_context(cafile=certificates.ca_file))
        self.client.login(user, PASSWORD)

    def deliver(self, data: bytes, at: datetime, folder: str = "INBOX") -> None:
        self.client.append(folder, data, msg_time=at)

    def close(self) -> None:
        self.client.shutdown()
        self._process.kill()
        self._process.wait()


class EmbeddedSmtp:
    """aiosmtpd. `accept` gets each recipient and mail."""

    def __init__(
        self, certificates: Certificates, accept: Callable[[str, bytes], None], *, implicit_tls: bool = False
    ) -> None:
        self.port, self._accept = free_port(), accept
        context = certificates.server_context()
        tls: dict[str, Any] = (
            {"ssl_context": context, "auth_require_tls": False}
            if implicit_tls
            else {"tls_context": context, "require_starttls": True}
        )
        self._controller = Controller(
            self, HOST, self.port, server_hostname="localhost", ready_timeout=30, authenticator=self.authenticate, **tls
        )
        with warnings.catch_warnings(action="ignore"):
            self._controller.start()

    def authenticate(self, server: Any, session: Any, envelope: Any, mechanism: str, login: Any) -> AuthResult:
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        for recipient in envelope.rcpt_tos:
            self._accept(recipient, envelope.original_content)
        return "250 OK"

    def close(self) -> None:
        self._controller.stop()


def account(port: int, user: str, certificates: Certificates, security: str = "starttls") -> dict[str, object]:
    """The config for one of these servers."""
    login = {"user": user, "password": PASSWORD}
    return {"host": HOST, "port": port, "security": security, "ca_file": str(certificates.ca_file), **login}
