"""What IMAP and SMTP share: verified TLS, credentials, and saying what went wrong."""

import socket
import ssl
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from moderator.clock import Clock
from moderator.config import Server
from moderator.errors import Failure
from moderator.transport.oauth import Tokens
from moderator.transport.ports import LoginRefused, ServerError

# Microsoft's answers that do not say what to do.
_ADVICE = {
    "authenticated but not connected": (
        "the sign-in was not for this mailbox, or IMAP is off for it: check imap.user and oauth2.scope, "
        "turn IMAP on, and run `moderator login` as the mailbox itself, in a private window"
    ),
    "smtpclientauthentication is disabled": (
        "in Microsoft 365, turn on Authenticated SMTP for the mailbox; "
        "a new Outlook.com account may have no such switch, and then you need another provider"
    ),
    "basic authentication is disabled": "this provider takes no passwords: see docs/providers.md for OAuth2",
}


@cache
def tls_context(ca_file: Path | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=ca_file)


@dataclass(frozen=True)
class Account:
    protocol: str  # "imap" or "smtp", as in the config.
    server: Server
    data: Path
    clock: Clock

    @property
    def tokens(self) -> Tokens | None:
        oauth2 = self.server.oauth2
        return Tokens(oauth2, self.server.user or "", self.data, self.clock) if oauth2 else None

    def secret(self) -> str:
        """The password, or a current access token."""
        try:
            return self.tokens.access_token() if self.tokens else self.server.secret()
        except Failure as failure:
            raise ServerError(f"{self.protocol}: {failure}") from None

    def error(self, problem: str) -> ServerError:
        return ServerError(f"{self.protocol} server {self.server.host}:{self.server.port}: {problem}")

    def login_refused(self, answer: str, secret: str) -> ServerError:
        if self.tokens:
            self.tokens.expire()
            fix = "if this lasts, run `moderator login`"
        else:
            fix = f"check {self.protocol}.user and the password; most providers need an app password"
        problem = f"the login was refused ({answer.replace(secret, '***')[:200]}); {_advice(answer) or fix}"
        return LoginRefused(str(self.error(problem)))

    def inbox_denied(self, answer: str) -> ServerError:
        return self.error(f"the inbox cannot be opened ({answer}); {_advice(answer) or 'check that IMAP is allowed'}")

    def unreachable(self, error: Exception) -> ServerError:
        key = self.protocol
        if isinstance(error, ssl.SSLCertVerificationError):
            fix = f"check {key}.host, or name its authority in {key}.ca_file"
            return self.error(f"its certificate is not trusted ({error.verify_message}); {fix}")
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
            return self.error(f"TLS failed ({error.reason}); check that {key}.security suits the port")
        if isinstance(error, socket.gaierror):
            return self.error(f"the name is not known; check {key}.host and the network")
        if isinstance(error, ConnectionRefusedError):
            return self.error(f"the connection was refused; check {key}.host and {key}.port")
        if isinstance(error, TimeoutError) or "timed out" in str(error):
            seconds = self.server.timeout.total_seconds()
            return self.error(f"no answer in {seconds:g} s; check the network, {key}.port and {key}.security")
        advice = _advice(str(error))
        return self.error(f"the connection failed ({error})" + (f"; {advice}" if advice else ""))


def _advice(answer: str) -> str | None:
    return next((advice for sign, advice in _ADVICE.items() if sign in answer.lower()), None)
