"""Distinct elements, membership and the operations on sets."""

import numpy as np
import pytest
from layouts import check_native
from oracle import floats, integers

ROUNDED = np.append(floats(40).round(1) + 3, [np.nan, np.inf, np.nan])


@pytest.mark.parametrize(
    ("a", "options"),
    [
        (ROUNDED, {}),
        (ROUNDED, {"equal_nan": False}),
        (integers(40, 30, dtype=np.int32).T, {}),
        (integers(1100, dtype=np.int8, low=-128, high=128), {}),
        (integers(2, 30, low=0, high=3), {"axis": 1}),
        (floats(0), {}),
    ],
)
def test_unique(a, options):
    check_native(lambda a: (np.unique(a, True, True, True, **options), np.unique(a, **options)), a)


@pytest.mark.parametrize(
    ("a", "members"),
    [
        (integers(9, 4), [3, -7, 12]),
        (integers(90, dtype=np.int8, low=-128, high=128), integers(40, dtype=np.uint8)),
        (integers(60) * 2**57, integers(30) * 2**57),
        (ROUNDED, ROUNDED[12:]),
        (floats(4), floats(0)),
    ],
)
def test_membership(a, members):
    check_native(lambda a, members: np.isin(a, members), a, members)


@pytest.mark.parametrize("operation", [np.union1d, np.intersect1d, np.setdiff1d, np.setxor1d])
def test_operations_on_sets(operation):
    check_native(lambda a, b: operation(a, b), ROUNDED, np.append(integers(5, low=0, high=6), np.nan))
