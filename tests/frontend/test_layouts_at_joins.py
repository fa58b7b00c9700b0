"""On every path, new arrays have NumPy's memory order, and a reshape is a view just when NumPy's is."""

import itertools
import os
from unittest import mock

import numpy as np
import pytest
from layouts import assert_same_layouts
from oracle import assert_same, check_regions, floats, jit_symbolic, outcome, programs

import thalweg as tw
from thalweg.ir.traversal import walk


def branch(m, flags):
    if flags[0]:
        m = m.T
    return m


def expression(m, flags):
    return m * 2 if flags[0] else m.copy() if flags[1] else np.asfortranarray(m)


def returns(m, flags):
    for flag in flags:
        if flag:
            return m.T[::-1]
    return m


def transposing_loop(m, flags):
    for _ in range(flags.sum()):
        m = m.T + 1
    return m


def swapping_loop(m, flags):
    other, trips = np.zeros(m.shape, order="F"), flags.sum()
    while trips:
        m, other, trips = other, m, trips - 1
    return m


def rotating_loop(m, flags):
    cube = m[:, :, None] * np.ones(2)
    for _ in range(flags.sum()):
        cube = cube.transpose(1, 2, 0)
    return cube


def from_tuple(m, flags):
    return (m, m.T, m[:, ::2].T)[flags.sum()]


def from_growing_list(m, flags):
    seen = [m, m[::2].T, np.broadcast_to(m[0], m.shape)[:1]]
    for flag in flags:
        if flag:
            seen.append(seen[flags.sum() - 1].T)
    return seen[-1]


def in_tuple(m, flags):
    pair = (m.T, 1) if flags[0] else (m, 2)
    return pair[0]


def single_column(m, flags):
    return m if flags[0] else m[:, :1]


def broadcast(m, flags):
    return (np.broadcast_to(m[0] * 2, m.shape) if flags[0] else m.copy()) + np.asfortranarray(m)


def broadcast_at_run_time(m, flags):
    return m.copy()[: 1 if flags[0] else len(m)] + np.asfortranarray(m)


PICKS = [
    branch, expression, returns, transposing_loop, swapping_loop, rotating_loop,
    in_tuple, broadcast, broadcast_at_run_time,
]  # fmt: skip
FLAGS = [np.array(flags) for flags in itertools.product([False, True], repeat=2)]


def used_flat(pick):
    def function(m, flags):
        picked = pick(m, flags)
        made = picked.astype(np.float32), np.zeros_like(picked), picked + 1
        made[0].reshape(-1)[::2] = 0
        made[1].ravel()[1] = 1
        np.asarray(made[2], order="F")[0] = 7
        if flags[1]:
            return *made, picked.ravel("K")
        return *made, np.ascontiguousarray(picked)

    return function


@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.parametrize("order", "CF")
def test_every_path_keeps_its_layout(pick, order):
    def make(flags, shape=(4, 3)):
        return floats(*shape).copy(order), flags

    function = used_flat(pick)
    compiled = jit_symbolic(function, make(FLAGS[0]))
    runs = [compiled] if order == "F" else [compiled, tw.jit(function, target="interpreter")]
    if order == "F":
        runs.append(tw.compile(tw.Graph.from_json(tw.jit(function).graph(*make(FLAGS[0])).to_json())))
    for run, flags, shape in itertools.product(runs, FLAGS, [(4, 3), (5, 6)]):
        got, want = outcome(run, make(flags, shape)), outcome(function, make(flags, shape))
        assert_same(got, want)
        assert_same_layouts(got, want, f"{flags}")


@pytest.mark.parametrize("pick", [from_tuple, from_growing_list, single_column])
@pytest.mark.parametrize("order", "CF")
def test_every_path_keeps_its_layout_between_regions(pick, order):
    function = used_flat(pick)
    compiled = check_regions(function, floats(4, 3).copy(order), FLAGS[0])
    with mock.patch.dict(os.environ, THALWEG_REGIONS="all"):
        for flags in FLAGS:
            got, want = (outcome(run, (floats(4, 3).copy(order), flags)) for run in (compiled, function))
            assert_same(got, want)
            assert_same_layouts(got, want, f"{flags}")


def test_an_array_of_either_layout_goes_wherever_an_array_does():
    def function(m, flags):
        def either():
            return m.T if flags[0] else m

        either().flat[1] = 9
        rows = [p + q for p, q in zip(either(), either(), strict=True)]
        return rows[1], either().flat[2], np.concatenate([either(), either(), either(), either(), either()])

    compiled = tw.jit(function)
    for flags in FLAGS[1:3]:
        got, want = outcome(compiled, (floats(3, 3), flags)), outcome(function, (floats(3, 3), flags))
        assert_same(got, want)
        assert_same_layouts(got, want, f"{flags}")


def test_work_on_either_layout_is_fused():
    def function(m, flags):
        if flags[0]:
            m = m.T
        doubled = m * 2
        return np.sqrt(doubled * doubled + 1)

    *_, scheduled = programs(function, (floats(8, 8), FLAGS[0])).values()
    assert sum(isinstance(node, tw.nodes.Allocate) for node in walk(scheduled.body)) == 2


def test_a_loop_does_not_test_the_layout_in_each_trip():
    def function(m, flags):
        m, total = m.T if flags[0] else m, 0.0
        for i in range(len(m)):
            total += m[i, i]
        return total

    body = programs(function, (floats(8, 8), FLAGS[0]))["frontend"].body
    loops = [node for node in walk(body) if isinstance(node, tw.nodes.Loop)]
    assert loops and not any(isinstance(node, tw.nodes.Branch) for loop in loops for node in walk(loop.body))


def test_many_arrays_of_varying_layout_cost_no_more_than_their_number():
    def function(m, flags):
        a, b, c, d, e, f, g, h = [m.T if flags[at] else m for at in (0, 1, 2, 3, 4, 5, 6, 7)]
        return a + b + c + d + e + f + g + h

    flags = np.arange(8) > 0
    assert len(tw.jit(function).graph(floats(3, 3), flags).nodes()) < 1000
    assert_same(tw.jit(function)(floats(3, 3), flags), function(floats(3, 3), flags))


def write_flat(a):
    a.ravel()[1] = 5


def write_after_view(a):
    flat = a.reshape(-1)
    a[0, 0] = 9
    return flat.sum()


def write_flat_in_new(a):
    out = a * 2
    out.reshape(-1)[1] = 5
    return out


def write_flat_in_loop(a):
    for _ in range(int(a[0, 0]) + 3):
        a = a + 1
    np.ascontiguousarray(a)[0, 1] = 5
    return a


def read_as_it_lies(a):
    return (a + 1).ravel("K")


def return_flat(a):
    return np.ravel(a)


LAYOUTS = (lambda: floats(3, 4), lambda: floats(4, 3).T, lambda: floats(3, 8)[:, ::2])


def stored(function, argument):
    return tw.compile(tw.Graph.from_json(tw.jit(function).graph(argument).to_json()))


@pytest.mark.parametrize(
    "function", [write_flat, write_after_view, write_flat_in_new, write_flat_in_loop, read_as_it_lies, return_flat]
)
def test_a_stored_graph_refuses_a_layout_that_would_change_its_meaning(function):
    for made_for, other in (LAYOUTS[0], LAYOUTS[1]), (LAYOUTS[1], LAYOUTS[0]):
        graph = stored(function, made_for())
        assert_same(outcome(graph, [made_for()]), outcome(function, [made_for()]), exact=False)
        with pytest.raises(ValueError, match="has strides"):
            graph(argument := other())
        assert_same(argument, other())


def test_a_stored_graph_takes_any_layout_that_keeps_its_meaning():
    def function(a):
        out = np.zeros(a.shape)
        a -= np.linalg.norm(a) + np.cumsum(a)[2]
        out.ravel()[::2] = a.reshape(-1)[::2]
        return out, (a * 2).reshape(-1)

    graph = stored(function, floats(3, 4))
    for make in LAYOUTS:
        assert_same(outcome(graph, [make()]), outcome(function, [make()]), exact=False)
    assert_same(stored(write_flat_in_new, floats(3, 4))(LAYOUTS[2]()), write_flat_in_new(LAYOUTS[2]()))


COLUMNS = floats(4, 3).T


def test_a_constant_of_a_stored_graph_keeps_its_order():
    def function(x):
        return write_flat_in_new(COLUMNS + x), COLUMNS.ravel("K") + x

    assert_same(stored(function, 1.0)(2.0), function(2.0))
