"""From a whole mail to what it asks for: messages first, then each match's lines, read against its position."""

from dataclasses import dataclass, field, replace
from itertools import islice

from moderator.commands.table import CHOOSE
from moderator.inbound import headings
from moderator.inbound.brackets import unbracketed
from moderator.inbound.command_reader import GRAMMAR as COMMANDS
from moderator.inbound.free_text import is_message, take_messages
from moderator.inbound.headings import Section
from moderator.inbound.items import Asked, ChatLine, NotCounted
from moderator.inbound.limits import MAX_ORDERS
from moderator.inbound.line_reader import LineReader
from moderator.inbound.scope import KnownMatch, Scope
from moderator.inbound.sections import Effort, read_section
from moderator.mail import incoming, typed_lines
from moderator.mail.incoming import Mail
from moderator.mail.limits import OverLimit
from moderator.mail.lines import IsOrder, Line
from moderator.orders.mentions import names_cards, takes_all_back
from moderator.orders.sentences import is_pleasantry, normal
from moderator.orders.vocabulary import words_of
from moderator.rules.game import NearMiss, Order
from moderator.rules.phrases import Phrase
from moderator.rules.readings import Doubt, Names

MAX_FAULTS = 10
MAX_FINDINGS = 1000  # Orders and near misses together.
MAX_CHAT = 100


@dataclass
class Reading:
    mail: Mail
    found: list[Asked | NotCounted] = field(
        default_factory=list
    )  # With the headings, and the faults too faint to mention.
    items: list[Asked] = field(default_factory=list)
    faults: list[NotCounted] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)  # Less the greetings and thanks.
    buried: list[str] = field(
        default_factory=list
    )  # Orders in a signature or a quote, which do not count but may be meant.
    courteous: bool = False  # It has some greeting or thanks.

    @property
    def spelt(self) -> list[str]:
        return [str(one) for one in self.found if isinstance(one, Asked)]

    @property
    def only_pleasantries(self) -> bool:
        return self.courteous and not (self.items or self.faults or self.chat or self.buried or self.mail.unreadable)

    def by_line(self) -> dict[int, list[Asked | NotCounted]]:
        """By place in `mail.lines`."""
        lines: dict[int, list[Asked | NotCounted]] = {}
        for one in self.found:
            lines.setdefault(one.place, []).append(one)
        return lines


def open_mail(data: bytes, max_bytes: int, size: int | None = None) -> Mail:
    """`size` is the whole mail's, when `data` is only its head."""
    mail = incoming.read_head(data)
    if (size or len(data)) > max_bytes:
        mail.refuse(OverLimit("bytes", max_bytes))
    return mail


def read_mail(data: bytes, max_bytes: int) -> Reading:
    """Read a mail without knowing its writer or their matches, as `explain` does."""
    return parse(open_mail(data, max_bytes), data, Scope())


def parse(mail: Mail, data: bytes, scope: Scope) -> Reading:
    is_order = typed_lines.rationed(
        lambda text: (
            scope.reader.is_order(text) or headings.is_heading_with_order(text, scope) or is_message(text, scope)
        )
    )
    incoming.read_body(mail, data, is_order)
    try:
        return _read_sections(mail, scope, is_order)
    except OverLimit as limit:
        mail.refuse(limit)
        return Reading(mail)


def _read_sections(mail: Mail, scope: Scope, is_order: IsOrder) -> Reading:
    pasted = unbracketed(
        mail.lines, lambda text: is_order(text) or bool(scope.reader.items_in(text)), keyed=bool(mail.keys)
    )
    lines, messages = take_messages(pasted, scope)
    found: list[Asked | NotCounted] = []
    chat: list[ChatLine] = []
    effort, courteous, taken_back = Effort(), False, set[int]()
    for section in headings.sections(lines, scope):
        meant = _matches_meant(section, scope)
        read = _without_offer_to_clear(read_section(section, meant, effort))
        if found and (places := [one.place for one in read if takes_all_back(one.typed)]):
            taken_back = {index for index, above in enumerate(found) if above.place <= places[-1]}
        said = [replace(one, place=place) for place, _ in section.lines for one in messages.pop(place, ())]
        asked, words = _asked_and_chat(section, read, said, scope)
        found += asked
        words = [one for one in words if not lines[one.place].attached]
        chat += (plain := _without_pleasantries(words[: MAX_CHAT - len(chat)], meant[0].people if meant else Names()))
        courteous = courteous or len(plain) < len(words)
        if len(found) > MAX_FINDINGS:
            raise OverLimit("orders and near misses", MAX_FINDINGS)
    found = _settle_bare_plays([_only_offered(one) if index in taken_back else one for index, one in enumerate(found)])
    items, faults = _items_and_faults(found)
    return Reading(mail, found, items, faults, chat, _buried(mail.lines, items, scope.reader, is_order), courteous)


def _matches_meant(section: Section, scope: Scope) -> tuple[KnownMatch, ...]:
    if not section.heading:
        return scope.unheaded
    return (match,) if (match := scope.known(section.heading.match)) else scope.matches


def _without_offer_to_clear(read: list[Asked | NotCounted | ChatLine]) -> list[Asked | NotCounted | ChatLine]:
    """Beside the offer of a play, one `yes` would both file an order and clear it."""
    if any(isinstance(one, NotCounted) and one.doubt for one in read):
        return [one for one in read if not (isinstance(one, NotCounted) and one.fix == "clear")]
    return read


def _asked_and_chat(
    section: Section, read: list[Asked | NotCounted | ChatLine], messages: list[Asked | NotCounted], scope: Scope
) -> tuple[list[Asked | NotCounted], list[ChatLine]]:
    chat = [one for one in read if isinstance(one, ChatLine)]
    asked = sorted([*(one for one in read if not isinstance(one, ChatLine)), *messages], key=lambda one: one.place)
    if section.heading and section.heading.trouble and not asked and _is_a_remark(section.heading.typed):
        return [], [ChatLine(section.heading.typed, place=section.place), *chat]  # A sentence about some match.
    return _under_its_heading(asked, section, scope), chat


def _items_and_faults(found: list[Asked | NotCounted]) -> tuple[list[Asked], list[NotCounted]]:
    items = [one for one in found if isinstance(one, Asked) and one.command is not CHOOSE]
    if len(items) > MAX_ORDERS:
        raise OverLimit("orders", MAX_ORDERS)
    faults = [one for one in found if isinstance(one, NotCounted) and not (one.miss.faint and items)]
    return items, faults[:MAX_FAULTS]


def _only_offered(one: Asked | NotCounted) -> Asked | NotCounted:
    """Turn an order into an offer, because words such as `scratch all that` follow it under another heading."""
    if isinstance(one, NotCounted):
        return replace(one, doubt=one.doubt and replace(one.doubt, stands=False))
    why = Phrase("offer_taken_back")
    return NotCounted(one.typed, NearMiss(why), one.match, one.place, Doubt(why, (one.order,))) if one.order else one


def _is_a_remark(heading: str) -> bool:
    return len(heading.split()) > 6 and not names_cards(heading)


def _without_pleasantries(words: list[ChatLine], people: Names) -> list[ChatLine]:
    """Leave out greetings and thanks, and a name signed after them, which need not be the writer's silly name."""
    names = words_of(people.own, *people.partners, *people.opponents)
    left, polite = [], set()
    for one in words:
        tokens = COMMANDS.vocabulary.tokens(normal(one.typed), names)
        strange = [token for token in tokens if not is_pleasantry([token])]
        signed = all(token.text.istitle() for token in strange) and len(strange) < 4
        if not strange or (signed and (one.place - 1 in polite or tokens[0].classes & {"THANKS", "SIGN_OFF"})):
            polite.add(one.place)
        else:
            left.append(one)
    return left


def _under_its_heading(found: list[Asked | NotCounted], section: Section, scope: Scope) -> list[Asked | NotCounted]:
    heading = section.heading
    if not heading:
        return [_to_its_match(one, scope) for one in found]
    if heading.trouble:
        return _shut_out(
            found, NotCounted(heading.typed, NearMiss(heading.trouble, faint=not heading.firm), place=section.place)
        )
    counts = section.stands_alone or any(isinstance(one, Asked) for one in found)
    chosen = [Asked(CHOOSE, heading.spelt, heading.typed, place=section.place)] if counts else []
    return [replace(one, match=heading.match) for one in (*chosen, *found)]


def _shut_out(found: list[Asked | NotCounted], heading: NotCounted) -> list[Asked | NotCounted]:
    """Under a heading that was not understood, only what is about no match counts."""
    kept = [one for one in found if isinstance(one, Asked) and not one.command.needs_heading]
    lost = [one for one in found if isinstance(one, Asked) and one.command.needs_heading]
    faint = heading.miss.faint and not lost and not heading.typed.strip()[-1:].isdigit()
    below = [NotCounted(one.typed, NearMiss(Phrase("under_heading")), place=one.place) for one in lost]
    return [
        replace(heading, miss=replace(heading.miss, faint=faint)),
        *below,
        *kept,
        *(replace(one, doubt=None) for one in found if isinstance(one, NotCounted)),
    ]


def _to_its_match(one: Asked | NotCounted, scope: Scope) -> Asked | NotCounted:
    """Among several matches, an order with no heading counts if only one of their games has such an order."""
    if len(scope.unheaded) < 2 or not isinstance(one, Asked) or not one.order:
        return one
    fitting = [
        match for match in scope.unheaded if not match.game or match.game.read_order(one.argument.lower()) == one.order
    ]
    return replace(one, match=fitting[0].id) if len(fitting) == 1 else one


def _settle_bare_plays(found: list[Asked | NotCounted]) -> list[Asked | NotCounted]:
    """A play with no set number counts only if its match has no numbered order and no other such play."""
    orders: dict[int | None, list[Order]] = {}
    for one in found:
        if isinstance(one, Asked) and one.order:
            orders.setdefault(one.match, []).append(one.order)

    def settled(one: Asked | NotCounted) -> Asked | NotCounted:
        if isinstance(one, Asked) and one.order and one.order.bare:
            if any(order.numbered for order in orders[one.match]):
                return NotCounted(one.typed, NearMiss(Phrase("needs_set_number")), one.match, one.place)
            if len({order.text for order in orders[one.match] if order.bare}) > 1:
                return NotCounted(one.typed, NearMiss(Phrase("several_plays")), one.match, one.place)
        return one

    return [settled(one) for one in found]


def _buried(lines: list[Line], items: list[Asked], reader: LineReader, is_order: IsOrder) -> list[str]:
    """Orders in a signature or a quote, to warn of. If some were typed, only unquoted ones for another set."""
    roles = ("typed", "quoted") if items else ("typed",)
    texts = (line.text.lstrip("> \t") for line in lines[:2000] if line.role not in roles)
    found = (
        one for text in texts if reader.begins_like_an_order(text) and is_order(text) for one in reader.items_in(text)
    )
    ordered = {item.argument.partition(":")[0] for item in items}
    numbered = (str(one) for one in found if one.order and one.order.numbered)
    return list(islice((order for order in numbered if order.partition(":")[0] not in ordered), 3))
