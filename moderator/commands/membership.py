"""Joining, leaving, addresses and a player's own settings."""

from moderator.commands.author import Author
from moderator.competitions import dropouts, leagues
from moderator.config import read_address
from moderator.errors import InputError
from moderator.matches import deadlines, notes
from moderator.people import holidays, keys, players, requests
from moderator.people.requests import NewAddress
from moderator.rules.dealing import Lot
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.people import Player, PlayerStatus
from moderator.transaction import Transaction, alerts, log
from moderator.transaction.drafts import Draft
from moderator.wording import suggest, unquoted

MAX_ADDRESSES = 3
RENAMES_A_DAY = 3


def suggest_name(tx: Transaction) -> str:
    firsts, lasts = (tx.say(Phrase(part)).split() for part in ("first_names", "last_names"))
    lot = Lot(tx.fresh_secret(), "name")
    name = f"{firsts[lot.below(len(firsts))]} {lasts[lot.below(len(lasts))]}"
    while players.find(tx.store, name):
        name += f" {lasts[lot.below(len(lasts))]}"
    return name


def vet_join(author: Author, name: str) -> str:
    """The name that confirming would give. What is said here goes to a stranger, so never quotes them."""
    tx = author.tx
    known = players.at_address(tx.store, author.address)
    if author.player_id:
        raise Refusal("already_joined", name=author.player.name)
    if tx.config.entry == "closed":
        raise Refusal("entry_closed")
    if known and known.status == "applied":
        raise Refusal("awaiting_approval")
    if known and (not name or players.fold(name) == known.folded):
        return known.name
    if not name:
        name = suggest_name(tx)
        author.answer.question.append(Phrase("suggested_name", name=name))
    try:
        return players.free_name(tx.store, name.strip("\"'“”"))
    except InputError:
        raise Refusal("name_unusable", limit=players.MAX_NAME, name=suggest_name(tx)) from None


def join(author: Author, name: str) -> None:
    tx, name = author.tx, vet_join(author, name)
    player = players.at_address(tx.store, author.address) or players.add(tx, name, author.address)
    players.rename(tx.store, player.id, name)
    players.update(tx.store, player.id, heard_at=tx.now)
    if tx.config.entry == "approved":
        players.update(tx.store, player.id, status=PlayerStatus.APPLIED)
        tx.alert(
            f"applicant {player.id} {tx.now}",
            f"{name} ({author.address}) asks to join. To let them in: {suggest('gm approve', name)}",
        )
        author.say("awaiting_approval")
    else:
        welcome(tx, tx.store.players[player.id])
        author.player_id = player.id
        playing = filter(leagues.takes_latecomers, tx.store.leagues.where())
        ways = "".join(f" To enter them late: {suggest('gm enter', name, 'in', one.name)}" for one in playing)
        tx.alert(f"joiner {player.id} {tx.now}", f"{name} ({author.address}) has joined the club.{ways}")


def welcome(tx: Transaction, player: Player) -> Draft:
    alerts.withdraw(tx.store, f"applicant {player.id}")
    players.update(tx.store, player.id, status=PlayerStatus.ACTIVE)
    letter = tx.drafts.to(player.id)
    letter.kind = LetterKind.WELCOME
    letter.notices.append(Phrase("welcome", name=player.name))
    entering = [league.name for league in tx.store.leagues.where(status=Status.ENTERING)]
    playing = [league.name for league in tx.store.leagues.where() if leagues.takes_latecomers(league)]
    letter.sections["common/welcome"] = {"entering": entering, "playing": playing}
    return letter


def rename(tx: Transaction, player: Player, text: str) -> str:
    """Their opponents are told, since a heading may go by the name."""
    name = players.rename(tx.store, player.id, text)
    for match in tx.live_matches(player.id) if name != player.name else []:
        notes.put_on_record(tx, match, Phrase("renamed", old=player.name, name=name))
    return name


def change_name(author: Author, text: str) -> None:
    tx, player = author.tx, author.player
    if tx.store.tally(f"renames {player.id}", tx.now) > RENAMES_A_DAY:
        raise Refusal("renames_enough", limit=RENAMES_A_DAY)
    try:
        name = rename(tx, player, unquoted(text))
    except InputError:
        raise Refusal("name_refused", limit=players.MAX_NAME) from None
    log.add(tx, f"rename {player.name} to {name}", "the player")
    author.say("name_changed", name=name)


def leave(author: Author, _: str) -> None:
    dropouts.leave(author.tx, author.player.id)
    author.player_id = None
    author.say("goodbye")


def vet_address(author: Author, text: str) -> str:
    try:
        # Clients turn a typed address into "pete@example.org <mailto:pete@example.org>".
        return read_address(text.split("<")[0] or text)
    except ValueError:
        raise Refusal("not_an_address") from None


def add_address(author: Author, address: str) -> None:
    if author.tx.store.addresses.count(player_id=author.player.id) >= MAX_ADDRESSES:
        raise Refusal("too_many_addresses", limit=MAX_ADDRESSES)
    _ask_new_address(author, address, move=False)


def move_to(author: Author, address: str) -> None:
    _ask_new_address(author, address, move=True)


def _ask_new_address(author: Author, address: str, *, move: bool) -> None:
    # Whether it is another player's is found out only by whoever reads that mailbox.
    letter = author.tx.drafts.add(Draft(LetterKind.ADDRESS, address=address))
    question = Phrase("confirm_address", name=author.player.name)
    requests.ask(author.tx, letter, question, NewAddress(author.player.id, move))
    author.say("address_asked", address=address)


def confirm_address(author: Author, wanted: NewAddress) -> None:
    store, player_id = author.tx.store, wanted.player
    owner = players.at_address(store, author.address)
    if (owner and owner.id != player_id) or store.players[player_id].status != "active":
        raise Refusal("address_taken")
    if wanted.move:
        players.move(store, player_id, author.address)
    elif not owner:
        players.add_address(store, player_id, author.address)
    author.player_id = player_id
    author.say("address_moved" if wanted.move else "address_added", address=author.address)


def new_key(author: Author, _: str) -> None:
    keys.renew_player(author.tx.store, author.player.id)
    author.say("keys_renewed")
    for match in author.tx.live_matches(author.player.id):
        if match is not author.match:
            author.tx.drafts.to(author.player.id, match).notices.append(Phrase("keys_renewed"))


def holiday(author: Author, dates: str) -> None:
    tx, player = author.tx, author.player
    if dates.lower() == "off":
        author.answer.say(holidays.cancel(tx, player))
    else:
        season = dropouts.holiday_season(tx, player.id)
        first, last, left = holidays.book(tx, player, dates, season, author.written_at)
        deadlines.allow_for_holiday(tx, player, last)
        author.say("holiday_booked", first=first, last=last, left=left)
