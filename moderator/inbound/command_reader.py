"""Reading a sentence as a command, or guessing at the command that it was meant for."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from moderator import commands
from moderator.commands.table import BY_NAME, COMMANDS, Command
from moderator.inbound.items import Asked
from moderator.orders import dates
from moderator.orders.grammar import FOLDER, Grammar
from moderator.orders.mentions import tokens_of
from moderator.orders.sentences import Sentence, Splitter
from moderator.orders.vocabulary import Vocabulary
from moderator.rules.game import NearMiss
from moderator.rules.phrases import Phrase

_OWN = Path(commands.__file__).parent
GRAMMAR = Grammar(FOLDER / "manners.yaml", FOLDER / "dates.yaml", _OWN / "words.yaml", also=["NO_ARGUMENT"])
SPLITTER = Splitter(GRAMMAR)

_A_NAME = re.compile(r" ((?:[A-ZÀ-Þ][^\W\d_]+[ '-]?){1,4})")
_NAMES = [command.name for command in COMMANDS if command.name not in ("yes", "no")]


@cache
def hints() -> Vocabulary:
    return Vocabulary([_OWN / "hints.yaml"])


def read_command(sentence: Sentence) -> Asked | None:
    """Of several readings, one with no free text is taken, and otherwise the one with the shortest."""
    found = []
    for first, *rest in (meaning.parts for meaning in sentence.meanings):
        token = sentence.tokens[first.start]
        if first.name == "away":
            command, argument = BY_NAME["holiday"], _after(sentence, first.end)
        elif first.name == "takes_number":
            command, argument = BY_NAME[token.value], sentence.tokens[rest[0].start].value
        else:
            command, argument = _command_of(token.value)
        if first.name == "takes_text":
            argument = sentence.span(rest[0])
            if not _is_argument(command, sentence, rest[0].start):
                continue
        found.append((first.name == "takes_text", len(argument), Asked(command, argument, sentence.text)))
    return min(found, key=lambda one: one[:2])[2] if found else None


def _command_of(spelt: str) -> tuple[Command, str]:
    name, _, argument = spelt.rpartition(" ")
    return (BY_NAME[spelt], "") if spelt in BY_NAME else (BY_NAME[name], argument)


def _after(sentence: Sentence, place: int) -> str:
    """The dates, without any "thanks" or the like after them."""
    tokens = [token for token in sentence.tokens[place:] if "COLON" not in token]
    last = max(
        index for index, token in enumerate(tokens) if token.classes & {"NUMBER", "ORDINAL", "MONTH", "DAY_ENDING"}
    )
    return sentence.text[tokens[0].start : tokens[last].end]


def _is_argument(command: Command, sentence: Sentence, place: int) -> bool:
    first, words = sentence.tokens[place], sentence.tokens[place:]
    if "COLON" in first or "PLEASE" in first or "COMMA" in first or any("QUERY" in token for token in words):
        return False
    if command.name in ("add address", "move to"):
        return "@" in sentence.text
    if command.name == "name" and "COLON" in sentence.tokens[place - 1]:
        return False  # The "Name: Pete" of a signature.
    if command.name in ("name", "join"):  # Not "Name three kings", nor a name that runs on into a sentence.
        capitals_agree = not (first.text.islower() and sentence.tokens[place - 1].text.istitle())
        runs_on = sum(token.text.islower() for token in words) > 3 or any("COMMA" in one for one in words[:-2])
        if not capitals_agree or runs_on:
            return False
    league = command.name in ("withdraw", "enter", "table") and first.text == "the"
    return league or not ("NO_ARGUMENT" in first and first.text.islower())


def guess_command(text: str) -> NearMiss | None:
    """For words that are no command and no order. A `fix` is offered, and is never carried out unanswered."""
    tokens = hints().tokens(text)
    values = [token.value for token in tokens if "HINT" in token]
    called = (_A_NAME.match(text, token.end) for token in tokens if "CALLED" in token)
    name = next((found[1].strip(" '-") for found in called if found), "")
    if any("AWAY" in token for token in tokens) and (days := dates.find_days(text)):
        return _offer(f"holiday {days}")
    if "join" in values:
        return _offer(f"join {name}".strip())
    if name and re.search(r"(?i)call me|name to", text):
        return _offer(f"name {name}")
    first, *others = re.findall(r"\w+", text.lower()) or [""]
    if first in ("holiday", "holidays", "vacation") and len(others) < 12:
        return NearMiss(Phrase("holiday_dates"), faint=not any(map(str.isdigit, "".join(others[:2]))))
    if first in _NAMES and not values and 0 < len(others) < 6 and BY_NAME[first].takes_argument:
        return NearMiss(Phrase("usage", command=first), faint=first != "press" or len(others) < 2)
    if values and not any("FOR_A_PERSON" in token for token in tokens_of(text)):
        return _offer(next((value for value in ("resign", "leave", "go", "rules") if value in values), values[0]))
    if len(first) > 3 and not others and (close := get_close_matches(first, _NAMES, n=1, cutoff=0.8)):
        return NearMiss(Phrase("usage", command=close[0], fix=close[0]), faint=True)
    return None


def _offer(command: str) -> NearMiss:
    return NearMiss(Phrase("offer_command", fix=command), faint=True)
