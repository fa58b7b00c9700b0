"""Turn a product into a register-tiled kernel.

Whatever computes the factors runs once, as they are packed, and whatever uses the totals runs on each finished tile,
while it is in the cache. A sum has the `panels` order of `summation`, and the user's own loop keeps its order.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from thalweg.analysis.effects import is_contiguous
from thalweg.ir.expressions import LANE, Array, Const, Expr, Memlet, Read, Value, apply, compare, from_poly, replace
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, ceil_divide, maximum, minimum, poly
from thalweg.transforms.products import Product
from thalweg.transforms.summation import PANEL, start_value

_PACKED_TOGETHER = 8


class Tiling(NamedTuple):
    """A register tile is `rows` by `vectors` of `lanes`. A task has at most so many tiles down and across.

    With `packs_left` off, a left factor that is a plain read stays where it lies.
    """

    rows: int
    vectors: int
    lanes: int
    tiles_down: int
    tiles_across: int
    packs_left: bool = True


def tile(product: Product, tiling: Tiling, facts: Facts) -> Body:
    rows, columns = product[:2]
    # Only rows that have columns are packed: nothing says that the others are in bounds.
    if rows.index in columns.stop.symbols:
        rows = changed(rows, start=facts.maximum(rows.start, columns.start - (columns.stop - rows.index) + 1))
    elif rows.index in columns.start.symbols:
        rows = changed(rows, stop=facts.minimum(rows.stop, columns.stop - (columns.start - rows.index)))
    if facts.less(0, rows.extent):
        return _Tiler(product._replace(rows=rows), tiling, facts).build()
    tiled = _Tiler(product._replace(rows=rows), tiling, facts.assume(rows.extent - 1)).build()
    return (Branch(compare("less", 0, rows.extent), tiled, (), location=rows.location),)


class _Tiler:
    def __init__(self, product: Product, tiling: Tiling, facts: Facts) -> None:
        self.product, self.tiling, self.location = product, tiling, product.depth.location
        rows, columns = product[:2]
        self.first_column = columns.start.substitute({rows.index: rows.start})
        across = columns.stop.substitute({rows.index: rows.stop - 1}) - self.first_column
        self.m, self.n, self.k = rows.extent, facts.maximum(across, 0), facts.maximum(product.steps, 0)
        self.width = tiling.vectors * tiling.lanes
        self.panels, self.slabs = ceil_divide(self.n, self.width), maximum(ceil_divide(self.k, PANEL), 1)
        self.strips = ceil_divide(self.m, tiling.rows)
        self.blocks = ceil_divide(self.strips, tiling.tiles_down)
        # The strips are dealt out evenly, so that the last block is not a small one.
        self.strips_per_block = ceil_divide(self.strips, maximum(self.blocks, 1))
        most_rows = poly((self.strips_per_block.constant or tiling.tiles_down) * tiling.rows)
        # With one block of rows the right factor is used once, so each task packs just the part it is about to use.
        self.streams = self.blocks is ONE and (self.k.constant or PANEL) >= PANEL
        held = [poly(tiling.tiles_across), poly(PANEL)] if self.streams else [self.panels, self.k]
        self.first_panel = self.first_row = ZERO
        self.rights = {name: Array("packed_right", name.dtype, [*held, poly(self.width)]) for name in product.rights}
        self.lefts = {
            name: Array("packed_left", name.dtype, [self.slabs, most_rows, poly(min(self.k.constant or PANEL, PANEL))])
            for name, factor in product.lefts.items()
            if tiling.packs_left or not isinstance(factor, Read)
        }
        shape = [held[0] if self.streams else ONE, most_rows, poly(self.width)]
        self.sums = [Array("tile", total.dtype, shape) for total in product.totals]

    def map(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Map:
        return Map(index, poly(start), poly(stop), body, location=self.location)

    def loop(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Map:
        return Map(index, poly(start), poly(stop), body, schedule="serial", location=self.location)

    def each_slab(self, slab: Value, *body: Node) -> Loop:
        return Loop(slab, ZERO, self.slabs, body, location=self.location)

    def at(self, row: PolyLike = 0, column: PolyLike = 0, step: PolyLike = 0) -> Substitution:
        rows, columns, depth = self.product[:3]
        places = rows.start + row, self.first_column + column, depth.start + step
        return Substitution(dict(zip((rows.index, columns.index, depth.index), places, strict=True)), renew=True)

    def store(self, target: Memlet, value: Expr) -> Tasklet:
        return Tasklet(target, value, location=self.location)

    def columns_in(self, panel: Value) -> Poly:
        is_even = (self.n % self.width) is ZERO
        return poly(self.width) if is_even else minimum(self.n - poly(panel) * self.width, self.width)

    def depth_in(self, slab: Value) -> Poly:
        is_even = self.k.constant and not self.k.constant % PANEL
        return poly(PANEL) if is_even else minimum(self.k - poly(slab) * PANEL, PANEL)

    def packed(self, array: Array, panel: Value, slab: PolyLike, k: PolyLike, column: PolyLike) -> Memlet:
        if self.streams:
            return array.at(poly(panel) - self.first_panel, poly(k) - poly(slab) * PANEL, column)
        return array.at(panel, k, column)

    def summed(self, panel: Value, row: PolyLike, column: PolyLike) -> list[Memlet]:
        return [sums.at(poly(panel) - self.first_panel if self.streams else 0, row, column) for sums in self.sums]

    def pack_right(self, panels: tuple[Poly, Poly], slab: PolyLike, depth: Poly) -> Map:
        """These panels, for `depth` rows from the start of the slab."""
        panel, k, column, padding = Value("panel"), Value("k"), Value("j"), Value("j")
        place = self.at(column=poly(panel) * self.width + column, step=k)
        factors = {self.rights[name]: place.expr(factor) for name, factor in self.product.rights.items()}
        stores = (self.store(self.packed(array, panel, slab, k, column), value) for array, value in factors.items())
        copy = self.map(column, self.columns_in(panel), *stores)
        zeros = (self.store(self.packed(array, panel, slab, k, padding), Const(0, array.dtype)) for array in factors)
        pad = [self.map(padding, self.width, *zeros, start=copy.stop)] if copy.stop.constant is None else []
        first = poly(slab) * PANEL
        if not any(is_contiguous(read.memlet, column) for factor in factors.values() for read in factor.reads):
            return self.map(panel, panels[1], self.loop(k, first + depth, copy, *pad, start=first), start=panels[0])
        # The factor lies row by row, so a few rows at a time are dealt out to all the panels.
        top = first + poly(group := Value("rows")) * _PACKED_TOGETHER
        rows = self.loop(k, minimum(top + _PACKED_TOGETHER, first + depth), copy, *pad, start=top)
        return self.map(group, ceil_divide(depth, _PACKED_TOGETHER), self.loop(panel, panels[1], rows, start=panels[0]))

    def left_at(self, name: Value, slab: Value, row: PolyLike, k: Value) -> Expr:
        """Rows past the end repeat the last, and their totals are not used."""
        row = self.first_row + row
        place = self.at(
            row if self.m % self.tiling.rows is ZERO else minimum(row, self.m - 1), 0, poly(slab) * PANEL + k
        )
        return place.expr(self.product.lefts[name])

    def pack_left(self, strips: Poly) -> Map:
        slab, row, k = Value("slab"), Value("i"), Value("k")
        stores = [
            self.store(array.at(slab, row, k), self.left_at(name, slab, row, k)) for name, array in self.lefts.items()
        ]
        height = strips * self.tiling.rows
        return self.loop(row, height, self.loop(slab, self.slabs, self.map(k, self.depth_in(slab), *stores)))

    def register_tile(self, panel: Value, slab: Value, strip: Value) -> Body:
        tiling, product, k, shape = self.tiling, self.product, Value("k"), (poly(self.tiling.lanes),)
        places: list[Memlet] = []
        totals: list[Value] = []
        following: list[Expr] = []
        for down, across in itertools.product(range(tiling.rows), range(tiling.vectors)):
            row, column = poly(strip) * tiling.rows + down, poly(LANE) + across * tiling.lanes
            names: dict[Value, Expr] = {total: total.renewed(tiling.lanes) for total in product.totals}
            totals += cast(Iterable[Value], names.values())
            for name in product.lefts:
                packed = self.lefts.get(name)
                names[name] = Read(packed.at(slab, row, k)) if packed else self.left_at(name, slab, row, k)
            for name, array in self.rights.items():
                names[name] = Read(
                    self.packed(array, panel, slab, poly(slab) * PANEL + k, column)._replace(shape=shape)
                )
            following += (replace(update, names) for update in product.updates)
            places += (place._replace(shape=shape) for place in self.summed(panel, row, column))
        results = tuple(total.renewed() for total in totals)
        reductions = getattr(product.depth, "reductions", ()) * (tiling.rows * tiling.vectors)
        starts = [start_value(r, total.dtype, tiling.lanes) for r, total in zip(reductions, totals, strict=False)]
        body, initial = (Yield(tuple(following)),), tuple(starts or map(Read, places))
        sweep = Loop(k, ZERO, self.depth_in(slab), body, tuple(totals), initial, results, location=self.location)
        first = tuple(map(self.store, places, results))
        if self.slabs.constant == 1 or not reductions:
            return sweep, *first
        added = (
            apply(r.operator, Read(place), result) for r, place, result in zip(reductions, places, results, strict=True)
        )
        return sweep, Branch(compare("equal", slab, 0), first, tuple(map(self.store, places, added)))

    def for_each_total(self, panel: Value, strips: Poly, body: Callable[[list[Memlet]], Iterable[Node]]) -> Map:
        """Run the user's code on the part of the panel that the task has."""
        row, column, columns = Value("i"), Value("j"), self.product.columns
        place = self.at(self.first_row + row, poly(panel) * self.width + column)
        start, stop, origin = ZERO, self.columns_in(panel), self.first_column + poly(panel) * self.width
        if self.product.rows.index in columns.start.symbols:
            start = maximum(place.poly(columns.start) - origin, 0)
        elif self.product.is_triangular:
            stop = minimum(place.poly(columns.stop) - origin, self.width)
        each = self.map(column, stop, *place.body(body(self.summed(panel, row, column))), start=start)
        return self.loop(row, minimum(strips * self.tiling.rows, self.m - self.first_row), each)

    def prologue(self, panel: Value, strips: Poly) -> Body:
        if isinstance(depth := self.product.depth, Map):
            return ()
        initial = cast(tuple[Expr, ...], depth.initial)
        return (self.for_each_total(panel, strips, lambda at: (*self.product.before, *map(self.store, at, initial))),)

    def epilogue(self, panel: Value, strips: Poly) -> Map:
        depth, results = self.product.depth, cast(tuple[Value, ...], self.product.depth.results)
        before = self.product.before if isinstance(depth, Map) else ()
        return self.for_each_total(
            panel, strips, lambda at: (*before, *map(Tasklet, results, map(Read, at)), *self.product.after)
        )

    def if_inside(self, rows: tuple[Poly, Poly], panels: tuple[Poly, Poly], *body: Node) -> Body:
        """The body, unless these rows and panels lie wholly outside the triangle."""
        if not self.product.is_triangular:
            return body
        columns, (first, stop) = self.product.columns, (self.first_column + panel * self.width for panel in panels)
        if self.product.rows.index in columns.start.symbols:
            return (Branch(compare("less", self.at(rows[0]).poly(columns.start), stop), body, ()),)
        return (Branch(compare("less", first, self.at(rows[1] - 1).poly(columns.stop)), body, ()),)

    def build(self) -> Body:
        task, panel, slab, strip = Value("task"), Value("panel"), Value("slab"), Value("strip")
        across, down = self.tiling.tiles_across, self.tiling.rows
        groups = ceil_divide(self.panels, across)
        named: list[Node] = []

        def name(text: str, polynomial: Poly) -> Poly:
            if not polynomial.divides_by_unknown:
                return polynomial
            named.append(Tasklet(value := Value(text), from_poly(polynomial), location=self.location))
            return poly(value)

        first_strip = name("first_strip", poly(task) // groups * self.strips_per_block)
        self.first_panel, self.first_row = name("first_panel", poly(task) % groups * across), first_strip * down
        strips = name("strips", minimum(self.strips_per_block, self.strips - first_strip))
        panels = self.first_panel, minimum(self.first_panel + across, self.panels)
        top, one = self.first_row + poly(strip) * down, (poly(panel), poly(panel) + 1)
        tiles = self.loop(
            strip, strips, *self.if_inside((top, top + down), one, *self.register_tile(panel, slab, strip))
        )

        def each_panel(*body: Node) -> Node:
            return Substitution(renew=True).node(self.loop(panel, panels[1], *body, start=panels[0]))

        each: list[Node] = [
            *map(Allocate, (*self.lefts.values(), *self.sums)),
            *[self.pack_left(strips)] * bool(self.lefts),
        ]
        shared: list[Node] = [*map(Allocate, self.rights.values())]
        prologue, epilogue = self.prologue(panel, strips), self.epilogue(panel, strips)
        if self.streams:
            multiply = self.each_slab(slab, self.pack_right(panels, slab, self.depth_in(slab)), each_panel(tiles))
            each += (*shared, *map(each_panel, prologue), multiply, each_panel(epilogue))
            shared = []
        else:
            each.append(each_panel(*prologue, self.each_slab(slab, tiles), epilogue))
            shared.append(self.pack_right((ZERO, self.panels), 0, self.k))
        rows = self.first_row, self.first_row + strips * down
        return *shared, self.map(task, self.blocks * groups, *named, *self.if_inside(rows, panels, *each))
