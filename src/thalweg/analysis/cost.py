"""Rough costs, in cheap scalar instructions. They steer the schedule and never change a result."""

from collections.abc import Iterable

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Apply, Expr, Memlet, Read
from thalweg.ir.nodes import Loop, Map, Node
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import bodies, operands
from thalweg.symbolic.polynomial import ZERO, Poly, Symbol, poly

# What stands in for a trip count or a size that nothing tells.
UNKNOWN_TRIPS = 64
_TYPICAL_REGISTER_BYTES = 32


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


def size_of(body: Iterable[Node]) -> int:
    """The cost of running every node once, which is also a measure of the code's size."""
    total = 0
    for node in body:
        if "size" not in vars(node):
            own = expression_cost(*(operand for operand in operands(node) if not isinstance(operand, Memlet)))
            vars(node)["size"] = 1 + own + sum(map(size_of, bodies(node)))
        total += vars(node)["size"]
    return total


def work(body: Iterable[Node], hidden: frozenset[Symbol] = frozenset()) -> Poly:
    """The cost of running the body, in terms of values that are defined before it."""
    total = ZERO
    for node in body:
        if not bodies(node):
            total += size_of([node])
        else:
            inside = hidden | {d for d in effects(node).defines if isinstance(d, Symbol)}
            each = sum((work(inner, inside) for inner in bodies(node)), poly(1))
            total += each * trips(node, hidden) if isinstance(node, Map | Loop) else each
        hidden |= {d for d in effects(node).defines if isinstance(d, Symbol)}
    return total


def trips(node: Map | Loop, hidden: frozenset[Symbol] = frozenset()) -> Poly:
    if node.stop is None or not (extent := node.stop - node.start).symbols.isdisjoint(hidden):
        return poly(UNKNOWN_TRIPS)
    return extent // node.step if isinstance(node, Loop) else extent


def estimate(polynomial: Poly, unknown: int = 1000) -> int:
    return int(polynomial.evaluate(dict.fromkeys(polynomial.symbols, unknown)))
