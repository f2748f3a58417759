"""Changing the club: a form, then what it will do, and then the change itself."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request
from werkzeug.wrappers import Response as Reply

from moderator.errors import InputError
from moderator.files import as_text
from moderator.gm import desk
from moderator.gm.answers import Answer
from moderator.gm.desk import Call
from moderator.people.roster import parse_roster
from moderator.runtime.housekeeping import saved_change
from moderator.store.people import PlayerStatus
from moderator.transaction import Transaction
from moderator.web import fields, remedies
from moderator.web.club import OpenClub, club
from moderator.web.fields import Typed
from moderator.web.forms import FORMS
from moderator.web.jobs import Screen

IN_THE_BROWSER = "the browser"

routes = Blueprint("changes", __name__)


@routes.get("/do/<name>")
def show_form(name: str) -> str:
    form = FORMS.get(name) or abort(404)
    with club().looking() as tx:
        typed = {one.name: one.default for one in form.fields} | dict(form.defaults(tx, request.args))
    screen = _form(club(), name, typed | request.args.to_dict(), {})
    return render_template(screen.template, **screen.values)


@routes.post("/do/<name>")
def take_form(name: str) -> str | Reply:
    form = FORMS.get(name) or abort(404)
    typed = {one.name: request.form.get(one.name, "").replace("\r\n", "\n").strip() for one in form.fields}
    if request.form.get("back"):
        screen = _form(club(), name, typed, {})
        return render_template(screen.template, **screen.values)
    uploads = {field: upload.read() for field, upload in request.files.items() if upload.filename}
    club().jobs.start(job := request.form["token"][:16], "Checking", partial(_rehearse, club(), name, typed, uploads))
    return redirect(f"/job/{job}", 303)


def _form(open_club: OpenClub, name: str, typed: Typed, faults: dict[str, str]) -> Screen:
    with open_club.looking() as tx:
        players = [one.name for one in tx.store.players.where(house=False) if one.status != PlayerStatus.ERASED]
        leagues = list(dict.fromkeys(league.name for league in tx.store.leagues.where()))
    suggestions = {"player": players, "league": leagues, "target": leagues + players}
    values = {"form": FORMS[name], "action": f"/do/{name}", "typed": typed, "faults": faults}
    return Screen("form.html", values | {"suggestions": suggestions})


def _rehearse(open_club: OpenClub, name: str, typed: dict[str, str], uploads: dict[str, bytes]) -> Screen:
    form = FORMS[name]
    try:
        if data := uploads.get("roster"):
            parse_roster(data, "roster")  # Only the bytes show that it is a workbook.
            typed["roster"] = as_text(data, "roster")
        if faults := fields.missing(form.fields, typed):
            return _form(open_club, name, typed, faults)
        with open_club.opened() as moderator, moderator.transaction() as tx:
            calls = form.calls(tx, typed)
            answer = desk.rehearse(tx, lambda: _joined([desk.run(tx, call) for call in calls]))
    except InputError as error:
        return _form(open_club, name, typed, fields.beside_fields(error, form.fields))
    if all(call.command.question or call.dry_run for call in calls):
        return Screen("answer.html", {"title": "The desk says", "answer": answer})
    calls = [_as_of_now(tx, call) for call in calls]
    title = remedies.label(calls[0].command.name) if name == "words" else form.title
    values = {"title": title, "answer": answer, "about": form.about, "name": name, "typed": typed}
    return Screen("confirm.html", values, lambda _: _perform(open_club, name, typed, calls))


def _as_of_now(tx: Transaction, call: Call) -> Call:
    """So that orders are refused if a turn runs while the GM makes up their mind."""
    return replace(call, given={**call.given, "asked_at": tx.now}) if "asked_at" in call.command.parameters else call


def _perform(open_club: OpenClub, name: str, typed: Typed, calls: list[Call]) -> Screen:
    try:
        with open_club.opened() as moderator, saved_change(moderator) as tx:
            answer = _joined([desk.perform(tx, call, IN_THE_BROWSER) for call in calls])
        if answer.refused:
            raise InputError(str(answer))
    except InputError as error:
        return _form(open_club, name, typed, fields.beside_fields(error, FORMS[name].fields))
    return Screen("answer.html", {"title": "Done", "answer": answer, "name": name, "back": _page_about(typed)})


def _page_about(typed: Typed) -> str | None:
    if (match := typed.get("match") or typed.get("target", "")).isdigit():
        return f"/matches/{match}"
    return "/leagues" if {"league", "deadline"} & set(typed) else "/players" if "player" in typed else None


def _joined(answers: list[Answer]) -> Answer:
    return replace(answers[-1], blocks=[block for answer in answers for block in answer.blocks])
