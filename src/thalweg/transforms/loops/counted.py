"""Induction variable recognition: give an end to a `while` loop that counts up or down to a bound.

    while k < n:            for j in range(k, n):
        f(k); k += 1    ->      f(j)

Its trips may then be found independent, as those of a `for` loop are. What the test computes on every trip alike is
computed once, ahead of the loop.
"""

from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import implications
from thalweg.ir.dtypes import INT64, UINT64
from thalweg.ir.expressions import Apply, Array, Const, Expr, Value, apply, convert, from_poly, to_poly
from thalweg.ir.nodes import Body, Branch, Break, Check, Loop, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, split_yield
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, maximum, poly
from thalweg.transforms.nests import is_scalar

_LARGEST_MODERATE = 2**61


def as_counted(loop: Loop, facts: Facts, aliases: Aliases) -> Body | None:
    """The new loop is followed by the jump that the test made."""
    found, varying = effects(loop), set(effects(loop).defines)
    if loop.stop is not None or loop.start is not ZERO:
        return None
    for at, node in enumerate(loop.body):
        is_steady = varying.isdisjoint(effects(node).mentions) and not effects(node).loops
        is_steady &= not (effects(node).reads and found.writes_unknown)
        if (is_scalar(node) or isinstance(node, Check)) and is_steady:
            if not aliases.any_share(effects(node).reads, found.writes):
                varying -= effects(node).defines
                continue
        match node:
            case Branch(test, (), (Break() as jump,), ()):
                pass
            case Branch(opposite, (Break() as jump,), (), ()):
                test = apply("invert", opposite)
            case _:
                return None
        rest = changed(loop, body=loop.body[at + 1 :])
        made = None if test.reads else _by_index(rest, test, varying, facts) or _by_counter(rest, test, varying)
        return made and (*loop.body[:at], *made[0], _after(jump, loop, made[1]))
    return None


def _after(jump: Break, loop: Loop, trips: Poly) -> Node:
    ending = Substitution({loop.index: trips})
    ending.rename(loop.carried, loop.results)
    return ending.node(jump)


def _from(loop: Loop, start: Poly, stop: Poly) -> tuple[Body, Poly]:
    """The loop over this range, and how many trips it makes."""
    index = Value(loop.index.name)
    body = Substitution({loop.index: poly(index) - start}).body(loop.body)
    return (changed(loop, index=index, start=start, stop=stop, body=body),), maximum(start, stop) - start


def _by_index(loop: Loop, test: Expr, varying: set[Value | Array], facts: Facts) -> tuple[Body, Poly] | None:
    """The test compares a multiple of the count of trips."""
    match test:
        case Apply("less", (low, high)) | Apply("greater", (high, low)) if low.dtype is INT64:
            first, stop = to_poly(low), to_poly(high)
            if first and stop and first.slope(loop.index) is ONE:
                if varying.isdisjoint((start := first - loop.index).symbols | stop.symbols) and facts.fits(start):
                    return _from(loop, start, stop)
    ordering = test.operands[0] if isinstance(test, Apply) and test.operator == "invert" else test
    if not (isinstance(ordering, Apply) and ordering.operator.startswith(("less", "greater"))):
        return None
    for gap in implications(facts, test):
        slope, rest = gap.split(loop.index)
        is_moderate = facts.at_most(rest, 2 * _LARGEST_MODERATE) and facts.at_most(-2 * _LARGEST_MODERATE, rest)
        if (slope.constant or 0) < 0 and varying.isdisjoint(rest.symbols) and is_moderate:
            return _from(loop, ZERO, rest // -slope + 1)
    return None


def _by_counter(loop: Loop, test: Expr, varying: set[Value | Array]) -> tuple[Body, Poly] | None:
    """The test keeps one of NumPy's integers below another of its dtype, so that adding one never wraps."""
    match test:
        case Apply("less", (Value() as counter, bound)) | Apply("greater", (bound, Value() as counter)):
            is_counter = counter in loop.carried and counter.dtype.kind in "iu" and counter.dtype is not UINT64
            if not is_counter or not varying.isdisjoint(bound.symbols):
                return None
        case _:
            return None
    (nodes, following), at = split_yield(loop.body), loop.carried.index(counter)
    named: dict[object, object] = {node.target: node.value for node in nodes if isinstance(node, Tasklet)}
    if not following or named.get(following[at], following[at]) is not apply("add", counter, Const(1, counter.dtype)):
        return None
    start, stop = Value("start"), Value("stop")
    ends = Tasklet(start, convert(cast(Expr, loop.initial[at]), INT64)), Tasklet(stop, convert(bound, INT64))
    counting = Substitution()
    counting.bind(counter, apply("narrow", from_poly(poly(start) + loop.index), dtype=counter.dtype))
    made, trips = _from(changed(loop, body=counting.body(loop.body)), poly(start), poly(stop))
    return (*ends, *made), trips
