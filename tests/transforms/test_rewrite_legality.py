"""Programs on which a rewrite would touch memory, or see a value, that the original does not."""

import copy

import numpy as np
import pytest
from generated.eager import compare_eagerly, eager
from oracle import check, floats, integers

import thalweg as tw
from thalweg.target import host


def compare(function, *arguments, exact=True):
    return compare_eagerly(function, lambda: copy.deepcopy(arguments), 1, exact, each_pass=True)


def test_a_product_is_not_packed_before_the_checks_of_its_indices():
    def dots(a, b, m, n):
        c = np.zeros((m, n))
        for i in range(m):
            for j in range(n):
                c[i, j] = np.sum(b[:, j] * a[:, i])
        return c

    compare(dots, floats(12, 9), floats(12, 10), 9, 10, exact=False)
    compare(dots, floats(12, 9), floats(12, 10), 9, 30, exact=False)
    compare(dots, floats(12, 9), floats(12, 10), 30, 10, exact=False)


@pytest.mark.parametrize("flag", [False, True])
def test_a_tally_sees_its_bins_under_another_name(flag):
    def count(keys, other, flag):
        bins = np.ones(5, np.int64)
        seen = bins if flag[0] else other
        for i in range(len(keys)):
            bins[keys[i]] += seen[0] & 7
        return bins

    compare(count, integers(300, low=0, high=5), integers(5), np.array([flag]))


@pytest.mark.parametrize(("steps", "size"), [(0, -3), (0, 2**50), (2, -3), (2, 6)])
def test_a_loop_with_no_trips_makes_no_array(steps, size):
    def add(a, sizes):
        size = sizes[1]
        for _ in range(sizes[0]):
            table = np.exp(np.arange(size) * 0.1) + np.ones(size)
            for i in range(len(table)):
                a[0] = a[0] * table[i] + table[-1 - i]

    compare(add, floats(4), np.array([steps, size]), exact=False)


@pytest.mark.parametrize(("steps", "count"), [(0, 400), (2, 400), (2, 20)])
def test_a_loop_with_no_trips_fills_no_array(steps, count):
    def add(a, sizes):
        count = sizes[1]
        for t in range(sizes[0]):
            table = np.empty(20)
            assert 0 <= count <= 20
            for i in range(count):
                table[i] = np.sqrt(i)
            a[0] = a[0] * table[t] + table[t + 1]

    compare(add, floats(4), np.array([steps, count]))


@pytest.mark.parametrize("divisor", [0, -1, 3])
def test_a_loop_with_no_trips_divides_by_nothing(divisor):
    def spread(a, numbers):
        top, divisor = int(numbers[0]), int(numbers[1])
        for i in range(divisor):
            a[i] = a[i - 1] + top // divisor + top % divisor

    compare(spread, floats(4), np.array([-(2**63) + 8 * (divisor > 0), divisor]))


def test_a_loop_inside_an_empty_map_still_checks_its_own_indices():
    def add(a, terms, steps):
        for t in range(steps):
            a += terms[t]

    compare(add, floats(0), floats(3), 5)


def test_arrays_that_only_swap_beside_a_new_one_stay_the_callers():
    def relax(u, v, w, steps):
        for _ in range(steps):
            z = np.zeros_like(u)
            z[1:-1] = (u[2:] + u[:-2]) * 0.5 + v[1:-1]
            u, v, w = z, w, v
        v += 1
        return u

    compare(relax, *(floats(60, seed=seed) for seed in range(3)), 9)


@pytest.mark.parametrize("divisor", [2, -2])
def test_a_table_of_shifts_keeps_the_sign_of_a_divisor(divisor):
    def scramble(start):
        state = int(start[0])
        for _ in range(8):
            state = (state // divisor) ^ 5
        return state

    compare(scramble, np.array([123456]))


def relax_aloud(a):
    for _ in range(4):
        for i in range(1, 11):
            print(i)
            for j in range(1, 11):
                a[i, j] = (a[i, j - 1] + a[i - 1, j] + a[i + 1, j]) / 3


def factorise_aloud(a):
    for i in range(12):
        for j in range(i):
            a[i, j] -= 0.1 * (a[i, :j] @ a[j, :j])
            print(i, j)


def print_a_steady_table(a):
    for t in range(11):
        table = np.empty(12)
        for i in range(12):
            table[i] = i
            print(i)
        a[0, t] = table[t] * a[0, t + 1]


@pytest.mark.parametrize("function", [relax_aloud, factorise_aloud, print_a_steady_table])
def test_calls_into_python_keep_their_order_and_number(function, capsys):
    function(floats(12, 12))
    want = capsys.readouterr().out
    with eager(1):
        tw.jit(function)(floats(12, 12))
    assert capsys.readouterr().out == want


@pytest.mark.parametrize("steps", [0, 5])
def test_an_elimination_reads_no_pivot_that_it_has_no_row_for(steps):
    def update(a, b, sizes):
        for k in range(sizes[0]):
            for i in range(k + 1, sizes[1]):
                a[i] -= a[i, k] * b[k + 40]

    compare(update, floats(8, 8), floats(8, 8), np.array([steps, 1]))


def test_a_gathered_factor_is_not_packed_before_its_check():
    def dots(a, b, picks):
        c = np.zeros((len(a), len(picks)))
        for i in range(len(a)):
            for j in range(len(picks)):
                c[i, j] = a[i] @ b[:, picks[j]]
        return c

    compare(dots, floats(9, 12), floats(12, 10), np.array([3, 1, 2**40, 0, 5]), exact=False)


def test_the_sum_of_a_product_sees_a_write_between_them():
    def total(a, b):
        terms = a * b
        a[0] = 9
        b[:, 0] = terms.sum(axis=1)
        a[:, 1] = (a * b).sum(axis=1)[::-1]
        a[0] = (a * a[::-1]).sum(axis=0)

    compare(total, floats(12, 14), floats(12, 14, seed=1), exact=False)


def test_a_batch_of_tiled_products_does_not_take_the_lanes_again():
    def best_matches(x, w):
        out = np.zeros((*x.shape[:3], w.shape[3]))
        for i in range(out.shape[1]):
            for j in range(out.shape[2]):
                out[:, i, j] = np.max(x[:, i : i + 1, j : j + 1, :, None] + w, axis=(1, 2, 3))
        return np.maximum(out, 0)

    compare_eagerly(best_matches, lambda: [floats(2, 7, 7, 3), floats(1, 1, 3, 8)], 734)


def test_complex_columns_that_are_walked_many_times():
    def multiply(lower, b):
        for i in range(40):
            for j in range(37):
                for k in range(i + 1, 40):
                    b[i, j] += lower[k, i] * b[k, j]

    check(multiply, floats(40, 40) / 40, floats(40, 37) + 1j * floats(40, 37, seed=1), exact=False, interpret=False)


def test_a_stencil_in_place_whose_update_has_a_masked_store_too():
    def diffuse(u, wall):
        for _ in range(12):
            change = 0.1 * (u[2:] + u[:-2])
            u[1:-1][wall] = 0
            u[1:-1] += change

    check(diffuse, floats(40_000), floats(39_998, seed=1) > 1, interpret=False)


@pytest.mark.parametrize("length", [15, 23, 29])
def test_every_vector_of_a_long_tail_is_reduced_and_stored(length):
    def largest_quotient(a, b, out):
        kept = a > 0
        out[:] = b // (np.abs(a) + 1) + a % (np.abs(b) + 1)
        return np.max((a[kept] // (np.abs(b[kept]) + 1)), initial=0), np.count_nonzero(out % 3 > a // 2)

    a = floats(length)
    a[-5] = 1000
    check(largest_quotient, a, floats(length, seed=1), np.zeros(length), interpret=False)


def test_regrouping_an_integer_recurrence_keeps_its_wrapped_values():
    def cheapest(steps, table):
        for j in range(1, len(steps)):
            table[j] = max(min(min(table[j - 1] + steps[j] + steps[j - 1], table[j]), steps[j] * 3), steps[j] - 90)

    check(cheapest, integers(60, dtype=np.int8, low=-128, high=127), integers(60, dtype=np.int8, seed=1))


def test_labels_that_share_a_pass_over_large_arrays_keep_their_own_totals():
    def spreads(values, labels):
        found = np.empty(11)
        for label in range(11):
            members = values[labels == label]
            found[label] = members.max() - members.std()
        return found

    values, labels = floats(host().l3_bytes // 8), integers(host().l3_bytes // 8, low=0, high=11)
    np.testing.assert_allclose(tw.jit(spreads)(values, labels), spreads(values, labels), rtol=1e-12)


@pytest.mark.parametrize("steps", [1, 20])
def test_maps_do_not_merge_across_a_chosen_slice_that_moves_with_the_index(steps):
    def tails(a, b, c, flag, steps):
        out = np.zeros(len(a))
        for _ in range(steps):
            for i in range(len(a)):
                a[i] += c[i]
            for i in range(len(a)):
                tail = a[i:] if flag[0] else b[i:]
                out[i] += tail.sum() + c[i]
        return out

    check(tails, *(integers(12, seed=seed) for seed in range(3)), np.array([True]), steps, interpret=False)


def test_an_array_sized_by_a_repeated_total_keeps_its_other_names():
    def totals(a, flag):
        first, second = np.sum(a > 0.5), np.sum(a > 0.5)
        x, y = np.ones(second), np.zeros(second)
        chosen = x if flag[0] else y
        before = x.sum()
        chosen[0] = 5
        return first, before, x.sum()

    check(totals, floats(30), np.array([True]), interpret=False)


def test_results_sized_by_a_repeated_total_do_not_share_memory():
    def twins(a, flag):
        first, second = np.sum(a > 0.5), np.sum(a > 0.5)
        if flag[0]:
            return np.ones(second), np.ones(second), first
        return a, a, first

    assert not np.shares_memory(*tw.jit(twins)(floats(30), np.array([True]))[:2])


def test_an_array_is_filled_on_each_trip_if_that_reads_or_writes_through_a_chosen_name():
    def reads(a, b, flag):
        for _ in range(5):
            doubled = np.empty(30)
            for i in range(30):
                doubled[i] = (a if flag[0] else b)[i] * 2
            for i in range(30):
                a[i] = doubled[29 - i] + 1

    def writes(a, b, flag):
        total = 0.0
        for t in range(5):
            counts = np.empty(30)
            for i in range(30):
                (a if flag[0] else b)[i] += 1
                counts[i] = i
            total += counts[t]
        return total

    for function in (reads, writes):
        check(function, floats(30), floats(30, seed=1), np.array([True]), interpret=False)


def _factor_is_chosen(a, b, c, flag, out):
    for i in range(len(a)):
        for j in range(c.shape[1]):
            left, total = a if flag[0] else b, 0.0
            for k in range(len(c)):
                total += left[i, k] * c[k, j]
            out[i, j] = total


def _factor_has_a_table(a, b, c, flag, out):
    for i in range(len(a)):
        for j in range(c.shape[1]):
            weights, total = np.array([1.0, 2, 3]), 0.0
            for k in range(len(c)):
                total += a[i, k] * weights[k % 3] * c[k, j]
            out[i, j] = total


def _epilogue_has_an_array(a, b, c, flag, out):
    for i in range(len(a)):
        for j in range(c.shape[1]):
            bias, total = np.zeros(3), 0.0
            bias[i % 3] = 1
            for k in range(len(c)):
                total += a[i, k] * c[k, j]
            out[i, j] = total + bias[j % 3]


def _row_has_a_table(a, b, c, flag, out):
    for i in range(len(a)):
        b[i, 0] = gain = np.array([1.0, 2, 3])[i % 3]
        out[i] = (a[i] @ c) * gain


@pytest.mark.parametrize("function", [_factor_is_chosen, _factor_has_a_table, _epilogue_has_an_array, _row_has_a_table])
def test_a_product_stays_in_the_scope_of_the_arrays_that_its_loops_define(function):
    arguments = floats(30, 40), floats(30, 40, seed=1), floats(40, 900), np.array([True]), np.zeros((30, 900))
    check(function, *arguments, exact=False, interpret=False, stored=False)


def test_a_term_that_is_a_polynomial_in_its_bin_is_no_tally():
    def count(keys):
        bins = np.zeros(5, np.int64)
        for key in keys:
            held = bins[key]
            bins[key] = held + (int(held) % 8 + 1)
        return bins

    compare(count, integers(300, low=0, high=5))


def test_a_column_whose_rows_belong_to_different_threads_is_not_copied_back():
    def own_rows(c):
        for owner in range(len(c)):
            for j in range(c.shape[1]):
                level = 0.0
                for t in range(40):
                    for row in range(len(c)):
                        if row == owner:
                            c[row, j] = level = level * 0.5 + c[row, j] + t

    report = str(tw.jit(own_rows).explain(floats(20, 256)))
    assert "shared between threads" in report and "copy of its columns" not in report
    check(own_rows, floats(20, 256), interpret=False)


def _overwritten_after_a_check(out, a, keys):
    out[0, 0] = 1
    out[0, 0] = a[0, keys[100, 50]]


def _overwritten_after_a_loop(out, a, keys):
    out[0, 0] = 1
    for i in range(len(a)):
        a[i, keys[i, 50]] = 2
    out[0, 0] = 2


def _written_before_a_steady_check(out, a, keys):
    key = int(keys[100, 50])
    for i in range(len(a)):
        for j in range(1, len(a)):
            out[i, j] = out[i, j - 1] + 7
            a[i, j] = a[0, key]


@pytest.mark.parametrize(
    "function", [_overwritten_after_a_check, _overwritten_after_a_loop, _written_before_a_steady_check]
)
def test_a_failure_finds_the_earlier_stores_made(function):
    keys, outs = np.zeros((120, 120), int), np.zeros((2, 120, 120))
    keys[100, 50] = 999
    for run, out in zip((function, tw.jit(function)), outs, strict=True):
        with pytest.raises(IndexError):
            run(out, floats(120, 120), keys)
    np.testing.assert_array_equal(*outs)


def test_a_failure_in_the_loops_of_a_product_finds_the_earlier_trips_complete():
    def multiply(out, a, keys):
        for i in range(len(a)):
            for j in range(len(a)):
                total = 0.0
                for k in range(len(a)):
                    total += a[i, k] * a[k, j]
                out[i, j] = total + a[0, keys[i, j]]

    keys, out = np.zeros((300, 300), int), np.zeros((300, 300))
    keys[100, 150] = 999
    with pytest.raises(IndexError):
        tw.jit(multiply)(out, np.ones((300, 300)), keys)
    assert (out.flat[: 100 * 300 + 150] == 301).all()


def test_an_array_that_grows_on_each_trip_gets_no_fixed_buffer():
    def grow(a, n):
        u = a + 1
        for _ in range(n):
            longer = np.zeros(len(u) + 1)
            longer[1:] = u * 2
            u = longer
        return u

    check(grow, floats(4), 5)
