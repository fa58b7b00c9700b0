"""The activation functions that are made of straight lines. Each rounds as PyTorch's formula does, and keeps NaN."""

from typing import Any

import numpy as np

from thalweg.ir.operators.rows import operator


@operator("iuf", reference=lambda x: np.where(x < 0, x.dtype.type(0), x)[()], either_zero=True)
def relu(x: Any) -> Any:
    """Return `max(x, 0)`. NaN stays NaN."""
    return np.maximum(x, 0)


@operator("f", reference=lambda x, slope: x * np.where(x > 0, x.dtype.type(1), slope), cost=3)
def leaky_relu(x: Any, negative_slope: Any = 0.01) -> Any:
    """Return `x` where it is positive, and `x * negative_slope` elsewhere."""
    return np.where(x > 0, x, x * negative_slope)


@operator("f", reference=lambda x: (np.clip(x, -3, 3) + 3) / 6, cost=11)
def hard_sigmoid(x: Any) -> Any:
    """Return `min(max(x + 3, 0), 6) / 6`."""
    return np.minimum(np.maximum(x + 3, 0), 6) / 6
