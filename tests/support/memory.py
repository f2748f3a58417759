"""The transport, served from memory, with a switch for every fault."""

import re
import smtplib
from collections import defaultdict
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime

from moderator.transport.ports import COPY_FOLDER, INBOX, CopyFolder, Cursor, Denied, Listed, Listing, ServerError
from moderator.transport.servers import Servers
from moderator.transport.smtp import SmtpSender
from tests.support.refusals import Refusals


@dataclass
class MemoryFolder:
    uid_validity: int = 1
    last_uid: int = 0
    mails: dict = field(default_factory=dict)  # Arrival time and bytes, by UID.
    answered: set = field(default_factory=set)
    flagged: set = field(default_factory=set)

    def add(self, at, data):
        self.last_uid += 1
        self.mails[self.last_uid] = at, data


class MemoryMailbox:
    """Both ends of a mailbox: `deliver` fills it, and the moderator reads it. A mail is known by its bytes."""

    port = 1

    def __init__(self):
        self.boxes = defaultdict(MemoryFolder, {INBOX: MemoryFolder()})
        self.down = False
        self.denied = set()  # Folders that are listed but do not open. "*" denies the list itself.
        self.withheld = {}  # By mail, what FETCH leaves out: its "body", its "head" too, or "all", even its date.
        self.full = False  # It refuses to store a copy.
        self.uploaded = 0  # Bytes of copies.

    def deliver(self, data, at, folder=INBOX):
        self.boxes[folder].add(at.replace(microsecond=0), data)

    def move(self, data, folder):
        """File a mail elsewhere, or with None delete it."""
        for box in list(self.boxes.values()):
            for uid in [uid for uid, (_, mail) in box.mails.items() if mail == data]:
                at, _ = box.mails.pop(uid)
                if folder:
                    self.deliver(data, at, folder)
                return

    def renumber(self, folder=INBOX):
        old = self.boxes[folder]
        self.boxes[folder] = new = MemoryFolder(old.uid_validity + 1)
        for uid, (at, data) in reversed(old.mails.items()):
            new.add(at, data)
            new.answered |= {new.last_uid} if uid in old.answered else set()
            new.flagged |= {new.last_uid} if uid in old.flagged else set()

    def folders(self):
        self._open("*")
        return [name for name in self.boxes if name not in (INBOX, "Sent", "Drafts")]

    def look(self, folder, cursor, since, again=()):
        self._open(folder)
        box = self.boxes[folder]
        if cursor and cursor.uid_validity == box.uid_validity:
            uids = [uid for uid in (*sorted(again), *range(cursor.last_uid + 1, box.last_uid + 1)) if uid in box.mails]
        else:
            uids = [uid for uid, (at, _) in box.mails.items() if since and at.date() >= since]
        listing = Listing(Cursor(box.uid_validity, box.last_uid))
        for uid in uids:
            at, data = box.mails[uid]
            if self.withheld.get(data) == "all":
                listing.withheld.append(uid)
            else:
                listing.mails.append(Listed(folder, uid, len(data), at))
        return listing

    def download(self, folder, uids, *, headers_only=False):
        self._open(None)
        mails = self.boxes.get(folder, MemoryFolder()).mails
        allowed = (None, "body") if headers_only else (None,)
        found = {uid: mails[uid][1] for uid in uids if uid in mails and self.withheld.get(mails[uid][1]) in allowed}
        return {
            uid: data.partition(b"\r\n\r\n")[0] + b"\r\n\r\n" if headers_only else data for uid, data in found.items()
        }

    def list_copies(self):
        self._open(COPY_FOLDER)
        box = self.boxes.get(COPY_FOLDER, MemoryFolder())
        uids = [uid for uid in box.mails if uid in box.answered]
        return CopyFolder(COPY_FOLDER, box.uid_validity, uids, [uid for uid in uids if uid in box.flagged])

    def store_copy(self, mail):
        self._open(COPY_FOLDER)
        if self.full:
            raise Denied("[OVERQUOTA] Quota exceeded")
        self.uploaded += len(mail)
        self.deliver(mail, parsedate_to_datetime(re.search(rb"Date: (.*)\r", mail)[1].decode()), COPY_FOLDER)
        self.boxes[COPY_FOLDER].answered.add(self.boxes[COPY_FOLDER].last_uid)

    def flag_copies(self, uids, *, flagged):
        self._open(COPY_FOLDER)
        (set.update if flagged else set.difference_update)(self.boxes[COPY_FOLDER].flagged, uids)

    def delete_copies(self, uids):
        self._open(COPY_FOLDER)
        for uid in uids:
            del self.boxes[COPY_FOLDER].mails[uid]

    def _open(self, folder):
        if self.down or (folder == INBOX and INBOX in self.denied):
            raise ServerError("imap server 127.0.0.1:1: the connection was refused")
        if folder in self.denied:
            raise Denied("[NOPERM] Permission denied")

    def close(self):
        pass


class MemorySmtp(Refusals):
    """Stands where smtplib's client would. `down` refuses connections; the other switches are those of Refusals."""

    port = 1

    def __init__(self, accept):
        super().__init__(accept)
        self.down = False

    def connect(self):
        if self.down:
            raise ServerError("smtp server 127.0.0.1:1: the connection was refused")
        return self

    def sendmail(self, sender, recipients, data):
        (recipient,) = recipients
        if reply := self.at_mail:
            raise smtplib.SMTPSenderRefused(*_parsed(reply), sender)
        if reply := self.reply_to_rcpt(recipient):
            raise smtplib.SMTPRecipientsRefused({recipient: _parsed(reply)})
        reply = self.reply_to_data(sender, recipient, data)
        if reply == "drop":
            raise smtplib.SMTPServerDisconnected("Connection unexpectedly closed")
        if reply == "hang":
            raise TimeoutError("timed out")
        if reply:
            raise smtplib.SMTPDataError(*_parsed(reply))

    def close(self):
        pass


def _parsed(reply):
    return int(reply[:3]), reply[4:].encode()


class _Session:
    """The steps of smtplib's client, on a server that takes a mail in one call."""

    sock = None

    def __init__(self, smtp):
        self._smtp = smtp

    def has_extn(self, _name):
        return False

    def mail(self, sender, _options):
        self._sender = sender
        return _parsed(self._smtp.at_mail or "250 OK")

    def rcpt(self, recipient):
        self._recipient = recipient
        try:
            return self.data(b"") if self._smtp.reply_to_rcpt(recipient) else _parsed("250 OK")
        except smtplib.SMTPRecipientsRefused as error:
            return error.recipients[recipient]

    def data(self, data):
        self._smtp.sendmail(self._sender, [self._recipient], data)
        return _parsed("250 OK")


class MemoryTransport(Servers):
    """Its sender is the real one, so a server's replies are judged as they would be in earnest."""

    def __init__(self, config, clock, mailbox, smtp):
        super().__init__(config, clock)
        self._mailbox, self._smtp = mailbox, smtp

    def mailbox(self):
        return self._mailbox

    def sender(self):
        sender = SmtpSender(self.smtp, self._address)
        sender.connect = lambda: _Session(self._smtp.connect())
        return sender
