"""The other signs of the fused multiply-add. Negation is exact, and the processor folds it into the instruction."""

from typing import Any

import numpy as np

from thalweg.ir.operators.primitives import fma
from thalweg.ir.operators.rows import operator


@operator("iuf", reference=lambda a, b, c: fma(a, b, np.negative(c)), widens=False)
def fms(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b - c`, rounded once. Integers wrap."""
    return fma(a, b, -c)


@operator("iuf", reference=lambda a, b, c: fma(a, np.negative(b), c), widens=False)
def fnma(a: Any, b: Any, c: Any) -> Any:
    """Return `-a * b + c`, rounded once. Integers wrap."""
    return fma(-a, b, c)


@operator("iuf", reference=lambda a, b, c: fma(a, np.negative(b), np.negative(c)), widens=False)
def fnms(a: Any, b: Any, c: Any) -> Any:
    """Return `-a * b - c`, rounded once. Integers wrap."""
    return fma(-a, b, -c)
