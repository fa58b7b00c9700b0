"""Full unrolling: replace a map or a loop of a small, fixed extent by copies of its body.

for i in range(3): f(i)    ->    f(0); f(1); f(2)
"""

from thalweg.ir.expressions import Expr
from thalweg.ir.nodes import Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, split_yield
from thalweg.target import Processor
from thalweg.transforms.summation import combine_few, terms_of, with_reads_made


def unroll(node: Map, processor: Processor) -> list[Node]:
    assert node.extent.constant
    made: list[Node] = []
    rows: list[list[Expr]] = []
    for trip in range(node.extent.constant):
        nodes, terms = terms_of(
            changed(node, body=Substitution({node.index: node.start + trip}, renew=True).body(node.body))
        )
        made += nodes
        if nodes:
            # A later copy may change what these terms read.
            loads, terms = with_reads_made(terms, node.location)
            made += loads
        rows.append(terms)
    for reduction, result, column in zip(node.reductions, node.results, zip(*rows, strict=True), strict=True):
        made.append(Tasklet(result, combine_few(reduction, result.dtype, column, processor), location=node.location))
    return made


def unroll_loop(loop: Loop) -> list[Node]:
    """Assumes that the loop carries no arrays, and that nothing leaves it."""
    count = loop.extent.constant or 0
    made: list[Node] = []
    values = loop.initial
    for trip in range(count):
        copy = Substitution({loop.index: loop.start + trip}, renew=True)
        made += map(Tasklet, copy.defines(loop.carried), values)  # type: ignore[arg-type]
        nodes, values = split_yield(copy.body(loop.body))
        made += nodes
    return [*made, *map(Tasklet, loop.results, values)]  # type: ignore[arg-type]
