import numpy as np
import pytest
from oracle import assert_same, check, floats, function_from, integers, outcome
from scipy import integrate, signal
from scipy.spatial import distance
from structures import nests, nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate

B, A = signal.butter(3, 0.3)
SOS = signal.butter(3, 0.3, output="sos")


def call_of(text):
    names = {"np": np, "signal": signal, "distance": distance, "integrate": integrate, "B": B, "A": A, "SOS": SOS}
    return function_from(f"def call(x, y):\n    return {text}\n", **names)


def check_native(text, *cases, exact=True):
    compiled = tw.jit(function := call_of(text), strict=True)
    for arguments in cases:
        assert_same(outcome(compiled, arguments), outcome(function, arguments), exact)


def test_recursive_filters_give_scipys_bits_and_final_delays():
    x = floats(20, 9)
    check_native("signal.lfilter(B, y, x, 0, x[:3])", (x, A * 3), (x, A * 0))
    check_native("signal.lfilter([0.1], [1, -0.9], x)", (integers(3, 20), None))
    check_native("signal.sosfilt(y, x, 0, x[:4].reshape(2, 2, 9))", (x, SOS), (x, SOS * 2))
    check(call_of("signal.sosfilt(y, x)"), floats(3, 7, dtype=np.float32), SOS.astype(np.float32), strict=True)


@pytest.mark.parametrize(
    "text",
    [
        "signal.lfilter(B, 2.0, x, 0, x[:3])",
        "signal.filtfilt(B, A, x, 0)",
        "signal.sosfiltfilt(SOS, x.T, padtype='even')",
        "signal.convolve2d(x, y, 'same', 'symm')",
        "signal.correlate2d(x, y * 1j, 'same', fillvalue=2)",
        "signal.correlate(x, y, 'full', 'direct')",
        "signal.convolve(x[:, 0], y[0], 'same')",
        "integrate.trapezoid(x, x[:, 0], axis=0)",
        "integrate.cumulative_trapezoid(x.astype(np.float32), dx=0.1, initial=0)",
    ],
)
def test_sums_whose_order_is_free(text):
    check_native(text, (floats(20, 5), floats(2, 4)), exact=False)


def test_a_signal_that_is_no_longer_than_its_padding():
    check_native("signal.filtfilt(B, A, x)", (floats(12), None))


@pytest.mark.filterwarnings("ignore:Use of fft")
def test_a_nan_spreads_if_scipy_would_transform():
    small, large = floats(6, 6), floats(40, 40)
    small[0, 0] = large[0, 0] = np.nan
    check_native("signal.convolve(x, y, 'same')", (small, floats(5, 5)), (large, floats(5, 5)), exact=False)


@pytest.mark.parametrize(
    "metric", "sqeuclidean cityblock chebyshev cosine correlation hamming canberra braycurtis".split()
)
def test_each_metric(metric):
    a, b = floats(9, 5, dtype=np.float32), integers(5, 5, low=0, high=2)
    a[0, 1], a[1, 0], a[2] = np.nan, np.inf, 0
    check_native(f"distance.cdist(x, y, {metric!r})", (a, b), exact=not metric.startswith("co"))


def test_pairs_and_their_square_form():
    check(call_of("distance.squareform(distance.pdist(x))"), floats(6, 3), None, strict=True)
    check_native("distance.pdist(x, 'minkowski', p=y)", (floats(6, 3), 3.0), (floats(1, 3), np.inf), exact=False)
    check_native("distance.cdist(x, y)", (floats(6, 3), floats(4, 2)))


def test_a_table_of_distances_that_is_reduced_is_never_stored():
    program = scheduled(call_of("distance.cdist(x, y).min(1)"), np.zeros((900, 3)), np.zeros((700, 3)))
    assert [len(node.array.shape) for node in nodes_of(program, Allocate)] == [1]
    assert "threads loop lanes" in nests(program.body)


def test_the_lines_of_a_recursive_filter_share_lanes_and_threads():
    assert "threads loop lanes" in nests(scheduled(call_of("signal.sosfilt(SOS, x)"), np.zeros((64, 9000)), None).body)
