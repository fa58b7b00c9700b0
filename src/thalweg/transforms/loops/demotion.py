"""Scalar demotion: keep in memory the totals of a nest of two loops, if its trips may add to them in any order.

    for i in range(n):                          cell[()] = m
        for j in range(k):                      for i in range(n):
            m = max(m, abs(f(i, j)))      ->        for j in range(k): cell[()] = max(cell[()], abs(f(i, j)))

The nest then carries nothing, and its trips may be reordered wherever those of the nest without its totals may.
"""

from typing import NamedTuple, cast

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Expr, Read, Value
from thalweg.ir.nodes import Allocate, Body, Loop, Tasklet, Yield
from thalweg.ir.traversal import changed, falls_through, split_yield
from thalweg.transforms.loops.parallelise import as_totals
from thalweg.transforms.refusals import Refusal


class Demoted(NamedTuple):
    before: Body
    nest: Loop
    after: Body
    without_totals: Loop


def with_totals_in_memory(outer: Loop) -> Demoted | Refusal:
    match outer.body:
        case (Loop() as inner, Yield(passed)) if (inner.initial, inner.results) == (
            outer.carried,
            passed,
        ) and falls_through(inner.body):
            split = as_totals(inner, (), True, True)
        case _:
            return Refusal(outer.location, "it is not a plain nest of two loops")
    if isinstance(split, Refusal):
        return split
    if any(len(total.shares) > 1 for total in split[1]):
        return Refusal(outer.location, "the sign of an extreme that is zero depends on the order")
    if not effects(changed(inner, initial=())).uses.isdisjoint(outer.carried):
        return Refusal(outer.location, "a row needs the totals as the rows before it left them")
    cells, location = [Array(own.name, own.dtype, ()) for own in outer.carried], outer.location

    def loads(values: tuple[object, ...]) -> Body:
        pairs = zip(values, cells, strict=True)
        return tuple(Tasklet(cast(Value, value), Read(cell.at()), location=location) for value, cell in pairs)

    def stores(values: tuple[object, ...]) -> Body:
        pairs = zip(values, cells, strict=True)
        return tuple(Tasklet(cell.at(), cast(Expr, value), location=location) for value, cell in pairs)

    def nest(body: Body) -> Loop:
        trips = changed(inner, body=body, carried=(), initial=(), results=())
        return changed(outer, body=(trips,), carried=(), initial=(), results=())

    nodes, following = split_yield(inner.body)
    before = *(Allocate(cell, location=location) for cell in cells), *stores(outer.initial)
    whole = nest((*loads(inner.carried), *nodes, *stores(following)))
    return Demoted(before, whole, loads(outer.results), nest(split[0]))
