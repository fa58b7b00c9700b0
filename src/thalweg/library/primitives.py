"""The few operations that the library needs and NumPy lacks.

The compiler knows each function by its identity and emits instructions in its place. The bodies say what those
instructions compute, and let the library run under plain NumPy.
"""

from typing import Any

import numpy as np

from thalweg.ir.exact import fused_multiply_add
from thalweg.ir.operators import OPERATORS


def fma(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b + c` rounded once. A Python number takes the dtype of the other operands."""
    return fused_multiply_add(a, b, c)


def rarely(condition: Any, slow: Any, usual: Any) -> Any:
    """Select as `np.where` does. Compiled code branches, and evaluates `slow` only when some lane needs it."""
    return np.where(condition, slow, usual)[()]


def system_sin(x: Any) -> Any:
    """Call the C library's sine on each lane. Only for the `slow` operand of `rarely`."""
    return np.sin(x, dtype=np.float64).astype(x.dtype)


def system_cos(x: Any) -> Any:
    """Call the C library's cosine on each lane. Only for the `slow` operand of `rarely`."""
    return np.cos(x, dtype=np.float64).astype(x.dtype)


def system_power(x: Any, y: Any) -> Any:
    """Call the C library's `pow` on each lane. Only for the `slow` operand of `rarely`."""
    # np.power turns a scalar exponent of 0.5 into a square root, whose special values differ.
    dtype = np.result_type(x, y)
    return np.float_power(np.asarray(x, dtype), np.asarray(y, dtype)).astype(dtype)


def truncating_divide(a: Any, b: Any) -> Any:
    """Divide integers towards zero, as the processor does. Dividing by zero gives zero."""
    return OPERATORS["truncating_divide"].reference(a, b)


def make_complex(real: Any, imag: Any) -> Any:
    """The number with these parts. `real + 1j * imag` would turn an infinite part into NaN."""
    dtype = np.result_type(real, imag)
    return OPERATORS["complex"].reference(np.asarray(real, dtype), np.asarray(imag, dtype))
