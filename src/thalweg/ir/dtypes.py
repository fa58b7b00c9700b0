"""The element types that a graph may hold. They are NumPy's own, spelled by name."""

from typing import Any, TypeAlias

import numpy as np

DType: TypeAlias = np.dtype[Any]

_NAMES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64"
DTYPES: dict[str, DType] = {name: np.dtype(name) for name in _NAMES.split()}
_BY_KIND = {(dtype.kind, dtype.itemsize): dtype for dtype in DTYPES.values()}

BOOL, INT32, INT64, UINT64 = DTYPES["bool"], DTYPES["int32"], DTYPES["int64"], DTYPES["uint64"]
FLOAT16, FLOAT32, FLOAT64 = DTYPES["float16"], DTYPES["float32"], DTYPES["float64"]
INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


def canonical(dtype: DType) -> DType | None:
    """The one object that stands for `dtype` in a graph, or None if a graph cannot hold it."""
    return _BY_KIND.get((dtype.kind, dtype.itemsize)) if dtype.isnative else None


def limits(dtype: DType) -> tuple[Any, Any]:
    """The least and the greatest value."""
    if dtype.kind in "iu":
        return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    return (False, True) if dtype is BOOL else (-np.inf, np.inf)


def holds(wide: DType, narrow: DType) -> bool:
    """Whether every value of `narrow` is also a value of `wide`."""
    loses_digits = narrow.kind in "iu" and wide.kind == "f" and narrow.itemsize >= wide.itemsize
    return bool(np.can_cast(narrow, wide)) and not loses_digits
