"""Take a map's reductions across vector lanes, in the `lanes` order of `summation` at any width."""

import itertools
from collections.abc import Sequence
from typing import Any

from thalweg.analysis.effects import accesses, effects, is_contiguous
from thalweg.ir.dtypes import BOOL, INT32, INT64, UINT64
from thalweg.ir.expressions import (
    LANE,
    TRUE,
    Apply,
    Const,
    Expr,
    Lanes,
    Value,
    all_of,
    apply,
    convert,
    from_poly,
    spread,
)
from thalweg.ir.nodes import Loop, Map, Node, Reduction, Tasklet
from thalweg.ir.traversal import changed, yielding
from thalweg.symbolic.polynomial import ZERO, Poly, minimum, poly
from thalweg.target import Processor
from thalweg.transforms.summation import VECTORS, accumulate, finish_vectors, start_value, terms_of
from thalweg.transforms.vectors.spmd_lanes import tail_mask, widen

_MOST_REPEATED = 8


def _is_better_unmasked(node: Map) -> bool:
    """Whether spare lanes may repeat the last iteration, and should: with a stride, a masked load is a call."""
    moving = [element._replace(part=None) for element, _ in accesses(node) if node.index in element.symbols]
    return bool(moving) and not effects(node).writes and not any(is_contiguous(e, node.index) for e in moving)


def _piece(value: Expr, lanes: int, first: int, width: int) -> Expr:
    if isinstance(value, Apply) and value.operator == "product":
        return apply("product", *(_piece(factor, lanes, first, width) for factor in value.operands))
    return value if value.lanes == 1 or width == lanes else Lanes("shuffle", (value,), range(first, first + width))


def reduce_across_lanes(
    node: Map, spans: Sequence[tuple[Poly, Poly, int, bool]], overlaps: bool, processor: Processor
) -> list[Node]:
    """A span is a start, a stop, a number of lanes, and whether its last vector may be short.

    With `overlaps` a short vector is moved back instead, and only its terms are masked.
    """
    widths = [processor.lanes(result.dtype.itemsize) for result in node.results]
    counted = counted_tests(node)
    totals: Sequence[Sequence[Expr]] = [
        [start_value(reduction, result.dtype)] if test else [start_value(reduction, result.dtype, width)] * VECTORS
        for reduction, result, width, test in zip(node.reductions, node.results, widths, counted, strict=True)
    ]
    node, made = with_tests_for_terms(node), list[Node]()
    for start, stop, step, is_tail in spans:
        first = node.index.renewed()
        masking, mask = tail_mask(node, first, step)
        position = poly(first)
        if is_tail and overlaps:
            # A span of a large body has whole vectors before its short one, and those stay where they are.
            position = minimum(position, node.stop - step)
            done, lane_numbers = convert(from_poly(poly(first) - position), INT32), from_poly(LANE, step)
            masking = changed(masking, value=apply("less_equal", done, convert(lane_numbers, INT32)))
        if is_tail and not overlaps and step <= _MOST_REPEATED and _is_better_unmasked(node):
            body, terms = widen(node, position, step, last=node.stop - 1)
        else:
            body, terms = widen(node, position, step, mask if is_tail and not overlaps else TRUE)
        carried = [[Value("total", total.dtype, total.lanes) for total in row] for row in totals]
        following: list[Expr] = []
        for reduction, term, width, test, row in zip(node.reductions, terms, widths, counted, carried, strict=True):
            queue: list[Expr] = list(row)
            if test:
                passed = spread(all_of(term, mask if is_tail else TRUE), step)
                queue = [apply(reduction.operator, row[0], _of_tests(reduction, row[0], passed, position))]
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


def _of_tests(reduction: Reduction, total: Value, passed: Expr, position: Poly) -> Expr:
    """The term that stands for a whole vector of tests."""
    if total.dtype is BOOL:
        found = Lanes("any", (passed,))
        return found if reduction.operator == "bitwise_or" else apply("invert", found)
    if reduction.operator == "add":
        return Lanes("count", (passed,))
    return apply("left_shift", Lanes("bits", (passed,)), convert(from_poly(position), UINT64))


def with_tests_for_terms(node: Map) -> Map:
    nodes, terms = terms_of(node)
    return changed(node, body=yielding(nodes, (a or b for a, b in zip(counted_tests(node), terms, strict=True))))


def counted_tests(node: Map) -> list[Expr | None]:
    """For each reduction that only counts a test, sets a bit for it or looks for it, the test, which takes no lanes."""

    def test_of(reduction: Reduction, term: Expr) -> Expr | None:
        match reduction.operator, term:
            case "add", Apply("cast", (test,)) if term.dtype is INT64 and test.dtype is BOOL:
                return test
            case "bitwise_or", Apply("where", (test, bit, Const(0))) if term.dtype is UINT64 and node.start is ZERO:
                return test if bit is apply("left_shift", Const(1, UINT64), convert(node.index, UINT64)) else None
            case "bitwise_or" | "bitwise_and", _ if term.dtype is BOOL:
                return term if reduction.operator == "bitwise_or" else apply("invert", term)
        return None

    return list(map(test_of, node.reductions, terms_of(node)[1]))
