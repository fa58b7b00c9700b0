"""Replace a map by a loop over vectors, and deal with the iterations that do not fill one.

If running an iteration twice can be made to do no harm, the last vector overlaps the one before it. Otherwise the
remainder runs under a mask. Reductions keep the `lanes` order of `summation` at any width.
"""

import itertools
from collections.abc import Sequence
from typing import Any, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import BOOL, INT32, INT64, UINT64
from thalweg.ir.expressions import (
    LANE,
    TRUE,
    Apply,
    Array,
    Const,
    Expr,
    Lanes,
    Memlet,
    Value,
    all_of,
    apply,
    compare,
    convert,
    from_poly,
    spread,
)
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node, Reduction, Tasklet
from thalweg.ir.traversal import changed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly
from thalweg.target import Processor
from thalweg.transforms.summation import VECTORS, accumulate, finish_vectors, sensitive_orders, start_value, terms_of
from thalweg.transforms.widen import widen

# A body up to this size is worth one more copy, for the single vectors after the wide ones.
_SMALL_BODY = 40


def vectorise(
    node: Map, lanes: int, tail_lanes: int, facts: Facts, aliases: Aliases, processor: Processor
) -> list[Node]:
    """Whole vectors of a map with no reductions stay a map, with the node's schedule.

    Both widths are powers of two, and at least as wide as a register of each reduction's dtype.
    """
    count, is_small = facts.maximum(node.extent, 0), size_of(node.body) <= _SMALL_BODY
    whole, singles = count // lanes, count // tail_lanes
    rest, last = node.start + whole * lanes, node.start + singles * tail_lanes
    has_tail = not facts.at_most(node.stop, rest)
    is_in_place = aliases.any_share(effects(node).reads, effects(node).writes)
    if node.reductions:
        spans = [(node.start, rest, lanes, False), (rest, last := last if is_small else rest, tail_lanes, False)]
        spans += [(last, node.stop, tail_lanes, True)] * (not facts.at_most(node.stop, last))
        overlaps = not (is_in_place or sensitive_orders(node)) and facts.at_most(tail_lanes, node.extent)
        return _reducing(node, [span for span in spans if span[0] is not span[1]], overlaps, processor)
    main: list[Node] = [_vectors(node, whole, lanes, overlap=False)] if whole is not ZERO else []
    if not has_tail or facts.less(node.extent, tail_lanes):
        return [*main, _masked(node, rest, tail_lanes)] if has_tail else main
    if (is_small or is_in_place) and _stores_come_last(node.body, aliases):
        least, made = tail_lanes, _with_last_vector_early(node, main, rest, last, tail_lanes)
    elif is_in_place or facts.less(node.extent, lanes):
        return [*main, _masked(node, rest, tail_lanes)]
    else:
        least, made = lanes, [_vectors(node, ceil_divide(node.extent, lanes), lanes, overlap=True)]
    if facts.at_most(least, node.extent):
        return made
    short = _masked(node, node.start, tail_lanes)
    return [Branch(compare("less_equal", least, node.extent), tuple(made), (short,), location=node.location)]


def _stores_come_last(body: Body, aliases: Aliases) -> bool:
    """Whether the body is straight, and reads nothing that it has stored."""
    written: list[Array] = []
    for node in body:
        if not isinstance(node, Tasklet) or aliases.any_share(effects(node).reads, written):
            return False
        written += effects(node).writes
    return True


def _with_last_vector_early(node: Map, main: list[Node], rest: Poly, last: Poly, lanes: int) -> list[Node]:
    """The last vector overlaps the one before, so it is computed before any other and stored after all."""
    first = node.index.renewed()
    if rest is not last:
        main = [
            *main,
            Loop(first, rest, last, tuple(widen(node, poly(first), lanes)[0]), step=lanes, location=node.location),
        ]
    if last is node.stop:
        return main
    early: list[Node] = []
    late: list[Node] = []
    for tasklet in cast(list[Tasklet], widen(node, node.stop - lanes, lanes)[0]):
        if isinstance(tasklet.target, Memlet):
            late.append(changed(tasklet, value=(value := Value("last", tasklet.value.dtype, tasklet.value.lanes))))
            tasklet = changed(tasklet, target=value)
        early.append(tasklet)
    return [*early, *main, *late]


def vectorise_nest(node: Map, lanes: int, repeats_last: bool, facts: Facts, aliases: Aliases) -> list[Node]:
    """For a map with loops inside, whose last vector costs as much as any other and is shared out with them.

    With `repeats_last` the spare lanes repeat the last iteration in step with it, and otherwise they are masked.
    """
    found, count = effects(node), ceil_divide(node.extent, lanes)
    if node.extent % lanes is ZERO:
        return [_vectors(node, count, lanes, overlap=False)]
    if facts.at_most(lanes, node.extent) and not aliases.any_share(found.reads.keys() - found.defines, found.writes):
        return [_vectors(node, count, lanes, overlap=True)]
    whole, first = _vectors(node, count, lanes, overlap=False), node.index.renewed()
    masking, mask = _tail_mask(node, first, lanes)
    if repeats_last:
        last = widen(node, poly(first), lanes, last=node.stop - 1)[0]
    else:
        last = [masking, *widen(node, poly(first), lanes, mask)[0]]
    placed = Tasklet(first, from_poly(position := node.start + poly(whole.index) * lanes))
    if facts.less(node.extent, lanes):
        return [changed(whole, body=(placed, *last))]
    return [
        changed(whole, body=(Branch(compare("less_equal", position + lanes, node.stop), whole.body, (placed, *last)),))
    ]


def _vectors(node: Map, count: Poly, lanes: int, overlap: bool) -> Map:
    chunk, first = Value("vector"), node.index.renewed()
    position = node.start + poly(chunk) * lanes
    placed = [Tasklet(first, from_poly(minimum(position, node.stop - lanes)))] if overlap else []
    body = (*placed, *widen(node, poly(first) if overlap else position, lanes)[0])
    return Map(
        chunk, ZERO, count, body, schedule="threads" if node.schedule == "threads" else "serial", location=node.location
    )


def _tail_mask(node: Map, first: Value, lanes: int) -> tuple[Tasklet, Value]:
    left = convert(from_poly(minimum(node.stop - first, lanes)), INT32)
    test = apply("less", convert(from_poly(LANE, lanes), INT32), left)
    mask = Value("tail", test.dtype, lanes)
    return Tasklet(mask, test), mask


def _masked(node: Map, start: Poly, lanes: int) -> Loop:
    first = node.index.renewed()
    masking, mask = _tail_mask(node, first, lanes)
    return Loop(
        first,
        start,
        node.stop,
        (masking, *widen(node, poly(first), lanes, mask)[0]),
        step=lanes,
        location=node.location,
    )


def _piece(value: Expr, lanes: int, first: int, width: int) -> Expr:
    if isinstance(value, Apply) and value.operator == "product":
        return apply("product", *(_piece(factor, lanes, first, width) for factor in value.operands))
    return value if value.lanes == 1 or width == lanes else Lanes("shuffle", (value,), range(first, first + width))


def _reducing(
    node: Map, spans: Sequence[tuple[Poly, Poly, int, bool]], overlaps: bool, processor: Processor
) -> list[Node]:
    """A span is a start, a stop, a number of lanes, and whether its last vector may be short.

    With `overlaps` a short vector is moved back instead, and only its terms are masked.
    """
    widths = [processor.lanes(result.dtype.itemsize) for result in node.results]
    counted = counted_tests(node)
    totals: Sequence[Sequence[Expr]] = [
        [Const(0, result.dtype)] if test else [start_value(reduction, result.dtype, width)] * VECTORS
        for reduction, result, width, test in zip(node.reductions, node.results, widths, counted, strict=True)
    ]
    node, made = with_tests_for_terms(node), list[Node]()
    for start, stop, step, is_tail in spans:
        first = node.index.renewed()
        masking, mask = _tail_mask(node, first, step)
        if is_tail and overlaps:
            masking = changed(
                masking,
                value=apply(
                    "less_equal",
                    convert(from_poly(poly(first) - node.stop + step), INT32),
                    convert(from_poly(LANE, step), INT32),
                ),
            )
            body, terms = widen(node, node.stop - step, step)
        else:
            body, terms = widen(node, poly(first), step, mask if is_tail else TRUE)
        carried = [[Value("total", total.dtype, total.lanes) for total in row] for row in totals]
        following: list[Expr] = []
        for reduction, term, width, test, row in zip(node.reductions, terms, widths, counted, carried, strict=True):
            queue: list[Expr] = list(row)
            if test:
                passed = (spread(all_of(term, mask if is_tail else TRUE), step),)
                position = convert(from_poly(node.stop - step if is_tail and overlaps else first), UINT64)
                found = (
                    Lanes("count", passed)
                    if reduction.operator == "add"
                    else apply("left_shift", Lanes("bits", passed), position)
                )
                queue = [apply(reduction.operator, row[0], found)]
            for lane in () if test else range(0, step, width):
                updated = accumulate(reduction, total := queue.pop(0), _piece(term, step, lane, width))
                queue.append(apply("where", _piece(mask, step, lane, width), updated, total) if is_tail else updated)
            following += queue
        initial, totals = totals, [[total.renewed() for total in row] for row in carried]
        state: list[Any] = [tuple(itertools.chain(*rows)) for rows in (carried, initial, totals)]
        made.append(
            Loop(
                first,
                start,
                stop,
                yielding([masking] * is_tail + body, following),
                state[0],
                state[1],
                state[2],
                step,
                location=node.location,
            )
        )
    for reduction, result, test, last in zip(node.reductions, node.results, counted, totals, strict=True):
        made.append(Tasklet(result, last[0] if test else finish_vectors(reduction, last), location=node.location))
    return made


def with_tests_for_terms(node: Map) -> Map:
    nodes, terms = terms_of(node)
    return changed(node, body=yielding(nodes, (a or b for a, b in zip(counted_tests(node), terms, strict=True))))


def counted_tests(node: Map) -> list[Expr | None]:
    """For each reduction that only counts a test, or sets a bit for it, the test. That takes no lanes of its own."""

    def test_of(reduction: Reduction, term: Expr) -> Expr | None:
        match reduction.operator, term:
            case "add", Apply("cast", (test,)) if term.dtype is INT64 and test.dtype is BOOL:
                return test
            case "bitwise_or", Apply("where", (test, bit, Const(0))) if term.dtype is UINT64 and node.start is ZERO:
                return test if bit is apply("left_shift", Const(1, UINT64), convert(node.index, UINT64)) else None
        return None

    return list(map(test_of, node.reductions, terms_of(node)[1]))
