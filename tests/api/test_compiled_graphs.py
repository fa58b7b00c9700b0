import inspect
import json
import pickle

import numpy as np
import pytest
from oracle import assert_same, floats

import thalweg as tw
from thalweg.transforms.untrusted.guard_accesses import guard_accesses

pytestmark = pytest.mark.parametrize("target", ["cpu", "interpreter"])


def stored(function, *arguments, target, **keywords):
    return tw.compile(tw.Graph.from_json(tw.jit(function).graph(*arguments, **keywords).to_json()), target)


def affine(x, /, y, scale=2.0, *rest, axis=0, **more):
    return (x * scale + y).sum(axis)


def accumulate(total, x):
    total[1:] += x[:-1]
    total[0] = x[1]
    return total[1:], x.sum(0)


def test_arguments_are_the_functions_own(target):
    compiled = stored(affine, floats(3, 4), floats(4), target=target)
    assert inspect.signature(compiled) == inspect.signature(affine)
    x, y = floats(6, 9), floats(9)
    for arguments, keywords in (((x, y), {}), ((x, y, 0.5), {}), ((x,), {"scale": 3.0, "y": y, "axis": 0})):
        assert_same(compiled(*arguments, **keywords), affine(*arguments, **keywords), exact=False)
    assert_same(pickle.loads(pickle.dumps(compiled))(x[:0], y), np.zeros(9))
    assert compiled.cache_info().compiles == 1


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda f, x, y: f(x), TypeError, r"affine\(x, /, y.*missing a required argument: 'y'"),
        (lambda f, x, y: f(x, y.astype("f4")), TypeError, "`y` is a 1-d float32 array, not a 1-d float64 array"),
        (lambda f, x, y: f(x, y.astype(">f8")), TypeError, "`y` is a 1-d >f8 array"),
        (lambda f, x, y: f(y, y), TypeError, "`x` is a 1-d float64 array, not a 2-d"),
        (lambda f, x, y: f(x, list(y)), TypeError, "`y` is of type list, not of type numpy.ndarray"),
        (lambda f, x, y: f(x, np.ma.array(y)), TypeError, "`y` is of type numpy.ma.*MaskedArray"),
        (lambda f, x, y: f(x, y[:3]), ValueError, r"`y` has shape \(3,\), not \(4,\)"),
        (lambda f, x, y: f(x.T.copy().T, y[:3]), ValueError, r"`y` has shape \(3,\), not \(4,\)"),
        (lambda f, x, y: f(x, y, 2), TypeError, "`scale` is of type int, not of type float"),
        (lambda f, x, y: f(x, y, axis=1), ValueError, "axis = 1"),
    ],
)
def test_arguments_that_do_not_fit(target, call, error, message):
    compiled = stored(affine, x := floats(3, 4), y := floats(4), target=target)
    compiled(x, y)
    with pytest.raises(error, match=message):
        call(compiled, x, y)
    assert compiled.cache_info().compiles == 1


LAYOUTS = [
    lambda base: (base[:4].copy(), base[4:].copy()),
    lambda base: (np.asfortranarray(base[:4]), base[4:]),
    lambda base: (base[:4, ::2], base[:3:-1, 1::2]),
    lambda base: (base[:4], np.broadcast_to(base[7], (4, 6))),
    lambda base: (base, base),
    lambda base: (base[1:], base[:-1]),
    lambda base: (base[:6].T, base[2:]),
]


@pytest.mark.parametrize("exported", [0, 2, 4])
def test_other_layouts_and_overlap(target, exported):
    compiled = stored(accumulate, *LAYOUTS[exported](floats(8, 6)), target=target)
    for layout in LAYOUTS:
        bases = [np.arange(48.0).reshape(8, 6) for _ in range(2)]
        mine, theirs = map(layout, bases)
        assert_same((result := compiled(*mine), mine, bases[0]), (accumulate(*theirs), theirs, bases[1]))
        assert np.shares_memory(result[0], mine[0])


def test_mapped_and_read_only_arrays(target, tmp_path):
    floats(4, 3).tofile(tmp_path / "x")
    mapped = np.memmap(tmp_path / "x", np.float64, "r", shape=(4, 3))
    compiled = stored(accumulate, floats(5, 2), mapped[:, :2].repeat(2, 0)[:5].view(np.ndarray), target=target)
    assert_same(compiled(np.ones((4, 3)), mapped)[0], 1 + np.array(mapped[:-1]))
    with pytest.raises(ValueError, match="`total` is a read-only 2-d float64 array, not a writeable"):
        compiled(mapped, floats(4, 3))
    tail = stored(lambda x: x[1:], floats(4, 3), target=target)
    assert not tail(mapped).flags.writeable and tail(floats(4, 3)).flags.writeable


def test_a_graph_cannot_declare_a_read_only_array_fit_to_write(target):
    document = json.loads(tw.jit(accumulate).graph(floats(4), floats(4)).to_json())
    document["interface"]["guards"][1]["expected"][2] = False
    with pytest.raises(ValueError, match="read-only"):
        tw.compile(tw.Graph.from_json(json.dumps(document)), target)(np.frombuffer(bytes(32)), floats(4))


def test_a_layout_that_the_graph_depends_on(target):
    compiled = stored(lambda x: x.reshape(-1), floats(3, 4), target=target)
    with pytest.raises(ValueError, match=r"`x` has strides \(8, 24\), not \(32, 8\).*pass a copy"):
        compiled(np.asfortranarray(floats(3, 4)))


def test_a_default_that_a_graph_cannot_hold(target):
    compiled = stored(lambda x, activation=np.abs, shift=1.0: activation(x) + shift, -2.0, target=target)
    assert compiled(-2.0, shift=3.0) == 5
    with pytest.raises(TypeError, match="too many positional arguments"):
        compiled(-2.0, 3.0)


def test_what_compile_takes(target):
    with pytest.raises(TypeError, match="use jit for a function"):
        tw.compile(affine, target)
    with pytest.raises(ValueError, match=f"unknown target 'tpu'.*{target}"):
        tw.compile(tw.GraphBuilder("empty").finish(), "tpu")


@pytest.mark.parametrize("flatten", [lambda a: a.flatten(), lambda a: np.vdot(a, a), lambda a: a.reshape(2, -1) + 1])
def test_a_reshape_needs_no_check_for_each_element(flatten, target):
    graph = tw.jit(flatten).graph(a := floats(30, 40))
    assert "out of bounds" not in str(tw.Graph(guard_accesses(graph.program)))
    assert_same(tw.compile(graph, target)(a), flatten(a), exact=False)
