"""python -m tests.simulation [--seasons N] [--first SEED] [--jobs N], or --replay SEED."""

import argparse
import gc
import os
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.simulation.promises import Violation
from tests.simulation.season import Season
from tests.support import pundit


@pundit.with_rollouts(pundit.HASTY)
def attempt(seed):
    gc.set_threshold(30_000)
    season, began, failure = Season(seed), time.process_time(), None
    try:
        season.play()
    except Violation as violation:
        failure = str(violation)
    except Exception:
        failure = traceback.format_exc()
    return seed, failure, season.world.counts, time.process_time() - began


@pundit.with_rollouts(pundit.HASTY)
def replay(seed):
    season = Season(seed)
    try:
        season.play()
    finally:
        print("\n".join(season.world.log), flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description="Play simulated seasons.")
    parser.add_argument("--seasons", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1, metavar="SEED")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--replay", type=int, metavar="SEED", help="play one season, and print all that happened")
    options = parser.parse_args()
    if options.replay is not None:
        return replay(options.replay)
    totals, failed, seconds = Counter(), 0, 0.0
    seeds = range(options.first, options.first + options.seasons)
    with ProcessPoolExecutor(options.jobs) as pool:
        for done, (seed, failure, counts, cost) in enumerate(pool.map(attempt, seeds), 1):
            totals, failed, seconds = totals + counts, failed + bool(failure), seconds + cost
            if failure:
                print(f"seed {seed}: {failure}\n  To see it: python -m tests.simulation --replay {seed}", flush=True)
            if done % 100 == 0:
                print(f"{done} seasons played, {failed} failed", flush=True)
    for what, count in sorted(totals.items()):
        print(f"{count:8} {what}")
    print(f"{len(seeds) - failed} of {len(seeds)} seasons kept every promise, in {seconds:.0f} CPU seconds")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
