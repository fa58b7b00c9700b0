"""Check and time thalweg and its peers. Exits with status 1 if any answer is wrong or any run fails."""

import argparse
import json
import platform
import sys
from dataclasses import asdict
from functools import partial
from importlib import metadata
from pathlib import Path

from benchmarks.contenders import CONTENDERS, PEERS
from benchmarks.isolation import run_isolated
from benchmarks.limits import Limits, measure_limits
from benchmarks.overheads import SMALL_CALLS, time_imports
from benchmarks.program import Program, load_program, program_names
from benchmarks.report import describe, render
from benchmarks.results import Comparison, Results
from benchmarks.trial import run_trial

SIZES = ("cache", "memory")
OVERHEADS = "overheads"


def main() -> int:
    options = _parse_options()
    contenders = list(dict.fromkeys(["thalweg", *options.peers]))
    programs = {name: load_program(name) for name in options.names if name != OVERHEADS}
    limits, rows = _compare_programs(programs, [options.size] if options.size else list(SIZES), contenders)
    imports, small_calls = None, []
    if OVERHEADS in options.names:
        imports = time_imports()
        small_calls = [_compare(name, program, "tiny", contenders) for name, program in SMALL_CALLS.items()]

    results = Results(_versions(contenders), limits, rows, imports, small_calls)
    print(render(results))
    if options.json:
        options.json.write_text(json.dumps(asdict(results), indent=2) + "\n")
    return 0 if results.succeeded() else 1


def _parse_options() -> argparse.Namespace:
    known = [*program_names(), OVERHEADS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", default=known, help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--size", choices=SIZES, help="where the data fits (default: both)")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="default: all; empty for none")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the measurements to FILE")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no benchmark named {', '.join(unknown)}; choose from {', '.join(known)}")
    if options.json and (options.json.is_dir() or not options.json.parent.is_dir()):
        parser.error(f"cannot write a file at {options.json}")
    return options


def _compare_programs(
    programs: dict[str, Program], sizes: list[str], contenders: list[str]
) -> tuple[Limits | None, list[Comparison]]:
    if not programs:
        return None, []
    working_sets = {program.work_at(size).working_set for program in programs.values() for size in sizes}
    measure = partial(measure_limits, sorted(working_sets))
    # Twice and far apart, because a limit measured in a busy moment would flatter every contender.
    before = run_isolated(measure)
    rows = [_compare(name, program, size, contenders) for name, program in programs.items() for size in sizes]
    return before.best_with(run_isolated(measure)), rows


def _compare(name: str, program: Program, size: str, contenders: list[str]) -> Comparison:
    outcomes = {}
    for contender in contenders:
        outcomes[contender] = run_trial(name, program, size, contender)
        print(f"{name} ({size}), {contender}: {describe(outcomes[contender])}", file=sys.stderr)
    return Comparison(name, size, program.work_at(size), outcomes)


def _versions(contenders: list[str]) -> dict[str, str]:
    peers = [package for name in contenders if not CONTENDERS[name].missing() for package in CONTENDERS[name].requires]
    versions = {package: metadata.version(package) for package in ["numpy", "llvmlite", *peers]}
    return {"python": platform.python_version(), **versions}


if __name__ == "__main__":
    sys.exit(main())
