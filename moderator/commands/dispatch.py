"""Acting on one mail: who wrote it, what they may do, and whether they get an answer."""

from datetime import datetime

from moderator.commands import bounces, membership, rationing
from moderator.commands.grammar import Item
from moderator.commands.parser import Reading
from moderator.commands.table import BY_NAME, CHOOSE, CONFIRM, GM, GO, ORDER, WAIT, Proof
from moderator.commands.visit import Visit
from moderator.competitions import dropouts
from moderator.mail.reading import Mail
from moderator.mail.screening import passes_dmarc
from moderator.play import keys, players, requests, turns
from moderator.play.office import Office
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.rows import Key

CONFIRMABLE = ("confirm", "address")

Deferred = tuple[int | None, int | None, str, str]  # Match, strokes seen, command and argument.


def handle(office: Office, reading: Reading, written_at: datetime) -> str:
    """Returns what became of the mail, for the log."""
    mail, store = reading.mail, office.store
    if mail.kind == "bounce":
        return bounces.note_bounce(office, mail)
    if mail.kind == "automatic" or not mail.sender or mail.sender.lower() == office.config.address.lower():
        return "not answered: automatic"
    key, player = keys.find(store, mail.keys), players.at_address(store, mail.sender)
    visit = Visit(office, mail.sender, written_at, player.id if player and player.status == "active" else None)
    if key and not key.revoked and _belongs(visit, key):
        visit.key = key
    elif not key and office.config.authserv_id:
        visit.vouched = passes_dmarc(mail.authentication, mail.sender, office.config.authserv_id)
    if key and key.match_id and key.player_id == visit.player_id:
        visit.match, visit.seen = office.match(key.match_id), key.seen
    if visit.player_id and (visit.key or visit.vouched):
        _heard_from(visit)

    # Keyed orders are applied whatever the limits say; only their answer may be withheld.
    answered = rationing.may_answer(visit, reading)
    if key and key.player_id and key.player_id != visit.player_id and _wants_key(reading):
        _from_wrong_address(visit, key, reading)
    elif answered or (reading.items and (visit.key or (visit.vouched and visit.player_id))):
        _act(visit, reading, dead_key=bool(key and key.revoked))
    else:
        return "not answered: limit reached"
    _address_answers(visit, mail, answered=answered)
    return "applied" if visit.key and reading.items else "answered"


def _belongs(visit: Visit, key: Key) -> bool:
    request = visit.office.store.requests.get(key.request_id)
    if key.player_id is None:
        return request is not None and (request.address or "").lower() == visit.sender.lower()
    return key.player_id == visit.player_id


def _heard_from(visit: Visit) -> None:
    store = visit.office.store
    dropouts.vouch_for(visit.office, visit.player.id)
    if (address := store.addresses.first(address=visit.sender)) and address.bounce:
        store.addresses.change({"bounce": None}, id=address.id)
        store.alerts.delete(topic=f"bounce {visit.sender.lower()}")


def _wants_key(reading: Reading) -> bool:
    return any(item.command.proof >= Proof.KEY and item.command.name not in ("join", "gm") for item in reading.items)


def _act(visit: Visit, reading: Reading, *, dead_key: bool) -> None:
    deferred: list[Deferred] = []
    items = reading.items
    if dead_key and visit.player_id:
        visit.say("dead_key")
        items = [item for item in items if item.command.proof < Proof.KEY and item.command is not CONFIRM]
    # `go` accepts the warnings already sent, not those that this mail is about to earn.
    if not any(item.command in (CHOOSE, WAIT) for item in items):
        items = sorted(items, key=lambda item: item.command is not GO)
    lost = False
    for item in items:
        if item.command is CHOOSE:
            lost = not _attempt(visit, item, deferred)
        elif not (lost and item.command.of_match):
            _attempt(visit, item, deferred)
    if visit.player_id:
        for fault in reading.faults:
            visit.say("bad_line", typed=_quotable(fault.typed), why=fault.miss.why)
    if not reading.items:
        _nothing_found(visit, reading)
    elif reading.buried and visit.player_id:
        visit.say("buried", orders=reading.buried)
    if deferred:
        _ask_to_confirm(visit, deferred, "confirm_these" if visit.key or visit.vouched else "confirm_no_key")
    for match in visit.touched.values():
        turns.advance(visit.office, match)


def _quotable(typed: str) -> str:
    return players.printable(typed[:120]).replace("~", "-")


def _attempt(visit: Visit, item: Item, deferred: list[Deferred]) -> bool:
    try:
        _run(visit, item, deferred)
    except Refusal as refusal:
        if visit.player_id or (item.command is GM and visit.office.config.is_gm(visit.sender)):
            visit.say("bad_line", typed=_quotable(item.typed or str(item)), why=refusal.phrase)
        elif refusal.phrase.name == "not_a_player":
            visit.letter.sections["common/joining"] = {}
        else:
            visit.say("refused", why=refusal.phrase)
        return False
    return True


def _run(visit: Visit, item: Item, deferred: list[Deferred]) -> None:
    command = item.command
    if command is CONFIRM:
        _confirm(visit)
        return
    joining = any(name == "join" for _, _, name, _ in deferred)
    if command.proof and not (visit.player_id or joining or command.name in ("join", "gm")):
        raise Refusal("not_a_player")
    place = visit.seated() if command.of_match else None
    if not (joining and command.proof) and _proof(visit, of_match=command.of_match) >= command.proof:
        command.run(visit, item.argument)
    else:
        argument = command.vet(visit, item.argument) if command.vet else item.argument
        match_id = visit.match.id if visit.match else None
        deferred.append((match_id, place[2] if place else None, command.name, argument))


def _proof(visit: Visit, *, of_match: bool) -> Proof:
    key = visit.key
    if visit.confirmed:
        return Proof.CONFIRM
    if visit.vouched or (key and key.player_id and (not of_match or (visit.match and key.match_id == visit.match.id))):
        return Proof.KEY
    return Proof.ADDRESS


def _spell(name: str, argument: str) -> str:
    return argument if name == ORDER.name else BY_NAME[name].spell(argument)


def _ask_to_confirm(visit: Visit, deferred: list[Deferred], why: str) -> None:
    if len({match for match, _, _, _ in deferred}) > 1:
        visit.match = None
    letter = visit.letter
    if visit.player_id or visit.office.config.is_gm(visit.sender):
        letter.question += [
            Phrase(
                "to_confirm",
                line=_quotable(_spell(name, argument)),
                command=name,
                match=match if seen is not None else None,
            )
            for match, seen, name, argument in deferred
        ]
    commands = {name for _, _, name, _ in deferred}
    question = Phrase("confirm_join" if "join" in commands else "confirm_these" if "gm" in commands else why)
    requests.ask(visit.office, letter, "confirm", question, lines=deferred, sender=visit.sender)


def _confirm(visit: Visit) -> None:
    office, request = visit.office, visit.request
    if not request and (entering := _roll_calls(visit)):
        visit.say("present", leagues=entering)
        return
    if not request or request.kind not in CONFIRMABLE:
        raise Refusal("nothing_to_confirm")
    if request.state != "open":
        raise Refusal("request_closed", done=request.state == "done")
    requests.close(office, request, done=True)
    if request.kind == "address":
        membership.confirm_address(visit, request)
        return
    before = visit.match, visit.seen
    visit.confirmed = True
    for match_id, seen, name, argument in request.details["lines"]:
        visit.match, visit.seen = office.match(match_id) if match_id else None, seen
        # A GM's command runs only on the word of the address that sent it.
        if name != GM.name or request.details["sender"].lower() == visit.sender.lower():
            _attempt(visit, Item(BY_NAME[name], argument, _spell(name, argument)), [])
    visit.confirmed = False
    visit.match, visit.seen = before


def _from_wrong_address(visit: Visit, key: Key, reading: Reading) -> None:
    """Nothing is applied. The key's owner is asked; the sender learns nothing of the match."""
    office = visit.office
    visit.say("wrong_address")
    owner = Visit(office, "", visit.written_at, key.player_id)
    if key.match_id:
        owner.match, owner.seen = office.match(key.match_id), key.seen
    if key.revoked or owner.player.status != "active":
        return
    if office.store.tally(f"wrong address {key.player_id}", office.now) > rationing.WITHOUT_KEY:
        return
    deferred: list[Deferred] = []
    for item in reading.items:
        if item.command.proof == Proof.KEY or item.command.name == "resign":
            _attempt(owner, item, deferred)
    if deferred:
        _ask_to_confirm(owner, deferred, "confirm_other_address")


def _nothing_found(visit: Visit, reading: Reading) -> None:
    mail = reading.mail
    if mail.limit:
        visit.say("over_limit", what=mail.limit.what, limit=mail.limit.limit)
    elif (request := visit.request) and request.state == "open":
        visit.say("still_unanswered", word="confirm" if request.kind in CONFIRMABLE else "accept")
        visit.letter.request = request
    elif not visit.player_id:
        visit.letter.sections["common/joining"] = {}
    elif entering := _roll_calls(visit):
        visit.say("present", leagues=entering)
    else:
        visit.say("no_orders", unreadable=mail.unreadable, buried=reading.buried)


def _roll_calls(visit: Visit) -> list[str]:
    """The leagues whose roll call this mail could be answering."""
    store = visit.office.store
    if not visit.key or visit.match:
        return []
    return [
        league.name
        for league in store.leagues.where(status="entering")
        if any(visit.player_id in entry.players for entry in store.entries.where(league_id=league.id))
    ]


def _address_answers(visit: Visit, mail: Mail, *, answered: bool) -> None:
    """An answer goes back to whichever of their addresses the player wrote from."""
    office = visit.office
    for letter in list(office.letters):
        own = letter.player_id == visit.player_id if letter.player_id else letter.address == visit.sender
        if own and (letter.receipt or letter.question or letter.kind in ("answer", "match")):
            letter.address, letter.in_reply_to = visit.sender, mail.message_id
        letter.asked_at = visit.written_at
        news = letter.report or letter.notices or (letter.question and not own)
        if not answered and letter.kind in ("answer", "match") and not news:
            office.letters.remove(letter)
