"""Conversions between dtypes, by value and by bits."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import FLOAT_FORMATS, INT32, DType, kind_of, limits, real_dtype
from thalweg.ir.exact import rounded_once
from thalweg.ir.operators.bits import signed_bits, unsigned_bits
from thalweg.ir.operators.primitives import make_complex
from thalweg.ir.operators.rows import add_row, operator


def _saturating_truncation(value: Any, target: DType) -> Any:
    low, high = limits(target)
    wide = value.astype(np.float64)
    inside = np.where((wide > float(low)) & (wide < float(high + 1)), wide, 0).astype(target)
    below = np.where(wide <= float(low), target.type(low), inside)
    return np.where(wide >= float(high + 1), target.type(high), below)[()]


def _cast(x: Any, dtype: DType) -> Any:
    """Convert as `astype` does, rounding once. A float is truncated on its way to an integer. Where NumPy leaves that
    undefined, NaN gives 0, targets of 32 and 64 bits saturate, and narrower ones go through int32 and wrap.
    """
    if x.dtype.kind == "c" and dtype.kind not in "bc":
        return _cast(x.real, dtype)
    if kind_of(x.dtype) != "f" or dtype.kind not in "iu":
        return rounded_once(x, dtype)
    return _saturating_truncation(x, INT32 if dtype.itemsize < 4 else dtype).astype(dtype)


add_row("cast", "biufc", rule="conversion", reference=_cast, llvm={"biuf": "cast"})
# A cast of a value that the target holds exactly, so that casting back undoes it.
add_row("narrow", "biufc", rule="conversion", reference=_cast, llvm={"biuf": "cast"}, public=False)


def _nearest_in_range(x: Any, dtype: DType) -> Any:
    if dtype.kind == "c":
        return make_complex(*(_nearest_in_range(part, real_dtype(dtype)) for part in (x.real, x.imag)))
    x = x.real
    if dtype.kind == "b":
        return x.astype(np.float64) > 0
    if kind_of(dtype) == "f":
        wide, largest = x.astype(np.float64), FLOAT_FORMATS[dtype.name][2]
        return np.where(np.abs(wide) > largest, np.copysign(largest, wide).astype(dtype), _cast(x, dtype))[()]
    if kind_of(x.dtype) == "f":
        return _saturating_truncation(x, dtype)
    low, high = limits(dtype)
    x = x.astype(np.uint8) if x.dtype.kind == "b" else x
    return np.where(x < low, dtype.type(low), np.where(x > high, dtype.type(high), x.astype(dtype)))[()]


@operator("biufc", rule="conversion", reference=_nearest_in_range, cost=3)
def saturating_cast(x: Any, dtype: Any) -> Any:
    """Convert as `cast` does, but clamp to the finite range of the dtype, so an infinity becomes the largest value. NaN
    stays NaN in a float, and gives 0 in an integer. The range of bool is 0 to 1, and complex parts are clamped apart.
    """
    if dtype.kind == "c":
        part = np.dtype(np.float32 if dtype.itemsize == 8 else np.float64)
        return make_complex(saturating_cast(x.real, part), saturating_cast(x.imag, part))
    if x.dtype.kind == "c":
        x = x.real
    if dtype.kind == "b":
        return x > 0
    if x.dtype.kind == "b":
        return x.astype(dtype)
    if x.dtype.kind in "iu":
        return _clamped_integer(x, dtype).astype(dtype)
    if dtype.kind in "iu":
        return x.astype(dtype) if dtype.itemsize >= 4 else saturating_cast(x.astype(np.int32), dtype)
    wide, largest = x.astype(np.float64 if 8 in (x.itemsize, dtype.itemsize) else np.float32), _largest(dtype)
    return np.minimum(np.maximum(wide, -largest), largest).astype(dtype)


def _largest(dtype: Any) -> float:
    return FLOAT_FORMATS[dtype.name][2]


def _clamped_integer(x: Any, dtype: Any) -> Any:
    own = np.iinfo(x.dtype)
    if dtype.kind in "iu":
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    else:
        low, high = -int(_largest(dtype)), int(_largest(dtype))
    x = np.maximum(x, low) if low > own.min else x
    return np.minimum(x, high) if high < own.max else x


def _view(x: Any, dtype: DType) -> Any:
    # A bool may be stored as any byte but zero, and counts as 1.
    return (x.astype(np.uint8) if x.dtype.kind == "b" else x).view(dtype)


@operator("biufc", rule="conversion", targets="iufc", reference=_view, llvm={"iuf": "bitcast"}, cost=0, keeps_bits=True)
def reinterpret(x: Any, dtype: Any) -> Any:
    """Return the same bits as another dtype of equal width. Unlike `ndarray.view`, it makes a new array."""
    if x.dtype.kind == "b":
        return x.astype(np.uint8).view(dtype)
    if x.dtype.kind == "c":
        return ((unsigned_bits(x.imag).astype(np.uint64) << 32) | unsigned_bits(x.real)).view(dtype)
    bits = unsigned_bits(x)
    return make_complex(bits.astype(np.uint32).view(np.float32), (bits >> 32).astype(np.uint32).view(np.float32))


def _mask(condition: Any, dtype: DType) -> Any:
    return np.where(condition, -1, 0).astype(f"i{dtype.itemsize}").view(dtype)[()]


@operator("b", rule="conversion", targets="iuf", reference=_mask, keeps_bits=True)
def to_mask(condition: Any, dtype: Any = np.int8) -> Any:
    """Return all bits set where the condition is true, and none elsewhere."""
    return (-condition.astype(signed_bits(dtype.type(0)).dtype)).view(dtype)


def _has_bits(x: Any) -> Any:
    return np.array(x, order="C", ndmin=1).view(np.uint8).reshape(*x.shape, x.itemsize).any(-1)


@operator("biufc", rule="predicate", reference=_has_bits, widens=False)
def to_logical(x: Any) -> Any:
    """Return whether any bit is set, so that -0.0 is true."""
    if x.dtype.kind == "c":
        return to_logical(x.real) | to_logical(x.imag)
    return x if x.dtype.kind == "b" else unsigned_bits(x) != 0
