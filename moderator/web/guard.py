"""Who may use the desk: a browser on this machine that has opened the link, and no other site through it."""

import hmac
import secrets

from flask import Flask, Response, abort, redirect, request
from werkzeug.wrappers import Response as Reply

from moderator.rules.dealing import derive

HOST = "127.0.0.1"
_POLICY = "default-src 'none'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
_OF_THE_DESK = f"{_POLICY}; style-src 'self'"
_OF_THE_SITE = f"{_POLICY}; style-src 'self' 'unsafe-inline'; script-src 'self'"  # Zines are styled as mail is.


def protect(app: Flask, secret: str, port: int) -> None:
    # The cookie is not the link's secret, and cannot make a form's token: other servers on this host are sent it too.
    cookie, pass_ = f"desk-{port}", derive(secret, "cookie")

    def token(unique: str = "") -> str:
        """Each form has its own, which also tells a second sending of it from the first."""
        unique = unique or secrets.token_hex(8)
        return f"{unique}-{derive(secret, f'form {unique}')[:32]}"

    app.jinja_env.globals["new_token"] = token

    @app.before_request
    def admit() -> Reply | None:
        if request.host not in (f"{HOST}:{port}", f"localhost:{port}"):
            abort(403, "This desk answers only at its own address.")
        if request.path == "/" and _same(request.args.get("key", ""), secret):
            reply = redirect("/")
            reply.set_cookie(cookie, pass_, httponly=True, samesite="Lax")
            return reply
        if not _same(request.cookies.get(cookie, ""), pass_):
            abort(403, "Open the link that `moderator web` printed. It is new each time the desk starts.")
        if request.method not in ("GET", "HEAD"):
            if request.headers.get("Origin", f"http://{request.host}") != f"http://{request.host}":
                abort(403, "That form was not sent from this desk.")
            given = request.form.get("token", "")
            if not _same(given, token(given.partition("-")[0])):
                abort(403, "That form is from before the desk last started. Open its page again.")
        return None

    @app.after_request
    def add_headers(reply: Response) -> Response:
        reply.headers["Content-Security-Policy"] = _OF_THE_SITE if request.endpoint == "pages.site" else _OF_THE_DESK
        reply.headers["Referrer-Policy"] = "same-origin"
        reply.headers["X-Content-Type-Options"] = "nosniff"
        reply.headers["Cache-Control"] = "no-store"
        return reply


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())
