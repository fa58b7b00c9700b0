"""Compare the length of a vector, or the modulus of a complex number, with a limit, mostly with no square root.

Written in the compiler's input language.
"""

from typing import Any

import numpy as np


def squared_length(x: Any, y: Any) -> Any:
    return x * x + y * y


def is_too_close_to_tell(square: Any, limit: Any) -> Any:
    """Whether rounding, overflow, underflow or a NaN could make the squares compare otherwise than the lengths."""
    is_single = square.dtype == np.float32
    margin, range_ = (2.0**-18, 2.0**40) if is_single else (2.0**-45, 2.0**400)
    is_modest = (limit > 1 / range_) & (limit < range_)
    return ~(np.abs(square - limit * limit) > np.where(is_modest, limit * limit * margin, np.inf))
