"""Scalar loops through the whole pipeline: masks, checks, tails, stores and the arrays that control flow carries."""

import numpy as np
import pytest
from oracle import check, floats, integers

import thalweg as tw


@pytest.mark.parametrize("size", [0, 1, 15, 16, 37])
def test_lanes_leave_nested_loops_at_different_times(size):
    def walk(a, limits):
        out, ends = np.zeros(len(a)), np.zeros(len(a), np.int64)
        for i in range(len(a)):
            total, last = 0.0, -1
            for j in range(limits[i]):
                if a[j % len(a)] < -1:
                    continue
                for k in range(j, 4):
                    total += a[i] * k
                    if total > 5:
                        break
                else:
                    total -= 0.5
                last = j
                if total < -3:
                    break
            out[i], ends[i] = total, last
        return out, ends

    check(walk, floats(size), integers(size, low=-1, high=7))


@pytest.mark.parametrize("stray", [3, 10**12])
def test_a_lane_that_is_off_neither_loads_nor_raises(stray):
    def gather(a, places, limit, out):
        for i in range(len(places)):
            if places[i] < limit:
                out[i] = a[places[i]] + a[limit]
            if a[i] > 99:
                out[i] = a[limit * 1000]

    places = integers(21, low=0, high=21)
    places[[4, 20]] = stray
    check(gather, floats(21), places, 15, np.zeros(21))


@pytest.mark.parametrize("place", [0, 17, 70_002])
def test_a_check_that_fails_in_one_lane_names_its_index(place):
    @tw.jit
    def gather(a, places):
        out = np.empty(len(places))
        for i in range(len(places)):
            out[i] = a[places[i]]
        return out

    places = np.zeros(70_003, np.int64)
    places[place] = 12345
    with pytest.raises(IndexError, match="index 12345 is out of bounds"):
        gather(floats(9), places)


@pytest.mark.parametrize("dtype", [np.bool_, np.int8, np.float16, np.float32, np.int64, np.complex64])
def test_a_tail_touches_nothing_beyond_its_view(dtype):
    @tw.jit
    def update(a, b, first, last):
        a[first:last] += b[first:last]
        a[last:first:-1] *= b[first:last]
        a[first:last:3] = b[last]

    for last in range(3, 140):
        got, want, b = (integers(150, dtype=dtype, low=0, high=4, seed=seed) for seed in (0, 0, 1))
        update(got, b, 2, last)
        update.__wrapped__(want, b, 2, last)
        np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("rows", [0, 3, 30])
def test_a_reduction_whose_check_fails_once_it_is_folded(rows):
    def total(a):
        found = np.int64(0)
        for i in range(a.shape[0]):
            found += a[i, np.full(3, 7)[1]]
        return found

    check(total, integers(rows, 4))


def test_a_total_that_feeds_its_own_term_is_no_reduction():
    def mix(a):
        state = np.int64(0)
        for i in range(len(a)):
            mixed = state ^ a[i]
            state = mixed ^ np.int64(int(mixed) // 2)
        return state

    check(mix, integers(30))


@pytest.mark.parametrize("x", [2**63 - 1, 2**63 - 5, -(2**63) + 3, -7])
def test_division_by_a_constant_at_the_limits_of_int64(x):
    def divide(a):
        x = int(a[0])
        return (x - 1) // 2, (x - 1) % (2**61 - 1), (x - 3) % 10, (x - 2) // 8

    check(divide, np.array([x]))


@pytest.mark.parametrize("shift", [-2, 0, 1])
def test_a_loop_over_arguments_that_overlap_runs_in_order(shift):
    def spread(a, b):
        for i in range(len(a)):
            a[i] = 1.0
            a[i] += b[i] + b[3]

    def make():
        base = floats(50)
        return base[5:45], base[5 + shift : 45 + shift]

    check(spread, make=make)


@pytest.mark.parametrize("steps", [0, 1, 4])
def test_arrays_that_earlier_trips_made_are_not_overwritten(steps):
    def history(a, steps):
        oldest, older, newest = a, a, a
        for step in range(steps):
            made = newest[::-1] + oldest
            if step % 2:
                older[1:] = made[:-1]
            oldest, older, newest = older, newest, made
        return oldest, older, newest

    check(history, floats(19), steps)
