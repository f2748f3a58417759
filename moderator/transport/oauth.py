"""OAuth2 tokens: got once by `moderator login`, kept in the data folder and renewed when due."""

import hashlib
import json
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

from filelock import FileLock

from moderator.clock import Clock
from moderator.config import OAuth2
from moderator.errors import Failure, InputError
from moderator.files import write_atomically

RENEW_EARLY = 120
TIMEOUT = 30
# Google gives no refresh token without these. At Microsoft, asking for consent shuts out all but admins.
_GOOGLE = {"access_type": "offline", "prompt": "consent"}


class SignIn(NamedTuple):
    url: str  # For the GM to open.
    state: str
    verifier: str


class Tokens:
    def __init__(self, settings: OAuth2, user: str, data: Path, clock: Clock) -> None:
        self._settings = settings
        self._user = user
        self._clock = clock
        grant = hashlib.sha256(f"{user} {settings.client_id} {settings.scope}".encode()).hexdigest()
        self.path = data / f"oauth-{grant[:12]}.json"

    def begin_sign_in(self) -> SignIn:
        """The authorization code flow with PKCE."""
        verifier, url = secrets.token_urlsafe(48), self._settings.authorize_url
        extra = _GOOGLE if urlsplit(url).hostname == "accounts.google.com" else {}
        url, state = self._session().create_authorization_url(
            url, code_verifier=verifier, login_hint=self._user, **extra
        )
        return SignIn(url, state, verifier)

    def finish_sign_in(self, begun: SignIn, ended_at: str) -> None:
        session, (_, state, verifier) = self._session(), begun
        answer = {name: values[0] for name, values in parse_qs(urlsplit(ended_at.strip()).query).items()}
        if "error" in answer:
            raise Failure(f"the provider refused: {answer.get('error_description', answer['error'])}")
        if "code" not in answer or answer.get("state") != state:
            raise InputError("that is not the address this sign-in ended at; paste all of it, with its code=")
        token = self._fetch(
            lambda: session.fetch_token(
                self._settings.token_url,
                grant_type="authorization_code",
                code=answer["code"],
                code_verifier=verifier,
                timeout=TIMEOUT,
            )
        )
        if "refresh_token" not in token:
            raise Failure("the provider gave no refresh token; add offline_access to oauth2.scope")
        self._save(token)

    def access_token(self) -> str:
        if not self.path.exists():
            raise Failure("nobody has signed in yet; run `moderator login`")
        # Providers may replace the refresh token, so two renewals must not overlap.
        with FileLock(f"{self.path}.lock"):
            token = json.loads(self.path.read_text())
            if not token["got_at"] <= self._clock.now().timestamp() < token["renew_at"]:
                session, url = self._session(), self._settings.token_url
                token |= self._fetch(lambda: session.refresh_token(url, token["refresh_token"], timeout=TIMEOUT))
                self._save(token)
        return str(token["access_token"])

    def expire(self) -> None:
        """A server has refused the token, so the next login renews it."""
        with FileLock(f"{self.path}.lock"):
            self._save(json.loads(self.path.read_text()) | {"expires_in": 0})

    def _save(self, token: dict[str, Any]) -> None:
        now = self._clock.now().timestamp()
        kept = {name: token[name] for name in ("access_token", "refresh_token")}
        kept |= {"got_at": now, "renew_at": now + float(token.get("expires_in", 3600)) - RENEW_EARLY}
        write_atomically(self.path, json.dumps(kept).encode(), private=True)

    def _session(self) -> Any:
        from authlib.integrations.requests_client import OAuth2Session  # Slow to import.

        secret = self._settings.client_secret
        return OAuth2Session(
            self._settings.client_id,
            secret.get_secret_value() if secret else None,
            token_endpoint_auth_method="client_secret_post" if secret else "none",
            scope=self._settings.scope,
            redirect_uri=self._settings.redirect_uri,
            code_challenge_method="S256",
        )

    def _fetch(self, request: Callable[[], Any]) -> dict[str, Any]:
        from authlib.common.errors import AuthlibBaseError

        try:
            token = dict(request())
        except AuthlibBaseError as error:
            raise Failure(f"the provider refused the sign-in ({error}); run `moderator login`") from None
        except (OSError, ValueError) as error:
            raise Failure(f"{self._settings.token_url} cannot be reached ({type(error).__name__})") from None
        if "access_token" not in token:
            raise Failure(f"{self._settings.token_url} gave no access token; check oauth2.token_url")
        return token
