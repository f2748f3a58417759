import os
from contextlib import closing
from uuid import uuid4

import pytest
from hypothesis import settings

from moderator.clock import SystemClock
from moderator.demo.servers import Certificates, EmbeddedImap
from tests.support.club import Club, TestClock
from tests.support.servers import DOVECOT, Dovecot, Relay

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


@pytest.fixture
def found_club(tmp_path_factory, certificates, dovecot):
    clubs = []

    def found(clock=None):
        user = uuid4().hex[:12]
        mailbox = dovecot.mailbox(user) if dovecot else EmbeddedImap(certificates, user)
        clubs.append(Club(tmp_path_factory.mktemp("club"), certificates, mailbox, user, clock or TestClock()))
        clubs[-1].tick()
        return clubs[-1]

    yield found
    for club in clubs:
        club.close()


@pytest.fixture
def club(found_club):
    return found_club()


@pytest.fixture
def live_club(found_club):
    """On the real clock, for tests that start other processes."""
    return found_club(SystemClock())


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
