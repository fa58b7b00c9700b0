"""For composites: the mask and the length that the highest set bit of a uint64 gives."""

from typing import Any

import numpy as np


def filled_below(number: Any) -> Any:
    """Every bit is set that lies below one of the number's."""
    for shift in (1, 2, 4, 8, 16, 32):
        number |= number >> shift
    return number


def bit_length(number: Any) -> Any:
    return np.uint64(np.bitwise_count(filled_below(number)))
