"""Handing mail to the SMTP server."""

import smtplib
import socket
from base64 import b64encode
from contextlib import suppress

from moderator.marks import without_keys
from moderator.transport.account import Account, tls_context
from moderator.transport.ports import Refused, SmtpStep, Unanswered

END_OF_MAIL_WAIT = 600.0  # Seconds, as RFC 5321 asks. A server that is slow to say 250 has usually taken the mail.
_HANGING_UP = 421
_TOO_LARGE = 552


class SmtpSender:
    """One connection for many mails."""

    def __init__(self, account: Account, address: str) -> None:
        self._account = account
        self._address = address
        self._client: smtplib.SMTP | None = None
        self._used = False

    def connect(self) -> smtplib.SMTP:
        if self._client:
            return self._client
        server, secret = self._account.server, self._account.secret()
        context, timeout = tls_context(server.ca_file), server.timeout.total_seconds()
        name = self._address.rpartition("@")[2]
        try:
            if server.security == "tls":
                self._client = smtplib.SMTP_SSL(server.host, server.port, name, timeout=timeout, context=context)
            else:
                self._client = smtplib.SMTP(server.host, server.port, name, timeout=timeout)
            if self._client.sock:  # Or the end of each long mail waits for the server's delayed acknowledgement.
                self._client.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if server.security == "starttls":
                self._client.starttls(context=context)
            self._log_in(self._client, secret)
        except OSError as error:
            self._drop()
            if isinstance(error, smtplib.SMTPAuthenticationError):
                raise self._account.login_refused(_answer(error.smtp_code, error.smtp_error), secret) from None
            raise self._account.unreachable(error) from None
        return self._client

    def _log_in(self, client: smtplib.SMTP, secret: str) -> None:
        server = self._account.server
        client.ehlo_or_helo_if_needed()
        if server.oauth2:
            # A challenge holds the error, and expects an empty answer.
            bearer = f"user={server.user}\1auth=Bearer {secret}\1\1"
            client.auth("XOAUTH2", lambda challenge=None: "" if challenge else bearer)
        elif server.user and (server.user + secret).isascii():
            client.login(server.user, secret)
        elif server.user:
            code, answer = client.docmd("AUTH PLAIN", b64encode(f"\0{server.user}\0{secret}".encode()).decode())
            if code != 235:
                raise smtplib.SMTPAuthenticationError(code, answer)

    def send(self, recipient: str, data: bytes) -> None:
        client = self._begin(len(data))
        try:
            self._check(client.rcpt(recipient), SmtpStep.RECIPIENT)
        except OSError as error:
            self._drop()
            raise self._account.unreachable(error) from None
        timeout = self._account.server.timeout.total_seconds()
        try:
            _set_timeout(client, max(timeout, END_OF_MAIL_WAIT))
            reply: tuple[int, bytes | str] = client.data(data)
        except smtplib.SMTPDataError as error:
            reply = error.smtp_code, error.smtp_error
        except OSError as error:
            self._drop()
            raise Unanswered(str(self._account.error(f"it did not say whether it took a mail ({error})"))) from None
        _set_timeout(client, timeout)
        self._check(reply, SmtpStep.CONTENT)

    def _begin(self, size: int) -> smtplib.SMTP:
        """Servers take only so many mails on one connection, so one that has been used is made afresh if it fails."""
        client = self.connect()
        used, self._used = self._used, True
        try:
            reply = client.mail(self._address, [f"SIZE={size}"] if client.has_extn("size") else [])
            self._check(reply, SmtpStep.CONTENT if reply[0] == _TOO_LARGE else SmtpStep.SENDER)
        except (OSError, Refused) as error:
            self._drop()
            if used:
                return self._begin(size)
            raise error if isinstance(error, Refused) else self._account.unreachable(error) from None
        return client

    def _check(self, reply: tuple[int, bytes | str], step: SmtpStep) -> None:
        if reply[0] // 100 == 2:
            return
        if self._client and reply[0] != _HANGING_UP:
            with suppress(OSError):  # The next mail will find that the connection has gone.
                self._client.rset()
        else:
            self._drop()
        raise Refused(_answer(*reply), step)

    def _drop(self) -> None:
        client, self._client, self._used = self._client, None, False
        if client:
            client.close()

    def close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.quit()
        self._drop()


def _set_timeout(client: smtplib.SMTP, seconds: float) -> None:
    if client.sock:
        client.sock.settimeout(seconds)


def _answer(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return without_keys(f"{code} {' '.join(words.split())}")[:300]
