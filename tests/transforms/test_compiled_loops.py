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


def test_lanes_return_from_a_helper_at_different_points():
    def h(x, a):
        if x < -1:
            return 0.0
        for k in range(3):
            if a[k] > x:
                return a[k] * x
            if a[k] < -1.5:
                break
        if x > 1.5:
            raise ValueError("big")
        return -x

    def program(a):
        out = np.empty(len(a))
        for i in range(len(a)):
            out[i] = h(float(a[i]), a)
        return out

    check(program, floats(23) * 0.7)
    check(program, floats(23))


def test_complex_values_are_carried_across_lanes():
    def program(c):
        out = np.zeros(len(c), np.complex128)
        for i in range(len(c)):
            z = 0j
            for _ in range(9):
                z = z + c[i]
                if z.real > 3:
                    break
            out[i] = z
        c.imag[1:] = c.real[:-1]
        c.real[1:] += c.imag[:-1]
        return out, c.max(), c.sum()

    check(program, floats(21) + 1j * floats(21, seed=1), exact=False)


def test_each_trip_may_swap_arrays_of_its_own():
    def program(a):
        out = np.zeros(a.shape[0])
        for i in range(a.shape[0]):
            v = np.zeros(3)
            w = np.ones(3)
            for j in range(a.shape[1]):
                v[j % 3] += a[i, j]
                v, w = w, v
                if v[0] > 1:
                    w = w * 2
            out[i] = v[1] - w[2]
        return out

    check(program, floats(13, 7))
    check(program, floats(900, 70), interpret=False)


def test_a_view_of_another_dtype_is_the_same_memory():
    def program(a):
        b = a.view(np.int64)
        a[0] = 1.0
        b[0] += 1
        b[1:] = b[:-1] ^ 5
        t = a * 2
        t.view(np.uint64)[::2] &= 0xFFFF000000000000
        return a[0], t

    check(program, floats(20))


def test_an_array_may_change_size_as_it_is_carried():
    def program(a):
        s = 0.0
        while len(a) > 1:
            a = a[1:] - a[:-1] if len(a) % 2 else a[::2]
            a[0] += 1
            s += a[-1]
        return s, a

    check(program, floats(20))


def test_nests_whose_trips_meet_stay_in_order():
    def program(d, e):
        n = len(d)
        for k in range(n):
            d[:] = np.minimum(d, d[:, k, None] + d[k])
        for k in range(n):
            for i in range(n):
                for j in range(n):
                    e[i, j] = min(e[i, j], e[i, k] + e[k, j])
        for i in range(n):
            for j in range(i):
                e[i, j], e[j, i] = e[j, i], e[i, j]
        for i in range(n):
            for j in range(n):
                d[i, j] += d[j, i]

    check(program, floats(6, 6), floats(6, 6, seed=1))


def test_a_wavefront_is_not_interchanged():
    def program(a, b):
        for i in range(1, a.shape[0]):
            for j in range(a.shape[1] - 1):
                a[i, j] = a[i - 1, j + 1] + 1
        for j in range(1, b.shape[1]):
            for i in range(b.shape[0] - 1):
                b[i, j] = b[i + 1, j - 1] * 2
        n = len(a)
        for s in range(1, n):
            for i in range(n - s):
                a[i, i + s] = a[i + 1, i + s] - a[i, i + s - 1]
        for i in range(n // 2):
            b[i], b[n - 1 - i] = b[n - 1 - i].copy(), b[i].copy()

    check(program, floats(11, 11), floats(11, 11, seed=1))


def test_butterflies():
    def program(a):
        h = 1
        while h < len(a):
            for i in range(0, len(a), 2 * h):
                for j in range(i, i + h):
                    a[j], a[j + h] = a[j] + a[j + h], a[j] - a[j + h]
            h *= 2

    check(program, floats(32))
    check(program, floats(2**14), interpret=False)


def test_one_element_that_some_trips_write():
    def program(a, flag):
        last = -1
        for i in range(len(a)):
            if a[i] > 1:
                flag[0] = i
            if i == 7:
                flag[1] = a[i]
        for i in range(len(a)):
            if i == 9:
                flag[2] = a[i]
        for i in range(len(a)):
            if a[i] < 0:
                last = i
        return last, i

    check(program, floats(40), floats(3))


def test_running_values_of_each_kind():
    def program(a):
        lo = a[0]
        hi = a[0]
        c = np.uint8(0)
        ok = True
        p = np.int32(3)
        for i in range(len(a)):
            lo = min(lo, a[i])
            hi = np.maximum(hi, a[i])
            if a[i] > 0:
                c += np.uint8(77)
            ok = ok and a[i] > -49
            p *= a[i] | 1
        return lo, hi, c, ok, p

    check(program, integers(300, dtype=np.int32))


def test_rows_of_different_lengths():
    def program(ptr, idx, v, x):
        y = np.zeros(len(ptr) - 1)
        z = y.copy()
        for r in range(len(y)):
            for k in range(ptr[r], ptr[r + 1]):
                y[r] += v[k] * x[idx[k]]
            z[r] = v[ptr[r] : ptr[r + 1]] @ x[idx[ptr[r] : ptr[r + 1]]]
            v[ptr[r] : ptr[r + 1]] *= 2
        return y, z

    check(program, np.array([0, 3, 3, 2, 9, 20, 21]), integers(21, low=-5, high=5), floats(21), floats(5), exact=False)


def test_strides_that_a_loop_settles_are_still_passed_with_their_array():
    def replace(a, b):
        if a[0] < 9:
            for _ in range(3):
                a = b + 1
        a += 1
        return a

    check(replace, make=lambda: (floats(13)[::-1], floats(13)))
