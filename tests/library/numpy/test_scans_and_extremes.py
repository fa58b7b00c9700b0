"""Running sums and products, and the positions of extremes."""

import numpy as np
import pytest
from layouts import check_native
from oracle import floats, integers


@pytest.mark.parametrize("dtype", ["bool", "int8", "float16", "bfloat16", "float32"])
def test_scans_keep_numpys_order_and_dtype(dtype):
    def scans(a):
        return a.cumsum(), np.cumsum(a, 0), a.cumsum(-1), np.cumprod(a.T, axis=1), a[0, 0].cumsum()

    check_native(scans, floats(4, 9).astype(dtype))


def test_scans_take_dtype_and_out():
    def scans(a, out):
        return np.cumsum(a, 1, np.int8), np.cumsum(a, 0, out=out), a.cumsum(2, out=a), np.cumsum(-0.0 * out[0, 0] ** 2)

    check_native(scans, 40 * floats(3, 4, 5), np.zeros((3, 4, 5), np.float32), every_pass=True)


@pytest.mark.parametrize("shape", [(0, 5), (5, 0), (1, 1)])
def test_scans_of_empty_arrays(shape):
    check_native(lambda a: (a.cumsum(), a.cumsum(0), a.cumprod(1)), floats(*shape))


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint64", "float16", "float64", "complex64"])
def test_the_first_extreme_wins(dtype):
    def extremes(a):
        return a.argmax(), a.T.argmin(), np.argmax(a, 0), np.argmin(a, axis=-1, keepdims=True), a[0, 0].argmax()

    check_native(extremes, integers(5, 19, low=0, high=4).astype(dtype))


def test_nan_is_the_extreme():
    a = floats(3, 21, dtype=np.float32)
    a[1, [7, 12]] = np.nan
    a[2] = -np.inf
    check_native(
        lambda a: (a.argmax(), a.argmin(), a.argmax(1), a.argmin(0), a.argmax(keepdims=True)), a, every_pass=True
    )


@pytest.mark.parametrize("axis", [None, 0, 1, 2])
def test_extremes_of_empty_arrays(axis):
    check_native(lambda a, axis: a.argmax(axis), floats(0, 3), axis)
