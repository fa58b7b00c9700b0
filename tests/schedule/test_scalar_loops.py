"""Loops as users write them: their checks cost no threads, and what a recurrence does not need runs ahead of it."""

import itertools
import math

import numpy as np
import pytest
from oracle import check, floats, integers, jit_symbolic, outcome
from structures import nests, nodes_of, scheduled

import thalweg as tw
from thalweg.analysis.effects import effects, expressions_in, has_loops
from thalweg.ir.expressions import Memlet, operator_of
from thalweg.ir.nodes import Check, Loop, Map, Tasklet

either_sizes = pytest.mark.parametrize("symbolic", [False, True])


def has_lanes(program):
    return any(node.value.lanes > 1 for node in nodes_of(program, Tasklet))


def root_and_growth(x, out):
    for i in range(len(x)):
        out[i] = math.sqrt(x[i]) + math.exp(x[i])


@either_sizes
def test_trips_that_raise_different_exceptions_share_threads_and_lanes(symbolic):
    program = scheduled(root_and_growth, np.ones(50_000), np.ones(50_000), symbolic=symbolic)
    assert nodes_of(program, Map, schedule="threads") and has_lanes(program)


@pytest.mark.parametrize("places", [(3, 5), (5, 3), (100, 40_000), (40_000, 100), (49_999, 49_998), (24_999, 25_000)])
def test_the_earliest_failure_is_raised_and_the_trips_before_it_are_done(places):
    x, out = np.ones(50_000), np.zeros(50_000)
    x[list(places)] = -1.0, 1000.0
    with pytest.raises(ValueError if places[0] < places[1] else OverflowError):
        tw.jit(root_and_growth, strict=True)(x, out)
    np.testing.assert_allclose(out[: min(places)], 1 + math.e)
    assert not out[list(places)].any()


def sift_down(keys, at):
    n = len(keys)
    for top in range(n // 2 - 1, -1, -1):
        at = top
        while 2 * at + 1 < n:
            child = 2 * at + 1
            if child + 1 < n and keys[child + 1] > keys[child]:
                child += 1
            if keys[at] >= keys[child]:
                break
            keys[at], keys[child] = keys[child], keys[at]
            at = child


def insertion_sort(keys, _):
    for i in range(1, len(keys)):
        key, j = keys[i], i - 1
        while j >= 0 and keys[j] > key:
            keys[j + 1] = keys[j]
            j -= 1


def runs_off_the_end(keys, start):
    at = 0
    for i in range(len(keys)):
        keys[at] += 1
        at = 2 * at + 1 if keys[i] > start else at - 1


@either_sizes
@pytest.mark.parametrize(("function", "most"), [(sift_down, 1), (insertion_sort, 0)])
def test_what_a_comparison_settles_is_not_checked(function, most, symbolic):
    assert len(nodes_of(scheduled(function, floats(100), 0, symbolic=symbolic), Check)) <= most
    check(function, floats(100), 0)


@pytest.mark.parametrize("start", [-3.0, 0.0, 3.0])
def test_a_cursor_that_has_no_bound_is_still_checked(start):
    check(runs_off_the_end, floats(20), start)


def sum_of_roots(x, y):
    total = 0.0
    for i in range(len(x)):
        total += np.sqrt(x[i] * x[i] + 1) / y[i]
    return total


def nearest(x, y):
    best, where = np.inf, -1
    for i in range(len(x)):
        distance = math.sqrt(x[i] * x[i] + y[i] * y[i]) / 3
        if distance < best:
            best, where = distance, i
    return best, where


def some_of_the_terms(x, y):
    total = 0.0
    for i in range(len(x)):
        if x[i] > 0:
            total = 0.5 * total + math.sqrt(x[i]) / y[i]
    return total


def filtered_in_place(x, y):
    for i in range(1, len(x)):
        y[i] = 0.9 * y[i - 1] + math.sqrt(x[i] + 2) / (x[i] + 5)


def largest_row(x, y):
    most = 0.0
    for i in range(len(x)):
        row = 0.0
        for j in range(40):
            row += x[i] * y[j]
        most = 0.5 * most + row
    return most


RECURRENCES = [sum_of_roots, nearest, some_of_the_terms, filtered_in_place, largest_row]


@either_sizes
@pytest.mark.parametrize("function", RECURRENCES)
def test_the_terms_of_a_recurrence_take_the_lanes(function, symbolic):
    assert has_lanes(scheduled(function, floats(5000), floats(5000, seed=1), symbolic=symbolic))


@pytest.mark.parametrize("function", RECURRENCES)
def test_a_recurrence_keeps_its_bits(function):
    check(function, floats(70), floats(70, seed=1))
    for size in (512, 1100, 70_000):
        check(function, floats(size), floats(size, seed=1), interpret=False, stored=False)


@pytest.mark.parametrize("function", [some_of_the_terms, filtered_in_place])
def test_a_term_that_fails_leaves_what_python_would(function):
    x = floats(1100)
    x[700] = -4.0
    check(function, x, floats(1100, seed=1), interpret=False)


def test_terms_stay_behind_a_recurrence_that_writes_what_they_read():
    def make():
        x = np.abs(floats(600))
        return x[:-1], x[1:]

    check(filtered_in_place, make=make, interpret=False)


def test_a_term_is_not_gathered_ahead_of_the_check_that_guards_it():
    def gathered(x, places, out):
        for i in range(1, len(places)):
            out[i] = out[i - 1] + np.sqrt(x[places[i]] + 2) / 3

    places = integers(1100, low=-50, high=50)
    places[600] = 2**40
    check(gathered, floats(50), places, np.zeros(1100), interpret=False)


def flagged(x, out):
    status = 0
    for i in range(len(x)):
        out[i] = x[i] * 2
        if x[i] > 1.999:
            status = 7
    return status


def test_a_flag_that_trips_only_set_is_a_reduction():
    assert nodes_of(scheduled(flagged, floats(10**5), floats(10**5)), Map, schedule="threads")
    for size in (0, 30, 10**5):
        check(flagged, floats(size), floats(size), interpret=size < 100)


def pair_sum(x, y):
    total = 0.0
    for i in range(len(x)):
        for j in range(i):
            total -= x[i] * y[j]
    return total


def test_fastmath_frees_the_order_of_a_sum_and_the_order_repeats():
    x, y = floats(600), floats(600, seed=1)
    compiled, totals, threads = tw.jit(pair_sum, fastmath=True), set(), tw.get_num_threads()
    try:
        for count in (1, 2, 3):
            tw.set_num_threads(count)
            totals.add(compiled(x, y))
            compiled(x[count:], y[count:])
    finally:
        tw.set_num_threads(threads)
    (total,) = totals
    assert total != tw.jit(pair_sum)(x, y) == pair_sum(x, y)
    assert total == pytest.approx(-(x[1:] @ np.cumsum(y)[:-1]), rel=1e-10)


@pytest.mark.parametrize("exponent", [5, 6, -6, 12, -12])
def test_a_small_power_is_made_of_products(exponent):
    def power(x):
        return x[0] ** exponent

    assert "reinterpret" not in map(operator_of, expressions_in(scheduled(power, np.full(1, 1.1)).body))
    check(power, np.full(1, 1.1), exact=False)


def test_an_outer_loop_does_not_scatter_into_small_tables():
    def totals_by_label(readings, labels, totals):
        for station in range(len(readings)):
            for day in range(len(labels)):
                if readings[station, day] > 0:
                    totals[station, labels[day]] += readings[station, day]

    assert not has_lanes(scheduled(totals_by_label, floats(100, 800), integers(800, low=0, high=12), floats(100, 12)))


def largest(x, best):
    for i in range(len(x)):
        if x[i] > best:
            best = x[i]
    return best


def largest_magnitude(x, best):
    for value in x:
        best = max(best, abs(value))
    return best


@pytest.mark.parametrize("function", [largest, largest_magnitude])
@pytest.mark.parametrize("start", [0.0, 99.0, np.float64(0)])
def test_a_search_for_the_largest_float_takes_the_lanes_and_keeps_its_type(function, start):
    assert has_lanes(scheduled(function, floats(5000), start))
    compiled = jit_symbolic(function, (floats(5000), start))
    for x in map(floats, (0, 1, 5000)):
        assert repr(compiled(x, start)) == repr(function(x, start))


@pytest.mark.parametrize("start", [-np.inf, np.nan, -0.0, 0.0])
@pytest.mark.parametrize("odd", [(np.nan, -5.0), (-0.0, 0.0), (0.0, -0.0), (np.inf, np.nan)])
def test_the_largest_float_passes_over_nan_and_is_the_first_of_two_zeros(start, odd):
    x = -1 - np.abs(floats(700))
    x[[301, 644]] = odd
    check(largest, x, np.float64(start), interpret=False)


def count_in_cells(x, cell, counts):
    for i in range(len(x)):
        if 0.0 <= x[i] <= 1e6:
            counts[int(x[i] / cell)] += 1


@pytest.mark.parametrize(("cell", "odd"), [(1.0, 3.0), (1.0, 50.0), (1.0, np.nan), (0.0, 3.0), (np.nan, 3.0)])
def test_a_cell_that_is_computed_ahead_fails_in_its_turn(cell, odd):
    x = np.abs(floats(1500)) % 8
    x[900] = odd
    left = []
    for function in (count_in_cells, tw.jit(count_in_cells)):
        counts = np.zeros(10, int)
        left.append((type(outcome(function, (x, cell, counts))), counts.tolist()))
    assert left[0] == left[1]


def alignment_cost(a, b):
    cost = np.zeros((len(a) + 1, len(b) + 1))
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            cost[i, j] = abs(a[i - 1] - b[j - 1]) + min(cost[i - 1, j], cost[i, j - 1], cost[i - 1, j - 1])
    return cost


def test_the_rows_of_a_table_run_in_the_lanes_with_nothing_gathered():
    loops = nodes_of(scheduled(alignment_cost, floats(100), floats(90)), Loop)
    (diagonals,) = (loop for loop in loops if loop.carried and loop.carried[0].lanes > 1)
    (table,) = effects(diagonals).writes
    assert not any(element.shape for node in diagonals.body for element in effects(node).reads.get(table, ()))
    for rows, columns in ((0, 30), (3, 30), (4, 30), (13, 30), (27, 30), (32, 5)):
        check(alignment_cost, floats(rows), floats(columns, seed=1), interpret=False)


def test_a_table_whose_cells_add_to_their_old_values_has_its_rows_interleaved():
    def running(table):
        for i in range(1, len(table)):
            for j in range(1, table.shape[1]):
                table[i, j] += min(table[i - 1, j], table[i, j - 1])

    loops = nodes_of(scheduled(running, floats(100, 90)), Loop)
    assert max(len(stores_in(loop)) for loop in loops if not has_loops(loop.body)) >= 4


def relax_and_track(u, largest):
    for i in range(1, len(u) - 1):
        for j in range(1, u.shape[1] - 1):
            new = 0.25 * (u[i - 1, j] + u[i + 1, j] + u[i, j - 1] + u[i, j + 1])
            largest = max(largest, abs(new - u[i, j]))
            u[i, j] = new
    return largest


@pytest.mark.parametrize("start", [0.0, np.float64(9), np.nan])
def test_rows_that_track_their_largest_change_are_interleaved(start):
    loops = nodes_of(scheduled(relax_and_track, floats(50, 60), start), Loop)
    assert max(len(stores_in(loop)) for loop in loops if not has_loops(loop.body)) >= 4
    u = floats(13, 30)
    check(relax_and_track, u, start, interpret=False)
    u[9, 20] = np.nan
    check(relax_and_track, u, start, interpret=False)


def stores_in(loop):
    return [node for node in nodes_of(loop, Tasklet) if isinstance(node.target, Memlet)]


def sparse_product(starts, columns, values, x):
    y = np.empty(len(starts) - 1)
    for i in range(len(y)):
        a, b = starts[i], starts[i + 1]
        y[i] = values[a:b] @ x[columns[a:b]]
    return y


def test_a_short_sparse_row_is_summed_in_turn_and_a_long_one_across_lanes():
    starts = np.array([0, 0, 2, 50, 99, 400])
    arguments = starts, np.arange(400) * 7 % 50, floats(400), floats(50, seed=1)
    assert has_lanes(scheduled(sparse_product, *arguments))
    terms = arguments[2] * arguments[3][arguments[1]]
    assert tw.jit(sparse_product)(*arguments)[2] == np.cumsum(terms[2:50])[-1]
    check(sparse_product, *arguments, exact=False)


def count_known(labels, counts):
    for i in range(len(labels)):
        k = labels[i]
        if 0 <= k < len(counts):
            counts[k] += 1


@either_sizes
def test_a_chained_comparison_settles_an_index(symbolic):
    arguments = np.arange(-20, 20), np.zeros(9)
    assert not nodes_of(scheduled(count_known, *arguments, symbolic=symbolic), Check)
    check(count_known, *arguments)


def count_positive(x):
    counts = np.zeros(len(x), np.int64)
    for i in range(len(x)):
        counts[i] = (x[i] > 0).sum()
    return counts


def test_a_symbolic_size_is_taken_for_what_it_is_in_a_large_call():
    short, long = floats(50_000, 3), floats(150, 1000)
    for x, stores_single_rows in ((short, False), (long, True)):
        assert ("threads" in nests(scheduled(count_positive, x, symbolic=True).body)) == stores_single_rows
    for first, second in itertools.permutations([short, long]):
        np.testing.assert_array_equal(jit_symbolic(count_positive, (first,))(second), (second > 0).sum(1))


def largest_of_no_rows(x, best):
    for j in range(7):
        for i in range(len(x)):
            best = max(best, x[i, j])
    return best


def floor_at_zero(x, best):
    for i in range(len(x)):
        x[i] += 1
        best = max(best, 0.0)
    return best


@pytest.mark.parametrize("start", [-0.0, -1.0, np.float32(-0.0)])
def test_an_extreme_with_no_terms_or_with_equal_ones(start):
    check(largest_of_no_rows, np.zeros((0, 7)), start)
    check(floor_at_zero, np.zeros(1000), start, interpret=False)


def test_the_vectors_of_a_tiled_product_do_not_go_through_a_table_of_scalars():
    def shallow(a, out):
        # The shapes pin the sizes, so the product has one task, and its strips are a plain loop.
        out[:] = a * (a.T[:-2, 1:-11:2] @ a[6:-8, ::-1])
        out.reshape(-1)[:15] += a[0, 2:-2]

    a = floats(17, 19).astype(np.float32)
    got, expected = np.zeros_like(a), np.zeros_like(a)
    jit_symbolic(shallow, (a, got))(a, got)
    shallow(a, expected)
    assert np.allclose(got, expected, atol=1e-5)
