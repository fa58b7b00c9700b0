"""Check and time Numba kernels of public packages under `thalweg.numba`. The status is 1 if one is wrong or fails."""

import argparse
import importlib.util
import inspect
import json
import os
import pickle
import sys
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.isolation import ProcessFailedError, Result, run_isolated
from benchmarks.real.kernels.catalogue import KERNELS, RealKernel
from benchmarks.real.kernels.measure import ROUNDS, Observed, Right, under_numba, under_thalweg
from benchmarks.real.options import parse_choice
from benchmarks.tables import Table, duration, ratio
from benchmarks.trial import Untimed

ANSWERS = Path(__file__).parents[3] / "build" / "real-kernels"

Outcomes = dict[str, Right | Untimed]


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real.kernels", description=__doc__)
    parser.add_argument(
        "--numba-only", action="store_true", help="only see that the inputs work, and store the answers"
    )
    options = parse_choice(parser, words, KERNELS, "bench-numba", timeout=300)
    if options.numba_only:
        return _prepare(options)
    outcomes: Outcomes = {}
    for kernel in options.functions:
        outcome = outcomes[kernel.name] = _outcome(kernel, options)
        print(*_cells(kernel.name, outcome, options.check).values(), sep="  ", file=sys.stderr)
        if options.json:
            rows = [{"kernel": name} | asdict(each) for name, each in outcomes.items()]
            options.json.write_text(json.dumps(rows, indent=1) + "\n")
    print(render(outcomes, options.check))
    return 0 if all(isinstance(each, Right) for each in outcomes.values()) else 1


def render(outcomes: Outcomes, only_checked: bool) -> str:
    rows = [_cells(name, outcome, only_checked) for name, outcome in outcomes.items()]
    lines = [Table("Numba kernels of public packages", rows, labels=3).text(), ""]
    right = {name: each for name, each in outcomes.items() if isinstance(each, Right)}
    lines += [f"{name} {each.status}: {each.reason}" for name, each in outcomes.items() if name not in right]
    for name, each in right.items():
        if each.loops != "native":
            lines.append("\n  ".join([f"{name}:", *filter(None, [each.python_loop]), *each.fallbacks]))
    loops = Counter(each.loops for each in right.values())
    lines.append(
        f"{len(right)} of {len(outcomes)} are right. The loops of {loops['native']} are all thalweg's native code, "
        f"{loops['Numba']} leave some to Numba, and {loops['Python']} have Python in a loop."
    )
    if right and not only_checked:
        slowest = min(right, key=lambda name: right[name].speed)
        mean = geometric_mean(each.speed for each in right.values())
        lines.append(
            f"Their speed over Numba: geometric mean {ratio(mean)}, least {ratio(right[slowest].speed)} ({slowest})."
        )
        lines.append(f"The median first call takes {duration(median(each.first_call for each in right.values()))}.")
    return "\n".join(lines)


def _prepare(options: argparse.Namespace) -> int:
    failed = False
    for kernel in options.functions:
        numba = _reference(kernel, options)
        failed |= isinstance(numba, Untimed)
        print(kernel.name, numba.reason if isinstance(numba, Untimed) else duration(numba.warm_call), flush=True)
    return int(failed)


def _outcome(kernel: RealKernel, options: argparse.Namespace) -> Right | Untimed:
    if isinstance(numba := _reference(kernel, options), Untimed):
        return Untimed("failed", f"under Numba, {numba.reason}")
    return _isolated(partial(under_thalweg, kernel, 0 if options.check else ROUNDS, numba), options)


def _reference(kernel: RealKernel, options: argparse.Namespace) -> Observed | Untimed:
    """A check takes Numba's answer from disk, unless the inputs, the package or Numba have changed since."""
    installed = [os.stat(importlib.util.find_spec(name).origin).st_mtime_ns for name in (kernel.package, "numba")]
    stamp = zlib.crc32(Path(inspect.getfile(kernel.maker)).read_bytes()), installed
    file = ANSWERS / f"{kernel.name}.pickle"
    if options.check and file.exists():
        stored_stamp, numba = pickle.loads(file.read_bytes())
        if stored_stamp == stamp:
            return numba
    numba = _isolated(partial(under_numba, kernel, 1 if options.check else ROUNDS), options)
    if isinstance(numba, Observed):
        ANSWERS.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps((stamp, numba)))
    return numba


def _isolated(call: Callable[[], Result], options: argparse.Namespace) -> Result | Untimed:
    try:
        return run_isolated(call, options.timeout)
    except ProcessFailedError as error:
        return Untimed("failed", str(error))


def _cells(name: str, outcome: Right | Untimed, only_checked: bool) -> dict[str, str]:
    cells = {"kernel": name, "answer": outcome.status}
    if isinstance(outcome, Right):
        cells["loops"] = outcome.loops
        cells |= {"import": duration(outcome.importing), "first call": duration(outcome.first_call)}
        if not only_checked:
            cells |= {"Numba": duration(outcome.numba_warm_call), "thalweg": duration(outcome.warm_call)}
            cells["speed"] = ratio(outcome.speed)
    return cells


if __name__ == "__main__":
    sys.exit(main())
