"""Expand scans, gathers and scatters into loops. The interpreter runs these too."""

from collections.abc import Sequence

from thalweg.errors import Location
from thalweg.ir.dtypes import INT64, DType, accumulator, kind_of
from thalweg.ir.expressions import AXES, Expr, Memlet, Read, Value, all_of, apply, compare, convert, from_poly
from thalweg.ir.nodes import (
    Body,
    Branch,
    Check,
    Failure,
    Gather,
    Indexed,
    Loop,
    Map,
    Operand,
    Scan,
    Scatter,
    Tasklet,
    Yield,
)
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly, product

# Rows shorter than this do not fill a vector, so their running results are better kept in registers.
_LEAST_ROW = 4


def element_of(data: Operand, positions: Sequence[Poly]) -> Expr:
    if isinstance(data, Memlet):
        return Read(data.view(positions))
    return Substitution(dict(zip(AXES, positions, strict=False))).expr(data)


def out_of_bounds(index: Poly, axis: int, size: Poly) -> tuple[str | Expr, ...]:
    return "index ", from_poly(index), f" is out of bounds for axis {axis} with size ", from_poly(size)


class Space:
    """An index for each of some axes of a shape. Any other axis is at the position `around`."""

    def __init__(
        self, shape: Sequence[Poly], axes: Sequence[int], location: Location | None, around: Sequence[Poly] = ()
    ) -> None:
        self.shape, self.location = shape, location
        self.indices = {axis: Value("i") for axis in axes if shape[axis] is not ONE}
        self.at = [poly(self.indices.get(axis, other)) for axis, other in enumerate(around or [ZERO] * len(shape))]

    def nest(self, body: Body, kind: type[Map | Loop] = Map) -> Body:
        for axis, index in reversed(self.indices.items()):
            body = (kind(index, ZERO, self.shape[axis], body, location=self.location),)
        return body


def _tallied(total: Expr, term: Expr) -> Expr:
    """A step of a sum that a schedule may take in another order."""
    if total.dtype.kind == "c":
        return apply("complex", *(_tallied(apply(part, total), apply(part, term)) for part in ("real", "imag")))
    working = accumulator(term.dtype)
    return convert(apply("tally", convert(total, working), convert(term, working)), total.dtype)


def _combined(operator: str, total: Expr, term: Expr, compute: DType | None, may_regroup: bool) -> Expr:
    term = convert(term, compute or term.dtype)
    if may_regroup and operator == "add" and kind_of(total.dtype) + kind_of(term.dtype) in ("ff", "cc"):
        return _tallied(total, term)
    return convert(apply(operator, convert(total, term.dtype), term), total.dtype)


def expand_scan(node: Scan, source: Operand, output: Memlet) -> Body:
    axis, location, order, index = node.axis, node.location, output.order, Value("k")
    outer, inner = order[: order.index(axis)], order[order.index(axis) + 1 :]
    row = product(node.shape[other] for other in inner).constant
    is_by_lines = row is not None and row < _LEAST_ROW
    around = Space(node.shape, outer + inner if is_by_lines else outer, location)

    def at(positions: Sequence[Poly], along: Poly) -> list[Poly]:
        return [*positions[:axis], along, *positions[axis + 1 :]]

    def store(positions: Sequence[Poly], value: Expr) -> Tasklet:
        return Tasklet(output.view(positions), convert(value, node.dtype), location=location)

    body: Body
    if is_by_lines:
        first, running, following, last = (Value("running", node.dtype) for _ in range(4))
        term, here = Value("term", source.dtype), at(around.at, poly(index))
        load = Tasklet(term, element_of(source, here), location=location)
        step = _combined(node.operator, running, term, node.compute, node.dtype.char in "fd")
        trip = load, Tasklet(following, step, location=location), store(here, following), Yield((following,))
        start = Tasklet(first, convert(element_of(source, around.at), node.dtype), location=location)
        loop = Loop(index, ONE, node.shape[axis], trip, (running,), (first,), (last,), location=location)
        body = start, store(around.at, first), loop
    else:
        top, rest = (Space(node.shape, inner, location, at(around.at, along)) for along in (ZERO, poly(index)))
        before = Read(output.view(at(rest.at, poly(index) - 1)))
        step = _combined(node.operator, before, element_of(source, rest.at), node.compute, False)
        loop = Loop(index, ONE, node.shape[axis], rest.nest((store(rest.at, step),)), location=location)
        body = *top.nest((store(top.at, element_of(source, top.at)),)), loop
    return (Branch(compare("less", 0, node.shape[axis]), around.nest(body), (), location=location),)


def _located(node: Indexed, indices: Sequence[Operand], positions: Sequence[Poly]) -> tuple[Body, list[Poly]]:
    """What checks the indices at a position of the tensor, and the position in the table that they come to."""
    body: Body = ()
    found, location = list(positions), node.location
    for at, (data, number) in enumerate(zip(indices, node.numbers, strict=True), node.rank):
        given, index, size = Value("index"), Value("index"), node.shape[at]
        loaded = convert(element_of(data, [positions[axis] for axis in node.index_axes]), INT64)
        wrapped = apply("where", compare("less", given, 0), from_poly(poly(given) + size), given)
        inside = all_of(compare("greater_equal", index, 0), compare("less", index, size))
        check = Check(inside, Failure("IndexError", out_of_bounds(poly(given), number, size)), location=location)
        body += Tasklet(given, loaded, location=location), Tasklet(index, wrapped, location=location), check
        found[at] = poly(index)
    return body, [found[axis] for axis in node.table]


def _checks(node: Indexed, indices: Sequence[Operand], only_if_empty: bool) -> Body:
    """Indices are checked even where each picks an empty part of the table."""
    space = Space(node.shape, node.index_axes, node.location)
    checks = space.nest(_located(node, indices, space.at)[0])
    part = product(node.shape[axis] for axis in node.table if axis < node.rank)
    if not only_if_empty or part is ZERO:
        return checks
    return () if part.constant else (Branch(compare("equal", part, 0), checks, (), location=node.location),)


def expand_gather(node: Gather, inputs: Sequence[Operand], output: Memlet) -> Body:
    space, (table, *indices) = Space(node.shape, output.order, node.location), inputs
    body, place = _located(node, indices, space.at)
    body += (Tasklet(found := Value("found", table.dtype), element_of(table, place), location=node.location),)
    value = convert(convert(found, node.compute or table.dtype), node.dtype)
    store = Tasklet(output.view(space.at[: node.rank]), value, location=node.location)
    return *_checks(node, indices, True), *space.nest((*body, store))


def expand_scatter(node: Scatter, inputs: Sequence[Operand], table: Memlet, is_seen: bool) -> Body:
    """Its loops become maps where scheduling finds that they can. A table that `is_seen` after a failure waits."""
    space, (source, *indices) = Space(node.shape, node.order, node.location), inputs
    body, place = _located(node, indices, space.at)
    target, value = table.view(place), element_of(source, space.at[: node.rank])
    body += (Tasklet(term := Value("term", value.dtype), value, location=node.location),)
    if node.operator:
        body += (Tasklet(before := Value("before", node.dtype), Read(target), location=node.location),)
        value = _combined(node.operator, before, term, node.compute, True)
    else:
        value = convert(convert(term, node.compute or term.dtype), node.dtype)
    store = Tasklet(target, value, location=node.location)
    return *_checks(node, indices, not is_seen), *space.nest((*body, store), Loop)
