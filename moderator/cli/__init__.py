"""The `moderator` command. Each handler's module is imported only when it is needed."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from moderator.cli.arguments import parser
from moderator.cli.terminal import complain
from moderator.errors import Failure, InputError


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Whatever goes to a file or a pipe is UTF-8. Windows would choose its own code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    options = parser().parse_args(arguments)
    options.config = options.config or Path(os.environ.get("MODERATOR_CONFIG") or "config.yaml")
    module, _, function = options.handler.partition(":")
    try:
        return int(getattr(import_module(f"moderator.cli.{module}"), function)(options) or 0)
    except InputError as error:
        complain(str(error))
        return 2
    except Failure as error:
        complain(str(error))
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except KeyboardInterrupt:
        return 130
