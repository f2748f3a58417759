"""Getting started: demo, init, doctor, login and preview."""

import logging
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from moderator.cli.arguments import PROVIDERS
from moderator.cli.session import opened
from moderator.cli.terminal import complain, say, waited_for, working
from moderator.config import Config, load_config, read_address
from moderator.errors import Failure, InputError
from moderator.outbound.renderer import copy_stock
from moderator.preview import part, rehearsed
from moderator.rules.registry import game_named, games
from moderator.schedule import read_zone
from moderator.setup import checkup, providers
from moderator.transport.servers import Servers


def demo(options: Namespace) -> None:
    game = game_named(options.game or next(iter(games())))
    try:
        import pymap  # noqa: F401

        from moderator.demo.show import in_mid_season, perform
    except ImportError as error:
        raise Failure(f"the demo needs {error.name}: in the checkout, run pip install '.[demo]'") from None
    if not options.web:
        perform(game, options.out, say, league=options.league, play=options.play)
        return
    from moderator.cli.web import serve
    from moderator.web.club import OpenClub

    logging.getLogger("moderator").addHandler(logging.NullHandler())  # The link is the first line of output.
    with ExitStack() as running:
        with working("Playing the first weeks of a season"):
            here = running.enter_context(in_mid_season(game))
        serve(OpenClub(here.config_file, here.clock, is_demo=True), options)


def init(options: Namespace) -> None:
    if options.config.exists():
        raise InputError(f"{options.config}: it already exists; edit it, or name another file with --config")

    def answer(given: str | None, question: str, default: str) -> str:
        return given or (input(f"{question} [{default}]: ").strip() if sys.stdin.isatty() else "") or default

    try:
        address = read_address(answer(options.address, "The moderator's own mailbox", "umpire@example.org"))
        provider = answer(options.provider, f"Its provider ({', '.join(PROVIDERS)})", providers.guess(address))
        gm = answer(options.gm, "Your personal address", "none")
        answers = {
            "address": address,
            "gm": [] if gm == "none" else [read_address(gm)],
            "name": answer(options.name, "A name for its mail and zine", "The Windy Gazette"),
            "timezone": read_zone(answer(options.timezone, "Your time zone", providers.local_zone())).key,
        }
    except (ValueError, EOFError) as error:
        raise InputError(str(error) or "nothing was written") from None
    known = providers.named(provider, address)
    servers = providers.servers(known, address, options.client_id)
    if not known.microsoft_tenant:
        servers = {name: keys | {"password_env": "MAIL_PASSWORD"} for name, keys in servers.items()}
        last = "Put the password in the variable MAIL_PASSWORD."
    elif options.client_id:
        last = "Sign in with `moderator login`."
    else:
        last = "It cannot work yet: put the app's ID in both oauth2.client_id keys, and sign in with `moderator login`."
    providers.write_config(options.config, answers | {"data": "data"} | servers)
    say(f"Wrote {options.config}. {' '.join(known.steps)} {last} Then run `moderator doctor`.")


def doctor(options: Namespace) -> int:
    with opened(options) as moderator:
        healthy = True
        for passed, finding in waited_for(checkup.examine(moderator), "Checking"):
            say(f"{'ok ' if passed else 'FIX'}  {finding}")
            healthy = healthy and passed
    return 0 if healthy else 1


def login(options: Namespace) -> None:
    with opened(options) as moderator:
        servers = Servers(moderator.config, moderator.clock)
        grants = {tokens.path: tokens for account in (servers.imap, servers.smtp) if (tokens := account.tokens)}
        if not grants:
            raise InputError(f"{options.config}: neither server has an oauth2 key, so there is nothing to sign in to")
        for tokens in grants.values():
            begun = tokens.begin_sign_in()
            say(f"Open this in a browser, and sign in as the moderator's mailbox:\n\n{begun.url}\n")
            say("It ends on a page that does not load. Paste that page's address here:")
            tokens.finish_sign_in(begun, sys.stdin.readline())
    say("Signed in. The token is renewed from now on.")


def preview(options: Namespace) -> int:
    config = load_config(options.config) if options.config.exists() else _sample_config()
    out: Path = options.out
    (out / "mails").mkdir(parents=True, exist_ok=True)
    with working("Playing a sample season"), rehearsed(config) as rehearsal:
        rehearsal.publish(out / "site")
    for label, mail in rehearsal.samples.items():
        (out / "mails" / f"{label}.txt").write_text(f"Subject: {mail['Subject']}\n\n{part(mail, 'plain')}", "utf-8")
        (out / "mails" / f"{label}.html").write_text(part(mail, "html"), "utf-8")
    copy_stock(out / "stock")
    say(f"{len(rehearsal.samples)} sample mails are in {out / 'mails'}, and a sample site in {out / 'site'}.")
    say(f"To override a template, copy it from {out / 'stock'} to the same place in your `templates` folder.")
    for fault in rehearsal.moderator.renderer.faults:
        complain(fault)
    return 2 if rehearsal.moderator.renderer.faults else 0


def _sample_config() -> Config:
    unused = {"host": "localhost", "port": 1, "user": "umpire", "password": "unused"}
    return Config.model_validate(
        {"name": "The Windy Gazette", "address": "umpire@example.org", "imap": unused, "smtp": unused}
    )
