"""Register tiling with packing, as in BLIS: turn a product into a blocked kernel.

    map i, j:                         map task, for slab of k:
        C[i, j] = sum over k    ->        pack B; for block of rows: pack A
                                              for each tile: a few rows by a few vectors, in registers

A task has a rectangle of the result, and goes through the depth a slab at a time. It packs the right factor's slab,
and then for each block of its rows packs the left's and multiplies. Whatever computes the factors runs as they are
packed, and whatever uses the totals runs on each finished block, while it is in the cache. Weights that are
packed already are decoded in registers instead. A sum has the `panels`
order of `summation`, and the user's own loop keeps its order.
"""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from thalweg.analysis.cost import estimate
from thalweg.analysis.effects import is_contiguous
from thalweg.ir.dtypes import INT32
from thalweg.ir.expressions import (
    AXES,
    LANE,
    Apply,
    Array,
    Const,
    Expr,
    Lanes,
    Memlet,
    Read,
    Value,
    apply,
    compare,
    from_poly,
    replace,
    subexpressions,
)
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed, reductions_of
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, ceil_divide, maximum, minimum, poly
from thalweg.transforms.loops.unroll import unroll_loop
from thalweg.transforms.products.dot_products import with_matrix_products
from thalweg.transforms.products.recognition import BLOCK, Product, is_stored
from thalweg.transforms.summation import PANEL, start_value

_PACKED_TOGETHER, _STREAMED_AHEAD = 8, 4096


class Tiling(NamedTuple):
    """A register tile is `rows` by `vectors` of `lanes`. A strip is one tile high, and a panel one tile wide.

    A block has so many strips, and a task at most so many strips and panels. The number of tasks is a multiple of
    `team` if it can be. With `packs_left` off, a left factor that is a plain read stays where it lies. With
    `packs_right` off, which takes a blocked product, the right factors are computed in the registers of each tile.
    With `pairs_rows`, two rows share each instruction that multiplies bytes.
    """

    rows: int
    vectors: int
    lanes: int
    block_strips: int
    task_strips: int
    task_panels: int
    team: int
    packs_left: bool
    packs_right: bool = True
    pairs_rows: bool = False
    prefetches: bool = False


def tile(product: Product, tiling: Tiling, facts: Facts) -> Body:
    rows, columns = product[:2]
    # Only rows that have columns are packed: nothing says that the others are in bounds.
    if rows.index in columns.stop.symbols:
        rows = changed(rows, start=facts.maximum(rows.start, columns.start - (columns.stop - rows.index) + 1))
    elif rows.index in columns.start.symbols:
        rows = changed(rows, stop=facts.minimum(rows.stop, columns.stop - (columns.start - rows.index)))
    return _Tiler(product._replace(rows=rows), tiling, facts).build()


class _Tiler:
    def __init__(self, product: Product, tiling: Tiling, facts: Facts) -> None:
        self.product, self.tiling, self.location = product, tiling, product.depth.location
        self.named: list[Node] = []
        rows, columns = product[:2]
        self.first_column = columns.start.substitute({rows.index: rows.start})
        across = columns.stop.substitute({rows.index: rows.stop - 1}) - self.first_column
        self.m, self.n, self.k = (facts.maximum(size, 0) for size in (rows.extent, across, product.steps))
        self.width, self.slabs = tiling.vectors * tiling.lanes, maximum(ceil_divide(self.k, PANEL), 1)
        self.strips, self.panels = ceil_divide(self.m, tiling.rows), ceil_divide(self.n, self.width)
        self.task_strips, self.task_panels = self.task_size()
        self.slab, self.top, self.left_edge = Value("slab"), ZERO, ZERO
        self.block_top = ZERO
        depth = poly(min(self.k.constant or PANEL, PANEL))
        strips, panels = (
            self.task_strips.constant or tiling.task_strips,
            self.task_panels.constant or tiling.task_panels,
        )
        self.block_strips = math.ceil(strips / math.ceil(strips / tiling.block_strips))
        self.rights = {
            name: Array("packed_right", name.dtype, [poly(panels), depth, poly(self.width)])
            for name in product.rights
            if tiling.packs_right
        }
        # Each left factor is packed in the order in which it lies.
        self.is_transposed = any(
            is_contiguous(r.memlet, rows.index) for left in product.lefts.values() for r in left.reads
        )
        packed = [name for name, factor in product.lefts.items() if tiling.packs_left or not is_stored(factor)]
        shape, order = [poly(self.block_strips), poly(tiling.rows), depth], (0, 2, 1) if self.is_transposed else None
        self.lefts = {name: Array("packed_left", name.dtype, shape, order=order).whole for name in packed}
        if not tiling.packs_right and packed and all(name.dtype.itemsize == 4 for name in packed):
            # There may be dozens, which one pointer must serve.
            words = Array("packed_left", INT32, [*shape, poly(len(packed))], order=(0, 2, 1, 3))
            for at, name in enumerate(packed):
                place = words.whole.view([*AXES[:3], at], shape)
                self.lefts[name] = place._replace(part=None if name.dtype is INT32 else (name.dtype, 0))
        # One panel to spare keeps the rows out of each other's sets in the cache.
        shape = [
            poly((self.block_strips if self.slabs is ONE else strips) * tiling.rows),
            poly((panels | 1) * self.width),
        ]
        self.sums = [Array("tile", total.dtype, shape) for total in product.totals]

    def name(self, text: str, polynomial: Poly) -> Poly:
        if polynomial.constant is not None:
            return polynomial
        self.named.append(Tasklet(value := Value(text), from_poly(polynomial), location=self.location))
        value.typical = estimate(polynomial)
        return poly(value)

    def taken(self) -> list[Node]:
        named, self.named = self.named, []
        return named

    def task_size(self) -> tuple[Poly, Poly]:
        """The longer side is cut for the team first. Even parts waste the least, and none is thinner than a block."""
        tiling, sizes, team = self.tiling, [], poly(self.tiling.team)
        sides = [(self.strips, tiling.task_strips, tiling.block_strips // 2), (self.panels, tiling.task_panels, 2)]
        is_wide = estimate(self.n) > estimate(self.m)
        for count, most, least in sides[:: -1 if is_wide else 1]:
            needed = ceil_divide(count, most)
            parts = self.name(
                "parts", maximum(maximum(minimum(ceil_divide(needed, team) * team, count // max(least, 1)), needed), 1)
            )
            sizes.append(self.name("size", maximum(ceil_divide(count, parts), 1)))
            team = self.name("team", ceil_divide(team, parts))
        return (sizes[1], sizes[0]) if is_wide else (sizes[0], sizes[1])

    def map(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Map:
        return Map(index, poly(start), poly(stop), body, location=self.location)

    def loop(self, index: Value, stop: PolyLike, *body: Node, start: PolyLike = 0) -> Loop:
        return Loop(index, poly(start), poly(stop), body, location=self.location)

    def store(self, target: Memlet, value: Expr) -> Tasklet:
        return Tasklet(target, value, location=self.location)

    def at(self, row: PolyLike = 0, column: PolyLike = 0, step: PolyLike = 0) -> Substitution:
        """The user's indices, for a row of the block, a column of the task and a step of the slab."""
        rows, columns, depth = self.product[:3]
        row = self.top + self.block_top + row
        # Rows past the end repeat the last, and their totals are not used.
        row = row if self.m % self.tiling.rows is ZERO else minimum(row, self.m - 1)
        places = (
            rows.start + row,
            self.first_column + self.left_edge + column,
            depth.start + poly(self.slab) * PANEL + step,
        )
        return Substitution(dict(zip((rows.index, columns.index, depth.index), places, strict=True)), renew=True)

    @property
    def depth(self) -> Poly:
        is_even = self.k.constant and not self.k.constant % PANEL
        return (
            poly(PANEL)
            if is_even
            else self.k
            if self.slabs is ONE
            else minimum(self.k - poly(self.slab) * PANEL, PANEL)
        )

    def summed(self, row: PolyLike, column: PolyLike) -> list[Memlet]:
        """With one slab, every block uses the same rows."""
        return [sums.at(self.block_top * minimum(self.slabs - 1, 1) + row, column) for sums in self.sums]

    def pack_right(self, columns: Poly) -> Body:
        def copy(panel: PolyLike, k: Value, count: PolyLike) -> Map:
            place = self.at(column=poly(panel) * self.width + (column := Value("j")), step=k)
            factors = self.product.rights.items()
            return self.map(
                column, count, *(self.store(self.rights[n].at(panel, k, column), place.expr(f)) for n, f in factors)
            )

        panel, k, last_k, padding, group = map(Value, ("panel", "k", "k", "j", "rows"))
        whole, rest, reads = (
            columns // self.width,
            columns % self.width,
            (r for f in self.product.rights.values() for r in f.reads),
        )
        if any(is_contiguous(read.memlet, self.product.columns.index) for read in reads):
            # The factor lies row by row, so a few rows at a time are dealt out to all the panels.
            top = poly(group) * _PACKED_TOGETHER
            some = self.loop(k, minimum(top + _PACKED_TOGETHER, self.depth), copy(panel, k, self.width), start=top)
            main = self.loop(group, ceil_divide(self.depth, _PACKED_TOGETHER), self.loop(panel, whole, some))
        else:
            main = self.loop(panel, whole, self.loop(k, self.depth, copy(panel, k, self.width)))
        if self.n % self.width is ZERO:
            return (main,)
        zeros = (self.store(array.at(whole, last_k, padding), Const(0, array.dtype)) for array in self.rights.values())
        last = self.loop(last_k, self.depth, self.map(padding, self.width, *zeros), copy(whole, last_k, rest))
        return main, Branch(compare("less", 0, rest), (last,), (), location=self.location)

    def pack_left(self, strips: Poly) -> Body:
        strip, row, k, down = Value("strip"), Value("i"), Value("k"), self.tiling.rows
        place = self.at(poly(strip) * down + row, step=k)
        stores = [
            self.store(at.view([strip, row, k]), place.expr(self.product.lefts[n])) for n, at in self.lefts.items()
        ]
        if not stores:
            return ()
        if not self.tiling.packs_right:
            return (self.loop(strip, strips, self.loop(row, down, self.loop(k, self.depth, *stores))),)
        if self.is_transposed:
            rows = unroll_loop(self.loop(row, down, *stores))
            return (self.loop(strip, strips, self.loop(k, self.depth, *rows)),)
        return (self.loop(strip, strips, self.loop(row, down, self.map(k, self.depth, *stores))),)

    def rights_in_place(self, column: Poly, k: Value, distances: list[Expr]) -> dict[Value, Expr]:
        """For the vector that starts at this column of the task. Vectors past the last block repeat its last."""
        columns, place, lanes = self.product.columns, self.at(step=k), self.tiling.lanes
        first = self.left_edge + column
        if BLOCK % self.width and self.n % self.width is not ZERO:
            first = minimum(first, ceil_divide(self.n, BLOCK) * BLOCK - lanes)
        place.polynomials[columns.index] = first
        for read in (read for factor in self.product.rights.values() for read in factor.reads):
            *others, last = (element := place.memlet(read.memlet)).indices
            place.expressions[read] = Read(element._replace(indices=(*others, last + LANE), shape=(poly(lanes),)))
            if distances:
                place.expressions[read] = Lanes("ahead", (place.expressions[read], *distances))
        return {name: place.expr(factor) for name, factor in self.product.rights.items()}

    def distances(self, strip: Value, across: int) -> list[Expr]:
        """How far past what this vector reads to prefetch, in bytes. The strips share out the next slab's blocks."""
        tiling, blocks, strips = self.tiling, math.ceil(self.width / BLOCK), self.block_strips
        if not tiling.prefetches or (across if self.m is not ONE else across * tiling.lanes % BLOCK):
            return []
        if self.m is ONE:
            return [from_poly(poly(_STREAMED_AHEAD))]
        (columns, depth), first = self.product[1:3], next(iter(self.product.rights.values())).reads[0].memlet.address
        origin, slab, block = (
            first.substitute({depth.index: poly(step), columns.index: poly(column)})
            for step, column in ((0, 0), (PANEL, 0), (0, BLOCK))
        )
        slab, block, is_last = slab - origin, block - origin, (poly(self.slab) + 1) // self.slabs
        onward, share = slab + is_last * (block * blocks - slab * self.slabs), math.ceil(blocks / strips)
        return [from_poly(onward + (poly(strip) * share + at) % blocks * block) for at in range(share)]

    def in_step(self, following: list[Expr]) -> Body:
        """Take the totals' operations in turns, so that each right factor is used up as soon as it is made."""
        across = self.tiling.vectors * len(self.product.totals)
        for at in range(len(following) - across) if self.tiling.pairs_rows else ():
            if at // across % 2 == 0:
                following[at], following[at + across] = with_matrix_products(following[at], following[at + across])
        parts = [
            [part for part in subexpressions(value) if part.lanes > 1 and isinstance(part, Apply | Lanes)]
            for value in following
        ]
        uses: Counter[Expr] = Counter(part for own in parts for part in own)
        namer, made = Substitution(), []
        # A part that is made of shared factors alone is computed with what uses it.
        links = (
            [part for part in own if uses[part] == 1 and any(uses[operand] == 1 for operand in part.operands)]
            for own in parts
        )
        for turn in itertools.zip_longest(*links):
            for part in filter(None, turn):
                value = Lanes("pinned", (namer.expr(part),)) if part.dtype is INT32 else namer.expr(part)
                made.append(Tasklet(name := Value("step", part.dtype, part.lanes), value))
                namer.expressions[part] = name
        return *made, Yield(tuple(map(namer.expr, following)))

    def register_tile(self, panel: Value, strip: Value) -> Body:
        tiling, product, k, shape = self.tiling, self.product, Value("k"), (poly(self.tiling.lanes),)
        places: list[Memlet] = []
        totals: list[Value] = []
        following: list[Expr] = []
        for down, across in itertools.product(range(tiling.rows), range(tiling.vectors)):
            row, column = poly(strip) * tiling.rows + down, poly(LANE) + across * tiling.lanes
            names: dict[Value, Expr] = {total: total.renewed(tiling.lanes) for total in product.totals}
            totals += cast(Iterable[Value], names.values())
            for name, factor in product.lefts.items():
                packed = self.lefts.get(name)
                names[name] = Read(packed.view([strip, down, k])) if packed else self.at(row, step=k).expr(factor)
            names |= {
                name: Read(array.at(panel, k, column)._replace(shape=shape)) for name, array in self.rights.items()
            }
            if not tiling.packs_right:
                names |= self.rights_in_place(
                    poly(panel) * self.width + across * tiling.lanes, k, self.distances(strip, across)
                )
            following += (replace(update, names) for update in product.updates)
            places += (place._replace(shape=shape) for place in self.summed(row, poly(panel) * self.width + column))
        results = tuple(total.renewed() for total in totals)
        reductions = reductions_of(product.depth) * (tiling.rows * tiling.vectors)
        starts = [start_value(r, total.dtype, tiling.lanes) for r, total in zip(reductions, totals, strict=False)]
        body = (Yield(tuple(following)),) if tiling.packs_right else self.in_step(following)
        initial = tuple(starts or map(Read, places))
        sweep = Loop(k, ZERO, self.depth, body, tuple(totals), initial, results, location=self.location)
        first = tuple(map(self.store, places, results))
        if self.slabs is ONE or not reductions:
            return sweep, *first
        added = (apply(r.operator, Read(at), result) for r, at, result in zip(reductions, places, results, strict=True))
        return sweep, Branch(compare("equal", self.slab, 0), first, tuple(map(self.store, places, added)))

    def for_each_total(self, rows: Poly, columns: Poly, body: Callable[[list[Memlet]], Iterable[Node]]) -> Loop:
        """Run the user's code on the block."""
        row, column, own = Value("i"), Value("j"), self.product.columns
        place, origin = self.at(row, column), self.first_column + self.left_edge
        start = maximum(place.poly(own.start) - origin, 0) if self.product.rows.index in own.start.symbols else ZERO
        stop = (
            minimum(place.poly(own.stop) - origin, columns) if self.product.rows.index in own.stop.symbols else columns
        )
        return self.loop(row, rows, self.map(column, stop, *place.body(body(self.summed(row, column))), start=start))

    def if_inside(self, rows: tuple[PolyLike, PolyLike], columns: tuple[PolyLike, PolyLike], *body: Node) -> Body:
        """The body, unless these rows of the block and columns of the task lie wholly outside the triangle."""
        own, origin = self.product.columns, self.first_column + self.left_edge
        if not self.product.is_triangular:
            return body
        if self.product.rows.index in own.start.symbols:
            return (Branch(compare("less", self.at(rows[0]).poly(own.start), origin + columns[1]), body, ()),)
        return (Branch(compare("less", origin + columns[0], self.at(poly(rows[1]) - 1).poly(own.stop)), body, ()),)

    def block(self, rows: Poly, columns: Poly) -> Body:
        product, panel, strip, down = self.product, Value("panel"), Value("strip"), self.tiling.rows
        top, left, strips = poly(strip) * down, poly(panel) * self.width, ceil_divide(rows, down)
        one = self.if_inside((top, top + down), (left, left + self.width), *self.register_tile(panel, strip))
        body = [
            *self.pack_left(strips),
            self.loop(panel, ceil_divide(columns, self.width), self.loop(strip, strips, *one)),
        ]
        before, results = product.before, cast(tuple[Value, ...], product.depth.results)
        if isinstance(product.depth, Loop):
            initial = cast(tuple[Expr, ...], product.depth.initial)
            start = self.for_each_total(rows, columns, lambda at: (*product.before, *map(self.store, at, initial)))
            body, before = [Branch(compare("equal", self.slab, 0), (start,), ()), *body], ()
        end = self.for_each_total(
            rows, columns, lambda at: (*before, *map(Tasklet, results, map(Read, at)), *product.after)
        )
        return self.if_inside(
            (0, rows), (0, columns), *body, Branch(compare("equal", self.slab, self.slabs - 1), (end,), ())
        )

    def build(self) -> Body:
        task, block, height = Value("task"), Value("block"), self.block_strips * self.tiling.rows
        down, across = self.task_strips * self.tiling.rows, self.task_panels * self.width
        groups = self.name("groups", ceil_divide(self.n, across))
        tasks, setup = ceil_divide(self.m, down) * groups, self.taken()
        task.typical = 0
        self.top, self.left_edge = (
            self.name("top", poly(task) // groups * down),
            self.name("left", poly(task) % groups * across),
        )
        rows = down if self.m % down is ZERO else self.name("rows", minimum(down, self.m - self.top))
        columns = across if self.n % across is ZERO else self.name("columns", minimum(across, self.n - self.left_edge))
        placed, packing = self.taken(), self.pack_right(columns) if self.tiling.packs_right else ()
        guard = self.if_inside((0, rows), (0, columns))
        self.block_top = poly(block) * height
        blocks = self.loop(
            block, ceil_divide(rows, height), *self.block(minimum(rows - self.block_top, height), columns)
        )
        arrays = *self.rights.values(), *dict.fromkeys(place.array for place in self.lefts.values()), *self.sums
        body: Body = *map(Allocate, arrays), self.loop(self.slab, self.slabs, *packing, blocks)
        body = (changed(guard[0], then=body),) if guard else body
        return *setup, self.map(task, tasks, *placed, *body)
