import argparse
import functools
import importlib
import importlib.util
import statistics
from typing import Any

import numpy as np

from benchmarks.isolation import run_isolated
from benchmarks.kernels.inputs import KERNELS
from benchmarks.kernels.measure import SCALES, measure

PEERS = ("numba", "taichi")


def main() -> None:
    parser = argparse.ArgumentParser(description=importlib.import_module("benchmarks.kernels").__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(KERNELS))
    names = parser.parse_args().names or list(KERNELS)
    contenders = ["thalweg", *filter(importlib.util.find_spec, PEERS)]
    runs: dict[str, Any] = {who: run_isolated(functools.partial(measure, who, names), None) for who in contenders}
    print(f"| Kernel | Scale | {' | '.join(f'{who}, ms' for who in contenders)} | Against the faster peer |")
    print("|---" * (len(contenders) + 3) + "|")
    ratios = []
    for key in ((name, scale) for name in names for scale in SCALES):
        (own, answer), *others = (runs[who][key] for who in contenders)
        for who, (_, theirs) in zip(contenders[1:], others, strict=True):
            np.testing.assert_allclose(answer, theirs, rtol=1e-5, err_msg=f"{key} differs from {who}'s")
        ratios.append(min((seconds for seconds, _ in others), default=own) / own)
        times = " | ".join(f"{runs[who][key][0] * 1e3:.3g}" for who in contenders)
        print(f"| {key[0]} | {key[1]} | {times} | {ratios[-1]:.2f} |")
    print(f"\nGeometric mean {statistics.geometric_mean(ratios):.2f}, least {min(ratios):.2f}")


main()
