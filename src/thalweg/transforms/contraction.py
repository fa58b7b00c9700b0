"""Turn a nest that amounts to a matrix product into a register-tiled kernel.

Whatever computes the two factors runs once, as they are packed, and whatever uses the sum runs on each finished
tile, while it is in the cache. The sum has the `panels` order of `summation`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import LANE, Apply, Array, Const, Expr, Memlet, Read, Value, apply, compare, from_poly
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, ceil_divide, maximum, minimum, poly
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.summation import PANEL, accumulate, start_value

_PACKED_TOGETHER = 8


class Product(NamedTuple):
    """`left` varies with the rows but not the columns, and `right` the other way round."""

    rows: Map
    columns: Map
    depth: Map
    operator: str
    left: Expr
    right: Expr


class Tiling(NamedTuple):
    """A register tile is `rows` by `vectors` of `lanes`. A task has at most so many tiles down and across."""

    rows: int
    vectors: int
    lanes: int
    tiles_down: int
    tiles_across: int


def as_product(node: Node) -> Product | None:
    nest = perfect_nest(node)
    if len(nest) != 2:
        return None
    rows, columns = nest
    sums = [
        inner for inner in columns.body if isinstance(inner, Map) and any(r.order == "panels" for r in inner.reductions)
    ]
    if len(sums) != 1:
        return None
    (depth,), around = sums, effects_of(inner for inner in columns.body if inner is not sums[0])
    match depth.body:
        case (Yield((Apply("product" | "multiply" as operator, factors),)),) if (
            factors[0].dtype.itemsize >= 4 and factors[0].dtype.kind != "c"
        ):
            left, right = (
                factors if rows.index in factors[0].symbols or columns.index in factors[1].symbols else factors[::-1]
            )
        case _:
            return None
    is_separate = columns.index not in left.symbols and rows.index not in right.symbols
    is_rectangular = depth.start is ZERO and depth.stop.symbols.isdisjoint((rows.index, columns.index))
    is_alone = effects(depth).uses.isdisjoint(around.defines) and not any(
        a in around.writes for a in effects(depth).reads
    )
    return Product(rows, columns, depth, operator, left, right) if is_separate and is_rectangular and is_alone else None


def products_in(*nodes: Node) -> Iterator[Product]:
    for node in nodes:
        if found := as_product(node):
            yield found
        else:
            yield from products_in(*(inner for body in bodies(node) for inner in body))


def tile(product: Product, tiling: Tiling, facts: Facts) -> Body:
    return _Tiler(product, tiling, facts).build()


class _Tiler:
    def __init__(self, product: Product, tiling: Tiling, facts: Facts) -> None:
        self.product, self.tiling, self.location = product, tiling, product.depth.location
        self.m, self.n, self.k = (facts.maximum(level.extent, 0) for level in product[:3])
        self.width = tiling.vectors * tiling.lanes
        self.panels, self.slabs = ceil_divide(self.n, self.width), maximum(ceil_divide(self.k, PANEL), 1)
        self.strips = ceil_divide(self.m, tiling.rows)
        self.blocks = ceil_divide(self.strips, tiling.tiles_down)
        # The strips are dealt out evenly, so that the last block is not a small one.
        self.strips_per_block = ceil_divide(self.strips, maximum(self.blocks, 1))
        dtype, most_rows = product.left.dtype, (self.strips_per_block.constant or tiling.tiles_down) * tiling.rows
        # With one block of rows the right factor is used once, so each task packs just the part it is about to use.
        self.streams = self.blocks is ONE and (self.k.constant or PANEL) >= PANEL
        held = [poly(tiling.tiles_across), poly(PANEL)] if self.streams else [self.panels, self.k]
        self.right = Array("packed_right", dtype, [*held, poly(self.width)])
        self.first_panel = ZERO
        self.left = Array(
            "packed_left", dtype, [self.slabs, poly(most_rows), poly(min(self.k.constant or PANEL, PANEL))]
        )
        self.sums = Array("tile", dtype, [held[0] if self.streams else ONE, poly(most_rows), poly(self.width)])

    def map(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Map:
        return Map(index, poly(start), poly(stop), body, location=self.location)

    def loop(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Map:
        return Map(index, poly(start), poly(stop), body, schedule="serial", location=self.location)

    def at(self, row: PolyLike = 0, column: PolyLike = 0, depth: PolyLike = 0) -> Substitution:
        rows, columns, inner = self.product[:3]
        return Substitution({rows.index: rows.start + row, columns.index: columns.start + column, inner.index: depth})

    def store(self, target: Memlet, value: Expr) -> Tasklet:
        return Tasklet(target, value, location=self.location)

    def columns_in(self, panel: Value) -> Poly:
        is_even = (self.n % self.width) is ZERO
        return poly(self.width) if is_even else minimum(self.n - poly(panel) * self.width, self.width)

    def depth_in(self, slab: Value) -> Poly:
        return (
            poly(PANEL)
            if self.k.constant and not self.k.constant % PANEL
            else minimum(self.k - poly(slab) * PANEL, PANEL)
        )

    def packed(self, panel: Value, slab: PolyLike, k: PolyLike, column: PolyLike) -> Memlet:
        if self.streams:
            return self.right.at(poly(panel) - self.first_panel, poly(k) - poly(slab) * PANEL, column)
        return self.right.at(panel, k, column)

    def summed(self, panel: Value, row: PolyLike, column: PolyLike) -> Memlet:
        return self.sums.at(poly(panel) - self.first_panel if self.streams else 0, row, column)

    def pack_right(self, panels: tuple[Poly, Poly], slab: PolyLike, depth: Poly) -> Map:
        """These panels, for `depth` rows from the start of the slab."""
        panel, k, column, padding = Value("panel"), Value("k"), Value("j"), Value("j")
        factor = self.at(column=poly(panel) * self.width + column, depth=k).expr(self.product.right)
        copy = self.map(column, self.columns_in(panel), self.store(self.packed(panel, slab, k, column), factor))
        zero = self.store(self.packed(panel, slab, k, padding), Const(0, factor.dtype))
        pad = [self.map(padding, self.width, zero, start=copy.stop)] if copy.stop.constant is None else []
        first = poly(slab) * PANEL
        if not any(read.memlet.address.slope(column) is poly(read.dtype.itemsize) for read in factor.reads):
            return self.map(panel, panels[1], self.loop(k, first + depth, copy, *pad, start=first), start=panels[0])
        # The factor lies row by row, so a few rows at a time are dealt out to all the panels.
        top = first + poly(group := Value("rows")) * _PACKED_TOGETHER
        rows = self.loop(k, minimum(top + _PACKED_TOGETHER, first + depth), copy, *pad, start=top)
        return self.map(group, ceil_divide(depth, _PACKED_TOGETHER), self.loop(panel, panels[1], rows, start=panels[0]))

    def pack_left(self, first_row: Poly, strips: Poly) -> Map:
        """Rows past the end repeat the last, and their sums are not used."""
        slab, row, k = Value("slab"), Value("i"), Value("k")
        source = self.at(row=minimum(first_row + row, self.m - 1), depth=poly(slab) * PANEL + k)
        copy = self.map(k, self.depth_in(slab), self.store(self.left.at(slab, row, k), source.expr(self.product.left)))
        return self.loop(row, strips * self.tiling.rows, self.loop(slab, self.slabs, copy))

    def register_tile(self, panel: Value, slab: Value, strip: Value) -> Body:
        tiling, (reduction,), dtype, k = self.tiling, self.product.depth.reductions, self.sums.dtype, Value("k")
        shape, places, following = (poly(tiling.lanes),), [], []
        totals = [Value("total", dtype, tiling.lanes) for _ in range(tiling.rows * tiling.vectors)]
        for at, total in enumerate(totals):
            row, column = (
                poly(strip) * tiling.rows + at // tiling.vectors,
                poly(LANE) + at % tiling.vectors * tiling.lanes,
            )
            right = Read(self.packed(panel, slab, poly(slab) * PANEL + k, column)._replace(shape=shape))
            following.append(
                accumulate(reduction, total, apply(self.product.operator, Read(self.left.at(slab, row, k)), right))
            )
            places.append(self.summed(panel, row, column)._replace(shape=shape))
        results = tuple(total.renewed() for total in totals)
        starts = (start_value(reduction, dtype, tiling.lanes),) * len(totals)
        sweep = Loop(
            k,
            ZERO,
            self.depth_in(slab),
            (Yield(tuple(following)),),
            tuple(totals),
            starts,
            results,
            location=self.location,
        )
        first = tuple(map(self.store, places, results))
        if self.slabs.constant == 1:
            return sweep, *first
        later = tuple(
            self.store(place, apply("add", Read(place), result)) for place, result in zip(places, results, strict=True)
        )
        return sweep, Branch(compare("equal", slab, 0), first, later)

    def epilogue(self, panel: Value, first_row: Poly, strips: Poly) -> Map:
        row, column, depth = Value("i"), Value("j"), self.product.depth
        finished = Tasklet(depth.results[0], Read(self.summed(panel, row, column)), location=self.location)
        body = (finished if node is depth else node for node in self.product.columns.body)
        placed = self.at(first_row + row, poly(panel) * self.width + column).body(body)
        return self.loop(
            row,
            minimum(strips * self.tiling.rows, self.m - first_row),
            self.map(column, self.columns_in(panel), *placed),
        )

    def build(self) -> Body:
        task, panel, slab, strip = Value("task"), Value("panel"), Value("slab"), Value("strip")
        across = self.tiling.tiles_across
        groups = ceil_divide(self.panels, across)
        named: list[Node] = []

        def name(text: str, polynomial: Poly) -> Poly:
            if not polynomial.divides_by_unknown:
                return polynomial
            named.append(Tasklet(value := Value(text), from_poly(polynomial), location=self.location))
            return poly(value)

        first_strip = name("first_strip", poly(task) // groups * self.strips_per_block)
        first_panel = name("first_panel", poly(task) % groups * across)
        strips = name("strips", minimum(self.strips_per_block, self.strips - first_strip))
        first_row = first_strip * self.tiling.rows
        self.first_panel, last_panel = first_panel, minimum(first_panel + across, self.panels)
        tiles = self.loop(strip, strips, *self.register_tile(panel, slab, strip))
        each: Body = (*named, Allocate(self.left), Allocate(self.sums), self.pack_left(first_row, strips))
        if not self.streams:
            finish = self.loop(slab, self.slabs, tiles), self.epilogue(panel, first_row, strips)
            tasks = self.map(
                task, self.blocks * groups, *each, self.loop(panel, last_panel, *finish, start=first_panel)
            )
            return Allocate(self.right), self.pack_right((ZERO, self.panels), 0, self.k), tasks
        packing, done = self.pack_right((first_panel, last_panel), slab, self.depth_in(slab)), Value("panel")
        multiply = self.loop(slab, self.slabs, packing, self.loop(panel, last_panel, tiles, start=first_panel))
        epilogues = self.loop(done, last_panel, self.epilogue(done, first_row, strips), start=first_panel)
        return (self.map(task, groups, *each, Allocate(self.right), multiply, epilogues),)
