"""Check and time a family's programs under one contender, or its functions alone. Each runs in a process of its own."""

import copy
import functools
import importlib
import os
import runpy
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import scipy.fft

from benchmarks.program import Function
from benchmarks.real.contents import contents, why_different
from benchmarks.timing import best_of_calls, wait_until_idle
from benchmarks.trial import Outcome, Timed, Untimed

FAMILIES = "random_numbers", "linear_algebra", "fourier", "order", "filters"
CONTENDERS = "thalweg", "NumPy", "Numba", "JAX"
SIZES = {"small": False, "large": True}
COUNTS = 10, 10**4, 10**6
_IMPORTS = "random, scipy.fft, scipy.integrate, scipy.linalg, scipy.ndimage, scipy.signal, scipy.spatial, scipy.stats"


def module_of(family: str) -> Any:
    return importlib.import_module(f"benchmarks.families.{family}")


def race(family: str, contender: str, names: list[str], budget: float) -> dict[tuple[str, str], Outcome]:
    """Only thalweg's answers are checked, since a peer draws other random numbers."""
    found: dict[tuple[str, str], Outcome] = {}
    with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"]:
        for program, make in module_of(family).PROGRAMS.items():
            for size, is_large in SIZES.items() if program.__name__ in names else ():
                arguments = make(np.random.default_rng(0), is_large)
                if contender == "thalweg":
                    found[program.__name__, size] = _ours(program, lambda given=arguments: given, budget)
                elif calls := list(_calls_of_peer(family, contender, program, arguments)):
                    found[program.__name__, size] = Timed(min(_warm(call, budget) for call in calls))
    return found


def _calls_of_peer(family: str, peer: str, program: Function, arguments: Any) -> Iterator[Callable[[], object]]:
    def on_all_workers() -> object:
        with scipy.fft.set_workers(-1):
            return program(*arguments)

    if peer == "NumPy":
        yield from (lambda: program(*arguments), on_all_workers)
    elif port := vars(module_of(f"ports.{family}_{peer.lower()}")).get(program.__name__):
        if peer == "JAX":
            jax = importlib.import_module("jax")
            jax.config.update("jax_enable_x64", True)
            given = jax.tree.map(lambda x: jax.numpy.asarray(x) if isinstance(x, np.ndarray) else x, arguments)
            yield lambda: jax.block_until_ready(port(*given))
        else:
            yield lambda: port(*arguments)


def _warm(call: Callable[[], object], budget: float) -> float:
    call()
    wait_until_idle()
    return best_of_calls(call, budget)


def _ours(program: Function, make: Callable[[], Any], budget: float) -> Outcome:
    import thalweg as tw

    compiled, answers = tw.jit(program), []
    for function in (program, compiled):
        arguments = make()
        np.random.seed(0)
        importlib.import_module("random").seed(0)
        began = time.perf_counter()
        answers.append(contents({"result": function(*arguments)}))
        first_call = time.perf_counter() - began
    if reason := why_different(*answers[::-1]):
        return Untimed("wrong", reason)
    seconds = _warm(lambda: compiled(*arguments), budget)
    return Timed(seconds, first_call - seconds)


def alone(family: str, calls: list[str], budget: float) -> dict[tuple[str, int], tuple[Outcome, float]]:
    """For each call and count of elements, our outcome and the time of the original."""
    found, operands = {}, module_of(family).operands
    with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"], tempfile.TemporaryDirectory() as folder:
        for count in COUNTS:
            shared = operands(np.random.default_rng(0), count)
            for at, call in enumerate(calls):
                used = [name for name in compile(call, "", "eval").co_names if name in shared]
                path = Path(folder, f"call_{count}_{at}.py")
                path.write_text(f"import numpy as np, {_IMPORTS}\ndef call({', '.join(used)}):\n    return {call}\n")
                function = runpy.run_path(str(path))["call"]

                def make(used: list[str] = used, shared: dict[str, Any] = shared) -> list[Any]:
                    return [x if isinstance(x := shared[name], np.ndarray) else copy.deepcopy(x) for name in used]

                ours = _ours(function, make, budget)
                found[call, count] = ours, _warm(functools.partial(function, *make()), budget)
    return found
