"""Finding a game: practice, challenges, entries, the standby list and watching."""

import re

from moderator.commands.visit import Visit
from moderator.competitions import dropouts, leagues
from moderator.competitions.season import Season
from moderator.play import matches, players, requests
from moderator.rules.game import Game
from moderator.rules.phrases import Phrase, Refusal
from moderator.rules.registry import find_game, game_named, games
from moderator.store.rows import Player, Request, Watch

PRACTICE_DEADLINE = "3d"
INVITATIONS_A_DAY = 5
_KINDS = ("challenge", "partner", "standby")


def _game(visit: Visit, name: str) -> Game:
    """The one named; else the one this mail is about; else the first."""
    if not name:
        return visit.match.game if visit.match else next(iter(games().values()))
    if game := find_game(name):
        return game
    raise Refusal("no_such_game", games=list(games()))


def _other_player(visit: Visit, name: str) -> Player:
    other = players.find(visit.office.store, name)
    if not other or other.status != "active" or other.id == visit.player_id:
        close = players.similar_names(visit.office.store, name)
        raise Refusal("no_such_player", close=[name for name in close if name != visit.player.name])
    if visit.office.store.tally(f"invitations {visit.player_id}", visit.office.now) > INVITATIONS_A_DAY:
        raise Refusal("invitations_enough", limit=INVITATIONS_A_DAY)
    return other


def practice(visit: Visit, name: str) -> None:
    office, game = visit.office, _game(visit, name)
    for match in office.live_matches(visit.player.id):
        if match.row.practice and match.game is game:
            office.letter(visit.player.id, match).receipt.append(Phrase("already_practising"))
            return
    entrants = [visit.player, players.house(office.store)]
    match = matches.start(office, game, entrants, {}, matches.Timing(PRACTICE_DEADLINE), practice=True)
    office.letter(visit.player.id, match).notices.append(Phrase("practice_started"))


def challenge(visit: Visit, text: str) -> None:
    at = re.fullmatch(r"(?i)(.+) (?:at|to) (.+)", text)
    name, game_name = (at[1], at[2]) if at and find_game(at[2]) else (text, "")
    rival, game = _other_player(visit, name), _game(visit, game_name)
    if rival.house:
        practice(visit, game.name)
        return
    question = Phrase("challenged", name=visit.player.name, game=game.title)
    requests.invite(visit.office, rival.id, "challenge", question, by=visit.player.id, game=game.name)
    visit.say("challenge_sent", name=rival.name, game=game.title)


def enter(visit: Visit, text: str) -> None:
    store = visit.office.store
    name, partner_name = text, ""
    if not leagues.find(store, text) and (pair := re.fullmatch(r"(?i)(?:(.+?) )?with (.+)", text)):
        name, partner_name = pair[1] or "", pair[2]
    entering = store.leagues.where(status="entering")
    league = leagues.find(store, name) if name else entering[0] if len(entering) == 1 else None
    if not league:
        raise Refusal("which_league", leagues=[league.name for league in entering])
    season = Season(store, league)
    if not season.entry_of(visit.player.id):
        if partner_name:
            partner = _other_player(visit, partner_name)
            leagues.check_entry(season, [visit.player.id, partner.id])
            question = Phrase("partner_wanted", name=visit.player.name, league=season.title)
            requests.invite(visit.office, partner.id, "partner", question, by=visit.player.id, league=league.id)
            visit.say("partner_asked", name=partner.name)
            return
        leagues.enter(visit.office, league, [visit.player.id])
    visit.say("entered", league=season.title, closes=league.closes_at if league.status == "entering" else None)


def _invitation(visit: Visit) -> Request:
    """The one that this mail answers, or else the player's only one."""
    waiting = [
        r for r in visit.office.store.requests.where(player_id=visit.player.id, state="open") if r.kind in _KINDS
    ]
    if (request := visit.request) and request.kind in _KINDS:
        waiting = [other for other in waiting if other.id == request.id]
    if len(waiting) != 1:
        raise Refusal("which_invitation" if waiting else "no_invitation")
    return waiting[0]


def accept(visit: Visit, _: str) -> None:
    office, request = visit.office, _invitation(visit)
    requests.close(office, request, done=True)
    if request.kind == "standby":
        dropouts.accept(office, request, visit.player)
        visit.say("standby_seated")
        return
    inviter = office.store.players[request.details["by"]]
    if inviter.status != "active":
        raise Refusal("no_invitation")
    if request.kind == "challenge":
        timing = matches.Timing(office.config.deadline, office.config.grace)
        match = matches.start(office, game_named(request.details["game"]), [visit.player, inviter], {}, timing)
        office.tell_all(match, Phrase("challenge_accepted", name=visit.player.name))
    else:
        league = office.store.leagues[request.details["league"]]
        leagues.enter(office, league, [inviter.id, visit.player.id])
        entered = Phrase("entered", league=league.name, closes=league.closes_at)
        office.tell(inviter.id, "entered", entered)
        visit.letter.receipt.append(entered)


def decline(visit: Visit, _: str) -> None:
    request = _invitation(visit)
    dropouts.lapse(visit.office, request)
    if "by" in request.details:
        visit.office.tell(request.details["by"], "declined", Phrase("was_declined", name=visit.player.name))
    visit.say("declined")


def standby(visit: Visit, off: str) -> None:
    since = None if off else visit.player.standby_since or visit.office.now
    visit.office.store.players.change({"standby_since": since}, id=visit.player.id)
    visit.say("standby_off" if off else "standby_on")


def withdraw(visit: Visit, name: str) -> None:
    store = visit.office.store
    league = leagues.find(store, name)
    own = leagues.seasons_of(store, visit.player.id)
    if not (season := next((season for season in own if league and season.league.id == league.id), None)):
        raise Refusal("no_such_league", leagues=[season.league.name for season in own])
    dropouts.withdraw(visit.office, season, visit.player.id)
    visit.say("withdrawn", league=season.title)


def watch(visit: Visit, number: str) -> None:
    office, row = visit.office, visit.office.store.matches.get(int(number))
    if not row or row.status == "finished" or office.match(row.id).seat_of(visit.player.id):
        raise Refusal("cannot_watch", match=number)
    if not office.store.watches.first(match_id=row.id, player_id=visit.player.id):
        office.store.watches.add(Watch(match_id=row.id, player_id=visit.player.id))
    letter = office.letter(visit.player.id, office.match(row.id))
    letter.report = True
    letter.receipt.append(Phrase("watching", match=row.id))


def unwatch(visit: Visit, number: str) -> None:
    visit.office.store.watches.delete(match_id=int(number), player_id=visit.player.id)
    visit.say("unwatched", match=number)
