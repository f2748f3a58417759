"""What becomes of the model-written phrasings. With -v, every one that is misplayed or missed.

It takes sets by name (`09`) or by path, and otherwise all of tests/phrasings.
"""

import sys
from collections import Counter

from tests.support import phrasings
from tests.support.phrasings import Result


def main():
    names = [name for name in sys.argv[1:] if name != "-v"] or phrasings.SETS
    cases = [case for name in names for case in phrasings.load(name)]
    results = []
    for case in cases:
        result, heard = phrasings.judge(case)
        results.append(result)
        if "-v" in sys.argv and result in (Result.MISPLAYED, Result.MISSED):
            print(f"{result.name} {case['sent']!r}\n    {case['position']}\n    meant {case['meant']}, heard {heard}")
    for result, count in Counter(results).most_common():
        print(f"{count:5}  {result}")
    for what, chosen in (("clear orders", phrasings.is_clear_order), ("with one meaning", phrasings.has_one_meaning)):
        at_once, right = phrasings.shares(cases, results, chosen)
        print(f"{sum(map(chosen, cases))} {what}: {at_once:.1%} need no second mail, {right:.1%} done or offered")


if __name__ == "__main__":
    main()
