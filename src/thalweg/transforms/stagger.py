"""Run two maps in one sweep, the second a few rows behind the first.

This is for maps that cannot be fused because each row of one depends on nearby rows of the other, as in a stencil
that is updated in place. The rows are split into bands that threads can share. Within a band the second map keeps
`lag` rows away from both ends, and a second sweep does the rows that are left. A temporary that only the two use
shrinks to a ring of rows for each band.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Memlet, Value, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, PolyLike, maximum, minimum, poly
from thalweg.transforms.fuse import why_not_within

_LONGEST_LAG = 4


class Pair(NamedTuple):
    """Row `t` of the first map's iterations lies beside row `t - shift` of the second's."""

    first: Map
    second: Map
    shift: int
    lag: int

    def first_at(self, row: PolyLike) -> Body:
        return Substitution({self.first.index: self.first.start + row}, renew=True).body(self.first.body)

    def second_at(self, row: PolyLike) -> Body:
        return Substitution({self.second.index: self.second.start + row - self.shift}, renew=True).body(
            self.second.body
        )


def as_pair(first: Map, second: Map, facts: Facts, aliases: Aliases) -> Pair | None:
    """Assumes that the maps are adjacent."""
    longer = (first.extent - second.extent).constant
    if longer is None or first.reductions or second.reductions or not facts.at_most(max(longer, 0), first.extent):
        return None
    if effects(first).raises or effects(second).raises:
        return None
    for lag in range(max((abs(longer) + 1) // 2, 1), _LONGEST_LAG + 1):
        pair = Pair(first, second, longer // 2, lag)
        # Only the first map's rows are known to exist, so the test assumes nothing about the range.
        if not why_not_within(first, pair.second_at(poly(first.index) - first.start), lag, facts, aliases):
            return pair
    return None


def _rolling_axis(array: Array, pair: Pair) -> int | None:
    """The axis of which each row of the first map writes one position, and which the second only reads near its own."""
    first, second = effects(pair.first), effects(pair.second)
    if array not in first.writes or array in second.writes or array in first.passes | second.passes:
        return None
    own, beside = poly(pair.first.index) - pair.first.start, poly(pair.second.index) - pair.second.start + pair.shift
    for axis, size in enumerate(array.shape):
        offsets = [(element.indices[axis] - beside).constant for element in second.accesses(array)]
        if size is pair.first.extent and all(element.indices[axis] is own for element in first.accesses(array)):
            if all(offset is not None and abs(offset) <= pair.lag for offset in offsets):
                return axis
    return None


class _Rings(Substitution):
    """A band keeps its first rows for the second sweep, and the rest go round a ring."""

    def __init__(self, pair: Pair, temporaries: Iterable[Array], bands: Poly, height: Poly) -> None:
        super().__init__()
        self.bands, self.height = bands, height
        self.kept, self.ring = 2 * pair.lag, 1 << (2 * pair.lag).bit_length()
        self.rings: dict[Array, tuple[Array, int]] = {}
        self.band: Poly | None = None
        for array in temporaries:
            if (axis := _rolling_axis(array, pair)) is not None:
                shape = [bands * (self.kept + self.ring) if at == axis else size for at, size in enumerate(array.shape)]
                self.rings[array] = Array(array.name, array.dtype, shape, order=array.order), axis

    def memlet(self, memlet: Memlet) -> Memlet:
        if memlet.array not in self.rings:
            return memlet
        array, axis = self.rings[memlet.array]
        band = self.band or minimum(memlet.indices[axis] // self.height, self.bands - 1)
        row = memlet.indices[axis] - band * self.height
        slot = band * (self.kept + self.ring) + minimum(row, (row - self.kept) % self.ring + self.kept)
        return Memlet(array, (*memlet.indices[:axis], slot, *memlet.indices[axis + 1 :]))

    def within(self, band: Poly | None, body: Body) -> Body:
        """`band` is the band of every row that the body touches, if that is known."""
        self.band, self.expressions = band, {}
        return self.body(body)


def stagger(pair: Pair, temporaries: Iterable[Array], bands: Poly) -> Body:
    """`temporaries` are arrays that nothing else uses. With more than one band, each must have `4 * lag` rows."""
    rows, lag, location = pair.first.extent, pair.lag, pair.first.location
    height = rows // bands
    rings = _Rings(pair, temporaries, bands, height)
    sweep, band, early, row, end, edge = (Value(name) for name in ("sweep", "band", "row", "row", "end", "row"))
    is_first, is_last = 1 - minimum(band, 1), 1 - minimum(bands - 1 - band, 1)
    low, high = height * band, height * (poly(band) + 1) + is_last * (rows - height * bands)

    ahead = Loop(early, low, minimum(low + 2 * lag, high), rings.within(poly(band), pair.first_at(early)))
    together = Loop(
        row, low + 2 * lag, high, rings.within(poly(band), pair.first_at(row) + pair.second_at(poly(row) - lag))
    )

    start, stop = low + is_first * pair.shift, high + is_last * (pair.second.extent + pair.shift - rows)
    pause = minimum(low + lag, stop)
    resume = maximum(high - lag, pause)
    bounds = start + (resume - start) * end, pause + (stop - pause) * end
    ends = Loop(end, ZERO, poly(2), (Loop(edge, *bounds, rings.within(None, pair.second_at(edge))),))

    # One map serves both sweeps, so that a band's edges stay with the thread that has its rows in cache.
    shared = Map(
        band, ZERO, bands, (Branch(compare("equal", sweep, 0), (ahead, together), (ends,)),), location=location
    )
    allocations = (Allocate(array, location=location) for array, _ in rings.rings.values())
    return *allocations, Loop(sweep, ZERO, poly(2), (shared,), location=location)
