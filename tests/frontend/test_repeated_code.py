"""What a program repeats is compiled once: as a function, or as a loop over like things."""

import numpy as np
import pytest
from oracle import assert_same, check, check_regions, floats, programs

import thalweg as tw
from thalweg.ir.nodes import Block, Contract, FunctionCall, Pick
from thalweg.ir.traversal import walk_program


def count(kind, function, *arguments):
    nodes = list(walk_program(programs(function, arguments)["frontend"]))
    nodes += [inner for node in nodes if isinstance(node, Block) for inner in node.nodes]
    return sum(isinstance(node, kind) for node in nodes)


def weights(n, size=4):
    return [floats(size, size, seed=k) / size for k in range(n)]


def block(x, w, gain=0.5):
    return np.tanh(x @ w) * gain + x


def written_out(x, w):
    return block(block(block(block(block(block(x, w[0]), w[1]), w[2]), w[3]), w[4]), w[5])


def test_a_block_that_is_called_many_times_is_one_function():
    check(written_out, floats(3, 4), weights(6), exact=False, strict=True)
    assert [count(kind, written_out, floats(3, 4), weights(6)) for kind in (Contract, FunctionCall)] == [1, 6]


def test_so_is_a_nested_compiled_function_that_takes_a_dict():
    @tw.jit
    def layer(x, p):
        return {"out": np.maximum(x @ p["w"] + p["b"], 0)}

    def model(x, a, b, c, d, e):
        return layer(layer(layer(layer(layer(x, a)["out"], b)["out"], c)["out"], d)["out"], e)

    arguments = floats(3, 4), *({"w": w, "b": float(k)} for k, w in enumerate(weights(5)))
    assert_same(tw.jit(model, strict=True)(*arguments), model(*arguments), exact=False)
    assert count(Contract, model, *arguments) == 1


def test_a_shared_function_writes_through_arguments_that_overlap():
    def step(to, source, w):
        to[1:] = (source @ w)[:-1] + source[:-1]
        return to

    def steps(a, b, w):
        c = step(step(a, b, w), a, w)
        return step(step(b, c, w), step(a, a, w), w), c is a

    check(steps, floats(5, 4), floats(5, 4, seed=1), weights(1)[0], exact=False, strict=True)
    assert count(Contract, steps, floats(5, 4), floats(5, 4, seed=1), weights(1)[0]) == 1


def test_one_that_changes_the_callers_dict_is_inlined():
    def tracked(x, w, log):
        log["calls"] += 1.0
        return x @ w

    def run(x, w, log):
        return tracked(tracked(tracked(tracked(tracked(x, w, log), w, log), w, log), w, log), w, log)

    check(run, floats(3, 4), weights(1)[0], {"calls": 0.0}, exact=False, strict=True, stored=False)


def test_a_stored_graph_with_functions_takes_other_strides(device):
    x, w = floats(3, 4), weights(6)
    function = tw.compile(tw.Graph.from_json(tw.jit(written_out).graph(x, w).to_json()), target=device)
    w[2] = np.asfortranarray(w[2])
    assert_same(function(x, w), written_out(x, w), exact=False)


class Layer:
    def __init__(self, w):
        self.w, self.gain = w, float(w[0, 0])

    def __call__(self, x):
        return block(x, self.w, self.gain)


def over_arrays(x, layers):
    for w in layers:
        x = block(x, w)
    return x


def over_dicts(x, layers):
    for k, layer in enumerate(layers):
        x = block(x, **layer["inner"]) + k * layer["bias"]
    return x


def over_objects(x, layers):
    for layer in layers:
        x = layer(x)
    return x


def by_index(x, layers):
    for k in range(len(layers)):
        x = block(x, layers[k].w.T)
    return x


def updating(x, layers):
    for w, other in zip(layers, layers[::-1], strict=True):
        w -= 0.1 * (x.T @ x) + other
    return layers[0]


def until_large(x, layers):
    for w in layers:
        x = x @ w * 9
        if np.abs(x).max() > 200:
            break
    return x, w


LOOPS = {
    over_arrays: weights,
    over_dicts: lambda n: [{"inner": {"w": w, "gain": 0.1 * k}, "bias": w[0] + 1} for k, w in enumerate(weights(n))],
    over_objects: lambda n: [Layer(w) for w in weights(n)],
    by_index: lambda n: [Layer(w) for w in weights(n)],
    updating: weights,
    until_large: weights,
}


@pytest.mark.parametrize("function", LOOPS, ids=lambda function: function.__name__)
def test_a_loop_over_like_things_stays_a_loop(function):
    check(function, floats(3, 4), LOOPS[function](6), exact=False, strict=True, stored=function is not over_objects)
    assert count(Contract, function, floats(3, 4), LOOPS[function](40)) == 1
    assert count(Pick, function, floats(3, 4), LOOPS[function](40)) >= 1


def test_on_a_device_too(device):
    arguments = floats(3, 4), weights(6)
    assert_same(tw.jit(over_arrays, target=device, strict=True)(*arguments), over_arrays(*arguments), exact=False)


def test_each_of_many_like_arrays_is_tested_on_every_call():
    function, x = tw.jit(updating, strict=True), floats(3, 4)

    def changed(at, change):
        layers = weights(8)
        layers[at] = change(layers)
        return layers

    for at, change in ((7, lambda w: w[7]), (5, lambda w: w[5].T), (6, lambda w: w[3]), (4, lambda w: w[2][::-1])):
        ours, theirs = changed(at, change), changed(at, change)
        assert_same((function(x, ours), ours), (updating(x, theirs), theirs), exact=False)
    assert function.cache_info().variants == 4


def test_things_that_are_not_alike_are_unrolled():
    layers = [floats(4, 5), floats(5, 6), floats(6, 6), floats(6, 2), floats(2, 2)]

    def chain(x, layers):
        for w in layers:
            x = x @ w
        return x

    check(chain, floats(3, 4), layers, exact=False, strict=True)


def heads(x):
    parts = []
    for head in np.split(x, 6, axis=1):
        parts.append(head @ head.T @ head)
    return np.hstack(parts)


def test_what_each_trip_appends_is_stacked():
    def gathered(x, layers):
        return [x @ w for w in layers]

    check(heads, floats(3, 12), exact=False, strict=True)
    check(gathered, floats(3, 4), weights(6), exact=False, strict=True)
    assert count(Contract, heads, floats(3, 12)) == 2 and count(Contract, gathered, floats(3, 4), weights(6)) == 1
    assert not np.shares_memory(*tw.jit(gathered)(floats(3, 4), weights(6))[:2])


def kept_and_changed(x, layers):
    seen = []
    for w in layers:
        x += 1
        x = x @ w
        seen.append(x)
    return seen


def reading_back(x, layers):
    seen = [x]
    for w in layers:
        seen.append(seen[-1] @ w * len(seen))
    return seen


def sometimes(x, layers):
    seen = []
    for k, w in enumerate(layers):
        if k % 2 == 0:
            seen.append(x @ w)
    return seen


def leaving_early(x, layers):
    seen = []
    for k, w in enumerate(layers):
        seen.append(x @ w)
        if k == 3:
            break
    return seen


@pytest.mark.parametrize("function", [kept_and_changed, reading_back, sometimes, leaving_early])
def test_a_list_that_cannot_be_stacked_is_right(function):
    check(function, floats(3, 4), weights(6), exact=False, strict=True)


def test_a_layer_that_assigns_to_itself_is_right():
    def remembering(x, layers):
        for layer in layers:
            layer["seen"] = x = x @ layer["w"]
        return x

    check_regions(remembering, floats(3, 4), [{"w": w} for w in weights(6)], exact=False)
