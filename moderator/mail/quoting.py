"""Telling what the sender typed from what they quoted. It goes by shape, not by language."""

import re
from collections.abc import Callable

from moderator.mail.lines import Line, Role
from moderator.mail.marks import CLOSING, OPENING, WIDTH

IsOrder = Callable[[str], bool]

_MARK = re.compile(r"[\s\ufeff\u200b-\u200f]*(?:[>＞|│┃»›}\]%]|&gt;|[:!](?:\s|$)|[A-Za-z]{1,12}>(?:\s|$))")
_SIGNATURE = re.compile(r"(?:--|—|__)\s*|-----BEGIN PGP SIGNATURE-----")
_BANNER = re.compile(r"[-=_—─]{2,}+ ?([^\W\d_][^\n]{1,60}?) ?[-=_—─]{2,}+")
_HEADING = re.compile(r"(?i)order|\bmoves?\b|\bplays?\b|\bsets?\b|\bturn\b|\bpress\b")
_RULE = re.compile(r"[-=_—─*]{8,}")
_LABELLED = re.compile(r"\W{0,3}([^\W\d_][^\d:：]{0,24}?)\W{0,2}[:：]\W{0,2}\s*\S")
_FROM = re.compile(
    r"(?i)from|von|de|da|van|fra|från|od|от|lähettäjä|kimden|feladó|差出人|发件人|寄件者|보낸 ?사람|מאת|من"
)
_ADDRESS = re.compile(r"[\w.+-]@[\w-]")
_BRACKETED_ADDRESS = re.compile(r"[<\[(] ?[^\s<>@]{1,64}@[^\s<>]{1,100} ?[>\])]")
_TIME = re.compile(r"(?<!\d)\d{1,2}[:.h]\d\d(?![\d./])")
_DATE = re.compile(r"(?<!\d)(?:20\d\d|\d{1,2}[./-]\d{1,2}[./-]\d\d)(?!\d)")
# A shortcut for attributions with no address or date in them. Others are found by shape.
_WROTE = re.compile(
    r"(?i)\b(?:wrote|writes|quoting|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|kirjoitti|napisał|"
    r"napsal|pisze|írta|yazdı|пишет|писал|написал|forwarded message)|写道|寫道|작성|書きました"
)
_NEAR = 3  # An attribution may wrap over this many lines.


def mark_quotes(lines: list[Line], is_order: IsOrder) -> None:
    """Give each line that was not typed its role."""
    for line in lines:
        if line.role == "typed" and _MARK.match(line.text):
            line.role = "quoted"
    _mark_wrapped_tails(lines)

    inside: Role | None = None  # A stretch with no marks, which runs to our closing word or to the end.
    for place, line in enumerate(lines):
        text = line.text.strip()
        if line.role == "break" and inside == "signature":
            inside = None
        elif inside and line.role in ("typed", "attribution"):
            line.role = inside
            inside = None if CLOSING in text and inside != "signature" else inside
        elif line.role == "quoted":
            # A signature above the quote does not hide an answer below it.
            inside = None if inside == "signature" else inside
        elif line.role == "typed" and OPENING in text:
            inside = line.role = "our own text"
        elif line.role == "typed" and _SIGNATURE.fullmatch(text):
            inside = line.role = "signature"
        elif line.role == "attribution" or (line.role == "typed" and _introduces(lines, place, is_order)):
            inside = None if _marked_quote_follows(lines, place) else "quoted"


def _introduces(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    """Whether a quote is announced here; if so the announcing lines are given their role."""
    text = lines[place].text.strip()
    if not text or len(text) > 300:
        return False
    if text[0] in "-=_—─" and (banner := _BANNER.fullmatch(text)):
        if not _HEADING.search(banner[1]) and not is_order(banner[1]):
            lines[place].role = "banner"
            return True
    elif (":" in text or "：" in text) and _header_block(lines, place, is_order):
        return True
    if (text[-1] in ":：" or "@" in text or text.endswith(("wrote", "...", "…"))) and not is_order(text):
        return _attribution(lines, place, is_order)
    return False


def _header_block(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    first = _LABELLED.match(lines[place].text.strip())
    if not first:
        return False
    block: list[Line] = []
    gap = 0
    for line in lines[place : place + 12]:
        text = line.text.strip()[:300]
        if line.role != "typed" or OPENING in text:
            break
        if _LABELLED.match(text):
            block.append(line)
            gap = 0
        elif (gap := gap + 1) > 1:  # One blank or wrapped line may come between headers.
            break
    if len(block) < (2 if _FROM.fullmatch(first[1]) else 3):
        return False
    heads = " ".join(line.text[:300] for line in block)
    dated = bool(_TIME.search(heads) and _DATE.search(heads))
    if not (_FROM.fullmatch(first[1]) or dated or _ADDRESS.search(lines[place].text[:300])):
        return False
    if any(is_order(line.text) for line in block[:3]):
        return False
    for line in block:
        line.role = "header block"
    return True


def _attribution(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    last = lines[place].text.strip()
    window = [lines[place]]
    for line in reversed(lines[max(0, place - _NEAR + 1) : place]):
        # Only a line cut short by the margin runs on into the next.
        text = line.text.strip()
        if line.role != "typed" or not (30 <= len(text) <= 300 or "@" in text[:300]) or is_order(text):
            break
        window.insert(0, line)
    text = " ".join(line.text.strip()[:300] for line in window)
    stamp = bool(_DATE.search(text) and _TIME.search(text))
    named = bool(_BRACKETED_ADDRESS.search(text)) and (len(window) == 1 or "@" in last or len(last.split()) < 3)
    wrote = bool(_WROTE.search(last))
    if last[-1] not in ":：":
        found = bool(_DATE.search(text)) and (wrote or (stamp and named))
    else:
        found = wrote or ((named or stamp) and not _HEADING.search(last))
    if found:
        for line in window:
            line.role = "attribution"
    return found


def _marked_quote_follows(lines: list[Line], place: int) -> bool:
    for line in lines[place + 1 : place + 40]:
        text = line.text.strip()
        if line.role == "quoted":
            return True
        if line.role == "typed" and text and not _RULE.fullmatch(text):
            # The rest of the introduction: an attribution's last word, or headers under a banner.
            rest = len(text) < 300 and (text[-1] in ":：" or (_LABELLED.match(text) and not _HEADING.search(text[:8])))
            if not rest or OPENING in text:
                return False
    return False


def _mark_wrapped_tails(lines: list[Line]) -> None:
    """Some clients wrap a quote after marking it, and leave the overflow unmarked."""
    quoted = [line.text.rstrip() for line in lines if line.role == "quoted"]
    width = max((len(text) for text in quoted if " " in text[3:]), default=0)
    ours = any(OPENING in text for text in quoted)
    if not ours and width < 40:
        return
    above = ""
    for line in lines:
        text = line.text.strip()
        if line.role == "typed" and above and text and len(above) + 1 + len(text.split(None, 1)[0]) > width:
            # Too long for the line above, yet short enough to have been part of a line of ours.
            if ours and len(above) + len(text) <= WIDTH + 1 and width < WIDTH:
                line.role = "quoted"
            line.maybe_wrapped = True
        follows_on = (line.role == "quoted" or line.maybe_wrapped) and CLOSING not in text
        above = line.text.rstrip() if follows_on and _MARK.fullmatch(text) is None else ""
