"""Words for the GM, the desk, a partner or the press. They run on past their sentence, and are never read as orders."""

import re
from dataclasses import replace
from itertools import dropwhile, islice

from moderator.commands.table import GM, PARTNER, PRESS, TO_GM, Command
from moderator.inbound.command_reader import hints
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.limits import MAX_ORDERS
from moderator.inbound.scope import Scope
from moderator.mail.limits import OverLimit
from moderator.mail.lines import Line, Role
from moderator.orders.mentions import names_cards
from moderator.orders.sentences import is_wrapped
from moderator.orders.vocabulary import words_of
from moderator.rules.game import NearMiss
from moderator.rules.phrases import Phrase

_LOOKED_AT = 1000  # Typed lines.
_SENTENCE_START = re.compile(r"^|(?<=[.!?;] )|(?<=;)(?! )")
_AT_THE_DESK = re.compile(
    r"(?i)[^\w[]{0,6}_*gm(?:[ :]+(?!(?-i:is|was|us|me|in|it|our|your|my|that|this|of|and)\b)([^ :,–—-].*)|$)"
)
_AS_IF_AT_THE_DESK = re.compile(r"(?i:gm) +(?!(?:please|can|could|i|my|the)\b)[a-z]")
_TAKES_TEXT = r"announce|editorial|league (?:new|edit|next)|(?:new|edit) league|next|(?:player )?(?:add|import)|for"
_LAID_OUT = re.compile(rf"(?i)(?:{_TAKES_TEXT})\b")
_AS_PRINTED = re.compile(r"(?i)^[\s`]*moderator +(?:gm +|(?=(?:league|match|player|mail|log|status|doctor)\b))")
_NEXT_AT_THE_DESK = re.compile(r"(?i:gm):? +(?!(?:is|was|has|will|says|notes?)\b)[a-z]")
_REST_OF_COMMAND = re.compile(r"(?i)(?:from|to|by|on|turn) \d.*|[^`]*`\W*")  # A date, or the closing tick.
_CALLS_BY_NAME = re.compile(r"(\w+) ?[,:–—-] (?=\S)")


def take_messages(lines: list[Line], scope: Scope) -> tuple[list[Line], dict[int, list[Asked | NotCounted]]]:
    """The lines without the messages in them, and the messages by the place where each begins."""
    if scope.from_gm:  # Our advice is printed for the command line, and works as printed.
        printed = [replace(line, text=_AS_PRINTED.sub("gm ", line.text)) for line in lines[:_LOOKED_AT]]
        lines = printed + lines[_LOOKED_AT:]
    found: dict[int, list[Asked | NotCounted]] = {}
    left, end = list(lines), 0
    typed = (place for place, line in enumerate(lines) if line.role is Role.TYPED and line.text.strip())
    for place in islice(typed, _LOOKED_AT):
        if (
            place < end
            or lines[place].maybe_wrapped
            or not (opening := _opening(text := lines[place].text.strip(), scope))
        ):
            continue
        command, before, first = opening
        laid_out = command in (TO_GM, PARTNER) or (
            command is GM and scope.from_gm is not False and _LAID_OUT.match(first)
        )
        end = (
            _end_of_paragraph(lines, place, command, scope)
            if laid_out
            else _end_of_wrapped_line(lines, place, command, scope)
        )
        below = [line.text.rstrip() for line in lines[place + 1 : end]]
        words = "\n".join([first.strip(), *below]).strip() if laid_out else " ".join(" ".join([first, *below]).split())
        if words or command is GM:
            found[place] = [Asked(command, words, text[len(before) :].strip()), *_swallowed(below, command, scope)]
            left[place:end] = [replace(lines[place], text=before), *[Line("")] * len(below)]
        if len(found) > MAX_ORDERS:
            raise OverLimit("orders", MAX_ORDERS)
    return left, found


def is_message(text: str, scope: Scope) -> bool:
    return bool((opening := _opening(text.strip(), scope)) and not opening[1] and opening[2].strip())


def _opening(text: str, scope: Scope) -> tuple[Command, str, str] | None:
    """The command that a line begins, what stands before it, and its first words."""
    if text.count("]") > text.count("["):
        return None  # The tail of one of our own bracketed examples.
    if (scope.from_gm is not False or _AS_IF_AT_THE_DESK.match(text)) and (found := _AT_THE_DESK.match(text)):
        return GM, "", found[1] or ""
    partners = words_of(*(name for match in scope.unheaded for name in match.people.partners))
    if (found := _CALLS_BY_NAME.match(text)) and found[1].lower() in partners:
        return PARTNER, "", text
    for start in (boundary.start() for boundary in islice(_SENTENCE_START.finditer(text, 0, 1000), 8)):
        if opened := _opened_by(text[start : start + 80], scope):
            command, words = opened[0], text[start + opened[1] :].lstrip("*_")
            # "Tell Erin nothing about my king" must not be published.
            confides = (
                command is PRESS
                and not re.search(r"[:–—-]", text[start : start + opened[1]])
                and (names_cards(words) or words[:1] in "?.!")
            )
            if not confides and not (command is PARTNER and scope.reader.is_order(f"partner {words}")):
                return command, text[:start], words
    return None


def _opened_by(text: str, scope: Scope) -> tuple[Command, int] | None:
    """The command that a sentence opens with, and where its words begin."""
    tokens = list(dropwhile(lambda token: "BEFORE_A_MESSAGE" in token, hints().tokens(text, scope.rival_words)))
    if not tokens:
        return None
    first, *rest = tokens
    if "TELL" in first and rest and "NAME" in rest[0]:
        words = dropwhile(lambda token: "NAME" in token or "MARK" in token, rest)
        return PRESS, next((token.start for token in words), len(text))
    gm_colon = GM if scope.from_gm is not False else TO_GM
    commands = {"TO_GM": TO_GM, "GM_COLON": gm_colon, "TO_PARTNER": PARTNER, "PRESS": PRESS}
    return next(((command, first.end) for name, command in commands.items() if name in first), None)


def _end_of_wrapped_line(lines: list[Line], place: int, command: Command, scope: Scope) -> int:
    for end in range(place + 1, min(len(lines), place + 60)):
        text = lines[end].text.strip()
        cut = is_wrapped(lines[end - 1].text, text) or (command is GM and _REST_OF_COMMAND.fullmatch(text))
        if (
            lines[end].role is not Role.TYPED
            or not (text and cut)
            or scope.reader.is_order(text)
            or is_message(text, scope)
        ):
            return end
    return min(len(lines), place + 60)


def _end_of_paragraph(lines: list[Line], place: int, command: Command, scope: Scope) -> int:
    """The desk takes all that is typed below, the GM the paragraph, and a partner the paragraph up to an order."""
    for end in range(place + 1, len(lines)):
        line = lines[end]
        if line.role is not Role.TYPED or line.attached != lines[place].attached:
            return end
        if command is GM:
            if _NEXT_AT_THE_DESK.match(line.text):
                return end
            continue
        introduced = lines[end - 1].text.rstrip().endswith(":")
        is_order = command is PARTNER and not introduced and scope.reader.is_order(line.text)
        if not line.text.strip() or end > place + _LOOKED_AT or is_order or _opening(line.text.strip(), scope):
            return end
    return len(lines)


def _swallowed(below: list[str], command: Command, scope: Scope) -> list[NotCounted]:
    """An order inside a message is not played, so the player is told."""
    orders = [line.strip() for line in below[:20] if command is TO_GM and scope.reader.is_order(line)]
    return [
        NotCounted(order, NearMiss(Phrase("in_message", fix=str(scope.reader.items_in(order)[0])))) for order in orders
    ]
