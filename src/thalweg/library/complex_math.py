"""The operators on complex numbers, in terms of their parts. All are in the input language."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.ir.operators.primitives import make_complex, rarely


def add(a: Any, b: Any) -> Any:
    return make_complex(a.real + b.real, a.imag + b.imag)


def subtract(a: Any, b: Any) -> Any:
    return make_complex(a.real - b.real, a.imag - b.imag)


def multiply(a: Any, b: Any) -> Any:
    return make_complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)


def divide(a: Any, b: Any) -> Any:
    """Smith's method: dividing through by the larger part of `b` keeps its squares from overflowing."""
    is_wide = np.abs(b.real) >= np.abs(b.imag)
    large, small = np.where(is_wide, b.real, b.imag), np.where(is_wide, b.imag, b.real)
    first, second = np.where(is_wide, a.real, a.imag), np.where(is_wide, a.imag, a.real)
    ratio = small / large
    scale = 1 / (large + small * ratio)
    crossed = np.where(is_wide, second - first * ratio, first * ratio - second)
    usual = make_complex((first + second * ratio) * scale, crossed * scale)
    return rarely(b == 0, make_complex(a.real / np.abs(large), a.imag / np.abs(large)), usual)


def negative(z: Any) -> Any:
    return make_complex(-z.real, -z.imag)


def positive(z: Any) -> Any:
    return z


def conjugate(z: Any) -> Any:
    return make_complex(z.real, -z.imag)


def absolute(z: Any) -> Any:
    return np.hypot(z.real, z.imag)


def sign(z: Any) -> Any:
    return np.where(z == 0, 0, make_complex(z.real / np.abs(z), z.imag / np.abs(z)))


def square(z: Any) -> Any:
    return z * z


def reciprocal(z: Any) -> Any:
    return 1 / z


def rint(z: Any) -> Any:
    return make_complex(np.rint(z.real), np.rint(z.imag))


def equal(a: Any, b: Any) -> Any:
    return (a.real == b.real) & (a.imag == b.imag)


def not_equal(a: Any, b: Any) -> Any:
    return ~equal(a, b)


def less(a: Any, b: Any) -> Any:
    return ((a.real < b.real) & ~np.isnan(a) & ~np.isnan(b)) | ((a.real == b.real) & (a.imag < b.imag))


def less_equal(a: Any, b: Any) -> Any:
    return less(a, b) | equal(a, b)


def greater(a: Any, b: Any) -> Any:
    return less(b, a)


def greater_equal(a: Any, b: Any) -> Any:
    return less_equal(b, a)


def maximum(a: Any, b: Any) -> Any:
    return np.where(np.isnan(a) | (a >= b), a, b)


def minimum(a: Any, b: Any) -> Any:
    return np.where(np.isnan(a) | (a <= b), a, b)


def isnan(z: Any) -> Any:
    return np.isnan(z.real) | np.isnan(z.imag)


def isinf(z: Any) -> Any:
    return np.isinf(z.real) | np.isinf(z.imag)


def isfinite(z: Any) -> Any:
    return np.isfinite(z.real) & np.isfinite(z.imag)


def sqrt(z: Any) -> Any:
    """The larger part has no cancellation, and the other follows from it."""
    size = np.where(np.abs(z.real) > np.abs(z.imag), np.abs(z.real), np.abs(z.imag))
    root_scale = np.where(size > 1, 0.5, z.real.dtype.type(2.0**24))
    x, y = np.abs(z.real) * root_scale * root_scale, z.imag * root_scale * root_scale
    large = np.where(np.isinf(y), np.inf, np.sqrt((x + np.hypot(x, y)) * 0.5) / root_scale)
    small = np.where(np.isinf(y), np.inf, np.where(z == 0, 0, np.abs(z.imag) / (2 * large)))
    is_left = z.real < 0
    return make_complex(np.where(is_left, small, large), np.copysign(np.where(is_left, large, small), z.imag))


def exp(z: Any) -> Any:
    # In two factors near the top of the range, where the modulus overflows before the parts do.
    is_large = z.real > (88 if z.dtype == np.complex64 else 709)
    size = np.exp(np.where(is_large, z.real * 0.5, z.real))
    again = np.where(is_large, size, 1)
    imag = np.where(z.imag == 0, z.imag, size * np.sin(z.imag) * again)
    return make_complex(size * np.cos(z.imag) * again, imag)


def exp2(z: Any) -> Any:
    return exp(make_complex(z.real * 0.6931471805599453, z.imag * 0.6931471805599453))


def expm1(z: Any) -> Any:
    half_sine = np.sin(z.imag * 0.5)
    return make_complex(np.expm1(z.real) * np.cos(z.imag) - 2 * half_sine * half_sine, np.exp(z.real) * np.sin(z.imag))


def log(z: Any) -> Any:
    a, b, modulus = np.abs(z.real), np.abs(z.imag), np.abs(z)
    large, small = np.where(a > b, a, b), np.where(a > b, b, a)
    near_one = np.log1p((large - 1) * (large + 1) + small * small) * 0.5
    return make_complex(
        np.where((modulus > 0.71) & (modulus < 1.73), near_one, np.log(modulus)), np.arctan2(z.imag, z.real)
    )


def _scaled(z: Any, factor: float) -> Any:
    return make_complex(z.real * factor, z.imag * factor)


def log2(z: Any) -> Any:
    return _scaled(log(z), 1.4426950408889634)


def log10(z: Any) -> Any:
    return _scaled(log(z), 0.4342944819032518)


def log1p(z: Any) -> Any:
    return make_complex(np.log(np.hypot(z.real + 1, z.imag)), np.arctan2(z.imag, z.real + 1))


def power(z: Any, w: Any) -> Any:
    """A small whole exponent multiplies out, as in NumPy, which is exact where the products are."""
    count = np.abs(w.real).astype(np.int32)
    product, factor = z.dtype.type(1), z
    for bit in (1, 2, 4, 8, 16, 32, 64):
        product, factor = (
            np.where(count & bit != 0, np.where(count & (bit - 1) != 0, product * factor, factor), product),
            factor * factor,
        )
    is_whole = (w.imag == 0) & (w.real == np.rint(w.real)) & (count < 100)
    general = np.where(is_whole, np.where(w.real < 0, 1 / product, product), exp(w * log(z)))
    return np.where(
        w == 0, 1, np.where(z == 0, np.where(w.real > 0, z.dtype.type(0), complex(np.nan, np.nan)), general)
    )


def sinh(z: Any) -> Any:
    return make_complex(
        np.sinh(z.real) * np.cos(z.imag), np.where(z.imag == 0, z.imag, np.cosh(z.real) * np.sin(z.imag))
    )


def cosh(z: Any) -> Any:
    imag = np.where(z.imag == 0, z.imag * np.sign(z.real), np.sinh(z.real) * np.sin(z.imag))
    return make_complex(np.cosh(z.real) * np.cos(z.imag), imag)


def tanh(z: Any) -> Any:
    """Kahan's form, which has no cancellation."""
    tangent, sine = np.tan(z.imag), np.sinh(np.clip(z.real, -22, 22))
    beta = 1 + tangent * tangent
    denominator = 1 + beta * sine * sine
    far = make_complex(np.copysign(1, z.real), 4 * tangent / beta * np.exp(-2 * np.abs(z.real)))
    near = make_complex(beta * np.sqrt(1 + sine * sine) * sine / denominator, tangent / denominator)
    return np.where(np.abs(z.real) > 22, far, near)


def _times_i(z: Any) -> Any:
    return make_complex(-z.imag, z.real)


def sin(z: Any) -> Any:
    return -_times_i(sinh(_times_i(z)))


def cos(z: Any) -> Any:
    return cosh(_times_i(z))


def tan(z: Any) -> Any:
    return -_times_i(tanh(_times_i(z)))


COMPLEX_OPERATORS: dict[str, Callable[..., Any]] = {
    name: function for name, function in list(globals().items()) if getattr(function, "__module__", None) == __name__
}
