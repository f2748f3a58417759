"""The set-up: the club, then its mailbox, then the checks, and then what to do next."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Blueprint, redirect, render_template, request
from werkzeug.wrappers import Response as Reply

from moderator.config import Config, read_address
from moderator.errors import Failure, InputError
from moderator.files import read_yaml
from moderator.runtime import restoring
from moderator.schedule import read_zone
from moderator.setup import checkup, providers, service
from moderator.store.database_files import private_folder
from moderator.transport.servers import Servers
from moderator.validation import validated
from moderator.web import fields
from moderator.web.club import OpenClub, club
from moderator.web.fields import FormField, Typed
from moderator.web.jobs import Screen

_PROVIDERS = [("", "Tell by the address"), *((name, one.title) for name, one in providers.PROVIDERS.items())]
_SECURITY = (("tls", "TLS"), ("starttls", "STARTTLS"), ("none", "None, for a server on this computer"))
_LOGINS = ("password", "password_env", "password_command", "oauth2")

CLUB = (
    FormField(
        "start",
        "What is this?",
        choices=(("new", "A new club, or this one's settings"), ("restore", "My club already exists")),
    ),
    FormField("name", "The club's name", hint="It heads every mail and zine.", default="The Windy Gazette"),
    FormField("address", "The club's mailbox", "email", "Not your own: the moderator answers all that arrives there."),
    FormField("gm", "Your own mail address", "email", "You are told there when something needs you."),
    FormField("timezone", "Time zone", hint="The nearest very large city, like London or New York."),
    FormField(
        "provider",
        "Who provides the club's mailbox?",
        choices=[*_PROVIDERS, ("other", "Another provider")],
        optional=True,
    ),
)
_PASSWORD = FormField("password", "The app password", "password", "It is kept in a file that only you can read.")
_CLIENT_ID = FormField("client_id", "The app's client ID")
_SERVERS = tuple(
    FormField(f"{server}.{key}", f"{server.upper()} {label}", kind, choices=choices, advanced=True)
    for server in ("imap", "smtp")
    for key, label, kind, choices in (
        ("host", "server", "text", ()),
        ("port", "port", "number", ()),
        ("security", "security", "text", _SECURITY),
        ("user", "user name", "text", ()),
    )
)

routes = Blueprint("setting_up", __name__, url_prefix="/set-up")


def _start(what: str, work: Callable[[OpenClub], Screen]) -> Reply:
    club().jobs.start(job := request.form["token"][:16], what, partial(work, club()))
    return redirect(f"/job/{job}", 303)


def _saved(open_club: OpenClub) -> dict[str, Any]:
    return read_yaml(open_club.config_file) if open_club.config_file.exists() else {}


@routes.get("")
def first_step() -> str:
    typed = {one.name: one.default for one in CLUB} | {"timezone": providers.local_zone()}
    if club().config_file.exists():
        config = club().config
        typed |= {"name": config.name, "address": config.address, "timezone": config.timezone.key}
        typed["gm"] = next(iter(config.gm), "")
    return _club_form(typed, {})


def _club_form(typed: Typed, faults: dict[str, str]) -> str:
    folder = club().config_file.resolve().parent
    return render_template("set-up.html", fields=CLUB, typed=typed, faults=faults, folder=folder)


@routes.get("/mailbox")
def second_step() -> str:
    typed = _typed(CLUB)
    if faults := _faults_in_club(typed):
        return _club_form(typed, faults)
    servers, saved = providers.servers(_provider(typed), typed["address"], None), _saved(club())
    if saved.get("address") == typed["address"] and not typed["provider"]:
        servers = {name: saved[name] for name in servers}
    shown = {one.name: str(servers[one.name[:4]].get(one.name[5:], "")) for one in _SERVERS}
    screen = _mailbox_form(typed | shown, {})
    return render_template(screen.template, **screen.values)


@routes.post("/mailbox")
def take_mailbox() -> Reply:
    return _start("Checking the mailbox", partial(_save, _typed([*CLUB, _PASSWORD, _CLIENT_ID, *_SERVERS])))


@routes.route("/checks", methods=["GET", "POST"])
def checks() -> str | Reply:
    if request.method == "POST":
        return _start("Checking the mailbox", partial(_sign_in, {}))
    return render_template("ask.html", title="Check the mailbox", text="This signs in, and sends the club a test mail.")


@routes.route("/restore", methods=["GET", "POST"])
def restore() -> str | Reply:
    if request.method == "POST":
        return _start("Restoring", _restore)
    text = "This brings the club here from the copy in its mailbox. Any other computer that was running it stops."
    return render_template("ask.html", title="Restore from the mailbox", text=text)


@routes.route("/keep-running", methods=["GET", "POST"])
def keep_running() -> str | Reply:
    if request.method == "POST":
        return _start("Installing", _install)
    text = "The moderator will run by itself whenever you are logged in to this computer, even with the desk closed."
    return render_template("ask.html", title="Keep it running", text=text)


def _typed(asked: Sequence[FormField]) -> dict[str, str]:
    return {one.name: request.values.get(one.name, "").strip() for one in asked}


def _faults_in_club(typed: Typed) -> dict[str, str]:
    faults = {}
    for name, read in (("address", read_address), ("gm", read_address), ("timezone", read_zone)):
        try:
            read(typed[name])
        except ValueError as error:
            faults[name] = str(error)
    if typed["gm"].lower() == typed["address"].lower():
        faults["gm"] = "the moderator never reads its own mail, so give your personal address"
    return faults | fields.missing(CLUB, typed)


def _provider(typed: Typed) -> providers.Provider:
    return providers.named(typed["provider"] or providers.guess(typed["address"]), typed["address"])


def _mailbox_form(typed: Typed, faults: dict[str, str], findings: Sequence[checkup.Finding] = ()) -> Screen:
    provider = _provider(typed)
    asked = [_CLIENT_ID if provider.microsoft_tenant else _PASSWORD, *_SERVERS]
    values = {"provider": provider, "fields": asked, "earlier": CLUB, "faults": faults, "findings": findings}
    return Screen("mailbox.html", values | {"typed": {**typed, "password": ""}})


def _save(typed: Typed, open_club: OpenClub) -> Screen:
    """Keys of the config that the set-up does not ask about stay as they are."""
    keys, provider = _saved(open_club), _provider(typed)
    servers = providers.servers(provider, typed["address"], typed["client_id"])
    # Google shows an app password in groups of four, and the spaces are no part of it.
    password = "".join(typed["password"].split()) if provider is providers.PROVIDERS["gmail"] else typed["password"]
    for name, server in servers.items():
        earlier = keys.get(name, {}) if keys.get("address") == typed["address"] else {}
        is_new_login = typed["password"] or typed["client_id"]
        server |= {key: value for key, value in earlier.items() if not (is_new_login and key in _LOGINS)}
        server |= {one.name[5:]: typed[one.name] for one in _SERVERS if one.name.startswith(name) and typed[one.name]}
        server |= {"password": password} if password else {}
    if not any(servers["imap"].get(login) for login in _LOGINS) or "YOUR-CLIENT-ID" in str(servers):
        return _mailbox_form(typed, dict.fromkeys(("password", "client_id"), "Fill this in."))
    gms = keys.get("gm", [])
    keys |= {name: typed[name] for name in ("name", "address", "timezone")} | servers
    keys["gm"] = list(dict.fromkeys([typed["gm"], *(gms[1:] if isinstance(gms, list) else [])]))
    try:
        validated(Config, keys, "")
    except InputError as error:
        return _mailbox_form(typed, fields.beside_fields(error, _SERVERS))
    open_club.stop_moderating()
    providers.write_config(open_club.config_file, keys)
    open_club.why_stopped = "no mail is read or sent until the mailbox has passed its checks: `moderator init`"
    return _sign_in(typed, open_club)


def _sign_in(typed: Typed, open_club: OpenClub, fault: str = "") -> Screen:
    """With OAuth2, unless the mailbox already lets us in. `typed` is empty outside the set-up."""
    config = open_club.config
    account = Servers(config, open_club.clock).imap
    if not (tokens := account.tokens):
        return _check(typed, open_club)
    if not fault:
        with suppress(Failure):
            account.secret()
            return _check(typed, open_club)
    private_folder(config.data)
    begun = tokens.begin_sign_in()

    def finish(reply: Typed) -> Screen:
        try:
            tokens.finish_sign_in(begun, reply.get("ended_at", ""))
        except (Failure, InputError) as error:
            return _sign_in(typed, open_club, str(error))
        return _check(typed, open_club)

    return Screen("sign-in.html", {"url": begun.url, "fault": fault}, finish)


def _check(typed: Typed, open_club: OpenClub) -> Screen:
    is_restore = typed.get("start") == "restore"
    with open_club.opened() as moderator:
        findings = [one for one in checkup.examine(moderator) if not (is_restore and one[1] == checkup.ANOTHER_CLUB)]
    if typed and not all(passed for passed, _ in findings):
        return _mailbox_form(typed, {}, findings)
    if is_restore:
        return _restore(open_club, findings)
    open_club.start_moderating()
    return Screen("ready.html", {"findings": findings, "is_new": bool(typed)})


def _restore(open_club: OpenClub, findings: Sequence[checkup.Finding] = ()) -> Screen:
    config, clock = open_club.config, open_club.clock
    open_club.stop_moderating()
    try:
        restored = restoring.restore(config, clock, Servers(config, clock), None)
    finally:
        open_club.start_moderating()
    return Screen("ready.html", {"findings": findings, "restored": restored})


def _install(open_club: OpenClub) -> Screen:
    if open_club.is_demo:
        raise InputError("this is only the demo, which ends when you close it")
    service.install(service.for_this_machine(open_club.config_file), open_club.config)
    return Screen("ready.html", {"installed": True})
