"""The element types that a graph may hold. They are NumPy's own and ml_dtypes' bfloat16, spelled by name."""

from typing import Any, TypeAlias

import numpy as np

DType: TypeAlias = np.dtype[Any]

_NUMPY_NAMES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 complex64 complex128"
DTYPE_NAMES = (*_NUMPY_NAMES.split(), "bfloat16")


class _ByName(dict[str, DType]):
    def __missing__(self, name: str) -> DType:
        # Importing ml_dtypes can take longer than a compile, so only a program that has its dtype pays for that.
        import ml_dtypes

        return self.setdefault(name, np.dtype({"bfloat16": ml_dtypes.bfloat16}[name]))


DTYPES = _ByName({name: np.dtype(name) for name in _NUMPY_NAMES.split()})

BOOL, INT32, INT64, UINT64 = DTYPES["bool"], DTYPES["int32"], DTYPES["int64"], DTYPES["uint64"]
FLOAT16, FLOAT32, FLOAT64 = DTYPES["float16"], DTYPES["float32"], DTYPES["float64"]
COMPLEX64, COMPLEX128 = DTYPES["complex64"], DTYPES["complex128"]
INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


def canonical(dtype: DType) -> DType | None:
    """The one object that stands for `dtype` in a graph, or None if a graph cannot hold it."""
    return DTYPES[dtype.name] if dtype.isnative and dtype.name in DTYPE_NAMES else None


def is_bfloat16(dtype: DType) -> bool:
    return dtype.kind == "V" and dtype.name == "bfloat16"


def kind_of(dtype: DType) -> str:
    """NumPy's letter for the kind, but that bfloat16 is a float too."""
    return "f" if is_bfloat16(dtype) else dtype.kind


def is_half(dtype: DType) -> bool:
    return dtype is FLOAT16 or is_bfloat16(dtype)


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


def accumulator(dtype: DType) -> DType:
    """The dtype in which sums of this dtype are kept."""
    return FLOAT32 if is_half(dtype) else dtype
