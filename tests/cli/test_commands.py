import io
import os
import re
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from moderator.cli.arguments import parser
from moderator.commands.table import COMMANDS
from moderator.competitions.league_file import LeagueFile
from moderator.config import load_config
from moderator.demo.servers import account
from moderator.gm import table
from tests.support.club import PETE, TIM, UMPIRE, cli
from tests.support.servers import FaultySmtp

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("flags", "host", "oauth2"),
    [
        ([], "imap.example.org", False),
        (["--address", "ump@gmail.com"], "imap.gmail.com", False),
        (["--provider", "fastmail", "--name", 'No: "Zine"'], "imap.fastmail.com", False),
        (["--provider", "microsoft", "--client-id", "1234"], "outlook.office365.com", True),
    ],
)
def test_init_writes_a_private_config_and_never_overwrites(tmp_path, monkeypatch, flags, host, oauth2):
    monkeypatch.setenv("MODERATOR_CONFIG", str(path := tmp_path / "config.yaml"))
    assert "moderator init" in cli("status")[2]
    assert cli("init", "--gm", "me@example.org", "--timezone", "paris", *flags)[0] == 0
    config = load_config(path)
    assert (config.imap.host, bool(config.smtp.oauth2), config.timezone.key) == (host, oauth2, "Europe/Paris")
    assert not path.stat().st_mode & 0o077
    assert cli("init")[0] == 2


@pytest.mark.real_servers
def test_doctor(club):
    club.configure(imap={"password": None, "password_command": "echo open-sesame"})
    assert "made the round trip" in club.cli("doctor")
    assert club.tick() == []
    club.smtp.refuse[UMPIRE] = "550 5.1.1 No such user"
    assert "would not take a mail" in club.attempt("doctor")[1]
    club.configure(smtp={"password": "wrong"})
    status, out, _ = club.attempt("doctor")
    assert status == 1
    assert "ok   IMAP login\nFIX  smtp server" in out


def test_implicit_tls(club, needs_dovecot):
    with closing(FaultySmtp(club.certificates, club._accept, implicit_tls=True)) as smtp:
        club.configure(
            imap={"port": club.mailbox.tls_port, "security": "tls"},
            smtp=account(smtp.port, UMPIRE, club.certificates, "tls"),
        )
        club.published()
        club.reply(PETE, "4")
    assert "The ball is 4" in club.last(TIM).words


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["snap", PETE, TIM], "choose fart-tennis or wimbledon"),
        (["fart-tennis", PETE, "Tim Clenchbum"], f"did you mean '{TIM}'"),
        (["fart-tennis", PETE, PETE], "only one seat"),
        (["fart-tennis", PETE, TIM, "--rule", "sets"], "KEY=VALUE"),
        (["fart-tennis", PETE, TIM, "--rule", "aces_stack=maybe"], "true or false"),
        (["fart-tennis", PETE, TIM, "--deadline", "soon"], "'soon' is neither"),
        (["fart-tennis", PETE, TIM, "--packs", "nowhere"], "nowhere: cannot be read"),
    ],
)
def test_a_bad_match_is_not_started(club, words, why):
    club.register(PETE, TIM)
    status, out, err = club.attempt("match", "new", *words, "--json")
    assert (status, out, club.cli("match", "list", "--json")) == (2, "", [])
    assert why in err


def test_wimbledon_tosses_for_the_serve_and_keeps_partners_together(club):
    names = [PETE, TIM, "Venus", "Bjorn"]
    seatings = {tuple(club.show(club.new_match(*names, game="wimbledon", tick=False))["players"]) for _ in range(20)}
    assert len(seatings) > 1
    assert all({PETE, "Venus"} in ({*seats[::2]}, {*seats[1::2]}) for seats in seatings)


@pytest.mark.parametrize("flags", [[], ["--game", "wimbledon"], ["--league"]], ids=str)
def test_the_demo(tmp_path, flags):
    status, out, _ = cli("demo", "--out", tmp_path, *flags)
    assert status == 0
    assert ("All hail the champion" if "--league" in flags else "NMR!") in out
    assert out.splitlines()[-2].endswith(str(tmp_path / "mails"))
    assert Path(out.split()[-1]).read_text().count("match-1.html") == ("--league" not in flags)
    assert len(list((tmp_path / "mails").glob("*.eml"))) > 10


@pytest.mark.parametrize(
    ("game", "typed"),
    [("fart-tennis", "set 1: min; set 2: min; set 3: min; set 4: min; set 5: min"), ("wimbledon", "tactics shed")],
)
def test_a_person_can_play_the_demo_to_its_end(tmp_path, monkeypatch, game, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO("help\n\n\n" + f"{typed}\n\n" * 60))
    status, out, _ = cli("demo", "--play", "--game", game, "--out", tmp_path)
    assert status == 0
    assert re.search("Subject: You (won|lost)", out)
    assert "HOW TO WRITE TO THE UMPIRE" in out
    assert "To: tim@" not in out


def test_the_demo_runs_from_a_built_wheel_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    script = (
        "import moderator.cli, moderator.outbound.renderer as p; print(p.STOCK); exit(moderator.cli.main(['demo']))"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    out = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert out.startswith(str(tmp_path / "installed" / "moderator" / "templates"))
    assert "finished" in out


@pytest.mark.parametrize(("flags", "ending"), [([], "shows ["), (["--league"], "All hail the champion")])
def test_a_third_game_is_one_package(tmp_path, flags, ending):
    (tmp_path / "high_card-1.dist-info").mkdir()
    (tmp_path / "high_card-1.dist-info" / "METADATA").write_text("Name: high-card\nVersion: 1\n")
    (tmp_path / "high_card-1.dist-info" / "entry_points.txt").write_text(
        "[moderator.games]\nhigh-card = high_card:GAME\n"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT / "examples" / "high-card")])}
    command = [sys.executable, "-m", "moderator", "demo", "--game", "high-card", *flags]
    assert ending in subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)


def test_the_moderator_names_no_game():
    named = [
        path for path in (ROOT / "moderator").rglob("*.py") if re.search("(?i)wimbledon|fart.tennis", path.read_text())
    ]
    assert named == []


def test_the_docs_cover_the_public_surface_and_their_links_work():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    docs = " ".join(" ".join(page.read_text().split()) for page in pages)

    def commands(one, prefix=""):
        groups = [action for action in one._actions if isinstance(action.choices, dict)]
        flags = [flag for action in one._actions for flag in action.option_strings if flag not in ("-h", "--help")]
        yield from flags if groups else [f"`{prefix.strip()}", *flags]
        for group in groups:
            for name, inner in group.choices.items():
                yield from commands(inner, f"{prefix}{name} ")

    wanted = [
        *commands(parser()),
        *(f"`{name}" for name in (*(act.name for act in table.COMMANDS), *LeagueFile.model_fields)),
    ]
    assert [word for word in (*wanted, *(f"`{command.name}" for command in COMMANDS)) if word not in docs] == []
    for page in pages:
        for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text()):
            target = page.parent / (name or page.name)
            assert target.exists(), (page.name, name)
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text()) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], page.name
