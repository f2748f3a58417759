"""The config file. Every key is described in config.example.yaml."""

import os
import re
import subprocess
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator

from moderator.errors import Failure, InputError
from moderator.files import read_yaml
from moderator.schedule import read_period, read_when, read_zone
from moderator.validation import Model, validated

_ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)*", re.I | re.A)
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def read_address(text: str) -> str:
    """The bare address from `pete@example.org` or `Pete <pete@example.org>`, or ValueError."""
    address = re.sub(r"(?i)^[^<>]*<(?=.*>$)|>$|mailto:", "", text.strip()[:400])
    local, _, domain = address.rpartition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        address = ""
    if not _ADDRESS.fullmatch(address):
        raise ValueError(f"{text[:80]!r} is not a mail address; write one like pete@example.org")
    return address


def _when(text: str) -> str:
    read_when(text)
    return text


def _period(text: str) -> str:
    read_period(text)
    return text


def _web_address(url: SecretStr) -> SecretStr:
    if not re.fullmatch(r"(?=[!-~]+$)https?://[^/?#@]+([/?].*)?", url.get_secret_value()):
        raise ValueError("write the monitor's URL, beginning with https://, with no spaces and no user name")
    return url


Address = Annotated[str, AfterValidator(read_address)]
When = Annotated[str, AfterValidator(_when)]
PeriodText = Annotated[str, AfterValidator(_period)]
Duration = Annotated[timedelta, BeforeValidator(lambda text: read_period(str(text)))]
Keeping = Annotated[timedelta, BeforeValidator(lambda text: read_period(str(text), years=100))]
Zone = Annotated[ZoneInfo, BeforeValidator(lambda text: read_zone(str(text)))]


class OAuth2(Model):
    client_id: str
    client_secret: SecretStr | None = None
    authorize_url: str
    token_url: str
    scope: str
    redirect_uri: str = "http://localhost"

    @model_validator(mode="after")
    def _private(self) -> Self:
        if not re.match(r"https://|http://(localhost|127\.0\.0\.1)[:/]", self.token_url):
            raise ValueError("token_url must begin with https://")
        return self


class Server(Model):
    host: str
    port: int = Field(ge=1, le=65535)
    security: Literal["tls", "starttls", "none"] = "tls"
    user: str | None = None
    password: SecretStr | None = None
    password_env: str | None = None
    password_command: str | None = None
    oauth2: OAuth2 | None = None
    ca_file: Path | None = None
    timeout: Duration = timedelta(seconds=30)

    @model_validator(mode="after")
    def _one_login(self) -> Self:
        ways = [self.password, self.password_env, self.password_command, self.oauth2]
        if sum(way is not None for way in ways) != (self.user is not None):
            raise ValueError("give user and exactly one of password, password_env, password_command and oauth2")
        if self.security == "none" and self.host not in LOOPBACK:
            raise ValueError("security: none is only for a server on this machine; write tls or starttls")
        return self

    def secret(self) -> str:
        if self.password_env:
            if password := os.environ.get(self.password_env):
                return password
            raise Failure(f"password_env: the variable {self.password_env} is not set; put the password in it")
        if self.password_command:
            return _first_line_of(self.password_command, self.timeout)
        return self.password.get_secret_value() if self.password else ""


def _first_line_of(command: str, timeout: timedelta) -> str:
    try:
        done = subprocess.run(
            command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout.total_seconds()
        )
    except subprocess.TimeoutExpired:
        raise Failure("password_command did not finish; it must not ask for input") from None
    if done.returncode or not done.stdout.strip():
        raise Failure(f"password_command gave no password (exit status {done.returncode}); try it in a shell")
    return done.stdout.decode(errors="replace").splitlines()[0]


class SmtpServer(Server):
    per_minute: int | None = Field(default=None, ge=1)
    per_day: int | None = Field(default=None, ge=1)


class Config(Model):
    name: str = Field(default="The Umpire", max_length=60, pattern=r"^[^\x00-\x1f]+$")
    address: Address
    gm: Annotated[list[Address], BeforeValidator(lambda gm: [gm] if isinstance(gm, str) else gm)] = Field(
        default_factory=list
    )
    timezone: Zone = ZoneInfo("UTC")
    data: Path = Path("data")
    poll: Duration = timedelta(seconds=60)
    mass_nmr_brake: bool = True
    deadline: When = "3d"
    grace: PeriodText | None = None
    entry: Literal["open", "approved", "closed"] = "open"
    holiday_days: int = Field(default=21, ge=0)
    templates: Path | None = None
    site: Path | None = None
    site_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    heartbeat: Annotated[SecretStr, AfterValidator(_web_address)] | None = None
    authserv_id: str | None = None
    max_mail_mb: int = Field(default=40, ge=1)
    bundle: bool = True
    keep_mail: Keeping = timedelta(days=400)
    backups: int = Field(default=7, ge=0)
    mailbox_copy: bool = True
    imap: Server
    smtp: SmtpServer

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.imap.user is None:
            raise ValueError("imap.user: this key is missing; add it, with a password")
        if self.is_gm(self.address):
            raise ValueError("gm: the moderator never reads its own mail; give the GM's personal address")
        return self

    def is_gm(self, address: str) -> bool:
        return address.lower() in map(str.lower, self.gm)


def load_config(path: Path) -> Config:
    if not path.exists():
        raise InputError(f"{path}: there is no such config file; write one with `moderator init`")
    config = validated(Config, read_yaml(path), str(path))

    def rooted(given: Path | None) -> Path | None:
        return given and path.absolute().parent / given.expanduser()

    changes: dict[str, object] = {key: rooted(getattr(config, key)) for key in ("data", "templates", "site")}
    for key, server in (("imap", config.imap), ("smtp", config.smtp)):
        ca_file = rooted(server.ca_file)
        if ca_file and not ca_file.is_file():
            raise InputError(f"{path}: {key}.ca_file: there is no file {ca_file}; correct the path")
        changes[key] = server.model_copy(update={"ca_file": ca_file})
    if (folder := rooted(config.templates)) and not folder.is_dir():
        raise InputError(f"{path}: templates: there is no folder {folder}; create it or remove the key")
    return config.model_copy(update=changes)
