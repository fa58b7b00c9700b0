"""The operators that a reduction may use."""

from typing import Any

from thalweg.ir.dtypes import DType, kind_of, limits

REDUCIBLE = ("add", "multiply", "maximum", "minimum", "bitwise_and", "bitwise_or", "bitwise_xor")


def identity(operator: str, dtype: DType) -> Any:
    """What a reduction by this operator starts from."""
    low, high = limits(dtype)
    every_bit = -1 if kind_of(dtype) == "i" else high
    return {"multiply": 1, "maximum": low, "minimum": high, "bitwise_and": every_bit}.get(operator, 0)
