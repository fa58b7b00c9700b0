"""Time one contender's products, and the rate at which this machine reads memory."""

import math
from typing import Any, NamedTuple

import numpy as np

from benchmarks.quantised.contenders import CONTENDERS
from benchmarks.timing import best_of_calls

ELEMENT_BYTES = {"int4": 0.5, "int8": 1, "bfloat16": 2}
WORKING_SET, MOST_SETS, BUDGET_SECONDS = 2**28, 64, 1.5
# Past this many rows the weights' place makes no difference, and a slow contender would take minutes.
MOST_STREAMED_ROWS = 64


class Measured(NamedTuple):
    seconds: list[float]
    nbytes: int
    error: float


def measure(name: str, element: str, shape: list[int], row_counts: list[int]) -> Measured:
    random, seconds, errors = np.random.default_rng(0), [], []
    w = random.standard_normal(shape, np.float32)
    enough = min(math.ceil(WORKING_SET / w.size / ELEMENT_BYTES[element]), MOST_SETS)
    packed = {}
    for rows in row_counts:
        sets = enough if rows <= MOST_STREAMED_ROWS else 2
        if sets not in packed:
            packed[sets] = CONTENDERS[name][0](w, element, sets)
        calls = packed[sets].bind(x := random.standard_normal((rows, shape[1]), np.float32))
        answer, wanted = np.asarray(calls[0]()), np.einsum("k,nk->n", x[-1], w)
        errors.append(float(np.linalg.norm(answer[-1] - wanted) / np.linalg.norm(wanted)))
        seconds.append(best_of_calls(lambda calls=calls: [call().shape for call in calls], BUDGET_SECONDS) / sets)  # type: ignore[misc]
    return Measured(seconds, packed[sets].nbytes, max(errors))


def read_bandwidth() -> float:
    """Bytes a second, in the best of several ways to add up words on all cores."""
    import thalweg as tw

    @tw.jit
    def add_up(streams: Any) -> Any:
        return sum(streams).sum(dtype=np.int32)

    words = np.ones(WORKING_SET // 4, np.int32)
    ways = (tuple(words.reshape(count, -1)) for count in (1, 2, 4, 8))
    return WORKING_SET / min(best_of_calls(lambda way=way: add_up(way), 1) for way in ways)  # type: ignore[misc]
