"""Replace a map of a small, fixed extent by copies of its body."""

from thalweg.ir.expressions import Expr
from thalweg.ir.nodes import Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed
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
