"""Getting started: demo, init, doctor, login and preview."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from moderator.cli.arguments import PROVIDERS
from moderator.cli.session import opened
from moderator.cli.terminal import complain, say, waited_for, working
from moderator.config import Config, load_config, read_address
from moderator.errors import Failure, InputError
from moderator.files import write_atomically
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

        from moderator.demo.show import perform
    except ImportError as error:
        raise Failure(f"the demo needs {error.name}: in the checkout, run pip install '.[demo]'") from None
    perform(game, options.out, say, league=options.league, play=options.play)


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
    head = [f"{key}: {json.dumps(answers[key], ensure_ascii=False)}" for key in ("name", "address", "gm", "timezone")]
    servers, advice = providers.settings(provider, address, options.client_id)
    text = "\n".join(["# Every key is described in config.example.yaml.", *head, "data: data", *servers, ""])
    options.config.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(options.config, text.encode(), 0o600)
    say(f"Wrote {options.config}. {advice} Then run `moderator doctor`.")


def doctor(options: Namespace) -> int:
    with opened(options) as moderator:
        healthy = True
        for passed, finding in waited_for(checkup.examine(moderator), "Checking"):
            say(f"{'ok ' if passed else 'FIX'}  {finding}")
            healthy = healthy and passed
    return 0 if healthy else 1


def login(options: Namespace) -> None:
    def author(url: str) -> str:
        say(f"Open this in a browser, and sign in as the moderator's mailbox:\n\n{url}\n")
        say("It ends on a page that does not load. Paste that page's address here:")
        return sys.stdin.readline()

    with opened(options) as moderator:
        servers = Servers(moderator.config, moderator.clock)
        grants = {tokens.path: tokens for account in (servers.imap, servers.smtp) if (tokens := account.tokens)}
        if not grants:
            raise InputError(f"{options.config}: neither server has an oauth2 key, so there is nothing to sign in to")
        for tokens in grants.values():
            tokens.log_in(author)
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
