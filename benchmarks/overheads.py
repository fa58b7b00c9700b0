"""The fixed costs: importing thalweg, and a warm call that has almost nothing to do."""

from dataclasses import dataclass

import numpy as np

from benchmarks.isolation import ProcessFailedError, run_python
from benchmarks.program import Arguments, Program, Work
from benchmarks.trial import Untimed

IMPORT_SAMPLES = 7


@dataclass(frozen=True)
class ImportTimes:
    numpy: float
    thalweg: float


def time_imports() -> ImportTimes | Untimed:
    # Naming NumPy and `jit` keeps a lazy import from hiding what every user pays.
    statements = ("import numpy", "import numpy; from thalweg import jit")
    try:
        samples = [[_time_import(statement) for statement in statements] for _ in range(IMPORT_SAMPLES)]
    except ProcessFailedError as error:
        return Untimed("failed", str(error))
    return ImportTimes(*map(min, zip(*samples, strict=True)))


def _time_import(statement: str) -> float:
    return float(run_python("-c", f"from time import perf_counter as now; t = now(); {statement}; print(now() - t)"))


def add_into(a, b, out):
    for i in range(a.shape[0]):
        out[i] = a[i] + b[i]


def multiply_add(a, b, c):
    return a * b + c


def _three_arrays(rng: np.random.Generator, n: int) -> Arguments:
    return rng.random(n), rng.random(n), rng.random(n)


def _work(n: int) -> Work:
    return Work("float64", flops=n, bytes_moved=24 * n, working_set=24 * n)


SMALL_CALLS = {
    function.__name__: Program(function, _three_arrays, _work, sizes={"tiny": {"n": 8}})
    for function in (add_into, multiply_add)
}
