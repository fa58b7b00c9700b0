"""Integer arithmetic that stops at the ends of the range instead of wrapping."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import limits
from thalweg.ir.operators.rows import primitive


@primitive("iu", llvm={"i": "@llvm.sadd.sat", "u": "@llvm.uadd.sat"}, cost=2, public=True)
def add_saturate(a: Any, b: Any) -> Any:
    """Return `a + b`, clamped to the range of the dtype."""
    low, high = limits(a.dtype)
    return np.clip(a, low - np.minimum(b, 0), high - np.maximum(b, 0)) + b


@primitive("iu", llvm={"i": "@llvm.ssub.sat", "u": "@llvm.usub.sat"}, cost=2, public=True)
def sub_saturate(a: Any, b: Any) -> Any:
    """Return `a - b`, clamped to the range of the dtype."""
    low, high = limits(a.dtype)
    return np.clip(a, low + np.maximum(b, 0), high + np.minimum(b, 0)) - b
