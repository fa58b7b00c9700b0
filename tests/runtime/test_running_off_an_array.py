"""A loop whose index leaves an array raises at that trip, however early the compiler can tell."""

import numpy as np
import pytest
from oracle import assert_same, jit_symbolic

import thalweg as tw


def test_the_trips_that_fit_are_done():
    @tw.jit(strict=True)
    def count(x):
        for i in range(5):
            x[i] = i + 1

    with pytest.raises(IndexError):
        count(x := np.zeros(3, np.float32))
    assert x.tolist() == [1, 2, 3]


def forwards(x, y, n):
    for i in range(n):
        x[i] = i + 1


def past_the_length(x, y, n):
    for i in range(len(x) + 2):
        x[i] += i + 1


def in_threes(x, y, n):
    for i in range(0, n + 3, 3):
        x[i] = i + 1


def backwards_off_the_start(x, y, n):
    for i in range(len(x) - 1, -n - 1, -1):
        x[i] += i


def backwards_in_twos(x, y, n):
    for i in range(-1, -n - 2, -2):
        x[i] = i


def mirrored(x, y, n):
    for i in range(n):
        x[-1 - i] = i + 1


def under_while(x, y, n):
    i = 0
    while i < n:
        x[i] = i + 1
        i += 1


def reading(x, y, n):
    for i in range(len(y)):
        y[i] = x[i] + 1


def reading_ahead(x, y, n):
    for i in range(len(x)):
        x[i] = x[i + 1] + 1


def reading_between_writes(x, y, n):
    for i in range(n):
        y[i] = 1
        y[i] += x[i] + 1


def totalling(x, y, n):
    for i in range(n):
        y[0] += x[i] + 1


def after_a_statement(x, y, n):
    y += 1
    for i in range(n):
        x[i] = y[i]
    y += 1


def rows(x, y, n):
    for i in range(n):
        for j in range(x.shape[1]):
            x[i, j] = i + j + 1


def whole_rows(x, y, n):
    for i in range(n):
        x[i] = y[i] + 1


def by_columns(x, y, n):
    for j in range(x.shape[1] + 1):
        for i in range(len(x)):
            x[i, j] = i + j + 1


def a_column_that_is_not_there(x, y, n):
    for i in range(len(x)):
        x[i, 0] = 1
        x[i, n + 5] = 2


def columns(x, y, n):
    for i in range(len(x)):
        for j in range(x.shape[1] + 1):
            x[i, j] = i + j + 1


def down_each_column(x, y, n):
    for j in range(x.shape[1]):
        for i in range(n):
            x[i, j] = i + j + 1


LINES = [
    *(forwards, past_the_length, in_threes, backwards_off_the_start, backwards_in_twos, mirrored, under_while),
    *(reading, reading_ahead, reading_between_writes, totalling, after_a_statement),
]
GRIDS = [rows, whole_rows, by_columns, a_column_that_is_not_there, columns, down_each_column]
# These write in trips that are independent of the one that fails, which may have run too.
MAY_RUN_ON = reading_between_writes, a_column_that_is_not_there, columns, down_each_column


@pytest.mark.parametrize("length", [3, 200_003])
@pytest.mark.parametrize("function", [*LINES, *GRIDS])
def test_the_arrays_are_as_python_leaves_them(function, length):
    def arguments():
        row = (5,) if function in GRIDS else ()
        return np.zeros((length, *row), np.float32), np.zeros((length + 2, *row), np.float32), length + 2

    def after(run):
        with pytest.raises(IndexError):
            run(*(given := arguments()))
        return given[:2]

    want = after(function)
    for compiled in (tw.jit(function, strict=True), jit_symbolic(function, arguments())):
        for got, expected in zip(after(compiled), want, strict=True):
            reached = expected != 0 if function in MAY_RUN_ON else ...
            assert_same(got[reached], expected[reached])
