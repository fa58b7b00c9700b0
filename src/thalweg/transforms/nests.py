"""Recognise and reshape perfect nests of maps."""

import itertools
from collections.abc import Iterable, Sequence
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects, effects_of
from thalweg.analysis.failures import fails_in_order
from thalweg.errors import Location
from thalweg.ir.expressions import Array, Expr, Memlet, Value
from thalweg.ir.nodes import Body, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, split_yield, yielding
from thalweg.symbolic.polynomial import ZERO, poly


def perfect_nest(node: Node) -> list[Map]:
    """The maps that hold nothing but the next, with no reductions and with bounds that do not depend on each other."""
    nest: list[Map] = []
    while isinstance(node, Map) and not node.reductions and node.schedule == "open":
        if any(outer.index in node.start.symbols | node.stop.symbols for outer in nest):
            break
        nest.append(node)
        if len(node.body) != 1:
            break
        node = node.body[0]
    return nest


def rebuild(nest: Sequence[Map], body: Iterable[Node]) -> Body:
    """The body inside these maps, in this order."""
    made = tuple(body)
    for level in reversed(nest):
        made = (changed(level, body=made),)
    return made


def each_element(array: Array, location: Location | None) -> tuple[list[Value], list[Map]]:
    """An index for each axis, and the nest that goes through them as the array lies, for `rebuild`."""
    at = [Value("i") for _ in array.shape]
    return at, [Map(at[axis], ZERO, array.shape[axis], (), location=location) for axis in array.order]


def collapse(outer: Map, inner: Map) -> Map:
    """One map over the iterations of two that are perfectly nested. Neither may have a negative extent."""
    index = Value(outer.index.name + inner.index.name)
    positions = {
        outer.index: outer.start + poly(index) // inner.extent,
        inner.index: inner.start + poly(index) % inner.extent,
    }
    body = Substitution(positions).body(inner.body)
    return Map(
        index,
        ZERO,
        outer.extent * inner.extent,
        body,
        origin=inner.origin,
        was_loop=outer.was_loop or inner.was_loop,
        location=inner.location,
    )


def is_scalar(node: Node) -> bool:
    return isinstance(node, Tasklet) and isinstance(node.target, Value)


def sunk(node: Node, aliases: Aliases) -> Node:
    """A nest of maps, made perfect by moving the scalars between its levels to the innermost."""
    if not isinstance(node, Map) or not node.body or not isinstance(inner := node.body[-1], Map) or inner.reductions:
        return node
    scalars, found = node.body[:-1], effects_of(node.body[:-1])
    if not all(map(is_scalar, scalars)) or not found.defines.isdisjoint(inner.start.symbols | inner.stop.symbols):
        return node
    if aliases.any_share(found.reads, effects(inner).writes):
        return node
    return changed(node, body=(sunk(changed(inner, body=scalars + inner.body), aliases),))


def as_expressions(body: Body) -> tuple[Expr, ...] | None:
    """What a body yields, with no names of its own, if all that it does is to compute that."""
    nodes, values = split_yield(body)
    inliner = Substitution()
    for node in nodes:
        if not (isinstance(node, Tasklet) and isinstance(node.target, Value)):
            return None
        inliner.bind(node.target, inliner.expr(node.value))
    made = tuple(inliner.expr(value) for value in values if not isinstance(value, Memlet))
    # A loaded index cannot be put into a polynomial.
    is_whole = len(made) == len(values) and all(value.symbols.isdisjoint(effects_of(nodes).defines) for value in made)
    return made if is_whole else None


def as_one_tasklet(body: Body) -> Body:
    """A store of a formula, if all that the body does before that store is to name parts of it."""
    match body:
        case (*named, Tasklet(Memlet()) as store) if named:
            merged = as_expressions(yielding(named, [store.value]))
            if merged and store.target.symbols.isdisjoint(effects_of(named).defines):
                return (changed(store, value=merged[0]),)
    return body


def distribute_map(node: Map, at: int, aliases: Aliases) -> list[Map] | None:
    """A map for the node at this position of the body, and one for all before and all after it, if no value ties them.

    Scalars that nothing in the map changes are computed again by each.
    """
    if fails_in_order(node):
        return None
    written = effects(node).writes
    steady: list[Node] = []
    for inner in itertools.takewhile(lambda inner: not effects(inner).raises, node.body[:at]):
        is_ready = effects(inner).mentions & effects(node).defines <= effects_of(steady).defines | {node.index}
        steady += [inner] * (is_scalar(inner) and is_ready and not aliases.any_share(effects(inner).reads, written))
    parts = [
        [n for n in part if n not in steady] for part in (node.body[:at], node.body[at : at + 1], node.body[at + 1 :])
    ]
    for earlier, later in itertools.combinations(map(effects_of, parts), 2):
        if node.reductions or not earlier.defines.isdisjoint(later.mentions):
            return None
    return [cast(Map, Substitution(renew=True).node(changed(node, body=(*steady, *part)))) for part in parts if part]
