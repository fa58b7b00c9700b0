"""The derivative of each row, and the two rows that only derivatives use.

A rule takes the result and the operands, and gives the partial derivative by each operand. On complex numbers it is the
complex derivative; `transforms.derivatives.linearisation` has the operators that only move or convert numbers.
"""

import dataclasses
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.ir.operators.rows import OPERATORS, operator

_LN2, _LN10 = math.log(2), math.log(10)
# The terms of the asymptotic series of digamma, in 1 / x**2, which serves from 10 on.
_DIGAMMA_TERMS = 1 / 12, -1 / 120, 1 / 252, -1 / 240, 1 / 132, -691 / 32760, 1 / 12
_GELU_SCALE, _GELU_CUBIC = math.sqrt(2 / math.pi), 0.044715


def _strong_product(a: Any, b: Any) -> Any:
    with np.errstate(all="ignore"):
        return np.where(np.isnan(a * b) & ((a == 0) | (b == 0)), np.zeros_like(a * b), a * b)[()]


@operator("f", reference=_strong_product, public=False)
def strong_multiply(a: Any, b: Any) -> Any:
    """Multiply, with a zero that wins over NaN and infinity, so that what does not count adds nothing."""
    return np.where((a * b != a * b) & ((a == 0) | (b == 0)), 0, a * b)


@operator("fc", reference=lambda value, proxy: value, public=False, cost=0)
def straight_through(value: Any, proxy: Any) -> Any:
    """Return `value`, with the derivative of `proxy`."""
    return value


def _row(name: str, *operands: Any) -> Any:
    return operands[0].apply_row(name, operands)


def _share(wins: Any, ties: Any) -> tuple[Any, Any]:
    first = np.where(wins, 1.0, np.where(ties, 0.5, 0.0))
    return first, 1.0 - first


def _digamma(x: Any) -> Any:
    right = np.where(x < 0.5, 1 - x, x)
    far = right + 10
    square, series = 1 / (far * far), 0 * far
    for term in reversed(_DIGAMMA_TERMS):
        series = (series + term) * square
    value = np.log(far) - 0.5 / far - series - sum(1 / (right + step) for step in range(10))
    return value - np.where(x < 0.5, math.pi * _row("cospi", x) / _row("sinpi", x), 0)


def _power(y: Any, base: Any, exponent: Any) -> tuple[Any, Any]:
    by_base = np.where(exponent == 0, 0, exponent * _row("power", base, exponent - 1))
    return by_base, np.where(y == 0, 0, y * np.log(base))


def _gelu_tanh(y: Any, x: Any) -> Any:
    gate = np.tanh(_GELU_SCALE * (x + _GELU_CUBIC * x * x * x))
    return 0.5 * (1 + gate) + 0.5 * x * (1 - gate * gate) * _GELU_SCALE * (1 + 3 * _GELU_CUBIC * x * x)


def _bell(x: Any) -> Any:
    return 2 / math.sqrt(math.pi) * np.exp(-(x * x))


def _part(exponential: Any, x: Any, total: Any) -> Any:
    return np.where(x == -np.inf, 0, exponential(x - total))


def _over(x: Any, length: Any) -> Any:
    return np.where(length == 0, 0, x / length)


_RULES: dict[str, Callable[..., Any]] = {
    "add tally": lambda y, a, b: (1, 1),
    "subtract": lambda y, a, b: (1, -1),
    "multiply product strong_multiply": lambda y, a, b: (b, a),
    "divide": lambda y, a, b: (1 / b, -(y * (1 / b))),
    "fma multiply_add": lambda y, a, b, c: (b, a, 1),
    "fms": lambda y, a, b, c: (b, a, -1),
    "fnma": lambda y, a, b, c: (-b, -a, 1),
    "fnms": lambda y, a, b, c: (-b, -a, -1),
    "straight_through": lambda y, a, b: (0, 1),
    "negative": lambda y, x: -1,
    "positive modf_fraction": lambda y, x: 1,
    "nextafter": lambda y, a, b: (1, 0),
    "floor ceil trunc rint sign frexp_exponent": lambda y, x: 0,
    "floor_divide": lambda y, a, b: (0, 0),
    "heaviside": lambda y, x, at_zero: (0, x == 0),
    "remainder fmod system_fmod": lambda y, a, b: (1, np.rint((y - a) / b)),
    "frexp_fraction": lambda y, x: _over(y, x),
    "ldexp_scale": lambda y, x, n: (np.exp2(n), 0),
    "absolute": lambda y, x: np.sign(x),
    "copysign": lambda y, a, b: (np.sign(a) * np.sign(y), 0),
    "square": lambda y, x: x + x,
    "sqrt": lambda y, x: 0.5 / y,
    "cbrt": lambda y, x: 1 / (3 * y * y),
    "reciprocal reciprocal_approx_11 reciprocal_approx_8": lambda y, x: -(y * y),
    "rsqrt rsqrt_approx_11 rsqrt_approx_8": lambda y, x: -0.5 * y * y * y,
    "deg2rad": lambda y, x: math.pi / 180,
    "rad2deg": lambda y, x: 180 / math.pi,
    "maximum": lambda y, a, b: _share(a > b, a == b),
    "minimum": lambda y, a, b: _share(a < b, a == b),
    "fmax": lambda y, a, b: _share((a > b) | (b != b), a == b),
    "fmin": lambda y, a, b: _share((a < b) | (b != b), a == b),
    "exp": lambda y, x: y,
    "exp2": lambda y, x: _LN2 * y,
    "exp10": lambda y, x: _LN10 * y,
    "expm1": lambda y, x: np.exp(x),
    "log": lambda y, x: 1 / x,
    "log2": lambda y, x: 1 / (_LN2 * x),
    "log10": lambda y, x: 1 / (_LN10 * x),
    "log1p": lambda y, x: 1 / (1 + x),
    "logaddexp": lambda y, a, b: (_part(np.exp, a, y), _part(np.exp, b, y)),
    "logaddexp2": lambda y, a, b: (_part(np.exp2, a, y), _part(np.exp2, b, y)),
    "power": _power,
    "hypot": lambda y, a, b: (_over(a, y), _over(b, y)),
    "sin": lambda y, x: np.cos(x),
    "cos": lambda y, x: -np.sin(x),
    "tan": lambda y, x: 1 + y * y,
    "sinpi": lambda y, x: math.pi * _row("cospi", x),
    "cospi": lambda y, x: -math.pi * _row("sinpi", x),
    "arcsin": lambda y, x: 1 / np.sqrt((1 - x) * (1 + x)),
    "arccos": lambda y, x: -1 / np.sqrt((1 - x) * (1 + x)),
    "arctan": lambda y, x: 1 / (1 + x * x),
    "arctan2": lambda y, a, b: (_over(b, a * a + b * b), -_over(a, a * a + b * b)),
    "sinh": lambda y, x: np.cosh(x),
    "cosh": lambda y, x: np.sinh(x),
    "tanh": lambda y, x: (1 - y) * (1 + y),
    "arcsinh": lambda y, x: 1 / np.hypot(x, 1),
    "arccosh": lambda y, x: 1 / (np.sqrt(x - 1) * np.sqrt(x + 1)),
    "arctanh": lambda y, x: 1 / ((1 - x) * (1 + x)),
    "erf": lambda y, x: _bell(x),
    "erfc": lambda y, x: -_bell(x),
    "lgamma": lambda y, x: _digamma(x),
    "gamma": lambda y, x: y * _digamma(x),
    "sigmoid": lambda y, x: y * (1 - y),
    "silu": lambda y, x: y + _row("sigmoid", x) * (1 - y),
    "gelu": lambda y, x: 0.5 * _row("erfc", x * -(0.5**0.5)) + x * _bell(x * 0.5**0.5) * 0.125**0.5,
    "gelu_tanh": _gelu_tanh,
    "elu": lambda y, x, alpha: (np.where(x > 0, 1, alpha * np.exp(x)), np.where(x > 0, 0, np.expm1(x))),
    "relu": lambda y, x: x > 0,
    "leaky_relu": lambda y, x, slope: (np.where(x > 0, 1, slope), np.where(x > 0, 0, x)),
    "hard_sigmoid": lambda y, x: np.where(np.abs(x) < 3, 1 / 6, 0.0),
}


def attach_derivatives() -> None:
    """Once every row is there."""
    for names, rule in _RULES.items():
        for name in names.split():
            OPERATORS[name] = dataclasses.replace(OPERATORS[name], derivative=rule)
