"""Run what the command line asks for."""

import os
import platform
import sys
from argparse import Namespace
from dataclasses import replace
from importlib import metadata

from benchmarks import limits, on_devices
from benchmarks.contenders import CONTENDERS, NUMPY, OURS, SYMBOLIC
from benchmarks.isolation import run_isolated
from benchmarks.options import parse_options
from benchmarks.overheads import SMALL_CALLS, fixed_costs
from benchmarks.race import Rules, prepare, race
from benchmarks.report import render
from benchmarks.results import Results


def main(words: list[str] | None = None) -> int:
    options = parse_options(words)
    os.environ[on_devices.VARIABLE] = options.device
    if options.prepare:
        prepared = [prepare(options.programs, peer) for peer in options.peers]
        return 0 if all(prepared) else 1
    results = options.earlier if options.load else _measure(options)
    if options.json:
        results.save(options.json)
    print(render(results, options.markdown))
    if options.chart:
        from benchmarks.chart import draw_chart

        draw_chart(results, options.chart)
    return 0 if results.succeeded() else 1


def _measure(options: Namespace) -> Results:
    ours = (OURS, SYMBOLIC) if options.symbolic else (OURS,)
    peers = () if options.against else (NUMPY, *options.peers)
    rules = Rules(options.size, ours + peers, options.budget, options.peak_memory)
    measure_limits = (limits if options.device == "cpu" else on_devices).measure_limits
    needs_limits = options.programs and not options.against
    results = Results(_versions(peers), run_isolated(measure_limits) if needs_limits else None, [])
    for program in options.programs:
        results = replace(results, programs=results.programs + race(program, rules))
        if options.against:
            results = results.against(options.earlier, str(options.against))
        if options.json:
            # A run that is interrupted keeps what it has measured.
            results.save(options.json)
    if needs_limits:
        # Twice and far apart, because a limit measured in a busy moment would flatter every contender.
        results = replace(results, limits=results.limits.best_with(run_isolated(measure_limits)))
    if options.overheads:
        rules = Rules(("tiny",), (OURS, *peers), options.budget)
        small_calls = [row for program in SMALL_CALLS for row in race(program, rules)]
        results = replace(results, small_calls=small_calls, fixed_costs=fixed_costs())
    return results


def _versions(peers: tuple[str, ...]) -> dict[str, str]:
    packages = [package for name in peers if not CONTENDERS[name].missing() for package in CONTENDERS[name].requires]
    # CuPy's distribution is named after its version of CUDA.
    names = metadata.packages_distributions()
    versions = {name: metadata.version(names.get(name, [name])[0]) for name in ["numpy", "llvmlite", *packages]}
    return {"python": platform.python_version(), **versions}


if __name__ == "__main__":
    sys.exit(main())
