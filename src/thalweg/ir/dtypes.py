"""The element types that a graph may hold. They are NumPy's own and ml_dtypes' bfloat16, spelled by name."""

from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

DType: TypeAlias = np.dtype[Any]

_NAMES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 complex64 complex128"
BFLOAT16: DType = np.dtype(ml_dtypes.bfloat16)
DTYPES: dict[str, DType] = {name: np.dtype(name) for name in _NAMES.split()} | {"bfloat16": BFLOAT16}

BOOL, INT32, INT64, UINT64 = DTYPES["bool"], DTYPES["int32"], DTYPES["int64"], DTYPES["uint64"]
FLOAT16, FLOAT32, FLOAT64 = DTYPES["float16"], DTYPES["float32"], DTYPES["float64"]
COMPLEX64, COMPLEX128 = DTYPES["complex64"], DTYPES["complex128"]
INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


def canonical(dtype: DType) -> DType | None:
    """The one object that stands for `dtype` in a graph, or None if a graph cannot hold it."""
    return DTYPES.get(dtype.name) if dtype.isnative else None


def kind_of(dtype: DType) -> str:
    """NumPy's letter for the kind, but that bfloat16 is a float too."""
    return "f" if dtype is BFLOAT16 else dtype.kind


def is_half(dtype: DType) -> bool:
    return dtype is FLOAT16 or dtype is BFLOAT16


def real_dtype(dtype: DType) -> DType:
    """The dtype of each part of a complex number. Any other dtype is its own."""
    return FLOAT32 if dtype is COMPLEX64 else FLOAT64 if dtype is COMPLEX128 else dtype


def limits(dtype: DType) -> tuple[Any, Any]:
    """The least and the greatest value."""
    if dtype.kind in "iu":
        return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    if dtype.kind == "c":
        return complex(-np.inf, -np.inf), complex(np.inf, np.inf)
    return (False, True) if dtype is BOOL else (-np.inf, np.inf)


def holds(wide: DType, narrow: DType) -> bool:
    """Whether every value of `narrow` is also a value of `wide`."""
    loses_digits = narrow.kind in "iu" and kind_of(wide) in "fc" and narrow.itemsize >= real_dtype(wide).itemsize
    return bool(np.can_cast(narrow, wide)) and not loses_digits
