"""The Flask application: its pages, how a job is shown, and how errors are."""

import re
from datetime import datetime

from flask import Flask, abort, g, redirect, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Reply

from moderator.errors import Failure, InputError
from moderator.files import MAX_BYTES
from moderator.schedule import spell_moment
from moderator.web import changes, guard, pages, remedies, setting_up
from moderator.web.club import OpenClub, club

QUICK = 1.0  # Seconds for which a job is waited for, before its progress is shown.


def create_app(open_club: OpenClub, secret: str, port: int) -> Flask:
    app = Flask(__name__)
    app.extensions["club"] = open_club
    app.config.update(MAX_CONTENT_LENGTH=4 * MAX_BYTES, MAX_FORM_MEMORY_SIZE=4 * MAX_BYTES)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(when=_when, with_remedies=remedies.pieces, sentence=_sentence)
    guard.protect(app, secret, port)
    app.before_request(_read_config)
    for part in (pages, changes, setting_up):
        app.register_blueprint(part.routes)
    app.add_url_rule("/job/<name>", "job", _job, methods=["GET", "POST"])
    for kind in (HTTPException, Failure, InputError):
        app.register_error_handler(kind, _trouble)
    return app


def _read_config() -> Reply | None:
    if club().config_file.exists() and request.endpoint not in ("static", "pages.style"):
        g.config = club().config
    elif request.blueprint in ("pages", "changes") and request.endpoint != "pages.style":
        return redirect("/set-up")
    return None


def _job(name: str) -> str | Reply:
    """A POST answers the question that the job ended in, such as whether to go ahead."""
    job = club().jobs.get(name) or abort(404, "That page has expired. The log shows what was done.")
    if request.method == "POST" and (then := job.screen.then):
        typed = request.form.to_dict()
        club().jobs.start(following := f"{name}+", "Working", lambda: then(typed))
        return redirect(f"/job/{following}", 303)
    if not job.done.wait(QUICK):
        return render_template("progress.html", meter=job.meter)
    if job.screen.template.startswith("/"):
        return redirect(job.screen.template)
    _read_config()  # The job may have written it while we waited.
    return render_template(job.screen.template, **job.screen.values)


def _trouble(error: Exception) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        large = f"That is over the limit of {MAX_BYTES:,} bytes." if error.code == 413 else None
        return render_template("trouble.html", trouble=large or error.description), error.code or 500
    return render_template("trouble.html", trouble=str(error)), 400 if isinstance(error, InputError) else 503


def _when(moment: datetime | str) -> str:
    return spell_moment(datetime.fromisoformat(moment) if isinstance(moment, str) else moment, g.config.timezone)


def _sentence(text: str) -> str:
    """The desk's errors are written to follow `moderator:` in a terminal."""
    return re.sub(r"^[a-z](?=[a-z]*[ ,])", lambda first: first[0].upper(), text)
