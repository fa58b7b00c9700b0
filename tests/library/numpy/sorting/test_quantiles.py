"""Medians and quantiles are NumPy's to the bit."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import check, floats, integers
from structures import nests, nodes_of, scheduled

from thalweg.ir.nodes import ForeignCall

METHODS = """
    linear lower higher nearest midpoint inverted_cdf averaged_inverted_cdf closest_observation
    interpolated_inverted_cdf hazen weibull median_unbiased normal_unbiased
""".split()


def with_gaps(*shape, dtype=np.float64):
    a = floats(*shape, dtype=dtype)
    a[0], a[1, ::3], a[2, :2], a[3] = np.nan, np.nan, (np.inf, -np.inf), np.finfo(dtype).max
    return a


@pytest.mark.parametrize(
    ("a", "axis"),
    [
        (with_gaps(9, 5), 1),
        (with_gaps(6, 40, dtype=np.float32).T, 0),
        (np.asfortranarray(with_gaps(4, 601).reshape(2, 2, 601)), -1),
        (integers(3, 30, 2, dtype=np.int8, low=-128, high=128).T, 1),
        (integers(3, 4, 2) * 2**56, (0, 2)),
        (floats(7, 6)[::2], None),
        (floats(2, 0), 1),
    ],
)
def test_medians(a, axis):
    check_native(lambda a: (np.median(a, axis), np.nanmedian(a, axis, keepdims=True)), make=lambda: (a,))


@pytest.mark.parametrize("method", METHODS)
def test_each_method(method):
    levels = np.append(np.arange(61) / 60, np.abs(floats(9)) / 2)
    check_native(lambda a, q: np.quantile(a, q, 1, method=method), with_gaps(6, 30), levels)


@pytest.mark.parametrize("a", [with_gaps(6, 8, dtype=np.float32), integers(4, 50, dtype=np.int8, low=-128, high=128)])
def test_the_dtype_follows_the_levels(a):
    check_native(lambda a, q: (np.percentile(a, q, 1), np.percentile(a, [25, 70], 1), np.nanquantile(a, 0.3)), a, 61.5)


def test_levels_without_nans():
    check_native(lambda a: np.nanpercentile(a, (5, 50, 99), axis=1, keepdims=True), with_gaps(5, 40))


def test_a_length_that_the_data_decide():
    for limit in (0.0, 9.0):
        check_native(lambda a, limit: (np.median(a[a > limit]), np.nanpercentile(a[a > limit], 20)), floats(40), limit)
    check_raises(IndexError, lambda a: np.quantile(a[a > 9], 0.5), floats(40))


def test_bad_levels():
    check_raises(ValueError, lambda a, q: np.percentile(a, q), floats(4), np.array([5, 101]))
    check_raises(ValueError, lambda a, q: np.quantile(a, q), floats(4), np.nan)


def test_a_loop_over_short_windows_goes_across_lanes():
    def smoothed(x):
        out = x.copy()
        for at in range(2, len(x) - 2):
            out[at] = np.median(x[at - 2 : at + 3])
        return out

    program = scheduled(smoothed, floats(300))
    assert not nodes_of(program, ForeignCall)
    assert all("lanes" in nest for nest in nests(program.body))
    check(smoothed, with_gaps(4, 5).ravel())
