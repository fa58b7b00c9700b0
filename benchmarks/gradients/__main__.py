"""Race `value_and_grad` against JAX's, and against our own forward pass. Exits with status 1 if they disagree."""

import argparse
import sys
from functools import partial
from statistics import geometric_mean

import numpy as np

from benchmarks.gradients import losses
from benchmarks.gradients.measure import measure
from benchmarks.isolation import run_isolated
from benchmarks.tables import Table, duration, ratio

TOLERANCE = 1e-9


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gradients", description=__doc__)
    parser.add_argument("names", nargs="*", help="default: all")
    parser.add_argument("--budget", type=float, default=0.5, metavar="SECONDS", help="for each time")
    options = parser.parse_args()
    rows, ratios, errors = [], [], []
    for name in options.names or [loss.__name__ for loss in losses.arguments(np.random.default_rng(0))]:
        forward, ours, theirs = (
            run_isolated(partial(measure, name, contender, options.budget))
            for contender in ("forward", "gradient", "jax")
        )
        errors.append(np.abs(ours[2][1:] - theirs[2][1:]).max() / np.abs(theirs[2][1:]).max())
        ratios.append(
            {"over JAX": theirs[1] / ours[1], "forward passes": ours[1] / forward[1], "compiles": ours[0] / forward[0]}
        )
        cells = {title: ratio(value) for title, value in ratios[-1].items()}
        rows.append({"loss": name, "time": duration(ours[1]), **cells, "error": f"{errors[-1]:.0e}"})
    print(Table("Value and gradient", rows, labels=1).text())
    print(
        "Geometric means:",
        ", ".join(f"{ratio(geometric_mean(r[title] for r in ratios))} {title}" for title in ratios[0]),
    )
    return 0 if all(error < TOLERANCE for error in errors) else 1


if __name__ == "__main__":
    sys.exit(main())
