"""The ufuncs of NumPy that are no row: they give two results, take two dtypes, or loop."""

from typing import Any

import numpy as np

from thalweg.ir.operators import fields
from thalweg.library.numpy.elementwise.scalar_ufuncs import scalar_ufunc


@scalar_ufunc(np.float_power, kinds="fc")
def float_power(x: Any, y: Any) -> Any:
    return np.power(x, y)


@scalar_ufunc(np.divmod)
def divide_with_remainder(x: Any, y: Any) -> Any:
    return x // y, x % y


@scalar_ufunc(np.modf)
def modf(x: Any) -> Any:
    return fields.modf_fraction(x), np.trunc(x)


@scalar_ufunc(np.frexp)
def frexp(x: Any) -> Any:
    return fields.frexp_fraction(x), fields.frexp_exponent(x)


@scalar_ufunc(np.ldexp)
def ldexp(x: Any, n: Any) -> Any:
    return fields.ldexp_scale(x, np.clip(n, -fields.FARTHEST_SCALE, fields.FARTHEST_SCALE).astype(x.dtype))


def _magnitude(x: Any) -> Any:
    """As an unsigned integer, which holds that of the most negative one too."""
    return np.abs(x).astype(f"u{x.dtype.itemsize}")


@scalar_ufunc(np.gcd)
def gcd(x: Any, y: Any) -> Any:
    divisor, rest = _magnitude(x), _magnitude(y)
    while rest:
        divisor, rest = rest, divisor % rest
    return divisor


@scalar_ufunc(np.lcm)
def lcm(x: Any, y: Any) -> Any:
    return _magnitude(x) // gcd(x, y) * _magnitude(y)
