"""Wavefront (loop skewing): the trips on each diagonal of a nest of two loops are independent.

for i in range(n):                      for d in range(n + m - 1):
    for j in range(m): f(i, j)    ->        map i on the diagonal: f(i, d - i)
"""

import itertools
from collections.abc import Callable, Iterable
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import facts_inside
from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Body, Loop, Map, Node
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.primitives.ranges import split_range
from thalweg.transforms.refusals import Refusal

_STEEPEST = 3


def _is_rectangle(outer: Loop) -> bool:
    inner, found = outer.body[0] if len(outer.body) == 1 else None, effects(outer)
    if not isinstance(inner, Loop) or outer.stop is None or inner.stop is None or inner.carried:
        return False
    is_plain = not (found.raises or found.leaves or found.passes)
    return is_plain and outer.index not in inner.start.symbols | inner.stop.symbols


def least_skew(outer: Loop, facts: Facts, aliases: Aliases) -> int | Refusal:
    """By how many inner trips, for each outer trip between, a trip may be ahead of one that it must precede."""
    if not _is_rectangle(outer):
        return Refusal(outer.location, "it is not a plain nest of two loops")
    inner, skew = cast(Loop, outer.body[0]), 0

    def is_too_far(theirs: Callable[[Value], Poly]) -> list[Poly]:
        later = poly(outer.index) - theirs(outer.index)
        return [later - 1, theirs(inner.index) - inner.index - later * skew - 1]

    while array := conflict_between(outer.body, outer.body, outer, facts, aliases, is_too_far):
        if (skew := skew + 1) >= _STEEPEST:
            return Refusal(outer.location, f"a trip needs a distant element of `{array.name}`")
    return skew


def by_diagonals(outer: Loop, skew: int, count: int, parts: Iterable[Body]) -> Loop:
    """`count` outer trips at a time, each behind the last. The inner body, cut into `parts`, gives a map for each."""
    inner, group, front, location = cast(Loop, outer.body[0]), Value("group"), Value("front"), outer.location
    lane, lag, across = Value(outer.index.name), skew + 1, inner.extent
    left = minimum(outer.extent - poly(group) * count, count)
    bounds = maximum(ceil_divide(poly(front) - across + 1, lag), 0), minimum(poly(front) // lag + 1, left)
    places = {
        outer.index: outer.start + poly(group) * count + lane,
        inner.index: inner.start + front - poly(lane) * lag,
    }
    maps = (Map(lane, *bounds, Substitution(places).body(part), location=location) for part in parts)
    sweep = Loop(front, ZERO, across + (left - 1) * lag, Substitution(renew=True).body(maps), location=location)
    return Loop(group, ZERO, ceil_divide(outer.extent, count), (sweep,), location=location)


def with_ramps(outer: Loop, skew: int, count: int, facts: Facts, steady: Callable[[Loop, Map], Node]) -> Loop:
    """For whole groups of trips. `steady` is given the diagonals that have them all, and the map over those."""
    inner = cast(Loop, outer.body[0])
    groups = by_diagonals(outer, skew, count, [inner.body])
    (sweep,), (inside,) = cast(tuple[Loop], groups.body), facts_inside(groups, facts)
    (trips,) = cast(tuple[Map], sweep.body)
    some = Loop(trips.index, trips.start, trips.stop, trips.body, location=inner.location)
    filling, rest = split_range(changed(sweep, body=(some,)), poly((count - 1) * (skew + 1)), inside)
    full, draining = split_range(rest, inner.extent, inside)
    trips = changed(trips, body=Substitution({sweep.index: full.index}).body(trips.body))
    return changed(groups, body=(filling, steady(changed(full, location=inner.location), trips), draining))


def jammed(outer: Loop, skew: int, count: int, facts: Facts) -> tuple[Loop, Loop]:
    """Scalar code for `count` outer trips at a time, each behind the last, so that their chains overlap."""

    def unrolled(full: Loop, trips: Map) -> Loop:
        each = (Substitution({trips.index: at}, renew=True).body(trips.body) for at in range(count))
        return changed(full, body=tuple(itertools.chain(*each)))

    rest = outer.start + facts.maximum(outer.extent, 0) // count * count
    return with_ramps(changed(outer, stop=rest), skew, count, facts, unrolled), changed(outer, start=rest)


def by_tiles(outer: Loop, height: int, width: int) -> Loop:
    """The tiles on each diagonal are a map. Assumes a skew of zero."""
    inner, front, down, location = cast(Loop, outer.body[0]), Value("front"), Value("tile"), outer.location
    rows, columns = (ceil_divide(loop.extent, size) for loop, size in ((outer, height), (inner, width)))
    top, left = outer.start + poly(down) * height, inner.start + (poly(front) - down) * width
    row = changed(inner, start=left, stop=minimum(left + width, inner.end))
    tile = changed(outer, start=top, stop=minimum(top + height, outer.end), body=(row,))
    tiles = Map(down, maximum(poly(front) - columns + 1, 0), minimum(poly(front) + 1, rows), (tile,), location=location)
    return Loop(front, ZERO, rows + columns - 1, (tiles,), location=location)
