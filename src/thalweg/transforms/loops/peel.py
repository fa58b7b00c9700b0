"""Loop peeling: cut the range of a map into parts, in each of which its body is linear in the index.

    map i in range(n):                 y[0] = x[n - 1]
        y[i] = x[(i - 1) % n]    ->    map i in range(1, n): y[i] = x[i - 1]

Iterations keep their operations, but reductions are regrouped, so none may be sensitive to order.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thalweg.analysis.failures import fails_in_order
from thalweg.ir.expressions import Expr, Value, apply, compare, from_poly
from thalweg.ir.nodes import Body, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Atom, Compound, Poly, ceil_divide, minimum, poly
from thalweg.transforms.loops.index_set_splitting import straightened, without_division
from thalweg.transforms.summation import accumulate, in_sequence, start_values


class Part(NamedTuple):
    """A map, and facts about its index that its bounds imply but that would be hard to prove from them."""

    node: Map
    inside: Facts


def threshold(gap: Poly, index: Value) -> tuple[Poly, bool]:
    """The index at which a ramp crosses zero, and whether it is from there on that it is not negative."""
    slope, rest = gap.split(index)
    assert slope.constant
    return (-(rest // slope), True) if slope.constant > 0 else (rest // -slope + 1, False)


def _as_facts(gaps: Iterable[Poly], index: Value) -> list[Poly]:
    crossings = (threshold(gap, index) for gap in gaps)
    return [poly(index) - at if rises else at - 1 - index for at, rises in crossings]


def narrowed(part: Part, gaps: Sequence[Poly], facts: Facts) -> Part:
    """The iterations at which none of the ramps is negative. Its range stays within the whole, even if it is empty."""
    node, start, stop = part.node, part.node.start, part.node.stop
    for at, rises in (threshold(gap, node.index) for gap in gaps):
        start, stop = (facts.maximum(start, at), stop) if rises else (start, facts.minimum(stop, at))
    start = facts.maximum(node.start, facts.minimum(start, node.stop))
    inside = part.inside.assume(*_as_facts(gaps, node.index))
    body = straightened(node.body, node.index, inside)
    return Part(changed(node, start=start, stop=facts.maximum(start, stop), body=body), inside)


def one_after_another(whole: Map, parts: Iterable[Sequence[Node]]) -> list[Node]:
    """Copies of parts that each define the map's results, and what combines those."""
    made: list[Node] = []
    rows: list[list[Expr]] = []
    for part in parts:
        copier = Substitution(renew=True)
        made += copier.body(part)
        rows.append([copier.expr(result) for result in whole.results])
    for reduction, result, (total, *others) in zip(
        whole.reductions, whole.results, zip(*rows, strict=True), strict=True
    ):
        for other in others:
            total = accumulate(reduction, total, other)
        made.append(Tasklet(result, total, location=whole.location))
    return made


def with_borders(whole: Part, interior: Map, main: Node) -> list[Node]:
    """`main` runs the interior. One scalar loop serves both its sides, unless the iterations must fail in order."""
    node = whole.node
    node = changed(node, body=without_division(node.body, node.index, whole.inside))
    before = [] if interior.start is node.start else [as_loop(changed(node, stop=interior.start))]
    after = [] if interior.stop is node.stop else [as_loop(changed(node, start=interior.stop))]
    if fails_in_order(whole.node):
        return [*before, main, *after]
    if not (before and after):
        return [main, *before, *after]
    step = Value("border")
    is_before = compare("less", step, interior.start)
    index = Tasklet(node.index, apply("where", is_before, step, from_poly(interior.extent + step)))
    return [main, as_loop(changed(node, index=step, stop=node.stop - interior.extent, body=(index, *node.body)))]


def as_loop(node: Map) -> Loop:
    if node.reductions:
        return in_sequence(node)
    return Loop(node.index, node.start, node.stop, node.body, location=node.location)


def in_segments(part: Part, wraps: Sequence[Compound], facts: Facts) -> Loop:
    """A loop over the runs in which no quotient changes. The divisors are positive, and the dividends step by one.

    One copy of the body serves any number of wraps, wherever they fall. The last runs may be empty.
    """
    node, first = part.node, Value("first")
    head: list[Node] = []
    quotients: dict[Atom, Poly] = {}
    length, count = node.stop - first, ONE
    for wrap in wraps:
        dividend, quotient = wrap.left.substitute({node.index: poly(first)}), Value("period")
        head.append(Tasklet(quotient, from_poly(dividend // wrap.right), location=node.location))
        quotients[wrap] = poly(quotient)
        phase = dividend - wrap.right * quotient
        length = minimum(length, wrap.right - phase if wrap.left.slope(node.index) is ONE else phase + 1)
        is_once = part.inside.at_most(node.extent, wrap.right)
        count += 1 if is_once else ceil_divide(facts.maximum(node.extent, 0), wrap.right)
    if not facts.less(node.start, node.stop):
        # A divisor is known to be positive only if the map has an iteration.
        count *= facts.minimum(facts.maximum(node.extent, 0), 1)
    totals, partials = (tuple(result.renewed() for result in node.results) for _ in range(2))
    run = changed(
        node,
        start=poly(first),
        stop=length + first,
        body=straightened(node.body, node.index, part.inside, quotients),
        results=partials,
    )
    body: Body = yielding((*head, run), (from_poly(run.stop), *map(accumulate, node.reductions, totals, partials)))
    initial, results = (from_poly(node.start), *start_values(node)), (first.renewed(), *node.results)
    return Loop(Value("segment"), ZERO, count, body, (first, *totals), initial, results, location=node.location)
