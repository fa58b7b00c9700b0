"""Ufuncs with Numba's signatures and rules, whether they are ours or its own."""

import pickle

import numba
import numpy as np
import pytest

import thalweg as tw
import thalweg.numba as ours


def _excess(value, limit):
    return value * 0.1 - limit if value > limit else 0


def _running(x, gain, sums, last):
    total = 0
    for i in range(len(x)):
        total += x[i] * gain
        sums[i] = total
    last[0] = total / (len(x) - 3)


def _assert_equal(got, wanted):
    for mine, theirs in zip(got, wanted, strict=True):
        np.testing.assert_array_equal(mine, theirs, strict=True)


@pytest.mark.parametrize("signatures", [[], ["f4(f4, f4)", numba.float64(numba.float64, numba.float64)]])
def test_vectorize(signatures):
    single, double = np.array([0.7, 3.3, 9.1], np.float32), np.array([1.1, 1.2, 1.3])
    numbas, mine = numba.vectorize(signatures)(_excess), ours.vectorize(signatures, strict=True)(_excess)

    def caller_of(ufunc):
        return lambda single, double: (ufunc(single, single[0]), ufunc(single[2], double[0]), ufunc(single, double))

    wanted = numba.njit(caller_of(numbas))(single, double)
    _assert_equal(caller_of(mine)(single, double), wanted)
    _assert_equal(tw.jit(caller_of(numbas), strict=True)(single, double), wanted)
    _assert_equal(ours.njit(caller_of(mine), strict=True)(single, double), wanted)
    _assert_equal(ours.njit(caller_of(mine)).fallback().original()(single, double), wanted)
    _assert_equal(numba.njit(caller_of(mine))(single, double), wanted)


def test_guvectorize():
    given = [(numba.int8[:], numba.int8, numba.int8[:], numba.float32[:]), "void(f8[:], f8, f8[:], f8[:])"]
    numbas, mine = (module.guvectorize(given, "(n),()->(n),()", nopython=True)(_running) for module in (numba, ours))
    for x in (np.arange(100, 106, dtype=np.int8).reshape(2, 3), np.linspace(0, 1, 8).reshape(2, 4)):
        with np.errstate(divide="ignore"):
            wanted = numbas(x, 3)
        _assert_equal(mine(x, 3), wanted)
        _assert_equal(tw.jit(lambda x: numbas(x, 3), strict=True)(x), wanted)


@ours.vectorize(["int8(int8, int8)"], identity=0, target="parallel")
def _add(a, b):
    return a + b


def test_a_ufunc_reduces_and_pickles():
    assert pickle.loads(pickle.dumps(_add)) is _add
    assert _add.reduce(np.full(3, 100, np.int8)) == 44 and _add.reduce(np.zeros(0, np.int8)) == 0


def test_a_changed_signature_is_noticed():
    def call(ufunc, x):
        return ufunc(x, x)

    for kind in ("int8", "int16"):
        ufunc = numba.vectorize([f"{kind}(int8, int8)"])(_add.__wrapped__)
        assert tw.jit(call, strict=True)(ufunc, np.full(1, 100, np.int8)).dtype == kind


def test_bad_signatures_and_options_are_named():
    with pytest.raises(TypeError, match="a type for each of its parameters"):
        ours.vectorize(["f8(f8)"])(_excess)
    with pytest.raises(TypeError, match="no option 'paralel'"):
        ours.njit(paralel=True)
    with pytest.raises(TypeError, match="cannot read the type 'f8\\(f8'"):
        ours.njit("f8(f8")(_excess)
    with pytest.raises(ValueError, match="error_model"):
        ours.njit(_excess, error_model="c")
