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


def _moderated(z: Any) -> tuple[Any, Any]:
    """Return z / 2**n and n, such that the modulus neither overflows nor loses digits as a subnormal number."""
    a, b, part = np.abs(z.real), np.abs(z.imag), z.real.dtype.type
    is_huge, is_tiny = (a > 2.0**100) | (b > 2.0**100), (a < 2.0**-100) & (b < 2.0**-100)
    factor = np.where(is_huge, 0.25, np.where(is_tiny, 2.0**60, part(1)))
    return _scaled(z, factor), np.where(is_huge, 2, np.where(is_tiny, -60, part(0)))


def sign(z: Any) -> Any:
    """One infinite part alone gives the direction of its axis."""
    w, _ = _moderated(z)
    is_wide, is_tall = np.isinf(z.real), np.isinf(z.imag)
    axis = make_complex(np.where(is_wide, np.sign(z.real), 0), np.where(is_tall, np.sign(z.imag), 0))
    return np.where(z == 0, 0, np.where(is_wide != is_tall, axis, make_complex(w.real / np.abs(w), w.imag / np.abs(w))))


def square(z: Any) -> Any:
    return z * z


def reciprocal(z: Any) -> Any:
    """NumPy's differs from `1 / z` at zero, and in the signs of zeros."""
    is_wide = np.abs(z.real) >= np.abs(z.imag)
    large, small = np.where(is_wide, z.real, z.imag), np.where(is_wide, z.imag, z.real)
    ratio = small / large
    denominator = large + small * ratio
    major = 1 / denominator
    minor = rarely(np.isinf(major), ratio / denominator, ratio * major)
    return make_complex(np.where(is_wide, major, minor), -np.where(is_wide, minor, major))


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
    root_scale = np.where((np.abs(z.real) > 1) | (np.abs(z.imag) > 1), 0.5, z.real.dtype.type(2.0**24))
    x, y = np.abs(z.real) * root_scale * root_scale, z.imag * root_scale * root_scale
    large = np.where(np.isinf(y), np.inf, np.sqrt((x + np.hypot(x, y)) * 0.5) / root_scale)
    small = np.where(np.isinf(y), np.inf, np.where(z == 0, 0, np.abs(z.imag) / (2 * large)))
    is_left = z.real < 0
    return make_complex(np.where(is_left, small, large), np.copysign(np.where(is_left, large, small), z.imag))


def _unless_angle_is_lost(z: Any, real: Any, imag: Any, usual: Any) -> Any:
    """The sine and cosine of an imaginary part that is not finite are NaN, yet C99 gives some results these parts."""
    return rarely(~np.isfinite(z.imag), make_complex(real, imag), usual)


def _is_near_overflow(exponent: Any) -> Any:
    return exponent > (88 if exponent.dtype == np.float32 else 709)


def exp(z: Any) -> Any:
    # In two factors near the top of the range, where the modulus overflows before the parts do.
    is_large = _is_near_overflow(z.real)
    size = np.exp(np.where(is_large, z.real * 0.5, z.real))
    again = np.where(is_large, size, 1)
    usual = make_complex(size * np.cos(z.imag) * again, np.where(z.imag == 0, z.imag, size * np.sin(z.imag) * again))
    real, imag = np.where(np.isinf(z.real), size, np.nan), np.where(z.real == -np.inf, np.copysign(0, z.imag), np.nan)
    return _unless_angle_is_lost(z, real, imag, usual)


def exp2(z: Any) -> Any:
    return exp(make_complex(z.real * 0.6931471805599453, z.imag * 0.6931471805599453))


def expm1(z: Any) -> Any:
    half_sine = np.sin(z.imag * 0.5)
    return make_complex(np.expm1(z.real) * np.cos(z.imag) - 2 * half_sine * half_sine, np.exp(z.real) * np.sin(z.imag))


def _log(z: Any, excess: Any) -> Any:
    """`excess` is the square of the modulus, less one. Near the unit circle only that keeps its digits."""
    w, exponent = _moderated(z)
    modulus = np.abs(w)
    far = np.log(modulus) + exponent * 0.6931471805599453
    real = np.where((modulus > 0.71) & (modulus < 1.73), np.log1p(excess) * 0.5, far)
    return make_complex(real, np.arctan2(z.imag, z.real))


def log(z: Any) -> Any:
    a, b = np.abs(z.real), np.abs(z.imag)
    large, small = np.where(a > b, a, b), np.where(a > b, b, a)
    return _log(z, (large - 1) * (large + 1) + small * small)


def _scaled(z: Any, factor: Any) -> Any:
    return make_complex(z.real * factor, z.imag * factor)


def log2(z: Any) -> Any:
    return _scaled(log(z), 1.4426950408889634)


def log10(z: Any) -> Any:
    return _scaled(log(z), 0.4342944819032518)


def log1p(z: Any) -> Any:
    return _log(make_complex(z.real + 1, z.imag), z.real * (z.real + 2) + z.imag * z.imag)


def _boxed(z: Any) -> Any:
    """An infinite number as its direction, and any other with zero for NaN."""
    real, imag = (np.copysign(np.where(np.isinf(z), np.isinf(x), np.where(x != x, 0, x)), x) for x in (z.real, z.imag))
    return make_complex(real, imag)


def _multiply_as_c_does(a: Any, b: Any) -> Any:
    """A product with an infinite factor or term is infinite, even beside a NaN. NumPy's general power is C's."""
    product, direction = a * b, _boxed(a) * _boxed(b)
    is_lost = np.isnan(product.real) & np.isnan(product.imag)
    return rarely(
        is_lost, np.where(np.isinf(a) | np.isinf(b) | np.isinf(direction), _scaled(direction, np.inf), product), product
    )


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
    # NumPy's product for a negative exponent starts from 1, which makes NaN of an infinite base.
    whole = np.where(w.real < 0, np.where(np.isinf(z), complex(np.nan, np.nan), 1 / product), product)
    general = np.where(is_whole, whole, exp(_multiply_as_c_does(w, log(z))))
    return np.where(
        w == 0, 1, np.where(z == 0, np.where(w.real > 0, z.dtype.type(0), complex(np.nan, np.nan)), general)
    )


def _hyperbolic_factors(x: Any) -> tuple[Any, Any, Any]:
    """Return sinh(x) and cosh(x) over a common factor, and that factor. They overflow before their products do."""
    is_large = _is_near_overflow(np.abs(x))
    x = np.where(is_large, x * 0.5, x)
    return np.sinh(x), np.cosh(x), np.where(is_large, 2 * np.cosh(x), 1)


def sinh(z: Any) -> Any:
    sine, cosine, again = _hyperbolic_factors(z.real)
    usual = make_complex(sine * np.cos(z.imag) * again, np.where(z.imag == 0, z.imag, cosine * np.sin(z.imag) * again))
    real = np.where(np.isinf(z.real), np.inf, np.where(z.real == 0, z.real, np.nan))
    return _unless_angle_is_lost(z, real, z.imag * 0, usual)


def cosh(z: Any) -> Any:
    sine, cosine, again = _hyperbolic_factors(z.real)
    zero = np.where(np.signbit(z.real) & ~np.isnan(z.real), -z.imag, z.imag)
    imag = np.where(z.imag == 0, zero, sine * np.sin(z.imag) * again)
    usual = make_complex(cosine * np.cos(z.imag) * again, imag)
    real = np.where(np.isinf(z.real), np.abs(z.real), np.nan)
    return _unless_angle_is_lost(z, real, np.where(z.real == 0, np.abs(z.real), np.nan), usual)


def tanh(z: Any) -> Any:
    """Kahan's form, which has no cancellation."""
    tangent, sine = np.tan(z.imag), np.sinh(np.clip(z.real, -22, 22))
    beta, side = 1 + tangent * tangent, np.copysign(1, z.real)
    denominator = 1 + beta * sine * sine
    far = make_complex(side, 4 * tangent / beta * np.exp(-2 * np.abs(z.real)))
    imag = np.where(z.imag == 0, z.imag, tangent / denominator)
    usual = np.where(np.abs(z.real) > 22, far, make_complex(beta * np.sqrt(1 + sine * sine) * sine / denominator, imag))
    real = np.where(np.isinf(z.real), side, np.where(z.real == 0, z.real, np.nan))
    return _unless_angle_is_lost(z, real, np.where(np.isinf(z.real), np.copysign(0, z.imag), np.nan), usual)


def _swapped(z: Any) -> Any:
    return make_complex(z.imag, z.real)


def sin(z: Any) -> Any:
    return _swapped(sinh(_swapped(z)))


def cos(z: Any) -> Any:
    return cosh(make_complex(-z.imag, z.real))


def tan(z: Any) -> Any:
    return _swapped(tanh(_swapped(z)))


COMPLEX_OPERATORS: dict[str, Callable[..., Any]] = {
    name: function for name, function in list(globals().items()) if getattr(function, "__module__", None) == __name__
}
