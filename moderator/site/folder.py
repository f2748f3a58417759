"""The site's folder. Its manifest says which files are ours, and what each was made from."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from moderator.files import write_atomically

MANIFEST = ".published.json"


@dataclass(frozen=True)
class Page:
    name: str
    build: Callable[[], str | None]  # None if the file cannot be made.
    source: object = None  # What it is made from. If given, it is built only when this changes.


def digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16]


def manifest(folder: Path) -> dict[str, str]:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        return listed if isinstance(listed, dict) else dict.fromkeys(listed, "")  # The first release wrote a list.
    except (OSError, ValueError, TypeError):
        return {}


def update(folder: Path, pages: Iterable[Page], look: str, *, thorough: bool) -> tuple[int, int]:
    """Returns how many files were written, and how many there are. `thorough` builds even what seems unchanged."""
    folder.mkdir(parents=True, exist_ok=True)
    old, marks, written = manifest(folder), {}, 0
    for page in pages:
        mark = "" if page.source is None else digest(look, page.source)
        if thorough or not mark or mark != old.get(page.name) or not (folder / page.name).exists():
            if (text := page.build()) is None:
                continue
            written += _write(folder / page.name, text.encode())
        marks[page.name] = mark
    for gone in old.keys() - marks.keys():
        (folder / Path(gone).name).unlink(missing_ok=True)
    _write(folder / MANIFEST, json.dumps(marks).encode())
    return written, len(marks)


def _write(path: Path, data: bytes) -> bool:
    changed = not path.is_file() or path.read_bytes() != data
    if changed:
        write_atomically(path, data)
    return changed
