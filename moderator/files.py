"""The GM's files, read the same however they were saved."""

import codecs
import getpass
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from moderator.errors import InputError

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000

_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_USUAL_IN_NAMES = "áàâäãåçéèêëíìîïñóòôöõøúùûüßÅÉÖ‘’“”–£"
_HASH_IN_A_VALUE = re.compile(r"""(?m)^[ -]*(name|password|client_secret):(?: +[^\s"'“‘#][^#\n]*)? #\S+ *$""")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def evident_encoding(data: bytes) -> str | None:
    """The encoding that the bytes themselves prove, by a BOM or by UTF-16's zero bytes."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def decode(data: bytes) -> str:
    if encoding := evident_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(_legacy_encoding(data), "replace")


def _legacy_encoding(data: bytes) -> str:
    """Western text has an accent here and there; other scripts have whole runs of high bytes."""
    if b"\xff\xff\xff" in data.translate(bytes(128) + b"\xff" * 128):
        from charset_normalizer import from_bytes

        if best := from_bytes(data[:50_000]).best():
            return best.encoding
    # No detector that we tried reads "Café" rightly as both Windows and Excel for Mac save it.
    return max(("cp1252", "mac_roman"), key=lambda name: sum(map(data.decode(name, "replace").count, _USUAL_IN_NAMES)))


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """At most one byte more than `limit`."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_text(path: Path) -> str:
    return as_text(read_bytes(path), str(path))


def as_text(data: bytes, source: str) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(f"{source}: the file is over the limit of {MAX_BYTES:,} bytes")
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    # Text copied from a web page may bring its code fence. A blank line in its place keeps the line numbers.
    fenced = re.fullmatch(r"```\w*(\n.*\n)```\s*+", text, re.S)
    return fenced[1] if fenced else text


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the file's place only if all goes well."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    with replacing(path) as draft:
        draft.touch(0o600 if private else 0o644)
        if private:
            make_private(draft)
        draft.write_bytes(data)


def make_private(path: Path) -> None:
    """Only its owner may read it. On Windows that goes for whatever is later made in a folder, too."""
    if sys.platform == "win32":
        grant = f"{getpass.getuser()}:{'(OI)(CI)' if path.is_dir() else ''}F"
        command = ["icacls", str(path), "/inheritance:r", "/grant:r", grant]
        subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    else:
        path.chmod(0o700 if path.is_dir() else 0o600)


def read_yaml(path: Path) -> dict[str, Any]:
    return parse_yaml(read_bytes(path), str(path))


def parse_yaml(content: bytes, source: str) -> dict[str, Any]:
    """Every scalar stays text, so that `18:00` and `No` mean what they say; models convert them."""
    text = as_text(content, source).replace("\u00a0", " ")
    if cut_short := _HASH_IN_A_VALUE.search(text):
        line = text.count("\n", 0, cut_short.start()) + 1
        raise InputError(f"{source}: line {line}: {cut_short[1]}: a # begins a comment; put the whole value in quotes")
    try:
        _check_size(yaml.parse(text, _LOADER))
        documents = [data for node in yaml.compose_all(text, _LOADER) if (data := _plain(node)) is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabs = "\t" in "".join(text.split("\n")[line - 1 : line])
        hint = "indent with spaces, not tabs" if tabs else "check the indentation, colons and brackets"
        raise InputError(f"{source}: line {line}: {error.problem}; {hint}") from None
    except (yaml.YAMLError, InputError, RecursionError) as error:
        raise InputError(f"{source}: {str(error).splitlines()[0]}") from None
    if len(documents) > 1:
        raise InputError(f"{source}: the file holds several documents; remove the `---` between them")
    if not documents or not isinstance(documents[0], dict):
        raise InputError(f"{source}: the file must be lines of `key: value`")
    return documents[0]


def _check_size(events: Iterator[yaml.Event]) -> None:
    """Before anything is built. An alias counts as all the values that it stands for."""
    values, sizes, opened = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise _fault(event, f"*{event.anchor} refers to nothing; put quotes round text that starts with *")
            values += sizes[event.anchor]
        elif isinstance(event, yaml.NodeEvent):
            opened.append((event.anchor, values))
            values += 1
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > MAX_DEPTH:
            raise _fault(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if values > MAX_VALUES:
            raise _fault(event, f"over the limit of {MAX_VALUES:,} values, counting aliases in full")


def _plain(node: yaml.Node) -> object:
    """Unlike PyYAML's own loaders, this refuses a repeated key. A key with no value is left out."""
    if isinstance(node, yaml.ScalarNode):
        return None if not node.style and node.value in ("", "~") else _unquoted(node.value)
    if isinstance(node, yaml.SequenceNode):
        return list(map(_plain, node.value))
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(name := _plain(key), str):
            raise _fault(key, "a key must be plain text")
        if name in mapping:
            raise _fault(key, f"the key {name!r} is repeated; keep one")
        mapping[name] = _plain(value)
    merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
    return merged | {name: value for name, value in mapping.items() if value not in (None, "null")}


def _fault(at: yaml.Event | yaml.Node, problem: str) -> InputError:
    return InputError(f"line {at.start_mark.line + 1 if at.start_mark else 1}: {problem}")


def _unquoted(text: str) -> str:
    """Word processors curl the quotes that YAML would have taken off."""
    curled = len(text) > 1 and text[0] + text[-1] in ("“”", "‘’") and text[0] not in text[1:]
    return text[1:-1] if curled else text
