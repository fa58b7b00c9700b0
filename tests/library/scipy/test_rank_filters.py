"""SciPy's rank filters."""

import numpy as np
import pytest
from layouts import check_native
from oracle import assert_same, floats, integers, jit_symbolic, outcome
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import ForeignCall

ndimage, signal = pytest.importorskip("scipy.ndimage"), pytest.importorskip("scipy.signal")


@pytest.mark.parametrize("mode", ["reflect", "mirror", "nearest", "wrap", "constant"])
def test_each_border(mode):
    check_native(lambda a: ndimage.median_filter(a, (2, 3), mode=mode, cval=0.1, origin=(0, 1)), floats(6, 9))


@pytest.mark.parametrize(
    "function",
    [
        lambda a, mask: ndimage.rank_filter(a, -2, 3, axes=1, output=a),
        lambda a, mask: ndimage.percentile_filter(a, 30, size=(7, 6)),
        lambda a, mask: ndimage.median_filter(a, footprint=mask[:3, :3]),
        lambda a, mask: ndimage.percentile_filter(a.T, -10.0, footprint=mask),
        lambda a, mask: ndimage.median_filter(a.astype(np.float64), footprint=np.tile(mask, (1, 4))),
        lambda a, mask: ndimage.median_filter(a[0] * 0.5, 31, mode="wrap"),
        lambda a, mask: (signal.medfilt(a[0], 5), signal.medfilt2d(a, [1, 3])),
    ],
)
def test_windows_and_ranks(function):
    def make():
        return integers(9, 70, dtype=np.uint8), floats(5, 7) > -1

    for compiled in tw.jit(function, strict=True), jit_symbolic(function, make()):
        assert_same(outcome(compiled, make()), outcome(function, make()))


def test_a_small_window_calls_no_routine():
    assert not nodes_of(scheduled(lambda a: ndimage.median_filter(a, 3), floats(9, 9)), ForeignCall)


def test_scipy_ranks_nans_and_large_integers():
    def filtered(a):
        return ndimage.median_filter(a, 3), signal.medfilt2d(a, (3, 1))

    gaps = np.where(floats(6, 9) > 1, np.nan, floats(6, 9))
    for a in gaps, integers(6, 9) + 2**60:
        assert_same(tw.jit(filtered)(a), filtered(a))
    with pytest.raises(tw.UnsupportedError, match="only SciPy"):
        tw.jit(filtered, strict=True)(gaps)


def test_a_rank_outside_the_window():
    with pytest.raises(RuntimeError, match="rank not within"):
        tw.jit(lambda a: ndimage.rank_filter(a, 9, 3), strict=True)(floats(4, 4))
