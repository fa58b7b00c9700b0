"""Unroll and jam: run a few iterations of a map in step, so that they share its inner loops and what those load.

    map i:                                     map i by 2:
        for k: y[i] += A[i, k] * x[k]    ->        for k:
                                                       y[i] += A[i, k] * x[k]
                                                       y[i + 1] += A[i + 1, k] * x[k]

If the last group is short, it repeats the final iteration. That does no harm, since every copy of a statement reads
before any writes.
"""

from collections.abc import Set
from typing import Any

from thalweg.analysis.effects import effects
from thalweg.analysis.failures import fails_in_order
from thalweg.ir.expressions import Array, Memlet, Value, from_poly
from thalweg.ir.nodes import Body, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, bodies, carried_by, changed, definitions
from thalweg.symbolic.polynomial import ZERO, ceil_divide, minimum, poly
from thalweg.transforms.refusals import Refusal


def why_not_jam(node: Map) -> Refusal | None:
    if effects(node).has_atomics:
        return Refusal(node.location, "a short group would repeat an atomic update")
    if fails_in_order(node):
        return Refusal(node.location, "a trip may fail, and those before it must be complete")
    varying: set[Any] = {node.index}

    def search(body: Body) -> Refusal | None:
        for inner in body:
            if any(isinstance(made, Array) for made in definitions(inner)):
                return Refusal(inner.location, "each iteration has an array of its own")
            if _is_shared(inner, varying):
                varying.update(carried_by(inner))
                if refusal := search(bodies(inner)[0]):
                    return refusal
            elif bodies(inner) and (effects(inner).writes or effects(inner).loops):
                return Refusal(inner.location, "the iterations take different paths")
            varying.update(definitions(inner))
        return None

    return search(node.body)


def _is_shared(node: Node, varying: Set[Any]) -> bool:
    return (
        isinstance(node, Loop | Map)
        and node.stop is not None
        and varying.isdisjoint(node.start.symbols | node.stop.symbols)
    )


def jam(node: Map, count: int) -> Map:
    """Assumes no reductions, and no refusal from `why_not_jam`."""
    group, is_even = Value(node.index.name), node.extent % count is ZERO
    rows = [node.index.renewed() for _ in range(count)]
    positions = [node.start + poly(group) * count + at for at in range(count)]
    named = [
        Tasklet(row, from_poly(position if is_even or not at else minimum(position, node.stop - 1)))
        for at, (row, position) in enumerate(zip(rows, positions, strict=True))
    ]
    body = _in_step(node.body, [Substitution({node.index: row}, renew=True) for row in rows])
    return changed(node, index=group, start=ZERO, stop=ceil_divide(node.extent, count), body=(*named, *body))


def _in_step(body: Body, copies: list[Substitution]) -> Body:
    made: list[Node] = []
    for node in body:
        if isinstance(node, Loop | Map):
            made.append(_merged(node, copies))
        elif isinstance(node, Yield):
            made.append(changed(node, values=tuple(v for copy in copies for v in copy.operands(node.values))))
        elif isinstance(node, Tasklet) and isinstance(node.target, Memlet):
            stores = [(Value("stored", node.value.dtype), copy.memlet(node.target)) for copy in copies]
            made += (
                changed(node, target=v, value=c.expr(node.value)) for (v, _), c in zip(stores, copies, strict=True)
            )
            made += (changed(node, target=target, value=value) for value, target in stores)
        else:
            made += (copy.node(node) for copy in copies)
    return tuple(made)


def _merged(node: Loop | Map, copies: list[Substitution]) -> Node:
    assert node.stop is not None
    fields: dict[str, Any] = {"start": copies[0].poly(node.start), "stop": copies[0].poly(node.stop)}
    index = node.index.renewed()
    for copy in copies:
        copy.bind(node.index, index)
    if isinstance(node, Loop):
        fields["initial"] = tuple(value for copy in copies for value in copy.operands(node.initial))
        fields["carried"] = tuple(value for copy in copies for value in copy.defines(node.carried))
    else:
        fields["reductions"] = node.reductions * len(copies)
    body = _in_step(node.body, copies)
    results = tuple(value for copy in copies for value in copy.defines(node.results))
    return changed(node, index=index, body=body, results=results, **fields)
