import numpy as np
import pytest
from oracle import check, floats, integers, programs

import thalweg as tw
from thalweg.ir.nodes import Check, Raise
from thalweg.ir.traversal import walk


def checks_left(function, *arguments):
    body = programs(function, arguments, symbolic=True)["simplify"].body
    return [node.failure.exception for node in walk(body) if isinstance(node, Check | Raise)]


def search(table, key):
    low, high = 0, len(table)
    while low < high:
        middle = low + (high - low) // 2
        if table[middle] < key:
            low = middle + 1
        else:
            high = middle
    return low


def test_counters_and_brackets_need_no_checks():
    def compact(x):
        out, count, k = np.zeros_like(x), 0, 0
        while k < len(x) and x[k] < 2:
            if x[k] > 0:
                out[count] = x[k]
                count += 1
            k += 1
        return out, count, k

    for function, arguments in (search, (np.sort(floats(20)), 0.3)), (compact, (floats(20),)):
        check(function, *arguments)
        assert checks_left(function, *arguments) == []


@pytest.mark.parametrize("start", [0, -25, 2**63 - 9, -(2**63) + 3])
@pytest.mark.parametrize("step", [3, -2])
def test_a_counter_that_can_go_too_far_is_still_checked(start, step):
    def walk_on(x, k):
        total = 0.0
        while total < 9:
            k += step if x[k % 20] > 0 else 1
            total += 1 + abs(x[k]) if abs(k) < 99 else 1
        return k

    if abs(start) < 99:
        check(walk_on, floats(20), start)
    elif (start > 0) == (step > 0):
        with pytest.raises(OverflowError):
            tw.jit(walk_on, strict=True)(np.ones(20), start)


def rows(starts, values):
    out = np.zeros(len(starts) - 1)
    for i in range(len(out)):
        for k in range(starts[i], starts[i + 1]):
            out[i] = out[i] * 0.5 + values[k] * values[k - 1]
    return out


@pytest.mark.parametrize("last", [20, 21, -3, 2**63 - 1, -(2**63)])
@pytest.mark.parametrize("first", [1, 0, -19, -20, -(2**63)])
def test_a_range_from_data_is_checked_once(first, last):
    arguments = np.array([first, 4, 4, 11, last]), floats(20)
    check(rows, *arguments, interpret=False, stored=False)
    assert "checked once" in str(tw.jit(rows).explain(*arguments))


def test_a_guard_narrows_a_kernels_range():
    @tw.kernel
    def inner(out, x):
        i, j = tw.index()
        if 0 < i < len(x) - 1 and j < x.shape[1] and x[i, j] > 0:
            out[i, j] = x[i - 1, j] + x[i + 1, j]

    inner[16, 32](out := np.zeros((9, 21), int), x := integers(9, 21))
    np.testing.assert_array_equal(out, np.pad((x[:-2] + x[2:]) * (x[1:-1] > 0), ((1, 1), (0, 0))))
