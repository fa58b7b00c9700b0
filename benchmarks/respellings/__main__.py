"""Time each spelling against the best that does the same arithmetic: `python -m benchmarks.respellings`."""

import argparse
import functools
import sys

from benchmarks.isolation import run_isolated
from benchmarks.program import SIZES
from benchmarks.respellings import spellings
from benchmarks.respellings.measure import time_spellings
from benchmarks.tables import Table, duration, ratio
from benchmarks.trial import Timed

CLOSE = 1.3


def main() -> int:
    known = spellings()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.respellings", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PROGRAM", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--size", choices=SIZES, default="cache", help="default: %(default)s")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no respellings of {', '.join(unknown)}")
    rows, lags, failures = [], [], 0
    for name in options.names or known:
        outcomes = run_isolated(functools.partial(time_spellings, name, options.size), timeout=None)
        pairs = list(zip(known[name], outcomes, strict=True))
        for (function, label), outcome in pairs:
            row = {"spelling": function.__name__, "arithmetic": label}
            if not isinstance(outcome, Timed):
                failures += 1
                rows.append(row | {"time": outcome.status, "over the best": outcome.reason})
                continue
            rivals = [other.seconds for (_, own), other in pairs if own == label and isinstance(other, Timed)]
            lag = outcome.seconds / min(rivals)
            lags += [lag] if len(rivals) > 1 and function.__name__ != name else []
            rows.append(row | {"time": duration(outcome.seconds), "over the best": ratio(lag)})
    print(Table("Respellings", rows).markdown())
    print(f"Of {len(lags)} respellings that have a rival, {sum(lag <= CLOSE for lag in lags)} are within {CLOSE}x.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
