"""Bound the integers that a loop carries, from the ways in which a trip can change them."""

from typing import Any, cast

from thalweg.ir.conditions import assume, facts_inside, with_facts
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Apply, Expr, Memlet, Value, operator_of, to_poly
from thalweg.ir.nodes import Body, Branch, Break, Loop, Sequence, Tasklet, Yield
from thalweg.ir.traversal import bodies, falls_through
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, poly

_MOST_WAYS = 12
# Steps of this size can be taken as often as any loop runs, with no overflow.
_LARGEST_STEP = 2**20

_Way = tuple[Poly, Facts]


def carried_bounds(loop: Loop, facts: Facts) -> tuple[dict[Value, Poly], list[Poly]]:
    """The values that follow from the index, and polynomials that are not negative at the start of each trip."""
    formulas: dict[Value, Poly] = {}
    bounds: list[Poly] = []
    sizes = {
        s
        for array in loop.carried
        if not isinstance(array, Value)
        for p in array.shape + array.strides
        for s in p.symbols
    }
    if loop.step != 1 or not falls_through(loop.body) or not any(c.dtype is INT64 for c in loop.carried):
        return formulas, bounds
    sources: dict[Any, list[tuple[Any, Facts]]] = {}
    _collect(loop.body, facts_inside(loop, facts)[0], loop.carried, sources, {})
    following, trips = {carried: sources.pop(carried, []) for carried in loop.carried}, poly(loop.index) - loop.start
    for carried, first in zip(loop.carried, loop.initial, strict=True):
        if isinstance(carried, Value) and carried not in sizes and (start := _as_poly(first)) is not None:
            ways = _resolved(following[carried], sources)
            if not ways:
                continue
            steps = [(value - carried).constant for value, _ in ways]
            if None not in steps and max(map(abs, known := cast(list[int], steps))) <= _LARGEST_STEP:
                if min(known) == max(known):
                    formulas[carried] = start + trips * known[0]
                else:
                    bounds += poly(carried) - start - trips * min(known), start + trips * max(known) - carried
                continue
            for sign in (1, -1):
                if all(there.nonnegative((value - carried) * sign) for value, there in ways):
                    bounds.append((poly(carried) - start) * sign)
    return formulas, bounds


def _as_poly(value: Expr | Memlet) -> Poly | None:
    return None if isinstance(value, Memlet) else to_poly(value)


def _collect(body: Body, facts: Facts, receivers: Any, sources: dict[Any, Any], exits: dict[Value, Any]) -> None:
    """For each value that paths meet in, what each of them passes and what is known there."""
    for node, known in with_facts(body, facts):
        match node:
            case Yield(values) | Break(_, values):
                taken = exits.get(node.label, ()) if isinstance(node, Break) else receivers
                for receiver, value in zip(taken, values, strict=False):
                    sources.setdefault(receiver, []).append((value, known))
            case Tasklet(Value() as target, value) if to_poly(value) or operator_of(value) == "where":
                sources[target] = [(value, known)]
            case Branch() | Sequence():
                inner = exits | {node.label: node.results} if isinstance(node, Sequence) else exits
                for arm, inside in zip(bodies(node), facts_inside(node, known), strict=True):
                    _collect(arm, inside, node.results, sources, inner)
            case Loop():
                _collect(node.body, facts_inside(node, known)[0], (), sources, exits)


def _resolved(pending: list[tuple[Any, Facts]], sources: dict[Any, Any]) -> list[_Way]:
    """Each polynomial that the value may be. With none, there are too many or one is not a polynomial."""
    ways: list[_Way] = []
    pending = list(pending)
    while pending:
        value, facts = pending.pop()
        if isinstance(value, Apply) and value.operator == "where":
            test, *arms = value.operands
            pending += ((arm, assume(facts, test, truth)) for arm, truth in zip(arms, (True, False), strict=True))
        elif (polynomial := value if isinstance(value, Poly) else _as_poly(value)) is None:
            return []
        elif (merged := next((s for s in sorted(polynomial.symbols, key=_age) if s in sources), None)) is None:
            ways.append((polynomial, facts))
        elif polynomial.symbol:
            pending += sources[merged]
        elif parts := _resolved(sources[merged], sources):
            pending += ((polynomial.substitute({merged: part}), there) for part, there in parts)
        else:
            return []
        if len(ways) + len(pending) > _MOST_WAYS:
            return []
    return ways


def _age(symbol: Any) -> int:
    return -int(symbol.serial)
