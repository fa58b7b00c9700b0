"""The type in which Numba works, for operands of given types. Unlike NumPy's, no number is weak."""

import functools
from typing import Any

import numpy as np

DType = np.dtype[Any]
BOOL, INT64, UINT64, FLOAT32, FLOAT64 = map(np.dtype, ("?", "i8", "u8", "f4", "f8"))
NUMBERS = frozenset(map(np.dtype, "? i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 c8 c16".split()))


@functools.cache
def unified(*dtypes: DType) -> DType:
    """That of a variable to which paths bring each of these."""
    return functools.reduce(np.promote_types, dtypes)


@functools.cache
def of_arithmetic(*dtypes: DType) -> DType:
    """Integers have 64 bits, and a sign unless none has one."""
    kinds = {dtype.kind for dtype in dtypes}
    if kinds <= set("biu"):
        return UINT64 if kinds == {"u"} else INT64
    return unified(*(INT64 if dtype == np.uint16 else dtype for dtype in dtypes))


def of_math(*dtypes: DType) -> DType:
    return FLOAT32 if of_arithmetic(*dtypes) == FLOAT32 else FLOAT64


@functools.cache
def of_loop(ufunc: np.ufunc, *dtypes: DType) -> tuple[DType, ...] | None:
    """The inputs of the first loop that takes them. Beside a float, an integer of any width goes into any float."""
    is_mixed = any(dtype.kind in "fc" for dtype in dtypes)
    for codes in ufunc.types:
        inputs = tuple(map(np.dtype, codes[: ufunc.nin]))
        if NUMBERS.issuperset(inputs) and all(
            np.can_cast(given, wanted) or (is_mixed and given.kind in "iu" and wanted.kind in "fc")
            for given, wanted in zip(dtypes, inputs, strict=True)
        ):
            return tuple(np.dtype(dtype.name) for dtype in inputs)
    return None


def distance(given: DType, wanted: DType) -> tuple[int, int, int] | None:
    """Whether the conversion is unsafe, safe or a promotion, in the order in which they count against a signature."""
    if given.kind == "c" and wanted.kind != "c":
        return None
    if given == wanted or (given.kind == wanted.kind and given.itemsize < wanted.itemsize):
        return 0, 0, given != wanted
    return (0, 1, 0) if np.can_cast(given, wanted) else (1, 0, 0)
