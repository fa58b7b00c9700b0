"""The estimates keep their bound over the whole range, and are the processor's own instructions."""

import numpy as np
import pytest
from floating import beyond_ulps, bound_against_wider, edge_values, wider
from oracle import assert_same

from thalweg import ops


def everywhere(dtype):
    """Random bits, which reach every binade, and the ends of the range that the instructions take."""
    bits = np.random.default_rng(0).bytes(100_003 * np.dtype(dtype).itemsize)
    ends = np.ldexp([[1 - 2.0**-24], [1], [1 + 2.0**-23]], [-149, -128, -127, -126, 125, 126, 127]).ravel()
    return np.concatenate([np.frombuffer(bits, dtype), edge_values(np.dtype(dtype)), ends.astype(dtype)])


@pytest.mark.parametrize("bits", [8, 11])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_relative_error_is_within_the_bound(dtype, bits):
    x = everywhere(dtype)
    with np.errstate(all="ignore"):
        for function, true in ((ops.reciprocal_approx, 1 / wider(x)), (ops.rsqrt_approx, 1 / np.sqrt(wider(x)))):
            got, rounded = function(x, bits=bits), true.astype(dtype)
            is_ordinary = np.isfinite(rounded) & (rounded != 0)
            assert np.abs(got / true - 1)[is_ordinary].max() <= 2.0**-bits
            assert_same(got[~is_ordinary], rounded[~is_ordinary])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_rsqrt_rounds_only_once(dtype):
    x = everywhere(dtype)
    with np.errstate(all="ignore"):
        assert not beyond_ulps(ops.rsqrt(x), 1 / np.sqrt(wider(x)), bound_against_wider(x.dtype, 0.51)).any()
