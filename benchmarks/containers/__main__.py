"""Race textbook programs over containers against Numba and CPython. Exits with status 1 if one is wrong or refused."""

import argparse
import sys
from functools import partial

from benchmarks.containers.measure import CONTENDERS, measure
from benchmarks.containers.textbook import INPUTS
from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.tables import Table, describe, duration, ratio
from benchmarks.trial import Outcome, Timed, Untimed

BUDGET_SECONDS = 1.0


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.containers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(INPUTS)} (default: all)")
    parser.add_argument("--check", action="store_true", help="only check thalweg's answers, under strict=True")
    options = parser.parse_args(words)
    if unknown := [name for name in options.names if name not in INPUTS]:
        parser.error(f"no program is named {', '.join(unknown)}; choose from {', '.join(INPUTS)}")
    contenders, budget = (["thalweg"], 0.0) if options.check else (CONTENDERS, BUDGET_SECONDS)
    rows, problems = [], []
    for name in options.names or INPUTS:
        outcomes = {contender: _outcome(contender, name, budget) for contender in contenders}
        problems += [f"{name}, {who}: {each.reason}" for who, each in outcomes.items() if isinstance(each, Untimed)]
        rows.append({"program": name} | _cells(outcomes, options.check))
    print(Table("Programs over containers", rows).text(), *problems, sep="\n")
    return 1 if problems else 0


def _outcome(contender: str, name: str, budget: float) -> Outcome:
    try:
        return run_isolated(partial(measure, contender, name, budget))
    except ProcessFailedError as error:
        return Untimed("failed", str(error))


def _cells(outcomes: dict[str, Outcome], only_checked: bool) -> dict[str, str]:
    cells = {who: describe(outcome) for who, outcome in outcomes.items()}
    if not isinstance(ours := outcomes["thalweg"], Timed):
        return cells
    peers = {who: each for who, each in outcomes.items() if each is not ours and isinstance(each, Timed)}
    speeds = {f"over {who}": ratio(each.seconds / ours.seconds) for who, each in peers.items()}
    return ({"thalweg": "right"} if only_checked else cells | speeds) | {"compiling": duration(ours.compile_seconds)}


if __name__ == "__main__":
    sys.exit(main())
