"""Which mail no person wrote. It is never answered."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum

from moderator.marks import our_message_ids

Headers = Mapping[str, str]
Check = Callable[[Headers, str], bool]  # Of the headers and the sender.


class Kind(StrEnum):
    PERSONAL = "personal"
    AUTOMATIC = "automatic"
    BOUNCE = "bounce"
    REFUSED = "refused"  # Personal, but over a limit.


COMPLAINT = "it is a complaint report"

# What gateways put before a Subject: [External], **SPAM**, EXT:
_TAGS = re.compile(
    r"(?i)(?:\s*(?:[\[({<*]++[^\[\](){}<>*]{1,40}[\])}>*]++:?|(?:ext|extern|external|caution) ?[:-]))*+\s*"
)
_AWAY = (
    r"(?:out[ -]of[ -](?:the[ -])?office|away from (?:the |my )?(?:office|desk)|ooo(?![,!.])|abwesend|afwezig|"
    r"absente? du bureau|fuera de (?:la )?oficina|fuori (?:sede|ufficio)|nicht im büro)"
)
_AUTOMATIC_SUBJECT = re.compile(
    r"(?i)auto(matic|mated)?[ -]?(reply|response|antwort)|auto:|(vacation|away|absence) (reply|message|notice|auto)|"
    r"automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|"
    r"resposta automática|automatisch antwoord|autosvar|automatisk svar|automatiskt svar|automaattinen vastaus|"
    r"odpowiedź automatyczna|automatyczna odpowiedź|автоматический ответ|自动回复|自動返信|自動応答|자동 회신|"
    rf"{_AWAY}\s*(?:$|[^\w\s]|re:|auto|reply|message|notice|notification|alert|until|till)|"
    rf"[\w .'/-]{{1,60}} is {_AWAY}|.*[(\[](?:{_AWAY}|auto(?:matic)?[ -]?reply)[)\]]$"
)
_LIST_NOTICE = re.compile(r"(?i)your (?:message|post|mail) to \S+ (?:awaits|requires|was rejected|has been held)")
_LIST_SERVER = r"(?:listserv|majordomo|sympa|mailman|listproc|[^@]+-(?:bounces|request|confirm))(?:[+-][^@]*)?@"


def _has(*names: str) -> Check:
    return lambda headers, sender: any(name in headers for name in names)


def _says(name: str, pattern: str) -> Check:
    return lambda headers, sender: name in headers and bool(re.search(pattern, headers[name], re.I))


def _from(pattern: str) -> Check:
    return lambda headers, sender: bool(re.match(pattern, sender, re.I))


def _subject(pattern: re.Pattern[str]) -> Check:
    return lambda headers, sender: bool(pattern.match(untagged(headers.get("subject", ""))))


def untagged(subject: str) -> str:
    return _TAGS.sub("", subject, count=1)


def is_bulk(headers: Headers) -> bool:
    return "list-id" in headers or "list-post" in headers or _says("precedence", "bulk|list")(headers, "")


def _is_broadcast(headers: Headers, sender: str) -> bool:
    return is_bulk(headers) or "list-unsubscribe" in headers


# The first that applies decides.
CHECKS: tuple[tuple[Kind, str, Check], ...] = (
    (Kind.BOUNCE, "it is a delivery report", _says("content-type", r"multipart/report.*delivery-status")),
    (Kind.AUTOMATIC, COMPLAINT, _says("content-type", r"feedback-report")),
    (Kind.AUTOMATIC, COMPLAINT, _has("feedback-type", "x-hmxmroriginalrecipient")),
    (Kind.BOUNCE, "it names failed recipients", _has("x-failed-recipients")),
    (Kind.BOUNCE, "it is from a mail server", _from(r"<?(mail(er)?[-_]?daemon|postmaster)(@|>?$)|.*<>$")),
    (Kind.AUTOMATIC, "it is our own mail", lambda headers, _: bool(our_message_ids(headers.get("message-id", "")))),
    (Kind.AUTOMATIC, "it is a read receipt or a report", _says("content-type", r"multipart/report")),
    (Kind.AUTOMATIC, "it is marked Auto-Submitted", _says("auto-submitted", r"^(?!no\b)\w")),
    (Kind.AUTOMATIC, "it is marked as an auto-reply", _has("x-autoreply", "x-autorespond", "x-autoresponder")),
    (Kind.AUTOMATIC, "it is marked as an auto-reply", _says("precedence", r"junk|auto")),
    (Kind.AUTOMATIC, "it is a list server's notice", _has("x-list-administrivia")),
    (Kind.AUTOMATIC, "it is a list server's notice", _from(_LIST_SERVER)),
    (Kind.AUTOMATIC, "it is a list server's notice", _subject(_LIST_NOTICE)),
    (Kind.AUTOMATIC, "it is list or bulk mail, with no key", _is_broadcast),
    (Kind.AUTOMATIC, "its Subject says that it is automatic", _subject(_AUTOMATIC_SUBJECT)),
    (Kind.BOUNCE, "its Return-Path is empty", _says("return-path", r"^<\s*(mailer-daemon)?>$")),
    (
        Kind.AUTOMATIC,
        "it is from a no-reply address",
        _from(r"(no[-_.]?reply|do[-_.]?not[-_.]?reply)([-+_.][^@]*)?@"),
    ),
)


def screen(headers: Headers, sender: str, *, keyed: bool) -> tuple[Kind, str]:
    """Relays and alias services put list headers on a person's reply, so with a key those prove nothing."""
    for kind, why, applies in CHECKS:
        if not (keyed and applies is _is_broadcast) and applies(headers, sender):
            return kind, why
    return Kind.PERSONAL, "nothing marks it as automatic"
