"""Programs on the two float8 dtypes."""

import ml_dtypes
import numpy as np
import pytest
from oracle import assert_same, check, floats

import thalweg as tw

pytestmark = pytest.mark.parametrize("dtype", [ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2], ids=["e4m3", "e5m2"])


def test_each_operation_rounds_to_the_type_for_every_pair(dtype):
    def program(a, b):
        return a + b, a * b - a, a / b, a < b, np.sqrt(a) * 2.3, a // b, np.nextafter(a, b)

    every = np.arange(256, dtype=np.uint8).view(dtype)
    with np.errstate(all="ignore"):
        assert_same(tw.jit(program, strict=True)(every[:, None], every), program(every[:, None], every))


def test_scalars_are_arguments_constants_and_results(dtype):
    def program(x, scale):
        x[1] = 0.3
        return x * scale + dtype(1.3), x[0] * scale, x[2].item(), np.full(2, ml_dtypes.finfo(dtype).max)

    check(program, floats(5, dtype=dtype), dtype(1.5), strict=True)
    assert f"{dtype.__name__}(1.25)" in str(tw.jit(program).graph(floats(5, dtype=dtype), dtype(1.5)))


def test_sums_and_products_accumulate_in_float32(dtype):
    ones = np.ones((2, 256), dtype)
    got = tw.jit(lambda x: (x.sum(1), x.T.sum(0), x.mean(), x @ x.T, x[0].dot(x[1])), strict=True)(ones)
    assert_same(got, (np.full(2, 256, dtype), np.full(2, 256, dtype), dtype(1), np.full((2, 2), 256, "f4"), dtype(256)))


def test_extremes_need_no_infinity_to_start_from(dtype):
    x = np.array([[-448, -1, -2], [3, 448, 1], [1, np.nan, 2]]).astype(dtype)
    check(lambda x: (x.max(1), x.min(1), x.argmax(1), x[:2].argmin(), np.nanmax(x), x[:1, :1].max()), x, strict=True)


def test_numpy_does_not_count_them_as_inexact(dtype):
    def program(x):
        return np.nansum(x), np.nanargmin(x), np.nan_to_num(x), np.linalg.norm(x[:2]), np.clip(x, -1, 0.7)

    check(program, np.array([-3, 4, np.nan, 0.5]).astype(dtype), interpret=False)


def test_a_variant_takes_no_other_dtype_of_one_byte(dtype):
    compiled, raw = tw.jit(lambda x: x.astype(np.float32), strict=True), np.arange(100, dtype=np.uint8)
    for other in (dtype, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2, np.uint8):
        assert_same(compiled(raw.view(other)), raw.view(other).astype(np.float32))
    for other in (ml_dtypes.float8_e4m3fnuz, ml_dtypes.float8_e5m2fnuz):
        with pytest.raises(tw.UnsupportedError, match=other.__name__):
            compiled(raw.view(other))
