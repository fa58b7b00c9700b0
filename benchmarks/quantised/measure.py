"""Time one contender's products, and the rate at which this machine reads memory."""

import functools
import math
import timeit
from typing import Any, NamedTuple

import numpy as np

from benchmarks.quantised.contenders import CONTENDERS
from benchmarks.timing import best_of_calls

ELEMENT_BYTES = {"int4": 0.5, "int8": 1, "bfloat16": 2}
WORKING_SET, MOST_SETS, BUDGET_SECONDS, TURNS = 2**28, 64, 1.5, 100
# Past this many rows the weights' place makes no difference, and a slow contender would take minutes.
MOST_STREAMED_ROWS = 64


class Measured(NamedTuple):
    seconds: list[float]
    nbytes: int
    error: float


def measure(name: str, element: str, shape: list[int], row_counts: list[int]) -> Measured:
    random, seconds, errors = np.random.default_rng(0), [], []
    w = random.standard_normal(shape, np.float32)
    packed = {}
    for rows in row_counts:
        sets = _enough_sets(w, element) if rows <= MOST_STREAMED_ROWS else 2
        if sets not in packed:
            packed[sets] = CONTENDERS[name][0](w, element, sets)
        calls = packed[sets].bind(x := random.standard_normal((rows, shape[1]), np.float32))
        answer, wanted = np.asarray(calls[0]()), np.einsum("k,nk->n", x[-1], w)
        errors.append(float(np.linalg.norm(answer[-1] - wanted) / np.linalg.norm(wanted)))
        seconds.append(best_of_calls(lambda calls=calls: [call().shape for call in calls], BUDGET_SECONDS) / sets)  # type: ignore[misc]
    return Measured(seconds, packed[sets].nbytes, max(errors))


def against_memory(element: str, shape: list[int]) -> tuple[float, float]:
    """The median bytes a second of our product with one row, and of the best of several ways to add up words.

    They take turns, as the rate of a shared machine's memory changes from second to second.
    """
    import thalweg as tw

    add_up, random = tw.jit(lambda streams: sum(streams).sum(dtype=np.int32)), np.random.default_rng(0)
    w, words = random.standard_normal(shape, np.float32), np.ones(WORKING_SET // 4, np.int32)
    packed = CONTENDERS["thalweg"][0](w, element, _enough_sets(w, element))
    calls = packed.bind(w[:1].copy())
    ways = [([functools.partial(add_up, tuple(words.reshape(count, -1)))], WORKING_SET) for count in (1, 2, 4, 8)]

    def rate(calls: list[Any], nbytes: int) -> float:
        return len(calls) * nbytes / timeit.timeit(lambda: [call() for call in calls], number=1)

    ours, *sums = np.median([[rate(*way) for way in ((calls, packed.nbytes), *ways)] for _ in range(TURNS)], axis=0)
    return ours, max(sums)


def _enough_sets(w: Any, element: str) -> int:
    return min(math.ceil(WORKING_SET / w.size / ELEMENT_BYTES[element]), MOST_SETS)
