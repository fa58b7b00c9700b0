"""Time one loss under one contender. This runs in a process of its own."""

import functools
import os
import tempfile
import time

import numpy as np

from benchmarks.gradients import losses
from benchmarks.timing import best_of_calls


def measure(name: str, contender: str, budget: float) -> tuple[float, float, np.ndarray]:
    """The seconds of the first call and of the best, and all the numbers of the answer."""
    loss = getattr(losses, name)
    arguments = losses.arguments(np.random.default_rng(0))[loss]
    with tempfile.TemporaryDirectory() as os.environ["THALWEG_CACHE_DIR"]:
        if contender == "jax":
            from benchmarks.gradients.in_jax import compiled

            call = compiled(loss, arguments)
        else:
            import thalweg as tw

            function = tw.jit(loss, strict=True) if contender == "forward" else tw.value_and_grad(loss)
            call = functools.partial(function, *arguments)
        began = time.perf_counter()
        answer = call()
        first = time.perf_counter() - began
        return first, best_of_calls(call, budget), np.concatenate(_flat(answer))


def _flat(tree: object) -> list[np.ndarray]:
    return [part for item in tree for part in _flat(item)] if isinstance(tree, tuple) else [np.ravel(tree)]
