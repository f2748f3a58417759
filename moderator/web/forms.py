"""Every form of the desk, and the calls that it makes. A field goes to the parameter of the same name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from moderator.errors import InputError
from moderator.gm import words
from moderator.gm.arguments import File
from moderator.gm.desk import Call
from moderator.gm.table import BY_NAME
from moderator.people import players
from moderator.rules.registry import games
from moderator.transaction import Transaction
from moderator.web import league_forms
from moderator.web.fields import FormField, Typed


@dataclass(frozen=True)
class Form:
    title: str
    fields: Sequence[FormField]
    command: str | Callable[[Transaction, Typed], list[Call]]  # A desk command's name, or what makes the calls.
    about: str = ""
    defaults: Callable[[Transaction, Typed], Typed] = lambda tx, typed: {}

    def calls(self, tx: Transaction, typed: Typed) -> list[Call]:
        if not isinstance(self.command, str):
            return self.command(tx, typed)
        return [Call(BY_NAME[self.command], {one.name: typed[one.name] for one in self.fields if typed.get(one.name)})]


def _in_words(tx: Transaction, typed: Typed) -> list[Call]:
    return [words.read(tx, typed["words"].removeprefix("gm "))]


def _roster(_: Transaction, typed: Typed) -> list[Call]:
    return [Call(BY_NAME["player import"], {"file": File("roster", typed["roster"].encode())})]


def _holiday(tx: Transaction, typed: Typed) -> list[Call]:
    if typed["last"] < max(typed["first"], str(tx.now.astimezone(tx.config.timezone).date())):
        raise InputError("last: it must not be before the first day, or in the past")
    return [Call(BY_NAME["for"], {"player": typed["player"], "words": f"holiday {typed['first']} to {typed['last']}"})]


def _break(_: Transaction, typed: Typed) -> list[Call]:
    return [Call(BY_NAME["break"], {"league": typed["league"], "dates": f"{typed['first']} to {typed['last']}"})]


def _match(tx: Transaction, typed: Typed) -> list[Call]:
    return [words.read(tx, f"match new {typed['game']} {typed['first']} v {typed['second']}, {typed.get('terms', '')}")]


def _practice(tx: Transaction, typed: Typed) -> list[Call]:
    known = players.at_address(tx.store, typed["address"])
    joining = [] if known else [Call(BY_NAME["player add"], {"name": typed["name"], "address": typed["address"]})]
    asking = {"player": known.name if known else typed["name"], "words": f"practice {typed['game']}"}
    return [*joining, Call(BY_NAME["for"], asking)]


def _own_address(tx: Transaction, _: Typed) -> Typed:
    return {"address": next(iter(tx.config.gm), "")}


PLAYER, LEAGUE = FormField("player", "Player", "player"), FormField("league", "League", "league")
MATCH, TARGET = FormField("match", "Match number", "number"), FormField("target", "Match number or league", "target")
ENTRANT = FormField("entrant", "Player", "player", "A pair is written Pete & Tim.")
GAME = FormField("game", "Game", choices=[(game.name, game.title) for game in games().values()])
TURN, REASON = FormField("turn", "Turn", "number"), FormField("reason", "Reason", optional=True)
DAYS = (FormField("first", "First day", "date"), FormField("last", "Last day", "date"))
NEWCOMER = (FormField("name", "Name", hint="The sillier the better."), FormField("address", "Mail address", "email"))

FORMS = {
    "words": Form(
        "Give the desk a command",
        [FormField("words", "Command", "lines", "Type help for the list. Replace any word in capitals.")],
        _in_words,
    ),
    "add": Form("Add a player", NEWCOMER, "player add"),
    "import": Form(
        "Import a roster",
        [
            FormField(
                "roster",
                "Roster",
                "upload",
                "Paste rows from a spreadsheet, with headings such as Name and Email, or choose a CSV file.",
            )
        ],
        _roster,
    ),
    "approve": Form("Let an applicant in", [PLAYER], "approve"),
    "rename": Form("Rename", [FormField("old", "Present name", "target"), FormField("new", "New name")], "rename"),
    "address": Form("Correct an address", [PLAYER, FormField("address", "New mail address", "email")], "address"),
    "holiday": Form("Book a holiday", [PLAYER, *DAYS], _holiday, "The player's deadlines wait until they are back."),
    "excuse": Form(
        "Excuse a missed deadline", [PLAYER], "excuse", "This strikes the NMRs of the last deadline that they missed."
    ),
    "for": Form(
        "Pass on a player's words",
        [
            PLAYER,
            FormField("words", "What they said", "lines", "Anything that they could type, such as: match 3 set 1: 8 4"),
        ],
        "for",
    ),
    "erase": Form("Erase a player", [PLAYER], "erase", "Their name, addresses and press are removed for good."),
    "announce": Form(
        "Make an announcement",
        [replace(LEAGUE, optional=True, hint="Leave it empty for the whole club."), FormField("text", "Text", "lines")],
        "announce",
    ),
    "practice": Form(
        "Play a practice match",
        [*NEWCOMER, GAME],
        _practice,
        "You join the club as a player, and play the house by mail. The first report goes to your inbox.",
        _own_address,
    ),
    "league": Form("Found a league", league_forms.NEW, league_forms.new, defaults=league_forms.everyone),
    "edit": Form(
        "Edit a league",
        league_forms.EDIT,
        league_forms.edit,
        "A season that has started keeps its game, format and rules. A new deadline holds from each match's next turn.",
        league_forms.standing,
    ),
    "start": Form("Close entries and start", [LEAGUE], "start"),
    "next": Form("Start the next season", [LEAGUE, *league_forms.DATES], "next"),
    "break": Form("Book a break", [LEAGUE, *DAYS], _break, "No deadline falls on these days."),
    "enter": Form(
        "Enter a player",
        [LEAGUE, ENTRANT, FormField("division", "Division", hint="The lowest, unless you name one.", optional=True)],
        "enter",
    ),
    "withdraw": Form("Withdraw a player", [LEAGUE, PLAYER], "withdraw"),
    "result": Form(
        "Record a result", [LEAGUE, FormField("score", "Result in sets", hint="Like Pete 3-1 Tim."), REASON], "result"
    ),
    "points": Form(
        "Deduct or add points",
        [LEAGUE, ENTRANT, FormField("points", "Points", hint="Like -2."), replace(REASON, optional=False)],
        "points",
    ),
    "editorial": Form(
        "Write the editorial", [LEAGUE, FormField("text", "Text", "lines", "It heads the next zine.")], "editorial"
    ),
    "match": Form(
        "Start a match",
        [
            GAME,
            replace(ENTRANT, name="first", label="One side"),
            FormField("second", "The other side", "player", "Type house for the house player."),
            FormField("terms", "Terms", hint="Like 3 sets, 2d.", optional=True),
        ],
        _match,
    ),
    "extend": Form(
        "Extend deadlines",
        [
            replace(TARGET, label="Match number, league or player"),
            FormField("period", "By how long", hint="Like 2d or 36 hours.", default="2d"),
        ],
        "extend",
    ),
    "pause": Form("Pause play", [TARGET], "pause"),
    "resume": Form("Resume play", [TARGET], "resume"),
    "rollback": Form("Roll a match back", [MATCH, replace(TURN, label="To the start of turn")], "rollback"),
    "replace": Form(
        "Replace a player",
        [TARGET, replace(PLAYER, name="old", label="Who leaves"), replace(PLAYER, name="new", label="Who takes over")],
        "replace",
    ),
    "award": Form("Award a match", [MATCH, FormField("winner", "Winner", "player", "Or nobody."), REASON], "award"),
    "resend": Form("Send the report again", [MATCH], "resend"),
    "cancel": Form("Cancel", [TARGET], "cancel", "It will be as if it had never been."),
}
