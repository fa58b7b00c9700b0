"""Reductions with each of their arguments, the statistics made of them, and the forms that pass over NaN."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import floats, integers


def with_gaps(dtype):
    a = floats(4, 9).astype(dtype)
    a[0, 0] = a[1, 3:6] = a[:, 8] = np.nan
    return a


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint32", "float16", "float32", "complex128"])
def test_initial_and_where(dtype):
    def reductions(a, mask):
        return (
            a.sum((0, 2), where=mask, initial=1),
            np.prod(a, 1, where=mask[0], keepdims=True),
            a.max(-1, where=mask, initial=0),
            np.min(a, initial=1),
            a.any(0, where=mask),
            np.all(a, (1, 2), where=mask),
            a[0, 0, 0].sum(0),
        )

    check_native(reductions, integers(2, 3, 5, low=0, high=3).astype(dtype), floats(3, 5) > 0, exact=False)


def test_out_takes_the_result():
    def reductions(a, whole, wide):
        return (
            a.sum(0, out=whole[0]),
            a.max(0, whole[1]),
            a.mean(0, out=wide[0]),
            a.std(0, out=wide[1]),
            a.sum(1, out=a[:, 0]),
        )

    check_native(
        reductions,
        9 * floats(3, 4, dtype=np.float32),
        np.zeros((2, 4), np.int16),
        np.zeros((2, 4), np.float32),
        exact=False,
        every_pass=True,
    )


@pytest.mark.parametrize(
    "function",
    [
        lambda a: a.max(where=a > 0),
        lambda a: a.sum(where=a),
        lambda a: a.sum(0, out=a),
        lambda a: a.sum((0, 0)),
        lambda a: a.mean(2),
        lambda a: a[:0].sum(initial=None),
        lambda a: np.nanargmax(a * np.nan),
        lambda a: np.average(a, weights=a - a),
        lambda a: np.average(a, weights=a[0]),
        lambda a: np.average(a, 0, a[0]),
        lambda a: np.linalg.norm(a[0], "fro"),
    ],
)
def test_bad_arguments_raise(function):
    check_raises((ValueError, TypeError, ZeroDivisionError), function, floats(2, 3))


def test_empty_arrays():
    def reductions(a):
        return a.sum(0), a.max(0, initial=-1), a.min(1), a.mean(), a.var(0), np.nanmean(a, 0), np.linalg.norm(a, axis=0)

    check_native(reductions, floats(0, 3))


@pytest.mark.parametrize("dtype", ["int16", "float32", "complex64"])
def test_means_and_spreads(dtype):
    def statistics(a, mask):
        return a.mean((0, 1)), a.var(1, ddof=1), np.std(a, 0, keepdims=True), a.mean(1, where=mask), a.var(where=mask)

    check_native(
        statistics,
        (9 * floats(4, 7) + (1j * floats(7) if dtype == "complex64" else 0)).astype(dtype),
        floats(7) > 0,
        exact=False,
    )


def test_a_variance_takes_a_mean_and_a_correction():
    check_native(
        lambda a: (a.var(1, mean=a[:, :1]), np.std(a, correction=1.5), a.var(0, ddof=5)), floats(3, 4), exact=False
    )


@pytest.mark.parametrize("dtype", ["float16", "float64", "complex64"])
def test_nan_is_passed_over(dtype):
    def reductions(a):
        extremes = np.nanmax(a, 0), np.nanmin(a), np.nanargmax(a, 1), np.nanargmin(a)
        return extremes, np.nansum(a, axis=0), np.nanprod(a, 1), np.nancumsum(a, 1), np.nancumprod(a, 0)

    check_native(reductions, with_gaps(dtype), exact=False)


def test_statistics_pass_over_nan():
    def statistics(a, whole):
        return np.nanmean(a, 0), np.nanvar(a, 0, ddof=3), np.nanstd(a), np.nanstd(whole), np.nanmax(whole)

    check_native(statistics, with_gaps(np.float32), integers(5), exact=False, every_pass=True)


def test_counts_ranges_and_equality():
    def measures(a, b):
        same = np.array_equal(a, a.T), np.array_equal(a, a + 0), np.array_equal(b, b), np.array_equal(b, b, True)
        return np.count_nonzero(a), np.count_nonzero(b, 0), np.ptp(a), np.ptp(b, 1, keepdims=True), same

    check_native(measures, integers(3, 4, dtype=np.int8, low=-128, high=128), with_gaps(float))


def test_averages():
    def averages(a, w):
        return np.average(a), np.average(a, 1, w[0], True), np.average(a, weights=w), np.average(w, 0, returned=True)

    check_native(averages, integers(3, 4, dtype=np.int8), floats(3, 4, dtype=np.float32) + 3, exact=False)


@pytest.mark.parametrize("dtype", ["int8", "float16", "complex64"])
def test_norms(dtype):
    def norms(a):
        norm = np.linalg.norm
        vectors = norm(a, axis=1, keepdims=True), norm(a[0], 1), norm(a, np.inf, 0), norm(a, -np.inf, 1), norm(a[1], 0)
        return norm(a), vectors, norm(a[0], 3), norm(a, "fro"), norm(a, 1), norm(a, -np.inf)

    check_native(norms, (3 * floats(3, 5)).astype(dtype), exact=False)


def test_covariances():
    def covariances(a):
        return np.cov(a), np.cov(a, rowvar=False, bias=True), np.cov(a[0]), np.corrcoef(a[0], a[1]), np.corrcoef(a[0])

    check_native(covariances, floats(3, 6, dtype=np.float32), exact=False)


def test_complex_correlation():
    check_native(lambda a: np.corrcoef(a), floats(3, 6) + 1j * floats(3, 6, seed=1), exact=False)


def test_traces_and_integrals():
    def sums(a, x):
        return np.trace(a), a.trace(1, 2, 1), np.trapezoid(a), np.trapezoid(a, x, axis=1), np.trapezoid(x, dx=0.5)

    check_native(sums, integers(3, 4, 5, dtype=np.int16), floats(4), exact=False)


@pytest.mark.parametrize("size", [6, 300])
def test_degrees_of_freedom_of_a_narrow_dtype(size):
    check_native(lambda a, ddof: np.var(a, ddof=ddof), floats(size), np.uint8(7), exact=False)
