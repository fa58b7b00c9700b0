"""Sorts and partitions give NumPy's own arrangement, whichever way a line goes."""

import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import assert_same, check, floats, integers
from structures import nests, nodes_of, scheduled

import thalweg as tw
import thalweg.numba as numba
from thalweg.ir.nodes import ForeignCall
from thalweg.library.numpy.sorting import long_lines
from thalweg.library.numpy.sorting.networks import comparators
from thalweg.runtime.interop.sorting import selection

needs_selection = pytest.mark.skipif(not selection("select", "float64"), reason="this NumPy exports no selection")


def awkward(*shape, dtype=np.float64):
    """Rows with ties, with both zeros, with NaNs, and with nothing odd."""
    a = floats(*shape, dtype=dtype)
    a[0], a[1, ::2], a[1, 1::4], a[2, 1::3], a[3, :2] = a[0].round() + 0.5, 0.0, -0.0, np.nan, (np.inf, -np.inf)
    return a


def routines(function, *arguments):
    return {call.function.split()[1] for call in nodes_of(scheduled(function, *arguments), ForeignCall)}


def ordered(a, axis):
    return np.sort(a, axis), a.argsort(axis), np.argsort(a, axis, kind="stable")


@pytest.mark.parametrize("count", range(1, 17))
def test_a_network_sorts_every_line_of_zeros_and_ones(count):
    bits = np.arange(2**count) >> np.arange(count)[:, None] & 1
    for low, high in comparators(count):
        bits[low], bits[high] = bits[low] & bits[high], bits[low] | bits[high]
    assert (bits[:-1] <= bits[1:]).all()


@pytest.mark.parametrize(
    ("a", "axis"),
    [
        (awkward(21, 7), 1),
        (awkward(6, 40, dtype=np.float32).T, 0),
        (integers(5, 3, 4, dtype=np.int16).transpose(2, 0, 1), 1),
        (integers(70, 3, dtype=np.uint8), 0),
        (floats(4, 5)[::-1, ::2] > 0, None),
        (floats(3, 0), 1),
    ],
)
def test_lines_along_any_axis(a, axis):
    check_native(lambda a: ordered(a, axis), make=lambda: (a,))


def test_each_pass_and_a_stored_graph():
    check(lambda a: (np.sort(a), np.argsort(a.T)), awkward(12, 4))


def test_short_rows_go_across_lanes():
    program = scheduled(lambda a: np.sort(a), integers(500, 6))
    assert not nodes_of(program, ForeignCall)
    assert all("lanes" in nest for nest in nests(program.body))


def test_in_place():
    def sort_parts(a):
        a[:, :5].sort()
        a[::-1, 7].sort(kind="stable")
        a[:, 8:].sort(axis=1)

    check_native(sort_parts, awkward(20, 30))
    check(lambda a: (a.sort(), a.partition([1, 2])), floats(5) * 1j, interpret=False)
    with pytest.raises(ValueError, match="read-only"):
        tw.jit(lambda a: a.sort(), strict=True)(np.broadcast_to(floats(5), 5))


def test_long_lines():
    def places(a):
        return np.argsort(a), np.argsort(a, stable=True), np.sort(a, stable=True)

    a = awkward(7, 1500)
    # These differ only in the bits that a packed word has no room for. The last has one tie.
    a[4] = a[5] = 1 + np.random.default_rng(0).permutation(1500) * 2.0**-52
    a[4:6, 0], a[5, -1], a[6] = -1e300, a[5, 700], np.sort(a[6])
    assert "sort" in routines(lambda a: np.argsort(a), a)
    assert_same(tw.jit(places, strict=True)(a), places(a))
    check_native(lambda a: np.argsort(a, stable=True), integers(1500, low=-2, high=2) * 2**62 + integers(1500))


@needs_selection
def test_a_long_line_is_split_among_threads(monkeypatch):
    monkeypatch.setattr(long_lines, "default_thread_count", lambda: 4)
    compiled = tw.jit(split := lambda a: np.sort(a), strict=True)
    assert routines(split, floats(70_001)) == {"select", "sort"}
    for line in awkward(5, 70_001):
        assert_same(compiled(line), np.sort(line))


@needs_selection
@pytest.mark.parametrize(
    "function",
    [
        lambda a, k: np.sort(a)[:, :k],
        lambda a, k: np.sort(a[4])[-k],
        lambda a, k: np.argsort(a, axis=1)[:, 1 : k + 1],
        lambda a, k: a.T.argsort(0, kind="stable")[::-1][:k],
    ],
)
def test_a_part_of_a_sort_is_selected(function):
    a = awkward(6, 200)
    assert "select" in routines(function, a, 5)
    check_native(function, a, 5)


def test_an_index_with_an_effect_is_evaluated_once_and_last():
    def counted(a):
        a[0] -= 9
        return 3

    check_native(lambda a: np.sort(a)[: counted(a)], floats(200))


@needs_selection
@pytest.mark.parametrize("a", [awkward(5, 300), integers(40, 9, dtype=np.int32).T])
def test_partitions(a):
    def parted(a, kth):
        copy = a.copy()
        copy.partition(kth)
        return copy, np.partition(a, 2, axis=0), a.argpartition(kth)

    check_native(parted, a, -7)
    check_raises(ValueError, lambda a, kth: np.partition(a, kth[0]), a, np.array([300]))


def test_numbas_programs_get_some_partition_about_several_places():
    a, places = floats(500), np.array([300, -1, 20, 20])
    parted = numba.njit(lambda a, places: np.partition(a, places), strict=True)(a, places)
    assert_same(np.sort(parted), np.sort(a))
    assert all(parted[:at].max() <= parted[at] == np.sort(a)[at] for at in places)


@pytest.mark.parametrize("count", [30, 1500])
def test_lexsort(count):
    check_native(lambda x, k: np.lexsort((x, k)), floats(count).round(), integers(count, low=0, high=4))
    check_native(lambda keys: np.lexsort(keys), integers(3, count, low=0, high=3))


def test_bad_arguments():
    check_raises(np.exceptions.AxisError, lambda a: np.sort(a, 1), floats(4))
    check_raises(ValueError, lambda a: np.lexsort((a, a[1:])), floats(4))
