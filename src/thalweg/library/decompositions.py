"""Operators that no instruction spells, as functions of those that one does. All are in the input language."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.library import vector_math
from thalweg.library.primitives import fma, rarely, truncating_divide


def floor_divide(a: Any, b: Any) -> Any:
    if a.dtype.kind == "u":
        return truncating_divide(a, b)
    if a.dtype.kind == "i":
        quotient = truncating_divide(a, b)
        rest = a - quotient * b
        return np.where((rest != 0) & ((rest < 0) != (b < 0)) & (b != 0), quotient - 1, quotient)
    rest = np.fmod(a, b)
    exact = (a - rest) / b
    exact = np.where((rest != 0) & ((rest < 0) != (b < 0)), exact - 1, exact)
    whole = np.floor(exact)
    whole = np.where(exact - whole > 0.5, whole + 1, whole)
    return np.where(b == 0, a / b, np.where(exact == 0, np.copysign(exact, a / b), whole))


def remainder(a: Any, b: Any) -> Any:
    rest = np.fmod(a, b)
    if a.dtype.kind == "u":
        return rest
    shifted = np.where((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest)
    return shifted if a.dtype.kind == "i" else np.where(rest == 0, np.copysign(rest, b), shifted)


def negative(x: Any) -> Any:
    return 0 - x


def positive(x: Any) -> Any:
    return x


def absolute(x: Any) -> Any:
    return np.where(x < 0, 0 - x, x) if x.dtype.kind == "i" else x


def sign(x: Any) -> Any:
    if x.dtype.kind == "f":
        return np.where(x > 0, 1, np.where(x < 0, -1, np.abs(x)))
    return (x > 0).astype(x.dtype) - (x < 0).astype(x.dtype)


def square(x: Any) -> Any:
    return x * x


def reciprocal(x: Any) -> Any:
    return 1 / x


def maximum(a: Any, b: Any) -> Any:
    # The inner choice is one instruction on x86, and the outer folds away when `b` is a constant.
    return np.where(b != b, b, np.where(b > a, b, a))


def minimum(a: Any, b: Any) -> Any:
    return np.where(b != b, b, np.where(b < a, b, a))


def relu(x: Any) -> Any:
    return np.maximum(x, 0)


def isnan(x: Any) -> Any:
    return x != x


def isinf(x: Any) -> Any:
    return np.abs(x) == np.inf if x.dtype.kind == "f" else x != x


def isfinite(x: Any) -> Any:
    return np.abs(x) < np.inf if x.dtype.kind == "f" else x == x


def hypot(x: Any, y: Any) -> Any:
    if x.dtype == np.float32:
        a, b = x.astype(np.float64), y.astype(np.float64)
        length = np.sqrt(a * a + b * b).astype(np.float32)
    else:
        # Scaling by a power of two is exact, and keeps the squares from overflowing or vanishing.
        a, b = np.abs(x), np.abs(y)
        large, small = np.where(a > b, a, b), np.where(a > b, b, a)
        scale = np.where(large > 2.0**500, 2.0**-600, np.where(large < 2.0**-400, 2.0**700, 1.0))
        undo = np.where(large > 2.0**500, 2.0**600, np.where(large < 2.0**-400, 2.0**-700, 1.0))
        large, small = large * scale, small * scale
        length = np.sqrt(fma(large, large, small * small)) * undo
    return np.where(np.isinf(x) | np.isinf(y), np.inf, length)


def power(x: Any, y: Any) -> Any:
    if x.dtype.kind == "f":
        return vector_math.power(x, y)
    return _power_by_bits(x, y, tuple(range(8 * x.dtype.itemsize)))


def _power_by_bits(x: Any, y: Any, bits: tuple[int, ...]) -> Any:
    """Four bits of the exponent at a time, since most exponents have no more."""
    result = x.dtype.type(1)
    for _ in bits[:4]:
        result, x, y = np.where(y & 1 == 1, result * x, result), x * x, y >> 1
    return rarely(y > 0, result * _power_by_bits(x, y, bits[4:]), result) if len(bits) > 4 else result


def whole_power(x: Any, exponent: int) -> Any:
    """A power of an integer whose exponent is static."""
    if exponent < 2:
        return x if exponent == 1 else x.dtype.type(1)
    half = whole_power(x * x, exponent // 2)
    return half * x if exponent % 2 else half


_OWN = floor_divide, remainder, negative, positive, absolute, sign, square, reciprocal, maximum, minimum, relu, power
DECOMPOSITIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (*_OWN, isnan, isinf, isfinite, hypot)},
    **dict.fromkeys(("floor", "ceil", "trunc", "conjugate"), positive),
    **{name: getattr(vector_math, name) for name in "exp exp2 expm1 log log2 log10 log1p tanh sin cos".split()},
}
