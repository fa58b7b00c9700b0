"""The fixed costs: importing thalweg, a first call from the disk cache, and a warm call with almost nothing to do."""

import os
import tempfile
import time
from functools import partial

from benchmarks.isolation import ProcessFailedError, run_isolated, run_python
from benchmarks.program import load_program
from benchmarks.trial import Outcome, Timed, Untimed

IMPORT_SAMPLES = 7
DISK_HIT_SAMPLES = 3
SMALL_CALLS = [load_program("add_into"), load_program("multiply_add")]


def fixed_costs() -> dict[str, Outcome]:
    measures = {"import thalweg, beyond NumPy": _time_import, "first call, from the disk cache": _time_disk_hit}
    costs: dict[str, Outcome] = {}
    for name, measure in measures.items():
        try:
            costs[name] = measure()
        except ProcessFailedError as error:
            costs[name] = Untimed("failed", str(error))
    return costs


def _time_import() -> Outcome:
    # Naming `jit` keeps a lazy import from hiding what every user pays.
    script = "import numpy, time; t = time.perf_counter(); from thalweg import jit; print(time.perf_counter() - t)"
    return Timed(min(float(run_python("-c", script)) for _ in range(IMPORT_SAMPLES)))


def _time_disk_hit() -> Outcome:
    with tempfile.TemporaryDirectory() as cache:
        _, *later = (run_isolated(partial(_first_call, cache)) for _ in range(1 + DISK_HIT_SAMPLES))
    if not all(hit for _, hit in later):
        return Untimed("failed", "a second process missed the disk cache")
    return Timed(min(seconds for seconds, _ in later))


def _first_call(cache: str) -> tuple[float, bool]:
    os.environ["THALWEG_CACHE_DIR"] = cache
    from thalweg import jit

    arguments = SMALL_CALLS[-1].arguments("tiny")
    began = time.perf_counter()
    function = jit(SMALL_CALLS[-1].function)
    function(*arguments)
    return time.perf_counter() - began, function.cache_info().compiles == 0
