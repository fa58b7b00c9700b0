"""What a comparison needs to know of a dtype, be it NumPy's or ml_dtypes'."""

import functools
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]


class NumberType(NamedTuple):
    """`precision` counts the bits of a significand or an integer. Errors are worked out in the dtype `working`."""

    kind: Literal["integer", "real", "complex", "other"]
    working: np.dtype[Any]
    precision: int = 0
    least_exponent: int = 0
    sign_bit: int = 0


def native(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return dtype if dtype.isnative else dtype.newbyteorder("=")


def bits_of(array: Array) -> Array:
    return array.view(f"u{array.itemsize}")


@functools.cache
def number_type(dtype: np.dtype[Any]) -> NumberType:
    source: Any = np
    if dtype.type.__module__ == "ml_dtypes":
        import ml_dtypes as source

        if "int" in dtype.name:
            return NumberType("integer", np.dtype(np.int8), source.iinfo(dtype).bits)
    elif dtype.kind == "b":
        return NumberType("integer", np.dtype(np.uint8), 1)
    elif dtype.kind in "iu":
        return NumberType("integer", dtype, 8 * dtype.itemsize)
    elif dtype.kind not in "fc":
        return NumberType("other", dtype)
    info = source.finfo(dtype)
    # A type with no sign gets a bit that none of its values has set.
    sign_bit = 1 << (info.bits - (float(info.min) < 0))
    is_complex = "complex" in dtype.name
    working = np.dtype(np.complex128 if is_complex else np.float64)
    working = dtype if dtype.itemsize > working.itemsize else working
    return NumberType("complex" if is_complex else "real", working, info.nmant + 1, info.minexp, sign_bit)


def can_refer_to(reference: np.dtype[Any], dtype: np.dtype[Any]) -> bool:
    """Whether values of the first floating-point type can stand as more precise values of the second."""
    wide, narrow = number_type(reference), number_type(dtype)
    holds = wide.precision >= narrow.precision and wide.least_exponent <= narrow.least_exponent
    return wide.kind == narrow.kind and wide.kind in ("real", "complex") and holds
