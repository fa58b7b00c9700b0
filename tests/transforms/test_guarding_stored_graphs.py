import json

import numpy as np
import pytest

import thalweg as tw
from thalweg.transforms.untrusted.guard_accesses import guard_accesses

TARGETS = pytest.mark.parametrize("target", ["cpu", "interpreter"])


def past_the_end(b, x, k):
    with b.map(0, "n") as i:
        b.write(x, i + 1, 1)


def before_the_start(b, x, k):
    b.write(x, -k, 1)


def long_view(b, x, k):
    b.copy(1, out=b.slice(x, np.s_[: b.size("n") + k]))


def returned_view(b, x, k):
    b.returns(b.view(x, ["n"], lambda i: 2 * i))


def loaded_index(b, x, k):
    b.write(x, b.read(x, 0) * k + b.size("n"), 1)


def small_temporary(b, x, k):
    b.copy(x, out=b.view(b.array("small", "int64", 4), ["n"], lambda i: i))


def small_constant(b, x, k):
    b.write(x, 0, b.read(b.constant("table", [1, 2]), k))


def negative_size(b, x, k):
    b.returns(b.array("y", "int64", [-k, -k]))


def wrapped_condition(b, x, k):
    huge = k + 2**62
    with b.when(b.apply("greater_equal", 4 * huge, 0)), b.when(b.apply("less", 4 * huge, b.size("n"))):
        b.write(x, huge // 2**40, 1)


def wrapped_bound(b, x, k):
    with b.loop(2**64 - 5, 2**64) as i:
        b.write(x, i - 2**64 + 4, 1)


def wrapped_size(b, x, k):
    y = b.array("y", "int64", b.size("n") * 2**62 + 1)
    b.write(y, b.size("n"), 1)
    b.returns(y)


@TARGETS
@pytest.mark.parametrize(
    ("build", "error"),
    [
        *((build, IndexError) for build in (past_the_end, before_the_start, long_view, returned_view, loaded_index)),
        *((build, IndexError) for build in (small_temporary, small_constant)),
        (negative_size, ValueError),
        (wrapped_condition, OverflowError),
        (wrapped_size, OverflowError),
        (wrapped_bound, OverflowError),
    ],
)
def test_a_graph_stays_inside_its_buffers(build, error, target):
    b = tw.GraphBuilder("stray")
    build(b, b.argument("x", "int64", "n"), b.number("k", int))
    memory = np.zeros(300, np.int64)
    with pytest.raises(error, match=f"in {build.__name__}"):
        tw.compile(b.finish(), target)(memory[100:200], 3)
    assert not memory[:100].any() and not memory[200:].any()


@TARGETS
def test_a_file_whose_checks_were_removed(target):
    def store(x, k):
        x[k] = 1

    document = json.loads(tw.jit(store).graph(np.zeros(5), 2).to_json())
    kept = [node for node in document["body"] if node["kind"] != "check"]
    assert len(kept) < len(document["body"])
    compiled = tw.compile(tw.Graph.from_json(json.dumps(document | {"body": kept})), target)
    with pytest.raises(IndexError, match="index 7 is out of bounds for axis 0 with size 5"):
        compiled(np.zeros(10)[:5], 7)


def test_an_index_that_was_never_set():
    b = tw.GraphBuilder("unset")
    x = b.argument("x", "int64", "n")
    b.write(x, b.read(b.array("unset", "int64", 2), 1), 1)
    memory = np.zeros(3, np.int64)
    with pytest.raises(IndexError):
        tw.compile(b.finish())(memory[1:1])
    assert not memory.any()


def test_what_is_proved_costs_nothing_in_a_loop():
    def smooth(u, steps):
        for _ in range(steps):
            u[1:-1, 1:-1] = u[2:, 1:-1] + u[1:-1, :-2]
        return u.reshape(-1) * 2

    guarded = tw.Graph(guard_accesses(tw.jit(smooth).graph(np.ones((9, 9)), 3).program))
    (loop,) = guarded.nodes(tw.nodes.Loop)
    assert {type(node) for node in loop.body} == {tw.nodes.Allocate, tw.nodes.Block}
    assert not guarded.nodes(tw.nodes.Map)
