import gc
import os
import random
from contextlib import closing
from unittest.mock import patch
from uuid import uuid4

import pytest
from hypothesis import settings

from moderator.clock import SystemClock
from moderator.demo.servers import Certificates, EmbeddedImap
from tests.support import pundit
from tests.support.club import Club, TestClock
from tests.support.memory import MemoryMailbox
from tests.support.servers import DOVECOT, Dovecot, Relay

pytest_plugins = ["tests.support.plugins"]

NEED_SERVERS = {"live_club", "relay", "needs_dovecot"}

# As `tick` does: rendering makes many short-lived cycles.
gc.set_threshold(30_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return Certificates(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="session")
def dovecot(certificates):
    if not DOVECOT and not os.environ.get("CI"):
        yield None
        return
    require(DOVECOT, "Dovecot")
    with closing(Dovecot(certificates)) as server:
        yield server


@pytest.fixture
def needs_dovecot(dovecot):
    require(dovecot, "Dovecot")


def _same_deals():
    """Every run deals the same cards, so that no test can fail on a rare hand."""
    lot = random.Random(1)
    with patch("secrets.token_hex", lambda size: lot.randbytes(size).hex()):
        yield


same_deals_for_shared_fixtures = pytest.fixture(_same_deals, scope="module", autouse=True)
same_deals = pytest.fixture(_same_deals, autouse=True)


@pytest.fixture(scope="session", autouse=True)
def hasty_pundit():
    with pundit.with_rollouts(pundit.HASTY):
        yield


@pytest.fixture
def careful_pundit():
    with pundit.with_rollouts(pundit.CAREFUL):
        yield


@pytest.fixture
def new_club(request, tmp_path_factory, certificates):
    """In memory, unless the test is marked `real_servers` or uses a fixture that needs them."""
    real = request.node.get_closest_marker("real_servers") or NEED_SERVERS & set(request.fixturenames)
    dovecot = request.getfixturevalue("dovecot") if real else None
    clubs = []

    def create(clock=None, start=True):
        user = uuid4().hex[:12]
        mailbox = dovecot.mailbox(user) if dovecot else EmbeddedImap(certificates, user) if real else MemoryMailbox()
        clubs.append(Club(tmp_path_factory.mktemp("club"), certificates, mailbox, user, clock or TestClock()))
        if start:
            clubs[-1].tick()
        return clubs[-1]

    yield create
    for club in clubs:
        club.close()


@pytest.fixture
def club(new_club):
    return new_club()


@pytest.fixture
def live_club(new_club):
    """On the real clock, for tests that start other processes."""
    return new_club(SystemClock())


@pytest.fixture
def relay():
    relays = []

    def between(club, protocol):
        relays.append(Relay(club.settings[protocol]["port"]))
        club.configure(**{protocol: {"port": relays[-1].port, "timeout": "3s"}})
        return relays[-1]

    yield between
    for one in relays:
        one.close()


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of real servers spend much of their time waiting."""
    return min(os.cpu_count() + 1, 8)
