"""Whether our own provider vouches for a mail's From address."""

import re
from collections.abc import Sequence
from itertools import takewhile

_FASTMAIL = "fastmail"
_MICROSOFT = "microsoft"


def passes_dmarc(headers: Sequence[str], sender: str, authserv_id: str) -> bool:
    """`headers` are the Authentication-Results, topmost first. Any below the provider's may be the sender's work."""
    results = [_clauses(header) for header in headers]
    if not results or _provider(author := _author(results[0])) != _provider(authserv_id.lower()):
        return False
    # Fastmail spreads its results over several headers, and always has one for DMARC. Others may have none.
    own = (
        takewhile(lambda result: _author(result) == author, results) if _provider(author) == _FASTMAIL else results[:1]
    )
    for clauses in own:
        if dmarc := [clause for clause in clauses if clause[0].startswith("dmarc=")]:
            domain = sender.lower().rpartition("@")[2]
            return len(dmarc) == 1 and dmarc[0][0] == "dmarc=pass" and f"header.from={domain}" in dmarc[0]
    return False


def _clauses(header: str) -> list[list[str]]:
    # Comments and quoted strings hold what the sender chose to say.
    text = re.sub(r'"(?:[^"\\]|\\.)*"', "", header.lower())
    for _ in range(3):
        text = re.sub(r"\([^()]*\)", " ", text)
    return [clause.split() or [""] for clause in text.split(";")]


def _author(clauses: list[list[str]]) -> str:
    name = clauses[0][0]
    return _MICROSOFT if "=" in name else name  # Its older servers give no name.


def _provider(name: str) -> str:
    if f".{name}".endswith(".messagingengine.com"):  # The host varies from mail to mail.
        return _FASTMAIL
    return _MICROSOFT if name == "mx.microsoft.com" else name
