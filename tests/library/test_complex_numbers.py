import cmath
import platform

import ml_dtypes
import numpy as np
import pytest
from oracle import check, floats, integers, outcome

import thalweg as tw


def complexes(*shape, dtype=np.complex128, seed=0):
    return (floats(*shape, seed=seed) + 1j * floats(*shape, seed=seed + 100)).astype(dtype)


UNARY = "negative conjugate absolute sign square reciprocal rint sqrt exp exp2 expm1 log log2 log10 log1p".split()
UNARY += "sin cos tan sinh cosh tanh isnan isfinite angle real imag".split()


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
@pytest.mark.parametrize("names", [UNARY[at::4] for at in range(4)], ids="-".join)
def test_functions_of_one_number(names, dtype):
    functions = tuple(getattr(np, name) for name in names)
    check(lambda z: [function(z) for function in functions], complexes(11, dtype=dtype), exact=False)


def test_arithmetic_and_order():
    def combine(a, b, x):
        return a + b, a - x, a * b, a / b, x / a, a**2, a**3, a**b, a == b, a < b, np.maximum(a, b), 2j * x

    check(combine, complexes(13), complexes(13, seed=1), floats(13), exact=False)


def test_division_and_modulus_do_not_overflow():
    check(lambda a: (a / a[::-1], np.abs(a), np.sqrt(a)), complexes(9) * 1e300, exact=False)


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
def test_functions_at_the_ends_of_the_range(dtype):
    info, inf, nan = np.finfo(dtype), np.inf, np.nan
    huge, tiny, steep = float(info.max), float(info.smallest_subnormal), np.log(float(info.max)) + 0.9

    def apply(name, *values):
        function = getattr(np, name)
        return tw.jit(lambda z: function(z), strict=True)(np.array(values, dtype))

    def assert_near(result, expected):
        np.testing.assert_allclose(result, expected, rtol=4 * info.eps, equal_nan=False)

    corners = [complex(huge, huge), complex(tiny, tiny)]
    assert_near(apply("log", *corners), np.log([huge, tiny]) + cmath.log(1 + 1j))
    assert_near(apply("sign", *corners, complex(0.5, inf), complex(-inf, nan)), [1j**0.5, 1j**0.5, 1j, -1])
    assert_near(apply("log1p", 2**-60 + 2**-61 * 1j), [2**-60 + 2**-61 * 1j])
    assert_near(apply("exp", complex(-inf, inf), complex(-inf, nan)), [0, 0])
    assert_near(apply("tanh", complex(inf, inf), complex(-inf, nan)), [1, -1])
    z = np.array([complex(steep, 0.8), complex(-steep, 0.8)], dtype)
    for name in ("sinh", "cosh"):
        assert_near(apply(name, *z) / 4, getattr(np, name)(z) / 4)


def test_parts_are_views():
    def update(z):
        z.real[1:] = z.imag[:-1]
        part = z.imag
        part *= 2
        z[:] = z * z.conj()[::-1].real
        return z.imag, z[2].real

    check(update, complexes(10), exact=False)


def test_reductions_and_products():
    check(
        lambda a, b: (a.sum(), a.sum(0), a.mean(1), a.prod(1), a @ b), complexes(9, 12), complexes(12, 5), exact=False
    )


def test_escape_time_with_python_numbers():
    def escape(points, shift):
        counts = np.zeros(len(points), np.int64)
        for i in range(len(points)):
            z = 0j
            while counts[i] < 20 and abs(z) < 2:
                z = z * z + complex(points[i]) + shift
                counts[i] += 1
        return counts, cmath.exp(shift), cmath.polar(shift), complex(shift.imag, 2)

    check(escape, complexes(19) / 2, 0.125 - 0.25j, exact=False)


def test_python_complex_raises_as_python_does():
    check(lambda z, w: z / w, 1j, 0j)
    check(lambda z: z < 1, 1j)


def test_bfloat16_rounds_every_step_and_sums_in_float32():
    x = floats(37).astype(ml_dtypes.bfloat16)
    check(lambda a, b: ((a + 256) - 256, a * a[3] / 3, a > 0.5, a.astype(np.int32), b.astype(a.dtype)), x, floats(37))


def test_an_array_viewed_as_another_dtype_shares_memory():
    def flip_signs(x):
        bits = x.view(np.int64)
        bits ^= np.int64(-(2**63))
        return x + 1, bits[::2]

    check(flip_signs, floats(9))


@pytest.mark.parametrize("odd", [0, complex(np.nan, 0), complex(0, np.nan), complex(2, -np.inf), complex(-2, np.inf)])
def test_the_place_of_an_extreme_goes_by_the_parts_in_turn(odd):
    z = integers(6, 21, low=-2, high=3) + 1j * integers(6, 21, low=-2, high=3, seed=1)
    z[2, 5] = z[4, 5] = z[:, 9] = odd
    check(lambda z: (z.argmax(), z.argmin(), z.argmax(0), z.argmin(1)), z, interpret=False)


def test_complex_scalars_come_back_with_their_own_types():
    def scalars(wide, narrow, x):
        return wide[1], narrow[1], complex(x, -x), complex(x, x), np.complex64(narrow[0].real * (1 + 1j))

    wide = np.array([1 + 2j, -0.0 - 4j])
    check(scalars, wide, wide.astype(np.complex64), 2.5)


def special_numbers(dtype):
    info = np.finfo(dtype)
    parts = [0.0, float(info.smallest_subnormal), 0.5, 2.0, 4.0, 30.0, 100.0, 720.0, 2000.0, float(info.max), np.inf]
    parts += [-part for part in parts] + [np.nan]
    return np.array([complex(real, imag) for real in parts for imag in parts], dtype)


def kinds_of_parts(z):
    """NaN for a NaN, and otherwise the sign, doubled for an infinity."""
    parts = np.stack([z.real, z.imag])
    return np.where(np.isnan(parts), np.nan, np.copysign(1 + np.isinf(parts), parts))


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="C99 leaves some signs open, and ours are glibc's")
@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
def test_special_values_and_signs_of_zero_are_numpys(device, dtype):
    names = "reciprocal sqrt exp exp2 expm1 log log2 log10 sin cos tan sinh cosh tanh".split()
    functions, z = tuple(getattr(np, name) for name in names), special_numbers(dtype)
    results = tw.jit(lambda z: [function(z) for function in functions], target=device, strict=True)(z)
    for function, result in zip(functions, results, strict=True):
        with np.errstate(all="ignore"):
            np.testing.assert_array_equal(kinds_of_parts(result), kinds_of_parts(function(z)), function.__name__)


@pytest.mark.parametrize("name", ["exp", "log", "sqrt", "sin", "cos", "tan", "sinh", "cosh", "tanh", "rect"])
def test_cmath_raises_where_python_does(name):
    function = getattr(cmath, name)
    plain = (lambda z: function(z.real, z.imag)) if name == "rect" else lambda z: function(z)
    compiled = tw.jit(plain, strict=True)
    for z in special_numbers(np.complex128).tolist():
        got, want = outcome(compiled, [z]), outcome(plain, [z])
        assert type(got) is type(want), z
        # Whether the tangent of NaN on an axis keeps its zero depends on the version of Python.
        if type(want) is tuple and not (name.startswith("tan") and cmath.isnan(z)):
            np.testing.assert_array_equal(*(abs(kinds_of_parts(np.array(side[0]))) for side in (got, want)), str(z))
