"""What `init` knows of mail providers. docs/providers.md gives the sources."""

import json
import re
from dataclasses import dataclass, replace

from tzlocal import get_localzone_name

from moderator.errors import InputError


@dataclass(frozen=True)
class Provider:
    domains: str  # A pattern for the addresses that are known to be there.
    imap: str
    smtp: str
    quota: tuple[str, ...]  # A little under the provider's own limits.
    advice: str
    microsoft_tenant: str | None = None  # Whose accounts may sign in by OAuth2. Without it, a password is used.


_IN_THE_ENVIRONMENT = "and put it in the variable MAIL_PASSWORD."
OUTLOOK_WARNING = (
    "New Outlook.com accounts are reported to have SMTP sign-in disabled, with no switch to turn it on. "
    "If the SMTP login is refused, use an older account or another provider."
)
_COUNTRY = r"\.(com|(com?\.)?[a-z]{2})"
_SCOPE = "offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send"
PROVIDERS = {
    "gmail": Provider(
        r"(gmail|googlemail)\.com",
        "imap.gmail.com",
        "smtp.gmail.com",
        ("per_day: 450  # Gmail allows 500, and Workspace 2,000.",),
        f"Turn on 2-Step Verification, make an app password, {_IN_THE_ENVIRONMENT}",
    ),
    "microsoft": Provider(
        r".+\.onmicrosoft\.com",
        "outlook.office365.com",
        "smtp.office365.com",
        ("per_minute: 25", "per_day: 9000"),
        "Have an admin consent to the app, and allow IMAP and Authenticated SMTP for the mailbox.",
        "common",
    ),
    "outlook": Provider(
        rf"(outlook|hotmail|live){_COUNTRY}|msn\.com",
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        ("per_minute: 25", "per_day: 250  # Outlook.com allows about 300, and a new account fewer."),
        f"{OUTLOOK_WARNING} Turn IMAP on in Outlook.com's settings, under Mail, Forwarding and IMAP.",
        "consumers",
    ),
    "fastmail": Provider(
        rf"fastmail({_COUNTRY}|\.net|\.org)",
        "imap.fastmail.com",
        "smtp.fastmail.com",
        ("per_day: 2000  # Raise it to your plan's limit.",),
        f"Fastmail's Basic plan has no IMAP. On any other, make an app password for mail, {_IN_THE_ENVIRONMENT}",
    ),
    "icloud": Provider(
        r"(icloud|me|mac)\.com",
        "imap.mail.me.com",
        "smtp.mail.me.com",
        ("per_day: 900  # iCloud allows 1,000.",),
        f"Turn on two-factor authentication, make an app-specific password, {_IN_THE_ENVIRONMENT}",
    ),
    "yahoo": Provider(
        rf"(?!yahoo\.co\.jp)yahoo{_COUNTRY}|(ymail|rocketmail)\.com",  # Yahoo Japan is another company.
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        ("per_day: 400  # Yahoo does not publish its limit.",),
        f"Make an app password under Account Security, which a new account may not offer yet, {_IN_THE_ENVIRONMENT}",
    ),
}
_WITHOUT_OWN_DOMAIN = replace(
    PROVIDERS["microsoft"],
    quota=("per_minute: 25", "per_day: 90  # 9000 with an address at a domain of your own."),
    advice="Microsoft lets all of an organisation's onmicrosoft.com addresses send only 100 outside mails a day, "
    f"so a league needs an address at a domain of your own. {PROVIDERS['microsoft'].advice}",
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


def settings(name: str, address: str, client_id: str | None) -> tuple[list[str], str]:
    """The config's lines for both servers, and what the GM must do next."""
    provider = _provider(name, address)
    login, advice = ["password_env: MAIL_PASSWORD"], provider.advice
    if provider.microsoft_tenant:
        url = f"https://login.microsoftonline.com/{provider.microsoft_tenant}/oauth2/v2.0"
        client = f"client_id: {json.dumps(client_id or 'YOUR-CLIENT-ID')}"
        oauth2 = (client, f"authorize_url: {url}/authorize", f"token_url: {url}/token", f"scope: {_SCOPE}")
        login = ["oauth2:", *_indented(*oauth2)]
        if not client_id:
            register = "register an app as docs/providers.md describes, and put its ID in both oauth2.client_id keys"
            advice = f"It cannot work yet, since Microsoft takes no passwords: {register}. {advice}"
        advice += " Sign in with `moderator login`."
    # Apple asks for the bare name for IMAP, and the whole address for SMTP.
    imap_user = address.rpartition("@")[0] if name == "icloud" == guess(address) else address
    imap = (f"host: {provider.imap}", "port: 993", "security: tls", f"user: {json.dumps(imap_user)}", *login)
    smtp = (f"host: {provider.smtp}", "port: 587", "security: starttls", f"user: {json.dumps(address)}", *login)
    return ["imap:", *_indented(*imap), "smtp:", *_indented(*smtp, *provider.quota)], advice


def _provider(name: str, address: str) -> Provider:
    if name == "other":
        advice = f"Its two hosts are only a guess: check them, get the password, {_IN_THE_ENVIRONMENT}"
        return Provider("", f"imap.{_domain(address)}", f"smtp.{_domain(address)}", (), advice)
    if name not in PROVIDERS:
        raise InputError(f"there is no provider {name!r}; choose {', '.join(PROVIDERS)} or other")
    # Microsoft's services are easily taken for one another, and the address tells them apart.
    by_address = {"outlook": PROVIDERS["outlook"], "microsoft": _WITHOUT_OWN_DOMAIN}
    return by_address.get(guess(address), PROVIDERS[name]) if name in by_address else PROVIDERS[name]


def _domain(address: str) -> str:
    return address.lower().rpartition("@")[2]


def _indented(*lines: str) -> list[str]:
    return [f"  {line}" for line in lines]
