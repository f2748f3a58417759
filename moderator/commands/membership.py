"""Joining, leaving, addresses and a player's own settings."""

from moderator.commands.visit import Visit
from moderator.competitions import dropouts
from moderator.config import read_address
from moderator.errors import InputError
from moderator.play import holidays, keys, players, requests
from moderator.play.office import Letter, Office
from moderator.rules.dealing import Lot
from moderator.rules.phrases import Phrase, Refusal
from moderator.schedule import read_zone, spell_moment
from moderator.store.rows import Address, Player, Request

MAX_ADDRESSES = 3


def suggest_name(office: Office) -> str:
    firsts, lasts = (office.say(Phrase(part)).split() for part in ("first_names", "last_names"))
    lot = Lot(office.fresh_secret(), "name")
    name = f"{firsts[lot.below(len(firsts))]} {lasts[lot.below(len(lasts))]}"
    while players.find(office.store, name):
        name += f" {lasts[lot.below(len(lasts))]}"
    return name


def vet_join(visit: Visit, name: str) -> str:
    """The name that confirming would give. What is said here goes to a stranger, so never quotes them."""
    office = visit.office
    known = players.at_address(office.store, visit.sender)
    if visit.player_id:
        raise Refusal("already_joined", name=visit.player.name)
    if office.config.entry == "closed":
        raise Refusal("entry_closed")
    if known and known.status == "applied":
        raise Refusal("awaiting_approval")
    if known and (not name or players.fold(name) == known.folded):
        return known.name
    if not name:
        name = suggest_name(office)
        visit.letter.question.append(Phrase("suggested_name", name=name))
    try:
        return players.free_name(office.store, name.strip("\"'“”"))
    except InputError:
        raise Refusal("name_unusable", limit=players.MAX_NAME, name=suggest_name(office)) from None


def join(visit: Visit, name: str) -> None:
    office, name = visit.office, vet_join(visit, name)
    player = players.at_address(office.store, visit.sender) or players.add(office, name, visit.sender)
    player.name, player.folded, player.heard_at = name, players.fold(name), office.now
    if office.config.entry == "approved":
        player.status = "applied"
        office.store.players.save(player)
        office.alert(
            f"applicant {player.id} {office.now}",
            f"{name} ({visit.sender}) asks to join. To let them in: moderator gm approve {name}",
        )
        visit.say("awaiting_approval")
    else:
        welcome(office, player)
        visit.player_id = player.id


def welcome(office: Office, player: Player) -> None:
    player.status = "active"
    office.store.players.save(player)
    letter = office.letter(player.id)
    letter.kind = "welcome"
    letter.notices.append(Phrase("welcome", name=player.name))
    entering = [league.name for league in office.store.leagues.where(status="entering")]
    letter.sections["common/welcome"] = {"entering": entering}


def leave(visit: Visit, _: str) -> None:
    dropouts.leave(visit.office, visit.player.id)
    visit.player_id = None
    visit.say("goodbye")


def vet_address(visit: Visit, text: str) -> str:
    try:
        # Clients turn a typed address into "pete@example.org <mailto:pete@example.org>".
        return read_address(text.split("<")[0] or text)
    except ValueError:
        raise Refusal("not_an_address") from None


def add_address(visit: Visit, address: str) -> None:
    if visit.office.store.addresses.count(player_id=visit.player.id) >= MAX_ADDRESSES:
        raise Refusal("too_many_addresses", limit=MAX_ADDRESSES)
    _ask_new_address(visit, address, move=False)


def move_to(visit: Visit, address: str) -> None:
    _ask_new_address(visit, address, move=True)


def _ask_new_address(visit: Visit, address: str, *, move: bool) -> None:
    # Whether it is another player's is found out only by whoever reads that mailbox.
    letter = visit.office.post(Letter("address", address=address))
    question = Phrase("confirm_address", name=visit.player.name)
    requests.ask(visit.office, letter, "address", question, player=visit.player.id, move=move)
    visit.say("address_asked", address=address)


def confirm_address(visit: Visit, request: Request) -> None:
    store, player_id = visit.office.store, request.details["player"]
    owner = players.at_address(store, visit.sender)
    if (owner and owner.id != player_id) or store.players[player_id].status != "active":
        raise Refusal("address_taken")
    if request.details["move"]:
        players.move(store, player_id, visit.sender)
    elif not owner:
        store.addresses.add(Address(player_id=player_id, address=visit.sender))
    visit.player_id = player_id
    visit.say("address_moved" if request.details["move"] else "address_added", address=visit.sender)


def new_key(visit: Visit, _: str) -> None:
    keys.renew_player(visit.office.store, visit.player.id)
    visit.say("keys_renewed")
    for match in visit.office.live_matches(visit.player.id):
        if match is not visit.match:
            visit.office.letter(visit.player.id, match).notices.append(Phrase("keys_renewed"))


def timezone(visit: Visit, name: str) -> None:
    try:
        zone = read_zone(name[:60])
    except ValueError:
        raise Refusal("no_such_zone") from None
    visit.office.store.players.change({"timezone": zone.key}, id=visit.player.id)
    visit.say("zone_set", name=zone.key, now=spell_moment(visit.office.now, zone))


def holiday(visit: Visit, dates: str) -> None:
    office, player = visit.office, visit.player
    if dates.lower() == "off":
        visit.letter.receipt.append(holidays.cancel(office, player))
    else:
        visit.letter.receipt.append(holidays.book(office, player, dates, dropouts.holiday_season(office, player.id)))
