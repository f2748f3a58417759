"""`moderator web`."""

import logging
import secrets
import signal
import socket
import webbrowser
from argparse import Namespace
from contextlib import closing

from waitress.server import create_server

from moderator.cli.running import log_to_stderr
from moderator.cli.terminal import say
from moderator.clock import SystemClock
from moderator.errors import Failure, InputError
from moderator.web.app import create_app
from moderator.web.club import OpenClub
from moderator.web.guard import HOST

USUAL_PORT = 8025


def web(options: Namespace) -> None:
    serve(OpenClub(options.config, SystemClock()), options)


def serve(club: OpenClub, options: Namespace) -> None:
    log_to_stderr(logging.WARNING)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # waitress ends on KeyboardInterrupt.
    with closing(_listening(options.port)) as listener, closing(club):
        port, secret = listener.getsockname()[1], secrets.token_urlsafe(24)
        server = create_server(create_app(club, secret, port), sockets=[listener], ident=None)
        say(f"The desk is at {(link := f'http://{HOST}:{port}/?key={secret}')}")
        say("Leave this window open while you use it. Ctrl-C closes the desk.")
        club.start_moderating()
        if not options.no_browser:
            webbrowser.open(link)
        server.run()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OverflowError:
        raise InputError("--port: give a number from 0 to 65535") from None
    except OSError as error:
        if port is None:
            return _listening(0)
        raise Failure(f"port {port} cannot be used ({error.strerror}); try --port 0") from None
