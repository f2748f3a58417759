"""What the speed benchmark and the soak share: Dovecot, and a club on it."""

import os
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.demo.servers import Certificates
from tests.support.club import Club
from tests.support.servers import DOVECOT, Dovecot

_serial = count(1)


@contextmanager
def clubs():
    """Yields a function that founds a club with a mailbox of its own."""
    if not DOVECOT:
        raise SystemExit("This needs Dovecot: apt-get install dovecot-imapd")
    with TemporaryDirectory() as scratch:
        certificates = Certificates(Path(scratch))
        with closing(Dovecot(certificates)) as dovecot:

            def found(clock):
                user = f"umpire{next(_serial)}"
                (folder := Path(scratch) / user).mkdir()
                return closing(Club(folder, certificates, dovecot.mailbox(user), user, clock))

            yield found


def drop_in(club, data):
    """Deliver straight into the Maildir, which is much faster than IMAP's APPEND."""
    if not club.mailbox.maildir.exists():
        club.mailbox.client.select_folder("INBOX")
    path = club.mailbox.maildir / "cur" / f"{next(_serial):09}.bench,S={len(data)},W={len(data)}:2,"
    path.write_bytes(data)
    os.chown(path, club.mailbox.owner.pw_uid, club.mailbox.owner.pw_gid)
    os.utime(path, (club.clock.now().timestamp(),) * 2)
