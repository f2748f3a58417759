"""What is known of mail providers, and the config that follows from it. docs/providers.md gives the sources."""

import re
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml
from tzlocal import get_localzone_name

from moderator.errors import InputError
from moderator.files import write_atomically


@dataclass(frozen=True)
class Provider:
    title: str
    domains: str  # A pattern for the addresses that are known to be there.
    imap: str
    smtp: str
    quota: dict[str, int]  # A little under the provider's own limits.
    steps: tuple[str, ...]  # What the GM must do there.
    page: str = ""  # Where to do it.
    microsoft_tenant: str | None = None  # Whose accounts may sign in by OAuth2. Without it, a password is used.


OUTLOOK_WARNING = (
    "New Outlook.com accounts are reported to have SMTP sign-in disabled, with no switch to turn it on. "
    "If the SMTP login is refused, use an older account or another provider."
)
_COUNTRY = r"\.(com|(com?\.)?[a-z]{2})"
_SCOPE = "offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send"
_REGISTER = (
    "Register an app in Microsoft Entra as a desktop client, with the redirect http://localhost and the delegated "
    "permissions IMAP.AccessAsUser.All, SMTP.Send and offline_access."
)
PROVIDERS = {
    "gmail": Provider(
        "Gmail",
        r"(gmail|googlemail)\.com",
        "imap.gmail.com",
        "smtp.gmail.com",
        {"per_day": 450},
        (
            "Sign in to Google as the club's mailbox, and turn on 2-Step Verification.",
            "Make an app password, with any name.",
        ),
        "https://myaccount.google.com/apppasswords",
    ),
    "microsoft": Provider(
        "Microsoft 365",
        r".+\.onmicrosoft\.com",
        "outlook.office365.com",
        "smtp.office365.com",
        {"per_minute": 25, "per_day": 9000},
        (_REGISTER, "Have an admin consent to the app, and allow IMAP and Authenticated SMTP for the mailbox."),
        "https://entra.microsoft.com",
        "common",
    ),
    "outlook": Provider(
        "Outlook.com or Hotmail",
        rf"(outlook|hotmail|live){_COUNTRY}|msn\.com",
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        {"per_minute": 25, "per_day": 250},
        (OUTLOOK_WARNING, _REGISTER, "Turn IMAP on in Outlook.com's settings, under Mail, Forwarding and IMAP."),
        "https://entra.microsoft.com",
        "consumers",
    ),
    "fastmail": Provider(
        "Fastmail",
        rf"fastmail({_COUNTRY}|\.net|\.org)",
        "imap.fastmail.com",
        "smtp.fastmail.com",
        {"per_day": 2000},
        (
            "Fastmail's Basic plan has no IMAP, so you need another.",
            "Make an app password for mail, under Privacy & Security.",
        ),
    ),
    "icloud": Provider(
        "iCloud",
        r"(icloud|me|mac)\.com",
        "imap.mail.me.com",
        "smtp.mail.me.com",
        {"per_day": 900},
        ("Turn on two-factor authentication.", "Make an app-specific password, under Sign-In and Security."),
        "https://account.apple.com",
    ),
    "yahoo": Provider(
        "Yahoo",
        rf"(?!yahoo\.co\.jp)yahoo{_COUNTRY}|(ymail|rocketmail)\.com",  # Yahoo Japan is another company.
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        {"per_day": 400},
        ("Make an app password under Account Security, which a new account may not offer yet.",),
    ),
}
_WITHOUT_OWN_DOMAIN = replace(
    PROVIDERS["microsoft"],
    quota={"per_minute": 25, "per_day": 90},
    steps=(
        "Microsoft lets all of an organisation's onmicrosoft.com addresses send only 100 outside mails a day, "
        "so a league needs an address at a domain of your own.",
        *PROVIDERS["microsoft"].steps,
    ),
)


def guess(address: str) -> str:
    return next(
        (name for name, provider in PROVIDERS.items() if re.fullmatch(provider.domains, _domain(address))), "other"
    )


def is_outlook(address: str, smtp_host: str) -> bool:
    return guess(address) == "outlook" or smtp_host.lower() == PROVIDERS["outlook"].smtp


def local_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"


def servers(provider: Provider, address: str, client_id: str | None) -> dict[str, dict[str, Any]]:
    """The config's `imap` and `smtp`, with no password."""
    login: dict[str, Any] = {}
    if provider.microsoft_tenant:
        url = f"https://login.microsoftonline.com/{provider.microsoft_tenant}/oauth2/v2.0"
        urls = {"authorize_url": f"{url}/authorize", "token_url": f"{url}/token"}
        login["oauth2"] = {"client_id": client_id or "YOUR-CLIENT-ID", **urls, "scope": _SCOPE}
    # Apple asks for the bare name for IMAP, and the whole address for SMTP.
    imap_user = (
        address.rpartition("@")[0] if provider is PROVIDERS["icloud"] and guess(address) == "icloud" else address
    )
    return {
        "imap": {"host": provider.imap, "port": 993, "security": "tls", "user": imap_user, **deepcopy(login)},
        "smtp": {
            "host": provider.smtp,
            "port": 587,
            "security": "starttls",
            "user": address,
            **login,
            **provider.quota,
        },
    }


def write_config(path: Path, keys: dict[str, Any]) -> None:
    text = (
        f"# Every key is described in config.example.yaml.\n{yaml.safe_dump(keys, sort_keys=False, allow_unicode=True)}"
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode(), private=True)


def named(name: str, address: str) -> Provider:
    if name == "other":
        steps = (
            "Its two hosts are only a guess: check them against your provider's help on IMAP and SMTP.",
            "Get the mailbox's password, or an app password if your provider has those.",
        )
        return Provider("Another provider", "", f"imap.{_domain(address)}", f"smtp.{_domain(address)}", {}, steps)
    if name not in PROVIDERS:
        raise InputError(f"there is no provider {name!r}; choose {', '.join(PROVIDERS)} or other")
    # Microsoft's services are easily taken for one another, and the address tells them apart.
    by_address = {"outlook": PROVIDERS["outlook"], "microsoft": _WITHOUT_OWN_DOMAIN}
    return by_address.get(guess(address), PROVIDERS[name]) if name in by_address else PROVIDERS[name]


def _domain(address: str) -> str:
    return address.lower().rpartition("@")[2]
