"""Telling an uptime monitor that all is well. It is the monitor that raises the alarm, when the calls stop."""

import logging
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from moderator.gm import health
from moderator.runtime.moderator import Moderator

PATIENCE = 10.0

log = logging.getLogger("moderator")


def beat(moderator: Moderator) -> None:
    if not (url := moderator.config.heartbeat):
        return
    with moderator.read_only() as tx:
        if health.problems(tx):
            return
    try:
        urlopen(Request(url.get_secret_value(), headers={"User-Agent": "moderator"}), timeout=PATIENCE).close()
    except HTTPError as refusal:
        with refusal:
            log.warning("heartbeat: the monitor answered %d; check the URL", refusal.code)
    except (OSError, HTTPException, ValueError) as error:
        # An error's own words may quote the URL, and whoever has that can silence the alarm.
        log.warning("heartbeat: the monitor cannot be reached (%s)", type(getattr(error, "reason", error)).__name__)
