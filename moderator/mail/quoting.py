"""Telling what the sender typed from what they quoted. It goes by shape, not by language."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from moderator.mail.lines import IsOrder, Line, Role
from moderator.marks import CLOSING, OPENING, WIDTH

_MARK = re.compile(r"[\s\ufeff\u200b-\u200f]*(?:[>＞|│┃»›}\]%]|&gt;|[:!](?:\s|$)|[A-Za-z]{1,12}>(?:\s|$))")
_SIGNATURE = re.compile(r"(?:--|—|__)\s*|-----BEGIN PGP SIGNATURE-----")
_BANNER = re.compile(r"([-=_—─]{2,}+) ?([^\W\d_][^\n]{1,200}?) ?[-=_—─]{2,}+")
_HEADING = re.compile(r"(?i)\borders?\b|\bmoves?\b|\bplays?\b|\bsets?\b|\bturn\b")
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
# No client's attribution has these words, or a sentence that ends before it does.
_TALK = re.compile(
    r"\bI\b|\b(?i:my|mine|me|sorry|please|here|you|your|so|but|are|these|those|this)\b|[a-z\d]{4}[.!?] +[A-Z]"
)
_ENDS_IN_ADDRESS = re.compile(r"@[\w.-]+ ?[>\])]* ?[:：]?$")
_LIST_OR_SETTING = re.compile(r"- |[a-z_]+:")
_ABOUT_MAIL = re.compile(r"(?i)mail|messag|mensa|original|forward|reply|wrote|nachricht|bericht|@|[^ -~]")
_LONG_WORD = re.compile(r"<?https?://\S+|[^\s%]{30,}|\S+/end>")
_LONGEST = 300  # No line of an introduction is longer.
_WRAPS_OVER = 3


def mark_quotes(lines: list[Line], is_order: IsOrder, looks: int) -> None:
    """Give each line that was not typed its role."""
    for line in lines:
        if line.role is Role.TYPED and (line.text[:1] == ">" or _MARK.match(line.text)):
            line.role = Role.QUOTED
    _mark_wrapped_tails(lines, is_order)
    _unmark_lone_headers(lines)
    _mark_unmarked_stretches(lines, is_order, looks)


def _mark_unmarked_stretches(lines: list[Line], is_order: IsOrder, looks: int) -> None:
    """Signatures, and quotes with no `>`. At most `looks` lines are tried as the introduction of one."""
    inside: Role | None = None  # A stretch with no marks, which runs to our closing word or to the end.
    ordered, searched = False, 0
    for place, line in enumerate(lines):
        text = line.text.strip()
        if line.role in (Role.BREAK, Role.QUOTED):
            # A signature does not hide an answer below the quote, or after a picture.
            inside = None if inside == Role.SIGNATURE else inside
        elif inside:
            line.role = inside
            # Below a quote there is either the whole answer, or only older mail.
            if CLOSING in text and inside != Role.SIGNATURE:
                ordered = ordered or any(one.role == Role.TYPED and is_order(one.text) for one in lines[searched:place])
                inside, searched = Role.UNMARKED_QUOTE if ordered else None, place
        elif not (OPENING in text or _may_introduce(text) or line.role == Role.ATTRIBUTION):
            continue
        elif line.role == Role.TYPED and OPENING in text:
            inside = line.role = Role.OUR_OWN_TEXT
        elif line.role == Role.TYPED and _SIGNATURE.fullmatch(text):
            inside = line.role = Role.SIGNATURE
        elif line.role == Role.ATTRIBUTION or (
            line.role == Role.TYPED and (looks := looks - 1) > 0 and _introduces(lines, place, is_order)
        ):
            inside = None if _marked_quote_follows(lines, place) else Role.UNMARKED_QUOTE


def _may_introduce(text: str) -> bool:
    signed = ":" in text or "：" in text or "@" in text
    return signed or text.startswith(("-", "=", "_", "—", "─")) or text.endswith(("wrote", "...", "…"))


def _stamped(text: str) -> bool:
    return bool(_DATE.search(text) and _TIME.search(text))


def _order_follows(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    following = next((line for line in lines[place + 1 : place + 4] if line.text.strip()), None)
    return following is not None and following.role == Role.TYPED and is_order(following.text)


def _introduces(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    """Whether a quote is announced here; if so the announcing lines are given their role."""
    text = lines[place].text.strip()
    if not text or len(text) > _LONGEST:
        return False
    if text[0] in "-=_—─" and (banner := _BANNER.fullmatch(text)):
        # People rule off their own headings too, but seldom with a client's long row of dashes.
        homemade = not banner[1].startswith("----") and (
            not _ABOUT_MAIL.search(banner[2]) or _order_follows(lines, place, is_order)
        )
        if not (homemade or _HEADING.search(banner[2]) or is_order(banner[2])):
            lines[place].role = Role.BANNER
            return True
    elif (":" in text or "：" in text or "@" in text) and _header_block(lines, place, is_order):
        return True
    if (text[-1] in ":：" or "@" in text or text.endswith(("wrote", "...", "…"))) and not is_order(text):
        return _attribution(lines, place, is_order)
    return False


def _header_block(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    label, addressed = _LABELLED.match(lines[place].text.strip()), "@" in lines[place].text
    says_from = bool(label and _FROM.fullmatch(label[1]))
    if label and label[1][0].islower() and not says_from:
        return False  # Clients give their labels a capital, and a league file's keys have none.
    if not (says_from or addressed or (label and _DATE.search("".join(li.text for li in lines[place : place + 4])))):
        return False
    block = _header_lines(lines[place : place + 12], is_order, labelled=bool(label))
    heads = " ".join(line.text[:_LONGEST] for line in block[:5])
    if label:
        evidence = _stamped(heads) or (_ADDRESS.search(heads) and (says_from or addressed))
        found = len(block) >= (2 if says_from else 3) and (evidence or (says_from and len(block) > 2))
    else:
        found = _stamped(heads) and _are_headers_without_colons(block)
    for line in block if found else []:
        line.role = Role.HEADER_BLOCK
    return bool(found)


def _header_lines(lines: list[Line], is_order: IsOrder, *, labelled: bool) -> list[Line]:
    block, gap = [], 0
    for line in lines:
        text = line.text.strip()[:_LONGEST]
        if line.role != Role.TYPED or OPENING in text or is_order(text):
            break
        if _LABELLED.match(text) if labelled else text:
            block.append(line)
            gap = 0
        elif (gap := gap + 1) > labelled:  # One blank or wrapped line may come between labelled headers.
            break
    return block


def _are_headers_without_colons(block: list[Line]) -> bool:
    """Some clients leave the colons out, and the block is then known by its address and its date."""
    stamp_alone = len(block) == 2 and len(block[1].text) < 25 and _stamped(block[1].text)
    return (len(block) >= 3 or stamp_alone) and not any(line.text.rstrip().endswith(":") for line in block[:3])


def _attribution(lines: list[Line], place: int, is_order: IsOrder) -> bool:
    """Whether "On Monday, Pete wrote:" or its like ends here; if so its lines are given their role."""
    window = _wrapped_lines_ending_at(lines, place, is_order)
    if found := _is_attribution(window, lambda: _order_follows(lines, place, is_order)):
        for line in window:
            line.role = Role.ATTRIBUTION
    return found


def _wrapped_lines_ending_at(lines: list[Line], place: int, is_order: IsOrder) -> list[Line]:
    window = [lines[place]]
    for line in reversed(lines[max(0, place - _WRAPS_OVER + 1) : place]):
        # Only a line cut short by the margin runs on into the next.
        text = line.text.strip()
        if line.role != Role.TYPED or not (30 <= len(text) <= _LONGEST or "@" in text[:_LONGEST]) or is_order(text):
            break
        if _stamped(window[0].text) or _LIST_OR_SETTING.match(text):
            break
        window.insert(0, line)
    return window


def _is_attribution(window: list[Line], order_follows: Callable[[], bool]) -> bool:
    text, last = " ".join(line.text.strip()[:_LONGEST] for line in window), window[-1].text.strip()
    stamp, wrote = _stamped(text), _WROTE.search(last)
    named = bool(_BRACKETED_ADDRESS.search(text)) and (len(window) == 1 or "@" in last or len(last.split()) < 3)
    closes = (wrote and len(last) - wrote.end() < 6) or (named and _ENDS_IN_ADDRESS.search(last))
    if _TALK.search(text) and not closes and not (stamp and named and wrote):
        return False
    if last[-1] not in ":：":
        return bool(_DATE.search(text) and (wrote or (stamp and named)))
    if (stamp and (named or wrote)) or (wrote and (named or closes)):
        return True
    # With so little to go on, an order below it or a last word that is no name shows a person talking.
    if not (named or wrote or (stamp and not last.split()[-1].islower())):
        return False
    return (named or not order_follows()) and not _HEADING.search(_BRACKETED_ADDRESS.sub("", last))


def _marked_quote_follows(lines: list[Line], place: int) -> bool:
    strays = 0
    for line in lines[place + 1 : place + 40]:
        text = line.text.strip()
        if line.role == Role.QUOTED:
            return True
        if OPENING in text or (strays and (line.role == Role.ATTRIBUTION or text.endswith((":", "：")))):
            return False
        if line.role == Role.TYPED and text and not _RULE.fullmatch(text):
            # The rest of the introduction: an attribution's last word, or headers under a banner.
            labelled = _LABELLED.match(text) and not _HEADING.search(text[:8])
            if strays or not (len(text) < _LONGEST and (text[-1] in ":：" or labelled)):
                # A few words may be typed between an attribution and its quote.
                strays += 1
                if strays > 3 or lines[place].role != Role.ATTRIBUTION:
                    return False
    return False


def _unmark_lone_headers(lines: list[Line]) -> None:
    """A few clients mark the old mail's headers and leave its text bare."""
    runs = [list(run) for marked, run in groupby(lines, key=lambda line: line.role == Role.QUOTED) if marked]
    if len(runs) == 1 and len(runs[0]) <= 10:
        text = " ".join(line.text[:_LONGEST] for line in runs[0])
        rows = [row for line in runs[0] if (row := line.text[:_LONGEST].strip("> |-\t"))]
        headers = all(_LABELLED.match(row) or "|" in row or "@" in row or _stamped(row) for row in rows)
        if headers and _stamped(text) and not any(row.endswith((":", "：")) or _WROTE.search(row) for row in rows):
            for line in runs[0]:
                line.role = Role.ATTRIBUTION


def _mark_wrapped_tails(lines: list[Line], is_order: IsOrder) -> None:
    """Some clients wrap a quote after marking it, and leave the overflow unmarked."""
    quoted = [line.text.rstrip() for line in lines if line.role == Role.QUOTED]
    width = max((len(text) for text in quoted if " " in text[3:]), default=0)
    # Our first line fills the width, so if it is here and nothing is that wide, the quote was rewrapped.
    certain = width < WIDTH and any(OPENING in text for text in quoted)
    unmarked_below_marked = (
        above.role is Role.QUOTED and line.role is Role.TYPED and line.text.strip() for above, line in pairwise(lines)
    )
    if (not certain and width < 40) or not any(unmarked_below_marked):
        return
    tails = _tails(lines, width, certain=certain)
    if certain or sum(not is_order(line.text) for line, _ in tails[:50]) > 1:
        for line, one_of_ours in tails:
            line.maybe_wrapped = True
            if certain and one_of_ours:
                line.role = Role.QUOTED


def _tails(lines: list[Line], width: int, *, certain: bool) -> list[tuple[Line, bool]]:
    """Each line that may be the overflow of the one above, and whether it can be from a mail of ours."""
    tails, above, borrowed = [], "", False
    for before, line in pairwise([Line(""), *lines]):
        text = line.text.strip()
        if certain and before.role == Role.QUOTED and line.role == Role.TYPED and _LONG_WORD.fullmatch(text):
            line.role = Role.QUOTED  # A link or a hash, which left its mark behind on the line above.
        did_not_fit = bool(text) and len(above) + 1 + len(text.split(None, 1)[0]) > width
        is_tail = line.role == Role.TYPED and above and text and (did_not_fit or certain)
        if is_tail:
            tails.append((line, borrowed or (did_not_fit and len(above) + len(text) <= WIDTH + 1)))
        # We set other people's words behind a bar. They may be written to look like orders, so none of them is trusted.
        borrowed = "| " in text or (borrowed and bool(is_tail))
        follows_on = (line.role == Role.QUOTED or is_tail) and CLOSING not in text
        above = line.text.rstrip() if follows_on and _MARK.fullmatch(text) is None else ""
    return tails
