"""The pages that only show things. Each is the answer to one of the desk's questions, laid out with its remedies."""

from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, send_from_directory
from werkzeug.wrappers import Response as Reply

from moderator.gm import desk
from moderator.gm.answers import Answer
from moderator.gm.desk import Call
from moderator.gm.table import BY_NAME
from moderator.matches import lifecycle
from moderator.outbound.renderer import Renderer
from moderator.site import freshness
from moderator.site import pages as site_pages
from moderator.store.matches import Status
from moderator.store.people import PlayerStatus
from moderator.transaction import OpenMatch, Transaction
from moderator.web import front_page
from moderator.web.club import OpenClub, club
from moderator.web.jobs import Screen

FINISHED_SHOWN = 50

routes = Blueprint("pages", __name__)


def _ask(tx: Transaction, command: str, **given: object) -> Answer:
    return desk.run(tx, Call(BY_NAME[command], given))


@routes.get("/")
def home() -> str:
    with club().looking() as tx:
        return render_template("home.html", **front_page.values(tx, club()))


@routes.get("/players")
def players() -> str:
    with club().looking() as tx:
        applicants = [one.name for one in tx.store.players.where(status=PlayerStatus.APPLIED)]
        return render_template("players.html", players=_ask(tx, "player list").data, applicants=applicants)


@routes.get("/player")
def player() -> str:
    with club().looking() as tx:
        (found,) = Call(BY_NAME["mail"], {"player": request.args.get("name", "")}).arguments(tx).values()
        mails = _ask(tx, "mail", player=found, everything="all" in request.args).data
        matches = [lifecycle.summary(match) for match in tx.live_matches(found.id)]
        holidays = [one for one in tx.store.holidays.where(player_id=found.id) if one.ends_at > tx.now]
        values = {"addresses": tx.store.addresses_of(found.id), "holidays": holidays, "matches": matches}
        return render_template("player.html", name=found.name, mails=mails, **values)


@routes.get("/mails/<int:number>")
def mail(number: int) -> str:
    with club().looking() as tx:
        answer = _ask(tx, "mail show", mail=str(number))
        return render_template("mail.html", number=number, text=str(answer), late=tx.store.archive[number].late)


@routes.get("/leagues")
def leagues() -> str:
    with club().looking() as tx:
        return render_template("leagues.html", leagues=tx.store.leagues.where()[::-1])


@routes.get("/leagues/<int:number>")
def league(number: int) -> str:
    with club().looking() as tx:
        found = tx.store.leagues.get(number) or abort(404)
        is_latest = not tx.store.leagues.count(folded=found.folded, season=found.season + 1)
        answer, entrants = (
            _ask(tx, "league show", league=found),
            tx.store.entries.count(league_id=number, withdrawn=False),
        )
        return render_template("league.html", league=found, is_latest=is_latest, answer=answer, entrants=entrants)


@routes.get("/matches")
def matches() -> str:
    with club().looking() as tx:
        store = tx.store
        rows = [row for status in (Status.PAUSED, Status.PLAYING) for row in store.matches.where(status=status)]
        rows += store.latest_finished(FINISHED_SHOWN)
        return render_template("matches.html", matches=[lifecycle.summary(OpenMatch(store, row)) for row in rows])


@routes.get("/matches/<int:number>")
def match(number: int) -> str:
    with club().looking() as tx:
        answer = _ask(tx, "match show", match=str(number))
        mails = _ask(tx, "mail", match=str(number)).data
        return render_template("match.html", answer=answer, match=answer.data, mails=mails)


@routes.get("/log")
def log() -> str:
    with club().looking() as tx:
        return render_template("log.html", actions=_ask(tx, "log all").data[::-1][:500])


@routes.get("/zines")
def zines() -> str:
    with club().looking() as tx:
        return render_template("zines.html", issues=tx.store.zine_titles())


@routes.get("/read/<name>")
def read(name: str) -> Reply:
    """A page of the site, once the site has been brought up to date."""
    with club().looking() as tx:
        job = f"site-{freshness.stamp(tx.store, Path(club().site.name), '')}"
    club().jobs.start(f"{job}-{name}", "Building the site", partial(_build_site, club(), name))
    return redirect(f"/job/{job}-{name}")


def _build_site(open_club: OpenClub, name: str) -> Screen:
    with open_club.building_site, open_club.opened() as moderator, moderator.read_only() as tx:
        site_pages.refresh(tx, moderator.renderer, Path(open_club.site.name), freshness.look(tx.config))
    return Screen(f"/site/{name}")


@routes.get("/site/<name>")
def site(name: str) -> Reply:
    if not any(Path(club().site.name).iterdir()):
        return read(name)
    return send_from_directory(club().site.name, name)


@routes.get("/style.css")
def style() -> Response:
    return Response(Renderer().render(lambda stock: stock.render("site/style.css", "txt", {})), mimetype="text/css")
