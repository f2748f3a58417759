import re
import socket
import threading
from contextlib import closing, contextmanager
from html import unescape

import pytest
from waitress.server import create_server

from moderator.web.app import create_app
from moderator.web.club import OpenClub
from tests.support.club import BJORN, PETE, TIM, VENUS

SECRET, PORT = "open-sesame-0123456789", 8025


def text_of(reply):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


class Visitor:
    """The GM's browser, without the browser."""

    def __init__(self, open_club):
        self.app = create_app(open_club, SECRET, PORT)
        self.app.config["SERVER_NAME"] = f"127.0.0.1:{PORT}"
        self.client = self.app.test_client()
        self.client.get(f"/?key={SECRET}")

    def token(self):
        return re.search(r'name="token" value="([^"]+)"', self.client.get("/set-up/checks").text)[1]

    def get(self, path):
        return self._finished(self.client.get(path, follow_redirects=True))

    def post(self, path, **typed):
        return self._finished(self.client.post(path, data={"token": self.token(), **typed}, follow_redirects=True))

    def _finished(self, reply):
        return self.get(reply.request.path) if "<progress" in reply.text else reply

    def do(self, form, /, **typed):
        """Fill a form in, and go ahead."""
        asked = self.post(f"/do/{form}", **typed)
        assert "Nothing is done yet" in asked.text, text_of(asked)
        done = self.post(asked.request.path)
        assert "<h1>Done</h1>" in done.text, text_of(done)
        return text_of(done)


@pytest.fixture
def league(club):
    club.configure(bundle=True, mass_nmr_brake=False)
    club.league(players=[PETE, TIM, VENUS, BJORN], rules={"sets": 3}, deadline="every friday 18:00")
    return club


@pytest.fixture
def gm(club):
    with closing(OpenClub(club.config_file, club.clock)) as open_club:
        yield Visitor(open_club)


@contextmanager
def served(config_file, clock, **options):
    """As `moderator web` does it, but by the given clock. Yields the link."""
    with (
        closing(OpenClub(config_file, clock, **options)) as open_club,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        port, channels = listener.getsockname()[1], {}
        server = create_server(create_app(open_club, SECRET, port), channels, sockets=[listener])
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        open_club.start_moderating()
        try:
            yield f"http://127.0.0.1:{port}/?key={SECRET}"
        finally:
            server.trigger.pull_trigger(lambda: [channel.close() for channel in list(channels.values())])
            thread.join()
