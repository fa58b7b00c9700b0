"""Loop versioning for gathers: where the indices in a vector are consecutive, its loads are contiguous.

    k = places[i : i + 8]           if all(k == k[0] + lanes): f(a[k[0] : k[0] + 8], b[k[0] : k[0] + 8])
    f(a[k], b[k])             ->    else: f(a[k], b[k])

A selection under a mask mostly keeps long runs. Assumes that the program is vectorised.
"""

from typing import cast

from thalweg.analysis.effects import accesses, is_contiguous
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import LANE, Lanes, Value, apply, from_poly
from thalweg.ir.nodes import Body, Branch, Map, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, inside_out
from thalweg.symbolic.polynomial import poly


@needs(Stage.LOWERED)
def with_dense_gathers(program: Program, least: int) -> Program:
    """For the maps in which `least` loads or more share an index."""

    def visit(node: Node) -> list[Node]:
        if not isinstance(node, Map) or not all(isinstance(inner, Tasklet) for inner in node.body):
            return [node]
        for at, inner in enumerate(node.body, 1):
            if isinstance(index := cast(Tasklet, inner).target, Value) and index.lanes > 1 and index.dtype is INT64:
                moved = (element._replace(part=None) for part in node.body[at:] for element, _ in accesses(part))
                if sum(is_contiguous(element, index) for element in moved) >= least:
                    return [changed(node, body=(*node.body[:at], *_versions(node.body[at:], index)))]
        return [node]

    return changed(program, body=inside_out(program.body, visit))


def _versions(body: Body, index: Value) -> Body:
    first, dense = Value(index.name), Substitution(renew=True)
    run = from_poly(poly(first) + LANE, index.lanes)
    dense.bind(index, run)
    is_scattered = Lanes("any", (apply("not_equal", index, run),))
    return Tasklet(first, Lanes("shuffle", (index,), [0])), Branch(is_scattered, body, dense.body(body))
