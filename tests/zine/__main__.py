"""python -m tests.zine [--seasons N] [--first SEED] [--show]: check every claim in simulated seasons' zines."""

import argparse
import gc
import sys
import time
from collections import Counter

from tests.zine.reading import FalseClaim
from tests.zine.seasons import play


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.zine")
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, metavar="SEED")
    parser.add_argument("--show", action="store_true", help="print the issues")
    options = parser.parse_args()
    gc.set_threshold(30_000)
    claims, failed = Counter(), 0
    for seed in range(options.first, options.first + options.seasons):
        try:
            claims += play(seed, print if options.show else None)
        except FalseClaim as claim:
            failed += 1
            print(f"seed {seed}: {claim}", flush=True)
    for kind, count in sorted(claims.items()):
        print(f"{count:8} {kind}")
    print(f"{failed} of {options.seasons} seasons had a false claim; {time.process_time():.0f} CPU seconds")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
