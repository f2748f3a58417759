"""The mailbox. Nothing in it is ever deleted, moved or flagged but the copies that we store."""

import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, date
from functools import partial
from select import select
from typing import Any, TypeVar

from imapclient import ANSWERED, FLAGGED, SEEN, IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError, ProtocolError
from imapclient.imapclient import TRASH

from moderator.transport.account import Account, tls_context
from moderator.transport.ports import COPY_FOLDER, INBOX, CopyFolder, Cursor, Denied, Listed, Listing, ServerError

T = TypeVar("T")

# Folders are known by their flags, or on older servers by their names.
_WITHOUT_REPLIES = {r"\noselect", r"\nonexistent", r"\sent", r"\drafts"}
_WITHOUT_REPLIES |= {"sent", "sent items", "sent mail", "sent messages", "draft", "drafts", "outbox"}
_LIKELIEST = {r"\junk", r"\archive", r"\all", "archive", "archives"}
_LIKELIEST |= {"junk", "junk e-mail", "junk email", "junk mail", "spam", "bulk", "bulk mail"}

# After one of these the connection is of no more use. IMAPClient raises the last three on a garbled reply.
_BROKEN = (OSError, IMAPClientAbortError, ProtocolError, ValueError, LookupError, TypeError)
_IDLE_RENEWAL = 9 * 60
_SHORTEST_IDLE = 0.1
_CHUNK = 500
_RENUMBERED = "it has been renumbered since it was listed, so these UIDs are other mails'"


class ImapMailbox:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._client: Any = None
        self._selected: str | None = None
        self._selected_validity, self._found_empty = 0, False  # As they were when it was selected.
        self._validities: dict[str, int] = {}  # As of each folder's last listing.
        self._copy_folder = ""
        self._copies: tuple[object, CopyFolder] | None = None  # The last listing, with the folder's STATUS before it.

    def folders(self) -> list[str]:
        likeliest, others = list[str](), list[str]()
        for flags, separator, name in self._ask(lambda client: client.list_folders()):
            leaf = str(name).rpartition(separator.decode())[2] if separator else str(name)
            signs = {leaf.lower(), *(flag.decode().lower() for flag in flags)}
            if str(name).upper() != INBOX and not signs & _WITHOUT_REPLIES:
                (likeliest if signs & _LIKELIEST else others).append(str(name))
        return likeliest + others

    def look(self, folder: str, cursor: Cursor | None, since: date | None, again: Collection[int] = ()) -> Listing:
        with self._essential() if folder == INBOX else nullcontext():
            if cursor and not again and self._ask(lambda client: self._unchanged(client, folder, cursor)):
                return Listing(cursor)
            end, uids = self._ask(lambda client: self._find(client, folder, cursor, since, again))
        self._validities[folder] = end.uid_validity
        mails = {
            uid: Listed(folder, uid, size, arrived_at.astimezone(UTC))
            for uid, (size, arrived_at) in self._fetch(folder, uids, ["RFC822.SIZE", "INTERNALDATE"]).items()
        }
        return Listing(end, list(mails.values()), [uid for uid in uids if uid not in mails])

    def download(self, folder: str, uids: Sequence[int], *, headers_only: bool = False) -> dict[int, bytes]:
        found = self._fetch(folder, uids, ["BODY.PEEK[HEADER]" if headers_only else "BODY.PEEK[]"])
        return {uid: data for uid, (data,) in found.items()}

    def list_copies(self) -> CopyFolder:
        def unless_unchanged(client: Any) -> CopyFolder:
            """Opening this folder closes the inbox, and a large one is slow to open again."""
            folder = self._copy_folder = self._copy_folder or _namespace(client) + COPY_FOLDER
            asked = ["UIDVALIDITY", "UIDNEXT", "MESSAGES"]
            status = None if folder == self._selected else _unless_refused(lambda: client.folder_status(folder, asked))
            if not (self._copies and status and len(status) == len(asked) and status == self._copies[0]):
                self._copies = status, search(client, folder)
            return self._copies[1]

        def search(client: Any, folder: str) -> CopyFolder:
            if (validity := _unless_refused(lambda: self._select(client, folder))) is None:
                if not _unless_refused(lambda: client.folder_exists(folder)):
                    return CopyFolder(folder, 0, [], [])
                validity = self._select(client, folder)
            self._validities[folder] = validity
            uids = [] if self._found_empty else sorted(client.search("ANSWERED"))
            # Asked this way round, since some servers refuse a search that finds nothing.
            unflagged = set(_unless_refused(lambda: client.search("UNFLAGGED")) or []) if uids else set()
            return CopyFolder(folder, validity, uids, [uid for uid in uids if uid not in unflagged])

        return self._ask(unless_unchanged)

    def store_copy(self, mail: bytes) -> None:
        def command(client: Any) -> None:
            if self._selected != self._copy_folder:
                _unless_refused(lambda: client.create_folder(self._copy_folder))  # It may be there already.
            client.append(self._copy_folder, mail, [SEEN, ANSWERED])

        self._ask(command)

    def flag_copies(self, uids: Sequence[int], *, flagged: bool) -> None:
        self._change(uids, lambda client, some: (client.add_flags if flagged else client.remove_flags)(some, [FLAGGED]))

    def delete_copies(self, uids: Sequence[int]) -> None:
        def command(client: Any, some: Sequence[int]) -> None:
            # Gmail may only archive a mail that is expunged, and go on counting its size.
            if client.has_capability("X-GM-EXT-1") and (trash := client.find_special_folder(TRASH)):
                client.move(some, trash)
                return
            client.delete_messages(some)
            if client.has_capability("UIDPLUS"):
                client.uid_expunge(some)
            elif set(client.search("DELETED")) <= set(uids):  # A plain EXPUNGE would take other mail too.
                client.expunge()

        self._change(uids, command)

    def _change(self, uids: Sequence[int], change: Callable[[Any, Sequence[int]], object]) -> None:
        def command(client: Any) -> None:
            self._selected = self._copies = None
            if int(client.select_folder(self._copy_folder)[b"UIDVALIDITY"]) != self._validities[self._copy_folder]:
                raise Denied(_RENUMBERED)
            for start in range(0, len(uids), _CHUNK):
                change(client, uids[start : start + _CHUNK])

        if uids:
            self._ask(command)

    def close(self) -> None:
        # No LOGOUT: it would wait on a server that may be hanging.
        client, self._client, self._selected = self._client, None, None
        if client:
            with suppress(OSError, IMAPClientError):
                client.shutdown()

    def _unchanged(self, client: Any, folder: str, cursor: Cursor) -> bool:
        """STATUS is cheap, but it may be stale for the selected folder, and some servers leave parts of it out."""
        if folder in (INBOX, self._selected):
            return False
        status = _unless_refused(lambda: client.folder_status(folder, ["UIDVALIDITY", "UIDNEXT"])) or {}
        return (status.get(b"UIDVALIDITY"), status.get(b"UIDNEXT")) == (cursor.uid_validity, cursor.last_uid + 1)

    def _find(
        self, client: Any, folder: str, cursor: Cursor | None, since: date | None, again: Collection[int]
    ) -> tuple[Cursor, list[int]]:
        if folder == self._selected and not (again or self._found_empty):
            client.noop()  # Or a search would miss mail that has just arrived. Selecting a large folder is slow.
            validity = self._selected_validity
        else:
            validity = self._select(client, folder)

        def search(*criteria: object) -> list[int]:
            """May find too much. Some servers refuse a search that finds nothing."""
            found = [] if self._found_empty else _unless_refused(lambda: client.search(list(criteria)))
            return sorted(client.search("ALL") if found is None else found)

        if cursor and cursor.uid_validity == validity:
            found = search("UID", f"{min([cursor.last_uid + 1, *again])}:*")
            uids = [uid for uid in found if uid > cursor.last_uid or uid in again]
            return Cursor(validity, max([cursor.last_uid, *uids])), uids
        end = Cursor(validity, max(search("UID", "*"), default=0))
        return end, search("SINCE", since) if since else []

    def _select(self, client: Any, folder: str) -> int:
        """Returns the folder's UIDVALIDITY."""
        self._selected = None
        found = client.select_folder(folder, readonly=True)
        self._selected_validity, self._found_empty = int(found[b"UIDVALIDITY"]), found.get(b"EXISTS") == 0
        self._selected = folder
        return self._selected_validity

    def _fetch(self, folder: str, uids: Sequence[int], fields: list[str]) -> dict[int, list[Any]]:
        """The fields of each mail for which the server gives them all."""
        names = [field.replace(".PEEK", "").encode() for field in fields]

        def command(some: Sequence[int], client: Any) -> Any:
            if self._selected != folder and self._select(client, folder) != self._validities[folder]:
                self._selected = None
                raise Denied(_RENUMBERED)
            return client.fetch(some, fields)

        found: dict[int, list[Any]] = {}
        chunks = [uids[start : start + _CHUNK] for start in range(0, len(uids), _CHUNK)]
        while chunks:
            some = chunks.pop()
            with suppress(Denied):
                answer = self._ask(partial(command, some))
                values = {uid: [answer.get(uid, {}).get(name) for name in names] for uid in some}
                found |= {uid: given for uid, given in values.items() if None not in given and b"" not in given}
            # One bad mail may spoil the answer for the others.
            if len(some) > 1:
                missing = [uid for uid in some if uid not in found]
                chunks += filter(None, (missing[::2], missing[1::2]))
        return found

    def _ask(self, command: Callable[[Any], T]) -> T:
        """A command that breaks a new connection as well as the last is denied, if the server still lets us in."""
        try:
            with self._session() as client:
                return command(client)
        except _Dropped:
            pass  # Servers hang up between cycles.
        try:
            with self._session() as client:
                return command(client)
        except _Dropped as dropped:
            with self._session() as client:
                client.noop()
            raise Denied(f"the connection broke: {dropped.reason}") from None

    @contextmanager
    def _session(self) -> Iterator[Any]:
        if self._client is None:
            self._connect()
        try:
            yield self._client
        except _BROKEN as error:
            self.close()
            raise _Dropped(self._account.unreachable(error), error) from None
        except IMAPClientError as error:
            raise Denied(_words(error)) from None

    @contextmanager
    def _essential(self) -> Iterator[None]:
        """Without its inbox, a server is as good as down."""
        try:
            yield
        except Denied as denial:
            self.close()
            raise self._account.inbox_denied(str(denial)) from None

    def _connect(self) -> None:
        server, secret = self._account.server, self._account.secret()
        context = tls_context(server.ca_file)
        try:
            self._client = client = IMAPClient(
                server.host,
                server.port,
                ssl=server.security == "tls",
                ssl_context=context,
                timeout=server.timeout.total_seconds(),
            )
            client.normalise_times = False
            client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each APPEND stalls at its end.
            if server.security == "starttls":
                client.starttls(context)
            if server.oauth2:
                client.oauth2_login(server.user, secret)
            elif secret.isascii():
                client.login(server.user, secret)
            else:
                client.plain_login(server.user, secret)
            if client.has_capability("ID"):  # Some servers open no folder to a client without a name.
                _unless_refused(lambda: client.id_({"name": "moderator"}))
        except (*_BROKEN, IMAPClientError) as error:
            self.close()
            if isinstance(error, LoginError):
                raise self._account.login_refused(_words(error), secret) from None
            raise self._account.unreachable(error) from None

    def idle(self, wake: Callable[[], None], stop: threading.Event) -> bool:
        """Call `wake` whenever mail may have come, until `stop`. False if the server has no IDLE."""
        with self._essential(), self._session() as client:
            if not client.has_capability("IDLE"):
                return False
            self._select(client, INBOX)
            while not stop.is_set():
                client.idle()
                wake()  # For the news that ended the last IDLE, and for mail that came between the two.
                # Any word from the server, or its hanging up, ends the wait, and DONE then finds out which.
                # idle_check would not do: it loses half-arrived lines, and spins on a dead connection.
                renew_at = time.monotonic() + _IDLE_RENEWAL
                stop.wait(_SHORTEST_IDLE)
                while not select([client.socket()], [], [], 1)[0] and time.monotonic() < renew_at:
                    if stop.is_set():
                        return True
                client.idle_done()
        return True


class _Dropped(ServerError):
    def __init__(self, problem: ServerError, cause: Exception) -> None:
        super().__init__(str(problem))
        self.reason = _words(cause)


def _namespace(client: Any) -> str:
    """Some servers keep every folder under `INBOX.`."""
    found = _unless_refused(client.namespace) if client.has_capability("NAMESPACE") else None
    return str(found.personal[0][0]) if found and found.personal else ""


def _unless_refused(command: Callable[[], T]) -> T | None:
    try:
        return command()
    except _BROKEN:
        raise
    except IMAPClientError:
        return None


def _words(error: Exception) -> str:
    return " ".join(str(error).removeprefix("b'").removesuffix("'").split())[:200]
