"""The sheet: one mail for all of a reader's matches, and whatever else waits for them."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from moderator.marks import FORM
from moderator.matches import lifecycle
from moderator.outbound import bundling, context, envelope, slip
from moderator.outbound.renderer import Rendered, Renderer, stock_file
from moderator.outbound.visibility import visible
from moderator.people import keys
from moderator.store import StoreError
from moderator.store.letters import Content, Delivery, Letter, LetterKind, Outgoing, Tone
from moderator.store.matches import Status
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, letter_queue

MAX_HTML = 98_000  # Bytes. Gmail clips a mail near 100 kB.

_LISTING = "common/matches"  # A sheet lists them anyway.


class Group(IntEnum):
    """The parts of a sheet, in order."""

    ANSWERS = auto()
    OWED = auto()
    RESULTS = auto()
    OTHERS = auto()
    WATCHED = auto()
    NEWS = auto()


@dataclass(frozen=True)
class Block:
    """What a sheet says about one match, or one letter about none. A sheet is split only between blocks."""

    group: Group
    letters: list[Letter]
    content: Content
    match: OpenMatch | None = None
    body: dict[str, str] | None = None  # The template that shows the match, for each form of the mail.

    @property
    def heading(self) -> str:
        """What a reply says to show that it means this match."""
        return f"match {self.match.id}" if self.match else ""

    @property
    def needs_view(self) -> bool:
        return bool(self.body or self.content.first or self.content.sections)


def assemble(tx: Transaction, renderer: Renderer, player: Player, letters: list[Letter]) -> list[Outgoing]:
    return _assemble(tx, renderer, player, _blocks(tx, player, letters), letters[-1])


def _blocks(tx: Transaction, player: Player, letters: list[Letter]) -> list[Block]:
    blocks = []
    numbers = {letter.match_id for letter in letters} | {match.id for match in tx.live_matches(player.id)}
    shown = {number: match for number in numbers if (match := visible(tx, number, player.id))}
    for match in sorted(shown.values(), key=lambda match: (match.row.deadline, match.id)):
        own, seat = [letter for letter in letters if letter.match_id == match.id], match.seat_of(player.id)
        content = bundling.merged(own) if own or not seat else Content(since=seat.reported or 0)
        owed = seat and seat.owes and match.row.status == Status.PLAYING
        group = Group.WATCHED if not seat else Group.RESULTS if match.over else Group.OWED if owed else Group.OTHERS
        blocks.append(Block(group, own, content, match, _body(tx, match.row.game, group, content)))
    return sorted(
        [*blocks, *(_matchless(one) for one in letters if one.match_id not in shown)], key=lambda block: block.group
    )


def _matchless(letter: Letter) -> Block:
    content = letter.content or Content()
    if letter.kind == LetterKind.REMINDER:  # Its first notice counts what is owed, as the sheet's lead does.
        content = replace(content, reminder=True, notices=content.notices[1:])
    long_read = letter.kind in (LetterKind.ZINE, LetterKind.ANNOUNCEMENT)
    return Block(Group.NEWS if long_read else Group.ANSWERS, [letter], content)


def _assemble(
    tx: Transaction, renderer: Renderer, player: Player, blocks: list[Block], latest: Letter, *, split: bool = False
) -> list[Outgoing]:
    try:
        key, rendered = _render(tx, renderer, player, blocks, split=split)
    except StoreError:
        raise
    except Exception:
        if (sound := [_sound(tx, renderer, player, block) for block in blocks]) == [[block] for block in blocks]:
            raise
        return _assemble(tx, renderer, player, [block for kept in sound for block in kept], latest, split=split)
    if len(rendered.html.encode()) > MAX_HTML and len(blocks) > 1:
        # What is owed stays in one mail if it can, so that one reply answers it all.
        cut = sum(block.group <= Group.OWED for block in blocks) % len(blocks) or len(blocks) // 2
        halves = blocks[:cut], blocks[cut:]
        return [mail for half in halves for mail in _assemble(tx, renderer, player, half, latest, split=True)]
    letters = sorted((letter for block in blocks for letter in block.letters), key=lambda letter: letter.id)
    if not letters:  # Every mail has a letter, by which it can be found and sent again.
        blank = replace(latest, kind=LetterKind.ANSWER, content=Content(), match_id=None, holds=None, deadline=None)
        letters = [letter_queue.add(tx.store, replace(blank, state=Delivery.WAITING, mail_id=None, held_turns={}))]
    return [envelope.queue(tx, letters, rendered, key, [block.match for block in blocks if block.match], bundled=True)]


def _sound(tx: Transaction, renderer: Renderer, player: Player, block: Block) -> list[Block]:
    """A match that cannot be rendered is halted, and its letters go without it."""
    try:
        if block.match:
            _render(tx, renderer, player, [block], split=False)
    except StoreError:
        raise
    except Exception as error:
        if block.match:
            lifecycle.halt(tx, block.match, error)
        return [_matchless(letter) for letter in block.letters]
    return [block]


def _render(
    tx: Transaction, renderer: Renderer, player: Player, blocks: list[Block], *, split: bool
) -> tuple[str, Rendered]:
    live = [block.match for block in blocks if block.match and block.group in (Group.OWED, Group.OTHERS)]
    key = keys.issue(tx, player, sorted(live, key=lambda match: match.id), sheet=True)
    values = _values(tx, player, blocks, key)
    values |= {"split": split, "slip": slip.link(renderer, tx.config, key, values["parts"])}
    return key, renderer.render(lambda templates: templates.mail(values, "common/sheet.j2", "common/sheet-subject.txt"))


def _values(tx: Transaction, player: Player, blocks: list[Block], key: str) -> dict[str, Any]:
    values = context.for_reader(tx, player, key) | context.for_content(tx, Content(), None, player)
    parts = [
        context.for_content(tx, block.content, block.match, player, view=block.needs_view)
        | {
            "group": block.group.name.lower(),
            "match_heading": block.heading,
            "mailto": replace(values["mailto"], heading=block.heading),
            "body": block.body,
            "sections": {
                name: context.section_values(tx, name, data)
                for name, data in block.content.sections.items()
                if name != _LISTING
            },
        }
        for block in blocks
    ]
    return values | {
        "kind": "sheet",
        "parts": parts,
        "reminder": any(block.content.reminder for block in blocks),
        "order_form": [line for block in blocks if block.group == Group.OWED for line in _form_lines(block, player)],
        "form_mark": FORM,
    }


def _form_lines(block: Block, player: Player) -> list[str]:
    """A line of the order form for each stroke owed. `inbound.order_form` reads them back."""
    match = block.match
    seat = match and match.seat_of(player.id)
    prompts = [prompt for prompt in match.court.owed() if prompt.seat == seat.seat] if match and seat else []
    return [f"match {match.id} {f'set {prompt.set}' if prompt.set else 'orders'}:" for prompt in prompts if match]


def _body(tx: Transaction, game: str, group: Group, content: Content) -> dict[str, str] | None:
    """The shortest of the game's templates that tells the reader what they need."""
    overrides = tx.config.templates

    def theirs(name: str) -> bool:
        return bool(overrides and (overrides / name).is_file())

    compact, recap = f"{game}/compact.j2", f"{game}/recap.j2"
    full = {form: f"{game}/position.{form}" for form in ("txt", "html")}
    if group == Group.OWED:
        # A GM who has restyled a game's position has that on the sheet too, unless they have restyled both.
        stock = stock_file(compact).is_file()
        return {
            form: compact if theirs(compact) or (stock and not theirs(name)) else name for form, name in full.items()
        }
    asked = any(line.tone not in (Tone.FILED, Tone.NOTED) for line in content.receipt)
    if group == Group.WATCHED or (group == Group.OTHERS and asked):
        return full
    if content.report and stock_file(recap).is_file():
        return dict.fromkeys(full, recap)
    return full if group == Group.RESULTS else None
