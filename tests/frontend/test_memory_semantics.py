"""Overlap, views, the order of writes, bounds, and what a loop leaves behind."""

import numpy as np
import pytest
from oracle import check, floats, integers

import thalweg as tw


def test_an_array_statement_reads_its_right_side_first():
    def shuffle(a, k):
        a[:, k:] = a[:, :-k]
        a[...] = 3 * a[::-1, ::-1] - 1
        a += a[2]
        a[:5, :5] *= a[:5, :5].T

    check(shuffle, floats(6, 21), 2)


@pytest.mark.parametrize("shift", [-1, 0, 1])
def test_arguments_that_overlap_make_a_recurrence(shift):
    def step(target, source):
        for i in range(len(target)):
            target[i] = source[i] + 3
        target *= source

    def make():
        buffer = integers(70)
        return buffer[1 + shift : 68 + shift], buffer[1:68]

    check(step, make=make)


def test_one_function_serves_separate_and_overlapping_arguments():
    @tw.jit
    def copy_plus_one(target, source):
        for i in range(len(target)):
            target[i] = source[i] + 1

    apart, shared = np.zeros(40), np.zeros(41)
    copy_plus_one(apart, np.zeros(40))
    copy_plus_one(shared[1:], shared[:-1])
    assert (apart.tolist(), shared.tolist()) == ([1] * 40, list(range(41)))


def test_an_expression_is_not_evaluated_after_its_input_changes():
    def late(x):
        before = x * x + 1
        x[2:] -= 5
        return before - x

    check(late, floats(21))


def test_a_name_that_starts_as_a_view_and_is_rebound():
    def mix(rows):
        current, other = rows[0], np.zeros(rows.shape[1], rows.dtype)
        for r in range(1, len(rows)):
            current, other = other[::-1], current[::-1] * 2 - rows[r]
            current += 1
        return current, other

    check(mix, integers(5, 7))


def test_stores_through_a_chain_of_views_reach_the_base():
    def diagonal(n):
        board = np.zeros((n, n))
        steps = np.asarray(board).reshape(n * n)[:: n + 1]
        steps += 7
        return board

    check(diagonal, 5)


@pytest.mark.parametrize("bounds", [(-6, 100, 3), (5, -30, -3), (4, 2, 1), (0, 0, 0)])
def test_slices_with_run_time_bounds(bounds):
    def cut(v, table):
        start, stop, step = table
        return v[start:stop:step] + 0, v[start::step] + 0, v[:stop:step].shape

    check(cut, np.arange(17), np.array(bounds))
    check(cut, np.arange(17), bounds)


@pytest.mark.parametrize("column", [-7, -6, 5, 6])
def test_an_index_is_checked_against_its_own_axis(column):
    def poke(m, column):
        for row in range(2):
            m[row, column] = m[row - 1, column + row]

    check(poke, floats(4, 6), column)


def test_errors_name_the_users_line():
    def past_the_end(x, y):
        return x[len(x)] if len(y) == 1 else x + y

    for other, error in ((np.ones(1), IndexError), (np.ones(2), ValueError)):
        with pytest.raises(
            error, match=rf'File ".*", line {past_the_end.__code__.co_firstlineno + 1}, in past_the_end'
        ):
            tw.jit(past_the_end)(np.ones(3), other)


@pytest.mark.parametrize("count", [1, 3, 4])
def test_broadcasting_of_sizes_known_only_at_run_time(count):
    def add(out, row, counts):
        out[1] = row[: counts[0]]
        return out + row[: counts[0]], row[: counts[0]] * row[: counts[1]]

    check(add, floats(2, 4), floats(6), np.array([count, 4]))


def test_read_only_arrays():
    def write(frozen):
        frozen[1:] += 1

    def copy(frozen):
        own = frozen.astype(np.float64)
        own[0] = 0
        return own + frozen

    for function in (write, copy):
        check(function, make=lambda: (np.broadcast_to(floats(6), (4, 6)),))


def test_results_keep_memory_order_and_share_with_arguments():
    x = np.asfortranarray(floats(5, 4, 3))
    fresh, transposed, reduced, same, view = tw.jit(lambda x: (x * 2, x.T + 1, x.sum(1), x, x[1:]))(x)
    assert (fresh.strides, transposed.strides, reduced.strides) == (
        (x * 2).strides,
        (x.T + 1).strides,
        x.sum(1).strides,
    )
    assert same is x
    assert np.shares_memory(view, x)


@pytest.mark.parametrize("start", [0, 5, 40])
def test_the_loop_variable_afterwards(start):
    def search(v, start):
        for hit in range(start, len(v), 2):
            if v[hit] > 40:
                break
        return hit

    check(search, np.arange(15) ** 2, start)


def test_a_value_carried_by_continue():
    def hold(v):
        held, out = 0, np.zeros_like(v)
        for i in range(len(v)):
            out[i], held = held, v[i]
            if v[i] < 0:
                continue
            held = 0
        return out, held

    check(hold, integers(25))


def test_a_weak_start_takes_the_type_of_what_is_added():
    def total(x, n):
        s = 0
        for i in range(n):
            s += x[i]
        return s

    for n in (0, 9):
        for x in (floats(9, dtype=np.float32), integers(9, dtype=np.int8), floats(9) > 0):
            check(total, x, n, interpret=False)
