"""Check and time one program under one contender. This runs in a process of its own."""

import importlib
import os
import tempfile
import time

import numpy as np

from benchmarks.containers import textbook
from benchmarks.program import Function
from benchmarks.real.contents import contents, why_different
from benchmarks.timing import best_of_calls
from benchmarks.trial import Outcome, Timed, Untimed


def _compiled(name: str) -> Function:
    import thalweg as tw

    return tw.jit(getattr(textbook, name))


CONTENDERS = {
    "thalweg": _compiled,
    "Numba": lambda name: getattr(importlib.import_module("benchmarks.containers.numba_ports"), name),
    "CPython": lambda name: getattr(textbook, name),
}


def measure(contender: str, name: str, budget: float) -> Outcome:
    """No program writes to its arguments, so all calls share them."""
    arguments = textbook.INPUTS[name](np.random.default_rng(0))
    expected = contents({"result": getattr(textbook, name)(*arguments), "arguments": arguments})
    with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"]:
        function, began = CONTENDERS[contender](name), time.perf_counter()
        try:
            result = function(*arguments)
        except Exception as error:
            return Untimed("failed", f"{type(error).__name__}: {error}")
        first_call = time.perf_counter() - began
        if reason := why_different(contents({"result": result, "arguments": arguments}), expected):
            return Untimed("wrong", reason)
        seconds = best_of_calls(lambda: function(*arguments), budget)
    return Timed(seconds, first_call - seconds)
