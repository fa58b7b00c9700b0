"""Give the nests that read a product's result the product's own rows and columns, so that they can fuse with it."""

from collections.abc import Iterator

from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.nodes import Body, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO
from thalweg.transforms.nests import collapse, perfect_nest
from thalweg.transforms.products.recognition import as_product


@needs(Stage.LOOPS)
def undo_reshapes(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        results: set[Array] = set()
        for node, known in with_facts(body, facts):
            if as_product(node):
                results.update(array for array in effects(node).writes if len(array.shape) == 2)
                yield node
            elif isinstance(node, Map) and (read := [a for a in effects(node).reads if a in results]):
                yield _collapsed(node, read[0], 0, known)
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)


def _collapsed(node: Map, array: Array, axis: int, facts: Facts) -> Map:
    """With one map for this axis of the array, and one for the next, if the nest goes through them in order."""
    (element, *others), nest = dict.fromkeys(effects(node).reads[array]), perfect_nest(node)
    if others or not nest:
        return node
    if (
        len(nest) > 1
        and _are_digits(nest[0], nest[1], element, axis)
        and all(facts.nonnegative(n.extent) for n in nest[:2])
    ):
        return _collapsed(collapse(*nest[:2]), array, axis, facts)
    return changed(node, body=(_collapsed(nest[1], array, 1, facts),)) if len(nest) > 1 and not axis else node


def _are_digits(outer: Map, inner: Map, element: Memlet, axis: int) -> bool:
    slow, fast = (element.indices[axis].slope(level.index) for level in (outer, inner))
    return fast is not None and fast is not ZERO and slow is fast * inner.extent
