import pytest

import thalweg as tw
from thalweg.ir import nodes
from thalweg.ir.expressions import Array, Read, Value, from_poly
from thalweg.ir.traversal import changed
from thalweg.symbolic.polynomial import poly

RULES = {}


def breaks(message):
    return lambda build: RULES.setdefault(build, message)


def wire(b, x, *connectors, outputs=1):
    out = b.array("out", "float32", "n")
    with b.block() as block:
        source, node = block.access(x), block.elementwise("add", ["n"], "float32")
        for connector in connectors:
            block.connect(source, node, connector)
        for _ in range(outputs):
            block.connect(node, block.access(out), "out")


@breaks("elementwise add: connector `in1` is not connected")
def unconnected_input(b, x):
    wire(b, x, "in0")


@breaks("elementwise add: connector `out` is not connected")
def unconnected_output(b, x):
    wire(b, x, "in0", "in1", outputs=0)


@breaks("elementwise add: connector `in0` is written 2 times")
def doubly_written(b, x):
    wire(b, x, "in0", "in0", "in1")


@breaks("elementwise add: connector `out` is connected 2 times")
def two_outputs(b, x):
    wire(b, x, "in0", "in1", outputs=2)


@breaks("elementwise add: it has no connector `in2`")
def unknown_connector(b, x):
    wire(b, x, "in0", "in1", "in2")


@breaks("elementwise relu: connector `in0` needs rank 0, not 1")
def wrong_rank(b, x):
    b.relu(x, out=b.array("out", "float32", []))


@breaks("elementwise add: connector `in1` needs shape (n), not (m)")
def wrong_shape(b, x):
    b.elementwise("add", x, b.argument("y", "float32", "m"))


@breaks("contract: connector `in1` needs shape (n, 2), not (3, 2)")
def wrong_inner_size(b, x):
    b.contract("k,kj->j", x, b.argument("y", "float32", [3, 2]))


@breaks("reduce add: axes (1,) do not fit rank 1")
def wrong_axis(b, x):
    b.reduce("add", x, 1)


@breaks("reduce subtract: subtract cannot reduce this type")
def not_a_reduction(b, x):
    b.reduce("subtract", x)


@breaks("elementwise cast: its target type float16 differs from its output's, float64")
def cast_to_another_type(b, x):
    b.cast(x, "float16", out=b.array("out", "float64", "n"))


@breaks("elementwise relu: it gives float32, and only a cast may make float16")
def relu_that_changes_type(b, x):
    b.elementwise("relu", x, dtype="float16")


@breaks("elementwise add: the operands of add must have one dtype, not float32, float64")
def mixed_operands(b, x):
    b.elementwise("add", x, b.cast(x, "float64"))


@breaks("elementwise bitwise_and: bitwise_and does not take float32")
def wrong_kind(b, x):
    b.elementwise("bitwise_and", x, x)


@breaks("elementwise relu: it is part of a cycle: elementwise relu -> access y -> elementwise exp -> access x -> ")
def cycle(b, x):
    y = b.array("y", "float32", "n")
    with b.block() as block:
        one, other = block.access(x), block.access(y)
        for source, operator, target in ((one, "relu", other), (other, "exp", one)):
            block.connect(source, node := block.elementwise(operator, ["n"], "float32"), "in0")
            block.connect(node, target, "out")


@breaks("tasklet: `i` is used outside its scope")
def index_after_its_map(b, x):
    with b.map(0, "n") as i:
        b.write(x, i, 1)
    b.write(x, i, 2)


@breaks("access t: `t` is used outside its scope")
def array_after_its_loop(b, x):
    with b.loop(0, 2):
        inner = b.relu(x)
    b.copy(inner, out=x)


@breaks("allocate: `m` is used outside its scope")
def size_that_no_argument_has(b, x):
    b.array("y", "float32", "m")


@breaks("return: it may not leave a map")
def return_from_a_map(b, x):
    with b.map(0, 2):
        b.returns(x)


@breaks("branch: its condition must be one bool")
def numeric_condition(b, x):
    with b.when(b.read(x, 0)):
        pass


@breaks("tasklet: `table` is constant")
def write_to_a_constant(b, x):
    b.write(b.constant("table", [1.0]), 0, 2)


@breaks("the interface: parameter `z` needs a guard on its class, which must be a real number")
def complex_number(b, x):
    b.number("z", complex)


@pytest.mark.parametrize("build", RULES, ids=lambda build: build.__name__)
def test_the_message_names_the_node_the_rule_and_the_line(build):
    b = tw.GraphBuilder("broken")
    build(b, b.argument("x", "float32", "n"))
    graph = b.finish()
    assert str(graph).startswith("graph broken(")
    for use in (graph.validate, graph.expand, graph.to_json, lambda: tw.compile(graph)):
        with pytest.raises(tw.InvalidGraphError) as caught:
            use()
        assert str(caught.value).startswith(RULES[build])
        assert f'File "{__file__}", line' in str(caught.value)


def before_the_return(make):
    b = tw.GraphBuilder("raw")
    x = b.argument("x", "int64", "n")
    program = b.finish().program
    return tw.Graph(changed(program, body=(make(x), *program.body)))


def test_a_carried_size_must_be_that_of_the_carried_array():
    def loop(x):
        size, final = Value("size"), Value("final")
        carried, result = Array("carried", x.dtype, [poly(size)]), Array("result", x.dtype, [poly(final)])
        body = (nodes.Yield((Read(x.at(0)), carried.whole)),)
        initial = from_poly(x.shape[0]), x.whole
        return nodes.Loop(Value("i"), poly(0), poly(2), body, (size, carried), initial, (final, result))

    with pytest.raises(tw.InvalidGraphError, match="yield: `carried` needs shape"):
        before_the_return(loop).validate()


def test_a_label_is_not_a_number():
    label = Value("label")
    graph = before_the_return(lambda x: nodes.Sequence(label, (nodes.Tasklet(x.at(0), label),)))
    with pytest.raises(tw.InvalidGraphError, match="`label` is used outside its scope"):
        graph.validate()
