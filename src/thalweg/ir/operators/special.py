"""The error function and the gamma function."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.ir.operators.rows import add_row


def _add_from_c(name: str, function: str, precise: Any, at_pole: Callable[[float], float] = abs) -> None:
    """A function that the C library and `math` have, and NumPy lacks."""

    def total(x: float) -> float:
        try:
            return float(getattr(math, name)(x))
        except (OverflowError, ValueError):
            return at_pole(x)

    def reference(x: Any) -> Any:
        return np.asarray(np.frompyfunc(total, 1, 1)(x), float).astype(x.dtype)[()]

    add_row(name, "f", reference=reference, llvm={"f": f"libm {function}"}, cost=100, ulp=9, precise=precise)


_add_from_c("erf", "erf", "erf")
_add_from_c("erfc", "erfc", "erfc")
_add_from_c("lgamma", "lgamma", lambda mp, x: mp.re(mp.loggamma(x)), lambda x: math.inf)
_add_from_c("gamma", "tgamma", "gamma", lambda x: math.nan if x <= -1 else math.copysign(math.inf, x))
