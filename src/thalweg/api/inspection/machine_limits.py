"""Measure what this machine can do on the threads that compiled code uses."""

import functools
import timeit
from typing import Any

import numpy as np

from thalweg.driver.function import OwnFunction

_CHAINS, _STEPS, _ELEMENTS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), 500, 2**13
_LEAST_BYTES, _MOST_BYTES = 2**16, 2**28


def _multiply_and_add(x: Any, factor: Any) -> None:
    for at in range(len(x)):
        totals = tuple([x[at] + chain for chain in _CHAINS])
        for _ in range(_STEPS):
            totals = tuple([total * factor + factor for total in totals])
        x[at] = sum(totals)


def _negate(x: Any) -> None:
    np.negative(x, out=x)


_arithmetic, _traffic = (OwnFunction(f, "cpu", True, True) for f in (_multiply_and_add, _negate))  # type: ignore[arg-type]
_traffic.sizes_vary = True


def _best(function: Any, *arguments: Any) -> float:
    return min(timeit.repeat(functools.partial(function, *arguments), number=1, repeat=12))


@functools.cache
def flops_per_second(is_double: bool, threads: int) -> float:
    x = np.zeros(_ELEMENTS * threads, np.float64 if is_double else np.float32)
    return 2 * len(_CHAINS) * _STEPS * len(x) / _best(_arithmetic, x, x.dtype.type(0.5))


def bytes_per_second(working_set: int, threads: int) -> float:
    """Read and written, for data of about this size, which may stay in a cache."""
    return _bandwidth(min(max(1 << max(working_set.bit_length() - 1, 0), _LEAST_BYTES), _MOST_BYTES), threads)


@functools.cache
def _bandwidth(size: int, threads: int) -> float:
    return 2 * size / _best(_traffic, np.ones(size // 4, np.float32))
