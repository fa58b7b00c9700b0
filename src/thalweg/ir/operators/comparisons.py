"""Comparisons, tests, and the choice of the greater or the lesser."""

from typing import Any

import numpy as np

from thalweg.ir.operators.rows import add_row, operator

_SPELLINGS = (
    ("equal", "oeq", "eq", "eq"),
    ("not_equal", "une", "ne", "ne"),
    ("less", "olt", "slt", "ult"),
    ("less_equal", "ole", "sle", "ule"),
    ("greater", "ogt", "sgt", "ugt"),
    ("greater_equal", "oge", "sge", "uge"),
)
COMPARISONS = tuple(name for name, *_ in _SPELLINGS)
for _name, _real, _signed, _unsigned in _SPELLINGS:
    add_row(_name, "biufc", llvm={"f": f"fcmp {_real}", "i": f"icmp {_signed}", "bu": f"icmp {_unsigned}"})


@operator("biufc", llvm={"b": "or", "i": "@llvm.smax", "u": "@llvm.umax"}, cost=2, either_zero=True)
def maximum(a: Any, b: Any) -> Any:
    # The inner choice is one instruction on x86, and the outer folds away when `b` is a constant.
    return np.where(b != b, b, np.where(b > a, b, a))


@operator("biufc", llvm={"b": "and", "i": "@llvm.smin", "u": "@llvm.umin"}, cost=2, either_zero=True)
def minimum(a: Any, b: Any) -> Any:
    return np.where(b != b, b, np.where(b < a, b, a))


@operator("biufc")
def isnan(x: Any) -> Any:
    return x != x


@operator("biufc", cost=2)
def isinf(x: Any) -> Any:
    return np.abs(x) == np.inf if x.dtype.kind == "f" else x != x


@operator("biufc", cost=2)
def isfinite(x: Any) -> Any:
    return np.abs(x) < np.inf if x.dtype.kind == "f" else x == x


def _skipping_nan(extreme: np.ufunc) -> Any:
    """The C library's `fmax`, which NumPy may call, does not skip a signalling NaN."""
    return lambda x, y: np.where(np.isnan(y), x, np.where(np.isnan(x), y, extreme(x, y)))[()]


@operator("biufc", reference=_skipping_nan(np.maximum), cost=3, either_zero=True)
def fmax(x: Any, y: Any) -> Any:
    return np.where((x >= y) | np.isnan(y), x, y)


@operator("biufc", reference=_skipping_nan(np.minimum), cost=3, either_zero=True)
def fmin(x: Any, y: Any) -> Any:
    return np.where((x <= y) | np.isnan(y), x, y)


@operator("f", cost=6)
def heaviside(x: Any, at_zero: Any) -> Any:
    return np.where(x == 0, at_zero, np.where(x < 0, 0, np.where(x > 0, 1, x)))
