import json
from pathlib import Path

import pytest

from moderator.config import Config, SmtpServer, load_config
from moderator.errors import InputError
from moderator.files import parse_yaml, read_yaml
from moderator.people.roster import parse_roster
from moderator.schedule import read_zone
from tests.support.club import PETE, cli

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "config.example.yaml").read_text()
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_yaml_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    text = "name: Café\nat: 18:00\nplayers: [No, 010, Null, 1e3]\nempty:\n".replace("\n", line_end)
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_yaml(tmp_path / "file") == {"name": "Café", "at": "18:00", "players": ["No", "010", "Null", "1e3"]}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: the key 'a' is repeated"),
        ("a:\n\tb: 1", "spaces, not tabs"),
        ("a: [1", "brackets"),
        ("a: *b", "refers to nothing"),
        ("just words", "lines of `key: value`"),
        ("a: 1\n---\nb: 2", "several documents"),
        ("a: \x07", "character"),
        ("a: " + "[" * 600, "limit of 20 levels"),
        ("a: " + "x" * 1_000_000, "limit of 1,000,000 bytes"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "aliases"),
        ("a: [" + "x," * 200_000 + "]\nb: [", "line 1: over the limit of 200,000 values"),
    ],
    ids=range(11),
)
def test_bad_yaml_is_named(tmp_path, text, why):
    (tmp_path / "file").write_text(text)
    with pytest.raises(InputError, match=why):
        read_yaml(tmp_path / "file")


def test_the_example_config_loads_and_describes_every_key():
    assert load_config(ROOT / "config.example.yaml").data == ROOT / "data"
    assert [key for key in (*Config.model_fields, *SmtpServer.model_fields) if f"{key}:" not in EXAMPLE] == []


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("timezone:", "timzone:", "timzone: unknown key; did you mean 'timezone'?"),
        ("Europe/London", "Europe/Londn", "timezone: 'Europe/Londn' is not a time zone; did you mean Europe/London?"),
        ("poll: 60s", "poll: 60", "poll: '60' is not a period"),
        ("port: 993", "port: high", "imap.port: write a whole number"),
        ("security: tls", "security: ssl", "imap.security: it must be 'tls', 'starttls' or 'none'"),
        ("security: tls", "security: none", "only for a server on this machine"),
        ("  host: imap", "  hots: imap", "imap.hots: unknown key; did you mean 'host'?"),
        ("address: umpire@example.org", "", "address: this key is missing"),
        ("gm@example.org", "gm at example", "gm.1: 'gm at example' is not a mail address"),
        ("password_env: MAIL_PASSWORD", "password: [hunter2]", "imap.password: write one piece of text"),
        ("port: 993", "port: 993\n  password: hunter2", "exactly one of password"),
        ("port: 993", "port: 993\n  ca_file: nowhere.pem", "imap.ca_file: there is no file"),
    ],
)
def test_a_config_mistake_names_the_file_the_key_and_the_fix(tmp_path, old, new, why):
    (tmp_path / "my.yaml").write_text(EXAMPLE.replace(old, new, 1))
    status, _, err = cli("--config", tmp_path / "my.yaml", "status")
    assert status == 2
    assert f"{tmp_path / 'my.yaml'}: " in err
    assert why in err
    assert "hunter2" not in err


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        "name,address\nRené Pét,rene@example.org\n",
        "Winter roster;;\r\n;;\r\nPaid;E-mail;Player Name\r\n\r\nyes; rene@example.org ;René Pét\r\n;;\r\n",
        'sep=|\nNAME|Address|Email\n"René Pét"|1 High St|rene@example.org',
        "First name\tSurname\tEmail address\rRené\tPét\trene@example.org",
    ],
)
def test_rosters_as_spreadsheets_save_them(text, encoding):
    assert [(row.name, row.address) for row in parse_roster(text.encode(encoding), "roster.csv").rows] == [
        ("René Pét", "rene@example.org")
    ]


def test_an_import_is_all_or_nothing_and_names_each_bad_row(club):
    roster = club.folder / "roster.csv"
    roster.write_text(
        "name,address\nNo,no@example.org\nTim,tim\n,x@example.org\nNO,y@example.org\nZed,NO@example.org\n"
    )
    status, _, err = club.attempt("player", "import", roster)
    assert status == 2
    assert [line.split(": ")[2] for line in err.splitlines()[:-1]] == ["row 3", "row 4", "row 5", "row 6"]
    assert club.cli("player", "list", "--json") == []
    club.register(PETE)
    roster.write_text(f"address,name,time zone\npete@example.org,{PETE}\nno@example.org,No,Europe/Oslo\n")
    assert "New players: 1. Each is sent a welcome. Already registered: 1." in club.cli("player", "import", roster)
    assert club.cli("player", "list", "--json")[1] == {"name": "No", "address": "no@example.org"}


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"PK\x03\x04xlsx", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0", "save it as CSV"),
        (b"a,b", "heading"),
        (b"BEGIN:VCARD\nFN:Jo", "vCards"),
    ],
)
def test_what_is_no_roster(data, why):
    with pytest.raises(InputError, match=why):
        parse_roster(data, "roster")


@pytest.mark.parametrize(("name", "players"), json.loads((ROOT / "tests/rosters/expected.json").read_text()).items())
def test_address_books(club, name, players):
    club.cli("player", "import", ROOT / "tests/rosters" / name)
    assert club.cli("player", "list", "--json") == players


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        ("Timestamp,Email Address,What is your name?\n2027/01/02 7:00,jo@example.org,Jo Jot", ["Timestamp"]),
        ("Timestamp,Username,Your name\n,jo@example.org,Jo Jot", []),
        (
            'Your name,"Silly name (as in\nthe zine)",May we email you?,Your e-mail\nJoanna,Jo Jot,Yes,jo@example.org',
            ["Your name", "May we email you?"],
        ),
        (
            "ID;Email;Name;Your name, please;Email2\n1;anonymous;;Jo Jot;jo@example.org",
            ["ID", "Email"],
        ),
        (
            "Partner's name,Partner's email,Name (First),Name (Last),Contact email\n"
            "Al,al@example.org,Jo,Jot,jo@example.org",
            ["Partner's name", "Partner's email"],
        ),
        (
            "First Name,Middle Name,Last Name,E-mail Display Name,E-mail Address,E-mail 2 Address,Notes\n"
            "Jo,B,Jot,Jo (jo@example.org),,jo@example.org,",
            ["Middle Name", "E-mail Display Name"],
        ),
        ('Name,Email\nJo Jot,"jo@example.org; jot@example.org",paid', ["column 3"]),
        ("```csv\nname,address\nJo Jot\0,jo@example.org\n```\n", []),
        ("Names and emails,of the club\nname,address\nJo Jot,jo@example.org", []),
    ],
)
def test_sign_up_forms_and_other_address_books(text, ignored):
    roster = parse_roster(text.encode(), "roster.csv")
    assert ([(row.name, row.address) for row in roster.rows], roster.ignored) == (
        [("Jo Jot", "jo@example.org")],
        ignored,
    )


def test_an_import_says_which_columns_it_ignored(club):
    (club.folder / "form.csv").write_text(
        "Timestamp,Your name,Your email,Which time zone are you in?,Any comments?\n"
        + "2027/01/02,Jo Jot,jo@example.org,Oslo,None\n" * 2
    )
    assert club.cli("player", "import", club.folder / "form.csv").splitlines() == [
        "New players: 1. Each is sent a welcome. Already registered: 1.",
        "Columns ignored: Timestamp; Any comments?",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Vorname,Nachname,E-Mail\nJo,Jot,jo@example.org",
        "Name;Vorname;E-Mail-Adresse\nJot;Jo;jo@example.org",
        "Name,Email,Status\nJo Jot,jo@example.org,subscribed\nAl Gone,al@example.org,Unsubscribed",
        "Name,Email,Unsubscribed\nJo Jot,jo@example.org,no\nAl Gone,al@example.org,TRUE",
        "Name,Email,Subscribed?\nJo Jot,jo@example.org,yes\nAl Gone,al@example.org,No",
    ],
)
def test_other_headings_and_rows_marked_unsubscribed(text):
    roster = parse_roster(text.encode(), "roster.csv")
    assert [(row.name, row.address) for row in roster.rows] == [("Jo Jot", "jo@example.org")]
    assert roster.unsubscribed == ["Al Gone"] * ("Al" in text)


@pytest.mark.parametrize("line", ["password: #Tulip77", "name: Cup #2", "imap:\n  password: two words #3"])
def test_a_hash_in_a_name_or_a_password_gets_advice_to_quote_it(line):
    with pytest.raises(InputError, match="put the whole value in quotes") as refusal:
        parse_yaml(line.encode(), "file")
    assert "Tulip" not in str(refusal.value)
    assert parse_yaml(b'name: "Cup #2"  # Ours\npassword: a#b', "file") == {"name": "Cup #2", "password": "a#b"}


@pytest.mark.parametrize("zone", ["GMT+2", "BST", "UTC-5", "CEST", "PST"])
def test_an_offset_or_an_abbreviation_gets_no_wrong_hint(zone):
    with pytest.raises(ValueError, match="write the nearest large city"):
        read_zone(zone)
