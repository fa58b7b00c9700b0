"""Bound the integers that a loop carries, from the ways in which a trip can change them."""

from typing import Any, NamedTuple, cast

from thalweg.analysis.effects import accesses, effects
from thalweg.ir.conditions import assume, facts_inside, with_facts
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Apply, Expr, Memlet, Value, operator_of, to_poly
from thalweg.ir.nodes import Body, Branch, Break, Loop, Sequence, Tasklet, Yield
from thalweg.ir.traversal import bodies, falls_through
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, poly

_MOST_WAYS, _MOST_SIZES = 12, 2
# Steps of this size can be taken as often as any loop runs, with no overflow.
_LARGEST_STEP = 2**20

_Way = tuple[Poly, Facts]


class _Guess(NamedTuple):
    """A polynomial in one carried value that is not negative at first, and what a trip may make of that value."""

    bound: Poly
    carried: Value
    ways: list[_Way]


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
    guesses: list[_Guess] = []
    for carried, first in zip(loop.carried, loop.initial, strict=True):
        if isinstance(carried, Value) and carried not in sizes and (start := _as_poly(first)) is not None:
            ways = _resolved(following[carried], sources)
            if not ways:
                continue
            steps = [(value - carried).constant for value, _ in ways]
            if None not in steps and max(map(abs, known := cast(list[int], steps))) <= _LARGEST_STEP:
                if min(known) == max(known):
                    formulas[carried] = start + trips * known[0]
                    continue
                bounds += poly(carried) - start - trips * min(known), start + trips * max(known) - carried
            value, counts = poly(carried), None not in steps
            wanted = [] if counts else [value - start, start - value]
            wanted += [value, value + 1, *(size - value - short for size in _sizes_indexed(loop) for short in (1, 0))]
            guesses += (
                _Guess(one, carried, ways) for one in wanted if facts.nonnegative(one.substitute({carried: start}))
            )
    return formulas, bounds + _inductive(guesses, bounds)


def _sizes_indexed(loop: Loop) -> list[Poly]:
    """The lengths of the axes along which the loop computes an index."""
    computed = effects(loop).defines - {loop.index}
    axes = (axis for element, _ in accesses(loop) for axis in zip(element.indices, element.array.shape, strict=True))
    sizes = (
        size for index, size in axes if not computed.isdisjoint(index.symbols) and computed.isdisjoint(size.symbols)
    )
    return list(dict.fromkeys(sizes))[:_MOST_SIZES]


def _inductive(guesses: list[_Guess], known: list[Poly]) -> list[Poly]:
    """Houdini's algorithm: drop the guesses that a trip may break, given all the others, until none is dropped."""

    def is_kept(guess: _Guess) -> bool:
        after = ((guess.bound.substitute({guess.carried: value}), there) for value, there in guess.ways)
        return all(there.assume(*known, *bounds).nonnegative(bound) for bound, there in after)

    while True:
        bounds = [guess.bound for guess in guesses]
        if len(guesses := list(filter(is_kept, guesses))) == len(bounds):
            return bounds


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
