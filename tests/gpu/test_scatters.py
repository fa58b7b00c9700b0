"""A scatter gives NumPy's answer, and no item of any kernel that it launches runs more than a few of its trips."""

import copy

import ml_dtypes
import numpy as np
import pytest
from generated.on_devices import most_trips, recorded_grids
from oracle import assert_same, floats, integers, jit_symbolic, outcome

import thalweg as tw

COUNT, PLACES = 20_000, 50


def counts(k, x):
    return np.bincount(k + PLACES), np.bincount(k + PLACES, x), np.histogram(x, 7)[0], np.histogram(k, [-9, 0, 3])[0]


def stores(k, x):
    line, flags, rows, grid = np.zeros(PLACES), np.zeros(PLACES, bool), np.zeros((PLACES, 3)), np.zeros((PLACES, 7))
    line[k], flags[k // 2], rows[k], grid[k, k[::-1] % 7] = x, True, x[:, None] * np.arange(3), x
    return line, flags, rows, grid


def stores_by_other_names(k, x):
    put, added, along, folded = np.zeros((5, 10), np.int8), np.ones(PLACES), np.zeros((2, PLACES)), np.zeros(7)
    np.put(put, k, x)
    added[k] += x
    np.put_along_axis(along, k.reshape(2, -1), x.reshape(2, -1), 1)
    folded[np.arange(len(k)) % 7] = x
    return put, added, along, folded


def sums(k, x):
    made = [np.zeros(PLACES, dtype) for dtype in (np.int8, np.uint16, np.int32, np.float32, np.complex64)]
    for totals in made:
        np.add.at(totals, k, x * (1 - 2j) if totals.dtype.kind == "c" else x if totals.dtype.kind == "f" else k)
    halves, brains = np.zeros(PLACES, np.float16), np.zeros(PLACES, ml_dtypes.bfloat16)
    np.add.at(halves, k, x > 5)
    np.add.at(brains, k, (x > 5).astype(brains.dtype))
    return made, halves, brains


def other_updates(k, x):
    most, least, seen, signs = np.zeros(PLACES), np.ones(PLACES, np.float32), np.zeros(PLACES, bool), np.ones(PLACES)
    debts, products = np.zeros(PLACES, np.int32), np.ones(PLACES, np.int64)
    np.maximum.at(most, k, np.where(k == 3, np.nan, x + k))
    np.fmin.at(least, k, x - k)
    np.logical_or.at(seen, k, x * k > 200)
    np.negative.at(signs, k)
    np.subtract.at(debts, k, k)
    np.multiply.at(products, k, k | 1)
    return most, least, seen, signs, debts, products


def loops(k, x):
    tally, labels, last, both = np.zeros(PLACES), np.empty_like(k), np.zeros(PLACES, int), np.zeros(PLACES)
    for i in range(len(k)):
        labels[i] = label = k[i] // 2 if x[i] > 0 else k[i]
        tally[label] += 1
        if x[i] < 3:
            last[label] = i
    for i in range(len(k) - 1):
        both[k[i]] = x[i]
        both[k[i + 1] // 3] = -i
    return tally, labels, last, both


def nests(k, x):
    rows, shared, ragged = np.zeros((2, PLACES), int), np.zeros(PLACES, int), np.zeros(PLACES)
    for row in range(2):
        np.add.at(rows[row], k, row + 1)
    for step in range(3):
        np.add.at(shared, k, step)
        shared[k[::2]] = step * k[1::2]
    for i in range(len(k) - 8):
        for j in range(i, i + (k[i] & 7)):
            ragged[k[j]] = x[i]
    return rows, shared, ragged


# How many of its kernels have an item for each index, at the least.
SCATTERS = {counts: 4, stores: 10, stores_by_other_names: 12, sums: 7, other_updates: 6, loops: 6, nests: 7}


def arguments(count=COUNT):
    """Sums of the floats are exact in any order."""
    return integers(count, low=-PLACES, high=PLACES), integers(count, low=-7, high=7, seed=1).astype(float)


@pytest.mark.parametrize("function", SCATTERS)
def test_no_item_runs_many_trips(function):
    assert most_trips(function, arguments(150)) <= 16


@pytest.mark.parametrize("function", SCATTERS)
def test_a_device_gives_numpys_bits(gpu, function):
    with recorded_grids(gpu) as grids:
        assert_same(outcome(jit_symbolic(function, arguments(), gpu), arguments()), outcome(function, arguments()))
    assert sum(groups * items >= COUNT for groups, items in grids) >= SCATTERS[function]


def own_float_sum(a, k, x):
    for i in range(len(k)):
        a[k[i]] += x[i]


def two_operators(a, k, x):
    whole = a.view(np.int64)
    for i in range(len(k)):
        whole[k[i]] += i
        whole[k[i] // 2] ^= i


def tickets(a, k, x):
    for i in range(len(k)):
        x[i] = a[k[i]]
        a[k[i]] += 1


def chains(a, k, x):
    for i in range(len(k)):
        a[k[i]] = a[k[i] // 2] + 1


def stale_read(a, k, x):
    for i in range(len(k)):
        before = a[k[i]]
        a[k[i] // 2] += 1
        a[k[i]] = before + 1


def wrapping_extreme(a, k, x):
    small = np.zeros(PLACES, np.int8)
    np.maximum.at(small, k, k[::-1] * 9)
    return small


def moves_its_indices(a, k, x):
    for i in range(len(k)):
        k[i] //= 2
        a[k[i] if x[i] > 0 else k[i - 1]] = x[i]


def reads_back(a, k, x):
    for i in range(len(k)):
        x[i] = -x[i]
        a[k[i] if x[i] > 0 else 0] = i


@pytest.mark.parametrize(
    "function",
    [own_float_sum, two_operators, tickets, chains, stale_read, wrapping_extreme, moves_its_indices, reads_back],
)
def test_trips_whose_order_matters_keep_it(function):
    assert most_trips(function, (np.zeros(PLACES), integers(100), floats(100))) >= 100


def test_a_scatter_into_its_own_source_reads_first(gpu):
    def shuffle(a, k):
        a[::-2][k] = a[: len(k)]

    given = floats(2 * COUNT), integers(COUNT, high=COUNT)
    with recorded_grids(gpu) as grids:
        assert_same(outcome(tw.jit(shuffle, target=gpu), copy.deepcopy(given)), outcome(shuffle, given))
    assert all(items > 1 for _, items in grids) and grids[-1][0] * grids[-1][1] >= COUNT
