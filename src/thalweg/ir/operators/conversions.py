"""Conversions between dtypes."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import INT32, DType, kind_of, limits
from thalweg.ir.operators.rows import add_row


def _cast(value: Any, target: DType) -> Any:
    """NumPy's cast, with the results that it leaves undefined pinned: NaN is 0, and 32 or 64 bits saturate."""
    if value.dtype.kind == "c" and target.kind not in "bc":
        return _cast(value.real, target)
    if kind_of(value.dtype) != "f" or kind_of(target) not in "iu":
        return value.astype(target)
    if target.itemsize < 4:
        return _cast(value, INT32).astype(target)
    low, high = limits(target)
    wide = value.astype(np.float64)
    inside = np.where((wide > float(low)) & (wide < float(high + 1)), wide, 0).astype(target)
    below = np.where(wide <= float(low), target.type(low), inside)
    return np.where(wide >= float(high + 1), target.type(high), below)[()]


add_row("cast", "biufc", rule="conversion", reference=_cast, llvm={"biuf": "cast"})
# A cast of a value that the target holds exactly, so that casting back undoes it.
add_row("narrow", "biufc", rule="conversion", reference=_cast, llvm={"biuf": "cast"}, public=False)
add_row("reinterpret", "iuf", rule="conversion", reference=lambda x, to: x.view(to), llvm={"iuf": "bitcast"}, cost=0)
