"""Thread escape analysis: the arrays of a loop that belong to one trip, though references lead to them.

An array is shared if it is older than the loop, or is made from one that is shared. While no shared array is put in a
container or has something put in it, all the others and all that they refer to are private.
"""

from collections.abc import Iterable, Iterator

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.nodes import Branch, Fetch, FunctionCall, Keep, Loop, Map, Node, Pick, Sequence
from thalweg.ir.traversal import arrivals, carried_by, definitions, walk


def private_arrays(loop: Loop | Map) -> set[Array] | None:
    """None if a reference may pass between what is shared and what is not."""
    private = {made for made in effects(loop).defines if isinstance(made, Array)}
    private -= {*carried_by(loop), *definitions(loop)}
    flows = [flow for node in walk(loop.body) for flow in _flows(node)]
    while shared := {made for made, sources in flows if made in private and not private.issuperset(sources)}:
        private -= shared
    linking = (node for node in walk(loop.body) if isinstance(node, Keep) or _follows_references(node))
    return private if all(private.issuperset(effects(node).arrays) for node in linking) else None


def _follows_references(node: Node) -> bool:
    return isinstance(node, FunctionCall) and effects(node).writes_unknown


def _flows(node: Node) -> Iterator[tuple[Array, Iterable[Array]]]:
    """Each array that the node defines, with those that it is made from."""
    if isinstance(node, Branch | Sequence | Loop):
        for made in (node.results, carried_by(node)):
            for one, *sources in zip(made, *arrivals(node), strict=False):
                if isinstance(one, Array):
                    yield one, [source.array for source in sources if isinstance(source, Memlet)]
    elif isinstance(node, Fetch | Pick | FunctionCall):
        given = set(effects(node).arrays) - effects(node).defines
        yield from ((made, given) for made in definitions(node) if isinstance(made, Array))
