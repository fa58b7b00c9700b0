"""Race frozen models in float32, each contender in its own process: `python -m benchmarks.models [MODEL ...]`."""

import argparse
import functools
import statistics

from benchmarks.isolation import run_isolated
from benchmarks.models.contenders import CONTENDERS
from benchmarks.models.measure import measure
from benchmarks.models.zoo import CASES

PRECISIONS = "float32", "bfloat16", "int8", "int4"


def heading(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |\n{'|---' * len(cells)}|")


def race(cases: list[str], winograd: bool) -> None:
    heading("Model", *(f"{name}, ms" for name in CONTENDERS), "Error", "Compile, s", "Inductor's, s")
    ratios: dict[str, list[float]] = {name: [] for name in CONTENDERS}
    for case in cases:
        runs = {name: functools.partial(measure, case, name) for name in CONTENDERS}
        runs["thalweg"] = functools.partial(runs["thalweg"], winograd=winograd)
        found = {name: run_isolated(run, None) for name, run in runs.items()}
        times, ours = " | ".join(f"{one.seconds * 1e3:.2f}" for one in found.values()), found["thalweg"]
        print(f"| {case} | {times} | {ours.error:.0e} | {ours.first:.1f} | {found['inductor'].first:.1f} |", flush=True)
        for name, one in found.items():
            ratios[name].append(one.seconds / ours.seconds)
    for name, own in list(ratios.items())[1:]:
        print(f"Against {name}: geometric mean {statistics.geometric_mean(own):.2f}, least {min(own):.2f}")


def compare_precisions(cases: list[str]) -> None:
    heading("Model", *(f"{precision}: ms, error" for precision in PRECISIONS))
    for case in cases:
        found = [run_isolated(functools.partial(measure, case, "thalweg", precision=p), None) for p in PRECISIONS]
        print(f"| {case} | {' | '.join(f'{one.seconds * 1e3:.2f}, {one.error:.1e}' for one in found)} |", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("models", nargs="*", metavar="MODEL", help=", ".join(CASES))
parser.add_argument("--precisions", action="store_true", help="compare thalweg's precisions instead")
parser.add_argument("--winograd", action="store_true", help="race with thalweg's option of that name")
options = parser.parse_args()
if options.precisions:
    compare_precisions(options.models or list(CASES))
else:
    race(options.models or list(CASES), options.winograd)
