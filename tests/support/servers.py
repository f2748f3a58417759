"""Real mail servers on loopback, and ways to make them misbehave."""

import asyncio
import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from imapclient import IMAPClient

from moderator.demo.servers import HOST, PASSWORD, EmbeddedSmtp, await_port, free_port
from tests.support.refusals import Refusals

DOVECOT = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")


class Dovecot:
    """Any user name logs in, and gets an empty mailbox."""

    def __init__(self, certificates, passdb=None):
        self.folder = Path(tempfile.mkdtemp(prefix="dove"))
        self.folder.chmod(0o755)
        self.port, self.tls_port = free_port(), free_port()
        self._certificates = certificates
        self.owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        (self.folder / "mail").mkdir()
        os.chown(self.folder / "mail", self.owner.pw_uid, self.owner.pw_gid)
        unprivileged = f"""
            default_internal_user = {self.owner.pw_name}
            default_login_user = {self.owner.pw_name}
            default_internal_group = {grp.getgrgid(self.owner.pw_gid).gr_name}
        """
        (self.folder / "dovecot.conf").write_text(f"""
            base_dir = {self.folder}/run
            state_dir = {self.folder}/state
            log_path = {self.folder}/log
            listen = {HOST}
            protocols = imap
            ssl = required
            ssl_cert = <{certificates.server_file}
            ssl_key = <{certificates.server_file}
            first_valid_uid = 1
            mail_location = maildir:{self.folder}/mail/%u
            mail_fsync = never
            mail_max_userip_connections = 100
            auth_failure_delay = 0
            {"" if os.geteuid() == 0 else unprivileged}
            {passdb or f"passdb {{{chr(10)}driver = static{chr(10)}args = password={PASSWORD}{chr(10)}}}"}
            userdb {{
              driver = static
              args = uid={self.owner.pw_uid} gid={self.owner.pw_gid} home={self.folder}/mail/%u
            }}
            service imap-login {{
              chroot =
              inet_listener imap {{
                port = {self.port}
              }}
              inet_listener imaps {{
                port = {self.tls_port}
              }}
            }}
            service anvil {{
              chroot =
              unix_listener anvil-auth-penalty {{
                mode = 0
              }}
            }}
        """)
        self._process = subprocess.Popen([DOVECOT, "-F", "-c", self.folder / "dovecot.conf"])
        await_port(self.port, self._process)

    def close(self):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def mailbox(self, user, token=None):
        return DovecotMailbox(self, user, self._certificates, token)


class DovecotMailbox:
    """The same face as EmbeddedImap."""

    def __init__(self, server, user, certificates, token):
        self.port, self.tls_port, self.maildir = server.port, server.tls_port, server.folder / "mail" / user
        self.owner = server.owner
        context = ssl.create_default_context(cafile=certificates.ca_file)
        self.client = IMAPClient(HOST, self.tls_port, ssl_context=context, timeout=30)
        self.client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if token:
            self.client.oauth2_login(user, token)
        else:
            self.client.login(user, PASSWORD)

    def deliver(self, data, at, folder="INBOX"):
        self.client.append(folder, data, msg_time=at)

    def renumber(self):
        """As after a rebuilt index: a new UIDVALIDITY and new UIDs. Returns the new validity."""
        before = self.client.folder_status("INBOX", ["UIDVALIDITY"])[b"UIDVALIDITY"]
        self.client.select_folder("INBOX")
        old = self.client.search("ALL")
        self.client.copy(old, "INBOX")
        self.client.delete_messages(old)
        self.client.close_folder()
        update = ["mailbox", "update", "-u", self.maildir.name, "--uid-validity", str(before + 1000), "INBOX"]
        subprocess.run(["doveadm", "-c", self.maildir.parent.parent / "dovecot.conf", *update], check=True)
        return before + 1000

    def close(self):
        with suppress(OSError):
            self.client.shutdown()


class FaultySmtp(EmbeddedSmtp, Refusals):
    def __init__(self, certificates, accept, **options):
        self.good_tokens, self.submissions = set(), 0
        Refusals.__init__(self, accept)
        EmbeddedSmtp.__init__(self, certificates, accept, **options)

    async def handle_MAIL(self, server, session, envelope, address, options):
        self.submissions += 1
        if refusal := self.at_mail(session) if callable(self.at_mail) else self.at_mail:
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if reply := self.reply_to_rcpt(address):
            return reply
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return await super().handle_DATA(server, session, envelope)
        (recipient,) = envelope.rcpt_tos
        fault = self.reply_to_data(envelope.mail_from, recipient, envelope.original_content) or "250 OK"
        if fault == "hang":
            await asyncio.sleep(60)
        if fault == "slow":
            await asyncio.sleep(1.3)
            return "250 OK"
        if fault == "drop":
            server.transport.abort()
        return fault

    async def auth_XOAUTH2(self, server, arguments):
        from base64 import b64decode

        from aiosmtpd.smtp import AuthResult

        token = b64decode(arguments[1]).decode().split("auth=Bearer ")[1].strip("\1")
        return AuthResult(success=token in self.good_tokens, handled=False)


class Relay:
    """A TCP relay to a local server. `mode` is "pass", "down" or "hang"; `budget` cuts after so many bytes."""

    def __init__(self, port):
        self._target, self.mode, self.budget, self.connections = port, "pass", None, 0
        self._listener = socket.create_server((HOST, 0))
        self.port, self._open = self._listener.getsockname()[1], []
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self.connections += 1
                if self.mode == "down":
                    client.close()
                    continue
                server = socket.create_connection((HOST, self._target))
                self._open += [client, server]
                for source, sink in ((client, server), (server, client)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pump, args=(source, sink), daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.budget is not None:
                    data, self.budget = data[: self.budget], max(0, self.budget - len(data))
                if self.mode != "hang":
                    self._pass_on(data, source, sink)
                if self.budget == 0:
                    break
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        source.close()

    def _pass_on(self, data, source, sink):
        sink.sendall(data)

    def cut(self):
        ends, self._open = self._open, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()


class ScriptedImap(Relay):
    """Stands before a server without TLS. `script(command)` may return another command, an answer, or "drop"."""

    def __init__(self, port):
        self.script, self.commands = lambda command: None, []
        super().__init__(port)

    def _pass_on(self, data, source, sink):
        if source.getsockname()[1] != self.port or not data.strip():
            return sink.sendall(data)
        tag, _, command = data.decode().partition(" ")
        self.commands.append(command.strip())
        line = self.script(command.strip())
        if line == "drop":
            raise ConnectionResetError
        if line is None:
            return sink.sendall(data)
        *untagged, last = line.split("\r\n")
        answered = last.startswith(("OK", "NO", "BAD"))
        return (source if answered else sink).sendall("\r\n".join([*untagged, f"{tag} {last}", ""]).encode())
