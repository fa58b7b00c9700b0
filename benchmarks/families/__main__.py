"""Race programs whose time is in library functions, or time those alone. Exits with status 1 if an answer is wrong."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

from benchmarks.families.measure import CONTENDERS, COUNTS, FAMILIES, alone, module_of, race
from benchmarks.isolation import run_isolated
from benchmarks.tables import ABSENT, Table, describe, duration, ratio
from benchmarks.trial import Outcome, Timed, Untimed


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.families", description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=f"{', '.join(FAMILIES)} (default: all)")
    parser.add_argument("--alone", action="store_true", help="time each function alone, against the original")
    parser.add_argument("--kept-back", action="store_true", help="also race the last program of each family")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the programs or calls that have this text")
    parser.add_argument("--budget", type=float, default=0.2, help="seconds of samples for each time")
    options = parser.parse_args(words)
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no family is named {', '.join(unknown)}; choose from {', '.join(FAMILIES)}")
    ours = [
        each
        for family in options.families or FAMILIES
        for each in (_alone if options.alone else _race)(family, options)
    ]
    problems = [f"{name}: {outcome.reason}" for name, outcome in ours if isinstance(outcome, Untimed)]
    print(*problems, sep="\n")
    return 1 if problems else 0


def _race(family: str, options: argparse.Namespace) -> Iterator[tuple[str, Outcome]]:
    programs = list(module_of(family).PROGRAMS)[: None if options.kept_back else -1]
    names = [program.__name__ for program in programs if options.only in program.__name__]
    found = {who: run_isolated(partial(race, family, who, names, options.budget)) for who in CONTENDERS}
    rows, speeds = [], []
    for (name, size), ours in found["thalweg"].items():
        yield name, ours
        each = {who: outcomes.get((name, size)) for who, outcomes in found.items()}
        row = {"program": name, "size": size} | {who: describe(one) if one else ABSENT for who, one in each.items()}
        if isinstance(ours, Timed):
            fastest = min(one.seconds for one in each.values() if isinstance(one, Timed) and one is not ours)
            speeds.append(fastest / ours.seconds)
            rows.append(row | {"over the fastest": ratio(speeds[-1]), "compiling": duration(ours.compile_seconds)})
    print(Table(f"{family}: {ratio(geometric_mean(speeds) if speeds else None)}", rows, labels=2).text(), flush=True)


def _alone(family: str, options: argparse.Namespace) -> Iterator[tuple[str, Outcome]]:
    calls = [call for call in module_of(family).ALONE if options.only in call]
    found = run_isolated(partial(alone, family, calls, options.budget), timeout=None)
    yield from ((call, ours) for (call, _), (ours, _) in found.items())
    rows = []
    for call in calls:
        timed = {count: pair for count in COUNTS if isinstance((pair := found[call, count])[0], Timed)}
        cells = {f"{n:,}": ratio(timed[n][1] / timed[n][0].seconds if n in timed else None) for n in COUNTS}
        compiling = max((ours.compile_seconds for ours, _ in timed.values()), default=0.0)
        rows.append({"call": call} | cells | {"compiling": duration(compiling)})
    print(Table(f"{family}, over the original", rows).text(), flush=True)


if __name__ == "__main__":
    sys.exit(main())
