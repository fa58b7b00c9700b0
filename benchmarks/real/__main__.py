"""Check and time functions of public packages under `tw.jit`. Exits with status 1 if one is wrong or fails."""

import argparse
import importlib.util
import json
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from benchmarks.isolation import ProcessFailedError, run_isolated
from benchmarks.real.functions import FUNCTIONS, RealFunction
from benchmarks.real.measure import ROUNDS, Right, measure
from benchmarks.tables import Table, duration, ratio
from benchmarks.trial import Untimed

Outcomes = dict[str, Right | Untimed]


def main(words: list[str] | None = None) -> int:
    options = parse_options(words)
    outcomes: Outcomes = {}
    for real in options.functions:
        outcome = outcomes[real.name] = _outcome(real, options)
        print(*_cells(real.name, outcome).values(), getattr(outcome, "reason", ""), sep="  ", file=sys.stderr)
        if options.json:
            rows = [{"function": name} | asdict(each) for name, each in outcomes.items()]
            options.json.write_text(json.dumps(rows, indent=1) + "\n")
    print(render(outcomes))
    return 0 if all(isinstance(each, Right) for each in outcomes.values()) else 1


def parse_options(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="whole parts of a dotted name, as ase or EMT.calculate (default: all)")
    add("--kept-back", action="store_true", help="run the third that nobody tunes for, in place of the others")
    add("--check", action="store_true", help="only check the answers")
    add("--list", action="store_true", help="only print the names")
    add("--json", type=Path, metavar="FILE", help="also write the rows to FILE")
    add("--timeout", type=float, default=60, metavar="SECONDS", help="for each function (default: %(default)s)")
    add("--wrapper", default="thalweg:jit", help="benchmarks.real.measure:identity shows the noise of the method")
    options = parser.parse_args(words)
    offered = [real for real in FUNCTIONS if real.kept_back == options.kept_back]
    named = {name: [real for real in offered if f".{name}." in f".{real.name}."] for name in options.names}
    if unknown := [name for name, found in named.items() if not found]:
        parser.error(f"no function is named {', '.join(unknown)}; see --list, and --kept-back")
    options.functions = [real for real in offered if not named or any(real in found for found in named.values())]
    if options.list:
        print(*(real.name for real in options.functions), sep="\n")
        parser.exit()
    if options.json and (options.json.is_dir() or not options.json.parent.is_dir()):
        parser.error(f"cannot write a file at {options.json}")
    if missing := sorted({real.package for real in options.functions if not importlib.util.find_spec(real.package)}):
        parser.error(f"needs {', '.join(missing)}: pip install -e '.[bench-real]'")
    return options


def render(outcomes: Outcomes) -> str:
    lines = [Table("Functions of public packages", [_cells(*row) for row in outcomes.items()], labels=2).text(), ""]
    right = {name: each for name, each in outcomes.items() if isinstance(each, Right)}
    lines += [f"{name} {each.status}: {each.reason}" for name, each in outcomes.items() if name not in right]
    lines.append(f"{len(right)} of {len(outcomes)} are right.")
    if speeds := {name: each.speed for name, each in right.items() if each.speed}:
        slowest, mean = min(speeds, key=speeds.__getitem__), geometric_mean(speeds.values())
        lines.append(
            f"Their speed over plain: geometric mean {ratio(mean)}, least {ratio(speeds[slowest])} ({slowest})."
        )
    return "\n".join(lines)


def _outcome(real: RealFunction, options: argparse.Namespace) -> Right | Untimed:
    try:
        return run_isolated(partial(measure, real, options.wrapper, 0 if options.check else ROUNDS), options.timeout)
    except ProcessFailedError as error:
        return Untimed("failed", str(error))


def _cells(name: str, outcome: Right | Untimed) -> dict[str, str]:
    cells = {"function": name, "answer": outcome.status}
    if isinstance(outcome, Right):
        cells["first call"] = duration(outcome.first_call)
        if outcome.speed:
            cells |= {"plain": duration(outcome.plain), "jit": duration(outcome.wrapped), "speed": ratio(outcome.speed)}
    return cells


if __name__ == "__main__":
    sys.exit(main())
