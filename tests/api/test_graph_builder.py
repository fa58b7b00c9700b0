import numpy as np
import pytest
from oracle import assert_same, floats, integers

import thalweg as tw


def assert_computes(graph, arguments, expected, exact=True):
    """On both targets, as built, cloned, expanded and stored."""
    assert graph.clone() == graph == tw.Graph.from_json(graph.to_json())
    expanded = tw.Graph.from_json(graph.expand().to_json())
    assert not expanded.nodes(tw.nodes.LibraryNode)
    for form, target in ((graph, "interpreter"), (expanded, "interpreter"), (graph.clone(), "cpu"), (expanded, "cpu")):
        assert_same(tw.compile(form, target)(*arguments), expected, exact)


def layer():
    b = tw.GraphBuilder("layer")
    x, w = b.argument("x", "float32", ["n", "k"]), b.argument("w", "float32", ["k", 5])
    product = b.contract("nk,km->nm", x, w, compute="float64", implementation="loops")
    b.returns(b.cast(b.relu(b.elementwise("add", product, b.argument("bias", "float32", [5]))), "float16"))
    return b.finish()


def test_layer():
    x, w, bias = (floats(*shape, dtype=np.float32) for shape in ((7, 3), (3, 5), (5,)))
    assert_computes(layer(), (x, w, bias), np.maximum(x @ w + bias, 0).astype(np.float16), exact=False)


def test_library_nodes_keep_their_traits_and_lines():
    def traits(graph):
        found = graph.nodes(tw.nodes.LibraryNode)
        return [(type(n), str(n.shape), n.dtype, n.compute, n.implementation, n.location) for n in found]

    graph = layer()
    assert traits(graph) == traits(graph.clone()) == traits(tw.Graph.from_json(graph.to_json()))
    (product,) = graph.nodes(tw.nodes.Contract)
    assert (product.dtype, product.compute, product.implementation) == (np.float32, np.float64, "loops")
    assert product.location.file == __file__ and "b.contract(" in product.location.text
    assert repr(graph.nodes(tw.nodes.Elementwise)[-1]) == (
        "Elementwise(shape=(n, 5), dtype=float16, compute=None, implementation=auto, operator=cast)"
    )


def test_a_clone_shares_no_array():
    graph = layer()
    arrays = [{access.array for access in each.nodes(tw.nodes.Access)} for each in (graph, graph.clone())]
    assert len(arrays[0]) == len(arrays[1]) == 7 and arrays[0].isdisjoint(arrays[1])


def test_text():
    b = tw.GraphBuilder("scale")
    x = b.argument("x", "float32", ["n", 3])
    b.returns(b.reduce("maximum", b.elementwise("multiply", x, 2), -1))
    assert str(b.finish()).splitlines() == [
        "graph scale(x):",
        "  array x: float32[n, 3]",
        "  allocate t: float32[n, 3]",
        "  block:",
        "    t <- elementwise multiply(in0=x, in1=float32(2.0)) float32[n, 3]",
        "  allocate t'1: float32[n]",
        "  block:",
        "    t'1 <- reduce maximum(in0=t) float32[n, 3] axes=(1,)",
        "  return t'1",
    ]


def test_views_reductions_and_scalars():
    b = tw.GraphBuilder("mixed")
    x, z = b.argument("x", "int32", ["n", "m"]), b.argument("z", "complex64", ["m"])
    steps = b.elementwise("subtract", b.slice(x, np.s_[1:]), b.slice(x, np.s_[:-1]))
    b.returns(
        steps,
        b.copy(b.slice(x, np.s_[-1, ::2])),
        b.transpose(x),
        b.view(x, ["n"], lambda i: (b.size("n") - 1 - i, 0)),
        b.read(b.reduce("add", x, dtype="int64", compute="int64")),
        b.elementwise("where", b.elementwise("greater", x, 0), 1.5, 0.0),
        b.elementwise("multiply", x, 0.5, compute="float32"),
        b.elementwise("real", z),
        b.elementwise("add", b.constant("offsets", np.arange(2, dtype=np.int32)), b.slice(x, np.s_[:, :1])),
        b.copy(7, out=b.array("sevens", "uint8", "m")),
    )
    x, z = integers(4, 5, dtype=np.int32), np.arange(5, dtype=np.complex64) + 1j
    expected = (np.diff(x, axis=0), x[-1, ::2], x.T, x[::-1, 0], x.sum(), np.where(x > 0, 1.5, 0.0))
    expected += (x.astype(np.float32) / 2, z.real, np.arange(2, dtype=np.int32) + x[:, :1], np.full(5, 7, np.uint8))
    assert_computes(b.finish(), (x, z), expected)


def test_control_and_numbers():
    b = tw.GraphBuilder("gather")
    x, picks = b.argument("x", float, "n"), b.argument("picks", int, "m")
    rounds, negate, shift = b.number("rounds", int), b.number("negate", bool), b.number("shift", default=0.5)
    out = b.copy(0, out=b.array("out", float, "m"))
    with b.loop(0, rounds), b.map(0, "m") as i:
        term = b.apply("add", b.read(x, b.read(picks, i)), shift)
        with b.when(negate):
            b.write(out, i, b.apply("subtract", b.read(out, i), term))
        with b.otherwise():
            b.write(out, i, b.apply("add", b.read(out, i), term))
    b.returns(out)
    x, picks = np.arange(6.0), np.array([5, 0, 2])
    assert_computes(b.finish(), (x, picks, 3, False), 3 * (x[picks] + 0.5))
    assert_same(tw.compile(b.finish())(x, picks, 2, True, shift=1.0), -2 * (x[picks] + 1))


def test_a_block_wired_by_hand():
    b = tw.GraphBuilder("wired")
    x = b.argument("x", "float64", "n")
    doubled, total, dot, out = b.array("doubled", float, "n"), *(b.array(name, float, []) for name in "abc")
    with b.block() as block:
        # Listed against the flow, so that only the edges give the order.
        last = block.tasklet(lambda p, q: b.apply("subtract", p, q), p=float, q=float)
        fold, product = block.reduce("add", ["n"], float), block.contract("i,i->", [["n"], ["n"]], float)
        double = block.elementwise("multiply", ["n"], float)
        x, doubled, total, dot, result = map(block.access, (x, doubled, total, dot, out))
        for edge in (
            (x, double, "in0"), (2, double, "in1"), (double, doubled, "out"), (doubled, fold, "in0"),
            (fold, total, "out"), (x, product, "in0"), (doubled, product, "in1"), (product, dot, "out"),
            (dot, last, "p"), (total, last, "q"), (last, result, "out"),
        ):  # fmt: skip
            block.connect(*edge)
    b.returns(b.read(out))
    assert_computes(b.finish(), (np.arange(5.0),), np.float64(40))


def test_a_node_reads_before_it_writes():
    b = tw.GraphBuilder("shift")
    x = b.argument("x", "int64", "n")
    b.copy(b.slice(x, np.s_[:-1]), out=b.slice(x, np.s_[1:]))
    for target in ("cpu", "interpreter"):
        assert tw.compile(b.finish(), target)(values := np.arange(40)) is None
        assert values.tolist() == [0, *range(39)]


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda b, x: b.elementwise("plus", x, x), tw.InvalidGraphError, "no operator 'plus'.* add,"),
        (lambda b, x: b.elementwise("add", x), tw.InvalidGraphError, "add takes 2 operands, not 1"),
        (lambda b, x: b.elementwise("multiply", x, 0.5), tw.InvalidGraphError, "0.5 cannot be used as int64"),
        (lambda b, x: b.elementwise("add", x, np.ones(3)), TypeError, "of the builder's, not ndarray"),
        (lambda b, x: b.contract("ij,j->i", x, x), tw.InvalidGraphError, "tensors of rank 1, 1"),
        (lambda b, x: b.read(x, (0, 0)), tw.InvalidGraphError, "rank 1, but indexed with 2"),
        (lambda b, x: b.slice(x, np.s_[::-1]), tw.InvalidGraphError, "positive"),
        (lambda b, x: b.array("names", "U3", 2), tw.InvalidGraphError, "cannot hold dtype"),
        (lambda b, x: b.apply("sqrt", b.read(x, 0)), tw.InvalidGraphError, "sqrt does not take int64"),
        (lambda b, x: b.otherwise(), tw.InvalidGraphError, "straight after `when`"),
    ],
)
def test_misuse(misuse, error, message):
    b = tw.GraphBuilder("misused")
    with pytest.raises(error, match=message):
        misuse(b, b.argument("x", "int64", "n"))


def test_numpy_integers_serve_as_pythons_do():
    def built(one):
        b = tw.GraphBuilder("g")
        x = b.argument("x", np.float64, 6 * one)
        b.returns(b.read(x, one), b.reduce("add", b.slice(x, np.s_[:: 2 * one]), -one))
        return b.finish()

    assert built(np.int64(1)) == built(1)
