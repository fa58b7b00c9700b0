"""The reciprocal of a square root, and quick estimates of that and of the reciprocal."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import accumulator
from thalweg.ir.operators.primitives import fma
from thalweg.ir.operators.rows import add_row, operator


def _true_rsqrt(mp: Any, x: Any) -> Any:
    return 1 / mp.sqrt(x)


def _rsqrt_in_long_double(x: Any) -> Any:
    return (1 / np.sqrt(x.astype(np.longdouble))).astype(x.dtype)


@operator("f", reference=_rsqrt_in_long_double, cost=26, ulp=1, precise=_true_rsqrt)
def rsqrt(x: Any) -> Any:
    """Return `1 / sqrt(x)`, without the second rounding of that formula."""
    rough = 1 / np.sqrt(x)
    root = x * rough
    # Newton's step, from 1 - x * rough**2 with no rounding that matters. It is NaN at zero and at infinity.
    residual = fma(-fma(x, rough, -root), rough, fma(-root, rough, 1.0))
    return np.where(residual != residual, rough, fma(rough * 0.5, residual, rough))


# A narrow float has no digits to spare for the error of an estimate, so it gets the rounded quotient.


def _reciprocal(x: Any) -> Any:
    return 1 / x


def _narrow_rsqrt(x: Any) -> Any:
    return rsqrt(x.astype(accumulator(x.dtype))).astype(x.dtype)


for _bits in (11, 8):
    for _name, _formula, _reference, _narrow, _precise in (
        ("reciprocal", "1 / x", np.reciprocal, _reciprocal, lambda mp, x: 1 / x),
        ("rsqrt", "1 / sqrt(x)", _rsqrt_in_long_double, _narrow_rsqrt, _true_rsqrt),
    ):
        add_row(
            f"{_name}_approx_{_bits}",
            "f",
            reference=_reference,
            llvm={"f": f"estimate {_name} {_bits}"},
            definition=_narrow,
            widens=False,
            cost=5,
            relative=2.0**-_bits,
            precise=_precise,
            public=f"{_name}_approx",
            options={"bits": _bits},
            doc=f"Return `{_formula}` with a relative error of at most `2**-bits`, by the processor's estimate.",
        )
