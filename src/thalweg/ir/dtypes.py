"""The element types that a graph may hold. They are NumPy's own and three of ml_dtypes', spelled by name."""

import functools
from typing import Any, TypeAlias

import numpy as np

DType: TypeAlias = np.dtype[Any]

_NUMPY_NAMES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 complex64 complex128"
ML_DTYPE_NAMES = ("bfloat16", "float8_e4m3fn", "float8_e5m2")
DTYPE_NAMES = (*_NUMPY_NAMES.split(), *ML_DTYPE_NAMES)

# Of each float: the digits of its significand, the exponent of its least normal number, and its largest finite value.
FLOAT_FORMATS = {
    "float8_e4m3fn": (4, -6, 448.0),
    "float8_e5m2": (3, -14, 57344.0),
    "bfloat16": (8, -126, 3.3895313892515355e38),
    "float16": (11, -14, 65504.0),
    "float32": (24, -126, 3.4028234663852886e38),
    "float64": (53, -1022, 1.7976931348623157e308),
}


class _ByName(dict[str, DType]):
    def __missing__(self, name: str) -> DType:
        if name not in ML_DTYPE_NAMES:
            raise KeyError(name)
        # Importing ml_dtypes can take longer than a compile, so only a program that has its dtype pays for that.
        import ml_dtypes

        return self.setdefault(name, np.dtype(getattr(ml_dtypes, name)))


DTYPES = _ByName({name: np.dtype(name) for name in _NUMPY_NAMES.split()})

BOOL, INT32, INT64, UINT64 = DTYPES["bool"], DTYPES["int32"], DTYPES["int64"], DTYPES["uint64"]
FLOAT16, FLOAT32, FLOAT64 = DTYPES["float16"], DTYPES["float32"], DTYPES["float64"]
UINT8 = DTYPES["uint8"]
COMPLEX64, COMPLEX128 = DTYPES["complex64"], DTYPES["complex128"]
INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


@functools.lru_cache(64, typed=True)
def canonical(dtype: DType) -> DType | None:
    """The one object that stands for `dtype` in a graph, or None if a graph cannot hold it."""
    return DTYPES[dtype.name] if dtype.isnative and dtype.name in DTYPE_NAMES else None


def is_encoded(dtype: DType) -> bool:
    """Whether it is one of times or of records, which a graph holds as int64 or as bytes."""
    return dtype.kind in "mM" if dtype.names is None else dtype.kind == "V" and bool(dtype.names)


def is_ml_float(dtype: DType) -> bool:
    """Whether it comes from ml_dtypes. NumPy's own code does not count those among its floats."""
    return dtype.isbuiltin == 2 and dtype.name in ML_DTYPE_NAMES


def kind_of(dtype: DType) -> str:
    """NumPy's letter for the kind, but that those of ml_dtypes are floats too."""
    return "f" if dtype.kind == "V" and is_ml_float(dtype) else dtype.kind


def is_narrow_float(dtype: DType) -> bool:
    return dtype.itemsize < 4 and kind_of(dtype) == "f"


def real_dtype(dtype: DType) -> DType:
    """The dtype of each part of a complex number. Any other dtype is its own."""
    return FLOAT32 if dtype is COMPLEX64 else FLOAT64 if dtype is COMPLEX128 else dtype


def complex_dtype(part: DType) -> DType:
    return COMPLEX64 if part is FLOAT32 else COMPLEX128


def limits(dtype: DType) -> tuple[Any, Any]:
    """The least and the greatest value."""
    if dtype.kind in "iu":
        return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    if dtype.kind == "c":
        return complex(-np.inf, -np.inf), complex(np.inf, np.inf)
    if dtype.itemsize == 1 and dtype.name == "float8_e4m3fn":
        # It has no infinities.
        return -FLOAT_FORMATS[dtype.name][2], FLOAT_FORMATS[dtype.name][2]
    return (False, True) if dtype is BOOL else (-np.inf, np.inf)


def holds(wide: DType, narrow: DType) -> bool:
    """Whether every value of `narrow` is also a value of `wide`."""
    loses_digits = narrow.kind in "iu" and kind_of(wide) in "fc" and narrow.itemsize >= real_dtype(wide).itemsize
    return bool(np.can_cast(narrow, wide)) and not loses_digits


def accumulator(dtype: DType) -> DType:
    """The dtype in which sums of this dtype are kept."""
    return FLOAT32 if is_narrow_float(dtype) else dtype


ATOMIC_DTYPES = tuple(DTYPES[f"{kind}{bits}"] for kind in ("int", "uint", "float") for bits in (32, 64))
