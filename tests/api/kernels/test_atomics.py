import numpy as np
import pytest
from kernel_oracle import check_kernel
from oracle import floats, integers

import thalweg as tw
from thalweg.ir.dtypes import ATOMIC_DTYPES


@pytest.mark.parametrize("dtype", ATOMIC_DTYPES, ids=str)
def test_every_update_counts_once(targets, dtype):
    @tw.kernel
    def tally(table, keys, x):
        i = tw.index()
        if keys[i] == 2:
            return
        tw.atomic_add(table, (0, keys[i]), x[i])
        tw.atomic_min(table, (1, keys[i]), x[i])
        tw.atomic_max(table, (2, keys[i]), x[i])
        if table.dtype.kind != "f":
            tw.atomic_and(table, (3, keys[i]), x[i] | 41)
            tw.atomic_or(table, (4, keys[i]), x[i] & 70)
            tw.atomic_xor(table, (5, keys[i]), x[i])

    table, x = np.full((6, 5), 43, dtype), integers(77, seed=1).astype(dtype)
    check_kernel(tally, 77, table, integers(77, low=-5, high=5), x, targets=targets)


def test_extremes_see_nan(targets):
    @tw.kernel
    def extremes(low, high, x):
        i = tw.index()
        tw.atomic_min(low, i % 2, x[i])
        tw.atomic_max(high, 0, x[i])

    x = np.where(np.arange(30) == 7, np.nan, floats(30))
    low, high, _ = check_kernel(extremes, 30, np.zeros(2), np.zeros(1), x, targets=targets)
    assert np.isnan([low[1], high[0]]).all() and low[0] < 0


def test_each_index_gets_a_ticket_of_its_own(device):
    @tw.kernel
    def keep_positive(out, count, owner, last, x):
        i = tw.index()
        if x[i] > 0:
            out[tw.atomic_add(count, 0, 1)] = x[i]
        if tw.atomic_compare_exchange(owner, i % 10, -1, i) == -1:
            tw.atomic_add(count, 1, 1)
        tw.atomic_add(count, 2, tw.atomic_exchange(last, 0, i))

    x = floats(n := 200_003)
    out, count, owner, last = (
        tw.tensor(a, device) for a in (x * 0, np.zeros(3, int), np.full(10, -1), np.zeros(1, int))
    )
    keep_positive[n](out, count, owner, last, tw.tensor(x, device))
    kept, winners, total = count.download()
    np.testing.assert_array_equal(np.sort(out.download()[:kept]), np.sort(x[x > 0]))
    assert winners == 10 and total + last.item() == n * (n - 1) // 2
    np.testing.assert_array_equal(owner.download() % 10, np.arange(10))


@tw.kernel
def histogram(counts, total, keys):
    i = tw.index()
    tw.atomic_add(counts, keys[i], 1)
    tw.atomic_add(total, 0, keys[i])


@pytest.mark.parametrize("bins", [1, 100, 2**23])
def test_threads_lose_no_update(device, bins):
    keys = integers(300_001, low=0, high=min(bins, 100))
    counts, total = tw.tensor(np.ones(bins, np.float32), device), tw.zeros(1, int, device)
    histogram[len(keys)](counts, total, tw.tensor(keys, device))
    np.testing.assert_array_equal(counts.download(), 1 + np.bincount(keys, minlength=bins))
    assert total.item() == keys.sum()


def test_a_small_table_is_copied_for_each_thread():
    keys = integers(100_000, low=0, high=50)
    assert "own copy of `counts`, `total`" in str(histogram[len(keys)].explain(np.zeros(50), np.zeros(1), keys))


def test_updates_of_one_element_are_a_reduction(targets):
    @tw.kernel
    def count(totals, x):
        i, j = tw.index()
        for k in range(j):
            if x[i, k] < -30:
                break
            if x[i, k] % 3 == 0:
                continue
            tw.atomic_add(totals, 0, x[i, k])
            if x[i, k] > 40:
                return
        tw.atomic_add(totals, 1, 1)

    arguments = np.array([5, 6]), integers(7, 13)
    check_kernel(count, (7, 13), *arguments, targets=targets)
    assert "are a reduction" in str(count[7, 13].explain(*arguments))


def test_an_update_that_is_never_made_is_never_checked(targets):
    @tw.kernel
    def rarely(total, x):
        if x[tw.index()] > 100:
            tw.atomic_add(total, 5, 1)

    check_kernel(rarely, 20, np.zeros(2), floats(20), targets=targets)
    assert isinstance(check_kernel(rarely, 20, np.zeros(2), floats(20) * 1000, targets=targets), IndexError)


def test_bad_atomics_raise():
    @tw.kernel
    def add(table, index):
        tw.atomic_add(table, index, 1)

    assert isinstance(check_kernel(add, 2, np.zeros(3, np.int8), 0, interpret=False), TypeError)
    assert isinstance(check_kernel(add, 2, np.zeros((3, 3)), 0, interpret=False), IndexError)
    with pytest.raises(ValueError, match="read-only"):
        add[2](np.broadcast_to(1.0, 3), 0)


def test_rows_that_run_in_step_update_once(targets):
    @tw.kernel
    def dots(a, x, out, counts):
        i = tw.index()
        out[i] = np.sum(a[i] * x)
        tw.atomic_add(counts, i % 3, 1)

    @tw.kernel
    def product(a, b, out):
        (i, j), total = tw.index(), 0.0
        for k in range(len(b)):
            total += a[i, k] * b[k, j]
        tw.atomic_add(out, (i, j), total)

    check_kernel(dots, 7, floats(7, 64), floats(64), np.zeros(7), np.zeros(3, np.int64), exact=False, targets=targets)
    check_kernel(
        product, (13, 16), floats(13, 20), floats(20, 16), np.zeros((13, 16)), targets=targets, interpret=False
    )


def test_a_column_that_is_updated_many_times_stays_where_it_is():
    @tw.kernel
    def count(counts, out):
        (i, j), overflows = tw.index(), 0
        for _ in range(30):
            for row in range(len(counts)):
                overflows += tw.atomic_add(counts, (row, j), 1) >> 40
        out[i, j] = overflows

    count[64, 256](counts := np.zeros((20, 256), np.int64), np.zeros((64, 256), np.int64))
    assert (counts == 64 * 30).all()


def test_launches_in_a_loop_keep_their_order():
    @tw.kernel
    def stamp(stamps, places, time):
        tw.atomic_exchange(stamps, places[tw.index()], time)

    @tw.jit
    def latest(places):
        stamps = np.zeros(40, np.int64)
        for time in range(20_000):
            stamp[40](stamps, places, time)
        return stamps

    assert "bins of its own" not in str(latest.explain(np.arange(40)))
    assert (latest(np.arange(40)) == 19_999).all()


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint16", "float16"])
def test_a_stored_graph_may_update_narrow_elements_atomically(device, dtype):
    @tw.kernel
    def highest(before, most, keys, x):
        before[tw.index()] = tw.atomic_max(most, keys[tw.index()], x[tw.index()])

    keys, x = integers(30_000, low=0, high=9), integers(30_000, low=0, dtype=dtype, seed=1)
    wide = highest[len(x)].graph(np.zeros(len(x), np.float32), np.zeros(9, np.float32), keys, x.astype(np.float32))
    graph = tw.Graph.from_json(wide.to_json().replace("float32", dtype))
    tw.compile(graph, target=device)(len(x), before := np.zeros_like(x), most := np.zeros(9, dtype), keys, x)
    assert (most == x.max()).all() and (before == 0).sum() >= 9 and before.max() == x.max()
