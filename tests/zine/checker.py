"""Reads an issue's text from start to end. Every sentence must be of a known form, and true."""

import re
from collections import Counter

from tests.zine import claims_of_play, claims_of_stories, claims_of_tables  # noqa: F401 (they register their forms)
from tests.zine.reading import FORMS, FalseClaim, Reading


def check(text, ledger):
    """Returns how many claims of each kind it holds."""
    words = " ".join(re.sub(r"(?m)^ *(\*+|\|) | \|$|-{3,}$", " ", text).split())
    reading, place, counts = Reading(ledger), 0, Counter()
    while place < len(words):
        fits = [(found, numbers, verify) for form, numbers, verify in FORMS if (found := form.match(words, place))]
        if not fits:
            raise FalseClaim(f"issue {ledger.issues + 1} has a claim of no known form: {words[place : place + 150]}")
        found, numbers, verify = max(fits, key=lambda fit: fit[0].end())
        values = {name: int(v) if v and name in numbers else v for name, v in found.groupdict().items()}
        try:
            true = verify(reading, **values)
        except (StopIteration, LookupError):  # It speaks of something that is not there.
            true = False
        if not true:
            raise FalseClaim(f"issue {ledger.issues + 1} has a false {verify.__name__}: {found[0]}")
        place = found.end()
        counts[verify.__name__] += 1
    if reading.headline and reading.headline not in (reading.headlines or []):
        raise FalseClaim(
            f"issue {ledger.issues + 1} has a headline that its story does not bear out: {reading.headline}"
        )
    return counts
