"""Text that a gateway or a mail app has added to what the sender typed."""

import re
from itertools import islice

from moderator.mail.lines import IsOrder, Line, Role

APP_SIGNATURE = re.compile(
    r"(?:Sent (?:from|via|with|using)|Get|Von meinem|Gesendet (?:von|mit)|Envoyé (?:de|depuis)|Enviado (?:desde|do|de)"
    r"|Inviato da|Verzonden (?:vanaf|met)|Verstuurd vanaf|Skickat från|Sendt fra|Wysłane z) (?:[\w&'-]+,? ){0,5}?"
    r"(?:iPhone|iPad|Galaxy|Samsung|Android|Huawei|Xperia|Pixel|BlackBerry|Outlook|Yahoo|AOL|Gmail|Proton|K-9|Mail"
    r"|[Ss]martphone|phone|mobile|tablet)\b(?:,? [\w&/.-]+){0,7}\.?(?: ?<https?:[^<>]*>)?\s*$"
)
GATEWAY_WARNING = re.compile(
    r"(?i)\W*+(?:(?:caution|warning|attention|notice|alert|achtung|vorsicht|let op|atención)\b.{0,100}"
    r"\b(?:e[xs]tern|outside|außerhalb|extérieur|buiten)"
    r"|e[xs]tern[aleo]{0,2}(?: (?:e-?mail|mail|message|sender))?(?: warning)?\s*+(?:[^\w\s]|$)"
    r"|this (?:e-?mail|mail|message) (?:\w+ ){1,3}(?:from |by )?(?:an? |someone )?(?:outside|external|untrusted)"
    r"|(?:you|some people who received this message) don.t often get e-?mail from|ZjQcmQRYFpfptBanner)"
    r"|[-=*_#]{2}.{0,60}\b(?:outside|extern|warning|caution|spam|phishing).{0,60}[-=*_#]{2}"
)
_GATEWAY_ADVICE = re.compile(r"(?i)\b(?:click|links|attachments|phishing|suspicious|the sender|content is safe)\b")
_RULE = re.compile(r"[-=_—─*#]{8,}")
_RULED_TITLE = re.compile(r"[-=_—─*#]{2,}+.{3,200}[-=_—─*#]{2}")
_QUOTED_HEADER = re.compile(r"@|\d:\d\d")
_REACTED = re.compile(
    r"(?i)(?:reacted (?:to your message|via gmail)|a réagi à votre message|auf ihre nachricht reagiert)"
    r"\W*+(?:https?:\S*)?\s*$"
)
_WORDS = re.compile(r"[^\W_](?![\ufe0f\u20e3])")  # A keycap's digit is part of an emoji.
_TOP = 20  # Lines within which a gateway's banner stands.
_CAREFUL_LINES = 2000
_LONGEST = 600


def mark_boilerplate(lines: list[Line], is_order: IsOrder) -> None:
    for line in lines[:_CAREFUL_LINES]:
        if line.role is Role.TYPED and len(line.text) <= _LONGEST and APP_SIGNATURE.match(line.text.strip()):
            line.role = Role.SIGNATURE
    top = [line for line in lines[:_TOP] if line.text.strip()]
    for line in _boxed(top, is_order):
        line.role = Role.BANNER
    above = ""
    for line in top:
        text = line.text.strip()[:_LONGEST]
        goes_on = above and (_GATEWAY_ADVICE.search(text) or (len(above) > 55 and above[-1].isalpha()))
        warns = line.role is Role.TYPED and (GATEWAY_WARNING.match(text) or goes_on) and not is_order(text)
        line.role, above = (Role.BANNER, text) if warns else (line.role, "")


def _boxed(top: list[Line], is_order: IsOrder) -> list[Line]:
    """A notice that opens the mail under a ruled title, and is ruled off. A quote's banner is never closed."""
    if (
        top
        and top[0].role is Role.TYPED
        and _RULED_TITLE.fullmatch(title := top[0].text.strip())
        and not is_order(title)
    ):
        for place, line in enumerate(top[1:8], 1):
            if _RULE.fullmatch(line.text.strip()):
                return top[: place + 1] if place > 1 and not _RULE.fullmatch(title) else []
            if line.role is not Role.TYPED or _QUOTED_HEADER.search(line.text) or is_order(line.text):
                break
    return []


def mark_signatures(lines: list[Line], contained: list[Line], is_order: IsOrder) -> None:
    """`contained` lie in a client's signature container. But on a phone the cursor easily lands at its start."""
    contained = [line for line in contained if line.role is Role.TYPED and line.text.strip()]
    for line in contained:
        line.role = Role.SIGNATURE
    outside = typed_texts(lines) if contained else []
    if not any(map(is_order, outside)):
        for line in contained:
            if not is_order(line.text) or (outside and not any(map(str.isdigit, line.text))):
                break
            line.role = Role.TYPED


def is_reaction(lines: list[Line]) -> bool:
    """Outlook's has no mark but its wording, and neither has Gmail's once a gateway has rebuilt it."""
    worded = [text for text in typed_texts(lines) if _WORDS.search(text) and not text.startswith("<http")]
    return len(worded) == 1 and bool(_REACTED.search(worded[0][:_LONGEST]))


def typed_texts(lines: list[Line]) -> list[str]:
    texts = (line.text.strip() for line in lines if line.role is Role.TYPED)
    return list(islice(filter(None, texts), _CAREFUL_LINES))
