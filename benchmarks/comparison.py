"""Time `thalweg.testing.compare` beside `np.testing.assert_allclose`, and measure the memory that it takes."""

import argparse
import contextlib
import math
import time
import tracemalloc
from collections.abc import Callable

import numpy as np

from thalweg.testing import compare

ATOL, RTOL = 1e-6, 1e-4
LEAST_RATIO, MOST_BYTES = 2, 100e6


def _few_wrong(expected: np.ndarray) -> np.ndarray:
    actual = expected.copy()
    actual.reshape(-1)[::10_007] += 1
    return actual


RESULTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "equal": np.copy,
    "all close": lambda expected: expected * (1 + RTOL / 10),
    "few wrong": _few_wrong,
    "all wrong": lambda expected: expected + 1,
}


def _spread(array: np.ndarray) -> np.ndarray:
    return np.repeat(array, 2, axis=1)[::-1, ::2]


LAYOUTS: dict[str, Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]] = {
    "flat": lambda actual, expected: (actual.reshape(-1), expected.reshape(-1)),
    "C": lambda actual, expected: (actual, expected),
    "F": lambda actual, expected: (actual.T, expected.T),
    "C and F": lambda actual, expected: (actual, np.asfortranarray(expected)),
    "strided": lambda actual, expected: (_spread(actual), _spread(expected)),
    "two columns": lambda actual, expected: (actual.reshape(-1, 2), expected.reshape(-1, 2)),
}


def ours(actual: np.ndarray, expected: np.ndarray) -> bool:
    report = compare(actual, expected, atol=ATOL, rtol=RTOL)
    # NumPy's time includes the wording of its message.
    str(report)
    return report.ok


def numpys(actual: np.ndarray, expected: np.ndarray) -> bool:
    with contextlib.suppress(AssertionError):
        np.testing.assert_allclose(actual, expected, atol=ATOL, rtol=RTOL)
        return True
    return False


def _best_time(
    comparator: Callable[..., bool], pair: tuple[np.ndarray, np.ndarray], repeats: int
) -> tuple[float, bool]:
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        passes = comparator(*pair)
        runs.append((time.perf_counter() - start, passes))
    return min(runs)


def _peak_bytes(pair: tuple[np.ndarray, np.ndarray]) -> int:
    tracemalloc.start()
    try:
        ours(*pair)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def main(arguments: list[str] | None = None) -> bool:
    """Whether every case is fast enough and small enough."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.comparison", description=__doc__)
    parser.add_argument("--size", type=float, default=1e8, help="elements; NumPy needs about 6 GB for the default")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "float64"], choices=["float32", "float64"])
    parser.add_argument("--layouts", nargs="+", default=list(LAYOUTS), choices=list(LAYOUTS))
    parser.add_argument("--repeats", type=int, default=1)
    options = parser.parse_args(arguments)
    side, all_hold = 2 * math.ceil(math.sqrt(options.size) / 2), True
    print("| dtype | Layout | Result | NumPy | thalweg | Ratio | Extra memory |\n|---|---|---|---|---|---|---|")
    for dtype in options.dtypes:
        expected = np.random.default_rng(0).standard_normal((side, side), dtype)
        for layout in options.layouts:
            for result, make in RESULTS.items():
                pair = LAYOUTS[layout](make(expected), expected)
                (theirs, verdict), (mine, passes) = (_best_time(run, pair, options.repeats) for run in (numpys, ours))
                if passes != verdict:
                    raise AssertionError(f"the comparators disagree on {dtype}, {layout}, {result}")
                peak = _peak_bytes(pair)
                all_hold &= theirs >= LEAST_RATIO * mine and peak < MOST_BYTES
                figures = f"{theirs:.3f} s | {mine:.3f} s | {theirs / mine:.1f}x | {peak / 1e6:.1f} MB"
                print(f"| {dtype} | {layout} | {result} | {figures} |", flush=True)
    return all_hold


if __name__ == "__main__":
    raise SystemExit(0 if main() else f"a case is under {LEAST_RATIO}x, or over {MOST_BYTES / 1e6:.0f} MB")
