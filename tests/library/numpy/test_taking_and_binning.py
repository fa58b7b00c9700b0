"""The functions that take, put, search and count by index."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import check, floats, integers, programs

import thalweg as tw
from thalweg.ir.nodes import Loop
from thalweg.ir.traversal import walk


def test_take():
    def take(a, i):
        modes = np.take(a, 7 * i, mode="wrap"), a.take(5 * i, 1, mode="clip")
        picked = np.compress(a[0] > 0, a, 1), a.compress([False, True]), np.extract(a > 0, a.T)
        return (
            a.take(i),
            np.take(a, i, 1),
            np.take(a, 1),
            np.take(a, -1, 0),
            a.take([]),
            a[:0].take([9], 1),
            modes,
            picked,
        )

    check_native(take, floats(3, 4), integers(2, 2, low=-4, high=4))


@pytest.mark.parametrize("limit", [-9.0, 9.0])
def test_take_from_rows_that_may_be_none(limit):
    check_native(lambda a, limit: (a[a[:, 0] > limit].take([0, 2], 1), a[:0, :0].take([5], 1)), floats(3, 4), limit)


def test_along_an_axis():
    def along(a, i):
        taken = np.take_along_axis(a, i, 1), np.take_along_axis(a, i[:1, :1], axis=0), np.take_along_axis(a, i[0], None)
        np.put_along_axis(a, a.argmax(1, keepdims=True), -9, axis=-1)
        return taken

    check_native(along, floats(3, 4), integers(3, 2, low=-3, high=3), every_pass=True)


def test_making_indices():
    def indices(a, i):
        place = np.unravel_index(a.argmax(), a.shape)
        flat = np.ravel_multi_index((i % 3, 1), a.shape), np.ravel_multi_index([i, i], (3, 4), "clip", "F")
        return a[np.ix_([0, 2], a[0] > 0)], np.ix_(i, range(2)), place, a[place], np.unravel_index(i, (3, 4), "F"), flat

    check_native(indices, floats(3, 4), np.array([0, 11, 5]))


@pytest.mark.parametrize("order", ["C", "F"])
def test_flat(order):
    def flat(a, i):
        a.flat[::5] += 1
        a.flat[i] = [7, 8]
        a.flat[-1] = 3
        np.put(a, [1, 14], 5, mode="wrap")
        return a.flat[2], a.flat[1:9:2], a.flat[i], a[:0].flat[:]

    check_native(flat, np.array(floats(3, 4), order=order), np.array([0, -2, 6]))


def test_fill_diagonal():
    def fill(a, tall, cube):
        np.fill_diagonal(a, np.inf)
        np.fill_diagonal(a[:, 1:], [1, 2])
        np.fill_diagonal(tall, 4, wrap=True)
        np.fill_diagonal(cube, a[0, 1:3])

    check_native(fill, floats(3, 4), integers(7, 3), floats(2, 2, 2))


@pytest.mark.parametrize("size", [0, 1, 7, 8, 33])
def test_searchsorted(size):
    def search(a, v):
        return np.searchsorted(a, v), a.searchsorted(v, side="right"), np.searchsorted(a, 0.1)

    table = np.sort(np.append(integers(size, low=-4, high=4), [np.nan] * (size > 7))).astype(np.float32)
    check_native(search, table, np.append(np.arange(-5, 5, 0.5), [np.nan, np.inf]).reshape(2, -1))


def test_digitize():
    check_native(
        lambda x, b: (np.digitize(x, b), np.digitize(x, b[::-1], True)),
        integers(20, low=-3, high=4),
        np.array([-2, 0, 0, 2.5]),
        every_pass=True,
    )


@pytest.mark.parametrize("fp", [[2.0], [1, -2, 0.3, 7], [np.inf, np.inf, 1, np.nan]])
def test_interp(fp):
    def interpolate(x, xp, fp):
        return np.interp(x, xp, fp), np.interp(x, xp, fp, -1, right=9), np.interp(0.3, xp, fp)

    xp = np.array([-1, 0, 0.7, 1.5])[: len(fp)]
    check_native(interpolate, np.concatenate([floats(20), xp, [np.nan, -np.inf]]), xp, np.array(fp))


@pytest.mark.parametrize("size", [0, 40])
def test_bincount(size):
    def count(x, w):
        return np.bincount(x), np.bincount(x, w, 3), np.bincount(x, minlength=256), np.bincount(x[w > 0], w[w > 0])

    check_native(count, integers(size, dtype=np.uint8, low=0, high=9), floats(size, dtype=np.float32), exact=False)


@pytest.mark.parametrize("dtype", ["int8", "int64", "float32", "float64"])
def test_histogram_has_numpys_edges_and_bins(dtype):
    def count(a):
        return np.histogram(a), np.histogram(a, 30, (-1, 2)), np.histogram(a, [-1, 0, 0, 0.3, 2])

    check_native(count, np.linspace(-3, 3, 61).astype(dtype))


@pytest.mark.parametrize("a", [np.zeros(0), np.ones(3, np.float32), floats(4, 5)])
def test_histogram_with_weights_and_density(a):
    check_native(lambda a: (np.histogram(a, 3, weights=a), np.histogram(a, bins=4, density=True)), a, exact=False)


@pytest.mark.parametrize(
    "function",
    [
        lambda a: a.take([3]),
        lambda a: a.take(a * 1.0),
        lambda a: np.compress([0, 0, 0, 1], a),
        lambda a: np.take_along_axis(a, a, 1),
        lambda a: np.unravel_index(a, (2, 2)),
        lambda a: np.ravel_multi_index((a, a), (2, 2)),
        lambda a: a.flat[3],
        lambda a: np.bincount(a),
        lambda a: np.bincount(a + 1, a[1:]),
        lambda a: np.histogram(a / 0),
        lambda a: np.histogram(a, a),
        lambda a: np.digitize(a, a),
        lambda a: np.interp(a, a, a[1:]),
    ],
)
def test_bad_arguments_raise(function):
    check_raises((ValueError, TypeError, IndexError), function, np.array([1, -1, 2]))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("limits", [(0, 1), (-0.3, 7.1), (1e4, 1e4 + 1), (0, 1e-36), (-1e30, 3e30)])
def test_histogram_places_values_at_and_beside_every_edge(dtype, limits):
    edges = np.linspace(*limits, 98, dtype=dtype)
    values = [edges, (edges[1:] + edges[:-1]) / 2]
    for direction in (-np.inf, np.inf):
        nearby = edges
        for _ in range(12):
            values.append(nearby := np.nextafter(nearby, dtype(direction)))
    check_native(lambda a, low, high: np.histogram(a, 97, (low, high)), np.concatenate(values), *map(float, limits))


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_the_last_put_wins_in_fortran_order(axis):
    def put(a, places, values):
        np.put_along_axis(a, places, values, axis)
        np.put_along_axis(a, places[:1, :1], 7, axis)

    check(put, *map(np.asfortranarray, (floats(5, 6), integers(5, 6, low=-3, high=3), floats(5, 6, seed=1))))


@pytest.mark.parametrize("shape", [(3, 7), (2**31 - 1,), (2**16, 2**15), (2**20, 3, 2**20)])
def test_unravelling_at_the_edge_of_32_bits(shape):
    check(lambda flat: np.unravel_index(flat, shape), np.array([0, 5, np.prod(shape) - 1] * 7))


def test_the_last_put_in_c_order_wins_where_an_axis_is_broadcast():
    def put(a, places, values):
        np.put_along_axis(a, places, values, 2)

    a, places, values = floats(2, 1, 3), integers(2, 4, 5, low=0, high=3), floats(2, 4, 5)
    got = np.asfortranarray(a)
    tw.jit(put)(got, places, values)
    for i, j, k in np.ndindex(places.shape):
        a[i, 0, places[i, j, k]] = values[i, j, k]
    np.testing.assert_array_equal(got, a)


def test_a_scatter_follows_memory_along_the_axes_that_it_counts():
    def put(a, places):
        a[np.arange(5)[:, None], places] = 1.0

    def trips(a, order):
        body = programs(put, (a, integers(5, 7, low=0, high=6).copy(order)))["expand"].body
        return [node.stop.constant for node in walk(body) if isinstance(node, Loop)]

    by_columns = np.asfortranarray(floats(5, 6))
    assert trips(floats(5, 6), "C") == trips(by_columns, "C") == [5, 7]
    assert trips(by_columns, "F") == [7, 5]


def test_a_put_out_of_bounds_names_its_own_axis():
    put = tw.jit(lambda a, places: np.put_along_axis(a, places, 0.0, 1))
    with pytest.raises(IndexError, match="axis 1 with size 6"):
        put(np.asfortranarray(floats(5, 6)), np.full((5, 2), 9))


def test_interp_takes_numbers_for_its_ends():
    check_raises(TypeError, lambda x: np.interp(x, [0, 1], [0, 1], left=[1]), floats(4))
