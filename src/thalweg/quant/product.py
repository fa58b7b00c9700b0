"""The product of activations with packed weights. `library.own.packed_products` has what it computes."""

import functools
from types import FunctionType
from typing import Any, cast

import numpy as np

from thalweg.api.jit import JitFunction
from thalweg.quant.weights import Weights


def matmul(
    x: Any, q: Weights, bias: Any = None, clamp: Any = None, activations: str | None = None, out: Any = None
) -> Any:
    """`x @ q.dequantize().T + bias` in float32, kept between the two bounds of `clamp`, either of which may be None.

    For integer weights, `activations` is "group" (the default: int8 with a scale for each 32), "row" (int8 with a scale
    and a zero point for each row) or "float". For bfloat16 weights it is "bfloat16" (the default) or "float".
    """
    if type(x) in (list, tuple):
        x = np.asarray(x)
    return _compiled()(x, q, np.asarray(bias) if type(bias) in (list, tuple) else bias, clamp, activations, out)


@functools.cache
def _compiled() -> JitFunction:
    def product(x: Any, q: Weights, bias: Any, clamp: Any, activations: Any, out: Any) -> Any:
        return matmul(x, q, bias, clamp, activations, out)

    return JitFunction(cast(FunctionType, product), None, strict=False, fastmath=False)
