"""The smooth activation functions. Each keeps its relative accuracy in the tails, and gives its limits at infinity."""

from typing import Any

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.error_function import reduced_erfc
from thalweg.ir.operators.elementary.exponentials import reduce_by_ln2, scale_widely
from thalweg.ir.operators.elementary.floats import (
    LN2,
    Real,
    add_product,
    add_smaller,
    at_least,
    bias_of,
    clamp,
    evaluate,
    multiply_exactly,
    pick,
)
from thalweg.ir.operators.elementary.references import from_c, widened
from thalweg.ir.operators.primitives import fma, multiply_add
from thalweg.ir.operators.rows import operator

# From here on the sigmoid rounds to 1, and expm1(-x) to -1.
_SATURATED = 40.0
# The sigmoid is formed 2**64 times too large, so that a subnormal result is rounded only at the end.
_HEADROOM = 64


def _vanishing_point(x: Real) -> float:
    """Where the enlarged sigmoid is exactly zero, so that -inf and the like cause no slow underflow."""
    return -(bias_of(x) + _HEADROOM) * LN2


def _enlarged_sigmoid(t: Real, t_low: Real = None) -> tuple[Real, Real]:
    """Return 2**64 / (1 + exp(-t)), and the relative amount by which that falls short.

    With t = n * log(2) + r the sigmoid is 2**n / (2**n + 1 + expm1(-r)).
    """
    r, _, _, enlarged = reduce_by_ln2(clamp(t, _vanishing_point(t), _SATURATED), 1.0, _HEADROOM)
    if t_low is not None:
        r += t_low
    square = r * r
    p = multiply_add(square, evaluate(-r, square, pick(t, coefficients.EXPM1_32, coefficients.EXPM1_64)), -r)
    power = at_least(enlarged, 1.0) * 2.0**-_HEADROOM
    quotient = 1.0 / (power + 1.0 + p)
    return quotient * enlarged, fma(-quotient, p, fma(-quotient, power, 1.0 - quotient))


def _times_sigmoid(x: Real, t: Real, t_low: Real = None) -> Real:
    weight, shortfall = _enlarged_sigmoid(t, t_low)
    return np.copysign(fma(x, weight, x * weight * shortfall) * 2.0**-_HEADROOM, x)


def _wide_sigmoid(x: Any) -> Any:
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


def _gated(x: Any, gate: Any) -> Any:
    return np.where(x == -np.inf, -0.0, x * gate)


def _wide_gelu(x: Any) -> Any:
    return _gated(x, from_c("erfc")(np.asarray(-x / np.sqrt(x.dtype.type(2)))) / 2)


def _wide_gelu_tanh(x: Any) -> Any:
    return _gated(x, _wide_sigmoid(np.sqrt(8 / np.arccos(x.dtype.type(-1))) * (x + 44715 * x**3 / 10**6)))


@operator("f", reference=widened(_wide_sigmoid), cost=35, ulp=2, precise="sigmoid")
def sigmoid(x: Real) -> Real:
    """Return 1 / (1 + exp(-x))."""
    weight, shortfall = _enlarged_sigmoid(x)
    return fma(weight, shortfall, weight) * 2.0**-_HEADROOM


@operator(
    "f",
    reference=widened(lambda x: _gated(x, _wide_sigmoid(x))),
    cost=40,
    ulp=2,
    precise=lambda mp, x: x * mp.sigmoid(x),
)
def silu(x: Real) -> Real:
    """Return x * sigmoid(x)."""
    bounded = clamp(x, _vanishing_point(x), _SATURATED)
    return np.where(x > _SATURATED, x, _times_sigmoid(bounded, x))


@operator(
    "f",
    reference=widened(_wide_gelu),
    cost=60,
    ulp=2,
    precise=lambda mp, x: x * mp.ncdf(max(min(x, 100), -100)),
    options={"approximate": "none"},
)
def gelu(x: Real) -> Real:
    """Return x times the standard normal distribution function of x."""
    a = np.abs(x)
    is_beyond = a > pick(x, 14.5, 38.7)
    a = np.where(is_beyond, 0.0, a)  # Unlike a clamp, this causes no slow underflow.
    root, root_low = pick(x, coefficients.SQRT_HALF_32, coefficients.SQRT_HALF_64)
    shifted, shifted_low = add_product(2.0, a, root)
    reduced, rounded = reduced_erfc(shifted, fma(a, root_low, shifted_low), a, a * 0.5, weight=a)
    tail = scale_widely(reduced, rounded - 3.0)
    return np.copysign(at_least(x, 0.0) - tail, x)


@operator(
    "f",
    reference=widened(_wide_gelu_tanh),
    cost=50,
    ulp=2,
    precise=lambda mp, x: x * mp.sigmoid(mp.sqrt(8 / mp.pi) * (x + 44715 * x**3 / 10**6)),
    public="gelu",
    options={"approximate": "tanh"},
)
def gelu_tanh(x: Real) -> Real:
    """Return x / 2 * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x**3)))."""
    linear, linear_low = pick(x, coefficients.GELU_LINEAR_32, coefficients.GELU_LINEAR_64)
    cubic, cubic_low = pick(x, coefficients.GELU_CUBIC_32, coefficients.GELU_CUBIC_64)
    bounded = clamp(x, -23.0, 7.3)
    # The tail magnifies any rounding of the sigmoid's argument hundreds of times, so each one is tracked.
    square, square_low = multiply_exactly(bounded, bounded)
    ratio, ratio_low = add_product(linear, square, cubic)
    ratio_low += fma(square_low, cubic, fma(square, cubic_low, linear_low))
    t, t_low = multiply_exactly(bounded, ratio)
    return np.where(x > 7.3, x, _times_sigmoid(bounded, t, fma(bounded, ratio_low, t_low)))


@operator(
    "f",
    reference=widened(lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x))),
    cost=25,
    ulp=2,
    precise=lambda mp, x, alpha: x if x > 0 else alpha * mp.expm1(x),
)
def elu(x: Real, alpha: Real = 1.0) -> Real:
    """Return x where it is positive, and alpha * (exp(x) - 1) elsewhere."""
    r, r_high, r_low, scale = reduce_by_ln2(at_least(x, -_SATURATED), 1.0, 0)
    square = r * r
    tail = evaluate(r, square, pick(x, coefficients.EXPM1_32, coefficients.EXPM1_64))
    # A rounded expm1 would leave no room for the rounding of the product.
    lead, lead_low = add_smaller(scale - 1.0, scale * r_high)
    product = fma(alpha, lead, alpha * fma(scale, multiply_add(square, tail, r_low), lead_low))
    # The sums would cost a zero its sign, and make NaN of an infinite alpha.
    return np.where(x > 0.0, x, np.where(np.abs(product) > 0.0, product, alpha * at_least(x, -1.0)))
