"""Rough costs, in cheap scalar instructions. They steer the schedule and never change a result."""

import math
from collections.abc import Iterable

from thalweg.analysis.effects import effects, has_opaque_calls
from thalweg.ir.expressions import Apply, Expr, Memlet, Read, Value
from thalweg.ir.nodes import ForeignCall, Loop, Map, Node, Tasklet
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import bodies, operands, usual_bodies, walk
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, Symbol, maximum, minimum, poly, product

# What stands in for a trip count or a size that nothing tells.
UNKNOWN_TRIPS = 64
_UNKNOWN_WORK, _FOREIGN_ELEMENT = 2**18, 200
_TYPICAL_REGISTER_BYTES, _SLOW, _MOST_COUNTED = 32, 4, 64


def expression_cost(*roots: Expr) -> int:
    total, pending, seen = 0, list(roots), set()
    while pending:
        expr = pending.pop()
        if expr not in seen:
            seen.add(expr)
            registers = max(expr.lanes * expr.dtype.itemsize // _TYPICAL_REGISTER_BYTES, 1)
            if isinstance(expr, Apply):
                total += OPERATORS[expr.operator].cost * registers
                pending += expr.operands[::2] if expr.operator == "rarely" else expr.operands
            total += isinstance(expr, Read) * registers
    return total


def is_slow(expr: Expr) -> bool:
    return isinstance(expr, Apply) and expr.dtype.kind == "f" and OPERATORS[expr.operator].cost >= _SLOW


def size_of(body: Iterable[Node]) -> int:
    """The cost of running every node once, which is also a measure of the code's size."""
    total = 0
    for node in body:
        if "size" not in vars(node):
            own = expression_cost(*(operand for operand in operands(node) if not isinstance(operand, Memlet)))
            vars(node)["size"] = 1 + own + sum(map(size_of, usual_bodies(node)))
        total += vars(node)["size"]
    return total


def work(body: Iterable[Node]) -> Poly:
    """The cost of running the body, in terms of values that are defined before it."""
    return _work(body, frozenset(), {})


def shared_work(node: Map) -> Poly:
    """The work that decides how threads share a map. A trip of a `prange` is taken to be long if nothing tells."""
    if node.origin != "prange":
        return work([node])
    loops = [inner for inner in walk([node]) if isinstance(inner, Loop | Map)]
    computed = effects(node).defines - {inner.index for inner in loops}
    is_known = all(inner.stop and computed.isdisjoint(inner.extent.symbols) for inner in loops)
    if is_known and not has_opaque_calls(node):
        return work([node])
    return maximum(work([node]), minimum(node.extent, UNKNOWN_TRIPS) * _UNKNOWN_WORK)


def _work(body: Iterable[Node], hidden: frozenset[Symbol], known: dict[Symbol, Poly]) -> Poly:
    """`known` has the middle value of each index around, so that a triangle counts as half a square."""
    total = ZERO
    for node in body:
        own = {made for made in effects(node).defines if isinstance(made, Symbol)}
        if not bodies(node):
            total += size_of([node])
            if isinstance(node, ForeignCall) and node.is_pure:
                views = [value for value in node.values if isinstance(value, Memlet)]
                measure = views[0 if node.convention == "gufunc" else -1].shape if views else ()
                length = math.prod(measure, start=ONE).substitute(known)
                total += (length if length.symbols.isdisjoint(hidden) else poly(UNKNOWN_TRIPS)) * _FOREIGN_ELEMENT
            if isinstance(node, Tasklet) and isinstance(node.target, Value) and node.target.typical is not None:
                known = known | {node.target: poly(node.target.typical)}
        else:
            count, inside = ONE, known
            if isinstance(node, Map | Loop):
                count = poly(UNKNOWN_TRIPS)
                if node.stop and (extent := (node.stop - node.start).substitute(known)).symbols.isdisjoint(hidden):
                    count = extent // (node.step if isinstance(node, Loop) else 1)
                    if (start := node.start.substitute(known)).symbols.isdisjoint(hidden):
                        inside = known | {node.index: start + extent // 2}
            total += sum((_work(inner, hidden | own, inside) for inner in usual_bodies(node)), ONE) * count
        hidden |= own
    return total


def estimate(polynomial: Poly, unknown: int = 1000) -> int:
    guesses = ((symbol, symbol.typical) for symbol in polynomial.symbols)
    return int(polynomial.evaluate({symbol: unknown if guess is None else guess for symbol, guess in guesses}))


def generous(polynomial: Poly, unknown: int = 1000) -> int:
    """An estimate of memory, for which a parameter that is small in this call may be of the usual size in the next."""
    usual = {s: poly(unknown) for s in polynomial.symbols if s.serial < 0 and (s.typical or 0) < unknown}
    return estimate(polynomial.substitute(usual), unknown)


def trips(node: Map | Loop) -> int:
    """A guess. Bounds that were computed at run time say nothing."""
    count = UNKNOWN_TRIPS if node.stop is None else estimate(node.stop - node.start)
    return count if count > 0 else UNKNOWN_TRIPS


def is_steady(loop: Loop | Map) -> bool:
    """Whether its length follows from the parameters and the indices around it. What data decide is mostly short."""
    return all(symbol.serial < 0 or symbol.typical is not None for symbol in loop.extent.symbols)


def guess_indices(body: Iterable[Node]) -> None:
    """Let `estimate` take each index to be halfway through its range."""
    for node in walk(body):
        if isinstance(node, Map | Loop):
            node.index.typical = estimate(node.start) + trips(node) // 2


def footprint(node: Node) -> int:
    """A guess at the bytes of memory that one run of the node touches."""
    loops: dict[Symbol, int] = {inner.index: trips(inner) for inner in walk([node]) if isinstance(inner, Map | Loop)}
    total = 0
    for array in effects(node).arrays:
        counts = (math.prod(loops.get(s, 1) for s in part.symbols) for part in effects(node).accesses(array))
        total += min(max(counts, default=0), max(estimate(product(array.shape)), 1)) * array.dtype.itemsize
    return total


def bytes_touched(node: Node) -> Poly:
    """How much of the arrays from outside one run reads, and writes, in terms of values that are defined before it."""
    found, total = effects(node), ZERO
    spans: dict[Symbol, Poly] = {
        n.index: n.stop - n.start
        for n in walk([node])
        if isinstance(n, Map | Loop) and n.stop and found.defines.isdisjoint(n.start.symbols | n.stop.symbols)
    }

    def span(index: Poly, size: Poly) -> Poly:
        moving = index.symbols & found.defines
        if not all(symbol in spans and index.slope(symbol) is ONE for symbol in moving):
            return size
        return minimum(maximum(sum((spans[symbol] for symbol in moving), ZERO), 1), size)

    for array, memlets in (*found.reads.items(), *found.writes.items()):
        if array not in found.defines:
            counts = [
                product(map(span, m.indices, array.shape)) if not m.shape or found.loops else product(m.shape)
                for m in memlets
            ]
            total += minimum(sum(counts[:_MOST_COUNTED], ZERO), product(array.shape)) * array.dtype.itemsize
    return total
