"""Conversions between int64 and float64, for vector units that have no instruction for them.

Written in the compiler's input language. Adding a large power of two leaves an integer in the low bits of a float.
"""

from typing import Any

import numpy as np

_SHIFTER = 1.5 * 2.0**52


def small_double_to_long(x: Any) -> Any:
    """For magnitudes below 2**51."""
    return (np.trunc(x) + _SHIFTER).view(np.int64) - np.float64(_SHIFTER).view(np.int64)


def is_not_small(x: Any) -> Any:
    return ~(np.abs(x) < 2.0**51)


def long_to_double(x: Any) -> Any:
    """Each half converts exactly, so only their sum is rounded."""
    bits = x.view(np.uint64)
    high = ((bits >> 32) ^ 0x4530000080000000).view(np.float64)
    low = ((bits & 0xFFFFFFFF) | 0x4330000000000000).view(np.float64)
    return (high - (2.0**84 + 2.0**63 + 2.0**52)) + low
