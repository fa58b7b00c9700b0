import numpy as np
import pytest
from kernel_oracle import check_kernel
from oracle import floats, integers

import thalweg as tw


def test_a_tiled_transpose(targets):
    @tw.kernel(group=(8, 8))
    def transpose(out, x):
        (i, j), (r, c) = tw.index(), tw.local_index()
        tile = tw.shared((8, 9), x.dtype)
        if i < x.shape[0] and j < x.shape[1]:
            tile[r, c] = x[i, j]
        tw.barrier()
        i, j = j - c + r, i - r + c
        if i < out.shape[0] and j < out.shape[1]:
            out[i, j] = tile[c, r]

    out, x = check_kernel(transpose, (16, 24), np.zeros((19, 11)), floats(11, 19), targets=targets)
    np.testing.assert_array_equal(out, x.T)


def test_a_tiled_product_keeps_values_and_arrays_across_barriers(targets):
    @tw.kernel(group=(4, 4))
    def product(out, a, b):
        (i, j), (r, c) = tw.index(), tw.local_index()
        left, right = tw.shared((4, 4), int), tw.shared((4, 4), int)
        total, parts = 0, np.zeros(2, int)
        for first in range(0, a.shape[1], 4):
            left[r, c], right[r, c] = a[i, first + c], b[first + r, j]
            tw.barrier()
            for k in range(4):
                total += left[r, k] * right[k, c]
                parts[k % 2] += left[r, k] * right[k, c]
            tw.barrier()
        out[i, j] = total + parts.sum()

    out, a, b = check_kernel(product, (8, 4), np.zeros((8, 4), int), integers(8, 12), integers(12, 4), targets=targets)
    np.testing.assert_array_equal(out, 2 * a @ b)


def test_a_scan_swaps_shared_arrays_and_the_last_group_is_short(targets):
    @tw.kernel(group=16)
    def scan(out, x):
        i, own = tw.index(), tw.local_index()
        now, following, step = tw.shared(16, x.dtype), tw.shared(16, x.dtype), 1
        now[own] = x[i]
        while step < tw.group_size():
            tw.barrier()
            following[own] = now[own] + (now[own - step] if own >= step else 0)
            now, following, step = following, now, step * 2
        out[i] = now[own]

    out, x = check_kernel(scan, 37, np.zeros(37, int), integers(37), targets=targets)
    np.testing.assert_array_equal(out[32:], np.cumsum(x[32:]))


@pytest.mark.parametrize("dtype", [np.int8, np.float16, np.float32])
def test_group_reductions(targets, dtype):
    def centred(value):
        return value - tw.group_sum(value) / tw.group_size()

    @tw.kernel(group=12)
    def summary(out, x):
        i = tw.index()
        out[i] = centred(x[i]), tw.group_min(x[i]), tw.group_max(i), tw.group_any(x[i] > 45), tw.group_all(x[i])

    check_kernel(summary, 29, np.zeros((29, 5)), integers(29).astype(dtype), targets=targets)


def test_a_value_whose_type_differs_between_indices_meets_at_one_barrier(targets):
    @tw.kernel(group=8)
    def total(out, x):
        own = 0
        for k in range(tw.index(), len(x), tw.grid_size()):
            own += x[k]
        out[tw.index()] = tw.group_sum(own)

    check_kernel(total, 16, np.zeros(16), integers(13).astype(np.float32), targets=targets)


def test_a_group_goes_on_until_all_agree(targets):
    @tw.kernel(group=8)
    def halve(x, trips):
        i = tw.index()
        value, count = x[i], 0
        while tw.group_any(value > 1):
            count += 1
            if value <= 1:
                continue
            value //= 2
        x[i] = value
        if tw.local_index() > 0:
            return
        trips[tw.group_index()] = count

    check_kernel(halve, 21, integers(21, low=0, high=500), np.zeros(3, int), targets=targets)


def test_control_that_agrees_only_at_run_time(targets):
    @tw.kernel(group=4)
    def rotate(x, turns):
        i, own, ring = tw.index(), tw.local_index(), tw.shared(4)
        value = x[i]
        if turns[i] < 0:
            return
        for k in range(own, own + turns[i]):
            ring[own] = value + k
            tw.barrier()
            value = ring[(own + 1) % 4]
            tw.barrier()
            if turns[i] == 5 and k - own == 2:
                break
        if turns[i] > 1:
            tw.barrier()
            if own == 2:
                return
            value *= 2
        x[i] = value

    check_kernel(rotate, 20, floats(20), np.repeat([2, -1, 0, 5, 1], 4), targets=targets)


def test_a_histogram_in_shared_memory(targets):
    @tw.kernel(group=16)
    def histogram(counts, keys):
        own, bins = tw.local_index(), tw.shared(10, counts.dtype)
        for k in range(own, 10, tw.group_size()):
            bins[k] = 0
        tw.barrier()
        tw.atomic_add(bins, keys[tw.index()], 1)
        tw.barrier()
        for k in range(own, 10, tw.group_size()):
            tw.atomic_add(counts, k, bins[k])

    for dtype in np.int32, np.float64:
        check_kernel(histogram, 53, np.zeros(10, dtype), integers(53, low=0, high=10), targets=targets)


@tw.kernel(group=4)
def returns_early(x):
    if x[tw.index()] < 0:
        return
    tw.barrier()


@tw.kernel(group=4)
def loops_unevenly(x):
    for _ in range(x[tw.index()]):
        tw.barrier()


@tw.kernel(group=4)
def breaks_early(x):
    for k in range(3):
        tw.barrier()
        if x[tw.index()] < k:
            break


@pytest.mark.parametrize(
    "kernel, line", [(returns_early, "return"), (loops_unevenly, "for _"), (breaks_early, "break")]
)
def test_a_divergent_barrier_names_both_lines(targets, kernel, line):
    for target in (*targets, "interpreter"):
        tw.kernel(kernel, target=target)[8](np.array([2, 2, 2, 2, -1, -1, -1, -1]))
        with pytest.raises(tw.RaceError, match=rf"(?s)divergent barrier.*tw.barrier\(\).*part ways here.*\n +{line}"):
            tw.kernel(kernel, target=target)[8](np.array([2, 2, 2, 2, 1, -1, 1, 1]))
    with pytest.raises(tw.RaceError, match="divergent barrier"):
        tw.kernel(kernel, target="python")[8](np.array([2, 2, 2, 2, 1, -1, 1, 1]))


def test_groups_must_be_asked_for():
    with pytest.raises(RuntimeError, match="barrier needs groups"):
        tw.kernel(returns_early.kernel_body)[4](np.ones(4))
    with pytest.raises(ValueError, match="`group`, which has 1, but has 2"):
        returns_early[4, 4](np.ones(4))


@pytest.mark.parametrize("is_fixed", [True, False])
def test_a_loop_with_a_barrier_may_start_at_the_index_if_all_take_as_many_trips(is_fixed, targets):
    @tw.kernel(group=4)
    def window(out, x, length):
        i, own, tile = tw.index(), tw.local_index(), tw.shared(4, x.dtype)
        for k in range(i, i + (3 if is_fixed else length)):
            tile[own] = x[k]
            tw.barrier()
            out[i] += tile[3 - own]
            tw.barrier()

    check_kernel(window, 8, np.zeros(8, int), integers(12), 3, targets=targets)
