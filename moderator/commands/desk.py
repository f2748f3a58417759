"""The GM's desk. The same words work after `moderator gm` and, by mail, after `gm`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from moderator.commands import erasure, health, membership
from moderator.commands.visit import Visit
from moderator.competitions import dropouts, leagues, progress, zines
from moderator.competitions.season import Season, title
from moderator.errors import InputError
from moderator.mail.marks import defused
from moderator.play import deadlines, keys, matches, players, turns
from moderator.play.office import Letter, Office, OpenMatch
from moderator.rules.game import Order
from moderator.rules.notation import tidy
from moderator.rules.phrases import Phrase, Refusal
from moderator.schedule import read_moment, read_period, spell_moment
from moderator.store.rows import Action, League, Seat
from moderator.wording import counted, did_you_mean


def _match_number(target: str) -> int | None:
    found = re.fullmatch(r"(?i)(?:match )?(\d{1,9})", target)
    return int(found[1]) if found else None


def _live(office: Office, number: str) -> OpenMatch:
    match = office.match(int(number))
    if match.over:
        raise InputError(f"match {match.id} is over")
    return match


def _targets(office: Office, target: str) -> tuple[League | None, list[OpenMatch]]:
    """A match by its number, or a league by its name with its live matches."""
    if number := _match_number(target):
        return None, [_live(office, str(number))]
    league = leagues.named(office.store, target)
    return league, progress.live_matches(office, league)


def _seat(office: Office, match: OpenMatch, name: str) -> Seat:
    player = players.named(office.store, name)
    if seat := match.seat_of(player.id):
        return seat
    raise InputError(f"{player.name} is not in match {match.id}; its players are {', '.join(match.names())}")


def _extend(office: Office, target: str, how: str, amount: str) -> str:
    zone, (_, live) = office.config.timezone, _targets(office, target)
    for match in live:
        try:
            base = max(match.row.deadline, office.now)
            deadline = base + read_period(amount) if how.lower() == "by" else read_moment(amount, zone)
        except ValueError as error:
            raise InputError(str(error)) from None
        # A date may bring a far-off deadline nearer, but never to less than a full turn.
        if deadline <= min(base, deadlines.fresh(office, match)):
            raise InputError(f"match {match.id} already runs until {spell_moment(base, zone)}")
        office.put_on_record(match, Phrase("gm_extended"))
        deadlines.announce(office, match, None, deadline)
    return "\n".join(f"Match {m.id} now runs until {spell_moment(m.row.deadline, zone)}." for m in live)


def _pause(office: Office, target: str) -> str:
    league, live = _targets(office, target)
    if (league.status if league else live[0].row.status) != "playing":
        raise InputError(f"{target} is not in play")
    if league:
        office.store.leagues.change({"status": "paused"}, id=league.id)
    for match in live:
        if match.row.status == "playing":
            matches.pause(office, match)
    return "Paused. Orders are still taken, but no turn runs."


def _resume(office: Office, target: str) -> str:
    league, live = _targets(office, target)
    if (league.status if league else live[0].row.status) != "paused":
        raise InputError(f"{target} is not paused")
    for match in live:
        if match.row.status == "paused":
            matches.resume(office, match)
    if league:
        league.status = "playing"
        league.ends_at = league.ends_at and max([league.ends_at, *(match.row.deadline for match in live)])
        zines.schedule(office, Season(office.store, league))
        progress.advance(office, league)
    return "Resumed, with fresh deadlines."


def _run(office: Office, number: str, turn: str) -> str:
    match = _live(office, number)
    if match.row.turn != int(turn):
        raise InputError(f"match {match.id} is waiting for turn {match.row.turn}, not {turn}; nothing was run")
    office.put_on_record(match, Phrase("gm_ran", turn=turn))
    turns.run_now(office, match)
    return f"Turn {turn} has run. The score is {match.row.score}."


def _orders(office: Office, number: str, name: str, text: str) -> str:
    match = _live(office, number)
    seat = _seat(office, match, name)
    receipts = []
    for line in filter(str.strip, re.split(r"[;\n]", text)):
        if not isinstance(order := match.game.read_order(tidy(line)), Order):
            raise InputError(f"{line.strip()!r} is not an order in {match.game.title}; nothing was filed")
        try:
            receipts += match.court.take(seat.seat, order.text, len(match.court.strokes), may_change=True)
        except Refusal:
            # The reason would show the hand.
            raise InputError(f"{order.text!r} is not legal for {name} just now; nothing was filed") from None
    seat.wrote = True
    dropouts.vouch_for(office, seat.player_id)
    office.put_on_record(match, Phrase("gm_entered_orders", name=office.store.players[seat.player_id].name))
    for mate in match.team(seat):
        office.letter(mate.player_id, match).receipt += receipts
    turns.advance(office, match)
    return "Filed. The player gets the receipt."


def _replace(office: Office, old_name: str, new_name: str, target: str) -> str:
    old, new = players.named(office.store, old_name), players.active(office.store, new_name)
    league, live = _targets(office, target)
    league = league or office.store.leagues.get(live[0].row.league_id)
    if league:
        dropouts.replace_in_league(office, league, old, new)
    else:
        dropouts.replace_in_match(office, live[0], old, new)
    return f"{new.name} takes over from {old.name} in {title(league) if league else f'match {live[0].id}'}."


def _award(office: Office, number: str, name: str) -> str:
    match = office.match(int(number))
    nobody = name.lower() == "nobody" and not players.find(office.store, name)
    side = None if nobody else _seat(office, match, name).side
    if match.over and match.row.winner == side:
        raise InputError(f"that is already the result of match {match.id}")
    if match.row.league_id and not office.store.fixtures.first(match_id=match.id):
        raise InputError(f"match {match.id} is void: its tie was redrawn")
    winner = match.side_names()[side - 1] if side else None
    office.put_on_record(match, Phrase("gm_awarded", name=winner))
    turns.finish(office, match, side, "awarded" if side else "void")
    return f"Match {match.id} is awarded to {winner or 'nobody'}."


def _roll_back(office: Office, number: str, turn: str) -> str:
    match = office.match(int(number))
    matches.roll_back(office, match, int(turn))
    for seat in match.seats:
        dropouts.vouch_for(office, seat.player_id)
    office.put_on_record(match, Phrase("gm_rolled_back", turn=turn))
    return f"Match {match.id} is back at turn {turn}, with the same packs and new keys."


def _resend(office: Office, number: str, name: str | None) -> str:
    match = office.match(int(number))
    office.put_on_record(match, Phrase("gm_resent"))
    for seat in [_seat(office, match, name)] if name else match.seats:
        office.letter(seat.player_id, match).report = True
    return "The report is on its way again."


def _announce(office: Office, league_name: str | None, text: str) -> str:
    readers = [player.id for player in office.store.players.where(status="active", house=False)]
    if league_name:
        season = Season(office.store, leagues.named(office.store, league_name))
        readers = [player for player in readers if season.entry_of(player)]
    for player in readers:
        office.post(Letter("announcement", player, sections={"common/announcement": {"text": _prose(text)}}))
    return f"Announced to {counted(len(readers), 'player')}."


def _editorial(office: Office, league_name: str, text: str) -> str:
    league = leagues.named(office.store, league_name)
    office.store.leagues.change({"editorial": _prose(text)}, id=league.id)
    return f"It will head the next zine of {title(league)}."


def _prose(text: str) -> str:
    return defused(players.printable(text)).strip()


def _approve(office: Office, name: str) -> str:
    player = players.named(office.store, name)
    if player.status != "applied":
        raise InputError(f"{player.name} is not waiting for approval")
    membership.welcome(office, player)
    return f"{player.name} is in."


def _address(office: Office, name: str, address: str) -> str:
    player = players.named(office.store, name)
    address = players.free_address(office, address)
    players.drop_queued_mail(office.store, player.id)
    players.move(office.store, player.id, address)
    dropouts.vouch_for(office, player.id)
    keys.renew_player(office.store, player.id)
    office.letter(player.id).notices.append(Phrase("gm_moved_you"))
    for match in office.live_matches(player.id):
        office.put_on_record(match, Phrase("gm_readdressed", name=player.name))
        office.letter(player.id, match).report = True
        deadlines.renew(office, match)
    return f"Mail for {player.name} now goes to the new address, with new keys and fresh deadlines."


def _withdraw(office: Office, name: str, league_name: str) -> str:
    player, league = players.named(office.store, name), leagues.named(office.store, league_name)
    for season in leagues.seasons_of(office.store, player.id):
        if season.league.id == league.id:
            dropouts.withdraw(office, season, player.id)
            office.tell(player.id, "replaced", Phrase("withdrawn", league=season.title))
            return f"{player.name} is withdrawn from {season.title}."
    raise InputError(f"{player.name} is not playing in {title(league)}")


def _start(office: Office, name: str) -> str:
    leagues.start(office, league := leagues.named(office.store, name))
    return f"{title(league)} has started."


def _next(office: Office, name: str) -> str:
    return f"{title(leagues.next_season(office, leagues.named(office.store, name)))} has started."


def _ends(office: Office, name: str, date: str) -> str:
    leagues.set_end(office, league := leagues.named(office.store, name), date)
    end = spell_moment(league.ends_at, office.config.timezone) if league.ends_at else "with its last match"
    return f"{title(league)} ends {end}."


def _status(office: Office) -> str:
    return "\n".join(health.describe(health.examine(office), office.config.timezone))


@dataclass(frozen=True)
class Act:
    usage: str
    pattern: str
    run: Callable[..., str]


_MATCH = r" (?:match )?(\d{1,9})"
ACTS = {
    act.usage.split()[0]: act
    for act in (
        Act("extend MATCH|LEAGUE by PERIOD, or to DATE", r" (.+) (by|to) (.+)", _extend),
        Act("pause MATCH|LEAGUE", r" (.+)", _pause),
        Act("resume MATCH|LEAGUE", r" (.+)", _resume),
        Act("run MATCH turn N", rf"{_MATCH} turn (\d{{1,6}})", _run),
        Act("orders MATCH for PLAYER: ORDERS", rf"{_MATCH} for (.+?): ?(.+)", _orders),
        Act("replace PLAYER with PLAYER in MATCH|LEAGUE", r" (.+?) with (.+) in (.+)", _replace),
        Act("award MATCH to PLAYER|nobody", rf"{_MATCH} to (.+)", _award),
        Act("rollback MATCH to turn N", rf"{_MATCH} to turn (\d{{1,6}})", _roll_back),
        Act("resend MATCH [to PLAYER]", rf"{_MATCH}(?: to (.+))?", _resend),
        Act("announce [LEAGUE]: TEXT", r"(?: ([^:]+?))? ?: ?(.+)", _announce),
        Act("editorial LEAGUE: TEXT", r" (.+?) ?: ?(.+)", _editorial),
        Act("approve PLAYER", r" (.+)", _approve),
        Act("address PLAYER is ADDRESS", r" (.+) is (\S+).*", _address),
        Act("withdraw PLAYER from LEAGUE", r" (.+) from (.+)", _withdraw),
        Act("erase PLAYER", r" (.+)", erasure.erase),
        Act("start LEAGUE", r" (.+)", _start),
        Act("next LEAGUE", r" (.+)", _next),
        Act("ends LEAGUE on DATE|never", r" (.+?) (?:on )?(never|\d{4}-.+)", _ends),
        Act("status", r"", _status),
    )
}


def _parse(words: str) -> tuple[str, Act, tuple[str | None, ...]]:
    verb = re.split(r"\W", words.strip())[0].lower()
    if verb not in ACTS:
        raise InputError(f"{verb!r} is not a desk command; {did_you_mean(verb, list(ACTS))}")
    found = re.fullmatch(ACTS[verb].pattern, words.strip()[len(verb) :], re.I | re.S)
    if not found:
        raise InputError(f"write it as: gm {ACTS[verb].usage}")
    return verb, ACTS[verb], found.groups()


def perform(office: Office, words: str, by: str) -> str:
    """Do it and log it, or raise InputError."""
    verb, act, arguments = _parse(words)
    outcome = act.run(office, *arguments)
    # The log keeps neither a player's orders nor the name of someone erased.
    entry = {"orders": words.partition(":")[0], "erase": outcome}.get(verb, words)
    if verb != "status":
        log(office, entry, by)
    return outcome


def log(office: Office, entry: str, by: str) -> None:
    office.store.actions.add(Action(at=office.now, by=by, text=" ".join(players.printable(entry).split())))


def vet(visit: Visit, words: str) -> str:
    if not visit.office.config.is_gm(visit.sender):
        raise Refusal("not_the_gm")
    try:
        _parse(words)
    except InputError as error:
        raise Refusal("desk_said", text=str(error)) from None
    return words


def by_mail(visit: Visit, words: str) -> None:
    vet(visit, words)
    try:
        with visit.office.attempt():
            outcome = perform(visit.office, words, visit.sender)
    except InputError as error:
        raise Refusal("desk_said", text=str(error)) from None
    for line in outcome.splitlines():
        visit.say("desk_said", text=line)
