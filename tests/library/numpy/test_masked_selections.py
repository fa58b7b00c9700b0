"""Selections under a mask: the answers where packing is left out and where it stays, and the loops that result."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import assert_same, check, floats, integers, outcome
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.driver import compiler
from thalweg.ir.dtypes import UINT64
from thalweg.ir.nodes import Allocate, Block, Check, Loop, Map, Raise, Scatter
from thalweg.transforms.untrusted.guard_accesses import guard_accesses


def escape(c, steps):
    z, count = np.zeros_like(c), np.zeros(c.shape, np.int64)
    for step in range(steps):
        inside = z * z < 4
        count[inside] = step
        z[inside] = z[inside] ** 2 + c[inside]
    return count, z


def compared_twice(a, b, m):
    a[a > 0] = a[a > 0] ** -1.5


def updated(a, b, m):
    a[m] += b[m]


def swapped(a, b, m):
    left, right = a[m], b[m]
    a[m], b[m] = right, left


def statistics(a, b, m):
    chosen = a[m]
    return chosen.sum(), chosen.mean(), chosen.std(), chosen.size, chosen.max(initial=-9), np.log(b[b > 0]).sum()


def guarded_mean(a, b, m):
    chosen = a[m]
    return chosen.mean() if chosen.size else 0.0


def shaded(a, b, m):
    rows = m[:, 0]
    a[rows] = b[0] * np.maximum(b[rows] @ a[1], 0)[:, None]


def normalised(a, b, m):
    rows = m[:, 0]
    chosen = a[rows]
    chosen[:, 0] *= b[rows, 1:2].sum(1)
    a[rows] = chosen / np.abs(chosen).max(1, keepdims=True)


def by_columns(a, b, m):
    a[:, m[0]] = b[:, m[0]] - a[:, m[0]].mean(0)


def through_indices(a, b, m):
    rows, columns = places = np.where(a > 0)
    a[places] = a[rows, columns] * b.T[columns, rows]
    early = np.flatnonzero(m[:-1, 0])
    b[early] += 1
    return np.extract(m[0], b[0]).sum()


PREDICATED = [
    compared_twice,
    updated,
    swapped,
    statistics,
    guarded_mean,
    shaded,
    normalised,
    by_columns,
    through_indices,
]


def operands(*shape):
    return floats(*shape), floats(*shape, seed=1), floats(*shape, seed=2) > 0


def packs(program):
    """How many masks the program lists the true elements of."""
    return sum(node.array.dtype is UINT64 for node in nodes_of(program, Allocate))


@pytest.mark.parametrize("function", PREDICATED)
def test_predicated_loops_agree_with_numpy(function):
    check(function, *operands(4, 3), exact=False)


@pytest.mark.parametrize("function", PREDICATED)
def test_nothing_is_packed_under_one_mask(function):
    for symbolic in (False, True):
        assert not packs(scheduled(function, *operands(40, 30), symbolic=symbolic, after="fuse again"))


@pytest.mark.parametrize("function", [updated, statistics, shaded])
def test_masks_that_are_all_one_way(function):
    a, b, m = operands(5, 3)
    compiled = tw.jit(function)
    for mask in (m & False, m | True):
        assert_same(outcome(compiled, (a.copy(), b, mask)), outcome(function, (a.copy(), b, mask)), exact=False)


@pytest.mark.parametrize("function", [compared_twice, updated])
def test_a_masked_update_is_one_map_with_no_count(function):
    program = scheduled(function, *operands(64, 64), after="fuse again")
    assert not nodes_of(program, Allocate | Loop | Check)
    assert [node.reductions for node in nodes_of(program, Map)] == [()]


def test_an_escape_time_iteration_stores_only_its_results():
    check(escape, floats(3, 5), 6)
    assert len(nodes_of(scheduled(escape, floats(64, 64), 20, after="fuse again"), Allocate)) == 2


def test_a_masked_mean_is_one_pass():
    program = scheduled(lambda a, b: a[(b > 0) & (b < 1)].mean(), floats(999), floats(999), after="fuse again")
    assert not nodes_of(program, Allocate | Loop)
    assert len(nodes_of(program, Map)) == 1


def test_a_masked_update_of_a_temporary_stays_in_registers():
    def potential(x):
        distance = np.abs(x[:, None] - x)
        distance[distance > 0] = distance[distance > 0] ** -1.5
        distance[distance > 9] = 9
        return distance.sum(1)

    check(potential, floats(5), exact=False)
    assert len(nodes_of(scheduled(potential, floats(300), after="fuse again"), Allocate)) == 1


def mask_changes(a, b, m):
    chosen = a[m]
    m[...] = m[::-1].copy()
    b[m] = chosen
    return chosen.max()


def compared_array_changes(a, b, m):
    chosen = b[a > 0]
    a[...] = a[::-1].copy()
    b[a > 0] = chosen


def source_changes(a, b, m):
    chosen = a[m]
    a += 1
    a[m] = chosen * a[m]
    return chosen.min()


def operand_changes(a, b, m):
    rows = a[m[:, 0]] * b[0]
    b[0] = 7
    a[m[:, 0]] = rows


def selection_changes(a, b, m):
    first, second, third, fourth = a[m], a[m], a[m], a[m]
    first[0] = 9
    second[...] = second[::-1].copy()
    third -= third[1]
    fourth[1:] *= 2
    b[m] = first
    a[m] = second + b[m]
    return third.max(), fourth.min()


def changes_under_another_name(a, b, m):
    chosen, mask = a[m], m.copy()
    either = chosen if a[0, 0] > -9 else b[m]
    either *= 2
    b[m] = chosen
    kept = a[mask]
    other = mask if a[0, 0] > -9 else ~m
    other[...] = other[::-1].copy()
    a[mask] = kept


def changes_on_later_trips(a, b, m):
    chosen = a[m]
    for _ in range(3):
        b[m] += chosen
        chosen *= 2
        m[...] = m[::-1].copy()


def changes_in_a_branch(a, b, m):
    chosen = a[m]
    if b[0, 0] > -9:
        a[...] = 0
        b[m] = chosen
        chosen += 1
    return chosen.max()


def changes_in_python(a, b, m):
    chosen = a[m]
    chosen.sort()
    a[m] = chosen


def shifted(a, b, m):
    a[1:][m[1:]] = a[:-1][m[1:]] * 2
    b[m[:, 0]] = b[m[:, 0]][:, ::-1] + b[0]


def depends_on_rank(a, b, m):
    a[m] = a[m] + np.arange(m.sum())
    b[m] = b[m][::-1]
    a[m] = np.cumsum(b[m]) + np.arange(len(b[m]))


def depends_on_all(a, b, m):
    a[m] = (a[m] - a[m].max()) / len(a[m])
    b[m[:, 0]] -= b[m[:, 0]].min(0)


def other_masks(a, b, m):
    a[m] = b[m[::-1]]
    b[m] = a.T[m.T]
    return a[m][b[m] > 0].max()


def indices_change(a, b, m):
    rows, columns = np.nonzero(m)
    early = np.flatnonzero(m[:, 0])
    kept = a[rows, rows % 3], a[columns, columns], a[rows], b[:, None][rows, :, columns], b.take(early, 0)
    a[rows, columns] = b[rows, columns][None]
    m[...] = ~m
    b[early] = a[early]
    places = np.nonzero(m)
    places[0][...] = 0
    return kept, a[places]


def parts_and_casts(a, b, m):
    z, whole = a + 1j * b, np.zeros(a.shape, np.int8)
    z[m] = z[m].conj() + z[m].imag
    z.real[m] = z.imag[m]
    chosen = z[m]
    chosen.imag = 3
    z[m] = chosen
    whole[m] = a[m] * 9
    return z, whole, whole[m].sum(), z[m].real.max()


@pytest.mark.parametrize(
    "function",
    [
        mask_changes,
        compared_array_changes,
        source_changes,
        operand_changes,
        selection_changes,
        changes_under_another_name,
        changes_on_later_trips,
        changes_in_a_branch,
        shifted,
        depends_on_rank,
        depends_on_all,
        other_masks,
        indices_change,
        parts_and_casts,
    ],
)
def test_a_selection_is_a_copy_made_at_its_time(function):
    check_native(function, *operands(6, 3))


def test_python_may_change_a_selection():
    check(changes_in_python, *operands(6, 3), interpret=False)


def test_arguments_that_overlap():
    def move(a, b, written):
        chosen = b[a > 0]
        written[...] = written[::-1].copy()
        b[a > 0] = chosen

    def arguments(overlap):
        a = floats(12)
        return a, floats(12, seed=1), a[:] if overlap else a.copy()

    for compiled in (tw.jit(move), tw.compile(tw.jit(move).graph(*arguments(False)))):
        for overlap in (False, True):
            assert_same(outcome(compiled, arguments(overlap)), outcome(move, arguments(overlap)))
    assert not packs(scheduled(move, *arguments(False), after="fuse again"))


def test_a_target_whose_elements_repeat():
    def arguments():
        base = floats(6)
        return np.lib.stride_tricks.as_strided(base, (4, 3), (8, 8)), *operands(4, 3)[1:]

    check(updated, make=arguments)


def test_unselected_values_do_not_leak():
    def safe(a, n):
        m = np.isfinite(a) & (n > 0)
        n[m] = 100 // n[m] + 2 ** n[m]
        return a[m].sum(), a[m].prod(), a[m].max(), np.nanmin(a[n > 0]), (a[m] > 0).all(), (a * 1j)[m].prod()

    check_native(safe, np.array([1, np.nan, 2, np.inf, -np.inf, 4]), np.array([1, 2, 3, 0, -1, 2]))


def test_errors_stay():
    def power(n, m):
        n[m] = 2 ** n[m]

    def mismatch(a):
        a[a > 0] = a[a > 1]

    def wrong_rows(a, m):
        a[m] = a[m][:, :2]

    check_raises(ValueError, lambda a: a[a > 9].max(), floats(5))
    check_raises(ValueError, power, np.array([1, -1]), np.array([True, True]))
    check_raises(ValueError, mismatch, np.array([0.5, 2, 3]))
    check_raises(ValueError, wrong_rows, floats(2, 3), np.array([False, False]))
    check_raises(IndexError, lambda a, b: b[np.where(a > -9)], floats(5), floats(4))
    check_raises(IndexError, updated, floats(3), floats(4), floats(3) > 0)


def test_a_long_masked_sum_has_one_order():
    check(statistics, *operands(300, 211), exact=False, interpret=False)


def shrink(a, b, m):
    return a[m], b[m], np.flatnonzero(m)


def test_selections_that_escape_share_one_list_and_need_no_check():
    program = scheduled(shrink, *operands(300, 200), after="fuse again")
    assert packs(program) == 1
    assert not nodes_of(program, Check | Raise)


def test_packing_and_unpacking_run_on_threads():
    def reverse(a, b, m):
        a[m] = b[m][::-1]

    program = scheduled(reverse, *operands(300, 200), after="fuse again")
    assert packs(program) == 1
    assert [type(node) for node in program.body if isinstance(node, Loop)] == [Loop]
    check(reverse, *operands(300, 200), interpret=False)


def test_a_matrix_product_packs_its_rows():
    def project(a, w, m):
        a[m] = a[m] @ w

    assert packs(scheduled(project, floats(90, 40), floats(40, 40), floats(90) > 0, after="fuse again")) == 1


def test_packing_at_the_edges_of_words():
    compiled = tw.jit(shrink)
    for size in (0, 2, 63, 64, 65, 128, 191, 70_001):
        a, b, m = operands(size)
        for mask in (m, m | True, m & False, np.arange(size) % 64 == 63, np.arange(size) // 64 % 2 == 1):
            assert_same(compiled(a, b, mask), shrink(a, b, mask))


def test_packing_follows_c_order_in_any_layout():
    a, b, m = operands(9, 15)
    check(shrink, make=lambda: (np.asfortranarray(a), b[::-1], np.asfortranarray(m)))


def test_bincount_and_histogram_tally_with_no_check():
    def tally(labels, a):
        return np.bincount(labels, a), np.histogram(a, 10)[0]

    assert not any(
        node.failure.exception == "IndexError"
        for node in nodes_of(scheduled(tally, integers(99, low=0), floats(99), after="fuse again"), Check)
    )


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64", "float16", "float32"])
def test_extremes_along_a_short_axis(dtype):
    a = integers(40, 5, low=0, high=3).astype(dtype)
    if a.dtype.kind == "f":
        a[1, 2:4], a[2], a[3], a[4, 0], a[5, 4] = np.nan, -np.inf, np.inf, np.nan, np.nan
    check_native(lambda a: (a.argmax(1), a.argmin(1, keepdims=True), a.argmin(0), a.T.argmax(0)), a)


def test_the_nearest_of_a_few_needs_no_table_of_distances():
    def nearest(points, centres):
        return ((points[:, None] - centres) ** 2).sum(-1).argmin(1)

    assert len(nodes_of(scheduled(nearest, floats(500, 3), floats(8, 3), after="fuse again"), Allocate)) == 1


def test_selections_under_equal_masks_are_not_broadcast():
    def total(a, b):
        return a[a > 0] + b[a > 0], np.hypot(a[a > 0], b[a > 0]).sum()

    check(total, floats(9), floats(9, seed=1), exact=False)
    check(total, np.array([1.0, -1]), floats(2), exact=False)
    program = scheduled(total, floats(999), floats(999), symbolic=True, after="fuse again")
    assert packs(program) == 1 and not nodes_of(program, Check)


def test_a_loop_carries_one_size_for_the_selections_under_one_mask():
    def survivors(x, y):
        x, y = x.copy(), y.copy()
        for _ in range(50):
            keep = (x := x * x + y) < 2
            x, y = x[keep], y[keep]
        return x

    check_native(survivors, floats(20), floats(20, seed=1))
    assert not nodes_of(scheduled(survivors, floats(99), floats(99), after="fuse again"), Check)


def test_an_expanded_graph_takes_arguments_that_overlap():
    def move(a, b, written):
        chosen = b[a > 0]
        written[...] = -written[::-1]
        b[a > 0] = chosen

    expanded = tw.compile(tw.jit(move).graph(floats(12), floats(12), floats(12)).expand())
    got, want = ((a := floats(12), floats(12, seed=1), a[:]) for _ in range(2))
    assert_same(outcome(expanded, got), outcome(move, want))


def test_a_stored_graph_that_claims_another_count_stays_inside_its_arrays():
    text = tw.jit(lambda a, m: a[m]).graph(floats(2, 3), floats(2, 3) > 0).to_json()
    assert text.count('"add"') == 1
    claims_one = tw.compile(tw.Graph.from_json(text.replace('"add"', '"multiply"')))
    assert claims_one(floats(2, 3), floats(2, 3) < 9) == floats(2, 3)[0, 0]
    with pytest.raises(IndexError):
        claims_one(floats(2, 0), floats(2, 0) > 0)


def test_a_scatter_follows_memory_along_an_index_that_counts():
    def place(a, rows, values):
        a[rows, np.arange(a.shape[1])[:, None]] = values

    arguments = floats(5, 4), np.array([3, 0, 3]), floats(4, 3)
    check(place, *arguments)
    (block, *_) = nodes_of(scheduled(place, *arguments, after="fuse masks"), Block)[::-1]
    assert [node.order for node in block.nodes if isinstance(node, Scatter)] == [(1, 0)]


def test_a_stored_graph_fills_under_a_mask_with_no_count():
    def clear(a):
        a[a > 0] = 0

    guarded = guard_accesses(tw.jit(clear).graph(floats(9, 4)).program)
    assert not nodes_of(compiler.schedule(guarded), Allocate | Check)
