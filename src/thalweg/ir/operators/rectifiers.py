"""The activation functions that are made of straight lines."""

from typing import Any

import numpy as np

from thalweg.ir.operators.rows import operator


@operator("iuf", reference=lambda x: np.maximum(x, x.dtype.type(0)), either_zero=True)
def relu(x: Any) -> Any:
    return np.maximum(x, 0)
