"""Every command that we suggest works as printed."""

import ast
import re
import shlex
from pathlib import Path

import pytest

from moderator.cli.arguments import parser
from moderator.gm import words as desk_words
from moderator.wording import for_mail, prose_and_commands, suggest
from tests.mail.test_reading_mail import marked
from tests.outbound.test_reports import rewrapped
from tests.support.club import BJORN, GM, PETE, TIM, VENUS

ROOT = Path(__file__).parents[2]
COMMANDS = "|".join(next(action.choices for action in parser()._actions if isinstance(action.choices, dict)))
SUGGESTED = re.compile(rf"(?:^|(?<=[`\[])|(?<=: ))moderator ((?:{COMMANDS})\b[^`\]\n#]*)", re.M)
BLANKS = {"NEW-ADDRESS|ADDRESS": "sam@example.org", "DATE": "2021-06-01", "SCORE": "1-0", r"\bID\b|{{.*?}}": "1"}
ODD, LEAGUE, CUP = "Tim O'Toole (Jr.)", "Beans & Sprouts", "The Cup"


def filled(command, **blanks):
    for blank, value in (blanks | BLANKS).items():
        command = re.sub(blank, value, command)
    return command


def text_of(node):
    """With a 1 wherever a value goes, since that could be a name or a number."""
    if isinstance(node, ast.JoinedStr):
        return "".join(map(text_of, node.values))
    if isinstance(node, ast.FormattedValue):
        return text_of(node.value)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "suggest":
        return suggest(*map(text_of, node.args))
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else "1"


def texts_in(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []  # A docstring.
    if isinstance(node, ast.JoinedStr | ast.Constant) or text_of(node) != "1":
        return [text_of(node)]
    return [text for child in ast.iter_child_nodes(node) for text in texts_in(child)]


def is_well_formed(club, words):
    """Whether or not its names and numbers are of anything in this club."""
    words = words.replace("MATCH to turn N", "1 to turn 1").replace("result 1: 1", "result 1: A 1-0 B")
    tries = (words, re.sub(r"\b1\b(?!-)", "Cup", words))
    return any(
        not re.search("write it as|not a desk command", club.attempt("gm", one, "--dry-run")[2]) for one in tries
    )


def test_every_command_in_our_code_templates_and_docs_is_one_that_we_take(club):
    sources = [
        path for path in (ROOT / "moderator").rglob("*.py") if re.search(r"moderator \w|suggest\(", path.read_text())
    ]
    texts = [text for path in sources for text in texts_in(ast.parse(path.read_text()))]
    texts += [path.read_text() for path in (ROOT / "templates").rglob("*.yaml")]
    # A page may speak of a command by its name alone.
    pages = (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    texts += [re.sub(r"`moderator (match )?\w+`", "", page.read_text()) for page in pages]
    commands = {filled(found).strip(" .") for text in texts for found in SUGGESTED.findall(text)}
    top, wrong = parser(), []
    for command in sorted(commands - {"gm"}):
        try:
            if words := getattr(top.parse_args(shlex.split(command)), "words", None):
                assert is_well_formed(club, " ".join(words))
        except (SystemExit, Exception):
            wrong.append(command)
    assert (wrong, len(commands) > 50) == ([], True)


@pytest.fixture
def awkward(club):
    """Names that a shell would trip on, a league in play, one that is over, a cup and an applicant."""
    club.configure(entry="approved")
    club.register(BJORN, "Sam Standby")
    club.league(name=LEAGUE, players=[PETE, ODD, VENUS], results=[f"{PETE} 1-0 {VENUS}"])
    club.league(name="Done", players=[PETE, VENUS], results=[f"{PETE} 1-0 {VENUS}"])
    club.league(name=CUP, format="knockout", players=[PETE, VENUS])
    club.write("new@example.org", "join D'Arcy $weet")
    club.reply("new@example.org", "confirm")
    club.gm("pause 2")
    return club


REFUSED = [
    f"enter D'Arcy $weet in {LEAGUE}",
    f"enter {BJORN} in Done",
    f"enter {BJORN} in {CUP}",
    f"next {LEAGUE}",
    f"start {LEAGUE}",
    f"withdraw {BJORN} from {LEAGUE}",
    f"league edit\nname: {LEAGUE}\nplayers: [{PETE}, {VENUS}]",
    f"league edit\nname: {LEAGUE}\nresults: [{PETE} 0-1 {VENUS}]",
    "league new\nname: Done\ngame: wimbledon",
    f"result {CUP}: {PETE} v {VENUS} unplayed",
    "pause Done from 2021-02-01 to 2021-02-02",
    "pause 1 from 2021-02-01 to 2021-02-02",
    "pause 2",
    "resume 1",
    "run 1 turn 7",
    "extend 99 by 2d",
    f"for {ODD}: dance",
    "approve Nobody Atall",
    "dance",
]


def test_each_way_forward_works_as_printed_in_a_shell_and_by_mail(awkward):
    club = awkward
    for words in REFUSED:
        status, _, err = club.attempt("gm", words)
        assert status == 2, words
        assert SUGGESTED.search(err), err
        for way in SUGGESTED.findall(err):
            way = filled(way, **{"PLAYER with PLAYER": f"{VENUS} with {BJORN}", "NAME": "Sam Parp"})
            way = way.replace("player add Sam Parp sam@", "player add Sam Parp parp@")
            typed = shlex.split(way)
            at_the_desk = typed[1:] if typed[0] == "gm" else typed
            club.cli(
                *(typed if desk_words.only_asks(" ".join(at_the_desk)) else ["gm", "--dry-run", "--", *at_the_desk])
            )
            with club.moderator.transaction() as tx:
                desk_words.perform(tx, f"{way.removeprefix('gm ')} --dry-run", GM)


def test_each_way_forward_in_a_mail_is_plain_and_works_as_shown(awkward):
    club, tried = awkward, 0
    for words in REFUSED[:6]:
        answer = club.write(GM, f"gm {words}")[-1]
        shown = re.findall(r"\[(gm [^]]*)]", answer.words.partition("GM's desk:")[2])
        assert shown, answer.text
        assert not re.search(r'`|moderator |"', " ".join(shown)) and "`" not in answer.text
        ready = [command for command in shown if not re.search("[A-Z]{4}", command)]
        assert [body.strip() for _, body in answer.links] == ready
        for command in ready:
            tried += 1
            assert "Please check" not in club.write(GM, command, answer)[-1].text
    assert tried > 1


@pytest.mark.parametrize("name", ["Tim", ODD, "D'Arcy $weet", 'Tim "`The Tick`" Bang'])
def test_a_text_is_split_into_prose_and_commands(name):
    text = f"Set `ends`, or {suggest('gm approve', name)}, {suggest('league show NAME')} or `moderator doctor`."
    commands = [piece for piece in prose_and_commands(text) if not isinstance(piece, str)]
    assert [(one.at_the_desk, one.has_blanks) for one in commands] == [
        (f"gm approve {name}", False),
        ("gm league show NAME", True),
        (None, False),
    ]
    assert for_mail(text) == f'Set "ends", or [gm approve {name}], [gm league show NAME] or [moderator doctor].'


def test_the_digests_suggestion_and_its_button_work(awkward):
    digest = next(letter for letter in awkward.to(GM) if "asks to join" in letter.words)
    ((subject, body),), printed = digest.links, "[gm approve D'Arcy $weet]"
    assert printed in digest.text
    for copied in (printed, printed[1:-1]):
        assert "is in" in awkward.write(GM, copied, digest)[0].words
    for quote in (digest.text, rewrapped(digest.text, 30), rewrapped(marked(digest.text), 30)):
        assert not any("is in" in answer.words for answer in awkward.write(GM, f"Thanks\n\n{quote}", subject=subject))
    awkward.write(GM, "confirm", *awkward.write(GM, body, subject=subject))
    assert awkward.cli("status", "--json")["applicants"] == []


def test_the_recipes_of_the_gms_guide(club):
    guide = (ROOT / "docs" / "gm-guide.md").read_text().partition("## Recipes")[2]
    club.configure(mass_nmr_brake=False)
    club.league(players=[PETE, TIM, VENUS], rules={"sets": 5})
    club.deadline()
    club.deadline()
    commands = [command for command in SUGGESTED.findall(guide) if command not in ("run", "doctor")]
    for command in commands:
        club.cli(*shlex.split(command))
    assert len(commands) > 9
