"""The logarithm of a sum of two exponentials. As in NumPy, a result near zero comes of terms that cancel."""

from typing import Any

import numpy as np

from thalweg.ir.operators.elementary.floats import LOG2_E
from thalweg.ir.operators.rows import operator


def _gap(x: Any, y: Any) -> Any:
    """The smaller less the larger, which is zero also for equal infinities."""
    return np.where(x == y, 0, -np.abs(x - y))


def _true_log_sum(mp: Any, x: Any, y: Any, base: Any) -> Any:
    # A term farther below the other than this is lost in any float, and mpmath would take long over it.
    return max(x, y) + mp.log1p(mp.power(base, -min(abs(x - y), 4000))) / mp.log(base)


@operator("f", cost=55, ulp=2, ulp_floor=1.0, precise=lambda mp, x, y: _true_log_sum(mp, x, y, mp.e))
def logaddexp(x: Any, y: Any) -> Any:
    return np.maximum(x, y) + np.log1p(np.exp(_gap(x, y)))


@operator("f", cost=55, ulp=2, ulp_floor=1.0, precise=lambda mp, x, y: _true_log_sum(mp, x, y, 2))
def logaddexp2(x: Any, y: Any) -> Any:
    return np.maximum(x, y) + np.where(x == y, 1, np.log1p(np.exp2(_gap(x, y))) * LOG2_E)
