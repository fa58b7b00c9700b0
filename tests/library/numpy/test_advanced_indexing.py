"""Arrays of integers, masks and scalar bools as indices, to read and to write."""

from typing import NamedTuple

import ml_dtypes
import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import check, floats, integers, programs

import thalweg as tw
from thalweg.ir.nodes import Allocate, Loop, Reduce
from thalweg.ir.traversal import walk


def test_integer_arrays_gather():
    def gather(v, m, i, j):
        return (
            v[i],
            m[i],
            m[:, j],
            m[i[:, None], j],
            m[[0, -1], 1:],
            m[range(len(j)), j],
            v[[]],
            v[i.astype(np.uint8) % 5],
        )

    check_native(
        gather, floats(5), floats(5, 4), np.array([4, -5, 0, 0, 2, -1]), np.array([3, -1, 0], np.int8), every_pass=True
    )


def placements(a, i, k):
    return a[:, i, i], a[i, :, i], a[1, :, i], a[:, 1, i], a[None, i, ..., i], a[:, i, ..., i], a[..., k], a[k.T, ::-1]


@pytest.mark.parametrize("order", ["C", "F"])
def test_picked_axes_go_where_numpy_puts_them(order):
    check_native(placements, np.array(floats(3, 4, 3), order=order), np.array([2, 0]), integers(2, 3, low=-3, high=3))


def test_masks_gather():
    def gather(a, rows):
        return a[a > 0], a[rows], a[:, a[0] > 0], a[rows, 1], a[..., a[0, 0] > 0], a[rows, [0, 1]], a[a > 9]

    check_native(gather, floats(3, 4, 2), np.array([True, False, True]), every_pass=True)


def test_scalar_bools_add_an_axis():
    def gather(a, zero):
        a[a[0, 0] > 0, 1] = 7
        a[a[0, 0] <= 0, 2] = 8
        return a[True], a[False], a[:, True], a[a[0, 0] > 0], a[True, [0, 1]], zero[zero > 0], zero[zero <= 0]

    check_native(gather, floats(3, 2), np.array(1.5))


def test_an_index_of_no_dimensions_gives_a_copy():
    def row(a, i):
        a[i][0] = 9
        return a[i], a[i, i]

    check_native(row, floats(3, 2), np.array(1))


@pytest.mark.parametrize(
    "index",
    [
        np.array([0, 3]),
        np.array([-4]),
        np.array([True, False]),
        np.array([1.0]),
    ],
)
def test_bad_indices_raise(index):
    def read(a, index):
        return a[index]

    def write(a, index):
        a[index] = 1

    check_raises(IndexError, read, floats(3, 2), index)
    check_raises(IndexError, write, floats(3, 2), index)


def test_indices_that_do_not_broadcast_raise():
    check_native(lambda a, i, j: a[i, j], floats(3, 2), np.array([0, 1]), np.array([0, 1, 1]))
    check_native(lambda a, i, j: a[i > 0, j > 0], floats(3, 3), np.array([0, 1, 1]), np.array([1, 1, 1]))


@pytest.mark.parametrize(("shape", "index"), [((3, 0), [5]), ((3, 0), [1]), ((0, 2), []), ((0, 2), [0])])
def test_empty_arrays(shape, index):
    def both(a, i):
        a[i] = 2
        return a[i], a[a > 0]

    check_native(both, floats(*shape), np.array(index, int))


def test_the_last_duplicate_wins():
    def scatter(v, m, i, values):
        v[i] = values
        v[i[:3]] += 1
        m[i, 1:] = values[:, None]
        m[:, [0, 0]] = [1, 2]
        m[i[:, None], [1, 3]] *= 2

    check_native(
        scatter,
        floats(5),
        integers(5, 4, dtype=np.int16),
        integers(40, low=-5, high=5),
        9 * floats(40),
        every_pass=True,
    )


def test_values_and_indices_are_read_before_the_write():
    def scatter(v, p):
        v[p] = v
        p[p] = np.arange(len(p))

    check_native(scatter, floats(6), np.array([3, 0, 5, 1, 2, 4]), every_pass=True)


def test_a_mask_is_read_before_the_write():
    @tw.jit
    def clear(flags, v):
        v[flags] = v[:3]
        flags[flags[::-1]] = False

    clear(flags := np.array([True, True, False, True]), v := np.arange(4)[::-1])
    assert flags.tolist() == [False, True, False, False]
    assert v.tolist() == [3, 2, 1, 1]


def test_masks_scatter():
    def scatter(a, b, rows):
        a[a < -1] = 0
        a[b > 0] += b[b > 0]
        b[rows] = a[0]
        b[:, a[0] > 0] = 3
        a[rows, 1:] = b[rows, :-1]
        b[b < 0] = [5]

    check_native(scatter, floats(3, 5), floats(3, 5, seed=1), np.array([True, False, True]), every_pass=True)


@pytest.mark.parametrize("value", [np.zeros(2), np.zeros((1, 3)), 300])
def test_values_that_do_not_fit_raise(value):
    def masked(a, value):
        a[a > 0] = value

    def indexed(a, value):
        a[[0, 1, 2]] = value

    check_native(masked, np.array([1, 0, 2, 3], np.int8), value)
    check_native(indexed, np.array([1, 0, 2, 3], np.int8), value)


def test_a_mask_that_changes_is_counted_again():
    def twice(a, mask):
        first = a[mask]
        mask[0] = False
        return first, a[mask]

    check_native(twice, floats(4), np.ones(4, bool))


def test_an_array_shrinks_in_a_loop():
    def shrink(z):
        for _ in range(3):
            z = z[np.abs(z) < 1.5] * 1.5
        return z

    check_native(shrink, floats(20), every_pass=True)


@pytest.mark.parametrize("dtype", ["bool", "uint8", "float16", ml_dtypes.bfloat16, "complex64"])
def test_every_kind_of_element(dtype):
    def move(a, i):
        a[i] = a[i[::-1]]
        a[a == a[0]] = 1
        return a[a != a[1]], np.nonzero(a)

    check_native(move, integers(9, low=0, high=3).astype(dtype), np.array([0, 4, 7]))


def test_positions_of_true_elements():
    def positions(a):
        return np.nonzero(a), a[0].nonzero(), np.argwhere(a.T > 0), np.flatnonzero(a.T), np.argwhere(a[0, 0])

    check_native(positions, integers(4, 5, low=-1, high=2))


class Cell(NamedTuple):
    row: int
    column: int


def test_a_named_tuple_has_a_part_for_each_axis():
    check_native(
        lambda a, cell: (a[cell], a[Cell(0, 1)], a[np.s_[1:, [0]]], a[np.index_exp[1]]), floats(3, 4), Cell(1, 2)
    )


@pytest.mark.parametrize("limit", [0.0, 9.0])
def test_a_list_that_grew_is_an_index(limit):
    def kept(v, limit):
        places = []
        for at in range(len(v)):
            if v[at] > limit:
                places.append(at)
        return v[places]

    check_native(kept, floats(50), limit)


def test_arrays_large_enough_for_threads():
    def move(m, i):
        rows = m[i]
        m[m < 0] = 0
        m[i] = rows[::-1]
        return rows, m[m > 1], m.argmax(), m.cumsum(0), np.searchsorted(np.arange(-2, 2, 0.1), rows)

    check(move, floats(700, 301), integers(900, low=-700, high=700), interpret=False, strict=True)


def test_a_masked_fill_is_one_map_with_no_temporary():
    def fill(a):
        a[a < 0] = 0

    nodes = walk(programs(fill, (floats(64, 64),))["fuse again"].body)
    assert not any(isinstance(node, Allocate | Loop) for node in nodes)


def test_selections_under_one_mask_count_it_once():
    def update(a, b, mask):
        a[mask] += a[mask] * b[mask]

    graph = tw.jit(update).graph(floats(9), floats(9, seed=1), floats(9) > 0)
    assert sum(isinstance(node, Reduce) and node.operator == "add" for node in graph.nodes()) == 1
