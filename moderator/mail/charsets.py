"""Text from bytes whose label may be missing or wrong."""

import codecs

from moderator import files

# Names that Python lacks, and charsets whose senders really use a superset.
_CHARSETS = {
    "windows-874": "cp874",
    "windows-31j": "cp932",
    "shift_jis": "cp932",
    "x-sjis": "cp932",
    "iso-8859-8-i": "iso-8859-8",
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "ks_c_5601-1987": "cp949",
    "euc-kr": "cp949",
    "x-mac-roman": "mac_roman",
}
_NOT_FOR_MAIL = ("punycode", "idna", "unicode-escape", "raw-unicode-escape", "undefined")
_NOT_IN_CP1252 = b"\x81\x8d\x8f\x90\x9d"
_MOST_DAMAGED = 250_000  # Mending costs a call for each bad byte.


def decode(data: bytes, charset: str | None = None, *, guess: bool = False) -> str:
    """The bytes outrank their label: text that is valid UTF-8 is hardly ever anything else.

    With `guess`, text that fits neither is mended or given to a detector: too slow for every header and part.
    """
    label = (charset or "").lower()
    if b"\x1b$B" in data and not label.startswith("iso-2022"):
        label = "iso-2022-jp"
    evident = files.evident_encoding(data)
    labelled = [] if not label or label.startswith(("utf-16", "utf-32")) else [_CHARSETS.get(label, label)]
    seven_bit = label.startswith(("iso-2022", "utf-7", "hz"))
    for encoding in [evident] if evident else [*labelled, "utf-8"] if seven_bit else ["utf-8", *labelled]:
        try:
            if codecs.lookup(encoding).name not in _NOT_FOR_MAIL:
                return data.decode(encoding).encode(errors="replace").decode()
        except (LookupError, ValueError):
            continue
    if evident and guess and len(data) <= _MOST_DAMAGED:
        return data.decode(evident, "replace")
    # One bad byte must not garble the rest of a UTF-8 text.
    patched = data.decode(errors="replace")
    damaged = patched.count("\ufffd")
    if len(patched) - len(patched.encode("ascii", "ignore")) > 2 * damaged or damaged > _MOST_DAMAGED:
        return patched
    return files.decode(data) if guess else data.translate(None, _NOT_IN_CP1252).decode("cp1252")
