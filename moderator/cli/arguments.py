"""Every command and flag."""

from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from functools import cache
from pathlib import Path
from typing import Any

PROVIDERS = ("gmail", "microsoft", "outlook", "fastmail", "icloud", "yahoo", "other")


@cache
def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="moderator",
        description="A play-by-email game moderator. Start with `moderator web`, or see it play with `moderator demo`.",
        epilog="Exit status: 0 success, 1 a failure, 2 bad usage or input.",
    )
    top.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="default: $MODERATOR_CONFIG, then ./config.yaml",
    )
    commands = top.add_subparsers(metavar="COMMAND", required=True)
    for add in (_setting_up, _running, _players, _matches, _leagues, _gm, _archive, _files):
        add(commands)
    return top


def _command(
    group: Any, name: str, handler: str, text: str, *, json: bool = False, csv: bool = False
) -> ArgumentParser:
    """`handler` is `module:function` in this package, or else the name of a desk command."""
    command: ArgumentParser = group.add_parser(
        name, help=text, description=text, formatter_class=RawDescriptionHelpFormatter
    )
    command.set_defaults(**{"handler": handler} if ":" in handler else {"handler": "desk:call", "desk": handler})
    command.add_argument("--config", type=Path, default=SUPPRESS, help=SUPPRESS)
    if json:
        formats = command.add_mutually_exclusive_group()
        formats.add_argument("--json", action="store_true", help="write only JSON")
        if csv:
            formats.add_argument("--csv", action="store_true", help="write CSV for a spreadsheet")
    return command


class _Joined(Action):
    """A name needs no quotation marks."""

    def __call__(self, parser: ArgumentParser, options: Namespace, words: Any, flag: str | None = None) -> None:
        setattr(options, self.dest, " ".join(words))


def _name(command: ArgumentParser, parameter: str) -> None:
    command.add_argument(parameter, nargs="+", action=_Joined, metavar="NAME")


def _dry_run(command: ArgumentParser) -> None:
    command.add_argument("--dry-run", action="store_true", help="say what it would do, and change nothing")


def _group(commands: Any, name: str, text: str) -> Any:
    return commands.add_parser(name, help=text, description=text).add_subparsers(metavar="ACTION", required=True)


def _setting_up(commands: Any) -> None:
    demo = _command(commands, "demo", "setup:demo", "play on embedded mail servers; needs no config")
    demo.add_argument("--out", type=Path, default=Path("demo-output"), metavar="DIR", help="for its mails and site")
    demo.add_argument("--game", metavar="GAME", help="default: the first installed")
    demo.add_argument("--league", action="store_true", help="a league of four, not one match")
    demo.add_argument("--play", action="store_true", help="take one side yourself, in the terminal")
    demo.add_argument("--web", action="store_true", help="open the browser desk on a sample club in mid-season")
    for serving in (demo, _command(commands, "web", "web:web", "the desk in a browser; with no config, the set-up")):
        serving.add_argument("--port", type=int, metavar="N", help="0 takes a free one; default: 8025 if it is free")
        serving.add_argument("--no-browser", action="store_true", help="only print the link")
    init = _command(commands, "init", "setup:init", "write a config; in a terminal it asks for what is missing")
    init.add_argument("--provider", choices=PROVIDERS, help="default: by the address")
    init.add_argument("--address", help="the moderator's own mailbox")
    init.add_argument("--gm", metavar="ADDRESS", help="your personal address")
    init.add_argument("--name", help="the name on its mail and zine")
    init.add_argument("--timezone", metavar="ZONE", help="default: this machine's")
    init.add_argument("--client-id", metavar="ID", help="of your OAuth2 app; Microsoft 365 and Outlook.com need one")
    _command(commands, "doctor", "setup:doctor", "try both logins and a mail's round trip, and say what to fix")
    _command(commands, "login", "setup:login", "sign in with OAuth2, and store the refresh token")


def _running(commands: Any) -> None:
    _command(commands, "run", "running:run", "the daemon")
    service = _group(commands, "service", "keep `run` going for this user, and after a restart")
    _dry_run(_command(service, "install", "running:install", "by systemd, launchd or the Task Scheduler"))
    _command(service, "uninstall", "running:uninstall", "stop it, and remove it")
    _command(service, "status", "running:service_status", "exit 1 unless it is running")
    _command(commands, "tick", "running:tick", "one cycle, for cron; exit 1 if a server was unreachable")
    _command(commands, "status", "status", "what is due, who is late, what is stuck; exit 1 on a problem", json=True)
    _command(commands, "backup", "running:backup", "copy the database; the daemon may be running").add_argument(
        "file", type=Path, metavar="FILE"
    )
    restore = _command(commands, "restore", "running:restore", "replace a lost or damaged database")
    source = restore.add_mutually_exclusive_group(required=True)
    source.add_argument("file", type=Path, metavar="FILE", nargs="?", help="a backup")
    source.add_argument("--from-mailbox", action="store_true", help="use the copy in the moderator's own mailbox")
    restore.add_argument(
        "--undo", action="store_true", help="leave out what you did at the command line since the backup"
    )


def _players(commands: Any) -> None:
    group = _group(commands, "player", "add, import and list players")
    add = _command(group, "add", "player add", "register and welcome a player")
    _name(add, "name")
    add.add_argument("address", metavar="ADDRESS")
    roster = _command(group, "import", "player import", "register everyone in a CSV file, or nobody")
    roster.add_argument("file", type=Path, metavar="FILE")
    _dry_run(roster)
    _command(group, "list", "player list", "names and addresses", json=True, csv=True)
    _command(group, "ratings", "player ratings", "Elo ratings, reliability and past champions", json=True)


def _matches(commands: Any) -> None:
    group = _group(commands, "match", "start, list, show and export matches")
    new = _command(group, "new", "match new", "start a match", json=True)
    new.add_argument("game", metavar="GAME")
    new.add_argument("seats", nargs="+", metavar="PLAYER", help="in seat order; `house` is the house player")
    new.add_argument("--rule", dest="rules", action="append", default=[], metavar="KEY=VALUE")
    new.add_argument("--deadline", metavar="WHEN", help="like 3d or 'every friday 18:00'; default: the config's")
    new.add_argument("--grace", metavar="PERIOD", help="take missing orders this long after a deadline")
    new.add_argument(
        "--early", action=BooleanOptionalAction, help="run a turn once all orders are in; default: only with a period"
    )
    new.add_argument("--packs", dest="file", type=Path, metavar="FILE", help="stack the deal, one pack a line")
    _command(group, "list", "match list", "every match", json=True)
    _command(group, "show", "match show", "one match, without hands", json=True).add_argument("match", metavar="ID")
    export = _command(group, "export", "match export", "its record; a live one lacks its packs and seed")
    export.add_argument("match", metavar="ID")
    export.add_argument("--reveal", action="store_true", help="a live one's packs and seed too; the players are told")


def _leagues(commands: Any) -> None:
    group = _group(commands, "league", "found, edit, start and show leagues and knockouts")
    for action, text in (("new", "found one from its file"), ("edit", "apply a changed league file")):
        from_file = _command(group, action, f"league {action}", text)
        from_file.add_argument("file", type=Path, metavar="FILE")
        _dry_run(from_file)
    start = _command(group, "start", "start", "close entries and start play")
    _name(start, "league")
    following = _command(group, "next", "next", "start the next season, with promotion and relegation")
    _name(following, "league")
    following.add_argument("--file", type=Path, metavar="FILE", help="a league file with its settings")
    _dry_run(following)
    following.add_argument("--entries-close", metavar="DATE", help="take entries until then")
    following.add_argument("--ends", metavar="DATE", help="play out unfinished matches then")
    show = _command(group, "show", "league show", "its table", json=True, csv=True)
    _name(show, "league")
    show.add_argument("--season", type=int, metavar="N", help="default: the latest")
    _command(group, "list", "league list", "every season", json=True)


def _gm(commands: Any) -> None:
    desk = _command(commands, "gm", "desk:gm", "the GM's desk; with no words, it lists its commands")
    desk.add_argument("words", nargs="*", metavar="WORD", help="like: extend 12 by 2d")
    _dry_run(desk)
    _command(commands, "log", "log all", "all that the GM has done, and all that was decided without them", json=True)


def _archive(commands: Any) -> None:
    group = _group(commands, "mail", "look into the archive of every mail in and out")
    listing = _command(group, "list", "mail", "oldest first, with what came of each", json=True)
    listing.add_argument("--player", metavar="NAME")
    listing.add_argument("--match", metavar="ID")
    listing.set_defaults(everything=True)
    show = _command(group, "show", "mail show", "what was typed and how it was read; or our text and its delivery")
    show.add_argument("mail", metavar="ID")
    show.add_argument("--reveal", action="store_true", help="hands and unplayed orders too; the players are told")


def _files(commands: Any) -> None:
    replay = _command(commands, "replay", "records:replay", "play records through; needs no config", json=True)
    replay.add_argument("records", nargs="+", type=Path, metavar="RECORD")
    analyse = _command(
        commands, "analyse", "records:analyse", "the pundit's review of records; needs no config", json=True
    )
    analyse.add_argument("records", nargs="+", type=Path, metavar="RECORD")
    verify = _command(commands, "verify", "records:verify", "check a record's seed, packs and moves; needs no config")
    verify.add_argument("record", type=Path, metavar="RECORD")
    explain = _command(
        commands, "explain", "explain:explain", "how saved mails would be read; needs no config", json=True
    )
    explain.add_argument("mails", nargs="+", type=Path, metavar="MAIL")
    preview = _command(commands, "preview", "setup:preview", "write a sample of every mail and page, in your templates")
    preview.add_argument("--out", type=Path, default=Path("preview"), metavar="DIR")
    _command(commands, "publish", "running:publish", "write the static site").add_argument(
        "folder", type=Path, metavar="DIR"
    )
