"""Keeping `moderator run` going by the system's own means: systemd, launchd or the Task Scheduler."""

import getpass
import hashlib
import os
import plistlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path, PurePath
from xml.sax.saxutils import escape

from moderator.config import Config
from moderator.errors import Failure, InputError
from moderator.files import write_atomically
from moderator.runtime.locks import is_held


@dataclass(frozen=True)
class Service:
    file: Path
    text: str
    start: list[list[str]]  # Commands.
    stop: list[list[str]]
    encoding: str = "utf-8"


def for_this_machine(config_file: Path) -> Service:
    """Each config has a service of its own."""
    path = config_file.resolve()
    name = f"moderator-{hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}"
    arguments = ["-m", "moderator", "--config", str(path), "run"]
    if sys.platform == "win32":
        return scheduled_task(name, PurePath(sys.executable).with_name("pythonw.exe"), arguments, path.parent)
    if sys.platform == "darwin":
        return launchd_agent(name, [sys.executable, *arguments], os.getuid())
    return systemd_unit(name, [sys.executable, *arguments])


def systemd_unit(name: str, command: list[str]) -> Service:
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"})
    words = " ".join(f'"{word.translate(escapes)}"' for word in command)
    text = (
        "[Unit]\nDescription=Play-by-email game moderator\n\n"
        f"[Service]\nExecStart={words}\nRestart=always\nRestartSec=30\n\n"
        "[Install]\nWantedBy=default.target\n"
    )
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    control, unit = ["systemctl", "--user"], f"{name}.service"
    start = [[*control, "daemon-reload"], [*control, "enable", "--now", unit]]
    return Service(folder / unit, text, start, [[*control, "disable", "--now", unit]])


def launchd_agent(name: str, command: list[str], user_id: int) -> Service:
    file, log = Path.home() / "Library/LaunchAgents" / f"{name}.plist", Path.home() / "Library/Logs" / f"{name}.log"
    keys = {"Label": name, "ProgramArguments": command, "RunAtLoad": True, "KeepAlive": True, "ThrottleInterval": 30}
    text = plistlib.dumps(keys | {"StandardErrorPath": str(log)}).decode()
    start, stop = (
        ["launchctl", "bootstrap", f"gui/{user_id}", str(file)],
        ["launchctl", "bootout", f"gui/{user_id}/{name}"],
    )
    return Service(file, text, [start], [stop])


def scheduled_task(name: str, program: PurePath, arguments: list[str], folder: Path) -> Service:
    """It is started every five minutes unless it is running, which covers a restart, a sleep and a crash alike."""
    text = f"""<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT5M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="GM"><UserId>{escape(getpass.getuser())}</UserId><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
  </Settings>
  <Actions Context="GM">
    <Exec>
      <Command>{escape(str(program))}</Command>
      <Arguments>{escape(subprocess.list2cmdline(arguments))}</Arguments>
    </Exec>
  </Actions>
</Task>
"""
    file, task = folder / f"{name}.xml", ["/TN", name]
    start = [["schtasks", "/Create", *task, "/XML", str(file), "/F"], ["schtasks", "/Run", *task]]
    return Service(file, text, start, [["schtasks", "/End", *task], ["schtasks", "/Delete", *task, "/F"]], "utf-16")


def install(service: Service, config: Config) -> None:
    if variable := config.imap.password_env or config.smtp.password_env:
        raise InputError(f"a service cannot see {variable}; give the config `password` or `password_command` instead")
    uninstall(service)
    service.file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(service.file, service.text.encode(service.encoding))
    for command in service.start:
        if why := _failure(command):
            service.file.unlink()
            raise Failure(
                f"{command[0]} would not start the service ({why}); leave `moderator web` or `moderator run` open"
            )


def uninstall(service: Service) -> None:
    if service.file.exists():
        for command in service.stop:
            _failure(command)  # It may have stopped already.
        service.file.unlink()


def is_running(service: Service, config: Config) -> bool:
    """By the daemon's own lock, since each system says so in its own words and its user's language."""
    return service.file.exists() and config.data.is_dir() and is_held(config.data, "daemon")


def _failure(command: list[str]) -> str | None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (done.stderr.strip() or f"exit status {done.returncode}") if done.returncode else None
