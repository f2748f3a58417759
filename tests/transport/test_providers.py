from urllib.parse import parse_qs, urlsplit

import pytest

from moderator.cli import arguments
from moderator.config import OAuth2, load_config
from moderator.mail.dmarc import passes_dmarc
from moderator.setup import providers
from moderator.transport.oauth import Tokens
from tests.support.club import TestClock, cli

MICROSOFT = "outlook.office365.com"


def init(folder, *flags):
    status, out, err = cli("--config", folder / "config.yaml", "init", *flags)
    assert status == 0, err
    return load_config(folder / "config.yaml"), out


@pytest.mark.parametrize(
    ("address", "named", "imap", "smtp", "per_day", "advice"),
    [
        ("ump@gmail.com", None, "imap.gmail.com", "smtp.gmail.com", 450, "app password"),
        ("ump@club.example", "microsoft", MICROSOFT, "smtp.office365.com", 9000, "admin consent"),
        ("ump@club.onmicrosoft.com", None, MICROSOFT, "smtp.office365.com", 90, "only 100 outside mails a day"),
        ("ump@Outlook.com", None, MICROSOFT, "smtp-mail.outlook.com", 250, "Turn IMAP on"),
        ("ump@hotmail.co.uk", "microsoft", MICROSOFT, "smtp-mail.outlook.com", 250, "Turn IMAP on"),
        ("ump@fastmail.fm", None, "imap.fastmail.com", "smtp.fastmail.com", 2000, "Basic plan has no IMAP"),
        ("ump@me.com", None, "imap.mail.me.com", "smtp.mail.me.com", 900, "app-specific password"),
        ("ump@yahoo.com.au", None, "imap.mail.yahoo.com", "smtp.mail.yahoo.com", 400, "app password"),
        ("ump@live.example", None, "imap.live.example", "smtp.live.example", None, "only a guess"),
    ],
)
def test_init_knows_the_provider(tmp_path, address, named, imap, smtp, per_day, advice):
    config, out = init(tmp_path, "--address", address, *(["--provider", named] if named else []))
    assert (config.imap.host, config.smtp.host, config.smtp.per_day) == (imap, smtp, per_day)
    assert (config.imap.user, config.smtp.user) == ("ump" if address == "ump@me.com" else address, address)
    assert config.bundle and advice in out
    assert bool(config.imap.oauth2) == bool(config.smtp.oauth2) == ("cannot work yet" in out) == (imap == MICROSOFT)


def test_the_command_line_offers_every_provider():
    assert (*providers.PROVIDERS, "other") == arguments.PROVIDERS


def test_a_personal_microsoft_account_signs_in_as_one(tmp_path):
    config, out = init(tmp_path, "--address", "ump@outlook.com", "--client-id", "1234")
    assert "cannot work yet" not in out
    assert config.imap.oauth2.token_url == "https://login.microsoftonline.com/consumers/oauth2/v2.0/token"
    assert config.imap.oauth2.scope.split() == [
        "offline_access",
        "https://outlook.office.com/IMAP.AccessAsUser.All",
        "https://outlook.office.com/SMTP.Send",
    ]


@pytest.mark.parametrize(
    ("address", "warned"), [("ump@outlook.com", True), ("ump@live.de", True), ("u@gmail.com", False)]
)
def test_init_and_doctor_warn_of_new_outlook_accounts(tmp_path, club, address, warned):
    club.configure(address=address)
    club.smtp.down = True
    for out in (init(tmp_path, "--address", address)[1], club.attempt("doctor")[1]):
        assert ("New Outlook.com accounts" in " ".join(out.split())) == warned


@pytest.mark.parametrize(
    ("host", "prompt"), [("accounts.google.com", ["consent"]), ("login.microsoftonline.com", None)]
)
def test_only_google_is_asked_to_prompt_for_consent(tmp_path, host, prompt):
    settings = OAuth2(client_id="app", authorize_url=f"https://{host}/a", token_url="http://127.0.0.1:1/", scope="mail")
    shown = Tokens(settings, "ump", tmp_path, TestClock()).begin_sign_in().url
    assert parse_qs(urlsplit(shown).query).get("prompt") == prompt


PASS = "dmarc=pass (p=NONE) header.from=example.org"
FAIL = "dmarc=fail header.from=example.org"
FASTMAIL = [f"phl-mx-04.messagingengine.com; {result}" for result in ("x-ptr=pass", "bimi=none", "arc=none")]


@pytest.mark.parametrize(
    ("headers", "provider", "passes"),
    [
        ([f"mx.test; spf=pass; {PASS}"], "mx.test", True),
        (["mx.test; dmarc=pass(p=REJECT) header.from=example.org;"], "MX.test", True),
        (["mx.test; arc=none", f"mx.test 1; {PASS}"], "mx.test", False),
        ([f"spf=pass (ip) smtp.mailfrom=example.org; {PASS};compauth=pass"], "microsoft", True),
        ([f"mx.microsoft.com 1; spf=pass;{PASS};compauth=pass"], "microsoft", True),
        ([f"mx.microsoft.com 1; spf=pass;{PASS};compauth=pass"], "mx.microsoft.com", True),
        ([*FASTMAIL, f"phl-mx-04.messagingengine.com; dkim=pass; {PASS}"], "messagingengine.com", True),
        ([*FASTMAIL, f"phl-mx-04.messagingengine.com; {PASS}"], "phl-mx-01.messagingengine.com", True),
        ([*FASTMAIL, *(f"phl-mx-04.messagingengine.com; {one}" for one in (FAIL, PASS))], "fastmail", False),
        ([*FASTMAIL, f"phl-mx-05.messagingengine.com; {PASS}"], "fastmail", False),
        ([f"notmessagingengine.com; {PASS}"], "messagingengine.com", False),
        ([f"evil.test; {PASS}"], "mx.test", False),
        ([f"mx.test; {FAIL}", f"mx.test; {PASS}"], "mx.test", False),
        (["mx.test; dmarc=pass header.from=evil.test"], "mx.test", False),
        ([f"mx.test; spf=fail (said ; {PASS} )"], "mx.test", False),
        ([f'mx.test; spf=fail smtp.mailfrom="; {PASS} "@evil.test'], "mx.test", False),
        ([], "mx.test", False),
    ],
)
def test_dmarc(headers, provider, passes):
    assert passes_dmarc(headers, "pete@example.org", provider) == passes
