"""The methods of a ufunc."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import floats, integers


def test_reduce_by_any_ufunc():
    def reductions(a, n):
        in_turn = np.subtract.reduce(a), np.divide.reduce(n, 1), np.subtract.reduce(a, 1, initial=1, where=a > 0)
        logical = np.logical_xor.reduce(a > 0, 1), np.logical_and.reduce(n, None), np.bitwise_or.reduce(n, (0, 1))
        return in_turn, logical, np.maximum.reduce([a, -a]), np.fmin.reduce(a, 1, initial=np.nan), np.add.reduce(n)

    check_native(reductions, floats(3, 5), integers(3, 5, dtype=np.int8), every_pass=True)


def test_reduce_starts_from_the_identity():
    check_native(
        lambda a: (np.hypot.reduce(a, None), np.hypot.reduce(a[:1]), np.hypot.reduce(a[:0])), floats(3, 4), exact=False
    )


def test_accumulate():
    def scans(a, n):
        return (
            np.maximum.accumulate(a),
            np.subtract.accumulate(a, 1),
            np.logical_or.accumulate(n, -1),
            np.add.accumulate(n),
        )

    check_native(scans, floats(3, 5), integers(3, 5, dtype=np.uint8, low=0, high=2))


def test_outer():
    def outers(a, n):
        return np.minimum.outer(a, n), np.subtract.outer(n, [1, 2]), np.add.outer(n, 3), np.less.outer(1, 2)

    check_native(outers, floats(2, 3), integers(4, dtype=np.int8))


def test_at_applies_every_duplicate():
    def update(v, m, n, i):
        np.add.at(v, i, 0.1)
        np.maximum.at(m, (i, i % 3), i)
        np.multiply.at(m, (slice(None), [0, 0]), v[:, None])
        np.negative.at(n, i)
        np.add.at(n, i, 300.5)
        np.subtract.at(v, v > 1, 1)
        np.add.at(m, 1, [1, 2, 3])
        np.add.at(v, [1, 2, 2], v[:3])

    check_native(
        update,
        floats(4, dtype=np.float32),
        floats(4, 3),
        integers(4, dtype=np.int16),
        integers(30, low=-4, high=4),
        every_pass=True,
    )


def test_reduceat():
    def segments(a, starts):
        return np.add.reduceat(a, starts), np.maximum.reduceat(a, [0, 2], axis=1), np.add.reduceat(a[:, 0] > 0, starts)

    check_native(segments, floats(9, 3, dtype=np.float32), np.array([0, 4, 4, 7, 2]), exact=False, every_pass=True)


@pytest.mark.parametrize(
    "function",
    [
        lambda a: np.subtract.reduce(a, None),
        lambda a: np.subtract.reduce(a[:0]),
        lambda a: np.less.reduce(a),
        lambda a: np.add.accumulate(a, None),
        lambda a: np.add.at(a, [2], 1),
        lambda a: np.add.at(a, [0]),
        lambda a: np.add.at(a[0], [0], a[:1, :1]),
        lambda a: np.add.reduceat(a, [0, 2]),
    ],
)
def test_bad_arguments_raise(function):
    check_raises((ValueError, TypeError, IndexError), function, floats(2, 3))
