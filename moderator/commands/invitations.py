"""Entries, invitations, the standby list, giving up and watching."""

import re

from moderator.commands import challenges
from moderator.commands.author import Author
from moderator.competitions import dropouts, leagues, standbys
from moderator.competitions.season import Season
from moderator.matches import lifecycle, watchers
from moderator.people import players, requests
from moderator.people.requests import CONFIRMABLE, Challenge, Invitation, Partnership, Resignation, Vacancy
from moderator.rules.phrases import Phrase, Refusal
from moderator.rules.record import Ending
from moderator.store.letters import LetterKind
from moderator.store.matches import Seat, Status
from moderator.store.people import PlayerStatus, Request, RequestState
from moderator.transaction import OpenMatch
from moderator.wording import suggest


def enter(author: Author, text: str) -> None:
    store = author.tx.store
    name, partner_name = text, ""
    if not leagues.find(store, text) and (pair := re.fullmatch(r"(?i)(?:(.+?) )?with (.+)", text)):
        name, partner_name = pair[1] or "", pair[2]
    entering = store.leagues.where(status=Status.ENTERING)
    league = leagues.find(store, name) if name else entering[0] if len(entering) == 1 else None
    if not league:
        raise Refusal("which_league", leagues=[league.name for league in entering])
    season = Season(store, league)
    if not season.entry_of(author.player.id) and leagues.takes_latecomers(league):
        way = suggest("gm enter", author.player.name, "in", league.name)
        text = f"{author.player.name} asks for a place in {season.title}, which has started. To give them one: {way}"
        author.tx.alert(f"latecomer {author.player.id} {league.id}", text)
        author.say("late_entry_asked", league=season.title)
        return
    if not season.entry_of(author.player.id):
        if partner_name:
            partner = challenges.other_player(author, partner_name)
            leagues.check_entry(season, [author.player.id, partner.id])
            challenges.count_invitation(author)
            question = Phrase("partner_wanted", name=author.player.name, league=season.title)
            requests.invite(author.tx, partner.id, question, Partnership(author.player.id, league.id))
            author.say("partner_asked", name=partner.name)
            return
        leagues.enter(author.tx, league, [author.player.id])
    author.say("entered", league=season.title, closes=league.closes_at if league.status == Status.ENTERING else None)


def _invitation(author: Author) -> Request:
    """The one that this mail answers, or else the player's only one."""
    waiting = [
        r
        for r in author.tx.store.requests.where(player_id=author.player.id, state=RequestState.OPEN)
        if r.kind not in CONFIRMABLE
    ]
    if (request := author.request) and request.kind not in CONFIRMABLE:
        waiting = [other for other in waiting if other.id == request.id]
    if len(waiting) != 1:
        raise Refusal("which_invitation" if waiting else "no_invitation")
    return waiting[0]


def accept(author: Author, _: str) -> None:
    tx, request = author.tx, _invitation(author)
    requests.close(tx, request, done=True)
    if vacancy := requests.details(request, Vacancy):
        answer = standbys.accept(tx, request, vacancy, author.player)
        author.answer.say(answer)
        return
    invitation = requests.details(request, Invitation)
    if not invitation or (inviter := tx.store.players[invitation.by]).status != PlayerStatus.ACTIVE:
        raise Refusal("no_invitation")
    if isinstance(invitation, Challenge):
        challenges.accept(author, invitation)
    elif isinstance(invitation, Resignation):
        match = tx.match(invitation.match)
        if match.over or not (seat := match.seat_of(inviter.id)):
            raise Refusal("no_invitation")
        _give_up(author, match, seat)
    elif isinstance(invitation, Partnership):
        league = tx.store.leagues[invitation.league]
        leagues.enter(tx, league, [inviter.id, author.player.id])
        entered = Phrase("entered", league=league.name, closes=league.closes_at)
        tx.drafts.tell(inviter.id, LetterKind.ENTERED, entered)
        author.answer.say(entered)


def decline(author: Author, _: str) -> None:
    request = _invitation(author)
    dropouts.lapse(author.tx, request)
    if invitation := requests.details(request, Invitation):
        author.tx.drafts.tell(invitation.by, LetterKind.DECLINED, Phrase("was_declined", name=author.player.name))
    author.say("declined")


def resign(author: Author, _: str) -> None:
    """A partner must agree, by accepting or by resigning too."""
    tx, (match, seat, _seen) = author.tx, author.seated()
    partners = [partner.player_id for partner in lifecycle.partners_of(match, seat)]
    asked = [
        pair for pair in requests.of_shape(tx.store, Resignation, state=RequestState.OPEN) if pair[1].match == match.id
    ]
    if not partners or any(about.by in partners for _, about in asked):
        for request, _about in asked:
            requests.close(tx, request, done=True)
        _give_up(author, match, seat)
        return
    if not any(about.by == seat.player_id for _, about in asked):
        question = Phrase("partner_resigns", name=author.player.name, match=match.id)
        subject = Phrase("subject_partner_resigns", match=match.id)
        requests.invite(tx, partners[0], question, Resignation(seat.player_id, match.id), subject)
    author.say("partner_must_agree", names=[tx.store.players[partners[0]].name])


def _give_up(author: Author, match: OpenMatch, seat: Seat) -> None:
    lifecycle.concede(author.tx, match, seat, Ending.RESIGNED)
    if not match.over:
        author.say("resigned", match=match.id)


def standby(author: Author, off: str) -> None:
    since = None if off else author.player.standby_since or author.tx.now
    players.update(author.tx.store, author.player.id, standby_since=since)
    author.say("standby_off" if off else "standby_on")
    if not off:
        standbys.offer_kept_places(author.tx)


def withdraw(author: Author, name: str) -> None:
    store = author.tx.store
    league = leagues.find(store, name)
    own = leagues.seasons_of(store, author.player.id)
    if not (season := next((season for season in own if league and season.league.id == league.id), None)):
        raise Refusal("no_such_league", leagues=[season.league.name for season in own])
    news = dropouts.withdraw(author.tx, season, author.player.id)
    author.answer.say(news)


def watch(author: Author, number: str) -> None:
    tx, row = author.tx, author.tx.store.matches.get(int(number))
    if not row or row.status == Status.FINISHED or tx.match(row.id).seat_of(author.player.id):
        raise Refusal("cannot_watch", match=number)
    watchers.start(tx.store, row.id, author.player.id)
    letter = tx.drafts.to(author.player.id, tx.match(row.id))
    letter.report = True
    letter.say(Phrase("watching", match=row.id))


def unwatch(author: Author, number: str) -> None:
    watchers.stop(author.tx.store, match_id=int(number), player_id=author.player.id)
    author.say("unwatched", match=number)
