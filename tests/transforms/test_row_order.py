import numpy as np
import pytest
from oracle import check, floats

import thalweg as tw
from thalweg.target import host


def down_columns(a, x):
    return a.sum(axis=0) * 2, a[1:, ::1].max(axis=0), np.minimum(a.min(axis=0), 0), x @ a


@pytest.mark.parametrize("shape", [(64, 128), (67, 257), (70, 4100), (600, 9), (3, 5), (1, 300)])
def test_columns_are_reduced_by_rows(shape):
    check(down_columns, floats(*shape), floats(shape[0]), exact=False, interpret=False)


def test_a_column_keeps_numpys_order_to_the_bit():
    def total(a):
        return a.sum(axis=0)

    # One panel of rows, and too wide for the cache.
    wide = floats(250, host().l2_bytes // 500, dtype=np.float32)
    for matrix in (floats(65, 130, dtype=np.float32), wide):
        check(total, matrix, interpret=False)
    assert "walks its matrix by rows" in str(tw.jit(total).explain(wide))
