import numpy as np
import pytest
import scipy.fft
import scipy.fftpack
import scipy.signal
from oracle import assert_same, floats, function_from, integers, jit_symbolic, outcome

import thalweg as tw

WAVES = floats(9, 12) + 1j * floats(9, 12, seed=1)


def function_of(text):
    names = {"fft": scipy.fft, "fftpack": scipy.fftpack, "fftconvolve": scipy.signal.fftconvolve}
    return function_from(f"def call(x, y):\n    return {text}\n", **names)


def order(array):
    return np.argsort(np.abs(array.strides)).tolist()


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("fft.fft(x.T, y, 0, 'ortho', workers=-1)", floats(9, 12, dtype=np.float16), 15),
        ("fft.ifft2(x, (y, 8), overwrite_x=True)", WAVES, 6),
        ("fft.rfftn(x, y, workers=2)", integers(5, 6), 9),
        ("fft.irfftn(x[:, :1])", WAVES, None),
        ("fft.hfft2(x, norm='forward')", WAVES, None),
        ("fft.ihfftn(x, axes=[1, 0])", floats(9, 12), None),
        ("fft.fftshift(x, 0) * fft.rfftfreq(22, y)", WAVES, 0.5),
        ("fft.rfft(x, y)", floats(4), 0),
        ("fft.dctn(x, axes=(1, 2), norm='ortho')", floats(5, 8, 8, dtype=np.float32), None),
        ("fft.idctn(x.T, s=(y, 9))", integers(9, 12), 10),
        ("fft.dct(x, 1, y, 0, 'ortho')", floats(9, 12), 11),
        ("fft.idct(x, 4, orthogonalize=True)", floats(9, 12), None),
        ("fft.dct(x, 3, norm='ortho', orthogonalize=False, overwrite_x=True)", WAVES, None),
        ("fft.idst(x, 1)", floats(3, 7), None),
        ("fft.dstn(x, norm='ortho')", floats(9, 12), None),
        ("fft.dst(x, 3, y, norm='ortho')", floats(40), 45),
        ("fft.dst(x, 4, axis=0)", floats(9, 12), None),
        ("fftpack.ifft2(fftpack.fft(x, y))", floats(9, 12), 5),
        ("fftpack.idct(fftpack.dct(x, norm='ortho'), axis=0)", floats(9, 12), None),
        ("fftconvolve(x, y)", floats(100), integers(13)),
        ("fftconvolve(x, y, 'same')", floats(5, 20), WAVES),
        ("fftconvolve(x, y, 'valid', axes=1)", floats(1, 5), floats(9, 30)),
        ("fftconvolve(x, y, axes=1)", floats(2, 5), floats(3, 6)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_values_orders_writes_and_failures_are_scipys(text, x, y):
    function = function_of(text)
    want, got = (outcome(each, [x.copy(), y]) for each in (function, tw.jit(function, strict=True)))
    assert_same(got, want, exact=False)
    assert_same(outcome(jit_symbolic(function, [x.copy(), y]), [x.copy(), y]), got)
    if not isinstance(want, Exception):
        assert order(got[0]) == order(want[0]) or 1 in want[0].shape


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="there is no wider reference")
def test_error_of_cosine_transforms():
    function = function_of("fft.dct(x), fft.dct(x, 3, norm='ortho')")
    compiled = jit_symbolic(function, [floats(3, 40), None])
    for n in [*range(1, 36), 64, 66, 131, 262, 1000, 2100, 32768, 33075, 65542]:
        for x in floats(2, n), floats(19 if n < 3000 else 3, n):
            for got, want in zip(compiled(x, None), function(x.astype(np.longdouble), None), strict=True):
                # SciPy's own error at the last length is about 4.
                assert np.linalg.norm(got - want) < (3 if n == 65542 else 2) * np.finfo(float).eps * np.linalg.norm(
                    want
                ), x.shape


def test_fast_lengths():
    function = function_of("fft.next_fast_len(x), fft.next_fast_len(x, real=True)")
    compiled = jit_symbolic(function, [100, None])
    for target in [*range(-1, 300), 10007, 2**31 + 1, 10**12 + 1]:
        assert_same(outcome(compiled, [target, None]), outcome(function, [target, None]))


@pytest.mark.parametrize(
    "text",
    ["fft.dct(x, 5)", "fft.fftn(x, axes=(0, 0))", "fft.fft(x, workers=0)", "fftconvolve(x, x.T, 'valid')"],
)
def test_bad_arguments_raise_as_in_scipy(text):
    want = outcome(function := function_of(text), [floats(3, 4), None])
    assert isinstance(want, Exception)
    assert_same(outcome(tw.jit(function), [floats(3, 4), None]), want)
